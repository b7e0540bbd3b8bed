//! What a grid must have for a mistake to show at all.

use std::ops::RangeInclusive;

use super::mistake::{Mistake, Slow};
use crate::Grid;
use crate::generate::{Goal, Request};
use crate::puzzle::Bounds;
use crate::puzzle::bounds::overlap;

/// What a mistake needs, and a request does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    OneCell,
    MostColumns,
    MostRows,
    ManyStates,
    ManyCells,
    NotSquare,
    Wide,
    Tall,
    TwoDigits,
    RoomToJump,
    Reachable,
    Never,
    Answers(RangeInclusive<u32>),
}

/// `request` without what cannot show the mistake, or why nothing is left.
pub(crate) fn narrowed(mistake: Mistake, request: &Request) -> Result<Request, Need> {
    let mut request = request.clone();
    let Bounds { cols, rows, values } = &mut request.bounds;
    let exactly = |sides: &RangeInclusive<usize>, side: usize, need: Need| {
        overlap(sides, &(side..=side)).ok_or(need)
    };
    match mistake {
        Mistake::ExitAfterJump => {
            (*cols, *rows) = (
                exactly(cols, 1, Need::OneCell)?,
                exactly(rows, 1, Need::OneCell)?,
            )
        }
        Mistake::SmallArrays { cols: true, .. } => {
            *cols = exactly(cols, Grid::CONTEST_SIDE, Need::MostColumns)?
        }
        Mistake::SmallArrays { .. } => *rows = exactly(rows, Grid::CONTEST_SIDE, Need::MostRows)?,
        _ => {}
    }
    let states = 8 * cols.end() * rows.end();
    let lacks = match mistake {
        Mistake::Queue(room) if states <= room as usize => Some(Need::ManyStates),
        // No state's distance can fall more often than there are states.
        Mistake::Slow(Slow::Relaxation) if states < 20_000 => Some(Need::ManyCells),
        Mistake::SwappedSides if cols == rows && cols.start() == cols.end() => {
            Some(Need::NotSquare)
        }
        Mistake::ColumnBound(_) if cols.end() <= rows.start() => Some(Need::Wide),
        Mistake::RowBound(_) if rows.end() <= cols.start() => Some(Need::Tall),
        Mistake::OneDigit if *values.end() < 10 => Some(Need::TwoDigits),
        Mistake::Missing(way)
            if (way.step().0 != 0 && *rows.end() == 1)
                || (way.step().1 != 0 && *cols.end() == 1) =>
        {
            Some(Need::RoomToJump)
        }
        Mistake::AlwaysNever
        | Mistake::CountsCells
        | Mistake::Missing(_)
        | Mistake::Marks(_)
        | Mistake::StartBans(_)
        | Mistake::Lost(_)
            if request.goal == Goal::Never =>
        {
            Some(Need::Reachable)
        }
        Mistake::NeverWord if !matches!(request.goal, Goal::Any | Goal::Never) => Some(Need::Never),
        _ => None,
    };
    if let Some(need) = lacks {
        return Err(need);
    }
    if let Some(answers) = needed_answers(mistake) {
        let need = Need::Answers(answers.clone());
        request.goal = match &request.goal {
            Goal::Never => return Err(need),
            Goal::Longest => Goal::Longest,
            Goal::Jumps(wanted) => Goal::Jumps(overlap(wanted, &answers).ok_or(need)?),
            Goal::Any | Goal::Reachable => {
                Goal::Jumps(*answers.start()..=*answers.end().min(&(answers.start() * 5 / 4)))
            }
        };
    }
    Ok(request)
}

/// Where the request leaves the answer open, `narrowed` keeps to the lowest ones that will do, as they are the quickest.
/// This allows higher ones, for shapes that have none so low, until all are allowed.
pub(super) fn widened(mistake: Mistake, request: &Request, narrowed: &Request) -> Option<Request> {
    let (Goal::Any | Goal::Reachable, Goal::Jumps(tried)) = (&request.goal, &narrowed.goal) else {
        return None;
    };
    let highest = tried
        .end()
        .saturating_mul(4)
        .min(*needed_answers(mistake)?.end());
    (highest > *tried.end()).then(|| narrowed.clone().goal(Goal::Jumps(*tried.start()..=highest)))
}

pub(crate) fn needed_answers(mistake: Mistake) -> Option<RangeInclusive<u32>> {
    match mistake {
        Mistake::Infinity { limit, .. } => Some(limit + 1..=u32::MAX),
        Mistake::Byte { signed } => Some(if signed { 128 } else { 256 }..=u32::MAX),
        Mistake::SpecialCase { found, .. } => Some(found..=found),
        _ => None,
    }
}
