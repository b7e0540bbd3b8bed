//! From failures to distinct faults.
//!
//! Reporting every failure would show one mistake a thousand times, and reporting only the first would hide the second
//! mistake. So each failure that the bugs named so far do not explain goes through these stages:
//!
//! 1. *Confirm*: run it again alone. A time-out that does not recur is excused, unless that keeps happening. Any other
//!    change of outcome is a fault of its own.
//! 2. *Shrink roughly*, keeping the symptom, since naming needs a small grid.
//! 3. *Name* it (see `diagnosis`).
//! 4. *Shrink finely*, guided by the named bug if there is one, and record it in the `findings`.
//!
//! When the hunt is over, the names are *checked* once more (see `conclusion`).
//!
//! Once a failure is confirmed, the findings are never empty again: a later stage that fails or runs out of time leaves
//! the best grid so far. A failure is only dropped as a repeat of one that is recorded.

use std::io;
use std::time::Duration;

use super::combination::name_together;
use super::conclusion::conclude;
use super::diagnosis::{Diagnosis, Suspect};
use super::findings::{Cause, Findings, are_alike, fault};
use super::reduce::{Depth, Reducer};
use super::report::{Fault, StressError};
use super::subject::Outcome;
use super::trial::{Tester, Timing, Trial};
use crate::Grid;
use crate::budget::{CutShort, Deadline, Stage};
use crate::bugs::Model;
use crate::puzzle::Case;
use crate::traps::Mistake;

/// The budget of one stage.
const STAGE_TIME: Duration = Duration::from_millis(2500);

/// The budget for rough shrinking once an unnamed fault of its verdict is known.
const REPEAT_TIME: Duration = Duration::from_millis(400);

/// Where there is only one failure, a stage may take this part of all the time: there are four, and one is repeated.
const STAGES: u32 = 5;

/// A failure is run again this often. A program that picks one of two outputs at random is missed once in 64 times.
const RERUNS: usize = 6;

/// This many time-outs on the CPU clock, on grids that otherwise take little time, are no accident of the machine.
const HANGS_TO_BLAME: usize = 3;

/// After one of them, its grid is run up to this often to see whether more come.
const HANG_RERUNS: usize = 600;

pub(super) struct Triage<'a> {
    tester: Tester<'a>,
    deadline: Deadline<'a>,
    stage_time: Duration,
    diagnosis: Diagnosis<'a>,
    pub findings: Findings,
    /// The time-outs that did not recur: all of them, and those that a busy machine hardly explains.
    pub excused_time_outs: usize,
    pub cut_short: CutShort,
    hangs: usize,
    has_tried_together: bool,
}

impl<'a> Triage<'a> {
    pub fn new(tester: Tester<'a>, deadline: Deadline<'a>) -> Self {
        let (diagnosis, findings) = (Diagnosis::new(tester, deadline), Findings::default());
        Self {
            tester,
            deadline,
            stage_time: STAGE_TIME,
            diagnosis,
            findings,
            excused_time_outs: 0,
            cut_short: CutShort::new(),
            hangs: 0,
            has_tried_together: false,
        }
    }

    /// Leaves at least this much for what follows, unless the wall limit comes first.
    pub fn allow_at_least(&mut self, budget: Duration) {
        self.deadline = self.deadline.at_least(budget);
        self.diagnosis.deadline = self.deadline;
    }

    /// The faults as they are finally reported.
    pub fn conclude(&mut self, faults: Vec<Fault>) -> io::Result<Vec<Fault>> {
        // An unchecked name may be false, so this has a budget of its own, even after the wall limit.
        self.diagnosis.deadline = self
            .deadline
            .at_least(Duration::ZERO)
            .extended(STAGE_TIME)
            .within(STAGE_TIME);
        let doubted = self.diagnosis.doubted(&self.findings.model())?;
        self.note_if_cut(self.diagnosis.deadline, Stage::Naming);
        Ok(conclude(faults, &doubted))
    }

