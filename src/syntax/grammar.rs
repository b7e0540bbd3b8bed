//! One table for each language.

use super::kind::Kind::{self, *};

pub(crate) struct Grammar {
    pub(super) parser: fn() -> tree_sitter::Language,
    /// The grammar's own name for each kind of node.
    pub(super) kinds: &'static [(&'static str, Kind)],
}

/// C is read with the grammar of C++.
pub(crate) static C_FAMILY: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    kinds: &[
        ("translation_unit", File),
        ("comment", Comment),
        ("identifier", Name),
        ("field_identifier", MemberName),
        ("qualified_identifier", QualifiedName),
        ("number_literal", Number),
        ("string_literal", Text),
        ("true", Boolean),
        ("false", Boolean),
        ("unary_expression", Unary),
        ("binary_expression", Binary),
        ("pointer_expression", Pointer),
        ("sizeof_expression", SizeOf),
        ("update_expression", Increment),
        ("conditional_expression", Choice),
        ("assignment_expression", Assignment),
        ("call_expression", Call),
        ("argument_list", Arguments),
        ("subscript_expression", Element),
        ("subscript_argument_list", Subscript),
        ("field_expression", Member),
        ("initializer_list", List),
        ("initializer_pair", NamedItem),
        ("structured_binding_declarator", Pattern),
        ("parenthesized_expression", Parenthesized),
        ("lambda_expression", Lambda),
        ("compound_statement", Block),
        ("expression_statement", ExpressionStatement),
        ("return_statement", Return),
        ("break_statement", Break),
        ("continue_statement", Continue),
        ("if_statement", If),
        ("for_statement", For),
        ("for_range_loop", ForEach),
        ("while_statement", While),
        ("do_statement", DoWhile),
        ("switch_statement", Switch),
        ("case_statement", Case),
        ("condition_clause", ConditionClause),
        ("declaration", Declaration),
        ("init_declarator", Initialised),
        ("array_declarator", ArrayDeclarator),
        ("function_declarator", FunctionDeclarator),
        ("reference_declarator", ReferenceDeclarator),
        ("enumerator", Enumerator),
        ("function_definition", Function),
        ("parameter_list", TypedParameters),
        ("field_declaration_list", Class),
        ("field_declaration", MemberDeclaration),
        ("bitfield_clause", BitWidth),
        ("template_declaration", Template),
        ("template_argument_list", TemplateArguments),
        ("preproc_def", Macro),
        ("preproc_function_def", MacroWithParameters),
        ("preproc_arg", MacroBody),
        ("preproc_if", ConditionalCode),
        ("preproc_ifdef", ConditionalCode),
        ("preproc_include", Import),
    ],
};

pub(crate) static PYTHON: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    kinds: &[
        ("module", File),
        ("comment", Comment),
        ("identifier", Name),
        ("integer", Number),
        ("string", Text),
        ("true", Boolean),
        ("false", Boolean),
        ("unary_operator", Unary),
        ("not_operator", Unary),
        ("binary_operator", Binary),
        ("boolean_operator", Binary),
        ("comparison_operator", Binary),
        ("conditional_expression", Choice),
        ("assignment", Assignment),
        ("augmented_assignment", Assignment),
        ("call", Call),
        ("argument_list", Arguments),
        ("subscript", Element),
        ("attribute", Member),
        ("list", List),
        ("tuple", Tuple),
        ("expression_list", Tuple),
        ("pattern_list", Pattern),
        ("tuple_pattern", Pattern),
        ("list_pattern", Pattern),
        ("parenthesized_expression", Parenthesized),
        ("lambda", Lambda),
        ("for_in_clause", Comprehension),
        ("block", Block),
        ("expression_statement", ExpressionStatement),
        ("return_statement", Return),
        ("break_statement", Break),
        ("continue_statement", Continue),
        ("if_statement", If),
        ("for_statement", ForEach),
        ("while_statement", While),
        ("import_statement", Import),
        ("import_from_statement", ImportFrom),
        ("function_definition", Function),
        ("parameters", Parameters),
        ("class_definition", Class),
    ],
};

#[cfg(test)]
mod tests {
    use super::super::kind::FIELDS;
    use super::*;

    #[test]
    fn every_name_in_a_table_is_in_its_grammar() {
        let grammars = [&C_FAMILY, &PYTHON];
        for grammar in grammars {
            for (name, _) in grammar.kinds {
                assert_ne!((grammar.parser)().id_for_node_kind(name, true), 0, "{name}");
            }
        }
        for (name, _) in FIELDS {
            let has_it = |grammar: &&Grammar| (grammar.parser)().field_id_for_name(name).is_some();
            assert!(grammars.iter().any(has_it), "{name}");
        }
    }
}
