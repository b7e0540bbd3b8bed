//! What is tried once a whole request has failed. Since it only ever follows a failure, it moves no seed.

use std::ops::RangeInclusive;

use super::context::Context;
use super::frame::Frame;
use super::line::{self, Walked};
use super::method::distance;
use super::proof::{self, Proof};
use super::random::Random;
use super::record;
use super::refusal::{Refusal, RuledOut};
use super::request::{Goal, Request};
use super::shapes;
use crate::Answer;
use crate::puzzle::Case;

/// At the usual effort: the cells that are drawn, those that are solved in the local search, and a line's steps.
const DRAWN_CELLS: u64 = 40_000_000;
const SEARCHED_CELLS: u64 = 120_000_000;
const WALK_STEPS: u64 = 8_000_000;

/// A large grid gets this many draws whatever they cost, and a small one costs as if it had this many more cells.
const FEWEST_DRAWS: u64 = 40;
const SETUP_CELLS: u64 = 60;

/// A line's search is started again this often, as one bad beginning can take all of its work.
const WALK_STARTS: u64 = 8;

/// So many steps show that no walk gets far, where that is so. Shorter lines are left to the enumeration.
const QUICK_WALK_STEPS: u64 = 3000;
const LONG_LINE: usize = 33;

/// Of ranges of shapes, the largest and so many others are tried.
const OTHER_SHAPES: usize = 3;

/// An answer of at most a fifth of the cells that was missed by at most a tenth is mostly bad luck, so the usual methods
/// get this many new starts.
const MODEST_PART: usize = 5;
const NEAR_PART: u32 = 10;
const NEW_STARTS: usize = 3;

/// The tuned beam sometimes dies in its opening, far short of an answer that other starts reach.
const NEW_RECORD_STARTS: usize = 3;

fn answers(goal: &Goal) -> RangeInclusive<u32> {
    if let Goal::Jumps(range) = goal {
        range.clone()
    } else {
        0..=u32::MAX
    }
}

/// The proof for long lines that no walk crosses. It comes before the searches, which would take minutes to give up.
pub(super) fn refute_lines(Request { bounds, goal, .. }: &Request) -> Option<Refusal> {
    let (long, short) = if bounds.cols.end() >= bounds.rows.end() {
        (&bounds.cols, &bounds.rows)
    } else {
        (&bounds.rows, &bounds.cols)
    };
    // Where no jump can change the row, only a single row can reach its exit.
    let are_lines = *short.start() == 1
        && *short.end() <= (*bounds.values.start()).into()
        && *long.start() >= LONG_LINE;
    let frame = |cells| {
        if long == &bounds.cols {
            bounds.frame(cells, 1)
        } else {
            bounds.frame(1, cells)
        }
    };
    let has_no_walk = |cells| {
        matches!(
            line::walk(
                frame(cells),
                &(0..=u32::MAX),
                QUICK_WALK_STEPS,
                &mut Random::new("", "", 0)
            ),
            Walked::Exhausted
        )
    };
    let is_refuted =
        are_lines && !matches!(goal, Goal::Any | Goal::Never) && long.clone().all(has_no_walk);
    let example = RuledOut {
        frame: frame(*long.start()),
        proof: Proof::NoWalk,
    };
    is_refuted.then(|| {
        if long.start() == long.end() && *short.end() == 1 {
            Refusal::OneShape(example)
        } else {
            Refusal::EveryShape {
                bounds: bounds.clone(),
                example: Some(example),
            }
        }
    })
}

