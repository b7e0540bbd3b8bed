//! Makes one jump matter.
//!
//! A program that loses a single state or jump is nearly always right, because a wide search finds a way around it. So
//! this lays a *tail* from a chosen jump to the exit, and turns every other jump away from the tail. Then each route
//! must take that jump, and the rest of the grid stays nearly as it was.

use super::mutator::Mutator;
use crate::generate::Frame;
use crate::generate::load::landings;
use crate::{Cell, Grid};

const ALL_WAYS: u8 = 0xff;

/// The tail heads for up to this many places before the exit, and is given up after so many jumps toward one.
const MOST_DETOURS: usize = 40;
const JUMPS_PER_LEG: usize = 60;

/// So many values are tried for a cell.
const TRIES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Free,
    /// A jump from the tail lands here. As a later part of the tail it would be a shortcut.
    Beside,
    /// Its value is final.
    Fixed,
    /// Its value is final, and no free cell may jump onto it.
    Sealed,
}

struct Funnel {
    grid: Grid,
    frame: Frame,
    uses: Vec<Use>,
    /// The tail's last cell, and the way by which it was entered.
    end: usize,
    last_way: u8,
}

impl Mutator {
    pub(super) fn funnelled(&mut self, grid: &Grid) -> Option<Grid> {
        let (mut frame, exit) = (self.frame(grid), grid.cells() - 1);
        // Narrow values may be what the grid was kept for.
        if self.one_in(2) {
            (frame.lowest, frame.highest) =
                (*grid.values().iter().min()?, *grid.values().iter().max()?);
        }
        let mouth = Some(self.mouth(grid)).filter(|&mouth| mouth != 0)?;
        let sources: Vec<usize> = sources(grid, frame, mouth).collect();
        let (source, value) = if sources.is_empty() || self.one_in(2) {
            let value = if self.one_in(3) {
                frame.highest
            } else {
                self.value(frame)
            };
            let around: Vec<_> = landings(grid, mouth, value, ALL_WAYS).collect();
            (around.get(self.random.below(around.len()))?.0, value)
        } else {
            let source = sources[self.random.below(sources.len())];
            (source, grid.values()[source])
        };
        let mut funnel = Funnel {
            grid: grid.clone(),
            frame,
            uses: vec![Use::Free; grid.cells()],
            end: source,
            last_way: 0,
        };
        if self.one_in(2) {
            // The program may care how many jumps land on the mouth, so they stay, but out of reach.
            sources
                .iter()
                .filter(|&&cell| cell != 0)
                .for_each(|&cell| funnel.uses[cell] = Use::Sealed);
        }
        funnel.jump(value, mouth);
        funnel.uses[source] = Use::Fixed;
        for _ in 1..self.scale_free(MOST_DETOURS + 1) {
            let place = self.cell(grid);
            self.lead(&mut funnel, place);
        }
        self.lead(&mut funnel, exit);
        self.work += grid.cells() as u64 / 64;
        (funnel.end == exit).then(|| self.sealed(funnel))
    }

    /// Where the chosen jump lands: a cell that unusually many jumps land on, a corner, or any.
    fn mouth(&mut self, grid: &Grid) -> usize {
        if self.one_in(2)
            && let Some(hub) = hub(grid)
        {
            hub
        } else if self.one_in(12) {
            [
                grid.cols() - 1,
                grid.cells() - grid.cols(),
                grid.cells() - 1,
            ][self.random.below(3)]
        } else {
            self.cell(grid)
        }
    }

    /// Lengthens the tail toward `place`, as far as it gets.
    fn lead(&mut self, funnel: &mut Funnel, place: usize) {
        let (exit, target) = (funnel.grid.cells() - 1, funnel.grid.cell(place));
        for _ in 0..JUMPS_PER_LEG {
            if funnel.end == place
                || funnel.end == exit
                || funnel.uses[place] != Use::Free && place != exit
            {
                return;
            }
            let is_open = |to: usize| {
                if to == exit {
                    place == exit
                } else {
                    to != 0 && funnel.uses[to] == Use::Free
                }
            };
            let mut best = None;
            for _ in 0..TRIES {
                let value = self.value(funnel.frame);
                for (to, _) in landings(&funnel.grid, funnel.end, value, !funnel.last_way)
                    .filter(|&(to, _)| is_open(to))
                {
                    let jump = (remoteness(funnel.grid.cell(to), target), value, to);
                    best = Some(best.map_or(jump, |best| jump.min(best)));
                }
            }
            let Some((_, value, to)) = best else { return };
            funnel.jump(value, to);
            self.work += 1;
        }
    }

