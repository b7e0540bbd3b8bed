//! The one list of hard requests, and the order in which `stress` goes through them.

mod family;
mod recipe;

pub(crate) use family::Family;
pub(crate) use recipe::{ADVISED_SEED, Recipe};

use crate::generate::{Case, Random, Request};
use Family::*;

/// One round of the plan: each family, its cases in an ordinary round, and how many rounds lie between two of
/// those once the opening is over. Small grids come first, since their faults are the easiest to understand.
const ROUND: [(Family, usize, usize); 24] = [
    (Smallest, 1, 16),
    (Tiny, 14, 1),
    (Small, 14, 1),
    (SmallWinding, 10, 1),
    (SmallNever, 3, 1),
    (EachAnswer, 8, 1),
    (Trap, 14, 48),
    (Row, 1, 2),
    (Column, 1, 2),
    (Medium, 3, 1),
    (EachSide, 4, 1),
    (Wide, 1, 4),
    (Tall, 1, 4),
    (OneValue, 1, 1),
    (HighValues, 1, 2),
    (LowValues, 1, 2),
    (Uniform, 1, 2),
    (Lowest, 1, 4),
    (Winding, 1, 8),
    (Never, 1, 4),
    (Heavy, 1, 32),
    (RoundAnswer, 2, 8),
    (VeryLong, 1, 32),
    (AboveCells, 1, 128),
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
        ROUND.into_iter().flat_map(move |(family, cases, period)| {
            let later = round.saturating_sub(OPENING_ROUNDS - 1);
            let appearance = round.min(OPENING_ROUNDS - 1) + later / period;
            let cases = if later.is_multiple_of(period) { cases } else { 0 };
            (0..cases).map(move |case| Step { family, turn: appearance * cases + case })
        })
    })
}

impl Step {
    /// This step's grid, unless the limits leave none.
    pub fn case(self, limits: &Request, seed: &str) -> Option<Case> {
        let mut random = Random::new(self.family.purpose(), seed, self.turn as u64);
        self.family.recipe(self.turn, limits, &mut random)?.case(seed, random.word()).ok()
    }
}
