//! The edits of C and C++ whose rule asks for a compile (`Trial`), such as another size or type in a declaration.

use std::io;

use super::EditSearch;
use crate::locate::edit::{Edit, Trial};
use crate::locate::room::Sides;
use crate::locate::verification::{Soundness, Verified};
use crate::parallel;

/// Of a rule's edits that each need a compile, only this many of the likeliest are tried. The rest never are.
const MOST_COMPILED_ALONE: usize = 4;

/// What a copy does on the grids in `must_pass`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum QuickTest {
    MendsThem,
    FailsOne,
    DoesNotCompile,
}

impl EditSearch<'_> {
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
    pub(super) fn first_verified(&self, edits: &[Edit]) -> io::Result<Option<Edit>> {
        let edits = likeliest_of_each_rule(edits);
        // No sieve has run these edits on the small cases, so the verification does.
        let small_cases = self.verification.exam.small();
        for edit in self.worth_verifying(&edits)? {
            if let Verified::Passed(soundness) = self.verify(edit, small_cases)?
                && !self.only_moves_memory(edit, soundness)
            {
                return Ok(Some(edit.clone()));
            }
        }
        Ok(None)
    }

    /// Where a search runs past its arrays, any other size or type can pass by changing what lies behind them.
    fn only_moves_memory(&self, edit: &Edit, soundness: Soundness) -> bool {
        let changes_the_layout = matches!(edit.origin.trial, Trial::AsSize | Trial::AsDeclaration);
        self.sides == Sides::AreOverrun
            && changes_the_layout
            && soundness == Soundness::KeepsAReport
    }

    fn worth_verifying<'e>(&self, edits: &'e [Edit]) -> io::Result<Vec<&'e Edit>> {
        // For a single edit, a quick test would only be one more compile.
        if let [only] = edits {
            return Ok(vec![only]);
        }
        let tested = edits.iter().zip(self.quick_tests(edits)?);
        let mending = tested.filter(|&(_, result)| result == QuickTest::MendsThem);
        Ok(mending.map(|(edit, _)| edit).collect())
    }

    /// Finds the sizes that are too small. Sizes that are written alike form a group, since a queue is often several
    /// arrays. Halving finds the group, and then the part of it that must grow.
    pub(super) fn resize(&self, mut sizes: Vec<Edit>) -> io::Result<Option<Edit>> {
        let old_text = |edit: &Edit| &self.syntax.text[edit.span()];
        sizes.sort_by_key(old_text);
        let groups: Vec<&[Edit]> = sizes.chunk_by(|a, b| old_text(a) == old_text(b)).collect();
        let whole_groups: Vec<Edit> = groups.iter().map(|group| Edit::together(group)).collect();
        let suspects = self.narrowed(&whole_groups)?;
        // No single group was found. Mostly no size is at fault. If two groups are, they stay unmended: only a sieve gives a
        // partial fix.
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
        // The grids that were tried may overflow only one of several arrays that are all too small.
        self.first_verified(&[Edit::together(group)])
    }

    /// Halves the edits for as long as one half passes its quick test, and returns the places of those that are left.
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

/// Each rule has its own share, so that one with many edits does not crowd out the next.
fn likeliest_of_each_rule(edits: &[Edit]) -> Vec<Edit> {
    let mut kept: Vec<Edit> = Vec::new();
    for edit in edits {
        let of_its_rule = kept.iter().filter(|other| other.origin == edit.origin);
        if of_its_rule.count() < MOST_COMPILED_ALONE {
            kept.push(edit.clone());
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_with_many_edits_leaves_room_for_the_next() {
        let edits = ["a", "a", "a", "a", "a", "b"].map(|rule| {
            let mut edit = Edit::NOTHING;
            edit.origin.rule = rule;
            edit
        });
        let kept = likeliest_of_each_rule(&edits);
        assert_eq!(
            String::from_iter(kept.iter().map(|edit| edit.origin.rule)),
            "aaaab"
        );
    }
}
