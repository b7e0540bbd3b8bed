//! Recipes that a user is told to run. Each is tried first, with the seed that its command names.

use super::command::gen_command;
use crate::bugs::Bug;
use crate::generate::{Case, Request};
use crate::plan::Recipe;
use crate::puzzle::{Bounds, Dialect};
use crate::traps::needed_answers;

const SEED: &str = "1";

/// Up to this answer, even a search that fails is quick.
const QUICK_ANSWER: usize = 400;

pub(crate) struct Advice {
    pub recipe: Recipe,
    pub case: Case,
}

impl Advice {
    pub fn tried(recipe: Recipe) -> Option<Self> {
        Some(Self { case: recipe.case(SEED, 1).ok()?, recipe })
    }

    pub fn command(&self, dialect: &Dialect) -> String {
        gen_command(&self.recipe, dialect, SEED, 1)
    }
}

/// A trap within the request's bounds and goal, unless a short search finds none.
pub(crate) fn advised_trap(bug: &'static Bug, request: Request) -> Option<Advice> {
    // Failing takes seconds, and only a grid of one or two rows gives more than eight jumps for five cells.
    let most = (request.bounds.most_cells() * 8 / 5).max(QUICK_ANSWER);
    if needed_answers(bug.mistake()).is_some_and(|answers| *answers.start() as usize > most) {
        return None;
    }
    let effort = if request.bounds == Bounds::CONTEST { 1.0 } else { 0.2 };
    Advice::tried(Recipe::trap(bug, request.effort(effort)))
}
