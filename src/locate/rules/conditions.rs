//! Tests that are the wrong way round, needless, or incomplete.

use crate::locate::edit::Rank::{FarFetched, Likely, Possible};
use crate::locate::editor::{Editor, is_condition, operands};
use crate::locate::names::without_repeats;
use crate::runner::Family;
use crate::syntax::{Field, Kind, Node};

/// A test that was forgotten is made of one of so many of the condition's own operands, and one of so many others.
const OWN_OPERANDS: usize = 6;
const OTHER_OPERANDS: usize = 18;

/// A `do`'s condition comes with its parentheses, which must stay.
fn is_replaceable_condition(node: Node<'_>) -> bool {
    is_condition(node) && !node.is_in(Kind::DoWhile)
}

/// A whole condition, or one of the tests that it joins.
pub(super) fn negate(editor: &mut Editor<'_>, node: Node<'_>) {
    let phrases = editor.phrases;
    let is_joined = node.parent().is_some_and(|outer| {
        outer.is(Kind::Binary) && [phrases.and, phrases.or].contains(&outer.operator())
    });
    if is_replaceable_condition(node) {
        editor.replace(node, format!("{}({})", phrases.not, node.text()), Likely);
    } else if is_joined
        && matches!(
            node.kind(),
            Kind::Name | Kind::Element | Kind::Member | Kind::Call | Kind::Parenthesized
        )
    {
        editor.replace(node, format!("{}{}", phrases.not, node.text()), Likely);
    }
}

pub(super) fn constant_condition(editor: &mut Editor<'_>, node: Node<'_>) {
    if is_replaceable_condition(node) {
        editor.replace(node, editor.phrases.never, FarFetched);
        editor.replace(node, editor.phrases.always, FarFetched);
    }
}

/// A bare result as a test, which takes the answer 0 for no answer.
pub(super) fn zero_is_something(editor: &mut Editor<'_>, node: Node<'_>) {
    let follows_an_if =
        node.is_in(Kind::Choice) && node.previous().is_some_and(|word| word.text() == "if");
    if !is_condition(node) && !follows_an_if {
        return;
    }
    let is_negated = node.is(Kind::Unary) && node.text().starts_with(editor.phrases.not);
    let (result, test) = match node.parts().pop() {
        Some(inner) if is_negated => (inner, editor.phrases.is_nothing),
        _ => (node, editor.phrases.is_something),
    };
    if matches!(result.kind(), Kind::Name | Kind::Element) {
        editor.replace(node, format!("{}{test}", result.text()), Likely);
    }
}

/// Two objects that are compared by one member only, so that a set takes different states for one.
pub(super) fn compare_another_member(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([left, right]) = operands(node, Kind::Binary) else {
        return;
    };
    let Some([_, member]) = operands(right, Kind::Member) else {
        return;
    };
    // Each is what comes before the member's name: `a.`, `b->`, or within a method, nothing.
    let (Some(a), Some(b)) = (
        left.text().strip_suffix(member.text()),
        right.text().strip_suffix(member.text()),
    ) else {
        return;
    };
    let sign = node.operator();
    let old = node.text();
    for other in editor.names.other_members(member.text()) {
        let further = format!("{a}{other} {sign} {b}{other}");
        match sign {
            "==" => editor.replace(
                node,
                format!("{old} {} {further}", editor.phrases.and),
                Possible,
            ),
            "<" | ">" if editor.phrases.family == Family::C => {
                editor.replace(
                    node,
                    format!("({} != {} ? {old} : {further})", left.text(), right.text()),
                    Possible,
                );
            }
            _ => {}
        }
    }
}

/// One more bound in an `if`, or that the direction is not the last one.
pub(super) fn forgotten_test(editor: &mut Editor<'_>, node: Node<'_>) {
    let is_of_an_if = node.ancestors().take(2).any(|outer| outer.is(Kind::If));
    if !is_condition(node) || !is_of_an_if {
        return;
    }
    let phrases = editor.phrases;
    let has = |joiner| {
        node.below()
            .any(|inner| inner.is(Kind::Token) && inner.text() == joiner)
    };
    // Tests that are joined by "or" mostly say what to skip, and others say what to take.
    let (joiner, bounds, signs) = if has(phrases.or) && !has(phrases.and) {
        (phrases.or, ["<0", "<1"], ["==", ">", ">="])
    } else {
        (phrases.and, [">=0", ">=1"], ["!=", "<=", "<"])
    };
    let own = own_operands(editor, node);
    let others = other_operands(editor, node, &own);
    for left in own.into_iter().take(OWN_OPERANDS) {
        let with_bounds = bounds.map(|bound| format!("{left}{bound}"));
        let with_others = others
            .iter()
            .filter(|&right| right != left)
            .flat_map(|right| signs.map(|sign| format!("{left}{sign}{right}")));
        for test in with_bounds.into_iter().chain(with_others) {
            // It goes first, where it can guard a subscript.
            editor.insert(node.start(), format!("{test} {joiner} "), FarFetched);
        }
    }
}

fn own_operands<'a>(editor: &Editor<'_>, condition: Node<'a>) -> Vec<&'a str> {
    let is_operand = |inner: &Node<'_>| match inner.kind() {
        Kind::Name => editor.names.is_number(inner.text()),
        Kind::Member => !inner.is_field(Field::Function),
        _ => false,
    };
    without_repeats(condition.below().filter(is_operand).map(Node::text))
}

/// The other members of the first object in the condition, and the variables in sight.
fn other_operands(editor: &Editor<'_>, condition: Node<'_>, own: &[&str]) -> Vec<String> {
    let mut others = Vec::new();
    if let Some((object, member)) = own.iter().find_map(|operand| operand.split_once('.')) {
        others.extend(
            editor
                .names
                .other_members(member)
                .iter()
                .map(|other| format!("{object}.{other}")),
        );
    }
    others.extend(
        editor
            .names
            .numbers(condition.start())
            .into_iter()
            .take(OTHER_OPERANDS)
            .map(String::from),
    );
    others
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python};

    #[test]
    fn negate() {
        in_c(
            "negate",
            "if (ok && seen[x]) g();",
            "if (ok && !seen[x]) g();",
        );
    }

    #[test]
    fn constant_condition() {
        in_python("constant-condition", "if total == 7: g()", "if False: g()");
    }

    #[test]
    fn zero_is_something() {
        in_python(
            "zero-is-something",
            "y = r if r else 0",
            "y = r if r is not None else 0",
        );
        in_c("zero-is-something", "if (!best) g();", "if (best<0) g();");
    }

    #[test]
    fn compare_another_member() {
        in_c(
            "compare-another-member",
            "struct S { int x, y; }; g(a.x == b.x);",
            "struct S { int x, y; }; g(a.x == b.x && a.y == b.y);",
        );
    }

    #[test]
    fn forgotten_test() {
        in_c(
            "forgotten-test",
            "int k, last; if (k < 0 || s[k]) g();",
            "int k, last; if (k==last || k < 0 || s[k]) g();",
        );
    }
}
