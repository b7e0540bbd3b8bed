//! `NEVER` grids that are worth testing with: the search floods the grid, and only the exit stays out of reach.
//!
//! Most of them have a *decoy*: a cell whose value reaches the exit, but which can only be entered in the very
//! direction that leads there. A program that ignores the direction rule finds a route through it.

use super::beam::{self, Style};
use super::board::{Board, Gate};
use super::context::Context;
use super::frame::{Frame, PALETTE_RUN};
use super::random::Random;
use crate::Answer;
use crate::puzzle::ALL_WAYS;
use crate::puzzle::Case;

const ATTEMPTS: usize = 24;

/// Large grids get fewer attempts, about this many cells in all, to keep the time in step with the cells.
const ATTEMPTED_CELLS: usize = 4_000_000;

/// A flood is given up once it has died this often without getting further.
const SETBACKS: usize = 16;

/// A search with fewer waiting visits than this may die, so its values must open something.
const THIN_FRONTIER: usize = 12;

/// What one jump of a value is worth. Opening an ordinary cell is worth 1.
const SPOILS_IT: i32 = -1000;
const ENTERS_DECOY: i32 = 100;

/// How good an attempt is. The fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    reaches_half: bool,
    has_wanted_decoy: bool,
    reached: usize,
}

/// A solved `NEVER` grid, with over half of its cells reachable if any attempt gets that far.
pub(super) fn search(frame: Frame, random: &mut Random, context: Context<'_>) -> Option<Case> {
    let wants_decoy = random.below(4) > 0;
    let mut best: Option<(Merit, Case)> = None;
    let attempts = (ATTEMPTED_CELLS / frame.cells()).clamp(4, ATTEMPTS);
    for attempt in (0..attempts).take_while(|_| !context.must_stop()) {
        let mut board = Board::new(frame);
        if attempt >= attempts / 3 && attempt % 2 == 1 {
            // In a thin grid a random flood dies early, so a beam covers most of the way first.
            let style = if attempt % 4 == 1 {
                Style::usual(frame)
            } else {
                Style::drawn(frame, random)
            };
            let settings = beam::Settings {
                style,
                width: 4,
                target: u32::MAX,
                salt: random.word(),
            };
            let trace = beam::search(&mut board, &[], settings, context).deepest;
            board.seek(&trace[..trace.len() - random.below(trace.len().min(24) + 1)]);
        }
        let gates: Vec<_> = board
            .gates()
            .filter(|gate| board.owed[gate.cell] == ALL_WAYS)
            .collect();
        // It is drawn even where it is not wanted, so that the later draws stay the same.
        let drawn_gate = gates.get(random.below(gates.len())).copied();
        let has_a_decoy = wants_decoy && attempt + 1 < attempts;
        let decoy = if has_a_decoy { drawn_gate } else { None };
        if let Some(gate) = decoy {
            board.values[gate.cell] = gate.value;
        }
        flood(&mut board, decoy, random);

        let enters_decoy = decoy.is_some_and(|gate| board.owed[gate.cell] != ALL_WAYS);
        let reached = board.choices() + usize::from(enters_decoy);
        let merit = Merit {
            reaches_half: 2 * reached > frame.cells(),
            has_wanted_decoy: enters_decoy || !wants_decoy,
            reached,
        };
        if !board.at_exit() && best.as_ref().is_none_or(|(best, _)| *best < merit) {
            let case = Case::solved(board.fill(&[], random));
            if case.answer == Answer::Never {
                best = Some((merit, case));
                if merit.reaches_half && merit.has_wanted_decoy {
                    break;
                }
            }
        }
    }
    best.map(|(_, case)| case)
}

/// Chooses random values until the search dies, backing up a little when it dies early.
fn flood(board: &mut Board, decoy: Option<Gate>, random: &mut Random) {
    let floor = board.choices();
    let (mut furthest, mut setbacks) = (0, 0);
    loop {
        while board.waiting().is_some() {
            board.choose(pick(board, decoy, random));
        }
        if board.choices() > furthest {
            (furthest, setbacks) = (board.choices(), 0);
        }
        setbacks += 1;
        let wide_enough = 3 * board.choices() >= 2 * board.frame.cells();
        if (wide_enough && !board.at_exit()) || setbacks > SETBACKS {
            return;
        }
        board.rewind(
            board
                .choices()
                .saturating_sub(1 + random.below(setbacks))
                .max(floor),
        );
    }
}

/// A random value that keeps off the exit, feeds the decoy if it can, and keeps a thin search alive.
fn pick(board: &Board, decoy: Option<Gate>, random: &mut Random) -> u8 {
    let visit = board.frontier()[0];
    let cell = visit.cell as usize;
    let thin = board.frontier().len() < THIN_FRONTIER;
    let Frame {
        lowest, highest, ..
    } = board.frame;
    let (mut best_merit, mut best_value) = (i32::MIN, lowest);
    for draw in 0..32 {
        // Values that leave the grid from everywhere would crowd out the useful ones.
        let value = random.value(
            lowest,
            if draw == 0 {
                highest
            } else {
                board.frame.highest_distinct()
            },
        );
        let mut merit = 0;
        for (way, to) in board.landings(cell, value).into_iter().enumerate() {
            merit += match decoy {
                _ if to == board.exit => SPOILS_IT,
                Some(gate) if to == gate.cell && way != gate.way => SPOILS_IT,
                Some(gate) if to == gate.cell && board.owed[to] == ALL_WAYS => ENTERS_DECOY,
                _ => i32::from(board.owed[to] == ALL_WAYS && visit.ways >> way & 1 == 1),
            };
        }
        if merit > best_merit {
            (best_merit, best_value) = (merit, value);
        }
        let near_decoy = decoy.is_some_and(|gate| {
            board.owed[gate.cell] == ALL_WAYS
                && (lowest..=highest)
                    .take(PALETTE_RUN)
                    .any(|value| board.landing(cell, gate.way, value) == gate.cell)
        });
        let good_enough = if near_decoy {
            ENTERS_DECOY / 2
        } else {
            i32::from(thin)
        };
        if best_merit >= good_enough && (!thin || draw >= 3) {
            break;
        }
    }
    best_value
}
