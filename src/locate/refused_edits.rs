//! Reading off a compiler's errors which edits of the switched program do not compile.

use std::collections::HashSet;

use super::edit::Edit;
use super::switch_text::SwitchText;
use crate::syntax::{Field, Kind, Node, Syntax};

/// The numbers of the edits to leave out. One error often causes others on sound lines, so as few as possible are blamed.
pub(super) fn refused_edits(
    messages: &str,
    file_name: &str,
    switch: &SwitchText,
    syntax: &Syntax<'_>,
) -> Vec<usize> {
    let lines = lines_at_fault(messages, file_name, &declared_after_a_value(syntax));
    let suspects = lines
        .into_iter()
        .filter_map(|line| switch.suspects.get(line.checked_sub(1)?));
    // A line that all of a slot's edits share counts only when no single edit is to blame.
    let (single, shared): (Vec<_>, Vec<_>) = suspects.partition(|edits| edits.len() == 1);
    let blamed = if single.is_empty() { shared } else { single };
    blamed.into_iter().flatten().copied().collect()
}

/// The edits that bring in a name which a refused one does. GCC reports an unknown name only once in each function, so
/// leaving those out one by one would take too many compiles.
pub(super) fn with_the_same_names(refused: &[usize], edits: &[Edit], source: &str) -> Vec<usize> {
    let unknown: HashSet<&str> = refused
        .iter()
        .flat_map(|&number| edits[number].new_names(source))
        .collect();
    let uses_one = |&number: &usize| {
        edits[number]
            .new_names(source)
            .any(|name| unknown.contains(name))
    };
    (0..edits.len()).filter(uses_one).collect()
}

/// Such as `y` in `int x = 1, y = 2;`.
fn declared_after_a_value<'a>(syntax: &'a Syntax<'_>) -> Vec<&'a str> {
    let declarators = syntax
        .nodes_of(Kind::Initialised)
        .filter_map(Node::next_part);
    declarators
        .map(|later| later.field(Field::Declarator).unwrap_or(later).text())
        .collect()
}

/// After an error in one value, GCC skips the rest of the declaration, and then complains of every sound line that uses
/// a name which it has skipped. So complaints of those names count only when there is no other.
fn lines_at_fault(messages: &str, file_name: &str, may_be_skipped: &[&str]) -> HashSet<usize> {
    let mut all = HashSet::new();
    let mut doubtful = HashSet::new();
    for rest in messages.split(&format!("{file_name}:")).skip(1) {
        let message = rest.lines().next().unwrap_or_default();
        let Some(Ok(line)) = message.split(':').next().map(str::parse) else {
            continue;
        };
        all.insert(line);
        let first_quoted = message.split(['‘', '’', '\'']).nth(1);
        if first_quoted.is_some_and(|name| may_be_skipped.contains(&name)) {
            doubtful.insert(line);
        }
    }
    if doubtful == all {
        all
    } else {
        &all - &doubtful
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_of_a_skipped_name_counts_only_alone() {
        let skipped = "/t/a.cpp:9:1: error: ‘y’ was not declared\n";
        let both = format!("/t/a.cpp: In function\n/t/a.cpp:7:2: error: no match\n{skipped}");
        assert_eq!(lines_at_fault(&both, "a.cpp", &["y"]), HashSet::from([7]));
        assert_eq!(lines_at_fault(skipped, "a.cpp", &["y"]), HashSet::from([9]));
    }
}
