//! The forgiving reader: grids as people save them.

use std::str::FromStr;

use super::dialect::Dialect;
use super::grid::Grid;
use super::parse_error::{Flaw, ParseCause, ParseError, Part, Place};
use super::text;

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    start: Place,
    end: Place,
}

impl Word<'_> {
    /// The word as a number from 1 to `most`.
    fn number(&self, part: Part, most: usize) -> Result<usize, ParseError> {
        let bare = self
            .text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(self.text);
        let digits = bare.strip_prefix(['-', '−', '－']).unwrap_or(bare);
        let number = digits.chars().try_fold(0_usize, |number, c| {
            let digit = if ('０'..='９').contains(&c) {
                c as u32 - '０' as u32
            } else {
                c.to_digit(10)?
            };
            Some(number.saturating_mul(10).saturating_add(digit as usize))
        });
        let flaw = match number {
            None => Flaw::NotWhole,
            Some(_) if digits.is_empty() => Flaw::NotWhole,
            Some(0) => Flaw::Zero,
            Some(_) if digits.len() < bare.len() => Flaw::Negative,
            Some(number) if number > most => Flaw::TooLarge,
            Some(number) => return Ok(number),
        };
        Err(self.start.error(ParseCause::BadNumber {
            word: text::quoted(self.text.as_bytes()),
            flaw,
            part,
            most,
        }))
    }
}

fn is_separator(c: char) -> bool {
    // The last three are invisible: a stray byte-order mark, a zero-width space, and DOS's end of file.
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '，' | '；' | '、' | '\u{feff}' | '\u{200b}' | '\u{1a}'
        )
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let mut chars = text.char_indices().peekable();
    let mut place = Place::FIRST;
    std::iter::from_fn(move || {
        while let Some((at, c)) = chars.next_if(|&(_, c)| is_separator(c)) {
            place.column += 1;
            if c == '\n' || (c == '\r' && !text[at + 1..].starts_with(['\n', '\r'])) {
                place = Place {
                    line: place.line + 1,
                    column: 1,
                };
            }
        }
        let (first, start) = (chars.peek()?.0, place);
        while chars.next_if(|&(_, c)| !is_separator(c)).is_some() {
            place.column += 1;
        }
        let past = chars.peek().map_or(text.len(), |&(at, _)| at);
        Some(Word {
            text: &text[first..past],
            start,
            end: place,
        })
    })
}

/// How the values are spread over lines, which tells where a missing or extra one is.
struct Lines {
    count: usize,
    with_cols_values: usize,
    with_rows_values: usize,
    first_misfit: Option<ParseError>,
}

impl Lines {
    fn survey<'a>(body: impl Iterator<Item = Word<'a>>, cols: usize, rows: usize) -> Self {
        let mut lines = Self {
            count: 0,
            with_cols_values: 0,
            with_rows_values: 0,
            first_misfit: None,
        };
        let mut body = body.peekable();
        while let Some(first) = body.next() {
            let (mut length, mut place) = (1, first.end);
            while let Some(word) = body.next_if(|word| word.start.line == first.start.line) {
                if length <= cols {
                    place = if length == cols { word.start } else { word.end };
                }
                length += 1;
            }
            lines.count += 1;
            lines.with_cols_values += usize::from(length == cols);
            lines.with_rows_values += usize::from(length == rows);
            if length != cols && lines.count <= rows && lines.first_misfit.is_none() {
                let row = lines.count;
                let cause = if length < cols {
                    ParseCause::ShortRow { row, length, cols }
                } else {
                    ParseCause::LongRow { row, length, cols }
                };
                lines.first_misfit = Some(place.error(cause));
            }
        }
        lines
    }
}

impl Grid {
    /// Input longer than this is refused unread. The largest grid takes half of it in UTF-16.
    pub(crate) const MAX_TEXT_BYTES: usize = 64 << 20;

    /// Reads a saved file: UTF-8, UTF-16 or GBK, with any line ends, and spaces, tabs or commas between numbers.
    ///
    /// ```
    /// use devilcity::Grid;
    ///
    /// assert_eq!(Grid::parse(b"\xef\xbb\xbf2,1\r\n1\t7")?.to_string(), "2 1\n1 7\n");
    /// assert_eq!(Grid::parse(b"2 1\n1 x\n").unwrap_err().column(), 3);
    /// # Ok::<(), devilcity::ParseError>(())
    /// ```
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        Dialect::default().parse(bytes)
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Dialect::default().parse_text(text)
    }
}

impl Dialect {
    pub fn parse(&self, bytes: &[u8]) -> Result<Grid, ParseError> {
        if bytes.len() > Grid::MAX_TEXT_BYTES {
            return Err(Place::FIRST.error(ParseCause::TooLong));
        }
        self.parse_text(&text::decode(bytes))
    }

    fn parse_text(&self, text: &str) -> Result<Grid, ParseError> {
        let parts = if self.rows_first {
            [Part::Rows, Part::Columns]
        } else {
            [Part::Columns, Part::Rows]
        };
        let mut body = words(text);
        let first = body
            .next()
            .ok_or_else(|| Place::FIRST.error(ParseCause::Empty))?;
        let first_side = first.number(parts[0], Grid::MAX_SIDE)?;
        let second = body
            .next()
            .ok_or_else(|| first.end.error(ParseCause::NoSecondSide))?;
        let second_side = second.number(parts[1], Grid::MAX_SIDE)?;
        let (cols, rows) = if self.rows_first {
            (second_side, first_side)
        } else {
            (first_side, second_side)
        };
        let cells = cols * rows;

        let mut values = Vec::new();
        let (mut end, mut first_extra) = (second.end, None);
        for word in body.clone() {
            let value = word.number(Part::Value, u8::MAX.into())?;
            if values.len() == cells {
                first_extra = Some(word.start);
                break;
            }
            values.push(value as u8);
            end = word.end;
        }

        if body
            .clone()
            .next()
            .is_some_and(|word| word.start.line > second.start.line)
        {
            let lines = Lines::survey(body, cols, rows);
            if cols != rows && lines.count == cols && lines.with_rows_values == cols {
                return Err(first.start.error(ParseCause::SwappedHeader {
                    cols: rows,
                    rows: cols,
                    rows_first: self.rows_first,
                }));
            }
            // Values wrapped at some other width are fine; only lines that are meant as rows must be whole.
            let miscounted = values.len() < cells || first_extra.is_some();
            let meant_as_rows =
                lines.count == rows || (miscounted && 2 * lines.with_cols_values >= lines.count);
            if meant_as_rows && let Some(misfit) = lines.first_misfit {
                return Err(misfit);
            }
        }
        if let Some(place) = first_extra {
            return Err(place.error(ParseCause::ExtraValue { cols, rows }));
        }
        let found = values.len();
        Grid::new(cols, rows, values)
            .map_err(|_| end.error(ParseCause::TooFewValues { cols, rows, found }))
    }
}
