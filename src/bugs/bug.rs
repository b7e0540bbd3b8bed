use std::sync::LazyLock;

use super::forms::OTHER_FORMS;
use crate::Grid;
use crate::generate::{Case, Context, GenerateError, Request};
use crate::traps::{self, Mistake, NoTrap, TRAPS, Trap};

/// A named mistake: a family of wrong programs that differ in details such as their order of directions.
///
/// Some have several forms, such as the size of an "infinity". Diagnosis knows them all; traps and
/// [`is_caught_by`](Self::is_caught_by) use the one that was seen in public solutions, or else the likeliest.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Bug {
    trap: Trap,
    other_forms: &'static [Mistake],
}

pub(crate) struct TrapRefusal<'a> {
    pub bug: &'a Bug,
    pub cause: NoTrap,
}

impl Bug {
    /// The whole catalogue. Later releases may add to it.
    pub fn all() -> &'static [Self] {
        static CATALOGUE: LazyLock<Vec<Bug>> = LazyLock::new(|| {
            let others = |trap: Trap| {
                OTHER_FORMS
                    .iter()
                    .find(|(name, _)| *name == trap.name)
                    .map(|&(_, forms)| forms)
            };
            TRAPS
                .iter()
                .map(|&trap| Bug {
                    trap,
                    other_forms: others(trap).unwrap_or_default(),
                })
                .collect()
        });
        &CATALOGUE
    }

    /// The bug with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|bug| bug.name().eq_ignore_ascii_case(name))
    }

    /// The name, such as `mark-by-cell`.
    pub fn name(&self) -> &'static str {
        self.trap.name
    }

    /// Whether programs with this bug fail on the grid, in each of eight orders of the directions.
    pub fn is_caught_by(&self, grid: &Grid) -> bool {
        traps::catches(self.mistake(), &Case::solved(grid.clone()))
    }

    /// The case with this number among the grids that meet the request and catch this bug. Like
    /// [`Generator::case`](crate::generate::Generator::case), it is the same in every release. `gen --trap` starts from
    /// [`Request::contest`].
    pub fn trap(&self, request: &Request, seed: &str, number: u64) -> Result<Case, GenerateError> {
        self.trap_in(request, seed, number, Context::ALONE)
    }

    pub(crate) fn trap_in(
        &self,
        request: &Request,
        seed: &str,
        number: u64,
        context: Context<'_>,
    ) -> Result<Case, GenerateError> {
        self.trap
            .case(request, seed, number, context)
            .map_err(|cause| TrapRefusal { bug: self, cause }.into())
    }

    /// The form that traps are made for.
    pub(crate) fn mistake(&self) -> Mistake {
        self.trap.mistake
    }

    /// All forms, that of the traps first.
    pub(crate) fn forms(&self) -> impl Iterator<Item = Mistake> + use<> {
        [self.trap.mistake]
            .into_iter()
            .chain(self.other_forms.iter().copied())
    }
}
