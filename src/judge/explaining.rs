//! Explaining all the mistakes of each contestant in a class.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::contestant::Contestant;
use super::naming::MistakeFinder;
use crate::explain::{Clues, ExplainedFault, Explanation, FirstLook, LineSearch};
use crate::locate::{Exam, ExamCases};
use crate::runner::{Program, TestBed};
use crate::stress::{StressError, Verdict};
use crate::{Grid, parallel};

/// CPU time for making one contestant's failed test small.
const SHRINKING_BUDGET: Duration = Duration::from_secs(6);

impl MistakeFinder<'_> {
    /// Much of an explanation is compiling, which takes one core, so each job takes whole contestants.
    pub fn explain_all(
        &self,
        contestants: &mut [Contestant],
        on_done: &(dyn Fn() + Sync),
    ) -> Result<(), StressError> {
        let cases = Arc::<ExamCases>::default();
        let explanations = parallel::map(self.jobs, contestants, |contestant| {
            self.explain(contestant, &cases).inspect(|_| on_done())
        });
        for (contestant, explanation) in contestants.iter_mut().zip(explanations) {
            contestant.explanation = explanation?;
            if let Some(explanation) = &contestant.explanation {
                contestant.cut_short = explanation.cut_short.clone();
            }
            contestant.bug = contestant
                .mistakes()
                .iter()
                .find_map(|mistake| mistake.fault.bug);
        }
        Ok(())
    }

    fn explain(
        &self,
        contestant: &Contestant,
        cases: &Arc<ExamCases>,
    ) -> Result<Option<Explanation>, StressError> {
        let failures = contestant.failed_tests(self.tests);
        // A time-out is the last choice, as each further run on it takes the whole limit.
        let quickest = failures.min_by_key(|(test, marked)| {
            (marked.verdict == Verdict::TimeLimit, test.case.grid.cells())
        });
        let (Ok(program), Some((test, marked))) = (&contestant.program, quickest) else {
            return Ok(None);
        };
        let bed = TestBed {
            program,
            bounds: self.bounds,
            jobs: 1,
            // Budgets count the work of the whole process, which all the jobs add to.
            effort: self.effort * self.jobs as f64,
        };

        let exam = Exam::sharing(bed, Arc::clone(cases));
        let grid = &test.case.grid;
        let is_quick = !matches!(marked.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let first_look = if is_quick {
            FirstLook::at(&exam, grid)?
        } else {
            None
        };
        let explain = |clues| Explanation::of(&exam, clues, LineSearch::Made, &|_| {});
        let explanation = match first_look {
            Some(first_look) => explain(Clues::Watched(first_look))?,
            None => {
                let (fault, cut_short) = bed
                    .stress("feedback")
                    .budget(SHRINKING_BUDGET)
                    .shrink_on(program, grid)?;
                let mut explanation = explain(Clues::Faults(fault.as_slice()))?;
                explanation.cut_short.extend(cut_short);
                explanation
            }
        };
        Ok(with_the_test_if_empty(explanation, program, grid)?)
    }
}

/// `None` if the test does not fail again, as when only its own limit is too tight.
fn with_the_test_if_empty(
    mut explanation: Explanation,
    program: &Program,
    grid: &Grid,
) -> io::Result<Option<Explanation>> {
    if explanation.faults.is_empty() {
        let fault = program.fault_on(grid)?;
        if fault.verdict() == Verdict::Accepted {
            return Ok(None);
        }
        explanation.faults.push(ExplainedFault::new(fault));
    }
    Ok(Some(explanation))
}
