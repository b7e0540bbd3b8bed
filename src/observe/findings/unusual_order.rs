//! Searches that do not grow from the start. Each suspicion is confirmed by acting it out and comparing the answers.

use std::io;

use super::LEAST_SIGHTINGS;
use crate::generate::Case;
use crate::observe::finding::{Departure, Finding};
use crate::observe::lab::Experiment;
use crate::observe::probes::ProbeKind;
use crate::observe::roles::is_share;
use crate::observe::search::{Point, Step};
use crate::observe::study::{Meant, Sample, Sighting, Study};
use crate::observe::trace::End;
use crate::syntax::Node;
use crate::{Direction, Grid};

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

/// Many sweeps use up a run's events, so some of the grids that the program fails are run again with more.
pub(super) fn finish_long_sweeps(study: &mut Study<'_>) -> io::Result<()> {
    const MOST_RERUNS: usize = 8;
    let program = study.lab.bed.program;
    let mut unfinished = Vec::from_iter(
        study
            .samples
            .extract_if(.., |sample| sample.trace.end == End::Endless),
    );
    unfinished.sort_by_key(|sample| sample.grid().cells());
    let mut failed = Vec::new();
    for Sample { case, .. } in unfinished {
        if failed.len() < MOST_RERUNS && !program.passes(&case)? {
            failed.push(case);
        }
    }
    let experiment = |case: &Case| {
        Experiment::new(study.allowances.dialect.input(&case.grid), &case.grid).with_more_events()
    };
    let traces = study
        .lab
        .run(&Vec::from_iter(failed.iter().map(experiment)))?;
    let finished = Vec::from_iter(
        failed
            .into_iter()
            .zip(traces)
            .map(|(case, trace)| study.sample(case, trace)),
    );
    study.samples.extend(finished);
    Ok(())
}

pub(super) fn too_few_sweeps(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let Some(roles) = &study.roles else {
        return Ok(None);
    };
    let anchor = study.node(roles.anchor);
    let outermost = anchor
        .ancestors()
        .filter(|outer| outer.kind().is_loop())
        .last()
        .unwrap_or(anchor);
    let by_sweeps = |sample: &Sample| {
        let cells = sample.search.visits.iter().filter_map(|visit| visit.cell);
        answer_in_this_order(sample.grid(), cells, &study.allowances.directions)
    };
    conclude_if_it_agrees(
        study,
        by_sweeps,
        Departure::TooFewSweeps,
        &[outermost.line()],
    )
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
    let is_too_low = |sample: &&Sample| match study.meant(sample) {
        Meant::Jumps(printed) => sample
            .case
            .answer
            .jumps()
            .is_none_or(|right| printed < right.into()),
        Meant::NoRoute | Meant::Nothing => false,
    };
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

fn conclude_if_it_agrees(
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

/// The fewest jumps that a table holds for the exit after the jumps from these cells are relaxed, in this order.
fn answer_in_this_order(
    grid: &Grid,
    cells: impl Iterator<Item = Point>,
    directions: &[Direction],
) -> Option<u32> {
    let mut by_entry = vec![[None::<u32>; 8]; grid.cells()];
    by_entry[0] = [Some(0); 8];
    for (point, cell) in cells.filter_map(|point| Some((point, point.cell_in(grid)?))) {
        for &direction in directions {
            let others = Direction::ALL
                .into_iter()
                .filter(|&entry| entry != direction);
            let here = others
                .filter_map(|entry| by_entry[grid.index(cell)][entry as usize])
                .min();
            let landing =
                Step::legal(grid, point, direction).and_then(|step| step.to.cell_in(grid));
            if let (Some(here), Some(landing)) = (here, landing) {
                let there = &mut by_entry[grid.index(landing)][direction as usize];
                *there = Some(there.map_or(here + 1, |known| known.min(here + 1)));
            }
        }
    }
    by_entry[grid.cells() - 1].into_iter().flatten().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_sweep_misses_a_route_that_goes_back() {
        // Right, left, right, left and right.
        let grid = Grid::from_values(5, 1, vec![2, 3, 1, 9, 9]);
        let sweep = || (0..5).map(|col| Point { row: 0, col });
        assert_eq!(answer_in_this_order(&grid, sweep(), &Direction::ALL), None);
        assert_eq!(
            answer_in_this_order(&grid, sweep().chain(sweep()), &Direction::ALL),
            Some(3)
        );
    }
}
