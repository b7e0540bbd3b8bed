//! Running cases on all jobs, and pausing them whenever a failure is worth a look.

use std::io;
use std::sync::Mutex;
use std::time::Duration;

use super::findings::{Cause, Findings, fault};
use super::report::{Coverage, Fault, Report, StressError};
use super::source::{CaseSource, Draw, Seen};
use super::triage::Triage;
use super::trial::{Execution, Tester, Trial};
use crate::Grid;
use crate::budget::{CutShort, Deadline, Stage};
use crate::generate::Case;
use crate::generate::Context;
use crate::parallel::{self, lock};
use crate::plan::Family;

/// How long a failure found at the last moment may still be shrunk.
const GRACE: Duration = Duration::from_secs(3);

/// The first failure gets at least this much, however late it comes.
const FIRST_FAULT_TIME: Duration = Duration::from_secs(12);

/// Until a fault is found, the first round may outlast the hunt's budget. Only very wide bounds take this long.
const FIRST_ROUND_TIME: Duration = Duration::from_secs(300);

/// How long a fault without a name is held back, since a bug that is named next may still explain it.
const HOLD_TIME: Duration = Duration::from_secs(2);

/// The plan ends if the bounds leave no grid in this many steps in a row.
const MOST_IDLE_STEPS: u32 = 5000;

#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only the command line listens")
)]
pub(crate) enum Event<'a> {
    Ran,
    Examining,
    Found(&'a Fault),
}

/// Is given the first grid with a wrong output, and tells whether it has found the faults in a quicker way.
pub(crate) type Shortcut<'a> = &'a (dyn Fn(&Grid) -> bool + Sync);

pub(super) struct Hunt<'a> {
    pub tester: Tester<'a>,
    pub source: &'a dyn CaseSource,
    pub known_failures: &'a [Fault],
    pub count: u64,
    /// How many more cases run after each new fault.
    pub after_fault: u64,
    pub deadline: Deadline<'a>,
    pub jobs: usize,
    pub shortcut: Option<Shortcut<'a>>,
    pub notify: &'a (dyn Fn(Event<'_>) + Sync),
}

/// What the jobs share.
struct Progress {
    /// The cases that have run or are running, and the number at which to stop.
    started: u64,
    most: u64,
    idle_steps: u32,
    coverage: Coverage,
    /// While there is any, no job starts a case.
    failures: Vec<Failure>,
    error: Option<io::Error>,
    is_first_round_cut: bool,
}

struct Failure {
    /// Of its case.
    number: u64,
    trial: Trial,
    found_by: Vec<&'static str>,
}

impl Failure {
    /// Cases are counted from 1.
    const BEFORE_ALL_CASES: u64 = 0;

    fn known(fault: &Fault) -> Self {
        let execution = Execution {
            ending: fault.details.ending.clone(),
            ..Execution::untimed(fault.outcome.clone())
        };
        Self {
            number: Self::BEFORE_ALL_CASES,
            trial: Trial::new(Case::solved(fault.grid.clone()), execution),
            found_by: vec!["replay"],
        }
    }
}

/// What came of one case.
enum Tried {
    Fine(Family, Case),
    /// A failure that may show a fault not found yet, with the names of what made its grid.
    News(Family, Trial, Vec<&'static str>),
    Skipped,
}

/// With the one failure neither shrunk nor named.
fn report_as_it_is(failure: Failure, progress: &mut Progress) -> Report {
    let mut fault = fault(failure.trial, Cause::Unnamed);
    fault.details.found_by = failure.found_by;
    let coverage = std::mem::take(&mut progress.coverage);
    Report {
        cases: coverage.families.values().sum(),
        faults: vec![fault],
        coverage,
        excused_time_outs: 0,
        cut_short: CutShort::new(),
    }
}

impl Hunt<'_> {
    pub fn run(&self) -> Result<Report, StressError> {
        let mut triage = Triage::new(self.tester, self.deadline.extended(GRACE));
        let progress = Mutex::new(Progress {
            started: 0,
            most: self.count,
            idle_steps: 0,
            coverage: Coverage::default(),
            failures: self.known_failures.iter().map(Failure::known).collect(),
            error: None,
            is_first_round_cut: false,
        });
        let first_round = self.deadline.at_least(FIRST_ROUND_TIME);
        let mut faults = Vec::new();
        // While an unnamed fault is held back, the jobs also pause when its time is up.
        let mut hold: Option<Deadline<'_>> = None;
        let mut shortcut = self.shortcut;
        loop {
            let pause = hold.unwrap_or(self.deadline);
            let has_findings = triage.findings.count() > 0;
            let first_round = (!has_findings).then_some(first_round);
            parallel::on_threads(self.jobs, || {
                self.work(&progress, &triage.findings, pause, first_round)
            });
            let mut progress = lock(&progress);
            if let Some(error) = progress.error.take() {
                return Err(error.into());
            }
            let mut failures = std::mem::take(&mut progress.failures);
            failures.sort_by_key(|failure| failure.number);
            if let Some(first) = failures.first()
                && let Some(shortcut) = shortcut.take()
                && !first.trial.outcome.is_exhausted()
            {
                (self.notify)(Event::Examining);
                if shortcut(&first.trial.case.grid) {
                    return Ok(report_as_it_is(failures.remove(0), &mut progress));
                }
            }
            let count_before = triage.findings.count();
            if !has_findings {
                triage.allow_at_least(FIRST_FAULT_TIME);
            }
            for failure in &failures {
                // A folder may hold many grids for one mistake.
                let is_a_repeat = failure.number == Failure::BEFORE_ALL_CASES
                    && !triage.findings.is_news(&failure.trial);
                if !is_a_repeat && !triage.findings.answers_are_unstable() {
                    (self.notify)(Event::Examining);
                    triage.examine(&failure.trial)?;
                    triage.findings.credit(&failure.found_by);
                }
            }
            if triage.findings.count() > count_before {
                progress.most = self
                    .count
                    .min(progress.started.saturating_add(self.after_fault));
            }

            let hold_is_over = hold.take_if(|hold| hold.has_passed()).is_some();
            let is_over =
                failures.is_empty() && !hold_is_over || triage.findings.answers_are_unstable();
            for fault in triage.findings.report(is_over || hold_is_over) {
                (self.notify)(Event::Found(&fault));
                faults.push(fault);
            }
            if is_over {
                return self.report(faults, &mut triage, &mut progress);
            }
            if !triage.findings.held_back().is_empty() {
                hold.get_or_insert(self.deadline.within(HOLD_TIME));
            }
        }
    }

