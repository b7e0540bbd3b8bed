//! The puzzle: grids, answers, routes, bounds, and the text format.

mod answer;
pub(crate) mod bounds;
#[cfg(feature = "arbitrary")]
mod bytes;
mod case;
mod dialect;
mod grid;
pub(crate) mod parse_error;
mod read;
#[cfg(test)]
mod reading_tests;
mod route;
mod strict;
pub(crate) mod text;

pub use answer::{Answer, ParseAnswerError};
pub use bounds::Bounds;
pub use case::Case;
#[cfg(feature = "testset")]
pub use dialect::Dialect;
pub use grid::{Cell, Grid, GridError};
pub use parse_error::ParseError;
pub(crate) use route::ALL_WAYS;
pub use route::{Direction, Route, RouteError};
