//! Two solvers that share nothing but the grid: a tuned [`bfs`], and a plain [`dijkstra`] that checks it.

pub mod bfs;
pub mod dijkstra;

use crate::{Answer, Grid};

/// The fewest jumps from the top-left cell to the bottom-right one.
///
/// ```
/// let grid = "5 4\n3 3 6 7 11\n3 2 1 1 3\n3 2 2 1 1\n2 1 2 2 1\n".parse()?;
/// assert_eq!(devilcity::solve(&grid), devilcity::Answer::Jumps(4));
/// # Ok::<(), devilcity::ParseError>(())
/// ```
pub fn solve(grid: &Grid) -> Answer {
    bfs::answer(grid)
}
