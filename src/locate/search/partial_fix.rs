//! Where no edit mends all the failing grids there may be two mistakes, so one that mends some is looked for.

use std::io;

use super::{EditSearch, SearchResult, passes};
use crate::generate::Case;
use crate::locate::edit::Edit;
use crate::locate::sieve::{Sieve, UNCHANGED};

/// Only this many of the likeliest edits that mend some grids are compared.
const MOST_PARTIAL_FIXES: usize = 24;
/// They are compared on this many of the grids that the source fails.
const MOST_COMPARED_CASES: usize = 24;

impl EditSearch<'_> {
    /// Of the candidates that break no case which the source passes, the one that leaves the fewest failing.
    pub(super) fn best_partial_fix(
        &self,
        candidates: &[usize],
        sieve: &dyn Sieve,
        edits: &[Edit],
    ) -> io::Result<SearchResult> {
        if candidates.is_empty() {
            return Ok(SearchResult::Nothing);
        }
        let mut passed_cases = Vec::new();
        let mut failed_cases = Vec::new();
        for case in self.must_pass.iter().chain(self.verification.exam.small()) {
            if passes(sieve, UNCHANGED, &[case])? {
                passed_cases.push(case);
            } else {
                failed_cases.push(case);
            }
        }
        // The candidates mend the smallest grid. That says nothing if this build passes it even unchanged.
        let smallest = &self.must_pass[0];
        if failed_cases.first() != Some(&smallest) {
            return Ok(SearchResult::Nothing);
        }
        let mut harmless = sieve.passing(candidates, &passed_cases)?;
        harmless.truncate(MOST_PARTIAL_FIXES);
        failed_cases.truncate(MOST_COMPARED_CASES);
        let mut still_failing = vec![Vec::new(); harmless.len()];
        for &case in &failed_cases {
            let mending_it = sieve.passing(&harmless, &[case])?;
            for (edit, cases) in harmless.iter().zip(&mut still_failing) {
                if !mending_it.contains(edit) {
                    cases.push(case.clone());
                }
            }
        }
        // An edit that fails none of these was turned down for another reason, such as a sanitizer's report. It leaves no
        // grid with which to look for a second edit.
        let partial_fixes = harmless
            .into_iter()
            .zip(still_failing)
            .filter(|(_, cases)| !cases.is_empty());
        let Some((best, mut still_failing)) = partial_fixes.min_by_key(|(_, cases)| cases.len())
        else {
            return Ok(SearchResult::Nothing);
        };
        let mended_by_best = failed_cases
            .iter()
            .filter(|&&case| !still_failing.contains(case));
        let passed_by_best = Vec::from_iter(passed_cases.iter().chain(mended_by_best).copied());
        let chosen = self.or_its_disabling(best, &passed_by_best, sieve, edits)?;
        if chosen != best {
            still_failing = failed_by(chosen, &failed_cases, sieve)?;
        }
        // Past the deadline a sieve passes nothing, so the counts would be wrong.
        if self.deadline.has_passed() || still_failing.is_empty() {
            return Ok(SearchResult::Nothing);
        }
        Ok(SearchResult::Helps {
            edit: edits[chosen].clone(),
            still_failing,
        })
    }

    /// `edit` itself, unless its condition is false on all the `passed` cases. Then it may only have moved a special case
    /// to other grids, and the edit that plainly disables the condition is returned.
    fn or_its_disabling(
        &self,
        edit: usize,
        passed: &[&Case],
        sieve: &dyn Sieve,
        edits: &[Edit],
    ) -> io::Result<usize> {
        for disabling in sieve.passing(&self.disablings_for(&edits[edit], edits), passed)? {
            if self.never_decides(&edits[edit], &edits[disabling], passed)? {
                return Ok(disabling);
            }
        }
        Ok(edit)
    }
}

fn failed_by(edit: usize, cases: &[&Case], sieve: &dyn Sieve) -> io::Result<Vec<Case>> {
    let mut failed = Vec::new();
    for &case in cases {
        if !passes(sieve, edit, &[case])? {
            failed.push(case.clone());
        }
    }
    Ok(failed)
}
