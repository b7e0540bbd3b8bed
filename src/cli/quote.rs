//! The user's own line with the place marked, as rustc shows one.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Patch, Renderer, Snippet};

use crate::locate::Change;

/// The lines that an edit changes, before and after.
pub(super) fn change(file: &str, change: &Change) -> String {
    let patches = change
        .replacements
        .iter()
        .map(|replacement| Patch::new(replacement.bytes.clone(), &replacement.new));
    let snippet = Snippet::source(&change.source).patches(patches);
    under_heading(
        file,
        change.line,
        Group::with_level(Level::HELP).element(snippet),
    )
}

/// One line, with a mark under the `column`, or else under all of it. Both are counted from 1.
pub(super) fn place(file: &str, source: &str, line: usize, column: Option<usize>) -> String {
    let text = source
        .lines()
        .nth(line.saturating_sub(1))
        .unwrap_or_default();
    let mark = AnnotationKind::Primary.span(marked_bytes(text, column));
    let snippet = Snippet::<Annotation<'_>>::source(text)
        .line_start(line)
        .annotation(mark);
    under_heading(file, line, Group::with_level(Level::ERROR).element(snippet))
}

fn marked_bytes(line: &str, column: Option<usize>) -> Range<usize> {
    let Some(column) = column else {
        let indent = line.len() - line.trim_start().len();
        return indent..line.len();
    };
    let start = line.floor_char_boundary(column.saturating_sub(1));
    start..line.ceil_char_boundary(start + 1)
}

fn under_heading(file: &str, line: usize, group: Group<'_>) -> String {
    let rendered = Renderer::styled().render(&[group]);
    let heading = format!("{file}:{line}");
    let mut lines = vec![heading.as_str()];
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
