//! Naming the mistake behind a failure.
//!
//! Many mistakes explain one small failing grid. Each of those suspects is tried on *witnesses*, grids that it gets
//! wrong, and on *controls*, like grids that it gets right. It is named only if the solver follows it on the
//! witnesses far more often than its failures on the controls would have it by chance.

use std::collections::HashMap;
use std::io;
use std::time::Instant;

use super::subject::{Outcome, Subject, Symptom, Verdict};
use crate::bugs::{Bug, Prediction, Quirk, predictions, trap};
use crate::generate::{Case, Goal, Random, Request};
use crate::plan::Family;
use crate::{Answer, Grid};

/// How many orders of the directions may explain an outcome: fewer on large grids, where each takes long.
fn orders_for(grid: &Grid) -> usize {
    (20_000 / grid.cells()).clamp(4, 96)
}

/// A grid with a longer answer than this takes up to a second to make.
const CHEAP_ANSWER: u32 = 1500;

fn is_costly(quirk: Quirk) -> bool {
    trap::needed_answers(quirk).is_some_and(|answers| *answers.start() > CHEAP_ANSWER)
}

/// A grid, and what the solver did with it.
#[derive(Clone)]
pub(super) struct Trial {
    pub case: Case,
    pub outcome: Outcome,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.case.answer)
    }

    pub fn symptom(&self) -> Option<Symptom> {
        self.outcome.symptom(self.case.answer)
    }

    /// Whether a program with these quirks does the same in some order.
    pub fn fits(&self, quirks: &[Quirk]) -> bool {
        let grid = &self.case.grid;
        predictions(quirks, grid, orders_for(grid)).any(|prediction| self.outcome.fits(prediction, self.case.answer))
    }

    /// Whether these quirks account for it after all, in one of very many orders, or by being slow.
    pub fn is_explained_by(&self, quirks: &[Quirk]) -> bool {
        let grid = &self.case.grid;
        let mut all = predictions(quirks, grid, (2_000_000 / grid.cells()).clamp(8, 3000));
        match self.outcome.is_exhausted() {
            true => quirks.iter().any(|quirk| quirk.is_slow()),
            false => all.any(|prediction| self.outcome.fits(prediction, self.case.answer)),
        }
    }

    /// Like `fits`, with the benefit of the doubt near a threshold.
    pub fn may_fit(&self, quirks: &[Quirk]) -> bool {
        let possible =
            self.symptom().is_none() || quirks.iter().any(|quirk| quirk.is_slow() == self.outcome.is_exhausted());
        self.fits(quirks) || (possible && predictions(quirks, &self.case.grid, 1).any(|p| p == Prediction::Unsure))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Suspect {
    pub bug: &'static Bug,
    pub quirk: Quirk,
}

pub(super) struct Doctor<'a> {
    subject: &'a dyn Subject,
    limits: &'a Request,
    /// The mistakes named so far.
    pub known: Vec<Suspect>,
    /// Suspects that were tried in vain, and are not tried again until another mistake is named.
    cleared: Vec<Quirk>,
    evidence: Vec<Trial>,
    places: HashMap<Grid, usize>,
}

impl<'a> Doctor<'a> {
    pub fn new(subject: &'a dyn Subject, limits: &'a Request) -> Self {
        Self { subject, limits, known: Vec::new(), cleared: Vec::new(), evidence: Vec::new(), places: HashMap::new() }
    }

    pub fn model(&self) -> Vec<Quirk> {
        self.known.iter().map(|suspect| suspect.quirk).collect()
    }

    fn model_with(&self, quirk: Quirk) -> Vec<Quirk> {
        [vec![quirk], self.model()].concat()
    }

    /// The new mistake behind a failure that the known ones do not explain. It is known from then on.
    pub fn diagnose(&mut self, failure: &Trial, deadline: Instant) -> io::Result<Option<Suspect>> {
        let mut convicted: Vec<Suspect> = Vec::new();
        for suspect in suspects(failure) {
            let fresh =
                !self.cleared.contains(&suspect.quirk) && self.known.iter().all(|known| known.quirk != suspect.quirk);
            let is_needless =
                !suspect.bug.forms().contains(&suspect.quirk) && convicted.iter().any(|other| other.bug == suspect.bug);
            if fresh
                && !is_needless
                && suspect.quirk.is_slow() == failure.outcome.is_exhausted()
                && failure.may_fit(&self.model_with(suspect.quirk))
                && Instant::now() < deadline
            {
                match self.is_convicted(suspect.quirk, failure, deadline)? {
                    true => convicted.push(suspect),
                    false => self.cleared.push(suspect.quirk),
                }
            }
        }
        let best = if convicted.len() > 1 { self.likeliest(&convicted, deadline)? } else { convicted.pop() };
        if let Some(suspect) = best {
            self.known.push(suspect);
            self.cleared.clear();
        }
        Ok(best)
    }

