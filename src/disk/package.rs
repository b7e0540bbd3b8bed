//! Writing a suite's package to a folder or a zip.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::error::{Action, DiskError};
use super::read::{ends_with, read_file};
use super::staging::{Staging, ensure_free, write_file};
use super::tests_folder::{beside, read_tests};
use crate::testset::{self, Judge, Manifest, Packed};

pub(crate) struct Destination<'a> {
    pub path: &'a Path,
    pub force: bool,
}

impl Destination<'_> {
    pub fn is_zip(&self) -> bool {
        ends_with(self.path, "zip")
    }

    pub fn title(&self) -> String {
        if self.is_zip() { self.path.file_stem() } else { self.path.file_name() }
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    fn beside(&self, name: &str) -> Result<PathBuf, DiskError> {
        beside(self.path, name).ok_or_else(|| Action::Write.on(self.path)(io::ErrorKind::InvalidFilename.into()))
    }

    /// Refuses early what would be refused after the work.
    pub fn check(&self, judge: &dyn Judge) -> Result<(), DiskError> {
        ensure_free(&if self.is_zip() { self.path.into() } else { self.path.join(Manifest::NAME) }, self.force)?;
        if judge.takes_manifest() { Ok(()) } else { ensure_free(&self.beside(Manifest::NAME)?, self.force) }
    }

    /// Writes it in place of the tests that an older manifest lists, and returns the other tests in the folder.
    pub fn write(&self, packed: &Packed) -> Result<Vec<String>, DiskError> {
        packed.beside.keys().try_for_each(|name| ensure_free(&self.beside(name)?, self.force))?;
        if self.is_zip() {
            write_file(self.path, &testset::zip(&packed.files).map_err(Action::Write.on(self.path))?, self.force)?;
        } else {
            let staging = Staging::new(self.path, self.force)?;
            packed.files.iter().try_for_each(|(name, bytes)| staging.write(name, bytes))?;
            staging.commit_replacing(&self.outdated(packed))?;
        }
        packed.beside.iter().try_for_each(|(name, bytes)| write_file(&self.beside(name)?, bytes, self.force))?;
        let tests =
            self.path.is_dir().then(|| read_tests(self.path).ok()).flatten().map(|set| set.tests).unwrap_or_default();
        Ok(tests.into_iter().map(|test| test.name).filter(|name| !packed.files.contains_key(name)).collect())
    }

    /// The files that the folder's manifest lists and the new package does not replace, and that manifest likewise.
    fn outdated(&self, packed: &Packed) -> Vec<PathBuf> {
        let read = |path: PathBuf| Manifest::parse(&read_file(&path).ok()?).ok().flatten();
        let inside = read(self.path.join(Manifest::NAME));
        let own_name = inside.is_some().then(|| Manifest::NAME.to_owned());
        let manifest = inside.or_else(|| read(beside(self.path, Manifest::NAME)?)).filter(|_| self.force);
        let listed = manifest.iter().flat_map(|manifest| manifest.files().chain(&own_name));
        // Where case is ignored, `A1.in` is the new `a1.in`. An edited manifest must not reach outside the folder.
        let is_new = |name: &str| {
            packed.files.keys().any(|new| new == name || new.eq_ignore_ascii_case(name) && !cfg!(target_os = "linux"))
        };
        let is_inside = |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        listed.filter(|name| !is_new(name) && is_inside(name)).map(|name| self.path.join(name)).collect()
    }
}
