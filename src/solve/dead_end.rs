//! Why a grid has no route.

use super::bfs;
use crate::{Cell, Direction, Grid};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// Every jump from the start would leave the grid.
    NoFirstJump,
    NoJumpToTheExit,
    /// These cells have a jump onto the exit, and no route gets to any of them.
    LastCellsUnreached(Vec<Cell>),
    /// Its jump in this direction lands on the exit, but every route enters it in that same direction.
    WouldRepeat(Cell, Direction),
}

impl DeadEnd {
    /// `None` if there is a route.
    pub fn of(grid: &Grid) -> Option<Self> {
        let distances = bfs::distances(grid);
        let is_reached = |cell: Cell| distances[grid.index(cell)].is_some();
        if is_reached(grid.exit()) {
            return None;
        }
        if distances.iter().flatten().count() == 1 {
            return Some(Self::NoFirstJump);
        }

        let last_jumps = jumps_onto_the_exit(grid);
        Some(
            match last_jumps.iter().find(|&&(cell, _)| is_reached(cell)) {
                Some(&(cell, direction)) => Self::WouldRepeat(cell, direction),
                None if last_jumps.is_empty() => Self::NoJumpToTheExit,
                None => {
                    Self::LastCellsUnreached(last_jumps.into_iter().map(|(cell, _)| cell).collect())
                }
            },
        )
    }
}

fn jumps_onto_the_exit(grid: &Grid) -> Vec<(Cell, Direction)> {
    let cells = (0..grid.cells()).map(|index| grid.cell(index));
    let jumps = cells.flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)));
    jumps
        .filter(|&(cell, direction)| grid.landing(cell, direction) == Some(grid.exit()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_row(values: &[u8]) -> Option<DeadEnd> {
        DeadEnd::of(&Grid::from_values(values.len(), 1, values.into()))
    }

    #[test]
    fn each_reason_is_told_from_the_others() {
        let at = |col| Cell { row: 0, col };
        assert_eq!(of_row(&[1]), None);
        assert_eq!(of_row(&[1, 1]), None);
        assert_eq!(of_row(&[3, 1, 1]), Some(DeadEnd::NoFirstJump));
        assert_eq!(of_row(&[1, 2, 1]), Some(DeadEnd::NoJumpToTheExit));
        assert_eq!(
            of_row(&[1, 9, 1, 1]),
            Some(DeadEnd::LastCellsUnreached(vec![at(2)]))
        );
        assert_eq!(
            of_row(&[1, 1, 1]),
            Some(DeadEnd::WouldRepeat(at(1), Direction::Right))
        );
    }
}
