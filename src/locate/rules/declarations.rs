//! Declarations in C and C++ that do not say what their author meant.

use crate::locate::edit::Rank::Likeliest;
use crate::locate::edit::words_in;
use crate::locate::editor::Editor;
use crate::syntax::{Field, Kind, Node};

/// `int`, for a type that is narrow or has no sign.
pub(super) fn wider_type(editor: &mut Editor<'_>, node: Node<'_>) {
    const NARROW: [&str; 5] = ["char", "short", "unsigned", "8_t", "16_t"];
    let text = node.text();
    // A type with `<` or `{` only holds such a type, which is a node of its own.
    if !node.is_field(Field::Type) || text.contains(['<', '{']) {
        return;
    }
    let is_bool_variable = text == "bool" && !node.is_in(Kind::Function);
    if is_bool_variable || text == "size_t" || NARROW.iter().any(|word| text.contains(word)) {
        editor.replace(node, "int", Likeliest);
    }
}

pub(super) fn other_declaration(editor: &mut Editor<'_>, node: Node<'_>) {
    match node.kind() {
        Kind::Declaration => unhide_a_global(editor, node),
        Kind::ReferenceDeclarator => copy_for_reference(editor, node),
        Kind::MacroWithParameters => parenthesize_a_macro(editor, node),
        _ => {}
    }
}

/// A local that hides a global is taken out, or becomes an assignment if it gives a value.
fn unhide_a_global(editor: &mut Editor<'_>, local: Node<'_>) {
    let Some(first) = local.field(Field::Declarator) else {
        return;
    };
    if matches!(local.parent_kind(), Kind::File | Kind::For) {
        return;
    }
    let globals = editor
        .syntax
        .nodes_of(Kind::Declaration)
        .filter(|other| other.is_in(Kind::File));
    let global_names: Vec<&str> = globals.flat_map(declared_names).collect();
    if declared_names(local).all(|name| global_names.contains(&name)) {
        let end = if first.is(Kind::Initialised) {
            first.start()
        } else {
            local.end()
        };
        editor.propose([(local.start()..end, String::new())], Likeliest);
    }
}

fn declared_names(declaration: Node<'_>) -> impl Iterator<Item = &str> {
    let is_declared = |inner: &Node<'_>| inner.is(Kind::Name) && inner.is_field(Field::Declarator);
    declaration.below().filter(is_declared).map(Node::text)
}

/// What a reference leads to may be popped, or moved as its vector grows.
fn copy_for_reference(editor: &mut Editor<'_>, declarator: Node<'_>) {
    if !declarator.is_in(Kind::Initialised) {
        return;
    }
    let Some(sign) = declarator.children().next() else {
        return;
    };
    let has_a_space =
        sign.text_before().ends_with(' ') || editor.syntax.text[sign.end()..].starts_with(' ');
    editor.replace(sign, if has_a_space { "" } else { " " }, Likeliest);
}

/// `((x)*(m))` for `x*m`.
fn parenthesize_a_macro(editor: &mut Editor<'_>, definition: Node<'_>) {
    let (Some(parameters), Some(body)) = (
        definition.field(Field::Parameters),
        definition.field(Field::Value),
    ) else {
        return;
    };
    let is_an_expression = !body.text().contains([';', '#']);
    if !is_an_expression {
        return;
    }
    let is_outside_a_word = |c: char| !c.is_alphanumeric() && c != '_';
    let mut new = String::new();
    // Each piece is a word, which may be empty, and the sign after it.
    for piece in body.text().trim_end().split_inclusive(is_outside_a_word) {
        let word = piece.trim_end_matches(is_outside_a_word);
        if words_in(parameters.text()).any(|parameter| parameter == word) {
            new += &format!("({word}){}", &piece[word.len()..]);
        } else {
            new += piece;
        }
    }
    editor.replace(body, format!("({new})"), Likeliest);
}

#[cfg(test)]
mod tests {
    use super::super::trying::in_c;

    #[test]
    fn wider_type() {
        in_c("wider-type", "unsigned char d[9];", "int d[9];");
    }

    #[test]
    fn other_declaration() {
        in_c(
            "other-declaration",
            "//\nint n; void f() { int n = g(); }",
            "//\nint n; void f() { n = g(); }",
        );
        in_c("other-declaration", "S &s = q.front();", "S s = q.front();");
        in_c(
            "other-declaration",
            "//\n#define ID(x) x*m\n",
            "//\n#define ID(x) ((x)*m)\n",
        );
    }
}
