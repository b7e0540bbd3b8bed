//! Running the plan on all jobs, and pausing them whenever a failure is worth a look.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::diagnosis::Trial;
use super::subject::Subject;
use super::triage::{Sieve, Triage};
use super::{Fault, Report, Stress, StressError};
use crate::parallel::{self, lock};
use crate::plan::{self, Family, Step};

/// How long a failure found at the last moment may still be shrunk.
const GRACE: Duration = Duration::from_secs(3);

/// The plan ends if its limits leave no grid in this many steps in a row.
const MOST_IDLE_STEPS: u32 = 5000;

pub(crate) enum Event<'a> {
    Ran,
    Examining,
    Found(&'a Fault),
}

/// What the cases that ran have covered.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    pub families: BTreeMap<Family, u64>,
    pub shapes: BTreeSet<(usize, usize)>,
    pub answers: BTreeSet<u32>,
    pub never: u64,
}

struct Progress<Steps> {
    steps: Steps,
    started: u64,
    last_case: u64,
    idle_steps: u32,
    coverage: Coverage,
    failures: Vec<(usize, Trial)>,
    error: Option<io::Error>,
}

impl Stress {
    pub(crate) fn hunt(
        &self,
        subject: &dyn Subject,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        self.limits.check()?;
        let deadline = Instant::now() + self.time.min(Duration::from_secs(1 << 30));
        let mut triage = Triage::new(subject, &self.limits, deadline + GRACE);
        let progress = Mutex::new(Progress {
            steps: plan::steps().enumerate(),
            started: 0,
            last_case: self.count,
            idle_steps: 0,
            coverage: Coverage::default(),
            failures: Vec::new(),
            error: None,
        });
        let mut shown = 0;
        loop {
            let pause = triage.release_time.map_or(deadline, |time| time.min(deadline));
            parallel::on_threads(self.jobs, || self.work(subject, &progress, &triage.sieve, pause, notify));
            let mut progress = lock(&progress);
            if let Some(error) = progress.error.take() {
                return Err(error.into());
            }
            let mut failures = std::mem::take(&mut progress.failures);
            failures.sort_by_key(|(number, _)| *number);
            let known = triage.distinct();
            for (_, failure) in &failures {
                if !triage.is_unstable() && (Instant::now() < deadline || triage.distinct() == 0) {
                    notify(Event::Examining);
                    triage.examine(failure)?;
                }
            }
            if triage.distinct() > known {
                progress.last_case = self.count.min(progress.started.saturating_add(self.after_fault));
            }
            // Nothing more can be told apart once the same input gives different outcomes.
            let is_due = triage.release_time.is_some_and(|time| time <= Instant::now());
            let over = (failures.is_empty() && !is_due) || triage.is_unstable();
            if over || is_due {
                triage.release();
            }
            triage.faults[shown..].iter().for_each(|fault| notify(Event::Found(fault)));
            shown = triage.faults.len();
            if over {
                let coverage = std::mem::take(&mut progress.coverage);
                return Ok(Report { cases: coverage.families.values().sum(), faults: triage.faults, coverage });
            }
        }
    }

    fn work(
        &self,
        subject: &dyn Subject,
        progress: &Mutex<Progress<impl Iterator<Item = (usize, Step)>>>,
        sieve: &Sieve,
        deadline: Instant,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) {
        while Instant::now() < deadline {
            let (number, step) = {
                let mut progress = lock(progress);
                let paused = !progress.failures.is_empty() || progress.error.is_some();
                if paused || progress.started >= progress.last_case || progress.idle_steps > MOST_IDLE_STEPS {
                    return;
                }
                let Some(next) = progress.steps.next() else { return };
                progress.started += 1;
                next
            };
            let Some(case) = step.case(&self.limits, &self.seed).filter(|case| !sieve.skips(case)) else {
                let mut progress = lock(progress);
                progress.started -= 1;
                progress.idle_steps += 1;
                continue;
            };
            let trial = match subject.run(&case.grid) {
                Ok(outcome) => Trial { case, outcome },
                Err(error) => return lock(progress).error = Some(error),
            };
            let is_news = sieve.is_news(&trial);
            let mut progress = lock(progress);
            progress.idle_steps = 0;
            let coverage = &mut progress.coverage;
            *coverage.families.entry(step.family).or_default() += 1;
            coverage.shapes.insert((trial.case.grid.cols(), trial.case.grid.rows()));
            coverage.answers.extend(trial.case.answer.jumps());
            coverage.never += u64::from(trial.case.answer.jumps().is_none());
            if is_news {
                progress.failures.push((number, trial));
            }
            notify(Event::Ran);
        }
    }
}
