//! Grids with the answer that was asked for, the same bytes from the same seed in every release.
//!
//! ```
//! use devilcity::Answer;
//! use devilcity::generate::{Generator, Goal, Request};
//!
//! let request = Request::default().shape(40, 30).goal(Goal::exactly(500));
//! let case = Generator::new(request, "any text")?.case(1)?;
//! assert_eq!(devilcity::solve(&case.grid), Answer::Jumps(500));
//! # Ok::<(), devilcity::generate::GenerateError>(())
//! ```

mod beam;
mod board;
mod bounds;
mod distances;
mod enumerate;
mod forecast;
mod landing;
mod layout;
mod ledger;
mod method;
mod never;
mod random;
mod rays;
mod request;
mod shapes;
mod stall;
mod style;
mod tour;
mod tournament;

pub(crate) use board::Frame;
pub(crate) use random::Random;
pub(crate) use request::{Effort, overlap, range_text};
pub use request::{Goal, Request};

use crate::{Answer, Grid};

/// A grid with the answer that solving it gave.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The input.
    pub grid: Grid,
    /// Its answer.
    pub answer: Answer,
}

impl Case {
    pub(crate) fn solved(grid: Grid) -> Self {
        Self { answer: crate::solve(&grid), grid }
    }
}

/// Why a request gave no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request has an empty range or is past a limit.
    #[error("{0}")]
    Invalid(String),
    /// No such grid exists; the text is the proof.
    #[error("no such grid exists: {0}")]
    Impossible(String),
    /// Such a grid may exist, but the effort ran out.
    #[error("no such grid was found{}", nearest.map(|a| format!("; the nearest answer was {a}")).unwrap_or_default())]
    #[non_exhaustive]
    NotFound {
        /// The answer of the grid that came closest.
        nearest: Option<Answer>,
    },
}

/// The numbered cases of one request and one seed.
pub struct Generator {
    request: Request,
    seed: String,
    jobs: usize,
    cache: method::DistanceCache,
}

impl Generator {
    /// Checks the request's ranges and limits. The seed is any text.
    pub fn new(request: Request, seed: &str) -> Result<Self, GenerateError> {
        request.check()?;
        Ok(Self { request, seed: seed.into(), jobs: 1, cache: method::DistanceCache::default() })
    }

    /// Lets one long search use this many threads. The grids stay the same.
    #[must_use]
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }

    /// The case with this number, which depends on nothing but the request, the seed and the number.
    /// The command line counts from 1.
    pub fn case(&self, number: u64) -> Result<Case, GenerateError> {
        self.case_from(Random::new("gen", &self.seed, number))
    }

    pub(crate) fn case_from(&self, random: Random) -> Result<Case, GenerateError> {
        let case = shapes::Picker { request: &self.request, jobs: self.jobs, cache: &self.cache, random }.case()?;
        // A case's answer always comes from the solver, so this is the last word on every method.
        if self.request.goal.accepts(case.answer) {
            Ok(case)
        } else {
            Err(GenerateError::NotFound { nearest: Some(case.answer) })
        }
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator").field("request", &self.request).field("seed", &self.seed).finish_non_exhaustive()
    }
}

impl Request {
    /// One case for a seed that is drawn from your own random generator.
    pub fn sample<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Result<Case, GenerateError> {
        Generator::new(self.clone(), &rng.next_u64().to_string())?.case(1)
    }
}

/// The lowest answer that the shape and the values allow.
pub(crate) fn lower_bound(frame: Frame) -> Option<u32> {
    distances::FreeDistances::new(&board::Board::new(frame)).lower_bound()
}
