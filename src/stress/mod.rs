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

mod combination;
mod conclusion;
mod controls;
mod diagnosis;
mod ending;
mod findings;
mod hunt;
mod reduce;
mod report;
mod settings;
mod source;
mod subject;
#[cfg(test)]
mod tests;
mod triage;
mod trial;

pub use report::{Fault, Report, StressError};
pub use settings::Stress;
pub use subject::{Outcome, Subject, Verdict};
#[cfg(feature = "cli")]
pub(crate) use {
    diagnosis::Suspect,
    ending::{Ending, Exit},
    hunt::Event,
    report::Coverage,
    source::{CaseSource, Draw, Seen},
    trial::{Execution, Executor, Timing},
};
