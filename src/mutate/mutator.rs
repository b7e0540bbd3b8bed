//! What the mutations share: the bounds, and ways of drawing numbers, values and cells.

use crate::Grid;
use crate::generate::{Frame, Random};
use crate::puzzle::Bounds;

/// One value in this many may be too long for any jump to stay inside the grid.
const ANY_VALUE_PERIOD: usize = 8;

/// One cell in this many is one that programs single out.
const SPECIAL_CELL_PERIOD: usize = 3;

#[derive(Clone, Copy)]
enum SpecialLine {
    NearTheStart,
    NearTheEnd,
    Middle,
}

const SPECIAL_LINES: [(usize, SpecialLine); 3] = [
    (2, SpecialLine::NearTheStart),
    (2, SpecialLine::NearTheEnd),
    (1, SpecialLine::Middle),
];

pub(crate) struct Mutator {
    pub bounds: Bounds,
    pub random: Random,
    /// Roughly the microseconds that it has taken. They are counted, so that a seed repeats.
    pub work: u64,
    /// The names of the changes that it has made, until its user takes them.
    pub applied: Vec<&'static str>,
}

impl Mutator {
    pub fn new(bounds: Bounds, random: Random) -> Self {
        Self {
            bounds,
            random,
            work: 0,
            applied: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn within(bounds: &str) -> Self {
        Self::new(bounds.parse().unwrap(), Random::new("", "", 1))
    }

    /// The grid's shape, with the values that the bounds allow.
    pub(super) fn frame(&self, grid: &Grid) -> Frame {
        self.bounds.frame(grid.cols(), grid.rows())
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.random.below(count) == 0
    }

    /// `choices` must not be empty.
    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    /// Each choice comes with its weight.
    pub(super) fn pick_weighted<T: Copy>(&mut self, choices: &[(usize, T)]) -> T {
        let mut ticket = self
            .random
            .below(choices.iter().map(|(weight, _)| weight).sum());
        for &(weight, choice) in choices {
            if ticket < weight {
                return choice;
            }
            ticket -= weight;
        }
        choices[0].1
    }

    /// A number from 1 to `most`, with each power of two as likely as any other.
    pub(super) fn of_any_magnitude(&mut self, most: usize) -> usize {
        let most = most.max(1);
        let power = 1 << self.random.below(most.ilog2() as usize + 1);
        (power + self.random.below(power)).min(most)
    }

    /// An allowed value; mostly one whose jump can stay inside the grid.
    pub(super) fn value(&mut self, frame: Frame) -> u8 {
        let highest = if self.one_in(ANY_VALUE_PERIOD) {
            frame.highest
        } else {
            frame.highest_distinct()
        };
        self.random.value(frame.lowest, highest)
    }

    /// Any cell, or one of those that programs single out: near a corner, or in the middle.
    pub(super) fn cell(&mut self, grid: &Grid) -> usize {
        if !self.one_in(SPECIAL_CELL_PERIOD) {
            return self.random.below(grid.cells());
        }
        let row = self.special_line(grid.rows());
        let col = self.special_line(grid.cols());
        row * grid.cols() + col
    }

    fn special_line(&mut self, lines: usize) -> usize {
        match self.pick_weighted(&SPECIAL_LINES) {
            SpecialLine::NearTheStart => self.of_any_magnitude(lines) - 1,
            SpecialLine::NearTheEnd => lines - self.of_any_magnitude(lines),
            SpecialLine::Middle => self.pick(&[lines / 2, (lines - 1) / 2]),
        }
    }
}
