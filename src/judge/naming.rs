//! Naming the mistake of each contestant in a class.

use std::io;
use std::time::Duration;

use super::contestant::Contestant;
use super::prepared::PreparedTests;
use crate::budget::{CutShort, Stage};
use crate::bugs::Bug;
use crate::generate::Request;
use crate::puzzle::Bounds;
use crate::runner::{Program, THREAD_METER};
use crate::stress::{Stress, StressError, Verdict};
use crate::{Grid, parallel};

/// CPU time for one contestant.
const BUDGET: Duration = Duration::from_secs(2);

/// Finds why each contestant fails: only a name for it, as here, or all of it, as in `explaining`.
pub(crate) struct MistakeFinder<'a> {
    pub tests: &'a PreparedTests,
    pub bounds: &'a Bounds,
    pub jobs: usize,
    /// Every budget is multiplied by this.
    pub effort: f64,
}

impl MistakeFinder<'_> {
    pub fn name_all(
        &self,
        contestants: &mut [Contestant],
        on_done: &(dyn Fn() + Sync),
    ) -> Result<(), StressError> {
        let names = parallel::map(self.jobs, contestants, |contestant| {
            self.name(contestant).inspect(|_| on_done())
        });
        for (contestant, name) in contestants.iter_mut().zip(names) {
            let (bug, cut_short) = name?;
            contestant.bug = bug;
            if bug.is_none() && !cut_short.is_empty() {
                contestant.cut_short.insert(Stage::Naming);
            }
        }
        Ok(())
    }

    fn name(
        &self,
        contestant: &Contestant,
    ) -> Result<(Option<&'static Bug>, CutShort), StressError> {
        let (Ok(program), Some(grid)) = (&contestant.program, self.smallest_failure(contestant))
        else {
            return Ok((None, CutShort::new()));
        };
        // No known bug does this, and trying them all would use up the budget.
        if contestant.crashes_on_every_test() && crashes_on_one_cell(program)? {
            return Ok((None, CutShort::new()));
        }
        let stress = Stress::new("").limits(Request::any_within(self.bounds));
        stress
            .metered(THREAD_METER, self.effort)
            .budget(BUDGET)
            .name_on(program, grid)
    }

    /// Time-outs are left out, as each further run would take the limit.
    fn smallest_failure<'a>(&'a self, contestant: &'a Contestant) -> Option<&'a Grid> {
        let failures = contestant.failed_tests(self.tests).filter(|(_, marked)| {
            !matches!(marked.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        });
        failures
            .map(|(test, _)| &test.case.grid)
            .min_by_key(|grid| grid.cells())
    }
}

fn crashes_on_one_cell(program: &Program) -> io::Result<bool> {
    let one_cell = Grid::from_values(1, 1, vec![1]);
    Ok(program.crash_on(&one_cell)?.is_some())
}
