//! The one place where the two solvers are held against each other.

use super::{bfs, dijkstra};
use crate::Grid;
use crate::puzzle::Case;

/// A grid on which the two solvers differ. That is a bug here, so nobody may be judged by either answer.
#[derive(Clone, Debug)]
pub(crate) struct Disagreement(pub Grid);

impl Case {
    pub(crate) fn solved(grid: Grid) -> Self {
        Self {
            answer: bfs::answer(&grid),
            grid,
        }
    }

    /// Confirms the answer by Dijkstra. It must pass before a solver or an answer file is called wrong.
    pub(crate) fn cross_check(&self) -> Result<(), Disagreement> {
        if dijkstra::answer(&self.grid) == self.answer {
            Ok(())
        } else {
            Err(Disagreement(self.grid.clone()))
        }
    }
}
