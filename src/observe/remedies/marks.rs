//! Giving a table of marks one more index, for the direction of entry.

use crate::observe::finding::Remedy;
use crate::observe::study::Study;
use crate::runner::Family;
use crate::syntax::{Field, Kind, Node, Replacement};

/// What the new index is, at each kind of use.
struct Indices {
    at_a_landing: String,
    at_the_expanded_cell: String,
    at_the_start: String,
    size: i32,
}

/// `table` is its name in the test that refuses a second entry.
pub(in crate::observe) fn marks_with_directions(
    study: &Study<'_>,
    table: Node<'_>,
) -> Option<Remedy> {
    let indices = indices(study)?;
    let roles = study.roles.as_ref()?;
    let anchor = study.node(roles.anchor);
    let texts = |node: Node<'_>| {
        Vec::from_iter(
            node.indices()
                .into_iter()
                .map(|index| index.text().to_owned()),
        )
    };
    let expanded_cell = texts(study.node(roles.reads.first()?.element));
    let family = study.lab.family;

    let mut replacements = Vec::new();
    let mut declarations = Vec::new();
    for name in study
        .lab
        .syntax
        .nodes_of(Kind::Name)
        .filter(|name| name.text() == table.text())
    {
        let Some(element) = name
            .ancestors()
            .find(|outer| outer.is_whole_element() && outer.array() == name)
        else {
            declarations.extend(with_room(name, indices.size, family));
            continue;
        };
        let index = if !anchor.holds(element) {
            // A table that is read after the search holds the counts too, and needs more than an index.
            element
                .is_field(Field::Left)
                .then_some(&indices.at_the_start)?
        } else if texts(element) == expanded_cell {
            &indices.at_the_expanded_cell
        } else {
            &indices.at_a_landing
        };
        replacements.push(match family {
            Family::Pascal => Replacement::insertion(element.end() - 1, format!(",{index}")),
            _ => Replacement::insertion(element.end(), format!("[{index}]")),
        });
    }
    if declarations.is_empty() {
        return None;
    }
    declarations.dedup();
    replacements.extend(declarations);
    Some(Remedy::new("marks-with-directions", replacements))
}

fn indices(study: &Study<'_>) -> Option<Indices> {
    // Where the last direction is itself kept for each cell, the states would still get mixed.
    let is_kept_by_cell = |carried| {
        study
            .node(carried)
            .indices()
            .iter()
            .filter(|index| !index.is(Kind::Number))
            .count()
            > 1
    };
    let test = study
        .direction_test()
        .filter(|test| !is_kept_by_cell(test.carried))?;
    let codes = |probe| {
        study
            .training
            .iter()
            .flat_map(move |sample| sample.trace.values(probe))
    };
    let highest = codes(test.tried).chain(codes(test.carried)).max()?;
    let start = codes(test.carried).next()?;
    let [tried, carried] = [test.tried, test.carried].map(|probe| study.node(probe).text());
    let read = study.node(study.roles.as_ref()?.reads.first()?.element);
    let marks_when_expanded = study
        .lab
        .syntax
        .nodes()
        .filter_map(Node::target)
        .any(|target| {
            let texts = |node: Node<'_>| {
                Vec::from_iter(
                    node.indices()
                        .into_iter()
                        .map(|index| index.text().to_owned()),
                )
            };
            target.array().text() != read.array().text() && texts(target) == texts(read)
        });
    // The start's direction is often -1, which is no index.
    Some(if start < 0 && marks_when_expanded {
        Indices {
            at_a_landing: format!("{tried}+{}", -start),
            at_the_expanded_cell: format!("{carried}+{}", -start),
            at_the_start: "0".into(),
            size: highest - start + 1,
        }
    } else {
        let at_the_start = if start < 0 { highest + 1 } else { start };
        Indices {
            at_a_landing: tried.into(),
            at_the_expanded_cell: carried.into(),
            at_the_start: at_the_start.to_string(),
            size: highest.max(at_the_start) + 1,
        }
    })
}

/// What makes room for the new index, where this name is declared or given its array.
fn with_room(name: Node<'_>, size: i32, family: Family) -> Vec<Replacement> {
    let Some(parent) = name.parent() else {
        return Vec::new();
    };
    match family {
        Family::C | Family::Rust => {
            let whole = name
                .ancestors()
                .take_while(|outer| outer.is(Kind::ArrayDeclarator))
                .last();
            Vec::from_iter(
                whole.map(|whole| Replacement::insertion(whole.end(), format!("[{size}]"))),
            )
        }
        Family::Pascal if !parent.text().to_lowercase().contains("array") => Vec::new(),
        Family::Pascal => {
            let end = parent.text().rfind(']');
            Vec::from_iter(end.map(|end| {
                Replacement::insertion(parent.start() + end, format!(",0..{}", size - 1))
            }))
        }
        Family::Java => {
            let creation = parent
                .parts()
                .pop()
                .filter(|value| value.text().starts_with("new "));
            let declared = match parent.kind() {
                Kind::Initialised => parent.parent().and_then(|outer| outer.field(Field::Type)),
                _ => None,
            };
            let creation = creation
                .map(|creation| Replacement::insertion(creation.end(), format!("[{size}]")));
            declared
                .map(|declared| Replacement::insertion(declared.end(), "[]"))
                .into_iter()
                .chain(creation)
                .collect()
        }
        Family::Python => {
            let is_a_row = |node: &Node<'_>| {
                node.is(Kind::Binary) && node.operator() == "*" && name.is_field(Field::Left)
            };
            let row = parent.below().find(is_a_row);
            let with_cells = |row: Node<'_>| {
                let [cell, count] = row.parts()[..] else {
                    return None;
                };
                let count = if count.is(Kind::Parenthesized) {
                    count.text().into()
                } else {
                    format!("({})", count.text())
                };
                Some(Replacement::of(
                    row,
                    format!("[{} * {size} for _ in range{count}]", cell.text()),
                ))
            };
            Vec::from_iter(row.and_then(with_cells))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{C_FAMILY, JAVA, PASCAL, PYTHON, Syntax};

    #[test]
    fn each_language_makes_room_in_its_own_way() {
        for (text, grammar, family, wanted) in [
            ("bool v[9][9];", &C_FAMILY, Family::C, "bool v[9][9][8];"),
            (
                "v = [[0] * n for i in r]",
                &PYTHON,
                Family::Python,
                "v = [[[0] * 8 for _ in range(n)] for i in r]",
            ),
            (
                "class A { int[][] v = new int[n][m]; }",
                &JAVA,
                Family::Java,
                "class A { int[][][] v = new int[n][m][8]; }",
            ),
            (
                "var v: array[1..9, 1..9] of byte; begin end.",
                &PASCAL,
                Family::Pascal,
                "var v: array[1..9, 1..9,0..7] of byte; begin end.",
            ),
        ] {
            let syntax = Syntax::parse(text, grammar).unwrap();
            let name = syntax
                .nodes_of(Kind::Name)
                .find(|name| name.text() == "v")
                .unwrap();
            assert_eq!(
                Replacement::apply(&with_room(name, 8, family), text),
                wanted
            );
        }
    }
}
