//! The tests that every mended copy is given. They are made once, and only when they are needed.

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::budget::Clock;
use crate::generate::{Case, Context};
use crate::plan::Plan;
use crate::puzzle::Bounds;
use crate::runner::{Program, StartError, THREAD_METER, TestBed};
use crate::syntax::Replacement;
use crate::{Grid, parallel, suite};

/// The small cases: so many from the plan, with no side above this.
const SMALL_CASES: usize = 70;
const SMALL_SIDE: usize = 9;

/// For making those, and for making the suite. Only bounds that allow no small grid come near it.
const MAKING_BUDGET: Duration = Duration::from_secs(15);

/// The fresh stress test ends after so many cases, or this much work.
const STRESS_CASES: usize = 1500;
const STRESS_BUDGET: Duration = Duration::from_secs(3);

/// For shrinking a grid that a mended copy fails.
pub(crate) const SHRINKING_BUDGET: Duration = Duration::from_secs(6);

/// Of a pool of tiny grids, a program that is slow to start is run on about so many.
const FEW_CASES: usize = 30;

/// They depend only on the bounds, so the programs of a class can share them.
#[derive(Default)]
pub(crate) struct ExamCases {
    small: OnceLock<Vec<Case>>,
    /// `None` inside if the budget ran out.
    suite: OnceLock<Option<Vec<Case>>>,
}

/// For the copies of the program on the `bed`.
pub(crate) struct Exam<'a> {
    pub bed: TestBed<'a>,
    /// The bed's, but no wider than the contest's where they allow that, so that the work does not grow with them.
    pub(super) bounds: Bounds,
    cases: Arc<ExamCases>,
}

impl<'a> Exam<'a> {
    pub fn new(bed: TestBed<'a>) -> Self {
        Self::sharing(bed, Arc::default())
    }

    /// All who share the `cases` must have the same bounds.
    pub fn sharing(bed: TestBed<'a>, cases: Arc<ExamCases>) -> Self {
        Self {
            bed,
            bounds: bed.bounds.up_to_side(Grid::CONTEST_SIDE),
            cases,
        }
    }

    /// Those with the longest routes first, as they tell the most edits apart.
    pub(super) fn small(&self) -> &[Case] {
        self.cases.small.get_or_init(|| {
            let bounds = self.bed.bounds.up_to_side(SMALL_SIDE);
            let plan = Plan::new(&bounds, "sieve", &Default::default());
            let (mut small, _) = within_budget(self.bed, |context| {
                let turns = (0..SMALL_CASES).take_while(|_| !context.must_stop());
                turns
                    .filter_map(|_| plan.next(context))
                    .map(|(_, case)| case)
                    .collect()
            });
            small.sort_by_key(|case| std::cmp::Reverse(case.answer.jumps()));
            small
        })
    }

    /// One test of each kind, the heaviest last. `None` if making it ran out of its budget.
    pub fn suite(&self) -> Option<&[Case]> {
        let make = || {
            let (suite, is_whole) = within_budget(self.bed, |context| {
                suite::one_for_each_role(&self.bounds, "exam", context)
            });
            is_whole.then_some(suite)
        };
        self.cases.suite.get_or_init(make).as_deref()
    }

    /// All of them for a compiled program, and an even choice for any other.
    pub fn few_of<'c>(&self, cases: &'c [Case]) -> impl Iterator<Item = Case> + use<'c> {
        let stride = if self.bed.program.compile_line().is_some() {
            1
        } else {
            cases.len() / FEW_CASES + 1
        };
        cases.iter().step_by(stride).cloned()
    }

    /// A copy of `program` with these replacements, in the order of the text. `None` if they clash or do not compile.
    pub fn copy_with(
        &self,
        program: &Program,
        replacements: &[Replacement],
    ) -> io::Result<Option<Program>> {
        if !replacements.is_sorted_by(|first, second| first.bytes.end <= second.bytes.start) {
            return Ok(None);
        }
        match program.edited(&Replacement::apply(replacements, program.source_text())) {
            Ok(copy) => Ok(Some(copy)),
            Err(StartError::Compile(_)) => Ok(None),
            Err(other) => Err(io::Error::other(other)),
        }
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

    pub fn fails_suite_or_stress(&self, program: &Program) -> io::Result<Option<Case>> {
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
