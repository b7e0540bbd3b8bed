//! The counts that a sweep writes into its table, which are all that tells of its jumps.

use std::collections::HashMap;

use crate::Grid;
use crate::observe::place::Place;
use crate::observe::probes::{self, ProbeId};
use crate::observe::search::{Point, Step};
use crate::observe::study::{Sample, Study};
use crate::observe::trace::Time;
use crate::syntax::{Field, Kind};

/// An assignment such as `best[x][y][d] = count`, whose indices spell a landing.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub landing: Place,
    count: ProbeId,
}

/// One count that is written, for the landing of this jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub step: Step,
    pub count: i32,
    pub time: Time,
}

impl Table {
    pub fn of(study: &Study<'_>) -> Option<Self> {
        study.roles.as_ref()?.landings.iter().find_map(|&landing| {
            let element = study.element_at(landing)?;
            if !element.is_in(Kind::Assignment) || !element.is_field(Field::Left) {
                return None;
            }
            let count = element.parent()?.field(Field::Right)?;
            let count = probes::at(&study.lab.probes, count)?;
            Some(Self { landing, count })
        })
    }

    /// In the order of time.
    pub fn entries(self, sample: &Sample) -> Vec<Entry> {
        let search = &sample.search;
        let landings = self.landing.firings(&sample.trace, sample.grid());
        let entry = |((time, to), count): ((Time, Point), i32)| {
            let from = search.visits[search.owners.at(time)?].cell?;
            let step = Step { from, to };
            Some(Entry { step, count, time })
        };
        let counts = sample.trace.values(self.count);
        landings.into_iter().zip(counts).filter_map(entry).collect()
    }
}

/// Follows the exit's count back to the start's, and returns the first illegal jump on that route. `None` if some route
/// of that count has no such jump, or if there is no route.
pub(super) fn first_illegal(
    entries: &[Entry],
    grid: &Grid,
    start_count: i32,
    exit_count: i32,
) -> Option<Entry> {
    let mut first_illegal_to: HashMap<(Point, i32), Option<Entry>> =
        HashMap::from([((Point::START, start_count), None)]);
    for &entry in entries {
        let before = (entry.step.from, entry.count.saturating_sub(1));
        let Some(&earlier) = first_illegal_to.get(&before) else {
            continue;
        };
        let state = (entry.step.to, entry.count);
        if earlier.is_none() && entry.step.is_real(grid) {
            first_illegal_to.insert(state, None);
        } else {
            first_illegal_to
                .entry(state)
                .or_insert(earlier.or(Some(entry)));
        }
    }
    *first_illegal_to.get(&(grid.exit().into(), exit_count))?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn along_a_row(from: i64, to: i64, count: i32) -> Entry {
        let [from, to] = [from, to].map(|col| Point { row: 0, col });
        Entry {
            step: Step { from, to },
            count,
            time: 0,
        }
    }

    #[test]
    fn a_jump_is_blamed_only_if_the_exits_count_needs_it() {
        let grid = Grid::from_values(4, 1, vec![2, 2, 1, 1]);
        let too_short = along_a_row(0, 1, 1);
        let mut entries = vec![too_short, along_a_row(1, 3, 2)];
        assert_eq!(first_illegal(&entries, &grid, 0, 2), Some(too_short));
        assert_eq!(first_illegal(&entries, &grid, 0, 1), None);

        entries.extend([along_a_row(0, 2, 1), along_a_row(2, 3, 2)]);
        assert_eq!(first_illegal(&entries, &grid, 0, 2), None);
    }
}
