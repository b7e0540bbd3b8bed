//! What to generate.

use std::fmt;
use std::ops::RangeInclusive;

use super::GenerateError;
use super::board::Frame;
use crate::{Answer, Grid};

/// The answer that a grid must have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "arbitrary", derive(arbitrary::Arbitrary))]
#[non_exhaustive]
pub enum Goal {
    /// Whatever uniform values give.
    Any,
    /// Any number.
    Reachable,
    /// `NEVER`, with most of the grid in reach.
    Never,
    /// The highest answer that the effort finds. Where the sides are ranges, it is the highest on one random shape.
    Longest,
    /// A number in this range. Many cases are spread over it.
    Jumps(
        #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| range_within(bytes, 0..=4095)))] RangeInclusive<u32>,
    ),
}

impl Goal {
    /// Exactly this many jumps.
    pub fn exactly(jumps: u32) -> Self {
        Self::Jumps(jumps..=jumps)
    }

    /// Whether a grid with this answer will do. Any number will for `Longest`.
    pub fn accepts(&self, answer: Answer) -> bool {
        match self {
            Self::Any => true,
            Self::Reachable | Self::Longest => answer != Answer::Never,
            Self::Never => answer == Answer::Never,
            Self::Jumps(range) => answer.jumps().is_some_and(|jumps| range.contains(&jumps)),
        }
    }
}

/// As `--answer` takes it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::Reachable => f.write_str("reachable"),
            Self::Never => f.write_str("never"),
            Self::Longest => f.write_str("longest"),
            Self::Jumps(range) => f.write_str(&range_text(range)),
        }
    }
}

/// `7` or `1..13`, as the command line takes a range.
pub(crate) fn range_text<T: fmt::Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let (low, high) = (range.start(), range.end());
    if low == high { low.to_string() } else { format!("{low}..{high}") }
}

/// The part that two ranges share, if any.
pub(crate) fn overlap<T: Ord + Copy>(a: &RangeInclusive<T>, b: &RangeInclusive<T>) -> Option<RangeInclusive<T>> {
    Some(*a.start().max(b.start())..=*a.end().min(b.end())).filter(|shared| !shared.is_empty())
}

/// A multiple of the default amount of work, in thousandths, so that no rounding differs between platforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort(pub u32);

impl Effort {
    pub const DEFAULT: Self = Self(1000);
    const LEAST: Self = Self(1);
    const MOST: Self = Self(1_000_000);

    pub fn scale(self, work: u64) -> u64 {
        work * u64::from(self.0) / 1000
    }
}

/// The shapes, values and answer that grids must have. The default is a uniform 100×100 grid with values 1 to 13.
///
/// Nothing is checked until the request is given to a [`Generator`](super::Generator). `Arbitrary` makes valid requests
/// within the contest's limits, at the least effort.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "arbitrary", derive(arbitrary::Arbitrary))]
#[must_use]
pub struct Request {
    #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| range_within(bytes, 1..=Grid::CONTEST_SIDE)))]
    pub(crate) cols: RangeInclusive<usize>,
    #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| range_within(bytes, 1..=Grid::CONTEST_SIDE)))]
    pub(crate) rows: RangeInclusive<usize>,
    #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| range_within(bytes, 1..=Grid::CONTEST_VALUE)))]
    pub(crate) values: RangeInclusive<u8>,
    pub(crate) goal: Goal,
    #[cfg_attr(feature = "arbitrary", arbitrary(value = Effort::LEAST))]
    pub(crate) effort: Effort,
}

#[cfg(feature = "arbitrary")]
fn range_within<T: arbitrary::unstructured::Int>(
    bytes: &mut arbitrary::Unstructured<'_>,
    allowed: RangeInclusive<T>,
) -> arbitrary::Result<RangeInclusive<T>> {
    let (one, other) = (bytes.int_in_range(allowed.clone())?, bytes.int_in_range(allowed)?);
    Ok(one.min(other)..=one.max(other))
}

