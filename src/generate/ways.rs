//! A *way* is a direction's number. The methods try the ways in this order, so the order decides the grids.

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

const ORDER: [Direction; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

// Reordering `Direction` would move every seed, so it stops the build here.
const _: () = {
    let mut way = 0;
    while way < ORDER.len() {
        assert!(ORDER[way] as usize == way && Direction::ALL[way] as usize == way);
        way += 1;
    }
};

/// Where a jump of `length` from `cell` lands for each way, in a bordered array with `stride` entries a row.
pub(super) fn landings(cell: usize, length: usize, stride: usize) -> [usize; 8] {
    let (above, below) = (cell - length * stride, cell + length * stride);
    [
        above,
        above + length,
        cell + length,
        below + length,
        below,
        below - length,
        cell - length,
        above - length,
    ]
}
