//! Choosing the tests: add the one that helps most, then swap while a swap helps.

use super::Subtask;
use super::candidates::{Candidate, ROLES};
use crate::Answer;
use crate::bugs::{Bug, Pace};

pub(super) struct Chooser<'a> {
    pub pool: &'a [Candidate],
    pub subtasks: &'a [Subtask],
    /// The subtask that a brute force should earn.
    pub gentle: Option<usize>,
    pub count: usize,
}

impl Chooser<'_> {
    /// The places in the pool of the chosen tests, with the `pinned` ones among them.
    pub fn choose(&self, pinned: &[usize]) -> Vec<usize> {
        let mut chosen = pinned.to_vec();
        while chosen.len() < self.count.min(self.pool.len()) {
            chosen.push(self.best_addition(&chosen));
        }
        loop {
            let before = self.merit(&chosen);
            for _ in pinned.len()..chosen.len() {
                chosen.remove(pinned.len());
                chosen.push(self.best_addition(&chosen));
            }
            if self.merit(&chosen) <= before {
                return chosen;
            }
        }
    }

    fn best_addition(&self, chosen: &[usize]) -> usize {
        let unused = (0..self.pool.len()).filter(|place| !chosen.contains(place));
        unused.max_by_key(|&place| self.merit(&[chosen, &[place]].concat())).unwrap_or(0)
    }

    fn merit(&self, chosen: &[usize]) -> i64 {
        let tests = || chosen.iter().map(|&place| &self.pool[place]);
        let ones = |bits: u128| i64::from(bits.count_ones());
        let (once, twice) = catches(tests());
        let relatives = tests().fold(0, |bits, test| bits | test.relatives);
        let roles = tests().filter_map(|test| test.role).fold(0_u32, |roles, role| roles | 1 << role);
        let mut merit = 10_000 * ones(once) + 1500 * ones(twice & wanted_twice()) + 300 * ones(relatives);
        merit += ROLES
            .iter()
            .enumerate()
            .filter(|(role, _)| roles >> role & 1 == 1)
            .map(|(_, (_, worth, _))| worth)
            .sum::<i64>();
        // Tests that catch many known bugs are the likeliest to catch unknown ones.
        merit += tests().map(|test| ones(test.bugs)).sum::<i64>();

        // Printing NEVER, or any one number, must score little.
        let mut answers: Vec<Answer> = tests().map(|test| test.case.answer).collect();
        answers.sort_unstable();
        for same in answers.chunk_by(PartialEq::eq) {
            let free = if same[0] == Answer::Never { (self.count * 3 / 20).max(1) } else { 1 };
            merit -= 450 * same.len().saturating_sub(free).pow(2) as i64;
        }

        for (number, task) in self.subtasks.iter().enumerate().filter(|_| self.subtasks.len() > 1) {
            let members = || tests().filter(|test| test.subtask == number);
            let Some(first) = members().next() else { continue };
            let stops_brute_force =
                self.gentle != Some(number) && members().any(|test| test.brute_force == Pace::TooSlow);
            let is_varied = members().any(|test| test.case.answer != first.case.answer);
            let imbalance = members().count() as i64 * 100 - i64::from(task.score) * self.count as i64;
            merit += 1_000_000 + 100_000 * i64::from(stops_brute_force) + 3000 * i64::from(is_varied);
            merit += 60 * ones(catches(members()).0) - imbalance.pow(2) / 400;
        }
        merit
    }
}

/// The bugs that lose points on these tests at least once, and at least twice.
pub(super) fn catches<'a>(tests: impl Iterator<Item = &'a Candidate>) -> (u128, u128) {
    tests.filter(|test| test.earns).fold((0, 0), |(once, twice), test| (once | test.bugs, twice | once & test.bugs))
}

pub(super) fn all_bugs() -> u128 {
    (1 << Bug::all().len()) - 1
}

/// The bugs that should fail on two tests.
pub(super) fn wanted_twice() -> u128 {
    Bug::all().iter().rfold(0, |bits, bug| bits << 1 | u128::from(!bug.needs_one_exact_case()))
}
