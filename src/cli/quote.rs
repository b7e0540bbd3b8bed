//! The user's own line with the place marked, as rustc shows one.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::console::{BAD, GOOD, styled};
use crate::locate::{Change, Hunk};
use crate::messages::say;
use crate::puzzle::text::printable;

/// The renderer cuts a longer line down to its mark. Of such a line, only the new text is shown.
const LONGEST_LINE: usize = 140;

/// The lines that an edit changes, with its places marked, and below each what it becomes.
pub(super) fn change(file: &str, change: &Change) -> String {
    let hunks = match &change.hunks[..] {
        [only] => vec![hunk(only)],
        several => several.iter().map(|hunk| in_brief(hunk, several)).collect(),
    };
    format!("{file}:{}\n{}", change.line, hunks.join("\n"))
}

/// Only the new text, so that an edit of several places still fits the screen.
fn in_brief(changed: &Hunk, all: &[Hunk]) -> String {
    let new_text = changed.shown_new_text();
    let is_one_short_line = new_text.lines().count() == 1
        && changed.old.lines().count() == 1
        && new_text.len() <= LONGEST_LINE;
    if !is_one_short_line {
        return hunk(changed);
    }
    let width = all
        .iter()
        .map(|hunk| hunk.line.to_string().len())
        .max()
        .unwrap_or(0);
    format!(
        "{:width$} {} {}",
        changed.line,
        styled(GOOD, "→"),
        printable(&new_text.replace('\t', "    "))
    )
}

fn hunk(hunk: &Hunk) -> String {
    let marks = hunk
        .replacements
        .iter()
        .map(|replacement| AnnotationKind::Primary.span(replacement.bytes.clone()));
    let mut text = rendered(
        Snippet::source(&hunk.old)
            .line_start(hunk.line)
            .annotations(marks),
    );
    let new_lines = hunk.shown_new_text();
    let new_text = if new_lines.lines().any(|line| line.len() > LONGEST_LINE) {
        let parts: Vec<&str> = hunk
            .replacements
            .iter()
            .map(|part| part.new.as_str())
            .collect();
        format!("…{}…", parts.join("…"))
    } else {
        new_lines
    };
    let margin = " ".repeat(hunk.line.to_string().len());
    if new_text.is_empty() {
        text += &format!("\n{margin} {} {}", styled(BAD, "-"), say!("edit-removes"));
    }
    for line in new_text.lines() {
        text += &format!(
            "\n{margin} {} {}",
            styled(GOOD, "+"),
            printable(&line.replace('\t', "    "))
        );
    }
    text
}

/// One line, with a mark under the `column`, or else under all of it. Both are counted from 1.
pub(super) fn place(file: &str, source: &str, line: usize, column: Option<usize>) -> String {
    let text = source
        .lines()
        .nth(line.saturating_sub(1))
        .unwrap_or_default();
    let mark = AnnotationKind::Primary.span(marked_bytes(text, column));
    let snippet = Snippet::source(text).line_start(line).annotation(mark);
    format!("{file}:{line}\n{}", rendered(snippet))
}

fn marked_bytes(line: &str, column: Option<usize>) -> Range<usize> {
    let Some(column) = column else {
        let indent = line.len() - line.trim_start().len();
        return indent..line.len();
    };
    let start = line.floor_char_boundary(column.saturating_sub(1));
    start..line.ceil_char_boundary(start + 1)
}

fn rendered<'a>(snippet: Snippet<'a, Annotation<'a>>) -> String {
    let group = Group::with_level(Level::ERROR).element(snippet);
    let rendered = Renderer::styled().render(&[group]);
    let mut lines = Vec::new();
    // A row that holds only the margin's bar is padding, for which a report has no room.
    lines.extend(rendered.lines().filter(|row| {
        !matches!(
            anstream::adapter::strip_str(row).to_string().trim(),
            "|" | ""
        )
    }));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_stands_under_its_column_and_controls_stay_inert() {
        let quoted = place("a.c", "int x;\n/*好*/ x = \u{7}y;\r\n", 2, Some(9));
        let quoted = anstream::adapter::strip_str(&quoted).to_string();
        assert_eq!(quoted, "a.c:2\n2 | /*好*/ x = ␇y;\n  |        ^");
    }

    #[test]
    fn a_column_past_the_end_is_no_error() {
        assert_eq!(marked_bytes("ab", Some(9)), 2..2);
        assert_eq!(marked_bytes("  ab", None), 2..4);
    }
}
