//! Searches that do not grow from the start. Each suspicion is confirmed by acting it out and comparing the answers.

use std::io;

use super::LEAST_SIGHTINGS;
use crate::Grid;
use crate::observe::finding::{Departure, Finding};
use crate::observe::probes::ProbeKind;
use crate::observe::roles::is_share;
use crate::observe::search::Point;
use crate::observe::study::{Meant, Sample, Sighting, Study};
use crate::syntax::Node;

/// What is acted out must give the program's answer on this share of the grids that it fails.
const AGREEING_SHARE: f64 = 0.7;

/// Walking from the exit by each cell's own value is a forward search of the grid turned half round.
pub(super) fn backward(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let Some(roles) = &study.roles else {
        return Ok(None);
    };
    let turned = |sample: &Sample| {
        let grid = sample.grid();
        let turned = Grid::from_values(
            grid.cols(),
            grid.rows(),
            grid.values().iter().rev().copied().collect(),
        );
        crate::solve(&turned).jumps()
    };
    let read = roles.reads.first().map(|read| study.line(read.element));
    let lines = Vec::from_iter(read.into_iter().chain(study.main_take().map(Node::line)));
    conclude_if_it_agrees(study, turned, Departure::Backward, &lines)
}

/// Where a search from both ends prints too few jumps, and is right if it passes up its first meeting.
pub(super) fn wrong_joint(study: &Study<'_>) -> io::Result<Option<Finding>> {
    const TRIED_GRIDS: usize = 8;
    let grows_from_the_exit = |sample: &Sample| {
        let mut visits = sample.search.visits.iter();
        visits.any(|visit| {
            visit.entry.is_none()
                && visit
                    .cell
                    .is_some_and(|cell| cell.is_exit_of(sample.grid()))
        })
    };
    // Where the roles are learned wrongly, cells of all kinds are expanded with no jump to them.
    let has_only_two_roots = |sample: &Sample| {
        let mut roots = sample
            .search
            .visits
            .iter()
            .filter(|visit| visit.entry.is_none())
            .filter_map(|visit| visit.cell);
        roots.all(|cell| cell == Point::START || cell.is_exit_of(sample.grid()))
    };
    if !study.training.iter().any(grows_from_the_exit)
        || !study.training.iter().all(has_only_two_roots)
    {
        return Ok(None);
    }
    let is_too_low = |sample: &&Sample| study.is_too_low(sample);
    let mut samples = Vec::from_iter(study.samples.iter().filter(is_too_low));
    samples.sort_by_key(|sample| study.rank(sample));
    let with_its_meeting = |sample| {
        Some((
            sample,
            study.fired(sample, ProbeKind::Decision).next_back()?,
        ))
    };
    let meetings = Vec::from_iter(
        samples
            .into_iter()
            .take(TRIED_GRIDS)
            .filter_map(with_its_meeting),
    );
    let runs =
        study.run(&Vec::from_iter(meetings.iter().map(
            |&(sample, (time, _))| (&sample.case, Some(sample.flip(time))),
        )))?;
    let mended = meetings
        .into_iter()
        .zip(runs)
        .filter(|(_, run)| study.is_right(run));
    let sighting = |((sample, (_, test)), _)| Sighting {
        sample,
        departure: Departure::WrongJoint,
        step: None,
        lines: vec![study.line(test)],
    };
    let sightings = Vec::from_iter(mended.map(sighting));
    if sightings.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    Ok(study.conclude(sightings)?.map(Finding::confirmed))
}

pub(super) fn conclude_if_it_agrees(
    study: &Study<'_>,
    act_out: impl Fn(&Sample) -> Option<u32>,
    departure: Departure,
    lines: &[usize],
) -> io::Result<Option<Finding>> {
    let is_wrong = |sample: &&Sample| {
        sample.grid().cells() > 1
            && study.meant(sample) != Meant::Nothing
            && !study.is_right(sample)
    };
    let wrong = Vec::from_iter(study.samples.iter().filter(is_wrong));
    let agreeing = wrong
        .iter()
        .filter(|sample| study.meant(sample) == Meant::answer(act_out(sample)));
    let sighting = |&sample| Sighting {
        sample,
        departure: departure.clone(),
        step: None,
        lines: lines.into(),
    };
    let sightings = Vec::from_iter(agreeing.map(sighting));
    // A graph that is built in one sweep and then searched is right where one sweep would not be.
    let is_contradicted = |sample: &Sample| {
        study.is_right(sample) && study.meant(sample) != Meant::answer(act_out(sample))
    };
    let contradictions = study
        .samples
        .iter()
        .filter(|sample| is_contradicted(sample))
        .count();
    let agrees = is_share(
        sightings.len(),
        wrong.len() + contradictions,
        AGREEING_SHARE,
    );
    if !agrees || sightings.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    Ok(study.conclude(sightings)?.map(Finding::confirmed))
}
