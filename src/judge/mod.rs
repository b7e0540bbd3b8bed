//! Running solutions on a test set and scoring them.
//!
//! The tests are `prepared`, the sources are found (`class`) and built (`building`), and each `contestant` goes through
//! `marking`. In a class, `naming` then looks for each one's mistake.

mod building;
mod class;
mod contestant;
mod marking;
mod naming;
mod prepared;
mod spelling;
mod wrong_solution;

pub(crate) use building::{build_class, build_named};
pub(crate) use class::{Class, NotASource};
pub(crate) use contestant::{Absence, Contestant, Loss};
pub(crate) use marking::{Marked, Marker};
pub(crate) use naming::Namer;
pub(crate) use prepared::{JudgeError, PreparedTests, TestsNote};
pub(crate) use spelling::{Input, RawDifference, Spelling, raw_difference};
pub(crate) use wrong_solution::SettersSolution;
