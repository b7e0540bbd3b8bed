//! Numbers that are too small, in any language: a side, the size of a queue, or what stands for infinity.

use std::collections::BTreeMap;
use std::io;

use super::exam::Exam;
use super::risky_calls;
use crate::generate::Case;
use crate::observe::{self, Remedy};
use crate::runner::{self, Program, TestBed};
use crate::stress::Fault;
use crate::syntax::{Kind, Node, Replacement, Syntax};
use crate::{Direction, Grid, parallel};

/// Each takes a compile.
const MOST_TRIED: usize = 4;

/// A smaller number is no size, and a grid or an answer below it needs no room.
const LEAST_SIZE: i64 = 20;

const LEAST_QUEUE: i64 = 1000;

const SIDE: i64 = Grid::CONTEST_SIDE as i64;
const ROOMY_SIDE: i64 = SIDE + 10;
const STATES: i64 = SIDE * SIDE * Direction::ALL.len() as i64;
const ROOM_FOR_ALL_STATES: i64 = 100_000;

pub(crate) const SIDE_RULE: &str = "larger-side";
pub(crate) const QUEUE_RULE: &str = "larger-queue";
pub(crate) const LIMIT_RULE: &str = "larger-limit";

/// What is known of the sides of a program's arrays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sides {
    MayBeTooShort,
    /// Its search goes on past the grid, so longer ones would only hide a wrong bounds check.
    AreOverrun,
}

pub(crate) fn may_need_room(fault: &Fault) -> bool {
    let longest_side = fault.grid.cols().max(fault.grid.rows()) as i64;
    longest_side.max(fault.expected.jumps().unwrap_or(0).into()) >= LEAST_SIZE
}

/// The one number that mends this case when it is made larger wherever it stands, and the copy in which it is.
pub(crate) fn more_room(
    bed: TestBed<'_>,
    exam: &Exam<'_>,
    case: &Case,
    sides: Sides,
) -> io::Result<Option<(Remedy, Program)>> {
    let family = bed
        .program
        .source
        .as_ref()
        .and_then(|source| runner::family_of(&source.path));
    let text = bed.program.source_text();
    let syntax = family
        .and_then(observe::grammar_of)
        .and_then(|grammar| Syntax::parse(text, grammar));
    let is_free_of_traps =
        risky_calls::text_that_is_safe_to_change(bed, exam, std::slice::from_ref(case))?.as_deref()
            == Ok(text);
    if !is_free_of_traps {
        return Ok(None);
    }
    let Some(syntax) = syntax else {
        return Ok(None);
    };
    let mut remedies = remedies(&syntax, case);
    if sides == Sides::AreOverrun {
        remedies.retain(|remedy| remedy.rule != SIDE_RULE);
    }
    let try_it = |remedy: &Remedy| -> io::Result<Option<(Remedy, Program)>> {
        let Some(copy) = exam.copy_with(bed.program, &remedy.replacements)? else {
            return Ok(None);
        };
        Ok(copy.passes(case)?.then(|| (remedy.clone(), copy)))
    };
    let results: io::Result<Vec<_>> = parallel::map(bed.jobs, &remedies, try_it)
        .into_iter()
        .collect();
    let mut mending = results?.into_iter().flatten();
    // Moving an array can hide what another one overwrites, so with two that mend nothing is known.
    match (mending.next(), mending.next()) {
        (only, None) => Ok(only),
        (_, Some(_)) => Ok(None),
    }
}

/// Only for the numbers that this case can exceed.
fn remedies(syntax: &Syntax<'_>, case: &Case) -> Vec<Remedy> {
    let mut by_value: BTreeMap<i64, Vec<Node<'_>>> = BTreeMap::new();
    for node in syntax
        .nodes()
        .filter(|node| matches!(node.kind(), Kind::Number | Kind::MacroBody))
    {
        if let Some(value) = node
            .number()
            .filter(|value| (LEAST_SIZE..=STATES).contains(value))
        {
            by_value.entry(value).or_default().push(node);
        }
    }
    let grid = &case.grid;
    let remedy = |(value, uses): (i64, Vec<Node<'_>>)| {
        let most_indices = uses
            .iter()
            .filter_map(|&number| sized_indices(syntax, number))
            .max();
        let is_only_compared = uses
            .iter()
            .all(|number| number.parent().is_some_and(Node::is_equality));
        // A remainder has no place in this puzzle, however large.
        let is_a_modulus = uses.iter().any(|number| {
            number
                .parent()
                .is_some_and(|outer| ["%", "mod"].contains(&outer.operator()))
        });
        let (rule, larger) = match most_indices {
            None if is_a_modulus => return None,
            Some(_) if value <= grid.cols().max(grid.rows()) as i64 + 1 => (SIDE_RULE, ROOMY_SIDE),
            Some(1)
                if value > ROOMY_SIDE && value <= (grid.cells() * Direction::ALL.len()) as i64 =>
            {
                (QUEUE_RULE, ROOM_FOR_ALL_STATES)
            }
            None if !is_only_compared
                && Some(value) <= case.answer.jumps().map(|jumps| i64::from(jumps) + 1) =>
            {
                (LIMIT_RULE, ROOM_FOR_ALL_STATES)
            }
            _ => return None,
        };
        // A smaller array is likelier to hold a line of the input, which has nothing to do with directions.
        let rule = if rule == QUEUE_RULE && value < LEAST_QUEUE {
            "larger-size"
        } else {
            rule
        };
        let replacements = uses.into_iter().map(|number| {
            let spelled = number.text().trim();
            Replacement::of(number, number.text().replace(spelled, &larger.to_string()))
        });
        Some(Remedy {
            rule,
            replacements: replacements.collect(),
        })
    };
    let by_numbers = by_value.into_iter().filter_map(remedy);
    eightfold_queues(syntax)
        .into_iter()
        .chain(by_numbers)
        .take(MOST_TRIED)
        .collect()
}

