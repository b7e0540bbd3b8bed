//! All that is known of a program's faults, as one typed result. The terminal and the JSON only render it.

use std::io;

use crate::budget::{CutShort, Stage};
use crate::fuzz::UndefinedBehaviour;
use crate::generate::Case;
use crate::locate::{self, Change, Contrast, Mending, Pointer, Step, Witness};
use crate::runner::TestBed;
use crate::stress::{Fault, Verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineSearch {
    Made,
    LeftOut,
}

#[derive(Default)]
pub(crate) struct Explanation {
    pub faults: Vec<ExplainedFault>,
    /// The source with all the edits, which has passed the verification.
    pub mended: Option<String>,
    /// Whether no edit was tried, because one might have harmed the user's files.
    pub was_too_risky: bool,
    pub cut_short: CutShort,
}

/// One mistake.
pub(crate) struct ExplainedFault {
    /// The first failure that it causes. It has a name only if the evidence leaves that standing.
    pub fault: Fault,
    /// How many other faults of the hunt it turned out to explain.
    pub also_explains: usize,
    pub evidence: Option<Evidence>,
    /// The edit for a second mistake, which only the verification has shown, so that it has no grid of its own.
    pub further_edit: Option<Change>,
    /// Only where nothing else is known.
    pub nearby: Option<Contrast>,
}

pub(crate) enum Evidence {
    Edit(Change),
    /// Several edits on this line mend the program, and nothing tells which is meant.
    EditsOnLine(usize),
    /// An edit on any one of these lines mends the program.
    EditsOnLines(Vec<usize>),
    Report(Pointer),
}

impl Evidence {
    fn line(&self) -> Option<usize> {
        match self {
            Self::Edit(change) => Some(change.line),
            Self::EditsOnLine(line) => Some(*line),
            Self::EditsOnLines(_) => None,
            Self::Report(pointer) => Some(pointer.line),
        }
    }
}

impl ExplainedFault {
    fn new(fault: &Fault, evidence: Option<Evidence>) -> Self {
        Self {
            fault: fault.clone(),
            also_explains: 0,
            evidence,
            further_edit: None,
            nearby: None,
        }
    }

    /// Every line that its evidence names, counted from 1.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = Vec::from_iter(self.evidence.as_ref().and_then(Evidence::line));
        lines.extend(self.further_edit.as_ref().map(|change| change.line));
        lines.dedup();
        lines
    }

    pub fn edits(&self) -> impl Iterator<Item = &Change> {
        let own = match &self.evidence {
            Some(Evidence::Edit(change)) => Some(change),
            _ => None,
        };
        own.into_iter().chain(&self.further_edit)
    }

    /// Beside a line, "it matches none of the known bugs" would only be noise.
    pub fn has_a_cause_to_tell(&self) -> bool {
        let is_output_right = self.fault.verdict() == Verdict::Accepted;
        self.fault.bug.is_some() || is_output_right || self.lines().is_empty()
    }

    /// One slip that looks like several known bugs is none of them.
    fn take_in_another_fault(&mut self) {
        self.also_explains += 1;
        self.fault.withdraw_name();
    }

    /// Running an unstable or a slow program on further grids would tell nothing, or take too long.
    fn is_a_mystery(&self) -> bool {
        let fault = &self.fault;
        let is_explained = fault.bug.is_some() || self.evidence.is_some();
        !is_explained && fault.other_outcome.is_none() && !fault.outcome.is_exhausted()
    }
}

impl Explanation {
    pub fn of(bed: TestBed<'_>, faults: &[Fault], search: LineSearch) -> io::Result<Self> {
        let mut explanation = Self::default();
        if search == LineSearch::LeftOut || faults.is_empty() {
            explanation.faults = faults
                .iter()
                .map(|fault| ExplainedFault::new(fault, None))
                .collect();
        } else {
            explanation.find_lines(bed, faults)?;
        }
        for explained in explanation
            .faults
            .iter_mut()
            .filter(|explained| explained.is_a_mystery())
        {
            let nearby = Contrast::of(bed, &Case::solved(explained.fault.grid.clone()))?;
            if nearby.is_cut_short {
                explanation.cut_short.insert(Stage::Nearby);
            }
            explained.nearby = Some(nearby);
        }
        Ok(explanation)
    }

