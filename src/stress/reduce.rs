//! Shrinking one failure without letting it turn into another.

use std::io;
use std::sync::OnceLock;

use super::trial::{Tester, Trial};
use crate::Grid;
use crate::budget::Deadline;
use crate::bugs::Model;
use crate::generate::{Case, Context, Random, Request};
use crate::shrink::Shrinker;
use crate::traps::{self, Draws, Mistake};

/// Above this many cells, generating smaller grids is quicker than cutting lines out.
const LARGE_CELLS: usize = 400;

/// No tiny shape has an answer above this.
const TINY_ANSWER: u32 = 24;

/// The sides at which traps for a slow mistake are tried: each has about twice the cells of the one before.
const TRAP_SIDES: [usize; 8] = [6, 9, 13, 18, 25, 35, 50, 70];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// Only the shape.
    Rough,
    /// Also every tiny shape, and the values.
    Fine,
}

/// How many grids are generated for each tiny shape, and for each larger size.
struct Tries {
    tiny: usize,
    larger: usize,
}

pub(super) struct Reducer<'a> {
    pub tester: Tester<'a>,
    /// The mistakes that must not explain the result.
    pub known: Model,
    /// The mistake that must, once it is named. Grids that it gets right are then skipped without a run.
    pub culprit: Option<Mistake>,
    pub deadline: Deadline<'a>,
}

impl Reducer<'_> {
    /// The smallest failure found by the deadline.
    pub fn reduce(&self, failure: &Trial, depth: Depth) -> io::Result<Trial> {
        let (mut smallest, error) = (failure.clone(), OnceLock::new());
        let mut fails_alike = |grid: &Grid| {
            let trial = self
                .same_fault(grid, failure)
                .map_err(|cause| error.set(cause));
            trial.ok().flatten().map(|trial| smallest = trial).is_some()
        };
        let must_stop = || self.deadline.has_passed() || error.get().is_some();
        let mut shrinker = Shrinker::new(failure.case.grid.clone(), &mut fails_alike);
        shrinker.must_stop = &must_stop;

        let (bounds, tries) = (self.tester.bounds, self.tries(failure, depth));
        let mut random = Random::new("shrink", "", 0);
        if let Some(slow) = self.culprit.filter(|mistake| mistake.is_slow()) {
            self.start_from_trap(slow, &mut shrinker, &mut random);
        }
        // Each failing run of a slow solver is costly, so it starts from the small grids, which pass quickly.
        if failure.outcome.is_exhausted() || failure.case.grid.cells() > LARGE_CELLS {
            shrinker.regrow(bounds, tries.larger, &mut random);
        }
        shrinker.cut_lines();
        while shrinker.regrow(bounds, tries.larger, &mut random) {
            shrinker.cut_lines();
        }
        if depth == Depth::Fine {
            shrinker.regrow_tiny(bounds, tries.tiny, &mut random);
            shrinker.take_local_steps();
        }
        error.into_inner().map_or(Ok(smallest), Err)
    }

    fn tries(&self, failure: &Trial, depth: Depth) -> Tries {
        let needed = self.culprit.and_then(traps::needed_answers);
        if failure.outcome.is_exhausted()
            || needed.is_some_and(|answers| *answers.start() > TINY_ANSWER)
        {
            return Tries { tiny: 0, larger: 6 };
        }
        match (self.culprit, depth) {
            // The model dismisses nearly all of these without a run.
            (Some(_), _) => Tries {
                tiny: 6000,
                larger: 12,
            },
            (None, Depth::Fine) => Tries {
                tiny: 60,
                larger: 12,
            },
            (None, Depth::Rough) => Tries { tiny: 0, larger: 5 },
        }
    }

    /// A slow solver allows only a few failing runs, so its model picks the grids: traps, from small sides up.
    fn start_from_trap(&self, slow: Mistake, shrinker: &mut Shrinker<'_>, random: &mut Random) {
        let cells = shrinker.best.cells();
        for side in TRAP_SIDES.into_iter().filter(|side| side * side < cells) {
            let request = Request::any_within(&self.tester.bounds.up_to_side(side)).effort(0.2);
            let Ok(request) = traps::narrowed(slow, &request) else {
                continue;
            };
            let draws = Draws::new(
                slow,
                request,
                random.fork(),
                Context::until(shrinker.must_stop),
            );
            if draws
                .filter(|case| traps::catches(slow, case))
                .take(2)
                .any(|case| shrinker.propose(case.grid))
            {
                return;
            }
        }
    }

    /// The trial on `grid`, if it shows the same fault as the original.
    fn same_fault(&self, grid: &Grid, original: &Trial) -> io::Result<Option<Trial>> {
        if !self.tester.bounds.admits(grid) {
            return Ok(None);
        }
        let case = Case::solved(grid.clone());
        if self
            .culprit
            .is_some_and(|culprit| Model::of(culprit).passes(&case))
        {
            return Ok(None);
        }
        let trial = self.tester.run(case)?;
        let is_alike = match self.culprit {
            Some(culprit) => {
                trial.verdict() == original.verdict() && trial.may_fit(&self.known.with(culprit))
            }
            None => trial.symptom() == original.symptom(),
        };
        Ok((is_alike && (self.known.is_empty() || !trial.may_fit(&self.known))).then_some(trial))
    }
}
