//! Exact answers: `stall` makes the search deep, and `finish` cuts it where the `forecast` equals the target.

mod finish;
mod forecast;
mod rays;
mod stall;

pub(super) use finish::Finisher;