    /// Gives other values to the free cells that jump onto sealed ones.
    fn sealed(
        &mut self,
        Funnel {
            mut grid,
            frame,
            uses,
            ..
        }: Funnel,
    ) -> Grid {
        for sealed in (0..grid.cells()).filter(|&cell| uses[cell] == Use::Sealed) {
            let intruders: Vec<usize> = sources(&grid, frame, sealed)
                .filter(|&cell| matches!(uses[cell], Use::Free | Use::Beside))
                .collect();
            for cell in intruders {
                let misses = |&value: &u8| {
                    landings(&grid, cell, value, ALL_WAYS).all(|(to, _)| uses[to] != Use::Sealed)
                };
                if let Some(value) = (0..TRIES).map(|_| self.value(frame)).find(misses) {
                    grid.set(cell, value);
                }
            }
        }
        grid
    }
}

impl Funnel {
    fn jump(&mut self, value: u8, to: usize) {
        self.grid.set(self.end, value);
        for (landing, way) in landings(&self.grid, self.end, value, ALL_WAYS) {
            if landing == to {
                (self.uses[to], self.last_way) = (Use::Sealed, way);
            } else if self.uses[landing] == Use::Free {
                self.uses[landing] = Use::Beside;
            }
        }
        self.end = to;
    }
}

/// The cell that the most jumps land on, if chance hardly explains so many.
fn hub(grid: &Grid) -> Option<usize> {
    const UNUSUAL: u16 = 28;
    let mut entries = vec![0_u16; grid.cells()];
    for (cell, &value) in grid.values().iter().enumerate() {
        landings(grid, cell, value, ALL_WAYS).for_each(|(to, _)| entries[to] += 1);
    }
    (0..grid.cells())
        .max_by_key(|&cell| entries[cell])
        .filter(|&cell| entries[cell] >= UNUSUAL)
}

/// The cells that jump onto `cell`.
fn sources(grid: &Grid, frame: Frame, cell: usize) -> impl Iterator<Item = usize> {
    (frame.lowest..=frame.highest_distinct()).flat_map(move |value| {
        landings(grid, cell, value, ALL_WAYS)
            .map(|(from, _)| from)
            .filter(move |&from| grid.values()[from] == value)
    })
}

/// The distance, with a little more for a cell from which the target is not in line.
fn remoteness(cell: Cell, target: Cell) -> usize {
    const OUT_OF_LINE: usize = 6;
    let (down, right) = (cell.row.abs_diff(target.row), cell.col.abs_diff(target.col));
    down.max(right)
        + if down == right || down.min(right) == 0 {
            0
        } else {
            OUT_OF_LINE
        }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Random;
    use crate::puzzle::Bounds;
    use crate::solve::bfs;

    #[test]
    fn routes_are_led_through_a_corner_that_they_would_avoid() {
        let mut mutator = Mutator::new(Bounds::CONTEST, Random::new("", "", 1));
        let corner = Cell { row: 0, col: 39 };
        let passes = |grid: &Grid| {
            bfs::route(grid).is_some_and(|route| route.replay(grid).unwrap().contains(&corner))
        };
        let grids: Vec<Grid> = (0..400)
            .map(|_| Bounds::CONTEST.frame(40, 40).uniform(&mut mutator.random))
            .collect();
        assert!(grids.iter().filter(|grid| passes(grid)).count() <= 1);
        assert!(
            grids
                .iter()
                .filter_map(|grid| mutator.funnelled(grid))
                .filter(passes)
                .count()
                >= 6
        );
    }
}
