//! Running programs on the tests, and adding up their scores.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::contestant::Contestant;
use super::prepared::{PreparedTest, PreparedTests};
use super::spelling::{Input, RawDifference, raw_difference};
use crate::runner::Program;
use crate::stress::{Ending, Outcome, Verdict};
use crate::testset::Config;
use crate::{Answer, parallel};

/// A program's time-outs are run again alone, from the smallest grid up, until this many in a row have recurred.
const RECURRENCES_TO_TRUST: usize = 2;

/// One program's result on one test. A class has tens of thousands, so it holds nothing twice.
pub(crate) struct Marked {
    pub verdict: Verdict,
    /// If it printed one.
    pub answer: Option<Answer>,
    pub ending: Ending,
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
}

pub(crate) struct Scorecard {
    pub tests: Vec<Marked>,
    pub score: f64,
    pub group_scores: Vec<f64>,
    /// The first test whose own bytes would give another verdict, by its name.
    pub raw_difference: Option<(String, RawDifference)>,
}

pub(crate) struct Marker<'a> {
    pub tests: &'a PreparedTests,
    pub input: Input,
    pub jobs: usize,
}

impl Marker<'_> {
    /// Gives each contestant that has a program its scorecard.
    pub fn mark_all(
        &self,
        contestants: &mut [Contestant],
        on_run: &(dyn Fn() + Sync),
    ) -> io::Result<()> {
        let tests = &self.tests.tests;
        let mut runs: Vec<(&Program, &PreparedTest)> = Vec::new();
        for program in contestants
            .iter()
            .flat_map(|contestant| &contestant.program)
        {
            runs.extend(tests.iter().map(|test| (program, test)));
        }
        let results = parallel::map(self.jobs, &runs, |&(program, test)| {
            self.mark(program, test).inspect(|_| on_run())
        });
        let mut results = results.into_iter();
        for contestant in contestants {
            if let Ok(program) = &contestant.program {
                let own = results
                    .by_ref()
                    .take(tests.len())
                    .collect::<io::Result<_>>()?;
                contestant.card = Some(self.scorecard(program, own)?);
            }
        }
        Ok(())
    }

    fn mark(&self, program: &Program, test: &PreparedTest) -> io::Result<Marked> {
        let grid = &test.case.grid;
        let run = match &test.own_bytes {
            Some(bytes) if self.input == Input::OwnBytes => {
                program.run_on(bytes, grid, test.limits)?
            }
            _ => program.run_on(&program.input_for(grid), grid, test.limits)?,
        };
        let answer = match run.outcome {
            Outcome::Answer(answer) => Some(answer),
            _ => None,
        };
        Ok(Marked {
            verdict: run.outcome.verdict(test.case.answer),
            answer,
            ending: run.ending,
            cpu: run.usage.cpu,
            memory: run.usage.memory,
        })
    }

    fn scorecard(&self, program: &Program, mut results: Vec<Marked>) -> io::Result<Scorecard> {
        if self.jobs > 1 {
            self.rerun_time_outs(program, &mut results)?;
        }
        let raw_difference = match self.input {
            Input::StrictFormat => self.first_raw_difference(program, &results)?,
            Input::OwnBytes => None,
        };
        let failures = self
            .tests
            .tests
            .iter()
            .zip(&results)
            .filter(|(_, result)| result.verdict != Verdict::Accepted);
        let failed: HashSet<&str> = failures.map(|(test, _)| test.name.as_str()).collect();
        let has_passed = |name: &str| !failed.contains(name);
        let config = &self.tests.config;
        let group_scores = config
            .group_scores(has_passed)
            .into_iter()
            .map(|score| Config::total(&[score]))
            .collect();
        Ok(Scorecard {
            score: config.score(has_passed),
            group_scores,
            tests: results,
            raw_difference,
        })
    }

    /// A time-out beside other runs may be the machine's fault.
    fn rerun_time_outs(&self, program: &Program, results: &mut [Marked]) -> io::Result<()> {
        let mut time_outs: Vec<_> = self.tests.tests.iter().zip(results).collect();
        time_outs.retain(|(_, result)| result.verdict == Verdict::TimeLimit);
        time_outs.sort_by_key(|(test, _)| test.case.grid.cells());
        let mut recurrences = 0;
        for (test, result) in time_outs {
            *result = self.mark(program, test)?;
            if result.verdict == Verdict::TimeLimit {
                recurrences += 1;
            } else {
                recurrences = 0;
            }
            if recurrences == RECURRENCES_TO_TRUST {
                break;
            }
        }
        Ok(())
    }

    fn first_raw_difference(
        &self,
        program: &Program,
        results: &[Marked],
    ) -> io::Result<Option<(String, RawDifference)>> {
        for (test, result) in self.tests.tests.iter().zip(results) {
            // A time-out would take the whole limit again.
            if result.verdict != Verdict::TimeLimit
                && let Some(bytes) = &test.own_bytes
                && let Some(difference) =
                    raw_difference(program, &test.case, bytes, test.limits, result.verdict)?
            {
                return Ok(Some((test.name.clone(), difference)));
            }
        }
        Ok(None)
    }
}
