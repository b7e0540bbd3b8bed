//! What candidates to make.

use super::advice::is_beyond;
use super::bug_set::BugSet;
use super::candidate::Candidate;
use super::command::gen_command;
use super::result::Purpose;
use crate::bugs::Bug;
use crate::generate::record::PAST_ROOMY_TABLES;
use crate::generate::{Context, Goal, Random, Request};
use crate::parallel;
use crate::plan::{Family, Recipe};
use crate::puzzle::bounds::overlap;
use crate::puzzle::{Bounds, Case, Dialect};
use crate::testset::Subtask;
use crate::traps::Mistake;

/// A kind of test that a suite should show, even if it catches no known bug: it may catch an unknown one.
pub(super) struct Role {
    family: Family,
    /// What having one such test adds to a suite's merit.
    pub worth: i64,
    /// How many candidates are made for it.
    tries: usize,
    size: Size,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    /// Costly to make, so a longer suite gets no more of them.
    Large,
    Modest,
    /// Small by nature, and so played in every subtask, not only the widest.
    Small,
}

pub(super) const ROLES: [Role; 21] = [
    Role {
        family: Family::AboveCells,
        worth: 900,
        tries: 1,
        size: Size::Large,
    },
    Role {
        family: Family::Heavy,
        worth: 5000,
        tries: 1,
        size: Size::Large,
    },
    Role {
        family: Family::WideQueue,
        worth: 5000,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::Never,
        worth: 700,
        tries: 4,
        size: Size::Large,
    },
    Role {
        family: Family::Lowest,
        worth: 600,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::Row,
        worth: 600,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::Column,
        worth: 600,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::Smallest,
        worth: 600,
        tries: 1,
        size: Size::Large,
    },
    Role {
        family: Family::Wide,
        worth: 500,
        tries: 6,
        size: Size::Modest,
    },
    Role {
        family: Family::Tall,
        worth: 500,
        tries: 6,
        size: Size::Modest,
    },
    Role {
        family: Family::HighValues,
        worth: 400,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::VeryLong,
        worth: 400,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::LowValues,
        worth: 400,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::Winding,
        worth: 300,
        tries: 3,
        size: Size::Large,
    },
    Role {
        family: Family::OneValue,
        worth: 200,
        tries: 1,
        size: Size::Large,
    },
    // It catches a program that makes its first jumps apart from the others, and tests none of them for the exit.
    Role {
        family: Family::OneJump,
        worth: 500,
        tries: 2,
        size: Size::Modest,
    },
    Role {
        family: Family::SmallWinding,
        worth: 200,
        tries: 16,
        size: Size::Small,
    },
    Role {
        family: Family::SmallNever,
        worth: 100,
        tries: 6,
        size: Size::Modest,
    },
    Role {
        family: Family::Medium,
        worth: 100,
        tries: 8,
        size: Size::Small,
    },
    Role {
        family: Family::Tiny,
        worth: 60,
        tries: 20,
        size: Size::Small,
    },
    Role {
        family: Family::Small,
        worth: 60,
        tries: 16,
        size: Size::Small,
    },
];

/// Where even the smallest grid has more cells than this, no candidate is cheap.
const SMALL_CELLS: usize = 400;
const TRIES_WHEN_ALL_ARE_LARGE: usize = 2;

/// The effort for a trap on any shape. Those that need more are left to the last resort.
const TRAP_EFFORT: f64 = 0.2;

/// A candidate that is still to be made.
pub(super) struct Draft {
    recipe: Recipe,
    role: Option<usize>,
    meant_for: Option<usize>,
}

impl Draft {
    /// The recipe with its answer kept to the subtask's, if it has a property.
    fn new(mut recipe: Recipe, mut role: Option<usize>, number: usize, task: &Subtask) -> Self {
        let goal = &mut recipe.request.goal;
        let fitted = match (&*goal, &task.answers) {
            (own, Goal::Any) | (own @ Goal::Jumps(_), Goal::Reachable) => own.clone(),
            (Goal::Jumps(own), Goal::Jumps(allowed)) => {
                Goal::Jumps(overlap(own, allowed).unwrap_or(allowed.clone()))
            }
            (_, property) => property.clone(),
        };
        role.take_if(|_| fitted != *goal);
        recipe.load.take_if(|_| fitted != *goal);
        *goal = fitted;
        Self {
            recipe,
            role,
            meant_for: (task.answers != Goal::Any).then_some(number),
        }
    }
}

fn has_small_grids(bounds: &Bounds) -> bool {
    bounds.cols.start() * bounds.rows.start() <= SMALL_CELLS
}

