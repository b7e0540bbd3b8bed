use super::catalog::{say, sentence};
use crate::fuzz::Unused;
use crate::locate::{self, Change, Contrast, Meaning, Neighbour, Pointer, Witness};
use crate::puzzle::text::printable;

sentence!(Meaning, |meaning| match meaning {
    Self::OutsideAnArray => say!("meaning-array"),
    Self::OutOfRange => say!("meaning-range"),
    Self::NoReturn => say!("meaning-return"),
    Self::Overflow => say!("meaning-overflow"),
    Self::Unset => say!("meaning-unset"),
    Self::DeepRecursion => say!("meaning-recursion"),
    Self::EmptyContainer => say!("meaning-empty"),
    Self::DivisionByZero => say!("meaning-division"),

    Self::BadReading => say!("meaning-reading"),
});

sentence!(Pointer, |pointer| {
    let words = printable(&pointer.words);
    let said = match pointer.witness {
        Witness::Sanitizer => say!("witness-sanitizer", words),
        Witness::Traceback => say!("witness-traceback", words),
        Witness::Warning => say!("witness-warning", words),
    };
    let mut lines = vec![said];
    lines.extend(pointer.meaning.map(|meaning| meaning.to_string()));
    if pointer.may_be_harmless {
        lines.push(say!("witness-harmless"));
    }
    lines.join("\n")
});

/// Why a number that has been made larger was too small.
pub(crate) fn reason_for_more_room(change: &Change) -> Option<String> {
    match change.rule {
        locate::SIDE_RULE => Some(say!("room-side")),
        locate::QUEUE_RULE => Some(say!("room-queue")),
        locate::LIMIT_RULE => Some(say!("room-limit")),
        _ => None,
    }
}

sentence!(Unused, |unused| match unused {
    Self::Unreadable(error) => error.to_string(),
    Self::NoGrid(error) => error.to_string(),
    Self::OutsideTheBounds => say!("corpus-outside"),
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

sentence!(Contrast, |contrast| {
    let mut lines = Vec::new();
    let share = contrast.same_shape;
    if share.tried > 0 {
        lines.push(say!(
            "near-same-shape",
            failed = share.failed,
            tried = share.tried
        ));
    }
    let share = contrast.same_answer;
    if share.tried > 0 {
        lines.push(say!(
            "near-same-answer",
            failed = share.failed,
            tried = share.tried
        ));
    }
    if !contrast.passing.is_empty() {
        let grids: Vec<String> = contrast.passing.iter().map(ToString::to_string).collect();
        lines.push(say!(
            "near-passing",
            grids = grids.join(&say!("list-separator"))
        ));
    }
    lines.join("\n")
});
