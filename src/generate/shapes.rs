//! Picking among a request's shapes one that can meet its goal, or proving that none can.

use super::context::{Context, DistanceCache};
use super::frame::Frame;
use super::method::{Attempt, Miss, distance};
use super::proof::{self, Proof};
use super::random::Random;
use super::refusal::{Refusal, RuledOut};
use super::request::{Effort, Goal, Request};
use crate::puzzle::{Bounds, Case};

/// Random shapes get this much effort at most, since another shape is often the quicker way.
const QUICK_EFFORT: Effort = Effort(20);

/// The random shapes that are drawn, most of which the bounds dismiss at no cost.
const SHAPE_DRAWS: usize = 4000;

/// After this many shapes the answer is drawn again, as few shapes may be able to give it.
const DRAWS_PER_ANSWER: usize = 500;

/// Failed shapes waste work, which is counted so that a small proof costs 1. Past the first mark each failure draws
/// another answer, and past the second the random shapes are given up.
const WASTE_TO_REDRAW: usize = 100;
const WASTE_TO_GIVE_UP: usize = 400;

fn waste(miss: &Miss, frame: Frame) -> usize {
    match miss {
        Miss::Proved(_) => 1 + frame.cells() / 50_000,
        Miss::NotFound(_) => 40 + frame.cells() / 2_000,
    }
}

/// How many shapes may fail at the whole effort, and how many cells may be searched for proofs.
const FULL_TRIES: usize = 2;
const PROOF_CELLS: u64 = 40_000_000;

/// A grid that meets the request.
pub(crate) fn case(
    request: &Request,
    random: Random,
    context: Context<'_>,
) -> Result<Case, Refusal> {
    request.check().map_err(Refusal::Invalid)?;
    let own_cache = DistanceCache::default();
    let context = Context {
        cache: context.cache.or(Some(&own_cache)),
        ..context
    };
    let case = Picker {
        request,
        context,
        random,
    }
    .case()?;
    // A case's answer always comes from the solver, so this is the last word on every method.
    if request.goal.accepts(case.answer) {
        Ok(case)
    } else {
        Err(Refusal::NotFound {
            nearest: Some(case.answer),
        })
    }
}

struct Picker<'a> {
    request: &'a Request,
    context: Context<'a>,
    random: Random,
}

impl Picker<'_> {
    fn case(&mut self) -> Result<Case, Refusal> {
        let Request {
            bounds: bounds @ Bounds { cols, rows, .. },
            goal,
            effort,
        } = self.request;
        if cols.start() == cols.end() && rows.start() == rows.end() {
            let frame = bounds.largest_frame();
            return self
                .attempt(frame, goal, *effort)
                .map_err(|miss| match miss {
                    Miss::Proved(proof) => Refusal::OneShape(RuledOut { frame, proof }),
                    Miss::NotFound(nearest) => Refusal::NotFound { nearest },
                });
        }
        self.among_random_shapes()
            .map_or_else(|| self.among_all_shapes(), Ok)
    }

    fn attempt(&mut self, frame: Frame, goal: &Goal, effort: Effort) -> Result<Case, Miss> {
        if self.context.must_stop() {
            return Err(Miss::NotFound(None));
        }
        Attempt {
            frame,
            effort,
            context: self.context,
            random: &mut self.random,
        }
        .meet(goal)
    }

    fn among_random_shapes(&mut self) -> Option<Case> {
        let request = self.request;
        let effort = if request.goal == Goal::Longest {
            request.effort
        } else {
            request.effort.min(QUICK_EFFORT)
        };
        let mut goal = self.narrowed_goal();
        let (most_cells, mut wasted) = (request.bounds.largest_frame().cells(), 0);
        for draw in 1..=SHAPE_DRAWS {
            let frame = request.bounds.frame(
                self.random.within(request.bounds.cols.clone()),
                self.random.within(request.bounds.rows.clone()),
            );
            let promising = match &goal {
                // Only the largest shape is worth trying for an answer above the cell count.
                Goal::Jumps(range) => {
                    proof::clip(frame, range).is_ok()
                        && most_cells.min(*range.start() as usize) <= frame.cells()
                }
                _ => true,
            };
            if promising {
                match self.attempt(frame, &goal, effort) {
                    Ok(case) => return Some(case),
                    Err(miss) => wasted += waste(&miss, frame),
                }
            }
            if wasted > WASTE_TO_GIVE_UP {
                break;
            }
            if draw % DRAWS_PER_ANSWER == 0 || (promising && wasted > WASTE_TO_REDRAW) {
                goal = self.narrowed_goal();
            }
        }
        None
    }

    /// The answer is drawn before the shape, or the many small shapes would pull a range to its low end.
    fn narrowed_goal(&mut self) -> Goal {
        let Goal::Jumps(range) = &self.request.goal else {
            return self.request.goal.clone();
        };
        // Few shapes give more than five jumps for four cells.
        let high = (self.request.bounds.largest_frame().cells() * 5 / 4).min(*range.end() as usize);
        let low = *range.start() as usize;
        Goal::exactly(self.random.within(low..=high.max(low)) as u32)
    }

    /// Goes through the shapes from the largest down, which finds the rare ones and refutes the rest.
    fn among_all_shapes(&mut self) -> Result<Case, Refusal> {
        let request = self.request;
        let mut frames: Vec<(u16, u16)> = Vec::new();
        for cols in request.bounds.cols.clone() {
            let survives = |&rows: &usize| match &request.goal {
                Goal::Jumps(range) => proof::clip(request.bounds.frame(cols, rows), range).is_ok(),
                _ => true,
            };
            frames.extend(
                request
                    .bounds
                    .rows
                    .clone()
                    .filter(survives)
                    .map(|rows| (cols as u16, rows as u16)),
            );
        }
        frames.sort_by_key(|&(cols, rows)| std::cmp::Reverse(u32::from(cols) * u32::from(rows)));

        let target = if let Goal::Jumps(range) = &request.goal {
            *range.start()
        } else {
            0
        };
        let (mut misses, mut cells, mut nearest) = (0, 0, None);
        for (cols, rows) in frames {
            let frame = request.bounds.frame(cols.into(), rows.into());
            cells += frame.cells() as u64;
            if misses == FULL_TRIES
                || cells > request.effort.max(Effort::DEFAULT).scale(PROOF_CELLS)
            {
                return Err(Refusal::NotFound { nearest });
            }
            match self.attempt(frame, &request.goal, request.effort) {
                Ok(case) => return Ok(case),
                Err(Miss::Proved(_)) => {}
                Err(Miss::NotFound(found)) => {
                    misses += 1;
                    nearest = nearest
                        .into_iter()
                        .chain(found)
                        .min_by_key(|&answer| distance(answer, target));
                }
            }
        }
        if misses > 0 {
            Err(Refusal::NotFound { nearest })
        } else {
            Err(self.refutation())
        }
    }

    fn refutation(&mut self) -> Refusal {
        let request = self.request;
        let smallest = request
            .bounds
            .frame(*request.bounds.cols.start(), *request.bounds.rows.start());
        let mut example = |frame| match self.attempt(frame, &request.goal, request.effort) {
            Err(Miss::Proved(proof)) => Some(RuledOut { frame, proof }),
            _ => None,
        };
        let example = match example(request.bounds.largest_frame()) {
            Some(RuledOut {
                proof: Proof::TooLow(_),
                ..
            }) => example(smallest),
            largest => largest,
        };
        Refusal::EveryShape {
            bounds: request.bounds.clone(),
            example,
        }
    }
}
