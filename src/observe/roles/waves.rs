//! A breadth-first search without a queue: it scans the grid for the states that the last scan has reached.

use std::collections::{HashMap, VecDeque};

use crate::observe::search::{Point, Take, Visit};

/// Whether each visit follows from a jump of its own, the counts never fall, and only the last waves are left waiting.
pub(super) fn goes_wave_by_wave(visits: &[Visit], takes: &[Take]) -> bool {
    let mut waiting = HashMap::from([(Point::START, VecDeque::from([0]))]);
    let mut wave = 0;
    for (id, visit) in visits.iter().enumerate() {
        let Some(cell) = visit.cell else {
            continue;
        };
        match waiting.get_mut(&cell).and_then(VecDeque::pop_front) {
            Some(count) if count >= wave => wave = count,
            _ => return false,
        }
        for take in takes.iter().filter(|take| take.visit == id) {
            waiting.entry(take.step.to).or_default().push_back(wave + 1);
        }
    }
    waiting.values().flatten().all(|&count| count >= wave)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::observe::search::Step;

    /// In one row: each visit's column, and those that it jumps to.
    fn is_by_waves(search: &[(i64, &[i64])]) -> bool {
        let at = |col| Point { row: 0, col };
        let mut visits = Vec::new();
        let mut takes = Vec::new();
        for (id, &(col, landings)) in search.iter().enumerate() {
            visits.push(Visit {
                cell: Some(at(col)),
                span: id..id + 1,
                caller: None,
                entry: None,
                depth: None,
            });
            takes.extend(landings.iter().map(|&to| Take {
                visit: id,
                step: Step {
                    from: at(col),
                    to: at(to),
                },
                time: id,
                role: 0,
                is_an_arrival: false,
                follower: None,
            }));
        }
        goes_wave_by_wave(&visits, &takes)
    }

    #[test]
    fn a_scan_that_comes_back_for_each_wave_is_told_from_a_sweep() {
        assert!(is_by_waves(&[(0, &[2]), (2, &[3, 1]), (1, &[]), (3, &[4])]));
        // The jump back to column 1 is left behind.
        assert!(!is_by_waves(&[
            (0, &[2]),
            (2, &[3, 1]),
            (3, &[4]),
            (4, &[])
        ]));
        // No jump leads to column 1.
        assert!(!is_by_waves(&[(0, &[2]), (1, &[]), (2, &[])]));
    }
}