/// Any grids within each subtask, for bounds so narrow that the roles give few different ones.
pub(super) fn fillers(subtasks: &[Subtask], count: usize) -> Vec<Draft> {
    let draft = |number: usize, task: &Subtask, turn: usize| {
        let goal = if turn % 4 == 3 {
            Goal::Any
        } else {
            Goal::Reachable
        };
        Draft::new(
            Request::any_within(&task.bounds)
                .goal(goal)
                .effort(0.001)
                .into(),
            None,
            number,
            task,
        )
    };
    subtasks
        .iter()
        .enumerate()
        .flat_map(|(number, task)| (0..count).map(move |turn| draft(number, task, turn)))
        .collect()
}

/// Drafts for every role within each subtask; `scale` multiplies the number of the cheap ones.
pub(super) fn for_roles(subtasks: &[Subtask], scale: usize, random: &mut Random) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for (number, task) in subtasks.iter().enumerate() {
        let is_widest = subtasks
            .iter()
            .all(|other| other.bounds.most_cells() <= task.bounds.most_cells());
        for (
            place,
            &Role {
                family,
                tries,
                size,
                ..
            },
        ) in ROLES.iter().enumerate()
        {
            let role =
                (is_widest || size == Size::Small || family == Family::Smallest).then_some(place);
            let turns = if size == Size::Large {
                tries
            } else {
                tries * scale
            };
            let turns = if has_small_grids(&task.bounds) {
                turns
            } else {
                turns.min(TRIES_WHEN_ALL_ARE_LARGE * scale)
            };
            let recipes = (0..turns).filter_map(|turn| family.recipe(turn, &task.bounds, random));
            let recipes = recipes.map(|recipe| {
                if family == Family::AboveCells {
                    past_roomy_tables(recipe)
                } else {
                    recipe
                }
            });
            drafts.extend(recipes.map(|recipe| Draft::new(recipe, role, number, task)));
        }
    }
    drafts
}

/// On the contest's largest grid, a suite can afford an answer that is too long for tables of 110 × 110.
fn past_roomy_tables(recipe: Recipe) -> Recipe {
    if recipe.request.bounds == Request::default().bounds {
        Request::default()
            .goal(Goal::exactly(PAST_ROOMY_TABLES))
            .into()
    } else {
        recipe
    }
}

/// A suite in a third of the time: one test for each role, with no regard to what it catches.
pub(crate) fn one_for_each_role(bounds: &Bounds, seed: &str, context: Context<'_>) -> Vec<Case> {
    let mut random = Random::new("suite", seed, 0);
    let roles = ROLES.iter().rev().take_while(|_| !context.must_stop());
    roles
        .filter_map(|role| {
            role.family
                .recipe(0, bounds, &mut random)?
                .case_in(seed, 1, context)
                .ok()
        })
        .collect()
}

/// Three traps for each of these bugs within each subtask: two on modest shapes, and one on any.
pub(super) fn for_bugs(bugs: BugSet, subtasks: &[Subtask], random: &mut Random) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for (number, task) in subtasks.iter().enumerate() {
        for (turn, bug) in Bug::all()
            .iter()
            .enumerate()
            .filter(|&(_, bug)| bugs.bugs().any(|wanted| wanted == bug))
        {
            // These take seconds each, so they are left to the one try of the last resort.
            if is_beyond(bug, &task.bounds, 1)
                || bug.mistake() == Mistake::CellsAsInfinity && !has_small_grids(&task.bounds)
            {
                continue;
            }
            let Some(modest) = Family::Trap.recipe(turn, &task.bounds, random) else {
                continue;
            };
            let any = Recipe::trap(bug, Request::any_within(&task.bounds).effort(TRAP_EFFORT));
            drafts.extend(
                [modest.clone(), modest, any].map(|recipe| Draft::new(recipe, None, number, task)),
            );
        }
    }
    drafts
}

/// Makes the drafts as the cases from `first` on. Those that cannot be made are left out.
pub(super) fn make(
    drafts: &[Draft],
    dialect: &Dialect,
    seed: &str,
    first: u64,
    jobs: usize,
) -> Vec<Candidate> {
    let numbered: Vec<(u64, &Draft)> = (first..).zip(drafts).collect();
    let made = parallel::map(
        jobs,
        &numbered,
        |&(
            number,
            &Draft {
                ref recipe,
                role,
                meant_for,
            },
        )| {
            let purpose = match (recipe.trap, role) {
                (Some(bug), _) => Purpose::Trap(bug),
                (None, Some(role)) => Purpose::Family(ROLES[role].family),
                (None, None) => Purpose::ForSubtask,
            };
            let command = Some(gen_command(recipe, dialect, seed, number));
            Some(Candidate {
                command,
                role,
                meant_for,
                ..Candidate::new(recipe.case(seed, number).ok()?, purpose, dialect)
            })
        },
    );
    made.into_iter().flatten().collect()
}
