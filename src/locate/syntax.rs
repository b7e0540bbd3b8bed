//! A source's syntax tree. C is read with the grammar of C++.

use tree_sitter::{Node, Parser, Tree};

use crate::disk::ends_with;
use crate::runner::Program;

/// A solution of this puzzle has a few kilobytes. A longer source would give more edits than can be tried.
const MOST_BYTES: usize = 200_000;

pub(super) struct Syntax<'a> {
    pub text: &'a str,
    pub is_python: bool,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// `None` for the other languages.
    pub fn of(program: &Program, text: &'a str) -> Option<Self> {
        let is_python = ends_with(&program.source.as_ref()?.path, "py");
        (is_python || program.compiler().is_some()).then(|| Self::parse(text, is_python))?
    }

    pub fn parse(text: &'a str, is_python: bool) -> Option<Self> {
        let mut parser = Parser::new();
        parser
            .set_language(
                &if is_python {
                    tree_sitter_python::LANGUAGE
                } else {
                    tree_sitter_cpp::LANGUAGE
                }
                .into(),
            )
            .ok()?;
        Some(Self {
            text,
            is_python,
            tree: parser.parse(Some(text).filter(|text| text.len() <= MOST_BYTES)?, None)?,
        })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn of_node(&self, node: Node<'_>) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    pub fn nodes(&self) -> Vec<Node<'_>> {
        below(self.root())
    }
}

/// A node and all below it, in the order of the text.
pub(super) fn below(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut waiting) = (Vec::new(), vec![node]);
    while let Some(node) = waiting.pop() {
        all.push(node);
        waiting.extend(
            node.children(&mut node.walk())
                .collect::<Vec<_>>()
                .into_iter()
                .rev(),
        );
    }
    all
}

/// Without punctuation and comments.
pub(super) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| child.kind() != "comment")
        .collect()
}

pub(super) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

pub(super) fn parent_kind(node: Node<'_>) -> &str {
    node.parent().map_or("", |parent| parent.kind())
}

/// Whether it is this field of its parent.
pub(super) fn is_field(node: Node<'_>, field: &str) -> bool {
    node.parent().is_some_and(|parent| {
        parent
            .children_by_field_name(field, &mut parent.walk())
            .any(|child| child == node)
    })
}

/// `kinds` has spaces between them.
pub(super) fn is_one_of(kind: &str, kinds: &str) -> bool {
    kinds.split(' ').any(|it| it == kind)
}

/// Larger numbers are left alone, as their multiples would overflow.
const LARGEST: f64 = 1e15;

pub(super) fn number_in(text: &str) -> Option<i64> {
    let digits = text
        .trim()
        .trim_start_matches('(')
        .trim_end_matches([')', 'u', 'U', 'l', 'L']);
    digits.strip_prefix("0x").map_or_else(
        || {
            digits
                .parse::<f64>()
                .ok()
                .filter(|it| it.fract() == 0.0 && it.abs() < LARGEST)
                .map(|it| it as i64)
        },
        |hex| {
            i64::from_str_radix(hex, 16)
                .ok()
                .filter(|&it| (it as f64) < LARGEST)
        },
    )
}
