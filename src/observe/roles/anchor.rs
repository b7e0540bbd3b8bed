//! The loop or the function that expands one cell each time.

use super::{Lesson, Read, firings};
use crate::observe::owners::Owners;
use crate::observe::probes::{Probe, ProbeId, ProbeKind};
use crate::observe::search::{Search, Visit};
use crate::observe::trace::LEFT;
use crate::syntax::Field;

/// Those within whose turns the cell never changes. The likeliest is the first: it needs the fewest turns for all reads.
pub(super) fn candidates(
    probes: &[Probe<'_>],
    reads: &[Read],
    lessons: &[Lesson<'_>],
) -> Vec<ProbeId> {
    let has_turns = |&probe: &ProbeId| {
        matches!(probes[probe].kind, ProbeKind::Turn | ProbeKind::Frame)
            && firings(probe, lessons) > 0
    };
    let rank = |anchor: ProbeId| {
        let searches = lessons
            .iter()
            .map(|&lesson| (visits(probes, anchor, reads, lesson), lesson));
        let mut with_a_cell = 0;
        for (search, lesson) in searches {
            if !holds_every_read(&search, reads, lesson) {
                return None;
            }
            with_a_cell += search
                .visits
                .iter()
                .filter(|visit| visit.cell.is_some())
                .count();
        }
        // Of a loop and the helper that it calls, the loop also holds the tests that come before the call.
        Some((with_a_cell, probes[anchor].kind == ProbeKind::Frame, anchor))
    };
    let mut ranked = Vec::from_iter((0..probes.len()).filter(has_turns).filter_map(rank));
    ranked.sort();
    ranked.into_iter().map(|(_, _, anchor)| anchor).collect()
}

fn holds_every_read(search: &Search, reads: &[Read], lesson: Lesson<'_>) -> bool {
    let mut cells = reads.iter().flat_map(|read| read.cells(lesson));
    cells.all(|(time, cell, _)| {
        search
            .owners
            .at(time)
            .is_some_and(|visit| search.visits[visit].cell == Some(cell))
    })
}

/// A search that has its visits and their cells, and no jumps yet.
pub(in crate::observe) fn visits(
    probes: &[Probe<'_>],
    anchor: ProbeId,
    reads: &[Read],
    lesson: Lesson<'_>,
) -> Search {
    let is_a_loop = probes[anchor].kind == ProbeKind::Turn;
    let ends_a_turn = Vec::from_iter(
        probes
            .iter()
            .map(|&probe| is_a_loop && lies_outside(probe, probes[anchor])),
    );
    let mut search = Search {
        owners: Owners::none(lesson.trace.events.len()),
        ..Search::default()
    };
    let mut current: Option<usize> = None;
    for (time, event) in lesson.trace.events.iter().enumerate() {
        let is_anchor = event.probe() == anchor;
        if is_anchor && event.value != LEFT {
            let caller = if is_a_loop { None } else { current };
            current = Some(search.visits.len());
            search.visits.push(Visit {
                cell: None,
                span: time..time,
                caller,
                entry: None,
                depth: None,
            });
        } else if ends_a_turn[event.probe()] {
            current = None;
        }
        if let Some(visit) = current {
            search.owners.set(time, visit);
            search.visits[visit].span.end = time + 1;
            if is_anchor && event.value == LEFT {
                current = search.visits[visit].caller;
            }
        }
    }
    // The calls that a run ends in are never left.
    while let Some(visit) = current {
        search.visits[visit].span.end = search.owners.end();
        current = search.visits[visit].caller;
    }
    for (time, cell, _) in reads.iter().flat_map(|read| read.cells(lesson)) {
        if let Some(visit) = search.owners.at(time) {
            search.visits[visit].cell.get_or_insert(cell);
        }
    }
    search
}

/// Whether a probe is in the loop's own function and not in its body.
fn lies_outside(probe: Probe<'_>, a_loop: Probe<'_>) -> bool {
    let is_in_body = a_loop
        .node
        .field(Field::Body)
        .is_some_and(|body| body.holds(probe.node));
    let own_function = a_loop.node.function();
    let is_in_its_function = match probe.kind {
        ProbeKind::Frame => Some(probe.node) == own_function,
        _ => probe.node.function() == own_function,
    };
    is_in_its_function && !is_in_body
}
