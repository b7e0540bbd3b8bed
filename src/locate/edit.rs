//! Small changes of a source text.

use std::ops::Range;

/// Larger than any answer, and small enough to add to.
pub(super) const INFINITY: i64 = 1_000_000_000;

/// More than the states of the contest's largest grid.
pub(super) const ROOMY: i64 = 200_000;

/// How likely a change of its kind is to be what the author meant. Of two that mend a program, the likelier is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Usual,
    Likely,
    Possible,
    FarFetched,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    /// Ranges of bytes that do not overlap, in order, each with its new text.
    pub parts: Vec<(Range<usize>, String)>,
    pub rank: Rank,
}

impl Edit {
    pub fn new(range: Range<usize>, new: impl Into<String>, rank: Rank) -> Self {
        Self {
            parts: vec![(range, new.into())],
            rank,
        }
    }

    /// The bytes of `text` in `within`, with those parts that lie there.
    pub fn applied_within(&self, text: &str, within: Range<usize>) -> String {
        let (mut result, mut done) = (String::new(), within.start);
        for (range, new) in self
            .parts
            .iter()
            .filter(|(range, _)| within.start <= range.start && range.end <= within.end)
        {
            result += &text[done..range.start];
            // Two signs must not run together, as in `a--1`.
            if new.starts_with(['-', '+']) && result.ends_with(&new[..1]) {
                result.push(' ');
            }
            result += new;
            done = range.end;
        }
        result + &text[done..within.end]
    }

    pub fn applied(&self, text: &str) -> String {
        self.applied_within(text, 0..text.len())
    }

    /// Whether it switches a test or a statement off, or lifts a limit. Such an edit cannot move a fault to other grids,
    /// as `total == 20271` for `total == 20270` does.
    pub fn only_removes(&self) -> bool {
        let removes = |new: &str| {
            ["true", "false", "True", "False", ";", "pass"].contains(&new)
                || new
                    .parse()
                    .is_ok_and(|number: i64| [ROOMY, INFINITY].contains(&number))
        };
        matches!(&self.parts[..], [(_, new)] if removes(new))
    }

    /// The names in its new text that were not in the old.
    pub fn new_names<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let names = |text: &'a str| {
            text.split(|c: char| !c.is_alphanumeric() && c != '_')
                .filter(|word| word.starts_with(char::is_alphabetic))
        };
        self.parts.iter().flat_map(move |(range, new)| {
            names(new).filter(move |&name| !names(&text[range.clone()]).any(|old| old == name))
        })
    }

    /// All of these at once.
    pub fn together(edits: &[Self]) -> Self {
        let mut parts: Vec<_> = edits.iter().flat_map(|edit| edit.parts.clone()).collect();
        parts.sort_by_key(|(range, _)| range.start);
        Self {
            parts,
            rank: Rank::Usual,
        }
    }

    pub fn change(&self, text: &str) -> Change {
        let (start, end) = (
            self.parts[0].0.start,
            self.parts[self.parts.len() - 1].0.end,
        );
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[end..]
            .find('\n')
            .map_or(text.len(), |newline| end + newline);
        let (before, after) = (
            text[line_start..line_end].to_owned(),
            self.applied_within(text, line_start..line_end),
        );
        Change {
            line: 1 + text[..start].matches('\n').count(),
            marked: start - line_start..end - line_start,
            before,
            after,
        }
    }
}

/// An edit as it is shown: whole lines, before and after.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    /// The first, counted from 1.
    pub line: usize,
    pub before: String,
    /// The bytes of `before` that change.
    pub marked: Range<usize>,
    pub after: String,
}
