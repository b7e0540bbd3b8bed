use crate::puzzle::Dialect;
use crate::testset::config::Config;
use crate::testset::files::{Contents, Files};
use crate::testset::manifest::Manifest;
use crate::testset::package::{Package, paths};
use crate::testset::pairing::Pair;
use crate::testset::problems::{PackError, ReadError, Remark};

/// What is known of a set before any judge's configuration is read.
pub struct Unpacked<'a> {
    pub files: &'a Files,
    /// The tests that the files' names give away.
    pub pairs: &'a [Pair],
    /// With its path.
    pub manifest: Option<(&'a str, &'a Manifest)>,
    pub dialect: &'a Dialect,
}

/// The defaults are those of plain numbered tests.
pub trait Judge: Sync {
    /// As `--format` takes it.
    fn name(&self) -> &'static str;

    /// Its configuration, if the set has one.
    fn read(&self, found: &Unpacked<'_>) -> Result<Option<Config>, ReadError>;

    /// Refuses a package of `count` tests that is past its limits.
    fn check(&self, _package: &Package<'_>, _count: usize) -> Result<(), PackError> {
        Ok(())
    }

    fn remarks(&self, _package: &Package<'_>) -> Vec<Remark> {
        Vec::new()
    }

    /// Where the input and the answer of the test at this place go.
    fn test_paths(&self, package: &Package<'_>, place: usize) -> [String; 2] {
        paths(&package.padded_stem(place), "out")
    }

    fn sample_paths(&self, _package: &Package<'_>, number: usize) -> [String; 2] {
        paths(&format!("samples/sample{number}"), "out")
    }

    /// The configuration, the statements and the programs.
    fn other_files(&self, _package: &Package<'_>) -> Result<Contents, PackError> {
        Ok(Contents::new())
    }

    /// If solutions read `STEM.in` and write `STEM.out`.
    fn file_stem<'a>(&self, _package: &Package<'a>) -> Option<&'a str> {
        None
    }

    /// The folder that everything must be in, within a zip.
    fn folder_in_zip(&self, _package: &Package<'_>) -> Option<String> {
        None
    }

    /// Whether samples must lie beside the package.
    fn takes_only_tests(&self) -> bool {
        false
    }

    /// Its statement, if that has to be pasted into the judge's site.
    fn statement_beside(&self, _package: &Package<'_>) -> Option<String> {
        None
    }

    fn takes_manifest(&self) -> bool {
        true
    }

    /// Whether it adds up the scores of a subtask's tests, instead of giving all or nothing.
    fn sums_scores(&self) -> bool {
        false
    }

    fn records_rights(&self) -> bool {
        false
    }
}
