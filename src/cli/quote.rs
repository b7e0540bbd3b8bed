//! The user's own line with the place marked, as rustc shows one.

use std::ops::Range;

use super::console::{self, BAD, GOOD, styled};
use crate::locate::{Change, Pointer};
use crate::puzzle::text::printable;

/// Of a longer line, only so many bytes on either side of the mark are shown.
const CONTEXT: usize = 70;

fn shown(text: &str) -> String {
    printable(&text.trim_end_matches('\r').replace('\t', "    "))
}

/// A line without its indent and far ends, and a second that marks these bytes of it.
fn marked_line(line: &str, marked: Range<usize>) -> [String; 2] {
    let (start, end) = (
        line.floor_char_boundary(marked.start),
        line.floor_char_boundary(marked.end),
    );
    let from = line
        .floor_char_boundary(start.saturating_sub(CONTEXT))
        .max(line.len() - line.trim_start().len())
        .min(start);
    let to = line.floor_char_boundary(end + CONTEXT);
    let before = format!(
        "{}{}",
        if line[..from].trim().is_empty() {
            ""
        } else {
            "…"
        },
        shown(&line[from..start])
    );
    let marks = "^".repeat(console::width_of(&shown(&line[start..end])).max(1));
    [
        format!(
            "{before}{}{}",
            shown(&line[start..to]),
            if to < line.len() { "…" } else { "" }
        ),
        " ".repeat(console::width_of(&before)) + &styled(BAD, marks),
    ]
}

pub(super) fn change(
    file: &str,
    Change {
        line,
        before,
        marked,
        after,
    }: &Change,
) -> String {
    let gutter = " ".repeat(line.to_string().len());
    let is_one_line = !before.contains('\n') && !after.contains('\n') && marked.start > 0;
    if !is_one_line {
        let lines = |text: &str, sign: &str| {
            text.lines()
                .zip(*line..)
                .map(|(text, number)| format!("{number} {sign} {}\n", shown(text)))
                .collect::<String>()
        };
        return format!(
            "{file}:{line}\n{}{}",
            lines(before, &styled(BAD, "-")),
            lines(after, &styled(GOOD, "+"))
        );
    }
    let [old, marks] = marked_line(before, marked.clone());
    let [new, _] = marked_line(after, marked.start..marked.end + after.len() - before.len());
    format!(
        "{file}:{line}\n{line} | {old}\n{gutter} | {marks}\n{gutter} {} {new}\n",
        styled(GOOD, "+")
    )
}

pub(super) fn pointer(file: &str, source: &str, &Pointer { line, column, .. }: &Pointer) -> String {
    let text = source
        .lines()
        .nth(line.saturating_sub(1))
        .unwrap_or_default();
    let [quoted, marks] = marked_line(
        text,
        column.map_or(text.len() - text.trim_start().len()..text.len(), |column| {
            column.saturating_sub(1)..column
        }),
    );
    format!(
        "{file}:{line}\n{line} | {quoted}\n{} | {marks}\n",
        " ".repeat(line.to_string().len())
    )
}
