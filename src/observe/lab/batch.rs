//! Many experiments in one process, for the languages that are slow to start.
//!
//! Numbers have 32 bits and are big-endian, and a text or a trace comes after its length. A job holds the names of
//! the input and output files, the number of experiments, and for each its plan and its input. The results hold for
//! each its ending, its output and its trace.

use std::io;
use std::time::Duration;

use super::{Experiment, LIMITS, Recording, printed};
use crate::observe::trace::{End, Trace};
use crate::parallel;
use crate::runner::{Family, Limits, Script};

/// Fewer experiments than this are not worth the start of another process.
const SMALLEST_BATCH: usize = 60;

const TIME_FOR_EACH: Duration = Duration::from_millis(100);

const EXITED: usize = 0;
const CRASHED: usize = 1;

impl Recording<'_> {
    pub(super) fn run_in_batches(&self, experiments: &[Experiment]) -> io::Result<Vec<Trace>> {
        let size = experiments
            .len()
            .div_ceil(self.bed.jobs)
            .max(SMALLEST_BATCH);
        let batches = Vec::from_iter(experiments.chunks(size));
        let mut traces = Vec::new();
        for of_batch in parallel::map(self.bed.jobs, &batches, |batch| self.run_batch(batch)) {
            traces.extend(of_batch?);
        }
        Ok(traces)
    }

    /// If the process ends early, the experiments that are left count as crashed.
    fn run_batch(&self, experiments: &[Experiment]) -> io::Result<Vec<Trace>> {
        let script = Script {
            input: &self.job(experiments),
            limits: Limits {
                time: LIMITS.time + TIME_FOR_EACH * experiments.len() as u32,
                ..LIMITS
            },
            results: "results",
        };
        let results = if self.family == Family::Java {
            self.copy.run_class("devilcity", &script)?
        } else {
            let copy = [("devilcity-copy.py", self.copy.source_text())];
            let recorder = include_str!("../recorders/recorder.py");
            match self.copy.interpret_again(recorder, &copy, &script)? {
                Some(results) => results,
                None => self.bed.program.interpret(recorder, &copy, &script)?,
            }
        };
        let mut results = Reader(&results);
        let next_trace = |_| {
            let (end, events) = results.run().unwrap_or((End::Crashed, &[]));
            Trace::read(events, end, self.probe_count)
        };
        Ok(experiments.iter().map(next_trace).collect())
    }

    fn job(&self, experiments: &[Experiment]) -> Vec<u8> {
        let sized = |bytes: &[u8]| [&(bytes.len() as i32).to_be_bytes(), bytes].concat();
        let files = self.bed.program.file_names();
        let mut job = Vec::new();
        for name in [&files.input, &files.output] {
            job.extend(sized(name.as_deref().unwrap_or_default().as_bytes()));
        }
        job.extend((experiments.len() as i32).to_be_bytes());
        for experiment in experiments {
            job.extend(experiment.plan().into_iter().flat_map(i32::to_be_bytes));
            job.extend(sized(&experiment.input));
        }
        job
    }
}

/// The results that are not read yet.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn number(&mut self) -> Option<usize> {
        let (&bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(u32::from_be_bytes(bytes) as usize)
    }

    fn sized(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.0.split_off(..length)
    }

    fn run(&mut self) -> Option<(End, &'a [u8])> {
        let ending = self.number()?;
        let output = self.sized()?;
        let end = match ending {
            EXITED => printed(output),
            CRASHED => End::Crashed,
            _ => End::Endless,
        };
        Some((end, self.sized()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_that_is_cut_off_is_none() {
        let mut reader = Reader(b"\0\0\0\0\0\0\0\x024\n\0\0\0\x01x\0\0\0\0\0\0\0\x09ab");
        assert_eq!(reader.run(), Some((End::Printed("4".into()), &b"x"[..])));
        assert_eq!(reader.run(), None);
    }
}
