//! Edits that could pass every test and still teach the wrong thing.
//!
//! The eight directions are symmetric. So a program that bans "right" at the start becomes right if its directions are
//! mirrored, since the ban then falls on "left", which leaves the grid anyway. That is a second mistake which cancels
//! the first, and no grid can tell it from a true fix. Only the source can.

use std::collections::HashSet;
use std::ops::Range;

use super::direction_table::{DirectionTable, List};
use super::edit::{Edit, lies_within, words_in};
use super::editor::{loops_around, operands};
use crate::Direction;
use crate::syntax::{Field, Kind, Node, Replacement, Syntax};
use crate::traps::Mistake;

const DIRECTIONS: i64 = Direction::ALL.len() as i64;

pub(super) struct Plausibility<'a> {
    syntax: &'a Syntax<'a>,
    /// The tables of directions, if they hold all eight already.
    sound_tables: Vec<List<'a>>,
    /// Where the mistake that has been named cannot lie.
    ruled_out: Vec<Range<usize>>,
    /// Whether that mistake is the start's direction.
    is_about_the_start: bool,
    /// The heads of the loops that make one turn for each direction.
    loops_of_eight: Vec<Range<usize>>,
}

impl<'a> Plausibility<'a> {
    /// `named` is the mistake that is behind all the failures, if one is known.
    pub fn new(syntax: &'a Syntax<'a>, named: Option<Mistake>) -> Self {
        // What is wrong with the first jump only is not mended in the code that makes every jump.
        let inner_loops = syntax
            .nodes()
            .filter(|&node| node.kind().is_loop() && loops_around(node) > 0);
        let ruled_out = match named {
            Some(Mistake::StartBans(_)) => inner_loops.map(Node::range).collect(),
            _ => Vec::new(),
        };
        Self {
            syntax,
            sound_tables: DirectionTable::complete_in(syntax)
                .map_or_else(Vec::new, |table| table.lists),
            ruled_out,
            is_about_the_start: matches!(named, Some(Mistake::StartBans(_))),
            loops_of_eight: syntax
                .nodes()
                .filter_map(counted_loop)
                .filter(|(_, turns)| *turns == DIRECTIONS)
                .map(|(head, _)| head)
                .collect(),
        }
    }

    pub fn allows(&self, edit: &Edit) -> bool {
        let contradicts_the_name = self
            .ruled_out
            .iter()
            .any(|place| lies_within(&edit.span(), place));
        !contradicts_the_name
            && !self.only_renames_directions(edit)
            && !self.gives_the_start_another_direction(edit)
            && !self.leaves_out_a_direction(edit)
    }

    /// One that leaves the grid would pass, and the start would still have a direction.
    fn gives_the_start_another_direction(&self, edit: &Edit) -> bool {
        const NO_DIRECTION: [i64; 4] = [-1, 0, 8, 9];
        let [Replacement { bytes, new }] = &edit.replacements[..] else {
            return false;
        };
        let is_a_number = self.syntax.text[bytes.clone()].parse::<i64>().is_ok();
        let is_out_of_use = |number| NO_DIRECTION.contains(&number);
        self.is_about_the_start && is_a_number && !new.parse().is_ok_and(is_out_of_use)
    }

    /// A mistake in a loop's body may need just the turn that is left out.
    fn leaves_out_a_direction(&self, edit: &Edit) -> bool {
        let mut heads = self.loops_of_eight.iter();
        let Some(head) = heads.find(|head| lies_within(&edit.span(), head)) else {
            return false;
        };
        let text = edit.applied(self.syntax.text);
        let Some(edited) = Syntax::parse(&text, self.syntax.grammar) else {
            return false;
        };
        let mut loops = edited.nodes().filter_map(counted_loop);
        !loops.any(|(edited_head, turns)| edited_head.start == head.start && turns >= DIRECTIONS)
    }

    fn only_renames_directions(&self, edit: &Edit) -> bool {
        if self.sound_tables.is_empty() {
            return false;
        }
        let is_a_table = |word: &str| self.sound_tables.iter().any(|table| table.name == word);
        let renamed_tables: HashSet<&str> = edit
            .replacements
            .iter()
            .map(|part| part.new.as_str())
            .filter(|new| is_a_table(new))
            .collect();
        let swaps_two_tables = renamed_tables.len() > 1;
        swaps_two_tables
            || edit
                .replacements
                .iter()
                .any(|part| self.is_in_a_table(part) || self.mirrors_a_step(part))
    }

    fn is_in_a_table(&self, part: &Replacement) -> bool {
        self.sound_tables
            .iter()
            .any(|table| lies_within(&part.bytes, &table.bytes))
    }

