//! The one record of what is known to be wrong with the solver. The model and the report are both read off it.

use std::collections::HashMap;

use super::report::Fault;
use super::subject::Symptom;
use super::trial::Trial;
use crate::bugs::{Bug, Model};
use crate::puzzle::Case;
use crate::shrink::size;
use crate::traps::Mistake;

/// Failures of one signature are shrunk until this many have brought nothing new.
const FRUITLESS_SHRINKS: u32 = 2;

/// Signatures count cells and jumps in powers of this.
const MAGNITUDE_BASE: u32 = 6;

/// Unnamed failures whose smallest grids differ by more than this factor, in cells or in answer, are two faults.
const SAME_FAULT_FACTOR: usize = 4;

#[derive(Clone)]
pub(super) enum Cause {
    /// A bug of the catalogue, with each of its forms that was found, the first one first.
    Named(&'static Bug, Vec<Mistake>),
    /// It acts like `always-never` but on 1×1, so that name would be false.
    NeverArrives,
    Unnamed,
    /// The same grid also gave this.
    Unstable(Box<Trial>),
}

struct Finding {
    /// The smallest confirmed failure.
    trial: Trial,
    cause: Cause,
    is_reported: bool,
    found_by: Vec<&'static str>,
}

/// What failures must share to be taken for repeats of each other before they are shrunk.
#[derive(PartialEq, Eq, Hash)]
struct Signature {
    symptom: Option<Symptom>,
    cells_magnitude: u32,
    answer_magnitude: Option<u32>,
}

impl Signature {
    fn of(trial: &Trial) -> Self {
        let magnitude = |number: u32| number.max(1).ilog(MAGNITUDE_BASE);
        Self {
            symptom: trial.symptom(),
            cells_magnitude: magnitude(trial.case.grid.cells() as u32),
            answer_magnitude: trial.case.answer.jumps().map(magnitude),
        }
    }
}

#[derive(Default)]
pub(super) struct Findings {
    /// Only ever added to, or replaced by a finding that explains it.
    list: Vec<Finding>,
    fruitless: HashMap<Signature, u32>,
    /// The cells of the last grid that ran out of time or memory twice.
    exhausting_cells: Option<usize>,
}

impl Findings {
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// A program with all the mistakes that have been named.
    pub fn model(&self) -> Model {
        let forms = self.list.iter().filter_map(|finding| match &finding.cause {
            Cause::Named(_, forms) => Some(&forms[..]),
            Cause::NeverArrives => Some(&[Mistake::AlwaysNever]),
            _ => None,
        });
        forms.flatten().copied().collect()
    }

    /// Whether the solver's answers change on one grid. Then no further fault can be told from this one.
    pub fn answers_are_unstable(&self) -> bool {
        self.unstable().any(|trial| !trial.timed_out())
    }

    pub fn sometimes_hangs(&self) -> bool {
        self.unstable().any(Trial::timed_out)
    }

    fn unstable(&self) -> impl Iterator<Item = &Trial> {
        self.list
            .iter()
            .filter(|finding| matches!(finding.cause, Cause::Unstable(_)))
            .map(|finding| &finding.trial)
    }

    pub fn unnamed(&self) -> impl Iterator<Item = &Trial> {
        self.list
            .iter()
            .filter(|finding| matches!(finding.cause, Cause::Unnamed))
            .map(|finding| &finding.trial)
    }

    /// The unnamed ones that have not been reported, and so may still get a name.
    pub fn held_back(&self) -> Vec<Trial> {
        self.list
            .iter()
            .filter(|finding| finding.is_held_back())
            .map(|finding| finding.trial.clone())
            .collect()
    }

    /// Whether this is a failure that may show a fault not found yet. While nothing is found, every failure may.
    pub fn is_news(&self, trial: &Trial) -> bool {
        if trial.symptom().is_none() || trial.timed_out() && self.sometimes_hangs() {
            return false;
        }
        let is_worn_out = self
            .fruitless
            .get(&Signature::of(trial))
            .is_some_and(|&count| count >= FRUITLESS_SHRINKS);
        let model = self.model();
        !is_worn_out && (model.is_empty() || model.passes(&trial.case) || !trial.may_fit(&model))
    }

