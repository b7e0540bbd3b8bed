//! Choosing a contest's tests, auditing anyone's, and scoring solutions on them.

pub(crate) mod audit;
mod build;
mod candidates;
mod choose;
mod pool;
pub(crate) mod score;

pub(crate) use build::{Builder, Suite};

use crate::generate::{Case, Request};

/// Tests within some bounds, which give their score only if all pass.
#[derive(Clone, Debug)]
pub(crate) struct Subtask {
    pub score: u32,
    pub limits: Request,
}

impl Subtask {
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
