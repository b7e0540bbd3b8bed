//! From a deep search to an exact answer.
//!
//! Each choice can only raise the forecast, so a bisection finds where along a trace it equals the target. The
//! forecast may step over the target; then the last few choices are made again, differently.

use super::forecast::{Forecaster, Planting};
use super::stall;
use crate::generate::board::Board;
use crate::generate::distances::FreeDistances;
use crate::generate::random::Random;
use crate::puzzle::Case;
use crate::{Answer, Grid};

/// How often the last few choices are made again, at most.
const RETRIES: usize = 48;

/// A forecast further below the target than this has not stepped over it: the trace is too short, and no retry helps.
const RETRIED_GAP: u32 = 16;

/// One board with what it takes to finish its partial grids.
pub(in crate::generate) struct Finisher<'a> {
    pub board: Board,
    pub random: Random,
    forecaster: Forecaster<'a>,
}

/// The longest start of a trace whose forecast is within some limit, with that forecast.
struct Within {
    choices: usize,
    planting: Planting,
}

impl<'a> Finisher<'a> {
    pub fn new(board: Board, distances: &'a FreeDistances, random: Random) -> Self {
        Self {
            forecaster: Forecaster::new(&board, distances),
            board,
            random,
        }
    }

    /// Stalls the search from an empty board and finishes it.
    pub fn stall_to(&mut self, target: u32) -> Option<Case> {
        self.board.rewind(0);
        stall::run(
            &mut self.board,
            self.forecaster.distances,
            target,
            &mut self.random,
        );
        let trace = self.board.trace(0);
        self.finish_with_retries(
            &trace,
            target,
            (self.board.frame.cells() / 16).clamp(2, RETRIES),
        )
    }

    /// A solved grid made from the start of `trace`, with the answer `target` or else the nearest below it.
    /// The board's choices must agree with the trace.
    pub fn finish(&mut self, trace: &[u8], target: u32) -> Option<Case> {
        self.finish_with_retries(trace, target, self.board.frame.cells().min(RETRIES))
    }

    fn finish_with_retries(&mut self, trace: &[u8], target: u32, retries: usize) -> Option<Case> {
        let Within { choices, planting } = self.last_within(trace, 0, target)?;
        let first = self.build(&trace[..choices], &planting);
        if target - planting.answer > RETRIED_GAP {
            return Some(Case::solved(first));
        }
        // A grid that falls short is solved only if no retry does better.
        let mut nearest = (planting.answer == target).then(|| Case::solved(first.clone()));
        for retry in 0..retries {
            if nearest
                .as_ref()
                .is_some_and(|case| case.answer == Answer::Jumps(target))
            {
                break;
            }
            let kept = choices.saturating_sub(self.random.below(1 + retry / 2));
            self.board.seek(&trace[..kept]);
            stall::run(
                &mut self.board,
                self.forecaster.distances,
                target,
                &mut self.random,
            );
            let other = [&trace[..kept], &self.board.trace(kept)].concat();
            if let Some(within) = self
                .last_within(&other, kept, target)
                .filter(|it| it.planting.answer == target)
            {
                nearest = Some(Case::solved(
                    self.build(&other[..within.choices], &within.planting),
                ));
            }
            self.board.rewind(kept);
        }
        nearest.or_else(|| Some(Case::solved(first)))
    }

    fn build(&mut self, trace: &[u8], planting: &Planting) -> Grid {
        self.board.seek(trace);
        self.board.fill(&planting.values, &mut self.random)
    }

    /// Gallops back from the end, where the place usually is, and then bisects. It stops early at `limit` itself.
    fn last_within(&mut self, trace: &[u8], fewest: usize, limit: u32) -> Option<Within> {
        let mut found: Option<Within> = None;
        let (mut beyond, mut stride) = (trace.len() + 1, 1);
        loop {
            let choices = match &found {
                Some(within) if within.planting.answer == limit || within.choices + 1 == beyond => {
                    return found;
                }
                Some(within) => within.choices.midpoint(beyond),
                None if beyond == fewest => return None,
                None => beyond.saturating_sub(stride).max(fewest),
            };
            stride *= 2;
            self.board.seek(&trace[..choices]);
            match self
                .forecaster
                .forecast(&self.board, limit, &mut self.random)
            {
                Some(planting) => found = Some(Within { choices, planting }),
                None => beyond = choices,
            }
        }
    }
}
