//! How far a search follows a best route, and which decision keeps it from going further.

use std::io;

use crate::Direction;
use crate::observe::probes::{self, ProbeId, ProbeKind};
use crate::observe::roles::Order;
use crate::observe::search::{Point, Step, Take, VisitId};
use crate::observe::study::{Sample, Study};
use crate::observe::trace::Time;
use crate::syntax::Kind;

/// So many decisions are taken the other way for one jump.
const MOST_FLIPS: usize = 48;

/// The last decisions of a run may be what ended its search.
const LAST_DECISIONS: usize = 3;

/// The first jump of a best route that the program does not follow up.
pub(super) struct Frontier<'s> {
    pub sample: &'s Sample,
    pub visit: VisitId,
    pub step: Step,
    /// The jumps from the start to its landing.
    pub jumps: u32,
    /// Where the jump is taken, and its landing is not expanded.
    pub take: Option<&'s Take>,
    /// Whether the output comes from an illegal route, and so would be wrong even if this jump were followed up.
    pub is_masked: bool,
}

/// A frontier, and when its jump was refused.
pub(super) type Refusal<'s> = (&'s Frontier<'s>, Time);

/// How a cell had been entered before the frontier's jump was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Earlier {
    Never,
    /// In another direction, or else as the start.
    Otherwise(Option<Direction>),
    /// In the same direction, after so many jumps.
    Alike(u32),
}

impl<'s> Frontier<'s> {
    pub fn of(study: &Study<'_>, sample: &'s Sample) -> Option<Self> {
        let (search, grid) = (&sample.search, sample.grid());
        let routes = study.best_routes(sample);
        let best = routes.answer()?;
        let mut all = Vec::new();
        for (id, visit) in search.visits.iter().enumerate() {
            let (Some(cell), Some(depth)) = (visit.cell, visit.depth.filter(|&depth| depth < best))
            else {
                continue;
            };
            let steps = routes.next_jumps(cell, search.entry_direction(id), best - depth);
            if steps.is_empty()
                || search
                    .entry_of(id)
                    .is_some_and(|entry| search.first_breach(entry, grid).is_some())
            {
                continue;
            }
            all.extend(steps.into_iter().map(|step| {
                Self {
                    sample,
                    visit: id,
                    step,
                    jumps: depth + 1,
                    is_masked: false,
                    take: search
                        .takes
                        .iter()
                        .find(|take| take.visit == id && take.step == step),
                }
            }));
        }
        // A jump may be refused rightly because one that is as good waits already.
        let furthest = all
            .into_iter()
            .rev()
            .max_by_key(|frontier| (frontier.jumps, frontier.take.is_some()))?;
        furthest
            .take
            .is_none_or(|take| take.follower.is_none() && !take.step.to.is_exit_of(grid))
            .then_some(furthest)
    }

    pub fn is_the_first_jump(&self) -> bool {
        self.jumps == 1
    }

    pub fn goes_back(&self) -> bool {
        self.sample
            .search
            .entry_direction(self.visit)
            .map(Direction::opposite)
            == self.step.direction()
    }

