//! Moving about in a tree.

use std::ops::Range;

use super::kind::{Field, Kind};
use super::tree::{Record, Syntax};

/// Larger numbers are not read, as their multiples would overflow.
const LARGEST_NUMBER: f64 = 1e15;

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    syntax: &'a Syntax<'a>,
    place: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Syntax<'_> {
    /// In the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        Node {
            syntax: self,
            place: 0,
        }
        .below()
    }

    pub fn nodes_of(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.is(kind))
    }
}

impl<'a> Node<'a> {
    fn record(self) -> &'a Record {
        &self.syntax.records[self.place]
    }

    fn at(self, place: usize) -> Self {
        Self { place, ..self }
    }

    pub fn kind(self) -> Kind {
        self.record().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Whether its parent is of this kind.
    pub fn is_in(self, kind: Kind) -> bool {
        self.parent_kind() == kind
    }

    pub fn is_field(self, field: Field) -> bool {
        self.record().field == Some(field)
    }

    pub fn has_error(self) -> bool {
        self.record().has_error
    }

    pub fn range(self) -> Range<usize> {
        self.record().range.clone()
    }

    pub fn start(self) -> usize {
        self.record().range.start
    }

    pub fn end(self) -> usize {
        self.record().range.end
    }

    pub fn text(self) -> &'a str {
        self.syntax.text.get(self.range()).unwrap_or_default()
    }

    /// The line on which it starts, counted from 1.
    pub fn line(self) -> usize {
        self.syntax.line_of(self.start())
    }

    pub fn last_line(self) -> usize {
        self.syntax.line_of(self.end())
    }

    /// Whether `inner` is this node or lies below it.
    pub fn holds(self, inner: Self) -> bool {
        (self.place..=self.record().last_below).contains(&inner.place)
    }

    /// What stands before it on its line.
    pub fn text_before(self) -> &'a str {
        let before = self.syntax.text.get(..self.start()).unwrap_or_default();
        before.rsplit('\n').next().unwrap_or_default()
    }

    /// The whole number that its text spells, if it does.
    pub fn number(self) -> Option<i64> {
        let digits = self
            .text()
            .trim()
            .trim_start_matches('(')
            .trim_end_matches([')', 'u', 'U', 'l', 'L']);
        let number = match digits.strip_prefix("0x") {
            Some(hex) => i64::from_str_radix(hex, 16).ok()? as f64,
            None => digits.parse().ok()?,
        };
        (number.fract() == 0.0 && number.abs() < LARGEST_NUMBER).then_some(number as i64)
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.at(self.record().parent?))
    }

    pub fn parent_kind(self) -> Kind {
        self.parent().map_or(Kind::Other, Self::kind)
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The node itself and all below it, in the order of the text.
    pub fn below(self) -> impl Iterator<Item = Self> {
        (self.place..=self.record().last_below).map(move |place| self.at(place))
    }

    /// With the tokens, and without the comments.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        let all = self
            .record()
            .children
            .iter()
            .map(move |&place| self.at(place));
        all.filter(|child| !child.is(Kind::Comment))
    }

    /// Its children that are no tokens.
    pub fn parts(self) -> Vec<Self> {
        self.children()
            .filter(|child| !child.is(Kind::Token))
            .collect()
    }

    pub fn field(self, field: Field) -> Option<Self> {
        self.children().find(|child| child.is_field(field))
    }

    /// The first token among its children, such as the `+` of `a + b`.
    pub fn operator(self) -> &'a str {
        self.children()
            .find(|child| child.is(Kind::Token))
            .map_or("", Self::text)
    }

    fn siblings_before(self) -> impl Iterator<Item = Self> {
        let all = self.parent().into_iter().flat_map(Self::children);
        all.rev().filter(move |other| other.place < self.place)
    }

    fn siblings_after(self) -> impl Iterator<Item = Self> {
        let all = self.parent().into_iter().flat_map(Self::children);
        all.filter(move |other| other.place > self.place)
    }

    pub fn previous(self) -> Option<Self> {
        self.siblings_before().next()
    }

    pub fn next(self) -> Option<Self> {
        self.siblings_after().next()
    }

    pub fn previous_part(self) -> Option<Self> {
        self.siblings_before().find(|other| !other.is(Kind::Token))
    }

    pub fn next_part(self) -> Option<Self> {
        self.siblings_after().find(|other| !other.is(Kind::Token))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{C_FAMILY, PYTHON};
    use super::*;

    #[test]
    fn both_languages_are_read_in_the_same_words() {
        for (text, grammar) in [
            ("int f() { y = p.x /* c */ + 0x10; }", &C_FAMILY),
            ("y = p.x + 0x10 # c\n", &PYTHON),
        ] {
            let syntax = Syntax::parse(text, grammar).unwrap();
            let sum = syntax.nodes_of(Kind::Binary).next().unwrap();
            let [left, right] = sum.parts()[..] else {
                panic!("{text}")
            };
            assert_eq!(
                (left.kind(), sum.operator(), right.number()),
                (Kind::Member, "+", Some(16))
            );
            assert!(
                left.next_part() == Some(right)
                    && sum.is_in(Kind::Assignment)
                    && sum.is_field(Field::Right)
            );
            assert_eq!(left.below().map(Node::kind).last(), Some(Kind::MemberName));
        }
    }
}
