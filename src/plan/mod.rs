//! The one list of hard requests, which `stress`, `suite` and `audit` share.

#[cfg(feature = "cli")]
mod batch;
mod family;
mod numbers;
mod recipe;
mod steps;

pub(crate) use family::Family;
pub(crate) use numbers::Numbers;
pub(crate) use steps::Plan;
#[cfg(test)]
pub(crate) use steps::families;
#[cfg(feature = "cli")]
pub(crate) use {
    batch::{Batch, Refused},
    recipe::Recipe,
};
