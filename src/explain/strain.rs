//! Grids of growing size that keep a search busy. A crash or a time-out on one shows even beside wrong answers.

use std::io;

use crate::generate::Random;
use crate::puzzle::Bounds;
use crate::runner::TestBed;
use crate::stress::{Fault, Outcome};
use crate::{Direction, Grid};

const SIDES: [usize; 5] = [7, 12, 25, 50, Grid::CONTEST_SIDE];

/// With values up to this, nearly every state is reached, and by many routes.
const HIGHEST_VALUE: u8 = 3;

/// On the smallest grid on which the program crashes or runs out of something, twice over.
pub(super) fn first_breakdown(bed: TestBed<'_>) -> io::Result<Option<Fault>> {
    let breaks_down =
        |fault: &Fault| fault.outcome.is_exhausted() || matches!(fault.outcome, Outcome::Crash(_));
    for side in SIDES {
        let grid = crowded(&bed.bounds.up_to_side(side));
        let fault = bed.program.fault_on(&grid)?;
        if breaks_down(&fault) && breaks_down(&bed.program.fault_on(&grid)?) {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

/// As far as the values allow, no jump lands on its exit, so that a search cannot stop early.
fn crowded(bounds: &Bounds) -> Grid {
    let (cols, rows) = (*bounds.cols.end(), *bounds.rows.end());
    let lowest = *bounds.values.start();
    let highest = HIGHEST_VALUE.clamp(lowest, *bounds.values.end());
    let values = Random::new("strain", "", 0).values(lowest, highest, cols * rows);
    let mut grid = Grid::from_values(cols, rows, values);
    for index in 0..grid.cells() {
        let cell = grid.cell(index);
        if Direction::ALL
            .iter()
            .any(|&direction| grid.landing(cell, direction) == Some(grid.exit()))
        {
            grid.set(
                index,
                if grid.at(cell) == lowest {
                    highest
                } else {
                    lowest
                },
            );
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_grid_has_no_route() {
        let grid = crowded(&Bounds::CONTEST.up_to_side(12));
        assert_eq!(
            (grid.cells(), crate::solve(&grid)),
            (144, crate::Answer::Never)
        );
    }
}
