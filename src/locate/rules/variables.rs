//! Another variable or member, or one that is off by one.

use std::ops::Range;

use super::literals::number_at;
use crate::locate::edit::Rank::{FarFetched, Likeliest, Likely, Possible};
use crate::locate::editor::{Editor, MOST_RIVALS, called_name, is_condition, operands};
use crate::locate::names::without_repeats;
use crate::locate::phrasebook::Declares;
use crate::syntax::{Field, Kind, Node};

pub(super) fn other_variable(editor: &mut Editor<'_>, node: Node<'_>) {
    if !node.is(Kind::Name) {
        return;
    }
    let is_declaration = editor.names.is_declaration(node);
    // Where assigning declares, the wrong variable may have been assigned.
    if is_declaration && editor.phrases.declares == Declares::BeforeUse {
        return;
    }
    for rival in editor
        .names
        .rivals(node.text(), node.start())
        .into_iter()
        .take(MOST_RIVALS)
    {
        editor.replace(
            node,
            rival.name,
            if rival.is_partner {
                Likeliest
            } else {
                Possible
            },
        );
    }
    if !is_declaration && !node.is_in(Kind::Member) {
        for member in editor.names.through_objects(node.text(), node.start()) {
            editor.replace(node, member, Possible);
        }
    }
    if editor.names.is_number(node.text()) {
        for member in editor
            .names
            .members_in_use(node.start())
            .into_iter()
            .take(MOST_RIVALS)
        {
            editor.replace(node, member, FarFetched);
        }
    }
}

/// Another member of the same struct, or a plain variable in place of the member.
pub(super) fn other_member(editor: &mut Editor<'_>, node: Node<'_>) {
    if node.is(Kind::MemberName) {
        for other in editor.names.other_members(node.text()) {
            editor.replace(node, other, Likeliest);
        }
    } else if node.is(Kind::Member) && is_read_as_a_number(editor, node) {
        for variable in editor
            .names
            .numbers(node.start())
            .into_iter()
            .take(MOST_RIVALS)
        {
            editor.replace(node, variable, Possible);
        }
    }
}

pub(super) fn variable_for_number(editor: &mut Editor<'_>, node: Node<'_>) {
    let is_in_a_list = node.ancestors().take(2).any(|outer| outer.is(Kind::List));
    let is_in_a_table = is_in_a_list && !node.ancestors().any(|outer| outer.is(Kind::Arguments));
    if node.is(Kind::Number) && number_at(node).is_some() && !is_in_a_table {
        for variable in editor
            .names
            .numbers(node.start())
            .into_iter()
            .take(MOST_RIVALS)
        {
            editor.replace(node, variable, FarFetched);
        }
    }
}

/// `count + 1` for `count + length`, and `x >= 0` for `x >= -n`.
pub(super) fn number_for_variable(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([_, right]) = operands(node, Kind::Binary) else {
        return;
    };
    if !matches!(
        right.kind(),
        Kind::Name | Kind::Member | Kind::Element | Kind::Unary
    ) {
        return;
    }
    let numbers: &[&str] = match node.operator() {
        "+" => &["1"],
        "<" | "<=" | ">=" | ">" => &["0", "1"],
        _ => &[],
    };
    for &number in numbers {
        editor.replace(right, number, Possible);
    }
}

