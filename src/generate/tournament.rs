//! Many narrow beams in different styles, then ever fewer and wider ones that improve on the best.
//!
//! How cheaply the first rows are spent is largely luck, and decides much. So later rounds mostly keep a winner's
//! opening and search only the rest again. Every run has its own random stream, so threads change no result.

use super::Case;
use super::beam::{self, WORK_PER_LEAF};
use super::board::{Board, Frame};
use super::distances::FreeDistances;
use super::landing::Workshop;
use super::random::Random;
use super::request::Effort;
use super::style::Style;
use crate::{Answer, parallel};

/// Each round's runs, its share of the work in thousandths, and how much of a winner's trace its runs keep in percent.
const ROUNDS: [(usize, u64, &[usize]); 7] = [
    (1, 3, &[0]),
    (3, 17, &[0]),
    (32, 200, &[0]),
    (12, 200, &[0, 5, 10, 15]),
    (4, 260, &[0, 20, 25, 15]),
    (2, 240, &[30, 45]),
    (4, 80, &[80, 90, 95, 98]),
];

/// The widest beam, which bounds the memory.
const WIDEST: u64 = 400_000;

pub(super) struct Tournament<'a> {
    pub frame: Frame,
    pub distances: &'a FreeDistances,
    pub effort: Effort,
    pub jobs: usize,
}

struct Run {
    style: Style,
    opening: Vec<u8>,
    width: usize,
    random: Random,
}

struct Entry {
    style: Style,
    trace: Vec<u8>,
    case: Case,
}

impl Tournament<'_> {
    /// The grid with the highest answer up to `target`. It stops at the target, or when `gives_up` is true of the
    /// best answer after a round.
    pub fn run(&self, target: u32, random: &mut Random, gives_up: impl Fn(u32) -> bool) -> Option<Case> {
        let cells = self.frame.cells() as u64;
        let budget = self.effort.scale((cells.min(100).pow(3) * 4_000).min(160_000_000));
        let mut table: Vec<Entry> = Vec::new();
        for (round, (runs, share, kept)) in ROUNDS.into_iter().enumerate() {
            let work = budget * share / 1000;
            // Large grids afford fewer runs, as a beam narrower than this dies early.
            let runs = runs.min((work / (4 * cells * WORK_PER_LEAF)) as usize).max(usize::from(round < 2) << round);
            let runs: Vec<Run> = (0..runs)
                .map(|number| {
                    let winner = table.get(number % runs.div_ceil(4)).filter(|_| kept.len() > 1);
                    let (style, opening) = match winner {
                        Some(Entry { style, trace, .. }) => {
                            let length = (trace.len() as u64 * kept[number % kept.len()] as u64 / 100) as usize;
                            (if number % 2 == 0 { *style } else { style.varied(random) }, trace[..length].to_vec())
                        }
                        None if number == 0 => (Style::usual(self.frame), Vec::new()),
                        None => (Style::drawn(self.frame, random), Vec::new()),
                    };
                    let choices = (cells - opening.len() as u64).max(cells / 8);
                    let width =
                        (work / runs as u64 / (choices * WORK_PER_LEAF)).clamp(4, if round == 0 { 12 } else { WIDEST });
                    Run { style, opening, width: width as usize, random: random.fork() }
                })
                .collect();
            for batch in runs.chunks(self.jobs.max(1)) {
                for entry in parallel::map(self.jobs, batch, |run| self.play(run, target)).into_iter().flatten() {
                    if entry.case.answer == Answer::Jumps(target) {
                        return Some(entry.case);
                    }
                    table.push(entry);
                }
            }
            table.sort_by_key(|entry| std::cmp::Reverse(entry.case.answer));
            table.truncate(3);
            if round > 0 && table.first().and_then(|entry| entry.case.answer.jumps()).is_some_and(&gives_up) {
                break;
            }
        }
        table.into_iter().next().map(|entry| entry.case)
    }

    fn play(&self, run: &Run, target: u32) -> Option<Entry> {
        let mut shop = Workshop::new(Board::new(self.frame), self.distances, run.random.clone());
        let traces = beam::search(&mut shop.board, &run.opening, run.style, run.width, target, shop.random.word());
        let mut best: Option<Entry> = None;
        for trace in traces.finished.into_iter().chain([traces.deepest]) {
            shop.board.rewind(0);
            let Some(case) = shop.land(&trace, target).filter(|case| case.answer <= Answer::Jumps(target)) else {
                continue;
            };
            if best.as_ref().is_none_or(|best| best.case.answer < case.answer) {
                best = Some(Entry { style: run.style, trace, case });
            }
        }
        best
    }
}
