//! The single mistakes that bugs are made of, and what a program with several of them prints.

use super::{load, search};
use crate::generate::Random;
use crate::{Answer, Direction, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Quirk {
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

impl Quirk {
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Slow(_))
    }
}

/// What a search remembers about where it has been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Marks {
    /// The cell and the direction of entry, which is right.
    #[default]
    Entry,
    Cell,
    /// The cell, but a second entry at the same distance is let in.
    Distance,
    ParentDirection,
    /// How often the cell was entered, up to twice from any directions.
    Count,
    /// The cell and the direction, and the route so far.
    Route,
}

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
pub(crate) type Order = [Direction; 8];

/// A fixed list of orders: clockwise, its reverse, reading order, its reverse, and then shuffles.
fn orders() -> impl Iterator<Item = Order> {
    let reading = [7, 0, 1, 6, 2, 5, 4, 3].map(|way| Direction::ALL[way]);
    let reversed = |mut order: Order| {
        order.reverse();
        order
    };
    let mut random = None;
    let shuffles = std::iter::repeat_with(move || {
        let mut order = Direction::ALL;
        random.get_or_insert_with(|| Random::new("orders", "", 0)).shuffle(&mut order);
        order
    });
    [Direction::ALL, reversed(Direction::ALL), reading, reversed(reading)].into_iter().chain(shuffles)
}

/// What a program with these quirks does, in each of the first `count` orders that can differ.
pub(crate) fn predictions(quirks: &[Quirk], grid: &Grid, count: usize) -> impl Iterator<Item = Prediction> {
    let order_matters = |quirk: &Quirk| matches!(quirk, Quirk::Marks(marks) if *marks != Marks::Distance);
    let count = if quirks.iter().any(order_matters) { count } else { 1 };
    orders().take(count).map(move |order| predict(quirks, grid, &order))
}

fn predict(quirks: &[Quirk], grid: &Grid, order: &Order) -> Prediction {
    let has = |quirk| quirks.contains(&quirk);
    let mut unsure = false;
    let found = search::run(quirks, grid, order);
    let mut answer = found.answer;
    for &quirk in quirks {
        match (quirk, answer) {
            (Quirk::ExitAfterJump, _) if grid.cells() == 1 => return Prediction::Breaks,
            (Quirk::Queue(room), _) if found.states > room + room / 4 => return Prediction::Breaks,
            (Quirk::Queue(room), _) => unsure |= found.states > room - room / 4,
            (Quirk::SmallArrays { cols, rows }, _) => {
                let overruns =
                    (cols && grid.cols() == Grid::CONTEST_SIDE) || (rows && grid.rows() == Grid::CONTEST_SIDE);
                if overruns && found.answer != Answer::Never {
                    return Prediction::Breaks;
                }
                unsure |= overruns;
            }
            (Quirk::Slow(slow), _) => match load::pace(slow, grid) {
                load::Pace::TooSlow => return Prediction::TooSlow,
                pace => unsure |= pace == load::Pace::Unsure,
            },
            (Quirk::Infinity { limit, prints_never }, Answer::Jumps(jumps)) if jumps >= limit => {
                unsure |= jumps == limit;
                answer = if prints_never { Answer::Never } else { Answer::Jumps(limit) };
            }
            (Quirk::CellsAsInfinity, Answer::Jumps(jumps)) if jumps as usize >= grid.cells() => {
                unsure |= jumps as usize == grid.cells();
                answer = Answer::Never;
            }
            (Quirk::Byte { signed: true }, Answer::Jumps(jumps)) if jumps % 256 >= 128 => return Prediction::Malformed,
            (Quirk::Byte { .. }, Answer::Jumps(jumps)) => answer = Answer::Jumps(jumps % 256),
            (Quirk::SpecialCase { found, printed }, Answer::Jumps(jumps)) if jumps == found => answer = printed,
            (Quirk::CountsCells, Answer::Jumps(jumps)) => answer = Answer::Jumps(jumps + 1),
            (Quirk::AlwaysNever, _) => answer = Answer::Never,
            _ => {}
        }
    }
    match answer {
        _ if unsure => Prediction::Unsure,
        Answer::Never if has(Quirk::NeverWord) => Prediction::Breaks,
        answer => Prediction::Prints(answer),
    }
}
