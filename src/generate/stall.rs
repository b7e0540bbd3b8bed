//! The quick way to a deep search: give each cell the value that opens the fewest others, short of letting it die.
//!
//! It reaches about a fifth of the cell count, in grids whose routes run every way.

use super::board::{Board, FRESH, Visit};
use super::distances::FreeDistances;
use super::random::{Random, scatter};
use crate::Direction;

/// The search is kept alive by this many cells without a value, since any one may turn out to be a dead end.
const SPARES: usize = 2;

/// Makes choices until the answer can only be above `target`, or the search dies for good.
pub(super) fn run(board: &mut Board, distances: &FreeDistances, target: u32, random: &mut Random) {
    let palette = board.frame.palette();
    let gates = Gates::new(board);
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
            board.rewind(board.choices().saturating_sub(1 + random.below(1 << (setbacks / 2 + 1))).max(floor));
            continue;
        };
        if visit.depth != checked_depth {
            checked_depth = visit.depth;
            let in_time = |visit: &Visit| {
                distances.leaving(visit.cell as usize, visit.ways).is_some_and(|jumps| visit.depth + jumps <= target)
            };
            if !board.frontier().iter().any(in_time) {
                return;
            }
            if visit.depth > deepest {
                (deepest, setbacks) = (visit.depth, 0);
            }
        }
        board.choose(cheapest(board, visit, &palette, &gates, setbacks > 0, random.word()));
    }
}

/// The first value in a random rotation of the palette that is as cheap as any. After a setback, luck counts too.
fn cheapest(board: &Board, visit: Visit, palette: &[u8], gates: &Gates, daring: bool, noise: u64) -> u8 {
    let cell = visit.cell as usize;
    let needed = board.frontier()[1..].iter().filter(|visit| visit.is_first()).take(SPARES).count() < SPARES;
    let (late, early) = palette.split_at((((noise >> 32) * palette.len() as u64) >> 32) as usize);
    let mut best = (u32::MAX, palette[0]);
    for &value in early.iter().chain(late) {
        let mut cost = (board.fresh_ways(cell, value) & visit.ways).count_ones();
        if cost == 0 && needed {
            cost = 20;
        }
        if cell >= gates.first_in_range {
            let fresh = board.landings(cell, value).into_iter().filter(|&to| board.owed[to] == FRESH);
            cost += fresh.map(|to| u32::from(gates.harm[to])).sum::<u32>();
        }
        if daring {
            cost += (scatter(noise ^ u64::from(value)) & 3) as u32;
        }
        if cost < best.0 {
            best = (cost, value);
            if cost <= u32::from(needed) {
                break;
            }
        }
    }
    best.1
}

/// The cost of using up the exit, or a cell from which it could be reached later.
struct Gates {
    harm: Vec<u8>,
    /// No jump from a cell before this one does harm.
    first_in_range: usize,
}

impl Gates {
    fn new(board: &Board) -> Self {
        let mut harm = vec![0; board.owed.len()];
        board.gates().for_each(|(gate, ..)| harm[gate] = 2);
        harm[board.exit] = 200;
        let longest_jump = board.landing(0, Direction::DownRight as usize, board.frame.highest);
        Self { harm, first_in_range: board.exit.saturating_sub(2 * longest_jump) }
    }
}
