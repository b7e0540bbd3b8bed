//! New grids that owe nothing to the kept ones, for faults that give no signal until they strike.

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::{Frame, Goal};

/// With values from here on, the input is as long as it can be.
const TWO_DIGITS: u8 = 10;

/// An answer above the cell count costs as much as a hundred other grids.
const RECORD_PERIOD: usize = 500;

impl Mutator {
    /// A pattern, a funnel or a long route. In the last two a single state that is lost shows in the answer.
    pub fn fresh(&mut self) -> Option<Grid> {
        if self.one_in(RECORD_PERIOD) {
            return self.with_very_long_answer();
        }
        let frame = self.some_frame();
        let percent = match self.random.below(56) {
            kind @ 0..36 => {
                let uniform = if kind % 3 == 0 {
                    self.narrowed(frame)
                } else {
                    frame
                }
                .uniform(&mut self.random);
                let grid = if kind < 18 {
                    self.with_a_pattern(&uniform)
                } else {
                    uniform
                };
                return if kind < 10 {
                    Some(grid)
                } else {
                    self.funnelled(&grid)
                };
            }
            36 => self.random.within(30..=80),
            _ => self.random.within(8..=20),
        };
        let jumps = (frame.cells() * percent + self.random.below(frame.cells())) / 100;
        self.generated(
            frame.cols,
            frame.rows,
            Goal::Jumps(jumps as u32..=jumps as u32 + 1),
        )
    }

    fn with_very_long_answer(&mut self) -> Option<Grid> {
        let any = self.uniform();
        self.with_answer(&any, self.bounds.most_cells() * 11 / 10)
    }

    pub fn uniform(&mut self) -> Grid {
        self.some_frame().uniform(&mut self.random)
    }

    /// The largest, a square, or any.
    fn some_frame(&mut self) -> Frame {
        let (cols, rows) = (
            self.random.within(self.bounds.cols.clone()),
            self.random.within(self.bounds.rows.clone()),
        );
        match self.random.below(5) {
            0 | 1 => self.bounds.largest_frame(),
            2 if self.bounds.rows.contains(&cols) => self.bounds.frame(cols, cols),
            _ => self.bounds.frame(cols, rows),
        }
    }

    /// With only the long numbers, only the few lowest, or any run of values.
    fn narrowed(&mut self, frame: Frame) -> Frame {
        let (lowest, highest) = match self.random.below(3) {
            0 => (TWO_DIGITS.clamp(frame.lowest, frame.highest), frame.highest),
            1 => (
                frame.lowest,
                frame
                    .highest
                    .min(frame.lowest.saturating_add(self.random.value(1, 2))),
            ),
            _ => {
                let lowest = self.random.value(frame.lowest, frame.highest);
                (lowest, self.random.value(lowest, frame.highest))
            }
        };
        Frame {
            lowest,
            highest,
            ..frame
        }
    }
}
