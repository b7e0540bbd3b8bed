use std::time::Duration;

use super::hunt::{Event, Hunt};
use super::report::{Fault, Report, StressError};
use super::source::Source;
use super::subject::Subject;
use super::triage::Triage;
use super::trial::{Executor, Tester, Untimed};
use crate::Grid;
use crate::budget::Clock;
use crate::generate::{Case, GenerateError, Refusal, Request};
use crate::plan::{Numbers, Plan};
use crate::puzzle::Bounds;

/// The settings of a stress test. By default it runs 12,000 contest grids on one thread, for 20 seconds at most,
/// and ends early if 1,200 cases after a fault bring no new one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    seed: String,
    bounds: Bounds,
    count: u64,
    /// How many more cases run once a fault has been found.
    after_fault: u64,
    time: Duration,
    jobs: usize,
    /// Whether `time` is counted in runs of the solver, so that a test repeats exactly.
    pub(super) counts_runs: bool,
}

impl Stress {
    /// The seed is any text. Within a release it fixes the cases and their order.
    pub fn new(seed: &str) -> Self {
        Self {
            seed: seed.into(),
            bounds: Bounds::CONTEST,
            count: 12_000,
            after_fault: 1200,
            time: Duration::from_secs(20),
            jobs: 1,
            counts_runs: false,
        }
    }

    /// Keeps to the shapes and values of this request. Its goal and effort are not used.
    pub fn limits(self, limits: Request) -> Self {
        Self {
            bounds: limits.bounds,
            ..self
        }
    }

    /// Runs this many cases, faults or not, if the time allows.
    pub fn count(self, count: u64) -> Self {
        Self {
            count,
            after_fault: u64::MAX,
            ..self
        }
    }

    /// Starts no case after this long. Shrinking may go on for three more seconds.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Runs this many cases at once.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }

    /// Tests the solver, and shrinks and diagnoses each distinct fault. A closure that never returns is not stopped.
    pub fn run(&self, subject: &impl Subject) -> Result<Report, StressError> {
        self.run_on(&Untimed(subject), &Numbers::default(), &|_| {})
    }

    /// The smallest form of the solver's fault on `grid`, or `None` if it gets that right.
    pub fn shrink(
        &self,
        subject: &impl Subject,
        grid: &Grid,
    ) -> Result<Option<Fault>, StressError> {
        self.shrink_on(&Untimed(subject), grid)
    }

    /// Runs the plan, with the `numbers` from the solver's source.
    pub(crate) fn run_on(
        &self,
        executor: &dyn Executor,
        numbers: &Numbers,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        self.start()?;
        self.hunt(
            executor,
            &Plan::new(&self.bounds, &self.seed, numbers),
            notify,
        )
    }

    pub(crate) fn hunt(
        &self,
        executor: &dyn Executor,
        source: &dyn Source,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        let clock = self.start()?;
        let &Self {
            ref bounds,
            count,
            after_fault,
            time,
            jobs,
            ..
        } = self;
        Hunt {
            tester: Tester {
                executor,
                bounds,
                clock: &clock,
            },
            source,
            count,
            after_fault,
            deadline: clock.after(time),
            jobs,
            notify,
        }
        .run()
    }

    /// Runs any number of cases, and still ends soon after a fault.
    #[cfg(feature = "cli")]
    pub(crate) fn endless(self) -> Self {
        Self {
            count: u64::MAX,
            ..self
        }
    }

    pub(crate) fn shrink_on(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
    ) -> Result<Option<Fault>, StressError> {
        let clock = self.start()?;
        let tester = Tester {
            executor,
            bounds: &self.bounds,
            clock: &clock,
        };
        let triage = Triage::new(tester, clock.after(self.time));
        triage.shrink_one(&tester.run(Case::solved(grid.clone()))?, self.time)
    }

    /// Only the name of the solver's mistake on `grid`, which takes far fewer runs than its smallest form.
    #[cfg(feature = "cli")]
    pub(crate) fn name_on(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
    ) -> Result<Option<&'static crate::bugs::Bug>, StressError> {
        let clock = self.start()?;
        let tester = Tester {
            executor,
            bounds: &self.bounds,
            clock: &clock,
        };
        Ok(Triage::new(tester, clock.after(self.time))
            .name_one(&tester.run(Case::solved(grid.clone()))?)?)
    }

    /// The smallest form of a fault, with no name.
    #[cfg(feature = "cli")]
    pub(crate) fn reduce_on(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
    ) -> Result<Option<Fault>, StressError> {
        let clock = self.start()?;
        let tester = Tester {
            executor,
            bounds: &self.bounds,
            clock: &clock,
        };
        Triage::new(tester, clock.after(self.time))
            .reduce_one(&tester.run(Case::solved(grid.clone()))?)
    }

    fn start(&self) -> Result<Clock, GenerateError> {
        Request::any_within(&self.bounds)
            .check()
            .map_err(Refusal::Invalid)?;
        Ok(Clock::start(self.counts_runs))
    }
}
