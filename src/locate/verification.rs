//! What a mended copy must pass, as an ordinary program, before it is offered.

use std::io;

use std::time::Duration;

use super::exam::Exam;
use super::risky_calls::Copier;
use crate::fuzz::{Fuzzer, Sanitizers};
use crate::generate::Case;
use crate::parallel;
use crate::runner::{Program, Sanitized, TestBed};

/// So many of the small cases, and of the suite's heaviest tests, are run under the sanitizers.
const SANITIZED_SMALL_CASES: usize = 23;
const SANITIZED_TESTS: usize = 5;

/// For fuzzing a copy that seems to mend a rare fault. It is the CPU time of all jobs together.
const FUZZ_BUDGET: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rarity {
    /// The source fails a small case, the suite or the fresh stress test, so a copy that passes them has changed for the better.
    Common,
    /// The original passes all but the failing grids. So would a copy in which the fault has only moved.
    Rare,
}

/// What the sanitizers say of a copy that has passed. The better comes later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Soundness {
    /// They report what they report of the original too.
    KeepsAReport,
    /// They report nothing, or cannot be asked.
    Clean,
}

pub(super) enum Verified {
    Passed(Soundness),
    Fails(Case),
    /// It does not compile or adds a sanitizer's report, or there was no budget for making the suite.
    Unsound,
}

pub(super) struct Verification<'a> {
    bed: TestBed<'a>,
    pub exam: &'a Exam<'a>,
    /// The grids of the faults.
    failing: &'a [Case],
}

impl<'a> Verification<'a> {
    pub fn new(bed: TestBed<'a>, exam: &'a Exam<'a>, failing: &'a [Case]) -> Self {
        Self { bed, exam, failing }
    }

    /// How rare the faults of this program are.
    pub fn rarity(&self, original: &Program) -> io::Result<Rarity> {
        let is_common = self
            .exam
            .first_failure(original, self.exam.small().iter().cloned())?
            .is_some()
            || self.exam.fails_suite_or_stress(original)?.is_some();
        Ok(if is_common {
            Rarity::Common
        } else {
            Rarity::Rare
        })
    }

    /// Builds a text as an ordinary program. It must pass the faults' grids and the `further_cases`, then the suite and a fresh
    /// stress test, add no report of a sanitizer, and, if the fault is rare, survive fuzzing. The exam's small cases are left
    /// to the caller, whose sieve has mostly run them.
    pub fn verify(
        &self,
        copier: &Copier<'_>,
        text: &str,
        rarity: Rarity,
        further_cases: &[Case],
    ) -> io::Result<Verified> {
        // `copier.build` makes the calls that could do harm crash instead. The sanitized build needs the same protection.
        let harmless_text = copier.with_traps(text);
        let unbuilt = self
            .bed
            .program
            .with_text(&harmless_text)
            .map_err(io::Error::other)?;
        let (copy, sanitized) =
            parallel::join(|| copier.build(text), || Sanitized::build(&unbuilt));
        let (Some(copy), Some(_)) = (copy?, self.exam.suite()) else {
            return Ok(Verified::Unsound);
        };
        let is_another = |case: &&Case| !self.failing.contains(case);
        let first_cases = self
            .failing
            .iter()
            .chain(further_cases.iter().filter(is_another));
        if let Some(case) = self.exam.first_failure(&copy, first_cases.cloned())? {
            return Ok(Verified::Fails(case));
        }
        if let Some(case) = self.exam.fails_suite_or_stress(&copy)? {
            return Ok(Verified::Fails(case));
        }
        let reported_lines = match sanitized {
            Some(sanitized) => self.reported_lines(&sanitized)?,
            None => Vec::new(),
        };
        if self.adds_a_report(&reported_lines, text)? {
            return Ok(Verified::Unsound);
        }
        if rarity == Rarity::Rare
            && let Some(case) = self.fuzz(&copy)?
        {
            return Ok(Verified::Fails(case));
        }
        let soundness = if reported_lines.is_empty() {
            Soundness::Clean
        } else {
            Soundness::KeepsAReport
        };
        Ok(Verified::Passed(soundness))
    }

    fn fuzz(&self, copy: &Program) -> io::Result<Option<Case>> {
        const SEED: &str = "mended";
        let bed = TestBed {
            program: copy,
            bounds: &self.exam.bounds,
            ..self.bed
        };
        let fuzzer = Fuzzer::new(bed, SEED, Sanitizers::Off);
        // A fault that has moved is likeliest to lie near where it was.
        fuzzer.start_from(
            self.failing
                .iter()
                .map(|case| case.grid.clone())
                .filter(|grid| self.exam.bounds.admits(grid))
                .collect(),
        );
        let budget_of_each_job = FUZZ_BUDGET / bed.jobs as u32;
        let stress = bed.stress(SEED).endless().budget(budget_of_each_job);
        let report = stress
            .hunt(copy, &fuzzer, &|_| {})
            .map_err(io::Error::other)?;
        Ok(report
            .faults
            .into_iter()
            .next()
            .map(|fault| Case::solved(fault.grid)))
    }

    /// An edit may pass only by reading outside an array. A report on a line where the original has one is not its doing.
    fn adds_a_report(&self, lines: &[Option<usize>], text: &str) -> io::Result<bool> {
        if lines.is_empty() {
            return Ok(false);
        }
        let Some(original) = Sanitized::build(self.bed.program) else {
            return Ok(true);
        };
        let lines_before = self.reported_lines(&original)?;
        // Any of the lines that the edits have added may lie above it.
        let added = text
            .lines()
            .count()
            .saturating_sub(self.bed.program.source_text().lines().count());
        let was_there = |line: &Option<usize>| {
            (0..=added)
                .any(|shift| lines_before.contains(&line.map(|line| line.saturating_sub(shift))))
        };
        Ok(!lines.iter().all(was_there))
    }

    fn reported_lines(&self, sanitized: &Sanitized) -> io::Result<Vec<Option<usize>>> {
        let heaviest = self
            .exam
            .suite()
            .unwrap_or_default()
            .iter()
            .rev()
            .take(SANITIZED_TESTS);
        let cases: Vec<&Case> = self
            .failing
            .iter()
            .chain(self.exam.small().iter().take(SANITIZED_SMALL_CASES))
            .chain(heaviest)
            .collect();
        let mut lines = Vec::new();
        for report in parallel::map(self.bed.jobs, &cases, |case| sanitized.report(&case.grid)) {
            lines.extend(report?.map(|report| report.line));
        }
        Ok(lines)
    }
}
