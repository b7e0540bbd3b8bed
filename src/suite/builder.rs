//! From a setter's wishes to an ordered, scored list of tests.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::advice::advised_trap;
use super::bug_set::BugSet;
use super::candidate::{Candidate, Caught, WANTED_TWICE};
use super::drafts;
use super::pool::Pool;
use super::result::{Purpose, Suite, SuiteError, SuiteNote, SuiteTest};
use crate::bugs::Bug;
use crate::generate::{Case, Goal, Random, Request};
use crate::puzzle::{Bounds, Dialect};
use crate::stress::StressError;
use crate::testset::Subtask;
use crate::{Grid, parallel, shrink};

/// For how much CPU time each way of searching may look for a grid that breaks one wrong solution, shared by this many subtasks.
const BREAK_TIME: Duration = Duration::from_secs(15);
const BREAK_SUBTASKS: usize = 3;

/// How often traps are added for the bugs that too few tests catch.
const TRAP_ROUNDS: usize = 3;

/// The roles' numbers of tries suit a suite of this many tests.
const USUAL_COUNT: usize = 20;

/// A setter's solution that the suite must fail.
pub(crate) trait WrongSolution {
    fn name(&self) -> String;
    fn fails(&self, case: &Case) -> io::Result<bool>;
    fn find_failing_grid(
        &self,
        bounds: &Bounds,
        seed: &str,
        time: Duration,
    ) -> Result<Option<Grid>, StressError>;
}

pub(crate) struct Builder<'a> {
    pub seed: &'a str,
    pub count: usize,
    pub bounds: &'a Bounds,
    pub dialect: &'a Dialect,
    pub subtasks: &'a [Subtask],
    /// The setter's own tests, by name.
    pub included: &'a [(String, Grid)],
    pub wrong_solutions: &'a [&'a dyn WrongSolution],
    pub has_sample: bool,
    /// Whether the judge adds up the scores of a subtask's tests, instead of giving all or nothing.
    pub sums_scores: bool,
    pub jobs: usize,
}

