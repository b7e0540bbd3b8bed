//! For a fault that nothing explains: what the failing grids have in common, and which grids nearby pass.

use std::io;
use std::time::Duration;

use crate::budget::Deadline;
use crate::generate::{self, Case, Context, Goal, Random, Request};
use crate::puzzle::bounds::roomy_side;
use crate::runner::TestBed;
use crate::{Cell, Grid};

const BUDGET: Duration = Duration::from_secs(2);

/// How many other grids are tried for each thing that may be in common.
const OTHER_GRIDS: u64 = 8;

/// How many cells are changed, one at a time.
const CHANGED_CELLS: usize = 12;

/// A longer answer takes too long to make again.
const QUICK_ANSWER: u32 = 2500;

/// Grids with the same answer may have sides up to this at least, so that they are not all alike.
const LEAST_SIDE: usize = 6;

const LEAST_EFFORT: f64 = 0.001;

/// How a grid differs from the failing one.
#[derive(Clone, Copy)]
pub(crate) enum Neighbour {
    Transposed,
    OneColumnFewer,
    OneRowFewer,
    Changed(Cell, u8),
}

/// Of some grids like the failing one, how many fail too.
#[derive(Clone, Copy, Default)]
pub(crate) struct Share {
    pub failed: usize,
    pub tried: usize,
}

#[derive(Clone)]
pub(crate) struct Contrast {
    pub same_shape: Share,
    pub same_answer: Share,
    pub passing: Vec<Neighbour>,
    pub is_cut_short: bool,
}

impl Contrast {
    pub fn of(bed: TestBed<'_>, failing: &Case) -> io::Result<Self> {
        let clock = bed.start_clock();
        let probe = Probe {
            bed,
            grid: &failing.grid,
            deadline: clock.after(BUDGET),
        };
        let jumps = failing.answer.jumps();
        let (cols, rows) = (failing.grid.cols(), failing.grid.rows());

        let passing = probe.passing_neighbours()?;
        let goal = if jumps.is_some() {
            Goal::Reachable
        } else {
            Goal::Any
        };
        let same_shape =
            probe.share_of(Request::any_within(bed.bounds).shape(cols, rows).goal(goal))?;
        let mut same_answer = Share::default();
        if jumps.is_none_or(|jumps| jumps <= QUICK_ANSWER) {
            let side = roomy_side(jumps.unwrap_or(0) as usize)
                .max(LEAST_SIDE)
                .max(cols)
                .max(rows);
            let request = Request::any_within(&bed.bounds.up_to_side(side));
            same_answer = probe.share_of(request.goal(jumps.map_or(Goal::Never, Goal::exactly)))?;
        }
        Ok(Self {
            same_shape,
            same_answer,
            passing,
            is_cut_short: probe.deadline.has_passed(),
        })
    }
}

struct Probe<'a> {
    bed: TestBed<'a>,
    grid: &'a Grid,
    deadline: Deadline<'a>,
}

impl Probe<'_> {
    fn share_of(&self, request: Request) -> io::Result<Share> {
        let request = request.effort(LEAST_EFFORT);
        let must_stop = || self.deadline.has_passed();
        let mut share = Share::default();
        for number in (0..OTHER_GRIDS).take_while(|_| !must_stop()) {
            let Ok(case) = generate::case(
                &request,
                Random::new("contrast", "", number),
                Context::until(&must_stop),
            ) else {
                break;
            };
            if case.grid != *self.grid {
                share.tried += 1;
                share.failed += usize::from(!self.bed.program.passes(&case)?);
            }
        }
        Ok(share)
    }

    /// Each other shape that passes, and the first changed cell that does.
    fn passing_neighbours(&self) -> io::Result<Vec<Neighbour>> {
        let mut passing = Vec::new();
        for neighbour in [
            Neighbour::Transposed,
            Neighbour::OneColumnFewer,
            Neighbour::OneRowFewer,
        ] {
            if self.passes(neighbour)? {
                passing.push(neighbour);
            }
        }
        for (index, &value) in self.grid.values().iter().enumerate().take(CHANGED_CELLS) {
            let other = if value > *self.bed.bounds.values.start() {
                value - 1
            } else {
                value.saturating_add(1)
            };
            let neighbour = Neighbour::Changed(self.grid.cell(index), other);
            if self.passes(neighbour)? {
                passing.push(neighbour);
                break;
            }
        }
        Ok(passing)
    }

    fn passes(&self, neighbour: Neighbour) -> io::Result<bool> {
        match neighbour.of(self.grid) {
            Some(grid) if self.bed.bounds.admits(&grid) && !self.deadline.has_passed() => {
                self.bed.program.passes(&Case::solved(grid))
            }
            _ => Ok(false),
        }
    }
}

impl Neighbour {
    /// `None` if no cell would be left.
    fn of(self, grid: &Grid) -> Option<Grid> {
        let cut_to =
            |cols, rows| (cols * rows > 0).then(|| Grid::from_fn(cols, rows, |cell| grid.at(cell)));
        match self {
            Self::Transposed => Some(grid.transposed()),
            Self::OneColumnFewer => cut_to(grid.cols() - 1, grid.rows()),
            Self::OneRowFewer => cut_to(grid.cols(), grid.rows() - 1),
            Self::Changed(cell, value) => {
                let mut changed = grid.clone();
                changed.set(grid.index(cell), value);
                Some(changed)
            }
        }
    }
}
