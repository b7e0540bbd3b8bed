//! Choosing a contest's tests, auditing anyone's, and scoring solutions on them.

pub(crate) mod audit;
mod build;
mod candidates;
mod choose;
pub(crate) mod score;

pub(crate) use build::{Builder, Suite};

use crate::generate::{Case, Request, range_text};

/// Tests within some bounds, which give their score only if all pass.
#[derive(Clone, Debug)]
pub(crate) struct Subtask {
    pub score: u32,
    pub limits: Request,
}

impl Subtask {
    /// As `--subtask` takes them.
    pub fn bounds(&self) -> String {
        let Request { cols, rows, values, .. } = &self.limits;
        format!("cols={},rows={},values={}", range_text(cols), range_text(rows), range_text(values))
    }

    fn cells(&self) -> usize {
        self.limits.largest_frame().cells()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SuiteTest {
    pub case: Case,
    pub purpose: String,
    pub command: Option<String>,
    /// The catalogue's bugs that fail on it, then the setter's own wrong solutions.
    pub catches: Vec<String>,
    /// Counted from 0.
    pub subtask: usize,
    pub score: u32,
}
