//! The candidates, sorted into subtasks, and the points that each chosen one carries.

use super::candidate::Candidate;
use super::choose::Chooser;
use super::result::{Purpose, SuiteError, SuiteNote};
use crate::Grid;
use crate::generate::{Case, Goal};
use crate::puzzle::Dialect;
use crate::testset::Subtask;
use crate::traps::Pace;

/// On larger grids than this, few worthwhile tests let a search over all routes finish.
const BRUTE_FORCE_CELLS: usize = 400;

pub(super) struct Pool<'a> {
    pub subtasks: &'a [Subtask],
    dialect: &'a Dialect,
    /// The subtask that a brute force should earn, and no other: the smallest, if it is small enough.
    brute_force_subtask: Option<usize>,
    sums_scores: bool,
    pub candidates: Vec<Candidate>,
    /// The places of the candidates that must be chosen.
    pub required: Vec<usize>,
}

impl<'a> Pool<'a> {
    pub fn new(subtasks: &'a [Subtask], dialect: &'a Dialect, sums_scores: bool) -> Self {
        let cells = |number: usize| subtasks[number].bounds.most_cells();
        let smallest = (0..subtasks.len()).min_by_key(|&number| cells(number));
        let brute_force_subtask = smallest.filter(|&number| {
            cells(number) <= BRUTE_FORCE_CELLS
                && (0..subtasks.len()).any(|other| cells(other) > cells(number))
        });
        Self {
            subtasks,
            dialect,
            brute_force_subtask,
            sums_scores,
            candidates: Vec::new(),
            required: Vec::new(),
        }
    }

    /// Adds a new grid to the narrowest subtask that may hold it, and returns its place.
    pub fn add(&mut self, candidate: Candidate) -> Option<usize> {
        if let Some(place) = self
            .candidates
            .iter()
            .position(|known| known.case == candidate.case)
        {
            return Some(place);
        }
        let is_setters = candidate.command.is_none();
        let is_too_hard = |number: usize| {
            self.brute_force_subtask == Some(number) && candidate.brute_force != Pace::Quick
        };
        let may_hold = |&number: &usize| {
            self.subtasks[number].admits(&candidate.case) && (is_setters || !is_too_hard(number))
        };
        let unfitness = |&number: &usize| {
            let task = &self.subtasks[number];
            // A subtask with a property has candidates of its own, and must not drain the others of that kind.
            let is_meant = candidate
                .meant_for
                .map_or(task.answers == Goal::Any, |meant| meant == number);
            let members = self
                .candidates
                .iter()
                .filter(|known| known.subtask == Some(number))
                .count();
            (
                is_too_hard(number),
                !is_meant,
                task.bounds.most_cells(),
                task.bounds.values.len(),
                members,
            )
        };
        let subtask = (0..self.subtasks.len())
            .filter(may_hold)
            .min_by_key(unfitness)?;
        // Where scores add up, a test that a brute force could pass must be worth nothing outside its own subtask.
        let earns = !self.sums_scores
            || self.brute_force_subtask.is_none_or(|own| own == subtask)
            || candidate.brute_force == Pace::TooSlow;
        self.candidates.push(Candidate {
            subtask: Some(subtask),
            earns,
            ..candidate
        });
        Some(self.candidates.len() - 1)
    }

    /// Adds a grid that must be chosen, if a subtask can hold it.
    pub fn add_required(&mut self, grid: Grid, purpose: Purpose) -> Option<usize> {
        let place = self.add(Candidate::new(Case::solved(grid), purpose, self.dialect))?;
        self.require(place);
        Some(place)
    }

    pub fn require(&mut self, place: usize) {
        if !self.required.contains(&place) {
            self.required.push(place);
        }
    }

    pub fn give_points(&mut self, place: usize) {
        (
            self.candidates[place].earns,
            self.candidates[place].must_score,
        ) = (true, true);
    }

    pub fn choose(&self, count: usize) -> Result<Vec<usize>, SuiteError> {
        if self.required.len() > count {
            return Err(SuiteError::TooManyRequired {
                required: self.required.len(),
                count,
            });
        }
        let Self {
            subtasks,
            brute_force_subtask,
            ..
        } = *self;
        Ok(Chooser {
            candidates: &self.candidates,
            subtasks,
            brute_force_subtask,
            count,
        }
        .choose(&self.required))
    }

    /// Splits each subtask's score over the tests that earn, or over all if none does.
    pub fn scores(&self, tests: &[&Candidate], notes: &mut Vec<SuiteNote>) -> Vec<u32> {
        let mut scores = vec![0; tests.len()];
        for (number, task) in self.subtasks.iter().enumerate() {
            let mut earners: Vec<usize> = (0..tests.len())
                .filter(|&place| tests[place].subtask == Some(number))
                .collect();
            let stops_it = |&place: &usize| tests[place].brute_force == Pace::TooSlow;
            let should_stop_it = self.brute_force_subtask.is_some_and(|own| own != number);
            if should_stop_it && !earners.iter().any(stops_it) {
                notes.push(SuiteNote::BruteForcePasses {
                    subtask: number + 1,
                });
            }
            if earners.iter().any(|&place| tests[place].earns) {
                earners.retain(|&place| tests[place].earns);
            }
            if should_stop_it
                && self.sums_scores
                && earners.iter().any(stops_it)
                && !earners.iter().all(stops_it)
            {
                notes.push(SuiteNote::BruteForcePassesOwnTests {
                    subtask: number + 1,
                });
            }
            earners.sort_by_key(|&place| tests[place].must_score);
            let count = earners.len() as u32;
            for (rank, place) in (0..).zip(earners.into_iter().rev()) {
                scores[place] = task.score / count + u32::from(rank < task.score % count);
            }
        }
        scores
    }
}
