//! Changes that follow the search.

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::Frame;
use crate::generate::load::{self, Visit, aim, landings};
use crate::puzzle::ALL_WAYS;
use crate::solve::bfs;

/// Trying cell after cell solves the grid each time, so it is for grids up to this size.
const SMALL_CELLS: usize = 64;
const MOST_CELLS_TRIED: usize = 200;

/// A level that enters at most this many new cells is thin.
const THIN: usize = 6;

/// A stretch of levels that is made thin starts up to so many before the last thin one.
const MOST_LEVELS_BEFORE: usize = 32;
const MOST_LEVELS_AFTER: usize = 1024;

/// Opening a cell in line with the exit counts as so many, since the route will need one.
const IN_LINE_COST: usize = 3;

const TIE_BREAKS: usize = 16;

/// What a value does to a search that should stay thin and alive. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    reaches_the_exit: bool,
    ends_the_search: bool,
    cells_opened: usize,
    tie_break: usize,
}

impl Mutator {
    /// Changes a cell on the best route, where a change matters the most.
    pub(super) fn rerouted(&mut self, grid: &Grid) -> Option<Grid> {
        let route = bfs::route(grid)?.replay(grid).ok()?;
        let cell = grid.index(self.pick(&route));
        let mut changed = grid.clone();
        changed.set(cell, self.value(self.frame(grid)));
        Some(changed)
    }

    /// Changes one cell after another, and keeps each change that does not shorten the route.
    pub(super) fn lengthened_by_cells(&mut self, grid: &Grid) -> Option<Grid> {
        if grid.cells() > SMALL_CELLS {
            return None;
        }
        let mut best = grid.clone();
        let mut longest = bfs::answer(grid).jumps();
        for _ in 0..self.of_any_magnitude(MOST_CELLS_TRIED) {
            let cell = self.random.below(grid.cells());
            let old_value = best.values()[cell];
            best.set(cell, self.value(self.frame(grid)));
            let jumps = bfs::answer(&best).jumps();
            if jumps >= longest {
                longest = jumps;
            } else {
                best.set(cell, old_value);
            }
            self.work += 1;
        }
        Some(best)
    }

    pub(super) fn with_exit_last(&mut self, grid: &Grid) -> Grid {
        load::with_exit_last(grid.clone(), self.frame(grid))
    }

    /// Replays the search and, for a stretch of levels, gives each cell the value that opens the fewest others. After
    /// that, the first cell in line with the exit is aimed at it.
    pub(super) fn lengthened_by_levels(&mut self, grid: &Grid) -> Option<Grid> {
        let frame = self.frame(grid);
        let most_used_cells = grid.cells() * self.random.within(4..=7) / 8;
        let last_thin = last_thin_level(grid, most_used_cells)?;
        let first_level = last_thin.saturating_sub(self.of_any_magnitude(MOST_LEVELS_BEFORE));
        let end_level = last_thin + self.of_any_magnitude(MOST_LEVELS_AFTER);
        let spare_entries = self.random.within(1..=2);
        let palette = frame.palette();
        let mut changed = grid.clone();
        load::flood(&mut changed, |visit| {
            let own = visit.grid.values()[visit.cell];
            let has_reached_the_exit = visit.owed.last() != Some(&ALL_WAYS);
            let level = visit.level as usize;
            if has_reached_the_exit || level < first_level {
                return own;
            }
            if level >= end_level {
                return aim(frame, visit.cell).unwrap_or(own);
            }
            self.work += 1;
            // A second entry owes one way only, and mostly leads nowhere new.
            let mut first_entries = visit
                .waiting
                .iter()
                .filter(|(_, ways, _)| !ways.is_power_of_two());
            let must_go_on = first_entries.nth(spare_entries).is_none();
            let harm = |&value: &u8| Harm {
                tie_break: self.random.below(TIE_BREAKS),
                ..harm_of(value, &visit, frame, must_go_on)
            };
            palette.iter().copied().min_by_key(harm).unwrap_or(own)
        });
        Some(changed)
    }
}

/// `must_go_on` if the queue holds too few other cells to keep the search alive.
fn harm_of(value: u8, visit: &Visit<'_>, frame: Frame, must_go_on: bool) -> Harm {
    let jumps = || landings(visit.grid, visit.cell, value, visit.ways);
    let cost = |cell| {
        if aim(frame, cell).is_some() {
            IN_LINE_COST
        } else {
            1
        }
    };
    let new_cells = jumps()
        .map(|(to, _)| to)
        .filter(|&to| visit.owed[to] == ALL_WAYS);
    let cells_opened: usize = new_cells.map(cost).sum();
    // In a single line a second entry keeps the search alive as well as a first.
    let is_a_line = frame.cols.min(frame.rows) == 1;
    let enters_again = is_a_line && jumps().any(|(to, way)| visit.owed[to] & !way != 0);
    Harm {
        reaches_the_exit: aim(frame, visit.cell) == Some(value),
        ends_the_search: must_go_on && cells_opened == 0 && !enters_again,
        cells_opened: if must_go_on {
            cells_opened.max(1)
        } else {
            cells_opened
        },
        tie_break: 0,
    }
}

/// The last thin level before the exit by which the search has used at most `most_cells`. The last levels of a flood
/// are thin too, but leave no room.
fn last_thin_level(grid: &Grid, most_cells: usize) -> Option<usize> {
    let distances = bfs::distances(grid);
    let furthest = distances.iter().copied().max()?;
    let depth = distances.last()?.or(furthest)?;
    let mut widths = vec![0; depth as usize + 1];
    for level in distances
        .into_iter()
        .flatten()
        .filter(|&level| level <= depth)
    {
        widths[level as usize] += 1;
    }
    let mut used_cells = 0;
    let mut last_thin = None;
    for (level, width) in widths.into_iter().enumerate() {
        used_cells += width;
        if used_cells <= most_cells && width <= THIN {
            last_thin = Some(level);
        }
    }
    last_thin
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The longest answer after so many changes, of which only those that lengthen the route are kept.
    fn longest_by(
        change: fn(&mut Mutator, &Grid) -> Option<Grid>,
        side: usize,
        changes: usize,
    ) -> Option<u32> {
        let mut mutator = Mutator::within("cols=1..30,rows=1..30");
        let mut best = Grid::from_fn(side, side, |_| 1);
        for _ in 0..changes {
            let changed = change(&mut mutator, &best).unwrap();
            if bfs::answer(&changed).jumps() >= bfs::answer(&best).jumps() {
                best = changed;
            }
        }
        bfs::answer(&best).jumps()
    }

    #[test]
    fn routes_are_lengthened_far_beyond_chance() {
        assert!(longest_by(Mutator::lengthened_by_cells, 6, 100) > Some(15));
        assert!(longest_by(Mutator::lengthened_by_levels, 30, 100) > Some(150));
    }

    #[test]
    fn rerouting_changes_only_the_route() {
        let grid = Grid::sample();
        let route = bfs::route(&grid).unwrap().replay(&grid).unwrap();
        let mut mutator = Mutator::within("cols=5,rows=4");
        for _ in 0..50 {
            let changed = mutator.rerouted(&grid).unwrap();
            assert!(
                (0..grid.cells())
                    .map(|index| grid.cell(index))
                    .all(|cell| route.contains(&cell) || changed.at(cell) == grid.at(cell))
            );
        }
    }
}
