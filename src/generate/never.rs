//! `NEVER` grids that are worth testing with: the search floods the grid, and only the exit stays out of reach.
//!
//! Most of them have a *lure*: a cell whose value reaches the exit, but which can only be entered in the very
//! direction that leads there. A program that ignores the direction rule finds a route through it.

use super::board::{Board, FRESH, Frame};
use super::random::Random;
use super::style::Style;
use super::{Case, beam};
use crate::Answer;

const ATTEMPTS: usize = 24;

/// A solved `NEVER` grid, with over half of its cells reachable if any attempt gets that far.
pub(super) fn search(frame: Frame, random: &mut Random) -> Option<Case> {
    let wants_lure = random.below(4) > 0;
    let mut best: Option<((bool, bool, usize), Case)> = None;
    // Large grids get fewer attempts, to keep the time in step with the cells.
    let attempts = (4_000_000 / frame.cells()).clamp(4, ATTEMPTS);
    for attempt in 0..attempts {
        let mut board = Board::new(frame);
        if attempt >= attempts / 3 && attempt % 2 == 1 {
            // In a thin grid a random flood dies early, so a beam covers most of the way first.
            let style = if attempt % 4 == 1 { Style::usual(frame) } else { Style::drawn(frame, random) };
            let trace = beam::search(&mut board, &[], style, 4, u32::MAX, random.word()).deepest;
            board.seek(&trace[..trace.len() - random.below(trace.len().min(24) + 1)]);
        }
        let gates: Vec<_> = board.gates().filter(|&(gate, ..)| board.owed[gate] == FRESH).collect();
        let lure = gates.get(random.below(gates.len())).copied().filter(|_| wants_lure && attempt + 1 < attempts);
        if let Some((gate, _, value)) = lure {
            board.values[gate] = value;
        }
        flood(&mut board, lure.map(|(gate, way, _)| (gate, way)), random);

        let lured = lure.is_some_and(|(gate, ..)| board.owed[gate] != FRESH);
        let reached = board.choices() + usize::from(lured);
        let merit = (2 * reached > frame.cells(), lured || !wants_lure, reached);
        if !board.at_exit() && best.as_ref().is_none_or(|(best, _)| *best < merit) {
            let case = Case::solved(board.fill(&[], random));
            if case.answer == Answer::Never {
                best = Some((merit, case));
                if merit.0 && merit.1 {
                    break;
                }
            }
        }
    }
    best.map(|(_, case)| case)
}

/// Chooses random values until the search dies, backing up a little when it dies early.
fn flood(board: &mut Board, lure: Option<(usize, usize)>, random: &mut Random) {
    let floor = board.choices();
    let (mut furthest, mut setbacks) = (0, 0);
    loop {
        while board.waiting().is_some() {
            board.choose(pick(board, lure, random));
        }
        if board.choices() > furthest {
            (furthest, setbacks) = (board.choices(), 0);
        }
        setbacks += 1;
        let wide_enough = 3 * board.choices() >= 2 * board.frame.cells();
        if (wide_enough && !board.at_exit()) || setbacks > 16 {
            return;
        }
        board.rewind(board.choices().saturating_sub(1 + random.below(setbacks)).max(floor));
    }
}

/// A random value that keeps off the exit, feeds the lure if it can, and keeps a thin search alive.
fn pick(board: &Board, lure: Option<(usize, usize)>, random: &mut Random) -> u8 {
    let visit = board.frontier()[0];
    let cell = visit.cell as usize;
    let thin = board.frontier().len() < 12;
    let Frame { lowest, highest, .. } = board.frame;
    let mut best = (i32::MIN, lowest);
    for draw in 0..32 {
        // Values that leave the grid from everywhere would crowd out the useful ones.
        let value = random.value(lowest, if draw == 0 { highest } else { board.frame.highest_distinct() });
        let mut merit = 0;
        for (way, to) in board.landings(cell, value).into_iter().enumerate() {
            merit += match lure {
                _ if to == board.exit => -1000,
                Some((gate, lure_way)) if to == gate && way != lure_way => -1000,
                Some((gate, _)) if to == gate && board.owed[gate] == FRESH => 100,
                _ => i32::from(board.owed[to] == FRESH && visit.ways >> way & 1 == 1),
            };
        }
        if merit > best.0 {
            best = (merit, value);
        }
        let near_lure = lure.is_some_and(|(gate, way)| {
            board.owed[gate] == FRESH
                && (lowest..=highest).take(16).any(|value| board.landing(cell, way, value) == gate)
        });
        if best.0 >= if near_lure { 50 } else { i32::from(thin) } && (!thin || draw >= 3) {
            break;
        }
    }
    best.1
}
