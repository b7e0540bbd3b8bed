//! The kinds of hard grid.

use std::ops::RangeInclusive;

use super::recipe::Recipe;
use crate::bugs::{Bug, modest_side};
use crate::generate::load::Strain;
use crate::generate::{self, Frame, Goal, Random, Request};
use crate::puzzle::Bounds;
use crate::puzzle::bounds::{overlap, roomy_side};
use crate::traps::needed_answers;

/// Answers at which narrow types and round "infinities" give way.
const ROUND_ANSWERS: [u32; 21] = [
    1001, 256, 128, 1000, 100, 2500, 255, 127, 999, 1024, 512, 2048, 4096, 8192, 5001, 2001, 1023,
    511, 2047, 4095, 500,
];

/// On 100×100 this gives an answer of about 11,300.
const LONGEST_EFFORT: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Smallest,
    Tiny,
    Small,
    SmallWinding,
    SmallNever,
    Row,
    Column,
    Wide,
    Tall,
    Medium,
    EachAnswer,
    RoundAnswer,
    EachSide,
    OneValue,
    LowValues,
    HighValues,
    Uniform,
    Lowest,
    /// Only a suite has it. The plan has each answer in turn.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only a suite uses it")
    )]
    OneJump,
    Winding,
    VeryLong,
    AboveCells,
    Never,
    Heavy,
    WideQueue,
    Trap,
    /// It takes too long for the plan.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only `fuzz` uses it")
    )]
    Longest,
    /// These two have no recipes of their own.
    SourceNumbers,
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only `fuzz` uses it")
    )]
    Mutated,
}

