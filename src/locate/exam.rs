//! What a mended copy must pass before it is offered.

use std::io;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::generate::{Case, Context};
use crate::parallel;
use crate::plan::Plan;
use crate::puzzle::Bounds;
use crate::runner::{Program, Sanitized};
use crate::stress::Outcome;
use crate::suite;

/// The sieve's cases: so many from the plan, with no side above this.
const SMALL_CASES: usize = 70;
const SMALL_SIDE: usize = 9;

/// So many of the suite's tests are run under the sanitizers.
const SANITIZED_TESTS: usize = 5;

/// The fresh stress test ends after so many cases, or this long.
const STRESS_CASES: usize = 1500;
const STRESS_TIME: Duration = Duration::from_millis(1500);

pub(super) struct Exam<'a> {
    pub original: &'a Program,
    pub failing: &'a [Case],
    pub small: Vec<Case>,
    bounds: &'a Bounds,
    suite: OnceLock<Vec<Case>>,
    pub jobs: usize,
}

pub(super) enum Grade {
    Passed,
    Fails(Case),
    /// It does not compile, or adds a sanitizer's report.
    Unsound,
}

impl<'a> Exam<'a> {
    pub fn new(
        original: &'a Program,
        failing: &'a [Case],
        bounds: &'a Bounds,
        jobs: usize,
    ) -> Self {
        let small_bounds = bounds.up_to_side(SMALL_SIDE);
        let plan = Plan::new(&small_bounds, "sieve", &Default::default());
        let mut small: Vec<Case> = (0..SMALL_CASES)
            .filter_map(|_| Some(plan.next(Context::ALONE)?.1))
            .collect();
        // Long routes tell the most edits apart.
        small.sort_by_key(|case| std::cmp::Reverse(case.answer.jumps()));
        Self {
            original,
            failing,
            small,
            bounds,
            suite: OnceLock::new(),
            jobs,
        }
    }

    /// It is made once, by whoever asks first. The heaviest tests come last.
    pub fn suite(&self) -> &[Case] {
        self.suite
            .get_or_init(|| suite::one_for_each_role(self.bounds, "exam"))
    }

    /// The first of the cases that it fails.
    pub fn first_failure(
        &self,
        program: &Program,
        cases: impl Iterator<Item = Case> + Send,
    ) -> io::Result<Option<Case>> {
        let fails =
            |case: &Case| Ok(program.run(&case.grid)?.outcome != Outcome::Answer(case.answer));
        let checked = parallel::stream(
            self.jobs,
            self.jobs,
            cases,
            |case| (fails(&case), case),
            |(result, case)| match result {
                Ok(false) => Ok(()),
                Ok(true) => Err(Ok(case)),
                Err(error) => Err(Err::<Case, io::Error>(error)),
            },
        );
        checked.err().transpose()
    }

    fn stress(&self, program: &Program) -> io::Result<Option<Case>> {
        let (plan, start) = (
            Plan::new(self.bounds, "fresh", &program.numbers()),
            Instant::now(),
        );
        let is_over = || start.elapsed() > STRESS_TIME;
        let fresh = (0..STRESS_CASES)
            .take_while(|_| !is_over())
            .filter_map(|_| Some(plan.next(Context::until(&is_over))?.1));
        self.first_failure(program, fresh)
    }

    /// Whether the original passes all but the failing cases. Then so would an edit that only moves the fault.
    pub fn misses_the_fault(&self) -> io::Result<bool> {
        Ok(self
            .first_failure(self.original, self.small.iter().cloned())?
            .is_none()
            && self
                .first_failure(self.original, self.suite().iter().cloned())?
                .is_none()
            && self.stress(self.original)?.is_none())
    }

    pub fn grade(&self, text: &str) -> io::Result<Grade> {
        let Ok((unbuilt, _)) = self.original.with_text(text) else {
            return Ok(Grade::Unsound);
        };
        let (copy, sanitized) = std::thread::scope(|scope| {
            let sanitized = scope.spawn(|| Sanitized::build(&unbuilt));
            (self.original.edited(text), sanitized.join().ok().flatten())
        });
        let Ok(copy) = copy else {
            return Ok(Grade::Unsound);
        };
        if let Some(case) =
            self.first_failure(&copy, self.failing.iter().chain(self.suite()).cloned())?
        {
            return Ok(Grade::Fails(case));
        }
        if let Some(case) = self.stress(&copy)? {
            return Ok(Grade::Fails(case));
        }
        let checked: Vec<&Case> = self
            .failing
            .iter()
            .chain(self.small.iter().take(SMALL_CASES / 3))
            .chain(self.suite().iter().rev().take(SANITIZED_TESTS))
            .collect();
        let adds_a_report = sanitized
            .map(|sanitized| self.adds_a_report(&sanitized, &checked))
            .transpose()?;
        Ok(if adds_a_report == Some(true) {
            Grade::Unsound
        } else {
            Grade::Passed
        })
    }

    /// An edit may pass only by reading outside an array. A report on a line where the original has one is not its doing.
    fn adds_a_report(&self, sanitized: &Sanitized, cases: &[&Case]) -> io::Result<bool> {
        let lines = |sanitized: &Sanitized| -> io::Result<Vec<_>> {
            parallel::map(self.jobs, cases, |case| {
                Ok(sanitized.report(&case.grid)?.map(|report| report.line))
            })
            .into_iter()
            .filter_map(Result::transpose)
            .collect()
        };
        let now = lines(sanitized)?;
        if now.is_empty() {
            return Ok(false);
        }
        let before = Sanitized::build(self.original)
            .as_ref()
            .map(lines)
            .transpose()?
            .unwrap_or_default();
        Ok(now.iter().any(|line| !before.contains(line)))
    }
}
