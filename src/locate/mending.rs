//! Mending a program with one edit, or with two.

use std::io;
use std::time::Duration;

use super::change::Change;
use super::choice::Choice;
use super::edit::Edit;
use super::exam::Exam;
use super::focus::Focus;
use super::phrasebook::{self, Phrasebook};
use super::plausible::Plausibility;
use super::risky_calls::{Copier, RiskyCalls};
use super::room::Sides;
use super::rules;
use super::search::{EditSearch, SearchResult};
use super::verification::{Rarity, Verification};
use crate::budget::Deadline;
use crate::generate::Case;
use crate::parallel;
use crate::runner::{self, SourceFile, TestBed};
use crate::stress::Fault;
use crate::syntax::{Replacement, Syntax};
use crate::traps::Mistake;

/// A search costs about this many compiles of the source, so a slow compiler gets a larger budget, within limits.
const COMPILES: u32 = 20;
const LEAST_BUDGET: Duration = Duration::from_secs(30);
const MOST_BUDGET: Duration = Duration::from_secs(90);

/// A second mistake gets at least this much.
const SECOND_EDIT_BUDGET: Duration = Duration::from_secs(20);

pub(crate) enum Mending {
    /// With these edits the source has passed the verification.
    Mended {
        text: String,
        steps: Vec<Step>,
    },
    /// An edit on one of these lines is verified and has rivals on the others, and nothing tells which is meant.
    Undecided(Vec<usize>),
    NotFound,
    OutOfBudget,
}

pub(crate) struct Step {
    pub change: Change,
    /// The indices of the faults that it mends. There are none if only the verification has shown its mistake.
    pub faults: Vec<usize>,
}

impl Step {
    /// Or takes one away.
    pub fn adds_one(&self) -> bool {
        self.change.rule == rules::ONE_MORE_OR_LESS
    }
}

/// `faults` must not be empty, and the source must be safe to change.
pub(crate) fn mend(
    bed: TestBed<'_>,
    exam: &Exam<'_>,
    faults: &[Fault],
    focus: &Focus,
    sides: Sides,
) -> io::Result<Mending> {
    let Some(source) = &bed.program.source else {
        return Ok(Mending::NotFound);
    };
    let Some(phrases) = runner::family_of(&source.path).and_then(phrasebook::of) else {
        return Ok(Mending::NotFound);
    };
    let Some(syntax) = Syntax::parse(&source.text, phrases.grammar) else {
        return Ok(Mending::NotFound);
    };
    let calls = RiskyCalls::in_source(&syntax, phrases, &source.home);

    let cases: Vec<Case> = faults
        .iter()
        .map(|fault| Case::solved(fault.grid.clone()))
        .collect();
    let verification = Verification::new(bed, exam, &cases);
    let copier = Copier::new(bed.program, &calls, phrases, exam, &cases)?;
    let mender = Mender {
        bed,
        source,
        phrases,
        calls: &calls,
        copier: &copier,
        verification: &verification,
        focus,
        lines_in_focus: focus.lines(&syntax),
        sides,
    };
    let named = match faults {
        [only] => only.mistakes.first().copied(),
        _ => None,
    };
    // The compiler leaves the other cores idle, so the suite is made meanwhile.
    let (mending, suite) = parallel::join(
        || mender.mend(&syntax, &cases, named),
        || verification.exam.suite(),
    );
    if suite.is_none() {
        Ok(Mending::OutOfBudget)
    } else {
        mending
    }
}

struct Mender<'a> {
    bed: TestBed<'a>,
    source: &'a SourceFile,
    phrases: &'static Phrasebook,
    calls: &'a RiskyCalls,
    copier: &'a Copier<'a>,
    verification: &'a Verification<'a>,
    focus: &'a Focus,
    /// `None` for all.
    lines_in_focus: Option<Vec<usize>>,
    sides: Sides,
}

/// On which lines the edits of one search start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Region {
    InFocus,
    OutOfFocus,
}