impl Family {
    /// Keys its random streams, and its description among the messages.
    pub fn key(self) -> &'static str {
        match self {
            Self::Smallest => "smallest",
            Self::Tiny => "tiny",
            Self::Small => "small",
            Self::SmallWinding => "small-winding",
            Self::SmallNever => "small-never",
            Self::Row => "row",
            Self::Column => "column",
            Self::Wide => "wide",
            Self::Tall => "tall",
            Self::Medium => "medium",
            Self::EachAnswer => "each-answer",
            Self::RoundAnswer => "round-answer",
            Self::EachSide => "each-side",
            Self::OneValue => "one-value",
            Self::LowValues => "low-values",
            Self::HighValues => "high-values",
            Self::Uniform => "uniform",
            Self::Lowest => "lowest",
            Self::OneJump => "one-jump",
            Self::Winding => "winding",
            Self::VeryLong => "very-long",
            Self::AboveCells => "above-cells",
            Self::Never => "never",
            Self::Heavy => "heavy",
            Self::WideQueue => "wide-queue",
            Self::Trap => "trap",
            Self::Longest => "longest",
            Self::SourceNumbers => "source-numbers",
            Self::Mutated => "mutated",
        }
    }

    /// This family's `turn`-th request within `bounds`, unless they leave none.
    pub fn recipe(self, turn: usize, bounds: &Bounds, random: &mut Random) -> Option<Recipe> {
        if self == Self::Trap {
            let bug = &Bug::all()[turn % Bug::all().len()];
            if needed_answers(bug.mistake())
                .is_some_and(|answers| *answers.start() as usize > bounds.most_cells())
            {
                return None;
            }
            let request =
                Request::any_within(&bounds.up_to_side(modest_side(bug.mistake()))).effort(0.05);
            return Some(Recipe::trap(bug, request));
        }
        if matches!(self, Self::Heavy | Self::WideQueue) {
            let (Frame { cols, rows, .. }, strain) = (
                bounds.largest_frame(),
                if self == Self::Heavy {
                    Strain::States
                } else {
                    Strain::Queue
                },
            );
            return Some(Recipe {
                load: Some(strain),
                ..Request::any_within(bounds).shape(cols, rows).into()
            });
        }
        let answer = match self {
            Self::EachAnswer => Some(turn as u32 + 1),
            Self::RoundAnswer => Some(ROUND_ANSWERS[turn % ROUND_ANSWERS.len()]),
            _ => None,
        };
        let (cols, rows) = self.shape(turn, answer, bounds, random);
        let fit =
            |side: usize, range: &RangeInclusive<usize>| side.clamp(*range.start(), *range.end());
        let frame = bounds.frame(fit(cols, &bounds.cols), fit(rows, &bounds.rows));
        let values = overlap(&self.values(turn, frame, random), &bounds.values)?;
        let request = Request::default()
            .shape(frame.cols, frame.rows)
            .values(values);
        let cells = frame.cells() as u32;
        let percent = |low: u32, high: u32| Goal::Jumps(cells * low / 100..=cells * high / 100 + 2);
        let goal = match self {
            Self::EachAnswer | Self::RoundAnswer => {
                Goal::exactly(answer.filter(|&answer| answer <= cells + cells / 16)?)
            }
            Self::Smallest | Self::OneValue | Self::Uniform => Goal::Any,
            Self::Tiny if turn % 4 == 3 => Goal::Any,
            Self::Tiny | Self::Small | Self::LowValues | Self::HighValues => Goal::Reachable,
            Self::SmallNever | Self::Never => Goal::Never,
            Self::Row | Self::Column | Self::EachSide if turn % 5 == 4 => Goal::Never,
            Self::Row | Self::Column => percent(
                if turn < 4 { 110 } else { 0 },
                if turn < 16 { 130 } else { 60 },
            ),
            Self::SmallWinding | Self::Medium if turn % (if turn < 400 { 8 } else { 32 }) == 7 => {
                percent(40, 80)
            }
            Self::SmallWinding | Self::Medium | Self::EachSide => percent(0, 30),
            Self::Wide | Self::Tall | Self::Winding => percent(10, 20),
            Self::OneJump => Goal::exactly(1),
            Self::Lowest => Goal::exactly(generate::lowest_answer(frame)?),
            Self::Longest => {
                return Some(Recipe {
                    load: Some(Strain::Route),
                    ..request.effort(LONGEST_EFFORT).into()
                });
            }
            Self::VeryLong => percent(60, 90),
            Self::AboveCells => Goal::Jumps(cells + 1..=cells + 1 + cells / 50),
            Self::Heavy | Self::WideQueue | Self::Trap | Self::SourceNumbers | Self::Mutated => {
                return None;
            }
        };
        let hard = matches!(self, Self::AboveCells | Self::RoundAnswer) && cells > 400;
        Some(
            request
                .goal(goal)
                .effort(if hard { 0.1 } else { 0.001 })
                .into(),
        )
    }

    fn shape(
        self,
        turn: usize,
        answer: Option<u32>,
        bounds: &Bounds,
        random: &mut Random,
    ) -> (usize, usize) {
        let (cols, rows) = (*bounds.cols.end(), *bounds.rows.end());
        let mut up_to = |low: usize, high: usize, most: usize| {
            random.within(low.min(most)..=high.min(most).max(low.min(most)))
        };
        match self {
            Self::Smallest => (1, 1),
            Self::Tiny => {
                const SHAPES: [(usize, usize); 10] = [
                    (2, 1),
                    (2, 2),
                    (3, 1),
                    (3, 2),
                    (3, 3),
                    (4, 1),
                    (4, 2),
                    (4, 3),
                    (5, 2),
                    (4, 4),
                ];
                let (long, short) = SHAPES[turn / 2 % SHAPES.len()];
                if (turn + turn / 20).is_multiple_of(2) {
                    (long, short)
                } else {
                    (short, long)
                }
            }
            Self::Small | Self::SmallNever => (up_to(2, 9, cols), up_to(2, 9, rows)),
            Self::OneJump => {
                let side = up_to(2, 9, cols.min(rows));
                (side, side)
            }
            Self::SmallWinding => (up_to(4, 12, cols), up_to(4, 12, rows)),
            Self::Medium => (up_to(8, 40, cols), up_to(8, 40, rows)),
            Self::Row => (if turn < 4 { cols } else { up_to(2, cols, cols) }, 1),
            Self::Column => (1, if turn < 4 { rows } else { up_to(2, rows, rows) }),
            Self::Wide => (cols, up_to(rows / 10, rows / 3, rows)),
            Self::Tall => (up_to(cols / 10, cols / 3, cols), rows),
            Self::EachSide if turn.is_multiple_of(2) => {
                (cols - turn / 2 % cols, up_to(2, 24, rows))
            }
            Self::EachSide => (up_to(2, 24, cols), rows - turn / 2 % rows),
            Self::EachAnswer | Self::RoundAnswer => {
                let side = roomy_side(answer.unwrap_or(0) as usize);
                (up_to(side, 2 * side, cols), up_to(side, 2 * side, rows))
            }
            Self::OneValue
            | Self::LowValues
            | Self::HighValues
            | Self::Uniform
            | Self::Lowest
            | Self::Never
                if turn >= 4 && (self != Self::Uniform || turn.is_multiple_of(4)) =>
            {
                (up_to(1, cols, cols), up_to(1, rows, rows))
            }
            // On the largest shape this takes a second.
            Self::AboveCells if !turn.is_multiple_of(8) => (up_to(8, 40, cols), up_to(2, 16, rows)),
            _ => (cols, rows),
        }
    }

    fn values(self, turn: usize, frame: Frame, random: &mut Random) -> RangeInclusive<u8> {
        let (lowest, highest) = (frame.lowest, frame.highest);
        match self {
            Self::OneValue => {
                // The first is a value above 1 that leads to the exit, where there is one.
                let divides = |&value: &u8| {
                    [frame.cols, frame.rows]
                        .iter()
                        .all(|side| (side - 1).is_multiple_of(value.into()))
                };
                let first = (lowest.max(2)..=highest).find(divides).unwrap_or(lowest);
                let value = if turn == 0 {
                    first
                } else {
                    random.value(lowest, highest)
                };
                value..=value
            }
            Self::Never if turn % 2 == 1 => lowest..=lowest.saturating_add(2),
            Self::LowValues => lowest..=lowest.saturating_add(1 + (turn % 3) as u8),
            Self::HighValues => highest.saturating_sub(3 + (turn % 3) as u8)..=highest,
            Self::Tiny | Self::Small if !turn.is_multiple_of(3) => {
                lowest..=frame.highest_distinct()
            }
            _ => lowest..=highest,
        }
    }
}