    /// The output is right, so no edit could be told from the original. The sanitizer's line is all there is.
    pub fn of_undefined_behaviour(found: &UndefinedBehaviour, search: LineSearch) -> Self {
        let evidence = match search {
            LineSearch::Made => Pointer::from_sanitizer(&found.report).map(Evidence::Report),
            LineSearch::LeftOut => None,
        };
        Self {
            faults: vec![ExplainedFault::new(&found.fault, evidence)],
            cut_short: found.cut_short.clone(),
            ..Self::default()
        }
    }

    fn find_lines(&mut self, bed: TestBed<'_>, faults: &[Fault]) -> io::Result<()> {
        match locate::mend(bed, faults)? {
            Mending::Mended { text, steps } => {
                self.mended = Some(text);
                self.faults = by_edits(faults, steps);
                return Ok(());
            }
            Mending::Undecided(lines) => {
                let evidence = if let [line] = lines[..] {
                    Evidence::EditsOnLine(line)
                } else {
                    Evidence::EditsOnLines(lines)
                };
                self.faults = Vec::from_iter(as_one(faults.iter(), evidence));
                return Ok(());
            }
            Mending::OutOfBudget => _ = self.cut_short.insert(Stage::Line),
            Mending::TooRisky => self.was_too_risky = true,
            Mending::NotFound => {}
        }
        self.faults = by_pointers(faults, locate::pointers(bed.program, faults)?);
        Ok(())
    }

    /// How many edits the mended source has.
    pub fn edits(&self) -> usize {
        self.faults.iter().flat_map(ExplainedFault::edits).count()
    }
}

/// `None` if there are no faults.
fn as_one<'a>(
    mut faults: impl Iterator<Item = &'a Fault>,
    evidence: Evidence,
) -> Option<ExplainedFault> {
    let mut explained = ExplainedFault::new(faults.next()?, Some(evidence));
    for _ in faults {
        explained.take_in_another_fault();
    }
    Some(explained)
}

fn by_edits(faults: &[Fault], mut steps: Vec<Step>) -> Vec<ExplainedFault> {
    steps.sort_by_key(|step| step.faults.first().copied().unwrap_or(usize::MAX));
    let mut explained: Vec<ExplainedFault> = Vec::new();
    for step in steps {
        match explained.last_mut() {
            Some(last) if step.faults.is_empty() => last.further_edit = Some(step.change),
            _ => explained.extend(as_one(
                step.faults.iter().map(|&place| &faults[place]),
                Evidence::Edit(step.change),
            )),
        }
    }
    explained
}

fn by_pointers(faults: &[Fault], pointers: Vec<Option<Pointer>>) -> Vec<ExplainedFault> {
    let mut explained: Vec<ExplainedFault> = Vec::new();
    for (fault, pointer) in faults.iter().zip(pointers) {
        let has_the_same = |earlier: &&mut ExplainedFault| match (&earlier.evidence, &pointer) {
            (Some(Evidence::Report(known)), Some(pointer)) => known.shows_the_same_as(pointer),
            _ => false,
        };
        match explained.iter_mut().find(has_the_same) {
            Some(earlier) => earlier.take_in_another_fault(),
            None => explained.push(ExplainedFault::new(fault, pointer.map(Evidence::Report))),
        }
    }
    doubt_names_beside_erratic_faults(&mut explained);
    explained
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
    use crate::runner::SanitizerReport;
    use crate::stress::Stress;
    use crate::{Answer, Grid};

    fn faults(count: usize) -> Vec<Fault> {
        let fault = Fault {
            grid: Grid::sample(),
            expected: Answer::Jumps(4),
            outcome: crate::stress::Outcome::Answer(Answer::Never),
            other_outcome: None,
            bug: Bug::named("missing-up"),
            mistakes: Vec::new(),
            details: Default::default(),
        };
        vec![fault; count]
    }

    fn step(line: usize, faults: &[usize]) -> Step {
        let change = Change {
            rule: "",
            line,
            source: String::new(),
            replacements: Vec::new(),
            new_lines: String::new(),
        };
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
                    it.evidence.as_ref().and_then(Evidence::line),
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
        let explained = by_pointers(&faults(4), [Some(3), None, Some(3), None].map(at).into());
        assert_eq!(
            summary(&explained),
            [(Some(3), 1, false), (None, 0, true), (None, 0, true)]
        );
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
        by_pointers(faults, pointers)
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
