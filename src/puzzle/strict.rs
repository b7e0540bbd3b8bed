//! The strict reader: the contest's exact format and limits.

use super::read::Place;
use super::{Grid, ParseError};

struct Scanner<'a> {
    rest: &'a [u8],
    place: Place,
}

impl Scanner<'_> {
    fn unexpected(&self, expected: &str) -> ParseError {
        let found = match self.rest {
            [] => "the end of the file".into(),
            [0xef, 0xbb, 0xbf, ..] => "a byte-order mark (save as UTF-8 without one)".into(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] => "UTF-16 (save as UTF-8)".into(),
            [b'\r', ..] => "a carriage return (save with LF line ends)".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b' ', ..] => "a space".into(),
            [b'\t', ..] => "a tab".into(),
            [byte @ b'!'..=b'~', ..] => format!("`{}`", char::from(*byte)),
            [byte, ..] => format!("the byte 0x{byte:02x}"),
        };
        self.place.error(format!("expected {expected}, found {found}"))
    }

    /// A number from 1 to `most`, and the space or line end after it.
    fn number(&mut self, what: &str, most: usize, ends_line: bool) -> Result<usize, ParseError> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = self.rest.split_at(length);
        let shown = String::from_utf8_lossy(&digits[..length.min(20)]);
        let number = match (digits, shown.parse()) {
            ([], _) => return Err(self.unexpected(what)),
            ([b'0', _, ..], _) => return Err(self.place.error(format!("{shown} has a leading zero"))),
            (_, Ok(number)) if (1..=most).contains(&number) => number,
            _ => return Err(self.place.error(format!("{what} must be 1 to {most} in the contest, not {shown}"))),
        };
        self.rest = rest;
        self.place.column += length;
        let (separator, name, next) = match ends_line {
            true => (b"\n", "the end of the line", Place { line: self.place.line + 1, column: 1 }),
            false => (b" ", "a space and another number", Place { column: self.place.column + 1, ..self.place }),
        };
        self.rest = rest.strip_prefix(separator).ok_or_else(|| self.unexpected(name))?;
        self.place = next;
        Ok(number)
    }
}

impl Grid {
    /// Reads a grid as a judge's validator does: single spaces, LF line ends, a final newline, the contest's limits.
    pub fn validate(bytes: &[u8]) -> Result<Self, ParseError> {
        let mut scanner = Scanner { rest: bytes, place: Place::FIRST };
        let cols = scanner.number("the number of columns", Self::CONTEST_SIDE, false)?;
        let rows = scanner.number("the number of rows", Self::CONTEST_SIDE, true)?;
        let values = (1..=cols * rows)
            .map(|count| scanner.number("a value", Self::CONTEST_VALUE.into(), count % cols == 0).map(|v| v as u8))
            .collect::<Result<Vec<u8>, _>>()
            // The forgiving reader knows a rows-first header, which here would show as a line of the wrong length.
            .map_err(|error| Self::parse(bytes).err().filter(|other| other.line() < error.line()).unwrap_or(error))?;
        if !scanner.rest.is_empty() {
            return Err(scanner.unexpected("the end of the file"));
        }
        Ok(Self::from_values(cols, rows, values))
    }
}
