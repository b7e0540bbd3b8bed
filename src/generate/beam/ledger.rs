//! The beam's accounts: what each choice costs in cells, and what it earns in second entries to come.
//!
//! A cell that was entered once still owes one jump. If that jump would open something, the cell has a *claim* on
//! its landing, and a later second entry yields a step without using up a cell. Claims count as savings, so the beam
//! sets them up and avoids spoiling them.

use super::layout::GIVEN_UP;
use super::style::Style;
use crate::generate::board::{Board, Visit};
use crate::generate::random::scatter;
use crate::puzzle::ALL_WAYS;

/// Marks the gates: the cells from which one jump can reach the exit. They must be kept for last.
const GATE: u32 = u32::MAX;

/// Spending a cell that was given up even earns a little, as it can then do no more harm.
const GIVEN_UP_PRICE: i64 = -300;

/// The turn moves at double speed while the search is this many lines ahead of it, and waits while the search is this
/// many behind. Running ahead is how rows are spent early, so it gets more slack.
const LINES_AHEAD: i64 = 8;
const LINES_BEHIND: i64 = 2;

/// A partial grid's running totals.
#[derive(Clone, Copy, Default)]
pub(super) struct Account {
    pub spent: i64,
    /// Of the used cells and the claims, so that equal prospects share one place in the beam.
    pub hash: u64,
}

pub(super) struct Ledger {
    style: Style,
    salt: u64,
    ranks: Vec<u32>,
    line_length: i64,
    /// The style's tilt for each rank, times 2¹⁶.
    slope: i64,
    /// The rank that the layout would use up now. Cells of a higher rank cost extra, and those of a lower one less.
    turn: i64,
    /// For each cell, the ways by which claims would enter it.
    claims: Vec<u8>,
    claim_log: Vec<(u32, u8)>,
}

fn has_several(ways: u8) -> bool {
    ways & ways.wrapping_sub(1) != 0
}

impl Ledger {
    pub fn new(board: &Board, style: Style, salt: u64) -> Self {
        let mut ranks = style.layout.ranks(board);
        for gate in board.gates() {
            ranks[gate.cell] = GATE;
        }
        let line_length = style.layout.line_length(board.frame) as i64;
        let (slope, claims) = ((style.tilt << 16) / line_length, vec![0; ranks.len()]);
        Self {
            style,
            salt,
            ranks,
            line_length,
            slope,
            turn: 0,
            claims,
            claim_log: Vec::new(),
        }
    }

    /// Moves the turn on. It follows the best grid's waiting `cell`, since skipped cells would make a count drift.
    pub fn follow(&mut self, cell: u32) {
        let lead = i64::from(self.ranks[cell as usize]) - self.turn;
        self.turn += match lead {
            _ if self.ranks[cell as usize] == GIVEN_UP => 0,
            _ if lead > LINES_AHEAD * self.line_length => 2,
            _ if lead < -LINES_BEHIND * self.line_length => 0,
            _ => 1,
        };
    }

    fn surcharge(&self, cell: usize) -> i64 {
        match self.ranks[cell] {
            GATE => self.style.gate,
            GIVEN_UP => GIVEN_UP_PRICE - self.style.cell,
            rank => (((i64::from(rank) - self.turn) * self.slope) >> 16)
                .clamp(-self.style.floor, self.style.cap),
        }
    }

    pub fn price(&self, cell: usize) -> i64 {
        self.style.cell + self.surcharge(cell)
    }

    /// The landing and the way that `cell` claims, once it has its value.
    fn claim(&self, board: &Board, cell: usize) -> Option<(usize, u8)> {
        let way = Some(board.owed[cell]).filter(|&way| way != 0)?;
        let to = board.landing(cell, way.trailing_zeros() as usize, board.values[cell]);
        let (owed, claims) = (board.owed[to], self.claims[to]);
        // A fresh cell has two entries to give, and an entered one has one.
        let has_room = match owed {
            ALL_WAYS => claims & way == 0 && !has_several(claims),
            _ => owed & !way != 0 && claims & !owed == 0,
        };
        (has_room && self.surcharge(to) <= self.style.window).then_some((to, way))
    }

    /// Makes a choice on the board, and keeps its claim.
    pub fn choose(&mut self, board: &mut Board, value: u8) {
        let cell = board.frontier()[0].cell as usize;
        board.choose(value);
        let (to, way) = self.claim(board, cell).unwrap_or_default();
        self.claims[to] |= way;
        self.claim_log.push((to as u32, way));
    }

    pub fn undo(&mut self, board: &mut Board) {
        board.undo();
        if let Some((to, way)) = self.claim_log.pop() {
            self.claims[to as usize] ^= way;
        }
    }

    /// The account after the board's last choice, which was made for `cell`.
    pub fn charge(
        &self,
        board: &Board,
        cell: usize,
        Account {
            mut spent,
            mut hash,
        }: Account,
    ) -> Account {
        for visit in board.opened() {
            let claims = self.claims[visit.cell as usize];
            if visit.is_first() {
                // A first entry cancels the credit of up to two claims, but one that can still be the second entry keeps it.
                let held = i64::from(claims != 0) + i64::from(has_several(claims));
                let kept = i64::from(claims & visit.ways != 0);
                spent += self.price(visit.cell as usize) + self.style.claim * (held - kept);
                hash ^= self.fingerprint(visit.cell, 0);
            } else if claims & !visit.ways != 0 {
                spent += self.style.claim;
                hash ^= self.fingerprint(visit.cell, 1 << 16);
            }
        }
        if let Some((to, way)) = self.claim(board, cell) {
            spent -= self.style.claim;
            hash ^= self.fingerprint(to as u32, way.into());
        }
        Account { spent, hash }
    }

    /// Tells partial grids apart by their account and the visit that waits in them.
    pub fn key(&self, account: Account, waiting: Visit) -> u64 {
        account.hash ^ self.fingerprint(waiting.cell, u32::from(waiting.ways) << 8)
    }

    fn fingerprint(&self, cell: u32, event: u32) -> u64 {
        scatter(self.salt ^ u64::from(cell) ^ u64::from(event) << 32)
    }
}
