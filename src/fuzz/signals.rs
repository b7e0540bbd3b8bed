//! What one run tells: features that it has, loads that it reaches, and comparisons that it nearly turns.

use std::collections::HashSet;

use crate::generate::Case;
use crate::generate::load::Load;
use crate::runner::{Site, SiteKind};
use crate::solve::bfs;

/// What a signal is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Subject {
    /// A place in the program.
    Place(u32),
    /// These come from our own search, and so are there for any solver.
    Answer,
    Shape,
    States,
    Queue,
    Returns,
}

/// The order of a comparison's operands that has not been seen yet.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Order {
    Less,
    Equal,
    Greater,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Key {
    /// Something that a run has or has not, such as passing a block between 4 and 7 times. The cheapest run holds it.
    Feature(Subject, u32),
    /// The highest holds it.
    Load(Subject),
    /// The nearest holds it, until one arrives.
    Target(u32, Order),
}

#[derive(Clone, Copy)]
pub(super) struct Signal {
    pub key: Key,
    /// Higher is better. A target has arrived at 0.
    pub score: i64,
}

/// AFL's classes of counts: 1, 2, 3, and then powers of two.
fn class(count: u64) -> u32 {
    if count < 4 {
        count as u32
    } else {
        2 + count.ilog2()
    }
}

/// The signals of a run that had this cost, each with its site if it has one.
pub(super) fn signals_of<'a>(
    case: &Case,
    sites: &'a [Site],
    cost: u64,
) -> Vec<(Signal, Option<&'a Site>)> {
    let mut all = Vec::with_capacity(4 * sites.len() + 16);
    let mut take = |signal, site| all.push((signal, site));
    let feature = |subject, class| Signal {
        key: Key::Feature(subject, class),
        score: -(cost as i64),
    };
    let load = |subject, score| Signal {
        key: Key::Load(subject),
        score,
    };
    for site in sites {
        let place = Subject::Place(site.place);
        match site.kind {
            SiteKind::Block | SiteKind::Undefined => {
                take(feature(place, class(site.hits)), Some(site));
                take(load(place, site.hits as i64), Some(site));
            }
            SiteKind::Index => take(load(place, site.most), Some(site)),
            SiteKind::Comparison | SiteKind::WithConstant => {
                let nearest = site.near[0].saturating_sub(site.near[1]).saturating_abs();
                let (mut below, mut above) = (
                    site.least.saturating_add(1),
                    1_i64.saturating_sub(site.most),
                );
                // A decision is most often wrong right at its boundary, so passing that by far is not enough.
                if site.hits == 1 {
                    (below, above) = (below.saturating_abs(), above.saturating_abs());
                }
                for (order, gap) in [
                    (Order::Less, below),
                    (Order::Equal, nearest),
                    (Order::Greater, above),
                ] {
                    take(
                        Signal {
                            key: Key::Target(site.place, order),
                            score: -gap.max(0),
                        },
                        Some(site),
                    );
                }
                // A counter that is held against a limit, or the two ends of a queue.
                take(
                    load(place, site.most.max(site.least.saturating_neg())),
                    Some(site),
                );
            }
        }
    }

    let (grid, search) = (&case.grid, Load::of(&case.grid));
    let route = bfs::route(grid)
        .and_then(|route| route.replay(grid).ok())
        .unwrap_or_default();
    let returns = route.len() - route.iter().collect::<HashSet<_>>().len();
    take(
        feature(
            Subject::Shape,
            class(grid.cols() as u64) << 8
                | class(grid.rows() as u64) << 1
                | u32::from(route.is_empty()),
        ),
        None,
    );
    // A light load hides a wrong NEVER, and so does a heavy one that has no route.
    let measures = [
        (Subject::Answer, route.len() as u32),
        (Subject::Returns, returns as u32),
        (Subject::States, search.states),
        (Subject::Queue, search.widest),
    ];
    for (subject, measure) in measures.into_iter().filter(|_| search.reaches_exit) {
        take(feature(subject, class(u64::from(measure).pow(2))), None);
        take(load(subject, measure.into()), None);
    }
    all
}
