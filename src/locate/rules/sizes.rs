//! Sizes in C and C++ that are too small.

use super::literals::{ROOM_FOR_ALL_STATES, number_at};
use crate::locate::edit::Rank::Likeliest;
use crate::locate::edit::{Edit, Trial};
use crate::locate::editor::Editor;
use crate::locate::slots::fixed_expressions;
use crate::syntax::{Field, Kind, Node};
use crate::{Direction, Grid};

/// A size below this counts directions.
const LEAST_SIDE: i64 = 20;

/// A size from here up counts cells or states.
const LEAST_COUNT: i64 = 200;

const SIDE_MARGIN: i64 = 10;
const BITS_FOR_ANY_ANSWER: i64 = 16;

/// All sizes are taken at once, from the top of the tree, since a size may be a name that stands for a number.
pub(super) fn larger_size(editor: &mut Editor<'_>, node: Node<'_>) {
    if !node.is(Kind::File) {
        return;
    }
    for size in fixed_expressions(editor.syntax)
        .into_iter()
        .filter(|size| !size.is_in(Kind::Case))
    {
        if is_cell_count_of_a_flat_array(size) {
            // Room for each direction, and for none.
            editor.replace(size, format!("{}*9", size.text()), Likeliest);
            continue;
        }
        for literal in size.below() {
            let Some(number) = number_at(literal) else {
                continue;
            };
            let larger = match number {
                _ if size.is(Kind::BitWidth) => BITS_FOR_ANY_ANSWER,
                ..LEAST_SIDE => (number + 1).max(Direction::ALL.len() as i64),
                LEAST_SIDE..LEAST_COUNT => number.max(Grid::CONTEST_SIDE as i64) + SIDE_MARGIN,
                LEAST_COUNT.. => ROOM_FOR_ALL_STATES.max(2 * number),
            };
            if larger > number {
                editor.replace(literal, larger.to_string(), Likeliest);
            }
        }
    }
}

pub(in crate::locate) fn lengthens_a_side(edit: &Edit, text: &str) -> bool {
    let is_a_side = |size: i64| (LEAST_SIDE..LEAST_COUNT).contains(&size);
    edit.origin.trial == Trial::AsSize && text[edit.span()].trim().parse().is_ok_and(is_a_side)
}

/// The `N * N` of `queue[N * N]`.
fn is_cell_count_of_a_flat_array(size: Node<'_>) -> bool {
    if !size.is_field(Field::Size) {
        return false;
    }
    let Some(array) = size.parent() else {
        return false;
    };
    let has_inner_size = array
        .field(Field::Declarator)
        .is_some_and(|inner| inner.is(Kind::ArrayDeclarator));
    size.text().contains('*') && !has_inner_size && !array.is_in(Kind::ArrayDeclarator)
}

#[cfg(test)]
mod tests {
    use super::super::trying::in_c;

    #[test]
    fn larger_size() {
        in_c(
            "larger-size",
            "const int N = 100; int a[N][N];",
            "const int N = 110; int a[N][N];",
        );
        in_c("larger-size", "int q[10005];", "int q[200000];");
        in_c("larger-size", "int q[N * N];", "int q[N * N*9];");
    }
}
