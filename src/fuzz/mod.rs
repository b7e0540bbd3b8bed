//! Fuzzing a solver with feedback: keeping the grids that make it do something new, and building on them.
//!
//! The fuzzer is one more source of cases for `stress`'s hunt, whose threads each ask it for one case at a time. A thread
//! then borrows a *job*: a mutator, with the *turn* that it is in. A turn is one case or many, all made by one strategy.
//! For each case the thread
//!
//! 1. goes on with the job's turn, or begins the next (`schedule`);
//! 2. makes a grid, mostly by changing a kept one (`job`, `climb`, `aim`);
//! 3. runs it on a *traced* build, which has the compiler's hooks or else logs its comparisons (`inside`). That tells what
//!    happened at each *place* in the program, as a `runner::Site`, and those become scores (`signals`);
//! 4. keeps it if it is the best so far for some *feature*, *load* or *target*, as `signals` defines them (`corpus`);
//! 5. has the ordinary build and the sanitizers look at what is wrong or new (`confirm`).
//!
//! The traced build is the quicker one on a small grid, as it mostly starts no process. On a large grid the tracing makes it
//! the slower one. So a run that aims at one comparison may be *stopped* there. Unless it is then made again in full, its
//! grid is only offered to the corpus, and is no case. A logging copy cannot be stopped, but is cut off when its log is
//! full; if it has passed the comparison by then, that counts as stopped. Made again, it is cut off again, but is then a case.
//!
//! Some cases are left to the hunt, which runs them on the ordinary build:
//!
//! - those of the strategy `FreshUntraced`, which skips steps 3 to 5;
//! - those for which the traced run gave no output, unless step 5 has run them. Either a log was cut off, or the solver has
//!   no traced build. For such a solver step 3 runs nothing, and the signals come from our own search of the grid.
//!
//! Turns are measured in *work*, in estimated microseconds (`cost`): that of making a grid, and that of its traced runs, or
//! of its ordinary run if it is not traced. Confirming is not counted. The mutator adds up the work of one case, which is
//! then taken from what the turn has left.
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
