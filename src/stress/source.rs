//! Where a hunt's cases come from.

use std::io;

use super::subject::Outcome;
use super::trial::Timing;
use crate::generate::{Case, Context};
use crate::plan::{Family, Plan};

pub(crate) struct Draw {
    pub family: Family,
    pub case: Case,
    pub seen: Seen,
}

/// What the source has seen of the solver on a case.
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only `fuzz` runs the solver itself")
)]
pub(crate) enum Seen {
    Nothing,
    Right,
    /// On the ordinary build. It is handed on, since a second run may pass.
    Failure(Outcome, Timing),
}

pub(crate) trait Source: Sync {
    /// The next case, or `None` if the bounds leave none for this turn. All jobs call it at once.
    fn draw(&self, context: Context<'_>) -> io::Result<Option<Draw>>;

    /// Whether it has found a fault by itself, which counts as one of the hunt's in deciding when to end.
    fn has_found_a_fault(&self) -> bool {
        false
    }
}

impl Source for Plan<'_> {
    fn draw(&self, context: Context<'_>) -> io::Result<Option<Draw>> {
        Ok(self.next(context).map(|(family, case)| Draw {
            family,
            case,
            seen: Seen::Nothing,
        }))
    }
}
