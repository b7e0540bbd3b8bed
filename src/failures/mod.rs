//! The folder in which one run leaves its failing grids, its page and its mended copy, and which the next run replays.

mod folder;
mod ledger;
mod mended_copy;
mod replay;

pub(crate) use folder::{FailureFolder, SavedGrid};
pub(crate) use replay::Replay;
