//! Coverage cannot tell an answer of 300 from one of 1,000, so these counters do.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU8, Ordering};

use devilcity::solve::bfs;
use devilcity::{Cell, Grid};

const STEPS: usize = 128;

/// libFuzzer finds this section by its name, clears it before each run, and keeps inputs that set a new counter.
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
#[used]
static COUNTERS: [[AtomicU8; STEPS]; 4] = [const { [const { AtomicU8::new(0) }; STEPS] }; 4];

/// Notes the length of a best route, its second entries into cells, and its length for the size of the grid, and
/// the depth of the search.
pub fn record(grid: &Grid, route: &[Cell]) {
    let second_entries = route.len() - route.iter().collect::<HashSet<_>>().len();
    // A deep search that misses the exit is one mutation away from a long answer.
    let depth = bfs::distances(grid).into_iter().flatten().max().unwrap_or(0) as usize;
    let measures = [
        (4 * depth).isqrt(),
        route.len().isqrt(),
        (4 * second_entries).isqrt(),
        16 * route.len() / (grid.values().len() + 1),
    ];
    for (counters, measure) in COUNTERS.iter().zip(measures) {
        counters[measure.min(STEPS - 1)].store(1, Ordering::Relaxed);
    }
}
