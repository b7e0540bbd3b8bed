//! The one place that picks a method for a frame and a goal.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::beam::{Method, Tournament};
use super::board::Board;
use super::context::Context;
use super::distances::FreeDistances;
use super::enumerate::{self, Enumeration};
use super::exact::Finisher;
use super::frame::Frame;
use super::never;
use super::proof::{self, Proof};
use super::random::Random;
use super::request::{Effort, Goal};
use crate::Answer;
use crate::puzzle::Case;

/// The uniform grids that `reachable` tries before it searches. Most shapes need only the first.
const UNIFORM_DRAWS: usize = 8;

/// The targets that are drawn from a range of answers, each within what the one before it reached.
const TARGET_DRAWS: usize = 4;

/// Up to this many cells, enumerating is quicker than searching.
const TINY: usize = 16;

pub(super) enum Miss {
    Proved(Proof),
    /// With the nearest answer that was found.
    NotFound(Option<Answer>),
}

pub(super) struct Attempt<'a> {
    pub frame: Frame,
    pub effort: Effort,
    pub context: Context<'a>,
    pub random: &'a mut Random,
}

impl<'a> Attempt<'a> {
    pub fn meet(&mut self, goal: &Goal) -> Result<Case, Miss> {
        let frame = self.frame;
        if *goal == Goal::Any || frame.cells() == 1 || frame.lowest == frame.highest {
            let case = Case::solved(frame.uniform(self.random));
            let proof = if frame.cells() == 1 {
                Proof::SingleCell
            } else {
                Proof::SingleGrid(case.answer)
            };
            return if goal.accepts(case.answer) {
                Ok(case)
            } else {
                Err(Miss::Proved(proof))
            };
        }
        match goal {
            Goal::Never => never::search(frame, self.random, self.context)
                .map_or_else(|| self.enumerate(Answer::Never, goal, None), Ok),
            Goal::Longest => self.longest(),
            Goal::Jumps(range) => self.jumps(range),
            Goal::Any | Goal::Reachable => self.reachable(),
        }
    }

    fn possible(
        &self,
        wanted: &RangeInclusive<u32>,
    ) -> Result<(RangeInclusive<u32>, Arc<FreeDistances>), Miss> {
        let distances = self.context.distances(self.frame);
        let lower_bound = distances
            .lower_bound()
            .ok_or(Miss::Proved(Proof::NoRoute))?;
        Ok((
            proof::clip_from(self.frame, wanted, lower_bound).map_err(Miss::Proved)?,
            distances,
        ))
    }

    fn reachable(&mut self) -> Result<Case, Miss> {
        // On a small shape most of the values leave the grid, so the later draws keep to those that fit.
        let fitting = (self.frame.long_side() / 2 + 1)
            .clamp(self.frame.lowest.into(), self.frame.highest.into()) as u8;
        for draw in 0..UNIFORM_DRAWS {
            let frame = if draw == 0 {
                self.frame
            } else {
                Frame {
                    highest: fitting,
                    ..self.frame
                }
            };
            let case = Case::solved(frame.uniform(self.random));
            if case.answer != Answer::Never {
                return Ok(case);
            }
        }
        let (range, distances) = self.possible(&(0..=u32::MAX))?;
        let target = range.start() + self.random.below(2 + *range.start() as usize / 2) as u32;
        let stalled = self
            .finisher(&distances)
            .stall_to(target)
            .filter(|case| case.answer != Answer::Never);
        stalled.map_or_else(|| self.jumps(&range), Ok)
    }

    fn longest(&mut self) -> Result<Case, Miss> {
        let (range, distances) = self.possible(&(0..=u32::MAX))?;
        if self.frame.cells() <= TINY
            && let Enumeration::Complete(answers) =
                enumerate::search(self.frame, None, self.effort, self.random)
        {
            let longest = answers
                .iter()
                .copied()
                .rfind(|&answer| answer != Answer::Never);
            return self.enumerate(
                longest.ok_or(Miss::Proved(Proof::Enumerated(answers)))?,
                &Goal::Longest,
                None,
            );
        }
        let found = self
            .tournament(&distances)
            .run(*range.end(), self.random, |_| false);
        found.ok_or(Miss::NotFound(None))
    }

