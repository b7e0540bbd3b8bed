//! What watching a program can show.

use super::playback::Playback;
use super::search::{Breach, Point, Step};
use crate::syntax::Replacement;
use crate::{Direction, Grid};

/// One mistake.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub departure: Departure,
    /// The line that holds it, and then any that play a part. They are counted from 1.
    pub lines: Vec<usize>,
    /// The grid that it is told on. The program fails this, unless the mistake only costs time.
    pub grid: Grid,
    /// The jump on that grid at which it shows.
    pub step: Option<Step>,
    /// The program's search on that grid.
    pub playback: Playback,
    /// All the grids that it was seen on.
    pub seen_on: Vec<Grid>,
    /// On how many of them an experiment has confirmed it.
    pub confirmed_on: usize,
    pub remedy: Option<Remedy>,
    /// Whether one changed token often does this, so that a search for an edit is worth its time.
    pub may_be_a_slip: bool,
}

/// An edit that the evidence calls for. It has not been tried yet.
#[derive(Clone, Debug)]
pub(crate) struct Remedy {
    pub rule: &'static str,
    pub replacements: Vec<Replacement>,
}

/// A test in the program, as it stood at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub line: usize,
    /// With the values of its indices put in, as `vis[1][4]`.
    pub text: String,
    pub holds: bool,
    /// Its operands that are no numbers.
    pub values: Vec<(String, i32)>,
}

/// How the program's search, or what it does around that, differs from a right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    /// It takes the header's two numbers the other way round.
    SwappedSides,
    /// What it uses as a cell's value is not the input's.
    Misread {
        cell: Point,
        used: i64,
        right: i64,
    },
    /// What it prints where there is no route.
    NoRouteWord {
        printed: String,
        right: String,
    },
    /// It does not see that the start of a 1×1 grid is its exit.
    OneCell,
    /// It prints its own count of jumps plus this.
    CountOffset(i32),
    /// What it prints is not the number of jumps on the route that it has found.
    WrongCount {
        jumps: u32,
    },
    /// It takes a jump that breaks a rule, on the route whose count it prints.
    Illegal {
        breach: Breach,
        value: i64,
    },
    /// It goes the same way twice, because its test of the last direction is always given the same one.
    DirectionNotHandedOn,
    /// It searches from the exit as if each jump could be reversed.
    Backward,
    /// It searches from both ends, and joins two halves that make no legal route.
    WrongJoint,
    NeverTried(Vec<Direction>),
    /// Because of this test, it answers without a search.
    NeverSearches(Test),
    /// A test refuses a jump that the best route needs.
    Dropped {
        test: Test,
        cause: Cause,
    },
    /// It takes a jump that the best route needs, and never goes on from there.
    NeverExpanded,
    /// A longer route gets to a state, or to the exit, before the best one does.
    OutOfOrder {
        method: Method,
        jumps: u32,
    },
    /// It fills a table in sweeps, and stops before the best route has been followed.
    TooFewSweeps,
    /// A recursion stores a result that it got while a state which that depends on was still open.
    KeptTooEarly,
    /// A later route's count replaces the best one's.
    Overwritten {
        best: u32,
        last: u32,
    },
    /// It finds the best route, and prints something else. Taking the test the other way mends that.
    ResultLost {
        jumps: u32,
        test: Option<Test>,
    },
    /// It gets to the exit in so many jumps, and searches on from there.
    PassesTheExit {
        jumps: u32,
    },
    /// It prints a count although it never gets to the exit.
    WrongExit,
    /// It expands one state again and again.
    Repeats {
        method: Method,
        takes_marks_back: bool,
        times: usize,
        shape: String,
    },
}

/// A departure without its particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DepartureKind {
    SwappedSides,
    Misread,
    NoRouteWord,
    OneCell,
    WrongCount,
    Illegal,
    NeverTried,
    Dropped,
    NeverSearches,
    NeverExpanded,
    OutOfOrder,
    KeptTooEarly,
    ResultLost,
    WrongExit,
    Repeats,
}

