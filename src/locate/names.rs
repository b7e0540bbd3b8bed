//! A program's variables, and which of them could be mistaken for each other.
//!
//! Types are not worked out. How a name is used tells enough, and does so in any language.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::edit::words_in;
use super::phrasebook::{Declares, Phrasebook};
use crate::syntax::{Field, Kind, Node, Syntax};

/// Only names that are used alike can stand for each other. Of a name's uses, the last in this list counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Number,
    HasMembers,
    Array { subscripts: usize },
    Called,
}

struct Declared<'a> {
    name: &'a str,
    /// Where it can be seen.
    scope: Range<usize>,
    /// The start of the statement that declares it.
    statement: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Member<'a> {
    name: &'a str,
    /// The start of its struct.
    owner: usize,
}

/// A variable that may have been meant instead of another.
#[derive(Clone, Copy)]
pub(super) struct Rival<'a> {
    pub name: &'a str,
    /// It is declared in the same statement, as `n` and `m` are, or spelt nearly the same, as `dx` and `dy` are.
    pub is_partner: bool,
}

pub(super) struct Names<'a> {
    phrases: &'static Phrasebook,
    uses: HashMap<&'a str, Use>,
    /// Each variable with each member that is taken from it.
    used_members: HashSet<(&'a str, &'a str)>,
    pointers: HashSet<&'a str>,
    declared: Vec<Declared<'a>>,
    members: Vec<Member<'a>>,
}

impl<'a> Names<'a> {
    pub fn of(syntax: &'a Syntax<'a>, phrases: &'static Phrasebook) -> Self {
        let mut names = Self {
            phrases,
            uses: HashMap::new(),
            used_members: HashSet::new(),
            pointers: HashSet::new(),
            declared: Vec::new(),
            members: Vec::new(),
        };
        for node in syntax.nodes() {
            match node.kind() {
                Kind::MemberName => names.add_member(node),
                Kind::Name if !is_alias(node) => names.add_variable(node),
                _ => {}
            }
        }
        names
    }

    fn add_member(&mut self, node: Node<'a>) {
        let name = node.text();
        let class = node.ancestors().find(|outer| outer.is(Kind::Class));
        let is_declared_here = node.is_field(Field::Declarator);
        let is_of_self = node
            .previous_part()
            .is_some_and(|object| object.text() == "self");
        if is_declared_here && node.is_in(Kind::MemberDeclaration) || is_of_self {
            self.members.push(Member {
                name,
                owner: class.map_or(0, Node::start),
            });
        }
        // Within its class, a member is a variable.
        if is_declared_here && let Some(class) = class {
            let statement = node
                .ancestors()
                .find(|outer| outer.is(Kind::MemberDeclaration));
            self.declared.push(Declared {
                name,
                scope: class.range(),
                statement: statement.unwrap_or(node).start(),
            });
        }
    }

    fn add_variable(&mut self, node: Node<'a>) {
        const DECLARING: [Kind; 7] = [
            Kind::Declaration,
            Kind::TypedParameters,
            Kind::Parameters,
            Kind::Assignment,
            Kind::For,
            Kind::ForEach,
            Kind::Macro,
        ];
        let name = node.text();
        let used_as = use_of(node);
        let known_use = self.uses.entry(name).or_insert(used_as);
        *known_use = used_as.max(*known_use);
        if used_as == Use::HasMembers
            && let Some(member) = node.next_part()
        {
            self.used_members.insert((name, member.text()));
        }
        if node.next().is_some_and(|sign| sign.text() == "->") {
            self.pointers.insert(name);
        }
        if self.is_declaration(node)
            && let Some(scope) = node
                .ancestors()
                .find(|outer| self.phrases.scopes.contains(&outer.kind()))
        {
            let start = match self.phrases.declares {
                Declares::BeforeUse => node.end(),
                Declares::ByAssignment => scope.start(),
            };
            let statement = node
                .ancestors()
                .find(|outer| DECLARING.contains(&outer.kind()));
            self.declared.push(Declared {
                name,
                scope: start..scope.end(),
                statement: statement.unwrap_or(node).start(),
            });
        }
    }

    pub fn is_declaration(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        match parent.kind() {
            Kind::Pattern | Kind::Parameters | Kind::ReferenceDeclarator => true,
            Kind::Macro => node.is_field(Field::Name),
            Kind::Assignment => {
                self.phrases.declares == Declares::ByAssignment
                    && node.is_field(Field::Left)
                    && parent.operator() == "="
            }
            Kind::ForEach | Kind::Comprehension if node.is_field(Field::Left) => true,
            _ => node.is_field(Field::Declarator),
        }
    }

    /// The latest first.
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

