//! Another operator, an operand less, or other parentheses.

use crate::locate::edit::Rank::{Likeliest, Likely, Possible};
use crate::locate::editor::{Editor, is_comparison, is_stream, operands};
use crate::syntax::{Field, Kind, Node};

const COMPARISONS: &[&str] = &["<", "<=", "==", "!=", ">=", ">"];

/// The groups that all languages have. See `Phrasebook::confused`.
const CONFUSED: [&[&str]; 7] = [
    &["+", "-"],
    &["*", "+"],
    &["=", "+=", "-="],
    &["|=", "=", "&=", "^="],
    &["|", "&", "^"],
    &["/", "%"],
    &["min", "max"],
];

pub(super) fn other_comparison(editor: &mut Editor<'_>, node: Node<'_>) {
    if !node.is(Kind::Token) || !node.is_in(Kind::Binary) {
        return;
    }
    // Where `>` and `>=` both mend a `<`, only the direction was wrong. And a heap's order must stay strict.
    let mirrored = match node.text() {
        "<" => Some(">"),
        "<=" => Some(">="),
        ">=" => Some("<="),
        ">" => Some("<"),
        _ => None,
    };
    if let Some(mirrored) = mirrored {
        editor.replace(node, mirrored, Likely);
    }
    other_word_of(COMPARISONS, editor, node);
    match node.text() {
        "is" => editor.replace(node, "==", Likeliest),
        "in" => editor.replace(node, "not in", Likely),
        _ => {}
    }
}

/// Also another function or member of the library, such as `back` for `front`.
pub(super) fn other_operator(editor: &mut Editor<'_>, node: Node<'_>) {
    let is_operator_or_library_word = match node.kind() {
        Kind::Token => matches!(
            node.parent_kind(),
            Kind::Unary | Kind::Binary | Kind::Increment | Kind::Assignment
        ),
        Kind::Name => node.is_field(Field::Function) || node.is_in(Kind::QualifiedName),
        Kind::MemberName | Kind::Boolean => true,
        _ => false,
    };
    if is_operator_or_library_word {
        for group in CONFUSED.iter().chain(editor.phrases.confused) {
            other_word_of(group, editor, node);
        }
    }
}

fn other_word_of(group: &[&str], editor: &mut Editor<'_>, node: Node<'_>) {
    let Some(own_place) = group.iter().position(|&word| word == node.text()) else {
        return;
    };
    for (place, &word) in group.iter().enumerate() {
        let is_usual = place.abs_diff(own_place) == 1 && !editor.phrases.unusual.contains(&word);
        let rank = if is_usual { Likeliest } else { Likely };
        editor.replace(node, word, rank);
    }
}

/// `=` in a test, or `==` as a statement.
pub(super) fn assign_or_compare(editor: &mut Editor<'_>, node: Node<'_>) {
    if !node.is(Kind::Token) {
        return;
    }
    let Some(expression) = node.parent() else {
        return;
    };
    let is_a_statement = expression.is_in(Kind::ExpressionStatement);
    match node.text() {
        "=" if expression.is(Kind::Assignment) && !is_a_statement => {
            editor.replace(node, "==", Likeliest)
        }
        "==" if is_a_statement => editor.replace(node, "=", Likeliest),
        _ => {}
    }
}

/// `count + 1` for a `++count` or a `count++` whose value is used.
pub(super) fn sum_for_increment(editor: &mut Editor<'_>, node: Node<'_>) {
    let is_handed_on = matches!(
        node.parent_kind(),
        Kind::Arguments | Kind::List | Kind::Assignment | Kind::Initialised
    );
    if node.is(Kind::Increment)
        && node.text().contains("++")
        && is_handed_on
        && let Some(counter) = node.target()
    {
        editor.replace(node, format!("{} + 1", counter.text()), Likely);
    }
}

pub(super) fn drop_an_operand(editor: &mut Editor<'_>, node: Node<'_>) {
    let rank = match node.kind() {
        Kind::Unary => Likely,
        Kind::Binary if is_comparison(node) => return drop_from_both_sides(editor, node),
        Kind::Binary if !is_stream(node) => Likely,
        Kind::Choice => Possible,
        _ => return,
    };
    for kept in node.parts() {
        editor.replace(node, kept.text(), rank);
    }
}

/// `a == b` for `a % 4 == b % 4`.
fn drop_from_both_sides(editor: &mut Editor<'_>, comparison: Node<'_>) {
    let sign = comparison.operator();
    if let Some([left, right]) = operands(comparison, Kind::Binary)
        && let Some([a, _]) = operands(left, Kind::Binary)
        && let Some([b, _]) = operands(right, Kind::Binary)
        && ["==", "!="].contains(&sign)
    {
        editor.replace(
            comparison,
            format!("{} {sign} {}", a.text(), b.text()),
            Possible,
        );
    }
}

/// `n * m` counts the cells, and a queue or a route may need room for each cell in each direction.
pub(super) fn states_for_cells(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some(factors) = operands(node, Kind::Binary) else {
        return;
    };
    if node.operator() == "*" && factors.iter().all(|factor| factor.is(Kind::Name)) {
        editor.replace(node, format!("{}*8", node.text()), Likely);
    }
}

/// The other way to read `a & b == c` or `a || b && c`.
pub(super) fn regroup(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([left, right]) = operands(node, Kind::Binary) else {
        return;
    };
    if is_stream(node) {
        return;
    }
    let mut parenthesize = |first: Node<'_>, last: Node<'_>| {
        let bytes = first.start()..last.end();
        let new = format!("({})", &editor.syntax.text[bytes.clone()]);
        editor.propose([(bytes, new)], Possible);
    };
    if let Some([middle, _]) = operands(right, Kind::Binary) {
        parenthesize(left, middle);
    }
    if let Some([_, middle]) = operands(left, Kind::Binary)
        && left.operator() != node.operator()
    {
        parenthesize(middle, right);
    }
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python, not_in_c};

    #[test]
    fn other_comparison() {
        in_c("other-comparison", "if (x < n) g();", "if (x <= n) g();");
        in_python("other-comparison", "y = x is n", "y = x == n");
    }

    #[test]
    fn other_operator() {
        in_c("other-operator", "t = q.back();", "t = q.front();");
        in_python("other-operator", "y = a or b", "y = a and b");
        not_in_c("other-operator", "g(*p, &x);");
    }

    #[test]
    fn assign_or_compare() {
        in_c("assign-or-compare", "if (x = n) g();", "if (x == n) g();");
        in_python("assign-or-compare", "seen[x] == 1", "seen[x] = 1");
    }

    #[test]
    fn sum_for_increment() {
        in_c("sum-for-increment", "g(x, ++steps);", "g(x, steps + 1);");
        not_in_c("sum-for-increment", "q[tail++] = x; k++;");
    }

    #[test]
    fn drop_an_operand() {
        in_c("drop-an-operand", "g(steps % 100);", "g(steps);");
        in_c("drop-an-operand", "g(a % 4 == b % 4);", "g(a == b);");
    }

    #[test]
    fn states_for_cells() {
        in_c(
            "states-for-cells",
            "int most = n * m;",
            "int most = n * m*8;",
        );
    }

    #[test]
    fn regroup() {
        in_c("regroup", "g(a & b == c);", "g((a & b) == c);");
    }
}
