//! Grids that fill the textbook search's queue, and reach the exit last.
//!
//! A queue that overflows, or a search that gives up, mostly prints NEVER. So a heavy grid exposes it only if the exit
//! can be reached, and not before the damage is done.
//!
//! Taking the value that opens the most cells gives no wide queue: the search then moves as one front, and a front is
//! only a few jumps deep. So it first *spreads* over the grid by the longest jumps, which touch few cells, and then
//! *bursts* from all those places at once.

use std::collections::VecDeque;

use super::frame::Frame;
use super::random::Random;
use super::refusal::Refusal;
use super::request::Request;
use crate::puzzle::{ALL_WAYS, Case};
use crate::{Answer, Direction, Grid};

/// The cells that are flooded in all tries together, and the fewest and the most tries.
const TRIED_CELLS: usize = 120_000;
const TRIES: (usize, usize) = (2, 16);

/// Opening a cell in line with the exit costs this many others, so that one is left for the end.
const GATE_COST: isize = 8;

/// What is to be as large as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strain {
    States,
    Queue,
    /// The jumps of the best route, which `record` sees to.
    Route,
}

impl Strain {
    #[cfg(feature = "cli")]
    pub const ALL: [Self; 3] = [Self::States, Self::Queue, Self::Route];

    /// As `--load` takes it.
    #[cfg(feature = "cli")]
    pub fn name(self) -> &'static str {
        match self {
            Self::States => "states",
            Self::Queue => "queue",
            Self::Route => "route",
        }
    }
}

/// What a breadth-first search over (cell, direction) has done by the time that it takes the exit from its queue.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Load {
    pub states: u32,
    pub widest: u32,
    /// The states that it would queue if it never stopped.
    pub all_states: u32,
    pub reaches_exit: bool,
}

impl Load {
    pub fn of(grid: &Grid) -> Self {
        let (mut entered, mut left, mut load) = (
            vec![0_u8; grid.cells()],
            vec![0_u8; grid.cells()],
            Self::default(),
        );
        let mut queue = VecDeque::from([(0, 0_u8)]);
        load.all_states = 1;
        while let Some((cell, last)) = queue.pop_front() {
            if !load.reaches_exit {
                (load.states, load.widest) =
                    (load.all_states, load.widest.max(queue.len() as u32 + 1));
            }
            if cell == grid.cells() - 1 {
                load.reaches_exit = true;
                continue;
            }
            // Leaving a cell the same way again would only meet marks.
            let ways = !last & !left[cell];
            left[cell] |= ways;
            for (to, way) in (ways != 0)
                .then(|| landings(grid, cell, grid.values()[cell], ways))
                .into_iter()
                .flatten()
            {
                if entered[to] & way == 0 {
                    entered[to] |= way;
                    load.all_states += 1;
                    queue.push_back((to, way));
                }
            }
        }
        load
    }

    /// The measure, if the exit is reached, and else nothing.
    pub fn under(self, strain: Strain) -> u32 {
        u32::from(self.reaches_exit)
            * if strain == Strain::States {
                self.states
            } else {
                self.widest
            }
    }

    /// Whether at most one state in fifty is still to be queued when the exit is taken.
    fn ends_last(self) -> bool {
        self.reaches_exit && 50 * (self.all_states - self.states) <= self.all_states
    }
}

/// Where the jumps of this length in these ways land, each with its way's bit.
pub(crate) fn landings(
    grid: &Grid,
    cell: usize,
    length: u8,
    ways: u8,
) -> impl Iterator<Item = (usize, u8)> + use<> {
    let (cols, rows, from) = (grid.cols(), grid.rows(), grid.cell(cell));
    let length = usize::from(length);
    // The ways that go up, right, down and left, each with whether there is room for them.
    let sides = [
        (0b1000_0011, from.row >= length),
        (0b0000_1110, from.col + length < cols),
        (0b0011_1000, from.row + length < rows),
        (0b1110_0000, from.col >= length),
    ];
    let mut ways = sides.into_iter().fold(
        ways,
        |ways, (side, has_room)| if has_room { ways } else { ways & !side },
    );
    std::iter::from_fn(move || {
        let way = *Direction::ALL.get(ways.trailing_zeros() as usize)?;
        ways &= ways - 1;
        let (down, right) = way.step();
        Some((
            cell.wrapping_add_signed((down * cols as isize + right) * length as isize),
            1 << way as u8,
        ))
    })
}

/// The allowed value that jumps from a cell to the exit, if there is one.
pub(crate) fn aim(frame: Frame, cell: usize) -> Option<u8> {
    let (down, right) = (
        frame.rows - 1 - cell / frame.cols,
        frame.cols - 1 - cell % frame.cols,
    );
    let is_in_line = down == right || down.min(right) == 0;
    u8::try_from(down.max(right))
        .ok()
        .filter(|length| is_in_line && (frame.lowest..=frame.highest).contains(length))
}

/// A cell that the search is about to leave for the first time.
pub(crate) struct Visit<'a> {
    pub grid: &'a Grid,
    pub cell: usize,
    pub ways: u8,
    pub level: u32,
    /// For each cell, the ways out that no entry has opened yet.
    pub owed: &'a [u8],
    /// The cell, the ways out and the level of each entry that is still in the queue.
    #[cfg_attr(
        not(any(feature = "cli", feature = "testset")),
        expect(dead_code, reason = "only mutations look")
    )]
    pub waiting: &'a VecDeque<(usize, u8, u32)>,
}

