//! Finding the line at fault, with evidence.
//!
//! The best evidence is an *edit*: a small change after which the program is right.
//!
//! 1. The `rules` read thousands of edits off the syntax tree. Those are dropped that no teacher would make
//!    (`plausible`) or that could do harm (`risky_calls`). Those near where the mistake was seen come first (`focus`).
//! 2. A `sieve` runs most of them cheaply on a few small grids. A few rules for C and C++ have their likeliest edits compiled
//!    alone instead.
//! 3. The few that are left are built as ordinary programs, and must pass the `verification`.
//! 4. The first edit that passes is offered, with three exceptions for one that came from a sieve:
//!    - If it changes several places, and the sieve holds a part of it that passes too, that part takes its place.
//!    - If it only makes its condition false for ever (`dead_condition`), the edit that plainly disables that condition is
//!      offered in its place.
//!    - Otherwise, if some of its *rivals* pass the suite in that sieve, only their lines and its own are named (`choice`).
//!      Rivals are edits of the same rule and rank that tell of another mistake: one on another line, another name in
//!      the same place, or another entry of the table of directions.
//!
//! Besides the failing grids, copies are tried on the `exam`: a few dozen *small cases*, the default *suite*, and a fresh
//! stress test. A fault is *rare* if the source passes all of those.
//!
//! `mending` takes step 1, and calls `search` for steps 2 to 4. It does so twice if there are two mistakes. Failing an edit,
//! a sanitizer, a traceback or a compiler's warning may name a line (`pointers`). With no evidence, no line is given.

mod bad_access;
mod change;
mod choice;
mod contrast;
mod dead_condition;
mod direction_table;
mod edit;
mod editor;
mod exam;
mod focus;
mod mending;
mod names;
mod phrasebook;
mod plausible;
mod pointer;
mod pointers;
mod python_sieve;
mod refused_edits;
mod risky_calls;
mod room;
mod rules;
mod search;
mod sieve;
mod slots;
mod switch;
mod switch_text;
mod verification;

pub(crate) use bad_access::adds_a_bad_access;
pub(crate) use change::{Change, Hunk};
pub(crate) use contrast::{Contrast, Neighbour};
pub(crate) use exam::{Exam, ExamCases, SHRINKING_BUDGET};
pub(crate) use focus::Focus;
pub(crate) use mending::{Mending, Step, mend};
pub(crate) use pointer::{Meaning, Pointer, Witness};
pub(crate) use pointers::{grave_warning, pointers};
pub(crate) use risky_calls::{Obstacle, text_that_is_safe_to_change};
pub(crate) use room::{LIMIT_RULE, QUEUE_RULE, SIDE_RULE, Sides, may_need_room, more_room};
