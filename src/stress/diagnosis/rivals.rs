//! Choosing among the mistakes that would fail the same witnesses.

use std::io;

use super::Diagnosis;
use super::conviction::FEWEST_HITS;
use super::draws::Sample;
use super::suspects::{Suspect, catalogue};
use crate::bugs::{Model, modest_side};
use crate::generate::Case;
use crate::stress::trial::Trial;
use crate::traps::{Mistake, Prediction};

/// Rival suspects with sides below this are compared on this many more grids each, in this many orders.
pub(super) const RIVAL_SIDE: usize = 12;
const RIVAL_GRIDS: usize = 16;
const RIVAL_ORDERS: usize = 12;

/// What counts against a rival: an outcome that only some of its orders give, and one that none does.
const PARTLY_EXPLAINED: usize = 1;
const UNEXPLAINED: usize = 8;

impl Diagnosis<'_> {
    /// Convicts the mistakes that would have failed most of the same witnesses, even if they do not fit the failure.
    pub(super) fn add_rivals(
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

    /// A broad mistake fails the witnesses of a narrow one too, so rivals are compared on grids where they differ.
    pub(super) fn likeliest(
        &mut self,
        rivals: &[Suspect],
        known: &Model,
    ) -> io::Result<Option<Suspect>> {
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
}
