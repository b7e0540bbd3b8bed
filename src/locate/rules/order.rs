//! Two things in the wrong order.

use crate::locate::direction_table::{self, DirectionTable};
use crate::locate::edit::Rank::{Likeliest, Likely, Possible};
use crate::locate::editor::{Editor, has_room_beside, is_stream, operands};
use crate::syntax::{Kind, Node, Replacement, Syntax};

/// In a longer list, only neighbours are swapped.
const SHORT_LIST: usize = 5;

fn is_list(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        Kind::Arguments | Kind::List | Kind::Tuple | Kind::Pattern | Kind::Parameters
    )
}

/// `1-1` for `1,-1` in a table.
pub(super) fn lost_comma(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([left, right]) = operands(node, Kind::Binary) else {
        return;
    };
    let is_number = |side: Node<'_>| side.text().trim_start_matches('-').parse::<u32>().is_ok();
    if node.parent().is_some_and(is_list)
        && ["+", "-"].contains(&node.operator())
        && is_number(left)
        && is_number(right)
    {
        editor.insert(left.end(), ",", Likeliest);
    }
}

/// A list of seven steps gets the one that makes the table of directions complete.
pub(super) fn lost_entry(editor: &mut Editor<'_>, node: Node<'_>) {
    if !direction_table::lacks_one_entry(node) {
        return;
    }
    let entries = node.parts();
    let (text, grammar) = (editor.syntax.text, editor.syntax.grammar);
    for step in -1..=1 {
        let after_each = entries
            .iter()
            .rev()
            .map(|entry| (entry.end(), format!(", {step}")));
        let at_the_front = (entries[0].start(), format!("{step}, "));
        let completes_it = |(at, new): &(usize, String)| {
            let edited = Replacement::apply(&[Replacement::insertion(*at, new)], text);
            Syntax::parse(&edited, grammar)
                .is_some_and(|edited| DirectionTable::complete_in(&edited).is_some())
        };
        if let Some((at, new)) = after_each.chain([at_the_front]).find(completes_it) {
            editor.insert(at, new, Likeliest);
        }
    }
}

/// Two arguments, two items of a list, or two things that are read one after the other.
pub(super) fn swap_items(editor: &mut Editor<'_>, node: Node<'_>) {
    if is_stream(node)
        && let Some([earlier, last]) = operands(node, Kind::Binary)
        && let Some([_, before_last]) = operands(earlier, Kind::Binary)
    {
        editor.swap(before_last, last, Likeliest);
    }
    if !is_list(node) {
        return;
    }
    let items = node.parts();
    let is_short = items.len() <= SHORT_LIST;
    // Swapping a function's parameters changes all their uses, which may only cancel a slip in one of them.
    let is_declaration = matches!(node.kind(), Kind::Parameters | Kind::TypedParameters);
    let rank_of_neighbours = match (is_short, is_declaration) {
        (true, false) => Likeliest,
        (true, true) => Likely,
        (false, _) => Possible,
    };
    for (place, &item) in items.iter().enumerate() {
        let Some((&neighbour, further)) = items[place + 1..].split_first() else {
            break;
        };
        editor.swap(item, neighbour, rank_of_neighbours);
        if is_short {
            for &other in further {
                editor.swap(item, other, Possible);
            }
        }
    }
}

pub(super) fn swap_subscripts(editor: &mut Editor<'_>, node: Node<'_>) {
    if let Some([row, second]) = operands(node, Kind::Element)
        && let Some([_, first]) = operands(row, Kind::Element)
    {
        editor.swap(first, second, Likeliest);
    }
}

/// Operands, statements or tests that should come the other way round.
pub(super) fn other_order(editor: &mut Editor<'_>, node: Node<'_>) {
    match node.kind() {
        // `++x` for `x++`
        Kind::Increment => {
            if let [first, second] = node.children().collect::<Vec<_>>()[..] {
                editor.swap(first, second, Likely);
            }
        }
        Kind::Binary
            if ["-", "<<", "/", "//", "%"].contains(&node.operator()) && !is_stream(node) =>
        {
            if let Some([left, right]) = operands(node, Kind::Binary) {
                editor.swap(left, right, Possible);
            }
        }
        Kind::If => swap_with_the_next_test(editor, node),
        kind if kind.is_simple_statement() && has_room_beside(node) => match node.next_part() {
            Some(next) if next.kind().is_simple_statement() => editor.swap(node, next, Possible),
            Some(next) if next.is(Kind::If) => move_behind(editor, node, next),
            _ => {}
        },
        _ => {}
    }
}

