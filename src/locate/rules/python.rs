//! Slips that only Python allows.

use crate::locate::edit::Rank::{Likeliest, Likely};
use crate::locate::editor::{Editor, called_name, has_room_beside, operands};
use crate::syntax::{Kind, Node};

fn inside_brackets(list: Node<'_>) -> &str {
    let text = list.text();
    text.strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .unwrap_or(text)
}

/// `[[0] * m] * n` is one row, n times over.
pub(super) fn shared_rows(editor: &mut Editor<'_>, node: Node<'_>) {
    if let Some([list, count]) = operands(node, Kind::Binary)
        && list.is(Kind::List)
        && node.operator() == "*"
    {
        editor.replace(
            node,
            format!(
                "[{} for _ in range({})]",
                inside_brackets(list),
                count.text()
            ),
            Likeliest,
        );
    }
}

/// `pop()` takes from a list's end, which makes the search depth-first.
pub(super) fn pop_the_front(editor: &mut Editor<'_>, node: Node<'_>) {
    if called_name(node).is_some_and(|name| name.ends_with(".pop"))
        && let Some(arguments) = node.parts().pop()
    {
        editor.replace(arguments, "(0)", Likely);
    }
}

/// A list that is searched with `in`, which takes as long as the list is.
pub(super) fn set_for_list(editor: &mut Editor<'_>, node: Node<'_>) {
    let Some([name, list]) = operands(node, Kind::Assignment) else {
        return;
    };
    if !list.is(Kind::List) || !editor.syntax.text.contains(&format!(" in {}", name.text())) {
        return;
    }
    let items = inside_brackets(list);
    let set = if items.is_empty() {
        "set()".into()
    } else {
        format!("{{{items}}}")
    };
    let mut parts = vec![(list.range(), set)];
    for member in editor.syntax.nodes_of(Kind::Member) {
        if let Some([object, method]) = operands(member, Kind::Member)
            && object.text() == name.text()
            && method.text() == "append"
        {
            parts.push((method.range(), "add".into()));
        }
    }
    parts.sort_by_key(|(bytes, _)| bytes.start);
    editor.propose(parts, Likeliest);
}

/// Moves a statement out of the block that it ends, or into the block that ends before it.
pub(super) fn other_indent(editor: &mut Editor<'_>, node: Node<'_>) {
    let own_indent = node.text_before();
    if !has_room_beside(node)
        || matches!(node.kind(), Kind::Token | Kind::Comment)
        || !own_indent.trim().is_empty()
    {
        return;
    }
    let Some(previous) = node.previous_part() else {
        return;
    };
    let ends_its_block = node.next_part().is_none();
    let header_of_its_block = if ends_its_block {
        node.ancestors().nth(1)
    } else {
        None
    };
    let block_before = previous.children().rfind(|inner| inner.is(Kind::Block));
    let whole_lines = node.start() - own_indent.len()..node.end();
    for indent in [header_of_its_block, block_before]
        .into_iter()
        .flatten()
        .map(Node::text_before)
    {
        let reindent =
            |line: &str| format!("{indent}{}", line.strip_prefix(own_indent).unwrap_or(line));
        let lines: Vec<String> = editor.syntax.text[whole_lines.clone()]
            .split('\n')
            .map(reindent)
            .collect();
        if indent.trim().is_empty() {
            editor.propose([(whole_lines.clone(), lines.join("\n"))], Likely);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::trying::in_python;

    #[test]
    fn shared_rows() {
        in_python(
            "shared-rows",
            "s = [[0] * m] * n",
            "s = [[0] * m for _ in range(n)]",
        );
    }

    #[test]
    fn pop_the_front() {
        in_python("pop-the-front", "x = q.pop()", "x = q.pop(0)");
    }

    #[test]
    fn set_for_list() {
        in_python(
            "set-for-list",
            "s = []\nif x not in s: s.append(x)",
            "s = set()\nif x not in s: s.add(x)",
        );
    }

    #[test]
    fn other_indent() {
        in_python(
            "other-indent",
            "while q:\n\tg()\n\th()",
            "while q:\n\tg()\nh()",
        );
        in_python(
            "other-indent",
            "while q:\n  g()\nh()",
            "while q:\n  g()\n  h()",
        );
    }
}
