//! The work of slow searches, counted or estimated without running them to the end.

use super::mistake::Slow;
use crate::generate::Random;
use crate::{Direction, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Well within a second, even in Python.
    Quick,
    Unsure,
    /// Well over a second, even in C++.
    TooSlow,
}

/// Both in states expanded, of which Python does about a million a second and C++ some hundred million.
const QUICK: u64 = 300_000;
const TOO_SLOW: u64 = 400_000_000;

const UNSEEN: u32 = u32::MAX;

/// What even a program that prunes must do, and what a careless one may.
struct Work {
    least: u64,
    most: u64,
}

pub(crate) fn pace(slow: Slow, grid: &Grid) -> Pace {
    let graph = Graph::new(grid);
    let Work { least, most } = match slow {
        Slow::AllRoutes => {
            let least = graph.pruned_routes();
            Work {
                least,
                most: if least > QUICK {
                    least
                } else {
                    graph.all_routes()
                },
            }
        }
        Slow::MarkOnPop => graph.copies(),
        Slow::Relaxation => graph.relaxations(),
    };
    match () {
        () if least >= TOO_SLOW => Pace::TooSlow,
        () if most <= QUICK => Pace::Quick,
        () => Pace::Unsure,
    }
}

/// The states `8 × cell + way`, with the start last.
struct Graph {
    /// For each cell and way, the state that the jump leads to.
    jumps: Vec<[u32; 8]>,
    depths: Vec<u32>,
    by_depth: Vec<u32>,
    start: u32,
    answer: u32,
}

impl Graph {
    fn new(grid: &Grid) -> Self {
        let state = |index, direction: Direction| {
            grid.landing(grid.cell(index), direction)
                .map_or(UNSEEN, |to| 8 * grid.index(to) as u32 + direction as u32)
        };
        // The search ends at the exit, so no jump leads on from it.
        let mut jumps: Vec<[u32; 8]> = (0..grid.cells() - 1)
            .map(|index| Direction::ALL.map(|d| state(index, d)))
            .collect();
        jumps.push([UNSEEN; 8]);
        let start = 8 * grid.cells() as u32;
        let answer = crate::solve(grid).jumps().unwrap_or(UNSEEN);
        let mut graph = Self {
            jumps,
            depths: vec![UNSEEN; start as usize + 1],
            by_depth: vec![start],
            start,
            answer,
        };
        graph.depths[start as usize] = 0;
        let mut head = 0;
        while let Some(&from) = graph.by_depth.get(head) {
            for to in graph.next(from) {
                if graph.depths[to as usize] == UNSEEN {
                    graph.depths[to as usize] = graph.depths[from as usize] + 1;
                    graph.by_depth.push(to);
                }
            }
            head += 1;
        }
        graph
    }

    fn next(&self, state: u32) -> impl Iterator<Item = u32> + use<> {
        let (cell, way) = if state == self.start {
            (0, 8)
        } else {
            (state / 8, state % 8)
        };
        self.jumps[cell as usize]
            .into_iter()
            .filter(move |&to| to != UNSEEN && to % 8 != way)
    }

    /// The routes walked by a depth-first search that enters no cell twice and stops at the answer's depth, by
    /// Knuth's estimate: along a random route, multiply the choices.
    fn pruned_routes(&self) -> u64 {
        const PROBES: u64 = 48;
        let mut random = Random::new("routes", "", 0);
        let cell = |state: u32| (state % self.start / 8) as usize;
        let mut on_route = vec![PROBES; self.jumps.len()];
        let mut estimates: Vec<u64> = (0..PROBES)
            .map(|probe| {
                let (mut state, mut routes, mut total) = (self.start, 1_u64, 1_u64);
                for _ in 0..self.answer {
                    on_route[cell(state)] = probe;
                    let open = || self.next(state).filter(|&to| on_route[cell(to)] != probe);
                    let choices = open().count();
                    let Some(next) = open().nth(random.below(choices)) else {
                        break;
                    };
                    routes *= choices as u64;
                    total += routes;
                    state = next;
                    if total > TOO_SLOW * PROBES * 8 {
                        break;
                    }
                }
                total
            })
            .collect();
        // One lucky probe must not condemn a grid.
        estimates.sort_unstable();
        estimates.iter().rev().skip(1).sum::<u64>() / PROBES
    }

    /// The routes that repeat no state, counted until they are more than a quick search walks.
    fn all_routes(&self) -> u64 {
        let mut on_route = vec![false; self.depths.len()];
        let mut stack = vec![(self.start, self.next(self.start))];
        let mut routes = 1;
        while routes <= QUICK
            && let Some((state, ways)) = stack.last_mut()
        {
            if let Some(to) = ways.find(|&to| !on_route[to as usize]) {
                on_route[to as usize] = true;
                stack.push((to, self.next(to)));
                routes += 1;
            } else {
                on_route[*state as usize] = false;
                stack.pop();
            }
        }
        routes
    }

    /// The copies in a queue whose states are marked on leaving it: one for each shortest route at least.
    fn copies(&self) -> Work {
        let mut copies = vec![0_u64; self.depths.len()];
        copies[self.start as usize] = 1;
        let mut total = 0;
        for &from in self
            .by_depth
            .iter()
            .take_while(|&&state| self.depths[state as usize] < self.answer)
        {
            total += copies[from as usize];
            if total >= TOO_SLOW {
                break;
            }
            for to in self
                .next(from)
                .filter(|&to| self.depths[to as usize] > self.depths[from as usize])
            {
                copies[to as usize] += copies[from as usize];
            }
        }
        // States of the same level that are still in the queue are copied too.
        Work {
            least: total,
            most: total.saturating_mul(total / self.by_depth.len() as u64 + 1) * 8,
        }
    }

    /// The visits of a depth-first search that goes on wherever it improves a distance. After a trial run, the rest
    /// is projected from how far the distances still are from the true ones and how fast they have been falling.
    fn relaxations(&self) -> Work {
        const TRIAL: u64 = 400_000;
        let mut best = vec![UNSEEN; self.depths.len()];
        let mut stack = vec![(self.start, 0)];
        let (mut visits, mut improvements, mut gain) = (0, 1, 1);
        while let Some((state, depth)) = stack.pop() {
            let known = std::mem::replace(&mut best[state as usize], depth);
            if known <= depth {
                best[state as usize] = known;
                continue;
            }
            visits += 1;
            if known != UNSEEN && 2 * visits > TRIAL {
                (improvements, gain) = (improvements + 1, gain + u64::from(known - depth));
            }
            if visits == TRIAL {
                // A program that prunes by its best answer so far never goes much deeper than the answer.
                let excess = |&state: &u32| match best[state as usize] {
                    UNSEEN => 0,
                    known => u64::from(
                        known
                            .min(self.answer)
                            .saturating_sub(self.depths[state as usize]),
                    ),
                };
                let least = self.by_depth.iter().map(excess).sum::<u64>() * improvements / gain;
                return Work {
                    least,
                    most: u64::MAX,
                };
            }
            stack.extend(
                self.next(state)
                    .filter(|&to| best[to as usize] > depth + 1)
                    .map(|to| (to, depth + 1)),
            );
        }
        Work {
            least: visits,
            most: visits,
        }
    }
}
