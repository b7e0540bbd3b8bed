//! Edits that pass only because they make a test come out the same on every grid.
//!
//! A wrong shortcut `if (n == 1)` is "mended" by `n == -1`, and a stray `|| k == 7` by `|| k == 8`, which teaches nothing. The
//! plain truth is that the test should go. But `n == 1 || m == 1` is rightly mended by `&&`, even where the program would also
//! pass without it. The two differ in whether the edited test ever decides anything.
//!
//! This concerns only common faults. For a rare one, no such edit is tried at all.

use std::ops::Range;

use super::edit::{Edit, Effect, lies_within};
use super::phrasebook::Phrasebook;
use crate::syntax::Replacement;

/// The value with which a test decides nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Idle {
    /// It is a whole condition, or an operand of "or".
    WhenFalse,
    /// It is an operand of "and".
    WhenTrue,
}

/// A test that an edit switches off or drops.
#[derive(Debug)]
pub(super) struct DeadTest {
    bytes: Range<usize>,
    idle: Idle,
}

impl DeadTest {
    /// The test that `disabling` takes out, if `edit` changes something in it.
    pub fn around(edit: &Edit, disabling: &Edit, text: &str, phrases: &Phrasebook) -> Option<Self> {
        let is_a_change = matches!(edit.origin.effect, Effect::Changes | Effect::PutsAName);
        let drops_an_operand = disabling.origin.effect != Effect::Disables;
        if drops_an_operand && moves_a_bound_by_one(edit, text) {
            return None;
        }
        let test = Self::taken_out_by(disabling, text, phrases)?;
        (is_a_change && lies_within(&edit.span(), &test.bytes)).then_some(test)
    }

    fn taken_out_by(disabling: &Edit, text: &str, phrases: &Phrasebook) -> Option<Self> {
        let [replacement] = &disabling.replacements[..] else {
            return None;
        };
        if disabling.origin.effect == Effect::Disables && replacement.new == phrases.never {
            return Some(Self {
                bytes: replacement.bytes.clone(),
                idle: Idle::WhenFalse,
            });
        }
        let operators = [(phrases.or, Idle::WhenFalse), (phrases.and, Idle::WhenTrue)];
        operators.into_iter().find_map(|(operator, idle)| {
            let bytes = dropped_operand(replacement, operator, text)?;
            Some(Self { bytes, idle })
        })
    }

    /// The source with `edit`, which crashes as soon as the edited test has another value than its idle one.
    pub fn crashing_if_it_decides(&self, edit: &Edit, text: &str, phrases: &Phrasebook) -> String {
        let edited = edit.applied_within(text, self.bytes.clone());
        let goes_on_to = match self.idle {
            Idle::WhenFalse => phrases.and,
            Idle::WhenTrue => phrases.or,
        };
        let crash = (phrases.trapped)(phrases.always);
        let probe = Replacement {
            bytes: self.bytes.clone(),
            new: format!("(({edited}) {goes_on_to} {crash})"),
        };
        Edit {
            replacements: vec![probe],
            ..Edit::NOTHING
        }
        .applied(text)
    }
}

/// As `<=` for `<` does. `c >= '0' && c <= '9'` is what was meant, although no valid input needs its second half.
fn moves_a_bound_by_one(edit: &Edit, text: &str) -> bool {
    let [Replacement { bytes, new }] = &edit.replacements[..] else {
        return false;
    };
    matches!(
        (&text[bytes.clone()], new.as_str()),
        ("<", "<=") | ("<=", "<") | (">", ">=") | (">=", ">")
    )
}

/// The bytes of the operand that is lost, if `a OPERATOR b` is replaced by `a` or by `b`.
fn dropped_operand(replacement: &Replacement, operator: &str, text: &str) -> Option<Range<usize>> {
    let Replacement { bytes, new: kept } = replacement;
    let old = &text[bytes.clone()];
    let right = || {
        let after_kept = old.strip_prefix(kept)?.trim_start();
        let dropped = after_kept.strip_prefix(operator)?;
        Some(bytes.end - dropped.len()..bytes.end)
    };
    let left = || {
        let before_kept = old.strip_suffix(kept)?.trim_end();
        let dropped = before_kept.strip_suffix(operator)?;
        Some(bytes.start..bytes.start + dropped.len())
    };
    right().or_else(left)
}

#[cfg(test)]
mod tests {
    use super::super::phrasebook::PYTHON;
    use super::super::rules;
    use super::*;
    use crate::syntax::Syntax;

    /// For the edit of 7 to 8: each text with a test around it taken out, and with that test probed.
    fn dead_tests(text: &str) -> Vec<(String, String)> {
        let syntax = Syntax::parse(text, PYTHON.grammar).unwrap();
        let all = rules::edits(&syntax, &PYTHON);
        let is_wanted = |edit: &&Edit| edit.applied(text) == text.replace('7', "8");
        let edit = all.iter().find(is_wanted).unwrap();
        let texts = |disabling: &Edit| {
            let test = DeadTest::around(edit, disabling, text, &PYTHON)?;
            let probed = test.crashing_if_it_decides(edit, text, &PYTHON);
            Some((disabling.applied(text), probed))
        };
        all.iter().filter_map(texts).collect()
    }

    #[test]
    fn only_the_condition_around_the_edit_is_probed() {
        let found = dead_tests("if a == 1: g()\nif t == 7: g()");
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].0, "if a == 1: g()\nif False: g()");
        assert!(found[0].1.contains("\nif ((t == 8) and (__import__"));
    }

    #[test]
    fn an_operand_is_probed_for_the_value_that_would_decide() {
        let of_or = &dead_tests("if a or k == 7: g()")[0];
        assert_eq!(of_or.0, "if a: g()");
        assert!(of_or.1.starts_with("if a or(( k == 8) and (__import__"));
        let of_and = &dead_tests("if k != 7 and a: g()")[0];
        assert_eq!(of_and.0, "if a: g()");
        assert!(of_and.1.starts_with("if ((k != 8 ) or (__import__"));
    }
}
