use std::io;
use std::time::Duration;

use crate::Grid;
use crate::fuzz::{Fuzzer, Sanitizers};
use crate::generate::Case;
use crate::puzzle::Bounds;
use crate::runner::{Program, TestBed};
use crate::stress::StressError;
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
        Ok(!self.program.passes(case)? && !self.program.passes(case)?)
    }

    fn find_failing_grid(
        &self,
        bounds: &Bounds,
        seed: &str,
        time: Duration,
    ) -> Result<Option<Grid>, StressError> {
        let bed = TestBed {
            program: &self.program,
            bounds,
            jobs: self.jobs,
            effort: 1.0,
        };
        let mut report = bed.stress(seed).budget(time).run_on(
            &self.program,
            &self.program.numbers(),
            &|_| {},
        )?;
        if report.faults.is_empty() {
            // Undefined behaviour with a right output costs no points, so it is no reason to stop.
            let fuzzer = Fuzzer::new(bed, seed, Sanitizers::Off);
            report = bed.stress(seed).endless().budget(FUZZ_FACTOR * time).hunt(
                &self.program,
                &fuzzer,
                &|_| {},
            )?;
        }
        Ok(report.faults.into_iter().next().map(|fault| fault.grid))
    }
}
