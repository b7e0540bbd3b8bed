//! The shapes and values that grids may have.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::grid::Grid;

/// Ranges of columns, rows and values. As text it is `cols=1..10,rows=7,values=1..13`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "arbitrary", derive(arbitrary::Arbitrary))]
pub struct Bounds {
    #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| arbitrary_range(bytes, 1..=Grid::CONTEST_SIDE)))]
    pub cols: RangeInclusive<usize>,
    #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| arbitrary_range(bytes, 1..=Grid::CONTEST_SIDE)))]
    pub rows: RangeInclusive<usize>,
    #[cfg_attr(feature = "arbitrary", arbitrary(with = |bytes| arbitrary_range(bytes, 1..=Grid::CONTEST_VALUE)))]
    pub values: RangeInclusive<u8>,
}

/// Why some text is not a range, or not bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoundsError {
    NotARange,
    Outside {
        number: String,
        allowed: RangeInclusive<u64>,
    },
    Backwards {
        low: u64,
        high: u64,
    },
    UnknownName(String),
}

/// The side of a square on which this answer takes about a fifth of the cells, and so is very quick to make.
pub(crate) fn roomy_side(answer: usize) -> usize {
    2 + (5 * answer).isqrt()
}

/// The side of a square on which it takes about half of them: as small as is still quick to make.
pub(crate) fn tight_side(answer: usize) -> usize {
    8 + (2 * answer).isqrt()
}

impl Bounds {
    pub const CONTEST: Self = Self {
        cols: 1..=Grid::CONTEST_SIDE,
        rows: 1..=Grid::CONTEST_SIDE,
        values: 1..=Grid::CONTEST_VALUE,
    };

    #[cfg(feature = "testset")]
    pub const WIDEST: Self = Self {
        cols: 1..=Grid::MAX_SIDE,
        rows: 1..=Grid::MAX_SIDE,
        values: 1..=u8::MAX,
    };

    pub fn admits(&self, grid: &Grid) -> bool {
        self.cols.contains(&grid.cols())
            && self.rows.contains(&grid.rows())
            && grid
                .values()
                .iter()
                .all(|value| self.values.contains(value))
    }

    /// What both allow, if anything.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        Some(Self {
            cols: overlap(&self.cols, &other.cols)?,
            rows: overlap(&self.rows, &other.rows)?,
            values: overlap(&self.values, &other.values)?,
        })
    }

    #[cfg(feature = "cli")]
    pub fn is_within(&self, other: &Self) -> bool {
        self.overlap(other).as_ref() == Some(self)
    }

    pub fn most_cells(&self) -> usize {
        self.cols.end() * self.rows.end()
    }

    /// These bounds with no side above `side`, unless that leaves nothing.
    pub fn up_to_side(&self, side: usize) -> Self {
        // A side that must be longer is as short as it may be.
        let capped = |sides: &RangeInclusive<usize>| {
            *sides.start()..=side.clamp(*sides.start(), *sides.end())
        };
        Self {
            cols: capped(&self.cols),
            rows: capped(&self.rows),
            values: self.values.clone(),
        }
    }

    /// The contest's bounds, widened as far as `grid` needs.
    #[cfg(feature = "cli")]
    pub fn contest_with(grid: &Grid) -> Self {
        Self {
            cols: 1..=grid.cols().max(Grid::CONTEST_SIDE),
            rows: 1..=grid.rows().max(Grid::CONTEST_SIDE),
            values: 1..=grid.largest_value().max(Grid::CONTEST_VALUE),
        }
    }

    /// Sets the one range that `part` names, as in `rows=1..10`.
    pub fn set(&mut self, part: &str) -> Result<(), BoundsError> {
        match part
            .split_once('=')
            .map(|(name, range)| (name.trim(), range))
        {
            Some(("cols", range)) => self.cols = Self::parse_sides(range)?,
            Some(("rows", range)) => self.rows = Self::parse_sides(range)?,
            Some(("values", range)) => self.values = Self::parse_values(range)?,
            _ if part.trim().is_empty() => {}
            _ => return Err(BoundsError::UnknownName(part.into())),
        }
        Ok(())
    }

    pub fn parse_sides(text: &str) -> Result<RangeInclusive<usize>, BoundsError> {
        parse_range(text, 1..=Grid::MAX_SIDE as u64)
            .map(|range| *range.start() as usize..=*range.end() as usize)
    }

    pub fn parse_values(text: &str) -> Result<RangeInclusive<u8>, BoundsError> {
        parse_range(text, 1..=u8::MAX.into()).map(|range| *range.start() as u8..=*range.end() as u8)
    }

    #[cfg(feature = "testset")]
    pub fn parse_answers(text: &str) -> Result<RangeInclusive<u32>, BoundsError> {
        parse_range(text, 0..=u32::MAX.into())
            .map(|range| *range.start() as u32..=*range.end() as u32)
    }
}

/// What is left out is as in the contest.
impl FromStr for Bounds {
    type Err = BoundsError;

    fn from_str(text: &str) -> Result<Self, BoundsError> {
        let mut bounds = Self::CONTEST;
        text.split(',').try_for_each(|part| bounds.set(part))?;
        Ok(bounds)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "cols={},rows={},values={}",
            range_text(&self.cols),
            range_text(&self.rows),
            range_text(&self.values)
        )
    }
}

/// `7`, `1..13`, `1..=13` or `1-13`, within `allowed`.
fn parse_range(
    text: &str,
    allowed: RangeInclusive<u64>,
) -> Result<RangeInclusive<u64>, BoundsError> {
    let number = |digits: &str| {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BoundsError::NotARange);
        }
        let number = digits
            .parse()
            .ok()
            .filter(|number| allowed.contains(number));
        number.ok_or_else(|| BoundsError::Outside {
            number: digits.into(),
            allowed: allowed.clone(),
        })
    };
    let ends = ["..=", "..", "-"]
        .into_iter()
        .find_map(|between| text.split_once(between));
    let (low, high) = ends.unwrap_or((text, text));
    let (low, high) = (number(low.trim())?, number(high.trim())?);
    if low > high {
        Err(BoundsError::Backwards { low, high })
    } else {
        Ok(low..=high)
    }
}

/// `7` or `1..13`, as the command line takes a range.
pub(crate) fn range_text<T: fmt::Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let (low, high) = (range.start(), range.end());
    if low == high {
        low.to_string()
    } else {
        format!("{low}..{high}")
    }
}

/// The part that two ranges share, if any.
pub(crate) fn overlap<T: Ord + Copy>(
    a: &RangeInclusive<T>,
    b: &RangeInclusive<T>,
) -> Option<RangeInclusive<T>> {
    Some(*a.start().max(b.start())..=*a.end().min(b.end())).filter(|shared| !shared.is_empty())
}

#[cfg(feature = "arbitrary")]
pub(crate) fn arbitrary_range<T: arbitrary::unstructured::Int>(
    bytes: &mut arbitrary::Unstructured<'_>,
    allowed: RangeInclusive<T>,
) -> arbitrary::Result<RangeInclusive<T>> {
    let (one, other) = (
        bytes.int_in_range(allowed.clone())?,
        bytes.int_in_range(allowed)?,
    );
    Ok(one.min(other)..=one.max(other))
}
