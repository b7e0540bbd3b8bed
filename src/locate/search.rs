//! The search for one edit after which the program is right.
//!
//! Edits go from cheap tests to costly ones. In a sieve, they must first mend the smallest failing grid, which nearly
//! all fail to do, and then pass the other small grids. What is left is verified as an ordinary program, the likeliest
//! first. A grid that fails an edit there is added to the failing ones, and sieves out the edits like it. The few edits that
//! need a compile of their own skip the sieve, and the first of them that is verified is taken.

use std::io;

use super::choice::{self, Choice};
use super::dead_condition;
use super::edit::{Edit, Effect, Rank, Trial};
use super::phrasebook::{Phrasebook, SieveKind};
use super::python_sieve::PythonSieve;
use super::risky_calls::Copier;
use super::sieve::{Sieve, UNCHANGED};
use super::slots;
use super::switch::Switch;
use super::verification::{Rarity, Verification, Verified};
use crate::budget::Deadline;
use crate::generate::Case;
use crate::parallel;
use crate::syntax::Syntax;

/// So many edits go into the first switched program, and so many less likely ones into a second.
const FIRST_SWITCH_EDITS: usize = 1200;
const SECOND_SWITCH_EDITS: usize = 3500;

/// A failing grid with more cells than this is too slow for all edits to be run on, so a few small cases come first.
const SLOW_GRID_CELLS: usize = 90;
const CASES_BEFORE_A_SLOW_GRID: usize = 8;

/// A fault that needs more cells than this usually means that an array is too small.
const LARGE_GRID_CELLS: usize = 500;

/// So many edits that mend only some grids are compared, each on so many grids.
const MOST_PARTIAL_FIXES: usize = 24;
const MOST_COMPARED_CASES: usize = 24;

/// Of the edits that need a compile of their own, so many are tried in each step.
const MOST_COMPILED_ALONE: usize = 4;

pub(super) enum SearchResult {
    /// An edit has passed the verification.
    Mends(Choice),
    /// The edit mends some grids and breaks none, so there is a second mistake.
    Helps {
        edit: Edit,
        still_failing: Vec<Case>,
    },
    Nothing,
}

/// What a copy does on the failing grids.
#[derive(Clone, Copy, PartialEq, Eq)]
enum QuickTest {
    MendsThem,
    FailsOne,
    DoesNotCompile,
}

pub(super) struct EditSearch<'a> {
    pub syntax: &'a Syntax<'a>,
    pub phrases: &'static Phrasebook,
    pub copier: &'a Copier<'a>,
    pub verification: &'a Verification<'a>,
    pub rarity: Rarity,
    /// The faults' grids, the smallest first. Grids that edits fail in their verification are added, and the source
    /// itself may pass those.
    pub must_pass: Vec<Case>,
    pub deadline: Deadline<'a>,
    pub jobs: usize,
}

