//! Changes that aim to turn a number which the program computed into the one that it was compared with.
//!
//! Nothing tells where the number came from. So each change is one guess: a side, the cell count, the answer, a value,
//! or a total over the grid. A guess that the number fits is taken more often.

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::{Case, Context, Effort, Goal, record};
use crate::puzzle::bounds::roomy_side;

/// Programs count from 0 or from 1, and may be a step ahead.
const SLACK: u64 = 2;

/// One time in this many, a guess is taken whether or not the number fits it.
const ANY_GUESS_PERIOD: usize = 3;

/// For answers near the cell count. Most are met by the first narrow beam.
const RECORD_EFFORT: Effort = Effort(60);

/// One new answer in this many gets a shape of its own, even where the old shape has room for it.
const NEW_SHAPE_PERIOD: usize = 4;

const STEEPEST_SLOPE: u64 = 1 << 30;

/// The number that the program computed, and the one that it should compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wish {
    pub has: i64,
    pub wanted: i64,
}

#[derive(Clone, Copy)]
enum Guess {
    Cols,
    Rows,
    Cells,
    Answer,
    Value,
    Total,
}

impl Guess {
    const ALL: [Self; 6] = [
        Self::Cols,
        Self::Rows,
        Self::Cells,
        Self::Answer,
        Self::Value,
        Self::Total,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Cols => "toward-columns",
            Self::Rows => "toward-rows",
            Self::Cells => "toward-cells",
            Self::Answer => "toward-answer",
            Self::Value => "toward-value",
            Self::Total => "toward-total",
        }
    }
}

/// What is done to each cell that should move a total.
#[derive(Clone, Copy)]
enum Nudge {
    /// A sum follows a step, or for a difference, the opposite step.
    Step(i8),
    /// A count of cells of one kind follows this.
    SetTo(u8),
}

impl Mutator {
    pub fn toward(&mut self, case: &Case, wish: Wish) -> Option<Grid> {
        let grid = &case.grid;
        let takes_any = self.one_in(ANY_GUESS_PERIOD);
        let guesses: Vec<Guess> = Guess::ALL
            .into_iter()
            .filter(|&guess| takes_any || self.fits(guess, case, wish))
            .collect();
        let guess = self.pick(&guesses);
        let step = self.step_toward(wish);
        let moved = |number: usize| usize::try_from((number as i64).saturating_add(step)).ok();
        let changed = match guess {
            Guess::Cols => self.with_shape(grid, moved(grid.cols())?, grid.rows()),
            Guess::Rows => self.with_shape(grid, grid.cols(), moved(grid.rows())?),
            Guess::Cells if self.fits(guess, case, wish) => {
                self.with_cells(grid, moved(grid.cells())?)
            }
            // The number may still grow in proportion to the cells.
            Guess::Cells => self.with_cells(
                grid,
                (grid.cells() as f64 * wish.wanted as f64 / wish.has as f64) as usize,
            ),
            Guess::Answer => self.with_answer(grid, moved(case.answer.jumps()? as usize)?)?,
            Guess::Value => self.with_value_replaced(
                grid,
                u8::try_from(wish.has).ok()?,
                u8::try_from(wish.wanted).ok()?,
            ),
            Guess::Total => self.nudged(grid, step),
        };
        if !self.bounds.admits(&changed) {
            return None;
        }
        self.applied.push(guess.name());
        Some(changed)
    }

    fn fits(&self, guess: Guess, Case { grid, answer }: &Case, wish: Wish) -> bool {
        let is_near = |number: usize| wish.has.abs_diff(number as i64) <= SLACK;
        let is_value = |number: i64| {
            u8::try_from(number).is_ok_and(|value| self.bounds.values.contains(&value))
        };
        match guess {
            Guess::Cols => is_near(grid.cols()),
            Guess::Rows => is_near(grid.rows()),
            Guess::Cells => is_near(grid.cells()),
            Guess::Answer => answer.jumps().is_some_and(|jumps| is_near(jumps as usize)),
            Guess::Value => is_value(wish.has) && is_value(wish.wanted),
            Guess::Total => true,
        }
    }

    /// The whole gap, or a part of it: a number such as `rows * 100 + cols` moves by more than `rows` does.
    fn step_toward(&mut self, wish: Wish) -> i64 {
        let gap = wish.wanted.saturating_sub(wish.has);
        if self.one_in(2) {
            return gap;
        }
        let slope = self.of_any_magnitude(gap.unsigned_abs().min(STEEPEST_SLOPE) as usize);
        gap / slope as i64
    }

    /// Exactly so many cells if a few tries find such a shape, and else nearly.
    fn with_cells(&mut self, grid: &Grid, cells: usize) -> Grid {
        let largest = self.bounds.largest_frame();
        let cells = cells.clamp(1, largest.cells());
        let widths = cells.div_ceil(largest.rows)..=largest.cols.min(cells);
        let tried_widths = (0..largest.cols).map(|_| self.random.within(widths.clone()));
        let cols = tried_widths.min_by_key(|cols| cells % cols).unwrap_or(1);
        self.with_shape(grid, cols, cells / cols)
    }

