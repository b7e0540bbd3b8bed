//! How many fresh cells each of sixteen values would open, counted at once.
//!
//! The fresh cells are copied once for each of the four kinds of line, with each line's cells side by side. All jumps
//! of one way are then sixteen bytes in a row, and adding eight such numbers gives every count.

use crate::Direction;
use crate::generate::board::{Board, Visit};
use crate::puzzle::ALL_WAYS;

pub(super) const LANES: usize = 16;

/// The ways in which a cell's number grows.
const FORWARD: [Direction; 4] = [
    Direction::Right,
    Direction::DownRight,
    Direction::Down,
    Direction::DownLeft,
];

pub(super) struct Rays {
    lines: [Lines; 4],
    lowest: usize,
}

struct Lines {
    /// From one cell of a line to the next, on the board.
    step: u32,
    length: usize,
    /// 1 for a fresh cell, between margins of `LANES` zeros. A banned way reads the first margin.
    fresh: Vec<u8>,
}

impl Lines {
    fn new(board: &Board, way: Direction) -> Self {
        let step = board.landing(0, way as usize, 1);
        let length = board.owed.len().div_ceil(step);
        let mut fresh = vec![0; step * length + 2 * LANES];
        for (first, line) in fresh[LANES..].chunks_mut(length).take(step).enumerate() {
            for (fresh, &owed) in line
                .iter_mut()
                .zip(board.owed[first..].iter().step_by(step))
            {
                *fresh = u8::from(owed == ALL_WAYS);
            }
        }
        Self {
            step: step as u32,
            length,
            fresh,
        }
    }

    fn place(&self, cell: u32) -> usize {
        LANES + (cell % self.step) as usize * self.length + (cell / self.step) as usize
    }

    fn lanes(&self, first: usize) -> [u8; LANES] {
        self.fresh[first..]
            .first_chunk()
            .copied()
            .unwrap_or_default()
    }
}

impl Rays {
    pub fn new(board: &Board) -> Self {
        let lowest = usize::from(board.frame.lowest).min(board.frame.long_side());
        Self {
            lines: FORWARD.map(|way| Lines::new(board, way)),
            lowest,
        }
    }

    /// Makes a choice on the board, and follows it.
    pub fn choose(&mut self, board: &mut Board, value: u8) {
        board.choose(value);
        self.mark(board.opened(), 0);
    }

    /// Rewinds the board, and follows it.
    pub fn rewind(&mut self, board: &mut Board, choices: usize) {
        while board.choices() > choices {
            self.mark(board.opened(), 1);
            board.undo();
        }
    }

    fn mark(&mut self, visits: &[Visit], fresh: u8) {
        for visit in visits.iter().filter(|visit| visit.is_first()) {
            for lines in &mut self.lines {
                let place = lines.place(visit.cell);
                lines.fresh[place] = fresh;
            }
        }
    }

    /// The fresh cells that `visit` would open with the lowest value, with the next, and so on. Counts for values
    /// past the highest distinct one mean nothing.
    pub fn counts(&self, visit: Visit) -> [u8; LANES] {
        let along = |kind: usize| {
            let (lines, way) = (&self.lines[kind], FORWARD[kind]);
            let place = lines.place(visit.cell);
            let lanes = |way: Direction, first: usize| {
                lines.lanes(if visit.ways >> way as u8 & 1 == 1 {
                    first
                } else {
                    0
                })
            };
            u128::from_le_bytes(lanes(way, place + self.lowest))
                + u128::from_be_bytes(lanes(way.opposite(), place + 1 - self.lowest - LANES))
        };
        (along(0) + along(1) + along(2) + along(3)).to_le_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Frame;
    use crate::generate::random::Random;

    #[test]
    fn the_counts_are_the_boards_through_choices_and_rewinds() {
        let (mut random, mut opened) = (Random::new("rays", "1", 0), 0);
        for _ in 0..300 {
            let lowest = random.value(1, 6);
            let (cols, rows) = (random.within(1..=30), random.within(1..=30));
            let frame = Frame {
                cols,
                rows,
                lowest,
                highest: random.value(lowest, 40),
            };
            let mut board = Board::new(frame);
            let mut rays = Rays::new(&board);
            for _ in 0..60 {
                let Some(visit) = board.waiting() else {
                    let kept = random.below(board.choices());
                    rays.rewind(&mut board, kept);
                    continue;
                };
                assert_eq!(
                    rays.counts(visit),
                    Rays::new(&board).counts(visit),
                    "{frame:?}"
                );
                for (value, count) in frame.palette().into_iter().zip(rays.counts(visit)) {
                    let ways = board.fresh_ways(visit.cell as usize, value) & visit.ways;
                    assert_eq!(
                        u32::from(count),
                        ways.count_ones(),
                        "{frame:?}, value {value}"
                    );
                    opened += u32::from(count);
                }
                rays.choose(&mut board, random.value(lowest, frame.highest));
            }
        }
        assert!(opened > 10_000);
    }
}
