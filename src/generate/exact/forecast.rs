//! The lowest answer that a partial grid can still have: the shortest route if every open cell may take any value.
//!
//! Planting that route makes the forecast the answer, whatever the other open cells get. It is found by A*, guided
//! by the distances on an empty board.

use crate::generate::board::{Board, Visit};
use crate::generate::distances::FreeDistances;
use crate::generate::random::Random;
use crate::puzzle::ALL_WAYS;

/// How far back a route is checked for a cell that it has given a value already.
const MEMORY: usize = 24;

/// Where every route of one length is blocked near the exit, proving so would mean visiting most of a large grid. So
/// after this many expansions, plus a few for each jump, longer routes go first. The solver has the last word anyway.
const PLATEAU: u32 = 300;

/// Where both sides are longer than this, a long route meets many plateaus, and random values hardly ever undercut it.
/// So one that may still grow waits only for `DETOUR` expansions that lead no further.
const BROAD: usize = 100;
const DETOUR: u32 = 24;

const ROOT: u32 = u32::MAX;

/// The forecast, and the values that make it true.
pub(super) struct Planting {
    pub answer: u32,
    pub values: Vec<(usize, u8)>,
}

#[derive(Clone, Copy)]
struct Node {
    cell: u32,
    depth: u32,
    parent: u32,
    ways: u8,
    /// The length of the jump from the parent.
    length: u8,
}

pub(super) struct Forecaster<'a> {
    pub distances: &'a FreeDistances,
    nodes: Vec<Node>,
    /// Nodes to expand, by the answer they hope for, counted from the waiting visit's depth.
    buckets: Vec<Vec<u32>>,
    /// For each cell, the lowest depth at which it was queued and the ways that were.
    queued: Vec<(u32, u8)>,
}

impl<'a> Forecaster<'a> {
    pub fn new(board: &Board, distances: &'a FreeDistances) -> Self {
        Self {
            distances,
            nodes: Vec::new(),
            buckets: Vec::new(),
            queued: vec![(0, 0); board.owed.len()],
        }
    }

    /// The forecast, unless it is above `limit`. Ties between routes are broken at random.
    pub fn forecast(&mut self, board: &Board, limit: u32, random: &mut Random) -> Option<Planting> {
        if let Some(answer) = board.arrival() {
            return (answer <= limit).then_some(Planting {
                answer,
                values: Vec::new(),
            });
        }
        let base = board.waiting()?.depth;
        for node in self.nodes.drain(..) {
            self.queued[node.cell as usize] = (0, 0);
        }
        for bucket in &mut self.buckets {
            bucket.clear();
        }
        let as_root = |visit: &Visit| Node {
            cell: visit.cell,
            depth: visit.depth,
            parent: ROOT,
            ways: visit.ways,
            length: 0,
        };
        let mut children: Vec<Node> = board.frontier().iter().map(as_root).collect();
        let is_broad = board.frame.cols.min(board.frame.rows) > BROAD;
        let (mut bucket, mut expansions, mut deepest, mut fruitless) = (0, 0, 0, 0);
        loop {
            random.shuffle(&mut children);
            for child in children.drain(..) {
                self.queue(child, base, bucket, limit);
            }
            let skipped = self
                .buckets
                .get(bucket..)?
                .iter()
                .position(|nodes| !nodes.is_empty())?;
            (bucket, expansions) = if skipped == 0 {
                (bucket, expansions + 1)
            } else {
                (bucket + skipped, 0)
            };
            let may_grow = base + (bucket as u32) < limit;
            if expansions > PLATEAU + 4 * bucket as u32
                || is_broad && may_grow && fruitless > DETOUR
            {
                if !may_grow {
                    return None;
                }
                self.postpone(bucket);
                (bucket, expansions, fruitless) = (bucket + 1, 0, 0);
            }
            let number = self.buckets[bucket].pop()?;
            let node = self.nodes[number as usize];
            if node.cell as usize == board.exit {
                return Some(Planting {
                    answer: node.depth,
                    values: self.choices(number).collect(),
                });
            }
            (deepest, fruitless) = if node.depth > deepest {
                (node.depth, 0)
            } else {
                (deepest, fruitless + 1)
            };
            self.expand(board, number, limit, &mut children);
        }
    }

    /// Moves a bucket's nodes under those of the next.
    fn postpone(&mut self, bucket: usize) {
        self.buckets
            .resize(self.buckets.len().max(bucket + 2), Vec::new());
        let mut nodes = std::mem::take(&mut self.buckets[bucket]);
        nodes.append(&mut self.buckets[bucket + 1]);
        self.buckets[bucket + 1] = nodes;
    }

    fn is_news(&self, node: Node) -> bool {
        let (depth, ways) = self.queued[node.cell as usize];
        node.ways & !ways != 0 || node.depth < depth
    }

    fn hope(&self, node: Node) -> Option<u32> {
        Some(node.depth + self.distances.leaving(node.cell as usize, node.ways)?)
    }

    fn queue(&mut self, node: Node, base: u32, current: usize, limit: u32) {
        let Some(hope) = self
            .hope(node)
            .filter(|&hope| hope <= limit && self.is_news(node))
        else {
            return;
        };
        let (depth, ways) = &mut self.queued[node.cell as usize];
        (*depth, *ways) = if *ways == 0 || node.depth < *depth {
            (node.depth, node.ways)
        } else {
            (*depth, ALL_WAYS)
        };
        let bucket = current.max((hope - base) as usize);
        if self.buckets.len() <= bucket {
            self.buckets.resize(bucket + 1, Vec::new());
        }
        self.buckets[bucket].push(self.nodes.len() as u32);
        self.nodes.push(node);
    }

    fn expand(&self, board: &Board, number: u32, limit: u32, children: &mut Vec<Node>) {
        let node = self.nodes[number as usize];
        let cell = node.cell as usize;
        let fixed = Some(board.values[cell])
            .filter(|&value| value != 0)
            .or_else(|| {
                self.choices(number)
                    .take(MEMORY)
                    .find(|&(earlier, _)| earlier == cell)
                    .map(|(_, value)| value)
            });
        for length in fixed.map_or(
            board.frame.lowest..=board.frame.highest_distinct(),
            |value| value..=value,
        ) {
            for way in (0..8).filter(|way| node.ways >> way & 1 == 1) {
                let to = board.landing(cell, way, length);
                let ways = board.owed[to] & !(1 << way);
                let child = Node {
                    cell: to as u32,
                    depth: node.depth + 1,
                    parent: number,
                    ways,
                    length,
                };
                if ways != 0
                    && self.hope(child).is_some_and(|hope| hope <= limit)
                    && self.is_news(child)
                {
                    children.push(child);
                }
            }
        }
    }

    /// The cells before a node on its route, nearest first, with the values that the route needs in them.
    fn choices(&self, number: u32) -> impl Iterator<Item = (usize, u8)> {
        let mut node = self.nodes[number as usize];
        std::iter::from_fn(move || {
            let length = node.length;
            node = *self.nodes.get(node.parent as usize)?;
            Some((node.cell as usize, length))
        })
    }
}
