//! From a setter's wishes to an ordered, scored list of tests.

use std::collections::HashSet;
use std::time::Duration;

use super::candidates::{self, Candidate, bugs_in};
use super::choose::{all_bugs, catches, wanted_twice};
use super::pool::Pool;
use super::{Subtask, SuiteTest};
use crate::bugs::Bug;
use crate::generate::{Case, Random, Request};
use crate::plan::{ADVISED_SEED, Recipe};
use crate::solve::dijkstra;
use crate::stress::{Stress, StressError, Subject, Verdict};
use crate::{Grid, parallel, shrink};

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
    /// The bugs that no test catches: those that one might, and those with no trap within the bounds.
    pub missed: Vec<&'static Bug>,
    pub ruled_out: Vec<&'static Bug>,
    /// The setter's solutions that nothing broke.
    pub survivors: Vec<String>,
    pub notes: Vec<String>,
}

impl Builder<'_> {
    pub fn build(&self) -> Result<Suite, SuiteError> {
        let whole = [Subtask { score: 100, limits: self.limits.clone() }];
        let subtasks = if self.subtasks.is_empty() { &whole } else { self.subtasks };
        let mut pool = Pool::new(subtasks, self.sums_scores);
        for (name, grid) in self.included {
            let outside = || {
                SuiteError::Conflict(format!(
                    "{name} ({}) is outside the bounds of the suite and its subtasks",
                    grid.shape_text()
                ))
            };
            let place = pool.pin(grid.clone(), format!("the setter's {name}")).ok_or_else(outside)?;
            pool.require(place);
        }
        if pool.pinned.len() + subtasks.len() <= self.count {
            pool.pin(Grid::sample(), "the sample".into());
        }

        self.fill(&mut pool)?;
        let ruled_out = self.add_last_traps(&mut pool);
        let mut chosen = pool.choose(self.count)?;
        let mut survivors = Vec::new();
        for (name, victim) in self.victims {
            match self.killer(&mut pool, &chosen, name, *victim)? {
                Some(place) => pool.require(place),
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
        let (scores, notes) = pool.scores(&tests);
        let counted = tests.iter().zip(&scores).filter(|&(_, &score)| score > 0 || !self.sums_scores);
        let uncaught = bugs_in(counted.fold(all_bugs(), |missed, (test, _)| missed & !test.bugs));
        let (ruled_out, missed) = uncaught.partition(|bug| ruled_out.contains(bug));
        let tests =
            tests.into_iter().zip(scores).map(|(test, score)| self.finish(test, score)).collect::<Result<_, _>>()?;
        Ok(Suite { tests, missed, ruled_out, survivors, notes })
    }

    /// Makes the roles' candidates, then traps for whatever the best choice among them leaves.
    fn fill(&self, pool: &mut Pool<'_>) -> Result<(), SuiteError> {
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
            // A bug that a round of traps did not catch at all is unlikely to fall to another.
            let weak = if round == 0 { weak } else { weak & catches(pool.candidates.iter()).0 };
            if weak == 0 || round == TRAP_ROUNDS {
                return Ok(());
            }
            orders = candidates::trap_orders(weak, pool.subtasks, &mut random);
            round += 1;
        }
    }

    /// Adds the traps that `audit` would advise for bugs that no candidate catches, and returns those that have none.
    fn add_last_traps(&self, pool: &mut Pool<'_>) -> Vec<&'static Bug> {
        let mut bugs: Vec<&'static Bug> = bugs_in(all_bugs() & !catches(pool.candidates.iter()).0).collect();
        let trap =
            |&bug: &&'static Bug| pool.subtasks.iter().rev().find_map(|task| Recipe::advised_trap(bug, &task.limits));
        for recipe in parallel::map(self.jobs, &bugs, trap).into_iter().flatten() {
            bugs.retain(|&bug| Some(bug) != recipe.trap);
            for candidate in candidates::make(vec![(recipe, None)], ADVISED_SEED, 1, 1) {
                pool.add(candidate, false);
            }
        }
        bugs
    }

    /// The place of a test that `victim` fails: a chosen one, or else one that `stress` finds.
    fn killer(
        &self,
        pool: &mut Pool<'_>,
        chosen: &[usize],
        name: &str,
        victim: &dyn Subject,
    ) -> Result<Option<usize>, SuiteError> {
        let (earners, others): (Vec<usize>, Vec<usize>) =
            chosen.iter().partition(|&&place| pool.candidates[place].earns);
        for place in earners.into_iter().chain(others) {
            if fails(victim, &pool.candidates[place].case)? {
                return Ok(Some(place));
            }
        }
        let mut seen = HashSet::new();
        let widest_first = pool.subtasks.iter().rev().filter(|task| seen.insert(task.limits.bounds_text()));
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