    /// `x - dx[k] * length` for `x + dx[k] * length`, or a minus put before one of those factors.
    fn mirrors_a_step(&self, part: &Replacement) -> bool {
        let Some(node) = self.syntax.nodes().find(|node| node.range() == part.bytes) else {
            return false;
        };
        let is_a_step = |term: Node<'_>| {
            let is_a_product = term.is(Kind::Binary) && term.operator() == "*";
            let first_word = words_in(term.text()).next();
            is_a_product
                || self
                    .sound_tables
                    .iter()
                    .any(|table| Some(table.name) == first_word)
        };
        let flips_a_sign = matches!(
            (node.text(), part.new.as_str()),
            ("+", "-") | ("-", "+") | ("+=", "-=") | ("-=", "+=")
        );
        if flips_a_sign {
            return node.next().is_some_and(is_a_step);
        }
        let adds_a_minus = part.new.strip_prefix('-') == Some(node.text());
        adds_a_minus && (is_a_step(node) || node.parent().is_some_and(is_a_step))
    }
}

/// The head of a `for` or the `range` that counts from one number to another, and how many turns it makes.
fn counted_loop(node: Node<'_>) -> Option<(Range<usize>, i64)> {
    if node.callee() == Some("range") && node.parent_kind().is_loop() {
        let turns = match node.parts().pop()?.parts()[..] {
            [end] => end.number()?,
            [first, end] => end.number()?.checked_sub(first.number()?)?,
            _ => return None,
        };
        return Some((node.range(), turns));
    }
    if !node.is(Kind::For) {
        return None;
    }
    let mut start = node.field(Field::Initializer)?.below();
    let first = start.find_map(|inner| {
        operands(inner, Kind::Initialised).or(operands(inner, Kind::Assignment))
    })?[1];
    let condition = node.field(Field::Condition)?;
    let [counter, end] = operands(condition, Kind::Binary)?;
    if !counter.is(Kind::Name) {
        return None;
    }
    let span = end.number()?.checked_sub(first.number()?)?;
    let turns = match condition.operator() {
        "<" => span,
        "<=" => span.checked_add(1)?,
        _ => return None,
    };
    Some((node.start()..condition.end(), turns))
}

#[cfg(test)]
mod tests {
    use super::super::phrasebook::C_FAMILY;
    use super::super::rules::{self, trying::in_function};
    use super::*;

    const TABLES: &str = "int dx[] = {-1,-1,-1,0,0,1,1,1}, dy[] = {-1,0,1,-1,1,-1,0,1};";

    fn is_allowed(code: &str, [old, new]: [&str; 2], named: Option<Mistake>) -> bool {
        let text = in_function(code);
        let syntax = Syntax::parse(&text, C_FAMILY.grammar).unwrap();
        let edits = rules::edits(&syntax, &C_FAMILY);
        let edit = edits
            .iter()
            .find(|edit| edit.applied(&text) == text.replacen(old, new, 1))
            .unwrap();
        Plausibility::new(&syntax, named).allows(edit)
    }

    #[test]
    fn sound_directions_are_not_mirrored_or_reordered() {
        let code = format!("{TABLES} g(x + dx[k] * v, y + dx[k] * v, d + 1);");
        assert!(!is_allowed(&code, ["x + dx", "x - dx"], None));
        assert!(!is_allowed(&code, ["x + dx", "x + -dx"], None));
        assert!(!is_allowed(&code, ["{-1,0,1", "{0,-1,1"], None));
        assert!(is_allowed(&code, ["y + dx", "y + dy"], None));
        assert!(is_allowed(&code, ["d + 1", "d - 1"], None));
    }

    #[test]
    fn a_loop_over_the_directions_may_grow_and_not_shrink() {
        let code = "for (int k = 0; k < 8; k++) g();";
        assert!(!is_allowed(code, ["< 8", "< 7"], None));
        assert!(!is_allowed(code, ["= 0", "= 1"], None));
        assert!(!is_allowed(code, ["k <", "k+1 <"], None));
        assert!(is_allowed(code, ["< 8", "<= 8"], None));
    }

    #[test]
    fn the_start_is_not_given_a_direction_that_happens_to_be_harmless() {
        let named = Some(Mistake::StartBans(Direction::Right));
        assert!(!is_allowed("last = 2;", ["= 2", "= 3"], named));
        assert!(is_allowed("last = 2;", ["= 2", "= 8"], named));
    }

    #[test]
    fn a_table_that_lacks_a_direction_may_be_mended() {
        assert!(is_allowed(
            &TABLES.replace("0,1};", "0,0};"),
            ["0,0};", "0,1};"],
            None
        ));
    }

    #[test]
    fn a_fault_of_the_start_is_not_mended_in_the_inner_loop() {
        let code = "last = 0; while (q) for (;;) if (k < n) g();";
        let named = Some(Mistake::StartBans(Direction::Right));
        assert!(
            is_allowed(code, ["= 0", "= -1"], named)
                && !is_allowed(code, ["k < n", "k <= n"], named)
        );
    }
}
