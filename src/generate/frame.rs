use super::random::Random;
use crate::Grid;
use crate::puzzle::Bounds;

/// The searches try this many of the lowest values, and the highest.
pub(super) const PALETTE_RUN: usize = 16;

/// One shape, and the values allowed in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub cols: usize,
    pub rows: usize,
    pub lowest: u8,
    pub highest: u8,
}

impl Frame {
    pub fn cells(self) -> usize {
        self.cols * self.rows
    }

    pub fn long_side(self) -> usize {
        self.cols.max(self.rows)
    }

    /// The highest value worth trying: all that leave the grid from every cell act alike.
    pub fn highest_distinct(self) -> u8 {
        usize::from(self.highest)
            .min(self.long_side())
            .max(self.lowest.into()) as u8
    }

    /// The values that the searches try. Wide ranges are thinned, so that the work stays in step with the cells.
    pub fn palette(self) -> Vec<u8> {
        let highest = self.highest_distinct();
        (self.lowest..highest)
            .take(PALETTE_RUN)
            .chain([highest])
            .collect()
    }

    pub fn uniform(self, random: &mut Random) -> Grid {
        Grid::from_values(
            self.cols,
            self.rows,
            random.values(self.lowest, self.highest, self.cells()),
        )
    }
}

impl Bounds {
    pub(crate) fn frame(&self, cols: usize, rows: usize) -> Frame {
        Frame {
            cols,
            rows,
            lowest: *self.values.start(),
            highest: *self.values.end(),
        }
    }

    pub(crate) fn largest_frame(&self) -> Frame {
        self.frame(*self.cols.end(), *self.rows.end())
    }
}
