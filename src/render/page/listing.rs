//! The user's source on a page.

use maud::{Markup, html};

use crate::locate::{Change, Hunk};

/// An excerpt shows so many lines before and after each marked one.
const CONTEXT_LINES: usize = 2;

/// Lines are counted from 1.
pub(super) fn whole(source: &str, marked: &[usize]) -> Markup {
    listing(source, marked, |_| true)
}

pub(super) fn around(source: &str, marked: &[usize]) -> Markup {
    listing(source, marked, |number| {
        marked
            .iter()
            .any(|line| line.abs_diff(number) <= CONTEXT_LINES)
    })
}

fn listing(source: &str, marked: &[usize], is_shown: impl Fn(usize) -> bool) -> Markup {
    let lines = Vec::from_iter(
        (1..)
            .zip(source.lines())
            .filter(|&(number, _)| is_shown(number)),
    );
    let stretches = lines.chunk_by(|(earlier, _), (later, _)| earlier + 1 == *later);
    html! {
        table.listing {
            @for stretch in stretches {
                tbody {
                    @for (number, text) in stretch {
                        tr.marked[marked.contains(number)] { th { (number) } td { (text) } }
                    }
                }
            }
        }
    }
}

pub(super) fn edit(change: &Change) -> Markup {
    html! {
        table.listing {
            @for hunk in &change.hunks {
                tbody { (hunk_rows(hunk)) }
            }
        }
    }
}

fn hunk_rows(hunk: &Hunk) -> Markup {
    html! {
        @for (number, line) in (hunk.line..).zip(hunk.old.lines()) {
            tr.removed { th { (number) " −" } td { (line) } }
        }
        @for line in hunk.shown_new_text().lines() {
            tr.added { th { "+" } td { (line) } }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_holds_the_marked_lines_and_their_neighbours_as_text() {
        let source: String = (1..=20).map(|number| format!("<line{number}>\n")).collect();
        let excerpt = around(&source, &[3, 15]).into_string();
        assert_eq!(excerpt.matches("<tbody>").count(), 2);
        assert_eq!(excerpt.matches("<td>").count(), 10);
        assert!(excerpt.contains("<tr class=\"marked\"><th>15</th><td>&lt;line15&gt;</td>"));
    }
}
