//! The strict reader: the contest's exact format and limits.

use std::ops::RangeInclusive;

use super::bounds::Bounds;
use super::dialect::Dialect;
use super::grid::Grid;
use super::parse_error::{ParseCause, ParseError, Part, Place};

/// Enough bytes to recognise a byte-order mark.
const BYTES_QUOTED: usize = 3;

/// More digits than any allowed number has.
const DIGITS_QUOTED: usize = 20;

struct Scanner<'a> {
    rest: &'a [u8],
    place: Place,
}

impl Scanner<'_> {
    fn expected(&self, part: Part) -> ParseError {
        self.place.error(ParseCause::Expected {
            part,
            found: self.rest.iter().copied().take(BYTES_QUOTED).collect(),
        })
    }

    /// An allowed number, and the space or line end after it.
    fn number(
        &mut self,
        part: Part,
        allowed: &RangeInclusive<usize>,
        ends_line: bool,
    ) -> Result<usize, ParseError> {
        let length = self
            .rest
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count();
        let (digits, rest) = self.rest.split_at(length);
        let shown = String::from_utf8_lossy(&digits[..length.min(DIGITS_QUOTED)]);
        let number = match (digits, shown.parse()) {
            ([], _) => return Err(self.expected(part)),
            ([b'0', _, ..], _) => {
                return Err(self.place.error(ParseCause::LeadingZero(shown.into())));
            }
            (_, Ok(number)) if allowed.contains(&number) => number,
            _ => {
                return Err(self.place.error(ParseCause::OutOfBounds {
                    digits: shown.into(),
                    part,
                    least: *allowed.start(),
                    most: *allowed.end(),
                }));
            }
        };
        self.rest = rest;
        self.place.column += length;
        if ends_line {
            self.rest = rest
                .strip_prefix(b"\n")
                .ok_or_else(|| self.expected(Part::LineEnd))?;
            self.place = Place {
                line: self.place.line + 1,
                column: 1,
            };
        } else {
            self.rest = rest
                .strip_prefix(b" ")
                .ok_or_else(|| self.expected(Part::Space))?;
            self.place.column += 1;
        }
        Ok(number)
    }
}

impl Grid {
    /// Reads a grid as a judge's validator does: single spaces, LF line ends, a final newline, the contest's limits.
    pub fn validate(bytes: &[u8]) -> Result<Self, ParseError> {
        Dialect::default().validate(bytes, &Bounds::CONTEST)
    }
}

impl Dialect {
    pub fn validate(&self, bytes: &[u8], bounds: &Bounds) -> Result<Grid, ParseError> {
        let mut scanner = Scanner {
            rest: bytes,
            place: Place::FIRST,
        };
        let (cols, rows);
        if self.rows_first {
            rows = scanner.number(Part::Rows, &bounds.rows, false)?;
            cols = scanner.number(Part::Columns, &bounds.cols, true)?;
        } else {
            cols = scanner.number(Part::Columns, &bounds.cols, false)?;
            rows = scanner.number(Part::Rows, &bounds.rows, true)?;
        }
        let allowed = usize::from(*bounds.values.start())..=usize::from(*bounds.values.end());
        let values = (1..=cols * rows)
            .map(|count| {
                scanner
                    .number(Part::Value, &allowed, count % cols == 0)
                    .map(|value| value as u8)
            })
            .collect::<Result<Vec<u8>, _>>()
            // The forgiving reader knows a swapped header, which here would show as a line of the wrong length.
            .map_err(|error| {
                self.parse(bytes)
                    .err()
                    .filter(|other| other.line() < error.line())
                    .unwrap_or(error)
            })?;
        if !scanner.rest.is_empty() {
            return Err(scanner.expected(Part::FileEnd));
        }
        Ok(Grid::from_values(cols, rows, values))
    }
}
