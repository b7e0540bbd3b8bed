//! Where the program takes a jump that it has tried.

use std::collections::{HashMap, HashSet};

use super::{Lesson, firings};
use crate::observe::place::Place;
use crate::observe::probes::{Probe, ProbeId, ProbeKind};
use crate::observe::search::{Point, Search, Step, Take, VisitId};

/// A program that writes out each direction has eight, and may have as many again for the first jumps.
const MOST_TAKERS: usize = 16;

/// A taker must lead to at least this many visits that no other leads to, or to this many arrivals.
const LEAST_HITS: usize = 3;

/// A jump is taken when `trigger` fires, to the cell that `place` has just spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::observe) struct Taker {
    pub trigger: ProbeId,
    pub place: Place,
}

impl Taker {
    /// `search` need only have its visits.
    pub fn takes(self, role: usize, lesson: Lesson<'_>, search: &Search) -> Vec<Take> {
        let landings = self.place.firings(lesson.trace, lesson.grid);
        let take = |time: usize, (spelled, to): (usize, Point)| {
            let visit = search.owners[spelled]?;
            let step = Step {
                from: search.visits[visit].cell?,
                to,
            };
            let now_in = search.owners[time]?;
            let is_a_call = search.visits[now_in].span.start == time
                && search.visits[now_in].caller == Some(visit);
            (now_in == visit || is_a_call).then_some(Take {
                visit,
                step,
                time,
                role,
                follower: None,
            })
        };
        if self.place.probes().contains(&self.trigger) {
            return landings
                .into_iter()
                .filter_map(|landing| take(landing.0, landing))
                .collect();
        }
        let mut takes = Vec::new();
        let mut used = 0;
        for time in lesson.trace.times(self.trigger) {
            let spelled = landings.partition_point(|&(earlier, _)| earlier <= time);
            if spelled > used {
                takes.extend(take(time, landings[spelled - 1]));
                used = spelled;
            }
        }
        takes
    }
}

/// A visit, and the lesson that it is in.
type Hit = (usize, VisitId);

struct Candidate {
    taker: Taker,
    /// For each lesson.
    takes: Vec<Vec<Take>>,
}

/// Takers are added for as long as one explains visits that the others leave unexplained.
pub(super) fn choose(
    probes: &[Probe<'_>],
    anchor: ProbeId,
    landings: &[Place],
    lessons: &[Lesson<'_>],
    visited: &[Search],
) -> Vec<Taker> {
    let candidates = candidates(probes, anchor, landings, lessons, visited);
    let mut explained: HashSet<Hit> = HashSet::new();
    let mut chosen: Vec<Taker> = Vec::new();
    while chosen.len() < MOST_TAKERS {
        let mut best: Option<(f64, Taker, Vec<Hit>)> = None;
        for candidate in &candidates {
            let hits = candidate.hits(visited, &explained);
            let score = hits.len().pow(2) as f64 / candidate.count() as f64;
            let is_new = chosen
                .iter()
                .all(|known| known.trigger != candidate.taker.trigger);
            let is_sure = chosen.is_empty() || 4 * hits.len() >= candidate.count();
            if is_new
                && is_sure
                && hits.len() >= LEAST_HITS
                && best.as_ref().is_none_or(|(top, ..)| score > *top)
            {
                best = Some((score, candidate.taker, hits));
            }
        }
        let Some((_, taker, hits)) = best else {
            break;
        };
        chosen.push(taker);
        explained.extend(hits);
    }
    if !chosen.is_empty() {
        chosen.extend(arrivals(&candidates, probes, lessons));
    }
    chosen
}

/// Where scores are equal the first wins. So the last statement, which is the push, comes before the mark.
fn candidates(
    probes: &[Probe<'_>],
    anchor: ProbeId,
    landings: &[Place],
    lessons: &[Lesson<'_>],
    visited: &[Search],
) -> Vec<Candidate> {
    let is_a_statement = |&probe: &ProbeId| {
        probes[probe].kind == ProbeKind::Statement && firings(probe, lessons) > 0
    };
    let statements = (0..probes.len()).rev().filter(is_a_statement);
    let call = Some(anchor).filter(|&anchor| probes[anchor].kind == ProbeKind::Frame);
    let at_each_landing = |trigger| landings.iter().map(move |&place| Taker { trigger, place });
    let by_themselves = landings.iter().rev().map(|&place| Taker {
        trigger: place.probes()[0],
        place,
    });
    let takers = statements
        .flat_map(at_each_landing)
        .chain(by_themselves)
        .chain(call.into_iter().flat_map(at_each_landing));
    let candidate = |taker: Taker| Candidate {
        taker,
        takes: lessons
            .iter()
            .zip(visited)
            .map(|(&lesson, search)| taker.takes(0, lesson, search))
            .collect(),
    };
    takers
        .map(candidate)
        .filter(|candidate| candidate.count() >= LEAST_HITS)
        .collect()
}

/// The statements that run only when a jump lands on the exit, which such a program never queues.
fn arrivals(candidates: &[Candidate], probes: &[Probe<'_>], lessons: &[Lesson<'_>]) -> Vec<Taker> {
    let mut chosen: Vec<Taker> = Vec::new();
    for candidate in candidates.iter().rev() {
        let node = probes[candidate.taker.trigger].node;
        let is_beside_one = chosen
            .iter()
            .any(|known| probes[known.trigger].node.parent() == node.parent());
        let is_a_statement = probes[candidate.taker.trigger].kind == ProbeKind::Statement;
        if is_a_statement && !is_beside_one && candidate.only_arrives(lessons) {
            chosen.push(candidate.taker);
        }
    }
    chosen
}

impl Candidate {
    fn count(&self) -> usize {
        self.takes.iter().map(Vec::len).sum()
    }

    fn only_arrives(&self, lessons: &[Lesson<'_>]) -> bool {
        let mut by_lesson = self.takes.iter().zip(lessons);
        by_lesson.all(|(takes, lesson)| {
            takes
                .iter()
                .all(|take| take.step.to.is_exit_of(lesson.grid))
        })
    }

    /// The visits that it may have led to, one for each take at most.
    fn hits(&self, visited: &[Search], explained: &HashSet<Hit>) -> Vec<Hit> {
        let mut hits = Vec::new();
        for (lesson, (search, takes)) in visited.iter().zip(&self.takes).enumerate() {
            let mut takes = takes.iter().peekable();
            let mut waiting: HashMap<Point, usize> = HashMap::new();
            for (id, visit) in search.visits.iter().enumerate() {
                while let Some(take) = takes.next_if(|take| take.time <= visit.span.start) {
                    *waiting.entry(take.step.to).or_default() += 1;
                }
                let count = visit
                    .cell
                    .and_then(|cell| waiting.get_mut(&cell))
                    .filter(|count| **count > 0);
                if let Some(count) = count
                    && !explained.contains(&(lesson, id))
                {
                    *count -= 1;
                    hits.push((lesson, id));
                }
            }
        }
        hits
    }
}
