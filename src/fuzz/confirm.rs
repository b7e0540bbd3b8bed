//! Showing a grid to the builds whose word counts: the ordinary one, and the one under the sanitizers.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use crate::Grid;
use crate::budget::CutShort;
use crate::generate::Case;
use crate::runner::{Sanitized, SanitizerReport, TestBed};
use crate::stress::{Executor, Fault, Outcome, Seen, StressError};

const SHRINK_BUDGET: Duration = Duration::from_secs(4);

pub(super) struct Confirmer<'a> {
    bed: TestBed<'a>,
    sanitized: Option<Sanitized>,
    /// The first grid with a right output and a sanitizer's report, with the mutations that made it.
    undefined: OnceLock<(Grid, Vec<&'static str>)>,
}

/// A right output, by luck.
pub(crate) struct UndefinedBehaviour {
    pub fault: Fault,
    pub report: SanitizerReport,
    pub cut_short: CutShort,
}

impl<'a> Confirmer<'a> {
    pub fn new(bed: TestBed<'a>, sanitized: Option<Sanitized>) -> Self {
        Self {
            bed,
            sanitized,
            undefined: OnceLock::new(),
        }
    }

    /// Runs the ordinary build, and where that is right, the sanitizers.
    pub fn check(&self, case: &Case, mutations: &[&'static str]) -> io::Result<Seen> {
        let execution = self.bed.program.execute(&case.grid)?;
        if execution.outcome != Outcome::Answer(case.answer) {
            return Ok(Seen::Failure(execution));
        }
        if !self.has_found_undefined_behaviour() && self.is_reported_twice(&case.grid)? {
            let _ = self.undefined.set((case.grid.clone(), mutations.into()));
        }
        Ok(Seen::Right)
    }

    /// A report that does not repeat could not be shrunk or shown.
    fn is_reported_twice(&self, grid: &Grid) -> io::Result<bool> {
        let Some(sanitized) = &self.sanitized else {
            return Ok(false);
        };
        Ok(sanitized.report(grid)?.is_some() && sanitized.report(grid)?.is_some())
    }

    pub fn has_found_undefined_behaviour(&self) -> bool {
        self.undefined.get().is_some()
    }

    /// What was found, on the smallest grid that shows it.
    pub fn undefined_behaviour(&self) -> Result<Option<UndefinedBehaviour>, StressError> {
        let (Some(sanitized), Some((grid, mutations))) = (&self.sanitized, self.undefined.get())
        else {
            return Ok(None);
        };
        let (fault, cut_short) = self
            .bed
            .stress("")
            .budget(SHRINK_BUDGET)
            .reduce_on(sanitized, grid)?;
        let Some(mut fault) = fault else {
            return Ok(None);
        };
        let Some(report) = sanitized.report(&fault.grid)? else {
            return Ok(None);
        };
        // So far it holds what the sanitized build did.
        let run = self.bed.program.run(&fault.grid)?;
        fault.outcome = run.outcome;
        fault.details.ending = Some(run.ending);
        fault.details.found_by = mutations.clone();
        Ok(Some(UndefinedBehaviour {
            fault,
            report,
            cut_short,
        }))
    }
}
