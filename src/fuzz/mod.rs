//! Fuzzing a solver with feedback: keeping the grids that make it do something new, and building on them.
//!
//! The fuzzer is one more source of cases for `stress`'s hunt. A *job* is one of the workers that make them side by side,
//! and lasts for the whole hunt. It spends a *turn*, of one case or many, on one strategy for making grids. For each case it
//!
//! 1. goes on with its turn, or begins the next (`schedule`);
//! 2. makes a grid, mostly by changing a kept one (`job`, `climb`, `aim`);
//! 3. runs it on a *traced* build, which is quick and tells what the program did (`signals`);
//! 4. keeps it if it is the best so far at something (`corpus`);
//! 5. has the ordinary build and the sanitizers look at what is wrong or new (`confirm`).
//!
//! One strategy skips steps 3 to 5, and leaves its grids to the hunt, which runs them on the ordinary build.
//!
//! Turns are measured in *work*: the estimated microseconds of making a grid and of its first run (`cost`). A job's mutator
//! adds both up.
//!
//! The traced build blames nobody: only what the ordinary build gets wrong goes on to the hunt's triage.

mod aim;
mod campaign;
mod climb;
mod confirm;
mod corpus;
mod cost;
mod fuzzer;
mod inside;
mod job;
mod schedule;
mod signals;
mod store;

pub(crate) use campaign::{Campaign, FuzzReport};
pub(crate) use confirm::UndefinedBehaviour;
pub(crate) use fuzzer::{Feedback, Fuzzer, Sanitizers};
pub(crate) use store::{Stored, Unused};
