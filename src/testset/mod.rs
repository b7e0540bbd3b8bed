//! Test sets as setters keep them, and the judges' packages.

mod files;
pub(crate) mod formats;
pub(crate) mod manifest;
mod statement;

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::path::Path;

pub(crate) use files::{Files, zip};

use crate::puzzle::text;
use formats::Scheme;
use manifest::StatedBounds;

/// Why a test set could not be read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    fn about(file: &str, cause: impl Display) -> Self {
        Self(text::printable(&format!("{file}: {cause}")))
    }
}

/// One `.in` file, with the `.out` or `.ans` file that belongs to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// The input's path within the set.
    pub name: String,
    /// The input as it is stored.
    pub input: Vec<u8>,
    /// The answer file as it is stored, if there is one.
    pub answer: Option<Vec<u8>>,
    pub(crate) answer_name: Option<String>,
}

/// The tests in a folder or a zip, at any depth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestSet {
    /// In natural order: `2.in` comes before `10.in`.
    pub tests: Vec<Test>,
    /// The answer files that belong to no input.
    pub(crate) orphans: Vec<String>,
    pub(crate) bounds: Option<StatedBounds>,
    /// Only `judge` needs the scores, so a damaged configuration is no error before then.
    scheme: Result<Option<Scheme>, ReadError>,
}

impl TestSet {
    /// Reads a folder or a zip of at most 512 MB, or one `.in` file with its answer.
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let within = |error| ReadError(format!("cannot read the tests in {}: {error}", path.display()));
        let set = files::load(path).and_then(Self::from_files).map_err(within)?;
        let beside = || StatedBounds::read(&crate::disk::read_file(&manifest::beside(path)?).ok()?, "");
        Ok(Self { bounds: set.bounds.or_else(beside), ..set })
    }

    /// Reads a zip from memory.
    pub fn from_zip(bytes: &[u8]) -> Result<Self, ReadError> {
        files::unzip(std::io::Cursor::new(bytes)).and_then(Self::from_files)
    }

    fn from_files(mut files: Files) -> Result<Self, ReadError> {
        // An answer in another folder, as in `input/1.in` and `output/1.out`, counts if both names are unique.
        let mut by_path: HashMap<String, &str> = HashMap::new();
        let mut by_name: HashMap<String, Vec<&str>> = HashMap::new();
        let mut inputs = Vec::new();
        for path in files.keys() {
            let lower = path.to_lowercase();
            let Some((stem, ending @ ("in" | "out" | "ans"))) = lower.rsplit_once('.') else { continue };
            let kind = if ending == "in" { "in" } else { "answer" };
            by_name.entry(format!("{}.{kind}", base_name(stem))).or_default().push(path);
            if ending == "in" {
                inputs.push((path.clone(), stem.to_owned()));
            } else {
                // `.ans` sorts first and wins: beside it, `.out` is usually some solution's output.
                by_path.entry(stem.into()).or_insert(path);
            }
        }
        let unique = |stem: &str, kind: &str| {
            by_name.get(&format!("{}.{kind}", base_name(stem))).filter(|all| all.len() == 1).map(|all| all[0])
        };
        let answer_of =
            |stem: &str| by_path.get(stem).copied().or_else(|| unique(stem, "in").and(unique(stem, "answer")));
        let pairs: Vec<(String, Option<String>)> =
            inputs.into_iter().map(|(name, stem)| (name, answer_of(&stem).map(Into::into))).collect();
        let paired: HashSet<&str> = pairs.iter().filter_map(|(_, answer)| answer.as_deref()).collect();
        // `a.out` is what a compiler leaves behind.
        let is_orphan = |path: &&str| !paired.contains(path) && base_name(path) != "a.out";
        let mut orphans: Vec<String> = by_path.values().copied().filter(is_orphan).map(Into::into).collect();
        orphans.sort_by_cached_key(|name| natural_key(name));
        let test = |(name, answer_name): (String, Option<String>)| Test {
            input: files.remove(&name).unwrap_or_default(),
            answer: answer_name.as_ref().and_then(|name| files.get(name).cloned()),
            name,
            answer_name,
        };
        let mut tests: Vec<Test> = pairs.into_iter().map(test).collect();
        tests.sort_by_cached_key(|test| natural_key(&test.name));
        if tests.is_empty() {
            Err(ReadError("it holds no .in file".into()))
        } else {
            let bounds = only_file(&files, "manifest.json")
                .and_then(|(path, bytes)| StatedBounds::read(bytes, &path[..path.len() - base_name(path).len()]));
            Ok(Self { scheme: formats::read_scheme(&files, &tests), bounds, orphans, tests })
        }
    }

    /// The scores and limits, if the set is a judge's package or has a suite's manifest.
    pub(crate) fn scheme(&self) -> Result<Option<Scheme>, ReadError> {
        self.scheme.clone()
    }
}

/// The file with this name at any depth. Two of them are several problems in one folder, and count as none.
fn only_file<'a>(files: &'a Files, name: &str) -> Option<(&'a String, &'a Vec<u8>)> {
    let mut found = files.iter().filter(|(path, _)| base_name(path).eq_ignore_ascii_case(name));
    found.next().filter(|_| found.next().is_none())
}

fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Runs of digits compare as numbers.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        let digits: Vec<u8> = run.iter().copied().skip_while(|&byte| byte == b'0').collect();
        (if run[0].is_ascii_digit() { digits.len() } else { usize::MAX }, digits)
    })
    .collect()
}
