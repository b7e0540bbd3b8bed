//! What the terminal and the pages both say of an explained fault.

use super::catalog::{is_chinese, say, sentence};
use super::puzzle::direction_name;
use crate::bugs::Bug;
use crate::explain::{Explanation, MistakeKind};
use crate::locate::{Meaning, Obstacle};
use crate::observe::{DepartureKind, Point};
use crate::solve::DeadEnd;
use crate::stress::Verdict;

/// A longer list would not be read.
const MOST_LISTED: usize = 6;

sentence!(MistakeKind, |kind| match kind {
    Self::Bug(bug) => bug_title(bug),
    Self::Watched(departure) => departure.to_string(),
    Self::Reported(meaning) => meaning_title(*meaning),
    Self::Unknown(Verdict::Accepted) => say!("undefined-behaviour"),
    Self::Unknown(Verdict::WrongAnswer) => say!("kind-wrong-answer"),
    Self::Unknown(Verdict::TimeLimit) => say!("kind-time"),
    Self::Unknown(Verdict::MemoryLimit) => say!("kind-memory"),
    Self::Unknown(Verdict::RuntimeError) => say!("kind-crash"),
    Self::Unknown(Verdict::OutputLimit) => say!("kind-output"),
});

sentence!(Obstacle, |obstacle| match obstacle {
    Self::NoSandbox => say!("edit-too-risky"),
    Self::CrashesInTheSandbox => say!("edit-writes-outside"),
});

sentence!(DepartureKind, |kind| match kind {
    Self::SwappedSides => say!("title-swapped-sides"),
    Self::Misread => say!("kind-misread"),
    Self::NoRouteWord => say!("title-wrong-never-word"),
    Self::OneCell => say!("title-start-is-exit"),
    Self::WrongCount => say!("kind-wrong-count"),
    Self::Illegal => say!("kind-illegal"),
    Self::NeverTried => say!("kind-never-tried"),
    Self::Dropped => say!("kind-dropped"),
    Self::NeverSearches => say!("kind-never-searches"),
    Self::NeverExpanded => say!("kind-never-expanded"),
    Self::OutOfOrder => say!("kind-out-of-order"),
    Self::KeptTooEarly => say!("kind-kept-too-early"),
    Self::ResultLost => say!("kind-result-lost"),
    Self::WrongExit => say!("kind-wrong-exit"),
    Self::Repeats => say!("kind-repeats"),
});

fn meaning_title(meaning: Meaning) -> String {
    match meaning {
        Meaning::OutsideAnArray | Meaning::OutOfRange => say!("kind-range"),
        Meaning::NoReturn => say!("kind-no-return"),
        Meaning::Overflow => say!("kind-overflow"),
        Meaning::Unset => say!("kind-unset"),
        Meaning::DeepRecursion => say!("kind-recursion"),
        Meaning::EmptyContainer => say!("kind-empty"),
        Meaning::DivisionByZero => say!("kind-division"),
        Meaning::BadReading => say!("kind-misread"),
    }
}

fn bug_title(bug: &Bug) -> String {
    say!(&format!("title-{}", bug.name()))
}

/// A bug's name is made of English words, so it tells a reader of Chinese nothing.
pub(crate) fn bug_label(bug: &Bug) -> String {
    if is_chinese() {
        bug_title(bug)
    } else {
        bug.name().into()
    }
}

/// What the copy with all the edits has passed.
pub(crate) fn proof_of_edits(explanation: &Explanation) -> String {
    if !explanation.is_wholly_mended() {
        say!("edit-helps")
    } else if explanation.edits() > 1 {
        say!("edit-passes-both")
    } else {
        say!("edit-passes")
    }
}

pub(crate) fn edits_on_lines(lines: &[usize]) -> String {
    say!("edits-on-lines", lines = listed(lines))
}

pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(&say!("word-separator"))
}

/// With an ellipsis for the rest.
pub(crate) fn first_few<T: ToString>(items: impl ExactSizeIterator<Item = T>) -> String {
    let ellipsis = (items.len() > MOST_LISTED).then(|| "…".into());
    let first = items.take(MOST_LISTED).map(|item| item.to_string());
    listed(first.chain(ellipsis))
}

sentence!(DeadEnd, |dead_end| match dead_end {
    Self::NoFirstJump => say!("never-no-first-jump"),
    Self::NoJumpToTheExit => say!("never-no-last-jump"),
    Self::LastCellsUnreached(cells) => {
        let points = cells.iter().copied().map(Point::from);
        say!("never-unreached", cells = first_few(points))
    }
    Self::WouldRepeat(cell, direction) => {
        say!(
            "never-would-repeat",
            cell = Point::from(*cell),
            direction = direction_name(*direction)
        )
    }
});
