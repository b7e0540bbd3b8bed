//! Jumps that break a rule, on the route whose count the program prints.

use std::collections::{BTreeMap, HashSet};
use std::io;

use super::symptom::{Symptom, Symptoms};
use super::{LEAST_SIGHTINGS, handing_on};
use crate::Direction;
use crate::observe::finding::{Departure, Finding};
use crate::observe::place::Place;
use crate::observe::probes::{ProbeId, ProbeKind};
use crate::observe::search::{Breach, Step, Take};
use crate::observe::study::{Sample, Sighting, Study};
use crate::observe::trace::{NO_NUMBER, Time};
use crate::syntax::{Kind, Node};

pub(super) fn find(study: &Study<'_>, symptoms: &Symptoms<'_>) -> io::Result<Vec<Finding>> {
    let mut by_rule: BTreeMap<Breach, Vec<(&Sample, &Take, Breach)>> = BTreeMap::new();
    for &(sample, symptom) in symptoms {
        if let Symptom::Illegal(take, breach) = symptom {
            // Both come from how the landing is worked out.
            let rule = if breach == Breach::NotStraight {
                Breach::WrongLength
            } else {
                breach
            };
            by_rule
                .entry(rule)
                .or_default()
                .push((sample, take, breach));
        }
    }
    let has_no_direction_rule =
        study.direction_test().is_none() && repeats_directions_freely(study);
    // A landing that is worked out wrongly may happen to lie the way of the last jump.
    if by_rule.contains_key(&Breach::WrongLength) && !has_no_direction_rule {
        by_rule.remove(&Breach::SameDirection);
    }
    let direction_lines = direction_lines(study);
    let mut findings = Vec::new();
    for jumps in by_rule
        .into_values()
        .filter(|jumps| jumps.len() >= LEAST_SIGHTINGS)
    {
        let sighting = |(sample, take, breach): (_, &Take, _)| Sighting {
            sample,
            departure: Departure::Illegal {
                breach,
                value: take.step.from.value_in(Sample::grid(sample)).unwrap_or(0),
            },
            step: Some(take.step),
            lines: match breach {
                Breach::SameDirection => direction_lines.clone(),
                Breach::Outside => bounds_lines(study, sample, take),
                Breach::NotStraight | Breach::WrongLength => {
                    study.taker_of(take).map_or_else(Vec::new, |taker| {
                        landing_lines(study, sample, taker.place, take.step, take.time)
                    })
                }
            },
        };
        findings.extend(study.conclude(jumps.into_iter().map(sighting).collect())?);
    }
    findings.retain(|finding| !finding.lines.is_empty());
    if let Some(lines) = handing_on::lines_if_nothing_is_handed_on(study) {
        for finding in findings
            .iter_mut()
            .filter(|finding| super::repeats_a_direction(finding))
        {
            finding.departure = Departure::DirectionNotHandedOn;
            finding.lines = lines.into();
            finding.lines.dedup();
        }
    }
    if has_no_direction_rule {
        // No change of one token adds a rule that is left out.
        for finding in &mut findings {
            if super::repeats_a_direction(finding) {
                finding.may_be_a_slip = false;
            }
        }
    }
    Ok(findings)
}

/// Whether it goes on in the last direction at least half as readily as in any other.
fn repeats_directions_freely(study: &Study<'_>) -> bool {
    let readiness = |is_a_repeat: bool| {
        let (mut taken, mut open) = (0, 0);
        for Sample { search, case, .. } in &study.training {
            let steps =
                HashSet::<_>::from_iter(search.takes.iter().map(|take| (take.visit, take.step)));
            for (id, visit) in search.visits.iter().enumerate() {
                let directions = Direction::ALL
                    .into_iter()
                    .filter(|&way| (search.entry_direction(id) == Some(way)) == is_a_repeat);
                for step in directions.filter_map(|way| Step::legal(&case.grid, visit.cell?, way)) {
                    open += 1;
                    taken += u32::from(steps.contains(&(id, step)));
                }
            }
        }
        f64::from(taken) / f64::from(open.max(1))
    };
    2.0 * readiness(true) >= readiness(false)
}

