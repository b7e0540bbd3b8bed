//! What is said of a program's own search. Cells are written as (row, column), and both are counted from 1.

use super::catalog::{say, sentence};
use super::explain::listed;
use super::puzzle::direction_name;
use crate::observe::{Breach, Cause, Departure, Finding, Method, Point, Step, Test};
use crate::puzzle::text::printable;

sentence!(Point, |point| format!(
    "({},{})",
    point.row + 1,
    point.col + 1
));

sentence!(Test, |test| {
    let text = printable(&test.text);
    let outcome = if test.holds {
        say!("watch-test-true", text)
    } else {
        say!("watch-test-false", text)
    };
    let values = test
        .values
        .iter()
        .map(|(name, value)| format!("{} = {value}", printable(name)));
    match listed(values) {
        values if values.is_empty() => outcome,
        values => say!("watch-test-values", outcome, values),
    }
});

sentence!(Finding, |finding| {
    let mut sentences = vec![what_happens(finding)];
    sentences.extend(advice(&finding.departure));
    if finding.confirmed_on > 0 {
        sentences.push(confirmation(&finding.departure, finding.confirmed_on));
    }
    sentences.join("\n")
});

fn jump(step: Option<Step>) -> String {
    let Some(step @ Step { from, to }) = step else {
        return String::new();
    };
    match step.direction() {
        Some(direction) => say!(
            "watch-jump",
            from,
            to,
            direction = direction_name(direction)
        ),
        None => format!("{from} → {to}"),
    }
}

fn what_happens(finding: &Finding) -> String {
    let line = finding.lines.first().copied().unwrap_or_default();
    let second_line = finding.lines.get(1).copied().unwrap_or(line);
    let jump = jump(finding.step);
    match &finding.departure {
        Departure::SwappedSides => say!("watch-sides", line),
        Departure::Misread { cell, used, right } => say!("watch-misread", line, cell, used, right),
        Departure::NoRouteWord { printed, right } if printed.is_empty() => {
            say!("watch-no-word", line, right)
        }
        Departure::NoRouteWord { printed, right } => {
            say!("watch-word", line, printed = printable(printed), right)
        }
        Departure::OneCell => say!("watch-one-cell", line),
        Departure::CountOffset(offset) => {
            // Only an experiment can lay it on one line.
            let place = if finding.confirmed_on > 0 {
                say!("watch-count-cause", line)
            } else {
                say!("watch-count-printed", line)
            };
            if *offset > 0 {
                say!("watch-count-high", place, offset)
            } else {
                say!("watch-count-low", place, offset = offset.unsigned_abs())
            }
        }
        Departure::WrongCount { jumps } => say!("watch-wrong-count", line, jumps),
        Departure::Illegal { breach, value } => {
            let length = finding.step.map_or(0, Step::length);
            match breach {
                Breach::Outside => say!("watch-outside", line, jump),
                Breach::NotStraight if length == 0 => say!("watch-stands-still", line, jump),
                Breach::NotStraight => say!("watch-not-straight", line, jump),
                Breach::WrongLength => say!("watch-length", line, jump, length, value),
                Breach::SameDirection => say!("watch-same-direction", line, jump),
            }
        }
        Departure::DirectionNotHandedOn => say!("watch-not-handed-on", line, second_line, jump),
        Departure::WrongJoint => say!("watch-joint", line),
        Departure::Backward => say!("watch-backward", line),
        Departure::NeverTried(directions) => {
            let names = Vec::from_iter(
                directions
                    .iter()
                    .map(|&direction| direction_name(direction)),
            );
            say!("watch-never-tried", line, jump, directions = listed(names))
        }
        Departure::Dropped {
            test,
            cause: Cause::StartDirection,
        } => say!(
            "watch-start-direction",
            line,
            second_line = test.line,
            jump,
            test
        ),
        Departure::Dropped {
            cause: Cause::BreakAfterAJump,
            ..
        } => say!("watch-break-after", line, jump),
        Departure::Dropped { test, cause } => {
            let refusal = say!("watch-dropped", line = test.line, jump, test);
            Vec::from_iter(
                [refusal]
                    .into_iter()
                    .chain(why_it_is_refused(*cause, test, finding)),
            )
            .join("\n")
        }
        Departure::NeverSearches(test) => say!("watch-never-searches", line, test),
        Departure::NeverExpanded => say!("watch-never-expanded", line, jump),
        Departure::OutOfOrder { jumps, .. } => say!("watch-out-of-order", line, jump, jumps),
        Departure::TooFewSweeps => say!("watch-sweeps", line),
        Departure::KeptTooEarly => say!("watch-kept-too-early", line, second_line, jump),
        Departure::Overwritten { best, last } => say!("watch-overwritten", line, best, last),
        Departure::ResultLost {
            jumps,
            test: Some(test),
        } => say!("watch-lost-by", line, jumps, test),
        Departure::ResultLost { jumps, test: None } => say!("watch-lost", line, jumps),
        Departure::PassesTheExit { jumps } => say!("watch-passes-the-exit", line, jumps),
        Departure::WrongExit => say!("watch-wrong-exit", line),
        Departure::Repeats { times, shape, .. } => {
            let cell = finding.step.map_or(Point::START, |step| step.to);
            say!("watch-repeats", line, shape, cell, times)
        }
    }
}

