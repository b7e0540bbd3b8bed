//! What a wrong answer and the program's own routes say together.

use crate::observe::roles::is_share;
use crate::observe::search::{Breach, Take};
use crate::observe::study::{Meant, Sample, Study};

/// The arrivals are trusted if they are seen in this share of the runs that print a right count.
const SEEN_SHARE: f64 = 0.8;

#[derive(Clone, Copy)]
pub(super) enum Symptom<'s> {
    /// The route whose count it prints has this jump.
    Illegal(&'s Take, Breach),
    /// It prints a count, and has no route.
    NoArrival,
    /// It has a best route, which ends with this jump.
    HasTheBest(&'s Take),
    MissesTheBest,
}

/// A symptom without its place in a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SymptomKind {
    Illegal(Breach),
    NoArrival,
    HasTheBest,
    MissesTheBest,
}

impl Symptom<'_> {
    pub fn kind(self) -> SymptomKind {
        match self {
            Self::Illegal(_, breach) => SymptomKind::Illegal(breach),
            Self::NoArrival => SymptomKind::NoArrival,
            Self::HasTheBest(_) => SymptomKind::HasTheBest,
            Self::MissesTheBest => SymptomKind::MissesTheBest,
        }
    }
}

pub(super) type Symptoms<'s> = [(&'s Sample, Symptom<'s>)];

/// The best grids for telling come first.
pub(super) fn all<'s>(study: &'s Study<'_>) -> Vec<(&'s Sample, Symptom<'s>)> {
    let (right, mut wrong): (Vec<&Sample>, Vec<&Sample>) = study
        .samples
        .iter()
        .partition(|sample| study.is_right(sample));
    let with_a_count = Vec::from_iter(
        right
            .into_iter()
            .filter(|sample| matches!(study.meant(sample), Meant::Jumps(1..))),
    );
    let with_an_arrival = with_a_count
        .iter()
        .filter(|sample| sample.search.arrivals().next().is_some());
    if !with_a_count.is_empty()
        && !is_share(with_an_arrival.count(), with_a_count.len(), SEEN_SHARE)
    {
        return Vec::new();
    }
    wrong.retain(|sample| sample.grid().cells() > 1 && !sample.search.visits.is_empty());
    wrong.sort_by_key(|sample| study.rank(sample));
    wrong
        .into_iter()
        .filter_map(|sample| Some((sample, of(study, sample)?)))
        .collect()
}

pub(super) fn of<'s>(study: &Study<'_>, sample: &'s Sample) -> Option<Symptom<'s>> {
    let (search, grid) = (&sample.search, sample.grid());
    let best = study.best_routes(sample).answer();
    let arrivals_after = |jumps: i64| {
        search
            .arrivals()
            .filter(move |take| search.depth_of(take).map(i64::from) == Some(jumps))
    };
    let is_too_low = match study.meant(sample) {
        Meant::Nothing => return None,
        Meant::NoRoute => false,
        Meant::Jumps(_) if search.arrivals().next().is_none() => {
            return Some(Symptom::NoArrival);
        }
        Meant::Jumps(printed) => {
            let is_too_low = best.is_none_or(|best| printed < best.into());
            let breach = arrivals_after(printed).find_map(|take| search.first_breach(take, grid));
            if is_too_low && let Some((take, breach)) = breach {
                return Some(Symptom::Illegal(take, breach));
            }
            is_too_low
        }
    };
    match arrivals_after(best?.into()).find(|take| search.first_breach(take, grid).is_none()) {
        Some(take) => Some(Symptom::HasTheBest(take)),
        None => (!is_too_low).then_some(Symptom::MissesTheBest),
    }
}
