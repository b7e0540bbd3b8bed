//! What runs cost, in microseconds. Costs are estimated and not timed, so that a seed repeats.

use crate::Grid;
use crate::runner::Site;

/// A run in a process that is there already. No grid counts for less.
pub(super) const SHARED_RUN: u64 = 60;

/// A run in a process of its own.
pub(super) const STARTED_RUN: u64 = 700;

/// A traced run that crashed or passed a limit.
const LOST_RUN: u64 = 100_000;

const HOOKS_PER_MICROSECOND: u64 = 200;
const CELLS_PER_MICROSECOND: u64 = 4;

/// A wild pointer can spoil the counts of hooks, so they cost this much at most.
const MOST_FOR_HOOKS: u64 = 1_000_000;

pub(super) fn of_plain_run(grid: &Grid) -> u64 {
    STARTED_RUN + of_cells(grid)
}

/// `start` is what any run of this build costs. A run that crashed or passed a limit has no `sites`.
pub(super) fn of_traced_run(start: u64, grid: &Grid, sites: &[Site]) -> u64 {
    if sites.is_empty() {
        return LOST_RUN + of_cells(grid);
    }
    let hooks = sites
        .iter()
        .map(|site| site.hits)
        .fold(0, u64::saturating_add);
    start + of_cells(grid) + (hooks / HOOKS_PER_MICROSECOND).min(MOST_FOR_HOOKS)
}

/// A logging copy is far slower than a hooked build, but only the shares among one program's runs matter, so its costs
/// are put on the same scale. A run that was cut off is made again on the ordinary build.
pub(super) fn of_logged_run(grid: &Grid, sites: &[Site], is_run_again: bool) -> u64 {
    const VISITS_PER_UNIT: u64 = 50;

    let visits: u64 = sites.iter().map(|site| site.hits).sum();
    let again = if is_run_again { of_plain_run(grid) } else { 0 };
    SHARED_RUN + visits / VISITS_PER_UNIT + again
}

fn of_cells(grid: &Grid) -> u64 {
    grid.cells() as u64 / CELLS_PER_MICROSECOND
}
