use super::meter::PROCESS_METER;
use super::program::Program;
use crate::budget::Clock;
use crate::generate::Request;
use crate::puzzle::Bounds;
use crate::stress::Stress;

/// A program, the grids that it may be given, and how much of the machine the tests may take.
#[derive(Clone, Copy)]
pub(crate) struct TestBed<'a> {
    pub program: &'a Program,
    pub bounds: &'a Bounds,
    pub jobs: usize,
    /// Every budget is multiplied by this.
    pub effort: f64,
}

impl TestBed<'_> {
    /// A stress test whose budgets count CPU time.
    pub fn stress(self, seed: &str) -> Stress {
        Stress::new(seed)
            .limits(Request::any_within(self.bounds))
            .jobs(self.jobs)
            .metered(PROCESS_METER, self.effort)
    }

    pub fn start_clock(self) -> Clock {
        Clock::start(PROCESS_METER, self.effort)
    }
}
