//! The sieve for Python, whose other half is `sieve.py`.

use std::io;
use std::time::Duration;

use serde_json::{Value, json};

use super::edit::Edit;
use super::risky_calls::Copier;
use super::sieve::{Allowance, Sieve};
use crate::budget::Deadline;
use crate::generate::Case;
use crate::runner::{Limits, Script};
use crate::{Grid, parallel};

const ALLOWANCE: Allowance = Allowance {
    for_any_grid: Duration::from_millis(50),
    for_each_cell: Duration::from_micros(100),
};

/// Up to so many edits go to one process, so that a slow share keeps no job waiting for long.
const BATCH: usize = 50;

/// The script stops each edit itself. These limits are for one that it cannot stop, such as `9 ** 9 ** 9`.
const SCRIPT_LIMITS: Limits = Limits {
    time: Duration::from_secs(4),
    memory: 1 << 30,
};

/// The script writes the first for each edit that it begins, and the second after it if that passes.
const BEGUN: u8 = b'?';
const PASSED: &[u8] = b"!";

pub(super) struct PythonSieve<'a> {
    copier: &'a Copier<'a>,
    source: &'a str,
    edits: &'a [Edit],
    allowance: Allowance,
    deadline: Deadline<'a>,
    jobs: usize,
}

impl<'a> PythonSieve<'a> {
    pub fn new(
        copier: &'a Copier<'a>,
        source: &'a str,
        edits: &'a [Edit],
        deadline: Deadline<'a>,
        jobs: usize,
    ) -> io::Result<Self> {
        let allowance = ALLOWANCE.with_room_for(&copier.original.run(&Grid::sample())?);
        Ok(Self {
            copier,
            source,
            edits,
            allowance,
            deadline,
            jobs,
        })
    }

    /// An edit that takes too long ends the script, which is then started again with the edits after it.
    fn passing_in_batch(&self, mut waiting: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>> {
        let mut passing = Vec::new();
        let for_one_edit: Duration = cases
            .iter()
            .map(|case| self.allowance.for_grid(&case.grid))
            .max()
            .unwrap_or_default();
        let limits = Limits {
            time: SCRIPT_LIMITS.time + for_one_edit,
            ..SCRIPT_LIMITS
        };
        while !waiting.is_empty() && !self.deadline.has_passed() {
            let job = self.job(waiting, cases).to_string();
            let script = Script {
                input: job.as_bytes(),
                limits,
                results: "results",
            };
            let marks = self
                .copier
                .original
                .interpret(include_str!("sieve.py"), &[], &script)?;
            let results: Vec<&[u8]> = marks
                .split(|&mark| mark == BEGUN)
                .skip(1)
                .take(waiting.len())
                .collect();
            if results.is_empty() {
                // The script does not even start, so another try is of no use.
                break;
            }
            let (begun, rest) = waiting.split_at(results.len());
            passing.extend(
                begun
                    .iter()
                    .zip(results)
                    .filter(|&(_, result)| result == PASSED)
                    .map(|(&edit, _)| edit),
            );
            waiting = rest;
        }
        Ok(passing)
    }

    fn job(&self, edits: &[usize], cases: &[&Case]) -> Value {
        let program = self.copier.original;
        let dialect = &program.settings.dialect;
        let edit = |&number: &usize| {
            let span = self.edits[number].span();
            json!([
                span.start,
                span.end,
                self.edits[number].applied_within(self.source, span)
            ])
        };
        let case = |case: &&Case| {
            let seconds = self.allowance.for_grid(&case.grid).as_secs_f64();
            json!([
                dialect.input_text(&case.grid),
                dialect.word(case.answer),
                seconds
            ])
        };
        json!({
            "source": self.source,

            "traps": self.copier.traps,
            "edits": edits.iter().map(edit).collect::<Value>(),
            "cases": cases.iter().map(case).collect::<Value>(),
            "input": program.file_names().input,
            "output": program.file_names().output,
        })
    }
}

impl Sieve for PythonSieve<'_> {
    fn passing(&self, edits: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>> {
        let batch_size = edits.len().div_ceil(self.jobs).clamp(1, BATCH);
        let batches: Vec<&[usize]> = edits.chunks(batch_size).collect();
        let mut passing = Vec::new();
        for of_batch in parallel::map(self.jobs, &batches, |batch| {
            self.passing_in_batch(batch, cases)
        }) {
            passing.extend(of_batch?);
        }
        Ok(passing)
    }
}
