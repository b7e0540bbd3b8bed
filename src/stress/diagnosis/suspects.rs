//! The mistakes that a failure may be put down to.

use super::draws::CHEAP_ANSWER;
use crate::Answer;
use crate::bugs::Bug;
use crate::stress::subject::Outcome;
use crate::stress::trial::Trial;
use crate::traps::Mistake;

/// No program takes a lower number than this for infinity.
const LEAST_INFINITY: u32 = 30;

#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub bug: &'static Bug,
    pub mistake: Mistake,
}

/// This mistake shows only on 1×1, where it prints NEVER or its infinity, and never a small count of jumps.
pub(super) fn is_refuted(mistake: Mistake, failure: &Trial) -> bool {
    mistake == Mistake::ExitAfterJump
        && matches!(
            failure.outcome,
            Outcome::Answer(Answer::Jumps(1..LEAST_INFINITY))
        )
}

/// Every bug in each of its forms.
pub(super) fn catalogue() -> impl Iterator<Item = Suspect> {
    Bug::all()
        .iter()
        .flat_map(|bug| bug.forms().map(move |mistake| Suspect { bug, mistake }))
}

/// Every form in the catalogue, and the forms whose numbers this failure suggests.
pub(super) fn suspects(failure: &Trial) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for bug in Bug::all() {
        let suggested = match (bug.mistake(), failure.case.answer, &failure.outcome) {
            (
                Mistake::SpecialCase { .. },
                Answer::Jumps(found @ 1..=CHEAP_ANSWER),
                &Outcome::Answer(printed),
            ) => Some(Mistake::SpecialCase { found, printed }),
            (Mistake::Infinity { .. }, Answer::Jumps(found @ 1..), &Outcome::Answer(printed)) => {
                let limit = printed.jumps().unwrap_or(found - 1);
                let prints_never = printed == Answer::Never;
                (LEAST_INFINITY..found)
                    .contains(&limit)
                    .then_some(Mistake::Infinity {
                        limit,
                        prints_never,
                    })
            }
            _ => None,
        };
        let suggested = suggested.filter(|&mistake| bug.forms().all(|form| form != mistake));
        suspects.extend(
            bug.forms()
                .chain(suggested)
                .map(|mistake| Suspect { bug, mistake }),
        );
    }
    suspects
}
