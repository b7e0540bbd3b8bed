//! Naming the mistake behind a failure.
//!
//! Matching the one failing grid is not enough, since many mistakes explain it. Each of those *suspects* is tried on
//! *witnesses*, grids that it gets wrong, and on *controls*, like grids that it gets right. It is named only if the
//! solver follows it on the witnesses far more often than its failures on the controls would have it by chance.

//!
//! That shows that the suspect is *a* cause of such failures, and not that it is the solver's. So it must also beat its
//! *rivals*, the mistakes that would fail the same witnesses, and in the end hold on grids just beside those.

use std::collections::HashMap;
use std::io;

use super::controls;
use super::subject::{Outcome, Symptom};
use super::trial::{Tester, Timing, Trial};
use crate::budget::Deadline;
use crate::bugs::{Bug, Model, modest_side};
use crate::generate::{Case, Context, Goal, Random, Request};
use crate::plan::Family;
use crate::traps::{self, Draws, Mistake, Prediction, needed_answers};
use crate::{Answer, Grid};

/// A grid with a longer answer than this takes up to a second to make.
const CHEAP_ANSWER: u32 = 1500;

/// No program takes a lower number than this for infinity.
const LEAST_INFINITY: u32 = 30;

/// Witnesses with longer sides than this are slow to make and to run, so fewer are used.
const CHEAP_SIDE: usize = 40;

/// A suspect needs this many witnesses on which the solver follows it, unless fewer are asked for.
const FEWEST_HITS: usize = 8;

/// Controls are picked from this many draws. With fewer than the second number, ordinary small grids are added.
const CONTROL_DRAWS: usize = 120;
const FEWEST_CONTROLS: usize = 4;

/// A suspect is named if chance would give its hits less often than this.
const SIGNIFICANCE: f64 = 1e-4;

/// Rival suspects with sides below this are compared on this many more grids each, in this many orders.
const RIVAL_SIDE: usize = 12;
const RIVAL_GRIDS: usize = 16;
const RIVAL_ORDERS: usize = 12;

/// What counts against a rival: an outcome that only some of its orders give, and one that none does.
const PARTLY_EXPLAINED: usize = 1;
const UNEXPLAINED: usize = 8;

/// A name is checked on up to this many grids beside its witnesses, and on the second number if those all pass.
const NEAR_CONTROLS: usize = 40;
const CLEAN_NEAR_CONTROLS: usize = 16;

/// It is doubted if this many fail for no known reason. A real program differs from its model now and then.
const DOUBTING_FAILURES: usize = 4;

/// To account for those failures, up to this many further mistakes are named.
const FURTHER_NAMES: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub bug: &'static Bug,
    pub mistake: Mistake,
}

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sample {
    Witnesses,
    Controls,
}

