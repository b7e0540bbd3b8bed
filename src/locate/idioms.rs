//! The edits that put one idiom for another, where no other operator or name would do.

use tree_sitter::Node;

use super::edit::Edit;
use super::edit::Rank::{Likely, Possible, Usual};
use super::expressions::Editor;
use super::syntax::{is_field, is_one_of, parent_kind, parts};

impl Editor<'_> {
    /// A bare number as a test, which takes the answer 0 for no answer.
    pub fn tell_zero_from_nothing(&mut self, test: Node<'_>) {
        let is_negated =
            self.text(test)
                .starts_with(if self.syntax.is_python { "not " } else { "!" });
        let value = if is_negated {
            parts(test).pop()
        } else {
            Some(test)
        };
        let Some(value) = value
            .filter(|value| is_one_of(value.kind(), "identifier subscript subscript_expression"))
        else {
            return;
        };
        let [something, nothing] = if self.syntax.is_python {
            [" is not None", " is None"]
        } else {
            [">=0", "<0"]
        };
        self.replace(
            test,
            format!(
                "{}{}",
                self.text(value),
                if is_negated { nothing } else { something }
            ),
            Likely,
        );
    }

    /// Two objects compared by one member, so that a set takes different states for one.
    pub fn compare_another_member(&mut self, node: Node<'_>, [left, sign, right]: [&str; 3]) {
        let member = &right[right.rfind(['.', '>']).map_or(0, |dot| dot + 1)..];
        let Some((a, b)) = left
            .strip_suffix(member)
            .zip(right.strip_suffix(member))
            .filter(|(_, b)| !b.is_empty())
        else {
            return;
        };
        for other in self.names.other_members(member) {
            let further = format!("{a}{other} {sign} {b}{other}");
            match (sign, self.syntax.is_python) {
                ("==", true) => {
                    self.replace(node, format!("{left} == {right} and {further}"), Possible)
                }
                ("==", false) => {
                    self.replace(node, format!("{left} == {right} && {further}"), Possible)
                }
                ("<" | ">", false) => self.replace(
                    node,
                    format!("({left} != {right} ? {left} {sign} {right} : {further})"),
                    Possible,
                ),
                _ => {}
            }
        }
    }

    /// A Python list that is searched with `in`, which takes as long as the list is.
    pub fn use_a_set(&mut self, assignment: Node<'_>) {
        let [name, list] = parts(assignment)[..] else {
            return;
        };
        let name = self.text(name);
        if list.kind() != "list" || !self.syntax.text.contains(&format!(" in {name}")) {
            return;
        }
        let as_set = |list: &str| {
            if list == "[]" {
                "set()".into()
            } else {
                format!("{{{}}}", &list[1..list.len() - 1])
            }
        };
        let mut edits = vec![Edit::new(list.byte_range(), as_set(self.text(list)), Usual)];
        for node in self
            .syntax
            .nodes()
            .into_iter()
            .filter(|&node| self.text(node) == name)
        {
            match (
                parent_kind(node),
                node.next_sibling(),
                node.next_named_sibling(),
            ) {
                ("attribute", _, Some(method)) if self.text(method) == "append" => {
                    edits.push(Edit::new(method.byte_range(), "add", Usual))
                }
                ("augmented_assignment", Some(sign), Some(more))
                    if is_field(node, "left") && more.kind() == "list" =>
                {
                    let new = format!("|= {}", as_set(self.text(more)));
                    edits.push(Edit::new(sign.start_byte()..more.end_byte(), new, Usual))
                }
                _ => {}
            }
        }
        self.edits.push(Edit::together(&edits));
    }
}
