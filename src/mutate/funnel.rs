//! Makes one jump matter.
//!
//! A program that loses a single state or jump is nearly always right, because a wide search finds a way around it. So
//! this lays a *tail* from a chosen jump to the exit, and turns every other jump away from the tail. Then each route
//! must take that jump, and the rest of the grid stays nearly as it was.

use super::mutator::Mutator;
use crate::generate::Frame;
use crate::generate::load::landings;
use crate::puzzle::ALL_WAYS;
use crate::{Cell, Grid};

const START: usize = 0;

/// The tail heads for up to this many places before the exit.
const MOST_DETOURS: usize = 40;

/// It gives a place up after so many jumps toward it.
const JUMPS_PER_DETOUR: usize = 60;

/// So many values are tried for a cell.
const VALUES_TRIED: usize = 24;

/// One chosen jump in this many lands on a corner.
const CORNER_PERIOD: usize = 12;

/// Of the jumps that are newly laid, one in this many is as long as a jump can be.
const LONGEST_JUMP_PERIOD: usize = 3;

const CELLS_PER_MICROSECOND: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Free,
    /// A jump from the tail lands here. As a later part of the tail it would be a shortcut.
    BesideTheTail,
    /// The chosen jump starts here, so its value is final.
    Entrance,
    /// Its value is final, and no free cell may jump onto it.
    Sealed,
}

struct Funnel {
    grid: Grid,
    frame: Frame,
    roles: Vec<Role>,
    /// The tail's last cell.
    end: usize,
    /// The bit of the direction in which that was entered.
    last_way: u8,
}

#[derive(Clone, Copy)]
struct Jump {
    from: usize,
    length: u8,
    to: usize,
}

impl Mutator {
    pub(super) fn funnelled(&mut self, grid: &Grid) -> Option<Grid> {
        let corners = [
            grid.cols() - 1,
            grid.cells() - grid.cols(),
            grid.cells() - 1,
        ];
        let landing = if self.one_in(CORNER_PERIOD) {
            self.pick(&corners)
        } else {
            self.cell(grid)
        };
        self.funnelled_through(grid, landing)
    }

    /// The chosen jump lands on this cell.
    pub(super) fn funnelled_through(&mut self, grid: &Grid, landing: usize) -> Option<Grid> {
        let mut frame = self.frame(grid);
        // Narrow values may be what the grid was kept for.
        if self.one_in(2) {
            frame.lowest = *grid.values().iter().min()?;
            frame.highest = grid.largest_value();
        }
        let jump = self.chosen_jump(landing, grid, frame)?;
        let mut funnel = Funnel {
            grid: grid.clone(),
            frame,
            roles: vec![Role::Free; grid.cells()],
            end: jump.from,
            last_way: 0,
        };
        if self.one_in(2) {
            // The program may care how many jumps land there, so the others stay, but out of reach.
            for cell in cells_jumping_to(jump.to, grid, frame).filter(|&cell| cell != START) {
                funnel.roles[cell] = Role::Sealed;
            }
        }
        funnel.lengthen(jump);
        funnel.roles[jump.from] = Role::Entrance;
        for _ in 1..self.of_any_magnitude(MOST_DETOURS + 1) {
            let place = self.cell(grid);
            self.lead(&mut funnel, place);
        }
        let exit = grid.cells() - 1;
        self.lead(&mut funnel, exit);
        self.work += grid.cells() as u64 / CELLS_PER_MICROSECOND;
        (funnel.end == exit).then(|| self.sealed(funnel))
    }

    /// One of the grid's own jumps to a cell, or a new one.
    fn chosen_jump(&mut self, to: usize, grid: &Grid, frame: Frame) -> Option<Jump> {
        if to == START {
            return None;
        }
        let own: Vec<usize> = cells_jumping_to(to, grid, frame).collect();
        if !own.is_empty() && self.one_in(2) {
            let from = self.pick(&own);
            return Some(Jump {
                from,
                length: grid.values()[from],
                to,
            });
        }
        let length = if self.one_in(LONGEST_JUMP_PERIOD) {
            frame.highest
        } else {
            self.value(frame)
        };
        let around: Vec<usize> = landings(grid, to, length, ALL_WAYS)
            .map(|(cell, _)| cell)
            .collect();
        if around.is_empty() {
            return None;
        }
        Some(Jump {
            from: self.pick(&around),
            length,
            to,
        })
    }

