//! The order in which the beam should use up the cells.
//!
//! A cell jumps all eight ways at once, so a search cannot creep across the grid behind a tidy front: the outermost
//! cell always jumps further out. What works is to spend a few rows, say every eighth, at the very start. A row
//! midway between two spent ones then has values whose six slanted and upright jumps all land on spent cells, so it
//! behaves like a grid of one row, where most cells can be entered twice. Each finished row frees more values for
//! the rest.

use super::tuned;
use crate::Cell;
use crate::generate::board::Board;
use crate::generate::frame::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// No preference, for shapes that jumps cross at once.
    Flat,
    /// From the start to the exit along the long side, for thin shapes.
    Sweep,
    /// Line by line, in classes of every `period`-th row, or column if `upright`.
    Lines { period: usize, upright: bool },
    /// Line by line, in the `tuned` order.
    Tuned { upright: bool },
}

/// The rank of cells that may be spent at any time.
pub(super) const GIVEN_UP: u32 = u32::MAX - 1;

impl Layout {
    /// The cells in one line of this order.
    pub fn line_length(self, frame: Frame) -> usize {
        match self {
            Self::Flat | Self::Sweep => frame.cols.min(frame.rows),
            Self::Lines { upright: true, .. } | Self::Tuned { upright: true } => frame.rows,
            Self::Lines { upright: false, .. } | Self::Tuned { upright: false } => frame.cols,
        }
    }

    /// For each cell of the board, about how many cells should be used before it.
    pub fn ranks(self, board: &Board) -> Vec<u32> {
        let Frame { cols, rows, .. } = board.frame;
        let mut ranks = vec![GIVEN_UP; board.owed.len()];
        let (upright, order) = match self {
            Self::Flat => return vec![0; ranks.len()],
            Self::Tuned { upright } => (upright, tuned::ORDER.to_vec()),
            Self::Sweep => (cols > rows, (0..cols.max(rows)).collect()),
            Self::Lines { period, upright } => (
                upright,
                line_order(board.frame, period, if upright { cols } else { rows }),
            ),
        };
        let length = self.line_length(board.frame);
        for (position, line) in order.into_iter().enumerate() {
            for along in 0..length {
                let cell = if upright {
                    Cell {
                        row: along,
                        col: line,
                    }
                } else {
                    Cell {
                        row: line,
                        col: along,
                    }
                };
                ranks[board.index(cell)] = (position * length + length / 2) as u32;
            }
        }
        ranks
    }
}

/// All lines, class after class. Classes run down and up in turn, and the last ends at the exit.
fn line_order(frame: Frame, period: usize, lines: usize) -> Vec<usize> {
    let mut spent = vec![false; period];
    let mut order = Vec::with_capacity(lines);
    for turn in 0..period {
        let usable = |class: usize| {
            let lands_on_spent = |value: usize| {
                spent[(class + value) % period] && spent[(class + period - value % period) % period]
            };
            (frame.lowest..=frame.highest)
                .filter(|&value| lands_on_spent(value.into()))
                .count()
        };
        // The coarsest classes go first (of eight: 0, then 4, then 2 and 6), so that each lies midway between spent ones.
        let divisor = |class: usize| {
            (1..=period).rfind(|&d| period.is_multiple_of(d) && class.is_multiple_of(d))
        };
        let holds_exit = |class: usize| class == (lines - 1) % period;
        let best = (0..period)
            .filter(|&class| !spent[class])
            .max_by_key(|&class| (divisor(class), !holds_exit(class), usable(class)));
        let Some(class) = best else { break };
        spent[class] = true;
        let first = order.len();
        order.extend((class..lines - 1).step_by(period));
        if (period - turn).is_multiple_of(2) {
            order[first..].reverse();
        }
    }
    order.push(lines - 1);
    order
}
