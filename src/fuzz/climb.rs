//! A climb: from a random grid, step by step, toward making one of the program's *decisions* come out equal. A
//! decision is a comparison that a run makes only a few times, such as `total == 123`. The corpus chooses which one.
//!
//! The corpus keeps only the one grid that came nearest to each decision, and the grids made from that one are much like
//! it. That is not enough. That grid may be a dead end. Or it may make the operands equal while the program still prints
//! the right answer, as when a special case prints 1 and the answer is 1, so that the fault stays hidden. Each climb starts
//! from a random grid of its own, so they mostly end on different grids.

use std::sync::Arc;

use super::aim;
use super::signals::Order;
use crate::Grid;
use crate::generate::Case;
use crate::mutate::Mutator;
use crate::plan::Numbers;
use crate::runner::{EarlyStop, Site};

/// A climb is given up after so many tries in a row that came no nearer.
const FRUITLESS_TRIES: u32 = 60;

pub(super) struct Climb {
    /// The decision's place in the program.
    pub place: u32,
    /// The grid that has come nearest. `None` before the first run.
    foothold: Option<Foothold>,
    tries_left: u32,
}

struct Foothold {
    case: Arc<Case>,
    /// What the decision did on that grid.
    site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    UnderWay,
    /// The operands were equal.
    Arrived,
    GivenUp,
}

impl Climb {
    pub fn toward(place: u32) -> Self {
        Self {
            place,
            foothold: None,
            tries_left: FRUITLESS_TRIES,
        }
    }

    /// The grid to try next, and where its run may stop.
    pub fn next_grid(&self, mutator: &mut Mutator, numbers: &Numbers) -> (Grid, Option<EarlyStop>) {
        let Some(Foothold { case, site }) = &self.foothold else {
            return (mutator.uniform(), None);
        };
        let aimed = aim::aimed_change(mutator, case, site, Order::Equal);
        let grid = aimed.unwrap_or_else(|| aim::blind_change(mutator, &case.grid, numbers));
        let stop = aim::early_stop(site, &grid);
        (grid, stop)
    }

    /// Looks at the run of the grid that was tried, and climbs on from that grid unless it is further away.
    pub fn advance(&mut self, case: &Arc<Case>, sites: &[Site]) -> Progress {
        let site = sites.iter().find(|site| site.place == self.place);
        let best_gap = self
            .foothold
            .as_ref()
            .map(|foothold| foothold.site.smallest_gap());
        self.tries_left -= 1;
        match site {
            Some(site) if site.smallest_gap() == 0 => return Progress::Arrived,
            Some(&site) => {
                let gap = site.smallest_gap();
                if best_gap.is_none_or(|best| gap < best) {
                    self.tries_left = FRUITLESS_TRIES;
                }
                // An equal gap is taken too, since it may need several changes to move.
                if best_gap.is_none_or(|best| gap <= best) {
                    self.foothold = Some(Foothold {
                        case: Arc::clone(case),
                        site,
                    });
                }
            }
            // The first grid does not even get to the decision, so there is nothing to climb from.
            None if self.foothold.is_none() => return Progress::GivenUp,
            None => {}
        }
        if self.tries_left == 0 {
            Progress::GivenUp
        } else {
            Progress::UnderWay
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::signals::decision;
    use super::*;

    #[test]
    fn a_climb_reaches_an_exact_total() {
        let mut mutator = Mutator::within("cols=10..20,rows=10..20");
        let arrivals = (0..10).filter(|_| {
            let mut climb = Climb::toward(1);
            loop {
                let (grid, _) = climb.next_grid(&mut mutator, &Numbers::default());
                let total = grid.values().iter().copied().map(i64::from).sum();
                match climb.advance(&Arc::new(Case::solved(grid)), &[decision(total, 1234)]) {
                    Progress::UnderWay => {}
                    end => return end == Progress::Arrived,
                }
            }
        });
        assert!(arrivals.count() >= 8);
    }

    #[test]
    fn a_climb_ends_without_a_foothold_or_without_progress() {
        let case = Arc::new(Case::solved(Grid::sample()));
        assert_eq!(Climb::toward(1).advance(&case, &[]), Progress::GivenUp);
        let mut climb = Climb::toward(1);
        let tries = (0..)
            .take_while(|_| climb.advance(&case, &[decision(3, 9)]) == Progress::UnderWay)
            .count();
        assert_eq!(tries, FRUITLESS_TRIES as usize);
    }
}
