//! The last look at a hunt's faults: doubtful names are taken back, and one mistake is reported once.

use super::report::Fault;
use super::subject::Verdict;
use crate::traps::Mistake;

/// The faults keep their order, and of several that are one, the first stays.
pub(super) fn conclude(faults: Vec<Fault>, doubted: &[Mistake]) -> Vec<Fault> {
    join_lost_directions(withdraw_names(faults, doubted))
}

/// A false name explained only a part of some unknown mistake. The other wrong answers without a name are the rest.
fn withdraw_names(mut faults: Vec<Fault>, doubted: &[Mistake]) -> Vec<Fault> {
    if doubted.is_empty() {
        return faults;
    }
    for fault in &mut faults {
        if fault
            .mistakes
            .first()
            .is_some_and(|mistake| doubted.contains(mistake))
        {
            fault.withdraw_name();
        }
    }
    let is_unknown =
        |fault: &Fault| fault.mistakes.is_empty() && fault.verdict() == Verdict::WrongAnswer;
    keep_first(faults, is_unknown)
}

/// Nobody forgets several directions one by one. A loop ends too soon, or a table is wrong.
fn join_lost_directions(faults: Vec<Fault>) -> Vec<Fault> {
    let loses_directions = |fault: &Fault| {
        matches!(
            fault.mistakes.first(),
            Some(Mistake::Missing(_) | Mistake::NoDiagonals)
        )
    };
    let losses: Vec<Mistake> = faults
        .iter()
        .filter(|fault| loses_directions(fault))
        .map(|fault| fault.mistakes[0])
        .collect();
    if losses.len() < 2 {
        return faults;
    }
    let mut faults = keep_first(faults, loses_directions);
    if let Some(joined) = faults.iter_mut().find(|fault| loses_directions(fault)) {
        joined.bug = None;
        joined.mistakes = losses;
    }
    faults
}

fn keep_first(mut faults: Vec<Fault>, is_of_the_kind: impl Fn(&Fault) -> bool) -> Vec<Fault> {
    let mut has_kept_one = false;
    faults.retain(|fault| !is_of_the_kind(fault) || !std::mem::replace(&mut has_kept_one, true));
    faults
}

#[cfg(test)]
mod tests {
    use super::super::findings::{Cause, fault};
    use super::super::trial::{Execution, Trial};
    use super::*;
    use crate::bugs::Bug;
    use crate::puzzle::Case;
    use crate::stress::Outcome;
    use crate::{Answer, Grid};

    fn named(names: &[&str]) -> Vec<Fault> {
        let trial = Trial::new(
            Case::solved(Grid::sample()),
            Execution::untimed(Outcome::Answer(Answer::Never)),
        );
        let cause = |name| {
            Bug::named(name).map_or(Cause::Unnamed, |bug| Cause::Named(bug, vec![bug.mistake()]))
        };
        names
            .iter()
            .map(|name| fault(trial.clone(), cause(name)))
            .collect()
    }

    fn names(faults: &[Fault]) -> Vec<&str> {
        faults
            .iter()
            .map(|fault| fault.bug.map_or("?", Bug::name))
            .collect()
    }

    #[test]
    fn several_lost_directions_are_one_fault() {
        let faults = conclude(named(&["missing-up", "start-is-exit", "missing-left"]), &[]);
        assert_eq!(names(&faults), ["?", "start-is-exit"]);
        assert_eq!(faults[0].mistakes.len(), 2);
        assert_eq!(
            names(&conclude(named(&["missing-up", "?", "?"]), &[])),
            ["missing-up", "?", "?"]
        );
    }

    #[test]
    fn a_doubted_name_joins_the_unknown_faults() {
        let faults = conclude(
            named(&["wraps-rows", "start-is-exit", "?"]),
            &[Mistake::WrapsRows],
        );
        assert_eq!(names(&faults), ["?", "start-is-exit"]);
    }
}