    /// Lengthens the tail toward `place`, as far as it gets.
    fn lead(&mut self, funnel: &mut Funnel, place: usize) {
        let exit = funnel.grid.cells() - 1;
        for _ in 0..JUMPS_PER_DETOUR {
            let is_taken = place != exit && funnel.roles[place] != Role::Free;
            if funnel.end == place || funnel.end == exit || is_taken {
                return;
            }
            let Some(jump) = self.best_jump(funnel, place) else {
                return;
            };
            funnel.lengthen(jump);
            self.work += 1;
        }
    }

    /// Of some jumps from the tail's end to a free cell, the one that comes nearest to `place`.
    fn best_jump(&mut self, funnel: &Funnel, place: usize) -> Option<Jump> {
        let Funnel {
            grid,
            frame,
            roles,
            end,
            last_way,
        } = funnel;
        let exit = grid.cells() - 1;
        let is_open = |to: usize| {
            if to == exit {
                place == exit
            } else {
                to != START && roles[to] == Role::Free
            }
        };
        let jumps_of = |length: u8| {
            landings(grid, *end, length, !last_way).map(move |(to, _)| Jump {
                from: *end,
                length,
                to,
            })
        };
        let jumps = (0..VALUES_TRIED)
            .map(|_| self.value(*frame))
            .flat_map(jumps_of);
        jumps.filter(|jump| is_open(jump.to)).min_by_key(|jump| {
            (
                remoteness(grid.cell(jump.to), grid.cell(place)),
                jump.length,
                jump.to,
            )
        })
    }

    /// Gives other values to the free cells that jump onto sealed ones.
    fn sealed(
        &mut self,
        Funnel {
            mut grid,
            frame,
            roles,
            ..
        }: Funnel,
    ) -> Grid {
        let may_change = |&cell: &usize| matches!(roles[cell], Role::Free | Role::BesideTheTail);
        for sealed in (0..grid.cells()).filter(|&cell| roles[cell] == Role::Sealed) {
            let intruders: Vec<usize> = cells_jumping_to(sealed, &grid, frame)
                .filter(may_change)
                .collect();
            for cell in intruders {
                let keeps_out = |&value: &u8| {
                    landings(&grid, cell, value, ALL_WAYS).all(|(to, _)| roles[to] != Role::Sealed)
                };
                if let Some(value) = (0..VALUES_TRIED).map(|_| self.value(frame)).find(keeps_out) {
                    grid.set(cell, value);
                }
            }
        }
        grid
    }
}

impl Funnel {
    /// Adds a jump from the tail's end.
    fn lengthen(&mut self, jump: Jump) {
        self.grid.set(jump.from, jump.length);
        for (landing, way) in landings(&self.grid, jump.from, jump.length, ALL_WAYS) {
            if landing == jump.to {
                self.roles[landing] = Role::Sealed;
                self.last_way = way;
            } else if self.roles[landing] == Role::Free {
                self.roles[landing] = Role::BesideTheTail;
            }
        }
        self.end = jump.to;
    }
}

fn cells_jumping_to(cell: usize, grid: &Grid, frame: Frame) -> impl Iterator<Item = usize> {
    (frame.lowest..=frame.highest_distinct()).flat_map(move |length| {
        let at_that_distance = landings(grid, cell, length, ALL_WAYS).map(|(from, _)| from);
        at_that_distance.filter(move |&from| grid.values()[from] == length)
    })
}

/// The distance, with a little more for a cell from which the target is not in line.
fn remoteness(cell: Cell, target: Cell) -> usize {
    const OUT_OF_LINE: usize = 6;
    let down = cell.row.abs_diff(target.row);
    let right = cell.col.abs_diff(target.col);
    let is_in_line = down == right || down == 0 || right == 0;
    down.max(right) + if is_in_line { 0 } else { OUT_OF_LINE }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::bfs;

    #[test]
    fn routes_are_led_through_a_corner_that_they_would_avoid() {
        let mut mutator = Mutator::within("cols=40,rows=40");
        let corner = Cell { row: 0, col: 39 };
        let passes = |grid: &Grid| {
            bfs::route(grid).is_some_and(|route| route.replay(grid).unwrap().contains(&corner))
        };
        let grids: Vec<Grid> = (0..400)
            .map(|_| mutator.bounds.largest_frame().uniform(&mut mutator.random))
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
