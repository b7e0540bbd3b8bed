//! A statement too many, too few, or of the wrong kind.

use crate::locate::edit::Rank::{Likeliest, Likely, Possible};
use crate::locate::editor::{Editor, MOST_RIVALS, has_room_beside, loops_around, operands};
use crate::syntax::{Kind, Node};

/// What the start's direction may be set to, so that it is none of the eight.
const NO_DIRECTION: [&str; 3] = ["-1", "8", "9"];

/// `if (test);`
pub(super) fn stray_semicolon(editor: &mut Editor<'_>, node: Node<'_>) {
    if node.is(Kind::ExpressionStatement) && node.text() == ";" && !has_room_beside(node) {
        editor.replace(node, "", Likeliest);
    }
}

pub(super) fn drop_a_statement(editor: &mut Editor<'_>, node: Node<'_>) {
    if node.kind().is_simple_statement() && node.text() != ";" {
        editor.replace(node, editor.gap_for(node), Likely);
    }
}

/// `break`, `continue` and `return` taken for each other.
pub(super) fn other_jump(editor: &mut Editor<'_>, node: Node<'_>) {
    let rank = match node.kind() {
        Kind::Break | Kind::Continue => Likeliest,
        Kind::Return => Likely,
        _ => return,
    };
    if loops_around(node) > 0 {
        let end = editor.phrases.statement_end;
        // At the end of a turn `continue` does nothing, and dropping the statement says that plainly.
        if !ends_a_turn(node) {
            editor.replace(node, format!("continue{end}"), rank);
        }
        editor.replace(node, format!("break{end}"), rank);
    }
    editor.replace(node, editor.phrases.exit, rank);
}

/// Whether nothing follows this statement within its loop.
fn ends_a_turn(statement: Node<'_>) -> bool {
    let around = statement
        .ancestors()
        .take_while(|outer| !outer.kind().is_loop());
    let mut with_it = [statement].into_iter().chain(around);
    with_it.all(|node| !has_room_beside(node) || node.next_part().is_none())
}

pub(super) fn stop_after_printing(editor: &mut Editor<'_>, node: Node<'_>) {
    if node.is(Kind::ExpressionStatement) && editor.prints(node) {
        editor.add_after(node, editor.phrases.exit, Possible);
    }
}

/// The two sides of a statement that is a plain assignment.
fn assignment(statement: Node<'_>) -> Option<[Node<'_>; 2]> {
    if !statement.is(Kind::ExpressionStatement) {
        return None;
    }
    let inner = statement
        .parts()
        .pop()
        .filter(|inner| inner.operator() == "=")?;
    operands(inner, Kind::Assignment)
}

/// A state is marked, and nothing skips it if it was marked already.
pub(super) fn skip_if_marked(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([mark, value]) = assignment(node) else {
        return;
    };
    if mark.is(Kind::Element)
        && ["1", "true", "True"].contains(&value.text())
        && loops_around(node) > 0
    {
        let guarded = (editor.phrases.skip_if)(mark.text(), node.text(), node.text_before());
        editor.replace(node, editor.in_place_of(node, guarded), Likeliest);
    }
}

/// The list of the next level becomes the present one, and is not emptied.
pub(super) fn empty_the_next_level(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([present, next]) = assignment(node) else {
        return;
    };
    if present.is(Kind::Name)
        && next.is(Kind::Name)
        && !editor.names.is_number(next.text())
        && loops_around(node) > 0
    {
        editor.add_after(node, &(editor.phrases.emptied)(next.text()), Likeliest);
    }
}

/// The start is set up part by part, as in `x[0] = 1; y[0] = 1;`, and its direction is left at 0, which is a real one.
pub(super) fn forgotten_first_value(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some((part, rest)) = assigned_part(node) else {
        return;
    };
    let is_the_last_of_its_run = node
        .next_part()
        .and_then(assigned_part)
        .is_none_or(|(_, next_rest)| next_rest != rest);
    if loops_around(node) > 0 || !is_the_last_of_its_run {
        return;
    }
    let others = if part.is(Kind::MemberName) {
        editor.names.other_members(part.text())
    } else {
        editor
            .names
            .rivals(part.text(), node.start())
            .iter()
            .map(|rival| rival.name)
            .collect()
    };
    let (before, after) = rest;
    for other in others.into_iter().take(MOST_RIVALS) {
        for value in NO_DIRECTION {
            editor.add_after(
                node,
                &format!(
                    "{before}{other}{after} = {value}{}",
                    editor.phrases.statement_end
                ),
                Likeliest,
            );
        }
    }
}

/// The name that says which part of a state is assigned, and the text before and after it: `x` in `x[0]` or `s.x`.
fn assigned_part(statement: Node<'_>) -> Option<(Node<'_>, (&str, &str))> {
    let [place, _] = assignment(statement)?;
    let part = match place.kind() {
        Kind::Member => place.parts().pop()?,
        Kind::Element => place.below().find(|inner| inner.is(Kind::Name))?,
        _ => return None,
    };
    let text = place.text();
    Some((
        part,
        (
            &text[..part.start() - place.start()],
            &text[part.end() - place.start()..],
        ),
    ))
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python};
    use crate::syntax::{C_FAMILY, Kind, Syntax};

    #[test]
    fn stray_semicolon() {
        in_c("stray-semicolon", "if (seen); g();", "if (seen) g();");
    }

    #[test]
    fn drop_a_statement() {
        in_c(
            "drop-a-statement",
            "if (n == 7) return; g();",
            "if (n == 7) {} g();",
        );
        in_python("drop-a-statement", "print(q)", "pass");
    }

    #[test]
    fn other_jump() {
        in_c(
            "other-jump",
            "for (;;) { if (out) break; g(); }",
            "for (;;) { if (out) continue; g(); }",
        );
    }

    #[test]
    fn only_what_nothing_follows_ends_a_turn() {
        let text = "void f() { for (;;) { if (a) { g(); break; } h(); if (b) { g(); break; } } }";
        let syntax = Syntax::parse(text, &C_FAMILY).unwrap();
        let ends = syntax.nodes_of(Kind::Break).map(super::ends_a_turn);
        assert_eq!(Vec::from_iter(ends), [false, true]);
    }

    #[test]
    fn stop_after_printing() {
        in_c(
            "stop-after-printing",
            "if (at_exit) cout << d;",
            "if (at_exit) { cout << d; exit(0); }",
        );
    }

    #[test]
    fn skip_if_marked() {
        in_python(
            "skip-if-marked",
            "while q:\n  s[x] = 1",
            "while q:\n  if s[x]: continue\n  s[x] = 1",
        );
    }

    #[test]
    fn empty_the_next_level() {
        in_c(
            "empty-the-next-level",
            "for (;;) { b.push(1); a = b; }",
            "for (;;) { b.push(1); a = b; b.clear(); }",
        );
    }

    #[test]
    fn forgotten_first_value() {
        in_c(
            "forgotten-first-value",
            "int x[9], d[9]; x[0] = 1;",
            "int x[9], d[9]; x[0] = 1; d[0] = -1;",
        );
        in_c(
            "forgotten-first-value",
            "struct S { int x, d; } s; s.x = 1;",
            "struct S { int x, d; } s; s.x = 1; s.d = -1;",
        );
    }
}
