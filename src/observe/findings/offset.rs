//! Where a count that is always off by the same amount comes from.

use std::io;

use crate::observe::finding::{Departure, Finding, Remedy};
use crate::observe::lab::Force;
use crate::observe::probes::{ProbeId, ProbeKind};
use crate::observe::remedies;
use crate::observe::study::{Sample, Sighting, Study};
use crate::syntax::{Kind, Node};

/// A literal is tried with another value on so many grids.
const TRIED_GRIDS: usize = 4;

/// The place that is at fault, and what mends it.
struct Culprit {
    line: usize,
    remedy: Remedy,
}

pub(super) fn find(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let offset = study.allowances.offset;
    let shows_it =
        |sample: &&Sample| sample.case.answer.jumps() > Some(0) && study.is_right(sample);
    let samples = Vec::from_iter(study.samples.iter().filter(shows_it));
    if offset == 0 || samples.is_empty() {
        return Ok(None);
    }
    let longest = Vec::from_iter(samples.iter().rev().take(TRIED_GRIDS).copied());
    let literal = literal_behind_the_offset(study, &longest)?;
    let culprit = match literal {
        Some((probe, value)) => Some(culprit(study, longest[0], probe, value)),
        None => culprit_at_the_end(study, longest[0]),
    };
    let sighting = |sample| {
        let lines = culprit.iter().map(|culprit| culprit.line);
        let lines = lines
            .chain(study.printing(sample).map(Node::line))
            .collect();
        Sighting {
            sample,
            departure: Departure::CountOffset(offset),
            step: None,
            lines,
        }
    };
    let one_cell = study
        .samples
        .iter()
        .filter(|sample| sample.grid().cells() == 1 && study.is_right(sample));
    let finding = study.conclude(samples.into_iter().chain(one_cell).map(sighting).collect())?;
    Ok(finding
        .filter(|finding| !finding.lines.is_empty())
        .map(|finding| Finding {
            confirmed_on: literal.map_or(0, |_| TRIED_GRIDS),
            remedy: culprit.map(|culprit| culprit.remedy),
            ..finding
        }))
}

/// Another `value` for the start's count mends any offset. But if that count was right, it only cancels a mistake at the end.
fn culprit(study: &Study<'_>, sample: &Sample, first_count: ProbeId, value: i32) -> Culprit {
    let right_value = i32::from(is_stored_as_a_mark(study, first_count));
    let was_right = value + study.allowances.offset == right_value;
    if was_right && let Some(culprit) = culprit_at_the_end(study, sample) {
        return culprit;
    }
    Culprit {
        line: study.line(first_count),
        remedy: remedies::number("start-count", study.node(first_count), value),
    }
}

fn culprit_at_the_end(study: &Study<'_>, sample: &Sample) -> Option<Culprit> {
    if let Some(added) = added_when_printing(study, sample) {
        return Some(Culprit {
            line: added.line(),
            remedy: remedies::number("printed-count", added, 0),
        });
    }
    if study.allowances.offset != -1 {
        return None;
    }
    let count = count_at_the_exit(study, sample)?;
    Some(Culprit {
        line: count.line(),
        remedy: remedies::count_the_last_jump(count),
    })
}

/// The `count` of `if (landing == exit) return count;`.
fn count_at_the_exit<'a>(study: &Study<'a>, sample: &Sample) -> Option<Node<'a>> {
    let printed = sample.trace.printed_number()?;
    let is_the_count = |&(time, probe): &(usize, ProbeId)| {
        let node = study.node(probe);
        let is_plain = matches!(node.kind(), Kind::Name | Kind::Member | Kind::Element);
        let is_handed_out = match node.parent_kind() {
            Kind::Return | Kind::Assignment => true,
            _ => is_printed(node) && node.indexed_element().is_none(),
        };
        let follows_a_jump = !study.loops_in_a_visit(node).is_empty();
        let is_read_once = follows_a_jump && sample.trace.count(probe) == 1;
        is_plain && is_handed_out && is_read_once && sample.trace.events[time].value == printed
    };
    let (_, count) = study.fired(sample, ProbeKind::Value).rfind(is_the_count)?;
    Some(study.node(count))
}

/// A number that is used once in each run, and that mends every count when it is changed by the offset.
fn literal_behind_the_offset(
    study: &Study<'_>,
    samples: &[&Sample],
) -> io::Result<Option<(ProbeId, i32)>> {
    let is_used_once =
        |&probe: &ProbeId| samples.iter().all(|sample| sample.trace.count(probe) == 1);
    let changed = |probe: ProbeId| {
        Some((
            probe,
            samples[0]
                .trace
                .nth(probe, 0)?
                .checked_sub(study.allowances.offset)?,
        ))
    };
    let mut candidates = Vec::from_iter(
        study
            .probes_of(ProbeKind::Literal)
            .filter(is_used_once)
            .filter_map(changed),
    );
    // Any other number that helps, such as an index, only makes the start's count go unread.
    let is_a_count =
        |&(probe, value): &(ProbeId, i32)| matches!(value, 0 | 1) || is_printed(study.node(probe));
    let is_an_index = |&(probe, _): &(ProbeId, i32)| {
        matches!(
            study.node(probe).parent_kind(),
            Kind::Subscript | Kind::Element
        )
    };

    candidates.retain(|candidate| is_a_count(candidate) && !is_an_index(candidate));

    let mut runs = Vec::new();
    for &(probe, value) in &candidates {
        let force = Force {
            probe,
            occurrence: None,
            value,
        };
        runs.extend(samples.iter().map(|sample| (&sample.case, Some(force))));
    }
    let results = study.run(&runs)?;
    let prints_the_answer =
        |run: &Sample| run.trace.printed() == Some(&run.case.answer.to_string());
    let mut by_candidate = candidates.into_iter().zip(results.chunks(samples.len()));
    Ok(by_candidate
        .find(|(_, runs)| runs.iter().all(prints_the_answer))
        .map(|(candidate, _)| candidate))
}

/// Whether it goes into a table in which 0 stands for "not reached". Such a table counts from 1 on purpose.
fn is_stored_as_a_mark(study: &Study<'_>, number: ProbeId) -> bool {
    let target = study.node(number).parent().and_then(Node::target);
    let Some(table) = target
        .filter(|target| target.is(Kind::Element))
        .map(Node::array)
    else {
        return false;
    };
    let tests_for_zero = |test: Node<'_>| match test.parts()[..] {
        [element, other] if test.is_comparison() => {
            element.array().text() == table.text() && other.number() == Some(0)
        }
        _ => test.is(Kind::Element) && test.array().text() == table.text(),
    };
    study
        .probes_of(ProbeKind::Decision)
        .any(|test| tests_for_zero(study.node(test)))
}

/// The 1 of `print(count + 1)` or of `print(count - 1)`, if that makes the offset.
fn added_when_printing<'a>(study: &Study<'a>, sample: &Sample) -> Option<Node<'a>> {
    let offset = study.allowances.offset;
    let sign = if offset > 0 { "+" } else { "-" };
    let sums = study
        .printing(sample)?
        .below()
        .filter(|inner| inner.is(Kind::Binary) && inner.operator() == sign);
    let mut added = sums
        .filter(|sum| sum.indexed_element().is_none())
        .filter_map(|sum| sum.parts().pop());
    added.find(|number| number.number() == Some(offset.unsigned_abs().into()))
}

fn is_printed(number: Node<'_>) -> bool {
    number
        .ancestors()
        .any(|outer| outer.kind().is_simple_statement() && outer.is_printing())
}
