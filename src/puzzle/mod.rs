//! The puzzle: grids, answers, routes, and the text format.

mod answer;
#[cfg(feature = "arbitrary")]
mod bytes;
mod grid;
mod read;
#[cfg(test)]
mod reading_tests;
mod route;
mod strict;
pub(crate) mod text;

pub use answer::Answer;
pub use grid::{Cell, Grid, GridError};
pub use read::ParseError;
pub use route::{Direction, Route, RouteError};