    /// A broad mistake fails the witnesses of a narrow one too, so rivals are compared on grids where they differ.
    fn likeliest(&mut self, rivals: &[Suspect], deadline: Instant) -> io::Result<Option<Suspect>> {
        const ORDERS: usize = 12;
        let models: Vec<Vec<Quirk>> = rivals.iter().map(|rival| self.model_with(rival.quirk)).collect();
        for (rival, model) in rivals.iter().zip(&models).filter(|(rival, _)| trap::modest_side(rival.quirk) < 12) {
            let tells_apart = |case: &Case| {
                let others: Vec<_> = models.iter().flat_map(|other| predictions(other, &case.grid, 2)).collect();
                predictions(model, &case.grid, 2)
                    .any(|own| own.is_wrong(case.answer) && others.iter().any(|&other| other != own))
            };
            let cases = self.ground(rival.quirk, false, deadline).filter(tells_apart);
            for case in cases.take(16) {
                self.trial(case)?;
            }
        }
        // An outcome that only some orders explain counts a little against a model, and one that none does, much.
        let surprise = |model: &[Quirk], trial: &Trial| {
            let mut all = predictions(model, &trial.case.grid, ORDERS);
            let certain = all.all(|prediction| {
                prediction == Prediction::Unsure || trial.outcome.fits(prediction, trial.case.answer)
            });
            if certain { 0 } else { 1 + 7 * usize::from(!trial.may_fit(model)) }
        };
        let total = |model: &[Quirk]| self.evidence.iter().map(|trial| surprise(model, trial)).sum::<usize>();
        Ok(rivals.iter().zip(&models).min_by_key(|(_, model)| total(model)).map(|(rival, _)| *rival))
    }

    fn trial(&mut self, case: Case) -> io::Result<Trial> {
        if let Some(&place) = self.places.get(&case.grid) {
            return Ok(self.evidence[place].clone());
        }
        let trial = Trial { outcome: self.subject.run(&case.grid)?, case };
        self.places.insert(trial.case.grid.clone(), self.evidence.len());
        self.evidence.push(trial.clone());
        Ok(trial)
    }

    fn is_convicted(&mut self, quirk: Quirk, failure: &Trial, deadline: Instant) -> io::Result<bool> {
        let (known, model) = (self.model(), self.model_with(quirk));
        // Each witness of a slow mistake takes the whole time limit.
        let is_slow = quirk.is_slow();
        let (wanted, tolerated, wanted_controls) = match () {
            () if is_slow => (2, 0, 0),
            () if is_costly(quirk) => (3, 0, 10),
            () if trap::modest_side(quirk) > 40 => (6, 0, 6),
            () => (14, 2, 14),
        };
        let (mut hits, mut misses, mut others, mut witness_jumps) = (0, 0, 0, 0);
        let searched: Vec<Quirk> = known.iter().copied().filter(|quirk| quirk.is_slow()).collect();
        let is_witness = |case: &Case| {
            trap::catches(quirk, case)
                && trap::spares(&searched, case)
                && predictions(&model, &case.grid, 4).all(|with| {
                    with.is_wrong(case.answer)
                        && (with == Prediction::Breaks
                            || predictions(&known, &case.grid, 4).all(|without| with != without))
                })
        };
        for case in self.ground(quirk, false, deadline).filter(is_witness) {
            let trial = self.trial(case)?;
            match () {
                () if trial.fits(&model) => {
                    hits += 1;
                    witness_jumps += trial.case.answer.jumps().unwrap_or(0);
                }
                () if trial.symptom().is_none() => misses += 1,
                // Another mistake, not known yet, may be at work too.
                () => others += 1,
            }
            if misses > tolerated {
                return Ok(false);
            }
            if hits == wanted || others > wanted.min(4 + 2 * hits) {
                break;
            }
        }
        if hits < wanted.min(8) || hits < 4 * misses || Instant::now() > deadline {
            return Ok(false);
        }
        if is_slow {
            return Ok(true);
        }

        let is_control = |case: &Case| {
            let comparable = case.answer != Answer::Never || failure.symptom() != Some(Symptom::TooHigh);
            comparable && trap::spares(&model, case)
        };
        let mut controls: Vec<Case> =
            self.ground(quirk, true, deadline).take(120).filter(is_control).take(3 * wanted_controls).collect();
        // Witnesses tend to have long routes, on which any mistake shows more often, so the controls must too.
        controls.sort_by_key(|case| case.answer.jumps().unwrap_or(0).abs_diff(witness_jumps / hits as u32));
        controls.truncate(wanted_controls);
        if controls.len() < 4 {
            controls.extend(self.ordinary_cases().filter(is_control).take(wanted_controls));
        }
        let (count, mut failed) = (controls.len() as i32, 0);
        for case in controls {
            if Instant::now() > deadline {
                return Ok(false);
            }
            failed += i32::from(self.trial(case)?.symptom() == failure.symptom());
        }
        // Some mistakes leave no grid unharmed; then nearly every witness must fit.
        if count == 0 {
            return Ok(Instant::now() < deadline && hits == wanted && misses + others == 0);
        }
        let chance = f64::from(2 * failed + 1) / f64::from(2 * count + 2);
        Ok(3 * failed <= count && chance.powi(hits - 2 * misses) < 1e-4)
    }

