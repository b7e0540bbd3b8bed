//! What diagnosis and suites know of the bugs beyond their traps. Nothing here moves a seed.

use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::Grid;
use crate::puzzle::bounds::tight_side;
use crate::traps::Mistake::{
    self, Byte, ColumnBound, Infinity, LostWithExit, Queue, RowBound, SmallArrays,
};
use crate::traps::{Slow, needed_answers};

#[rustfmt::skip]
const WRONG_BOUNDS: &[Mistake] = &[
    ColumnBound(UpRight), ColumnBound(Right), ColumnBound(DownRight), ColumnBound(Down),
    ColumnBound(DownLeft), ColumnBound(Left), ColumnBound(UpLeft),
    RowBound(Up), RowBound(UpRight), RowBound(Right), RowBound(DownRight),
    RowBound(Down), RowBound(DownLeft), RowBound(Left), RowBound(UpLeft),
];

const INFINITIES: &[Mistake] = &[
    Infinity {
        limit: 1000,
        prints_never: false,
    },
    Infinity {
        limit: 100,
        prints_never: true,
    },
    Infinity {
        limit: 500,
        prints_never: true,
    },
    Infinity {
        limit: 2000,
        prints_never: true,
    },
    Infinity {
        limit: 5000,
        prints_never: true,
    },
    Infinity {
        limit: 10_000,
        prints_never: true,
    },
];

/// The bugs that come in more forms than the one of their traps, by name.
pub(crate) const OTHER_FORMS: &[(&str, &[Mistake])] = &[
    ("wrong-side-bound", WRONG_BOUNDS),
    ("lost-first-row", &[LostWithExit(Up)]),
    ("lost-first-column", &[LostWithExit(Left)]),
    ("small-infinity", INFINITIES),
    ("byte-distances", &[Byte { signed: true }]),
    ("small-queue", &[Queue(20_000), Queue(40_000)]),
    (
        "small-arrays",
        &[
            SmallArrays {
                cols: true,
                rows: false,
            },
            SmallArrays {
                cols: true,
                rows: true,
            },
        ],
    ),
];

/// The longest side on which the mistake shows readily.
pub(crate) fn modest_side(mistake: Mistake) -> usize {
    match mistake {
        Mistake::Slow(Slow::AllRoutes) | Mistake::OneDigit => 12,
        Mistake::Slow(Slow::MarkOnPop) => 40,
        Mistake::Slow(Slow::Relaxation) | Queue(_) | SmallArrays { .. } => Grid::CONTEST_SIDE,
        Mistake::CellsAsInfinity => 20,
        _ => needed_answers(mistake).map_or(7, |answers| tight_side(*answers.start() as usize)),
    }
}
