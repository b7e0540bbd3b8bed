//! Which of several edits that all pass is the one that the author needs, and which are its rivals.

use super::direction_table::{self, DirectionTable};
use super::edit::{Edit, Effect};
use crate::syntax::{Kind, Node, Syntax};

#[derive(Debug)]
pub(super) enum Choice {
    Edit(Edit),
    /// The mistake is on one of these lines, and nothing tells which edit is meant. There may be just one.
    Lines(Vec<usize>),
}

/// Each of the `candidates` is an index into `edits`. This gives the place among them of the one to verify first. They
/// are in the rules' order, so it is mostly 0.
pub(super) fn likeliest(candidates: &[usize], edits: &[Edit], syntax: &Syntax<'_>) -> usize {
    let mut in_order = candidates.iter().map(|&number| &edits[number]);
    let tidying = in_order.position(|edit| puts_directions_in_order(edit, syntax));
    tidying.unwrap_or_else(|| first_or_its_twin(candidates, edits, syntax))
}

/// Where a table has a direction twice, changing either entry mends the program. The one that was mistyped is the one
/// that is out of order.
fn puts_directions_in_order(edit: &Edit, syntax: &Syntax<'_>) -> bool {
    if !direction_table::lies_in_a_list(&edit.span(), syntax) {
        return false;
    }
    let text = edit.applied(syntax.text);
    let Some(edited) = Syntax::parse(&text, syntax.grammar) else {
        return false;
    };
    DirectionTable::complete_in(&edited).is_some_and(|table| table.is_orderly())
}

/// Where the same name stands twice and should once be its partner, as in `x + dx[k], y + dx[k]`, either place mends
/// the program. People write things in the order in which they declared them, so the later name belongs in the later
/// place.
fn first_or_its_twin(candidates: &[usize], edits: &[Edit], syntax: &Syntax<'_>) -> usize {
    let first = &edits[candidates[0]];
    let is_name = |node: &Node<'_>, name: &str| {
        matches!(node.kind(), Kind::Name | Kind::MemberName) && node.text() == name
    };
    let declared_at = |name: &str| syntax.nodes().position(|node| is_name(&node, name));
    let puts_a_later_name =
        declared_at(&first.replacements[0].new) > declared_at(&syntax.text[first.span()]);
    let last_twin = candidates
        .iter()
        .rposition(|&other| are_twins(first, &edits[other], syntax));
    match last_twin {
        Some(place) if puts_a_later_name => place,
        _ => 0,
    }
}

/// Whether they put the same name for the same name.
fn are_twins(a: &Edit, b: &Edit, syntax: &Syntax<'_>) -> bool {
    let same_old = syntax.text[a.span()] == syntax.text[b.span()];
    let same_new = a.replacements[0].new == b.replacements[0].new;
    a.origin == b.origin && a.origin.effect == Effect::PutsAName && same_old && same_new
}

/// Whether it removes an action, or makes the condition of one constant. To act is to leave, or to call, as in printing.
///
/// A special case like `if (total == 7) return 1;` is also silenced by dropping the sum that it looks at. But the
/// mistake is the special case, and not the sum.
pub(super) fn stops_an_action(edit: &Edit, syntax: &Syntax<'_>) -> bool {
    if edit.origin.effect != Effect::Disables {
        return false;
    }
    let span = edit.span();
    let is_statement =
        |kind: Kind| kind.is_simple_statement() || kind.is_loop() || kind == Kind::If;
    let statements = syntax.nodes().filter(|node| {
        is_statement(node.kind()) && node.start() <= span.start && span.end <= node.end()
    });
    let Some(innermost) = statements.min_by_key(|node| node.range().len()) else {
        return false;
    };
    let acts = |node: Node<'_>| {
        matches!(
            node.kind(),
            Kind::Return | Kind::Break | Kind::Continue | Kind::Call
        )
    };
    !innermost.kind().is_loop() && (acts(innermost) || innermost.below().any(acts))
}

/// Whether `other` has as good a claim as the edit that has passed, if it passes too. The two are of one rank. An
/// edit of another rule has not, since the table in `rules` is in a teacher's order and the likeliest is verified first.
pub(super) fn is_rival(other: &Edit, passed: &Edit, syntax: &Syntax<'_>) -> bool {
    if other.origin != passed.origin || are_twins(other, passed, syntax) {
        return false;
    }
    // Nested conditions can each take the same forgotten test, which is one edit and not two.
    let inserts_the_same = other.span().is_empty()
        && passed.span().is_empty()
        && other.replacements[0].new == passed.replacements[0].new;
    if inserts_the_same {
        return false;
    }
    if stops_an_action(passed, syntax) && !stops_an_action(other, syntax) {
        return false;
    }
    if puts_directions_in_order(passed, syntax) && !puts_directions_in_order(other, syntax) {
        return false;
    }
    let is_on_another_line = line_of(other, syntax) != line_of(passed, syntax);
    let puts_another_name_there =
        passed.origin.effect == Effect::PutsAName && other.span() == passed.span();
    let changes_another_direction =
        other.span() != passed.span() && direction_table::lies_in_a_list(&other.span(), syntax);
    is_on_another_line || puts_another_name_there || changes_another_direction
}

