//! Generating smaller grids of a like shape and answer.
//!
//! A fault that needs a long route survives no local step, since nearly every cell is on the route.

use super::shrinker::Shrinker;
use crate::generate::{self, Context, Frame, Goal, Random, Request};
use crate::puzzle::Bounds;
use crate::{Answer, Grid};

/// Shapes of up to this many cells are all tried.
const TINY: usize = 20;

/// The sizes that are generated, in 64ths of the present cells.
const SHARES: [usize; 14] = [1, 2, 4, 8, 12, 16, 24, 32, 40, 48, 54, 58, 61, 63];

/// A 64th of a huge grid is still slow to run, so these sizes come first where they are smaller.
const FIRST_SIZES: [usize; 5] = [4, 12, 40, 150, 600];

impl Shrinker<'_> {
    /// Draws random grids of each tiny shape, from the smallest up, `draws` of each at most. Tells whether one did.
    pub fn regrow_tiny(&mut self, bounds: &Bounds, draws: usize, random: &mut Random) -> bool {
        let shapes = (1..=TINY.min(self.best.cells())).flat_map(|cells| {
            (1..=cells)
                .filter(move |rows| cells % rows == 0)
                .map(move |rows| (cells / rows, rows))
        });
        let present = (self.best.cells(), self.best.rows());
        for (cols, rows) in shapes.filter(|&(cols, rows)| (cols * rows, rows) < present) {
            if !bounds.cols.contains(&cols) || !bounds.rows.contains(&rows) {
                continue;
            }
            let frame = bounds.frame(cols, rows);
            let highest = frame.highest_distinct();
            let grids =
                usize::from(highest - frame.lowest + 1).saturating_pow(frame.cells() as u32);
            for _ in 0..draws.min(grids.saturating_mul(4)) {
                let highest = random.value(highest.min(frame.lowest.saturating_add(1)), highest);
                if self.propose(Frame { highest, ..frame }.uniform(random)) {
                    return true;
                }
                if self.is_over() {
                    return false;
                }
            }
        }
        false
    }

    /// Generates grids on ever larger shapes below the present one, `draws` for each size. Tells whether one did.
    pub fn regrow(&mut self, bounds: &Bounds, draws: usize, random: &mut Random) -> bool {
        let original = self.best.clone();
        let answer = crate::solve(&original);
        let sizes = SHARES.map(|share| original.cells() * share / 64);
        let first_sizes = FIRST_SIZES.into_iter().filter(|&cells| cells < sizes[0]);
        for cells in first_sizes.chain(sizes) {
            for _ in 0..if cells < 2 { 0 } else { draws } {
                let Some(request) = likeness(&original, answer, cells, random).within(bounds)
                else {
                    continue;
                };
                let case = generate::case(
                    &request.effort(0.002),
                    random.fork(),
                    Context::until(self.must_stop),
                );
                if case.is_ok_and(|case| self.propose(case.grid)) {
                    return true;
                }
                if self.is_over() {
                    return false;
                }
            }
        }
        false
    }
}

/// A request for about `cells` cells that keeps some of the original's traits, chosen at random.
fn likeness(original: &Grid, answer: Answer, cells: usize, random: &mut Random) -> Request {
    let cols = match random.below(6) {
        0 => original.cols(),
        1 => cells / original.rows(),
        2 => cells.isqrt(),
        _ => (cells as u64 * original.cols() as u64 / original.rows() as u64).isqrt() as usize,
    };
    let cols = cols.clamp(1, cells.min(Grid::MAX_SIDE));
    let rows = (cells / cols).min(Grid::MAX_SIDE);
    let most = (cols * rows + cols * rows / 8) as u32;
    let goal = match (answer, random.below(6)) {
        (Answer::Never, _) => Goal::Never,
        (Answer::Jumps(jumps), 0..=2) if jumps <= most => Goal::exactly(jumps),
        (Answer::Jumps(jumps), 0..=3) => Goal::Jumps(jumps.min(most) * 3 / 4..=jumps.min(most)),
        (Answer::Jumps(jumps), 4) => Goal::Jumps(0..=jumps.min(most)),
        (Answer::Jumps(_), _) => Goal::Reachable,
    };
    let lowest = original.values().iter().copied().fold(u8::MAX, u8::min);
    let values = if random.below(2) == 0 {
        lowest..=original.largest_value()
    } else {
        1..=original.largest_value().max(Grid::CONTEST_VALUE)
    };
    Request::default()
        .shape(cols, rows)
        .values(values)
        .goal(goal)
}
