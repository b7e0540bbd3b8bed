//! x
#![allow(dead_code)]
pub mod generate;
mod parallel;
mod puzzle;
pub mod solve;

pub use puzzle::{Answer, Cell, Direction, Grid, GridError, ParseError, Route, RouteError};
pub use solve::solve;