impl EditSearch<'_> {
    /// `edits` has the likeliest first.
    pub fn run(mut self, mut edits: Vec<Edit>) -> io::Result<SearchResult> {
        if self.rarity == Rarity::Rare {
            edits = for_a_rare_fault(edits, self.syntax);
        }
        match self.phrases.sieve {
            SieveKind::PythonScript => {
                let edits = after_the_unchanged(&edits);
                let sieve = PythonSieve::new(
                    self.copier,
                    self.syntax.text,
                    &edits,
                    self.deadline,
                    self.jobs,
                )?;
                self.sift(&sieve, &edits)
            }
            SieveKind::Switch => self.search_by_compiling(&edits),
        }
    }

    /// Each step takes compiles, so the steps go from the likeliest to find the edit to the least likely.
    fn search_by_compiling(&mut self, edits: &[Edit]) -> io::Result<SearchResult> {
        let slots = slots::slots(self.syntax);
        let mut likelier = Vec::new();
        let mut less_likely = Vec::new();
        for edit in tried(Trial::InTheSieve, edits)
            .into_iter()
            .filter(|edit| slots::fits(edit, &slots))
        {
            // A likely edit is compared with disabling its condition, so those edits must be in the same program.
            if likelier.len() < FIRST_SWITCH_EDITS || edit.origin.effect == Effect::Disables {
                likelier.push(edit);
            } else if less_likely.len() < SECOND_SWITCH_EDITS {
                less_likely.push(edit);
            }
        }

        let mut steps = vec![
            Step::CompileEach(tried(Trial::CompiledFirst, edits)),
            Step::Switch(&likelier),
            Step::Switch(&less_likely),
        ];
        let declarations = [
            Step::Resize(tried(Trial::CompiledTogether, edits)),
            Step::CompileEach(tried(Trial::CompiledLast, edits)),
        ];
        // They come before the first switch if the failing grid is large, and else after it.
        let place = if self.must_pass[0].grid.cells() > LARGE_GRID_CELLS {
            1
        } else {
            2
        };
        steps.splice(place..place, declarations);

        let mut best = SearchResult::Nothing;
        for step in steps {
            if self.deadline.has_passed() {
                break;
            }
            match self.take(step)? {
                mends @ SearchResult::Mends(_) => return Ok(mends),
                helps @ SearchResult::Helps { .. } if matches!(best, SearchResult::Nothing) => {
                    best = helps
                }
                _ => {}
            }
        }
        Ok(best)
    }

    fn take(&mut self, step: Step<'_>) -> io::Result<SearchResult> {
        let mending = match step {
            Step::CompileEach(edits) => self.first_verified(&edits)?,
            Step::Resize(edits) => self.resize(edits)?,
            Step::Switch([]) => None,
            Step::Switch(edits) => {
                let edits = after_the_unchanged(edits);
                match Switch::build(self.copier, self.syntax, &edits, self.deadline, self.jobs)? {
                    Some(switch) => return self.sift(&switch, &edits),
                    None => None,
                }
            }
        };
        Ok(mending.map_or(SearchResult::Nothing, |edit| {
            SearchResult::Mends(Choice::Edit(edit))
        }))
    }

    /// Goes through the sieve's edits rank by rank. A whole rank is sieved before any edit of it is offered, so that
    /// those which pass can be compared.
    fn sift(&mut self, sieve: &dyn Sieve, edits: &[Edit]) -> io::Result<SearchResult> {
        // Where the mistake is undefined behaviour, the sieve's build may not show it, and then every edit would pass.
        let failing: Vec<&Case> = self.must_pass.iter().collect();
        if passes(sieve, UNCHANGED, &failing)? {
            return Ok(SearchResult::Nothing);
        }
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
                Verified::Passed => {
                    return self.compare(&edits[likeliest], survivors, sieve, edits);
                }
                Verified::Fails(case) => {
                    survivors = sieve.passing(&survivors, &[&case])?;
                    self.must_pass.push(case);
                }
                Verified::Unsound => {}
            }
        }
        Ok(None)
    }

    /// Holds an edit that has passed against the `others` that have survived the sieve. If it only makes its condition
    /// false on every grid, disabling that condition is chosen instead. `None` if the budget did not last for all this.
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
        let disablings: Vec<usize> = (0..edits.len())
            .filter(|&number| {
                dead_condition::disables_the_condition_of(passed, &edits[number], self.phrases)
            })
            .collect();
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
            if self.is_never_true(passed, disabling, &cases)?
                && matches!(self.verify(disabling, &[])?, Verified::Passed)
            {
                return Ok(Some(Choice::Edit(disabling.clone())));
            }
        }
        Ok(Some(choice::choose(passed, &rivals, self.syntax)))
    }

    /// Whether the condition that `edit` changes is false on all these cases.
    fn is_never_true(&self, edit: &Edit, disabling: &Edit, cases: &[&Case]) -> io::Result<bool> {
        let text =
            dead_condition::crashing_if_true(self.syntax.text, edit, disabling, self.phrases);
        let Some(copy) = self.copier.build(&text)? else {
            return Ok(false);
        };
        Ok(self
            .verification
            .exam
            .first_failure(&copy, cases.iter().copied().cloned())?
            .is_none())
    }

    /// Of the candidates that break no case which the source passes, the one that leaves the fewest failing.
    fn best_partial_fix(
        &self,
        candidates: &[usize],
        sieve: &dyn Sieve,
        edits: &[Edit],
    ) -> io::Result<SearchResult> {
        if candidates.is_empty() {
            return Ok(SearchResult::Nothing);
        }
        let mut passed_cases = Vec::new();
        let mut failed_cases = vec![&self.must_pass[0]];
        for case in self.must_pass[1..]
            .iter()
            .chain(self.verification.exam.small())
        {
            if passes(sieve, UNCHANGED, &[case])? {
                passed_cases.push(case);
            } else {
                failed_cases.push(case);
            }
        }
        let mut harmless = sieve.passing(candidates, &passed_cases)?;
        harmless.truncate(MOST_PARTIAL_FIXES);
        let mut still_failing = vec![Vec::new(); harmless.len()];
        for case in failed_cases.into_iter().take(MOST_COMPARED_CASES) {
            let mending_it = sieve.passing(&harmless, &[case])?;
            for (edit, cases) in harmless.iter().zip(&mut still_failing) {
                if !mending_it.contains(edit) {
                    cases.push(case.clone());
                }
            }
        }
        // One that fails none of these leaves no grid with which to look for a second edit.
        let partial_fixes = harmless
            .into_iter()
            .zip(still_failing)
            .filter(|(_, cases)| !cases.is_empty());
        Ok(match partial_fixes.min_by_key(|(_, cases)| cases.len()) {
            // Past the deadline a sieve passes nothing, so the counts would be wrong.
            Some((edit, still_failing)) if !self.deadline.has_passed() => SearchResult::Helps {
                edit: edits[edit].clone(),
                still_failing,
            },
            _ => SearchResult::Nothing,
        })
    }

    fn verify(&self, edit: &Edit, further_cases: &[Case]) -> io::Result<Verified> {
        self.verification.verify(
            self.copier,
            &edit.applied(self.syntax.text),
            self.rarity,
            further_cases,
        )
    }

    fn quick_test(&self, edit: &Edit) -> io::Result<QuickTest> {
        let Some(copy) = self.copier.build(&edit.applied(self.syntax.text))? else {
            return Ok(QuickTest::DoesNotCompile);
        };
        Ok(
            match self
                .verification
                .exam
                .first_failure(&copy, self.must_pass.iter().cloned())?
            {
                Some(_) => QuickTest::FailsOne,
                None => QuickTest::MendsThem,
            },
        )
    }

    fn quick_tests(&self, edits: &[Edit]) -> io::Result<Vec<QuickTest>> {
        parallel::map(self.jobs, edits, |edit| self.quick_test(edit))
            .into_iter()
            .collect()
    }

    /// The first of a few edits, each with a compile of its own, that passes the verification.
    fn first_verified(&self, edits: &[Edit]) -> io::Result<Option<Edit>> {
        let edits = &edits[..edits.len().min(MOST_COMPILED_ALONE)];
        // For a single edit, a quick test would only be one more compile.
        let results = if edits.len() == 1 {
            vec![QuickTest::MendsThem]
        } else {
            self.quick_tests(edits)?
        };
        // These edits have been through no sieve.
        let sieves_cases = [&self.must_pass[..], self.verification.exam.small()].concat();
        for (edit, result) in edits.iter().zip(results) {
            if result == QuickTest::MendsThem
                && matches!(self.verify(edit, &sieves_cases)?, Verified::Passed)
            {
                return Ok(Some(edit.clone()));
            }
        }
        Ok(None)
    }

    /// Finds the sizes that are too small. Sizes that are written alike form a group, since a queue is often several
    /// arrays. Halving finds the group, and then the fewest of its sizes that must grow.
    fn resize(&self, mut sizes: Vec<Edit>) -> io::Result<Option<Edit>> {
        let old_text = |edit: &Edit| &self.syntax.text[edit.span()];
        sizes.sort_by_key(old_text);
        let groups: Vec<&[Edit]> = sizes.chunk_by(|a, b| old_text(a) == old_text(b)).collect();
        let whole_groups: Vec<Edit> = groups.iter().map(|group| Edit::together(group)).collect();
        let suspects = self.narrowed(&whole_groups)?;
        if suspects.len() != 1 {
            return Ok(None);
        }
        let group = groups[suspects.start];
        let fewest = &group[self.narrowed(group)?];
        if let Some(edit) = self.first_verified(&[Edit::together(fewest)])? {
            return Ok(Some(edit));
        }
        if fewest.len() == group.len() {
            return Ok(None);
        }
        // The failing grids may overflow only one of several arrays that are all too small.
        self.first_verified(&[Edit::together(group)])
    }

    /// Halves the edits for as long as one half mends the failing grids, and returns the places of those that are left.
    fn narrowed(&self, edits: &[Edit]) -> io::Result<std::ops::Range<usize>> {
        let mut suspects = 0..edits.len();
        while suspects.len() > 1 && !self.deadline.has_passed() {
            let middle = suspects.start + suspects.len() / 2;
            let halves = [suspects.start..middle, middle..suspects.end];
            let results =
                self.quick_tests(&halves.clone().map(|half| Edit::together(&edits[half])))?;
            let half_that = |wanted| results.iter().position(|&result| result == wanted);
            // A half that does not compile may hide the edit that mends.
            let Some(half) =
                half_that(QuickTest::MendsThem).or(half_that(QuickTest::DoesNotCompile))
            else {
                break;
            };
            suspects = halves[half].clone();
        }
        Ok(suspects)
    }
}

