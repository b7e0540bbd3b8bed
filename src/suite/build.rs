//! From a setter's wishes to an ordered, scored list of tests.

use std::collections::HashSet;
use std::time::Duration;

use super::candidates::{self, Candidate, bugs_in};
use super::choose::{Chooser, all_bugs, catches, wanted_twice};
use super::{Subtask, SuiteTest};
use crate::bugs::{Bug, Pace};
use crate::generate::{Case, Random, Request};
use crate::solve::dijkstra;
use crate::stress::{Stress, StressError, Subject, Verdict};
use crate::{Grid, shrink};

/// How long `stress` may look for a grid that breaks one of the setter's wrong solutions.
const KILL_TIME: Duration = Duration::from_secs(15);

/// How often traps are added for the bugs that too few tests catch.
const TRAP_ROUNDS: usize = 3;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SuiteError {
    #[error("{0}")]
    Conflict(String),
    #[error(transparent)]
    Stress(#[from] StressError),
}

pub(crate) struct Builder<'a> {
    pub seed: &'a str,
    pub count: usize,
    pub limits: &'a Request,
    pub subtasks: &'a [Subtask],
    /// The setter's own tests and wrong solutions, by name.
    pub included: &'a [(String, Grid)],
    pub victims: &'a [(String, &'a dyn Subject)],
    /// Whether the judge adds up the scores of a subtask's tests, instead of giving all or nothing.
    pub sums_scores: bool,
    pub jobs: usize,
    /// Joins the words of a command.
    pub quote: fn(&[String]) -> String,
}

pub(crate) struct Suite {
    pub tests: Vec<SuiteTest>,
    /// The bugs that no test catches, and the setter's solutions that nothing broke.
    pub missed: Vec<&'static Bug>,
    pub survivors: Vec<String>,
    pub notes: Vec<String>,
}

struct Pool<'a> {
    subtasks: &'a [Subtask],
    gentle: Option<usize>,
    sums_scores: bool,
    candidates: Vec<Candidate>,
    pinned: Vec<usize>,
}

impl Pool<'_> {
    /// Adds a new grid to the narrowest subtask that may hold it, and returns its place.
    fn add(&mut self, candidate: Candidate, required: bool) -> Option<usize> {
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

    fn pin(&mut self, grid: Grid, purpose: String) -> Option<usize> {
        let place = self.add(Candidate::new(Case::solved(grid), purpose), true)?;
        self.pin_place(place);
        Some(place)
    }

    fn pin_place(&mut self, place: usize) {
        if !self.pinned.contains(&place) {
            self.pinned.push(place);
        }
    }

    fn choose(&self, count: usize) -> Result<Vec<usize>, SuiteError> {
        if self.pinned.len() > count {
            return Err(SuiteError::Conflict(format!(
                "{} tests are required, which is more than --count {count}",
                self.pinned.len()
            )));
        }
        Ok(Chooser { pool: &self.candidates, subtasks: self.subtasks, gentle: self.gentle, count }.choose(&self.pinned))
    }

    fn catches(&self, chosen: &[usize]) -> (u128, u128) {
        catches(chosen.iter().map(|&place| &self.candidates[place]))
    }
}