    /// Modest grids where the quirk tends to show, or for `controls`, where it just does not.
    fn ground(&self, quirk: Quirk, controls: bool, deadline: Instant) -> impl Iterator<Item = Case> + use<> {
        let request = trap::up_to_side(self.limits, trap::modest_side(quirk)).goal(Goal::Any).effort(0.2);
        let largest = request.largest_frame();
        let request = match (controls, trap::needed_answers(quirk)) {
            // Trying shape after shape for so long an answer would run far past the deadline.
            (_, Some(above)) if is_costly(quirk) => {
                let goal = if controls { above.start() * 3 / 4 } else { *above.start() };
                Some(request.shape(largest.cols, largest.rows).goal(Goal::exactly(goal)))
            }
            (false, _) => trap::narrowed(quirk, &request).ok(),
            (true, Some(only)) if only.start() == only.end() => {
                Some(request.goal(Goal::Jumps(only.start().saturating_sub(3)..=only.end() + 3)))
            }
            (true, Some(above)) => Some(request.goal(Goal::Jumps(above.start() * 3 / 4..=above.start() - 2))),
            (true, None) if quirk == Quirk::CellsAsInfinity => {
                let strip = request.clone().shape(largest.cols, *request.rows.start());
                let cells = strip.largest_frame().cells() as u32;
                Some(strip.goal(Goal::Jumps(cells * 3 / 4..=cells - 1)))
            }
            (true, None) => Some(request),
        };
        let draws =
            request.map(|request| trap::Draws::new(quirk, request, Random::new("witness", "", controls.into()), 1));
        draws.into_iter().flatten().take_while(move |_| Instant::now() < deadline)
    }

    fn ordinary_cases(&self) -> impl Iterator<Item = Case> {
        let mut random = Random::new("control", "", 0);
        (0..60).filter_map(move |turn| Family::Small.recipe(turn, self.limits, &mut random)?.case("", turn as u64).ok())
    }
}

/// Every form in the catalogue, and the forms whose numbers this failure suggests.
fn suspects(failure: &Trial) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for bug in Bug::all() {
        let suggested = match (bug.quirk(), failure.case.answer, &failure.outcome) {
            (Quirk::SpecialCase { .. }, Answer::Jumps(found @ 1..=CHEAP_ANSWER), &Outcome::Answer(printed)) => {
                Some(Quirk::SpecialCase { found, printed })
            }
            (Quirk::Infinity { .. }, Answer::Jumps(found @ 32..), &Outcome::Answer(printed)) => {
                let limit = printed.jumps().unwrap_or(found - 1);
                (30..found)
                    .contains(&limit)
                    .then_some(Quirk::Infinity { limit, prints_never: printed == Answer::Never })
            }
            _ => None,
        };
        let suggested = suggested.filter(|quirk| !bug.forms().contains(quirk));
        suspects.extend(bug.forms().iter().copied().chain(suggested).map(|quirk| Suspect { bug, quirk }));
    }
    suspects
}
