//! Fuzzing a solver with feedback: keeping the grids that make it do something new, and building on them.
//!
//! The fuzzer is one more source of cases for `stress`'s hunt. It runs each grid on a traced build, which is quick and
//! blames nobody. What that build gets wrong, and what is kept, goes on to the ordinary build and the usual triage.

mod corpus;
mod fuzzer;
mod job;
mod signals;
mod store;

pub(crate) use fuzzer::{Feedback, Fuzzer};