    /// Whether a slowness that has been found would only use up the time limit again on this case.
    pub fn would_waste_time(&self, case: &Case) -> bool {
        let slow = self.model().slow_mistakes();
        if slow.is_empty() {
            self.exhausting_cells
                .is_some_and(|cells| case.grid.cells() >= cells)
        } else {
            !slow.passes(case)
        }
    }

    pub fn add(&mut self, trial: Trial, cause: Cause) {
        self.list.push(Finding {
            trial,
            cause,
            is_reported: false,
            found_by: Vec::new(),
        });
    }

    /// Names what made the grid behind the findings that have just been added.
    pub fn credit(&mut self, found_by: &[&'static str]) {
        for finding in self
            .list
            .iter_mut()
            .filter(|finding| finding.found_by.is_empty())
        {
            finding.found_by = found_by.into();
        }
    }

    /// Adds a further form to a bug that has been named, and tells whether it had been.
    pub fn add_form(&mut self, bug: &Bug, form: Mistake) -> bool {
        let forms = self
            .list
            .iter_mut()
            .find_map(|finding| match &mut finding.cause {
                Cause::Named(named, forms) if *named == bug => Some(forms),
                _ => None,
            });
        forms.map(|forms| forms.push(form)).is_some()
    }

    /// Adds an unnamed failure, or lets it replace a larger one like it that is still held back.
    pub fn add_unnamed(&mut self, trial: Trial) {
        let is_like = |finding: &&mut Finding| {
            matches!(finding.cause, Cause::Unnamed) && are_alike(&finding.trial, &trial)
        };
        match self.list.iter_mut().find(is_like) {
            Some(like)
                if !like.is_reported && size(&trial.case.grid) < size(&like.trial.case.grid) =>
            {
                like.trial = trial
            }
            Some(_) => {}
            None => self.add(trial, Cause::Unnamed),
        }
    }

    /// Drops a held-back failure that a named bug has turned out to explain.
    pub fn drop_explained(&mut self, trial: &Trial) {
        self.list
            .retain(|finding| !finding.is_held_back() || finding.trial.case != trial.case);
    }

    pub fn note_fruitless(&mut self, failure: &Trial) {
        *self.fruitless.entry(Signature::of(failure)).or_default() += 1;
    }

    pub fn note_exhausting(&mut self, case: &Case) {
        self.exhausting_cells = Some(case.grid.cells());
    }

    /// The faults that have not been reported yet; the unnamed ones only if their wait for a name is over.
    pub fn report(&mut self, with_unnamed: bool) -> Vec<Fault> {
        let is_due = |finding: &&mut Finding| {
            !finding.is_reported && (with_unnamed || !finding.is_held_back())
        };
        let report = |finding: &mut Finding| {
            finding.is_reported = true;
            let mut fault = fault(finding.trial.clone(), finding.cause.clone());
            fault.details.found_by = finding.found_by.clone();
            fault
        };
        self.list.iter_mut().filter(is_due).map(report).collect()
    }
}

impl Finding {
    fn is_held_back(&self) -> bool {
        matches!(self.cause, Cause::Unnamed) && !self.is_reported
    }
}

pub(super) fn fault(trial: Trial, cause: Cause) -> Fault {
    let mut fault = Fault::unnamed(trial.case.grid, trial.outcome, trial.ending);
    match cause {
        Cause::Named(bug, forms) => {
            fault.bug = Some(bug);
            fault.mistakes = forms;
        }
        Cause::NeverArrives => fault.mistakes.push(Mistake::AlwaysNever),
        Cause::Unnamed => {}
        Cause::Unstable(other) => {
            fault.other_outcome = Some(other.outcome);
            fault.details.other_ending = other.ending;
        }
    }
    fault
}

/// Whether two shrunk failures without a name count as one fault.
pub(super) fn are_alike(a: &Trial, b: &Trial) -> bool {
    let near = |a: usize, b: usize| a.max(b) <= SAME_FAULT_FACTOR * (a.min(b) + 1);
    let jumps = a.case.answer.jumps().zip(b.case.answer.jumps());
    a.verdict() == b.verdict()
        && near(a.case.grid.cells(), b.case.grid.cells())
        && jumps.is_none_or(|(a, b)| near(a as usize + 1, b as usize + 1))
}
