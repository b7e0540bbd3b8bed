use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::error::{Action, DiskError};
use super::scratch::{Scratch, uninterrupted};

/// Fails if writing `path` would replace something without `force`, or would have to replace a folder.
pub(crate) fn ensure_free(path: &Path, force: bool) -> Result<(), DiskError> {
    match path.symlink_metadata() {
        _ if is_device(path) => Ok(()),
        Ok(found) if found.is_dir() => {
            Err(Action::Write.on(path)(io::ErrorKind::IsADirectory.into()))
        }
        Ok(_) if !force => Err(DiskError::Exists(path.into())),
        _ => Ok(()),
    }
}

/// A device or a pipe, such as /dev/stdout, is written to and never replaced.
fn is_device(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Writes one file, whole or not at all.
pub(crate) fn write_file(path: &Path, bytes: &[u8], force: bool) -> Result<(), DiskError> {
    if is_device(path) {
        return fs::write(path, bytes).map_err(Action::Write.on(path));
    }
    ensure_free(path, force)?;
    // What a link leads to is replaced, and not the link.
    let path = &if path.is_symlink() {
        path.canonicalize().map_err(Action::Write.on(path))?
    } else {
        path.into()
    };
    let name = path
        .file_name()
        .ok_or_else(|| Action::Write.on(path)(io::ErrorKind::InvalidFilename.into()))?;
    let staging = Staging::new(path.parent().unwrap_or(path), force)?;
    staging.write(name, bytes)?;
    staging.commit()
}

/// Files that are written in a scratch folder, and moved to their own folder once all are complete.
pub(crate) struct Staging {
    scratch: Scratch,
    folder: PathBuf,
    force: bool,
}

impl Staging {
    pub fn new(folder: &Path, force: bool) -> Result<Self, DiskError> {
        // The scratch folder must be on the same disk for the move to be atomic.
        let nearest = folder
            .ancestors()
            .find(|path| path.exists())
            .unwrap_or(Path::new("."));
        let scratch = if nearest.is_dir() {
            Scratch::inside(nearest)
        } else {
            Err(io::ErrorKind::NotADirectory.into())
        };
        let staging = Self {
            scratch: scratch.map_err(Action::WriteIn.on(nearest))?,
            folder: folder.into(),
            force,
        };
        fs::create_dir(staging.root()).map_err(Action::WriteIn.on(nearest))?;
        Ok(staging)
    }

    fn root(&self) -> PathBuf {
        self.scratch.path().join("files")
    }

    /// Stages the file with this relative name.
    pub fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<(), DiskError> {
        let (_step, name) = (uninterrupted(), name.as_ref());
        let inner = name.parent().filter(|inner| !inner.as_os_str().is_empty());
        inner
            .map_or(Ok(()), |inner| fs::create_dir_all(self.root().join(inner)))
            .and_then(|()| fs::write(self.root().join(name), bytes))
            .map_err(|error| Action::Write.on(&self.folder.join(name))(error))
    }

    /// Takes a file out again, if it was staged.
    pub fn discard(&self, name: &str) {
        let _ = fs::remove_file(self.root().join(name));
    }

    pub fn commit(self) -> Result<(), DiskError> {
        self.commit_replacing(&[])
    }

    /// Moves the files into place, and then removes the `outdated` ones.
    ///
    /// Two commands may commit to one folder at once. They take turns where a folder can be locked. Everywhere, they
    /// move their files in the same order and without `force` replace none, so that the later one is refused.
    pub fn commit_replacing(self, outdated: &[PathBuf]) -> Result<(), DiskError> {
        let _step = uninterrupted();
        let _turn = File::open(&self.folder).inspect(|folder| drop(folder.lock()));
        let mut moves = Vec::new();
        self.plan_moves(&self.root(), &self.folder, &mut moves)?;
        moves.sort();
        for (done, (from, to)) in moves.iter().enumerate() {
            let Err(error) = self.move_into_place(from, to) else {
                continue;
            };
            if !self.force {
                for (from, to) in &moves[..done] {
                    let _ = fs::rename(to, from);
                }
            }
            let is_taken = matches!(
                error.kind(),
                io::ErrorKind::AlreadyExists | io::ErrorKind::DirectoryNotEmpty
            );
            return Err(if is_taken {
                DiskError::Exists(to.clone())
            } else {
                Action::Write.on(to)(error)
            });
        }
        for path in outdated.iter().filter(|path| path.is_file()) {
            fs::remove_file(path).map_err(Action::Write.on(path))?;
        }
        Ok(())
    }

    fn move_into_place(&self, from: &Path, to: &Path) -> io::Result<()> {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        // A folder never replaces one that holds anything.
        if self.force || from.is_dir() {
            fs::rename(from, to)
        } else {
            Ok(tempfile::TempPath::try_from_path(from)?.persist_noclobber(to)?)
        }
    }

    /// Lists the renames, and finds any conflict before the first is made.
    fn plan_moves(
        &self,
        from: &Path,
        to: &Path,
        moves: &mut Vec<(PathBuf, PathBuf)>,
    ) -> Result<(), DiskError> {
        if from.is_dir() && (to.is_dir() || to.as_os_str().is_empty()) {
            for entry in fs::read_dir(from).map_err(Action::Write.on(to))? {
                let entry = entry.map_err(Action::Write.on(to))?;
                self.plan_moves(&entry.path(), &to.join(entry.file_name()), moves)?;
            }
        } else if from.is_dir() && to.exists() {
            return Err(Action::Write.on(to)(io::ErrorKind::NotADirectory.into()));
        } else {
            ensure_free(to, self.force)?;
            moves.push((from.into(), to.into()));
        }
        Ok(())
    }
}
