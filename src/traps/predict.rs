//! What a program with some mistakes does on a grid.

use super::mistake::{DirectionOrder, Marks, Mistake, Prediction};
use super::{search, work};
use crate::generate::Random;
use crate::puzzle::Case;
use crate::{Answer, Direction, Grid};

/// A grid catches a mistake only if it does in this many orders of the directions.
const ORDERS: usize = 8;

pub(crate) fn catches(mistake: Mistake, case: &Case) -> bool {
    predictions(&[mistake], &case.grid, ORDERS).all(|prediction| prediction.is_wrong(case.answer))
}

/// As `catches`, where the word for no route may be a number, and so may happen to be the right output.
#[cfg(feature = "cli")]
pub(crate) fn catches_in(dialect: &crate::puzzle::Dialect, mistake: Mistake, case: &Case) -> bool {
    let is_another_word = |printed: Answer| dialect.word(printed) != dialect.word(case.answer);
    predictions(&[mistake], &case.grid, ORDERS).all(|prediction| match prediction {
        Prediction::Prints(printed) => is_another_word(printed),
        // Most programs that overlook the start find no route.
        Prediction::Breaks if mistake == Mistake::ExitAfterJump => is_another_word(Answer::Never),
        other => other.is_wrong(case.answer),
    })
}

/// A fixed list of orders: clockwise, its reverse, reading order, its reverse, and then shuffles.
fn orders() -> impl Iterator<Item = DirectionOrder> {
    let reading = [7, 0, 1, 6, 2, 5, 4, 3].map(|way| Direction::ALL[way]);
    let reversed = |mut order: DirectionOrder| {
        order.reverse();
        order
    };
    let mut random = None;
    let shuffles = std::iter::repeat_with(move || {
        let mut order = Direction::ALL;
        random
            .get_or_insert_with(|| Random::new("orders", "", 0))
            .shuffle(&mut order);
        order
    });
    [
        Direction::ALL,
        reversed(Direction::ALL),
        reading,
        reversed(reading),
    ]
    .into_iter()
    .chain(shuffles)
}

/// What a program with these mistakes does, in each of the first `count` orders that can differ.
pub(crate) fn predictions(
    mistakes: &[Mistake],
    grid: &Grid,
    count: usize,
) -> impl Iterator<Item = Prediction> {
    let order_matters =
        |mistake: &Mistake| matches!(mistake, Mistake::Marks(marks) if *marks != Marks::Distance);
    let count = if mistakes.iter().any(order_matters) {
        count
    } else {
        1
    };
    orders()
        .take(count)
        .map(move |order| predict(mistakes, grid, &order))
}

fn predict(mistakes: &[Mistake], grid: &Grid, order: &DirectionOrder) -> Prediction {
    let has = |mistake| mistakes.contains(&mistake);
    let mut unsure = false;
    let found = search::run(mistakes, grid, order);
    let mut answer = found.answer;
    for &mistake in mistakes {
        match (mistake, answer) {
            (Mistake::ExitAfterJump, _) if grid.cells() == 1 => return Prediction::Breaks,
            (Mistake::Queue(room), _) if found.states > room + room / 4 => {
                return Prediction::Breaks;
            }
            (Mistake::Queue(room), _) => unsure |= found.states > room - room / 4,
            (Mistake::SmallArrays { cols, rows }, _) => {
                let overruns = (cols && grid.cols() == Grid::CONTEST_SIDE)
                    || (rows && grid.rows() == Grid::CONTEST_SIDE);
                if overruns && found.answer != Answer::Never {
                    return Prediction::Breaks;
                }
                unsure |= overruns;
            }
            (Mistake::Slow(slow), _) => match work::pace(slow, grid) {
                work::Pace::TooSlow => return Prediction::TooSlow,
                pace => unsure |= pace == work::Pace::Unsure,
            },
            (
                Mistake::Infinity {
                    limit,
                    prints_never,
                },
                Answer::Jumps(jumps),
            ) if jumps >= limit => {
                unsure |= jumps == limit;
                answer = if prints_never {
                    Answer::Never
                } else {
                    Answer::Jumps(limit)
                };
            }
            (Mistake::CellsAsInfinity, Answer::Jumps(jumps)) if jumps as usize >= grid.cells() => {
                unsure |= jumps as usize == grid.cells();
                answer = Answer::Never;
            }
            (Mistake::Byte { signed: true }, Answer::Jumps(jumps)) if jumps % 256 >= 128 => {
                return Prediction::Malformed;
            }
            (Mistake::Byte { .. }, Answer::Jumps(jumps)) => answer = Answer::Jumps(jumps % 256),
            (Mistake::SpecialCase { found, printed }, Answer::Jumps(jumps)) if jumps == found => {
                answer = printed
            }
            (Mistake::CountsCells, Answer::Jumps(jumps)) => answer = Answer::Jumps(jumps + 1),
            (Mistake::AlwaysNever, _) => answer = Answer::Never,
            _ => {}
        }
    }
    match answer {
        _ if unsure => Prediction::Unsure,
        Answer::Never if has(Mistake::NeverWord) => Prediction::Breaks,
        answer => Prediction::Prints(answer),
    }
}
