//! A loop that counts from 0 where the rest of the program counts from 1, or the other way round.
//!
//! Both ends of the loop must change. Without these rules, the only edit that passes would be an `i + 1` in its body.

use std::ops::Range;

use crate::locate::edit::Rank::{Likeliest, Likely};
use crate::locate::editor::{Editor, called_name, operands};
use crate::syntax::{Field, Kind, Node};

/// `for (i = 1; i <= n; i++)` for `for (i = 0; i < n; i++)`, and back. The two loops over a grid also change together.
pub(super) fn other_first_count(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some(outer) = recounted(node) else {
        return;
    };
    editor.propose(outer.clone(), Likeliest);
    let body = node.field(Field::Body);
    if let Some(inner) = body.and_then(|body| body.below().find_map(recounted)) {
        editor.propose(outer.into_iter().chain(inner), Likely);
    }
}

/// The replacements of a `for`'s first value, and of its comparison or else of the number that it compares with.
fn recounted(node: Node<'_>) -> Option<[(Range<usize>, String); 2]> {
    if !node.is(Kind::For) {
        return None;
    }
    let start = node.field(Field::Initializer)?;
    let first = start.below().find(|inner| inner.is(Kind::Number))?;
    let condition = node.field(Field::Condition)?;
    let comparison = condition.children().find(|part| part.is(Kind::Token))?;
    let end = condition.parts().last().copied()?;
    let (new_first, changed, new_text) = match (first.text(), comparison.text()) {
        ("0", "<") => ("1", comparison, "<=".into()),
        ("1", "<=") => ("0", comparison, "<".into()),
        ("0", "<=") => ("1", end, end.number()?.saturating_add(1).to_string()),
        ("1", "<") => ("0", end, end.number()?.saturating_sub(1).to_string()),
        _ => return None,
    };
    Some([
        (first.range(), new_first.into()),
        (changed.range(), new_text),
    ])
}

/// `range(1, n + 1)` for `range(n)`, and back.
pub(super) fn other_range(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([_, arguments]) = operands(node, Kind::Call) else {
        return;
    };
    if called_name(node) != Some("range") {
        return;
    }
    let (first, end) = match arguments.parts()[..] {
        [end] => (Some(0), end),
        [first, end] => (first.number(), end),
        _ => return,
    };
    let new_arguments = match first {
        Some(0) => Some(format!("(1, {})", one_more(end))),
        Some(1) => one_less(end).map(|count| format!("({count})")),
        _ => None,
    };
    if let Some(new_arguments) = new_arguments {
        editor.replace(arguments, new_arguments, Likeliest);
    }
}

fn one_more(end: Node<'_>) -> String {
    match end.number() {
        Some(number) => number.saturating_add(1).to_string(),
        None => format!("{} + 1", end.text()),
    }
}

/// Only of a number or of `n + 1`. Whoever writes `range(1, n)` has made another mistake.
fn one_less(end: Node<'_>) -> Option<String> {
    if let Some(number) = end.number() {
        return Some(number.saturating_sub(1).to_string());
    }
    let [count, added] = operands(end, Kind::Binary)?;
    let adds_one = end.operator() == "+" && added.number() == Some(1);
    adds_one.then(|| count.text().into())
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python, not_in_c};

    #[test]
    fn other_first_count() {
        let rule = "other-first-count";
        let from_0 = "for (int i = 0; i < n; i++) for (j = 0; j < m; j++) g();";
        let mixed = "for (int i = 1; i <= n; i++) for (j = 0; j < m; j++) g();";
        let from_1 = "for (int i = 1; i <= n; i++) for (j = 1; j <= m; j++) g();";
        in_c(rule, from_0, mixed);
        in_c(rule, from_1, mixed);
        in_c(rule, from_0, from_1);
        not_in_c(rule, "for (int i = 1; i < n; i++) g();");
        let [from_0, from_1] = ["k = 0; k < 8", "k = 1; k < 9"]
            .map(|loop_head| format!("for ({loop_head}; k++) g();"));
        in_c(rule, &from_1, &from_0);
        in_c(
            rule,
            "for (k = 0; k <= 7; k++) g();",
            "for (k = 1; k <= 8; k++) g();",
        );
    }

    #[test]
    fn other_range() {
        in_python("other-range", "g(range(n))", "g(range(1, n + 1))");
        in_python("other-range", "g(range(1, n + 1))", "g(range(n))");
        in_python("other-range", "g(range(1, 9))", "g(range(8))");
    }
}
