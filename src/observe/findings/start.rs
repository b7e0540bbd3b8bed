//! Where the start gets a direction that forbids one first jump.

use std::io;

use super::frontier::Refusal;
use crate::observe::finding::Remedy;
use crate::observe::lab::Force;
use crate::observe::probes::{self, ProbeId, ProbeKind};
use crate::observe::remedies;
use crate::observe::study::{Sample, Study};
use crate::syntax::{Kind, Node};

#[derive(Default)]
pub(super) struct Start {
    pub line: Option<usize>,
    pub remedy: Option<Remedy>,
}

/// `refusals` are of first jumps, by the direction test.
pub(super) fn direction(
    study: &Study<'_>,
    test: ProbeId,
    refusals: &[Refusal<'_>],
) -> io::Result<Start> {
    let (frontier, time) = refusals[0];
    let sample = frontier.sample;
    let Some(known) = study.direction_test().filter(|known| known.probe == test) else {
        return Ok(Start::default());
    };
    let search_begins = sample.search.visits[frontier.visit].span.start;
    let codes = study
        .training
        .iter()
        .flat_map(|sample| sample.trace.values(known.tried));
    let no_direction = no_direction(codes);

    let carried = sample.trace.latest(known.carried, time);
    let literals = study
        .fired(sample, ProbeKind::Literal)
        .filter(|&(fired, _)| fired < search_begins);
    let may_be_it = |&(_, probe): &(usize, ProbeId)| {
        sample.trace.count(probe) == 1
            && sample.trace.nth(probe, 0) == carried
            && study.node(probe).indexed_element().is_none()
    };
    let candidates = Vec::from_iter(literals.filter(may_be_it).map(|(_, probe)| probe));
    let force = |&probe: &ProbeId| {
        (
            &sample.case,
            Some(Force {
                probe,
                occurrence: None,
                value: no_direction,
            }),
        )
    };
    let runs = study.run(&Vec::from_iter(candidates.iter().map(force)))?;
    let takes_the_jump = |run: &Sample| {
        run.search
            .takes
            .iter()
            .any(|take| take.visit == frontier.visit && take.step == frontier.step)
    };
    // Another number, such as the queue's end, may let the jump through by upsetting the search.
    let has_no_direction = |run: &Sample| run.trace.nth(known.carried, 0) == Some(no_direction);
    if let Some((&literal, _)) = candidates
        .iter()
        .zip(&runs)
        .find(|(_, run)| has_no_direction(run) && takes_the_jump(run))
    {
        let remedy = remedies::number(
            remedies::START_DIRECTION_RULE,
            study.node(literal),
            no_direction,
        );
        return Ok(Start {
            line: Some(study.line(literal)),
            remedy: Some(remedy),
        });
    }

    // The start's direction may index a table that has no room for another.
    let reaches_the_test = candidates
        .iter()
        .zip(&runs)
        .find(|(_, run)| has_no_direction(run));
    let is_listed = |&&number: &&ProbeId| {
        matches!(
            study.node(number).parent_kind(),
            Kind::Arguments | Kind::List | Kind::Tuple
        )
    };
    let last_listed = || candidates.last().filter(is_listed);
    if let Some(&literal) = reaches_the_test
        .map(|(literal, _)| literal)
        .or_else(last_listed)
    {
        return Ok(Start {
            line: Some(study.line(literal)),
            remedy: None,
        });
    }

    // No number gives it, so it is what a global starts as.
    let statements = study
        .fired(sample, ProbeKind::Statement)
        .filter(|&(fired, _)| fired < search_begins);
    let once = Vec::from_iter(
        statements
            .filter(|&(_, probe)| sample.trace.count(probe) == 1)
            .map(|(_, probe)| study.node(probe)),
    );
    let fills_a_slot = |statement: &&Node<'_>| {
        statement
            .below()
            .filter_map(Node::target)
            .any(|target| target.indices().len() == 1)
    };
    let sets_up_a_state = |statement: &&Node<'_>| {
        let is_of_a_state =
            |inner: Node<'_>| matches!(inner.kind(), Kind::Member | Kind::Call | Kind::Tuple);
        statement.below().any(is_of_a_state)
    };
    let Some(&seeding) = once
        .iter()
        .rfind(fills_a_slot)
        .or_else(|| once.iter().rfind(sets_up_a_state))
    else {
        return Ok(Start::default());
    };
    let variable = study.node(known.carried);
    let slot = match variable.indices()[..] {
        [index] => {
            probes::at(&study.lab.probes, index).and_then(|index| sample.trace.latest(index, time))
        }
        _ => None,
    };
    let slot = slot.map(|slot| format!("{}[{slot}]", variable.array().text()));
    let remedy =
        slot.map(|slot| remedies::set_start(seeding, &slot, no_direction, study.lab.family));
    Ok(Start {
        line: Some(seeding.line()),
        remedy,
    })
}

/// A code that no direction has. It may be used as an index, so it is not negative.
fn no_direction(codes: impl Iterator<Item = i32>) -> i32 {
    let codes = Vec::from_iter(codes);
    (0..).find(|code| !codes.contains(code)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_for_no_direction_is_the_first_that_is_free() {
        assert_eq!((no_direction(0..8), no_direction(1..9)), (8, 0));
    }
}
