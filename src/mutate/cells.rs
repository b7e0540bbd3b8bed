//! Changes of values.

use super::mutator::Mutator;
use crate::{Cell, Grid};

impl Mutator {
    /// New values in a few cells, or two cells swapped, which keeps any sum or count that the program looks at.
    pub(super) fn with_changed_cells(&mut self, grid: &Grid) -> Grid {
        let (mut changed, frame, swaps) = (grid.clone(), self.frame(grid), self.one_in(4));
        let most = if self.one_in(4) { grid.cells() / 4 } else { 3 };
        for _ in 0..self.scale_free(most) {
            let (cell, other) = (self.cell(grid), self.cell(grid));
            let (own, others) = (changed.values()[cell], changed.values()[other]);
            changed.set(cell, if swaps { others } else { self.value(frame) });
            changed.set(other, if swaps { own } else { changed.values()[other] });
        }
        changed
    }

    /// The regularities that shortcuts test for, and that chance never gives.
    pub(super) fn with_a_pattern(&mut self, grid: &Grid) -> Grid {
        let (cols, rows, frame) = (grid.cols(), grid.rows(), self.frame(grid));
        // Programs treat the start and the exit apart, so a pattern is often built round one of them.
        let anchors = [0, grid.cells() - 1, self.cell(grid), self.cell(grid)];
        let (corner, value) = (
            grid.cell(anchors[self.random.below(anchors.len())]),
            self.value(frame),
        );
        let (other, height, width) = (
            self.value(frame),
            self.scale_free(2 * rows),
            self.scale_free(2 * cols),
        );
        let (step, kind, form) = (
            self.random.value(2, 4),
            self.random.below(11),
            self.random.below(4),
        );
        Grid::from_fn(cols, rows, |cell @ Cell { row, col }| {
            let own = grid.at(cell);
            let is_in_block = row.abs_diff(corner.row) < height && col.abs_diff(corner.col) < width;
            let is_on_line = [
                row == corner.row,
                col == corner.col,
                row == col,
                row == 0 || col == 0 || row == rows - 1 || col == cols - 1,
            ][form];
            let new = match kind {
                0 if is_in_block => value,
                1 if is_in_block => self.random.value(value.min(other), value.max(other)),
                2 if is_on_line => value,
                3 if own == other => value,
                4 => own.min(value),
                5 => own.max(value),
                6 => own - own % step + u8::from(form == 0 && own < u8::MAX - 1),
                7 => grid.at(Cell {
                    row: row % height,
                    col: col % width,
                }),
                8 => {
                    let mirrors = [
                        Cell { row: col, col: row },
                        Cell {
                            row: rows - 1 - row,
                            col,
                        },
                        Cell {
                            row,
                            col: cols - 1 - col,
                        },
                        Cell {
                            row: rows - 1 - row,
                            col: cols - 1 - col,
                        },
                    ];
                    grid.get(mirrors[form])
                        .filter(|_| mirrors[form] < cell)
                        .unwrap_or(own)
                }
                9 if row == corner.row || col == corner.col && form == 0 => grid.at(Cell {
                    row: row.saturating_sub(1),
                    col,
                }),
                // Every cell in line with one cell jumps onto it.
                10 => {
                    let (down, right) = (row.abs_diff(corner.row), col.abs_diff(corner.col));
                    u8::try_from(down.max(right))
                        .ok()
                        .filter(|length| {
                            (down == right || down * right == 0)
                                && (frame.lowest..=frame.highest).contains(length)
                        })
                        .unwrap_or(own)
                }
                _ => own,
            };
            if new < frame.lowest && kind == 6 {
                step
            } else {
                new
            }
            .clamp(frame.lowest, frame.highest)
        })
    }
}
