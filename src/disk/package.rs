//! Writing a suite's package to a folder or a zip.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::error::{Action, DiskError};
use super::read::{ends_with, read_file};
use super::staging::{Staging, ensure_free, write_file};
use super::tests_folder::{beside, read_tests};
use crate::testset::{self, Contents, Judge, Manifest, Packed};

pub(crate) struct Destination<'a> {
    pub path: &'a Path,
    pub force: bool,
}

impl Destination<'_> {
    pub fn is_zip(&self) -> bool {
        ends_with(self.path, "zip")
    }

    pub fn title(&self) -> String {
        if self.is_zip() {
            self.path.file_stem()
        } else {
            self.path.file_name()
        }
        .unwrap_or_default()
        .to_string_lossy()
        .into()
    }

    fn beside(&self, name: &str) -> Result<PathBuf, DiskError> {
        beside(self.path, name)
            .ok_or_else(|| Action::Write.on(self.path)(io::ErrorKind::InvalidFilename.into()))
    }

    /// Refuses early what would be refused after the work.
    pub fn check(&self, judge: &dyn Judge) -> Result<(), DiskError> {
        ensure_free(
            &if self.is_zip() {
                self.path.into()
            } else {
                self.path.join(Manifest::NAME)
            },
            self.force,
        )?;
        if judge.takes_manifest() {
            Ok(())
        } else {
            ensure_free(&self.beside(Manifest::NAME)?, self.force)
        }
    }

    pub fn samples_folder(&self) -> Result<PathBuf, DiskError> {
        self.beside("samples")
    }

    pub fn statement_path(&self) -> Result<PathBuf, DiskError> {
        self.beside("problem.md")
    }

    /// Writes it in place of the tests that an older manifest lists, and returns the other tests in the folder.
    pub fn write(&self, packed: &Packed) -> Result<Vec<String>, DiskError> {
        let (samples, manifest) = (self.samples_folder()?, self.beside(Manifest::NAME)?);
        packed
            .samples_beside
            .keys()
            .try_for_each(|name| ensure_free(&samples.join(name), self.force))?;
        packed
            .manifest_beside
            .iter()
            .try_for_each(|_| ensure_free(&manifest, self.force))?;
        let statement = self.statement_path()?;
        if packed.statement_beside.is_some() {
            ensure_free(&statement, self.force)?;
        }
        if self.is_zip() {
            write_file(
                self.path,
                &testset::zip(&packed.files).map_err(Action::Write.on(self.path))?,
                self.force,
            )?;
        } else {
            self.replace(self.path, &packed.files)?;
        }
        packed
            .manifest_beside
            .iter()
            .try_for_each(|bytes| write_file(&manifest, bytes, self.force))?;
        if let Some(text) = &packed.statement_beside {
            write_file(&statement, text.as_bytes(), self.force)?;
        }
        if !packed.samples_beside.is_empty() {
            self.replace(&samples, &packed.samples_beside)?;
        }
        let tests = self
            .path
            .is_dir()
            .then(|| read_tests(self.path).ok())
            .flatten()
            .map(|set| set.tests)
            .unwrap_or_default();
        Ok(tests
            .into_iter()
            .map(|test| test.name)
            .filter(|name| !packed.files.contains_key(name))
            .collect())
    }

    fn replace(&self, folder: &Path, files: &Contents) -> Result<(), DiskError> {
        let staging = Staging::new(folder, self.force)?;
        files
            .iter()
            .try_for_each(|(name, bytes)| staging.write(name, bytes))?;
        staging.commit_replacing(&if self.force {
            outdated(folder, files)
        } else {
            Vec::new()
        })
    }
}

/// What the folder's manifest lists and the `new` files do not replace. A test that has been edited is the setter's own.
fn outdated(folder: &Path, new: &Contents) -> Vec<PathBuf> {
    let read = |path: PathBuf| Manifest::parse(&read_file(&path).ok()?).ok().flatten();
    let inside = read(folder.join(Manifest::NAME));
    let own_name = inside.is_some().then(|| Manifest::NAME.to_owned());
    let Some(manifest) = inside.or_else(|| read(beside(folder, Manifest::NAME)?)) else {
        return Vec::new();
    };
    let unchanged = manifest.cases.iter().filter(|case| {
        read_file(&folder.join(&case.input)).is_ok_and(|text| case.has_input(&text))
    });
    let tests: Vec<&String> = unchanged
        .flat_map(|case| [&case.input, &case.output])
        .collect();
    let mut others = Vec::new();
    // Without any of its tests, a manifest beside the folder is that of a zip of the same name.
    if !tests.is_empty() {
        others.extend(&manifest.sample_files);
        others.extend(&manifest.config_files);
    }
    // Where case is ignored, `A1.in` is the new `a1.in`. An edited manifest must not reach outside the folder.
    let is_new = |name: &str| {
        new.keys()
            .any(|new| new == name || new.eq_ignore_ascii_case(name) && !cfg!(target_os = "linux"))
    };
    let is_inside = |name: &str| {
        Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
    };
    let listed = tests.iter().copied().chain(others).chain(&own_name);
    listed
        .filter(|name| !is_new(name) && is_inside(name))
        .map(|name| folder.join(name))
        .collect()
}
