//! From all the edits in a sieve to the one that is offered.

use std::io;

use super::{EditSearch, SearchResult, passes};
use crate::generate::Case;
use crate::locate::choice::{self, Choice};
use crate::locate::dead_condition::DeadTest;
use crate::locate::edit::{Edit, Effect};
use crate::locate::sieve::{Sieve, UNCHANGED};
use crate::locate::verification::{Soundness, Verified};

/// A failing grid with more cells than this is too slow for all edits to be run on. A few small cases come before it, and
/// drop most of them. The price is that a partial fix is missed if the second mistake shows on one of those.
const SLOW_GRID_CELLS: usize = 90;
const CASES_BEFORE_A_SLOW_GRID: usize = 8;

/// Where an edit leaves a sanitizer's report, so many others on its line are verified in the hope of one that does not.
const MOST_TRIES_FOR_A_CLEAN_EDIT: usize = 2;

impl EditSearch<'_> {
    /// Where the mistake is undefined behaviour, the sieve's build may not show it on the faults' grids, and then every edit
    /// would pass them. So it first makes sure of a grid that the unchanged source fails in the sieve.
    pub(super) fn sift(&mut self, sieve: &dyn Sieve, edits: &[Edit]) -> io::Result<SearchResult> {
        let failing: Vec<&Case> = self.must_pass.iter().collect();
        if !passes(sieve, UNCHANGED, &failing)? {
            return self.sift_by_rank(sieve, edits);
        }
        let Some(stand_in) = self.small_case_that_fails(sieve)? else {
            return Ok(SearchResult::Nothing);
        };
        self.must_pass.insert(0, stand_in);
        let result = self.sift_by_rank(sieve, edits)?;
        self.must_pass.remove(0);
        // That grid may show another mistake, so an edit that mends only it says nothing of the faults.
        Ok(match result {
            SearchResult::Helps { .. } => SearchResult::Nothing,
            other => other,
        })
    }

    /// The first that the unchanged source fails in the sieve.
    fn small_case_that_fails(&self, sieve: &dyn Sieve) -> io::Result<Option<Case>> {
        for case in self.verification.exam.small() {
            if !passes(sieve, UNCHANGED, &[case])? {
                return Ok(Some(case.clone()));
            }
        }
        Ok(None)
    }

    /// Goes through the sieve's edits rank by rank. A whole rank is sieved before any edit of it is offered, so that
    /// those which pass can be compared.
    fn sift_by_rank(&mut self, sieve: &dyn Sieve, edits: &[Edit]) -> io::Result<SearchResult> {
        let numbers: Vec<usize> = (UNCHANGED + 1..edits.len()).collect();
        let mut mending_the_smallest = Vec::new();
        for of_one_rank in numbers.chunk_by(|&a, &b| edits[a].rank == edits[b].rank) {
            let promising = sieve.passing(of_one_rank, &self.first_cases())?;
            let other_cases: Vec<&Case> = self
                .verification
                .exam
                .small()
                .iter()
                .chain(&self.must_pass[1..])
                .collect();
            let survivors = sieve.passing(&promising, &other_cases)?;
            if let Some(choice) = self.choose_among(survivors, sieve, edits)? {
                return Ok(SearchResult::Mends(choice));
            }
            mending_the_smallest.extend(promising);
        }
        self.best_partial_fix(&mending_the_smallest, sieve, edits)
    }

    /// The smallest failing grid, after a few small cases if it is slow to run.
    fn first_cases(&self) -> Vec<&Case> {
        let smallest = &self.must_pass[0];
        let small_cases = if smallest.grid.cells() > SLOW_GRID_CELLS {
            CASES_BEFORE_A_SLOW_GRID
        } else {
            0
        };
        self.verification
            .exam
            .small()
            .iter()
            .take(small_cases)
            .chain([smallest])
            .collect()
    }

    /// Verifies the survivors of the sieve until one passes, and then compares that with its rivals.
    fn choose_among(
        &mut self,
        mut survivors: Vec<usize>,
        sieve: &dyn Sieve,
        edits: &[Edit],
    ) -> io::Result<Option<Choice>> {
        while !survivors.is_empty() && !self.deadline.has_passed() {
            let likeliest = survivors.remove(choice::likeliest(&survivors, edits, self.syntax));
            match self.verify(&edits[likeliest], &[])? {
                Verified::Passed(soundness) => {
                    let mut passed = &edits[likeliest];
                    if soundness == Soundness::KeepsAReport
                        && let Some(clean) = self.clean_instead(passed, &survivors, edits)?
                    {
                        survivors.retain(|&other| other != clean);
                        passed = &edits[clean];
                    } else {
                        passed = self.or_a_part_of_it(passed, soundness, sieve, edits)?;
                    }
                    return self.compare(passed, survivors, sieve, edits);
                }
                Verified::Fails(case) => {
                    survivors = sieve.passing(&survivors, &[&case])?;
                    if !self.must_pass.contains(&case) {
                        self.must_pass.push(case);
                    }
                }
                Verified::Unsound => {}
            }
        }
        Ok(None)
    }

    /// The number of a survivor on the line of `passed` that also ends the sanitizers' report. If there is one, `passed` has
    /// mended only half of the mistake, as `k = 0` does in `for (k = 1; k <= 8; k++)` over a table of eight.
    fn clean_instead(
        &self,
        passed: &Edit,
        survivors: &[usize],
        edits: &[Edit],
    ) -> io::Result<Option<usize>> {
        let line_of = |edit: &Edit| choice::line_of(edit, self.syntax);
        let mut on_its_line = survivors.to_vec();
        on_its_line.retain(|&other| line_of(&edits[other]) == line_of(passed));
        // Those that complete it come first.
        on_its_line.sort_by_key(|&other| !passed.is_a_part_of(&edits[other]));
        for other in on_its_line.into_iter().take(MOST_TRIES_FOR_A_CLEAN_EDIT) {
            if let Verified::Passed(Soundness::Clean) = self.verify(&edits[other], &[])? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    /// An edit that has passed, unless a part of it passes too and is as sound. The rest of it would then change code that
    /// is right.
    fn or_a_part_of_it<'e>(
        &self,
        passed: &'e Edit,
        soundness: Soundness,
        sieve: &dyn Sieve,
        edits: &'e [Edit],
    ) -> io::Result<&'e Edit> {
        // Moving a statement is kinder than dropping it, even where dropping would do.
        let could_replace_it =
            |edit: &Edit| edit.is_a_part_of(passed) && edit.origin.effect != Effect::Disables;
        let parts =
            Vec::from_iter((0..edits.len()).filter(|&number| could_replace_it(&edits[number])));
        let small_cases = self.verification.exam.small();
        let cases = Vec::from_iter(self.must_pass.iter().chain(small_cases));
        for part in sieve.passing(&parts, &cases)? {
            if let Verified::Passed(of_the_part) = self.verify(&edits[part], &[])?
                && of_the_part >= soundness
            {
                return Ok(&edits[part]);
            }
        }
        Ok(passed)
    }

    /// Compares an edit that has passed with the `others` that have survived the sieve. If it only makes a test
    /// come out the same on every grid, disabling that test is chosen instead. `None` if the budget did not last for all this.
    fn compare(
        &self,
        passed: &Edit,
        mut others: Vec<usize>,
        sieve: &dyn Sieve,
        edits: &[Edit],
    ) -> io::Result<Option<Choice>> {
        let suite: Vec<&Case> = self
            .verification
            .exam
            .suite()
            .unwrap_or_default()
            .iter()
            .collect();
        let cases: Vec<&Case> = self
            .verification
            .exam
            .small()
            .iter()
            .chain(&self.must_pass)
            .chain(suite.clone())
            .collect();
        let disablings = self.disablings_for(passed, edits);
        others.retain(|&other| choice::is_rival(&edits[other], passed, self.syntax));
        let passing_disablings = sieve.passing(&disablings, &cases)?;
        let rivals: Vec<&Edit> = sieve
            .passing(&others, &suite)?
            .into_iter()
            .map(|rival| &edits[rival])
            .collect();
        // Past the deadline a sieve passes nothing, so the edit would only seem to have no rival.
        let needed_the_sieve = !disablings.is_empty() || !others.is_empty();
        if needed_the_sieve && self.deadline.has_passed() {
            return Ok(None);
        }
        for disabling in passing_disablings.into_iter().map(|number| &edits[number]) {
            if self.never_decides(passed, disabling, &cases)?
                && matches!(self.verify(disabling, &[])?, Verified::Passed(_))
            {
                return Ok(Some(Choice::Edit(disabling.clone())));
            }
        }
        Ok(Some(choice::choose(passed, &rivals, self.syntax)))
    }

    /// The numbers of the edits that disable or drop a test in which `edit` changes something.
    pub(super) fn disablings_for(&self, edit: &Edit, edits: &[Edit]) -> Vec<usize> {
        (0..edits.len())
            .filter(|&number| {
                DeadTest::around(edit, &edits[number], self.syntax.text, self.phrases).is_some()
            })
            .collect()
    }

    /// Whether the test that `edit` changes decides nothing on all these cases, just as after `disabling`.
    pub(super) fn never_decides(
        &self,
        edit: &Edit,
        disabling: &Edit,
        cases: &[&Case],
    ) -> io::Result<bool> {
        let Some(test) = DeadTest::around(edit, disabling, self.syntax.text, self.phrases) else {
            return Ok(false);
        };
        let text = test.crashing_if_it_decides(edit, self.syntax.text, self.phrases);
        let Some(copy) = self.copier.build(&text)? else {
            return Ok(false);
        };
        Ok(self
            .verification
            .exam
            .first_failure(&copy, cases.iter().copied().cloned())?
            .is_none())
    }
}
