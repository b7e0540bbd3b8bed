//! What a mended copy must pass, as an ordinary program, before it is offered.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use super::risky_calls::Copier;
use crate::budget::Clock;
use crate::fuzz::{Fuzzer, Sanitizers};
use crate::generate::{Case, Context};
use crate::plan::Plan;
use crate::puzzle::Bounds;
use crate::runner::{Program, Sanitized, THREAD_METER, TestBed};
use crate::{Grid, parallel, suite};

/// The sieve's cases: so many from the plan, with no side above this.
const SMALL_CASES: usize = 70;
const SMALL_SIDE: usize = 9;

/// For making those, and for making the suite. Only bounds that allow no small grid come near it.
const MAKING_BUDGET: Duration = Duration::from_secs(15);

/// So many of the small cases, and of the suite's heaviest tests, are run under the sanitizers.
const SANITIZED_SMALL_CASES: usize = 23;
const SANITIZED_TESTS: usize = 5;

/// The fresh stress test ends after so many cases, or this much work.
const STRESS_CASES: usize = 1500;
const STRESS_BUDGET: Duration = Duration::from_secs(3);

/// For fuzzing a copy that seems to mend a rare fault.
const FUZZ_BUDGET: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rarity {
    /// The source fails a small case, the suite or the fresh stress test, so a copy that passes them has changed for the better.
    Common,
    /// The original passes all but the failing grids. So would a copy in which the fault has only moved.
    Rare,
}

pub(super) enum Verified {
    Passed,
    Fails(Case),
    /// It does not compile or adds a sanitizer's report, or there was no budget for making the suite.
    Unsound,
}

pub(super) struct Verification<'a> {
    bed: TestBed<'a>,
    /// The bed's, but no wider than the contest's where they allow that, so that the work does not grow with them.
    bounds: Bounds,
    /// The grids of the faults.
    failing: &'a [Case],
    /// Those with the longest routes first, as they tell the most edits apart.
    pub small: Vec<Case>,
    /// `None` inside if the budget ran out.
    suite: OnceLock<Option<Vec<Case>>>,
}

impl<'a> Verification<'a> {
    pub fn new(bed: TestBed<'a>, failing: &'a [Case]) -> Self {
        let small_bounds = bed.bounds.up_to_side(SMALL_SIDE);
        let plan = Plan::new(&small_bounds, "sieve", &Default::default());
        let (mut small, _) = within_budget(bed, |context| {
            let turns = (0..SMALL_CASES).take_while(|_| !context.must_stop());
            turns
                .filter_map(|_| plan.next(context))
                .map(|(_, case)| case)
                .collect()
        });
        small.sort_by_key(|case| std::cmp::Reverse(case.answer.jumps()));
        Self {
            bed,
            bounds: bed.bounds.up_to_side(Grid::CONTEST_SIDE),
            failing,
            small,
            suite: OnceLock::new(),
        }
    }

    /// One test of each kind, the heaviest last. It is made once, by whoever asks first, and is `None` if that ran out
    /// of its budget.
    pub fn suite(&self) -> Option<&[Case]> {
        let make = || {
            let (suite, is_whole) = within_budget(self.bed, |context| {
                suite::one_for_each_role(&self.bounds, "exam", context)
            });
            is_whole.then_some(suite)
        };
        self.suite.get_or_init(make).as_deref()
    }

    /// How rare the faults of this program are.
    pub fn rarity(&self, original: &Program) -> io::Result<Rarity> {
        let is_common = self
            .first_failure(original, self.small.iter().cloned())?
            .is_some()
            || self.fails_suite_or_stress(original)?.is_some();
        Ok(if is_common {
            Rarity::Common
        } else {
            Rarity::Rare
        })
    }

    pub fn verify(
        &self,
        copier: &Copier<'_>,
        text: &str,
        rarity: Rarity,
        further_cases: &[Case],
    ) -> io::Result<Verified> {
        let unbuilt = self
            .bed
            .program
            .with_text(&copier.with_traps(text))
            .map_err(io::Error::other)?;
        let (copy, sanitized) =
            parallel::join(|| copier.build(text), || Sanitized::build(&unbuilt));
        let (Some(copy), Some(_)) = (copy?, self.suite()) else {
            return Ok(Verified::Unsound);
        };
        if let Some(case) =
            self.first_failure(&copy, self.failing.iter().chain(further_cases).cloned())?
        {
            return Ok(Verified::Fails(case));
        }
        if let Some(case) = self.fails_suite_or_stress(&copy)? {
            return Ok(Verified::Fails(case));
        }
        if let Some(sanitized) = sanitized
            && self.adds_a_report(&sanitized)?
        {
            return Ok(Verified::Unsound);
        }
        if rarity == Rarity::Rare
            && let Some(case) = self.fuzz(&copy)?
        {
            return Ok(Verified::Fails(case));
        }
        Ok(Verified::Passed)
    }

