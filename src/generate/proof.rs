//! What no choice of values can change: the bounds on an answer, and the proofs that a request is impossible.

use std::ops::RangeInclusive;

use super::frame::Frame;
use crate::Answer;

/// A shortest route enters the start never, the exit once, and any other cell twice at most.
pub(super) fn upper_bound(frame: Frame) -> u32 {
    (2 * frame.cells() as u32).saturating_sub(3)
}

/// Why `answer` is a gap between the bounds, if it is one on all shapes of this kind.
pub(super) fn gap(frame: Frame, answer: u32) -> Option<Proof> {
    if frame.cols.min(frame.rows) == 1 && frame.cells() > 1 && answer.is_multiple_of(2) {
        Some(Proof::EvenOnALine)
    } else if frame.cols == frame.rows && answer == 2 {
        Some(Proof::TwoOnASquare)
    } else {
        None
    }
}

/// The part of `wanted` that is left by the bounds that take no search, or why none is.
pub(super) fn clip(
    frame: Frame,
    wanted: &RangeInclusive<u32>,
) -> Result<RangeInclusive<u32>, Proof> {
    let straight = (frame.long_side() as u32 - 1).div_ceil(frame.highest.into());
    clip_from(frame, wanted, straight).map_err(|proof| match proof {
        Proof::TooLow(_) => Proof::TooFar,
        proof => proof,
    })
}

/// The part of `wanted` from `lower_bound` to the upper bound, without a gap at either end, or why none is left.
pub(super) fn clip_from(
    frame: Frame,
    wanted: &RangeInclusive<u32>,
    lower_bound: u32,
) -> Result<RangeInclusive<u32>, Proof> {
    let (low, high) = (
        lower_bound.max(*wanted.start()),
        upper_bound(frame).min(*wanted.end()),
    );
    if *wanted.end() < lower_bound {
        return Err(Proof::TooLow(lower_bound));
    }
    if low > high {
        return Err(Proof::TooHigh(upper_bound(frame)));
    }
    match (gap(frame, low), gap(frame, high)) {
        (Some(proof), _) if low == high => Err(proof),
        (first, last) => Ok(low + u32::from(first.is_some())..=high - u32::from(last.is_some())),
    }
}

/// Why no grid of one frame meets a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    TooFar,
    TooLow(u32),
    TooHigh(u32),
    EvenOnALine,
    TwoOnASquare,
    NoRoute,
    /// Every walk along a single line was tried.
    NoWalk,
    SingleCell,
    SingleGrid(Answer),
    Enumerated(Vec<Answer>),
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(cols: usize, rows: usize) -> Frame {
        Frame {
            cols,
            rows,
            lowest: 1,
            highest: 13,
        }
    }

    #[test]
    fn clipping_keeps_exactly_what_may_exist() {
        assert_eq!(clip(frame(100, 100), &(0..=u32::MAX)), Ok(8..=19_997));
        assert_eq!(clip(frame(14, 14), &(0..=2)), Ok(1..=1));
        assert_eq!(clip(frame(100, 100), &(7..=7)), Err(Proof::TooFar));
        assert_eq!(
            clip_from(frame(100, 100), &(1..=10), 11),
            Err(Proof::TooLow(11))
        );
        assert_eq!(clip(frame(1, 1), &(0..=0)), Ok(0..=0));
        assert_eq!(clip(frame(2, 1), &(1..=1)), Ok(1..=1));
        assert_eq!(clip(frame(2, 1), &(2..=9)), Err(Proof::TooHigh(1)));
        assert_eq!(clip(frame(1, 9), &(2..=8)), Ok(3..=7));
        assert_eq!(clip(frame(4, 3), &(2..=2)), Ok(2..=2));
        assert_eq!(clip(frame(9, 1), &(4..=4)), Err(Proof::EvenOnALine));
        assert_eq!(clip(frame(4, 4), &(2..=2)), Err(Proof::TwoOnASquare));
    }
}
