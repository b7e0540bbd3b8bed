//! Searches that expand one state again and again.

use std::collections::BTreeMap;
use std::io;

use super::order;
use crate::Grid;
use crate::generate::Case;
use crate::observe::finding::{Departure, Finding, Method};
use crate::observe::probes::ProbeKind;
use crate::observe::search::Take;
use crate::observe::study::{Sample, Sighting, Study};
use crate::syntax::{Kind, Node};

/// A right search that queues each way out of a cell expands a state eight times.
const MOST_HARMLESS: usize = 8;

/// On a grid of this side with values of 1 and 2, many routes meet in each state.
const CROWDED_SIDE: usize = 12;

/// It costs only time, so its grid is one that the program may pass.
pub(super) fn find(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let crowded = Grid::from_fn(CROWDED_SIDE, CROWDED_SIDE, |cell| {
        1 + u8::from((cell.row * 3 + cell.col * 5) % 7 == 3)
    });
    let crowded = study.run_plainly([&Case::solved(crowded)])?;
    let mut samples = study.training.iter().chain(&crowded);
    let Some((sample, (take, times))) =
        samples.find_map(|sample| Some((sample, most_repeated(sample)?)))
    else {
        return Ok(None);
    };
    let is_a_lookup = |test: &Node<'_>| {
        test.below()
            .any(|inner| inner.is(Kind::Element) && inner.indices().len() > 1)
    };
    let tests = study
        .fired(sample, ProbeKind::Decision)
        .rev()
        .filter(|&(time, _)| time < take.time);
    let mark_test = tests.map(|(_, test)| study.node(test)).find(is_a_lookup);
    let taking = study.taker_of(take).map(|taker| study.take_node(taker));
    let table = mark_test
        .and_then(|test| test.below().find(|inner| inner.is(Kind::Element)))
        .map(Node::array);
    let follows_the_take = |change: &Node<'_>| {
        taking
            .is_some_and(|call| change.start() > call.end() && change.function() == call.function())
    };
    let unmarking = table.and_then(|table| {
        study
            .assignments_to(table.text())
            .into_iter()
            .find(follows_the_take)
    });
    let method = order::method(study);
    let is_backtracking = method == Method::Recursion && order::memo_store(study).is_none();
    let unmarking = if is_backtracking { unmarking } else { None };
    let sighting = Sighting {
        sample,
        departure: Departure::Repeats {
            method,
            takes_marks_back: unmarking.is_some(),
            times,
            shape: sample.grid().shape_text(),
        },
        step: Some(take.step),
        lines: taking
            .into_iter()
            .chain(unmarking.or(mark_test))
            .map(Node::line)
            .collect(),
    };
    Ok(Some(Finding::of(sighting, Vec::new())))
}

/// The last entry into the state that is expanded most often, and how often that is.
fn most_repeated(sample: &Sample) -> Option<(&Take, usize)> {
    let mut by_state = BTreeMap::new();
    for take in sample
        .search
        .takes
        .iter()
        .filter(|take| take.follower.is_some())
    {
        let (last, times) = by_state
            .entry((take.step.to, take.step.direction()))
            .or_insert((take, 0));
        *last = take;
        *times += 1;
    }
    by_state
        .into_values()
        .filter(|&(_, times)| times > MOST_HARMLESS)
        .max_by_key(|&(_, times)| times)
}
