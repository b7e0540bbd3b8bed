//! Finding the smallest grids that a solver gets wrong, and the reasons.
//!
//! ```
//! use devilcity::stress::Stress;
//! use devilcity::{Answer, Grid};
//!
//! fn my_solver(grid: &Grid) -> Answer {
//!     devilcity::solve(grid).jumps().filter(|&jumps| jumps > 0).into()
//! }
//!
//! let report = Stress::new("seed").count(50).run(&my_solver)?;
//! assert_eq!(report.faults[0].grid.to_string(), "1 1\n1\n");
//! assert_eq!(report.faults[0].bug.map(|bug| bug.name()), Some("start-is-exit"));
//! # Ok::<(), devilcity::stress::StressError>(())
//! ```

mod diagnosis;
mod hunt;
mod reduce;
mod subject;
mod triage;

use std::fmt;
use std::time::{Duration, Instant};

pub(crate) use hunt::{Coverage, Event};
pub use subject::{Outcome, Subject, Verdict};

use crate::bugs::{Bug, Quirk};
use crate::generate::{Case, GenerateError, Goal, Request};
use crate::{Answer, Grid};
use diagnosis::Trial;

/// One distinct way in which a solver fails, on the smallest grid found for it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The input.
    pub grid: Grid,
    /// The right answer, on which both of this crate's solvers agree.
    pub expected: Answer,
    /// What the solver did.
    pub outcome: Outcome,
    /// What it did in another run on the same grid, if it is unstable.
    pub other_outcome: Option<Outcome>,
    /// The catalogue's bug that fits the evidence, if one does.
    pub bug: Option<&'static Bug>,
    pub(crate) quirk: Option<Quirk>,
}

impl Fault {
    fn new(Trial { case, outcome }: Trial, bug: Option<&'static Bug>) -> Self {
        Self { grid: case.grid, expected: case.answer, outcome, other_outcome: None, bug, quirk: None }
    }

    /// The judge's verdict.
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: expected {}, got {}, on\n{}", self.verdict(), self.expected, self.outcome, self.grid)?;
        self.bug.map_or(Ok(()), |bug| writeln!(f, "{}: {}", bug.name(), bug.explanation()))
    }
}

/// The result of a stress test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Empty if the solver passed.
    pub faults: Vec<Fault>,
    /// How many cases of the plan were run.
    pub cases: u64,
    pub(crate) coverage: Coverage,
}

/// Why a stress test could not be carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StressError {
    /// The limits are no valid request.
    #[error(transparent)]
    Limits(#[from] GenerateError),
    /// The solver could not be run.
    #[error(transparent)]
    Subject(#[from] std::io::Error),
    /// This crate's two solvers disagree, so it blames nobody else.
    #[error("devilcity's own solvers disagree, which is a bug in devilcity, on this grid:\n{0}")]
    SolversDisagree(Grid),
}

/// The settings of a stress test. By default it runs 12,000 contest grids on one thread, for 20 seconds at most,
/// and ends early if 1,200 cases after a fault bring no new one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    seed: String,
    limits: Request,
    count: u64,
    /// How many more cases run once a fault has been found.
    after_fault: u64,
    time: Duration,
    jobs: usize,
}

impl Stress {
    /// The seed is any text. Within a release it fixes the cases and their order.
    pub fn new(seed: &str) -> Self {
        Self {
            seed: seed.into(),
            limits: Request::contest(),
            count: 12_000,
            after_fault: 1200,
            time: Duration::from_secs(20),
            jobs: 1,
        }
    }

    /// Keeps to the shapes and values of this request. Its goal and effort are not used.
    pub fn limits(self, limits: Request) -> Self {
        Self { limits: limits.goal(Goal::Any).effort(1.0), ..self }
    }

    /// Runs this many cases, faults or not, if the time allows.
    pub fn count(self, count: u64) -> Self {
        Self { count, after_fault: u64::MAX, ..self }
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
        self.hunt(subject, &|_| {})
    }

    /// The smallest form of the solver's fault on `grid`, or `None` if it gets that right.
    pub fn shrink(&self, subject: &impl Subject, grid: &Grid) -> Result<Option<Fault>, StressError> {
        self.limits.check()?;
        let failure = Trial { outcome: subject.run(grid)?, case: Case::solved(grid.clone()) };
        let deadline = Instant::now() + self.time.min(Duration::from_secs(1 << 30));
        let mut triage = triage::Triage::new(subject, &self.limits, deadline);
        triage.shrink_time = triage.shrink_time.max(self.time / 5).min(Duration::from_secs(1 << 30));
        triage.examine(&failure)?;
        triage.release();
        // Faults into which the shrinking slid come first, and are not this grid's.
        let is_own =
            |fault: &Fault| fault.quirk.is_none_or(|quirk| !crate::bugs::trap::spares(&[quirk], &failure.case));
        let own = triage.faults.pop().filter(is_own);
        let stands = failure.symptom().is_some() && !failure.outcome.is_exhausted();
        Ok(own.or_else(|| stands.then(|| Fault::new(failure, None))))
    }
}
