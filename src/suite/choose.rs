//! Picking the tests from the candidates.
//!
//! Trying every set is out of reach, and ranking the candidates one by one fails, as the best ones all catch the same
//! bugs. So a whole set has a *merit*. The set is grown by the candidate that raises it most, and then each test in
//! turn is taken out and the best one put in, until a whole pass gains nothing.

use super::bug_set::BugSet;
use super::candidate::{Candidate, Caught, WANTED_TWICE};
use super::drafts::ROLES;
use crate::Answer;
use crate::generate::Goal;
use crate::testset::Subtask;
use crate::traps::Pace;

// The parts of the merit, from the most important down. A role is worth 60 to 900, and a heavy load 5,000.
const SUBTASK_HAS_A_TEST: i64 = 1_000_000;
const SUBTASK_STOPS_BRUTE_FORCE: i64 = 100_000;
const BUG_CAUGHT: i64 = 10_000;
const SUBTASK_HAS_TWO_ANSWERS: i64 = 3000;
const BUG_CAUGHT_AGAIN: i64 = 1500;
/// Times the square of the repeats of one answer, since printing NEVER, or any one number, must score little.
const REPEATED_ANSWER: i64 = -450;
const OTHER_FORM_CAUGHT: i64 = 300;
const BUG_CAUGHT_IN_SUBTASK: i64 = 60;
/// Times the square of the tests by which a subtask is off the share that its score suggests.
const UNEVEN_SUBTASK: i64 = -25;
/// For each test and each bug that it catches: tests that catch many known bugs are likely to catch unknown ones.
const CATCH: i64 = 1;

/// This many tests in a hundred may have the answer NEVER before it counts as repeated.
const NEVER_PERCENT: usize = 15;

pub(super) struct Chooser<'a> {
    pub candidates: &'a [Candidate],
    pub subtasks: &'a [Subtask],
    /// The subtask that a brute force should earn.
    pub brute_force_subtask: Option<usize>,
    pub count: usize,
}

impl Chooser<'_> {
    /// The places of the chosen candidates, with the `required` ones among them.
    pub fn choose(&self, required: &[usize]) -> Vec<usize> {
        let mut chosen = required.to_vec();
        while chosen.len() < self.count.min(self.candidates.len()) {
            chosen.push(self.best_addition(&chosen));
        }
        loop {
            let before = self.merit(&chosen);
            for _ in required.len()..chosen.len() {
                chosen.remove(required.len());
                chosen.push(self.best_addition(&chosen));
            }
            if self.merit(&chosen) <= before {
                return chosen;
            }
        }
    }

    fn best_addition(&self, chosen: &[usize]) -> usize {
        let unused = (0..self.candidates.len()).filter(|place| !chosen.contains(place));
        unused
            .max_by_key(|&place| self.merit(&[chosen, &[place]].concat()))
            .unwrap_or(0)
    }

    fn merit(&self, chosen: &[usize]) -> i64 {
        let tests: Vec<&Candidate> = chosen
            .iter()
            .map(|&place| &self.candidates[place])
            .collect();
        let caught = Caught::by(tests.iter().copied());
        let other_forms = tests
            .iter()
            .fold(BugSet::default(), |forms, test| forms | test.other_forms);
        let is_played =
            |&(place, _): &(usize, _)| tests.iter().any(|test| test.role == Some(place));
        let subtasks = match self.subtasks.len() {
            // A single one is the whole set, which is counted already.
            1 => 0..0,
            count => 0..count,
        };
        BUG_CAUGHT * caught.once.count()
            + BUG_CAUGHT_AGAIN * (caught.twice & *WANTED_TWICE).count()
            + OTHER_FORM_CAUGHT * other_forms.count()
            + ROLES
                .iter()
                .enumerate()
                .filter(is_played)
                .map(|(_, role)| role.worth)
                .sum::<i64>()
            + CATCH * tests.iter().map(|test| test.bugs.count()).sum::<i64>()
            + REPEATED_ANSWER * self.squared_repeats(&tests)
            + subtasks
                .map(|number| self.subtask_merit(number, &tests))
                .sum::<i64>()
    }

    fn squared_repeats(&self, tests: &[&Candidate]) -> i64 {
        // A subtask that promises NEVER has no choice.
        let is_free = |test: &&&Candidate| {
            test.subtask
                .is_none_or(|number| self.subtasks[number].answers != Goal::Never)
        };
        let mut answers: Vec<Answer> = tests
            .iter()
            .filter(is_free)
            .map(|test| test.case.answer)
            .collect();
        answers.sort_unstable();
        let repeats = |same: &[Answer]| {
            let allowed = if same[0] == Answer::Never {
                (self.count * NEVER_PERCENT / 100).max(1)
            } else {
                1
            };
            same.len().saturating_sub(allowed) as i64
        };
        answers
            .chunk_by(PartialEq::eq)
            .map(|same| repeats(same).pow(2))
            .sum()
    }

    fn subtask_merit(&self, number: usize, tests: &[&Candidate]) -> i64 {
        let members = || {
            tests
                .iter()
                .copied()
                .filter(|test| test.subtask == Some(number))
        };
        let Some(first) = members().next() else {
            return 0;
        };
        let stops_brute_force = self.brute_force_subtask != Some(number)
            && members().any(|test| test.brute_force == Pace::TooSlow);
        let has_two_answers = members().any(|test| test.case.answer != first.case.answer);
        let excess_percent = 100 * members().count() as i64
            - i64::from(self.subtasks[number].score) * self.count as i64;
        SUBTASK_HAS_A_TEST
            + SUBTASK_STOPS_BRUTE_FORCE * i64::from(stops_brute_force)
            + SUBTASK_HAS_TWO_ANSWERS * i64::from(has_two_answers)
            + BUG_CAUGHT_IN_SUBTASK * Caught::by(members()).once.count()
            + UNEVEN_SUBTASK * excess_percent.pow(2) / (100 * 100)
    }
}