impl Builder<'_> {
    pub fn build(&self) -> Result<Suite, SuiteError> {
        let whole = [Subtask { score: 100, limits: self.limits.clone() }];
        let subtasks = if self.subtasks.is_empty() { &whole } else { self.subtasks };
        // A brute force is meant to pass the smallest subtask, if that is small enough for one.
        let smallest = (0..subtasks.len()).min_by_key(|&number| subtasks[number].cells());
        let gentle = smallest.filter(|&number| {
            subtasks[number].cells() <= 400 && subtasks.iter().any(|task| task.cells() > subtasks[number].cells())
        });
        let mut pool =
            Pool { subtasks, gentle, sums_scores: self.sums_scores, candidates: Vec::new(), pinned: Vec::new() };
        for (name, grid) in self.included {
            let outside = || {
                SuiteError::Conflict(format!(
                    "{name} ({}) is outside the bounds of the suite and its subtasks",
                    grid.shape_text()
                ))
            };
            pool.pin(grid.clone(), format!("the setter's {name}")).ok_or_else(outside)?;
        }
        if pool.pinned.len() + subtasks.len() <= self.count {
            pool.pin(Grid::sample(), "the sample".into());
        }

        let mut chosen = self.fill(&mut pool)?;
        let mut survivors = Vec::new();
        for (name, victim) in self.victims {
            match self.killer(&mut pool, &chosen, name, *victim)? {
                Some(place) => {
                    pool.candidates[place].earns = true;
                    pool.pin_place(place);
                }
                None => survivors.push(name.clone()),
            }
            if !pool.pinned.iter().all(|place| chosen.contains(place)) {
                chosen = pool.choose(self.count)?;
            }
        }
        if chosen.len() < self.count {
            return Err(SuiteError::Conflict(format!(
                "only {} different tests were found within these bounds; lower --count",
                chosen.len()
            )));
        }
        if let Some(empty) =
            (0..subtasks.len()).find(|&number| chosen.iter().all(|&place| pool.candidates[place].subtask != number))
        {
            return Err(SuiteError::Conflict(format!(
                "no test is left for subtask {}; raise --count or widen its bounds",
                empty + 1
            )));
        }

        let mut tests: Vec<&Candidate> = chosen.iter().map(|&place| &pool.candidates[place]).collect();
        tests.sort_by_key(|test| {
            (test.subtask, test.case.grid.cells(), test.case.answer, shrink::size(&test.case.grid))
        });
        let (scores, notes) = scores(&tests, subtasks, gentle);
        let counted = tests.iter().zip(&scores).filter(|&(_, &score)| score > 0 || !self.sums_scores);
        let missed = bugs_in(counted.fold(all_bugs(), |missed, (test, _)| missed & !test.bugs)).collect();
        let tests =
            tests.into_iter().zip(scores).map(|(test, score)| self.finish(test, score)).collect::<Result<_, _>>()?;
        Ok(Suite { tests, missed, survivors, notes })
    }

    /// Makes the roles' candidates, then traps for whatever the best choice among them leaves.
    fn fill(&self, pool: &mut Pool<'_>) -> Result<Vec<usize>, SuiteError> {
        let mut random = Random::new("suite", self.seed, 0);
        let mut orders = candidates::role_orders(pool.subtasks, self.count.div_ceil(20), &mut random);
        let mut first = 1;
        let mut round = 0;
        loop {
            let numbers = orders.len() as u64;
            for candidate in candidates::make(orders, self.seed, first, self.jobs) {
                pool.add(candidate, false);
            }
            first += numbers;
            let chosen = pool.choose(self.count)?;
            let (once, twice) = pool.catches(&chosen);
            let weak = all_bugs() & !once | wanted_twice() & !twice;
            // A bug that a round of traps did not catch at all is out of reach within these bounds.
            let weak = if round == 0 { weak } else { weak & catches(pool.candidates.iter()).0 };
            if weak == 0 || round == TRAP_ROUNDS {
                return Ok(chosen);
            }
            orders = candidates::trap_orders(weak, pool.subtasks, &mut random);
            round += 1;
        }
    }

    /// The place of a test that `victim` fails: a chosen one, or else one that `stress` finds.
    fn killer(
        &self,
        pool: &mut Pool<'_>,
        chosen: &[usize],
        name: &str,
        victim: &dyn Subject,
    ) -> Result<Option<usize>, SuiteError> {
        for &place in chosen {
            if pool.candidates[place].earns && fails(victim, &pool.candidates[place].case)? {
                return Ok(Some(place));
            }
        }
        let mut seen = HashSet::new();
        let widest_first = pool.subtasks.iter().rev().filter(|task| seen.insert(task.bounds()));
        let time = KILL_TIME / pool.subtasks.len().min(3) as u32;
        for task in widest_first.collect::<Vec<_>>() {
            let stress = Stress::new(self.seed).limits(task.limits.clone()).time(time).jobs(self.jobs);
            if let Some(fault) = stress.hunt(victim, &|_| {})?.faults.into_iter().next() {
                return Ok(pool.pin(fault.grid, format!("breaks {name}")));
            }
        }
        Ok(None)
    }

    fn finish(&self, test: &Candidate, score: u32) -> Result<SuiteTest, SuiteError> {
        let Case { grid, answer } = &test.case;
        if dijkstra::answer(grid) != *answer {
            return Err(StressError::SolversDisagree(grid.clone()).into());
        }
        Grid::validate(&grid.to_bytes()).map_err(|error| SuiteError::Conflict(format!("{}: {error}", test.purpose)))?;
        let mut catches: Vec<String> = bugs_in(test.bugs).map(|bug| bug.name().into()).collect();
        for (name, victim) in self.victims {
            catches.extend(fails(*victim, &test.case)?.then(|| name.clone()));
        }
        let command = test.command.as_deref().map(self.quote);
        Ok(SuiteTest {
            case: test.case.clone(),
            purpose: test.purpose.clone(),
            command,
            catches,
            subtask: test.subtask,
            score,
        })
    }
}

fn fails(victim: &dyn Subject, case: &Case) -> Result<bool, StressError> {
    Ok(victim.run(&case.grid)?.verdict(case.answer) != Verdict::Accepted)
}

/// Splits each subtask's score over the tests that earn, or over all if none does.
fn scores(tests: &[&Candidate], subtasks: &[Subtask], gentle: Option<usize>) -> (Vec<u32>, Vec<String>) {
    let (mut scores, mut notes) = (vec![0; tests.len()], Vec::new());
    for (number, task) in subtasks.iter().enumerate() {
        let mut earners: Vec<usize> = (0..tests.len()).filter(|&index| tests[index].subtask == number).collect();
        let stops_it = |&index: &usize| tests[index].brute_force == Pace::TooSlow;
        if gentle.is_some_and(|gentle| gentle != number) && !earners.iter().any(stops_it) {
            notes.push(format!(
                "a brute force may pass subtask {} too: no test within its bounds stops one",
                number + 1
            ));
        }
        if earners.iter().any(|&index| tests[index].earns) {
            earners.retain(|&index| tests[index].earns);
        }
        let count = earners.len() as u32;
        for (rank, index) in (0..).zip(earners.into_iter().rev()) {
            scores[index] = task.score / count + u32::from(rank < task.score % count);
        }
    }
    (scores, notes)
}
