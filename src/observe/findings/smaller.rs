//! Shrinking the grid that a mistake is told on.

use std::io;

use super::symptom;
use crate::Grid;
use crate::generate::Case;
use crate::observe::finding::Finding;
use crate::observe::study::{Sample, Study};
use crate::shrink::shrink;

/// A grid with so few cells is left as it is.
const SMALL_ENOUGH: usize = 6;

/// For one grid.
const MOST_RUNS: usize = 400;

/// Runs on smaller grids that go wrong as the findings' own do. A known failure's grid has been shrunk already.
/// Each step of shrinking waits for the last, so it is
/// left out where a process is slow to start.
pub(super) fn samples(study: &Study<'_>, findings: &[Finding]) -> io::Result<Vec<Sample>> {
    let is_worth_it = |finding: &&Finding| {
        !study.lab.runs_in_batches()
            && finding.grid.cells() > SMALL_ENOUGH
            && !finding.seen_on.is_empty()
            && !study.failing.contains(&finding.grid)
    };
    let mut smaller = Vec::new();
    for finding in findings.iter().filter(is_worth_it) {
        smaller.extend(
            smallest(study, &finding.grid)?
                .filter(|grid| *grid != finding.grid)
                .map(Case::solved),
        );
    }
    study.run_plainly(&smaller)
}

fn smallest(study: &Study<'_>, grid: &Grid) -> io::Result<Option<Grid>> {
    let symptom_on = |grid: &Grid| -> io::Result<_> {
        let runs = study.run_plainly([&Case::solved(grid.clone())])?;
        let wrong = runs
            .first()
            .filter(|run| run.grid().cells() > 1 && !study.is_right(run));
        Ok(wrong.map(|run| symptom::of(study, run).map(symptom::Symptom::kind)))
    };
    let wanted = symptom_on(grid)?;
    let mut runs = 0;
    let mut error = None;
    let smallest = shrink(grid, |smaller| {
        runs += 1;
        let may_run = runs <= MOST_RUNS && error.is_none() && study.lab.bed.bounds.admits(smaller);
        may_run
            && symptom_on(smaller)
                .map_err(|cause| error = Some(cause))
                .is_ok_and(|symptom| symptom.is_some() && symptom == wanted)
    });
    error.map_or(Ok(smallest), Err)
}
