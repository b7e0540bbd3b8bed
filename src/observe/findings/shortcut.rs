//! Wrong answers that are given without any search.

use std::io;

use super::{LEAST_SIGHTINGS, frontier};
use crate::observe::finding::{Departure, Finding};
use crate::observe::probes::{self, ProbeId, ProbeKind};
use crate::observe::study::{Meant, Sample, Sighting, Study, commonest};
use crate::observe::trace::Time;
use crate::syntax::Kind;

/// On so many grids, so many of the last decisions are taken the other way.
const TRIED_GRIDS: usize = 6;
const LAST_DECISIONS: usize = 6;

pub(super) fn find(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let shows_it = |sample: &&Sample| {
        let is_wrong = sample.grid().cells() > 1
            && study.meant(sample) != Meant::Nothing
            && !study.is_right(sample);
        is_wrong && sample.search.visits.is_empty()
    };
    let mut samples = Vec::from_iter(study.samples.iter().filter(shows_it));
    samples.sort_by_key(|sample| study.rank(sample));
    let mut flips: Vec<(&Sample, Time)> = Vec::new();
    for &sample in samples.iter().take(TRIED_GRIDS) {
        let mut decisions = frontier::deciding(study, sample, 0..sample.trace.events.len());
        // Ending the loop that reads the grid would only make it another grid.
        decisions.retain(|&time| is_a_branch(study, sample.trace.events[time].probe()));
        flips.extend(
            decisions
                .into_iter()
                .rev()
                .take(LAST_DECISIONS)
                .map(|time| (sample, time)),
        );
    }
    let runs = study.run(&Vec::from_iter(
        flips
            .iter()
            .map(|&(sample, time)| (&sample.case, Some(sample.flip(time)))),
    ))?;
    let searches_and_is_right = |run: &Sample| !run.search.visits.is_empty() && study.is_right(run);
    let mending = flips
        .into_iter()
        .zip(runs)
        .filter(|(_, run)| searches_and_is_right(run));
    let mut mending = Vec::from_iter(mending.map(|(flip, _)| flip));
    let line_of = |&(sample, time): &(&Sample, Time)| study.line(sample.trace.events[time].probe());
    let Some((line, LEAST_SIGHTINGS..)) = commonest(&Vec::from_iter(mending.iter().map(line_of)))
    else {
        return as_it_was_seen(study, &samples);
    };
    mending.retain(|flip| line_of(flip) == line);
    let sighting = |(sample, time)| Sighting {
        sample,
        departure: Departure::NeverSearches(study.test_at(sample, time)),
        step: None,
        lines: vec![line],
    };
    Ok(study
        .conclude(mending.into_iter().map(sighting).collect())?
        .map(Finding::confirmed))
}

/// Several tests of one condition may stand against the search, so that no one flip helps.
fn as_it_was_seen<'s>(study: &Study<'_>, samples: &[&'s Sample]) -> io::Result<Option<Finding>> {
    let sighting = |&sample: &&'s Sample| {
        let (time, test) = study
            .fired(sample, ProbeKind::Decision)
            .rfind(|&(_, test)| is_a_branch(study, test))?;
        // A test that every run makes alike, such as the one before printing, has not stopped the search.
        let outcome = sample.trace.events[time].value;
        let has_searched = |other: &&Sample| !other.search.visits.is_empty();
        let stops_it = !study
            .samples
            .iter()
            .filter(has_searched)
            .any(|other| other.trace.values(test).any(|value| value == outcome));
        let departure = Departure::NeverSearches(study.test_at(sample, time));
        stops_it.then(|| Sighting {
            sample,
            departure,
            step: None,
            lines: vec![study.line(test)],
        })
    };
    let sightings = Vec::from_iter(samples.iter().filter_map(sighting));
    if sightings.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    study.conclude(sightings)
}

fn is_a_branch(study: &Study<'_>, test: ProbeId) -> bool {
    probes::whole_condition(study.node(test)).is_in(Kind::If)
}
