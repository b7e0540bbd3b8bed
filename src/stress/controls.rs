//! Grids that a named mistake gets right, chosen so that another mistake in its place would not.

use crate::bugs::Model;
use crate::generate::load::Load;
use crate::generate::{Case, Context, Random};
use crate::plan::Family;
use crate::puzzle::Bounds;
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
