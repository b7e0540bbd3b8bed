//! The order in which `stress` goes through the families.

use super::family::Family::{self, *};
use crate::generate::{Case, Context, Random};
use crate::puzzle::Bounds;

/// A family's part in the rounds.
struct Quota {
    family: Family,
    cases: usize,
    /// After the opening it takes part in one round of this many, the fewer the costlier its grids are.
    period: usize,
}

/// Small grids come first, since their faults are the easiest to understand.
const ROUND: [Quota; 24] = [
    Quota { family: Smallest, cases: 1, period: 16 },
    Quota { family: Tiny, cases: 14, period: 1 },
    Quota { family: Small, cases: 14, period: 1 },
    Quota { family: SmallWinding, cases: 10, period: 1 },
    Quota { family: SmallNever, cases: 3, period: 1 },
    Quota { family: EachAnswer, cases: 8, period: 1 },
    Quota { family: Trap, cases: 14, period: 48 },
    Quota { family: Row, cases: 1, period: 2 },
    Quota { family: Column, cases: 1, period: 2 },
    Quota { family: Medium, cases: 3, period: 1 },
    Quota { family: EachSide, cases: 4, period: 1 },
    Quota { family: Wide, cases: 1, period: 4 },
    Quota { family: Tall, cases: 1, period: 4 },
    Quota { family: OneValue, cases: 1, period: 1 },
    Quota { family: HighValues, cases: 1, period: 2 },
    Quota { family: LowValues, cases: 1, period: 2 },
    Quota { family: Uniform, cases: 1, period: 2 },
    Quota { family: Lowest, cases: 1, period: 4 },
    Quota { family: Winding, cases: 1, period: 8 },
    Quota { family: Never, cases: 1, period: 4 },
    Quota { family: Heavy, cases: 1, period: 32 },
    Quota { family: RoundAnswer, cases: 2, period: 8 },
    Quota { family: VeryLong, cases: 1, period: 32 },
    Quota { family: AboveCells, cases: 1, period: 128 },
];

/// In the first rounds every family takes part, so that even a slow solver meets them all.
const OPENING_ROUNDS: usize = 3;

/// One case of the plan.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub family: Family,
    turn: usize,
}

/// The endless plan.
pub(crate) fn steps() -> impl Iterator<Item = Step> + Send {
    (0_usize..).flat_map(|round| {
        ROUND.into_iter().flat_map(move |Quota { family, cases, period }| {
            let later = round.saturating_sub(OPENING_ROUNDS - 1);
            let appearance = round.min(OPENING_ROUNDS - 1) + later / period;
            let cases = if later.is_multiple_of(period) { cases } else { 0 };
            (0..cases).map(move |case| Step { family, turn: appearance * cases + case })
        })
    })
}

impl Step {
    /// This step's grid, unless the bounds leave none.
    pub fn case(self, bounds: &Bounds, seed: &str, context: Context<'_>) -> Option<Case> {
        let mut random = Random::new(self.family.key(), seed, self.turn as u64);
        self.family.recipe(self.turn, bounds, &mut random)?.case_in(seed, random.word(), context).ok()
    }
}
