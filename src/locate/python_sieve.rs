//! The sieve for Python, whose other half is `sieve.py`.

use std::time::Instant;
use std::{fs, io};

use serde_json::{Value, json};

use super::edit::Edit;
use super::sieve::Sieve;
use crate::generate::Case;
use crate::parallel;
use crate::runner::Program;

/// An edit's time for one case, in seconds: this much, and this much more for each cell.
const BASE_TIME: f64 = 0.08;
const CELL_TIME: f64 = 1e-4;

pub(super) struct PythonSieve<'a> {
    pub program: &'a Program,
    pub source: &'a str,
    pub edits: &'a [Edit],
    pub deadline: Instant,
    pub jobs: usize,
}

/// So many go to one process, so that a slow share keeps no job waiting for long.
const BATCH: usize = 50;

impl PythonSieve<'_> {
    fn passing_in_batch(&self, mut waiting: &[usize], cases: &Value) -> io::Result<Vec<usize>> {
        let (mut passing, names) = (Vec::new(), self.program.file_names());
        let as_one_part = |&number: &usize| {
            let Edit { parts, .. } = &self.edits[number];
            let range = parts
                .first()
                .zip(parts.last())
                .map_or(0..0, |(first, last)| first.0.start..last.0.end);
            json!([
                range.start,
                range.end,
                self.edits[number].applied_within(self.source, range.clone())
            ])
        };
        while !waiting.is_empty() && Instant::now() < self.deadline {
            let edits: Value = waiting.iter().map(as_one_part).collect();
            let job = json!({ "source": self.source, "edits": edits, "cases": cases, "input": names.input, "output": names.output });
            let folder = self.program.interpret(
                include_str!("sieve.py"),
                &[("job.json", job.to_string().as_bytes())],
            )?;
            let results = fs::read_to_string(folder.join("results")).unwrap_or_default();
            let begun: Vec<&str> = results.split('?').skip(1).collect();
            passing.extend(
                waiting
                    .iter()
                    .zip(&begun)
                    .filter(|(_, result)| !result.is_empty())
                    .map(|(&number, _)| number),
            );
            waiting = waiting
                .get(begun.len()..)
                .filter(|_| !begun.is_empty())
                .unwrap_or_default();
        }
        Ok(passing)
    }
}

impl Sieve for PythonSieve<'_> {
    fn passing(&self, edits: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>> {
        let dialect = &self.program.settings.dialect;
        let case = |case: &&Case| {
            json!([
                dialect.input_text(&case.grid),
                dialect.word(case.answer),
                BASE_TIME + CELL_TIME * case.grid.cells() as f64
            ])
        };
        let (cases, batches): (Value, Vec<&[usize]>) = (
            cases.iter().map(case).collect(),
            edits
                .chunks(edits.len().div_ceil(self.jobs).clamp(1, BATCH))
                .collect(),
        );
        Ok(parallel::map(self.jobs, &batches, |batch| {
            self.passing_in_batch(batch, &cases)
        })
        .into_iter()
        .collect::<io::Result<Vec<_>>>()?
        .concat())
    }
}
