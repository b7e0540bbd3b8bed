//! Mistakes that a right search would still have: the word for no route, and a count that is always off.

use std::io;
use std::ops::RangeInclusive;

use super::LEAST_SIGHTINGS;
use crate::Answer;
use crate::observe::finding::{Departure, Finding};
use crate::observe::probes::ProbeKind;
use crate::observe::remedies;
use crate::observe::roles::{Order, is_share};
use crate::observe::study::{Meant, Sample, Sighting, Study, commonest};
use crate::syntax::{Kind, Node};

/// A number outside these is no count of jumps on a tiny grid, and may stand for "no route".
const COUNTS: RangeInclusive<i32> = 1..=99;

/// An offset must show on this share of the runs: against the program's own count, or else against the answer.
const SHARE_OF_OWN_COUNTS: f64 = 0.85;
const SHARE_OF_ANSWERS: f64 = 0.6;

pub(super) fn allow_for_word_and_offset(study: &mut Study<'_>) {
    if let Some(word) = own_word(study) {
        study.allowances.dialect.never_word = word;
    }
    study.allowances.offset = own_offset(study).unwrap_or(0);
}

/// A search in the wrong order also has counts that are mostly too high, but not where there is only one way to go.
pub(super) fn withdraw_a_doubtful_offset(study: &mut Study<'_>) {
    let is_below_any_route = |sample: &Sample| {
        sample.grid().cells() > 1 && matches!(study.meant(sample), Meant::Jumps(..=0))
    };
    if study.allowances.offset > 0 && study.samples.iter().any(is_below_any_route) {
        study.allowances.offset = 0;
    }
}

fn own_word(study: &Study<'_>) -> Option<String> {
    let is_a_count = |text: &&str| text.parse().is_ok_and(|number| COUNTS.contains(&number));
    let outputs = || {
        study
            .all_samples()
            .filter_map(|sample| sample.trace.printed())
    };
    if outputs().any(|text| text == study.allowances.dialect.never_word)
        || !outputs().any(|text| is_a_count(&text))
    {
        return None;
    }
    let without_a_route = study
        .all_samples()
        .filter(|sample| sample.case.answer == Answer::Never);
    let words = without_a_route
        .filter_map(|sample| sample.trace.printed())
        .filter(|text| !is_a_count(text));
    let (word, count) = commonest(&Vec::from_iter(words))?;
    (count > LEAST_SIGHTINGS).then(|| word.into())
}

fn own_offset(study: &Study<'_>) -> Option<i32> {
    let only_count = |sample: &Sample| {
        let mut counts = sample
            .search
            .arrivals()
            .map(|take| sample.search.depth_of(take));
        let first = counts.next()?;
        let are_all_alike = counts.all(|count| count == first);
        if are_all_alike { first } else { None }
    };
    let differences = |count: &dyn Fn(&Sample) -> Option<u32>| {
        let difference = |sample: &Sample| match study.meant(sample) {
            Meant::Jumps(printed) if sample.grid().cells() > 1 => {
                Some(printed - i64::from(count(sample)?))
            }
            _ => None,
        };
        Vec::from_iter(study.all_samples().filter_map(difference))
    };
    let from_own = differences(&only_count);
    let (differences, share) =
        if study.order() != Some(Order::Sweep) && from_own.len() > 2 * LEAST_SIGHTINGS {
            (from_own, SHARE_OF_OWN_COUNTS)
        } else {
            (
                differences(&|sample| sample.case.answer.jumps()),
                SHARE_OF_ANSWERS,
            )
        };
    let (offset, count) = commonest(&differences)?;
    if !is_share(count, differences.len(), share) {
        return None;
    }
    offset.try_into().ok()
}

pub(super) fn no_route_word(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let word = &study.allowances.dialect.never_word;
    let right_word = &study.lab.bed.program.settings.dialect.never_word;
    if word == right_word {
        return Ok(None);
    }
    let spells_it = |text: &Node<'_>| !word.is_empty() && text.text().contains(word.as_str());
    // A format would print a string's address in the place of a number.
    let is_printed_as_it_is = |number: &Node<'_>| {
        let statement = number
            .ancestors()
            .find(|outer| outer.kind().is_simple_statement());
        number.text() == word
            && statement.is_some_and(|it| it.is_printing() && !it.text().contains('%'))
            && !number.parent().is_some_and(Node::is_comparison)
    };
    let numbers = study
        .probes_of(ProbeKind::Literal)
        .map(|probe| study.node(probe));
    let literal = study
        .lab
        .syntax
        .nodes_of(Kind::Text)
        .filter(spells_it)
        .chain(numbers.filter(is_printed_as_it_is))
        .next();
    let sighting = |sample| {
        let lines = match literal.or_else(|| study.printing(sample)) {
            Some(place) => vec![place.line()],
            None => lines_where_nothing_is_printed(study, sample),
        };
        Sighting {
            sample,
            departure: Departure::NoRouteWord {
                printed: word.clone(),
                right: right_word.clone(),
            },
            step: None,
            lines,
        }
    };
    let shows_it = |sample: &&Sample| {
        sample.case.answer == Answer::Never && study.meant(sample) == Meant::NoRoute
    };
    let finding = study.conclude(
        study
            .samples
            .iter()
            .filter(shows_it)
            .map(sighting)
            .collect(),
    )?;
    let remedy =
        literal.and_then(|literal| remedies::word(literal, word, right_word, study.lab.family));
    Ok(finding
        .filter(|finding| !finding.lines.is_empty())
        .map(|finding| Finding { remedy, ..finding }))
}

/// Where the search has run out, and where a count would have been printed.
fn lines_where_nothing_is_printed(study: &Study<'_>, sample: &Sample) -> Vec<usize> {
    let anchor = study.roles.as_ref().map(|roles| study.node(roles.anchor));
    let search_loop = anchor.filter(|anchor| anchor.kind().is_loop());
    let last = sample
        .trace
        .events
        .iter()
        .rfind(|event| !study.is(event.probe(), ProbeKind::Frame));
    let last = last.map(|event| study.node(event.probe()));
    let end = match (last, search_loop) {
        (Some(last), Some(search_loop)) if search_loop.holds(last) => Some(search_loop.last_line()),
        _ => last.map(Node::line),
    };
    let printing = study.samples.iter().find_map(|other| study.printing(other));
    end.into_iter().chain(printing.map(Node::line)).collect()
}
