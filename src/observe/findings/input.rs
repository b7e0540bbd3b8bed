//! Mistakes in reading the grid.

use std::io;

use crate::Grid;
use crate::generate::Case;
use crate::observe::finding::{Departure, Finding};
use crate::observe::landmarks::gets_a_value_from_outside;
use crate::observe::remedies;
use crate::observe::study::{Sample, Sighting, Study};
use crate::observe::trace::End;
use crate::syntax::Node;

/// Both orders of the header are tried on so many grids.
const TRIED_GRIDS: usize = 30;

/// The other order must do better on this share of them.
const CLEAR_LEAD: f64 = 0.2;

/// With the sides understood, oblong grids are right at least this often for each time that square ones are.
const LEAST_LIKENESS: f64 = 0.6;

/// Tries the header in the other order. If the program then reads the grids as they are meant, that order is kept.
pub(super) fn allow_for_the_header(study: &mut Study<'_>, oblong: &[&Case]) -> io::Result<bool> {
    let is_telling = |case: &&&Case| !is_one_line(&case.grid) && case.answer.jumps() > Some(1);
    let cases = Vec::from_iter(oblong.iter().filter(is_telling).take(TRIED_GRIDS).copied());
    let as_given = study.run_plainly(cases.iter().copied())?;
    let read_well = |study: &Study<'_>, samples: &[Sample]| {
        share(samples.iter(), |sample| is_read_well(study, sample))
    };
    let before = read_well(study, &as_given);
    if before > 1.0 - CLEAR_LEAD {
        return Ok(false);
    }
    study.allowances.dialect.rows_first ^= true;
    let swapped = study.run_plainly(cases)?;
    let squares = study
        .samples
        .iter()
        .filter(|sample| sample.case.answer.jumps() > Some(1));
    let right_on_squares = share(squares, |sample| study.is_right(sample));
    // A program whose reading alone is transposed reads these well too, and then searches the wrong shape.
    let searches_alike =
        share(swapped.iter(), |sample| study.is_right(sample)) >= LEAST_LIKENESS * right_on_squares;
    let is_swapped = read_well(study, &swapped) >= before + CLEAR_LEAD && searches_alike;
    study.allowances.dialect.rows_first ^= !is_swapped;
    Ok(is_swapped)
}

/// A single row and a single column have the same numbers and the same answer.
fn is_one_line(grid: &Grid) -> bool {
    grid.cols().min(grid.rows()) == 1
}

fn share<'s>(
    samples: impl Iterator<Item = &'s Sample> + Clone,
    holds: impl Fn(&Sample) -> bool,
) -> f64 {
    samples.clone().filter(|sample| holds(sample)).count() as f64 / samples.count().max(1) as f64
}

/// Where the reads are not known, only the answer can tell.
fn is_read_well(study: &Study<'_>, sample: &Sample) -> bool {
    match study.roles.as_ref().filter(|roles| !roles.is_on_a_graph()) {
        Some(roles) => {
            let has_crashed = sample.trace.end == End::Crashed;
            !has_crashed
                && roles
                    .reads
                    .iter()
                    .all(|read| read.is_true_in(sample.lesson()))
        }
        None => study.is_right(sample),
    }
}

pub(super) fn swapped_sides(study: &Study<'_>) -> io::Result<Option<Finding>> {
    const MOST_TRIED: usize = 40;
    let Some(header) = study.header() else {
        return Ok(None);
    };
    let mut oblong = Vec::from_iter(
        study
            .samples
            .iter()
            .filter(|sample| !sample.is_square() && !is_one_line(sample.grid())),
    );
    oblong.sort_by_key(|sample| study.rank(sample));
    let mut mended = Vec::new();
    for sample in oblong
        .into_iter()
        .filter(|sample| study.is_right(sample))
        .take(MOST_TRIED)
    {
        if !study.lab.is_faithful(sample.grid(), &sample.trace)? {
            mended.push(sample);
        }
        if mended.len() > study.failing.len() + super::LEAST_SIGHTINGS {
            break;
        }
    }
    let mut lines = header.map(Node::line);
    lines.sort_unstable();
    let sighting = |sample| Sighting {
        sample,
        departure: Departure::SwappedSides,
        step: None,
        lines: lines.into(),
    };
    let finding = study.conclude(mended.into_iter().map(sighting).collect())?;
    Ok(finding.map(|finding| Finding {
        remedy: remedies::swap_sides(header),
        ..finding.confirmed()
    }))
}

/// A run that uses other values than the input's says nothing of the search, so it is dropped.
pub(super) fn set_aside_misreadings(study: &mut Study<'_>) -> io::Result<Option<Finding>> {
    let samples = std::mem::take(&mut study.samples);
    let (misread, sound): (Vec<Sample>, _) = samples
        .into_iter()
        .partition(|sample| misreading(study, sample).is_some());
    study.samples = sound;
    let Some(line) = reading_line(study) else {
        return Ok(None);
    };
    let sighting = |sample| {
        Some(Sighting {
            sample,
            departure: misreading(study, sample)?,
            step: None,
            lines: vec![line],
        })
    };
    let sightings = Vec::from_iter(
        misread
            .iter()
            .filter(|sample| !study.is_right(sample))
            .filter_map(sighting),
    );
    if sightings.len() < super::LEAST_SIGHTINGS {
        return Ok(None);
    }
    study.conclude(sightings)
}

fn misreading(study: &Study<'_>, sample: &Sample) -> Option<Departure> {
    study
        .roles
        .as_ref()
        .filter(|roles| !roles.is_on_a_graph())?;
    let mut cells = study
        .roles
        .as_ref()?
        .reads
        .iter()
        .flat_map(|read| read.cells(sample.lesson()));
    cells.find_map(|(_, cell, used)| {
        let right = cell.value_in(sample.grid())?;
        (used != right).then_some(Departure::Misread { cell, used, right })
    })
}

/// Where the grid's array is filled. A flat one may be filled well and indexed wrongly, so it gives no line.
fn reading_line(study: &Study<'_>) -> Option<usize> {
    let read = study.node(study.roles.as_ref()?.reads.first()?.element);
    if read.indices().len() == 1 {
        return None;
    }
    let is_filled = |node: &Node<'_>| {
        node.array().text() == read.array().text() && gets_a_value_from_outside(*node)
    };
    study.lab.syntax.nodes().find(is_filled).map(Node::line)
}