    fn report(
        &self,
        faults: Vec<Fault>,
        triage: &mut Triage<'_>,
        progress: &mut Progress,
    ) -> Result<Report, StressError> {
        // A hunt that ends early because it has found its faults is not cut short.
        let was_stopped = faults.is_empty() || self.deadline.has_passed();
        let is_first_round_cut =
            progress.is_first_round_cut || was_stopped && self.source.is_in_first_round();
        let faults = triage.conclude(faults)?;
        let mut cut_short = triage.cut_short.clone();
        if is_first_round_cut {
            cut_short.insert(Stage::FirstRound);
        }
        let coverage = std::mem::take(&mut progress.coverage);
        Ok(Report {
            cases: coverage.families.values().sum(),
            faults,
            coverage,
            excused_time_outs: triage.excused_time_outs,
            cut_short,
        })
    }

    /// One job: runs cases until `pause`, the end of the count, or news from any job. The cases of the first round
    /// have their own deadline, if one is given.
    fn work(
        &self,
        progress: &Mutex<Progress>,
        findings: &Findings,
        pause: Deadline<'_>,
        first_round: Option<Deadline<'_>>,
    ) {
        loop {
            let is_in_first_round = self.source.is_in_first_round();
            let own_deadline = if is_in_first_round { first_round } else { None };
            if own_deadline.unwrap_or(pause).has_passed() {
                return;
            }
            let must_stop = || own_deadline.unwrap_or(self.deadline).has_passed();
            let number = {
                let mut progress = lock(progress);
                let is_paused = !progress.failures.is_empty() || progress.error.is_some();
                if is_paused
                    || progress.started >= progress.most
                    || progress.idle_steps > MOST_IDLE_STEPS
                {
                    return;
                }
                if self.source.has_found_a_fault() {
                    progress.most = progress
                        .most
                        .min(progress.started.saturating_add(self.after_fault));
                }
                progress.started += 1;
                progress.started
            };
            let result = self.try_next(findings, Context::until(&must_stop));
            let mut progress = lock(progress);
            match result {
                Ok(Tried::Fine(family, case)) => self.count_case(&mut progress, family, &case),
                Ok(Tried::News(family, trial, found_by)) => {
                    self.count_case(&mut progress, family, &trial.case);
                    progress.failures.push(Failure {
                        number,
                        trial,
                        found_by,
                    });
                }
                Ok(Tried::Skipped) => {
                    progress.started -= 1;
                    progress.idle_steps += 1;
                    progress.is_first_round_cut |= is_in_first_round && must_stop();
                }
                Err(error) => progress.error = Some(error),
            }
        }
    }

    fn count_case(&self, progress: &mut Progress, family: Family, case: &Case) {
        progress.idle_steps = 0;
        progress.coverage.add(family, case);
        (self.notify)(Event::Ran);
    }

    fn try_next(&self, findings: &Findings, context: Context<'_>) -> io::Result<Tried> {
        let Some(Draw {
            family,
            case,
            seen,
            mutations,
        }) = self.source.draw(context)?
        else {
            return Ok(Tried::Skipped);
        };
        let trial = match seen {
            Seen::Right => return Ok(Tried::Fine(family, case)),
            _ if findings.would_waste_time(&case) => return Ok(Tried::Skipped),
            Seen::NotRun => self.tester.run(case)?,
            Seen::Failure(execution) => Trial::new(case, execution),
        };
        if !findings.is_news(&trial) {
            return Ok(Tried::Fine(family, trial.case));
        }
        let found_by = if mutations.is_empty() {
            vec![family.key()]
        } else {
            mutations
        };
        Ok(Tried::News(family, trial, found_by))
    }
}
