//! An order of the lines that was tuned for the contest's 100 lines and 13 values.
//!
//! A line yields as many jumps as its usable values allow: those whose slanted and upright jumps hit only spent lines.
//! Classes of every eighth line leave whole classes with poor sets: odd values alone, for one, never enter a cell
//! twice. This order makes use of the borders too, and finishes one part of the grid before the next.
//!
//! It was found by annealing. An order's worth was the sum of what a beam makes of one line of 100 cells with each
//! line's usable values, less 40 for each further jump that it takes to get from one line to the next.

use crate::generate::frame::Frame;

const LINES: usize = 100;

/// A line that is shorter than this is over before the beam has settled into it.
const SHORTEST_LINE: usize = 40;

/// Lines 7, 15, 23… are not in it but given up: their cells are spent whenever a jump happens to land on them.
pub(super) const ORDER: [usize; 88] = [
    11, 19, 13, 35, 43, 37, 59, 53, 75, 83, 81, 77, 65, 73, 76, 89, 88, 82, 69, 56, 45, 42, 29, 21,
    17, 27, 22, 9, 5, 10, 16, 3, 6, 2, 4, 0, 1, 14, 8, 18, 30, 36, 33, 46, 51, 49, 41, 44, 34, 32,
    26, 24, 12, 20, 25, 28, 38, 40, 50, 61, 66, 74, 70, 68, 62, 52, 48, 54, 57, 60, 58, 64, 67, 72,
    78, 91, 80, 93, 92, 98, 99, 90, 96, 85, 94, 84, 86, 97,
];

/// Whether the lines are columns, if the order suits this frame.
pub(super) fn is_upright(frame: Frame) -> Option<bool> {
    let suits =
        frame.lowest == 1 && frame.highest >= 13 && frame.cols.min(frame.rows) >= SHORTEST_LINE;
    (suits && (frame.rows == LINES || frame.cols == LINES)).then_some(frame.rows != LINES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_is_in_the_order_once_or_given_up() {
        let mut lines: Vec<usize> = (0..LINES)
            .filter(|&line| line % 8 == 7)
            .chain(ORDER)
            .collect();
        lines.sort_unstable();
        assert!(lines.into_iter().eq(0..LINES));
    }
}
