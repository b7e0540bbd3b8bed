use std::time::Duration;

use super::hunt::{Event, Hunt, Shortcut};
use super::report::{Fault, Report, StressError};
use super::source::CaseSource;
use super::subject::Subject;
use super::triage::Triage;
use super::trial::{Executor, Tester, Trial, Untimed};
use crate::Grid;
use crate::budget::{Clock, CutShort, Meter};
use crate::generate::{Case, GenerateError, Refusal, Request};
use crate::plan::{Numbers, Plan};
use crate::puzzle::Bounds;

/// The settings of a stress test. By default it runs 12,000 contest grids on one thread. It ends early after 20
/// seconds, once each kind of grid has been tried, or if 1,200 cases after a fault bring no new one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    seed: String,
    bounds: Bounds,
    count: u64,
    /// How many more cases run once a fault has been found.
    after_fault: u64,
    /// For each job, on the meter.
    budget: Duration,
    wall_limit: Duration,
    jobs: usize,
    meter: Meter,
    effort: f64,
    /// They are looked into before any case is run.
    known_failures: Vec<Fault>,
}

impl Stress {
    /// The seed is any text. Within a release it fixes the cases and their order.
    pub fn new(seed: &str) -> Self {
        Self {
            seed: seed.into(),
            bounds: Bounds::CONTEST,
            count: 12_000,
            after_fault: 1200,
            budget: Duration::from_secs(20),
            wall_limit: Duration::MAX,
            jobs: 1,
            meter: Meter::Wall,
            effort: 1.0,
            known_failures: Vec::new(),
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

    /// Starts no case after this long. Shrinking and naming may go on for a few more seconds.
    pub fn time(self, time: Duration) -> Self {
        Self {
            wall_limit: time,
            budget: Duration::MAX,
            ..self
        }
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
        Ok(self.shrink_on(&Untimed(subject), grid)?.0)
    }

    /// Counts the budgets on this meter, and multiplies them by `effort`.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn metered(self, meter: Meter, effort: f64) -> Self {
        Self {
            meter,
            effort,
            ..self
        }
    }

    /// Gives each job this much on the meter.
    #[cfg(feature = "cli")]
    pub(crate) fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Starts from failures that have been seen already. They do not count as cases.
    #[cfg(feature = "cli")]
    pub(crate) fn starting_from(self, known_failures: Vec<Fault>) -> Self {
        Self {
            known_failures,
            ..self
        }
    }

    /// Runs any number of cases, and still ends soon after a fault.
    #[cfg(feature = "cli")]
    pub(crate) fn endless(self) -> Self {
        Self {
            count: u64::MAX,
            ..self
        }
    }

    /// Runs the plan, with the `numbers` from the solver's source.
    pub(crate) fn run_on(
        &self,
        executor: &dyn Executor,
        numbers: &Numbers,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        self.check_bounds()?;
        self.hunt(
            executor,
            &Plan::new(&self.bounds, &self.seed, numbers),
            notify,
        )
    }

    pub(crate) fn hunt(
        &self,
        executor: &dyn Executor,
        source: &dyn CaseSource,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        self.hunt_with(None, executor, source, notify)
    }

    /// As [`run_on`](Self::run_on), but the hunt ends at its first failure if the shortcut explains that.
    #[cfg(feature = "cli")]
    pub(crate) fn run_with(
        &self,
        shortcut: Shortcut<'_>,
        executor: &dyn Executor,
        numbers: &Numbers,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        self.check_bounds()?;
        self.hunt_with(
            Some(shortcut),
            executor,
            &Plan::new(&self.bounds, &self.seed, numbers),
            notify,
        )
    }

    fn hunt_with(
        &self,
        shortcut: Option<Shortcut<'_>>,
        executor: &dyn Executor,
        source: &dyn CaseSource,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, StressError> {
        let clock = self.start_clock()?;
        // All jobs use up CPU time at once.
        let budget = match self.meter {
            Meter::Cpu(_) => self.budget.saturating_mul(self.jobs as u32),
            Meter::Wall | Meter::Runs => self.budget,
        };
        let hunt = Hunt {
            tester: Tester {
                executor,
                bounds: &self.bounds,
                clock: &clock,
            },
            source,
            known_failures: &self.known_failures,
            count: self.count,
            after_fault: self.after_fault,
            deadline: clock.after(budget),
            jobs: self.jobs,
            shortcut,
            notify,
        };
        hunt.run()
    }

    pub(crate) fn shrink_on(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
    ) -> Result<(Option<Fault>, CutShort), StressError> {
        let time = self.budget.min(self.wall_limit);
        self.look_into(executor, grid, |triage, trial| {
            triage.shrink_one(trial, time)
        })
    }

    /// Only the name of the solver's mistake on `grid`, which takes far fewer runs than its smallest form.
    #[cfg(feature = "cli")]
    pub(crate) fn name_on(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
    ) -> Result<(Option<&'static crate::bugs::Bug>, CutShort), StressError> {
        self.look_into(executor, grid, |triage, trial| Ok(triage.name_one(trial)?))
    }

    /// The mistake behind the failure on a grid that is small already, in a solver that has the `known` ones too.
    #[cfg(feature = "cli")]
    pub(crate) fn name_beside(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
        known: &crate::bugs::Model,
    ) -> Result<(Option<super::Suspect>, CutShort), StressError> {
        self.look_into(executor, grid, |triage, trial| {
            Ok(triage.name_beside(trial, known)?)
        })
    }

    /// The smallest form of a fault, with no name.
    #[cfg(feature = "cli")]
    pub(crate) fn reduce_on(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
    ) -> Result<(Option<Fault>, CutShort), StressError> {
        self.look_into(executor, grid, |triage, trial| triage.reduce_one(trial))
    }

    /// Runs the solver on one grid, and lets `work` do the rest.
    fn look_into<T>(
        &self,
        executor: &dyn Executor,
        grid: &Grid,
        work: impl FnOnce(&mut Triage<'_>, &Trial) -> Result<T, StressError>,
    ) -> Result<(T, CutShort), StressError> {
        let clock = self.start_clock()?;
        let tester = Tester {
            executor,
            bounds: &self.bounds,
            clock: &clock,
        };
        let mut triage = Triage::new(tester, clock.after(self.budget));
        let result = work(&mut triage, &tester.run(Case::solved(grid.clone()))?)?;
        Ok((result, triage.cut_short))
    }

    fn check_bounds(&self) -> Result<(), GenerateError> {
        Ok(Request::any_within(&self.bounds)
            .check()
            .map_err(Refusal::Invalid)?)
    }

    fn start_clock(&self) -> Result<Clock, GenerateError> {
        self.check_bounds()?;
        Ok(Clock::start(self.meter, self.effort).with_wall_limit(self.wall_limit))
    }
}
