use crate::bugs::Bug;
use crate::generate::load::{self, Strain};
use crate::generate::{self, Case, Context, GenerateError, Request};

/// All that `gen` needs besides a seed and a case's number.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub request: Request,
    pub trap: Option<&'static Bug>,
    /// With this, only the request's largest shape and its values count.
    pub load: Option<Strain>,
}

impl From<Request> for Recipe {
    fn from(request: Request) -> Self {
        Self {
            request,
            trap: None,
            load: None,
        }
    }
}

impl Recipe {
    pub fn trap(bug: &'static Bug, request: Request) -> Self {
        Self {
            trap: Some(bug),
            ..request.into()
        }
    }

    pub fn case(&self, seed: &str, number: u64) -> Result<Case, GenerateError> {
        self.case_in(seed, number, Context::ALONE)
    }

    pub fn case_in(
        &self,
        seed: &str,
        number: u64,
        context: Context<'_>,
    ) -> Result<Case, GenerateError> {
        match (self.trap, self.load) {
            (Some(bug), _) => bug.trap_in(&self.request, seed, number, context),
            (None, Some(Strain::Route)) => Ok(generate::record::longest(
                &self.request,
                seed,
                number,
                context,
            )?),
            (None, Some(strain)) => Ok(load::case(&self.request, strain, seed, number)?),
            (None, None) => Ok(generate::numbered_case(
                &self.request,
                seed,
                number,
                context,
            )?),
        }
    }
}
