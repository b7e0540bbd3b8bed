//! Choosing a contest's tests.
//!
//! One trap for each bug would take 42 tests, and a contest has about 20. But most grids catch many bugs at once. So
//! `drafts` makes a hundred or more `candidate`s, each of which knows what it catches; the `pool` sorts them into
//! subtasks; and `choose` picks the set with the highest merit. Bugs that this set misses get traps of their own, and
//! the choice is made again. `builder` drives it all.

mod advice;
mod bug_set;
mod builder;
mod candidate;
mod choose;
mod command;
mod drafts;
mod pool;
mod result;
mod samples;

pub(crate) use advice::{Advice, advised_trap};
pub(crate) use builder::{Builder, WrongSolution};
pub(crate) use command::{gen_command, quote_posix};
pub(crate) use drafts::one_for_each_role;
pub(crate) use result::{Purpose, Suite, SuiteError, SuiteNote, SuiteTest};
pub(crate) use samples::samples;