/// Keeps the edits that cannot move a fault to grids which no test has, as `total == 124` for `total == 123` does. Such a
/// fault is mostly a special case, so disabling one gets the highest rank.
fn for_a_rare_fault(mut edits: Vec<Edit>, syntax: &Syntax<'_>) -> Vec<Edit> {
    edits.retain(|edit| matches!(edit.origin.effect, Effect::Disables | Effect::MakesRoom));
    for edit in &mut edits {
        if choice::stops_an_action(edit, syntax) {
            edit.rank = Rank::Likeliest;
        }
    }
    edits.sort_by_key(|edit| edit.rank);
    edits
}

/// One way of trying some edits of C or C++.
enum Step<'e> {
    CompileEach(Vec<Edit>),
    Resize(Vec<Edit>),
    Switch(&'e [Edit]),
}

fn tried(trial: Trial, edits: &[Edit]) -> Vec<Edit> {
    edits
        .iter()
        .filter(|edit| edit.origin.trial == trial)
        .cloned()
        .collect()
}

/// A sieve's list.
fn after_the_unchanged(edits: &[Edit]) -> Vec<Edit> {
    [&[Edit::NOTHING], edits].concat()
}

fn passes(sieve: &dyn Sieve, edit: usize, cases: &[&Case]) -> io::Result<bool> {
    Ok(!sieve.passing(&[edit], cases)?.is_empty())
}