    fn jumps(&mut self, wanted: &RangeInclusive<u32>) -> Result<Case, Miss> {
        let (range, distances) = self.possible(wanted)?;
        let (low, mut high) = range.into_inner();
        let goal = Goal::Jumps(low..=high);
        let mut nearest: Option<Case> = None;
        for redraw in 0..TARGET_DRAWS {
            let target = self.draw(low, high);
            let mut found = self.stalled(&distances, target);
            if found
                .as_ref()
                .is_none_or(|case| case.answer != Answer::Jumps(target))
            {
                if self.frame.cells() <= TINY && redraw == 0 {
                    match self.enumerate(Answer::Jumps(target), &goal, None) {
                        Err(Miss::NotFound(_)) => {}
                        settled => return settled,
                    }
                }
                // A range may reach far past what the shape can give, and then is not worth the whole effort.
                let hopeless = |reached: u32| reached >= low && target > reached + reached / 4;
                let searched = self
                    .tournament(&distances)
                    .run(target, self.random, hopeless);
                found = searched
                    .into_iter()
                    .chain(found)
                    .min_by_key(|case| distance(case.answer, target));
            }
            let Some(case) = found else {
                break;
            };
            if self.context.must_stop() {
                break;
            }
            let reached = case.answer.jumps().unwrap_or(0);
            if reached == target {
                return Ok(case);
            }
            nearest = nearest
                .into_iter()
                .chain([case])
                .min_by_key(|case| (!goal.accepts(case.answer), distance(case.answer, target)));
            if reached < low || reached > high {
                if low == high || redraw > 0 {
                    break;
                }
                high = low;
            } else {
                high = if redraw == 0 {
                    high.min(reached + reached / 10)
                } else {
                    reached
                };
            }
        }
        match nearest {
            Some(case) if goal.accepts(case.answer) => Ok(case),
            _ if self.frame.cells() <= TINY => Err(Miss::NotFound(nearest.map(|case| case.answer))),
            _ => self.enumerate(Answer::Jumps(low), &goal, nearest.map(|case| case.answer)),
        }
    }

    /// A target from `low`, which is no gap, to `high`.
    fn draw(&mut self, low: u32, high: u32) -> u32 {
        loop {
            let target = self.random.within(low as usize..=high as usize) as u32;
            if proof::gap(self.frame, target).is_none() {
                return target;
            }
        }
    }

    fn stalled(&mut self, distances: &FreeDistances, target: u32) -> Option<Case> {
        let cells = self.frame.cells();
        // Stalling reaches about a fifth of the cells, and with luck a third.
        if target as usize > 12 + cells / 3 {
            return None;
        }
        let mut finisher = self.finisher(distances);
        let mut case = None;
        // Even on the largest grid a second try takes far less than a beam.
        for _ in 0..(100_000 / cells).clamp(2, 4) {
            case = finisher.stall_to(target).or(case);
            if case
                .as_ref()
                .is_some_and(|case| case.answer == Answer::Jumps(target))
            {
                break;
            }
        }
        case
    }

    /// A grid with the `preferred` answer, or else another that the goal accepts, or the proof that none exists.
    fn enumerate(
        &mut self,
        preferred: Answer,
        goal: &Goal,
        nearest: Option<Answer>,
    ) -> Result<Case, Miss> {
        if self.frame.cells() > enumerate::MOST_CELLS {
            return Err(Miss::NotFound(nearest));
        }
        match enumerate::search(self.frame, Some(preferred), self.effort, self.random) {
            Enumeration::Found(grid) => Ok(Case::solved(grid)),
            Enumeration::OutOfWork => Err(Miss::NotFound(nearest)),
            Enumeration::Complete(answers) => {
                let accepted: Vec<Answer> = answers
                    .iter()
                    .copied()
                    .filter(|&answer| goal.accepts(answer))
                    .collect();
                match accepted.get(self.random.below(accepted.len())) {
                    Some(&answer) => self.enumerate(answer, goal, nearest),
                    None => Err(Miss::Proved(Proof::Enumerated(answers))),
                }
            }
        }
    }

    fn finisher<'d>(&mut self, distances: &'d FreeDistances) -> Finisher<'d> {
        Finisher::new(Board::new(self.frame), distances, self.random.fork())
    }

    fn tournament<'d>(&self, distances: &'d FreeDistances) -> Tournament<'d>
    where
        'a: 'd,
    {
        Tournament {
            method: Method::AnyStyle,
            frame: self.frame,
            distances,
            effort: self.effort,
            context: self.context,
        }
    }
}

/// How far an answer is from a target.
pub(super) fn distance(answer: Answer, target: u32) -> u32 {
    answer
        .jumps()
        .map_or(u32::MAX, |jumps| jumps.abs_diff(target))
}
