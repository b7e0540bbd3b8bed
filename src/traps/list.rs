//! Each named bug, in the one form that its traps are made for. New ones go at the end.

use super::mistake::Marks::{Cell, Count, Distance, ParentDirection, Route};
use super::mistake::Mistake::{self, *};
use super::mistake::Slow::{AllRoutes, MarkOnPop, Relaxation};
use super::trap::Trap;
use crate::Answer;
use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

const fn trap(name: &'static str, mistake: Mistake) -> Trap {
    Trap { name, mistake }
}

pub(crate) const TRAPS: &[Trap] = &[
    trap("start-is-exit", ExitAfterJump),
    trap("swapped-sides", SwappedSides),
    trap("wrong-side-bound", ColumnBound(Up)),
    trap("mark-by-cell", Marks(Cell)),
    trap("mark-by-distance", Marks(Distance)),
    trap("mark-by-parent-direction", Marks(ParentDirection)),
    trap("mark-by-count", Marks(Count)),
    trap("no-cell-twice", Marks(Route)),
    trap("no-direction-rule", RepeatsAllowed),
    trap("no-going-back", NoGoingBack),
    trap("missing-up", Missing(Up)),
    trap("missing-up-right", Missing(UpRight)),
    trap("missing-right", Missing(Right)),
    trap("missing-down-right", Missing(DownRight)),
    trap("missing-down", Missing(Down)),
    trap("missing-down-left", Missing(DownLeft)),
    trap("missing-left", Missing(Left)),
    trap("missing-up-left", Missing(UpLeft)),
    trap("no-diagonals", NoDiagonals),
    trap("lost-first-row", Lost(Up)),
    trap("lost-first-column", Lost(Left)),
    trap("lost-last-row", Lost(Down)),
    trap("lost-last-column", Lost(Right)),
    trap("wraps-rows", WrapsRows),
    trap("overshoots-exit", Overshoots),
    trap("short-jumps", ShortJumps),
    trap("start-bans-right", StartBans(Right)),
    trap("start-bans-down-right", StartBans(DownRight)),
    trap("start-bans-down", StartBans(Down)),
    trap("one-digit-values", OneDigit),
    trap("counts-cells", CountsCells),
    trap(
        "small-infinity",
        Infinity {
            limit: 1000,
            prints_never: true,
        },
    ),
    trap("cells-as-infinity", CellsAsInfinity),
    trap("byte-distances", Byte { signed: false }),
    trap(
        "special-cased-answer",
        SpecialCase {
            found: 8,
            printed: Answer::Jumps(7),
        },
    ),
    trap("wrong-never-word", NeverWord),
    trap("always-never", AlwaysNever),
    trap("small-queue", Queue(10_000)),
    trap(
        "small-arrays",
        SmallArrays {
            cols: false,
            rows: true,
        },
    ),
    trap("exponential-search", Slow(AllRoutes)),
    trap("mark-on-pop", Slow(MarkOnPop)),
    trap("depth-first-relaxation", Slow(Relaxation)),
];
