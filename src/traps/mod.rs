//! Models of wrong programs, and the search for grids that they fail.
//!
//! Everything in this folder decides which bytes `gen --trap` gives, so it is frozen: see docs/seeds.md.

mod draws;
mod list;
mod mistake;
mod needs;
mod predict;
mod search;
mod trap;
mod work;

pub(crate) use draws::Draws;
pub(crate) use list::TRAPS;
pub(crate) use mistake::{Mistake, Prediction, Slow};
pub(crate) use needs::{Need, narrowed, needed_answers};
#[cfg(feature = "cli")]
pub(crate) use predict::catches_in;
pub(crate) use predict::{catches, predictions};
pub(crate) use trap::{NoTrap, Trap};
#[cfg(feature = "cli")]
pub(crate) use work::{Pace, pace};
