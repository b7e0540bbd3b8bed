//! What can be wrong with the text of a grid.

/// Why some text is not a grid, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    place: Place,
    pub(crate) cause: ParseCause,
}

impl ParseError {
    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const FIRST: Self = Self { line: 1, column: 1 };

    pub fn error(self, cause: ParseCause) -> ParseError {
        ParseError { place: self, cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ParseCause {
    Empty,
    TooLong,
    NoSecondSide,
    /// The word is in quotes.
    BadNumber {
        word: String,
        flaw: Flaw,
        part: Part,
        most: usize,
    },
    ShortRow {
        row: usize,
        length: usize,
        cols: usize,
    },
    LongRow {
        row: usize,
        length: usize,
        cols: usize,
    },
    /// The lines have this shape, and the header has its two numbers the other way round.
    SwappedHeader {
        cols: usize,
        rows: usize,
        rows_first: bool,
    },
    ExtraValue {
        cols: usize,
        rows: usize,
    },
    TooFewValues {
        cols: usize,
        rows: usize,
        found: usize,
    },
    /// The rest come from the strict reader alone. This holds the first bytes of what stands there instead.
    Expected {
        part: Part,
        found: Vec<u8>,
    },
    LeadingZero(String),
    OutOfBounds {
        digits: String,
        part: Part,
        least: usize,
        most: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotWhole,
    Zero,
    Negative,
    TooLarge,
}

/// A part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Columns,
    Rows,
    Value,
    Space,
    LineEnd,
    FileEnd,
}
