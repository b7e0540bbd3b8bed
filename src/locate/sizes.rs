//! The edits of C and C++ that change a size, a type or a declaration, and so need a compile of their own.

use std::collections::HashSet;

use tree_sitter::Node;

use super::edit::{Edit, Rank};
use super::syntax::{Syntax, ancestors, below, is_field, is_one_of, number_in, parent_kind};

/// Room for every state of the contest's largest grid.
const AMPLE: i64 = 200_000;

/// A size from here up counts states or cells. One below the other number counts directions.
const LONG: i64 = 200;
const SHORT: i64 = 20;

/// The value of a macro or a variable that has this name here.
fn defined<'t>(syntax: &Syntax<'_>, node: Node<'t>, names: &HashSet<&str>) -> Option<Node<'t>> {
    let name = node
        .child_by_field_name("name")
        .or(node.child_by_field_name("declarator"))?;
    node.child_by_field_name("value").filter(|_| {
        is_one_of(node.kind(), "preproc_def init_declarator enumerator")
            && names.contains(syntax.of_node(name))
    })
}

/// The expressions that the compiler must know: sizes, and the values of the names in them.
pub(super) fn fixed_expressions<'t>(syntax: &'t Syntax<'_>) -> Vec<Node<'t>> {
    let nodes = syntax.nodes();
    let is_size = |node: &Node<'_>| {
        is_field(*node, "size")
            || is_one_of(node.kind(), "template_argument_list bitfield_clause")
            || is_field(*node, "value")
                && node
                    .parent()
                    .is_some_and(|outer| outer.kind() == "case_statement")
    };
    let mut fixed: Vec<Node<'_>> = nodes.iter().copied().filter(is_size).collect();
    loop {
        let words = fixed.iter().flat_map(|&node| {
            syntax
                .of_node(node)
                .split(|c: char| !c.is_alphanumeric() && c != '_')
        });
        let names: HashSet<&str> = words.collect();
        let more: Vec<Node<'_>> = nodes
            .iter()
            .filter_map(|&node| defined(syntax, node, &names))
            .filter(|value| !fixed.contains(value))
            .collect();
        if more.is_empty() {
            return fixed;
        }
        fixed.extend(more);
    }
}

/// Each size, made larger. That harms no program, so many can be tried in one compile. Sizes that are written alike form
/// a group, since a queue is often several arrays.
pub(super) fn larger_sizes(syntax: &Syntax<'_>) -> Vec<Vec<Edit>> {
    let mut edits = Vec::new();
    for fixed in fixed_expressions(syntax).into_iter().filter(|node| {
        !ancestors(*node)
            .take(1)
            .any(|outer| outer.kind() == "case_statement")
    }) {
        let is_alone = fixed.parent().is_some_and(|array| {
            is_field(fixed, "size")
                && array.child(0).is_some_and(|name| name.child_count() == 0)
                && array
                    .parent()
                    .is_some_and(|outer| outer.kind() != "array_declarator")
        });
        let is_product = is_alone && syntax.of_node(fixed).contains('*');
        let literals = below(fixed)
            .into_iter()
            .filter(|node| is_one_of(node.kind(), "number_literal preproc_arg"));
        if is_product {
            edits.push(Edit::new(
                fixed.byte_range(),
                format!("{}*9", syntax.of_node(fixed)),
                Rank::Usual,
            ));
            continue;
        }
        for (node, number) in
            literals.filter_map(|node| Some((node, number_in(syntax.of_node(node))?)))
        {
            let larger = match number {
                _ if fixed.kind() == "bitfield_clause" => number.max(16),
                ..SHORT => number + 1,
                SHORT..LONG => number.max(100) + 10,
                _ => AMPLE.max(2 * number),
            };
            edits.extend(
                (larger > number)
                    .then(|| Edit::new(node.byte_range(), larger.to_string(), Rank::Usual)),
            );
        }
    }
    let old = |edit: &Edit| &syntax.text[edit.parts[0].0.clone()];
    edits.sort_by_key(|edit| (old(edit), edit.parts[0].0.start));
    edits.dedup_by_key(|edit| edit.parts[0].0.start);
    edits
        .chunk_by(|a, b| old(a) == old(b))
        .map(Into::into)
        .collect()
}

