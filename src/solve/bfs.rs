//! Breadth-first search that expands each cell at most twice.
//!
//! A search over (cell, direction) expands a cell up to eight times. But the first entry already opens seven ways
//! out, and any entry from another direction opens the eighth. So each cell keeps a mask of the ways it still owes,
//! and an entry takes from it all but its own direction.
//!
//! The grid lies inside a border that owes nothing, so no jump needs a bounds check. Thin levels are expanded
//! through a list. Wide ones only mark their landings, and one pass over the marks then finds the next level.

use std::cell::RefCell;

use crate::puzzle::ALL_WAYS;
use crate::{Answer, Cell, Direction, Grid, Route};

/// A level is wide when it holds more than one in this many cells.
const WIDE_LEVEL: usize = 64;

/// The buffers of a grid up to this size are kept for the next. Larger ones would hold megabytes in every thread.
const KEPT_CELLS: usize = 1 << 16;

/// The fewest jumps to the exit.
pub fn answer(grid: &Grid) -> Answer {
    thread_local! {
        // Allocating would take longer than solving a small grid.
        static SCRATCH: RefCell<Search> = RefCell::default();
    }
    // Setting up would take longer than this on the many small grids whose first jump cannot be made.
    if grid.cells() > 1 && usize::from(grid.values()[0]) >= grid.cols().max(grid.rows()) {
        return Answer::Never;
    }
    let solve = |search: &mut Search| {
        search.reset(grid);
        let mut depth = 0;
        while !search.reached_exit() {
            if !search.advance() {
                return Answer::Never;
            }
            depth += 1;
        }
        Answer::Jumps(depth)
    };
    let worth_keeping = grid.cells() <= KEPT_CELLS;
    if worth_keeping {
        SCRATCH.with_borrow_mut(solve)
    } else {
        solve(&mut Search::default())
    }
}

/// A shortest route, unless the answer is `NEVER`.
pub fn route(grid: &Grid) -> Option<Route> {
    let mut search = Search::default();
    search.reset(grid);
    let mut levels = Vec::new();
    while !search.reached_exit() {
        levels.push(search.level().to_vec());
        if !search.advance() {
            return None;
        }
    }
    let mut here = search.exit;
    let mut jumps: Vec<Direction> = Vec::new();
    for level in levels.iter().rev() {
        let (from, direction) = level.iter().find_map(|&visit| {
            let lands_here = |&direction: &Direction| {
                let allowed =
                    visit.ways() >> direction as u8 & 1 == 1 && jumps.last() != Some(&direction);
                allowed && search.landings(visit.cell())[direction as usize] == here
            };
            Some((visit.cell(), Direction::ALL.into_iter().find(lands_here)?))
        })?;
        jumps.push(direction);
        here = from;
    }
    jumps.reverse();
    Some(Route::new(jumps))
}

/// The fewest jumps to each cell, row after row; `None` where no route leads. Routes go on past the exit.
pub fn distances(grid: &Grid) -> Vec<Option<u32>> {
    let mut search = Search::default();
    search.reset(grid);
    let mut distances = vec![None; grid.cells()];
    for depth in 0.. {
        for visit in search.level() {
            let offset = visit.cell() - search.start;
            let cell = Cell {
                row: offset / search.stride,
                col: offset % search.stride,
            };
            distances[grid.index(cell)].get_or_insert(depth);
        }
        if !search.advance() {
            break;
        }
    }
    distances
}

/// Where the eight jumps of `length` from `cell` land, clockwise from up, in an array with `stride` entries a row.
fn landings(cell: usize, length: usize, stride: usize) -> [usize; 8] {
    let (above, below) = (cell - length * stride, cell + length * stride);
    [
        above,
        above + length,
        cell + length,
        below + length,
        below,
        below - length,
        cell - length,
        above - length,
    ]
}

/// A cell in the top 24 bits, and below it the ways by which it is to be left.
#[derive(Clone, Copy, Default)]
struct Visit(u32);

// The largest grid, inside the widest border, has no more cells than 24 bits can number.
const _: () = assert!((Grid::MAX_SIDE + 2 * u8::MAX as usize + 1).pow(2) < 1 << 24);

impl Visit {
    fn new(cell: usize, ways: u8) -> Self {
        Self((cell as u32) << 8 | u32::from(ways))
    }

