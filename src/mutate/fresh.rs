//! New grids that owe nothing to the kept ones, for faults that give no signal until they strike.

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::{Frame, Goal};

impl Mutator {
    /// A pattern, a funnel or a long route. In the last two a single state that is lost shows in the answer.
    pub fn fresh(&mut self) -> Option<Grid> {
        let frame = self.some_frame();
        let percent = match self.random.below(50) {
            kind @ 0..30 => {
                let uniform = frame.uniform(&mut self.random);
                let grid = if kind < 18 { self.with_a_pattern(&uniform) } else { uniform };
                return if kind < 10 { Some(grid) } else { self.funnelled(&grid) };
            }
            30 => self.random.within(30..=80),
            _ => self.random.within(8..=20),
        };
        self.generated(frame.cols, frame.rows, Goal::exactly((frame.cells() * percent / 100) as u32 | 1))
    }

    pub fn uniform(&mut self) -> Grid {
        self.some_frame().uniform(&mut self.random)
    }

    /// The largest, a square, or any.
    fn some_frame(&mut self) -> Frame {
        let (cols, rows) = (self.random.within(self.bounds.cols.clone()), self.random.within(self.bounds.rows.clone()));
        match self.random.below(5) {
            0 | 1 => self.bounds.largest_frame(),
            2 if self.bounds.rows.contains(&cols) => self.bounds.frame(cols, cols),
            _ => self.bounds.frame(cols, rows),
        }
    }
}