/// `passed` is verified. The `rivals` have only passed the suite in the sieve.
pub(super) fn choose(passed: &Edit, rivals: &[&Edit], syntax: &Syntax<'_>) -> Choice {
    if rivals.is_empty() {
        return Choice::Edit(passed.clone());
    }
    let mut lines: Vec<usize> = rivals
        .iter()
        .chain([&passed])
        .map(|edit| line_of(edit, syntax))
        .collect();
    lines.sort_unstable();
    lines.dedup();
    Choice::Lines(lines)
}

pub(super) fn line_of(edit: &Edit, syntax: &Syntax<'_>) -> usize {
    syntax.line_of(edit.span().start)
}

#[cfg(test)]
mod tests {
    use super::super::phrasebook::PYTHON;
    use super::super::rules;
    use super::*;

    /// The choice, if just the edits that give these texts pass.
    fn choice_among(text: &str, passing: &[String]) -> Result<String, Vec<usize>> {
        let syntax = Syntax::parse(text, PYTHON.grammar).unwrap();
        let all = rules::edits(&syntax, &PYTHON);
        let mut numbers: Vec<usize> = (0..all.len())
            .filter(|&number| passing.contains(&all[number].applied(text)))
            .collect();
        assert_eq!(numbers.len(), passing.len());
        let passed = &all[numbers.remove(likeliest(&numbers, &all, &syntax))];
        let rivals: Vec<&Edit> = numbers
            .iter()
            .map(|&number| &all[number])
            .filter(|other| is_rival(other, passed, &syntax))
            .collect();
        match choose(passed, &rivals, &syntax) {
            Choice::Edit(edit) => Ok(edit.applied(text)),
            Choice::Lines(lines) => Err(lines),
        }
    }

    #[test]
    fn a_comparison_is_mended_before_a_name_is_changed() {
        let text = "c, x = g()\nh(c < 9)";
        let passing = [text.replace("c <", "x <"), text.replace("<", "<=")];
        assert_eq!(choice_among(text, &passing), Ok(passing[1].clone()));
    }

    #[test]
    fn a_comparison_that_is_turned_round_stays_strict() {
        let text = "h(a < b)";
        let passing = [text.replace('<', ">="), text.replace('<', ">")];
        assert_eq!(choice_among(text, &passing), Ok(passing[1].clone()));
    }

    #[test]
    fn the_later_name_goes_into_the_later_place() {
        let text = "dx, dy = g()\nh(dx, 1)\nh(dx, 2)";
        let passing = [
            text.replace("dx, 1", "dy, 1"),
            text.replace("dx, 2", "dy, 2"),
        ];
        assert_eq!(choice_among(text, &passing), Ok(passing[1].clone()));
    }

    #[test]
    fn a_special_case_is_blamed_and_not_the_sum_that_it_looks_at() {
        let text = "def f():\n  for v in a:\n    t += v\n  if t == 7:\n    return 1";
        let syntax = Syntax::parse(text, PYTHON.grammar).unwrap();
        let mut edits = rules::edits(&syntax, &PYTHON);
        edits.retain(|edit| stops_an_action(edit, &syntax));
        let lines: Vec<usize> = edits.iter().map(|edit| line_of(edit, &syntax)).collect();
        assert_eq!(lines, [5, 4, 4]);
    }

    #[test]
    fn one_test_that_fits_into_two_nested_conditions_is_offered() {
        let text = "c, n = g()\nif c < n:\n  if m[c] == n: h()";
        let passing = [
            text.replace("if c", "if c>=0 and c"),
            text.replace("if m", "if c>=0 and m"),
        ];
        assert_eq!(choice_among(text, &passing), Ok(passing[0].clone()));
    }

    #[test]
    fn of_a_doubled_direction_the_entry_that_is_out_of_order_is_changed() {
        let text = "a = [-1,-1,0,1,1,1,0,-1]\nb = [0,1,1,1,0,-1,-1,1]";
        let passing = [text.replace("[0,1,", "[0,-1,"), text.replace(",1]", ",-1]")];
        assert_eq!(choice_among(text, &passing), Ok(passing[1].clone()));
    }

    #[test]
    fn in_a_table_without_order_neither_entry_of_a_doubled_direction_is_chosen() {
        let text = "a = [0,0,1,-1,1,1,-1,-1]\nb = [1,-1,0,0,1,1,1,-1]";
        let passing = [
            text.replace("0,1,1,1", "0,-1,1,1"),
            text.replace("0,1,1,1", "0,1,-1,1"),
        ];
        assert_eq!(choice_among(text, &passing), Err(vec![2]));
    }

    #[test]
    fn equal_claims_give_lines_and_no_edit() {
        let text = "a, b, c = g()\nh(a, 5)\nh(7)";
        assert_eq!(
            choice_among(text, &[text.replace('5', "6"), text.replace('7', "6")]),
            Err(vec![2, 3])
        );
        assert_eq!(
            choice_among(text, &[text.replace("(a", "(b"), text.replace("(a", "(c")]),
            Err(vec![2])
        );
    }
}
