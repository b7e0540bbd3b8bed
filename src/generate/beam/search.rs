//! One beam search for a long answer.
//!
//! The obvious way is greedy: give each cell the value that opens the fewest others. It stops at a fifth of the cells,
//! as it cannot see that a value leaves the next cell with no cheap way on. A beam keeps the `width` best partial
//! grids instead. In each round it tries every value for the waiting cell of each, and keeps the best children. A
//! child's score is its depth in jumps, less the prices of the cells that it has used up (see `ledger`).
//!
//! Copying a board for each partial grid would cost time in step with the cells. But they differ only in their last
//! few choices, so they form a tree, whose *leaves* they are and whose *trunk* they all share. One board walks around
//! that tree (see `tour`), making and undoing choices.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::ledger::{Account, Ledger};
use super::style::{JUMP, Style};
use super::tour::{Move, Tour};
use crate::generate::board::Board;
use crate::generate::context::Context;

/// About the work of one partial grid at one choice.
pub(super) const WORK_PER_LEAF: u64 = 15;

/// The most that a choice is expected to gain. One that would miss the beam even so is not tried.
const BEST_GAIN: i64 = 3 * JUMP / 2;

/// Branches that split long ago make the tour long and each round slow. Once it has this many moves for each leaf, only
/// the best leaf's branch is kept.
const MOVES_PER_LEAF: usize = 10;

/// Lists of choices, to be replayed on an empty board.
pub(in crate::generate) struct Traces {
    /// The one that got the deepest, which may have walled off the exit.
    pub deepest: Vec<u8>,
    /// The one that entered the exit last, but not after the target.
    pub finished: Option<Vec<u8>>,
}

/// One partial grid: its parent with one more value.
#[derive(Clone, Copy, Default)]
struct Node {
    account: Account,
    score: i64,
    /// Equal for partial grids with the same future, of which only the best is kept.
    key: u64,
    /// Of the visit that waits for a value.
    depth: u32,
    cell: u32,
    /// The parent's number among the leaves, and that of its branch at the root.
    parent: u32,
    branch: u32,
    value: u8,
}

/// Keys are hashes already, so the map takes them as they are.
#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// The best children so far. Keys are unique and break all ties, so the order of `nodes` decides nothing.
struct Shortlist {
    width: usize,
    nodes: Vec<Node>,
    places: HashMap<u64, usize, BuildHasherDefault<AlreadyHashed>>,
    /// No child that scores below this can stay.
    cutoff: i64,
}

impl Shortlist {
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
            self.places.extend(
                self.nodes
                    .iter()
                    .enumerate()
                    .map(|(place, node)| (node.key, place)),
            );
        }
    }

    fn trim(&mut self) {
        if self.nodes.len() > self.width {
            self.cutoff = self
                .nodes
                .select_nth_unstable_by_key(self.width - 1, |node| (-node.score, node.key))
                .1
                .score;
            self.nodes.truncate(self.width);
        }
    }

    fn empty_into(&mut self, leaves: &mut Vec<Node>) {
        self.nodes
            .sort_unstable_by_key(|node| (node.parent, node.value));
        std::mem::swap(leaves, &mut self.nodes);
        self.nodes.clear();
        self.places.clear();
        self.cutoff = i64::MIN;
    }
}

/// A partial grid that entered the exit: its choices are the first `shared` of the trunk, then `rest`.
struct Finish {
    answer: u32,
    shared: usize,
    rest: Vec<u8>,
}

struct Beam<'a> {
    board: &'a mut Board,
    ledger: Ledger,
    palette: Vec<u8>,
    shortlist: Shortlist,
    target: u32,
    finish: Option<Finish>,
}

#[derive(Clone, Copy)]
pub(in crate::generate) struct Settings {
    pub style: Style,
    pub width: usize,
    pub target: u32,
    /// Mixed into the keys, which break ties, so that equal settings give different grids.
    pub salt: u64,
}

