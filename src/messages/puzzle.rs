use super::catalog::{say, sentence};
use crate::ParseError;
use crate::puzzle::bounds::BoundsError;
use crate::puzzle::parse_error::{Flaw, ParseCause, Part};

impl std::error::Error for ParseError {}
impl std::error::Error for BoundsError {}

sentence!(ParseError, |error| say!(
    "at-place",
    line = error.line(),
    column = error.column(),
    cause = error.cause
));

sentence!(ParseCause, |cause| match cause {
    Self::Empty => say!("parse-empty"),
    Self::TooLong => say!("parse-too-long"),
    Self::NoSecondSide => say!("parse-no-second-side"),
    Self::BadNumber {
        word,
        flaw,
        part,
        most,
    } => say!("parse-bad-number", word, flaw, part, most),
    Self::ShortRow { row, length, cols } => say!("parse-short-row", row, length, cols),
    Self::LongRow { row, length, cols } => say!("parse-long-row", row, length, cols),
    Self::SwappedHeader {
        cols,
        rows,
        rows_first: false,
    } => say!("parse-rows-first", cols, rows),
    Self::SwappedHeader {
        cols,
        rows,
        rows_first: true,
    } => say!("parse-columns-first", cols, rows),
    Self::ExtraValue { cols, rows } => say!("parse-extra", cols, rows, cells = cols * rows),
    Self::TooFewValues { cols, rows, found } =>
        say!("parse-too-few", cols, rows, cells = cols * rows, found),
    Self::Expected { part, found } => say!("parse-expected", part, found = first_bytes(found)),
    Self::LeadingZero(digits) => say!("parse-leading-zero", digits),
    Self::OutOfBounds {
        digits,
        part,
        least,
        most,
    } => say!("parse-out-of-bounds", digits, part, least, most),
});

sentence!(Flaw, |flaw| match flaw {
    Self::NotWhole => say!("flaw-not-whole"),
    Self::Zero => say!("flaw-zero"),
    Self::Negative => say!("flaw-negative"),
    Self::TooLarge => say!("flaw-too-large"),
});

sentence!(Part, |part| match part {
    Self::Columns => say!("part-columns"),
    Self::Rows => say!("part-rows"),
    Self::Value => say!("part-value"),
    Self::Space => say!("part-space"),
    Self::LineEnd => say!("part-line-end"),
    Self::FileEnd => say!("part-file-end"),
});

fn first_bytes(bytes: &[u8]) -> String {
    match bytes {
        [] => say!("part-file-end"),
        [0xef, 0xbb, 0xbf, ..] => say!("found-bom"),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] => say!("found-utf16"),
        [b'\r', ..] => say!("found-return"),
        [b'\n', ..] => say!("part-line-end"),
        [b' ', ..] => say!("found-space"),
        [b'\t', ..] => say!("found-tab"),
        [byte @ b'!'..=b'~', ..] => format!("`{}`", char::from(*byte)),
        [byte, ..] => say!("found-byte", byte = format!("{byte:#04x}")),
    }
}

sentence!(BoundsError, |error| match error {
    Self::NotARange => say!("range-expected"),
    Self::Outside { number, allowed } => say!(
        "range-outside",
        number,
        least = allowed.start(),
        most = allowed.end()
    ),
    Self::Backwards { low, high } => say!("range-backwards", low, high),
    Self::UnknownName(part) => say!("bounds-unknown", part),
});

#[cfg(feature = "cli")]
pub(crate) fn direction_name(direction: crate::Direction) -> String {
    say!(&format!("way-{direction}"))
}
