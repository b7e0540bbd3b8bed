//! Many narrow beams in different styles, then ever fewer and wider ones that improve on the best.
//!
//! How cheaply the first rows are spent is largely luck, and decides much. So later rounds mostly keep a winner's
//! opening and search only the rest again. Every run has its own random stream, so threads change no result.

use super::search::{Settings, WORK_PER_LEAF, search};
use super::style::Style;
use crate::generate::board::Board;
use crate::generate::context::Context;
use crate::generate::distances::FreeDistances;
use crate::generate::exact::Finisher;
use crate::generate::frame::Frame;
use crate::generate::random::Random;
use crate::generate::request::Effort;
use crate::puzzle::Case;
use crate::{Answer, parallel};

struct Round {
    beams: usize,
    /// Its part of the tournament's work, in thousandths.
    share: u64,
    /// How much of a winner's trace each of its beams keeps, in percent. With none, they start on an empty board.
    kept: &'static [u64],
}

/// Two cheap rounds, which meet most targets; one that tries many styles; then four that improve on the winners.
const ROUNDS: [Round; 7] = [
    Round {
        beams: 1,
        share: 3,
        kept: &[],
    },
    Round {
        beams: 3,
        share: 17,
        kept: &[],
    },
    Round {
        beams: 32,
        share: 200,
        kept: &[],
    },
    Round {
        beams: 12,
        share: 200,
        kept: &[0, 5, 10, 15],
    },
    Round {
        beams: 4,
        share: 260,
        kept: &[0, 20, 25, 15],
    },
    Round {
        beams: 2,
        share: 240,
        kept: &[30, 45],
    },
    Round {
        beams: 4,
        share: 80,
        kept: &[80, 90, 95, 98],
    },
];

/// The tuned order needs no search among styles, and repays wider beams. Its shares come to three times the work.
const TUNED_ROUNDS: [Round; 5] = [
    Round {
        beams: 2,
        share: 200,
        kept: &[],
    },
    Round {
        beams: 2,
        share: 400,
        kept: &[0, 30],
    },
    Round {
        beams: 2,
        share: 900,
        kept: &[0, 20],
    },
    Round {
        beams: 4,
        share: 1200,
        kept: &[10, 25, 40, 55],
    },
    Round {
        beams: 4,
        share: 300,
        kept: &[80, 90, 95, 98],
    },
];

#[derive(Clone, Copy)]
pub(in crate::generate) enum Method {
    AnyStyle,
    Tuned(Style),
}

impl Method {
    fn rounds(self) -> &'static [Round] {
        match self {
            Self::AnyStyle => &ROUNDS,
            Self::Tuned(_) => &TUNED_ROUNDS,
        }
    }
}

/// The work at the default effort, a few seconds. Grids of under 35 cells have so few choices that they get less.
const USUAL_WORK: u64 = 160_000_000;
const WORK_PER_CUBED_CELL: u64 = 4_000;

/// A beam narrower than this dies early. The first is kept narrow to be quick, and the widest bounds the memory.
const NARROWEST: u64 = 4;
const WIDEST_AT_FIRST: u64 = 12;
const WIDEST: u64 = 400_000;

/// How many results are carried into the next round, and how many of its beams build on each.
const WINNERS: usize = 3;
const BEAMS_PER_WINNER: usize = 4;

pub(in crate::generate) struct Tournament<'a> {
    pub method: Method,
    pub frame: Frame,
    pub distances: &'a FreeDistances,
    pub effort: Effort,
    pub context: Context<'a>,
}

/// One beam that is still to be run.
struct Contender {
    style: Style,
    opening: Vec<u8>,
    width: usize,
    random: Random,
}

/// What one beam achieved, and how.
struct Finalist {
    style: Style,
    trace: Vec<u8>,
    case: Case,
}

