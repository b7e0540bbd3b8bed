//! Calls of the library that are used wrongly.

use crate::locate::edit::Rank::Likeliest;
use crate::locate::editor::{Editor, called_name};
use crate::syntax::Node;

fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    call.parts()
        .last()
        .map(|list| list.parts())
        .unwrap_or_default()
}

/// One of its arguments, in place of a call that clamps.
pub(super) fn drop_a_call(editor: &mut Editor<'_>, node: Node<'_>) {
    if matches!(called_name(node), Some("min" | "max" | "abs")) {
        for argument in arguments(node) {
            editor.replace(node, argument.text(), Likeliest);
        }
    }
}

/// A count of elements where `memset` takes a count of bytes.
pub(super) fn bytes_for_memset(editor: &mut Editor<'_>, node: Node<'_>) {
    if called_name(node) == Some("memset")
        && let [array, _, size] = arguments(node)[..]
    {
        editor.replace(size, format!("sizeof({})", array.text()), Likeliest);
        editor.replace(
            size,
            format!("({}) * sizeof(*{})", size.text(), array.text()),
            Likeliest,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::trying::in_c;

    #[test]
    fn drop_a_call() {
        in_c("drop-a-call", "y = std::min(x, n);", "y = x;");
    }

    #[test]
    fn bytes_for_memset() {
        in_c(
            "bytes-for-memset",
            "memset(d, -1, n);",
            "memset(d, -1, sizeof(d));",
        );
    }
}
