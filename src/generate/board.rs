//! A grid whose values are chosen late, which every method but the uniform one builds on.
//!
//! Drawing a grid and then solving it gives no say in the answer. Here the search runs first, on an empty grid, and
//! stops whenever it must leave a cell that has no value yet. A method then chooses that value, knowing which cells
//! it would open. Choices can be taken back, last first. The values chosen, in order, are a *trace*: replaying
//! it on an empty board gives the same partial grid.
//!
//! A jump may not repeat the last direction. So the first entry into a cell opens seven ways out, and the cell *owes*
//! the eighth, which a *second entry* from any other direction opens. No later entry opens anything.

use super::frame::Frame;
use super::random::Random;
use super::ways;
use crate::puzzle::ALL_WAYS;
use crate::{Cell, Direction, Grid};

/// The search's arrival at a cell, with the ways out that it opens.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cell: u32,
    pub depth: u32,
    pub ways: u8,
}

impl Visit {
    /// A second entry opens a single way.
    pub fn is_first(self) -> bool {
        !self.ways.is_power_of_two()
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub frame: Frame,
    /// The ways by which each cell has not been left yet. Cells lie inside a border that owes nothing.
    pub owed: Vec<u8>,
    /// 0 until chosen.
    pub values: Vec<u8>,
    pub start: usize,
    pub exit: usize,
    stride: usize,
    border: usize,
    offsets: [usize; 8],
    queue: Vec<Visit>,
    head: usize,
    /// One for each choice so far.
    checkpoints: Vec<Checkpoint>,
}

/// The queue as it was before a choice.
#[derive(Clone, Copy)]
struct Checkpoint {
    head: u32,
    length: u32,
}

/// A cell from which one jump, of this way and value, reaches the exit.
#[derive(Clone, Copy)]
pub(super) struct Gate {
    pub cell: usize,
    pub way: usize,
    pub value: u8,
}

impl Board {
    pub fn new(frame: Frame) -> Self {
        let border = usize::from(frame.highest).min(frame.long_side());
        let stride = frame.cols + border;
        let start = border * stride + border;
        let exit = start + (frame.rows - 1) * stride + frame.cols - 1;
        let mut owed = vec![0; exit + start + 1];
        for row in 0..frame.rows {
            owed[start + row * stride..][..frame.cols].fill(ALL_WAYS);
        }
        owed[start] = 0;
        let queue = vec![Visit {
            cell: start as u32,
            depth: 0,
            ways: ALL_WAYS,
        }];
        // A step up or to the left wraps around, and wraps back when it is added to a cell.
        let offsets = ways::landings(start, 1, stride).map(|to| to.wrapping_sub(start));
        let values = vec![0; owed.len()];
        Self {
            frame,
            owed,
            values,
            start,
            exit,
            stride,
            border,
            offsets,
            queue,
            head: 0,
            checkpoints: Vec::new(),
        }
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.start + cell.row * self.stride + cell.col
    }

    /// Where a jump of `value` cells from `cell` lands; in the border if it leaves the grid.
    pub fn landing(&self, cell: usize, way: usize, value: u8) -> usize {
        cell.wrapping_add(self.offsets[way].wrapping_mul(usize::from(value).min(self.border)))
    }

    /// Where all eight jumps of `value` cells from `cell` land.
    pub fn landings(&self, cell: usize, value: u8) -> [usize; 8] {
        ways::landings(cell, usize::from(value).min(self.border), self.stride)
    }

    /// A bit for each way in which a jump of `value` from `cell` lands on a fresh cell.
    pub fn fresh_ways(&self, cell: usize, value: u8) -> u8 {
        self.landings(cell, value).into_iter().rfold(0, |ways, to| {
            ways << 1 | u8::from(self.owed[to] == ALL_WAYS)
        })
    }

    pub fn gates(&self) -> impl Iterator<Item = Gate> + use<'_> {
        let Frame {
            cols,
            rows,
            lowest,
            highest,
        } = self.frame;
        [
            (Direction::Right, cols),
            (Direction::DownRight, cols.min(rows)),
            (Direction::Down, rows),
        ]
        .into_iter()
        .flat_map(move |(direction, room)| {
            (lowest..=highest)
                .take_while(move |&value| usize::from(value) < room)
                .map(move |value| {
                    let cell = self.landing(self.exit, direction.opposite() as usize, value);
                    Gate {
                        cell,
                        way: direction as usize,
                        value,
                    }
                })
        })
    }

