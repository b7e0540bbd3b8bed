//! Running solutions on a test set and scoring them.

mod class;
mod contest;
mod marking;
mod paper;
mod wrong_solution;

pub(crate) use class::entries;
pub(crate) use contest::{Absence, Contestant, Loss, mark_all, name_bugs};
pub(crate) use marking::{Marked, RawDifference, raw_difference};
pub(crate) use paper::{JudgeError, Paper, PaperNote, Spelling};
pub(crate) use wrong_solution::SettersSolution;
