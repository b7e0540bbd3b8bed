//! Where a hunt's cases come from.

use std::io;

use crate::generate::{Case, Context};
use crate::plan::{Family, Plan};

pub(crate) struct Draw {
    pub family: Family,
    pub case: Case,
    /// Whether the source has seen the solver get it right, so that it need not be run again.
    pub is_known_right: bool,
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
        Ok(self.next(context).map(|(family, case)| Draw { family, case, is_known_right: false }))
    }
}
