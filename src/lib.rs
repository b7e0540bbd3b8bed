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
//! - `arbitrary`: `Arbitrary` for [`Grid`] and [`Request`](generate::Request), for fuzzing.

// Parts of the core serve only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod bugs;
pub mod generate;
mod parallel;
mod plan;
mod puzzle;
pub mod shrink;
pub mod solve;
pub mod stress;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod disk;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod suite;
// Like `cli`, this is no part of the API: only the fuzz targets and the tests reach into it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod testset;

pub use puzzle::{Answer, Cell, Direction, Grid, GridError, ParseError, Route, RouteError};
pub use solve::solve;
