//! Grids with the answer that was asked for, the same bytes from the same seed in every release.
//!
//! ```
//! use devilcity::Answer;
//! use devilcity::generate::{Generator, Goal, Request};
//!
//! let request = Request::default().shape(40, 30).goal(Goal::exactly(500));
//! let case = Generator::new(request, "any text")?.case(1)?;
//! assert_eq!(devilcity::solve(&case.grid), Answer::Jumps(500));
//! # Ok::<(), devilcity::generate::GenerateError>(())
//! ```

// Everything in this folder decides which bytes a seed gives, so it is frozen: see docs/seeds.md.

mod beam;
mod board;
mod context;
mod distances;
mod enumerate;
mod exact;
mod frame;
mod generator;
mod last_resort;
mod line;
pub(crate) mod load;
mod method;
mod never;
mod proof;
mod random;
pub(crate) mod record;
mod refusal;
mod request;
mod shapes;
mod ways;

pub(crate) use context::Context;
pub(crate) use distances::lowest_answer;
pub(crate) use frame::Frame;
pub use generator::Generator;
pub(crate) use generator::numbered_case;
pub(crate) use proof::Proof;
pub(crate) use random::Random;
pub use refusal::GenerateError;
pub(crate) use refusal::{Refusal, RuledOut};
pub(crate) use request::{Effort, Invalid};
pub use request::{Goal, Request};
pub(crate) use shapes::case;

pub use crate::puzzle::Case;
