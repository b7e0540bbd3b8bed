//! Programs that fill a table of counts in sweeps over the grid.

use std::io;

use super::table::{self, Table};
use super::unusual_order::conclude_if_it_agrees;
use super::{LEAST_SIGHTINGS, illegal};
use crate::generate::Case;
use crate::observe::finding::{Departure, Finding};
use crate::observe::lab::Experiment;
use crate::observe::search::{Breach, Point, Search, Step};
use crate::observe::study::{Meant, Sample, Sighting, Study};
use crate::observe::trace::End;
use crate::{Direction, Grid};

/// Many sweeps use up a run's events, so some of the grids that the program fails are run again with more.
pub(super) fn finish_long_ones(study: &mut Study<'_>) -> io::Result<()> {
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

pub(super) fn too_few(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let Some(roles) = &study.roles else {
        return Ok(None);
    };
    if follows_up_every_jump(study) {
        return Ok(None);
    }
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
    let lines = [outermost.line()];
    match conclude_if_it_agrees(study, by_sweeps, Departure::TooFewSweeps, &lines)? {
        Some(finding) => Ok(Some(finding)),
        None => too_few_beside_another_mistake(study, by_sweeps, &lines),
    }
}

/// Whether it has come back to every cell that it took a jump to, wherever it wrongly finds no route. Then the cells that
/// it leaves out are those that another mistake keeps it from, and more sweeps would not help.
fn follows_up_every_jump(study: &Study<'_>) -> bool {
    let gives_up = |sample: &&Sample| {
        study.meant(sample) == Meant::NoRoute
            && !study.is_right(sample)
            && !sample.search.takes.is_empty()
    };
    let follows_up = |sample: &&Sample| {
        let Search { visits, takes, .. } = &sample.search;
        takes.iter().all(|take| {
            let mut later = visits.iter().filter(|visit| visit.span.start > take.time);
            later.any(|visit| visit.cell == Some(take.step.to))
        })
    };
    let given_up = Vec::from_iter(study.samples.iter().filter(gives_up));
    !given_up.is_empty() && given_up.iter().all(follows_up)
}

/// Another mistake changes the answers, so they cannot be acted out. But wherever legal jumps in the order of the sweeps
/// miss the best route, the program must miss it too, unless it takes an illegal jump.
fn too_few_beside_another_mistake(
    study: &Study<'_>,
    by_sweeps: impl Fn(&Sample) -> Option<u32>,
    lines: &[usize],
) -> io::Result<Option<Finding>> {
    let Some(table) = Table::of(study) else {
        return Ok(None);
    };
    let mut sightings = Vec::new();
    for sample in &study.samples {
        let swept = by_sweeps(sample);
        let best = study.best_routes(sample).answer();
        if swept == best {
            continue;
        }
        let misses_it_too = match study.meant(sample) {
            Meant::Nothing => continue,
            Meant::NoRoute => true,
            Meant::Jumps(printed) => swept.is_some_and(|swept| printed >= swept.into()),
        };
        if misses_it_too {
            sightings.push(Sighting {
                sample,
                departure: Departure::TooFewSweeps,
                step: None,
                lines: lines.into(),
            });
        } else if table
            .entries(sample)
            .iter()
            .all(|entry| entry.step.is_real(sample.grid()))
        {
            return Ok(None);
        }
    }
    if sightings.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    study.conclude(sightings)
}

/// Where the printed count is too low, and rests on a jump that does not have its cell's length.
pub(super) fn illegal_jump(study: &Study<'_>) -> io::Result<Option<Finding>> {
    let Some(table) = Table::of(study) else {
        return Ok(None);
    };
    let sighting = |sample| {
        if !study.is_too_low(sample) {
            return None;
        }
        let grid = sample.grid();
        let printed = sample.trace.printed_number()?;
        let entry = table::first_illegal(
            &table.entries(sample),
            grid,
            study.allowances.offset,
            printed,
        )?;
        let breach = match entry.step.direction() {
            Some(_) => Breach::WrongLength,
            None if entry.step.length() == 0 => Breach::WrongLength,
            None => Breach::NotStraight,
        };
        Some(Sighting {
            sample,
            departure: Departure::Illegal {
                breach,
                value: entry.step.from.value_in(grid)?,
            },
            step: Some(entry.step),
            lines: illegal::landing_lines(study, sample, table.landing, entry.step, entry.time),
        })
    };
    let sightings = Vec::from_iter(study.samples.iter().filter_map(sighting));
    if sightings.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    study.conclude(sightings)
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
