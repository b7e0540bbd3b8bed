//! The oracle: Dijkstra's algorithm over (cell, direction), backward from the exit. It is written to be believed,
//! so it has its own table of directions and its own bounds check, and takes no shortcut.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Answer, Cell, Direction, Grid, Route};

/// Each direction with its change of row and of column.
const MOVES: [(Direction, i64, i64); 8] = [
    (Direction::UpLeft, -1, -1),
    (Direction::Up, -1, 0),
    (Direction::UpRight, -1, 1),
    (Direction::Left, 0, -1),
    (Direction::Right, 0, 1),
    (Direction::DownLeft, 1, -1),
    (Direction::Down, 1, 0),
    (Direction::DownRight, 1, 1),
];

const UNKNOWN: u32 = u32::MAX;

/// The fewest jumps to the exit.
pub fn answer(grid: &Grid) -> Answer {
    route(grid).map(|route| route.jumps().len() as u32).into()
}

/// A shortest route, unless the answer is `NEVER`.
pub fn route(grid: &Grid) -> Option<Route> {
    let remaining = jumps_to_exit(grid);
    let mut here = Cell { row: 0, col: 0 };
    let mut jumps = Vec::new();
    while here != grid.exit() {
        let (best, (direction, down, right)) = remaining[grid.index(here)]
            .into_iter()
            .zip(MOVES)
            .filter(|(_, (direction, ..))| jumps.last() != Some(direction))
            .min()?;
        if best == UNKNOWN {
            return None;
        }
        let length = i64::from(grid.at(here));
        here = shifted(grid, here, down * length, right * length)?;
        jumps.push(direction);
    }
    Some(Route::new(jumps))
}

/// For each cell and move, the length of the shortest way to the exit that starts there with that move.
fn jumps_to_exit(grid: &Grid) -> Vec<[u32; 8]> {
    // For each cell and move, the lengths of the jumps that land there.
    let mut arrivals: Vec<Vec<(u8, u8)>> = vec![Vec::new(); grid.cells()];
    for (index, &length) in grid.values().iter().enumerate() {
        for (way, (_, down, right)) in (0..).zip(MOVES) {
            if let Some(to) = shifted(grid, grid.cell(index), down * i64::from(length), right * i64::from(length)) {
                arrivals[grid.index(to)].push((way, length));
            }
        }
    }

    let mut remaining = vec![[UNKNOWN; 8]; grid.cells()];
    // The walk ends at the exit, so there the next move is none and forbids nothing.
    let mut heap = BinaryHeap::from([Reverse((0, grid.exit(), None))]);
    while let Some(Reverse((jumps, cell, next_way))) = heap.pop() {
        for &(way, length) in &arrivals[grid.index(cell)] {
            let (_, down, right) = MOVES[usize::from(way)];
            let Some(from) = shifted(grid, cell, -down * i64::from(length), -right * i64::from(length)) else {
                continue;
            };
            let known = &mut remaining[grid.index(from)][usize::from(way)];
            if next_way != Some(way) && jumps + 1 < *known {
                *known = jumps + 1;
                heap.push(Reverse((jumps + 1, from, Some(way))));
            }
        }
    }
    remaining
}

fn shifted(grid: &Grid, cell: Cell, down: i64, right: i64) -> Option<Cell> {
    let (row, col) = (cell.row as i64 + down, cell.col as i64 + right);
    let inside = (0..grid.rows() as i64).contains(&row) && (0..grid.cols() as i64).contains(&col);
    inside.then_some(Cell { row: row as usize, col: col as usize })
}
