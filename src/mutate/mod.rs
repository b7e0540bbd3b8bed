//! Changes that know a grid, for `devilcity fuzz` and the cargo-fuzz targets alike.
//!
//! Changing bytes fails here: most results are no valid input, and a changed header shears all rows. And single cells
//! cannot lengthen a route, as a wide search finds a way around them. So these work on shapes, routes and levels, and
//! may ask the generator. `mutations.rs` lists them by name.

mod cells;
#[cfg(feature = "cli")]
mod fresh;
mod funnel;
mod mutations;
mod mutator;
mod patterns;
mod routes;
mod shapes;
#[cfg(feature = "cli")]
mod toward;

pub(crate) use mutator::Mutator;
#[cfg(feature = "cli")]
pub(crate) use toward::Wish;
