//! What the search needs of the two sieves: `switch` for C and C++, and `python_sieve`.

use std::io;
use std::time::Duration;

use crate::Grid;
use crate::generate::Case;
use crate::runner::Run;

/// The edit that changes nothing is the first in every sieve.
pub(super) const UNCHANGED: usize = 0;

/// A cheap way to run many edits of one source. It runs no ordinary programs, so an edit that it passes is still verified.
pub(super) trait Sieve {
    /// Those of these edits that get all the cases right. An edit's number is its place in the sieve's list.
    ///
    /// An edit is run on the cases in their order, and dropped at its first failure. Once the search's deadline has
    /// passed, nothing is run and no edit passes.
    fn passing(&self, edits: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>>;
}

/// The CPU time that one edit gets for one grid. Many edits make an endless loop, so it is little.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub for_any_grid: Duration,
    pub for_each_cell: Duration,
}

impl Allowance {
    /// With room for what the program does whatever the grid, such as importing a library. `tiny_run` shows that.
    pub fn with_room_for(mut self, tiny_run: &Run) -> Self {
        const MARGIN: u32 = 2;
        if !tiny_run.outcome.is_exhausted() {
            self.for_any_grid += MARGIN * tiny_run.usage.cpu;
        }
        self
    }

    pub fn for_grid(self, grid: &Grid) -> Duration {
        self.for_any_grid + self.for_each_cell * grid.cells() as u32
    }
}
