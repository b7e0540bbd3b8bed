//! What one job does with its turn: which way it makes grids, and from which kept one.

use std::sync::Arc;

use super::corpus::{Holding, Pursuit};
use super::signals::{Key, Order};
use crate::Grid;
use crate::generate::{Case, Random};
use crate::mutate::Mutator;
use crate::plan::Numbers;
use crate::runner::{Site, SiteKind, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// The stored grids, `stress`'s plan, and the program's constants as answers.
    Planned,
    Fresh,
    /// Fresh grids on the ordinary build. It tells nothing, but on a large grid it is several times as fast.
    Unwatched,
    Changed(Pursuit),
}

/// Each way with its share of the work.
pub(super) const SHARES: [(Way, u64); 7] = [
    (Way::Planned, 2),
    (Way::Fresh, 3),
    (Way::Unwatched, 4),
    (Way::Changed(Pursuit::Features), 4),
    (Way::Changed(Pursuit::Loads), 2),
    (Way::Changed(Pursuit::Targets), 5),
    (Way::Changed(Pursuit::Restarts), 2),
];

/// A climb from a new start ends after so many runs that came no nearer.
const CLIMB_PATIENCE: u32 = 60;

/// Below this many cells a whole run costs no more than a part of one.
const STOPPED_CELLS: usize = 240;

/// One change in this many writes the source's numbers into the grid.
const NUMBERS_PERIOD: usize = 40;

pub(super) struct Job {
    pub mutator: Mutator,
    /// Its place among the shares.
    pub share: usize,
    pub holding: Option<Holding>,
    /// In microseconds.
    pub work_left: u64,
    /// While it climbs from a new start, its holding is its own, and this counts down.
    pub patience: u32,
    /// Half of those climbs keep their shape. A total that wraps is nearest to 0 on 1×1, where it can never get there.
    pub keeps_shape: bool,
}

impl Job {
    pub fn way(&self) -> Way {
        SHARES[self.share].0
    }

    /// Leaves the holder behind. A condition that was met in one way, such as by a grid of ones, may do harm in another.
    pub fn restart(&mut self) {
        let start = Arc::new(Case::solved(self.mutator.uniform()));
        self.holding
            .iter_mut()
            .for_each(|holding| (holding.case, holding.score) = (Arc::clone(&start), i64::MIN));
        (self.patience, self.keeps_shape) = (CLIMB_PATIENCE, self.mutator.random.below(2) == 0);
    }

    /// Takes a run as the climb's next step if it came no further away, and tells whether it has arrived.
    pub fn climb(&mut self, case: &Arc<Case>, sites: &[Site]) -> bool {
        let Some(holding) = self.holding.as_mut().filter(|_| self.patience > 0) else {
            return false;
        };
        self.patience -= 1;
        let Some(site) = sites
            .iter()
            .find(|site| holding.key == Key::Target(site.place, Order::Equal))
        else {
            self.patience *= u32::from(holding.score > i64::MIN);
            return false;
        };
        let score = -site.near[0].saturating_sub(site.near[1]).saturating_abs();
        let shape = |case: &Case| (case.grid.cols(), case.grid.rows());
        if score >= holding.score && (!self.keeps_shape || shape(case) == shape(&holding.case)) {
            self.patience = if score == 0 {
                0
            } else if score > holding.score {
                CLIMB_PATIENCE
            } else {
                self.patience
            };
            (holding.case, holding.site, holding.score) = (Arc::clone(case), Some(*site), score);
        }
        score == 0
    }

    /// A change of its holding's grid, and where the run may stop if only one comparison is of interest.
    pub fn changed(&mut self, Numbers(numbers): &Numbers) -> Option<(Grid, Stop)> {
        let (
            Holding {
                key,
                case,
                site,
                score,
                ..
            },
            mutator,
        ) = (self.holding.as_ref()?, &mut self.mutator);
        let comparison =
            site.filter(|site| matches!(site.kind, SiteKind::Comparison | SiteKind::WithConstant));
        let aimed = comparison
            .filter(|_| self.patience > 0 || mutator.random.below(3) > 0)
            .and_then(|site| {
                let (has, wanted) = operands(&site, *key, &mut mutator.random);
                if self.patience > 0 && self.keeps_shape {
                    Some(mutator.nudged(&case.grid, wanted.saturating_sub(has)))
                } else {
                    mutator.toward(case, has, wanted)
                }
            });
        let grid = match aimed {
            _ if *score == i64::MIN => case.grid.clone(),
            Some(grid) => grid,
            None if !numbers.is_empty() && mutator.random.below(NUMBERS_PERIOD) == 0 => {
                mutator.with_numbers(&case.grid, numbers)
            }
            None => mutator.mutate(&case.grid),
        };
        // A comparison that is made once, such as one of a total, often comes long before the end.
        let once = comparison.filter(|site| {
            site.hits == 1 && matches!(key, Key::Target(..)) && grid.cells() > STOPPED_CELLS
        });
        Some((
            grid,
            once.map(|site| Stop {
                place: site.place,
                hits: 1,
            })
            .unwrap_or_default(),
        ))
    }
}

/// The number that the program computed, and the one that would turn the comparison.
fn operands(site: &Site, key: Key, random: &mut Random) -> (i64, i64) {
    // In a loop over a pattern the nearest pair is one that matched, and the last is the one that did not.
    let [left, right] = if site.near[0] == site.near[1] || random.below(4) == 0 {
        site.last
    } else {
        site.near
    };
    let past = match key {
        Key::Target(_, Order::Less) => -1,
        Key::Target(_, Order::Greater) => 1,
        _ => 0,
    };
    let moves_left = site.kind == SiteKind::WithConstant || random.below(2) == 0;
    if moves_left {
        (left, right.saturating_add(past))
    } else {
        (right, left.saturating_sub(past))
    }
}
