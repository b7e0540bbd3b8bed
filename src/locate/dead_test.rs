//! Edits that pass only because they make a test false on every grid.
//!
//! `if (total == 123)` is "mended" by `total == -123`, which teaches nothing. The plain truth is that the test should
//! go. But `n == 1 || m == 1` is rightly mended by `&&`, even where the program would also pass without it. The two
//! differ in whether the edited test is ever true.

use super::edit::{Edit, Effect, Replacement};
use super::phrasebook::Phrasebook;

/// Whether `candidate` makes the whole test false in which `edit` changes something.
pub(super) fn switches_off_the_test_of(
    edit: &Edit,
    candidate: &Edit,
    phrases: &Phrasebook,
) -> bool {
    let test = candidate.span();
    let is_switch_off = candidate.origin.effect == Effect::SwitchesOff
        && candidate.replacements[0].new == phrases.never;
    let is_a_change = matches!(edit.origin.effect, Effect::Changes | Effect::PutsAName);
    is_switch_off && is_a_change && test.start <= edit.span().start && edit.span().end <= test.end
}

/// The source with `edit`, which crashes as soon as the edited test is true.
pub(super) fn crashing_if_true(
    text: &str,
    edit: &Edit,
    switch_off: &Edit,
    phrases: &Phrasebook,
) -> String {
    let test = switch_off.span();
    let edited = edit.applied_within(text, test.clone());
    let new = format!(
        "({edited}) {} {}",
        phrases.and,
        (phrases.trapped)(phrases.always)
    );
    Edit {
        replacements: vec![Replacement { bytes: test, new }],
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
    fn only_the_test_around_the_edit_is_probed() {
        let text = "if a == 1: g()\nif t == 7: g()";
        let syntax = Syntax::parse(text, PYTHON.grammar).unwrap();
        let all = rules::edits(&syntax, &PYTHON, "NEVER");
        let edit = all
            .iter()
            .find(|edit| edit.applied(text).ends_with("t == 8: g()"))
            .unwrap();
        let found: Vec<&Edit> = all
            .iter()
            .filter(|other| switches_off_the_test_of(edit, other, &PYTHON))
            .collect();
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].applied(text), "if a == 1: g()\nif False: g()");
        assert!(
            crashing_if_true(text, edit, found[0], &PYTHON)
                .contains("\nif (t == 8) and (__import__")
        );
    }
}
