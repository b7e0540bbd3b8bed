//! Changes of shape, and new grids from the generator.

use super::mutator::Mutator;
use crate::generate::{self, Context, Goal, Request};
use crate::{Cell, Grid};

/// The microseconds for each cell that the generator takes by stalling, and for each jump by its beam.
const STALL_WORK: u64 = 1;
const BEAM_WORK: u64 = 40;

/// A search that has asked this often whether to stop is given up, so that no mutation takes long.
const PATIENCE: u32 = 20_000;

impl Mutator {
    pub(super) fn resized(&mut self, grid: &Grid) -> Grid {
        let [cols, rows] = [
            (grid.cols(), *self.bounds.cols.end()),
            (grid.rows(), *self.bounds.rows.end()),
        ]
        .map(|(side, most)| match self.random.below(12) {
            0..4 => side,
            4 => self.scale_free(most),
            5 if side > most / 4 => most - self.random.below(3.min(most)),
            5 | 6 => self.random.within(1..=2 * side),
            _ => (side + self.random.below(7)).saturating_sub(3),
        });
        self.with_shape(grid, cols, rows)
    }

    /// Adds or removes lines at one place, as near to this shape as the bounds allow. The other cells keep their
    /// distances from their corners, and new ones take their values from old ones.
    pub(crate) fn with_shape(&mut self, grid: &Grid, cols: usize, rows: usize) -> Grid {
        let cols = cols.clamp(*self.bounds.cols.start(), *self.bounds.cols.end());
        let rows = rows.clamp(*self.bounds.rows.start(), *self.bounds.rows.end());
        let mut seam = |old: usize, new: usize| {
            if self.one_in(2) {
                old.min(new)
            } else {
                self.random.below(old.min(new) + 1)
            }
        };
        let (col_seam, row_seam) = (seam(grid.cols(), cols), seam(grid.rows(), rows));
        let old_line = |line: usize, seam: usize, old: usize, new: usize| {
            if line < seam {
                Some(line)
            } else {
                (line + old).checked_sub(new).filter(|&line| line >= seam)
            }
        };
        let (frame, copies) = (self.bounds.frame(cols, rows), self.one_in(2));
        Grid::from_fn(cols, rows, |Cell { row, col }| {
            match old_line(row, row_seam, grid.rows(), rows).zip(old_line(
                col,
                col_seam,
                grid.cols(),
                cols,
            )) {
                Some((row, col)) => grid.at(Cell { row, col }),
                None if copies => grid.values()[self.random.below(grid.cells())],
                None => self.value(frame),
            }
        })
    }

    /// A new grid of the same shape, with some other answer.
    pub(super) fn regenerated(&mut self, grid: &Grid) -> Option<Grid> {
        let most = if self.one_in(16) {
            grid.cells()
        } else {
            grid.cells() / 5
        };
        let goal = match self.random.below(4) {
            0 => Goal::Never,
            1 => Goal::Reachable,
            _ => Goal::exactly(self.random.within(0..=most) as u32 | 1),
        };
        self.generated(grid.cols(), grid.rows(), goal)
    }

    pub fn count_generating(&mut self, cells: usize, jumps: u32) {
        let (cells, jumps) = (cells as u64, u64::from(jumps));
        self.work += STALL_WORK * cells
            + if jumps > cells / 5 {
                BEAM_WORK * jumps
            } else {
                0
            };
    }

    pub(super) fn generated(&mut self, cols: usize, rows: usize, goal: Goal) -> Option<Grid> {
        self.count_generating(
            cols * rows,
            if let Goal::Jumps(range) = &goal {
                *range.start()
            } else {
                0
            },
        );
        let request = Request::any_within(&self.bounds)
            .shape(cols, rows)
            .goal(goal)
            .effort(0.001);
        let asked = std::sync::atomic::AtomicU32::new(0);
        let is_out_of_patience =
            || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > PATIENCE;
        generate::case(
            &request,
            self.random.fork(),
            Context::until(&is_out_of_patience),
        )
        .ok()
        .map(|case| case.grid)
    }
}
