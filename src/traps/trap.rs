//! A grid that a mistake gets wrong: draw where it is likely to show, and keep the first that it fails.

use super::draws::Draws;
use super::mistake::Mistake;
use super::needs::{Need, narrowed, widened};
use super::predict::catches;
use crate::generate::{Context, Random, Refusal, Request};
use crate::puzzle::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trap {
    /// It also keys the random stream.
    pub name: &'static str,
    pub mistake: Mistake,
}

pub(crate) enum NoTrap {
    Needs(Need),
    Refused(Refusal),
}

impl Trap {
    pub fn case(
        self,
        request: &Request,
        seed: &str,
        number: u64,
        context: Context<'_>,
    ) -> Result<Case, NoTrap> {
        request
            .check()
            .map_err(|invalid| NoTrap::Refused(Refusal::Invalid(invalid)))?;
        let mut narrow = narrowed(self.mistake, request).map_err(NoTrap::Needs)?;
        loop {
            let mut draws = Draws::new(
                self.mistake,
                narrow.clone(),
                Random::new(self.name, seed, number),
                context,
            );
            if let Some(case) = draws.find(|case| catches(self.mistake, case)) {
                return Ok(case);
            }
            let refusal = draws.refusal.unwrap_or(Refusal::NotFound { nearest: None });
            if !refusal.is_proof() {
                return Err(NoTrap::Refused(refusal));
            }
            let wider = widened(self.mistake, request, &narrow);
            narrow = wider.ok_or(NoTrap::Refused(refusal))?;
        }
    }
}
