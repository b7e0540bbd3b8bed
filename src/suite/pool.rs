//! The candidates, sorted into subtasks, and the points that each chosen one carries.

use super::Subtask;
use super::build::SuiteError;
use super::candidates::Candidate;
use super::choose::{Chooser, catches};
use crate::Grid;
use crate::bugs::Pace;
use crate::generate::Case;

pub(super) struct Pool<'a> {
    pub subtasks: &'a [Subtask],
    /// The subtask that a brute force should earn.
    gentle: Option<usize>,
    sums_scores: bool,
    pub candidates: Vec<Candidate>,
    pub pinned: Vec<usize>,
}

impl<'a> Pool<'a> {
    pub fn new(subtasks: &'a [Subtask], sums_scores: bool) -> Self {
        // A brute force is meant to pass the smallest subtask, if that is small enough for one.
        let smallest = (0..subtasks.len()).min_by_key(|&number| subtasks[number].cells());
        let gentle = smallest.filter(|&number| {
            subtasks[number].cells() <= 400 && subtasks.iter().any(|task| task.cells() > subtasks[number].cells())
        });
        Self { subtasks, gentle, sums_scores, candidates: Vec::new(), pinned: Vec::new() }
    }

    /// Adds a new grid to the narrowest subtask that may hold it, and returns its place.
    pub fn add(&mut self, candidate: Candidate, required: bool) -> Option<usize> {
        let grid = &candidate.case.grid;
        if let Some(place) = self.candidates.iter().position(|known| known.case.grid == *grid) {
            return Some(place);
        }
        let too_hard = |number: usize| self.gentle == Some(number) && candidate.brute_force != Pace::Quick;
        let homes = self
            .subtasks
            .iter()
            .enumerate()
            .filter(|(number, task)| task.limits.admits(grid) && (required || !too_hard(*number)));
        // Among subtasks with equal bounds, the one with the fewest candidates so far.
        let filled = |number: usize| self.candidates.iter().filter(|known| known.subtask == number).count();
        let (subtask, _) = homes
            .min_by_key(|&(number, task)| (too_hard(number), task.cells(), task.limits.values.len(), filled(number)))?;
        // Where scores add up, a test that a brute force could pass must be worth nothing outside its own subtask.
        let earns = !self.sums_scores
            || self.gentle.is_none_or(|gentle| gentle == subtask)
            || candidate.brute_force == Pace::TooSlow;
        self.candidates.push(Candidate { subtask, earns, ..candidate });
        Some(self.candidates.len() - 1)
    }

    pub fn pin(&mut self, grid: Grid, purpose: String) -> Option<usize> {
        let place = self.add(Candidate::new(Case::solved(grid), purpose), true)?;
        self.pin_place(place);
        Some(place)
    }

    /// Makes sure that a candidate is chosen and carries points.
    pub fn require(&mut self, place: usize) {
        self.candidates[place].earns = true;
        self.pin_place(place);
    }

    fn pin_place(&mut self, place: usize) {
        if !self.pinned.contains(&place) {
            self.pinned.push(place);
        }
    }

    pub fn choose(&self, count: usize) -> Result<Vec<usize>, SuiteError> {
        if self.pinned.len() > count {
            return Err(SuiteError::Conflict(format!(
                "{} tests are required, which is more than --count {count}",
                self.pinned.len()
            )));
        }
        Ok(Chooser { pool: &self.candidates, subtasks: self.subtasks, gentle: self.gentle, count }.choose(&self.pinned))
    }

    pub fn catches(&self, chosen: &[usize]) -> (u128, u128) {
        catches(chosen.iter().map(|&place| &self.candidates[place]))
    }

    /// Splits each subtask's score over the tests that earn, or over all if none does.
    pub fn scores(&self, tests: &[&Candidate]) -> (Vec<u32>, Vec<String>) {
        let (mut scores, mut notes) = (vec![0; tests.len()], Vec::new());
        for (number, task) in self.subtasks.iter().enumerate() {
            let mut earners: Vec<usize> = (0..tests.len()).filter(|&index| tests[index].subtask == number).collect();
            let stops_it = |&index: &usize| tests[index].brute_force == Pace::TooSlow;
            let should_stop_it = self.gentle.is_some_and(|gentle| gentle != number);
            if should_stop_it && !earners.iter().any(stops_it) {
                notes.push(format!(
                    "a brute force may pass subtask {} too: no test within its bounds stops one",
                    number + 1
                ));
            }
            if earners.iter().any(|&index| tests[index].earns) {
                earners.retain(|&index| tests[index].earns);
            }
            if should_stop_it && self.sums_scores && earners.iter().any(stops_it) && !earners.iter().all(stops_it) {
                notes.push(format!("a brute force may earn the points of your own tests in subtask {}", number + 1));
            }
            let count = earners.len() as u32;
            for (rank, index) in (0..).zip(earners.into_iter().rev()) {
                scores[index] = task.score / count + u32::from(rank < task.score % count);
            }
        }
        (scores, notes)
    }
}
