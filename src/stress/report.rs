//! What a stress test gives back.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::ending::Ending;
use super::subject::{Outcome, Verdict};
use crate::budget::CutShort;
use crate::bugs::Bug;
use crate::generate::{Case, GenerateError};
use crate::plan::Family;
use crate::solve::Disagreement;
use crate::traps::Mistake;
use crate::{Answer, Grid};

/// One distinct way in which a solver fails, on the smallest grid found for it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The input.
    pub grid: Grid,
    /// The right answer, on which both of this crate's solvers agree.
    pub expected: Answer,
    /// What the solver did.
    pub outcome: Outcome,
    /// What it did in another run on the same grid, if it is unstable.
    pub other_outcome: Option<Outcome>,
    /// The catalogue's bug that fits the evidence, if one does.
    pub bug: Option<&'static Bug>,
    /// The form of that bug. A fault without a name may have some too, which say what was seen.
    pub(crate) mistakes: Vec<Mistake>,
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the command line shows them")
    )]
    pub(crate) details: Details,
}

/// What only the command line shows of a fault.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the command line shows them")
)]
pub(crate) struct Details {
    /// How the process ended, for the outcome and for the other one.
    pub ending: Option<Ending>,
    pub other_ending: Option<Ending>,
    /// The kind of grid, or the mutations, that first showed it.
    pub found_by: Vec<&'static str>,
}

impl Fault {
    pub(crate) fn unnamed(grid: Grid, outcome: Outcome, ending: Option<Ending>) -> Self {
        Self {
            expected: crate::solve(&grid),
            grid,
            outcome,
            other_outcome: None,
            bug: None,
            mistakes: Vec::new(),
            details: Details {
                ending,
                ..Details::default()
            },
        }
    }

    /// Takes back a name that has turned out to be false or doubtful.
    pub(crate) fn withdraw_name(&mut self) {
        self.bug = None;
        self.mistakes.clear();
    }

    /// The judge's verdict.
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: expected {}, got {}, on\n{}",
            self.verdict(),
            self.expected,
            self.outcome,
            self.grid
        )?;
        self.bug.map_or(Ok(()), |bug| {
            writeln!(f, "{}: {}", bug.name(), bug.explanation())
        })
    }
}

/// The result of a stress test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Empty if the solver passed.
    pub faults: Vec<Fault>,
    /// How many cases of the plan were run.
    pub cases: u64,
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the command line shows it")
    )]
    pub(crate) coverage: Coverage,
    /// The time-outs that did not recur, and were put down to the machine.
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the command line shows it")
    )]
    pub(crate) excused_time_outs: usize,
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the command line shows it")
    )]
    pub(crate) cut_short: CutShort,
}

/// Why a stress test could not be carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StressError {
    /// The limits are no valid request.
    #[error(transparent)]
    Limits(#[from] GenerateError),
    /// The solver could not be run.
    #[error(transparent)]
    Subject(#[from] std::io::Error),
    /// This crate's two solvers disagree, so it blames nobody else.
    #[error("devilcity's own solvers disagree, which is a bug in devilcity, on this grid:\n{0}")]
    SolversDisagree(Grid),
}

impl From<Disagreement> for StressError {
    fn from(Disagreement(grid): Disagreement) -> Self {
        Self::SolversDisagree(grid)
    }
}

/// What the cases that ran have covered.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    pub families: BTreeMap<Family, u64>,
    pub shapes: BTreeSet<(usize, usize)>,
    pub answers: BTreeSet<u32>,
    pub never: u64,
}

impl Coverage {
    pub fn add(&mut self, family: Family, case: &Case) {
        *self.families.entry(family).or_default() += 1;
        self.shapes.insert((case.grid.cols(), case.grid.rows()));
        self.answers.extend(case.answer.jumps());
        self.never += u64::from(case.answer == Answer::Never);
    }
}