/// For arrays with one place for each cell, as `queue[N * N]` has.
fn eightfold_queues(syntax: &Syntax<'_>) -> Option<Remedy> {
    let counts_cells = |size: &Node<'_>| {
        size.operator() == "*" && size.parts().iter().all(|side| !side.is(Kind::Binary))
    };
    let sizes = syntax
        .nodes_of(Kind::Binary)
        .filter(|size| counts_cells(size) && indices_sized_by(*size) == Some(1));
    let in_arrays = sizes.filter(|size| size.parts().iter().all(|part| !part.is(Kind::List)));
    // One more for the start, which has no direction.
    let replacements =
        Vec::from_iter(in_arrays.map(|size| Replacement::insertion(size.end(), "*9")));
    (!replacements.is_empty()).then_some(Remedy {
        rule: QUEUE_RULE,
        replacements,
    })
}

/// If a number, or the constant that it defines, is an array's size: how many indices that array has.
fn sized_indices(syntax: &Syntax<'_>, number: Node<'_>) -> Option<usize> {
    let definition = number.ancestors().take(2).find(|outer| {
        matches!(
            outer.kind(),
            Kind::Initialised | Kind::Macro | Kind::Assignment | Kind::Declaration
        )
    });
    let constant =
        definition.and_then(|it| it.parts().into_iter().find(|part| part.is(Kind::Name)));
    let by_name = syntax
        .nodes_of(Kind::Name)
        .filter(|name| constant.is_some_and(|it| it != *name && it.text() == name.text()));
    [number]
        .into_iter()
        .chain(by_name)
        .filter_map(indices_sized_by)
        .max()
}

fn indices_sized_by(size: Node<'_>) -> Option<usize> {
    let repeats_a_list = |outer: Node<'_>| {
        outer.operator() == "*" && outer.parts().iter().any(|part| part.is(Kind::List))
    };
    if size.parent().is_some_and(repeats_a_list) {
        return Some(1);
    }
    let array = size
        .ancestors()
        .filter(|outer| outer.is(Kind::ArrayDeclarator))
        .last()?;
    let whole = array
        .parent()
        .filter(|outer| outer.text().starts_with("new "))
        .unwrap_or(array);
    // The 3 of `queue[10005][3]` counts fields.
    let sizes = whole.text().split(['[', ',']).skip(1);
    let is_small = |size: &&str| {
        size.split(']')
            .next()
            .and_then(|it| it.rsplit('.').next()?.trim().parse::<i64>().ok())
            .is_some_and(|it| it < LEAST_SIZE)
    };
    Some(sizes.filter(|size| !is_small(size)).count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Answer;
    use crate::syntax::{C_FAMILY, Grammar, JAVA, PASCAL};

    fn mended(text: &str, grammar: &Grammar, answer: u32) -> Vec<(&'static str, String)> {
        let case = Case {
            grid: Grid::from_values(60, 60, vec![1; 3600]),
            answer: Answer::Jumps(answer),
        };
        let all = remedies(&Syntax::parse(text, grammar).unwrap(), &case);
        all.iter()
            .map(|remedy| (remedy.rule, Replacement::apply(&remedy.replacements, text)))
            .collect()
    }

    #[test]
    fn only_what_the_case_exceeds_is_made_larger() {
        let text = "const int N = 1005; int a[N][N], q[10005][3], b = 999;";
        assert_eq!(
            mended(text, &C_FAMILY, 5),
            [(QUEUE_RULE, text.replace("10005", "100000"))]
        );
        assert_eq!(
            mended(text, &C_FAMILY, 999)[0],
            (LIMIT_RULE, text.replace("999", "100000"))
        );
        assert_eq!(
            mended("int a[N][N], q[N * N];", &C_FAMILY, 5),
            [(QUEUE_RULE, "int a[N][N], q[N * N*9];".into())]
        );
        assert_eq!(mended("int a = b % 999;", &C_FAMILY, 999), []);
        let text = "class A { int[][] a = new int[50][50]; }";
        assert_eq!(
            mended(text, &JAVA, 5),
            [(SIDE_RULE, text.replace("50", "110"))]
        );
        let text = "const m = 10000; var q: array[1..m] of byte; begin end.";
        assert_eq!(
            mended(text, &PASCAL, 5),
            [(QUEUE_RULE, text.replace("10000", "100000"))]
        );
    }
}
