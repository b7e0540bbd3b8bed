//! Test files that are not in the strict format, and what that does to a verdict.

use std::io;

use crate::Grid;
use crate::generate::Case;
use crate::puzzle::Dialect;
use crate::runner::{Limits, Program};
use crate::stress::Verdict;

/// What a program is given to read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    StrictFormat,
    /// The file as it is, which is what a judge hands over.
    OwnBytes,
}

/// How a file differs from the strict format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// UTF-16 or a byte-order mark, which no program is expected to read.
    Encoding,
    CrLf,
    NoFinalNewline,
    Other,
}

impl Spelling {
    /// `None` if the bytes are the strict spelling of the grid.
    pub fn of(bytes: &[u8], grid: &Grid, dialect: &Dialect) -> Option<Self> {
        let strict = dialect.input(grid);
        if bytes == strict {
            None
        } else if bytes.contains(&0) || bytes.starts_with("\u{feff}".as_bytes()) {
            Some(Self::Encoding)
        } else if bytes.contains(&b'\r') {
            Some(Self::CrLf)
        } else if bytes == strict.trim_ascii_end() {
            Some(Self::NoFinalNewline)
        } else {
            Some(Self::Other)
        }
    }
}

/// The verdicts on a file as it is and in the strict format, which differ.
#[derive(Clone, Copy)]
pub(crate) struct RawDifference {
    pub spelling: Spelling,
    pub raw: Verdict,
    pub strict: Verdict,
}

/// Whether a file's own bytes give another verdict than the `strict` one.
pub(crate) fn raw_difference(
    program: &Program,
    case: &Case,
    bytes: &[u8],
    limits: Limits,
    strict: Verdict,
) -> io::Result<Option<RawDifference>> {
    let Some(spelling) = Spelling::of(bytes, &case.grid, &program.settings.dialect) else {
        return Ok(None);
    };
    let raw = program
        .run_on(bytes, &case.grid, limits)?
        .outcome
        .verdict(case.answer);
    Ok((raw != strict).then_some(RawDifference {
        spelling,
        raw,
        strict,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_saving_is_told_apart() {
        let dialect = Dialect::default();
        let grid = dialect.parse(b"1 1\n3\n").unwrap();
        let of = |text: &str| Spelling::of(text.as_bytes(), &grid, &dialect);
        assert_eq!(of("1 1\n3\n"), None);
        assert_eq!(of("\u{feff}1 1\r\n3\r\n"), Some(Spelling::Encoding));
        assert_eq!(of("1 1\r\n3\r\n"), Some(Spelling::CrLf));
        assert_eq!(of("1 1\n3"), Some(Spelling::NoFinalNewline));
        assert_eq!(of("1  1\n3\n"), Some(Spelling::Other));
    }
}
