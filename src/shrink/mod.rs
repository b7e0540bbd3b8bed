//! Making a grid smaller while some property of it holds.
//!
//! ```
//! use devilcity::{Answer, Grid};
//!
//! let grid = Grid::new(9, 9, vec![1; 81])?;
//! let smallest = devilcity::shrink::shrink(&grid, |grid| devilcity::solve(grid) >= Answer::Jumps(2));
//! assert_eq!(smallest.map(|grid| grid.to_string()), Some("3 1\n1 1 1\n".into()));
//! # Ok::<(), devilcity::GridError>(())
//! ```

mod cut;
mod lower;
mod regrow;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Instant;

use crate::Grid;

/// The smallest grid found for which `keeps` is true, or `None` if it is false for `grid` itself.
///
/// Smaller means fewer cells, then fewer rows, then a lower sum of values. `keeps` sees no grid twice.
pub fn shrink(grid: &Grid, mut keeps: impl FnMut(&Grid) -> bool) -> Option<Grid> {
    keeps(grid).then(|| {
        let mut judge = |grid: &Grid| Some(keeps(grid));
        let mut shrinker = Shrinker::new(grid.clone(), &mut judge);
        shrinker.take_local_steps();
        shrinker.best
    })
}

/// The one definition of "smaller".
pub(crate) fn size(grid: &Grid) -> (usize, usize, u64, &[u8]) {
    (grid.cells(), grid.rows(), grid.values().iter().copied().map(u64::from).sum(), grid.values())
}

/// The state that the passes share. A pass proposes grids, and `best` only ever gets smaller.
pub(crate) struct Shrinker<'a> {
    pub best: Grid,
    pub deadline: Option<Instant>,
    /// Tells whether a grid has the property, or gives `None` to end the shrinking.
    judge: &'a mut dyn FnMut(&Grid) -> Option<bool>,
    tried: HashSet<u64>,
    stopped: bool,
}

impl<'a> Shrinker<'a> {
    pub fn new(grid: Grid, judge: &'a mut dyn FnMut(&Grid) -> Option<bool>) -> Self {
        Self { best: grid, deadline: None, judge, tried: HashSet::new(), stopped: false }
    }

    /// Runs the passes that change the grid a little, until none helps.
    pub fn take_local_steps(&mut self) {
        self.cut_lines();
        self.propose(self.best.transposed());
        while self.lower_values() && self.cut_lines() {}
    }

    fn is_over(&self) -> bool {
        self.stopped || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// Keeps a grid if it is smaller and has the property, and tells whether it did.
    pub fn propose(&mut self, grid: Grid) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&grid);
        if self.is_over() || size(&grid) >= size(&self.best) || !self.tried.insert(hash) {
            return false;
        }
        let verdict = (self.judge)(&grid);
        self.stopped = verdict.is_none();
        if verdict == Some(true) {
            self.best = grid;
        }
        verdict == Some(true)
    }
}
