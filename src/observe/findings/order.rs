//! Searches that do not take the states in the order of their counts.

use std::io;

use super::LEAST_SIGHTINGS;

use super::frontier::{self, Earlier, Frontier, Refusal};
use crate::observe::finding::{Departure, Finding, Method};
use crate::observe::probes::ProbeKind;
use crate::observe::roles::Order;
use crate::observe::search::{Take, VisitId};
use crate::observe::study::{Meant, Sample, Sighting, Study};

use crate::syntax::{Kind, Node};

/// `overtaken` are refused because a longer route had got to their state. No one decision refuses the `unrefused`.
pub(super) fn find<'s>(
    study: &Study<'_>,
    overtaken: &[Refusal<'s>],
    unrefused: &[&Frontier<'s>],
) -> io::Result<Option<Finding>> {
    if let Some(store) = memo_store(study) {
        return kept_too_early(study, overtaken, store);
    }
    if study.order() == Some(Order::Queue) {
        let left_waiting = unrefused.iter().filter(|frontier| {
            frontier.take.is_some() && study.meant(frontier.sample) == Meant::NoRoute
        });
        return never_expanded(study, &Vec::from_iter(left_waiting.copied()));
    }
    let method = method(study);
    let sighting = |frontier: &Frontier<'s>, jumps: u32, test: Option<usize>| Sighting {
        sample: frontier.sample,
        departure: Departure::OutOfOrder { method, jumps },
        step: Some(frontier.step),
        lines: order_lines(study).into_iter().chain(test).collect(),
    };
    let mut sightings = Vec::new();
    for &(frontier, time) in overtaken {
        if let Earlier::Alike(jumps) = frontier.earlier(time) {
            let test = frontier.sample.trace.events[time].probe();
            sightings.push(sighting(frontier, jumps, Some(study.line(test))));
        }
    }
    let confirmed_on = sightings.len();
    let mut left_waiting = Vec::new();
    for &frontier in unrefused {
        match study.meant(frontier.sample) {
            Meant::Jumps(printed) if ends_before(frontier, method) => {
                sightings.push(sighting(frontier, printed as u32, None))
            }
            _ if frontier.take.is_some() && method == Method::Container => {
                left_waiting.push(frontier)
            }
            _ => {}
        }
    }
    if sightings.len() >= LEAST_SIGHTINGS {
        return Ok(study.conclude(sightings)?.map(|finding| Finding {
            confirmed_on,
            ..finding
        }));
    }
    never_expanded(study, &left_waiting)
}

pub(super) fn method(study: &Study<'_>) -> Method {
    if study.order() == Some(Order::Recursion) {
        Method::Recursion
    } else {
        Method::Container
    }
}

/// Whether the search has gone deeper than the frontier and ended there, before that had its turn.
fn ends_before(frontier: &Frontier<'_>, method: Method) -> bool {
    let search = &frontier.sample.search;
    let Some(arrival) = search.arrivals().next_back() else {
        return false;
    };
    match method {
        Method::Recursion => {
            frontier.take.is_none()
                && search
                    .route_to(arrival)
                    .iter()
                    .any(|take| take.visit == frontier.visit)
        }
        Method::Container => {
            frontier.take.is_some()
                && (!is_in_order(frontier.sample) || skips_no_state(frontier.sample))
        }
    }
}

fn is_in_order(sample: &Sample) -> bool {
    sample
        .search
        .visits
        .iter()
        .filter_map(|visit| visit.depth)
        .is_sorted()
}

/// A stack that never has to turn back takes its states in order too. If none is skipped, the frontier's still waits.
fn skips_no_state(sample: &Sample) -> bool {
    let before_the_last = sample.search.visits.iter().rev().skip(1);
    before_the_last
        .into_iter()
        .all(|visit| visit.cell.is_some())
}

