//! The catalogue's name for a mistake that has been watched.

use std::io;
use std::time::Duration;

use super::ExplainedFault;
use super::attribution::{Part, contradicts};
use crate::budget::CutShort;
use crate::bugs::{Bug, Model};
use crate::generate::Case;
use crate::locate::{self, Exam};
use crate::observe::{self, Breach, Departure, Failing, Observation};
use crate::runner::TestBed;
use crate::traps::{Mistake, Slow};

const NAMING_BUDGET: Duration = Duration::from_secs(8);

/// Those that the evidence shows as they are. The others must be told from their rivals by further runs.
fn plain_mistake(departure: &Departure) -> Option<Mistake> {
    match departure {
        Departure::SwappedSides => Some(Mistake::SwappedSides),
        Departure::NoRouteWord { .. } => Some(Mistake::NeverWord),
        Departure::OneCell => Some(Mistake::ExitAfterJump),
        Departure::CountOffset(1) => Some(Mistake::CountsCells),
        Departure::Repeats {
            takes_marks_back: true,
            ..
        } => Some(Mistake::Slow(Slow::AllRoutes)),
        _ => None,
    }
}

/// Names the unmended faults that have a finding and no name, and returns the stages that ran out.
pub(super) fn name_the_watched(
    bed: TestBed<'_>,
    faults: &mut [ExplainedFault],
) -> io::Result<CutShort> {
    let mut unmended = Vec::from_iter(faults.iter_mut().filter(|known| known.evidence.is_none()));
    for known in unmended
        .iter_mut()
        .filter(|known| known.fault.bug.is_none())
    {
        if let Some(mistake) = known
            .finding
            .as_ref()
            .and_then(|finding| plain_mistake(&finding.departure))
        {
            known.fault.bug = Bug::all().iter().find(|bug| bug.mistake() == mistake);
            known.fault.mistakes = vec![mistake];
        }
    }
    let mistakes = unmended.iter().flat_map(|known| &known.fault.mistakes);
    let mut model = mistakes.fold(Model::default(), |model, &mistake| model.with(mistake));
    let mut cut_short = CutShort::new();
    for known in unmended
        .into_iter()
        .filter(|known| known.fault.bug.is_none())
    {
        let Some(departure) = known
            .finding
            .as_ref()
            .map(|finding| finding.departure.clone())
        else {
            continue;
        };
        if !Bug::all()
            .iter()
            .any(|bug| may_cause(bug.mistake(), &departure))
        {
            continue;
        }
        let naming = bed.stress("naming").budget(NAMING_BUDGET);
        let (suspect, stages) = naming
            .name_beside(bed.program, &known.fault.grid, &model)
            .map_err(io::Error::other)?;
        cut_short.extend(stages);
        if let Some(suspect) = suspect.filter(|suspect| may_cause(suspect.mistake, &departure)) {
            known.fault.bug = Some(suspect.bug);
            known.fault.mistakes = vec![suspect.mistake];
            model = model.with(suspect.mistake);
        }
    }
    Ok(cut_short)
}

/// Only watching tells a slow bug from a program that is slow for a reason of its own. So a program with such a name is
/// watched even where no line is asked for.
pub(super) fn check_slow_names(exam: &Exam<'_>, faults: &mut [ExplainedFault]) -> io::Result<()> {
    if exam.bed.program.source.is_none() || !faults.iter().any(has_a_slow_name) {
        return Ok(());
    }
    let grids = Vec::from_iter(faults.iter().map(|known| known.fault.grid.clone()));
    let cases = Vec::from_iter(grids.iter().cloned().map(Case::solved));
    if let Ok(text) = locate::text_that_is_safe_to_change(exam.bed, exam, &cases)? {
        let observation = observe::observe(exam.bed, &text, Failing::Shrunk(&grids))?;
        withdraw_refuted_slow_names(&observation, faults);
    }
    Ok(())
}

/// Each of the catalogue's slow bugs repeats states, so a program that repeats none has another.
pub(super) fn withdraw_refuted_slow_names(
    observation: &Observation,
    faults: &mut [ExplainedFault],
) {
    for known in faults {
        if observation.does_no_needless_work && has_a_slow_name(known) {
            known.fault.withdraw_name();
        }
    }
}

fn has_a_slow_name(known: &ExplainedFault) -> bool {
    known.fault.mistakes.iter().any(|mistake| mistake.is_slow())
}

/// A name must agree with what was seen.
fn may_cause(mistake: Mistake, departure: &Departure) -> bool {
    match departure {
        // It fits many a lost route by chance, and says less than what was seen.
        _ if mistake == Mistake::AlwaysNever => false,
        _ if contradicts(mistake, departure) => false,
        _ if Part::of_mistake(mistake) != Part::of_departure(departure) => false,
        Departure::Illegal {
            breach: Breach::SameDirection,
            ..
        }
        | Departure::DirectionNotHandedOn => mistake == Mistake::RepeatsAllowed,
        Departure::Illegal { .. } => mistake != Mistake::RepeatsAllowed,
        Departure::NeverTried(_) => matches!(mistake, Mistake::Missing(_) | Mistake::NoDiagonals),
        Departure::Dropped { .. }
        | Departure::Misread { .. }
        | Departure::NeverExpanded
        | Departure::ResultLost { .. } => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_count_that_is_one_too_high_counts_cells() {
        let mistakes = [1, -1].map(|offset| plain_mistake(&Departure::CountOffset(offset)));
        assert_eq!(mistakes, [Some(Mistake::CountsCells), None]);
    }

    #[test]
    fn a_mistake_in_the_search_gets_no_name_from_another_part() {
        assert!(!may_cause(Mistake::SwappedSides, &Departure::NeverExpanded));
        assert!(may_cause(Mistake::NoDiagonals, &Departure::NeverExpanded));
    }
}
