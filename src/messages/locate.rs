use super::catalog::{say, sentence};
use crate::locate::{Contrast, Meaning, Neighbour, Pointer, Witness};
use crate::puzzle::text::printable;

sentence!(Meaning, |meaning| match meaning {
    Self::OutsideAnArray => say!("meaning-array"),
    Self::NoReturn => say!("meaning-return"),
    Self::Overflow => say!("meaning-overflow"),
    Self::Unset => say!("meaning-unset"),
    Self::DeepRecursion => say!("meaning-recursion"),
    Self::EmptyContainer => say!("meaning-empty"),
    Self::DivisionByZero => say!("meaning-division"),
    Self::StraySemicolon => say!("meaning-semicolon"),
    Self::BadReading => say!("meaning-reading"),
});

sentence!(Pointer, |pointer| {
    let words = printable(&pointer.words);
    let said = match pointer.witness {
        Witness::Sanitizer => say!("witness-sanitizer", words),
        Witness::Traceback => say!("witness-traceback", words),
        Witness::Warning => say!("witness-warning", words),
    };
    let more = [
        pointer.meaning.map(|meaning| meaning.to_string()),
        pointer.may_be_harmless.then(|| say!("witness-harmless")),
    ];
    more.into_iter()
        .flatten()
        .fold(said, |text, line| format!("{text}\n{line}"))
});

sentence!(Neighbour, |neighbour| match neighbour {
    Self::Transposed => say!("near-transposed"),
    Self::OneColumnFewer => say!("near-column"),
    Self::OneRowFewer => say!("near-row"),
    Self::Changed(cell, value) => say!(
        "near-changed",
        row = cell.row + 1,
        col = cell.col + 1,
        value
    ),
});

sentence!(Contrast, |Contrast {
                         same_shape,
                         same_answer,
                         passing,
                     }| {
    let grids = passing
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(&say!("list-separator"));
    let lines = [
        (same_shape.tried > 0).then(|| {
            say!(
                "near-same-shape",
                failed = same_shape.failed,
                tried = same_shape.tried
            )
        }),
        (same_answer.tried > 0).then(|| {
            say!(
                "near-same-answer",
                failed = same_answer.failed,
                tried = same_answer.tried
            )
        }),
        (!passing.is_empty()).then(|| say!("near-passing", grids)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
});