impl Builder<'_> {
    pub fn build(&self) -> Result<Suite, SuiteError> {
        let whole = [Subtask {
            score: Subtask::FULL_SCORE,
            bounds: self.bounds.clone(),
            answers: Goal::Any,
        }];
        let mut pool = Pool::new(
            if self.subtasks.is_empty() {
                &whole
            } else {
                self.subtasks
            },
            self.dialect,
            self.sums_scores,
        );
        let mut notes = self.add_included(&mut pool)?;
        if self.has_sample && pool.required.len() + pool.subtasks.len() <= self.count {
            pool.add_required(Grid::sample(), Purpose::Sample);
        }
        let mut chosen = self.fill(&mut pool)?;
        let candidates_before = pool.candidates.len();
        let ruled_out = self.add_advised_traps(&mut pool);
        if pool.candidates.len() > candidates_before {
            chosen = pool.choose(self.count)?;
        }
        let survivors = self.break_wrong_solutions(&mut pool, &mut chosen)?;

        let mut tests: Vec<&Candidate> = chosen
            .iter()
            .map(|&place| &pool.candidates[place])
            .collect();
        if tests.len() < self.count {
            return Err(SuiteError::TooFewDifferent(tests.len()));
        }
        if let Some(empty) = (0..pool.subtasks.len())
            .find(|&number| tests.iter().all(|test| test.subtask != Some(number)))
        {
            return Err(SuiteError::EmptySubtask(empty + 1));
        }
        tests.sort_by_key(|test| {
            (
                test.subtask,
                test.case.grid.cells(),
                test.case.answer,
                shrink::size(&test.case.grid),
            )
        });
        let scores = pool.scores(&tests, &mut notes);
        let counted = tests
            .iter()
            .zip(&scores)
            .filter(|&(_, &score)| score > 0 || !self.sums_scores);
        let uncaught = counted.fold(BugSet::all(), |uncaught, (test, _)| uncaught - test.bugs);
        let (ruled_out, missed) = uncaught.bugs().partition(|bug| ruled_out.contains(bug));
        let tests = tests
            .into_iter()
            .zip(scores)
            .map(|(test, score)| self.finish(test, score))
            .collect::<Result<_, _>>()?;
        Ok(Suite {
            tests,
            missed,
            ruled_out,
            survivors,
            notes,
        })
    }

    fn add_included(&self, pool: &mut Pool<'_>) -> Result<Vec<SuiteNote>, SuiteError> {
        let mut notes = Vec::new();
        for (number, (name, grid)) in self.included.iter().enumerate() {
            if let Some((twin, _)) = self.included[..number]
                .iter()
                .find(|(_, other)| other == grid)
            {
                notes.push(SuiteNote::IncludedTwice {
                    name: name.clone(),
                    twin: twin.clone(),
                });
            }
            let outside = || SuiteError::OutsideTheBounds {
                name: name.clone(),
                shape: grid.shape_text(),
            };
            let place = pool
                .add_required(grid.clone(), Purpose::Included(name.clone()))
                .ok_or_else(outside)?;
            pool.give_points(place);
        }
        Ok(notes)
    }

    /// Makes the roles' candidates, then traps for whatever the best choice leaves. It returns the last choice.
    fn fill(&self, pool: &mut Pool<'_>) -> Result<Vec<usize>, SuiteError> {
        let mut random = Random::new("suite", self.seed, 0);
        let mut drafts =
            drafts::for_roles(pool.subtasks, self.count.div_ceil(USUAL_COUNT), &mut random);
        let (mut first_number, mut round) = (1, 0);
        loop {
            for candidate in drafts::make(&drafts, self.dialect, self.seed, first_number, self.jobs)
            {
                pool.add(candidate);
            }
            first_number += drafts.len() as u64;
            if round == 0 && pool.candidates.len() < self.count + self.count / 4 {
                let fillers = drafts::fillers(pool.subtasks, 3 * self.count);
                for filler in
                    drafts::make(&fillers, self.dialect, self.seed, first_number, self.jobs)
                {
                    _ = pool.add(filler);
                }
                first_number += fillers.len() as u64;
            }
            let chosen = pool.choose(self.count)?;
            let caught = Caught::by(chosen.iter().map(|&place| &pool.candidates[place]));
            let mut weak = (BugSet::all() - caught.once) | (*WANTED_TWICE - caught.twice);
            if round > 0 {
                // A bug that a round of traps did not catch at all is unlikely to fall to another.
                weak = weak & Caught::by(&pool.candidates).once;
            }
            if weak.count() == 0 || round == TRAP_ROUNDS {
                return Ok(chosen);
            }
            drafts = drafts::for_bugs(weak, pool.subtasks, &mut random);
            round += 1;
        }
    }

    /// Adds the traps that `audit` would advise for bugs that no candidate catches, and returns those that have none.
    fn add_advised_traps(&self, pool: &mut Pool<'_>) -> Vec<&'static Bug> {
        let (subtasks, dialect) = (pool.subtasks, self.dialect);
        let uncaught: Vec<&'static Bug> = (BugSet::all() - Caught::by(&pool.candidates).once)
            .bugs()
            .collect();
        let traps = parallel::map(self.jobs, &uncaught, |&bug| {
            let trap = |task: &Subtask| {
                advised_trap(
                    bug,
                    Request::any_within(&task.bounds).goal(task.answers.clone()),
                    dialect,
                )
            };
            let advice = subtasks.iter().rev().find_map(trap)?;
            Some(Candidate {
                command: Some(advice.command(dialect)),
                ..Candidate::new(advice.case, Purpose::Trap(bug), dialect)
            })
        });
        let has_no_trap = |(bug, trap): (&'static Bug, Option<Candidate>)| {
            trap.map(|trap| pool.add(trap)).is_none().then_some(bug)
        };
        uncaught
            .into_iter()
            .zip(traps)
            .filter_map(has_no_trap)
            .collect()
    }

    /// Makes sure that each of the setter's wrong solutions loses points, and names those that nothing breaks.
    fn break_wrong_solutions(
        &self,
        pool: &mut Pool<'_>,
        chosen: &mut Vec<usize>,
    ) -> Result<Vec<String>, SuiteError> {
        let mut survivors = Vec::new();
        for &solution in self.wrong_solutions {
            let Some(place) = self.failing_test(pool, chosen, solution)? else {
                survivors.push(solution.name());
                continue;
            };
            pool.require(place);
            pool.give_points(place);
            if !chosen.contains(&place) {
                *chosen = pool.choose(self.count)?;
            }
        }
        Ok(survivors)
    }

    /// The place of a test that the solution fails: a chosen one, or else a new one.
    fn failing_test(
        &self,
        pool: &mut Pool<'_>,
        chosen: &[usize],
        solution: &dyn WrongSolution,
    ) -> Result<Option<usize>, SuiteError> {
        // Some judges give no points for the sample.
        let (earners, others): (Vec<usize>, Vec<usize>) = chosen
            .iter()
            .filter(|&&place| !matches!(pool.candidates[place].purpose, Purpose::Sample))
            .partition(|&&place| pool.candidates[place].earns);
        for place in earners.into_iter().chain(others) {
            if solution.fails(&pool.candidates[place].case)? {
                return Ok(Some(place));
            }
        }
        let (mut tried, subtasks) = (HashSet::new(), pool.subtasks);
        let time = BREAK_TIME / subtasks.len().min(BREAK_SUBTASKS) as u32;
        for task in subtasks
            .iter()
            .rev()
            .filter(|task| tried.insert(&task.bounds))
        {
            let grid = solution.find_failing_grid(&task.bounds, self.seed, time)?;
            if let Some(place) =
                grid.and_then(|grid| pool.add_required(grid, Purpose::Breaks(solution.name())))
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn finish(&self, test: &Candidate, score: u32) -> Result<SuiteTest, SuiteError> {
        test.case.cross_check()?;
        let mut catches: Vec<String> = test.bugs.bugs().map(|bug| bug.name().into()).collect();
        for solution in self.wrong_solutions {
            catches.extend(solution.fails(&test.case)?.then(|| solution.name()));
        }
        let Candidate {
            case,
            purpose,
            command,
            subtask,
            ..
        } = test.clone();
        Ok(SuiteTest {
            case,
            purpose,
            command,
            catches,
            subtask: subtask.unwrap_or(0),
            score,
        })
    }
}
