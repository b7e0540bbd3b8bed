//! Many cases of one recipe, made on all jobs and handed over in order.

use std::ops::Range;

use super::recipe::Recipe;
use crate::generate::{Case, Context, GenerateError, Generator};
use crate::parallel;

/// How far the jobs may run ahead of a slow case, so that memory does not grow with the number of cases.
const CELLS_AHEAD: usize = 2_000_000;

pub(crate) struct Batch {
    pub recipe: Recipe,
    pub seed: String,
    pub numbers: Range<u64>,
    pub jobs: usize,
}

/// One case of a batch that could not be made.
#[derive(Debug)]
pub(crate) struct Refused {
    pub number: u64,
    pub error: GenerateError,
}

impl Batch {
    pub const MOST_AHEAD: usize = 4096;

    pub fn count(&self) -> u64 {
        self.numbers.end - self.numbers.start
    }

    /// Passes each case through `work` on any thread, and the results through `take` in order, up to any refusal.
    pub fn for_each<T: Send, E: Send>(
        &self,
        work: impl Fn(u64, Case) -> Result<T, E> + Sync,
        mut take: impl FnMut(T) -> Result<(), E> + Send,
    ) -> Result<Option<Refused>, E> {
        let request = &self.recipe.request;
        let jobs_per_case = (self.jobs as u64 / self.count()).max(1) as usize;
        let generator = match Generator::new(request.clone(), &self.seed) {
            Ok(generator) => generator.jobs(jobs_per_case),
            Err(error) => {
                return Ok(Some(Refused {
                    number: self.numbers.start,
                    error,
                }));
            }
        };
        let make = |number: u64| {
            let case = match self.recipe {
                // The generator keeps what all cases of one shape need.
                Recipe {
                    trap: None,
                    load: None,
                    ..
                } => generator.case(number),
                _ => self
                    .recipe
                    .case_in(&self.seed, number, Context::with_jobs(jobs_per_case)),
            };
            work(
                number,
                case.map_err(|error| Stop::Refused(Refused { number, error }))?,
            )
            .map_err(Stop::Failed)
        };
        let window = (CELLS_AHEAD / request.bounds.most_cells())
            .max(2 * self.jobs)
            .min(Self::MOST_AHEAD);
        let jobs = self.count().min(self.jobs as u64) as usize;
        match parallel::stream(jobs, window, self.numbers.clone(), make, |made| {
            take(made?).map_err(Stop::Failed)
        }) {
            Ok(()) => Ok(None),
            Err(Stop::Refused(refused)) => Ok(Some(refused)),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

enum Stop<E> {
    Refused(Refused),
    Failed(E),
}
