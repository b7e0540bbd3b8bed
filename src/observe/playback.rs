//! A program's own search as a list of jumps, which a page can play up to the departure.

use super::finding::Departure;
use super::search::{Search, Step, Take, TakeId, VisitId};
use crate::Grid;

/// Nobody steps through more, and a search that tries all routes makes far more.
const MOST_JUMPS: usize = 600;

#[derive(Clone, Debug, Default)]
pub(crate) struct Playback {
    /// In the order in which the program took them.
    pub jumps: Vec<PlayedJump>,
    /// The jump that it should have taken next, or should not have.
    pub departure: Option<PlayedJump>,
    /// Whether jumps before the end were left out.
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedJump {
    pub step: Step,
    /// The place in the list of the jump that led to its start.
    pub after: Option<usize>,
}

impl Playback {
    pub(super) fn of(
        search: &Search,
        grid: &Grid,
        departure: &Departure,
        step: Option<Step>,
    ) -> Self {
        let stop = step.and_then(|step| stop_at(search, grid, departure, step));
        let played = stop.map_or(search.takes.len(), |stop| stop.takes_before);
        let kept = played.min(MOST_JUMPS);

        let entry = |visit: VisitId| search.visits[visit].entry.filter(|&take| take < kept);
        let jump = |take: &Take| PlayedJump {
            step: take.step,
            after: entry(take.visit),
        };
        let last = |step| PlayedJump {
            step,
            after: stop.and_then(|stop| entry(stop.visit)),
        };
        Self {
            jumps: search.takes[..kept].iter().map(jump).collect(),
            departure: step.map(last),
            is_cut: kept < played,
        }
    }
}

/// The moment of the departure.
#[derive(Clone, Copy)]
struct Stop {
    visit: VisitId,
    takes_before: TakeId,
}

/// `None` if the mistake has no one moment, so that the whole search is played.
fn stop_at(search: &Search, grid: &Grid, departure: &Departure, step: Step) -> Option<Stop> {
    match departure {
        Departure::Illegal { .. } => at_illegal_jump(search, grid, step),
        Departure::Dropped { .. } | Departure::NeverTried(_) => at_missing_jump(search, step),
        _ => None,
    }
}

/// The same jump may be legal after one entry, and illegal after another.
fn at_illegal_jump(search: &Search, grid: &Grid, step: Step) -> Option<Stop> {
    let is_the_breach = |take: &Take| {
        take.step == step
            && search
                .first_breach(take, grid)
                .is_some_and(|(first, _)| first.step == step)
    };
    let place = search.takes.iter().position(is_the_breach)?;
    Some(Stop {
        visit: search.takes[place].visit,
        takes_before: place,
    })
}

/// At the end of the first visit that could have taken the jump, and did not.
fn at_missing_jump(search: &Search, step: Step) -> Option<Stop> {
    let misses_it = |&visit: &VisitId| {
        search.visits[visit].cell == Some(step.from)
            && search.entry_direction(visit) != step.direction()
            && !search
                .takes
                .iter()
                .any(|take| take.visit == visit && take.step == step)
    };
    let visit = (0..search.visits.len()).find(misses_it)?;
    let end = search.visits[visit].span.end;
    let last_before = search.takes.iter().rposition(|take| take.time < end);
    Some(Stop {
        visit,
        takes_before: last_before.map_or(0, |last| last + 1),
    })
}

#[cfg(test)]
mod tests {
    use super::super::search::{Breach, Point, Visit};
    use super::*;

    fn step(from: i64, to: i64) -> Step {
        Step {
            from: Point { row: 0, col: from },
            to: Point { row: 0, col: to },
        }
    }

    /// Along one row of ones, always to the right.
    fn three_jumps_to_the_right() -> (Search, Grid) {
        let mut search = Search::default();
        for place in 0..3_usize {
            let col = place as i64;
            search.visits.push(Visit {
                cell: Some(Point { row: 0, col }),
                span: 10 * place..10 * place + 10,
                caller: None,
                entry: place.checked_sub(1),
                depth: Some(place as u32),
            });
            search.takes.push(Take {
                visit: place,
                step: step(col, col + 1),
                time: 10 * place + 5,
                role: 0,
                is_an_arrival: col == 2,
                follower: None,
            });
        }
        (search, Grid::from_values(4, 1, vec![1; 4]))
    }

    #[test]
    fn it_stops_before_an_illegal_jump() {
        let (search, grid) = three_jumps_to_the_right();
        let departure = Departure::Illegal {
            breach: Breach::SameDirection,
            value: 1,
        };
        let playback = Playback::of(&search, &grid, &departure, Some(step(1, 2)));
        assert_eq!(
            playback.jumps,
            [PlayedJump {
                step: step(0, 1),
                after: None
            }]
        );
        assert_eq!(
            playback.departure,
            Some(PlayedJump {
                step: step(1, 2),
                after: Some(0)
            })
        );
    }

    #[test]
    fn it_stops_after_the_visit_that_misses_a_jump() {
        let (search, grid) = three_jumps_to_the_right();
        let playback = Playback::of(
            &search,
            &grid,
            &Departure::NeverTried(Vec::new()),
            Some(step(1, 0)),
        );
        assert_eq!(playback.jumps.len(), 2);
        assert_eq!(
            playback.departure,
            Some(PlayedJump {
                step: step(1, 0),
                after: Some(0)
            })
        );
    }

    #[test]
    fn without_a_departing_jump_the_whole_search_is_played() {
        let (search, grid) = three_jumps_to_the_right();
        let playback = Playback::of(&search, &grid, &Departure::CountOffset(1), None);
        assert_eq!(
            (playback.jumps.len(), playback.departure, playback.is_cut),
            (3, None, false)
        );
    }
}
