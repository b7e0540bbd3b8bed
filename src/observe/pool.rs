//! The tiny grids on which a program is watched.

use std::collections::HashSet;

use crate::bugs::Bug;
use crate::generate::{Case, Context, Random};
use crate::plan::Plan;
use crate::puzzle::Bounds;
use crate::shrink::{shrink, size};
use crate::traps;
use crate::{Answer, Grid};

/// A failing grid with more cells than this gives too long a trace.
pub(crate) const MOST_CELLS: usize = 400;

/// So many variants of each failing grid are taken, so that a rare mistake shows on several grids.
const VARIANTS: usize = 14;

/// The tiny grids are chosen from so many random ones.
const DRAWS: usize = 5000;
const LONGEST_SIDE: usize = 6;

/// So many are kept for each of the catalogue's bugs, for each answer, and for each shape.
const FOR_EACH_BUG: usize = 4;
const FOR_EACH_ANSWER: usize = 10;
const FOR_EACH_SHAPE: usize = 2;

/// The roles are learned on square grids, which a program reads alike whichever side it takes first.
const TRAINING_SIDES: [usize; 4] = [5, 6, 5, 7];
const TRAINING_VALUE: u8 = 3;
const TRAINING_WITH_A_ROUTE: usize = 10;
const TRAINING_WITHOUT_ONE: usize = 4;
const TRAINING_LEAST_ANSWER: u32 = 3;