/// Also with the other sign, or with a factor that was forgotten, as in `x + dx[k]` for `x + dx[k] * length`.
pub(super) fn one_more_or_less(editor: &mut Editor<'_>, node: Node<'_>) {
    const TIGHTER_THAN_PLUS: [&str; 6] = ["*", "/", "//", "%", "-", "!"];
    let text = node.text();
    let is_a_length = called_name(node).is_some_and(|name| name.ends_with("size") || name == "len");
    if !is_a_length && !is_read_as_a_number(editor, node) {
        return;
    }
    let needs_parentheses = [node.previous(), node.next()]
        .into_iter()
        .flatten()
        .any(|sign| TIGHTER_THAN_PLUS.contains(&sign.text()));
    // People write `y == cols-1`, and not `y+1 == cols`.
    let is_compared_with_a_name = node
        .parent()
        .filter(|outer| outer.is_comparison())
        .and_then(|test| operands(test, Kind::Binary))
        .is_some_and(|[left, right]| left == node && right.is(Kind::Name));
    let rank = if is_a_length || is_compared_with_a_name {
        Possible
    } else {
        Likely
    };
    for step in ["+1", "-1"] {
        let new = if needs_parentheses {
            format!("({text}{step})")
        } else {
            format!("{text}{step}")
        };
        editor.replace(node, new, rank);
    }
    editor.replace(node, format!("-{text}"), FarFetched);
    // In Python a direction's step is mostly a plain variable, and in C an element.
    let may_be_a_step = !node.is(Kind::Name) || editor.phrases.declares == Declares::ByAssignment;
    if may_be_a_step && node.previous().is_some_and(|sign| sign.text() == "+") {
        for factor in editor
            .names
            .numbers(node.start())
            .into_iter()
            .take(MOST_RIVALS)
        {
            editor.replace(node, format!("{text}*{factor}"), FarFetched);
        }
    }
}

/// A variable, a member or an element whose value is taken.
fn is_read_as_a_number(editor: &Editor<'_>, node: Node<'_>) -> bool {
    let may_be_a_number = match node.kind() {
        Kind::Name => {
            editor.names.is_number(node.text()) && !["cout", "cin", "endl"].contains(&node.text())
        }
        Kind::Member | Kind::Element => true,
        _ => false,
    };
    if !may_be_a_number || editor.names.is_declaration(node) {
        return false;
    }
    match node.parent_kind() {
        // What comes first there is an array, an object or a function.
        Kind::Element | Kind::Member | Kind::Call => node.previous().is_some(),
        Kind::Assignment => !node.is_field(Field::Left),
        Kind::Increment | Kind::Pointer | Kind::SizeOf => false,
        Kind::Binary => node
            .parent()
            .is_some_and(|outer| !(outer.operator() == ">>" && outer.text().contains("cin"))),
        _ => true,
    }
}

/// Within one statement, condition or element: two names swapped throughout, or one put for the other throughout.
pub(super) fn rename_throughout(editor: &mut Editor<'_>, node: Node<'_>) {
    let is_whole_element =
        node.is(Kind::Element) && !matches!(node.parent_kind(), Kind::Element | Kind::Subscript);
    if !(node.kind().is_simple_statement()
        || node.is(Kind::Declaration)
        || is_condition(node)
        || is_whole_element)
    {
        return;
    }
    for kind in [Kind::Name, Kind::MemberName] {
        let uses: Vec<Node<'_>> = node
            .below()
            .filter(|&inner| inner.is(kind) && !editor.names.is_declaration(inner))
            .collect();
        // In `x < m && y < n` it is the sides that were mixed up, so later names are swapped first.
        let names = without_repeats(uses.iter().map(|used| used.text()));
        for name in names.into_iter().rev() {
            let others = if kind == Kind::MemberName {
                editor.names.other_members(name)
            } else {
                editor
                    .names
                    .rivals(name, node.start())
                    .iter()
                    .map(|rival| rival.name)
                    .take(MOST_RIVALS)
                    .collect()
            };
            for other in others {
                rename(editor, &uses, name, other);
            }
        }
    }
}

fn rename(editor: &mut Editor<'_>, uses: &[Node<'_>], name: &str, other: &str) {
    let renamed = |old: &str, new: &str| -> Vec<_> {
        uses.iter()
            .filter(|used| used.text() == old)
            .map(|used| (used.range(), new.to_owned()))
            .collect()
    };
    let one_way = renamed(name, other);
    let other_way = renamed(other, name);
    // Each pair comes here twice, and is swapped once.
    if name < other && !other_way.is_empty() {
        let mut swapped = [one_way.clone(), other_way].concat();
        // Turning `i != d` into `d != i` would mark right code as wrong.
        let mut needless = commuting_uses(uses, [name, other]);
        needless.extend(mirrored_uses(uses, [name, other]));
        swapped.retain(|(bytes, _)| !needless.contains(bytes));
        swapped.sort_by_key(|(bytes, _)| bytes.start);
        editor.propose(swapped, Likely);
    }
    if one_way.len() > 1 {
        editor.propose(one_way, Possible);
    }
}

