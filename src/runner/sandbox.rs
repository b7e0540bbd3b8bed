//! What a program may touch. `platform` enforces it, where the system has the means.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::disk::Scratch;

#[derive(Clone, Debug)]
pub(crate) enum Sandbox {
    /// The user's own program, which has the user's rights.
    Off,
    /// A copy with our edits. It may change only its own folder.
    EditedCopy,
    /// A contestant's program. It may change only its own folder, and read no secret but its `own` files.
    Contestant {
        secrets: Arc<Secrets>,
        own: Vec<PathBuf>,
    },
}

/// How much of that the system can enforce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each system has only some of these")]
pub(crate) enum Confinement {
    Whole,
    Partial,
    Absent,
}

/// What a contestant's program tried, and was not allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only Linux tells")]
pub(crate) enum Refusal {
    Reading(PathBuf),
    Changing(PathBuf),
}

impl Refusal {
    /// Only one is told, and a stray log must not hide a look at the answers.
    pub(super) fn is_graver_than(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Reading(_), Self::Changing(_)))
    }
}

/// One process's rights. All paths are canonical.
#[derive(Clone, Debug)]
#[allow(dead_code, reason = "only Linux enforces them")]
pub(super) struct Rights {
    pub writable: PathBuf,
    /// `None` if all is readable.
    pub readable: Option<Vec<PathBuf>>,
    /// Whether its calls are watched, so that a refusal can be named. A compiler names them itself.
    pub is_watched: bool,
}

impl Sandbox {
    /// A copy of a contestant's program is held as tightly as the original.
    pub(super) fn for_a_copy(&self) -> Self {
        match self {
            Self::Off | Self::EditedCopy => Self::EditedCopy,
            Self::Contestant { .. } => self.clone(),
        }
    }

    /// For what we read on a program's behalf.
    pub(super) fn lets_read(&self, path: &Path) -> bool {
        let Self::Contestant { secrets, own } = self else {
            return true;
        };
        let path = canonical(path);
        let own = own.iter().flat_map(|own| secrets.open_paths_within(own));
        secrets
            .open_paths
            .iter()
            .cloned()
            .chain(own)
            .any(|open| path.starts_with(open))
    }

    pub(super) fn open_up(&mut self, folder: &Path) {
        if let Self::Contestant { own, .. } = self {
            own.push(folder.into());
        }
    }

    /// For a compiler that builds in `scratch`. `None` if it is not confined.
    pub(super) fn for_building(&self, scratch: &Path) -> Option<Rights> {
        match self {
            Self::Off | Self::EditedCopy => None,
            Self::Contestant { .. } => Some(Rights {
                is_watched: false,
                ..self.for_running(scratch, scratch)?
            }),
        }
    }

    /// For a program that was built in `scratch`, and runs in `folder`. `None` if it is not confined.
    pub(super) fn for_running(&self, scratch: &Path, folder: &Path) -> Option<Rights> {
        let readable = match self {
            Self::Off => return None,
            Self::EditedCopy => None,
            Self::Contestant { secrets, own } => {
                let mut readable = secrets.open_paths.clone();
                readable.push(canonical(scratch));
                for path in own {
                    readable.extend(secrets.open_paths_within(path));
                }
                Some(readable)
            }
        };
        Some(Rights {
            writable: canonical(folder),
            is_watched: readable.is_some(),
            readable,
        })
    }
}

/// What contestants must not read.
///
/// Listing what they may read would fail on each compiler that lies in an unusual place. So all else is allowed. The
/// kernel takes only permissions, so "all else" is spelt out: each neighbour of each folder on the way to a secret.
#[derive(Debug)]
pub(crate) struct Secrets {
    paths: Vec<PathBuf>,
    open_paths: Vec<PathBuf>,
}

impl Secrets {
    /// These files and folders, whatever a link within them leads to, and every program's scratch folder.
    pub fn new(paths: &[PathBuf]) -> Self {
        let walk = |path| {
            walkdir::WalkDir::new(path)
                .follow_links(true)
                .into_iter()
                .flatten()
        };
        let links = paths
            .iter()
            .flat_map(walk)
            .filter(walkdir::DirEntry::path_is_symlink);
        let mut paths: Vec<PathBuf> = links
            .map(|link| canonical(link.path()))
            .chain(paths.iter().map(|path| canonical(path)))
            .collect();
        // Whoever may read a disk's device may read all its files.
        paths.push("/dev".into());
        // No folder has this name. It makes the temporary folder one that is spelt out, so new folders there are closed.
        paths.push(canonical(&std::env::temp_dir()).join(Scratch::PREFIX));
        let mut secrets = Self {
            paths,
            open_paths: Vec::new(),
        };
        secrets.open_paths = secrets.open_paths_within(Path::new("/"));
        secrets
    }

    /// The fewest paths that cover `path`, and none of the secrets that lie deeper within it. `path` itself is opened
    /// even if it is a secret, which is how a contestant gets to read their own source.
    fn open_paths_within(&self, path: &Path) -> Vec<PathBuf> {
        let mut open = Vec::new();
        let mut waiting = vec![canonical(path)];
        while let Some(path) = waiting.pop() {
            let holds_a_secret = self
                .paths
                .iter()
                .any(|secret| *secret != path && secret.starts_with(&path));
            if !holds_a_secret {
                open.push(path);
                continue;
            }
            for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
                let is_scratch = entry
                    .file_name()
                    .to_string_lossy()
                    .starts_with(Scratch::PREFIX);
                // Allowing a link would allow what it leads to.
                let inner = entry.path();
                if !is_scratch && !inner.is_symlink() && !self.paths.contains(&inner) {
                    waiting.push(inner);
                }
            }
        }
        open
    }
}

fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn all_is_open_but_the_secrets_and_what_their_links_lead_to() {
        let desk = tempfile::tempdir().unwrap();
        let at = |name: &str| canonical(desk.path()).join(name);
        for name in [
            "tests/1.out",
            "class/li/a.cpp",
            "class/wang/a.cpp",
            "store/2.out",
            "store/notes",
            "tools/g++",
        ] {
            fs::create_dir_all(at(name).parent().unwrap()).unwrap();
            fs::write(at(name), "").unwrap();
        }
        std::os::unix::fs::symlink(at("store/2.out"), at("tests/2.out")).unwrap();
        std::os::unix::fs::symlink(at("tests"), at("shortcut")).unwrap();
        let secrets = Arc::new(Secrets::new(&[at("tests"), at("class")]));
        let sandbox = Sandbox::Contestant {
            secrets,
            own: vec![at("class/li")],
        };
        let may_read = [
            "class/li/a.cpp",
            "store/notes",
            "class/wang/a.cpp",
            "shortcut/1.out",
        ]
        .map(|name| sandbox.lets_read(&at(name)));
        assert_eq!(may_read, [true, true, false, false]);
        let readable = sandbox
            .for_building(&at("scratch"))
            .unwrap()
            .readable
            .unwrap();
        let mut here: Vec<_> = readable
            .into_iter()
            .filter(|path| path.starts_with(at("")) || at("").starts_with(path))
            .collect();
        here.sort();
        assert_eq!(
            here,
            ["class/li", "scratch", "store/notes", "tools"].map(at)
        );
    }
}
