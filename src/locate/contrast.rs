//! For a fault that nothing explains: what the failing grids have in common, and which grids nearby pass.

use std::io;

use crate::generate::{self, Case, Context, Goal, Random, Request};
use crate::puzzle::Bounds;
use crate::runner::Program;
use crate::stress::{Fault, Outcome};
use crate::{Cell, Grid};

/// How many other grids are tried for each thing that may be in common, and how many cells are changed.
const OTHERS: usize = 8;
const CHANGED_CELLS: usize = 12;

/// A longer answer takes too long to make again.
const QUICK_ANSWER: u32 = 2500;

#[derive(Clone, Copy)]
pub(crate) enum Neighbour {
    Transposed,
    OneColumnFewer,
    OneRowFewer,
    Changed(Cell, u8),
}

/// Of some grids like the failing one, how many fail too.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub failed: usize,
    pub tried: usize,
}

pub(crate) struct Contrast {
    pub same_shape: Share,
    pub same_answer: Share,
    pub passing: Vec<Neighbour>,
}

impl Contrast {
    pub fn of(
        program: &Program,
        Fault { grid, expected, .. }: &Fault,
        bounds: &Bounds,
    ) -> io::Result<Self> {
        let passes = |grid: &Grid| {
            Ok::<_, io::Error>(program.run(grid)?.outcome == Outcome::Answer(crate::solve(grid)))
        };
        let share = |request: Option<Request>| {
            let case = |number| {
                generate::case(
                    &request.clone()?.effort(0.001),
                    Random::new("contrast", "", number as u64),
                    Context::ALONE,
                )
                .ok()
            };
            let others: Vec<Case> = (0..OTHERS)
                .map_while(case)
                .filter(|case| case.grid != *grid)
                .collect();
            let passed = others
                .iter()
                .map(|case| passes(&case.grid).map(usize::from))
                .sum::<io::Result<usize>>()?;
            Ok::<_, io::Error>(Share {
                failed: others.len() - passed,
                tried: others.len(),
            })
        };
        let (cols, rows, jumps) = (grid.cols(), grid.rows(), expected.jumps());
        let roomy = bounds.up_to_side(
            cols.max(rows)
                .max(6 + (6 * jumps.unwrap_or(0) as usize).isqrt()),
        );
        let same_answer =
            Request::any_within(&roomy).goal(jumps.map_or(Goal::Never, Goal::exactly));
        let same_shape = Request::any_within(bounds)
            .shape(cols, rows)
            .goal(if jumps.is_some() {
                Goal::Reachable
            } else {
                Goal::Any
            });

        let cut =
            |cols, rows| (cols * rows > 0).then(|| Grid::from_fn(cols, rows, |cell| grid.at(cell)));
        let shapes = [
            (Neighbour::Transposed, Some(grid.transposed())),
            (Neighbour::OneColumnFewer, cut(cols - 1, rows)),
            (Neighbour::OneRowFewer, cut(cols, rows - 1)),
        ];
        let changed = |index: usize| {
            let (mut changed, value) = (grid.clone(), grid.values()[index]);
            let other = if value > *bounds.values.start() {
                value - 1
            } else {
                value.saturating_add(1)
            };
            changed.set(index, other);
            (Neighbour::Changed(grid.cell(index), other), Some(changed))
        };
        let mut passing = Vec::new();
        for (neighbour, other) in shapes
            .into_iter()
            .chain((0..grid.cells().min(CHANGED_CELLS)).map(changed))
        {
            if let Some(other) = other.filter(|other| {
                bounds.admits(other) && !matches!(passing.last(), Some(Neighbour::Changed(..)))
            }) && passes(&other)?
            {
                passing.push(neighbour);
            }
        }
        Ok(Self {
            same_shape: share(Some(same_shape))?,
            same_answer: share(Some(same_answer).filter(|_| jumps <= Some(QUICK_ANSWER)))?,
            passing,
        })
    }
}