/// Grids that a program is known to fail.
#[derive(Clone, Copy)]
pub(crate) enum Failing<'a> {
    AsFound(&'a Grid),
    /// A mistake is told on one of these if it shows there.
    Shrunk(&'a [Grid]),
}

pub(super) struct Pool {
    pub training: Vec<Case>,
    /// Within the bounds. The smallest come first.
    pub cases: Vec<Case>,
    /// The shrunk grids that the program was known to fail.
    pub failing: Vec<Grid>,
}

pub(super) fn around(failing: Failing<'_>, bounds: &Bounds) -> Pool {
    let (failing, shrunk) = match failing {
        Failing::AsFound(grid) => (std::slice::from_ref(grid), Vec::new()),
        Failing::Shrunk(grids) => (grids, grids.to_vec()),
    };
    let mut random = Random::new("observe", "", 0);
    let training = training(&mut random);
    let mut grids = tiny_grids(bounds, &mut random);
    grids.extend(winding_grids(bounds));
    for grid in failing.iter().filter(|grid| grid.cells() <= MOST_CELLS) {
        grids.push(grid.clone());
        grids.extend(variants(grid, bounds, &mut random));
    }
    grids.sort_by(|first, second| size(first).cmp(&size(second)));
    let mut seen = HashSet::new();
    grids.retain(|grid| seen.insert(grid.clone()));
    Pool {
        training,
        cases: grids.into_iter().map(Case::solved).collect(),
        failing: shrunk,
    }
}

fn training(random: &mut Random) -> Vec<Case> {
    let mut cases = TRAINING_SIDES.into_iter().cycle().map(|side| {
        Case::solved(Grid::from_values(
            side,
            side,
            random.values(1, TRAINING_VALUE, side * side),
        ))
    });
    let is_long = |case: &Case| case.answer.jumps() >= Some(TRAINING_LEAST_ANSWER);
    let mut chosen = Vec::from_iter(cases.by_ref().filter(is_long).take(TRAINING_WITH_A_ROUTE));
    chosen.extend(
        cases
            .filter(|case| case.answer == Answer::Never)
            .take(TRAINING_WITHOUT_ONE),
    );
    chosen
}

fn tiny_grids(bounds: &Bounds, random: &mut Random) -> Vec<Grid> {
    let small = bounds.up_to_side(LONGEST_SIDE);
    if small.most_cells() > MOST_CELLS {
        return Vec::new();
    }
    let mut drawn = Vec::from_iter((0..DRAWS).map(|_| draw(&small, random)));
    drawn.sort_by_key(Grid::cells);
    let mut seen = HashSet::new();
    drawn.retain(|grid| seen.insert(grid.clone()));
    let cases = Vec::from_iter(drawn.into_iter().map(Case::solved));

    let mut chosen = Vec::new();
    for bug in Bug::all().iter().filter(|bug| !bug.mistake().is_slow()) {
        chosen.extend(
            cases
                .iter()
                .filter(|case| bug.is_caught_by(&case.grid))
                .take(FOR_EACH_BUG),
        );
    }
    let smallest = smallest_for_each_form(&cases, bounds);
    chosen.extend(first_of_each(&cases, FOR_EACH_ANSWER, |case| case.answer));
    chosen.extend(first_of_each(&cases, FOR_EACH_SHAPE, |case| {
        (
            case.grid.cols(),
            case.grid.rows(),
            case.answer == Answer::Never,
        )
    }));
    chosen
        .into_iter()
        .map(|case| case.grid.clone())
        .chain(smallest)
        .collect()
}

/// A mistake is told on its smallest grid, which chance seldom gives.
fn smallest_for_each_form(cases: &[Case], bounds: &Bounds) -> Vec<Grid> {
    let forms = Bug::all()
        .iter()
        .flat_map(Bug::forms)
        .filter(|form| !form.is_slow());
    let smallest = |form| {
        let caught = cases.iter().find(|case| traps::catches(form, case))?;
        shrink(&caught.grid, |grid| {
            bounds.admits(grid) && traps::catches(form, &Case::solved(grid.clone()))
        })
    };
    forms.filter_map(smallest).collect()
}

/// Random grids have short routes. These have about as many jumps as their size allows.
fn winding_grids(bounds: &Bounds) -> Vec<Grid> {
    const SIDE: usize = 7;
    const PLANNED: usize = 60;
    const LEAST_ANSWER: u32 = 7;
    let small = bounds.up_to_side(SIDE);
    if small.most_cells() > MOST_CELLS {
        return Vec::new();
    }
    let plan = Plan::new(&small, "observe", &Default::default());
    let cases = (0..PLANNED)
        .filter_map(|_| plan.next(Context::ALONE))
        .map(|(_, case)| case);
    cases
        .filter(|case| case.answer.jumps() >= Some(LEAST_ANSWER))
        .map(|case| case.grid)
        .collect()
}

/// Its values are small enough for most cells to have a jump.
fn draw(bounds: &Bounds, random: &mut Random) -> Grid {
    let cols = random.within(bounds.cols.clone());
    let rows = random.within(bounds.rows.clone());
    let (lowest, highest) = (*bounds.values.start(), *bounds.values.end());
    let useful = random.within(2..=cols.max(rows).max(2)) as u8;
    Grid::from_values(
        cols,
        rows,
        random.values(lowest, useful.clamp(lowest, highest), cols * rows),
    )
}

fn first_of_each<K: PartialEq>(
    cases: &[Case],
    count: usize,
    key: impl Fn(&Case) -> K,
) -> Vec<&Case> {
    let mut chosen: Vec<&Case> = Vec::new();
    for case in cases {
        if chosen
            .iter()
            .filter(|known| key(known) == key(case))
            .count()
            < count
        {
            chosen.push(case);
        }
    }
    chosen
}

/// Each has one cell changed, and the same answer.
fn variants(grid: &Grid, bounds: &Bounds, random: &mut Random) -> Vec<Grid> {
    const TRIES: usize = 10 * VARIANTS;
    let answer = crate::solve(grid);
    let changed = |_| {
        let mut variant = grid.clone();
        let value = random.value(*bounds.values.start(), *bounds.values.end());
        variant.set(random.below(grid.cells()), value);
        variant
    };
    let keeps_the_answer = |variant: &Grid| variant != grid && crate::solve(variant) == answer;
    (0..TRIES)
        .map(changed)
        .filter(keeps_the_answer)
        .take(VARIANTS)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pool_keeps_to_the_bounds_and_holds_the_failing_grid() {
        let bounds = Bounds {
            cols: 2..=100,
            ..Bounds::CONTEST
        };
        let pool = around(Failing::AsFound(&Grid::sample()), &bounds);
        assert!(pool.cases.iter().all(|case| bounds.admits(&case.grid)));
        assert!(pool.cases.iter().any(|case| case.grid == Grid::sample()));
        let marks_cells = Bug::named("mark-by-cell").unwrap();
        assert!(
            pool.cases
                .iter()
                .filter(|case| marks_cells.is_caught_by(&case.grid))
                .count()
                >= FOR_EACH_BUG
        );
    }
}
