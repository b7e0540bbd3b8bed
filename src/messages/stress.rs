use super::catalog::say;
use super::puzzle::direction_name;
use crate::stress::{Fault, Outcome};
use crate::traps::Mistake;

/// The likely mistake, in sentences.
pub(crate) fn diagnosis(fault: &Fault) -> Vec<String> {
    if let Some(bug) = fault.bug {
        return [bug.sentence()]
            .into_iter()
            .chain(fault.mistake.and_then(detail))
            .collect();
    }
    match (&fault.other_outcome, &fault.outcome) {
        (None, Outcome::Answer(answer)) if *answer == fault.expected => {
            vec![say!("cause-undefined")]
        }
        _ if fault.mistake == Some(Mistake::AlwaysNever) => vec![say!("cause-never-arrives")],
        (Some(_), Outcome::TimeLimit(_)) => vec![say!("cause-hangs")],
        (Some(_), _) => vec![say!("cause-unstable")],
        (None, Outcome::Malformed(_)) => vec![say!("cause-unknown"), say!("cause-malformed")],
        (None, _) => vec![say!("cause-unknown")],
    }
}

/// What the evidence says beyond the bug's name.
fn detail(mistake: Mistake) -> Option<String> {
    Some(match mistake {
        Mistake::ColumnBound(way) => say!("detail-column-bound", way = direction_name(way)),
        Mistake::RowBound(way) => say!("detail-row-bound", way = direction_name(way)),
        Mistake::SpecialCase { found, printed } => say!("detail-special-case", found, printed),
        Mistake::Infinity { limit, .. } => say!("detail-infinity", limit),
        _ => return None,
    })
}
