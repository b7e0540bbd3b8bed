use crate::bugs::Bug;
use crate::generate::{self, Case, Context, GenerateError, Request};

/// All that `gen` needs besides a seed and a case's number.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub request: Request,
    pub trap: Option<&'static Bug>,
}

impl From<Request> for Recipe {
    fn from(request: Request) -> Self {
        Self { request, trap: None }
    }
}

impl Recipe {
    pub fn case(&self, seed: &str, number: u64) -> Result<Case, GenerateError> {
        self.case_in(seed, number, Context::ALONE)
    }

    pub fn case_in(&self, seed: &str, number: u64, context: Context<'_>) -> Result<Case, GenerateError> {
        match self.trap {
            Some(bug) => bug.trap_in(&self.request, seed, number, context),
            None => Ok(generate::numbered_case(&self.request, seed, number, context)?),
        }
    }
}