/// Searches on from the trace `opening` until the beam dies out or is `target` jumps deep. It leaves the board empty.
pub(in crate::generate) fn search(
    board: &mut Board,
    opening: &[u8],
    settings: Settings,
    context: Context<'_>,
) -> Traces {
    let Settings {
        style,
        width,
        target,
        salt,
    } = settings;
    let mut beam = Beam {
        ledger: Ledger::new(board, style, salt),
        palette: board.frame.palette(),
        shortlist: Shortlist {
            width,
            nodes: Vec::new(),
            places: HashMap::default(),
            cutoff: i64::MIN,
        },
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
    while !context.must_stop() {
        beam.expand_all(&tour, &leaves);
        let leader = beam
            .shortlist
            .nodes
            .iter()
            .copied()
            .max_by_key(|node| (node.score, node.key));
        let Some(leader) = leader.filter(|leader| leader.depth <= target) else {
            break;
        };
        if tour.moves().len() > MOVES_PER_LEAF * (width + 16) {
            beam.shortlist
                .nodes
                .retain(|node| node.branch == leader.branch);
        }
        beam.shortlist.empty_into(&mut leaves);
        tour.grow(leaves.iter().map(|leaf| (leaf.parent, leaf.value)));
        tour.take_trunk(|value| beam.ledger.choose(beam.board, value));
        beam.ledger.follow(leader.cell);
    }
    let trunk = beam.board.trace(0);
    beam.board.rewind(0);
    let deepest = (0..)
        .zip(&leaves)
        .max_by_key(|(_, leaf)| leaf.depth)
        .map_or(0, |(number, _)| number);
    Traces {
        finished: beam
            .finish
            .map(|finish| [&trunk[..finish.shared], &finish.rest].concat()),
        deepest: [trunk, tour.path_to(deepest)].concat(),
    }
}

impl Beam<'_> {
    /// Walks the board to each leaf in turn, and offers its children to the shortlist.
    fn expand_all(&mut self, tour: &Tour, leaves: &[Node]) {
        let root = self.board.choices();
        let (mut parent, mut branch) = (0, 0);
        for &next in tour.moves() {
            match next {
                Move::Down(value) => {
                    branch += u32::from(self.board.choices() == root);
                    self.ledger.choose(self.board, value);
                }
                Move::Up => self.ledger.undo(self.board),
                Move::Leaf => {
                    self.expand(
                        Node {
                            parent,
                            branch,
                            ..leaves[parent as usize]
                        },
                        root,
                    );
                    parent += 1;
                }
            }
        }
        self.shortlist.trim();
    }

    fn expand(&mut self, leaf: Node, root: usize) {
        let Some(visit) = self.board.waiting() else {
            return;
        };
        let cell = visit.cell as usize;
        for &value in &self.palette {
            // The best that this child could score, from the prices alone. Most are dismissed without being made.
            let mut hope = i64::from(visit.depth) * JUMP - leaf.account.spent + BEST_GAIN;
            let mut ways = self.board.fresh_ways(cell, value) & visit.ways;
            let mut exits = false;
            while ways != 0 {
                let to = self
                    .board
                    .landing(cell, ways.trailing_zeros() as usize, value);
                exits |= to == self.board.exit;
                hope -= self.ledger.price(to);
                ways &= ways - 1;
            }
            if hope < self.shortlist.cutoff && !exits {
                continue;
            }
            self.board.choose(value);
            if let Some(next) = self.board.waiting() {
                let account = self.ledger.charge(self.board, cell, leaf.account);
                let (score, key) = (
                    i64::from(next.depth) * JUMP - account.spent,
                    self.ledger.key(account, next),
                );
                self.shortlist.offer(Node {
                    account,
                    score,
                    key,
                    depth: next.depth,
                    cell: next.cell,
                    value,
                    ..leaf
                });
            } else if let Some(answer) = self.board.arrival()
                && answer <= self.target
                && self
                    .finish
                    .as_ref()
                    .is_none_or(|finish| finish.answer < answer)
            {
                self.finish = Some(Finish {
                    answer,
                    shared: root,
                    rest: self.board.trace(root),
                });
            }
            self.board.undo();
        }
    }
}
