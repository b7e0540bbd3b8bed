//! Faults that one edit mends, or that one bad access causes, are one mistake.

use super::attribution::{is_a_small_wrong_answer, is_open};
use super::{Evidence, ExplainedFault};
use crate::locate::{Pointer, Step, Witness};

/// It is told on the grid of one whose search was watched, if there is such. `None` if there are no faults.
pub(super) fn as_one(
    mut faults: Vec<ExplainedFault>,
    evidence: Evidence,
) -> Option<ExplainedFault> {
    faults.sort_by_key(|explained| explained.finding.is_none());
    let mut faults = faults.into_iter();
    let mut explained = ExplainedFault {
        evidence: Some(evidence),
        ..faults.next()?
    };
    for _ in faults {
        explained.take_in_another_fault();
    }
    Some(explained)
}

pub(super) fn by_edits(faults: &[ExplainedFault], mut steps: Vec<Step>) -> Vec<ExplainedFault> {
    steps.sort_by_key(|step| step.faults.first().copied().unwrap_or(usize::MAX));
    let mut explained: Vec<ExplainedFault> = Vec::new();
    for step in steps {
        match explained.last_mut() {
            Some(last) if step.faults.is_empty() => last.further_edit = Some(step.change),
            _ => {
                let mended = step.faults.iter().map(|&place| faults[place].clone());
                explained.extend(as_one(mended.collect(), Evidence::Edit(step.change)));
            }
        }
    }
    explained
}

pub(super) fn by_pointers(
    faults: Vec<ExplainedFault>,
    pointers: Vec<Option<Pointer>>,
) -> Vec<ExplainedFault> {
    let mut explained: Vec<ExplainedFault> = Vec::new();
    for (fault, pointer) in faults.into_iter().zip(pointers) {
        let has_the_same = |earlier: &&mut ExplainedFault| match (&earlier.evidence, &pointer) {
            (Some(Evidence::Report(known)), Some(pointer)) => known.shows_the_same_as(pointer),
            _ => false,
        };
        match explained.iter_mut().find(has_the_same) {
            Some(earlier) => earlier.take_in_another_fault(),
            None => explained.push(ExplainedFault {
                evidence: pointer.map(Evidence::Report),
                ..fault
            }),
        }
    }
    doubt_names_beside_erratic_faults(&mut explained);
    explained
}

/// A program that goes wrong everywhere, as when it misreads its input, follows several known bugs by chance. So where
/// small grids show many faults that nothing has placed, and one fits no bug, the first stands for all, without a name.
pub(super) fn join_a_scatter_of_faults(faults: &mut Vec<ExplainedFault>) {
    const LEAST_SCATTER: usize = 3;

    let is_unplaced =
        |known: &ExplainedFault| is_open(known) && is_a_small_wrong_answer(&known.fault);
    let unplaced = Vec::from_iter(faults.iter().filter(|known| is_unplaced(known)));
    let one_fits_no_bug = unplaced.iter().any(|known| known.fault.mistakes.is_empty());
    if unplaced.len() < LEAST_SCATTER || !one_fits_no_bug {
        return;
    }
    let mut is_the_first = true;
    faults.retain_mut(|known| {
        if !is_unplaced(known) {
            return true;
        }
        known.fault.withdraw_name();
        std::mem::take(&mut is_the_first)
    });
}

