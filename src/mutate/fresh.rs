//! New grids that owe nothing to the kept ones, for faults that give no signal until they strike.

use std::ops::RangeInclusive;

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::{Frame, Goal};

/// With values from here on, the input is as long as it can be.
const TWO_DIGITS: u8 = 10;

/// An answer above the cell count costs as much as a hundred other grids, so it is one in this many.
const VERY_LONG_PERIOD: usize = 500;

/// These answers are in hundredths of the cells.
const LONG: RangeInclusive<usize> = 8..=20;
const LONGER: RangeInclusive<usize> = 30..=80;
const VERY_LONG: usize = 110;

/// One uniform grid in this many has only some of the values.
const NARROW_PERIOD: usize = 3;

/// In a funnel and on a long route, a single state that is lost shows in the answer.
#[derive(Clone, Copy)]
enum Fresh {
    Pattern,
    FunnelInPattern,
    Funnel,
    LongRoute,
    LongerRoute,
}

const KINDS: [(usize, Fresh); 5] = [
    (10, Fresh::Pattern),
    (8, Fresh::FunnelInPattern),
    (18, Fresh::Funnel),
    (19, Fresh::LongRoute),
    (1, Fresh::LongerRoute),
];

#[derive(Clone, Copy)]
enum Shape {
    Largest,
    Square,
    Any,
}

#[derive(Clone, Copy)]
enum Values {
    TwoDigits,
    FewLowest,
    AnyRun,
}

impl Mutator {
    pub fn fresh(&mut self) -> Option<Grid> {
        if self.one_in(VERY_LONG_PERIOD) {
            self.applied.push("fresh-very-long-route");
            let any = self.uniform();
            return self.with_answer(&any, self.bounds.most_cells() * VERY_LONG / 100);
        }
        let frame = self.some_frame();
        let (name, grid) = match self.pick_weighted(&KINDS) {
            Fresh::Pattern => ("fresh-pattern", Some(self.patterned(frame))),
            Fresh::FunnelInPattern => ("fresh-funnel-in-pattern", self.funnel_in_pattern(frame)),
            Fresh::Funnel => {
                let grid = self.often_narrow(frame);
                ("fresh-funnel", self.funnelled(&grid))
            }
            Fresh::LongRoute => ("fresh-long-route", self.with_long_route(frame, LONG)),
            Fresh::LongerRoute => ("fresh-longer-route", self.with_long_route(frame, LONGER)),
        };
        self.applied.push(name);
        grid
    }

    pub fn uniform(&mut self) -> Grid {
        self.some_frame().uniform(&mut self.random)
    }

    fn patterned(&mut self, frame: Frame) -> Grid {
        let grid = self.often_narrow(frame);
        self.with_a_pattern(&grid)
    }

    /// What a pattern brings out in a program often lies at its centre, so half of the funnels lead through that.
    fn funnel_in_pattern(&mut self, frame: Frame) -> Option<Grid> {
        if self.one_in(2) {
            let grid = self.patterned(frame);
            return self.funnelled(&grid);
        }
        let plain = self.often_narrow(frame);
        let centre = self.cell(&plain);
        let grid = self.with_a_pattern_round(centre, &plain);
        self.funnelled_through(&grid, centre)
    }

    fn with_long_route(&mut self, frame: Frame, hundredths: RangeInclusive<usize>) -> Option<Grid> {
        let jumps = (frame.cells() * self.random.within(hundredths)
            + self.random.below(frame.cells()))
            / 100;
        // Of two answers in a row, one is odd, as a single line needs.
        self.generated(
            frame.cols,
            frame.rows,
            Goal::Jumps(jumps as u32..=jumps as u32 + 1),
        )
    }

    fn some_frame(&mut self) -> Frame {
        let cols = self.random.within(self.bounds.cols.clone());
        let rows = self.random.within(self.bounds.rows.clone());
        match self.pick_weighted(&[(2, Shape::Largest), (1, Shape::Square), (2, Shape::Any)]) {
            Shape::Largest => self.bounds.largest_frame(),
            Shape::Square if self.bounds.rows.contains(&cols) => self.bounds.frame(cols, cols),
            Shape::Square | Shape::Any => self.bounds.frame(cols, rows),
        }
    }

    /// A uniform grid, which often has only some of the values.
    fn often_narrow(&mut self, mut frame: Frame) -> Grid {
        if self.one_in(NARROW_PERIOD) {
            match self.pick(&[Values::TwoDigits, Values::FewLowest, Values::AnyRun]) {
                Values::TwoDigits => frame.lowest = TWO_DIGITS.clamp(frame.lowest, frame.highest),
                Values::FewLowest => {
                    frame.highest = frame
                        .highest
                        .min(frame.lowest.saturating_add(self.random.value(1, 2)))
                }
                Values::AnyRun => {
                    frame.lowest = self.random.value(frame.lowest, frame.highest);
                    frame.highest = self.random.value(frame.lowest, frame.highest);
                }
            }
        }
        frame.uniform(&mut self.random)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_kind_of_fresh_grid_is_made_within_the_bounds() {
        let mut mutator = Mutator::within("cols=4..12,rows=6..9,values=1..4");
        let mut made = HashSet::new();
        for _ in 0..400 {
            let Some(grid) = mutator.fresh() else {
                continue;
            };
            assert!(mutator.bounds.admits(&grid), "{grid}");
            made.insert(mutator.applied.pop());
        }
        assert!(made.len() >= KINDS.len(), "{made:?}");
    }
}