/// Replays the search, and lets `choose` change each cell's value just before it is first left.
pub(crate) fn flood(grid: &mut Grid, mut choose: impl FnMut(Visit<'_>) -> u8) {
    let (mut owed, mut is_left) = (vec![ALL_WAYS; grid.cells()], vec![false; grid.cells()]);
    owed[0] = 0;
    let mut queue = VecDeque::from([(0, ALL_WAYS, 0)]);
    while let Some((cell, ways, level)) = queue.pop_front() {
        if !std::mem::replace(&mut is_left[cell], true) {
            let value = choose(Visit {
                grid,
                cell,
                ways,
                level,
                owed: &owed,
                waiting: &queue,
            });
            grid.set(cell, value);
        }
        for (to, way) in landings(grid, cell, grid.values()[cell], ways) {
            let gained = owed[to] & !way;
            owed[to] ^= gained;
            queue.extend((gained != 0).then_some((to, gained, level + 1)));
        }
    }
}

/// The grid with its jumps to the exit taken away, and one put back on the cell in line with it that is left last.
pub(crate) fn with_exit_last(mut grid: Grid, frame: Frame) -> Grid {
    let mut gate = None;
    flood(
        &mut grid,
        |Visit {
             grid, cell, ways, ..
         }| {
            let (value, Some(aim)) = (grid.values()[cell], aim(frame, cell)) else {
                return grid.values()[cell];
            };
            if landings(grid, cell, aim, ways).any(|(to, _)| to == grid.cells() - 1) {
                gate = Some((cell, aim));
            }
            if value != aim {
                value
            } else if value > frame.lowest {
                value - 1
            } else {
                frame.highest.min(value.saturating_add(1))
            }
        },
    );
    if let Some((cell, aim)) = gate {
        grid.set(cell, aim);
    }
    grid
}

pub(crate) fn case(
    request: &Request,
    strain: Strain,
    seed: &str,
    number: u64,
) -> Result<Case, Refusal> {
    request.check().map_err(Refusal::Invalid)?;
    let case = Case::solved(heaviest(
        request.bounds.largest_frame(),
        strain,
        &mut Random::new("load", seed, number),
    ));
    if case.answer == Answer::Never {
        Err(Refusal::NotFound {
            nearest: Some(case.answer),
        })
    } else {
        Ok(case)
    }
}

/// The heaviest of some tries.
fn heaviest(frame: Frame, strain: Strain, random: &mut Random) -> Grid {
    let merit = |grid: &Grid| {
        let load = Load::of(grid);
        load.under(strain) * if load.ends_last() { 2 } else { 1 }
    };
    // The shortest jumps leave the grid least often.
    let all_lowest = Grid::from_fn(frame.cols, frame.rows, |_| frame.lowest);
    let tries = (TRIED_CELLS / frame.cells()).clamp(TRIES.0, TRIES.1);
    let tries = if strain == Strain::States {
        tries.div_ceil(8)
    } else {
        tries
    };
    let floods = (0..tries).map(|_| with_exit_last(spread_and_burst(frame, strain, random), frame));
    floods
        .chain([all_lowest.clone()])
        .max_by_key(merit)
        .unwrap_or(all_lowest)
}

fn spread_and_burst(frame: Frame, strain: Strain, random: &mut Random) -> Grid {
    let mut palette = frame.palette();
    let longest = (frame.long_side() / 4).clamp(frame.lowest.into(), frame.highest.into());
    let crossing = frame.long_side() / longest;
    let (mut spread_levels, one_in) = (
        random.within(crossing / 2..=crossing * 3 / 2) as u32,
        random.within(4..=24),
    );
    if strain == Strain::States {
        palette.truncate(2);
        spread_levels = 0;
    }
    let mut grid = frame.uniform(random);
    flood(&mut grid, |visit| {
        let Visit {
            grid,
            cell,
            ways,
            level,
            owed,
            ..
        } = visit;
        if level < spread_levels {
            // A shorter jump now and then starts another lattice.
            return if random.below(one_in) == 0 {
                random.value(frame.lowest, longest as u8)
            } else {
                longest as u8
            };
        }
        let opened = |&value: &u8| {
            let fresh = landings(grid, cell, value, ways).filter(|&(to, _)| owed[to] == ALL_WAYS);
            let worth: isize = fresh
                .map(|(to, _)| {
                    if aim(frame, to).is_some() {
                        -GATE_COST
                    } else {
                        1
                    }
                })
                .sum();
            (worth, random.below(4))
        };
        palette
            .iter()
            .copied()
            .max_by_key(opened)
            .unwrap_or(frame.lowest)
    });
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Bounds;

    #[test]
    fn the_heaviest_grids_pass_the_known_marks_and_reach_the_exit_last() {
        let frame = Bounds::CONTEST.largest_frame();
        for (strain, mark) in [(Strain::States, 78_000), (Strain::Queue, 13_000)] {
            for seed in 0..3 {
                let load = Load::of(&heaviest(frame, strain, &mut Random::new("", "", seed)));
                assert!(load.under(strain) >= mark && load.ends_last(), "{load:?}");
            }
        }
        let ones = Load::of(&Grid::from_fn(100, 100, |_| 1));
        assert_eq!((ones.states, ones.widest), (78_802, 1516));
    }
}
