//! The judges' packages. Each file here writes one format and reads its scores back.

mod hydro;
mod kattis;
mod luogu;
mod plain;
mod syzoj;
mod uoj;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::manifest::{Entry, Manifest, SubtaskEntry};
use super::{Files, ReadError, Test, only_file};
use crate::Grid;
use crate::generate::{Case, Request};
use crate::puzzle::text;
use crate::suite::{Subtask, SuiteTest};

pub(crate) use kattis::license;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Tests and a manifest
    Plain,
    /// A flat zip with config.yml
    Luogu,
    /// A problem to import, with its statement
    Hydro,
    /// Tests with problem.conf
    Uoj,
    /// Tests with data.yml
    Syzoj,
    /// The legacy problem package, which DOMjudge also imports
    Kattis,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct PackError(String);

/// All that goes into a package.
pub(crate) struct Package<'a> {
    pub format: Format,
    pub zipped: bool,
    pub tests: &'a [SuiteTest],
    pub subtasks: &'a [Subtask],
    pub limits: &'a Request,
    pub seed: &'a str,
    /// What the tests' file names start with.
    pub name: Option<&'a str>,
    pub time_ms: u64,
    pub memory_mb: u64,
    pub owner: Option<&'a str>,
    pub license: Option<&'a str>,
}

pub(crate) struct Packed {
    pub files: Files,
    /// Each test's input file.
    pub inputs: Vec<String>,
    /// The manifest, where the judge allows no extra file.
    pub beside: Option<Vec<u8>>,
}

/// How a set is scored. Each group gives its score only if all of its tests pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scheme {
    /// Scores, with the names of the input files.
    pub groups: Vec<(f64, Vec<String>)>,
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
}

impl Package<'_> {
    /// Refuses what the judge would, before any test is made.
    pub fn check(&self, count: usize) -> Result<(), PackError> {
        let name = self.name.unwrap_or("a");
        let is_plain = name.len() <= 40
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let refusal = match self.format {
            _ if !is_plain => "--name takes up to 40 ASCII letters, digits, `_` and `-`, and starts with a letter",
            Format::Luogu if name.contains(|c: char| c.is_ascii_digit()) => {
                "Luogu allows one run of digits in a test's name, so --name may hold none"
            }
            Format::Hydro if count > 49 => "Hydro allows 100 files, so --count can be 49 at most",
            Format::Hydro if count as u64 * self.time_ms > 60_000 => {
                "Hydro allows 60 s of time limits in all; lower --count or --time-limit"
            }
            _ => return Ok(()),
        };
        Err(PackError(refusal.into()))
    }

    pub fn pack(&self) -> Result<Packed, PackError> {
        let names: Vec<[String; 2]> = (0..self.tests.len()).map(|index| self.file_names(index)).collect();
        let mut files = match self.format {
            Format::Plain => Files::new(),
            Format::Luogu => luogu::files(self)?,
            Format::Hydro => hydro::files(self)?,
            Format::Uoj => uoj::files(self),
            Format::Syzoj => syzoj::files(self)?,
            Format::Kattis => kattis::files(self)?,
        };
        let mut entries = Vec::new();
        for (test, names) in self.tests.iter().zip(&names) {
            add_case(&mut files, names.clone(), &test.case);
            entries.push(Entry {
                score: Some(test.score),
                subtask: Some(test.subtask + 1).filter(|_| !self.subtasks.is_empty()),
                purpose: Some(test.purpose.clone()),
                catches: Some(test.catches.clone()),
                ..Entry::new(names.clone(), &test.case, &files[&names[0]], test.command.clone())
            });
        }
        let manifest = Manifest {
            bounds: Some(self.limits.bounds_text()),
            time_limit_ms: Some(self.time_ms),
            memory_limit_mb: Some(self.memory_mb),
            subtasks: self
                .subtasks
                .iter()
                .map(|task| SubtaskEntry { score: task.score, bounds: task.limits.bounds_text() })
                .collect(),
            ..Manifest::new(self.seed, entries)
        };
        let mut beside = Some(manifest.to_bytes().map_err(|error| PackError(error.to_string()))?);
        files.extend(beside.take_if(|_| self.format != Format::Luogu).map(|bytes| ("manifest.json".into(), bytes)));
        if self.format == Format::Hydro && self.zipped {
            // Hydro imports each folder of a zip as one problem.
            files = files
                .into_iter()
                .map(|(path, bytes)| (format!("{}/{path}", self.name.unwrap_or("devilcity")), bytes))
                .collect();
        }
        Ok(Packed { files, inputs: names.into_iter().map(|[input, _]| input).collect(), beside })
    }

    /// A test's name without folder or ending.
    fn stem(&self, index: usize) -> String {
        let (name, number) = (self.name.unwrap_or_default(), index + 1);
        match self.format {
            Format::Uoj => format!("{}{number}", uoj::prefix(self)),
            Format::Hydro | Format::Syzoj => format!("{name}{number}"),
            _ => format!("{name}{number:0width$}", width = self.tests.len().max(10).to_string().len()),
        }
    }

    /// The paths of a test's input and answer.
    fn file_names(&self, index: usize) -> [String; 2] {
        let (folder, ending) = match self.format {
            Format::Hydro => ("testdata/".into(), "out"),
            Format::Kattis => (kattis::folder(self, &self.tests[index]), "ans"),
            _ => (String::new(), "out"),
        };
        ["in", ending].map(|ending| format!("{folder}{}.{ending}", self.stem(index)))
    }

    /// Each group's score and tests: the subtasks, or else every test alone.
    fn groups(&self) -> Vec<(u32, Vec<usize>)> {
        let members =
            |subtask: usize| (0..self.tests.len()).filter(|&index| self.tests[index].subtask == subtask).collect();
        match self.subtasks {
            [] => self.tests.iter().enumerate().map(|(index, test)| (test.score, vec![index])).collect(),
            subtasks => subtasks.iter().enumerate().map(|(number, task)| (task.score, members(number))).collect(),
        }
    }

    /// The usual sample, or the first test where the limits exclude it.
    pub(super) fn sample(&self) -> Case {
        let usual = Case::solved(Grid::sample());
        self.tests.first().filter(|_| !self.limits.admits(&usual.grid)).map_or(usual, |test| test.case.clone())
    }
}

