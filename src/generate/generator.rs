use super::context::{Context, DistanceCache};
use super::random::Random;
use super::refusal::{GenerateError, Refusal};
use super::request::{Goal, Request};
use super::{last_resort, record, shapes};
use crate::puzzle::Case;

/// The numbered cases of one request and one seed.
pub struct Generator {
    request: Request,
    seed: String,
    jobs: usize,
    cache: DistanceCache,
}

impl Generator {
    /// Checks the request's ranges and limits. The seed is any text.
    pub fn new(request: Request, seed: &str) -> Result<Self, GenerateError> {
        request.check().map_err(Refusal::Invalid)?;
        Ok(Self {
            request,
            seed: seed.into(),
            jobs: 1,
            cache: DistanceCache::default(),
        })
    }

    /// Lets one long search use this many threads. The grids stay the same.
    #[must_use]
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }

    /// The case with this number, which depends on nothing but the request, the seed and the number.
    /// The command line counts from 1.
    pub fn case(&self, number: u64) -> Result<Case, GenerateError> {
        let context = Context {
            jobs: self.jobs,
            cache: Some(&self.cache),
            ..Context::ALONE
        };
        Ok(numbered_case(&self.request, &self.seed, number, context)?)
    }
}

pub(crate) fn numbered_case(
    request: &Request,
    seed: &str,
    number: u64,
    context: Context<'_>,
) -> Result<Case, Refusal> {
    request.check().map_err(Refusal::Invalid)?;
    last_resort::refute_lines(request).map_or(Ok(()), Err)?;
    let usual = if record::is_needed(request) {
        Err(Refusal::NotFound { nearest: None })
    } else {
        shapes::case(request, Random::new("gen", seed, number), context)
    };
    match usual {
        Err(Refusal::NotFound { nearest }) if request.goal != Goal::Longest => last_resort::case(
            request,
            nearest,
            &mut Random::new("last resort", seed, number),
            context,
        ),
        settled => settled,
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator")
            .field("request", &self.request)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

impl Request {
    /// One case for a seed that is drawn from your own random generator.
    pub fn sample<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Result<Case, GenerateError> {
        Generator::new(self.clone(), &rng.next_u64().to_string())?.case(1)
    }
}
