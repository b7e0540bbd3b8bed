//! Grids that a given mistake gets wrong: draw where it is likely to show, and keep what it fails.

use std::ops::RangeInclusive;

use super::quirk::{Marks, Prediction, Quirk, Slow, predictions};
use crate::generate::{Case, Effort, GenerateError, Generator, Goal, Random, Request, overlap};
use crate::{Direction, Grid};

/// A grid catches a mistake only if it does in this many orders of the directions.
const ORDERS: usize = 8;

/// The cells that a search for a trap may draw at the default effort.
const TRAP_CELLS: u64 = 3_000_000;

/// What each draw costs besides its cells.
const DRAW_CELLS: u64 = 200;

/// What a failed draw, or counting a slow search's work, costs even on a tiny grid.
const COSTLY_CELLS: u64 = 10_000;

pub(crate) fn catches(quirk: Quirk, case: &Case) -> bool {
    predictions(&[quirk], &case.grid, ORDERS).all(|prediction| prediction.is_wrong(case.answer))
}

/// Whether the mistake does no harm on this grid in any order.
pub(crate) fn spares(quirks: &[Quirk], case: &Case) -> bool {
    predictions(quirks, &case.grid, ORDERS).all(|prediction| prediction == Prediction::Prints(case.answer))
}

/// `request` without what cannot show the mistake, or why nothing is left.
pub(crate) fn narrowed(quirk: Quirk, request: &Request) -> Result<Request, String> {
    let mut request = request.clone();
    let any = 1..=Grid::MAX_SIDE;
    let (cols, rows, need) = match quirk {
        Quirk::ExitAfterJump => (1..=1, 1..=1, "a 1×1 grid"),
        Quirk::SmallArrays { cols: true, .. } => (Grid::CONTEST_SIDE..=Grid::CONTEST_SIDE, any, "exactly 100 columns"),
        Quirk::SmallArrays { .. } => (any, Grid::CONTEST_SIDE..=Grid::CONTEST_SIDE, "exactly 100 rows"),
        _ => (any.clone(), any, ""),
    };
    (request.cols, request.rows) = overlap(&request.cols, &cols).zip(overlap(&request.rows, &rows)).ok_or(need)?;
    let (cols, rows) = (&request.cols, &request.rows);
    let states = 8 * request.largest_frame().cells();
    let lacks = match quirk {
        Quirk::Queue(room) if states <= room as usize => Some("more states than its queue has room for"),
        // No state's distance can fall more often than there are states.
        Quirk::Slow(Slow::Relaxation) if states < 20_000 => Some("2,500 cells or more"),
        Quirk::SwappedSides if cols == rows && cols.start() == cols.end() => Some("a grid that is not square"),
        Quirk::ColumnBound(_) if cols.end() <= rows.start() => Some("more columns than rows"),
        Quirk::RowBound(_) if rows.end() <= cols.start() => Some("more rows than columns"),
        Quirk::OneDigit if *request.values.end() < 10 => Some("a value of 10 or more"),
        Quirk::Missing(way) if (way.step().0 != 0 && *rows.end() == 1) || (way.step().1 != 0 && *cols.end() == 1) => {
            Some("room for a jump that way")
        }
        Quirk::AlwaysNever
        | Quirk::CountsCells
        | Quirk::Missing(_)
        | Quirk::Marks(_)
        | Quirk::StartBans(_)
        | Quirk::Lost(_)
            if request.goal == Goal::Never =>
        {
            Some("an exit that can be reached")
        }
        Quirk::NeverWord if !matches!(request.goal, Goal::Any | Goal::Never) => Some("the answer NEVER"),
        _ => None,
    };
    if let Some(need) = lacks {
        return Err(need.into());
    }
    if let Some(answers) = needed_answers(quirk) {
        let need = match *answers.end() {
            u32::MAX => format!("an answer of {} or more", answers.start()),
            only => format!("the answer {only}"),
        };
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
pub(super) fn widened(quirk: Quirk, request: &Request, narrowed: &Request) -> Option<Request> {
    let (Goal::Any | Goal::Reachable, Goal::Jumps(tried)) = (&request.goal, &narrowed.goal) else { return None };
    let highest = tried.end().saturating_mul(4).min(*needed_answers(quirk)?.end());
    (highest > *tried.end()).then(|| narrowed.clone().goal(Goal::Jumps(*tried.start()..=highest)))
}

pub(crate) fn needed_answers(quirk: Quirk) -> Option<RangeInclusive<u32>> {
    match quirk {
        Quirk::Infinity { limit, .. } => Some(limit + 1..=u32::MAX),
        Quirk::Byte { signed } => Some(if signed { 128 } else { 256 }..=u32::MAX),
        Quirk::SpecialCase { found, .. } => Some(found..=found),
        _ => None,
    }
}

/// The longest side on which the mistake shows readily.
pub(crate) fn modest_side(quirk: Quirk) -> usize {
    match quirk {
        Quirk::Slow(Slow::AllRoutes) | Quirk::OneDigit => 12,
        Quirk::Slow(Slow::MarkOnPop) => 40,
        Quirk::Slow(Slow::Relaxation) | Quirk::Queue(_) | Quirk::SmallArrays { .. } => Grid::CONTEST_SIDE,
        Quirk::CellsAsInfinity => 20,
        _ => needed_answers(quirk).map_or(7, |answers| 8 + (2 * *answers.start() as usize).isqrt()),
    }
}

/// `limits` with no side above `side`, unless that leaves nothing.
pub(crate) fn up_to_side(limits: &Request, side: usize) -> Request {
    limits.clone().cols(1..=side).rows(1..=side).within(limits).unwrap_or_else(|| limits.clone())
}

/// Draws grids for a narrowed request until its work is used up.
pub(crate) struct Draws {
    quirk: Quirk,
    request: Request,
    random: Random,
    jobs: usize,
    cells_left: u64,
    /// Why the request's own goal could not be met, once it could not.
    pub refusal: Option<GenerateError>,
}

impl Draws {
    pub fn new(quirk: Quirk, request: Request, random: Random, jobs: usize) -> Self {
        let cells = TRAP_CELLS.max(4 * request.largest_frame().cells() as u64);
        Self { quirk, cells_left: request.effort.scale(cells), request, random, jobs, refusal: None }
    }

    /// One shape, with the values and the answer that suit the mistake where the request leaves them open.
    fn lure(&mut self) -> Request {
        let random = &mut self.random;
        let mut request = self.request.clone();
        let (mut cols, mut rows) = (random.within(request.cols.clone()), random.within(request.rows.clone()));
        match self.quirk {
            Quirk::Slow(_) | Quirk::Queue(_) => {
                (cols, rows) = (random.within(cols..=*request.cols.end()), random.within(rows..=*request.rows.end()));
                let highest = request.values.start().saturating_add(random.value(1, 12)).min(*request.values.end());
                request.values = *request.values.start()..=highest;
            }
            Quirk::CellsAsInfinity if cols < rows => cols = cols.min(request.cols.start() + random.below(3)),
            Quirk::CellsAsInfinity => rows = rows.min(request.rows.start() + random.below(3)),
            _ => {}
        }
        let cells = (cols * rows) as u32;
        let dense = Goal::Jumps(cells / 2..=cells - cells / 4);
        let goal = match (self.quirk, random.below(4)) {
            (Quirk::CellsAsInfinity, _) => Goal::Jumps(cells + 1..=cells + 1 + cells / 8),
            (Quirk::NeverWord | Quirk::Slow(Slow::Relaxation), _) => Goal::Never,
            (Quirk::Marks(Marks::Route | Marks::Distance | Marks::ParentDirection | Marks::Count), 0 | 1) => dense,
            (Quirk::Missing(Direction::UpLeft), 0) => dense,
            (Quirk::Slow(_) | Quirk::Queue(_) | Quirk::RepeatsAllowed | Quirk::Overshoots, 0) => Goal::Never,
            (_, 0 | 1) => Goal::Reachable,
            _ => Goal::Jumps(cells / 16..=cells / 5 + 6),
        };
        let effort = request.effort.min(Effort(2));
        let goal = if request.goal == Goal::Reachable && goal == Goal::Never { Goal::Reachable } else { goal };
        Request { goal, effort, ..request.shape(cols, rows) }
    }
}

impl Iterator for Draws {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        while self.cells_left > 0 {
            let goal_is_open = matches!(self.request.goal, Goal::Any | Goal::Reachable);
            let request = if goal_is_open { self.lure() } else { self.request.clone() };
            let mut cells = request.largest_frame().cells() as u64;
            let drawn = Generator::new(request, "").and_then(|g| g.jobs(self.jobs).case_from(self.random.fork()));
            if let Ok(case) = &drawn {
                // Long answers and slow searches cost far more than their cells.
                let weight = match (self.quirk, case.answer.jumps()) {
                    _ if self.request.goal == Goal::Longest => self.cells_left / 2 / case.grid.cells() as u64 + 1,
                    (_, Some(jumps)) if 4 * jumps as usize > case.grid.cells() => 6,
                    (Quirk::Slow(_), _) => 3,
                    _ => 1,
                };
                cells = weight * case.grid.cells() as u64;
            }
            let is_costly = self.quirk.is_slow() || matches!(drawn, Err(GenerateError::NotFound { .. }));
            self.cells_left = self.cells_left.saturating_sub(cells + if is_costly { COSTLY_CELLS } else { DRAW_CELLS });
            match drawn {
                Ok(case) => return Some(case),
                Err(_) if goal_is_open => {}
                Err(refusal) => (self.refusal, self.cells_left) = (Some(refusal), 0),
            }
        }
        None
    }
}
