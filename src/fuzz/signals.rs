//! What one run tells: features that it has, loads that it reaches, and comparisons that nearly came out otherwise.

use std::collections::HashSet;

use crate::Grid;
use crate::generate::load::Load;
use crate::runner::{Site, SiteKind};
use crate::solve::bfs;

/// What a signal measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Measure {
    /// Something at this place in the program.
    At(u32),
    // These come from our own search, and so are there for any solver.
    Answer,
    Shape,
    States,
    QueueLength,
    /// How often the best route comes back to a cell.
    Returns,
}

/// How a comparison can come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Order {
    Less,
    Equal,
    Greater,
}

/// Something that a grid can be the best at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// Having a measure in this class, such as passing a block between 4 and 7 times. The cheapest grid is the best.
    Feature(Measure, u32),
    /// The grid with the highest measure is the best.
    Load(Measure),
    /// Making the comparison at this place come out so. The grid that comes nearest is the best.
    Target(u32, Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SignalKind {
    Feature,
    Load,
    Target,
}

impl Key {
    pub fn kind(self) -> SignalKind {
        match self {
            Self::Feature(..) => SignalKind::Feature,
            Self::Load(_) => SignalKind::Load,
            Self::Target(..) => SignalKind::Target,
        }
    }
}

/// A target's score is minus its gap, so this is the score of one that has been met.
pub(super) const MET: i64 = 0;

#[derive(Clone, Copy)]
pub(super) struct Signal<'a> {
    pub key: Key,
    /// Higher is better.
    pub score: i64,
    pub site: Option<&'a Site>,
}

/// AFL's classes of counts: 1, 2, 3, and then powers of two.
fn class_of(count: u64) -> u32 {
    if count < 4 {
        count as u32
    } else {
        2 + count.ilog2()
    }
}

/// The signals from inside the program, of a run that had this cost.
pub(super) fn of_program(sites: &[Site], cost: u64) -> Vec<Signal<'_>> {
    const MOST_PER_SITE: usize = 4;
    let mut signals = Vec::with_capacity(MOST_PER_SITE * (sites.len() + 4));
    for site in sites {
        let mut add = |key, score| {
            signals.push(Signal {
                key,
                score,
                site: Some(site),
            })
        };
        let here = Measure::At(site.place);
        match site.kind {
            SiteKind::Block | SiteKind::Undefined => {
                add(Key::Feature(here, class_of(site.hits)), -(cost as i64));
                add(Key::Load(here), site.hits as i64);
            }
            SiteKind::Index => add(Key::Load(here), site.most),
            SiteKind::Comparison | SiteKind::WithConstant => {
                for order in [Order::Less, Order::Equal, Order::Greater] {
                    add(Key::Target(site.place, order), -gap_to(order, site));
                }
                // The operands may be a counter and its limit, or the two ends of a queue.
                add(Key::Load(here), site.most.max(site.least.saturating_neg()));
            }
        }
    }
    signals
}

/// By how much an operand would have to change for the comparison to come out so.
fn gap_to(order: Order, site: &Site) -> i64 {
    let gap = match order {
        Order::Less => site.least.saturating_add(1),
        Order::Equal => site.smallest_gap(),
        Order::Greater => 1_i64.saturating_sub(site.most),
    };
    // A decision that is made once is most often wrong right at its boundary, so passing that by far is a gap too.
    if site.hits == 1 {
        gap.saturating_abs()
    } else {
        gap.max(0)
    }
}

/// The signals from our own search of a grid whose run had this cost.
pub(super) fn of_own_search(grid: &Grid, cost: u64) -> Vec<Signal<'static>> {
    let feature = |measure, class| Signal {
        key: Key::Feature(measure, class),
        score: -(cost as i64),
        site: None,
    };
    let search = Load::of(grid);
    let shape = [
        class_of(grid.cols() as u64) as u8,
        class_of(grid.rows() as u64) as u8,
        search.reaches_exit.into(),
        0,
    ];
    let mut signals = vec![feature(Measure::Shape, u32::from_le_bytes(shape))];
    // A search that breaks down mostly prints NEVER, so a heavy load shows it only if there is a route.
    let Some(route) = bfs::route(grid).and_then(|route| route.replay(grid).ok()) else {
        return signals;
    };
    let returns = route.len() - route.iter().collect::<HashSet<_>>().len();
    for (measure, amount) in [
        (Measure::Answer, route.len() as u32),
        (Measure::Returns, returns as u32),
        (Measure::States, search.states),
        (Measure::QueueLength, search.widest),
    ] {
        // Squaring makes the classes twice as fine.
        signals.push(feature(measure, class_of(u64::from(amount).pow(2))));
        signals.push(Signal {
            key: Key::Load(measure),
            score: amount.into(),
            site: None,
        });
    }
    signals
}

/// A comparison of `left` with a constant, made once at place 1.
#[cfg(test)]
pub(super) fn decision(left: i64, constant: i64) -> Site {
    let operands = [left, constant];
    Site {
        place: 1,
        kind: SiteKind::WithConstant,
        hits: 1,
        least: left - constant,
        most: left - constant,
        nearest: operands,
        last: operands,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decision_is_aimed_at_its_boundary_and_a_loop_anywhere_past_it() {
        let gaps =
            |site| [Order::Less, Order::Equal, Order::Greater].map(|order| gap_to(order, &site));
        assert_eq!(gaps(decision(10, 50)), [39, 40, 41]);
        assert_eq!(
            gaps(Site {
                hits: 9,
                ..decision(10, 50)
            }),
            [0, 40, 41]
        );
    }

    #[test]
    fn a_grid_without_a_route_has_no_load() {
        let has_load = |grid| {
            of_own_search(&grid, 1)
                .iter()
                .any(|signal| signal.key.kind() == SignalKind::Load)
        };
        assert!(has_load(Grid::sample()) && !has_load(Grid::from_values(2, 1, vec![2, 2])));
    }
}
