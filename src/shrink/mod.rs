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
mod shrinker;

pub(crate) use shrinker::{Shrinker, size};

use crate::Grid;

/// The smallest grid found for which `keeps` is true, or `None` if it is false for `grid` itself.
///
/// Smaller means fewer cells, then fewer rows, then a lower sum of values. `keeps` sees no grid twice.
pub fn shrink(grid: &Grid, mut keeps: impl FnMut(&Grid) -> bool) -> Option<Grid> {
    keeps(grid).then(|| {
        let mut shrinker = Shrinker::new(grid.clone(), &mut keeps);
        shrinker.take_local_steps();
        shrinker.best
    })
}

impl Shrinker<'_> {
    /// Runs the passes that change the grid a little, until none helps.
    pub fn take_local_steps(&mut self) {
        self.cut_lines();
        self.propose(self.best.transposed());
        while self.lower_values() && self.cut_lines() {}
    }
}