impl Tournament<'_> {
    /// The grid with the highest answer up to `target`. It stops at the target, or when `gives_up` is true of the
    /// best answer after a round.
    pub fn run(
        &self,
        target: u32,
        random: &mut Random,
        gives_up: impl Fn(u32) -> bool,
    ) -> Option<Case> {
        let jobs = self.context.jobs.max(1);
        let mut winners: Vec<Finalist> = Vec::new();
        for round in 0..self.method.rounds().len() {
            let contenders = self.contenders(round, &winners, random);
            for batch in contenders
                .chunks(jobs)
                .take_while(|_| !self.context.must_stop())
            {
                for finalist in parallel::map(jobs, batch, |beam| self.play(beam, target))
                    .into_iter()
                    .flatten()
                {
                    if finalist.case.answer == Answer::Jumps(target) {
                        return Some(finalist.case);
                    }
                    winners.push(finalist);
                }
            }
            winners.sort_by_key(|finalist| std::cmp::Reverse(finalist.case.answer));
            winners.truncate(WINNERS);
            if round > 0
                && winners
                    .first()
                    .and_then(|best| best.case.answer.jumps())
                    .is_some_and(&gives_up)
            {
                break;
            }
        }
        winners.into_iter().next().map(|best| best.case)
    }

    /// The beams of one round, which share its work evenly.
    fn contenders(
        &self,
        round: usize,
        winners: &[Finalist],
        random: &mut Random,
    ) -> Vec<Contender> {
        let Round { beams, share, kept } = self.method.rounds()[round];
        let cells = self.frame.cells() as u64;
        let work = self
            .effort
            .scale((cells.min(100).pow(3) * WORK_PER_CUBED_CELL).min(USUAL_WORK))
            * share
            / 1000;
        // Large grids afford fewer beams, but the first two rounds always have some.
        let affordable = (work / (NARROWEST * cells * WORK_PER_LEAF)) as usize;
        let beams = beams
            .min(affordable)
            .max(if round < 2 { round + 1 } else { 0 });
        let widest = if round == 0 && matches!(self.method, Method::AnyStyle) {
            WIDEST_AT_FIRST
        } else {
            WIDEST
        };
        let contender = |number: usize| {
            let winner = winners.get(number % beams.div_ceil(BEAMS_PER_WINNER));
            let (style, opening) = match winner {
                Some(Finalist { style, trace, .. }) if !kept.is_empty() => {
                    let length = (trace.len() as u64 * kept[number % kept.len()] / 100) as usize;
                    (
                        if number.is_multiple_of(2) {
                            *style
                        } else {
                            style.varied(random)
                        },
                        trace[..length].to_vec(),
                    )
                }
                _ => match self.method {
                    Method::Tuned(style) => (style, Vec::new()),
                    Method::AnyStyle if number == 0 => (Style::usual(self.frame), Vec::new()),
                    Method::AnyStyle => (Style::drawn(self.frame, random), Vec::new()),
                },
            };
            let choices_left = (cells - opening.len() as u64).max(cells / 8);
            let width =
                (work / beams as u64 / (choices_left * WORK_PER_LEAF)).clamp(NARROWEST, widest);
            Contender {
                style,
                opening,
                width: width as usize,
                random: random.fork(),
            }
        };
        (0..beams).map(contender).collect()
    }

    /// Runs one beam, and makes the better of its two traces into a whole grid.
    fn play(&self, beam: &Contender, target: u32) -> Option<Finalist> {
        let mut finisher =
            Finisher::new(Board::new(self.frame), self.distances, beam.random.clone());
        let settings = Settings {
            style: beam.style,
            width: beam.width,
            target,
            salt: finisher.random.word(),
        };
        let traces = search(&mut finisher.board, &beam.opening, settings, self.context);
        let mut best: Option<Finalist> = None;
        for trace in traces
            .finished
            .into_iter()
            .chain([traces.deepest])
            .take_while(|_| !self.context.must_stop())
        {
            finisher.board.rewind(0);
            let Some(case) = finisher
                .finish(&trace, target)
                .filter(|case| case.answer <= Answer::Jumps(target))
            else {
                continue;
            };
            if best
                .as_ref()
                .is_none_or(|best| best.case.answer < case.answer)
            {
                best = Some(Finalist {
                    style: beam.style,
                    trace,
                    case,
                });
            }
        }
        best
    }
}
