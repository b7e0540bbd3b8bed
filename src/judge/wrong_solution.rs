use std::io;
use std::time::Duration;

use crate::Grid;
use crate::generate::{Case, Request};
use crate::puzzle::Bounds;
use crate::runner::Program;
use crate::stress::{Stress, StressError, Verdict};
use crate::suite::WrongSolution;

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
        Ok(self.program.run(&case.grid)?.outcome.verdict(case.answer) != Verdict::Accepted)
    }

    fn find_failing_grid(&self, bounds: &Bounds, seed: &str, time: Duration) -> Result<Option<Grid>, StressError> {
        let stress = Stress::new(seed).limits(Request::any_within(bounds)).time(time).jobs(self.jobs);
        Ok(stress.run_on(&self.program, &|_| {})?.faults.into_iter().next().map(|fault| fault.grid))
    }
}
