//! The parts of a C or C++ source that can be swapped for others while the program runs.

use std::ops::Range;

use tree_sitter::Node;

use super::sizes::fixed_expressions;
use super::syntax::{Syntax, below, is_field, is_one_of, number_in, parent_kind, parts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Statement,
    Condition,
    /// A `for`'s first or last part.
    Effect,
    Value,
    /// The value of a macro.
    Macro,
}

pub(super) struct Host {
    pub range: Range<usize>,
    pub form: Form,
}

/// In the order of the text. None lies within another.
pub(super) fn hosts(syntax: &Syntax<'_>) -> Vec<Host> {
    let (fixed, mut hosts) = (fixed_expressions(syntax), Vec::<Host>::new());
    let mut skipped_to = 0;
    for node in syntax.nodes() {
        if node.start_byte() < skipped_to || !node.is_named() {
            continue;
        }
        let is_fixed = fixed.contains(&node)
            || is_one_of(node.kind(), "declaration field_declaration")
                && syntax.of_node(node).contains("constexpr")
                && below(node).iter().any(|inner| fixed.contains(inner));
        let form = form_of(syntax, node).filter(|_| {
            !is_fixed
                && !node.has_error()
                && !below(node).iter().any(|inner| {
                    inner.kind() == "lambda_expression" || inner.kind().starts_with("preproc_if")
                })
        });
        hosts.extend(form.map(|form| Host {
            range: node.byte_range(),
            form,
        }));
        if form.is_some() || is_fixed {
            skipped_to = node.end_byte();
        }
    }
    hosts
}

fn form_of(syntax: &Syntax<'_>, node: Node<'_>) -> Option<Form> {
    let (outer, grandparent) = (parent_kind(node), node.parent().map_or("", parent_kind));
    let is_plain_value = !is_one_of(
        node.kind(),
        "initializer_list argument_list string_literal comment initializer_pair declaration",
    );
    Some(match node.kind() {
        "expression_statement" | "return_statement" | "break_statement" | "continue_statement"
            if outer != "translation_unit" && !parts(node).is_empty()
                || node.kind() != "expression_statement" =>
        {
            Form::Statement
        }
        "preproc_arg" if outer == "preproc_def" && number_in(syntax.of_node(node)).is_some() => {
            Form::Macro
        }
        _ if !is_plain_value => return None,
        _ if outer == "condition_clause" && grandparent == "switch_statement" => Form::Value,
        _ if outer == "condition_clause"
            || outer == "for_statement" && is_field(node, "condition") =>
        {
            Form::Condition
        }
        _ if outer == "parenthesized_expression" && grandparent == "do_statement" => {
            Form::Condition
        }
        _ if outer == "for_statement" && !is_field(node, "body") => Form::Effect,
        // In `rep(i, 1, n)` the first argument is a name to declare.
        "identifier" if outer == "argument_list" && node.prev_named_sibling().is_none() => {
            return None;
        }
        _ if is_one_of(outer, "initializer_list argument_list")
            || outer == "init_declarator" && is_field(node, "value") =>
        {
            Form::Value
        }
        _ => return None,
    })
}
