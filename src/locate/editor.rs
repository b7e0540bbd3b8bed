//! What a rule works with, and where it leaves its edits.

use std::ops::Range;

use super::edit::{Edit, Origin, Rank};
use super::names::Names;
use super::phrasebook::Phrasebook;
use crate::syntax::{Kind, Node, Replacement, Syntax};

/// How many names are tried in the place of one.
pub(super) const MOST_RIVALS: usize = 12;

pub(super) struct Editor<'a> {
    pub syntax: &'a Syntax<'a>,
    pub phrases: &'static Phrasebook,
    pub names: Names<'a>,
    /// The rule that is at work.
    pub origin: Origin,
    pub edits: Vec<Edit>,
}

impl Editor<'_> {
    /// Proposes these replacements as one edit, unless they change nothing.
    pub fn propose(&mut self, parts: impl IntoIterator<Item = (Range<usize>, String)>, rank: Rank) {
        let replacements: Vec<Replacement> = parts
            .into_iter()
            .map(|(bytes, new)| Replacement { bytes, new })
            .collect();
        let changes_something = |part: &Replacement| {
            self.syntax
                .text
                .get(part.bytes.clone())
                .is_some_and(|old| old != part.new)
        };
        if replacements.iter().any(changes_something) {
            self.edits.push(Edit {
                replacements,
                rank,
                origin: self.origin,
            });
        }
    }

    pub fn replace(&mut self, node: Node<'_>, new: impl Into<String>, rank: Rank) {
        self.propose([(node.range(), new.into())], rank);
    }

    pub fn insert(&mut self, at: usize, new: impl Into<String>, rank: Rank) {
        self.propose([(at..at, new.into())], rank);
    }

    /// `first` must come before `second`.
    pub fn swap(&mut self, first: Node<'_>, second: Node<'_>, rank: Rank) {
        // A format does not change places with what it prints.
        if first.is(Kind::Text) == second.is(Kind::Text) {
            self.propose(
                [
                    (first.range(), second.text().into()),
                    (second.range(), first.text().into()),
                ],
                rank,
            );
        }
    }

    /// Several statements, written so that they can take this one's place.
    pub fn in_place_of(&self, statement: Node<'_>, statements: String) -> String {
        if has_room_beside(statement) {
            statements
        } else {
            (self.phrases.as_one)(statements)
        }
    }

    /// Proposes another statement right after this one.
    pub fn add_after(&mut self, statement: Node<'_>, more: &str, rank: Rank) {
        let both = (self.phrases.both)(statement.text(), more);
        self.replace(statement, self.in_place_of(statement, both), rank);
    }

    /// What is left where a statement is taken out.
    pub fn gap_for(&self, statement: Node<'_>) -> &'static str {
        if has_room_beside(statement) {
            self.phrases.no_statement
        } else {
            self.phrases.empty_body
        }
    }

    pub fn prints(&self, node: Node<'_>) -> bool {
        self.phrases
            .printing
            .iter()
            .any(|start| node.text().starts_with(start))
    }
}

/// Whether a statement stands in a list of them, and is not the whole body of an `if` or a loop.
pub(super) fn has_room_beside(statement: Node<'_>) -> bool {
    matches!(statement.parent_kind(), Kind::Block | Kind::File)
}

/// The two sides of a node of this kind.
pub(super) fn operands(node: Node<'_>, kind: Kind) -> Option<[Node<'_>; 2]> {
    if !node.is(kind) {
        return None;
    }
    node.parts().try_into().ok()
}

pub(super) fn is_comparison(node: Node<'_>) -> bool {
    node.is(Kind::Binary) && ["<", "<=", "==", "!=", ">=", ">"].contains(&node.operator())
}

/// A chain such as `cin >> n >> m`, whose operators shift nothing.
pub(super) fn is_stream(node: Node<'_>) -> bool {
    let starts_with_a_stream = ["cin", "cout", "std::"]
        .iter()
        .any(|stream| node.text().starts_with(stream));
    node.is(Kind::Binary) && ["<<", ">>"].contains(&node.operator()) && starts_with_a_stream
}

/// The test of an `if` or a loop, without its parentheses.
pub(super) fn is_condition(node: Node<'_>) -> bool {
    if node.is_in(Kind::ConditionClause) {
        return !node.is(Kind::Token);
    }
    node.is_field(crate::syntax::Field::Condition) && !node.is(Kind::ConditionClause)
}

pub(super) fn loops_around(node: Node<'_>) -> usize {
    node.ancestors()
        .filter(|outer| outer.kind().is_loop())
        .count()
}

/// The name of the function that a call calls, without `std::`.
pub(super) fn called_name(call: Node<'_>) -> Option<&str> {
    let [function, _] = operands(call, Kind::Call)?;
    Some(function.text().trim_start_matches("std::"))
}
