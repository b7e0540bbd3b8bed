//! The grids from which a suspect's witnesses and controls are picked.

use super::Diagnosis;
use crate::Direction;
use crate::bugs::modest_side;
use crate::generate::{Case, Context, Goal, Random, Request};
use crate::traps::{self, Draws, Mistake, needed_answers};

/// A grid with a longer answer than this takes up to a second to make.
pub(super) const CHEAP_ANSWER: u32 = 1500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sample {
    Witnesses,
    Controls,
}

pub(super) fn needs_costly_answers(mistake: Mistake) -> bool {
    needed_answers(mistake).is_some_and(|answers| *answers.start() > CHEAP_ANSWER)
}

/// Some mistakes show on so few grids that the usual draws hold too few witnesses.
fn for_witnesses(mistake: Mistake, request: Request) -> Request {
    const EFFORT_FOR_RARE_ONES: f64 = 2.0;
    match mistake {
        // Only the largest grids have the states to fill a queue.
        Mistake::Queue(_) => {
            let largest = request.bounds.largest_frame();
            request
                .shape(largest.cols, largest.rows)
                .effort(EFFORT_FOR_RARE_ONES)
        }
        // Few best routes go straight away from the exit, and fewer still at the far side.
        Mistake::ColumnBound(Direction::UpLeft) | Mistake::RowBound(Direction::UpLeft) => {
            request.effort(EFFORT_FOR_RARE_ONES)
        }
        _ => request,
    }
}

impl Diagnosis<'_> {
    /// Modest grids on which the mistake tends to show, or for controls, on which it just does not.
    pub(super) fn draws<'s>(
        &self,
        mistake: Mistake,
        sample: Sample,
        must_stop: &'s (dyn Fn() -> bool + Sync),
    ) -> impl Iterator<Item = Case> + use<'s> {
        let bounds = self.tester.bounds.up_to_side(modest_side(mistake));
        let request = Request::any_within(&bounds).effort(0.2);
        let largest = bounds.largest_frame();
        let request = match (
            sample,
            needed_answers(mistake).map(|answers| answers.into_inner()),
        ) {
            // Trying shape after shape for so long an answer would take too long.
            (_, Some((low, _))) if needs_costly_answers(mistake) => {
                let answer = if sample == Sample::Controls {
                    low * 3 / 4
                } else {
                    low
                };
                Some(
                    request
                        .shape(largest.cols, largest.rows)
                        .goal(Goal::exactly(answer)),
                )
            }
            (Sample::Witnesses, _) => {
                traps::narrowed(mistake, &for_witnesses(mistake, request)).ok()
            }
            (_, Some((low, high))) if low == high => {
                Some(request.goal(Goal::Jumps(low.saturating_sub(3)..=low + 3)))
            }
            (_, Some((low, _))) => Some(request.goal(Goal::Jumps(low * 3 / 4..=low - 2))),
            (_, None) if mistake == Mistake::CellsAsInfinity => {
                let cols = largest.cols;
                let rows = *bounds.rows.start();
                let cells = (cols * rows) as u32;
                Some(
                    request
                        .shape(cols, rows)
                        .goal(Goal::Jumps(cells * 3 / 4..=cells - 1)),
                )
            }
            (_, None) => Some(request),
        };
        let random = Random::new("witness", "", sample as u64);
        request
            .map(|request| Draws::new(mistake, request, random, Context::until(must_stop)))
            .into_iter()
            .flatten()
    }
}
