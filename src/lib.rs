//! Test data and bug hunting for the contest puzzle Luogu P1301 (魔鬼之城).
//!
//! A walker crosses a [`Grid`] from the top-left cell to the bottom-right one. From a cell that holds X it jumps
//! exactly X cells in one of eight directions, never the same one twice in a row. The [`Answer`] is the fewest jumps,
//! or `NEVER`.
//!
//! ```
//! use devilcity::generate::{Generator, Goal, Request};
//! use devilcity::{Answer, solve};
//!
//! let case = Generator::new(Request::default().goal(Goal::exactly(1000)), "1")?.case(1)?;
//! assert_eq!(solve(&case.grid), Answer::Jumps(1000));
//! # Ok::<(), devilcity::generate::GenerateError>(())
//! ```
//!
//! | module | job |
//! | --- | --- |
//! | [`solve`](mod@solve) | two independent solvers, with routes |
//! | [`generate`] | grids with a given answer, from a seed |
//! | [`shrink`] | a smaller grid with the same property |
//! | [`bugs`] | known mistakes, and grids that expose them |
//! | [`stress`] | testing a closure, with shrinking and diagnosis |
//!
//! # Features
//!
//! - `cli` (default): the command line. It adds nothing to the API, so a library's user can turn it off.
//! - `arbitrary` (default): `Arbitrary` for [`Grid`] and [`Request`](generate::Request), for fuzzing.

// docs/architecture.md gives the layers. Each uses only those before it.

mod budget;
mod parallel;
mod puzzle;
pub mod solve;

pub mod generate;
mod traps;

pub mod bugs;
#[cfg(any(feature = "cli", all(feature = "arbitrary", feature = "testset")))]
mod mutate;
mod plan;
pub mod shrink;
pub mod stress;

// The hidden modules are no part of the API: only the binary, the fuzz targets and the tests reach into them.
#[cfg(feature = "cli")]
mod audit;
#[cfg(all(feature = "arbitrary", feature = "testset"))]
#[doc(hidden)]
pub mod fuzz_checks;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod suite;
#[cfg(feature = "testset")]
#[doc(hidden)]
pub mod testset;

#[cfg(feature = "cli")]
mod disk;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod failures;
#[cfg(feature = "cli")]
mod fuzz;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod locate;
#[cfg(feature = "cli")]
mod observe;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod syntax;

mod messages;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use puzzle::{
    Answer, Cell, Direction, Grid, GridError, ParseAnswerError, ParseError, Route, RouteError,
};
pub use solve::solve;

/// The guide's examples are tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Guide;
