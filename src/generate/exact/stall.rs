//! The quick way to a deep search: give each cell the value that opens the fewest others, short of letting it die.
//!
//! It reaches about a fifth of the cell count, in grids whose routes run every way.

use super::rays::{LANES, Rays};
use crate::Cell;
use crate::generate::board::{Board, Visit};
use crate::generate::distances::FreeDistances;
use crate::generate::frame::Frame;
use crate::generate::random::{Random, scatter};
use crate::puzzle::ALL_WAYS;

/// The search is kept alive by this many cells without a value, since any one may turn out to be a dead end.
const SPARES: usize = 2;

/// Costs, where opening one cell costs 1. Dying is worse than opening all eight, and entering the exit worse still.
const GATE_HARM: u8 = 2;
const DYING_COST: u8 = 20;
const EXIT_HARM: u8 = 200;

/// Room for a palette, rounded up to whole vector registers.
const PLACES: usize = 24;

/// Makes choices until the answer can only be above `target`, or the search dies for good.
pub(super) fn run(board: &mut Board, distances: &FreeDistances, target: u32, random: &mut Random) {
    let palette = board.frame.palette();
    let (gates, mut rays) = (Gates::new(board), Rays::new(board));
    let floor = board.choices();
    // A small grid has few alternatives, and quicker methods to fall back on.
    let patience = (board.frame.cells() / 16).clamp(1, 12);
    let (mut checked_depth, mut deepest, mut setbacks) = (u32::MAX, 0, 0);
    loop {
        let Some(visit) = board.waiting() else {
            setbacks += 1;
            if setbacks > patience || board.arrival().is_some_and(|answer| answer >= target) {
                return;
            }
            rays.rewind(
                board,
                board
                    .choices()
                    .saturating_sub(1 + random.below(1 << (setbacks / 2 + 1)))
                    .max(floor),
            );
            continue;
        };
        if visit.depth != checked_depth {
            checked_depth = visit.depth;
            let in_time = |visit: &Visit| {
                distances
                    .leaving(visit.cell as usize, visit.ways)
                    .is_some_and(|jumps| visit.depth + jumps <= target)
            };
            if !board.frontier().iter().any(in_time) {
                return;
            }
            if visit.depth > deepest {
                (deepest, setbacks) = (visit.depth, 0);
            }
        }
        rays.choose(
            board,
            cheapest(
                board,
                &rays,
                visit,
                &palette,
                &gates,
                setbacks > 0,
                random.word(),
            ),
        );
    }
}

/// The first value in a random rotation of the palette that is as cheap as any. After a setback, luck counts too.
fn cheapest(
    board: &Board,
    rays: &Rays,
    visit: Visit,
    palette: &[u8],
    gates: &Gates,
    daring: bool,
    noise: u64,
) -> u8 {
    let cell = visit.cell as usize;
    let needed = board.frontier()[1..]
        .iter()
        .filter(|visit| visit.is_first())
        .take(SPARES)
        .count()
        < SPARES;
    let first = (((noise >> 32) * palette.len() as u64) >> 32) as usize;
    let mut costs = [0; PLACES];
    costs[..LANES].copy_from_slice(&rays.counts(visit));
    if let Some(&highest) = palette.get(LANES) {
        costs[LANES] = (board.fresh_ways(cell, highest) & visit.ways).count_ones() as u8;
    }
    let dying = if needed { DYING_COST } else { 0 };
    for cost in costs.iter_mut() {
        *cost = if *cost == 0 { dying } else { *cost };
    }
    if gates.in_range[cell] {
        for (cost, &value) in costs.iter_mut().zip(palette) {
            *cost += gates.harm(board, cell, value);
        }
    }
    if daring {
        for (cost, &value) in costs.iter_mut().zip(palette) {
            *cost += (scatter(noise ^ u64::from(value)) & 3) as u8;
        }
    }
    // A rank is the cost, then five bits for the turn. Taking the least of all beats stopping at the first good one.
    let (first, places) = (first as i16, palette.len() as i16);
    let ranks: [i16; PLACES] = std::array::from_fn(|place| {
        let unused = if (place as i16) < places { 0 } else { i16::MAX };
        i16::from(costs[place]) << 5 | (place as i16 - first) & 31 | unused
    });
    palette[((ranks.into_iter().fold(i16::MAX, i16::min) & 31) + first) as usize % 32]
}

/// The cost of using up the exit, or a cell from which it could be reached later.
struct Gates {
    harm: Vec<u8>,
    /// The cells from which a jump may do harm.
    in_range: Vec<bool>,
}

impl Gates {
    fn new(board: &Board) -> Self {
        let mut harm = vec![0; board.owed.len()];
        for gate in board.gates() {
            harm[gate.cell] = GATE_HARM;
        }
        harm[board.exit] = EXIT_HARM;
        let Frame {
            cols,
            rows,
            highest,
            ..
        } = board.frame;
        let last = |side: usize| side.saturating_sub(2 * usize::from(highest) + 1);
        let mut in_range = vec![false; harm.len()];
        for row in last(rows)..rows {
            in_range[board.index(Cell {
                row,
                col: last(cols),
            })..=board.index(Cell { row, col: cols - 1 })]
                .fill(true);
        }
        Self { harm, in_range }
    }

    fn harm(&self, board: &Board, cell: usize, value: u8) -> u8 {
        let harm = |to: usize| {
            if self.harm[to] != 0 && board.owed[to] == ALL_WAYS {
                self.harm[to]
            } else {
                0
            }
        };
        board.landings(cell, value).into_iter().map(harm).sum()
    }
}
