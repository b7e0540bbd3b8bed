//! The mistakes that real solutions make, and grids that expose them.
//!
//! ```
//! use devilcity::bugs::Bug;
//! use devilcity::generate::Request;
//!
//! let bug = Bug::named("mark-by-cell").expect("it is in the catalogue");
//! let case = bug.trap(&Request::default().shape(6, 5), "seed", 1)?;
//! assert!(bug.is_caught_by(&case.grid));
//! # Ok::<(), devilcity::generate::GenerateError>(())
//! ```

mod catalogue;
mod load;
mod quirk;
mod search;
pub(crate) mod trap;

pub(crate) use load::{Pace, pace};
pub(crate) use quirk::{Prediction, Quirk, Slow, predictions};

use crate::Grid;
use crate::generate::{Case, GenerateError, Random, Request};

/// A named mistake: a family of wrong programs that differ in details such as their order of directions.
///
/// Some have several forms, such as the size of an "infinity". Diagnosis knows them all; traps and
/// [`is_caught_by`](Self::is_caught_by) use the one that was seen in public solutions, or else the likeliest.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Bug {
    name: &'static str,
    forms: &'static [Quirk],
    english: &'static str,
    chinese: &'static str,
}

impl Bug {
    /// The whole catalogue. Later releases may add to it.
    pub fn all() -> &'static [Self] {
        catalogue::CATALOGUE
    }

    /// The bug with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|bug| bug.name.eq_ignore_ascii_case(name))
    }

    /// The name, such as `mark-by-cell`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The mistake in one English sentence.
    pub fn explanation(&self) -> &'static str {
        self.english
    }

    /// Whether programs with this bug fail on the grid, in each of eight orders of the directions.
    pub fn is_caught_by(&self, grid: &Grid) -> bool {
        trap::catches(self.quirk(), &Case::solved(grid.clone()))
    }

    /// The case with this number among the grids that meet the request and catch this bug. Like
    /// [`Generator::case`](crate::generate::Generator::case), it is the same in every release. `gen --trap` starts from
    /// [`Request::contest`].
    pub fn trap(&self, request: &Request, seed: &str, number: u64) -> Result<Case, GenerateError> {
        self.trap_with_jobs(request, seed, number, 1)
    }

    pub(crate) fn trap_with_jobs(
        &self,
        request: &Request,
        seed: &str,
        number: u64,
        jobs: usize,
    ) -> Result<Case, GenerateError> {
        request.check()?;
        let form = if self.forms.len() > 1 { ", in the form that traps are made for," } else { "" };
        let mut narrowed = trap::narrowed(self.quirk(), request)
            .map_err(|need| GenerateError::Impossible(format!("{}{form} only shows with {need}", self.name)))?;
        loop {
            let mut draws =
                trap::Draws::new(self.quirk(), narrowed.clone(), Random::new(self.name, seed, number), jobs);
            if let Some(case) = draws.find(|case| trap::catches(self.quirk(), case)) {
                return Ok(case);
            }
            match (draws.refusal, trap::widened(self.quirk(), request, &narrowed)) {
                (Some(GenerateError::Impossible(_)), Some(wider)) => narrowed = wider,
                (refusal, _) => return Err(refusal.unwrap_or(GenerateError::NotFound { nearest: None })),
            }
        }
    }

    pub(crate) fn chinese(&self) -> &'static str {
        self.chinese
    }

    /// The form that traps are made for.
    pub(crate) fn quirk(&self) -> Quirk {
        self.forms[0]
    }

    pub(crate) fn forms(&self) -> &'static [Quirk] {
        self.forms
    }

    /// Whether only one shape or one answer can show it.
    pub(crate) fn needs_one_exact_case(&self) -> bool {
        matches!(self.quirk(), Quirk::ExitAfterJump | Quirk::SpecialCase { .. })
    }
}