pub(super) struct Diagnosis<'a> {
    tester: Tester<'a>,
    pub deadline: Deadline<'a>,
    /// Suspects that were tried in vain. They are not tried again until another mistake is named.
    cleared: Vec<Mistake>,
    /// Every trial so far, so that no grid is run twice.
    evidence: HashMap<Grid, Trial>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(tester: Tester<'a>, deadline: Deadline<'a>) -> Self {
        Self {
            tester,
            deadline,
            cleared: Vec::new(),
            evidence: HashMap::new(),
        }
    }

    /// The further mistake behind a failure that the `known` ones do not explain.
    pub fn name(&mut self, failure: &Trial, known: &Model) -> io::Result<Option<Suspect>> {
        let mut convicted: Vec<Suspect> = Vec::new();
        for suspect @ Suspect { bug, mistake } in suspects(failure) {
            if self.deadline.has_passed() {
                break;
            }
            let is_tried = self.cleared.contains(&mistake) || known.mistakes().contains(&mistake);
            let has_listed_form = bug.forms().all(|form| form != mistake)
                && convicted.iter().any(|other| other.bug == bug);
            let could_cause_it = || {
                mistake.is_slow() == failure.outcome.is_exhausted()
                    && failure.may_fit(&known.with(mistake))
            };
            if is_tried || has_listed_form || !could_cause_it() {
                continue;
            }
            if !is_refuted(mistake, failure) && self.is_convicted(mistake, known, failure)? {
                convicted.push(suspect);
            } else {
                self.cleared.push(mistake);
            }
        }
        self.add_rivals(&mut convicted, known, failure)?;
        let best = if convicted.len() > 1 {
            self.likeliest(&convicted, known)?
        } else {
            convicted.pop()
        };
        // A rival that wins and does not explain this failure is named when one of its own comes.
        let best = best.filter(|best| failure.may_fit(&known.with(best.mistake)));
        if best.is_some() {
            self.cleared.clear();
        }
        Ok(best)
    }

    /// Convicts the mistakes that would have failed most of the same witnesses, even if they do not fit the failure.
    fn add_rivals(
        &mut self,
        convicted: &mut Vec<Suspect>,
        known: &Model,
        failure: &Trial,
    ) -> io::Result<()> {
        let is_quick_to_try = |mistake: Mistake| modest_side(mistake) < RIVAL_SIDE;
        let Some(first) = convicted
            .first()
            .filter(|first| is_quick_to_try(first.mistake))
        else {
            return Ok(());
        };
        let model = known.with(first.mistake);
        let is_hit =
            |trial: &&Trial| trial.symptom().is_some() && trial.fits(&model) && !trial.fits(known);
        let hits: Vec<Trial> = self.evidence.values().filter(is_hit).cloned().collect();
        for rival in catalogue().filter(|rival| is_quick_to_try(rival.mistake)) {
            let is_tried = self.cleared.contains(&rival.mistake)
                || convicted.iter().any(|other| other.mistake == rival.mistake);
            if is_tried || self.deadline.has_passed() {
                continue;
            }
            let rivals_model = known.with(rival.mistake);
            let shared = hits.iter().filter(|hit| hit.fits(&rivals_model)).count();
            let shares_most = hits.len() >= FEWEST_HITS && 4 * shared >= 3 * hits.len();
            if shares_most && self.is_convicted(rival.mistake, known, failure)? {
                convicted.push(rival);
            }
        }
        Ok(())
    }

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
        for (tried, case) in controls::beside_witnesses(witnesses, known, self.tester.bounds)
            .take(NEAR_CONTROLS)
            .enumerate()
        {
            if failures.is_empty() && tried == CLEAN_NEAR_CONTROLS {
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

    fn is_convicted(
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
        let (count, mut failed) = (controls.len(), 0);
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
        let Some(control) = control.filter(|_| !must_stop()) else {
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
        let (model, slow, deadline) = (known.with(mistake), known.slow_mistakes(), self.deadline);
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
        let (mut tally, must_stop) = (Tally::default(), || deadline.has_passed());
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
        let (model, must_stop) = (known.with(mistake), || self.deadline.has_passed());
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

    /// A broad mistake fails the witnesses of a narrow one too, so rivals are compared on grids where they differ.
    fn likeliest(&mut self, rivals: &[Suspect], known: &Model) -> io::Result<Option<Suspect>> {
        let models: Vec<Model> = rivals
            .iter()
            .map(|rival| known.with(rival.mistake))
            .collect();
        let deadline = self.deadline;
        let must_stop = || deadline.has_passed();
        for (rival, model) in rivals
            .iter()
            .zip(&models)
            .filter(|(rival, _)| modest_side(rival.mistake) < RIVAL_SIDE)
        {
            let tells_apart = |case: &Case| {
                let all: Vec<_> = models
                    .iter()
                    .flat_map(|other| other.predictions(&case.grid, 2))
                    .collect();
                model
                    .predictions(&case.grid, 2)
                    .any(|own| own.is_wrong(case.answer) && all.iter().any(|&other| other != own))
            };
            for case in self
                .draws(rival.mistake, Sample::Witnesses, &must_stop)
                .filter(tells_apart)
                .take(RIVAL_GRIDS)
            {
                self.trial(case, rival.mistake)?;
            }
        }
        let surprise = |model: &Model, trial: &Trial| {
            let agrees = |prediction| {
                prediction == Prediction::Unsure
                    || trial.outcome.fits(prediction, trial.case.answer)
            };
            if model
                .predictions(&trial.case.grid, RIVAL_ORDERS)
                .all(agrees)
            {
                0
            } else if trial.may_fit(model) {
                PARTLY_EXPLAINED
            } else {
                UNEXPLAINED
            }
        };
        let total = |model: &Model| {
            self.evidence
                .values()
                .map(|trial| surprise(model, trial))
                .sum::<usize>()
        };
        Ok(rivals
            .iter()
            .zip(&models)
            .min_by_key(|(_, model)| total(model))
            .map(|(rival, _)| *rival))
    }

    fn trial(&mut self, case: Case, suspect: Mistake) -> io::Result<Trial> {
        if let Some(trial) = self.evidence.get(&case.grid) {
            return Ok(trial.clone());
        }
        let trial = if suspect.is_slow() {
            self.tester.run(case)?
        } else {
            self.tester.run_again_if_slow(case)?
        };
        self.evidence.insert(trial.case.grid.clone(), trial.clone());
        Ok(trial)
    }

    /// Modest grids on which the mistake tends to show, or for controls, on which it just does not.
    fn draws<'s>(
        &self,
        mistake: Mistake,
        sample: Sample,
        must_stop: &'s (dyn Fn() -> bool + Sync),
    ) -> impl Iterator<Item = Case> + use<'s> {
        let bounds = self.tester.bounds.up_to_side(modest_side(mistake));
        let (request, largest) = (
            Request::any_within(&bounds).effort(0.2),
            bounds.largest_frame(),
        );
        let request = match (
            sample,
            needed_answers(mistake).map(|answers| answers.into_inner()),
        ) {
            // Trying shape after shape for so long an answer would take too long.
            (_, Some((low, _))) if needs_costly_answers(mistake) => {
                let answer = if sample == Sample::Controls {
                    low * 3 / 4
                } else {
                    low
                };
                Some(
                    request
                        .shape(largest.cols, largest.rows)
                        .goal(Goal::exactly(answer)),
                )
            }
            (Sample::Witnesses, _) => traps::narrowed(mistake, &request).ok(),
            (_, Some((low, high))) if low == high => {
                Some(request.goal(Goal::Jumps(low.saturating_sub(3)..=low + 3)))
            }
            (_, Some((low, _))) => Some(request.goal(Goal::Jumps(low * 3 / 4..=low - 2))),
            (_, None) if mistake == Mistake::CellsAsInfinity => {
                let (cols, rows) = (largest.cols, *bounds.rows.start());
                let cells = (cols * rows) as u32;
                Some(
                    request
                        .shape(cols, rows)
                        .goal(Goal::Jumps(cells * 3 / 4..=cells - 1)),
                )
            }
            (_, None) => Some(request),
        };
        let random = Random::new("witness", "", sample as u64);
        request
            .map(|request| Draws::new(mistake, request, random, Context::until(must_stop)))
            .into_iter()
            .flatten()
    }
}

/// This mistake shows only on 1×1, where it prints NEVER or its infinity, and never a small count of jumps.
fn is_refuted(mistake: Mistake, failure: &Trial) -> bool {
    mistake == Mistake::ExitAfterJump
        && matches!(
            failure.outcome,
            Outcome::Answer(Answer::Jumps(1..LEAST_INFINITY))
        )
}

fn needs_costly_answers(mistake: Mistake) -> bool {
    needed_answers(mistake).is_some_and(|answers| *answers.start() > CHEAP_ANSWER)
}

/// Every bug in each of its forms.
fn catalogue() -> impl Iterator<Item = Suspect> {
    Bug::all()
        .iter()
        .flat_map(|bug| bug.forms().map(move |mistake| Suspect { bug, mistake }))
}

/// Every form in the catalogue, and the forms whose numbers this failure suggests.
fn suspects(failure: &Trial) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for bug in Bug::all() {
        let suggested = match (bug.mistake(), failure.case.answer, &failure.outcome) {
            (
                Mistake::SpecialCase { .. },
                Answer::Jumps(found @ 1..=CHEAP_ANSWER),
                &Outcome::Answer(printed),
            ) => Some(Mistake::SpecialCase { found, printed }),
            (Mistake::Infinity { .. }, Answer::Jumps(found @ 1..), &Outcome::Answer(printed)) => {
                let (limit, prints_never) = (
                    printed.jumps().unwrap_or(found - 1),
                    printed == Answer::Never,
                );
                (LEAST_INFINITY..found)
                    .contains(&limit)
                    .then_some(Mistake::Infinity {
                        limit,
                        prints_never,
                    })
            }
            _ => None,
        };
        let suggested = suggested.filter(|&mistake| bug.forms().all(|form| form != mistake));
        suspects.extend(
            bug.forms()
                .chain(suggested)
                .map(|mistake| Suspect { bug, mistake }),
        );
    }
    suspects
}