/// `nearest` is what the usual methods came to.
pub(super) fn case(
    request: &Request,
    mut nearest: Option<Answer>,
    random: &mut Random,
    context: Context<'_>,
) -> Result<Case, Refusal> {
    let Request { bounds, goal, .. } = request;
    let is_one_shape =
        bounds.cols.start() == bounds.cols.end() && bounds.rows.start() == bounds.rows.end();
    let others = (0..if is_one_shape { 0 } else { OTHER_SHAPES }).map(|_| {
        bounds.frame(
            random.within(bounds.cols.clone()),
            random.within(bounds.rows.clone()),
        )
    });
    let frames: Vec<Frame> = [bounds.largest_frame()].into_iter().chain(others).collect();
    for frame in frames
        .into_iter()
        .filter(|&frame| *goal == Goal::Never || proof::clip(frame, &answers(goal)).is_ok())
    {
        if frame.cols.min(frame.rows) == 1 && *goal != Goal::Never {
            let work = request.effort.scale(WALK_STEPS) / WALK_STARTS;
            match (0..WALK_STARTS)
                .map(|_| line::walk(frame, &answers(goal), work, random))
                .find(|walked| !matches!(walked, Walked::OutOfWork))
            {
                Some(Walked::Found(grid)) => return Ok(Case::solved(grid)),
                Some(_) if is_one_shape => {
                    return Err(Refusal::OneShape(RuledOut {
                        frame,
                        proof: Proof::NoWalk,
                    }));
                }
                Some(_) => continue,
                None => {}
            }
        }
        let target = *answers(goal).start();
        if target as usize > frame.cells()
            && let Some(case) = record::up_to(frame, target, request.effort, random, context)
        {
            if goal.accepts(case.answer) {
                return Ok(case);
            }
            nearest = nearest.max(Some(case.answer));
        }
        if let Some(case) = draw_and_improve(request, frame, nearest, random, context) {
            return Ok(case);
        }
    }
    let target = *answers(goal).start();
    if record::is_needed(request) && target <= record::USUALLY_REACHED {
        let start_again = |_| {
            record::up_to(
                bounds.largest_frame(),
                target,
                request.effort,
                random,
                context,
            )
        };
        if let Some(case) = (0..NEW_RECORD_STARTS)
            .filter_map(start_again)
            .find(|case| goal.accepts(case.answer))
        {
            return Ok(case);
        }
    }
    let was_unlucky = target as usize <= bounds.most_cells() / MODEST_PART
        && nearest.is_some_and(|nearest| distance(nearest, target) <= target / NEAR_PART);
    let mut again =
        (0..if was_unlucky { NEW_STARTS } else { 0 }).take_while(|_| !context.must_stop());
    again
        .find_map(|_| shapes::case(request, random.fork(), context).ok())
        .ok_or(Refusal::NotFound { nearest })
}

/// Draws uniform grids, and then changes the nearest one for as long as that takes it no further from the goal.
fn draw_and_improve(
    request: &Request,
    frame: Frame,
    reached: Option<Answer>,
    random: &mut Random,
    context: Context<'_>,
) -> Option<Case> {
    let (wanted, cells) = (answers(&request.goal), frame.cells());
    // Chance does not reach where the beam has given up.
    if *wanted.start() as usize > cells / 2 + 16
        && reached < Some(Answer::Jumps(*wanted.start()))
        && frame.cols.min(frame.rows) > 2
    {
        return None;
    }
    let gap = |case: &Case| {
        if request.goal.accepts(case.answer) {
            0
        } else {
            distance(case.answer, *wanted.start()).max(1)
        }
    };
    let tries = |work: u64| {
        request
            .effort
            .scale((work / (cells as u64 + SETUP_CELLS)).max(FEWEST_DRAWS))
    };
    let mut best = Case::solved(frame.uniform(random));
    for turn in 0..tries(DRAWN_CELLS) + tries(SEARCHED_CELLS) {
        if gap(&best) == 0 || context.must_stop() {
            break;
        }
        let is_drawn = turn < tries(DRAWN_CELLS);
        let mut grid = if is_drawn {
            frame.uniform(random)
        } else {
            best.grid.clone()
        };
        if !is_drawn {
            // A run of cells, of any order of length, since on a wide grid one cell seldom moves the answer.
            let length = 1 << random.below(cells.ilog2() as usize + 1);
            let (start, highest) = (
                random.below(cells),
                random.value(frame.lowest, frame.highest),
            );
            let highest = if random.below(2) == 0 {
                highest
            } else {
                frame.highest
            };
            for cell in start..cells.min(start + length) {
                grid.set(cell, random.value(frame.lowest, highest));
            }
        }
        let case = Case::solved(grid);
        if gap(&case) <= gap(&best) {
            best = case;
        }
    }
    Some(best).filter(|best| gap(best) == 0)
}