/// Each narrow or unsigned type, made `int`.
pub(super) fn wider_types(syntax: &Syntax<'_>) -> Vec<Edit> {
    let is_narrow = |node: &Node<'_>| {
        let text = syntax.of_node(*node);
        is_field(*node, "type")
            && (["char", "short", "unsigned", "8_t", "16_t"]
                .iter()
                .any(|word| text.contains(word))
                || is_one_of(text, "bool size_t"))
            && !text.contains(['<', '{'])
    };
    let is_of_function = |node: &Node<'_>| {
        node.parent()
            .is_some_and(|outer| outer.kind() == "function_definition")
            && syntax.of_node(*node) == "bool"
    };
    syntax
        .nodes()
        .into_iter()
        .filter(|node| is_narrow(node) && !is_of_function(node))
        .map(|node| Edit::new(node.byte_range(), "int", Rank::Usual))
        .collect()
}

/// Each macro with its parameters in parentheses, each loop with its bound read once instead of in every round, and each
/// reference to an element, which may move or be popped, made a copy.
pub(super) fn classic_traps(syntax: &Syntax<'_>) -> Vec<Edit> {
    let guard_parameters = |node: Node<'_>| {
        let (names, body) = (
            syntax.of_node(node.child_by_field_name("parameters")?),
            node.child_by_field_name("value")?,
        );
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let text = Some(syntax.of_node(body)).filter(|text| !text.contains([';', '#']))?;
        let guard = |piece: &str| {
            let word = piece.trim_end_matches(|c| !is_in_word(c));
            if !word.is_empty() && names.split(|c| !is_in_word(c)).any(|name| name == word) {
                format!("({word}){}", &piece[word.len()..])
            } else {
                piece.into()
            }
        };
        Some(Edit::new(
            body.byte_range(),
            format!(
                "({})",
                text.trim_end()
                    .split_inclusive(|c| !is_in_word(c))
                    .map(guard)
                    .collect::<String>()
            ),
            Rank::Usual,
        ))
    };
    let read_once = |node: Node<'_>| {
        let (start, bound) = (
            node.child_by_field_name("initializer")?,
            node.child_by_field_name("condition")?
                .child_by_field_name("right")?,
        );
        let end = start.end_byte() - ";".len();
        let parts = vec![
            (end..end, format!(", count_ = {}", syntax.of_node(bound))),
            (bound.byte_range(), "count_".into()),
        ];
        (start.kind() == "declaration" && syntax.of_node(bound).ends_with("size()")).then_some(
            Edit {
                parts,
                rank: Rank::Usual,
            },
        )
    };
    let copy = |node: Node<'_>| {
        let sign = node
            .child(0)
            .filter(|_| parent_kind(node) == "init_declarator")?;
        let has_space = syntax.text[..sign.start_byte()].ends_with(' ')
            || syntax.text[sign.end_byte()..].starts_with(' ');
        Some(Edit::new(
            sign.byte_range(),
            if has_space { "" } else { " " },
            Rank::Usual,
        ))
    };
    let edit = |node: Node<'_>| match node.kind() {
        "preproc_function_def" => guard_parameters(node),
        "reference_declarator" => copy(node),
        _ => read_once(node),
    };
    syntax.nodes().into_iter().filter_map(edit).collect()
}

/// Each local declaration that hides a global variable, taken out, or turned into assignments if it gives values.
pub(super) fn unhidden_globals(syntax: &Syntax<'_>) -> Vec<Edit> {
    let (globals, locals): (Vec<Node<'_>>, Vec<Node<'_>>) = syntax
        .nodes()
        .into_iter()
        .filter(|node| node.kind() == "declaration" && parent_kind(*node) != "for_statement")
        .partition(|node| parent_kind(*node) == "translation_unit");
    let declared = |declaration: Node<'_>| -> Vec<&str> {
        let is_name =
            |node: &Node<'_>| node.kind() == "identifier" && is_field(*node, "declarator");
        below(declaration)
            .into_iter()
            .filter(is_name)
            .map(|name| syntax.of_node(name))
            .collect()
    };
    let global_names: HashSet<&str> = globals.into_iter().flat_map(declared).collect();
    let unhide = |local: Node<'_>| {
        let first = local.child_by_field_name("declarator")?;
        let end = if first.kind() == "init_declarator" {
            first.start_byte()
        } else {
            local.end_byte()
        };
        let hides = declared(local)
            .iter()
            .all(|name| global_names.contains(name));
        hides.then(|| Edit::new(local.start_byte()..end, "", Rank::Usual))
    };
    locals.into_iter().filter_map(unhide).collect()
}
