//! Changes of shape, and new grids from the generator.

use std::sync::atomic::{AtomicU32, Ordering};

use super::mutator::Mutator;
use crate::generate::{self, Context, Goal, Request};
use crate::{Cell, Grid};

/// The generator's microseconds for each cell.
const CELL_WORK: u64 = 1;

/// An answer above one jump for so many cells needs its slow method, which takes these microseconds for each jump.
const CELLS_PER_QUICK_JUMP: usize = 5;
const SLOW_JUMP_WORK: u64 = 40;

/// One new grid in this many may have such an answer.
const SLOW_ANSWER_PERIOD: usize = 16;

/// A search that has asked this often whether to stop is given up, so that no mutation takes long.
const MOST_ASKINGS: u32 = 20_000;
const LEAST_EFFORT: f64 = 0.001;

/// A small step changes a side by up to so many lines.
const STEP: usize = 3;

#[derive(Clone, Copy)]
enum NewSide {
    Same,
    AnyMagnitude,
    NearTheMost,
    UpToTwice,
    SmallStep,
}

const NEW_SIDES: [(usize, NewSide); 5] = [
    (4, NewSide::Same),
    (1, NewSide::AnyMagnitude),
    (1, NewSide::NearTheMost),
    (1, NewSide::UpToTwice),
    (5, NewSide::SmallStep),
];

/// Where rows or columns are put in or taken out.
#[derive(Clone, Copy)]
struct Seam {
    place: usize,
    old_count: usize,
    new_count: usize,
}

impl Seam {
    /// The old line that becomes this one, unless it is new.
    fn old_line(self, line: usize) -> Option<usize> {
        if line < self.place {
            return Some(line);
        }
        let old = (line + self.old_count).checked_sub(self.new_count)?;
        (old >= self.place).then_some(old)
    }
}

impl Mutator {
    pub(super) fn resized(&mut self, grid: &Grid) -> Grid {
        let cols = self.new_side(grid.cols(), *self.bounds.cols.end());
        let rows = self.new_side(grid.rows(), *self.bounds.rows.end());
        self.with_shape(grid, cols, rows)
    }

    fn new_side(&mut self, side: usize, most: usize) -> usize {
        match self.pick_weighted(&NEW_SIDES) {
            NewSide::Same => side,
            NewSide::AnyMagnitude => self.of_any_magnitude(most),
            // A small grid was kept for being cheap, so it only grows step by step.
            NewSide::NearTheMost if side > most / 4 => most - self.random.below(STEP.min(most)),
            NewSide::NearTheMost | NewSide::UpToTwice => self.random.within(1..=2 * side),
            NewSide::SmallStep => self
                .random
                .within(side..=side + 2 * STEP)
                .saturating_sub(STEP),
        }
    }

    /// Adds or removes lines at one place, as near to this shape as the bounds allow. The other cells keep their
    /// distances from their corners.
    pub(crate) fn with_shape(&mut self, grid: &Grid, cols: usize, rows: usize) -> Grid {
        let cols = cols.clamp(*self.bounds.cols.start(), *self.bounds.cols.end());
        let rows = rows.clamp(*self.bounds.rows.start(), *self.bounds.rows.end());
        let col_seam = self.seam(grid.cols(), cols);
        let row_seam = self.seam(grid.rows(), rows);
        let frame = self.bounds.frame(cols, rows);
        // The grid may have been kept for the values that it holds.
        let keeps_to_old_values = self.one_in(2);
        Grid::from_fn(cols, rows, |cell| {
            match (row_seam.old_line(cell.row), col_seam.old_line(cell.col)) {
                (Some(row), Some(col)) => grid.at(Cell { row, col }),
                _ if keeps_to_old_values => self.pick(grid.values()),
                _ => self.value(frame),
            }
        })
    }

    fn seam(&mut self, old_count: usize, new_count: usize) -> Seam {
        let end = old_count.min(new_count);
        let place = if self.one_in(2) {
            end
        } else {
            self.random.within(0..=end)
        };
        Seam {
            place,
            old_count,
            new_count,
        }
    }

    /// A new grid of the same shape, with some other answer.
    pub(super) fn regenerated(&mut self, grid: &Grid) -> Option<Grid> {
        let longest = if self.one_in(SLOW_ANSWER_PERIOD) {
            grid.cells()
        } else {
            grid.cells() / CELLS_PER_QUICK_JUMP
        };
        // A single row or column has only odd answers.
        let odd_answer = Goal::exactly(self.random.within(0..=longest) as u32 | 1);
        let goal =
            self.pick_weighted(&[(1, &Goal::Never), (1, &Goal::Reachable), (2, &odd_answer)]);
        self.generated(grid.cols(), grid.rows(), goal.clone())
    }

    /// Adds the work of generating such a grid.
    pub fn count_generating(&mut self, cells: usize, jumps: u32) {
        self.work += CELL_WORK * cells as u64;
        if jumps as usize > cells / CELLS_PER_QUICK_JUMP {
            self.work += SLOW_JUMP_WORK * u64::from(jumps);
        }
    }

    pub(super) fn generated(&mut self, cols: usize, rows: usize, goal: Goal) -> Option<Grid> {
        let jumps = if let Goal::Jumps(range) = &goal {
            *range.start()
        } else {
            0
        };
        self.count_generating(cols * rows, jumps);
        let request = Request::any_within(&self.bounds)
            .shape(cols, rows)
            .goal(goal)
            .effort(LEAST_EFFORT);
        let askings = AtomicU32::new(0);
        let must_stop = || askings.fetch_add(1, Ordering::Relaxed) > MOST_ASKINGS;
        let case = generate::case(&request, self.random.fork(), Context::until(&must_stop)).ok()?;
        Some(case.grid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_distances_from_their_ends() {
        let old_lines = |old_count, new_count| {
            Vec::from_iter((0..new_count).map(|line| {
                Seam {
                    place: 1,
                    old_count,
                    new_count,
                }
                .old_line(line)
            }))
        };
        assert_eq!(old_lines(2, 4), [Some(0), None, None, Some(1)]);
        assert_eq!(old_lines(5, 3), [Some(0), Some(3), Some(4)]);
    }
}