    /// A new grid with this answer, mostly of the same shape.
    pub fn with_answer(&mut self, grid: &Grid, jumps: usize) -> Option<Grid> {
        let largest = self.bounds.largest_frame();
        let near_the_cell_count = largest.cells() * 7 / 8..largest.cells() * 6 / 5;
        if near_the_cell_count.contains(&jumps) {
            self.count_generating(largest.cells(), jumps as u32);
            if let Some(case) = record::up_to(
                largest,
                jumps as u32,
                RECORD_EFFORT,
                &mut self.random,
                Context::ALONE,
            ) {
                return Some(case.grid);
            }
        }
        if jumps > largest.cells() {
            return None;
        }
        let keeps_shape = jumps <= grid.cells() && !self.one_in(NEW_SHAPE_PERIOD);
        let frame = if keeps_shape {
            self.frame(grid)
        } else {
            self.bounds.up_to_side(roomy_side(jumps)).largest_frame()
        };
        self.generated(frame.cols, frame.rows, Goal::exactly(jumps as u32))
    }

    /// Only some of the cells that hold `old`, since an earlier condition may need the others.
    fn with_value_replaced(&mut self, grid: &Grid, old: u8, new: u8) -> Grid {
        let period = self.random.within(1..=4);
        Grid::from_fn(grid.cols(), grid.rows(), |cell| {
            if grid.at(cell) == old && self.one_in(period) {
                new.max(1)
            } else {
                grid.at(cell)
            }
        })
    }

    /// Moves a sum, or a count of cells of one kind, by about `gap`.
    fn nudged(&mut self, grid: &Grid, gap: i64) -> Grid {
        const MOST_VISITS_PER_CELL: u64 = 4;
        let frame = self.frame(grid);
        let first_cell = self.cell(grid);
        let any_value = self.random.value(frame.lowest, frame.highest);
        let sign = gap.signum() as i8;
        let nudge = self.pick_weighted(&[
            (3, Nudge::Step(sign)),
            (1, Nudge::Step(-sign)),
            (1, Nudge::SetTo(any_value)),
            (1, Nudge::SetTo(grid.values()[first_cell])),
        ]);
        // The total may be over a row, a column or a diagonal. With no stride, cells are taken at random.
        let stride = self.pick_weighted(&[
            (2, None),
            (1, Some(1)),
            (1, Some(grid.cols())),
            (1, Some(grid.cols() + 1)),
        ]);
        let mut changed = grid.clone();
        let visits = gap
            .unsigned_abs()
            .clamp(1, MOST_VISITS_PER_CELL * grid.cells() as u64);
        for visit in 0..visits as usize {
            let cell = match stride {
                Some(stride) => (first_cell + visit * stride) % grid.cells(),
                None => self.random.below(grid.cells()),
            };
            let value = match nudge {
                Nudge::Step(step) => changed.values()[cell].saturating_add_signed(step),
                Nudge::SetTo(value) => value,
            };
            changed.set(cell, value.clamp(frame.lowest, frame.highest));
        }
        changed
    }

    /// Writes a run of the source's numbers into the grid as a test would hold them, with or without the header.
    pub fn with_numbers(&mut self, grid: &Grid, numbers: &[u32]) -> Grid {
        const ANY_PLACE_PERIOD: usize = 4;
        self.applied.push("numbers-from-the-source");
        let mut run = &numbers[self.random.below(numbers.len())..];
        let mut changed = grid.clone();
        if let &[first, second, ref rest @ ..] = run
            && self.one_in(2)
        {
            let (cols, rows) = self.pick(&[(first, second), (second, first)]);
            changed = self.with_shape(grid, cols as usize, rows as usize);
            run = rest;
        }
        let first_cell = if self.one_in(ANY_PLACE_PERIOD) {
            self.cell(&changed)
        } else {
            0
        };
        let as_value = |&number: &u32| {
            u8::try_from(number)
                .ok()
                .filter(|value| self.bounds.values.contains(value))
        };
        for (cell, value) in (first_cell..changed.cells()).zip(run.iter().map_while(as_value)) {
            changed.set(cell, value);
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether some of a hundred changes of the sample meets the wish for this measure, and is credited to `name`.
    fn reaches(name: &str, measure: fn(&Grid) -> i64, wanted: i64) -> bool {
        let mut mutator = Mutator::within("cols=1..40,rows=1..40");
        let case = Case::solved(Grid::sample());
        let wish = Wish {
            has: measure(&case.grid),
            wanted,
        };
        (0..100).any(|_| {
            mutator
                .toward(&case, wish)
                .is_some_and(|grid| measure(&grid) == wanted)
                && mutator.applied.last() == Some(&name)
        })
    }

    #[test]
    fn each_guess_reaches_its_kind_of_number() {
        assert!(reaches("toward-columns", |grid| grid.cols() as i64, 37));
        assert!(reaches("toward-rows", |grid| grid.rows() as i64, 29));
        assert!(reaches("toward-cells", |grid| grid.cells() as i64, 23 * 31));
        assert!(reaches(
            "toward-answer",
            |grid| crate::solve(grid).jumps().unwrap_or(0).into(),
            77
        ));
        assert!(reaches("toward-value", |grid| grid.values()[4].into(), 9));
        assert!(reaches(
            "toward-total",
            |grid| grid.values().iter().copied().map(i64::from).sum(),
            70
        ));
    }

    #[test]
    fn a_test_that_a_source_knows_by_heart_is_written_out() {
        let mut mutator = Mutator::within("cols=1..9,rows=1..9");
        let is_it = |grid: Grid| grid.to_string() == "2 1\n7 8\n";
        assert!((0..200).any(|_| is_it(mutator.with_numbers(&Grid::sample(), &[2, 1, 7, 8]))));
    }
}