    pub fn at_exit(&self) -> bool {
        self.owed[self.exit] != ALL_WAYS
    }

    /// The answer, once the search has entered the exit.
    pub fn arrival(&self) -> Option<u32> {
        let is_exit = |visit: &&Visit| visit.cell as usize == self.exit && visit.is_first();
        self.at_exit().then(|| {
            self.queue
                .iter()
                .rev()
                .find(is_exit)
                .map_or(0, |visit| visit.depth)
        })
    }

    /// The visit that waits for a value; `None` once the search has died or entered the exit.
    pub fn waiting(&self) -> Option<Visit> {
        let visit = *self.queue.get(self.head)?;
        (!self.at_exit()).then_some(visit)
    }

    /// The visits that are not expanded yet, the waiting one first.
    pub fn frontier(&self) -> &[Visit] {
        &self.queue[self.head..]
    }

    /// The visits that the last choice added.
    pub fn opened(&self) -> &[Visit] {
        &self.queue[self
            .checkpoints
            .last()
            .map_or(0, |before| before.length as usize)..]
    }

    pub fn choices(&self) -> usize {
        self.checkpoints.len()
    }

    /// The values chosen so far, in order, from the choice numbered `first`.
    pub fn trace(&self, first: usize) -> Vec<u8> {
        self.checkpoints[first..]
            .iter()
            .map(|before| self.values[self.queue[before.head as usize].cell as usize])
            .collect()
    }

    /// Gives the waiting cell its value, and searches on until another cell needs one.
    pub fn choose(&mut self, value: u8) {
        self.checkpoints.push(Checkpoint {
            head: self.head as u32,
            length: self.queue.len() as u32,
        });
        self.values[self.queue[self.head].cell as usize] = value;
        while let Some(visit) = self.waiting() {
            let value = self.values[visit.cell as usize];
            if value == 0 {
                break;
            }
            self.head += 1;
            let mut ways = visit.ways;
            while ways != 0 {
                let way = ways.trailing_zeros() as usize;
                ways &= ways - 1;
                let to = self.landing(visit.cell as usize, way, value);
                let gained = self.owed[to] & !(1 << way);
                if gained != 0 {
                    self.owed[to] ^= gained;
                    self.queue.push(Visit {
                        cell: to as u32,
                        depth: visit.depth + 1,
                        ways: gained,
                    });
                }
            }
        }
    }

    pub fn undo(&mut self) {
        let Some(Checkpoint { head, length }) = self.checkpoints.pop() else {
            return;
        };
        for visit in self.queue.drain(length as usize..) {
            self.owed[visit.cell as usize] |= visit.ways;
        }
        self.head = head as usize;
        self.values[self.queue[self.head].cell as usize] = 0;
    }

    /// Takes choices back until only `choices` are left.
    pub fn rewind(&mut self, choices: usize) {
        while self.choices() > choices {
            self.undo();
        }
    }

    /// Moves to the state after all of `trace`. The choices so far must agree with it as far as both go.
    pub fn seek(&mut self, trace: &[u8]) {
        self.rewind(trace.len());
        for &value in &trace[self.choices()..] {
            self.choose(value);
        }
    }

    /// The grid with the chosen values, the `planted` ones, and random values in all other cells.
    pub fn fill(&self, planted: &[(usize, u8)], random: &mut Random) -> Grid {
        let Frame {
            cols,
            rows,
            lowest,
            highest,
        } = self.frame;
        let mut drawn = random.values(lowest, highest, self.frame.cells());
        for &(cell, value) in planted {
            drawn[(cell - self.start) / self.stride * cols + (cell - self.start) % self.stride] =
                value;
        }
        for (drawn, chosen) in drawn
            .chunks_mut(cols)
            .zip(self.values[self.start..].chunks(self.stride))
        {
            for (value, &chosen) in drawn.iter_mut().zip(chosen) {
                *value = if chosen == 0 { *value } else { chosen };
            }
        }
        Grid::from_values(cols, rows, drawn)
    }
}
