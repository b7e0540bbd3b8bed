//! The single mistakes that bugs are made of.

use crate::{Answer, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mistake {
    SwappedSides,
    OneDigit,
    /// Jumps this way need the column to be within the number of rows.
    ColumnBound(Direction),
    /// Jumps this way need the row to be within the number of columns.
    RowBound(Direction),
    Missing(Direction),
    NoDiagonals,
    /// The border row or column on this side cannot be landed on.
    Lost(Direction),
    /// The same, and in a single row or column that goes for the exit too.
    LostWithExit(Direction),
    WrapsRows,
    Overshoots,
    ShortJumps,
    StartBans(Direction),
    RepeatsAllowed,
    NoGoingBack,
    Marks(Marks),
    ExitAfterJump,
    /// Answers above the limit come out as `NEVER`, or as the limit.
    Infinity {
        limit: u32,
        prints_never: bool,
    },
    CellsAsInfinity,
    Byte {
        signed: bool,
    },
    SpecialCase {
        found: u32,
        printed: Answer,
    },
    CountsCells,
    NeverWord,
    AlwaysNever,
    /// The queue has room for this many states.
    Queue(u32),
    SmallArrays {
        cols: bool,
        rows: bool,
    },
    Slow(Slow),
}

impl Mistake {
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Slow(_))
    }
}

/// What a search remembers about where it has been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Marks {
    /// The cell and the direction of entry, which is right.
    #[default]
    CellAndDirection,
    Cell,
    /// The cell, but a second entry at the same distance is let in.
    Distance,
    ParentDirection,
    /// How often the cell was entered, up to twice from any directions.
    Count,
    /// The cell and the direction, and the route so far.
    Route,
}

/// Searches that are right, and take too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slow {
    AllRoutes,
    MarkOnPop,
    Relaxation,
}

/// What a program does on one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prediction {
    Prints(Answer),
    /// Something that is neither a count nor `NEVER`.
    Malformed,
    /// A crash or a wrong output; which one depends on the program.
    Breaks,
    TooSlow,
    /// Too near a threshold to tell.
    Unsure,
}

impl Prediction {
    pub fn is_wrong(self, right: Answer) -> bool {
        self != Self::Prints(right) && self != Self::Unsure
    }
}

/// The order in which a program tries the directions.
pub(crate) type DirectionOrder = [Direction; 8];
