//! Grids that a named mistake gets right, chosen so that another mistake in its place would not.

use crate::bugs::Model;
use crate::generate::load::Load;
use crate::generate::{Case, Context, Goal, Random, Request};
use crate::plan::Family;
use crate::puzzle::Bounds;
use crate::traps::{Draws, Mistake};
use crate::{Answer, Grid};

/// So many changed copies are made of each witness, until the model passes one.
const CHANGES_TRIED: usize = 12;

/// For each witness in turn, a slightly changed grid that has a route and that the model passes.
///
/// A solver that loses jumps for some other reason fails a mistake's witnesses too, since they need many different
/// jumps, and it passes ordinary small grids, which need few. A changed witness still needs many.
pub(super) fn beside_witnesses<'a>(
    witnesses: impl Iterator<Item = Case> + 'a,
    model: &'a Model,
    bounds: &'a Bounds,
) -> impl Iterator<Item = Case> + 'a {
    let mut random = Random::new("near control", "", 0);
    witnesses.filter_map(move |witness| {
        let mut changed = (0..CHANGES_TRIED)
            .map(|turn| Case::solved(changed_copy(&witness.grid, turn, bounds, &mut random)));
        changed.find(|case| {
            case.answer != Answer::Never && bounds.admits(&case.grid) && model.passes(case)
        })
    })
}

/// The transpose comes first, as it keeps the route and turns every direction.
fn changed_copy(grid: &Grid, turn: usize, bounds: &Bounds, random: &mut Random) -> Grid {
    if turn == 0 {
        return grid.transposed();
    }
    let frame = bounds.frame(grid.cols(), grid.rows());
    let mut changed = grid.clone();
    changed.set(
        random.below(grid.cells()),
        random.value(frame.lowest, frame.highest_distinct()),
    );
    changed
}

/// For a mistake that mixes up the two sides: square grids with long routes, where it does no harm. None for any other.
///
/// Its witnesses are narrow and wind back and forth, so a solver that only loses some second entries fails them too.
pub(super) fn winding_squares(
    mistake: Mistake,
    model: &Model,
    bounds: &Bounds,
    context: Context<'_>,
) -> Vec<Case> {
    const SIDE: usize = 8;
    const JUMPS: std::ops::RangeInclusive<u32> = 20..=40;
    const COUNT: usize = 8;

    let (Mistake::ColumnBound(direction) | Mistake::RowBound(direction)) = mistake else {
        return Vec::new();
    };
    if !bounds.cols.contains(&SIDE) || !bounds.rows.contains(&SIDE) {
        return Vec::new();
    }
    let request = Request::any_within(bounds)
        .shape(SIDE, SIDE)
        .goal(Goal::Jumps(JUMPS));
    let random = Random::new("square control", "", 0);
    let draws = Draws::new(Mistake::Missing(direction), request, random, context);
    draws
        .take(COUNT)
        .filter(|case| model.passes(case))
        .collect()
}

/// The grid with the most states that a slow model still passes quickly. Long, narrow routes give those.
///
/// A solver that is slow for another reason, such as searching a list, is slow on any grid with many states.
pub(super) fn heavy_but_quick(
    model: &Model,
    bounds: &Bounds,
    context: Context<'_>,
) -> Option<Case> {
    const FAMILIES: [Family; 6] = [
        Family::Row,
        Family::SmallWinding,
        Family::Medium,
        Family::Wide,
        Family::Winding,
        Family::VeryLong,
    ];
    let bounds = bounds.up_to_side(Grid::CONTEST_SIDE);
    let mut random = Random::new("slow control", "", 0);
    let cases = FAMILIES.into_iter().filter_map(|family| {
        family
            .recipe(0, &bounds, &mut random)?
            .case_in("", 0, context)
            .ok()
    });
    cases
        .filter(|case| model.passes(case))
        .max_by_key(|case| Load::of(&case.grid).states)
}