/// Why a test refuses a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The cell had been entered in this other direction, or else it is the start.
    Mark(Option<Direction>),
    /// The mark is set on another state than the one that is queued.
    MisplacedMark,
    /// The mark that is tested is another state's than the one that is queued.
    MisplacedTest,
    /// The start counts as entered in that jump's direction.
    StartDirection,
    GoingBack,
    /// The test leads to a `break`, and so refuses whatever its loop had still to try.
    Break,
    /// The test rightly lets an earlier jump through, and a `break` follows that one.
    BreakAfterAJump,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Recursion,
    Container,
}

impl Finding {
    /// For one that is made in a copy whose lines have moved.
    pub fn renumber(&mut self, original: impl Fn(usize) -> usize) {
        for line in &mut self.lines {
            *line = original(*line);
        }
        if let Departure::Dropped { test, .. } = &mut self.departure {
            test.line = original(test.line);
        }
    }

    /// Whether it tells of a jump that some best route needs, which is not the route that a report shows.
    pub fn leaves_the_shown_route(&self) -> bool {
        let names_a_needed_jump = matches!(
            self.departure,
            Departure::Dropped { .. }
                | Departure::NeverExpanded
                | Departure::OutOfOrder { .. }
                | Departure::KeptTooEarly
        );
        let is_off_it = |step| !Step::on_the_shown_route(&self.grid).contains(&step);
        names_a_needed_jump && self.step.is_some_and(is_off_it)
    }

    pub fn is_the_same_mistake_as(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.departure) == std::mem::discriminant(&other.departure)
            && self.lines.first() == other.lines.first()
    }
}

impl Departure {
    pub fn kind(&self) -> DepartureKind {
        match self {
            Self::SwappedSides => DepartureKind::SwappedSides,
            Self::Misread { .. } => DepartureKind::Misread,
            Self::NoRouteWord { .. } => DepartureKind::NoRouteWord,
            Self::OneCell => DepartureKind::OneCell,
            Self::CountOffset(_) | Self::WrongCount { .. } => DepartureKind::WrongCount,
            Self::Illegal { .. }
            | Self::DirectionNotHandedOn
            | Self::Backward
            | Self::WrongJoint => DepartureKind::Illegal,
            Self::NeverTried(_) => DepartureKind::NeverTried,
            Self::Dropped { .. } => DepartureKind::Dropped,
            Self::NeverSearches(_) => DepartureKind::NeverSearches,
            Self::NeverExpanded | Self::TooFewSweeps => DepartureKind::NeverExpanded,
            Self::OutOfOrder { .. } => DepartureKind::OutOfOrder,
            Self::KeptTooEarly => DepartureKind::KeptTooEarly,
            Self::Overwritten { .. } | Self::ResultLost { .. } => DepartureKind::ResultLost,
            Self::PassesTheExit { .. } | Self::WrongExit => DepartureKind::WrongExit,
            Self::Repeats { .. } => DepartureKind::Repeats,
        }
    }

    pub fn leaves_the_grid(&self) -> bool {
        matches!(
            self,
            Self::Illegal {
                breach: Breach::Outside,
                ..
            }
        )
    }

    /// Why a needed jump is refused, if that is what happens.
    pub fn cause_of_refusal(&self) -> Option<Cause> {
        match self {
            Self::Dropped { cause, .. } => Some(*cause),
            _ => None,
        }
    }

    /// Whether its jump is one that the best route needs. Otherwise it is one that the program should not have taken.
    pub fn is_about_a_needed_jump(&self) -> bool {
        !matches!(self.kind(), DepartureKind::Illegal | DepartureKind::Repeats)
    }

    pub(super) fn may_be_a_slip(&self) -> bool {
        match self {
            Self::Dropped { cause, .. } => !matches!(cause, Cause::GoingBack),

            Self::OutOfOrder { method, .. } | Self::Repeats { method, .. } => {
                *method == Method::Container
            }
            Self::Backward | Self::TooFewSweeps | Self::WrongJoint | Self::KeptTooEarly => false,
            _ => true,
        }
    }
}
