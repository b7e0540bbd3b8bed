//! Another number or text.

use crate::locate::edit::Rank::{FarFetched, Likeliest, Likely, Possible};
use crate::locate::editor::{Editor, called_name, operands};
use crate::syntax::{Kind, Node};

/// More than the states of the contest's largest grid.
pub(super) const ROOM_FOR_ALL_STATES: i64 = 200_000;

/// Larger than any answer, and small enough to add to.
const INFINITY: i64 = 1_000_000_000;

/// A number below this counts directions, and is no limit.
const LEAST_LIMIT: i64 = 9;

/// A number below this is more often a value or a side than a limit.
const LEAST_USUAL_LIMIT: i64 = 100;

/// The formats that are taken for each other, the wrong one first.
const FORMATS: [(&str, &str); 8] = [
    ("%c", "%d"),
    ("%1d", "%d"),
    ("%lld", "%d"),
    ("%d", "%lld"),
    ("%f", "%d"),
    ("%d,", "%d "),
    ("%o", "%d"),
    ("%x", "%d"),
];

/// A literal, or a macro that stands for one.
pub(super) fn number_at(node: Node<'_>) -> Option<i64> {
    matches!(node.kind(), Kind::Number | Kind::MacroBody).then(|| node.number())?
}

pub(super) fn other_number(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some(number) = number_at(node) else {
        return;
    };
    // `0 <= x` reads better than `-1 < x`.
    let one_less = if number == 0 { Likely } else { Likeliest };
    let others = [
        (number + 1, Likeliest),
        (number - 1, one_less),
        (-number, Likeliest),
        (0, Likely),
        (1, Likely),
        (-1, Likely),
        (8, Likely),
        (9, Possible),
        (number * 2, Possible),
        (number + 2, Possible),
        (number - 2, Possible),
        (number * 10, Possible),
        (number.max(1) * 100 + 1, FarFetched),
    ];
    for (other, rank) in others.into_iter().filter(|&(other, _)| other != number) {
        if other == 0
            && let Some((sum, rest)) = sum_that_ends_in(node)
        {
            // Nobody would write `n + 0`.
            editor.replace(sum, rest.text(), rank);
            continue;
        }
        // A huge divisor or one that is slightly off only hides what is wrong, which is that there is one.
        let is_luck = is_divisor(node) && number >= LEAST_USUAL_LIMIT && other > number;
        editor.replace(
            node,
            other.to_string(),
            if is_luck { FarFetched } else { rank },
        );
    }
}

/// For the 1 of `n + 1` or of `n - 1`: the whole, and `n`.
fn sum_that_ends_in(number: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let sum = number.parent()?;
    let [rest, last] = operands(sum, Kind::Binary)?;
    (last == number && ["+", "-"].contains(&sum.operator())).then_some((sum, rest))
}

/// An infinity, a capacity or a count of rounds that is too small.
pub(super) fn lift_a_limit(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some(number) = number_at(node).filter(|&number| number >= LEAST_LIMIT) else {
        return;
    };
    // A larger number there lifts nothing. It moves the fault to other grids.
    let is_tested_for = node
        .parent()
        .is_some_and(|outer| outer.is(Kind::Binary) && ["==", "!="].contains(&outer.operator()));
    if is_divisor(node) || is_tested_for {
        return;
    }
    for (larger, rank) in [(INFINITY, Likeliest), (ROOM_FOR_ALL_STATES, Likely)] {
        if larger > number {
            editor.replace(
                node,
                larger.to_string(),
                if number < LEAST_USUAL_LIMIT {
                    Possible
                } else {
                    rank
                },
            );
        }
    }
}

fn is_divisor(node: Node<'_>) -> bool {
    node.previous()
        .is_some_and(|sign| ["/", "//", "%", "%=", "/="].contains(&sign.text()))
}

/// An infinity that is too large to add to, or that is not what `memset` leaves.
pub(super) fn safe_infinity(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some(number) = number_at(node) else {
        return;
    };
    if number >= INFINITY {
        editor.replace(node, "0x3f3f3f3f", Likeliest);
    }
    let call = node.parent().and_then(Node::parent);
    if number > 0 && call.and_then(called_name) == Some("memset") {
        editor.replace(node, "0x3f", Likeliest);
    }
}

/// `puts("0")` for `puts("1")`, where a special case spells its answer out.
pub(super) fn zero_in_a_text(editor: &mut Editor<'_>, node: Node<'_>) {
    if node.is(Kind::Text) && ["1", "1\\n"].contains(&node.text().trim_matches(['"', '\''])) {
        editor.replace(node, node.text().replace('1', "0"), Likeliest);
    }
}

pub(super) fn other_format(editor: &mut Editor<'_>, node: Node<'_>) {
    if node.is(Kind::Text) {
        for (old, new) in FORMATS {
            editor.replace(node, node.text().replace(old, new), Likeliest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python, not_in_c};

    #[test]
    fn other_number() {
        in_c(
            "other-number",
            "for (int k = 1; k < 8; k++) g();",
            "for (int k = 0; k < 8; k++) g();",
        );
        in_c("other-number", "g(y == n + 1);", "g(y == n);");
    }

    #[test]
    fn lift_a_limit() {
        in_python("lift-a-limit", "best = 1000", "best = 1000000000");
        not_in_c("lift-a-limit", "if (total % 500 == 123) g();");
    }

    #[test]
    fn safe_infinity() {
        in_c(
            "safe-infinity",
            "memset(d, 127, sizeof d);",
            "memset(d, 0x3f, sizeof d);",
        );
    }

    #[test]
    fn zero_in_a_text() {
        in_c("zero-in-a-text", "puts(\"1\");", "puts(\"0\");");
    }

    #[test]
    fn other_format() {
        in_c("other-format", "scanf(\"%1d\", &x);", "scanf(\"%d\", &x);");
    }
}