/// The places where the two names are the operands of one operator for which their order does not matter.
fn commuting_uses(uses: &[Node<'_>], names: [&str; 2]) -> Vec<Range<usize>> {
    const COMMUTING: [&str; 4] = ["==", "!=", "+", "*"];

    let commutes = |expression: Node<'_>| {
        let Some([left, right]) = operands(expression, Kind::Binary) else {
            return false;
        };
        let has_both = names == [left.text(), right.text()] || names == [right.text(), left.text()];
        has_both && COMMUTING.contains(&expression.operator())
    };
    let commuting = uses
        .iter()
        .filter(|used| used.parent().is_some_and(commutes));
    commuting.map(|used| used.range()).collect()
}

/// The places in tests that a swap of the two names only makes change places, as in `x < 0 || y < 0`.
fn mirrored_uses(uses: &[Node<'_>], [name, other]: [&str; 2]) -> Vec<Range<usize>> {
    let is_mirror_image = |test: Node<'_>, twin: Node<'_>| {
        let swapped = leaves(test).map(|word| match word {
            _ if word == name => other,
            _ if word == other => name,
            _ => word,
        });
        swapped.eq(leaves(twin))
    };
    let is_mirrored = |used: &&Node<'_>| {
        let test = used.ancestors().find(|outer| outer.is_comparison());
        test.is_some_and(|test| {
            joined_with(test)
                .into_iter()
                .any(|twin| is_mirror_image(test, twin))
        })
    };
    uses.iter()
        .filter(is_mirrored)
        .map(|used| used.range())
        .collect()
}

fn leaves(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.below()
        .filter(|inner| inner.children().next().is_none())
        .map(Node::text)
}

/// The other tests of its chain of "and"s, or of "or"s.
fn joined_with(test: Node<'_>) -> Vec<Node<'_>> {
    let Some(joint) = test.parent().filter(|outer| outer.is_connective()) else {
        return Vec::new();
    };
    let is_a_link = |node: &Node<'_>| node.is_connective() && node.operator() == joint.operator();
    let chain_of = |part: Node<'_>| {
        part.ancestors()
            .take_while(is_a_link)
            .last()
            .map(Node::range)
    };
    let own_chain = chain_of(test);
    let around = test
        .ancestors()
        .find(|outer| Some(outer.range()) == own_chain);
    let parts = around.into_iter().flat_map(Node::below);
    parts
        .filter(|&part| part != test && part.is_comparison() && chain_of(part) == own_chain)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python};

    #[test]
    fn other_variable() {
        in_c(
            "other-variable",
            "int n, m; g(y < n);",
            "int n, m; g(y < m);",
        );
        in_python("other-variable", "n, m = g()\nh(n)", "n, m = g()\nh(m)");
    }

    #[test]
    fn other_member() {
        in_c(
            "other-member",
            "struct S { int x, y; } s; g(s.x);",
            "struct S { int x, y; } s; g(s.y);",
        );
    }

    #[test]
    fn variable_for_number() {
        in_c(
            "variable-for-number",
            "int k; seen[0] = 1;",
            "int k; seen[k] = 1;",
        );
    }

    #[test]
    fn number_for_variable() {
        in_c("number-for-variable", "g(count + length);", "g(count + 1);");
        in_python("number-for-variable", "g(x >= -n)", "g(x >= 0)");
    }

    #[test]
    fn one_more_or_less() {
        in_c(
            "one-more-or-less",
            "int n; g(n * 2);",
            "int n; g((n+1) * 2);",
        );
        in_c(
            "one-more-or-less",
            "int v; g(x + dx[k]);",
            "int v; g(x + dx[k]*v);",
        );
    }

    #[test]
    fn rename_throughout() {
        in_c(
            "rename-throughout",
            "int n, m; if (x == m && y == n) g();",
            "int n, m; if (x == n && y == m) g();",
        );
        in_c(
            "rename-throughout",
            "int i, d; if (i != d && g(d) && h(i)) k();",
            "int i, d; if (i != d && g(i) && h(d)) k();",
        );
        in_c(
            "rename-throughout",
            "int x, y; if (x < 0 || y < 0 || x > 5 || y > 7) k();",
            "int x, y; if (x < 0 || y < 0 || y > 5 || x > 7) k();",
        );
    }
}
