//! Small changes of a source text.

use std::ops::Range;

use super::change::Change;
use crate::syntax::{Replacement, Syntax};

/// How likely a change of its kind is to be what the author meant. The likeliest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Likeliest,
    Likely,
    Possible,
    FarFetched,
}

/// What a rule's edits do to a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Changes,
    /// It puts in a variable. If several would do there, nothing tells which was meant.
    PutsAName,
    /// It removes a statement, or makes a condition constant.
    Disables,
    /// It enlarges an array, a type or a limit.
    MakesRoom,
}

/// How a rule's edits of C and C++ are tried. Those of Python all go through its sieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trial {
    InTheSieve,
    /// Each needs a compile of its own. They are seldom proposed, and then often right.
    AsPunctuation,
    /// Each needs a compile of its own, and is seldom right.
    AsDeclaration,
    /// They harm no program, so many are tried in one compile.
    AsSize,
}

/// What an edit knows of the rule that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub rule: &'static str,
    pub effect: Effect,
    pub trial: Trial,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    /// In the order of the text, and not overlapping.
    pub replacements: Vec<Replacement>,
    pub rank: Rank,
    pub origin: Origin,
}

impl Edit {
    /// It lets a sieve run the source as it is.
    pub const NOTHING: Self = Self {
        replacements: Vec::new(),
        rank: Rank::Likeliest,
        origin: Origin {
            rule: "",
            effect: Effect::Changes,
            trial: Trial::InTheSieve,
        },
    };

    /// All of these at once. They must be of one rule, and not overlap.
    pub fn together(edits: &[Self]) -> Self {
        let mut joined = edits.first().cloned().unwrap_or(Self::NOTHING);
        joined.replacements = edits
            .iter()
            .flat_map(|edit| edit.replacements.clone())
            .collect();
        joined
            .replacements
            .sort_by_key(|replacement| replacement.bytes.start);
        joined
    }

    /// Whether it makes some of the other edit's replacements, but not all, and no others.
    pub fn is_a_part_of(&self, whole: &Self) -> bool {
        let is_shared = |part| whole.replacements.contains(part);
        let is_smaller = (1..whole.replacements.len()).contains(&self.replacements.len());
        is_smaller && self.replacements.iter().all(is_shared)
    }

    /// From the first byte that it changes to the last.
    pub fn span(&self) -> Range<usize> {
        let start = self
            .replacements
            .first()
            .map_or(0, |first| first.bytes.start);
        let end = self.replacements.last().map_or(0, |last| last.bytes.end);
        start..end
    }

    pub fn applied(&self, text: &str) -> String {
        self.applied_within(text, 0..text.len())
    }

    /// The bytes of `text` in `within`, with the replacements that lie there.
    pub fn applied_within(&self, text: &str, within: Range<usize>) -> String {
        let mut result = String::new();
        let mut done = within.start;
        for Replacement { bytes, new } in self
            .replacements
            .iter()
            .filter(|part| lies_within(&part.bytes, &within))
        {
            result += &text[done..bytes.start];
            // Two signs must not run together, as in `a--1`.
            if new.starts_with(['-', '+']) && result.ends_with(&new[..1]) {
                result.push(' ');
            }
            result += new;
            done = bytes.end;
        }
        result + &text[done..within.end]
    }

    /// The names in its new text that were not in the old.
    pub fn new_names<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.replacements
            .iter()
            .flat_map(move |Replacement { bytes, new }| {
                let was_there =
                    move |name: &&str| words_in(&text[bytes.clone()]).any(|old| old == *name);
                words_in(new)
                    .filter(move |name| name.starts_with(char::is_alphabetic) && !was_there(name))
            })
    }

    pub fn change(&self, syntax: &Syntax<'_>) -> Change {
        let spaced = |part: &Replacement| {
            let runs_together = part.new.starts_with(['-', '+'])
                && syntax.text[..part.bytes.start].ends_with(&part.new[..1]);
            Replacement {
                new: if runs_together {
                    format!(" {}", part.new)
                } else {
                    part.new.clone()
                },
                ..part.clone()
            }
        };
        Change::new(
            self.origin.rule,
            syntax.text,
            self.replacements.iter().map(spaced).collect(),
        )
    }

    /// The line of `text` that has this number once the edit is made.
    pub fn line_before(&self, text: &str, line: usize) -> usize {
        let own_line = text[..self.span().end].matches('\n').count() + 1;
        let added = self
            .applied(text)
            .lines()
            .count()
            .saturating_sub(text.lines().count());
        if line > own_line {
            own_line.max(line - added)
        } else {
            line
        }
    }
}

pub(super) fn lies_within(inner: &Range<usize>, outer: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Names, keywords and numbers.
pub(super) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::PYTHON;

    #[test]
    fn a_part_makes_fewer_of_the_same_replacements() {
        let edit = |places: &[usize]| Edit {
            replacements: Vec::from_iter(places.iter().map(|&at| Replacement::insertion(at, "x"))),
            ..Edit::NOTHING
        };
        let parts =
            [&[1][..], &[], &[3], &[1, 2]].map(|places| edit(places).is_a_part_of(&edit(&[1, 2])));
        assert_eq!(parts, [true, false, false, false]);
    }

    #[test]
    fn a_change_has_its_line_and_keeps_signs_apart() {
        let syntax = Syntax::parse("a = 1\nb = a-1\n", &PYTHON).unwrap();
        let edit = Edit {
            replacements: vec![Replacement {
                bytes: 12..13,
                new: "-n".into(),
            }],
            ..Edit::NOTHING
        };
        let change = edit.change(&syntax);
        assert_eq!((change.line, change.new_lines().as_str()), (2, "b = a- -n"));
        assert_eq!(Vec::from_iter(edit.new_names(syntax.text)), ["n"]);
    }
}
