//! Going behind each mistake: watch, mend, and look again at the mended copy.

use std::io;

use super::attribution::{self, is_open};
use super::line_map::LineMap;
use super::{Evidence, ExplainedFault, Explanation, Mended, merging, naming, strain};
use crate::budget::Stage;
use crate::generate::Case;
use crate::locate::{self, Change, Exam, Focus, Mending};
use crate::observe::{self, Departure, Failing, Finding, Observation, Remedy};
use crate::parallel;
use crate::runner::{Program, TestBed};
use crate::stress::Verdict;
use crate::syntax::Replacement;

/// Each round mends all the mistakes that it can see.
const MOST_ROUNDS: usize = 5;

/// An edit is searched for only if at most this many watched mistakes are left, as it must leave the program right.
const MOST_SEARCHED_FOR: usize = 2;

struct Inquiry<'a> {
    original: TestBed<'a>,
    exam: &'a Exam<'a>,
    /// With all the edits so far.
    copy: Option<Program>,
    lines: LineMap,
    /// The tiny grids of the last watching.
    pool: Vec<Case>,
    result: Explanation,
}

pub(super) fn inquire(
    bed: TestBed<'_>,
    faults: Vec<ExplainedFault>,
    first_look: Option<Observation>,
    tell_early: &dyn Fn(&ExplainedFault),
) -> io::Result<Explanation> {
    let exam = Exam::new(bed);
    let first_grid = faults.first().map(|first| first.fault.grid.clone());
    let has_hunted = first_look.is_none();
    let mut inquiry = Inquiry {
        original: bed,
        exam: &exam,
        copy: None,
        lines: LineMap::default(),
        pool: Vec::new(),
        result: Explanation {
            faults,
            ..Explanation::default()
        },
    };
    match first_look {
        Some(observation) => inquiry.take_in(observation)?,
        None => inquiry.watch()?,
    }
    let faults = &mut inquiry.result.faults;
    faults.sort_by_key(|known| {
        (
            known.finding.is_none(),
            Some(&known.fault.grid) != first_grid.as_ref(),
        )
    });
    let told_early = faults
        .first()
        .filter(|first| first.finding.is_some())
        .inspect(|first| tell_early(first));
    let first_grid = told_early
        .map(|first| first.fault.grid.clone())
        .or(first_grid);
    // Compiling a copy leaves the other cores idle, so the suite is made meanwhile if a copy may get as far as that.
    let needs_the_suite = inquiry.unmended().all(|known| {
        known
            .finding
            .as_ref()
            .is_none_or(|finding| finding.may_be_a_slip)
    });
    let has_a_remedy = inquiry.unmended().any(|known| {
        known
            .finding
            .as_ref()
            .is_some_and(|finding| finding.remedy.is_some())
    });
    let (mending, _) = parallel::join(
        || {
            inquiry
                .name_the_watched()
                .and_then(|()| inquiry.mend_in_rounds())
        },
        || (needs_the_suite && has_a_remedy).then(|| exam.suite()),
    );
    mending?;
    if !has_hunted && !inquiry.result.is_wholly_mended() && inquiry.find_a_breakdown()? {
        inquiry.mend_in_rounds()?;
    }
    if !inquiry.result.is_wholly_mended() {
        inquiry.search_for_edits()?;
    }
    if !inquiry.result.is_wholly_mended() {
        inquiry.ask_the_witnesses()?;
    }
    inquiry.result.faults.sort_by_key(|known| {
        (
            Some(&known.fault.grid) != first_grid.as_ref(),
            known.is_behind_others,
        )
    });
    Ok(inquiry.result)
}