    /// The fault behind one trial, with all of `time` to spend on it; `None` if the solver was right.
    pub fn shrink_one(
        &mut self,
        trial: &Trial,
        time: Duration,
    ) -> Result<Option<Fault>, StressError> {
        // However short the time, rough shrinking leaves half of it for the name.
        self.stage_time = STAGE_TIME.clamp(time / STAGES, time / 2);
        let Some(failure) = self.examine(trial)? else {
            return Ok(self.findings.report(true).pop());
        };
        // Shrinking may have slid into other bugs on the way, which do this grid no harm.
        let is_own = |fault: &Fault| {
            fault
                .mistakes
                .first()
                .is_none_or(|&mistake| !Model::of(mistake).passes(&failure.case))
        };
        let own = self.findings.report(true).into_iter().rfind(is_own);
        let own = own.unwrap_or_else(|| fault(failure, Cause::Unnamed));
        Ok(self.conclude(vec![own])?.pop())
    }

    #[cfg(feature = "cli")]
    pub fn name_one(&mut self, trial: &Trial) -> io::Result<Option<&'static crate::bugs::Bug>> {
        if trial.symptom().is_none() {
            return Ok(None);
        }
        let small = self
            .reducer(None, self.deadline.within(REPEAT_TIME))
            .reduce(trial, Depth::Rough)?;
        let Some(Suspect { bug, mistake }) = self.diagnosis.name(&small, &Model::default())? else {
            self.note_if_cut(self.deadline, Stage::Naming);
            return Ok(None);
        };
        let one_cell = self.one_cell_trial(mistake, &small)?;
        if one_cell.is_some_and(|trial| trial.symptom().is_none()) {
            return Ok(None);
        }
        self.findings.add(small, Cause::Named(bug, vec![mistake]));
        let faults = self.findings.report(true);
        Ok(self.conclude(faults)?.pop().and_then(|fault| fault.bug))
    }

    #[cfg(feature = "cli")]
    pub fn name_beside(&mut self, trial: &Trial, known: &Model) -> io::Result<Option<Suspect>> {
        let Some(suspect) = self.diagnosis.name(trial, known)? else {
            self.note_if_cut(self.deadline, Stage::Naming);
            return Ok(None);
        };
        self.diagnosis.deadline = self.deadline.at_least(STAGE_TIME);
        let doubted = self.diagnosis.doubted(&known.with(suspect.mistake))?;
        self.note_if_cut(self.diagnosis.deadline, Stage::Naming);
        Ok((!doubted.contains(&suspect.mistake)).then_some(suspect))
    }

    #[cfg(feature = "cli")]
    pub fn reduce_one(&mut self, trial: &Trial) -> Result<Option<Fault>, StressError> {
        if trial.symptom().is_none() {
            return Ok(None);
        }
        let smallest = self.shrink_finely(trial, None, self.deadline)?;
        smallest.case.cross_check()?;
        Ok(Some(fault(smallest, Cause::Unnamed)))
    }

    /// Looks into one trial, while nothing else runs. It returns the failure if that was news and is repeatable.
    pub fn examine(&mut self, trial: &Trial) -> Result<Option<Trial>, StressError> {
        let known = self.findings.model();
        // `is_news` is quick, as it tries a few orders of the directions. Before time is spent, many more are tried.
        if !self.findings.is_news(trial) || !known.is_empty() && trial.is_explained_by(&known) {
            return Ok(None);
        }
        trial.case.cross_check()?;
        let Some(failure) = self.confirm(trial)? else {
            return Ok(None);
        };
        let count_before = self.findings.count();
        self.find_cause(&failure)?;
        if self.findings.model().mistakes() != known.mistakes() {
            self.name_held_back()?;
        } else if self.findings.count() == count_before {
            self.findings.note_fruitless(&failure);
        }
        if failure.outcome.is_exhausted() {
            self.findings.note_exhausting(&failure.case);
        }
        Ok(Some(failure))
    }

    /// Runs a failure again, and returns the failure that repeats, if any does.
    fn confirm(&mut self, failure: &Trial) -> io::Result<Option<Trial>> {
        if failure.timed_out() {
            return self.confirm_time_out(failure);
        }
        let reruns = if failure.outcome.is_exhausted() {
            1
        } else {
            RERUNS
        };
        let stage = self.deadline.within(self.stage_time / 2);
        for _ in 0..reruns {
            let again = self.tester.run(failure.case.clone())?;
            // A runaway search passes either limit first, and a crash's text may hold an address.
            let is_same = again.outcome == failure.outcome
                || again.outcome.is_exhausted() && failure.outcome.is_exhausted()
                || matches!(
                    (&again.outcome, &failure.outcome),
                    (Outcome::Crash(_), Outcome::Crash(_))
                );
            // A rerun that times out says nothing against a failure that was seen.
            if !is_same && !again.timed_out() {
                self.findings
                    .add(failure.clone(), Cause::Unstable(again.into()));
                return Ok(None);
            }
            if again.timed_out() || stage.has_passed() {
                break;
            }
        }
        Ok(Some(failure.clone()))
    }

    fn confirm_time_out(&mut self, time_out: &Trial) -> io::Result<Option<Trial>> {
        let again = self.tester.run(time_out.case.clone())?;
        if again.outcome.is_exhausted() {
            return Ok(Some(time_out.clone()));
        }
        self.excused_time_outs += 1;
        if time_out.timing == Timing::OverOnCpu && again.timing == Timing::Ample {
            self.look_for_hangs(time_out, &again)?;
        }
        // The time-out may have covered a wrong answer.
        if self.findings.is_news(&again) {
            self.confirm(&again)
        } else {
            Ok(None)
        }
    }

    /// Counts a time-out on a grid that is `usually` quick, and runs that grid until it is clear whether they recur.
    fn look_for_hangs(&mut self, time_out: &Trial, usually: &Trial) -> io::Result<()> {
        self.hangs += 1;
        let stage = self.deadline.within(STAGE_TIME);
        for _ in 0..HANG_RERUNS {
            if self.hangs >= HANGS_TO_BLAME || stage.has_passed() {
                break;
            }
            if self.tester.run(time_out.case.clone())?.timing == Timing::OverOnCpu {
                self.hangs += 1;
                self.excused_time_outs += 1;
            }
        }
        if self.hangs >= HANGS_TO_BLAME && !self.findings.sometimes_hangs() {
            self.findings
                .add(time_out.clone(), Cause::Unstable(usually.clone().into()));
        }
        Ok(())
    }

    /// Shrinks and names a confirmed failure.
    ///
    /// Shrinking can *slide*: on the way down it meets a grid that fails alike for another reason. That shows when the
    /// named bug does no harm to the original. Then the original is shrunk again, now avoiding that bug's grids.
    fn find_cause(&mut self, failure: &Trial) -> Result<(), StressError> {
        loop {
            let is_familiar = self
                .findings
                .unnamed()
                .any(|known| known.verdict() == failure.verdict());
            let stage = self.deadline.within(if is_familiar {
                REPEAT_TIME
            } else {
                self.stage_time
            });
            let small = self.reducer(None, stage).reduce(failure, Depth::Rough)?;
            // A grid that is large only because the time ran out proves no second fault, unless it gets a name.
            let may_be_repeat = is_familiar
                && (stage.has_passed()
                    || self
                        .findings
                        .unnamed()
                        .any(|known| are_alike(known, &small)));
            let Some(mistake) = self.name(&small, failure)? else {
                return if may_be_repeat {
                    Ok(())
                } else {
                    self.keep_unnamed(&small, failure)
                };
            };
            let has_slid = Model::of(mistake).passes(&failure.case)
                && !failure.may_fit(&self.findings.model());
            if !has_slid {
                return Ok(());
            }
        }
    }

    /// Diagnoses `small`, which was shrunk from the `confirmed` failure, and records the mistake if one is found.
    fn name(&mut self, small: &Trial, confirmed: &Trial) -> Result<Option<Mistake>, StressError> {
        let Some(Suspect { bug, mistake }) = self.diagnosis.name(small, &self.findings.model())?
        else {
            return Ok(None);
        };
        if !self.findings.add_form(bug, mistake) {
            let stage = self.deadline.within(self.stage_time);
            let smallest = self.shrink_finely(small, Some(mistake), stage)?;
            let best = self.smallest_repeatable(smallest, confirmed)?;
            let (best, cause) = match self.one_cell_trial(mistake, &best)? {
                Some(trial) if trial.symptom().is_none() => (best, Cause::NeverArrives),
                smaller => (
                    smaller
                        .filter(|trial| trial.outcome == best.outcome)
                        .unwrap_or(best),
                    Cause::Named(bug, vec![mistake]),
                ),
            };
            self.findings.add(best, cause);
        }
        Ok(Some(mistake))
    }

    /// A search that never arrives differs from `always-never` only on 1×1, where it need not move.
    fn one_cell_trial(&self, mistake: Mistake, best: &Trial) -> io::Result<Option<Trial>> {
        let grid = Grid::from_fn(1, 1, |_| *self.tester.bounds.values.start());
        let may_differ = mistake == Mistake::AlwaysNever
            && best.case.grid.cells() > 1
            && self.tester.bounds.admits(&grid);
        may_differ
            .then(|| self.tester.run_again_if_slow(Case::solved(grid)))
            .transpose()
    }

    fn keep_unnamed(&mut self, small: &Trial, confirmed: &Trial) -> Result<(), StressError> {
        let known = self.findings.model();
        // On a grid that a named bug harms, that bug may be at work in a way that its model lacks.
        let may_be_known = |trial: &Trial| {
            !known.is_empty()
                && (!trial.possible_causes(&known).passes(&trial.case)
                    || trial.is_explained_by(&known))
        };
        if may_be_known(small) {
            return Ok(());
        }
        if self.name_several(small)? {
            return Ok(());
        }
        let smallest = self.shrink_finely(small, None, self.deadline.within(self.stage_time))?;
        // A smaller grid has fewer explanations, so naming gets a second try.
        if may_be_known(&smallest)
            || smallest.case != small.case && self.name(&smallest, confirmed)?.is_some()
        {
            return Ok(());
        }
        let best = self.smallest_repeatable(smallest, confirmed)?;
        self.findings.add_unnamed(best);
        self.note_if_cut(self.deadline, Stage::Naming);
        Ok(())
    }

    /// Looks once for mistakes that only fit together, and tells whether they explain this failure.
    fn name_several(&mut self, failure: &Trial) -> Result<bool, StressError> {
        if !matches!(failure.outcome, Outcome::Answer(_))
            || std::mem::replace(&mut self.has_tried_together, true)
        {
            return Ok(false);
        }
        let stage = self.deadline.within(self.stage_time);
        let named = name_together(self.tester, &self.findings.model(), stage)?;
        let is_named = !named.is_empty();
        if !is_named {
            self.note_if_cut(stage, Stage::Naming);
        }
        for (Suspect { bug, mistake }, witness) in named {
            witness.case.cross_check()?;
            self.findings.add(witness, Cause::Named(bug, vec![mistake]));
        }
        Ok(is_named && failure.may_fit(&self.findings.model()))
    }

    /// Two mistakes at once fit no single bug. Once one is named, a failure that was held back may show the other.
    fn name_held_back(&mut self) -> Result<(), StressError> {
        for trial in self.findings.held_back() {
            if trial.may_fit(&self.findings.model()) || self.name(&trial, &trial)?.is_some() {
                self.findings.drop_explained(&trial);
            }
        }
        Ok(())
    }

    /// The shrunk failure if it repeats, or else the one that it was shrunk from.
    fn smallest_repeatable(
        &mut self,
        shrunk: Trial,
        confirmed: &Trial,
    ) -> Result<Trial, StressError> {
        if shrunk.case == confirmed.case {
            return Ok(shrunk);
        }
        shrunk.case.cross_check()?;
        Ok(self.confirm(&shrunk)?.unwrap_or_else(|| confirmed.clone()))
    }

    fn shrink_finely(
        &mut self,
        failure: &Trial,
        culprit: Option<Mistake>,
        stage: Deadline<'a>,
    ) -> io::Result<Trial> {
        let smallest = self.reducer(culprit, stage).reduce(failure, Depth::Fine)?;
        self.note_if_cut(stage, Stage::Shrinking);
        Ok(smallest)
    }

    fn note_if_cut(&mut self, deadline: Deadline<'_>, stage: Stage) {
        if deadline.has_passed() {
            self.cut_short.insert(stage);
        }
    }

    fn reducer(&self, culprit: Option<Mistake>, deadline: Deadline<'a>) -> Reducer<'a> {
        Reducer {
            tester: self.tester,
            known: self.findings.model(),
            culprit,
            deadline,
        }
    }
}
