//! What building a suite gives.

use crate::bugs::Bug;
use crate::generate::Case;
use crate::plan::Family;
use crate::stress::StressError;

/// Why a test is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Sample,
    /// These two hold the name of the setter's file.
    Included(String),
    Breaks(String),
    Trap(&'static Bug),
    Family(Family),
    /// A family's grid, shrunk to a subtask in which it is not what the family is named for.
    ForSubtask,
}

pub(crate) struct SuiteTest {
    pub case: Case,
    pub purpose: Purpose,
    pub command: Option<String>,
    /// The catalogue's bugs that fail on it, then the setter's own wrong solutions.
    pub catches: Vec<String>,
    /// Counted from 0.
    pub subtask: usize,
    pub score: u32,
}

pub(crate) struct Suite {
    pub tests: Vec<SuiteTest>,
    /// The bugs that no test catches: those that one might, and those with no trap within the bounds.
    pub missed: Vec<&'static Bug>,
    pub ruled_out: Vec<&'static Bug>,
    /// The setter's solutions that nothing broke.
    pub survivors: Vec<String>,
    pub notes: Vec<SuiteNote>,
}

/// Subtasks are counted from 1 here and in the errors.
pub(crate) enum SuiteNote {
    BruteForcePasses { subtask: usize },
    BruteForcePassesOwnTests { subtask: usize },
    IncludedTwice { name: String, twin: String },
}

#[derive(Debug)]
pub(crate) enum SuiteError {
    OutsideTheBounds { name: String, shape: String },
    TooManyRequired { required: usize, count: usize },
    TooFewDifferent(usize),
    TooFewSamples(usize),
    EmptySubtask(usize),
    Stress(StressError),
}

impl<E: Into<StressError>> From<E> for SuiteError {
    fn from(error: E) -> Self {
        Self::Stress(error.into())
    }
}