fn add_case(files: &mut Files, [input, output]: [String; 2], case: &Case) {
    files.insert(input, case.grid.to_bytes());
    files.insert(output, format!("{}\n", case.answer).into_bytes());
}

fn file(path: &str, content: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (path.into(), content.into())
}

/// Through a serialiser, so that a setter's text stays text.
fn yaml(path: &str, value: &impl Serialize) -> Result<(String, Vec<u8>), PackError> {
    Ok(file(path, serde_saphyr::to_string(value).map_err(|error| PackError(error.to_string()))?))
}

fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_saphyr::from_str(text)
        .map_err(|error| error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: ").into())
}

/// A number in a configuration, where people sometimes put it in quotes.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Number(f64);

impl TryFrom<serde_json::Value> for Number {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let number = number.filter(|number| (0.0..f64::INFINITY).contains(number));
        number.map(Self).ok_or_else(|| format!("expected a number from 0 up, found {value}"))
    }
}

/// The groups of one subtask in Hydro's or SYZOJ's terms, where a `sum` scores each test alone.
fn subtask_groups(score: f64, kind: Option<&str>, inputs: Vec<String>) -> Vec<(f64, Vec<String>)> {
    let share = score / inputs.len() as f64;
    if kind == Some("sum") {
        inputs.into_iter().map(|input| (share, vec![input])).collect()
    } else {
        vec![(score, inputs)]
    }
}

/// The scheme in the first configuration file that has scores. Its paths are made relative to the set.
pub(super) fn read_scheme(files: &Files, tests: &[Test]) -> Result<Option<Scheme>, ReadError> {
    type Reader = fn(&str) -> Result<Scheme, String>;
    let readers: [(&str, Reader); 5] = [
        ("config.yml", luogu::read),
        ("config.yaml", hydro::read),
        ("problem.conf", uoj::read),
        ("data.yml", syzoj::read),
        ("manifest.json", plain::read),
    ];
    let mut limits_only = None;
    for (name, read) in readers {
        let Some((path, bytes)) = only_file(files, name) else { continue };
        let mut scheme = read(&text::decode(bytes)).map_err(|cause| ReadError::about(path, cause))?;
        let folder = &path[..path.len() - name.len()];
        for input in scheme.groups.iter_mut().flat_map(|(_, inputs)| inputs) {
            let wanted = format!("{folder}{input}");
            let test = tests.iter().find(|test| test.name.eq_ignore_ascii_case(&wanted));
            *input = test
                .ok_or_else(|| ReadError::about(path, format!("it names {input}, which is not there")))?
                .name
                .clone();
        }
        if !scheme.groups.is_empty() {
            return Ok(Some(scheme));
        }
        limits_only.get_or_insert(scheme);
    }
    Ok(limits_only)
}
