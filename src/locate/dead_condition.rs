//! Edits that pass only because they make a condition false on every grid.
//!
//! A wrong shortcut `if (n == 1)` is "mended" by `n == -1`, which teaches nothing. The plain truth is that the condition should
//! go. But `n == 1 || m == 1` is rightly mended by `&&`, even where the program would also pass without it. The two
//! differ in whether the edited condition is ever true.
//!
//! This concerns only common faults. For a rare one, no such edit is tried at all.

use super::edit::{Edit, Effect};
use super::phrasebook::Phrasebook;
use crate::syntax::Replacement;

/// Whether `candidate` makes the whole condition false in which `edit` changes something.
pub(super) fn disables_the_condition_of(
    edit: &Edit,
    candidate: &Edit,
    phrases: &Phrasebook,
) -> bool {
    let condition = candidate.span();
    let makes_it_false = candidate.origin.effect == Effect::Disables
        && candidate.replacements[0].new == phrases.never;
    let is_a_change = matches!(edit.origin.effect, Effect::Changes | Effect::PutsAName);
    makes_it_false
        && is_a_change
        && condition.start <= edit.span().start
        && edit.span().end <= condition.end
}

/// The source with `edit`, which crashes as soon as the edited condition is true.
pub(super) fn crashing_if_true(
    text: &str,
    edit: &Edit,
    disabling: &Edit,
    phrases: &Phrasebook,
) -> String {
    let condition = disabling.span();
    let edited = edit.applied_within(text, condition.clone());
    let new = format!(
        "({edited}) {} {}",
        phrases.and,
        (phrases.trapped)(phrases.always)
    );
    Edit {
        replacements: vec![Replacement {
            bytes: condition,
            new,
        }],
        ..Edit::NOTHING
    }
    .applied(text)
}

#[cfg(test)]
mod tests {
    use super::super::phrasebook::PYTHON;
    use super::super::rules;
    use super::*;
    use crate::syntax::Syntax;

    #[test]
    fn only_the_condition_around_the_edit_is_probed() {
        let text = "if a == 1: g()\nif t == 7: g()";
        let syntax = Syntax::parse(text, PYTHON.grammar).unwrap();
        let all = rules::edits(&syntax, &PYTHON);
        let edit = all
            .iter()
            .find(|edit| edit.applied(text).ends_with("t == 8: g()"))
            .unwrap();
        let found: Vec<&Edit> = all
            .iter()
            .filter(|other| disables_the_condition_of(edit, other, &PYTHON))
            .collect();
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].applied(text), "if a == 1: g()\nif False: g()");
        assert!(
            crashing_if_true(text, edit, found[0], &PYTHON)
                .contains("\nif (t == 8) and (__import__")
        );
    }
}
