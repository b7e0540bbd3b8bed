//! Running cases on all jobs, and pausing them whenever a failure is worth a look.

use std::io;
use std::sync::Mutex;
use std::time::Duration;

use super::findings::Findings;
use super::report::{Coverage, Fault, Report, StressError};
use super::source::{Draw, Seen, Source};
use super::triage::Triage;
use super::trial::{Tester, Trial};
use crate::budget::Deadline;
use crate::generate::Context;
use crate::parallel::{self, lock};

/// How long a failure found at the last moment may still be shrunk.
const GRACE: Duration = Duration::from_secs(3);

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

pub(super) struct Hunt<'a> {
    pub tester: Tester<'a>,
    pub source: &'a dyn Source,
    pub count: u64,
    /// How many more cases run after each new fault.
    pub after_fault: u64,
    pub deadline: Deadline<'a>,
    pub jobs: usize,
    pub notify: &'a (dyn Fn(Event<'_>) + Sync),
}

/// What the jobs share.
struct Progress {
    /// The cases that have run or are running, and the number at which to stop.
    started: u64,
    most: u64,
    idle_steps: u32,
    coverage: Coverage,
    /// With the numbers of their cases. While there is any, no job starts a case.
    failures: Vec<(u64, Trial)>,
    error: Option<io::Error>,
}

impl Hunt<'_> {
    pub fn run(&self) -> Result<Report, StressError> {
        let mut triage = Triage::new(self.tester, self.deadline.extended(GRACE));
        let progress = Mutex::new(Progress {
            started: 0,
            most: self.count,
            idle_steps: 0,
            coverage: Coverage::default(),
            failures: Vec::new(),
            error: None,
        });
        let mut faults = Vec::new();
        // While an unnamed fault is held back, the jobs also pause when its time is up.
        let mut hold: Option<Deadline<'_>> = None;
        loop {
            let pause = hold.unwrap_or(self.deadline);
            parallel::on_threads(self.jobs, || self.work(&progress, &triage.findings, pause));
            let mut progress = lock(&progress);
            if let Some(error) = progress.error.take() {
                return Err(error.into());
            }
            let mut failures = std::mem::take(&mut progress.failures);
            failures.sort_by_key(|&(number, _)| number);
            let count_before = triage.findings.count();
            for (_, failure) in &failures {
                if !triage.findings.answers_are_unstable() {
                    (self.notify)(Event::Examining);
                    triage.examine(failure)?;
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
                let (coverage, excused_time_outs) = (
                    std::mem::take(&mut progress.coverage),
                    triage.excused_time_outs,
                );
                return Ok(Report {
                    cases: coverage.families.values().sum(),
                    faults,
                    coverage,
                    excused_time_outs,
                });
            }
            if !triage.findings.held_back().is_empty() {
                hold.get_or_insert(self.deadline.within(HOLD_TIME));
            }
        }
    }

    /// One job: runs cases until `pause`, the end of the count, or news from any job.
    fn work(&self, progress: &Mutex<Progress>, findings: &Findings, pause: Deadline<'_>) {
        let must_stop = || self.deadline.has_passed();
        while !pause.has_passed() {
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
                Ok(Some((Draw { family, case, .. }, news))) => {
                    progress.idle_steps = 0;
                    progress.coverage.add(family, &case);
                    progress.failures.extend(news.map(|trial| (number, trial)));
                    (self.notify)(Event::Ran);
                }
                Ok(None) => {
                    progress.started -= 1;
                    progress.idle_steps += 1;
                }
                Err(error) => progress.error = Some(error),
            }
        }
    }

    /// The next case, if there is one, and its trial if that is news.
    fn try_next(
        &self,
        findings: &Findings,
        context: Context<'_>,
    ) -> io::Result<Option<(Draw, Option<Trial>)>> {
        let Some(draw) = self.source.draw(context)? else {
            return Ok(None);
        };
        let trial = match &draw.seen {
            Seen::Right => None,
            _ if findings.would_waste_time(&draw.case) => return Ok(None),
            Seen::Nothing => Some(self.tester.run(draw.case.clone())?),
            Seen::Failure(outcome, timing) => Some(Trial {
                case: draw.case.clone(),
                outcome: outcome.clone(),
                timing: *timing,
            }),
        };
        Ok(Some((draw, trial.filter(|trial| findings.is_news(trial)))))
    }
}