    /// The other jumps to its landing.
    pub fn entries_before(&self, before: Time) -> Vec<&'s Take> {
        let search = &self.sample.search;
        let is_the_jump_itself = |take: &Take| take.visit == self.visit && take.step == self.step;
        let is_an_entry = |take: &&Take| {
            take.time < before && take.step.to == self.step.to && !is_the_jump_itself(take)
        };
        let mut entries = Vec::from_iter(search.takes.iter().filter(is_an_entry));
        if self.take.is_some() {
            // Such a program marks a state when it expands it.
            entries.retain(|take| take.follower.is_some());
        }
        entries
    }

    pub fn earlier(&self, before: Time) -> Earlier {
        let search = &self.sample.search;
        let entries = self.entries_before(before);
        let alike = entries
            .iter()
            .filter(|take| take.step.direction() == self.step.direction());
        match (
            alike.filter_map(|take| search.depth_of(take)).min(),
            entries.first(),
        ) {
            (Some(jumps), _) => Earlier::Alike(jumps),
            _ if self.step.to == Point::START && self.visit > 0 && entries.is_empty() => {
                Earlier::Otherwise(None)
            }
            (None, Some(first)) => Earlier::Otherwise(first.step.direction()),
            (None, None) => Earlier::Never,
        }
    }

    /// Whether a landing that was worked out wrongly has got to its cell before this time. A mark there says nothing.
    pub fn follows_a_stray_landing(&self, time: Time) -> bool {
        let entries = self.entries_before(time);
        entries
            .iter()
            .any(|entry| !entry.step.is_real(self.sample.grid()))
    }

    /// Whether the refusal at this time owes nothing to an illegal route, whose marks and counts mislead right tests.
    pub fn is_clear_of_breaches(&self, study: &Study<'_>, refusal: Time) -> bool {
        let (search, grid) = (&self.sample.search, self.sample.grid());
        let bears_on_it = |take: &&Take| {
            take.time < refusal && (take.step.to == self.step.to || take.step.to.is_exit_of(grid))
        };
        let is_an_exit_test = study
            .exit_tests()
            .contains(&self.sample.trace.events[refusal].probe());
        !is_an_exit_test
            && search
                .takes
                .iter()
                .filter(bears_on_it)
                .all(|take| search.first_breach(take, grid).is_none())
    }

    /// The decisions that may have refused it.
    fn suspects(&self, study: &Study<'_>, exit_tests: &[ProbeId]) -> Vec<Time> {
        let search = &self.sample.search;
        let decisions_of = |visit| deciding(study, self.sample, search.own_times(visit));
        let Some(take) = self.take else {
            return decisions_of(self.visit)
                .into_iter()
                .take(MOST_FLIPS)
                .collect();
        };
        let later =
            (0..search.visits.len()).filter(|&id| search.visits[id].span.start >= take.time);
        let mut suspects: Vec<Time> = if study.order() == Some(Order::Recursion) {
            later.take(1).flat_map(decisions_of).collect()
        } else {
            let skipped = later.filter(|&id| search.visits[id].cell.is_none());
            let last_of_each = skipped.filter_map(|id| decisions_of(id).pop());
            let last_of_all = deciding(study, self.sample, take.time..search.owners.end())
                .into_iter()
                .rev();
            last_of_each
                .take(MOST_FLIPS)
                .chain(last_of_all.take(LAST_DECISIONS))
                .collect()
        };
        suspects.retain(|&time| !exit_tests.contains(&self.sample.trace.events[time].probe()));
        suspects.sort_unstable();
        suspects.dedup();
        suspects
    }

    /// Whether the jump is followed up in a run that was the same until one of its suspects.
    fn is_rescued_in(&self, run: &Sample, flipped: Time) -> bool {
        // A flip in the visit of another state only lets the search go on for longer.
        let flipped_visit = self.sample.search.owners.at(flipped);
        let is_its_own = |follower: VisitId| flipped_visit.is_none_or(|visit| visit == follower);
        let is_followed_up =
            |take: &Take| self.take.is_none() || take.follower.is_some_and(is_its_own);
        let mut takes = run.search.takes.iter();
        takes.any(|take| take.visit == self.visit && take.step == self.step && is_followed_up(take))
    }
}

/// Of the tests at these times, those that settle their whole condition.
pub(super) fn deciding(
    study: &Study<'_>,
    sample: &Sample,
    times: impl Iterator<Item = Time>,
) -> Vec<Time> {
    let probe_at = |time: Time| sample.trace.events[time].probe();
    let tests = Vec::from_iter(times.filter(|&time| study.is(probe_at(time), ProbeKind::Decision)));
    let condition = |time: Time| probes::whole_condition(study.node(probe_at(time)));
    let settles = |&position: &usize| {
        let time = tests[position];
        tests.get(position + 1).is_none_or(|&next| {
            condition(next) != condition(time) || probe_at(next) <= probe_at(time)
        })
    };
    (0..tests.len())
        .filter(settles)
        .map(|position| tests[position])
        .collect()
}

/// For each frontier, the time of the decision that lets its jump through when it is taken the other way.
pub(super) fn refusals(
    study: &Study<'_>,
    frontiers: &[Frontier<'_>],
) -> io::Result<Vec<Option<Time>>> {
    let exit_tests = study.exit_tests();
    let suspects = Vec::from_iter(
        frontiers
            .iter()
            .map(|frontier| frontier.suspects(study, &exit_tests)),
    );
    let mut runs = Vec::new();
    for (Frontier { sample, .. }, times) in frontiers.iter().zip(&suspects) {
        runs.extend(
            times
                .iter()
                .map(|&time| (&sample.case, Some(sample.flip(time)))),
        );
    }
    let mut results = study.run(&runs)?.into_iter();
    let mut refusals = Vec::new();
    for (frontier, times) in frontiers.iter().zip(suspects) {
        let flips = times.into_iter().zip(results.by_ref());
        let mut rescuers = Vec::from_iter(
            flips
                .filter(|(time, run)| frontier.is_rescued_in(run, *time))
                .map(|(time, _)| time),
        );
        // The test of a `?:` refuses nothing itself. It only changes what another test is given.
        let picks_a_value = |time: &Time| {
            let test = study.node(frontier.sample.trace.events[*time].probe());
            probes::whole_condition(test).is_in(Kind::Choice)
        };
        if !rescuers.iter().all(picks_a_value) {
            rescuers.retain(|time| !picks_a_value(time));
        }
        refusals.push(most_telling(study, frontier, &rescuers));
    }
    Ok(refusals)
}

/// The one nearest to the jump. Where that tests a helper's result, the test within the helper says more.
fn most_telling(study: &Study<'_>, frontier: &Frontier<'_>, rescuers: &[Time]) -> Option<Time> {
    let function = |time: Time| {
        study
            .node(frontier.sample.trace.events[time].probe())
            .function()
    };
    match *rescuers {
        [first, ..] if frontier.take.is_some() => Some(first),
        [.., inner, outer] if function(inner) != function(outer) => Some(inner),
        _ => rescuers.last().copied(),
    }
}