fn why_it_is_refused(cause: Cause, test: &Test, finding: &Finding) -> Option<String> {
    let cell = finding.step?.to;
    match cause {
        Cause::Mark(Some(direction)) => Some(say!(
            "watch-marked",
            cell,
            direction = direction_name(direction)
        )),
        Cause::Mark(None) => Some(say!("watch-marked-start")),
        Cause::MisplacedMark => Some(say!("watch-misplaced-mark", line = *finding.lines.first()?)),
        Cause::MisplacedTest => Some(say!("watch-misplaced-test")),
        Cause::GoingBack => Some(say!("watch-going-back")),
        Cause::BreakAfterAJump => None,
        Cause::Break => Some(say!("watch-break")),
        // The test itself is right, so another line comes first.
        Cause::Unknown if finding.lines.first() != Some(&test.line) => {
            Some(say!("watch-handed-on", line = *finding.lines.first()?))
        }
        Cause::StartDirection | Cause::Unknown => finding
            .lines
            .iter()
            .find(|&&line| line != test.line)
            .map(|line| say!("watch-fed-by", line)),
    }
}

fn advice(departure: &Departure) -> Option<String> {
    Some(match departure {
        Departure::Dropped {
            cause: Cause::Mark(_),
            ..
        } => say!("advice-marks"),
        Departure::Illegal {
            breach: Breach::SameDirection,
            ..
        }
        | Departure::DirectionNotHandedOn => say!("advice-direction-rule"),
        Departure::OutOfOrder {
            method: Method::Container,
            ..
        } => say!("advice-queue"),
        Departure::Repeats {
            method: Method::Container,
            ..
        } => say!("advice-mark-early"),
        Departure::OutOfOrder { .. } | Departure::Repeats { .. } | Departure::KeptTooEarly => {
            say!("advice-breadth-first")
        }
        Departure::TooFewSweeps => say!("advice-sweep-again"),
        _ => return None,
    })
}

fn confirmation(departure: &Departure, count: usize) -> String {
    match departure {
        Departure::Dropped {
            cause: Cause::BreakAfterAJump,
            ..
        } => say!("confirmed-by-skipping", count),
        Departure::Dropped { .. } | Departure::OutOfOrder { .. } | Departure::KeptTooEarly => {
            say!("confirmed-by-flip", count)
        }
        Departure::WrongJoint
        | Departure::NeverSearches(_)
        | Departure::ResultLost { .. }
        | Departure::CountOffset(_)
        | Departure::SwappedSides => {
            say!("confirmed-by-change", count)
        }
        _ => say!("confirmed-by-acting-out", count),
    }
}
