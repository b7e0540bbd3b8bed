//! The one list of hard requests, which `stress`, `suite` and `audit` share.

#[cfg(feature = "cli")]
mod batch;
mod family;
mod recipe;
mod steps;

pub(crate) use family::Family;
pub(crate) use steps::{Step, steps};
#[cfg(feature = "cli")]
pub(crate) use {
    batch::{Batch, Refused},
    recipe::Recipe,
};
