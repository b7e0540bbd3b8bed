//! All that goes into a package, whatever the judge.

use super::files::Contents;
use super::subtask::Subtask;
use crate::Grid;
use crate::generate::Case;
use crate::puzzle::{Bounds, Dialect};

#[derive(Clone, Debug)]
pub struct PackageTest {
    pub case: Case,
    /// For the manifest: why it is there, the command that makes it, and the bugs and wrong solutions that fail it.
    pub purpose: String,
    pub command: Option<String>,
    pub catches: Vec<String>,
    /// Counted from 0.
    pub subtask: usize,
    pub score: u32,
}

pub struct Package<'a> {
    /// The name of its folder or zip, without the ending.
    pub title: &'a str,
    pub is_zip: bool,
    pub tests: &'a [PackageTest],
    /// Samples that are not among the tests. With none, the usual sample or a test is shown.
    pub samples: &'a [Case],
    pub subtasks: &'a [Subtask],
    pub bounds: &'a Bounds,
    pub dialect: &'a Dialect,
    pub seed: &'a str,
    /// What the tests' file names start with.
    pub name: Option<&'a str>,
    pub time_ms: u64,
    pub memory_mb: u64,
    pub owner: Option<&'a str>,
    pub license: Option<&'a str>,
}

/// Tests that give their score only together.
pub(super) struct ScoredTests {
    pub score: u32,
    /// Their places among the package's tests.
    pub places: Vec<usize>,
}

impl Package<'_> {
    /// The subtasks, or else every test alone.
    pub(super) fn groups(&self) -> Vec<ScoredTests> {
        let members = |subtask| {
            (0..self.tests.len())
                .filter(|&place| self.tests[place].subtask == subtask)
                .collect()
        };
        match self.subtasks {
            [] => (0..)
                .zip(self.tests)
                .map(|(place, test)| ScoredTests {
                    score: test.score,
                    places: vec![place],
                })
                .collect(),
            tasks => (0..)
                .zip(tasks)
                .map(|(number, task)| ScoredTests {
                    score: task.score,
                    places: members(number),
                })
                .collect(),
        }
    }

    /// A test's name, with its number padded so that the names sort.
    pub(super) fn padded_stem(&self, place: usize) -> String {
        let width = self.tests.len().max(10).to_string().len();
        format!("{}{:0width$}", self.name.unwrap_or_default(), place + 1)
    }

    /// The samples that the statement shows.
    pub(super) fn shown_samples(&self) -> Vec<Case> {
        let usual = Case::solved(Grid::sample());
        match (self.samples, self.tests.first()) {
            ([], Some(first)) if !self.bounds.admits(&usual.grid) => vec![first.case.clone()],
            ([], _) => vec![usual],
            (samples, _) => samples.to_vec(),
        }
    }

    pub(super) fn add_case(&self, files: &mut Contents, [input, answer]: [String; 2], case: &Case) {
        files.insert(input, self.dialect.input(&case.grid));
        files.insert(answer, self.dialect.answer_file(case.answer));
    }
}

/// The paths of an input and its answer.
pub(super) fn paths(stem: &str, answer_ending: &str) -> [String; 2] {
    [format!("{stem}.in"), format!("{stem}.{answer_ending}")]
}
