//! From a trace to a search, in which each visit knows the jump that it came by.

use std::collections::HashMap;

use super::probes::Probe;
use super::roles::{self, Lesson, Order, Roles};
use super::search::{Point, Search, Step, Take, TakeId, Visit, VisitId};

/// Of the jumps that wait at one cell, so many of the next in turn are compared with a visit.
const MOST_COMPARED: usize = 64;

pub(super) fn recover(probes: &[Probe<'_>], roles: &Roles, lesson: Lesson<'_>) -> Search {
    let mut search = roles::visits(probes, roles.anchor, &roles.reads, lesson);
    search.takes = roles.takes(lesson, &search);

    let mut waiting: HashMap<Point, Vec<TakeId>> = HashMap::new();
    let mut next_take = 0;
    let mut orphans = Vec::new();
    for id in 0..search.visits.len() {
        let start = search.visits[id].span.start;
        while let Some(take) = search
            .takes
            .get(next_take)
            .filter(|take| take.time <= start)
        {
            waiting.entry(take.step.to).or_default().push(next_take);
            next_take += 1;
        }
        let Some(cell) = search.visits[id].cell else {
            continue;
        };
        let rivals = waiting.entry(cell).or_default();
        if roles.order == Order::Queue {
            // What was queued before the last visit's own jump has been skipped.
            let last_entry = search.visits[..id]
                .iter()
                .rev()
                .find_map(|earlier| earlier.entry);
            rivals.retain(|&take| Some(take) > last_entry);
        }
        match entry_among(rivals, &search, id, roles, lesson) {
            Some(position) => link(&mut search, rivals.remove(position), id),
            None => orphans.push(id),
        }
    }
    adopt_first_jumps(&mut search, &orphans, lesson);
    count_jumps(&mut search);
    search
}

/// The position of the jump that this visit comes from.
fn entry_among(
    rivals: &[TakeId],
    search: &Search,
    id: VisitId,
    roles: &Roles,
    lesson: Lesson<'_>,
) -> Option<usize> {
    let visit = &search.visits[id];
    if roles.order == Order::Recursion {
        return rivals
            .iter()
            .rposition(|&take| Some(search.takes[take].visit) == visit.caller);
    }
    let disagreements = |&position: &usize| {
        let take = &search.takes[rivals[position]];
        let own_cargo = roles
            .cargo
            .iter()
            .filter(|cargo| cargo.taker == roles.takers[take.role]);
        let values = own_cargo.filter_map(|cargo| cargo.values(lesson.trace, take, visit));
        values
            .filter(|[packed, unpacked]| packed != unpacked)
            .count()
    };
    let positions = 0..rivals.len();
    if roles.order == Order::Stack {
        positions
            .rev()
            .take(MOST_COMPARED)
            .min_by_key(disagreements)
    } else {
        positions.take(MOST_COMPARED).min_by_key(disagreements)
    }
}

fn link(search: &mut Search, take: TakeId, visit: VisitId) {
    search.takes[take].follower = Some(visit);
    search.visits[visit].entry = Some(take);
}

/// Some programs make the first jumps before their search begins. Those get a visit of the start, with no events.
fn adopt_first_jumps(search: &mut Search, orphans: &[VisitId], lesson: Lesson<'_>) {
    let cell_of = |&visit: &VisitId| search.visits[visit].cell;
    if orphans
        .first()
        .and_then(cell_of)
        .is_none_or(|first| first == Point::START)
    {
        return;
    }
    let root = search.visits.len();
    search.visits.push(Visit {
        cell: Some(Point::START),
        span: 0..0,
        caller: None,
        entry: None,
        depth: Some(0),
    });
    for &orphan in orphans {
        let step = Step {
            from: Point::START,
            to: search.visits[orphan].cell.unwrap_or(Point::START),
        };
        if step.direction().is_some() && step.has_its_cells_length(lesson.grid) {
            search.takes.push(Take {
                visit: root,
                step,
                time: 0,
                role: 0,
                is_an_arrival: step.to.is_exit_of(lesson.grid),
                follower: None,
            });
            link(search, search.takes.len() - 1, orphan);
        }
    }
}

fn count_jumps(search: &mut Search) {
    for id in 0..search.visits.len() {
        search.visits[id].depth = match search.entry_of(id) {
            Some(entry) => search.depth_of(entry),
            None => (search.visits[id].cell == Some(Point::START)).then_some(0),
        };
    }
}