/// A statement that is done too early, such as marking a state before its direction is tested. It goes into the `if`,
/// or after one that skips.
fn move_behind(editor: &mut Editor<'_>, statement: Node<'_>, test: Node<'_>) {
    let Some(first_inside) = test
        .below()
        .find(|inner| inner.kind().is_simple_statement())
    else {
        return;
    };
    let skips = matches!(first_inside.kind(), Kind::Continue | Kind::Return);
    let target = if skips {
        test.next_part()
    } else {
        Some(first_inside)
    };
    let Some(target) = target.filter(|target| target.kind().is_simple_statement()) else {
        return;
    };
    let both = editor.in_place_of(
        target,
        (editor.phrases.both)(statement.text(), target.text()),
    );
    editor.propose(
        [
            (statement.range(), editor.gap_for(statement).into()),
            (target.range(), both),
        ],
        Likely,
    );
}

/// Such as the test for the exit before that for the direction. The conditions and the statements are swapped apart,
/// since the switch can exchange each of them, and not a whole `if`.
fn swap_with_the_next_test(editor: &mut Editor<'_>, test: Node<'_>) {
    let (Some(first), Some(second)) = (
        condition_and_statement(test),
        test.next_part().and_then(condition_and_statement),
    ) else {
        return;
    };
    let old = first.into_iter().chain(second);
    let new = second.into_iter().chain(first);
    editor.propose(
        old.zip(new)
            .map(|(old, new)| (old.range(), new.text().into())),
        Likely,
    );
}

/// Of an `if` that has one simple statement, and no `else`.
fn condition_and_statement(test: Node<'_>) -> Option<[Node<'_>; 2]> {
    let [condition, body] = operands(test, Kind::If)?;
    let condition = unwrapped(condition, Kind::ConditionClause)?;
    let statement = unwrapped(body, Kind::Block)?;
    statement
        .kind()
        .is_simple_statement()
        .then_some([condition, statement])
}

/// The one node inside a wrapper of this kind, or the node itself if it is no such wrapper.
fn unwrapped(node: Node<'_>, wrapper: Kind) -> Option<Node<'_>> {
    if !node.is(wrapper) {
        return Some(node);
    }
    let [inner] = node.parts().try_into().ok()?;
    Some(inner)
}

#[cfg(test)]
mod tests {
    use super::super::trying::{in_c, in_python};

    #[test]
    fn lost_comma() {
        in_c(
            "lost-comma",
            "int dx[] = {0, 1 -1};",
            "int dx[] = {0, 1, -1};",
        );
    }

    #[test]
    fn lost_entry() {
        let tables = "int a[] = {-1,-1,0,1,1,1,0,-1}, b[8] = {0,1,1,1,0,-1,-1};";
        in_c(
            "lost-entry",
            tables,
            &tables.replace("-1,-1};", "-1,-1, -1};"),
        );
    }

    #[test]
    fn swap_items() {
        in_c("swap-items", "cin >> n >> m;", "cin >> m >> n;");
        in_python("swap-items", "n, m = g()", "m, n = g()");
    }

    #[test]
    fn swap_subscripts() {
        in_c("swap-subscripts", "g(a[y][x]);", "g(a[x][y]);");
    }

    #[test]
    fn other_order() {
        in_c("other-order", "q[++t] = 1;", "q[t++] = 1;");
        in_c(
            "other-order",
            "mark(); if (ok) push();",
            " if (ok) { mark(); push(); }",
        );
        in_c(
            "other-order",
            "if (a) return; if (b) continue;",
            "if (b) continue; if (a) return;",
        );
    }
}
