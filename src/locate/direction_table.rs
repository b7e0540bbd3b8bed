//! The table of the eight directions, as a source writes it.

use std::collections::HashSet;
use std::ops::Range;

use super::edit::{lies_within, words_in};
use crate::syntax::{Field, Kind, Node, Syntax};

/// So many cells down, and so many to the right.
type Move = (i64, i64);

const DIRECTIONS: usize = 8;

/// Where the opposite of the direction in each place stands, in the orders in which people write them: round the
/// compass, row by row, and in pairs.
const PLACES_OF_OPPOSITES: [[usize; DIRECTIONS]; 3] = [
    [4, 5, 6, 7, 0, 1, 2, 3],
    [7, 6, 5, 4, 3, 2, 1, 0],
    [1, 0, 3, 2, 5, 4, 7, 6],
];

pub(super) struct DirectionTable<'a> {
    /// One list of pairs or of two halves, or two lists side by side.
    pub lists: Vec<List<'a>>,
    moves: Vec<Move>,
}

/// A list of steps, each of which is -1, 0 or 1.
#[derive(Clone)]
pub(super) struct List<'a> {
    /// Empty if it has none.
    pub name: &'a str,
    pub bytes: Range<usize>,
    steps: Vec<i64>,
}

impl<'a> DirectionTable<'a> {
    /// The first table that holds each direction once.
    pub fn complete_in(syntax: &'a Syntax<'a>) -> Option<Self> {
        let lists: Vec<List<'a>> = syntax.nodes().filter_map(list_at).collect();
        for (place, list) in lists.iter().enumerate() {
            let (pairs, _) = list.steps.as_chunks();
            let in_pairs = pairs.iter().map(|&[down, right]| (down, right));
            let (first_half, second_half) = list.steps.split_at(list.steps.len() / 2);
            let in_halves = side_by_side(first_half, second_half);
            let with_another = |other: &List<'a>| {
                Self::if_complete(&[list, other], side_by_side(&list.steps, &other.steps))
            };
            let table = Self::if_complete(&[list], in_pairs)
                .or_else(|| Self::if_complete(&[list], in_halves))
                .or_else(|| lists[place + 1..].iter().find_map(with_another));
            if table.is_some() {
                return table;
            }
        }
        None
    }

    fn if_complete(lists: &[&List<'a>], moves: impl Iterator<Item = Move>) -> Option<Self> {
        // A table that is counted from 1 starts with an entry that goes nowhere.
        let moves: Vec<Move> = moves.filter(|&step| step != (0, 0)).collect();
        let different: HashSet<&Move> = moves.iter().collect();
        let is_complete = moves.len() == DIRECTIONS && different.len() == DIRECTIONS;
        is_complete.then(|| Self {
            lists: lists.iter().copied().cloned().collect(),
            moves,
        })
    }

    /// Whether its directions stand in one of the usual orders.
    pub fn is_orderly(&self) -> bool {
        let has_opposites_at = |places: &[usize; DIRECTIONS]| {
            let mut with_places = self.moves.iter().zip(places);
            with_places.all(|(&(down, right), &place)| self.moves[place] == (-down, -right))
        };
        PLACES_OF_OPPOSITES.iter().any(has_opposites_at)
    }
}

/// Whether these bytes lie in a list of steps, which need not be part of a complete table.
pub(super) fn lies_in_a_list(bytes: &Range<usize>, syntax: &Syntax<'_>) -> bool {
    let mut lists = syntax.nodes().filter_map(list_at);
    lists.any(|list| list.steps.len() >= DIRECTIONS && lies_within(bytes, &list.bytes))
}

/// Whether it is a list of steps with one too few.
pub(super) fn lacks_one_entry(node: Node<'_>) -> bool {
    list_at(node).is_some_and(|list| {
        list.steps.len() == DIRECTIONS - 1 && node.parts().len() == DIRECTIONS - 1
    })
}

fn side_by_side<'s>(down: &'s [i64], right: &'s [i64]) -> impl Iterator<Item = Move> + 's {
    down.iter().copied().zip(right.iter().copied())
}

fn list_at(node: Node<'_>) -> Option<List<'_>> {
    if !matches!(node.kind(), Kind::List | Kind::Tuple) {
        return None;
    }
    let items = node
        .text()
        .split([',', '{', '}', '[', ']', '(', ')'])
        .map(str::trim)
        .filter(|item| !item.is_empty());
    let steps = items.map(|item| {
        item.parse()
            .ok()
            .filter(|step: &i64| (-1..=1).contains(step))
    });
    let holder = node
        .parent()
        .and_then(|outer| outer.field(Field::Declarator).or(outer.field(Field::Left)));
    let name = holder
        .and_then(|holder| words_in(holder.text()).next())
        .unwrap_or_default();
    Some(List {
        name,
        bytes: node.range(),
        steps: steps.collect::<Option<_>>()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::PYTHON;

    /// `None` if the text has no complete table.
    fn is_orderly(text: &str) -> Option<bool> {
        let syntax = Syntax::parse(text, &PYTHON).unwrap();
        DirectionTable::complete_in(&syntax).map(|table| table.is_orderly())
    }

    #[test]
    fn the_usual_orders_are_known_in_each_layout() {
        for text in [
            "a = [-1,-1,0,1,1,1,0,-1]\nb = [0,1,1,1,0,-1,-1,-1]",
            "a = [[0,-1,-1,-1,0,0,1,1,1], [0,-1,0,1,-1,1,-1,0,1]]",
            "a = [(0,1),(0,-1),(1,0),(-1,0),(1,1),(-1,-1),(1,-1),(-1,1)]",
        ] {
            assert_eq!(is_orderly(text), Some(true), "{text}");
        }
    }

    #[test]
    fn a_table_may_be_complete_and_in_no_order_or_lack_a_direction() {
        let with = |right| is_orderly(&format!("a = [-1,-1,0,1,1,1,0,-1]\nb = [{right}]"));
        assert_eq!(with("0,-1,1,1,0,-1,-1,1"), Some(false));
        assert_eq!(with("0,1,1,1,0,-1,-1,1"), None);
    }
}
