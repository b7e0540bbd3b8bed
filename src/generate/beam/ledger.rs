//! The beam's accounts: what each choice costs in cells, and what it earns in second entries to come.
//!
//! A cell that was entered once still owes one jump. If that jump would open something, the cell has a *claim* on
//! its landing, and a later second entry yields a step without using up a cell. Claims count as savings, so the beam
//! sets them up and avoids spoiling them.

use super::style::Style;
use crate::generate::board::{Board, FRESH, Visit};
use crate::generate::random::scatter;

/// The rank of the cells next to the exit, which must be kept for last.
const GATE: u32 = u32::MAX;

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

impl Ledger {
    pub fn new(board: &Board, style: Style, salt: u64) -> Self {
        let mut ranks = style.layout.ranks(board);
        for gate in board.gates() {
            ranks[gate.cell] = GATE;
        }
        let line_length = style.layout.line_length(board.frame) as i64;
        let (slope, claims) = ((style.tilt << 16) / line_length, vec![0; ranks.len()]);
        Self { style, salt, ranks, line_length, slope, turn: 0, claims, claim_log: Vec::new() }
    }

    /// Moves the turn on. It follows the walker, since cells that are skipped or used early would make a count drift.
    pub fn follow(&mut self, cell: u32) {
        let lead = i64::from(self.ranks[cell as usize]) - self.turn;
        self.turn += 1 + i64::from(lead > 8 * self.line_length) - i64::from(lead < -2 * self.line_length);
    }

    fn surcharge(&self, cell: usize) -> i64 {
        if self.ranks[cell] == GATE {
            return self.style.gate;
        }
        (((i64::from(self.ranks[cell]) - self.turn) * self.slope) >> 16).clamp(-self.style.floor, self.style.cap)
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
            FRESH => claims & way == 0 && claims & claims.wrapping_sub(1) == 0,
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
    pub fn charge(&self, board: &Board, cell: usize, Account { mut spent, mut hash }: Account) -> Account {
        for visit in board.opened() {
            let claims = self.claims[visit.cell as usize];
            if visit.is_first() {
                let held = i64::from(claims != 0) + i64::from(claims & claims.wrapping_sub(1) != 0);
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
