//! Grids that could become tests, with what each would catch.

use super::Subtask;
use crate::bugs::{Bug, Pace, Slow, pace, trap};
use crate::generate::{Case, Random};
use crate::parallel;
use crate::plan::{Family, Recipe};

/// The families that a suite should show, with their worth and the variants to choose from.
pub(super) const ROLES: [(Family, i64, usize); 19] = [
    (Family::AboveCells, 900, 1),
    (Family::Heavy, 800, 4),
    (Family::Never, 700, 4),
    (Family::Lowest, 600, 3),
    (Family::Row, 600, 3),
    (Family::Column, 600, 3),
    (Family::Smallest, 600, 1),
    (Family::Wide, 500, 6),
    (Family::Tall, 500, 6),
    (Family::HighValues, 400, 3),
    (Family::VeryLong, 400, 3),
    (Family::LowValues, 400, 3),
    (Family::Winding, 300, 3),
    (Family::OneValue, 200, 1),
    (Family::SmallWinding, 200, 16),
    (Family::SmallNever, 100, 6),
    (Family::Medium, 100, 8),
    (Family::Tiny, 60, 20),
    (Family::Small, 60, 16),
];

#[derive(Clone)]
pub(super) struct Candidate {
    pub case: Case,
    pub purpose: String,
    pub command: Option<Vec<String>>,
    /// Its place in [`ROLES`].
    pub role: Option<usize>,
    /// A bit for each bug of the catalogue that it catches, and for each of the bugs' other forms.
    pub bugs: u128,
    pub relatives: u128,
    pub brute_force: Pace,
    pub subtask: usize,
    /// Whether failing it is sure to cost points.
    pub earns: bool,
}

impl Candidate {
    pub fn new(case: Case, purpose: String) -> Self {
        let bits = |caught: Vec<bool>| caught.into_iter().rfold(0, |bits, caught| bits << 1 | u128::from(caught));
        let others = Bug::all().iter().flat_map(|bug| &bug.forms()[1..]);
        Self {
            bugs: bits(Bug::all().iter().map(|bug| trap::catches(bug.quirk(), &case)).collect()),
            relatives: bits(others.map(|&quirk| trap::catches(quirk, &case)).collect()),
            brute_force: pace(Slow::AllRoutes, &case.grid),
            case,
            purpose,
            command: None,
            role: None,
            subtask: 0,
            earns: true,
        }
    }
}

pub(super) fn bugs_in(bits: u128) -> impl Iterator<Item = &'static Bug> {
    Bug::all().iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1).map(|(_, bug)| bug)
}

/// A recipe with the role that it plays.
pub(super) type Order = (Recipe, Option<usize>);

/// Variants of every role within each subtask; `scale` multiplies their number.
pub(super) fn role_orders(subtasks: &[Subtask], scale: usize, random: &mut Random) -> Vec<Order> {
    let mut orders = Vec::new();
    for task in subtasks {
        let is_widest = !subtasks.iter().any(|other| other.cells() > task.cells());
        for (role, &(family, _, variants)) in ROLES.iter().enumerate() {
            let turns = if variants > 4 { variants * scale } else { variants };
            // The families of the largest grids play their roles only in the widest subtask.
            let plays = is_widest || variants > 6 || family == Family::Smallest;
            orders.extend(
                (0..turns)
                    .filter_map(|turn| family.recipe(turn, &task.limits, random))
                    .map(|recipe| (recipe, plays.then_some(role))),
            );
        }
    }
    orders
}

/// Traps for these bugs within each subtask, on modest shapes and on any.
pub(super) fn trap_orders(bugs: u128, subtasks: &[Subtask], random: &mut Random) -> Vec<Order> {
    let mut orders = Vec::new();
    for task in subtasks {
        for (turn, bug) in Bug::all().iter().enumerate().filter(|(turn, _)| bugs >> turn & 1 == 1) {
            let Some(modest) = Family::Trap.recipe(turn, &task.limits, random) else { continue };
            let any = Recipe { request: task.limits.clone().effort(0.2), trap: Some(bug) };
            orders.extend([modest.clone(), modest, any].map(|recipe| (recipe, None)));
        }
    }
    orders
}

/// Makes the orders as the cases from `first` on. Those that the limits rule out are left out.
pub(super) fn make(orders: Vec<Order>, seed: &str, first: u64, jobs: usize) -> Vec<Candidate> {
    let numbered: Vec<(u64, Order)> = (first..).zip(orders).collect();
    let made = parallel::map(jobs, &numbered, |(number, (recipe, role))| {
        let purpose = match (recipe.trap, role) {
            (Some(bug), _) => format!("a trap for {}", bug.name()),
            (None, Some(role)) => ROLES[*role].0.purpose().into(),
            (None, None) => "hard for its subtask".into(),
        };
        let candidate = Candidate::new(recipe.case(seed, *number).ok()?, purpose);
        Some(Candidate { command: Some(recipe.command(seed, *number)), role: *role, ..candidate })
    });
    made.into_iter().flatten().collect()
}
