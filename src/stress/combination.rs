//! Naming two or three mistakes that only fit together.
//!
//! `diagnosis` adds one mistake at a time, and each must explain most of its own witnesses. Where every mistake
//! spoils the witnesses of the others, none gets started. So this runs many small grids once, and looks for the set
//! of mistakes that predicts all of the outcomes: by a beam, since there are too many sets to try.

use std::io;

use super::diagnosis::Suspect;
use super::trial::{Tester, Trial};
use crate::budget::Deadline;
use crate::bugs::{Bug, Model, modest_side};
use crate::generate::Random;
use crate::plan::Family;
use crate::shrink::size;
use crate::traps::Mistake;

const GRIDS: usize = 240;
const SMALL_SIDE: usize = 12;

const MOST_MISTAKES: usize = 3;
const BEAM_WIDTH: usize = 4;
const ORDERS: usize = 6;

/// One outcome in this many may stay unexplained, for an order of directions that was not tried.
const SLACK_PART: usize = 60;

/// A mistake belongs to the set only if this many outcomes need it.
const FEWEST_WITNESSES: usize = 3;

/// The further mistakes that explain everything together with the `known` ones, each with the smallest failure that
/// needs it. It is empty unless there are at least two.
pub(super) fn name_together(
    tester: Tester<'_>,
    known: &Model,
    deadline: Deadline<'_>,
) -> io::Result<Vec<(Suspect, Trial)>> {
    let (mut random, mut trials) = (Random::new("combination", "", 0), Vec::new());
    for turn in (0..GRIDS).take_while(|_| !deadline.has_passed()) {
        let family = [
            Family::Small,
            Family::SmallWinding,
            Family::Tiny,
            Family::SmallWinding,
            Family::SmallNever,
        ][turn % 5];
        if let Some(case) = family
            .recipe(turn / 5, tester.bounds, &mut random)
            .and_then(|recipe| recipe.case("", turn as u64).ok())
        {
            trials.push(tester.run(case)?);
        }
        // Each further run would take the whole limit.
        if trials
            .last()
            .is_some_and(|trial| trial.outcome.is_exhausted())
        {
            return Ok(Vec::new());
        }
    }
    let model = |set: &[Suspect]| {
        set.iter()
            .fold(known.clone(), |model, suspect| model.with(suspect.mistake))
    };
    let fits = |model: &Model, trial: &Trial| {
        model
            .predictions(&trial.case.grid, ORDERS)
            .any(|prediction| trial.outcome.fits(prediction, trial.case.answer))
    };
    let misses = |set: &[Suspect]| {
        let model = model(set);
        trials.iter().filter(|trial| !fits(&model, trial)).count()
    };
    if trials.len() < GRIDS / 2 || misses(&[]) < 2 * FEWEST_WITNESSES {
        return Ok(Vec::new());
    }
    // A mistake that predicts "anything" would fit by saying nothing.
    let is_definite = |&mistake: &Mistake| {
        modest_side(mistake) <= SMALL_SIDE
            && !mistake.is_slow()
            && !matches!(
                mistake,
                Mistake::AlwaysNever | Mistake::ExitAfterJump | Mistake::NeverWord
            )
    };
    let suspects: Vec<Suspect> = Bug::all()
        .iter()
        .flat_map(|bug| {
            bug.forms()
                .filter(is_definite)
                .map(move |mistake| Suspect { bug, mistake })
        })
        .collect();
    let mut beam: Vec<Vec<Suspect>> = vec![Vec::new()];
    for _ in 0..MOST_MISTAKES {
        let grown = beam.iter().flat_map(|set| {
            suspects
                .iter()
                .filter(|new| set.iter().all(|old| old.bug != new.bug))
                .map(|&new| [&set[..], &[new]].concat())
        });
        let mut scored: Vec<(usize, Vec<Suspect>)> = grown
            .take_while(|_| !deadline.has_passed())
            .map(|set| (misses(&set), set))
            .collect();
        scored.sort_by_key(|&(misses, _)| misses);
        if let Some((_, set)) = scored
            .first()
            .filter(|(misses, set)| *misses <= trials.len() / SLACK_PART && set.len() > 1)
        {
            let witness = |place: usize| {
                let (whole, without) = (
                    model(set),
                    model(&[&set[..place], &set[place + 1..]].concat()),
                );
                let needing: Vec<&Trial> = trials
                    .iter()
                    .filter(|trial| {
                        trial.symptom().is_some() && fits(&whole, trial) && !trial.fits(&without)
                    })
                    .collect();
                if needing.len() < FEWEST_WITNESSES {
                    return None;
                }
                let smallest = needing.iter().min_by_key(|trial| size(&trial.case.grid))?;
                Some((set[place], (*smallest).clone()))
            };
            return Ok((0..set.len())
                .map(witness)
                .collect::<Option<_>>()
                .unwrap_or_default());
        }
        beam = scored
            .into_iter()
            .take(BEAM_WIDTH)
            .map(|(_, set)| set)
            .collect();
    }
    Ok(Vec::new())
}
