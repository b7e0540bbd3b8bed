//! The rules that propose edits. Each is a function that is shown every node, and each has a test beside it.

mod calls;
mod conditions;
mod counting;
mod declarations;
mod literals;
mod operators;
mod order;
mod python;
mod sizes;
mod statements;
mod variables;

use std::collections::HashSet;

pub(super) use sizes::lengthens_a_side;

use super::edit::Effect::{self, Changes, Disables, MakesRoom, PutsAName};
use super::edit::{Edit, Origin, Trial};
use super::editor::Editor;
use super::names::Names;
use super::phrasebook::Phrasebook;
use crate::runner::Family;
use crate::syntax::{Node, Syntax};

pub(super) const ONE_MORE_OR_LESS: &str = "one-more-or-less";

type Propose = for<'a> fn(&mut Editor<'a>, Node<'a>);

struct Rule {
    origin: Origin,
    propose: Propose,
    /// `None` for all languages.
    only_in: Option<Family>,
}

const fn rule(name: &'static str, effect: Effect, propose: Propose) -> Rule {
    Rule {
        origin: Origin {
            rule: name,
            effect,
            trial: Trial::InTheSieve,
        },
        propose,
        only_in: None,
    }
}

impl Rule {
    const fn only_in(mut self, family: Family) -> Self {
        self.only_in = Some(family);
        self
    }

    const fn tried(mut self, trial: Trial) -> Self {
        self.origin.trial = trial;
        self
    }
}

/// In a teacher's order: of two edits of one rank that both mend a program, that of the earlier rule is offered.
static RULES: [Rule; 46] = [
    rule("lost-comma", Changes, order::lost_comma).tried(Trial::AsPunctuation),
    rule("lost-entry", Changes, order::lost_entry).tried(Trial::AsPunctuation),
    rule("stray-semicolon", Changes, statements::stray_semicolon)
        .only_in(Family::C)
        .tried(Trial::AsPunctuation),
    rule("other-comparison", Changes, operators::other_comparison),
    rule("assign-or-compare", Changes, operators::assign_or_compare),
    rule("lift-a-limit", MakesRoom, literals::lift_a_limit),
    rule("safe-infinity", Changes, literals::safe_infinity).only_in(Family::C),
    rule("other-number", Changes, literals::other_number),
    rule("other-first-count", Changes, counting::other_first_count).only_in(Family::C),
    rule("other-range", Changes, counting::other_range).only_in(Family::Python),
    rule("other-operator", Changes, operators::other_operator),
    rule("other-jump", Changes, statements::other_jump),
    rule("swap-items", Changes, order::swap_items),
    rule("swap-subscripts", Changes, order::swap_subscripts),
    rule("other-variable", PutsAName, variables::other_variable),
    rule("other-member", PutsAName, variables::other_member),
    rule("zero-in-a-text", Changes, literals::zero_in_a_text),
    rule("other-format", Changes, literals::other_format).only_in(Family::C),
    rule("bytes-for-memset", Changes, calls::bytes_for_memset).only_in(Family::C),
    rule("shared-rows", Changes, python::shared_rows).only_in(Family::Python),
    rule("set-for-list", Changes, python::set_for_list).only_in(Family::Python),
    rule(
        "forgotten-first-value",
        Changes,
        statements::forgotten_first_value,
    ),
    rule("skip-if-marked", Changes, statements::skip_if_marked),
    rule(
        "empty-the-next-level",
        Changes,
        statements::empty_the_next_level,
    ),
    rule("drop-a-call", Changes, calls::drop_a_call),
    rule("drop-an-operand", Changes, operators::drop_an_operand),
    rule("other-indent", Changes, python::other_indent).only_in(Family::Python),
    rule("drop-a-statement", Disables, statements::drop_a_statement),
    rule("zero-is-something", Changes, conditions::zero_is_something),
    rule("negate", Changes, conditions::negate),
    rule(ONE_MORE_OR_LESS, Changes, variables::one_more_or_less),
    rule("sum-for-increment", Changes, operators::sum_for_increment).only_in(Family::C),
    rule(
        "number-for-variable",
        Changes,
        variables::number_for_variable,
    ),
    rule("states-for-cells", Changes, operators::states_for_cells),
    rule("rename-throughout", Changes, variables::rename_throughout),
    rule("pop-the-front", Changes, python::pop_the_front).only_in(Family::Python),
    rule("other-order", Changes, order::other_order),
    rule("regroup", Changes, operators::regroup),
    rule(
        "compare-another-member",
        Changes,
        conditions::compare_another_member,
    ),
    rule(
        "stop-after-printing",
        Changes,
        statements::stop_after_printing,
    ),
    rule(
        "constant-condition",
        Disables,
        conditions::constant_condition,
    ),
    rule("forgotten-test", Changes, conditions::forgotten_test),
    rule(
        "variable-for-number",
        PutsAName,
        variables::variable_for_number,
    ),
    rule("larger-size", MakesRoom, sizes::larger_size)
        .only_in(Family::C)
        .tried(Trial::AsSize),
    rule(
        "other-declaration",
        Changes,
        declarations::other_declaration,
    )
    .only_in(Family::C)
    .tried(Trial::AsDeclaration),
    rule("wider-type", MakesRoom, declarations::wider_type)
        .only_in(Family::C)
        .tried(Trial::AsDeclaration),
];

