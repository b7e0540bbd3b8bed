//! Drawing grids on which a mistake is likely to show.

use super::mistake::{Marks, Mistake, Slow};
use crate::Direction;
use crate::generate::{self, Context, Effort, Goal, Random, Refusal, Request};
use crate::puzzle::{Bounds, Case};

/// The cells that may be drawn at the default effort.
const TRAP_CELLS: u64 = 3_000_000;

/// What each draw costs besides its cells.
const DRAW_CELLS: u64 = 200;

/// What a failed draw, or counting a slow search's work, costs even on a tiny grid.
const COSTLY_CELLS: u64 = 10_000;

/// Where the answer is open, another draw is cheaper than a long search.
const DRAW_EFFORT: Effort = Effort(2);

/// Draws grids for a narrowed request until its work is used up.
pub(crate) struct Draws<'a> {
    mistake: Mistake,
    request: Request,
    random: Random,
    context: Context<'a>,
    cells_left: u64,
    /// Why the request's own goal could not be met, once it could not.
    pub refusal: Option<Refusal>,
}

impl<'a> Draws<'a> {
    pub fn new(mistake: Mistake, request: Request, random: Random, context: Context<'a>) -> Self {
        let cells = TRAP_CELLS.max(4 * request.bounds.most_cells() as u64);
        Self {
            mistake,
            cells_left: request.effort.scale(cells),
            request,
            random,
            context,
            refusal: None,
        }
    }

    /// One shape, with the values and the answer that suit the mistake where the request leaves them open.
    fn likely_request(&mut self) -> Request {
        let random = &mut self.random;
        let mut request = self.request.clone();
        let Bounds {
            cols: all_cols,
            rows: all_rows,
            values,
        } = &self.request.bounds;
        let (mut cols, mut rows) = (
            random.within(all_cols.clone()),
            random.within(all_rows.clone()),
        );
        match self.mistake {
            Mistake::Slow(_) | Mistake::Queue(_) => {
                (cols, rows) = (
                    random.within(cols..=*all_cols.end()),
                    random.within(rows..=*all_rows.end()),
                );
                let highest = values
                    .start()
                    .saturating_add(random.value(1, 12))
                    .min(*values.end());
                request.bounds.values = *values.start()..=highest;
            }
            Mistake::CellsAsInfinity if cols < rows => {
                cols = cols.min(all_cols.start() + random.below(3))
            }
            Mistake::CellsAsInfinity => rows = rows.min(all_rows.start() + random.below(3)),
            _ => {}
        }
        let cells = (cols * rows) as u32;
        let dense = Goal::Jumps(cells / 2..=cells - cells / 4);
        let goal = match (self.mistake, random.below(4)) {
            (Mistake::CellsAsInfinity, _) => Goal::Jumps(cells + 1..=cells + 1 + cells / 8),
            (Mistake::NeverWord | Mistake::Slow(Slow::Relaxation), _) => Goal::Never,
            (
                Mistake::Marks(
                    Marks::Route | Marks::Distance | Marks::ParentDirection | Marks::Count,
                ),
                0 | 1,
            ) => dense,
            (Mistake::Missing(Direction::UpLeft), 0) => dense,
            (
                Mistake::Slow(_)
                | Mistake::Queue(_)
                | Mistake::RepeatsAllowed
                | Mistake::Overshoots,
                0,
            ) => Goal::Never,
            (_, 0 | 1) => Goal::Reachable,
            _ => Goal::Jumps(cells / 16..=cells / 5 + 6),
        };
        let effort = request.effort.min(DRAW_EFFORT);
        let goal = if request.goal == Goal::Reachable && goal == Goal::Never {
            Goal::Reachable
        } else {
            goal
        };
        Request {
            goal,
            effort,
            ..request.shape(cols, rows)
        }
    }
}

impl Iterator for Draws<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        while self.cells_left > 0 && !self.context.must_stop() {
            let goal_is_open = matches!(self.request.goal, Goal::Any | Goal::Reachable);
            let request = if goal_is_open {
                self.likely_request()
            } else {
                self.request.clone()
            };
            let mut cells = request.bounds.most_cells() as u64;
            let drawn = generate::case(&request, self.random.fork(), self.context);
            if let Ok(case) = &drawn {
                // Long answers and slow searches cost far more than their cells.
                let weight = match (self.mistake, case.answer.jumps()) {
                    _ if self.request.goal == Goal::Longest => {
                        self.cells_left / 2 / case.grid.cells() as u64 + 1
                    }
                    (_, Some(jumps)) if 4 * jumps as usize > case.grid.cells() => 6,
                    (Mistake::Slow(_), _) => 3,
                    _ => 1,
                };
                cells = weight * case.grid.cells() as u64;
            }
            let is_costly =
                self.mistake.is_slow() || matches!(drawn, Err(Refusal::NotFound { .. }));
            self.cells_left = self
                .cells_left
                .saturating_sub(cells + if is_costly { COSTLY_CELLS } else { DRAW_CELLS });
            match drawn {
                Ok(case) => return Some(case),
                Err(_) if goal_is_open => {}
                Err(refusal) => (self.refusal, self.cells_left) = (Some(refusal), 0),
            }
        }
        None
    }
}
