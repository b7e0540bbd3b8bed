//! The order in which `stress` goes through the families.

use std::iter::Peekable;
use std::sync::Mutex;

use super::family::Family::{self, *};
use super::numbers::Numbers;
use super::recipe::Recipe;
use crate::generate::{Case, Context, Random};
use crate::parallel::lock;
use crate::puzzle::Bounds;

/// A family's part in the rounds.
struct Quota {
    family: Family,
    cases: usize,
    /// After the opening it takes part in one round of this many, the fewer the costlier its grids are.
    period: usize,
}

/// Small grids come first, since their faults are the easiest to understand.
const ROUND: [Quota; 26] = [
    Quota {
        family: Smallest,
        cases: 1,
        period: 16,
    },
    Quota {
        family: Tiny,
        cases: 14,
        period: 1,
    },
    Quota {
        family: Small,
        cases: 14,
        period: 1,
    },
    Quota {
        family: SmallWinding,
        cases: 10,
        period: 1,
    },
    Quota {
        family: SmallNever,
        cases: 3,
        period: 1,
    },
    Quota {
        family: EachAnswer,
        cases: 3,
        period: 1,
    },
    Quota {
        family: Trap,
        cases: 14,
        period: 48,
    },
    Quota {
        family: Row,
        cases: 1,
        period: 2,
    },
    Quota {
        family: Column,
        cases: 1,
        period: 2,
    },
    Quota {
        family: Medium,
        cases: 3,
        period: 1,
    },
    Quota {
        family: EachSide,
        cases: 4,
        period: 1,
    },
    Quota {
        family: Wide,
        cases: 1,
        period: 4,
    },
    Quota {
        family: Tall,
        cases: 1,
        period: 4,
    },
    Quota {
        family: OneValue,
        cases: 1,
        period: 1,
    },
    Quota {
        family: HighValues,
        cases: 1,
        period: 2,
    },
    Quota {
        family: LowValues,
        cases: 1,
        period: 2,
    },
    Quota {
        family: Uniform,
        cases: 12,
        period: 1,
    },
    Quota {
        family: Lowest,
        cases: 1,
        period: 4,
    },
    Quota {
        family: Winding,
        cases: 1,
        period: 8,
    },
    Quota {
        family: Never,
        cases: 1,
        period: 4,
    },
    Quota {
        family: Heavy,
        cases: 1,
        period: 256,
    },
    Quota {
        family: WideQueue,
        cases: 1,
        period: 256,
    },
    Quota {
        family: SourceNumbers,
        cases: 8,
        period: 1,
    },
    Quota {
        family: RoundAnswer,
        cases: 2,
        period: 24,
    },
    Quota {
        family: VeryLong,
        cases: 1,
        period: 100,
    },
    Quota {
        family: AboveCells,
        cases: 1,
        period: 100,
    },
];

/// In the first rounds every family takes part, so that even a slow solver meets them all.
const OPENING_ROUNDS: usize = 3;

/// A family with a period from this up is so costly that it takes part only in the first of them.
const RARE_PERIOD: usize = 100;

/// One case of the plan.
#[derive(Clone, Copy)]
struct Step {
    family: Family,
    turn: usize,
    round: usize,
}

/// The endless plan.
fn steps() -> impl Iterator<Item = Step> + Send {
    (0_usize..).flat_map(|round| {
        ROUND.into_iter().flat_map(
            move |Quota {
                      family,
                      cases,
                      period,
                  }| {
                let opening = if period < RARE_PERIOD {
                    OPENING_ROUNDS
                } else {
                    1
                };
                let later = round.saturating_sub(opening - 1);
                let appearance = round.min(opening - 1) + later / period;
                let cases = if later.is_multiple_of(period) {
                    cases
                } else {
                    0
                };
                (0..cases).map(move |case| Step {
                    family,
                    turn: appearance * cases + case,
                    round,
                })
            },
        )
    })
}

/// The plan for one solver, from which any number of jobs take their cases.
pub(crate) struct Plan<'a> {
    bounds: &'a Bounds,
    seed: &'a str,
    from_source: Vec<Recipe>,
    steps: Mutex<Peekable<Box<dyn Iterator<Item = Step> + Send>>>,
}

impl<'a> Plan<'a> {
    pub fn new(bounds: &'a Bounds, seed: &'a str, numbers: &Numbers) -> Self {
        let from_source = numbers.recipes(bounds);
        let count = from_source.len();
        let steps = steps().filter(move |step| step.family != SourceNumbers || step.turn < count);
        let steps: Box<dyn Iterator<Item = Step> + Send> = Box::new(steps);
        Self {
            bounds,
            seed,
            from_source,
            steps: Mutex::new(steps.peekable()),
        }
    }

    /// Whether some kind of grid has not been taken yet.
    pub fn is_in_first_round(&self) -> bool {
        lock(&self.steps).peek().is_some_and(|step| step.round == 0)
    }

    /// The next step's grid, unless the bounds leave none for it.
    pub fn next(&self, context: Context<'_>) -> Option<(Family, Case)> {
        let Step { family, turn, .. } = lock(&self.steps).next()?;
        let mut random = Random::new(family.key(), self.seed, turn as u64);
        let recipe = if family == SourceNumbers {
            self.from_source[turn].clone()
        } else {
            family.recipe(turn, self.bounds, &mut random)?
        };
        Some((
            family,
            recipe.case_in(self.seed, random.word(), context).ok()?,
        ))
    }
}

#[cfg(test)]
pub(crate) fn families() -> impl Iterator<Item = Family> {
    ROUND
        .into_iter()
        .map(|quota| quota.family)
        .chain([Longest, Mutated])
}
