//! Running the solver once, and holding what it did against a model.

use std::io;

use super::ending::Ending;
use super::subject::{Outcome, Subject, Symptom, Verdict};
use crate::Grid;
use crate::budget::Clock;
use crate::bugs::Model;
use crate::puzzle::{Bounds, Case};
use crate::traps::Prediction;

/// How a run stood to the time limit, which tells a slow program from a busy machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// So far within the limit that no load on the machine could push it over.
    Ample,
    OverOnCpu,
    /// Near the limit, or stopped by the wall clock.
    #[cfg_attr(
        not(any(test, feature = "cli")),
        expect(dead_code, reason = "only a process has a CPU clock")
    )]
    Doubtful,
}

/// One run of a solver.
pub(crate) struct Execution {
    pub outcome: Outcome,
    pub timing: Timing,
    /// If it was a process.
    pub ending: Option<Ending>,
}

impl Execution {
    pub fn untimed(outcome: Outcome) -> Self {
        let timing = if matches!(outcome, Outcome::TimeLimit(_)) {
            Timing::OverOnCpu
        } else {
            Timing::Ample
        };
        Self {
            outcome,
            timing,
            ending: None,
        }
    }
}

/// A [`Subject`] that also tells how its time went.
pub(crate) trait Executor: Sync {
    fn execute(&self, grid: &Grid) -> io::Result<Execution>;
}

pub(super) struct Untimed<'a>(pub &'a dyn Subject);

impl Executor for Untimed<'_> {
    fn execute(&self, grid: &Grid) -> io::Result<Execution> {
        self.0.run(grid).map(Execution::untimed)
    }
}

/// The solver, the grids that it may be given, and the clock that its runs are charged to.
#[derive(Clone, Copy)]
pub(super) struct Tester<'a> {
    pub executor: &'a dyn Executor,
    pub bounds: &'a Bounds,
    pub clock: &'a Clock,
}

impl Tester<'_> {
    pub fn run(self, case: Case) -> io::Result<Trial> {
        self.clock.count_run();
        let execution = self.executor.execute(&case.grid)?;
        Ok(Trial::new(case, execution))
    }

    /// For a grid on which no time-out is expected, so that one slow moment does not count as the solver's result.
    pub fn run_again_if_slow(self, case: Case) -> io::Result<Trial> {
        let trial = self.run(case)?;
        if trial.timed_out() {
            self.run(trial.case)
        } else {
            Ok(trial)
        }
    }
}

/// A grid, and what the solver did with it.
#[derive(Clone)]
pub(super) struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub timing: Timing,
    pub ending: Option<Ending>,
}

/// A wrong answer may depend on the order in which a program tries the directions, so a model is run in many orders:
/// as many as search this many cells, within the range.
struct Orders {
    cells: usize,
    fewest: usize,
    most: usize,
}

const USUAL_ORDERS: Orders = Orders {
    cells: 20_000,
    fewest: 4,
    most: 96,
};
const THOROUGH_ORDERS: Orders = Orders {
    cells: 2_000_000,
    fewest: 8,
    most: 3000,
};

impl Trial {
    pub fn new(
        case: Case,
        Execution {
            outcome,
            timing,
            ending,
        }: Execution,
    ) -> Self {
        Self {
            case,
            outcome,
            timing,
            ending,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.case.answer)
    }

    /// `None` if the solver was right.
    pub fn symptom(&self) -> Option<Symptom> {
        self.outcome.symptom(self.case.answer)
    }

    pub fn timed_out(&self) -> bool {
        self.verdict() == Verdict::TimeLimit
    }

    /// The mistakes of `model` that can end a run in the way that this one ended.
    pub fn possible_causes(&self, model: &Model) -> Model {
        if self.outcome.is_exhausted() {
            model.slow_mistakes()
        } else {
            model.wrong_mistakes()
        }
    }

    fn fits_in(
        &self,
        model: &Model,
        Orders {
            cells,
            fewest,
            most,
        }: Orders,
    ) -> bool {
        let orders = (cells / self.case.grid.cells()).clamp(fewest, most);
        model
            .predictions(&self.case.grid, orders)
            .any(|prediction| self.outcome.fits(prediction, self.case.answer))
    }

    /// Whether the model does the same in some order.
    pub fn fits(&self, model: &Model) -> bool {
        self.fits_in(model, USUAL_ORDERS)
    }

    /// Like `fits`, with the benefit of the doubt where the model is too near a threshold to tell.
    pub fn may_fit(&self, model: &Model) -> bool {
        let could_cause_it = self.symptom().is_none() || !self.possible_causes(model).is_empty();
        self.fits(model)
            || could_cause_it
                && model
                    .predictions(&self.case.grid, 1)
                    .any(|p| p == Prediction::Unsure)
    }

    /// Whether the model accounts for it after all: in one of very many orders, or by being slow.
    pub fn is_explained_by(&self, model: &Model) -> bool {
        if self.outcome.is_exhausted() {
            !model.slow_mistakes().is_empty()
        } else {
            self.fits_in(model, THOROUGH_ORDERS)
        }
    }
}
