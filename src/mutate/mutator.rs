//! What the changes share.

use crate::Grid;
use crate::generate::{Frame, Random};
use crate::puzzle::Bounds;

pub(crate) struct Mutator {
    pub bounds: Bounds,
    pub random: Random,
    /// Roughly the microseconds that it has taken. They are counted, so that a seed repeats.
    pub work: u64,
}

impl Mutator {
    pub fn new(bounds: Bounds, random: Random) -> Self {
        Self {
            bounds,
            random,
            work: 0,
        }
    }

    pub(super) fn frame(&self, grid: &Grid) -> Frame {
        self.bounds.frame(grid.cols(), grid.rows())
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.random.below(count) == 0
    }

    /// A number from 1 to `most`, with each power of two as likely as any other.
    pub(super) fn scale_free(&mut self, most: usize) -> usize {
        let power = 1 << self.random.below(most.max(1).ilog2() as usize + 1);
        (power + self.random.below(power)).min(most.max(1))
    }

    /// An allowed value; mostly one whose jump can stay inside the grid.
    pub(super) fn value(&mut self, frame: Frame) -> u8 {
        let highest = if self.one_in(8) {
            frame.highest
        } else {
            frame.highest_distinct()
        };
        self.random.value(frame.lowest, highest)
    }

    /// Any cell, or one of those that programs single out: near a corner, or in the middle.
    pub(super) fn cell(&mut self, grid: &Grid) -> usize {
        let is_special = self.one_in(3);
        let [row, col] = [grid.rows(), grid.cols()].map(|side| match self.random.below(5) {
            0 | 1 if is_special => self.scale_free(side) - 1,
            2 | 3 if is_special => side - self.scale_free(side),
            _ if is_special => (side - self.random.below(2)) / 2,
            _ => self.random.below(side),
        });
        row * grid.cols() + col
    }
}
