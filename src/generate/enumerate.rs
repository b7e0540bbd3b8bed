//! Every grid of a tiny shape, with values chosen late and equal states merged. It finds an answer or disproves it.

use std::collections::HashMap;

use super::board::Board;
use super::frame::Frame;
use super::random::Random;
use super::request::Effort;
use crate::puzzle::ALL_WAYS;
use crate::{Answer, Cell, Grid};

/// A set of answers is one word, with `NEVER` in its top bit; no answer on this many cells reaches that.
pub(super) const MOST_CELLS: usize = 32;
const NEVER: u32 = 63;

/// The states that are remembered: enough for 4×4 at the default effort, and at any effort what memory allows.
const USUAL_STATES: u64 = 1_500_000;
const MOST_STATES: u64 = 20_000_000;

pub(super) enum Enumeration {
    Found(Grid),
    /// The wanted answer is not among these, which are all there are.
    Complete(Vec<Answer>),
    OutOfWork,
}

enum Halt {
    Found,
    OutOfWork,
}

struct Enumerator<'a> {
    board: Board,
    cells: Vec<usize>,
    wanted: Option<Answer>,
    /// For each finished state, the numbers of further jumps after which the search can end.
    known: HashMap<Vec<u8>, u64>,
    most_states: usize,
    random: &'a mut Random,
}

/// Looks for a grid with the `wanted` answer, in random order. With none wanted, it lists them all.
pub(super) fn search(
    frame: Frame,
    wanted: Option<Answer>,
    effort: Effort,
    random: &mut Random,
) -> Enumeration {
    let board = Board::new(frame);
    let cells = (0..frame.cells())
        .map(|i| {
            board.index(Cell {
                row: i / frame.cols,
                col: i % frame.cols,
            })
        })
        .collect();
    let most_states = effort.scale(USUAL_STATES).min(MOST_STATES) as usize;
    let mut enumerator = Enumerator {
        board,
        cells,
        wanted,
        known: HashMap::new(),
        most_states,
        random,
    };
    match enumerator.answers() {
        Ok(set) => Enumeration::Complete(
            (0..=NEVER)
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| (bit < NEVER).then_some(bit).into())
                .collect(),
        ),
        Err(Halt::Found) => Enumeration::Found(enumerator.board.fill(&[], enumerator.random)),
        Err(Halt::OutOfWork) => Enumeration::OutOfWork,
    }
}

fn singleton(answer: Answer) -> u64 {
    1_u64.unbounded_shl(answer.jumps().unwrap_or(NEVER))
}

impl Enumerator<'_> {
    fn answers(&mut self) -> Result<u64, Halt> {
        let Some(visit) = self.board.waiting() else {
            let answer = self.board.arrival().into();
            return if self.wanted == Some(answer) {
                Err(Halt::Found)
            } else {
                Ok(singleton(answer))
            };
        };
        let never = singleton(Answer::Never);
        let state = self.state();
        if let Some(&further) = self.known.get(&state) {
            let set = (further & !never) << visit.depth | further & never;
            if set & self.wanted.map_or(0, singleton) == 0 {
                return Ok(set);
            }
        }
        if self.known.len() >= self.most_states {
            return Err(Halt::OutOfWork);
        }
        let mut set = 0;
        for value in self.distinct_values(visit.cell as usize) {
            self.board.choose(value);
            set |= self.answers()?;
            self.board.undo();
        }
        self.known
            .insert(state, (set & !never) >> visit.depth | set & never);
        Ok(set)
    }

    /// The values for a cell, in random order, with only one of those that can open nothing.
    fn distinct_values(&mut self, cell: usize) -> Vec<u8> {
        let board = &self.board;
        let mut values: Vec<u8> = (board.frame.lowest..=board.frame.highest_distinct()).collect();
        self.random.shuffle(&mut values);
        let mut has_idle = false;
        values.retain(|&value| {
            (0..8).any(|way| self.opens(cell, way, value))
                || !std::mem::replace(&mut has_idle, true)
        });
        values
    }

    fn opens(&self, cell: usize, way: usize, value: u8) -> bool {
        self.board.owed[self.board.landing(cell, way, value)] & !(1 << way) != 0
    }

    /// All that the rest of the search depends on. A cell whose owed jump can open nothing counts as finished.
    fn state(&self) -> Vec<u8> {
        let board = &self.board;
        let mut state = Vec::with_capacity(2 * self.cells.len() + 12);
        for &cell in &self.cells {
            match (board.owed[cell], board.values[cell]) {
                (ALL_WAYS, _) => state.push(ALL_WAYS),
                (0, _) => state.push(0),
                (owed, value)
                    if value == 0 || self.opens(cell, owed.trailing_zeros() as usize, value) =>
                {
                    state.extend([owed, value]);
                }
                _ => state.push(0),
            }
        }
        let frontier = board.frontier();
        for visit in frontier {
            let place = self
                .cells
                .partition_point(|&cell| cell < visit.cell as usize) as u8;
            let later = u8::from(visit.depth > frontier[0].depth);
            state.extend([
                place << 1 | later,
                visit.ways,
                board.values[visit.cell as usize],
            ]);
        }
        state
    }
}