impl Mender<'_> {
    fn mend(
        &self,
        syntax: &Syntax<'_>,
        cases: &[Case],
        named: Option<Mistake>,
    ) -> io::Result<Mending> {
        let rarity = self.verification.rarity(self.bed.program)?;
        let clock = self.bed.start_clock();
        let deadline =
            clock.after((COMPILES * self.bed.program.build_time).clamp(LEAST_BUDGET, MOST_BUDGET));
        let (first, still_failing) =
            match self.first_search(syntax, cases, named, rarity, deadline)? {
                SearchResult::Mends(Choice::Edit(edit)) => {
                    let step = Step {
                        change: edit.change(syntax),
                        faults: (0..cases.len()).collect(),
                    };
                    return Ok(Mending::Mended {
                        text: edit.applied(&self.source.text),
                        steps: vec![step],
                    });
                }
                SearchResult::Mends(Choice::Lines(lines)) => return Ok(Mending::Undecided(lines)),
                SearchResult::Helps {
                    edit,
                    still_failing,
                } => (edit, still_failing),
                SearchResult::Nothing => return Ok(nothing_found(deadline)),
            };

        // Only one mistake was seen. An edit elsewhere that merely helps may do so by cancelling a part of it.
        let first_change = first.change(syntax);
        let is_suspected = |line| self.focus.suspects(line);
        if cases.len() == 1 && !first_change.lines().into_iter().any(is_suspected) {
            return Ok(Mending::NotFound);
        }
        let half_mended = first.applied(&self.source.text);
        let Some(edited) = Syntax::parse(&half_mended, self.phrases.grammar) else {
            return Ok(Mending::NotFound);
        };
        let (of_second, of_first) =
            (0..cases.len()).partition(|&place| still_failing.contains(&cases[place]));
        // The second mistake may be rare where the first was not.
        let Some(copy) = self.copier.build(&half_mended)? else {
            return Ok(Mending::NotFound);
        };
        let rarity = self.verification.rarity(&copy)?;
        let deadline = deadline.at_least(SECOND_EDIT_BUDGET);
        // Without a decided second edit there is no verified copy, and so no evidence for the first either.
        let edits = self.edits(&edited, None, Region::InFocus);
        let SearchResult::Mends(Choice::Edit(second)) =
            self.search(&edited, edits, still_failing, rarity, deadline)?
        else {
            return Ok(nothing_found(deadline));
        };
        let text = second.applied(&half_mended);
        let second_change = second
            .change(&edited)
            .renumbered(|line| first.line_before(&self.source.text, line));
        let steps =
            if first_change.hunks.len() == 1 && second_change.lines() == first_change.lines() {
                // Apart, the second would quote a line that the user never wrote.
                let both = Replacement::between(syntax.text, &text);
                vec![Step {
                    change: Change::new(first_change.rule, syntax.text, vec![both]),
                    faults: (0..cases.len()).collect(),
                }]
            } else {
                vec![
                    Step {
                        change: first_change,
                        faults: of_first,
                    },
                    Step {
                        change: second_change,
                        faults: of_second,
                    },
                ]
            };
        Ok(Mending::Mended { text, steps })
    }

    fn first_search(
        &self,
        syntax: &Syntax<'_>,
        cases: &[Case],
        named: Option<Mistake>,
        rarity: Rarity,
        deadline: Deadline<'_>,
    ) -> io::Result<SearchResult> {
        let search_in = |region| {
            let edits = self.edits(syntax, named, region);
            self.search(syntax, edits, cases.into(), rarity, deadline)
        };
        let in_focus = search_in(Region::InFocus)?;
        if !matches!(in_focus, SearchResult::Nothing) || !matches!(self.focus, Focus::Around(_)) {
            return Ok(in_focus);
        }
        // What was seen may be the far effect of a slip in reading the input, or in a declaration. Only an edit that mends
        // everything is evidence of that.
        Ok(match search_in(Region::OutOfFocus)? {
            mends @ SearchResult::Mends(_) => mends,
            SearchResult::Helps { .. } | SearchResult::Nothing => SearchResult::Nothing,
        })
    }

    fn edits(&self, syntax: &Syntax<'_>, named: Option<Mistake>, region: Region) -> Vec<Edit> {
        let plausibility = Plausibility::new(syntax, named);
        let mut edits = rules::edits(syntax, self.phrases);
        edits.retain(|edit| {
            self.region_of(syntax.line_of(edit.span().start)) == region
                && plausibility.allows(edit)
                && self.calls.allows(edit, syntax.text, self.phrases)
        });
        if self.sides == Sides::AreOverrun {
            edits.retain(|edit| !rules::lengthens_a_side(edit, syntax.text));
        }
        edits
    }

    fn region_of(&self, line: usize) -> Region {
        match &self.lines_in_focus {
            Some(lines) if !lines.contains(&line) => Region::OutOfFocus,
            _ => Region::InFocus,
        }
    }

    fn search(
        &self,
        syntax: &Syntax<'_>,
        edits: Vec<Edit>,
        mut failing: Vec<Case>,
        rarity: Rarity,
        deadline: Deadline<'_>,
    ) -> io::Result<SearchResult> {
        failing.sort_by_key(|case| case.grid.cells());
        let search = EditSearch {
            syntax,
            phrases: self.phrases,
            copier: self.copier,
            verification: self.verification,
            sides: self.sides,
            rarity,
            must_pass: failing,
            deadline,
            jobs: self.bed.jobs,
        };
        search.run(edits)
    }
}

fn nothing_found(deadline: Deadline<'_>) -> Mending {
    if deadline.has_passed() {
        Mending::OutOfBudget
    } else {
        Mending::NotFound
    }
}
