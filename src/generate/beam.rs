//! Beam search for long answers: after each choice, keep the partial grids with the most jumps for the cells spent.
//!
//! A greedy choice cannot see that a value leaves the next cell with no cheap way on. Copying a grid for every
//! alternative would cost time in step with the cells, so the alternatives form a tree that a single board walks.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::board::Board;
use super::ledger::{Account, Ledger};
use super::style::{JUMP, Style};
use super::tour::{Step, Tour};

/// About the work of one partial grid at one choice.
pub(super) const WORK_PER_LEAF: u64 = 15;

/// The most that a choice is expected to gain. One that would miss the beam even so is not tried.
const BEST_GAIN: i64 = 3 * JUMP / 2;

/// Rival lines may stay apart until the tour has this many steps for each leaf; then the leader's wins.
const STEPS_PER_LEAF: usize = 10;

/// Lists of choices, to be replayed on an empty board.
pub(super) struct Traces {
    /// The one that got the deepest, which may have walled off the exit.
    pub deepest: Vec<u8>,
    /// The one that entered the exit last, but not after the target.
    pub finished: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    account: Account,
    score: i64,
    key: u64,
    depth: u32,
    cell: u32,
    /// The parent's number among the leaves, and that of its branch at the root.
    parent: u32,
    branch: u32,
    value: u8,
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// The best children so far. Keys are unique and break all ties, so the order of `nodes` decides nothing.
struct Pool {
    width: usize,
    nodes: Vec<Node>,
    places: HashMap<u64, usize, BuildHasherDefault<AlreadyHashed>>,
    cutoff: i64,
}

impl Pool {
    fn offer(&mut self, node: Node) {
        if node.score < self.cutoff {
            return;
        }
        let place = *self.places.entry(node.key).or_insert(self.nodes.len());
        match self.nodes.get_mut(place) {
            Some(twin) if twin.score < node.score => *twin = node,
            Some(_) => {}
            None => self.nodes.push(node),
        }
        if self.nodes.len() > 2 * self.width {
            self.trim();
            self.places.clear();
            self.places.extend(self.nodes.iter().enumerate().map(|(place, node)| (node.key, place)));
        }
    }

    fn trim(&mut self) {
        if self.nodes.len() > self.width {
            self.cutoff = self.nodes.select_nth_unstable_by_key(self.width - 1, |node| (-node.score, node.key)).1.score;
            self.nodes.truncate(self.width);
        }
    }

    fn empty_into(&mut self, leaves: &mut Vec<Node>) {
        self.nodes.sort_unstable_by_key(|node| (node.parent, node.value));
        std::mem::swap(leaves, &mut self.nodes);
        self.nodes.clear();
        self.places.clear();
        self.cutoff = i64::MIN;
    }
}

/// A line that entered the exit: its choices are the first `shared` of the trunk, then `rest`.
struct Finish {
    answer: u32,
    shared: usize,
    rest: Vec<u8>,
}

struct Beam<'a> {
    board: &'a mut Board,
    ledger: Ledger,
    palette: Vec<u8>,
    pool: Pool,
    target: u32,
    finish: Option<Finish>,
}

/// Searches on from `opening` until the beam dies out or is `target` jumps deep. It leaves the board empty.
pub(super) fn search(board: &mut Board, opening: &[u8], style: Style, width: usize, target: u32, salt: u64) -> Traces {
    let mut beam = Beam {
        ledger: Ledger::new(board, style, salt),
        palette: board.frame.palette(),
        pool: Pool { width, nodes: Vec::new(), places: HashMap::default(), cutoff: i64::MIN },
        board,
        target,
        finish: None,
    };
    for &value in opening {
        beam.ledger.follow(beam.board.frontier()[0].cell);
        beam.ledger.choose(beam.board, value);
    }
    let mut leaves = vec![Node::default()];
    let mut tour = Tour::new();
    loop {
        beam.expand_all(&tour, &leaves);
        let leader = beam.pool.nodes.iter().copied().max_by_key(|node| (node.score, node.key));
        let Some(leader) = leader.filter(|leader| leader.depth <= target) else { break };
        if tour.steps().len() > STEPS_PER_LEAF * (width + 16) {
            beam.pool.nodes.retain(|node| node.branch == leader.branch);
        }
        beam.pool.empty_into(&mut leaves);
        tour.grow(leaves.iter().map(|leaf| (leaf.parent, leaf.value)));
        tour.take_trunk(|value| beam.ledger.choose(beam.board, value));
        beam.ledger.follow(leader.cell);
    }
    let trunk = beam.board.trace(0);
    beam.board.rewind(0);
    let deepest = (0..).zip(&leaves).max_by_key(|(_, leaf)| leaf.depth).map_or(0, |(number, _)| number);
    Traces {
        finished: beam.finish.map(|finish| [&trunk[..finish.shared], &finish.rest].concat()),
        deepest: [trunk, tour.path_to(deepest)].concat(),
    }
}

impl Beam<'_> {
    fn expand_all(&mut self, tour: &Tour, leaves: &[Node]) {
        let root = self.board.choices();
        let (mut parent, mut branch) = (0, 0);
        for &step in tour.steps() {
            match step {
                Step::Down(value) => {
                    branch += u32::from(self.board.choices() == root);
                    self.ledger.choose(self.board, value);
                }
                Step::Up => self.ledger.undo(self.board),
                Step::Leaf => {
                    self.expand(Node { parent, branch, ..leaves[parent as usize] }, root);
                    parent += 1;
                }
            }
        }
        self.pool.trim();
    }

    fn expand(&mut self, leaf: Node, root: usize) {
        let Some(visit) = self.board.waiting() else { return };
        let cell = visit.cell as usize;
        for &value in &self.palette {
            let mut hope = i64::from(visit.depth) * JUMP - leaf.account.spent + BEST_GAIN;
            let mut ways = self.board.fresh_ways(cell, value) & visit.ways;
            let mut exits = false;
            while ways != 0 {
                let to = self.board.landing(cell, ways.trailing_zeros() as usize, value);
                exits |= to == self.board.exit;
                hope -= self.ledger.price(to);
                ways &= ways - 1;
            }
            if hope < self.pool.cutoff && !exits {
                continue;
            }
            self.board.choose(value);
            if let Some(next) = self.board.waiting() {
                let account = self.ledger.charge(self.board, cell, leaf.account);
                let (score, key) = (i64::from(next.depth) * JUMP - account.spent, self.ledger.key(account, next));
                self.pool.offer(Node { account, score, key, depth: next.depth, cell: next.cell, value, ..leaf });
            } else if let Some(answer) = self.board.arrival()
                && answer <= self.target
                && self.finish.as_ref().is_none_or(|finish| finish.answer < answer)
            {
                self.finish = Some(Finish { answer, shared: root, rest: self.board.trace(root) });
            }
            self.board.undo();
        }
    }
}