    /// What might have been meant instead of a variable. Partners come first, and then those declared nearest.
    pub fn rivals(&self, name: &str, at: usize) -> Vec<Rival<'a>> {
        let Some(own) = self.visible(at).find(|declared| declared.name == name) else {
            return Vec::new();
        };
        let mut others: Vec<&Declared<'a>> = self
            .visible(at)
            .filter(|other| self.can_stand_for(other.name, name))
            .collect();
        others.sort_by_key(|other| other.statement.abs_diff(own.statement));
        let mut rivals: Vec<Rival<'a>> = Vec::new();
        for other in others {
            if rivals.iter().all(|rival| rival.name != other.name) {
                let is_partner =
                    other.statement == own.statement || are_spelt_alike(name, other.name);
                rivals.push(Rival {
                    name: other.name,
                    is_partner,
                });
            }
        }
        rivals.sort_by_key(|rival| !rival.is_partner);
        rivals
    }

    fn can_stand_for(&self, other: &str, name: &str) -> bool {
        let own_use = self.uses.get(name);
        if other == name || self.uses.get(other) != own_use {
            return false;
        }
        let is_shared = |&(owner, member): &(&str, &str)| {
            owner == name && self.used_members.contains(&(other, member))
        };
        own_use != Some(&Use::HasMembers) || self.used_members.iter().any(is_shared)
    }

    /// The same member of each object in sight, as in `other.jumps` for `jumps`.
    pub fn through_objects(&self, name: &str, at: usize) -> Vec<String> {
        if self.members.iter().all(|member| member.name != name) {
            return Vec::new();
        }
        let mut of_its_struct = self.other_members(name);
        of_its_struct.push(name);
        let is_of_that_struct = |object: &&str| {
            of_its_struct
                .iter()
                .any(|member| self.used_members.contains(&(object, member)))
        };
        let objects = self
            .visible(at)
            .map(|declared| declared.name)
            .filter(is_of_that_struct);
        without_repeats(objects.map(|object| self.spelt(object, name)))
    }

    /// Each member that is ever taken from an object in sight, such as `from.row`.
    pub fn members_in_use(&self, at: usize) -> Vec<String> {
        let pairs = self
            .visible(at)
            .flat_map(|object| self.members.iter().map(|member| (object.name, member.name)));
        let in_use = pairs.filter(|pair| self.used_members.contains(pair));
        without_repeats(in_use.map(|(object, member)| self.spelt(object, member)))
    }

    fn spelt(&self, object: &str, member: &str) -> String {
        let sign = if self.pointers.contains(object) {
            "->"
        } else {
            "."
        };
        format!("{object}{sign}{member}")
    }

    /// The other members of the structs that have this one.
    pub fn other_members(&self, name: &str) -> Vec<&'a str> {
        let is_beside_it = |other: &&Member<'_>| {
            other.name != name
                && self.members.contains(&Member {
                    name,
                    owner: other.owner,
                })
        };
        without_repeats(
            self.members
                .iter()
                .filter(is_beside_it)
                .map(|other| other.name),
        )
    }
}

fn use_of(node: Node<'_>) -> Use {
    let is_subscripted = |node: &Node<'_>| {
        matches!(node.parent_kind(), Kind::Element | Kind::ArrayDeclarator)
            && node.previous().is_none()
    };
    let subscripts = [node]
        .into_iter()
        .chain(node.ancestors())
        .take_while(is_subscripted)
        .count();
    if subscripts > 0 {
        Use::Array { subscripts }
    } else if node.is_in(Kind::Member) {
        Use::HasMembers
    } else if node.is_in(Kind::FunctionDeclarator) || node.is_field(Field::Function) {
        Use::Called
    } else {
        Use::Number
    }
}

/// `#define ll long long` and `#define pb push_back` declare no number.
fn is_alias(name: Node<'_>) -> bool {
    let holds_a_number =
        |body: Node<'_>| words_in(body.text()).any(|word| word.starts_with(char::is_numeric));
    name.is_in(Kind::Macro) && !name.next_part().is_some_and(holds_a_number)
}

/// They differ in one letter, which is not all that they have.
fn are_spelt_alike(a: &str, b: &str) -> bool {
    let other_letters = a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
    other_letters + a.len().abs_diff(b.len()) == 1 && a.len().max(b.len()) > 1
}

pub(super) fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::super::phrasebook::C_FAMILY;
    use super::*;

    #[test]
    fn rivals_are_in_sight_and_used_alike_and_partners_come_first() {
        let text = "int n, m, dx[8]; int dy[8]; void f() { int gone; } void g() { int k; HERE; int later; }";
        let syntax = Syntax::parse(text, C_FAMILY.grammar).unwrap();
        let names = Names::of(&syntax, &C_FAMILY);
        let rivals = |name| {
            Vec::from_iter(
                names
                    .rivals(name, text.find("HERE").unwrap())
                    .iter()
                    .map(|rival| (rival.name, rival.is_partner)),
            )
        };
        assert_eq!(rivals("n"), [("m", true), ("k", false)]);
        assert_eq!(rivals("dx"), [("dy", true)]);
    }
}
