use std::io;
use std::time::Duration;

use crate::Grid;
use crate::fuzz::Fuzzer;
use crate::generate::{Case, Request};
use crate::puzzle::Bounds;
use crate::runner::Program;
use crate::stress::{Report, Stress, StressError, Verdict};
use crate::suite::WrongSolution;

/// Fuzzing gets this many times as long as the stress test before it.
const FUZZ_FACTOR: u32 = 2;

/// A program that a setter wants the suite to fail.
pub(crate) struct SettersSolution {
    pub name: String,
    pub program: Program,
    pub jobs: usize,
}

impl WrongSolution for SettersSolution {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn fails(&self, case: &Case) -> io::Result<bool> {
        // One slow run on a busy machine proves nothing.
        let fails_once = || {
            self.program
                .run(&case.grid)
                .map(|run| run.outcome.verdict(case.answer) != Verdict::Accepted)
        };
        Ok(fails_once()? && fails_once()?)
    }

    fn find_failing_grid(
        &self,
        bounds: &Bounds,
        seed: &str,
        time: Duration,
    ) -> Result<Option<Grid>, StressError> {
        let stress = Stress::new(seed)
            .limits(Request::any_within(bounds))
            .time(time)
            .jobs(self.jobs);
        let first_grid = |report: Report| report.faults.into_iter().next().map(|fault| fault.grid);
        if let Some(grid) =
            first_grid(stress.run_on(&self.program, &self.program.numbers(), &|_| {})?)
        {
            return Ok(Some(grid));
        }
        // Undefined behaviour with a right output costs no points, so it is no reason to stop.
        let fuzzer = Fuzzer::new(&self.program, bounds, seed, false);
        Ok(first_grid(stress.endless().time(FUZZ_FACTOR * time).hunt(
            &self.program,
            &fuzzer,
            &|_| {},
        )?))
    }
}
