//! Running experiments on a logging copy.

use std::io;

use super::{Experiment, LIMITS, end_of};
use crate::observe::trace::Trace;
use crate::parallel;
use crate::runner::{CopyJob, Family, Program, TestBed};

pub(in crate::observe) struct Recording<'a> {
    pub(super) bed: TestBed<'a>,
    pub(super) family: Family,
    pub copy: Program,
    /// How many probes the source has.
    pub(super) probe_count: usize,
}

impl Recording<'_> {
    pub fn runs_in_batches(&self) -> bool {
        matches!(self.family, Family::Python | Family::Java)
    }

    /// One trace for each experiment.
    pub fn run(&self, experiments: &[Experiment]) -> io::Result<Vec<Trace>> {
        if self.runs_in_batches() {
            return self.run_in_batches(experiments);
        }
        let traces = parallel::map(self.bed.jobs, experiments, |experiment| {
            self.run_one(experiment)
        });
        traces.into_iter().collect()
    }

    pub(super) fn check_sharing(&self, experiment: &Experiment) -> io::Result<()> {
        with_job(experiment, |job| self.copy.check_sharing(job))
    }

    fn run_one(&self, experiment: &Experiment) -> io::Result<Trace> {
        let (ending, events) = with_job(experiment, |job| self.copy.run_for_results(job))?;
        Ok(Trace::read(&events, end_of(ending), self.probe_count))
    }
}

fn with_job<T>(experiment: &Experiment, work: impl FnOnce(&CopyJob<'_>) -> T) -> T {
    let plan = experiment.plan().map(|number| number.to_string()).join(" ");
    work(&CopyJob {
        input: &experiment.input,
        orders: ("devilcity-plan", &plan),
        results: Some("devilcity-trace"),
        limits: LIMITS,
    })
}