    /// The first of the cases that it fails.
    pub fn first_failure(
        &self,
        program: &Program,
        cases: impl Iterator<Item = Case> + Send,
    ) -> io::Result<Option<Case>> {
        let jobs = self.bed.jobs;
        // The stream ends at its first `Err`, which holds either the failed case or an error of the machine.
        let end_at_a_failure = |(passes, case): (io::Result<bool>, Case)| match passes {
            Ok(true) => Ok(()),
            Ok(false) => Err(Ok(case)),
            Err(error) => Err(Err(error)),
        };
        let ended = parallel::stream(
            jobs,
            jobs,
            cases,
            |case| (program.passes(&case), case),
            end_at_a_failure,
        );
        ended.err().transpose()
    }

    fn fails_suite_or_stress(&self, program: &Program) -> io::Result<Option<Case>> {
        if let Some(case) =
            self.first_failure(program, self.suite().unwrap_or_default().iter().cloned())?
        {
            return Ok(Some(case));
        }
        let plan = Plan::new(&self.bounds, "fresh", &program.numbers());
        let clock = self.bed.start_clock();
        let deadline = clock.after(STRESS_BUDGET);
        let must_stop = || deadline.has_passed();
        let turns = (0..STRESS_CASES).take_while(|_| !must_stop());
        self.first_failure(
            program,
            turns
                .filter_map(|_| plan.next(Context::until(&must_stop)))
                .map(|(_, case)| case),
        )
    }

    fn fuzz(&self, copy: &Program) -> io::Result<Option<Case>> {
        const SEED: &str = "mended";
        let bed = TestBed {
            program: copy,
            bounds: &self.bounds,
            ..self.bed
        };
        let fuzzer = Fuzzer::new(bed, SEED, Sanitizers::Off);
        // A fault that has moved is likeliest to lie near where it was.
        fuzzer.start_from(
            self.failing
                .iter()
                .map(|case| case.grid.clone())
                .filter(|grid| self.bounds.admits(grid))
                .collect(),
        );
        let stress = bed
            .stress(SEED)
            .endless()
            .budget(FUZZ_BUDGET / bed.jobs as u32);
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
    fn adds_a_report(&self, sanitized: &Sanitized) -> io::Result<bool> {
        let lines = self.reported_lines(sanitized)?;
        if lines.is_empty() {
            return Ok(false);
        }
        let Some(original) = Sanitized::build(self.bed.program) else {
            return Ok(true);
        };
        let lines_before = self.reported_lines(&original)?;
        Ok(lines.iter().any(|line| !lines_before.contains(line)))
    }

    fn reported_lines(&self, sanitized: &Sanitized) -> io::Result<Vec<Option<usize>>> {
        let heaviest = self
            .suite()
            .unwrap_or_default()
            .iter()
            .rev()
            .take(SANITIZED_TESTS);
        let cases: Vec<&Case> = self
            .failing
            .iter()
            .chain(self.small.iter().take(SANITIZED_SMALL_CASES))
            .chain(heaviest)
            .collect();
        let mut lines = Vec::new();
        for report in parallel::map(self.bed.jobs, &cases, |case| sanitized.report(&case.grid)) {
            lines.extend(report?.map(|report| report.line));
        }
        Ok(lines)
    }
}

/// Makes cases on this thread, and tells whether that was done within the budget.
fn within_budget(
    bed: TestBed<'_>,
    make: impl FnOnce(Context<'_>) -> Vec<Case>,
) -> (Vec<Case>, bool) {
    let clock = Clock::start(THREAD_METER, bed.effort);
    let deadline = clock.after(MAKING_BUDGET);
    let cases = make(Context::until(&|| deadline.has_passed()));
    (cases, !deadline.has_passed())
}