impl Inquiry<'_> {
    fn bed(&self) -> TestBed<'_> {
        TestBed {
            program: self.copy.as_ref().unwrap_or(self.original.program),
            ..self.original
        }
    }

    fn unmended(&self) -> impl Iterator<Item = &ExplainedFault> {
        self.result
            .faults
            .iter()
            .filter(|known| known.evidence.is_none())
    }

    fn unmended_cases(&self) -> Vec<Case> {
        self.unmended()
            .map(|known| Case::solved(known.fault.grid.clone()))
            .collect()
    }

    fn watch(&mut self) -> io::Result<()> {
        let cases = self.unmended_cases();
        let Some(text) = locate::text_that_is_safe_to_change(self.bed(), self.exam, &cases)? else {
            self.result.was_too_risky = true;
            return Ok(());
        };
        let grids = Vec::from_iter(cases.into_iter().map(|case| case.grid));
        let observation = observe::observe(self.bed(), &text, Failing::Shrunk(&grids))?;
        self.take_in(observation)
    }

    fn take_in(&mut self, mut observation: Observation) -> io::Result<()> {
        for finding in &mut observation.findings {
            finding.renumber(|line| self.lines.original(line));
        }
        let known = Vec::from_iter(
            self.result
                .faults
                .iter()
                .filter_map(|known| known.finding.as_ref()),
        );
        observation.findings.retain(|finding| {
            !known
                .iter()
                .any(|known| known.is_the_same_mistake_as(finding))
        });
        let known = known.len();

        let mut faults = std::mem::take(&mut self.result.faults);
        if observation.findings.iter().any(attribution::is_about_speed)
            && faults
                .iter()
                .all(|known| !known.fault.outcome.is_exhausted())
        {
            let breakdown =
                strain::first_breakdown(self.bed())?.filter(|fault| fault.outcome.is_exhausted());
            faults.extend(breakdown.map(ExplainedFault::new));
        }
        attribution::attribute(observation.findings, &mut faults, self.bed().program)?;
        if self.copy.is_some() {
            for new in faults
                .iter_mut()
                .filter(|known| known.finding.is_some())
                .skip(known)
            {
                self.mark_as_behind(new)?;
            }
        }
        self.result.faults = faults;
        self.pool = observation.pool;
        Ok(())
    }

    fn name_the_watched(&mut self) -> io::Result<()> {
        let mut faults = std::mem::take(&mut self.result.faults);
        let cut_short = naming::name_the_watched(self.bed(), &mut faults)?;
        self.result.cut_short.extend(cut_short);
        self.result.faults = faults;
        Ok(())
    }

    /// Behind a mistake that cannot be mended, any wrong answer may be its doing. A crash or a time-out is not.
    fn find_a_breakdown(&mut self) -> io::Result<bool> {
        let is_known = self
            .unmended()
            .any(|known| is_open(known) || known.fault.verdict() != Verdict::WrongAnswer);
        let Some(fault) = (!is_known)
            .then(|| strain::first_breakdown(self.bed()))
            .transpose()?
            .flatten()
        else {
            return Ok(false);
        };
        let mut explained = ExplainedFault::new(fault);
        if self.copy.is_some() {
            self.mark_as_behind(&mut explained)?;
        }
        self.result.faults.push(explained);
        Ok(true)
    }

    /// The user will replay the grid on their own source, so its outcome is shown wherever that fails too.
    fn mark_as_behind(&self, explained: &mut ExplainedFault) -> io::Result<()> {
        explained.is_behind_others = true;
        let own = attribution::fault_on(self.original.program, &explained.fault.grid)?;
        if own.verdict() != Verdict::Accepted {
            explained.fault.outcome = own.outcome;
            explained.fault.details.ending = own.details.ending;
        }
        Ok(())
    }

    fn mend_in_rounds(&mut self) -> io::Result<()> {
        if self.result.was_too_risky {
            return Ok(());
        }
        for _ in 0..MOST_ROUNDS {
            let changes_the_search = |known: &ExplainedFault| {
                let finding = known
                    .finding
                    .as_ref()
                    .filter(|finding| finding.remedy.is_some());
                finding
                    .is_some_and(|finding| matches!(finding.departure, Departure::Dropped { .. }))
            };
            let may_uncover_more = self.unmended().any(changes_the_search);
            let has_remedied = self.try_remedies()?;
            if !has_remedied && !self.try_more_room()? {
                break;
            }
            self.drop_what_the_copy_passes()?;
            if self.unmended().next().is_none() && !self.find_a_fault_behind()? {
                break;
            }
            let has_a_small_open_fault = self
                .unmended()
                .any(|known| is_open(known) && known.fault.grid.cells() <= observe::MOST_CELLS);
            if has_a_small_open_fault
                || may_uncover_more && self.unmended().any(|known| !is_open(known))
            {
                self.watch()?;
                self.name_the_watched()?;
            }
        }
        Ok(())
    }

    /// Makes all the remedies at once. One is kept if the copy then passes some grid that its mistake was seen on.
    fn try_remedies(&mut self) -> io::Result<bool> {
        let take_remedy = |(place, known): (usize, &mut ExplainedFault)| {
            Some((place, known.finding.as_mut()?.remedy.take()?))
        };
        let mut remedies: Vec<(usize, Remedy)> = self
            .result
            .faults
            .iter_mut()
            .enumerate()
            .filter_map(take_remedy)
            .collect();
        while !remedies.is_empty() {
            let mut replacements = Vec::from_iter(
                remedies
                    .iter()
                    .flat_map(|(_, remedy)| remedy.replacements.clone()),
            );
            replacements.sort_by_key(|replacement| replacement.bytes.start);
            let Some(copy) = self.exam.copy_with(self.bed().program, &replacements)? else {
                // Of those that do not compile together, the largest is the likeliest cause.
                remedies.sort_by_key(|(_, remedy)| remedy.replacements.len());
                remedies.pop();
                continue;
            };
            let mut helpful = Vec::new();
            for (place, remedy) in &remedies {
                if self.helps(&copy, self.result.faults[*place].finding.as_ref())? {
                    helpful.push((*place, remedy.clone()));
                }
            }
            if helpful.len() < remedies.len() {
                remedies = helpful;
                continue;
            }
            // Beside an unmended mistake, some grids pass only because two mistakes cancel.
            if remedies.len() == self.unmended().filter(|known| !is_open(known)).count()
                && self.breaks_a_grid(&copy)?
            {
                return Ok(false);
            }
            for (place, remedy) in remedies {
                let change = self.change(remedy.rule, remedy.replacements);
                self.result.faults[place].evidence = Some(Evidence::Remedy(change));
            }
            self.go_on_with(copy, &replacements);
            return Ok(true);
        }
        Ok(false)
    }

    /// Whether the first tiny grid that the copy fails was right before.
    fn breaks_a_grid(&self, copy: &Program) -> io::Result<bool> {
        match self
            .exam
            .first_failure(copy, self.exam.few_of(&self.pool))?
        {
            Some(case) => self.bed().program.passes(&case),
            None => Ok(false),
        }
    }

    fn helps(&self, copy: &Program, finding: Option<&Finding>) -> io::Result<bool> {
        const MOST_TRIED: usize = 12;
        for grid in finding
            .into_iter()
            .flat_map(|finding| &finding.seen_on)
            .take(MOST_TRIED)
        {
            if copy.passes(&Case::solved(grid.clone()))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A fault that no tiny grid shows is mostly a number that is too small.
    fn try_more_room(&mut self) -> io::Result<bool> {
        let needs_room = |known: &ExplainedFault| {
            is_open(known)
                && !known.fault.outcome.is_exhausted()
                && locate::may_need_room(&known.fault)
        };
        let Some(place) = self.result.faults.iter().position(needs_room) else {
            return Ok(false);
        };
        let case = Case::solved(self.result.faults[place].fault.grid.clone());
        let Some((remedy, copy)) = locate::more_room(self.bed(), self.exam, &case)? else {
            return Ok(false);
        };
        let change = self.change(remedy.rule, remedy.replacements.clone());
        self.result.faults[place].evidence = Some(Evidence::Edit(change));
        self.go_on_with(copy, &remedy.replacements);
        Ok(true)
    }

    fn change(&self, rule: &'static str, replacements: Vec<Replacement>) -> Change {
        Change::new(rule, self.bed().program.source_text(), replacements)
            .renumbered(|line| self.lines.original(line))
    }

    fn go_on_with(&mut self, copy: Program, replacements: &[Replacement]) {
        let text = self.bed().program.source_text().to_owned();
        self.lines.add_step(&text, replacements);
        self.result.mended = Some(Mended {
            text: copy.source_text().into(),
            is_whole: false,
        });
        self.copy = Some(copy);
    }

    /// Such a fault, or such a finding, came from a mistake that is mended now.
    fn drop_what_the_copy_passes(&mut self) -> io::Result<()> {
        let mut kept = Vec::new();
        for known in std::mem::take(&mut self.result.faults) {
            let others = known.finding.iter().flat_map(|finding| &finding.seen_on);
            let cases = [&known.fault.grid]
                .into_iter()
                .chain(others)
                .map(|grid| Case::solved(grid.clone()));
            let cases = Vec::from_iter(cases).into_iter();
            if known.evidence.is_some()
                || self
                    .exam
                    .first_failure(self.bed().program, cases)?
                    .is_some()
            {
                kept.push(known);
            }
        }
        self.result.faults = kept;
        Ok(())
    }

    /// Verifies the copy. If it fails, that is shrunk to a new fault.
    fn find_a_fault_behind(&mut self) -> io::Result<bool> {
        let bed = self.bed();
        let own_grids = self
            .result
            .faults
            .iter()
            .map(|known| Case::solved(known.fault.grid.clone()));
        let case = match self
            .exam
            .first_failure(bed.program, own_grids.chain(self.exam.few_of(&self.pool)))?
        {
            Some(case) => Some(case),
            None => self.exam.fails_suite_or_stress(bed.program)?,
        };
        let Some(case) = case else {
            let is_whole = self.exam.suite().is_some();
            self.result
                .mended
                .iter_mut()
                .for_each(|mended| mended.is_whole = is_whole);
            self.result
                .cut_short
                .extend((!is_whole).then_some(Stage::Line));
            return Ok(false);
        };
        let shrinking = bed.stress("behind").budget(locate::SHRINKING_BUDGET);
        let (fault, cut_short) = shrinking
            .shrink_on(bed.program, &case.grid)
            .map_err(io::Error::other)?;
        let fault = match fault {
            Some(fault) => fault,
            None => attribution::fault_on(bed.program, &case.grid)?,
        };
        // What the user's own program gets right is no mistake of theirs that they could replay.
        if fault.verdict() == Verdict::Accepted
            || self
                .original
                .program
                .passes(&Case::solved(fault.grid.clone()))?
        {
            return Ok(false);
        }
        let mut explained = ExplainedFault::new(fault);
        self.mark_as_behind(&mut explained)?;
        self.result.faults.push(explained);
        self.result.cut_short.extend(cut_short);
        Ok(true)
    }

    fn search_for_edits(&mut self) -> io::Result<()> {
        let left = Vec::from_iter(self.unmended().cloned());
        let findings = Vec::from_iter(left.iter().filter_map(|known| known.finding.as_ref()));
        let is_hopeless = findings.len() > MOST_SEARCHED_FOR
            || findings.iter().any(|finding| !finding.may_be_a_slip);
        if left.is_empty() || is_hopeless || self.result.was_too_risky {
            return Ok(());
        }
        let suspected = findings
            .iter()
            .flat_map(|finding| &finding.lines)
            .map(|&line| self.lines.in_the_copy(line));
        let focus = match findings[..] {
            _ if findings.len() < left.len() => Focus::Anywhere,
            [only] if matches!(only.departure, Departure::NeverSearches(_)) => {
                Focus::On(suspected.collect())
            }
            _ => Focus::Around(suspected.collect()),
        };
        let faults = Vec::from_iter(left.iter().map(|known| known.fault.clone()));
        let original_line = |line| self.lines.original(line);
        let explained = match locate::mend(self.bed(), self.exam, &faults, &focus)? {
            Mending::Mended { text, mut steps } => {
                for step in &mut steps {
                    step.change = step.change.clone().renumbered(original_line);
                }
                self.result.mended = Some(Mended {
                    text,
                    is_whole: true,
                });
                merging::by_edits(&left, steps)
            }
            Mending::Undecided(lines) => {
                let evidence = match Vec::from_iter(lines.into_iter().map(original_line)) {
                    lines if lines.len() == 1 => Evidence::EditsOnLine(lines[0]),
                    lines => Evidence::EditsOnLines(lines),
                };
                Vec::from_iter(merging::as_one(left, evidence))
            }
            Mending::OutOfBudget => {
                self.result.cut_short.insert(Stage::Line);
                left
            }
            Mending::NotFound => left,
        };
        self.result.faults.retain(|known| known.evidence.is_some());
        self.result.faults.extend(explained);
        Ok(())
    }

    /// The sanitizers, a traceback or a warning may have a line for what is still open.
    fn ask_the_witnesses(&mut self) -> io::Result<()> {
        let open = Vec::from_iter(self.result.faults.extract_if(.., |known| is_open(known)));
        if open.is_empty() {
            return Ok(());
        }
        let faults = Vec::from_iter(open.iter().map(|known| known.fault.clone()));
        let mut pointers = locate::pointers(self.bed().program, &faults)?;
        for pointer in pointers.iter_mut().flatten() {
            pointer.line = self.lines.original(pointer.line);
            // An edit on its line would have moved the column.
            pointer.column = pointer.column.filter(|_| self.copy.is_none());
        }
        self.result
            .faults
            .extend(merging::by_pointers(open, pointers));
        Ok(())
    }
}