/// The comparison that orders a heap if there is one, the take, and where the next state is fetched.
fn order_lines(study: &Study<'_>) -> Vec<usize> {
    let syntax = study.lab.syntax;
    let is_never_called = |function: Node<'_>| {
        !syntax
            .nodes_of(Kind::Call)
            .any(|call| call.callee() == function.function_name())
    };
    let anchor = study.roles.as_ref().map(|roles| study.node(roles.anchor));
    let is_a_callback = |result: &Node<'_>| {
        let function = result
            .function()
            .filter(|&function| anchor.is_some_and(|anchor| !function.holds(anchor)));
        let is_returned = result.is_in(Kind::Return) && function.is_some_and(is_never_called);
        matches!(result.kind(), Kind::Binary | Kind::Call | Kind::Choice)
            && (result.is_in(Kind::Lambda) || is_returned)
    };
    let comparison = match method(study) {
        Method::Container => syntax.nodes().find(is_a_callback),
        Method::Recursion => None,
    };
    let fetch = anchor
        .filter(|anchor| anchor.kind().is_loop())
        .and_then(|anchor| {
            let body = anchor.below().find(|inner| inner.is(Kind::Block))?;
            body.parts().first().copied()
        });
    let mut ends = [study.main_take(), fetch];
    let adds_at_the_front = |take: Node<'_>| {
        let text = take.text().to_lowercase();
        ["front(", "first(", "left(", "insert("]
            .iter()
            .any(|method| text.contains(method))
    };
    if study.order() == Some(Order::Stack) && !study.main_take().is_some_and(adds_at_the_front) {
        // Adding at the back is what a queue does too, so that line is right.
        ends.reverse();
    }
    comparison
        .into_iter()
        .chain(ends.into_iter().flatten())
        .map(Node::line)
        .collect()
}

fn never_expanded<'s>(
    study: &Study<'_>,
    frontiers: &[&Frontier<'s>],
) -> io::Result<Option<Finding>> {
    let (Some(roles), true) = (&study.roles, frontiers.len() > LEAST_SIGHTINGS) else {
        return Ok(None);
    };
    let lines = Vec::from_iter(
        [study.line(roles.anchor)]
            .into_iter()
            .chain(study.main_take().map(Node::line)),
    );
    let sighting = |frontier: &&Frontier<'s>| Sighting {
        sample: frontier.sample,
        departure: Departure::NeverExpanded,
        step: Some(frontier.step),
        lines: lines.clone(),
    };
    study.conclude(frontiers.iter().map(sighting).collect())
}

/// In a recursion that returns an element of a table, the last place where it fills that table.
pub(super) fn memo_store<'a>(study: &Study<'a>) -> Option<Node<'a>> {
    let function = study.node(
        study
            .roles
            .as_ref()
            .filter(|roles| roles.order == Order::Recursion)?
            .anchor,
    );
    let is_a_result = |node: Node<'_>| {
        let names_the_function = |target: Node<'_>| Some(target.text()) == function.function_name();
        let is_pascals_result = node.parent().is_some_and(|outer| {
            outer.target().is_some_and(names_the_function)
                || outer.parent().and_then(Node::callee) == Some("exit")
        });
        node.is_in(Kind::Return) || is_pascals_result
    };
    let mut results = function
        .below()
        .filter(|&node| node.is(Kind::Element) && is_a_result(node));
    results.find_map(|result| {
        study
            .assignments_to(result.array().text())
            .into_iter()
            .rfind(|&store| function.holds(store))
    })
}

fn kept_too_early<'s>(
    study: &Study<'_>,
    overtaken: &[Refusal<'s>],
    store: Node<'_>,
) -> io::Result<Option<Finding>> {
    if overtaken.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    let sighting = |&(frontier, time): &Refusal<'s>| {
        let sample = frontier.sample;
        let reuse = study.line(sample.trace.events[time].probe());
        let giving_up = line_that_gives_up(study, sample).unwrap_or(reuse);
        Sighting {
            sample,
            departure: Departure::KeptTooEarly,
            step: Some(frontier.step),
            lines: vec![giving_up, store.line()],
        }
    };
    Ok(study
        .conclude(overtaken.iter().map(sighting).collect())?
        .map(Finding::confirmed))
}

/// The test that ends a call for a state which an outer call is still working on.
fn line_that_gives_up(study: &Study<'_>, sample: &Sample) -> Option<usize> {
    let search = &sample.search;
    let is_open = |take: &&Take| {
        let is_alike = |outer: &&Take| {
            outer.step.to == take.step.to && outer.step.direction() == take.step.direction()
        };
        take.follower.is_none()
            && search
                .route_to(take)
                .iter()
                .filter(|outer| is_alike(outer))
                .count()
                > 1
    };
    let take = search.takes.iter().find(is_open)?;
    let call: VisitId = search
        .visits
        .iter()
        .position(|visit| visit.span.start >= take.time)?;
    let time = frontier::deciding(study, sample, search.own_times(call)).pop()?;
    let test = sample.trace.events[time].probe();
    study
        .is(test, ProbeKind::Decision)
        .then(|| study.line(test))
}