    fn cell(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn ways(self) -> u8 {
        self.0 as u8
    }
}

#[derive(Default)]
struct Search {
    stride: usize,
    start: usize,
    exit: usize,
    lengths: Vec<u8>,
    owed: Vec<u8>,
    /// The directions from which a wide level lands on each cell. All zero between levels.
    marks: Vec<u8>,
    level: Vec<Visit>,
    level_size: usize,
    next: Vec<Visit>,
}

impl Search {
    fn reset(&mut self, grid: &Grid) {
        let (cols, rows) = (grid.cols(), grid.rows());
        let border = usize::from(grid.largest_value()).min(cols.max(rows));
        self.stride = cols + border;
        self.start = border * self.stride + border;
        self.exit = self.start + (rows - 1) * self.stride + cols - 1;
        let size = self.exit + self.start + 64;
        make_room(&mut self.lengths, size);
        make_room(&mut self.marks, size);
        self.owed.clear();
        self.owed.resize(size, 0);
        let longest = border as u8;
        for (row, values) in grid.values().chunks(cols).enumerate() {
            let cells = self.start + row * self.stride..self.start + row * self.stride + cols;
            self.owed[cells.clone()].fill(ALL_WAYS);
            for (length, &value) in self.lengths[cells].iter_mut().zip(values) {
                *length = value.min(longest);
            }
        }
        make_room(&mut self.level, 1);
        self.owed[self.start] = 0;
        self.level[0] = Visit::new(self.start, ALL_WAYS);
        self.level_size = 1;
    }

    fn level(&self) -> &[Visit] {
        &self.level[..self.level_size]
    }

    fn reached_exit(&self) -> bool {
        self.owed[self.exit] != ALL_WAYS
    }

    fn landings(&self, cell: usize) -> [usize; 8] {
        landings(cell, self.lengths[cell].into(), self.stride)
    }

    /// Moves on to the next level, and tells whether it has any cell.
    fn advance(&mut self) -> bool {
        let wide = self.level_size > 8 + (self.exit - self.start) / WIDE_LEVEL;
        make_room(&mut self.next, Direction::ALL.len() * self.level_size);
        self.level_size = if wide {
            self.expand_by_marks()
        } else {
            self.expand_by_list()
        };
        std::mem::swap(&mut self.level, &mut self.next);
        self.level_size > 0
    }

    fn expand_by_list(&mut self) -> usize {
        let (owed, next) = (&mut self.owed[..], &mut self.next[..]);
        let mut size = 0;
        for &visit in &self.level[..self.level_size] {
            let cell = visit.cell();
            for (way, to) in landings(cell, self.lengths[cell].into(), self.stride)
                .into_iter()
                .enumerate()
            {
                // All ones if this way is taken, so that nothing here branches.
                let taken = (visit.ways() >> way & 1).wrapping_neg();
                let gained = owed[to] & taken & !(1 << way);
                owed[to] ^= gained;
                next[size] = Visit::new(to, gained);
                size += usize::from(gained != 0);
            }
        }
        size
    }

    fn expand_by_marks(&mut self) -> usize {
        let marks = &mut self.marks[..];
        for &visit in &self.level[..self.level_size] {
            let cell = visit.cell();
            for (way, to) in landings(cell, self.lengths[cell].into(), self.stride)
                .into_iter()
                .enumerate()
            {
                marks[to] |= visit.ways() & 1 << way;
            }
        }
        let mut size = 0;
        let blocks = marks
            .as_chunks_mut::<64>()
            .0
            .iter_mut()
            .zip(self.owed.as_chunks_mut::<64>().0);
        for (block, (marks, owed)) in blocks.enumerate() {
            if marks.iter().fold(0, |any, mark| any | mark) == 0 {
                continue;
            }
            let mut gained = [0; 64];
            for ((gained, owed), &mark) in gained.iter_mut().zip(owed).zip(&*marks) {
                // Entries from two directions open every way out.
                let opened = if mark & mark.wrapping_sub(1) == 0 {
                    !mark
                } else {
                    ALL_WAYS
                };
                *gained = if mark == 0 { 0 } else { *owed & opened };
                *owed ^= *gained;
            }
            *marks = [0; 64];
            let mut busy = nonzero_bytes(&gained);
            while busy != 0 {
                let offset = busy.trailing_zeros() as usize;
                self.next[size] = Visit::new(block * 64 + offset, gained[offset]);
                size += 1;
                busy &= busy - 1;
            }
        }
        size
    }
}

/// Buffers only grow, and only as far as they are used: on a large grid, fresh pages cost as much as the search.
fn make_room<T: Copy + Default>(buffer: &mut Vec<T>, size: usize) {
    if buffer.len() < size {
        buffer.resize(size, T::default());
    }
}

/// One bit for each byte that is not zero.
fn nonzero_bytes(bytes: &[u8; 64]) -> u64 {
    // The product gathers the low bit of each of eight bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = bytes.map(|byte| u8::from(byte != 0));
    let groups = flags
        .as_chunks::<8>()
        .0
        .iter()
        .map(|group| u64::from_le_bytes(*group).wrapping_mul(GATHER) >> 56);
    groups.rev().fold(0, |bits, group| bits << 8 | group)
}
