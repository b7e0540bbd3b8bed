//! Coverage cannot tell an answer of 300 from one of 1,000, so these counters do.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU8, Ordering};

use devilcity::solve::bfs;
use devilcity::{Cell, Grid};

const STEPS: usize = 128;
const ROOM_CLASSES: usize = 4;

/// A search that is left to spread fills the largest grid in about this many levels.
const FLOOD_LEVELS: u32 = 40;

/// libFuzzer finds this section by its name, clears it before each run, and keeps inputs that set a new counter.
#[cfg_attr(
    target_os = "linux",
    unsafe(link_section = "__libfuzzer_extra_counters")
)]
#[used]
static COUNTERS: [[AtomicU8; STEPS]; 3 + ROOM_CLASSES] =
    [const { [const { AtomicU8::new(0) }; STEPS] }; 3 + ROOM_CLASSES];

/// Notes the length of a best route, its second entries into cells, its length for the size of the grid, and the
/// depth of the search.
pub fn record(grid: &Grid, route: &[Cell]) {
    let set = |counter: usize, measure: usize| {
        COUNTERS[counter][measure.min(STEPS - 1)].store(1, Ordering::Relaxed)
    };
    let cells = grid.values().len();
    set(0, route.len().isqrt());
    set(
        1,
        (4 * (route.len() - route.iter().collect::<HashSet<_>>().len())).isqrt(),
    );
    set(2, 16 * route.len() / (cells + 1));
    // A deep search that misses the exit is one mutation away from a long answer, if it has cells left to grow into.
    // Each amount of room has its own counters, or the full grids would keep out those that can still grow.
    let distances = bfs::distances(grid);
    let depth = distances.iter().flatten().copied().max().unwrap_or(0);
    let room = distances
        .iter()
        .filter(|distance| distance.is_none_or(|level| level + FLOOD_LEVELS > depth))
        .count();
    set(3 + (room / 2000).min(ROOM_CLASSES - 1), depth as usize / 64);
}
