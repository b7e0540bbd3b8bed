//! Trying one suspect on its witnesses and its controls.

use std::io;

use super::Diagnosis;
use super::draws::{Sample, needs_costly_answers};
use crate::Answer;
use crate::bugs::{Model, modest_side};
use crate::generate::{Case, Context, Random};
use crate::plan::Family;
use crate::stress::controls;
use crate::stress::subject::Symptom;
use crate::stress::trial::{Timing, Trial};
use crate::traps::{self, Mistake, Prediction};

/// Witnesses with longer sides than this are slow to make and to run, so fewer are used.
const CHEAP_SIDE: usize = 40;

/// A suspect needs this many witnesses on which the solver follows it, unless fewer are asked for.
pub(super) const FEWEST_HITS: usize = 8;

/// Controls are picked from this many draws. With fewer than the second number, ordinary small grids are added.
const CONTROL_DRAWS: usize = 120;
const FEWEST_CONTROLS: usize = 4;

/// A suspect is named if chance would give its hits less often than this.
const SIGNIFICANCE: f64 = 1e-4;

/// How much evidence is gathered for one suspect.
struct SampleSize {
    witnesses: usize,
    /// The witnesses that the solver may get right, in an order of directions that the model did not try.
    misses_allowed: usize,
    controls: usize,
}

impl SampleSize {
    fn of(mistake: Mistake) -> Self {
        if mistake.is_slow() {
            // Each witness takes the whole time limit.
            Self {
                witnesses: 2,
                misses_allowed: 0,
                controls: 0,
            }
        } else if needs_costly_answers(mistake) {
            Self {
                witnesses: 3,
                misses_allowed: 0,
                controls: 10,
            }
        } else if modest_side(mistake) > CHEAP_SIDE {
            Self {
                witnesses: 6,
                misses_allowed: 0,
                controls: 6,
            }
        } else {
            Self {
                witnesses: 14,
                misses_allowed: 2,
                controls: 14,
            }
        }
    }
}

/// What the solver did on a suspect's witnesses.
#[derive(Default)]
struct Tally {
    /// It did as predicted.
    hits: usize,
    /// It was right.
    misses: usize,
    /// It was wrong in another way, perhaps by a second mistake.
    others: usize,
    /// The sum of the hits' answers.
    hit_jumps: u32,
}

impl Diagnosis<'_> {
    pub(super) fn is_convicted(
        &mut self,
        mistake: Mistake,
        known: &Model,
        failure: &Trial,
    ) -> io::Result<bool> {
        let size = SampleSize::of(mistake);
        let Tally {
            hits,
            misses,
            others,
            hit_jumps,
        } = self.try_witnesses(mistake, known, &size)?;
        let is_followed = misses <= size.misses_allowed && hits >= size.witnesses.min(FEWEST_HITS);
        if !is_followed || self.deadline.has_passed() {
            return Ok(false);
        }
        if mistake.is_slow() {
            return self.is_quick_on_a_control(&known.with(mistake));
        }
        let controls = self.controls(
            mistake,
            known,
            failure,
            size.controls,
            hit_jumps / hits as u32,
        );
        if controls.is_empty() {
            // Some mistakes leave no grid unharmed; then every witness must fit.
            return Ok(!self.deadline.has_passed()
                && hits == size.witnesses
                && misses + others == 0);
        }
        let count = controls.len();
        let mut failed = 0;
        for case in controls {
            if self.deadline.has_passed() {
                return Ok(false);
            }
            failed += usize::from(self.trial(case, mistake)?.symptom() == failure.symptom());
        }
        // Half a failure is added, so that a few clean controls do not make the chance zero. A miss cancels two hits.
        let chance_of_a_hit = (failed as f64 + 0.5) / (count as f64 + 1.0);
        Ok(3 * failed <= count && chance_of_a_hit.powi((hits - 2 * misses) as i32) < SIGNIFICANCE)
    }

    fn is_quick_on_a_control(&self, model: &Model) -> io::Result<bool> {
        let must_stop = || self.deadline.has_passed();
        let control = controls::heavy_but_quick(
            &model.slow_mistakes(),
            self.tester.bounds,
            Context::until(&must_stop),
        );
        if must_stop() {
            return Ok(false);
        }
        let Some(control) = control else {
            return Ok(false);
        };
        let trial = self.tester.run(control)?;
        // A search that does no needless work here is far within the limit, even in Python.
        Ok(!trial.outcome.is_exhausted() && trial.timing == Timing::Ample)
    }

    fn try_witnesses(
        &mut self,
        mistake: Mistake,
        known: &Model,
        size: &SampleSize,
    ) -> io::Result<Tally> {
        const ORDERS: usize = 4;
        let model = known.with(mistake);
        let slow = known.slow_mistakes();
        let deadline = self.deadline;
        // On a witness the suspect must change what the known mistakes alone would do.
        let is_witness = |case: &Case| {
            let is_new = |with| {
                with == Prediction::Breaks
                    || known
                        .predictions(&case.grid, ORDERS)
                        .all(|without| with != without)
            };
            traps::catches(mistake, case)
                && slow.passes(case)
                && model
                    .predictions(&case.grid, ORDERS)
                    .all(|with| with.is_wrong(case.answer) && is_new(with))
        };
        let must_stop = || deadline.has_passed();
        let mut tally = Tally::default();
        for case in self
            .draws(mistake, Sample::Witnesses, &must_stop)
            .filter(is_witness)
        {
            let trial = self.trial(case, mistake)?;
            if trial.fits(&model) {
                tally.hits += 1;
                tally.hit_jumps += trial.case.answer.jumps().unwrap_or(0);
            } else if trial.symptom().is_none() {
                tally.misses += 1;
            } else {
                tally.others += 1;
            }
            let is_hopeless = tally.misses > size.misses_allowed
                || tally.others > size.witnesses.min(4 + 2 * tally.hits);
            if is_hopeless || tally.hits == size.witnesses {
                break;
            }
        }
        Ok(tally)
    }

    /// Grids that the suspect gets right, with answers near `jumps`: any mistake shows more often on long routes.
    fn controls(
        &self,
        mistake: Mistake,
        known: &Model,
        failure: &Trial,
        wanted: usize,
        jumps: u32,
    ) -> Vec<Case> {
        let model = known.with(mistake);
        let must_stop = || self.deadline.has_passed();
        let is_control = |case: &Case| {
            // No output is too high where the answer is NEVER, so such a grid would be passed for nothing.
            let could_fail =
                case.answer != Answer::Never || failure.symptom() != Some(Symptom::TooHigh);
            could_fail && model.passes(case)
        };
        let draws = self
            .draws(mistake, Sample::Controls, &must_stop)
            .take(CONTROL_DRAWS);
        let mut controls: Vec<Case> = draws.filter(is_control).take(3 * wanted).collect();
        controls.sort_by_key(|case| case.answer.jumps().unwrap_or(0).abs_diff(jumps));
        controls.truncate(wanted);
        if controls.len() < FEWEST_CONTROLS {
            let mut random = Random::new("control", "", 0);
            let small = |turn| {
                Family::Small
                    .recipe(turn, self.tester.bounds, &mut random)?
                    .case("", turn as u64)
                    .ok()
            };
            controls.extend(
                (0..CONTROL_DRAWS / 2)
                    .filter_map(small)
                    .filter(is_control)
                    .take(wanted),
            );
        }
        controls
    }
}