/// By rank, then by rule, then by place.
pub(super) fn edits<'a>(syntax: &'a Syntax<'a>, phrases: &'static Phrasebook) -> Vec<Edit> {
    let names = Names::of(syntax, phrases);
    let mut editor = Editor {
        syntax,
        phrases,
        names,
        origin: Edit::NOTHING.origin,
        edits: Vec::new(),
    };
    for rule in RULES
        .iter()
        .filter(|rule| rule.only_in.is_none_or(|family| family == phrases.family))
    {
        editor.origin = rule.origin;
        for node in syntax.nodes() {
            (rule.propose)(&mut editor, node);
        }
    }
    let mut edits = editor.edits;
    edits.sort_by_key(|edit| edit.rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.replacements.clone()));
    edits
}

/// For the rules' tests. Code in C is put inside a function, unless it starts with `//`.
#[cfg(test)]
pub(super) mod trying {
    use super::super::phrasebook::{C_FAMILY, PYTHON, Phrasebook};
    use super::*;

    /// The texts that a rule makes of this one.
    fn results(rule: &str, phrases: &'static Phrasebook, text: &str) -> Vec<String> {
        assert!(
            RULES.iter().any(|known| known.origin.rule == rule),
            "{rule}"
        );
        let syntax = Syntax::parse(text, phrases.grammar).unwrap();
        let own = edits(&syntax, phrases)
            .into_iter()
            .filter(|edit| edit.origin.rule == rule);
        own.map(|edit| edit.applied(text)).collect()
    }

    pub fn in_function(code: &str) -> String {
        if code.starts_with("//") {
            code.into()
        } else {
            format!("void f() {{ {code} }}")
        }
    }

    #[track_caller]
    pub fn in_c(rule: &str, before: &str, after: &str) {
        let results = results(rule, &C_FAMILY, &in_function(before));
        assert!(results.contains(&in_function(after)), "{results:#?}");
    }

    #[track_caller]
    pub fn not_in_c(rule: &str, code: &str) {
        assert_eq!(results(rule, &C_FAMILY, &in_function(code)), [""; 0]);
    }

    #[track_caller]
    pub fn in_python(rule: &str, before: &str, after: &str) {
        let results = results(rule, &PYTHON, before);
        assert!(results.contains(&after.into()), "{results:#?}");
    }

    #[test]
    fn every_rule_has_a_test() {
        let folder =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/locate/rules")).unwrap();
        let files = folder
            .map(|entry| entry.unwrap().path())
            .filter(|path| !path.ends_with("mod.rs"));
        let code: String = files
            .map(|path| std::fs::read_to_string(path).unwrap())
            .collect();
        for rule in &RULES {
            assert!(
                code.contains(&format!("\"{}\"", rule.origin.rule)),
                "{}",
                rule.origin.rule
            );
        }
    }
}
