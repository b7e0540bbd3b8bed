//! Recipes that a user is told to run. Each is tried first, with the seed that its command names.

use super::command::gen_command;
use crate::bugs::Bug;
use crate::generate::{Case, Frame, Goal, Request};
use crate::plan::Recipe;
use crate::puzzle::{Bounds, Dialect};
use crate::traps::{catches_in, needed_answers};

const SEED: &str = "1";

/// Up to this answer, even a search that fails is quick.
const QUICK_ANSWER: u32 = 100;

/// A search for the longest answer is brief with this effort, on up to this many cells.
const BRIEF_EFFORT: f64 = 0.02;
const BRIEF_CELLS: usize = 50_000;

pub(crate) struct Advice {
    pub recipe: Recipe,
    pub case: Case,
}

impl Advice {
    pub fn tried(recipe: Recipe) -> Option<Self> {
        Some(Self {
            case: recipe.case(SEED, 1).ok()?,
            recipe,
        })
    }

    pub fn command(&self, dialect: &Dialect) -> String {
        gen_command(&self.recipe, dialect, SEED, 1)
    }
}

/// A trap within the request's bounds and goal, unless a short search finds none.
pub(crate) fn advised_trap(
    bug: &'static Bug,
    request: Request,
    dialect: &Dialect,
) -> Option<Advice> {
    // With one value there is nothing to search for, and with more the whole effort may double the answer.
    let values = &request.bounds.values;
    if is_beyond(
        bug,
        &request.bounds,
        if values.start() == values.end() { 1 } else { 2 },
    ) {
        return None;
    }
    let effort = if request.bounds == Bounds::CONTEST {
        1.0
    } else {
        0.2
    };
    let advice = Advice::tried(Recipe::trap(bug, request.effort(effort)))?;
    catches_in(dialect, bug.mistake(), &advice.case).then_some(advice)
}

/// Whether the bug needs over `factor` times the longest answer that a brief search gives. Its traps then take seconds.
pub(super) fn is_beyond(bug: &Bug, bounds: &Bounds, factor: u32) -> bool {
    let Some(needed) = needed_answers(bug.mistake())
        .map(|answers| *answers.start())
        .filter(|&needed| needed > QUICK_ANSWER)
    else {
        return false;
    };
    let Frame { cols, rows, .. } = bounds.largest_frame();
    let longest = || {
        Recipe::from(
            Request::any_within(bounds)
                .shape(cols, rows)
                .goal(Goal::Longest)
                .effort(BRIEF_EFFORT),
        )
        .case(SEED, 1)
        .ok()?
        .answer
        .jumps()
    };
    cols * rows <= BRIEF_CELLS && longest().is_some_and(|longest| needed > factor * longest)
}
