//! Removing rows and columns.

use std::ops::Range;

use super::shrinker::Shrinker;
use crate::solve::bfs;
use crate::{Cell, Grid};

/// Up to this many pairs of a band of rows and a band of columns are all tried; beyond it, only those on the diagonal.
const ALL_CROSSINGS: usize = 64;

impl Shrinker<'_> {
    /// Removes bands of rows, of columns, or of both, from the widest down. Tells whether any went.
    pub fn cut_lines(&mut self) -> bool {
        let before = self.best.cells();
        while self.cut_one_band() {}
        self.best.cells() < before
    }

    fn cut_one_band(&mut self) -> bool {
        let grid = self.best.clone();
        let route = bfs::route(&grid)
            .and_then(|route| route.replay(&grid).ok())
            .unwrap_or_default();
        let mut width = grid.cols().max(grid.rows()) - 1;
        while width > 0 && !self.is_over() {
            let starts = |side: usize| -> Vec<usize> {
                let last = side.checked_sub(width).filter(|&last| last > 0);
                last.map(|last| (0..last).step_by(width.div_ceil(2)).chain([last]).collect())
                    .unwrap_or_default()
            };
            let (rows, cols) = (starts(grid.rows()), starts(grid.cols()));
            let band = |start: usize| start..start + width;
            // A diagonal jump survives only if it loses as many rows as columns.
            let small = rows.len() * cols.len() <= ALL_CROSSINGS;
            let crossings = rows.iter().enumerate().flat_map(|(i, &row)| {
                let level = i * cols.len() / rows.len();
                cols.iter()
                    .enumerate()
                    .filter(move |&(j, _)| small || j == level)
                    .map(move |(_, &col)| (row, col))
            });
            let cuts = crossings
                .map(|(row, col)| Cut {
                    rows: band(row),
                    cols: band(col),
                })
                .chain(rows.iter().map(|&row| Cut {
                    rows: band(row),
                    cols: 0..0,
                }))
                .chain(cols.iter().map(|&col| Cut {
                    rows: 0..0,
                    cols: band(col),
                }));
            for cut in cuts.collect::<Vec<_>>() {
                if self.is_over() {
                    return false;
                }
                let plain = cut.apply(&grid);
                if self.propose(cut.mended(plain.clone(), &route)) || self.propose(plain) {
                    return true;
                }
            }
            width = if width <= 4 { width - 1 } else { width / 2 };
        }
        false
    }
}

struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Cut {
    fn apply(&self, grid: &Grid) -> Grid {
        let old =
            |at: usize, band: &Range<usize>| if at < band.start { at } else { at + band.len() };
        Grid::from_fn(
            grid.cols() - self.cols.len(),
            grid.rows() - self.rows.len(),
            |cell| {
                grid.at(Cell {
                    row: old(cell.row, &self.rows),
                    col: old(cell.col, &self.cols),
                })
            },
        )
    }

    /// Shortens the route's jumps across the cut, so that they still land where they did.
    fn mended(&self, mut grid: Grid, route: &[Cell]) -> Grid {
        let moved = |at: usize, band: &Range<usize>| {
            (!band.contains(&at)).then(|| if at < band.start { at } else { at - band.len() })
        };
        let survivors: Vec<Option<Cell>> = route
            .iter()
            .map(|cell| {
                Some(Cell {
                    row: moved(cell.row, &self.rows)?,
                    col: moved(cell.col, &self.cols)?,
                })
            })
            .collect();
        for jump in survivors.windows(2) {
            if let [Some(from), Some(to)] = *jump {
                let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
                grid.set(grid.index(from), length as u8);
            }
        }
        grid
    }
}
