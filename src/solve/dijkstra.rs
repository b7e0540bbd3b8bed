//! The oracle: Dijkstra's algorithm over (cell, direction), backward from the exit. It is written to be believed,
//! so it has its own table of directions and its own bounds check, and takes no shortcut.

use std::cmp::{Ordering, Reverse};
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
    // The jumps that land on each cell, as linked lists. A jump is numbered 8 × its cell + its move.
    let (mut first_arrival, mut next_arrival) =
        (vec![UNKNOWN; grid.cells()], vec![UNKNOWN; 8 * grid.cells()]);
    for (index, &length) in grid.values().iter().enumerate() {
        let (from, length) = (grid.cell(index), i64::from(length));
        for (jump, (_, down, right)) in (8 * index..).zip(MOVES) {
            if let Some(to) = shifted(grid, from, down * length, right * length) {
                next_arrival[jump] =
                    std::mem::replace(&mut first_arrival[grid.index(to)], jump as u32);
            }
        }
    }

    let mut remaining = vec![[UNKNOWN; 8]; grid.cells()];
    // The walk ends at the exit, so there the next move is none and forbids nothing.
    let mut heap = BinaryHeap::from([Reverse(Entry {
        jumps: 0,
        cell: grid.cells() as u32 - 1,
        next_move: None,
    })]);
    while let Some(Reverse(Entry {
        jumps,
        cell,
        next_move,
    })) = heap.pop()
    {
        let mut jump = first_arrival[cell as usize];
        while jump != UNKNOWN {
            let (from, way) = (jump / 8, (jump % 8) as u8);
            let known = &mut remaining[from as usize][usize::from(way)];
            if next_move != Some(way) && jumps + 1 < *known {
                *known = jumps + 1;
                heap.push(Reverse(Entry {
                    jumps: jumps + 1,
                    cell: from,
                    next_move: Some(way),
                }));
            }
            jump = next_arrival[jump as usize];
        }
    }
    remaining
}

/// A cell that is so many jumps from the exit if it is left by that move. Only the jumps give the order.
#[derive(PartialEq, Eq)]
struct Entry {
    jumps: u32,
    cell: u32,
    next_move: Option<u8>,
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        self.jumps.cmp(&other.jumps)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn shifted(grid: &Grid, cell: Cell, down: i64, right: i64) -> Option<Cell> {
    let (row, col) = (cell.row as i64 + down, cell.col as i64 + right);
    let inside = (0..grid.rows() as i64).contains(&row) && (0..grid.cols() as i64).contains(&col);
    inside.then_some(Cell {
        row: row as usize,
        col: col as usize,
    })
}
