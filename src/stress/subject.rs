//! What is tested, and what can come of one run.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::bugs::{Bug, Model};
use crate::traps::Prediction;
use crate::{Answer, Grid};

/// What a solver did with one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It gave an answer, right or wrong.
    Answer(Answer),
    /// It printed this, in quotes and escaped, which is no answer.
    Malformed(String),
    /// It crashed; the text says how.
    Crash(String),
    /// It ran out of time; the text says on which clock.
    TimeLimit(String),
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

/// A judge's word for an outcome. It is displayed as `AC`, `WA`, `TLE`, `MLE`, `RE` or `OLE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

/// How an outcome is wrong. Shrinking keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symptom {
    TooHigh,
    TooLow,
    Other(Verdict),
}

impl Outcome {
    /// The verdict when `right` is the answer.
    pub fn verdict(&self, right: Answer) -> Verdict {
        match self {
            Self::Answer(answer) if *answer == right => Verdict::Accepted,
            Self::Answer(_) | Self::Malformed(_) => Verdict::WrongAnswer,
            Self::Crash(_) => Verdict::RuntimeError,
            Self::TimeLimit(_) => Verdict::TimeLimit,
            Self::MemoryLimit => Verdict::MemoryLimit,
            Self::OutputLimit => Verdict::OutputLimit,
        }
    }

    pub(crate) fn symptom(&self, right: Answer) -> Option<Symptom> {
        match self {
            Self::Answer(answer) if *answer == right => None,
            Self::Answer(answer) => Some(if *answer > right {
                Symptom::TooHigh
            } else {
                Symptom::TooLow
            }),
            _ => Some(Symptom::Other(self.verdict(right))),
        }
    }

    /// Whether it ran out of time or memory, which a runaway search does in either order.
    pub(crate) fn is_exhausted(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit)
    }

    /// Whether this is the predicted outcome. No outcome is an unsure one.
    pub(crate) fn fits(&self, prediction: Prediction, right: Answer) -> bool {
        match prediction {
            Prediction::Prints(answer) => *self == Self::Answer(answer),
            Prediction::Malformed => matches!(self, Self::Malformed(_)),
            Prediction::Breaks => *self != Self::Answer(right) && !self.is_exhausted(),
            Prediction::TooSlow => self.is_exhausted(),
            Prediction::Unsure => false,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => answer.fmt(f),
            Self::Malformed(text) | Self::Crash(text) | Self::TimeLimit(text) => f.write_str(text),
            Self::MemoryLimit => f.write_str("over the memory limit"),
            Self::OutputLimit => f.write_str("over the output limit"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["AC", "WA", "TLE", "MLE", "RE", "OLE"][*self as usize])
    }
}

/// A solver under test. Closures from `&Grid` to [`Answer`] are subjects, and their panics count as crashes.
pub trait Subject: Sync {
    /// Solves one grid. An error means that the solver could not be run at all, and ends the test.
    fn run(&self, grid: &Grid) -> std::io::Result<Outcome>;
}

impl<F: Fn(&Grid) -> Answer + Sync> Subject for F {
    fn run(&self, grid: &Grid) -> std::io::Result<Outcome> {
        Ok(catch_unwind(AssertUnwindSafe(|| self(grid))).map_or_else(
            |panic| {
                let message = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref::<&str>().copied());
                Outcome::Crash(format!(
                    "panicked: {}",
                    message.unwrap_or("with no message")
                ))
            },
            Outcome::Answer,
        ))
    }
}

/// A bug behaves as one program that has it.
impl Subject for Bug {
    fn run(&self, grid: &Grid) -> std::io::Result<Outcome> {
        Ok(
            match Model::of(self.mistake()).predictions(grid, 1).next() {
                Some(Prediction::Prints(answer)) => Outcome::Answer(answer),
                Some(Prediction::Malformed) => Outcome::Malformed("a negative number".into()),
                Some(Prediction::Breaks) => Outcome::Crash("undefined behaviour".into()),
                Some(Prediction::TooSlow) => Outcome::TimeLimit("too much counted work".into()),
                Some(Prediction::Unsure) | None => Outcome::Answer(crate::solve(grid)),
            },
        )
    }
}
