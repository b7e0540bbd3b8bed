//! Running solutions on a test set and scoring them.
//!
//! The tests are `prepared`, the sources are found (`class`) and built (`building`), and each `contestant` goes through
//! `marking`. In a class, `naming` then looks for each one's mistake, or `explaining` for all that their page tells.

mod building;
mod class;
mod contestant;
mod explaining;
mod likeness;
mod links;
mod marking;
mod naming;
mod prepared;
mod problem;
mod spelling;
mod time_factors;
mod wrong_solution;

pub(crate) use building::Builder;
pub(crate) use class::{Class, Misplaced, NotASource};
pub(crate) use contestant::{Absence, Contestant, Loss, commonest_losses};
pub(crate) use likeness::alike_sources;
pub(crate) use marking::{Marked, Marker};
pub(crate) use naming::MistakeFinder;
pub(crate) use prepared::{JudgeError, PreparedTests, TestsNote};

pub(crate) use spelling::{Input, RawDifference, Spelling, raw_difference};
pub(crate) use time_factors::{AppliedFactor, LANGUAGE_NAMES, TimeFactors};
pub(crate) use wrong_solution::SettersSolution;
