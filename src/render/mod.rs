//! Pictures of a grid and its best route.

pub(crate) mod page;
pub(crate) mod svg;
pub(crate) mod terminal;

use crate::solve::bfs;
use crate::{Cell, Direction, Grid};

/// Each cell that a best route leaves, with the direction; `None` if there is no route.
pub(crate) fn best_jumps(grid: &Grid) -> Option<Vec<(Cell, Direction)>> {
    let route = bfs::route(grid)?;
    Some(
        route
            .replay(grid)
            .ok()?
            .into_iter()
            .zip(route.jumps().iter().copied())
            .collect(),
    )
}
