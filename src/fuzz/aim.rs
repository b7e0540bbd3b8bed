//! Making the next grid from one whose run came near to giving a comparison another outcome.

use super::signals::Order;
use crate::Grid;
use crate::generate::Case;
use crate::mutate::{Mutator, Wish};
use crate::plan::Numbers;
use crate::runner::{EarlyStop, Site, SiteKind};

/// One change in this many that is not aimed writes the source's numbers into the grid.
const NUMBERS_PERIOD: usize = 40;

/// One aim in this many is taken from the last operands, and not from the nearest.
const LAST_OPERANDS_PERIOD: usize = 4;

/// Up to this many cells, stopping saves nothing.
const SMALL_CELLS: usize = 240;

/// A change that should make the comparison at `site` come out in this order, if one is found.
pub(super) fn aimed_change(
    mutator: &mut Mutator,
    case: &Case,
    site: &Site,
    order: Order,
) -> Option<Grid> {
    let wish = wish(mutator, site, order);
    mutator.toward(case, wish)
}

pub(super) fn blind_change(mutator: &mut Mutator, grid: &Grid, Numbers(numbers): &Numbers) -> Grid {
    if !numbers.is_empty() && mutator.one_in(NUMBERS_PERIOD) {
        return mutator.with_numbers(grid, numbers);
    }
    mutator.mutate(grid)
}

/// Where a run that is only made for one comparison may stop. A comparison that is made once, such as one of a total,
/// often comes long before the end.
pub(super) fn early_stop(site: &Site, grid: &Grid) -> Option<EarlyStop> {
    let is_worth_it = site.hits == 1 && grid.cells() > SMALL_CELLS;
    is_worth_it.then(|| EarlyStop::at_first_visit(site.place))
}

fn wish(mutator: &mut Mutator, site: &Site, order: Order) -> Wish {
    // A grid that is kept for a load, or for `Less` or `Greater`, may have a gap of 0, as in `while (a[i] == pattern[i])`.
    // There the nearest pair is one that matched, and the last is the one that did not.
    let takes_the_last = site.smallest_gap() == 0 || mutator.one_in(LAST_OPERANDS_PERIOD);
    let [left, right] = if takes_the_last {
        site.last
    } else {
        site.nearest
    };
    let wanted_difference = match order {
        Order::Less => -1,
        Order::Equal => 0,
        Order::Greater => 1,
    };
    // With a constant on the right, the left operand must move. Otherwise it is not known which comes from the grid.
    if site.kind == SiteKind::WithConstant || mutator.one_in(2) {
        Wish {
            has: left,
            wanted: right.saturating_add(wanted_difference),
        }
    } else {
        Wish {
            has: right,
            wanted: left.saturating_sub(wanted_difference),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::signals::decision;
    use super::*;

    #[test]
    fn the_computed_operand_is_moved_just_past_the_constant() {
        let mut mutator = Mutator::within("cols=1,rows=1");
        let wishes = [Order::Less, Order::Equal, Order::Greater]
            .map(|order| wish(&mut mutator, &decision(7, 50), order));
        assert_eq!(wishes, [49, 50, 51].map(|wanted| Wish { has: 7, wanted }));
    }
}
