//! Shrinking one failure without letting it turn into another.

use std::io;
use std::time::Instant;

use super::diagnosis::Trial;
use super::subject::Subject;
use crate::Grid;
use crate::bugs::{Prediction, Quirk, predictions, trap};
use crate::generate::{Case, Random, Request};
use crate::shrink::Shrinker;

pub(super) struct Reducer<'a> {
    pub subject: &'a dyn Subject,
    pub limits: &'a Request,
    /// Mistakes that must not explain the result.
    pub others: &'a [Quirk],
    /// The mistake that must, once it is known. Grids that it gets right are then skipped without a run.
    pub culprit: Option<Quirk>,
    pub deadline: Instant,
}

impl Reducer<'_> {
    pub fn reduce(&self, failure: &Trial, polish: bool) -> io::Result<Trial> {
        let (mut smallest, mut error) = (failure.clone(), None);
        let mut judge = |grid: &Grid| match self.retry(grid, failure) {
            Ok(trial) => Some(trial.map(|trial| smallest = trial).is_some()),
            Err(cause) => {
                error = Some(cause);
                None
            }
        };
        let mut shrinker = Shrinker::new(failure.case.grid.clone(), &mut judge);
        shrinker.deadline = Some(self.deadline);
        let mut random = Random::new("shrink", "", 0);
        if let Some(slow) = self.culprit.filter(|quirk| quirk.is_slow()) {
            self.start_from_trap(slow, &mut shrinker, &mut random);
        }
        let needs_length = self.culprit.and_then(trap::needed_answers).is_some_and(|answers| *answers.start() > 24);
        let (tiny_draws, draws) = match self.culprit {
            _ if failure.outcome.is_exhausted() || needs_length => (0, 6),
            Some(_) => (6000, 12),
            None if polish => (60, 12),
            None => (0, 5),
        };
        // Each failing run of a slow solver is costly, so it starts from the small grids, which pass quickly.
        if failure.outcome.is_exhausted() || failure.case.grid.cells() > 400 {
            shrinker.regrow(self.limits, draws, &mut random);
        }
        shrinker.cut_lines();
        while shrinker.regrow(self.limits, draws, &mut random) {
            shrinker.cut_lines();
        }
        if polish {
            shrinker.regrow_tiny(self.limits, tiny_draws, &mut random);
            shrinker.take_local_steps();
        }
        error.map_or(Ok(smallest), Err)
    }

    /// A slow solver allows only a few failing runs, so its model picks the grids: traps, from small sides up.
    fn start_from_trap(&self, slow: Quirk, shrinker: &mut Shrinker<'_>, random: &mut Random) {
        let cells = shrinker.best.cells();
        for side in [6, 9, 13, 18, 25, 35, 50, 70].into_iter().filter(|side| side * side < cells) {
            let Ok(request) = trap::narrowed(slow, &trap::up_to_side(self.limits, side).effort(0.2)) else { continue };
            let draws =
                trap::Draws::new(slow, request, random.fork(), 1).take_while(|_| Instant::now() < self.deadline);
            if draws.filter(|case| trap::catches(slow, case)).take(2).any(|case| shrinker.propose(case.grid)) {
                return;
            }
        }
    }

    /// The trial on `grid`, if it shows the same fault.
    fn retry(&self, grid: &Grid, original: &Trial) -> io::Result<Option<Trial>> {
        if !self.limits.admits(grid) {
            return Ok(None);
        }
        let case = Case::solved(grid.clone());
        let model: Vec<Quirk> = self.culprit.into_iter().chain(self.others.iter().copied()).collect();
        let harmless = |quirk: Quirk| {
            let right = Prediction::Prints(case.answer);
            predictions(&[quirk], grid, 4).all(|prediction| prediction == right)
        };
        if self.culprit.is_some_and(harmless) {
            return Ok(None);
        }
        let trial = Trial { outcome: self.subject.run(grid)?, case };
        let alike = match self.culprit {
            Some(_) => trial.verdict() == original.verdict() && trial.may_fit(&model),
            None => trial.symptom() == original.symptom(),
        };
        Ok((alike && (self.others.is_empty() || !trial.may_fit(self.others))).then_some(trial))
    }
}