/// The test that should have refused the jump, or else the loop that lacks one. The take stores the direction.
fn direction_lines(study: &Study<'_>) -> Vec<usize> {
    let Some(take) = study.main_take() else {
        return Vec::new();
    };
    let test = study.direction_test().map(|test| study.node(test.probe));
    let guard = || take.ancestors().find(|outer| outer.is(Kind::If));
    let direction_loop = study.loops_in_a_visit(take).first().copied();
    let guard_in_the_loop =
        || guard().filter(|&guard| direction_loop.is_some_and(|around| around.holds(guard)));
    let place = test
        .or_else(|| equality_of_no_numbers(study, direction_loop?))
        .or_else(guard_in_the_loop)
        .or(direction_loop);
    place.into_iter().chain([take]).map(Node::line).collect()
}

/// A direction may be a pair or a word, whose values are not logged. Then its test is known only by its place.
fn equality_of_no_numbers<'a>(study: &Study<'a>, direction_loop: Node<'_>) -> Option<Node<'a>> {
    let is_never_a_number = |&operand: &ProbeId| {
        let mut values = study
            .training
            .iter()
            .flat_map(|sample| sample.trace.values(operand));
        values.all(|value| value == NO_NUMBER)
    };
    let is_such_a_test = |&test: &ProbeId| {
        let node = study.node(test);
        let operands = study.operands(test);
        node.is_equality()
            && direction_loop.holds(node)
            && operands.len() == 2
            && operands.iter().all(is_never_a_number)
    };
    let test = study.probes_of(ProbeKind::Decision).find(is_such_a_test)?;
    Some(study.node(test))
}

/// Where the landing got its row and its column, and then where the jump's length is read.
pub(super) fn landing_lines(
    study: &Study<'_>,
    sample: &Sample,
    landing: Place,
    step: Step,
    time: Time,
) -> Vec<usize> {
    let origins = landing
        .probes()
        .map(|probe| study.origin(sample, probe, time));
    let read = study
        .roles
        .as_ref()
        .and_then(|roles| roles.reads.first())
        .map(|read| study.node(read.element));
    let mut places = Vec::from(origins);
    let rows_moved = (step.to.row - step.from.row).abs();
    if rows_moved == 0 || Some(rows_moved) == step.from.value_in(sample.grid()) {
        // The row is as a legal jump may have it, so the column is at fault.
        places.reverse();
    }
    // A number as a landing's origin is a correction, such as a clamp, which is likelier to be at fault.
    places.sort_by_key(|origin| origin.is(Kind::Binary));
    let is_changed_or_a_limit = |read: &Node<'_>| {
        read.is_in(Kind::Binary) && read.parent().is_some_and(|outer| outer.operator() != "*")
    };
    match read {
        Some(read) if is_changed_or_a_limit(&read) => places.insert(0, read),
        read => places.extend(read),
    }
    places.into_iter().map(Node::line).collect()
}

/// The `y` for the `b` of `y = b`, and of `x, y = a, b`.
fn receiver_of(value: Node<'_>) -> Option<Node<'_>> {
    let outer = value.parent()?;
    if let Some(target) = outer.target() {
        return Some(target);
    }
    let place = outer.parts().iter().position(|&part| part == value)?;
    let targets = outer.parent()?.target()?.parts();
    targets
        .get(place)
        .copied()
        .filter(|_| targets.len() == outer.parts().len())
}

/// The last test of the number that is out of range, or else where that is worked out.
fn bounds_lines(study: &Study<'_>, sample: &Sample, take: &Take) -> Vec<usize> {
    let Some(taker) = study.taker_of(take) else {
        return Vec::new();
    };
    let is_row_inside = (0..sample.grid().rows() as i64).contains(&take.step.to.row);
    let culprit = match taker.place {
        Place::Pair { col, .. } if is_row_inside => col,
        place => place.probes()[0],
    };
    let origin = study.origin(sample, culprit, take.time);
    let receiver = receiver_of(origin).unwrap_or(study.node(culprit));
    let tests_it = |test: &Node<'_>| {
        !test.is_equality()
            && test.is_comparison()
            && test
                .parts()
                .iter()
                .any(|part| part.text() == receiver.text())
    };
    let decisions = study
        .fired(sample, ProbeKind::Decision)
        .rev()
        .filter(|&(time, _)| time < take.time);
    let test = decisions.map(|(_, probe)| study.node(probe)).find(tests_it);
    let places = test.map_or_else(|| vec![study.take_node(taker), origin], |test| vec![test]);
    places.into_iter().map(Node::line).collect()
}
