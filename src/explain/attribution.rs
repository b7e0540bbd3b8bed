//! Which of the hunt's faults each finding explains.

use std::io;

use super::ExplainedFault;

use crate::observe::{self, Breach, Cause, Departure, Finding, Method};
use crate::runner::Program;
use crate::stress::{Fault, Outcome};
use crate::traps::{Mistake, Slow};

/// The part of a program that a mistake is in. A name and a finding can be of one mistake only if they agree in this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Header,
    NoRouteWord,
    OneCell,
    Count,
    Speed,
    Search,
}

impl Part {
    pub fn of_departure(departure: &Departure) -> Self {
        match departure {
            Departure::SwappedSides => Self::Header,
            Departure::NoRouteWord { .. } => Self::NoRouteWord,
            Departure::OneCell => Self::OneCell,
            Departure::CountOffset(_) => Self::Count,
            Departure::Repeats { .. } => Self::Speed,
            _ => Self::Search,
        }
    }

    fn of_name(fault: &Fault) -> Option<Self> {
        Some(Self::of_mistake(fault.bug?.mistake()))
    }

    pub fn of_mistake(mistake: Mistake) -> Self {
        match mistake {
            Mistake::SwappedSides => Self::Header,
            Mistake::NeverWord => Self::NoRouteWord,
            Mistake::ExitAfterJump => Self::OneCell,
            Mistake::CountsCells => Self::Count,
            Mistake::Slow(_) => Self::Speed,
            _ => Self::Search,
        }
    }
}

/// Gives each finding one of the `faults`, or else a new one on its own grid, and drops the faults that they explain.
/// `watched` is the program that the findings are about.
pub(super) fn attribute(
    findings: Vec<Finding>,
    faults: &mut Vec<ExplainedFault>,
    watched: &Program,
) -> io::Result<()> {
    for finding in findings {
        let own = Vec::from_iter(faults.extract_if(.., |known| {
            is_open(known) && explains(&finding, &known.fault)
        }));
        let is_told_on =
            |known: &&ExplainedFault| known.fault.grid == finding.grid || is_about_speed(&finding);
        let mut fault = match own.iter().find(is_told_on) {
            Some(known) => known.fault.clone(),
            None if is_about_speed(&finding) => continue,
            None => watched.fault_on(&finding.grid)?,
        };
        let mut named = own.iter().map(|known| &known.fault).filter(|fault| {
            fault
                .bug
                .is_some_and(|bug| !contradicts(bug.mistake(), &finding.departure))
        });
        match (named.next(), named.next()) {
            (Some(only), None) => (fault.bug, fault.mistakes) = (only.bug, only.mistakes.clone()),
            _ => fault.withdraw_name(),
        }
        faults.push(ExplainedFault {
            finding: Some(finding),
            ..ExplainedFault::new(fault)
        });
    }
    let unmended = faults.iter().filter(|known| known.evidence.is_none());
    let of_the_search = Vec::from_iter(
        unmended
            .filter_map(|known| Some(&known.finding.as_ref()?.departure))
            .filter(|departure| Part::of_departure(departure) == Part::Search),
    );
    if !of_the_search.is_empty() {
        let leaves_the_grid = of_the_search
            .iter()
            .copied()
            .any(Departure::leaves_the_grid);
        // A lost jump cannot be what goes wrong on 1×1, where none is needed.
        let only_loses_jumps = of_the_search.into_iter().all(|departure| {
            matches!(
                departure,
                Departure::NeverTried(_) | Departure::Dropped { .. }
            )
        });
        let is_apart = |fault: &Fault| only_loses_jumps && fault.grid.cells() == 1;
        // A search that is known to go wrong gives wrong answers of many looks, and even names that fit by chance.
        faults.retain(|known| {
            let fault = &known.fault;
            let is_its_doing =
                is_a_small_wrong_answer(fault) || leaves_the_grid && is_a_small_crash(fault);
            !is_open(known) || !is_its_doing || is_apart(fault)
        });
    }
    Ok(())
}

/// Mistakes can fail the same grids in the same way, and yet be seen to differ.
pub(super) fn contradicts(mistake: Mistake, departure: &Departure) -> bool {
    match (mistake, departure) {
        (Mistake::Slow(slow), Departure::Repeats { method, .. }) => {
            let is_of_a_queue = slow == Slow::MarkOnPop;
            is_of_a_queue != (*method == Method::Container)
        }
        // Whatever else such a program fails is a side effect of that.
        (
            _,
            Departure::Dropped {
                cause: Cause::GoingBack,
                ..
            },
        ) => mistake != Mistake::NoGoingBack,
        (Mistake::Missing(named), Departure::NeverTried(missing)) => *missing != [named],
        (Mistake::ExitAfterJump, Departure::CountOffset(_)) => true,
        // A jump that is cut short at the edge never lands past the exit.
        (Mistake::Overshoots, Departure::Illegal { breach, .. }) => *breach != Breach::Outside,
        _ => false,
    }
}

pub(super) fn is_open(known: &ExplainedFault) -> bool {
    known.finding.is_none() && known.evidence.is_none()
}

pub(super) fn is_about_speed(finding: &Finding) -> bool {
    Part::of_departure(&finding.departure) == Part::Speed
}

pub(super) fn is_a_small_wrong_answer(fault: &Fault) -> bool {
    fault.grid.cells() <= observe::MOST_CELLS
        && matches!(fault.outcome, Outcome::Answer(_) | Outcome::Malformed(_))
}

fn is_a_small_crash(fault: &Fault) -> bool {
    fault.grid.cells() <= observe::MOST_CELLS && matches!(fault.outcome, Outcome::Crash(_))
}

fn explains(finding: &Finding, fault: &Fault) -> bool {
    let part = Part::of_departure(&finding.departure);
    match (part, Part::of_name(fault)) {
        (Part::Speed, None) => {
            fault.outcome.is_exhausted() || matches!(fault.outcome, Outcome::Crash(_))
        }
        // A count that is off at the start is off on 1×1 too.
        (Part::Search, Some(Part::Search)) | (Part::Count, Some(Part::OneCell)) | (_, None) => {
            finding.seen_on.contains(&fault.grid)
        }
        (_, Some(named)) => named == part,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;

    #[test]
    fn a_name_does_not_stand_against_what_was_seen() {
        let repeats = |method| Departure::Repeats {
            method,
            takes_marks_back: false,
            times: 9,
            shape: String::new(),
        };
        let [in_a_queue, in_a_recursion] = [Method::Container, Method::Recursion].map(repeats);
        assert!(contradicts(Mistake::Slow(Slow::AllRoutes), &in_a_queue));
        assert!(!contradicts(
            Mistake::Slow(Slow::AllRoutes),
            &in_a_recursion
        ));
        assert!(!contradicts(Mistake::Slow(Slow::MarkOnPop), &in_a_queue));
        let two_are_lost = Departure::NeverTried(vec![Direction::Up, Direction::Down]);
        assert!(contradicts(Mistake::Missing(Direction::Up), &two_are_lost));
        let illegal = |breach| Departure::Illegal { breach, value: 2 };
        assert!(contradicts(
            Mistake::Overshoots,
            &illegal(Breach::WrongLength)
        ));
        assert!(!contradicts(Mistake::Overshoots, &illegal(Breach::Outside)));
        assert!(contradicts(
            Mistake::ExitAfterJump,
            &Departure::CountOffset(-1)
        ));
    }
}
