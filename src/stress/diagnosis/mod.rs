//! Naming the mistake behind a failure.
//!
//! Matching the one failing grid is not enough, since many mistakes explain it. Each of those *suspects* is tried on
//! *witnesses*, grids that it gets wrong, and on *controls*, like grids that it gets right. It is named only if the
//! solver follows it on the witnesses far more often than its failures on the controls would have it by chance.
//!
//! That shows that the suspect is *a* cause of such failures, and not that it is the solver's. So it must also beat its
//! *rivals*, the mistakes that would fail the same witnesses, and in the end hold on grids just beside those.

mod conviction;
mod doubts;
mod draws;
mod rivals;
mod suspects;

use std::collections::HashMap;
use std::io;

pub(crate) use suspects::Suspect;
use suspects::{is_refuted, suspects};

use super::trial::{Tester, Trial};
use crate::Grid;
use crate::budget::Deadline;
use crate::bugs::Model;
use crate::generate::Case;
use crate::traps::Mistake;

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
}
