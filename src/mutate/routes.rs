//! Changes that follow the search.

use std::collections::VecDeque;

use super::mutator::Mutator;
use crate::Grid;
use crate::generate::load::{self, aim, landings};
use crate::solve::bfs;

const UNTOUCHED: u8 = 0xff;

/// Climbing is for grids up to this size, and takes up to this many steps.
const CLIMBED_CELLS: usize = 64;
const CLIMB_STEPS: usize = 200;

/// A level that enters at most this many new cells is thin.
const THIN: usize = 6;

impl Mutator {
    /// Changes a cell on the best route, where a change matters the most.
    pub(super) fn rerouted(&mut self, grid: &Grid) -> Option<Grid> {
        let (route, mut changed) = (bfs::route(grid)?.replay(grid).ok()?, grid.clone());
        changed.set(
            grid.index(route[self.random.below(route.len())]),
            self.value(self.frame(grid)),
        );
        Some(changed)
    }

    /// Changes one cell after another, and keeps each change that does not shorten the route.
    pub(super) fn climbed(&mut self, grid: &Grid) -> Option<Grid> {
        let (mut best, mut jumps) = (
            grid.clone(),
            Some(grid)
                .filter(|grid| grid.cells() <= CLIMBED_CELLS)
                .map(bfs::answer)?
                .jumps(),
        );
        for _ in 0..self.scale_free(CLIMB_STEPS) {
            let cell = self.random.below(grid.cells());
            let before = best.values()[cell];
            best.set(cell, self.value(self.frame(grid)));
            match bfs::answer(&best).jumps() {
                reached if reached >= jumps => jumps = reached,
                _ => best.set(cell, before),
            }
            self.work += 1;
        }
        Some(best)
    }

    pub(super) fn with_exit_last(&mut self, grid: &Grid) -> Grid {
        load::with_exit_last(grid.clone(), self.frame(grid))
    }

    /// Lengthens the route. It replays the search and, for a stretch of levels, gives each cell the value that opens
    /// the fewest others. After that, the first cell in line with the exit is aimed at it.
    pub(super) fn thinned(&mut self, grid: &Grid) -> Option<Grid> {
        let (frame, exit) = (self.frame(grid), grid.cells() - 1);
        let last = last_thin_level(grid, grid.cells() * self.random.within(4..=7) / 8)?;
        let levels = last.saturating_sub(self.scale_free(32))..last + self.scale_free(1024);
        let (spares, palette) = (self.random.within(1..=2), frame.palette());
        let (mut changed, mut owed) = (grid.clone(), vec![UNTOUCHED; grid.cells()]);
        owed[0] = 0;
        let mut queue = VecDeque::from([(0, UNTOUCHED, 0)]);
        while let Some((cell, ways, level)) = queue.pop_front().filter(|_| owed[exit] == UNTOUCHED)
        {
            // A second entry owes one way only, and the cell's value is in use by then.
            let is_first_entry = |ways: u8| !ways.is_power_of_two();
            if levels.contains(&level) && is_first_entry(ways) {
                let is_needed = queue
                    .iter()
                    .filter(|&&(_, ways, _)| is_first_entry(ways))
                    .nth(spares)
                    .is_none();
                let harm = |&value: &u8| {
                    // Cells in line with the exit cost more, as the route will need one.
                    let fresh =
                        landings(grid, cell, value, ways).filter(|&(to, _)| owed[to] == UNTOUCHED);
                    let opened: usize = fresh
                        .map(|(to, _)| if aim(frame, to).is_some() { 3 } else { 1 })
                        .sum();
                    // In a single line a second entry keeps the search alive as well as a first.
                    let goes_on = || {
                        frame.cols.min(frame.rows) == 1
                            && landings(grid, cell, value, ways)
                                .any(|(to, way)| owed[to] & !way != 0)
                    };
                    (
                        aim(frame, cell) == Some(value),
                        is_needed && opened == 0 && !goes_on(),
                        opened.max(is_needed.into()),
                        self.random.below(16),
                    )
                };
                changed.set(cell, palette.iter().copied().min_by_key(harm)?);
                self.work += 1;
            } else if level >= levels.end && is_first_entry(ways) {
                changed.set(cell, aim(frame, cell).unwrap_or(changed.values()[cell]));
            }
            for (to, way) in landings(grid, cell, changed.values()[cell], ways) {
                let gained = owed[to] & !way;
                owed[to] ^= gained;
                queue.extend((gained != 0).then_some((to, gained, level + 1)));
            }
        }
        Some(changed)
    }
}

/// The last thin level before the exit by which the search has used at most `most_cells`. The last levels of a flood are
/// thin too, but leave no room.
fn last_thin_level(grid: &Grid, most_cells: usize) -> Option<usize> {
    let distances = bfs::distances(grid);
    let depth = distances.last()?.or(distances.iter().copied().max()?)?;
    let mut widths = vec![0; depth as usize + 1];
    distances
        .into_iter()
        .flatten()
        .filter(|&level| level <= depth)
        .for_each(|level| widths[level as usize] += 1);
    let mut used = 0;
    let roomy = widths.iter().take_while(|&width| {
        used += width;
        used <= most_cells
    });
    roomy
        .enumerate()
        .filter(|&(_, &width)| width <= THIN)
        .map(|(level, _)| level)
        .last()
}
