//! Changes that aim to turn a number which the program computed into the one that it was compared with.
//!
//! Nothing tells where the number came from. So each change is one guess: a side, the cell count, the answer, a value,
//! or a total over the grid. A guess that the number fits is taken more often.

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::{Case, Context, Effort, Goal, record};

/// Programs count from 0 or from 1, and may be a step ahead.
const SLACK: u64 = 2;

/// For answers near the cell count. Most are met by the first narrow beam.
const RECORD_EFFORT: Effort = Effort(60);

#[derive(Clone, Copy)]
enum Guess {
    Cols,
    Rows,
    Cells,
    Answer,
    Value,
    Total,
}

impl Mutator {
    pub fn toward(&mut self, Case { grid, answer }: &Case, has: i64, wanted: i64) -> Option<Grid> {
        let jumps = answer.jumps().map(|jumps| jumps as usize);
        let is_near = |number: usize| has.abs_diff(number as i64) <= SLACK;
        let is_value = |number: i64| {
            u8::try_from(number).is_ok_and(|value| self.bounds.values.contains(&value))
        };
        let guesses = [
            (Guess::Cols, is_near(grid.cols())),
            (Guess::Rows, is_near(grid.rows())),
            (Guess::Cells, is_near(grid.cells())),
            (Guess::Answer, jumps.is_some_and(is_near)),
            (Guess::Value, is_value(has) && is_value(wanted)),
            (Guess::Total, true),
        ];
        let takes_any = self.one_in(3);
        let likely: Vec<Guess> = guesses
            .into_iter()
            .filter(|&(_, fits)| fits || takes_any)
            .map(|(guess, _)| guess)
            .collect();
        let gap = wanted.saturating_sub(has);
        // A number such as `rows * 100 + cols`, or twice the answer, moves by more than its part does.
        let slope = if self.one_in(2) {
            1
        } else {
            self.scale_free(gap.unsigned_abs().min(1 << 30) as usize) as i64
        };
        let moved =
            |number: usize| usize::try_from((number as i64).saturating_add(gap / slope)).ok();
        let changed = match likely[self.random.below(likely.len())] {
            Guess::Cols => self.with_shape(grid, moved(grid.cols())?, grid.rows()),
            Guess::Rows => self.with_shape(grid, grid.cols(), moved(grid.rows())?),
            Guess::Cells if is_near(grid.cells()) => self.with_cells(grid, moved(grid.cells())?),
            Guess::Cells => self.with_cells(
                grid,
                (grid.cells() as f64 * wanted as f64 / has as f64) as usize,
            ),
            Guess::Answer => self.with_answer(grid, moved(jumps?)?)?,
            Guess::Value => {
                self.with_value_replaced(grid, u8::try_from(has).ok()?, u8::try_from(wanted).ok()?)
            }
            Guess::Total => self.nudged(grid, gap / slope),
        };
        Some(changed).filter(|changed| self.bounds.admits(changed))
    }

    /// Exactly so many cells if a few tries find such a shape, and else nearly.
    fn with_cells(&mut self, grid: &Grid, cells: usize) -> Grid {
        let (most_cols, most_rows) = (*self.bounds.cols.end(), *self.bounds.rows.end());
        let cells = cells.clamp(1, most_cols * most_rows);
        let widths = cells.div_ceil(most_rows)..=most_cols.min(cells);
        let cols = (0..most_cols)
            .map(|_| self.random.within(widths.clone()))
            .min_by_key(|cols| cells % cols)
            .unwrap_or(1);
        self.with_shape(grid, cols, cells / cols)
    }

    pub fn with_answer(&mut self, grid: &Grid, jumps: usize) -> Option<Grid> {
        let largest = self.bounds.largest_frame();
        if (largest.cells() * 7 / 8..largest.cells() * 6 / 5).contains(&jumps) {
            self.count_generating(largest.cells(), jumps as u32);
            let made = record::up_to(
                largest,
                jumps as u32,
                RECORD_EFFORT,
                &mut self.random,
                Context::ALONE,
            );
            if let Some(case) = made {
                return Some(case.grid);
            }
        }
        let goal =
            Goal::exactly(Some(jumps).filter(|&jumps| jumps <= self.bounds.most_cells())? as u32);
        let roomy = self
            .bounds
            .up_to_side(4 + (5 * jumps).isqrt())
            .largest_frame();
        let keeps_shape = jumps <= grid.cells() && !self.one_in(4);
        if keeps_shape {
            self.generated(grid.cols(), grid.rows(), goal)
        } else {
            self.generated(roomy.cols, roomy.rows, goal)
        }
    }

    /// Only some of the cells that hold `old`, since an earlier condition may need the others.
    fn with_value_replaced(&mut self, grid: &Grid, old: u8, new: u8) -> Grid {
        let one_in = self.random.within(1..=4);
        Grid::from_fn(grid.cols(), grid.rows(), |cell| {
            if grid.at(cell) == old && self.one_in(one_in) {
                new.max(1)
            } else {
                grid.at(cell)
            }
        })
    }

    /// Moves a sum, or a count of cells of one kind, by about `gap`.
    pub fn nudged(&mut self, grid: &Grid, gap: i64) -> Grid {
        let (frame, mut changed) = (self.frame(grid), grid.clone());
        let (value, kind) = (
            self.random.value(frame.lowest, frame.highest),
            self.random.below(6),
        );
        let (start, stride) = (
            self.cell(grid),
            [0, 0, 1, grid.cols(), grid.cols() + 1][self.random.below(5)],
        );
        for step in 0..gap.unsigned_abs().clamp(1, 4 * grid.cells() as u64) as usize {
            let cell = if stride == 0 {
                self.random.below(grid.cells())
            } else {
                (start + step * stride) % grid.cells()
            };
            let own = changed.values()[cell];
            let new = match kind {
                0..3 => own.saturating_add_signed(gap.signum() as i8),
                3 => own.saturating_add_signed(-gap.signum() as i8),
                4 => value,
                _ => changed.values()[start],
            };
            changed.set(cell, new.clamp(frame.lowest, frame.highest));
        }
        changed
    }

    /// Writes a run of the source's numbers into the grid as a test would hold them, with or without the header.
    pub fn with_numbers(&mut self, grid: &Grid, numbers: &[u32]) -> Grid {
        let mut run = &numbers[self.random.below(numbers.len())..];
        let mut changed = grid.clone();
        if let [cols, rows, rest @ ..] = run
            && self.one_in(2)
        {
            let [cols, rows] = if self.one_in(2) {
                [cols, rows]
            } else {
                [rows, cols]
            };
            (changed, run) = (self.with_shape(grid, *cols as usize, *rows as usize), rest);
        }
        let start = if self.one_in(4) {
            self.cell(&changed)
        } else {
            0
        };
        let values = run.iter().map_while(|&number| {
            u8::try_from(number)
                .ok()
                .filter(|value| self.bounds.values.contains(value))
        });
        (start..changed.cells())
            .zip(values)
            .for_each(|(cell, value)| changed.set(cell, value));
        changed
    }
}
