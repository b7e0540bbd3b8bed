//! Checking a name on the grids just beside its witnesses, which the solver should pass.

use std::io;

use super::Diagnosis;
use super::draws::Sample;
use super::rivals::RIVAL_SIDE;
use crate::bugs::{Model, modest_side};
use crate::generate::{Case, Context};
use crate::stress::controls;
use crate::stress::subject::Symptom;
use crate::stress::trial::Trial;
use crate::traps::{self, Mistake};

/// A name is checked on up to this many grids beside its witnesses, and on the second number if those all pass.
const NEAR_CONTROLS: usize = 40;
const CLEAN_NEAR_CONTROLS: usize = 16;

/// It is doubted if this many fail for no known reason. A real program differs from its model now and then.
const DOUBTING_FAILURES: usize = 4;

/// To account for those failures, up to this many further mistakes are named.
const FURTHER_NAMES: usize = 2;

impl Diagnosis<'_> {
    /// Those of the named mistakes beside whose witnesses the solver fails too, for no reason that can be named.
    pub fn doubted(&mut self, named: &Model) -> io::Result<Vec<Mistake>> {
        let mut known = named.clone();
        let mut doubted = Vec::new();
        // The others show at one size or one answer, which their own controls have tested.
        let is_about_jumps =
            |mistake: &&Mistake| modest_side(**mistake) <= RIVAL_SIDE && !mistake.is_slow();
        for &mistake in named.mistakes().iter().filter(is_about_jumps) {
            while let Some(failure) = self.failure_beside(mistake, &known)? {
                let may_name_more = known.mistakes().len() < named.mistakes().len() + FURTHER_NAMES;
                let further = if may_name_more {
                    self.name(&failure, &known)?
                } else {
                    None
                };
                let Some(further) = further else {
                    doubted.push(mistake);
                    break;
                };
                known = known.with(further.mistake);
            }
        }
        Ok(doubted)
    }

    /// The smallest of the failures beside a mistake's witnesses, if there are too many for chance.
    fn failure_beside(&mut self, mistake: Mistake, known: &Model) -> io::Result<Option<Trial>> {
        let deadline = self.deadline;
        let must_stop = || deadline.has_passed();
        let is_witness = |case: &Case| traps::catches(mistake, case);
        let witnesses = self
            .draws(mistake, Sample::Witnesses, &must_stop)
            .filter(is_witness)
            .take(2 * NEAR_CONTROLS);
        let own_symptom =
            |trial: &Trial| matches!(trial.symptom(), Some(Symptom::TooHigh | Symptom::TooLow));
        let mut failures = Vec::new();
        let bounds = self.tester.bounds;
        let squares = controls::winding_squares(mistake, known, bounds, Context::until(&must_stop));
        let near_controls =
            controls::beside_witnesses(witnesses, known, bounds).take(NEAR_CONTROLS);
        let enough_if_clean = squares.len() + CLEAN_NEAR_CONTROLS;
        for (tried, case) in squares.into_iter().chain(near_controls).enumerate() {
            if failures.is_empty() && tried == enough_if_clean {
                break;
            }
            let trial = self.trial(case, mistake)?;
            if own_symptom(&trial) && !trial.is_explained_by(known) {
                failures.push(trial);
            }
            if failures.len() == DOUBTING_FAILURES {
                return Ok(failures
                    .into_iter()
                    .min_by_key(|trial| trial.case.grid.cells()));
            }
        }
        Ok(None)
    }
}
