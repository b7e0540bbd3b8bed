//! The *slots* of a C or C++ source: the parts for which the program can choose among several texts as it runs.

use std::collections::HashSet;
use std::ops::Range;

use super::edit::{Edit, lies_within, words_in};
use crate::syntax::{Field, Kind, Node, Syntax};

/// What a slot's texts must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Statement,
    Condition,
    /// An expression whose value is not used: a `for`'s first or last part.
    Effect,
    Value,
    /// The number that a macro stands for.
    Macro,
}

pub(super) struct Slot {
    pub bytes: Range<usize>,
    pub form: Form,
}

/// In the order of the text. None lies within another.
pub(super) fn slots(syntax: &Syntax<'_>) -> Vec<Slot> {
    let fixed = fixed_expressions(syntax);
    let mut slots = Vec::new();
    let mut done = 0;
    for node in syntax.nodes().filter(|node| !node.is(Kind::Token)) {
        if node.start() < done {
            continue;
        }
        if is_fixed(node, &fixed) {
            done = node.end();
        } else if let Some(form) = form_of(node)
            && can_be_repeated(node)
        {
            slots.push(Slot {
                bytes: node.range(),
                form,
            });
            done = node.end();
        }
    }
    slots
}

/// Whether each of an edit's replacements lies in some slot.
pub(super) fn fits(edit: &Edit, slots: &[Slot]) -> bool {
    edit.replacements.iter().all(|part| {
        slots
            .iter()
            .any(|slot| lies_within(&part.bytes, &slot.bytes))
    })
}

/// A `constexpr` declaration stays whole if any of its values must be constant.
fn is_fixed(node: Node<'_>, fixed: &[Node<'_>]) -> bool {
    let is_constexpr = matches!(node.kind(), Kind::Declaration | Kind::MemberDeclaration)
        && node.text().contains("constexpr");
    fixed.contains(&node) || is_constexpr && node.below().any(|inner| fixed.contains(&inner))
}

/// No two lambdas have one type, and `#if` needs lines of its own.
fn can_be_repeated(node: Node<'_>) -> bool {
    !node.has_error()
        && !node
            .below()
            .any(|inner| matches!(inner.kind(), Kind::Lambda | Kind::ConditionalCode))
}

fn form_of(node: Node<'_>) -> Option<Form> {
    match node.kind() {
        Kind::ExpressionStatement if node.is_in(Kind::File) || node.parts().is_empty() => None,
        kind if kind.is_simple_statement() => Some(Form::Statement),
        Kind::MacroBody => {
            (node.is_in(Kind::Macro) && node.number().is_some()).then_some(Form::Macro)
        }
        // These have no type of their own, or a different one for each text.
        Kind::List
        | Kind::Arguments
        | Kind::NamedItem
        | Kind::Text
        | Kind::Declaration
        | Kind::Comment => None,
        _ => form_by_place(node),
    }
}

fn form_by_place(expression: Node<'_>) -> Option<Form> {
    let parent = expression.parent()?;
    match parent.kind() {
        Kind::ConditionClause if parent.is_in(Kind::Switch) => Some(Form::Value),
        Kind::ConditionClause => Some(Form::Condition),
        Kind::Parenthesized if parent.is_in(Kind::DoWhile) => Some(Form::Condition),
        Kind::For if expression.is_field(Field::Condition) => Some(Form::Condition),
        Kind::For if !expression.is_field(Field::Body) => Some(Form::Effect),
        // In a macro such as `rep(i, 1, n)`, the first argument is a name to declare.
        Kind::Arguments if expression.is(Kind::Name) && expression.previous_part().is_none() => {
            None
        }
        Kind::Arguments | Kind::List => Some(Form::Value),
        Kind::Initialised if expression.is_field(Field::Value) => Some(Form::Value),
        _ => None,
    }
}

/// The expressions that the compiler must know: sizes and cases, and the values of the names in them.
pub(super) fn fixed_expressions<'a>(syntax: &'a Syntax<'_>) -> Vec<Node<'a>> {
    let must_be_constant = |node: &Node<'_>| {
        let is_a_case = node.is_field(Field::Value) && node.is_in(Kind::Case);
        node.is_field(Field::Size)
            || matches!(node.kind(), Kind::TemplateArguments | Kind::BitWidth)
            || is_a_case
    };
    let mut fixed: Vec<Node<'a>> = syntax.nodes().filter(must_be_constant).collect();
    loop {
        let names: HashSet<&str> = fixed
            .iter()
            .flat_map(|node| words_in(node.text()))
            .collect();
        let values = syntax
            .nodes()
            .filter_map(definition)
            .filter(|(name, _)| names.contains(name))
            .map(|(_, value)| value);
        let new_values: Vec<Node<'a>> = values.filter(|value| !fixed.contains(value)).collect();
        if new_values.is_empty() {
            return fixed;
        }
        fixed.extend(new_values);
    }
}

/// The name and the value of a macro, a variable or an enumerator.
fn definition(node: Node<'_>) -> Option<(&str, Node<'_>)> {
    let name = match node.kind() {
        Kind::Macro | Kind::Enumerator => node.field(Field::Name)?,
        Kind::Initialised => node.field(Field::Declarator)?,
        _ => return None,
    };
    Some((name.text(), node.field(Field::Value)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::C_FAMILY;

    #[test]
    fn a_size_and_what_it_is_made_of_are_no_slots() {
        let text = "#define INF 99\nconst int N = 5, K = 7; int a[N]; void f() { for (i = 0; i < 3; i++) g(i); }";
        let syntax = Syntax::parse(text, &C_FAMILY).unwrap();
        let found: Vec<_> = slots(&syntax)
            .into_iter()
            .map(|slot| (&text[slot.bytes], slot.form))
            .collect();
        let expected = [
            ("99", Form::Macro),
            ("7", Form::Value),
            ("i = 0", Form::Effect),
            ("i < 3", Form::Condition),
            ("i++", Form::Effect),
            ("g(i);", Form::Statement),
        ];
        assert_eq!(found, expected);
    }
}
