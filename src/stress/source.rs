//! Where a hunt's cases come from.

use std::io;

use super::trial::Execution;
use crate::generate::{Case, Context};
use crate::plan::{Family, Plan};

pub(crate) struct Draw {
    pub family: Family,
    pub case: Case,
    pub seen: Seen,
    /// The names of the changes that made it, if it is a fuzzer's.
    pub mutations: Vec<&'static str>,
}

/// What the source has seen of the solver on a case.
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only `fuzz` runs the solver itself")
)]
pub(crate) enum Seen {
    /// It has not run the solver, so the hunt does.
    NotRun,
    Right,
    /// On the ordinary build. It is handed on, since a second run may pass.
    Failure(Execution),
}

pub(crate) trait CaseSource: Sync {
    /// The next case, or `None` if there is none to report for this turn. All jobs call it at once.
    fn draw(&self, context: Context<'_>) -> io::Result<Option<Draw>>;

    /// Whether some kind of grid is still to come. Until then, a pass would say little.
    fn is_in_first_round(&self) -> bool;

    /// Whether it has found a fault by itself, which counts as one of the hunt's in deciding when to end.
    fn has_found_a_fault(&self) -> bool {
        false
    }
}

impl CaseSource for Plan<'_> {
    fn draw(&self, context: Context<'_>) -> io::Result<Option<Draw>> {
        Ok(self.next(context).map(|(family, case)| Draw {
            family,
            case,
            seen: Seen::NotRun,
            mutations: Vec::new(),
        }))
    }

    fn is_in_first_round(&self) -> bool {
        Plan::is_in_first_round(self)
    }
}
