//! A line that a sanitizer, a traceback or the compiler names, and what their words mean.

use crate::runner::SanitizerReport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Witness {
    Sanitizer,
    Traceback,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    OutsideAnArray,
    /// Pascal has one error for an index and for a value that its type cannot hold.
    OutOfRange,
    NoReturn,
    Overflow,
    Unset,
    DeepRecursion,
    EmptyContainer,
    DivisionByZero,
    BadReading,
}

/// The words by which each is known, in the order in which they are looked for.
const MEANINGS: [(Meaning, &[&str]); 9] = [
    (
        Meaning::DeepRecursion,
        &["RecursionError", "StackOverflow", "error 202"],
    ),
    (
        Meaning::EmptyContainer,
        &["empty()", "from an empty", "from empty", "NoSuchElement"],
    ),
    (
        Meaning::OutsideAnArray,
        &[
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "IndexError",
            "OutOfBounds",
            "size()",
            "array-bounds",
            "aggressive-loop",
            "SEGV",
            "insufficient space",
            "error 216",
        ],
    ),
    (Meaning::NoReturn, &["value-returning", "return-type"]),
    (Meaning::OutOfRange, &["error 201", "ERangeError"]),
    (
        Meaning::Overflow,
        &["overflow", "shift exponent", "error 215"],
    ),
    (
        Meaning::Unset,
        &["uninitialized", "UnboundLocal", "NameError"],
    ),
    (
        Meaning::DivisionByZero,
        &["by zero", "by-zero", "error 200"],
    ),
    (
        Meaning::BadReading,
        &[
            "EOFError",
            "to unpack",
            "invalid literal",
            "NumberFormat",
            "error 106",
        ],
    ),
];

#[derive(Clone, Debug)]
pub(crate) struct Pointer {
    pub witness: Witness,
    /// Both are counted from 1.
    pub line: usize,
    pub column: Option<usize>,
    pub words: String,
    pub meaning: Option<Meaning>,
    /// Whether the same is reported of a grid that the program gets right.
    pub may_be_harmless: bool,
}

impl Pointer {
    pub(super) fn new(witness: Witness, line: usize, column: Option<usize>, words: &str) -> Self {
        let known = MEANINGS
            .iter()
            .find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)));
        Self {
            witness,
            line,
            column,
            words: words.trim().into(),
            meaning: known.map(|&(meaning, _)| meaning),
            may_be_harmless: false,
        }
    }

    pub fn from_sanitizer(report: &SanitizerReport) -> Option<Self> {
        Some(Self::new(
            Witness::Sanitizer,
            report.line?,
            report.column,
            &report.words,
        ))
    }

    /// Whether two faults with these pointers are one.
    pub fn shows_the_same_as(&self, other: &Self) -> bool {
        self.line == other.line
            && self.witness == other.witness
            && !self.may_be_harmless
            && !other.may_be_harmless
    }
}
