//! What to generate.

use std::fmt;
use std::ops::RangeInclusive;

use crate::puzzle::Bounds;
use crate::puzzle::bounds::range_text;
use crate::puzzle::parse_error::Part;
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
        #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| crate::puzzle::bounds::arbitrary_range(bytes, 0..=4095)))]
         RangeInclusive<u32>,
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
    pub(crate) bounds: Bounds,
    pub(crate) goal: Goal,
    #[cfg_attr(feature = "arbitrary", arbitrary(value = Effort::LEAST))]
    pub(crate) effort: Effort,
}

impl Default for Request {
    fn default() -> Self {
        Self::contest().shape(Grid::CONTEST_SIDE, Grid::CONTEST_SIDE)
    }
}

impl Request {
    pub(crate) fn any_within(bounds: &Bounds) -> Self {
        Self {
            bounds: bounds.clone(),
            goal: Goal::Any,
            effort: Effort::DEFAULT,
        }
    }

    /// Any grid within the contest's limits, from 1×1 to 100×100.
    pub fn contest() -> Self {
        Self::any_within(&Bounds::CONTEST)
    }

    /// Exactly this shape.
    pub fn shape(self, cols: usize, rows: usize) -> Self {
        self.cols(cols..=cols).rows(rows..=rows)
    }

    /// The number of columns, within 1 to 2,000.
    pub fn cols(self, cols: RangeInclusive<usize>) -> Self {
        Self {
            bounds: Bounds {
                cols,
                ..self.bounds
            },
            ..self
        }
    }

    /// The number of rows, within 1 to 2,000.
    pub fn rows(self, rows: RangeInclusive<usize>) -> Self {
        Self {
            bounds: Bounds {
                rows,
                ..self.bounds
            },
            ..self
        }
    }

    /// The values of the cells, from 1 up.
    pub fn values(self, values: RangeInclusive<u8>) -> Self {
        Self {
            bounds: Bounds {
                values,
                ..self.bounds
            },
            ..self
        }
    }

    /// The answer.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Multiplies the work that a search may do, by 0.001 to 1000 in steps of 0.001.
    pub fn effort(self, factor: f64) -> Self {
        Self {
            effort: Effort((factor * 1000.0 + 0.5) as u32),
            ..self
        }
    }

    /// Whether a grid's shape and values fit, whatever its answer.
    pub fn admits(&self, grid: &Grid) -> bool {
        self.bounds.admits(grid)
    }

    /// This request with only the shapes and values that `bounds` allows too, if any are left.
    pub(crate) fn within(self, bounds: &Bounds) -> Option<Self> {
        Some(Self {
            bounds: self.bounds.overlap(bounds)?,
            ..self
        })
    }

    pub(crate) fn check(&self) -> Result<(), Invalid> {
        let Bounds { cols, rows, values } = self.bounds.clone();
        let values = usize::from(*values.start())..=usize::from(*values.end());
        let ranges = [
            (Part::Columns, cols, Grid::MAX_SIDE),
            (Part::Rows, rows, Grid::MAX_SIDE),
            (Part::Value, values, u8::MAX.into()),
        ];
        for (part, range, most) in ranges {
            if range.is_empty() || *range.start() == 0 || *range.end() > most {
                return Err(Invalid::Range { part, range, most });
            }
        }
        match &self.goal {
            Goal::Jumps(range) if range.is_empty() => Err(Invalid::NoAnswers(range.clone())),
            _ if !(Effort::LEAST..=Effort::MOST).contains(&self.effort) => Err(Invalid::Effort),
            _ => Ok(()),
        }
    }
}

/// What is wrong with a request as such.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Invalid {
    Range {
        part: Part,
        range: RangeInclusive<usize>,
        most: usize,
    },
    NoAnswers(RangeInclusive<u32>),
    Effort,
}
