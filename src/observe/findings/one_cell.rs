//! Programs that do not see that the start of a 1×1 grid is its exit.

use std::collections::HashSet;
use std::io;

use crate::observe::finding::{Departure, Finding};
use crate::observe::probes::{self, ProbeId, ProbeKind};
use crate::observe::remedies;
use crate::observe::study::{Meant, Sample, Sighting, Study};
use crate::runner::Family;
use crate::syntax::{Kind, Node};

/// A row, a column and a direction.
const STATE_INDICES: usize = 3;

pub(super) fn find(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let is_wrong = |sample: &&Sample| sample.grid().cells() == 1 && !study.is_right(sample);
    let samples = Vec::from_iter(study.samples.iter().filter(is_wrong));
    let is_right_elsewhere = study
        .samples
        .iter()
        .any(|sample| sample.case.answer.jumps() > Some(0) && study.is_right(sample));
    let says_no_route = |sample: &&Sample| study.meant(sample) == Meant::NoRoute;
    if !is_right_elsewhere || !samples.iter().all(says_no_route) {
        return Ok(None);
    }
    let Some(&first) = samples.first() else {
        return Ok(None);
    };
    let culprit = what_misses_the_start(study, first);
    let lines = Vec::from_iter(culprit.map(|(node, _)| node.line()));
    let sighting = |sample| Sighting {
        sample,
        departure: Departure::OneCell,
        step: None,
        lines: lines.clone(),
    };
    let finding = study.conclude(samples.into_iter().map(sighting).collect())?;
    let remedy = study
        .header()
        .and_then(|header| remedies::one_cell(header, study.lab.family));
    // A special case would only paper over a skipped slot, or a 0 that is taken for "none". The search for an edit mends those.
    let has_edit_rules = matches!(study.lab.family, Family::C | Family::Python);
    let is_left_to_the_rules = has_edit_rules
        && matches!(
            culprit,
            Some((_, Miss::TakesZeroForNone | Miss::SkipsASlot))
        );
    let remedy = if is_left_to_the_rules { None } else { remedy };
    if lines.is_empty() {
        return Ok(None);
    }
    Ok(finding.map(|finding| Finding { remedy, ..finding }))
}

#[derive(Clone, Copy)]
enum Miss {
    TestsOnlyAfterAJump,
    TakesZeroForNone,
    /// The loop that picks the result leaves out the slot in which the start lies.
    SkipsASlot,
}

/// The loop that picks the result from a table, if the run on 1×1 has used a slot of that table which it does not read.
fn loop_that_skips_a_slot<'a>(study: &Study<'a>, one_cell: &Sample) -> Option<Node<'a>> {
    let (_, last_turn) = study.fired(one_cell, ProbeKind::Turn).next_back()?;
    let picking = study.node(last_turn);
    let is_of_states =
        |node: &Node<'_>| node.is_whole_element() && node.indices().len() == STATE_INDICES;
    let table = picking.below().find(is_of_states)?.array().text();

    let mut read_slots = HashSet::new();
    let mut other_slots = HashSet::new();
    for element in study.lab.syntax.nodes().filter(is_of_states) {
        if element.array().text() != table {
            continue;
        }
        let direction = probes::at(&study.lab.probes, element.indices().pop()?)?;
        let slots = if picking.holds(element) {
            &mut read_slots
        } else {
            &mut other_slots
        };
        slots.extend(one_cell.trace.values(direction));
    }
    let skips_one = !read_slots.is_empty() && !other_slots.is_subset(&read_slots);
    skips_one.then_some(picking)
}

fn what_misses_the_start<'a>(study: &Study<'a>, one_cell: &Sample) -> Option<(Node<'a>, Miss)> {
    let exit_tests = study.exit_tests();
    let is_skipped = exit_tests
        .iter()
        .all(|&test| one_cell.trace.count(test) == 0);
    let is_after_a_jump = |&&test: &&ProbeId| is_skipped || one_cell.trace.count(test) > 1;
    if let Some(&test) = exit_tests.iter().find(is_after_a_jump) {
        return Some((study.node(test), Miss::TestsOnlyAfterAJump));
    }
    if exit_tests.is_empty()
        && let Some(picking) = loop_that_skips_a_slot(study, one_cell)
    {
        return Some((picking, Miss::SkipsASlot));
    }
    let last_test = study
        .fired(one_cell, ProbeKind::Decision)
        .next_back()
        .map(|(_, test)| test);
    let last_test = last_test
        .filter(|test| !exit_tests.contains(test))
        .map(|test| study.node(test));
    // Without an exit test, the result is read from a table in which the start may be missing.
    let tests_for_truth = last_test.is_some_and(|test| test.is(Kind::Name));
    let miss = if exit_tests.is_empty() && !tests_for_truth {
        Miss::TestsOnlyAfterAJump
    } else {
        Miss::TakesZeroForNone
    };
    Some((last_test.or_else(|| study.printing(one_cell))?, miss))
}