/// Memory that is overwritten can look like any bug. Where a line's bad access comes with a fault that no bug explains,
/// the names of its other faults may be chance.
fn doubt_names_beside_erratic_faults(faults: &mut [ExplainedFault]) {
    let sanitizers_line = |explained: &ExplainedFault| match &explained.evidence {
        Some(Evidence::Report(pointer)) if pointer.witness == Witness::Sanitizer => {
            Some(pointer.line)
        }
        _ => None,
    };
    let unnamed = faults
        .iter()
        .filter(|explained| explained.fault.bug.is_none());
    let erratic_lines: Vec<usize> = unnamed.filter_map(sanitizers_line).collect();
    for explained in faults {
        if sanitizers_line(explained).is_some_and(|line| erratic_lines.contains(&line)) {
            explained.fault.withdraw_name();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bugs::Bug;
    use crate::locate::Change;
    use crate::runner::SanitizerReport;
    use crate::stress::{Fault, Stress};
    use crate::{Answer, Grid};

    fn faults(count: usize) -> Vec<ExplainedFault> {
        let fault = Fault {
            grid: Grid::sample(),
            expected: Answer::Jumps(4),
            outcome: crate::stress::Outcome::Answer(Answer::Never),
            other_outcome: None,
            bug: Bug::named("missing-up"),
            mistakes: Vec::new(),
            details: Default::default(),
        };
        vec![ExplainedFault::new(fault); count]
    }

    fn step(line: usize, faults: &[usize]) -> Step {
        let change = Change::new("", "x", vec![crate::syntax::Replacement::insertion(0, "")])
            .renumbered(|_| line);
        Step {
            change,
            faults: faults.into(),
        }
    }

    /// Each mistake's line, how many more faults it explains, and whether it keeps its name.
    fn summary(explained: &[ExplainedFault]) -> Vec<(Option<usize>, usize, bool)> {
        explained
            .iter()
            .map(|it| {
                (
                    it.lines().first().copied(),
                    it.also_explains,
                    it.fault.bug.is_some(),
                )
            })
            .collect()
    }

    #[test]
    fn faults_that_one_edit_mends_are_one_and_lose_their_name() {
        let explained = by_edits(&faults(3), vec![step(9, &[1]), step(5, &[0, 2])]);
        assert_eq!(
            summary(&explained),
            [(Some(5), 1, false), (Some(9), 0, true)]
        );
    }

    #[test]
    fn an_edit_without_a_grid_goes_with_the_other() {
        let explained = by_edits(&faults(1), vec![step(9, &[]), step(5, &[0])]);
        assert_eq!(summary(&explained), [(Some(5), 0, true)]);
        assert_eq!(
            explained[0].further_edit.as_ref().map(|change| change.line),
            Some(9)
        );
    }

    #[test]
    fn faults_are_joined_by_a_line_and_not_by_the_lack_of_one() {
        let at = |line| {
            Pointer::from_sanitizer(&SanitizerReport {
                line,
                ..Default::default()
            })
        };
        let explained = by_pointers(faults(4), [Some(3), None, Some(3), None].map(at).into());
        assert_eq!(
            summary(&explained),
            [(Some(3), 1, false), (None, 0, true), (None, 0, true)]
        );
    }

    #[test]
    fn many_unplaced_faults_are_one_unless_each_has_its_bug() {
        let mut all = faults(3);
        for known in &mut all {
            known.fault.mistakes = vec![known.fault.bug.unwrap().mistake()];
        }
        join_a_scatter_of_faults(&mut all);
        assert_eq!(all.len(), 3);
        all[2].fault.withdraw_name();
        join_a_scatter_of_faults(&mut all);
        assert_eq!(summary(&all), [(None, 0, false)]);
    }

    fn fault_of(bug: &str) -> Fault {
        let mut report = Stress::new("1")
            .count(60)
            .run(Bug::named(bug).unwrap())
            .unwrap();
        report.faults.remove(0)
    }

    fn report_on(line: usize, may_be_harmless: bool) -> Option<Pointer> {
        Some(Pointer {
            witness: Witness::Sanitizer,
            line,
            column: None,
            words: String::new(),
            meaning: None,
            may_be_harmless,
        })
    }

    fn names(faults: &[Fault], pointers: Vec<Option<Pointer>>) -> Vec<Option<&'static str>> {
        by_pointers(
            faults.iter().cloned().map(ExplainedFault::new).collect(),
            pointers,
        )
        .iter()
        .map(|explained| explained.fault.bug.map(Bug::name))
        .collect()
    }

    #[test]
    fn a_name_stands_only_where_no_shared_bad_access_casts_doubt_on_it() {
        let mut faults = [fault_of("start-is-exit"), fault_of("wrong-never-word")];
        let both = [Some("start-is-exit"), Some("wrong-never-word")];
        assert_eq!(
            names(&faults, vec![report_on(5, false), report_on(6, false)]),
            both
        );
        assert_eq!(
            names(&faults, vec![report_on(5, true), report_on(5, true)]),
            both
        );
        assert_eq!(
            names(&faults, vec![report_on(5, false), report_on(5, false)]),
            [None]
        );
        faults[1].withdraw_name();
        assert_eq!(
            names(&faults, vec![report_on(5, true), report_on(5, true)]),
            [None, None]
        );
    }
}