impl Default for Request {
    fn default() -> Self {
        let side = Grid::CONTEST_SIDE..=Grid::CONTEST_SIDE;
        Self {
            cols: side.clone(),
            rows: side,
            values: 1..=Grid::CONTEST_VALUE,
            goal: Goal::Any,
            effort: Effort::DEFAULT,
        }
    }
}

impl Request {
    /// Any grid within the contest's limits, from 1×1 to 100×100.
    pub fn contest() -> Self {
        Self::default().cols(1..=Grid::CONTEST_SIDE).rows(1..=Grid::CONTEST_SIDE)
    }

    /// Exactly this shape.
    pub fn shape(self, cols: usize, rows: usize) -> Self {
        self.cols(cols..=cols).rows(rows..=rows)
    }

    /// The number of columns, within 1 to 2,000.
    pub fn cols(self, cols: RangeInclusive<usize>) -> Self {
        Self { cols, ..self }
    }

    /// The number of rows, within 1 to 2,000.
    pub fn rows(self, rows: RangeInclusive<usize>) -> Self {
        Self { rows, ..self }
    }

    /// The values of the cells, from 1 up.
    pub fn values(self, values: RangeInclusive<u8>) -> Self {
        Self { values, ..self }
    }

    /// The answer.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Multiplies the work that a search may do, by 0.001 to 1000 in steps of 0.001.
    pub fn effort(self, factor: f64) -> Self {
        Self { effort: Effort((factor * 1000.0 + 0.5) as u32), ..self }
    }

    /// Whether a grid's shape and values fit, whatever its answer.
    pub fn admits(&self, grid: &Grid) -> bool {
        self.cols.contains(&grid.cols())
            && self.rows.contains(&grid.rows())
            && grid.values().iter().all(|value| self.values.contains(value))
    }

    /// This request with only the shapes and values that `limits` allows too, if any are left.
    pub(crate) fn within(&self, limits: &Self) -> Option<Self> {
        Some(Self {
            cols: overlap(&self.cols, &limits.cols)?,
            rows: overlap(&self.rows, &limits.rows)?,
            values: overlap(&self.values, &limits.values)?,
            ..self.clone()
        })
    }

    pub(crate) fn is_within(&self, limits: &Self) -> bool {
        self.within(limits).as_ref() == Some(self)
    }

    /// The shapes and values, as `--subtask` takes them.
    pub(crate) fn bounds_text(&self) -> String {
        format!("cols={},rows={},values={}", range_text(&self.cols), range_text(&self.rows), range_text(&self.values))
    }

    pub(crate) fn frame(&self, cols: usize, rows: usize) -> Frame {
        Frame { cols, rows, lowest: *self.values.start(), highest: *self.values.end() }
    }

    pub(crate) fn largest_frame(&self) -> Frame {
        self.frame(*self.cols.end(), *self.rows.end())
    }

    pub(crate) fn check(&self) -> Result<(), GenerateError> {
        let values = usize::from(*self.values.start())..=usize::from(*self.values.end());
        let ranges =
            [("columns", &self.cols, Grid::MAX_SIDE), ("rows", &self.rows, Grid::MAX_SIDE), ("values", &values, 255)];
        for (name, range, most) in ranges {
            if range.is_empty() || *range.start() == 0 || *range.end() > most {
                let reason = format!("the {name} must be a range within 1..{most}, not {}", range_text(range));
                return Err(GenerateError::Invalid(reason));
            }
        }
        if matches!(&self.goal, Goal::Jumps(range) if range.is_empty()) {
            return Err(GenerateError::Invalid(format!("the range of answers {} is empty", self.goal)));
        }
        if !(Effort::LEAST..=Effort::MOST).contains(&self.effort) {
            return Err(GenerateError::Invalid("the effort must be from 0.001 to 1000".into()));
        }
        Ok(())
    }
}
