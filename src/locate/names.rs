//! A program's variables, and which of them could be mistaken for each other.

use std::collections::{HashMap, HashSet};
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
    /// Each name with a member that is taken from it, which is all that is known of its type.
    used_members: HashSet<(&'a str, &'a str)>,
    pointers: HashSet<&'a str>,
    declared: Vec<Declared<'a>>,
    /// Each member with the start of its struct.
    members: Vec<(&'a str, usize)>,
}

pub(super) fn is_declaration(node: Node<'_>) -> bool {
    let is_target = is_field(node, "left")
        && is_one_of(parent_kind(node), "assignment for_statement for_in_clause");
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
        is_one_of(
            parent_kind(node),
            "subscript_expression subscript array_declarator",
        ) && node.prev_sibling().is_none()
    };
    let subscripts = std::iter::successors(Some(node), Node::parent)
        .take_while(|&node| is_base(node))
        .count();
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
        let mut names = Self {
            uses: HashMap::new(),
            used_members: HashSet::new(),
            pointers: HashSet::new(),
            declared: Vec::new(),
            members: Vec::new(),
        };
        let scopes = if syntax.is_python {
            "function_definition module"
        } else {
            "compound_statement for_statement for_range_loop function_definition lambda_expression template_declaration \
             translation_unit"
        };
        for node in syntax.nodes() {
            let name = syntax.of_node(node);
            let is_own_attribute = is_field(node, "attribute")
                && node
                    .prev_named_sibling()
                    .is_some_and(|object| syntax.of_node(object) == "self");
            if node.kind() == "field_identifier"
                && is_field(node, "declarator")
                && parent_kind(node) == "field_declaration"
                || is_own_attribute
            {
                let owner = ancestors(node).find(|outer| {
                    is_one_of(outer.kind(), "field_declaration_list class_definition")
                });
                names
                    .members
                    .push((name, owner.map_or(0, |owner| owner.start_byte())));
            }
            // Within its class, a member is a variable.
            if let Some(class) = ancestors(node)
                .find(|outer| outer.kind() == "field_declaration_list")
                .filter(|_| node.kind() == "field_identifier" && is_field(node, "declarator"))
            {
                let statement = ancestors(node)
                    .find(|outer| outer.kind() == "field_declaration")
                    .unwrap_or(node)
                    .start_byte();
                names.declared.push(Declared {
                    name,
                    scope: class.byte_range(),
                    statement,
                });
            }
            // `#define ll long long` and `#define pb push_back` declare no number.
            let is_alias = parent_kind(node) == "preproc_def"
                && node.next_named_sibling().is_none_or(|value| {
                    !syntax
                        .of_node(value)
                        .split(|c: char| !c.is_alphanumeric())
                        .any(|word| word.starts_with(char::is_numeric))
                });
            if node.kind() != "identifier" || is_field(node, "attribute") || is_alias {
                continue;
            }
            let member = node
                .next_named_sibling()
                .filter(|_| use_of(node) == Use::HasMembers);
            names
                .used_members
                .extend(member.map(|member| (name, syntax.of_node(member))));
            names.pointers.extend(
                node.next_sibling()
                    .filter(|sign| sign.kind() == "->")
                    .map(|_| name),
            );
            let usage = names.uses.entry(name).or_insert(Use::Number);
            *usage = use_of(node).max(*usage);
            if let Some(scope) = ancestors(node)
                .find(|outer| is_one_of(outer.kind(), scopes))
                .filter(|_| is_declaration(node))
            {
                let statement = ancestors(node).find(|outer| {
                    is_one_of(
                        outer.kind(),
                        "declaration parameter_list parameters assignment for_statement preproc_def",
                    )
                });
                let start = if syntax.is_python {
                    scope.start_byte()
                } else {
                    node.end_byte()
                };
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
        self.declared
            .iter()
            .rev()
            .filter(move |declared| declared.scope.contains(&at))
    }

    pub fn is_number(&self, name: &str) -> bool {
        self.uses.get(name) == Some(&Use::Number)
    }

    /// The plain variables that can be seen at a place, the latest first.
    pub fn numbers(&self, at: usize) -> Vec<&'a str> {
        without_repeats(
            self.visible(at)
                .map(|declared| declared.name)
                .filter(|name| self.is_number(name)),
        )
    }

    /// What might have been meant instead of a variable, each with whether it is a *partner*: declared in the same
    /// statement, as `n` and `m` are, or spelt nearly the same, as `dx` and `dy` are. Partners come first, and then those declared nearest.
    pub fn rivals(&self, name: &str, at: usize) -> Vec<(&'a str, bool)> {
        let Some(own) = self.visible(at).find(|declared| declared.name == name) else {
            return Vec::new();
        };
        let differences = |other: &str| {
            name.bytes()
                .zip(other.bytes())
                .filter(|(a, b)| a != b)
                .count()
                + name.len().abs_diff(other.len())
        };
        let is_partner = |other: &str| {
            self.visible(at)
                .any(|declared| declared.name == other && declared.statement == own.statement)
                || differences(other) == 1 && name.len().max(other.len()) > 1
        };
        let shares_a_member = |other: &str| {
            self.uses.get(name) != Some(&Use::HasMembers)
                || self.used_members.iter().any(|&(owner, member)| {
                    owner == name && self.used_members.contains(&(other, member))
                })
        };
        let mut visible: Vec<&Declared<'a>> = self.visible(at).collect();
        visible.sort_by_key(|declared| declared.statement.abs_diff(own.statement));
        let alike = visible
            .into_iter()
            .map(|declared| declared.name)
            .filter(|&other| {
                other != name
                    && self.uses.get(other) == self.uses.get(name)
                    && shares_a_member(other)
            });
        let mut rivals: Vec<_> = without_repeats(alike)
            .into_iter()
            .map(|other| (other, is_partner(other)))
            .collect();
        rivals.sort_by_key(|&(_, is_partner)| !is_partner);
        rivals
    }

    /// The same member of each object in sight, as in `other.jumps` for `jumps`.
    pub fn through_objects(&self, name: &str, at: usize) -> Vec<String> {
        let is_member = self.members.iter().any(|&(member, _)| member == name);
        let has_its_like = |object: &str| {
            self.other_members(name)
                .into_iter()
                .chain([name])
                .any(|member| self.used_members.contains(&(object, member)))
        };
        without_repeats(
            self.visible(at)
                .filter(|declared| is_member && has_its_like(declared.name))
                .map(|declared| self.spelt(declared.name, name)),
        )
    }

    /// The members of plain structs that are taken from the objects in sight.
    pub fn members_in_use(&self, at: usize) -> Vec<(&'a str, &'a str)> {
        let pairs = self.visible(at).flat_map(|declared| {
            self.members
                .iter()
                .map(|&(member, _)| (declared.name, member))
        });
        without_repeats(pairs.filter(|pair| self.used_members.contains(pair)))
    }

    pub fn spelt(&self, object: &str, member: &str) -> String {
        format!(
            "{object}{}{member}",
            if self.pointers.contains(object) {
                "->"
            } else {
                "."
            }
        )
    }

    /// The other members of the structs that have this one.
    pub fn other_members(&self, name: &str) -> Vec<&'a str> {
        let is_sibling = |&&(other, owner): &&(&str, usize)| {
            other != name && self.members.contains(&(name, owner))
        };
        without_repeats(
            self.members
                .iter()
                .filter(is_sibling)
                .map(|&(other, _)| other),
        )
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
