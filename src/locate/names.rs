//! A program's variables, and which of them could be mistaken for each other.

use std::collections::HashMap;
use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{Syntax, ancestors, is_field, is_one_of, parent_kind};

/// How a name is used. Only names that are used alike can stand for each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Number,
    HasMembers,
    /// With this many subscripts at most.
    Array(usize),
    Called,
}

struct Declared<'a> {
    name: &'a str,
    /// Where it can be seen.
    scope: Range<usize>,
    /// The start of the statement that declares it.
    statement: usize,
}

pub(super) struct Names<'a> {
    uses: HashMap<&'a str, Use>,
    declared: Vec<Declared<'a>>,
    /// Each member with the start of its struct.
    members: Vec<(&'a str, usize)>,
}

pub(super) fn is_declaration(node: Node<'_>) -> bool {
    let is_target = is_field(node, "left") && is_one_of(parent_kind(node), "assignment for_statement for_in_clause");
    is_target
        || is_field(node, "declarator")
        || is_one_of(
            parent_kind(node),
            "pattern_list tuple_pattern list_pattern parameters structured_binding_declarator reference_declarator",
        )
        || is_field(node, "name") && parent_kind(node) == "preproc_def"
}

fn use_of(node: Node<'_>) -> Use {
    let is_base = |node: Node<'_>| {
        is_one_of(parent_kind(node), "subscript_expression subscript array_declarator") && node.prev_sibling().is_none()
    };
    let subscripts = std::iter::successors(Some(node), Node::parent).take_while(|&node| is_base(node)).count();
    match parent_kind(node) {
        _ if subscripts > 0 => Use::Array(subscripts),
        "field_expression" | "attribute" => Use::HasMembers,
        "function_declarator" => Use::Called,
        _ if is_field(node, "function") => Use::Called,
        _ => Use::Number,
    }
}

impl<'a> Names<'a> {
    pub fn of(syntax: &Syntax<'a>) -> Self {
        let mut names = Self { uses: HashMap::new(), declared: Vec::new(), members: Vec::new() };
        let scopes = if syntax.is_python {
            "function_definition module"
        } else {
            "compound_statement for_statement for_range_loop function_definition lambda_expression translation_unit"
        };
        for node in syntax.nodes() {
            let name = syntax.of_node(node);
            let is_own_attribute = is_field(node, "attribute")
                && node.prev_named_sibling().is_some_and(|object| syntax.of_node(object) == "self");
            if node.kind() == "field_identifier"
                && is_field(node, "declarator")
                && parent_kind(node) == "field_declaration"
                || is_own_attribute
            {
                let owner =
                    ancestors(node).find(|outer| is_one_of(outer.kind(), "field_declaration_list class_definition"));
                names.members.push((name, owner.map_or(0, |owner| owner.start_byte())));
            }
            if node.kind() != "identifier" || is_field(node, "attribute") {
                continue;
            }
            let usage = names.uses.entry(name).or_insert(Use::Number);
            *usage = use_of(node).max(*usage);
            if let Some(scope) =
                ancestors(node).find(|outer| is_one_of(outer.kind(), scopes)).filter(|_| is_declaration(node))
            {
                let statement = ancestors(node).find(|outer| {
                    is_one_of(
                        outer.kind(),
                        "declaration parameter_list parameters assignment for_statement preproc_def",
                    )
                });
                let start = if syntax.is_python { scope.start_byte() } else { node.end_byte() };
                names.declared.push(Declared {
                    name,
                    scope: start..scope.end_byte(),
                    statement: statement.unwrap_or(node).start_byte(),
                });
            }
        }
        names
    }

    fn visible(&self, at: usize) -> impl Iterator<Item = &Declared<'a>> {
        self.declared.iter().rev().filter(move |declared| declared.scope.contains(&at))
    }

    pub fn is_number(&self, name: &str) -> bool {
        self.uses.get(name) == Some(&Use::Number)
    }

    /// The plain variables that can be seen at a place, the latest first.
    pub fn numbers(&self, at: usize) -> Vec<&'a str> {
        without_repeats(self.visible(at).map(|declared| declared.name).filter(|name| self.is_number(name)))
    }

    /// What might have been meant instead of a variable, each with whether it is a *partner*: declared in the same
    /// statement, as `n` and `m` are, or spelt nearly the same, as `dx` and `dy` are. Partners come first.
    pub fn rivals(&self, name: &str, at: usize) -> Vec<(&'a str, bool)> {
        let Some(own) = self.visible(at).find(|declared| declared.name == name) else { return Vec::new() };
        let differences = |other: &str| {
            name.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() + name.len().abs_diff(other.len())
        };
        let is_partner = |other: &str| {
            self.visible(at).any(|declared| declared.name == other && declared.statement == own.statement)
                || differences(other) == 1 && name.len().max(other.len()) > 1
        };
        let alike = self
            .visible(at)
            .map(|declared| declared.name)
            .filter(|&other| other != name && self.uses.get(other) == self.uses.get(name));
        let mut rivals: Vec<_> = without_repeats(alike).into_iter().map(|other| (other, is_partner(other))).collect();
        rivals.sort_by_key(|&(_, is_partner)| !is_partner);
        rivals
    }

    /// The other members of the structs that have this one.
    pub fn other_members(&self, name: &str) -> Vec<&'a str> {
        let is_sibling = |&&(other, owner): &&(&str, usize)| other != name && self.members.contains(&(name, owner));
        without_repeats(self.members.iter().filter(is_sibling).map(|&(other, _)| other))
    }
}

pub(super) fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}
