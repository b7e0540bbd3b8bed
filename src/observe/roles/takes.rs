//! Where the program takes a jump that it has tried.

use std::collections::{HashMap, HashSet, VecDeque};

use super::landings::{self, MANY_WAYS};
use super::{Lesson, firings, is_share};
use crate::Direction;
use crate::observe::place::Place;
use crate::observe::probes::{Probe, ProbeId, ProbeKind};
use crate::observe::search::{Point, Search, Step, Take, VisitId};
use crate::observe::trace::Time;
use crate::syntax::Kind;

/// A program that writes out each direction has eight, and may have as many again for the first jumps.
const MOST_TAKERS: usize = 16;

/// A taker must lead to at least this many visits that no other leads to, or to this many arrivals.
const LEAST_HITS: usize = 3;

/// Of a further taker's jumps, this share must lead to such visits.
const SURE_SHARE: f64 = 0.25;

/// A jump is taken when `trigger` fires, to the cell that `place` has just spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::observe) struct Taker {
    pub trigger: ProbeId,
    pub place: Place,
    /// Whether its jumps end the search instead of being queued.
    pub only_arrives: bool,
}

impl Taker {
    /// `search` need only have its visits.
    pub fn takes(self, role: usize, lesson: Lesson<'_>, search: &Search) -> Vec<Take> {
        let landings = self.place.firings(lesson.trace, lesson.grid);
        let take = |time: usize, (spelled, to): (usize, Point)| {
            let visit = search.owners.at(spelled)?;
            let step = Step {
                from: search.visits[visit].cell?,
                to,
            };
            let now_in = search.owners.at(time)?;
            let is_a_call = search.visits[now_in].span.start == time
                && search.visits[now_in].caller == Some(visit);
            (now_in == visit || is_a_call).then_some(Take {
                visit,
                step,
                time,
                role,
                is_an_arrival: to.is_exit_of(lesson.grid)
                    || self.only_arrives && to.reaches_exit_of(lesson.grid),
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

/// There is one for each pair of a statement and a landing, so it keeps little of its takes.
struct Candidate {
    taker: Taker,
    /// In how many directions its jumps go.
    ways: usize,
    /// Whether each jump is as long as its cell says.
    is_exact: bool,
    /// Whether some jump lands on the exit.
    arrives: bool,
    /// Whether each jump lands on the exit. A wrong program may also count one that goes past it.
    always_reaches_exit: bool,
    /// For each lesson.
    takes: Vec<Vec<BriefTake>>,
}

/// What it takes to match a `Take` with the visit that follows it.
struct BriefTake {
    visit: VisitId,
    to: Point,
    time: Time,
}

pub(super) fn choose(
    probes: &[Probe<'_>],
    anchor: ProbeId,
    landings: &[Place],
    lessons: &[Lesson<'_>],
    visited: &[Search],
) -> Vec<Taker> {
    let candidates = candidates(probes, anchor, landings, lessons, visited);
    // A row beside a number that is no column lies on a ray too, but only on two. Yet so does each of eight
    // directions that are written out, and only its length shows that it is a jump.
    let (in_a_loop, written_out): (Vec<_>, Vec<_>) = candidates
        .iter()
        .partition(|candidate| candidate.ways >= MANY_WAYS);
    let exact = written_out
        .into_iter()
        .filter(|candidate| candidate.ways == 1 && candidate.is_exact);
    let covers = [
        cover(&Vec::from_iter(exact), visited),
        cover(&in_a_loop, visited),
    ];
    let (mut chosen, _) = covers
        .into_iter()
        .max_by_key(|&(_, explained)| explained)
        .unwrap_or_default();
    let is_chosen = |candidate: &&Candidate| chosen.contains(&candidate.taker);
    let queues_the_exit = candidates
        .iter()
        .filter(is_chosen)
        .any(|candidate| candidate.arrives);
    if !chosen.is_empty() && !queues_the_exit {
        let is_a_jump = |candidate: &&Candidate| {
            chosen
                .iter()
                .any(|known| known.place == candidate.taker.place)
        };
        let (of_chosen_places, others): (Vec<_>, Vec<_>) = candidates.iter().partition(is_a_jump);
        let mut arrivals = arrivals(&of_chosen_places, probes);
        if arrivals.is_empty() {
            let goes_many_ways = |candidate: &&Candidate| {
                landings::goes_many_ways(candidate.taker.place, lessons, visited)
            };
            arrivals = self::arrivals(
                &Vec::from_iter(others.into_iter().filter(goes_many_ways)),
                probes,
            );
        }
        chosen.extend(arrivals);
    }
    chosen
}

/// Takers are added for as long as one explains visits that the others leave unexplained. With them goes how many
/// visits they explain.
fn cover(candidates: &[&Candidate], visited: &[Search]) -> (Vec<Taker>, usize) {
    let mut explained: HashSet<Hit> = HashSet::new();
    let mut chosen: Vec<Taker> = Vec::new();
    while chosen.len() < MOST_TAKERS {
        let mut best: Option<(f64, Taker, Vec<Hit>)> = None;
        for candidate in candidates {
            let (hits, due) = candidate.hits(visited, &explained);
            let score = hits.len().pow(2) as f64 / due as f64;
            let is_new = chosen
                .iter()
                .all(|known| known.trigger != candidate.taker.trigger);
            let is_sure = chosen.is_empty() || is_share(hits.len(), due, SURE_SHARE);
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
    (chosen, explained.len())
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
        let only_leaves = matches!(probes[probe].node.kind(), Kind::Continue | Kind::Break);
        probes[probe].kind == ProbeKind::Statement && !only_leaves && firings(probe, lessons) > 0
    };
    let statements = (0..probes.len()).rev().filter(is_a_statement);
    let call = Some(anchor).filter(|&anchor| probes[anchor].kind == ProbeKind::Frame);
    let at_each_landing = |trigger| {
        landings.iter().map(move |&place| Taker {
            trigger,
            place,
            only_arrives: false,
        })
    };
    let by_themselves = landings.iter().rev().map(|&place| Taker {
        trigger: place.probes()[0],
        place,
        only_arrives: false,
    });
    let takers = statements
        .flat_map(at_each_landing)
        .chain(by_themselves)
        .chain(call.into_iter().flat_map(at_each_landing));
    takers
        .map(|taker| Candidate::new(taker, lessons, visited))
        .filter(|candidate| candidate.count() >= LEAST_HITS)
        .collect()
}

/// The statements that run only when a jump lands on the exit, which such a program never queues.
fn arrivals(candidates: &[&Candidate], probes: &[Probe<'_>]) -> Vec<Taker> {
    let mut chosen: Vec<Taker> = Vec::new();
    for candidate in candidates.iter().rev() {
        let node = probes[candidate.taker.trigger].node;
        let is_beside_one = chosen
            .iter()
            .any(|known| probes[known.trigger].node.parent() == node.parent());
        let is_a_statement = probes[candidate.taker.trigger].kind == ProbeKind::Statement;
        let only_arrives = candidate.arrives && candidate.always_reaches_exit;
        if is_a_statement && !is_beside_one && only_arrives {
            chosen.push(Taker {
                only_arrives: true,
                ..candidate.taker
            });
        }
    }
    chosen
}

impl Candidate {
    fn new(taker: Taker, lessons: &[Lesson<'_>], visited: &[Search]) -> Self {
        let mut directions: HashSet<Direction> = HashSet::new();
        let mut candidate = Self {
            taker,
            ways: 0,
            is_exact: true,
            arrives: false,
            always_reaches_exit: true,
            takes: Vec::new(),
        };
        for (&lesson, search) in lessons.iter().zip(visited) {
            let takes = taker.takes(0, lesson, search);
            for Take { step, .. } in &takes {
                directions.extend(step.direction());
                candidate.is_exact &= step.has_its_cells_length(lesson.grid);
                candidate.arrives |= step.to.is_exit_of(lesson.grid);
                candidate.always_reaches_exit &= step.to.reaches_exit_of(lesson.grid);
            }
            let in_brief = |take: &Take| BriefTake {
                visit: take.visit,
                to: take.step.to,
                time: take.time,
            };
            candidate.takes.push(takes.iter().map(in_brief).collect());
        }
        candidate.ways = directions.len();
        candidate
    }

    fn count(&self) -> usize {
        self.takes.iter().map(Vec::len).sum()
    }

    /// The visits that it may have led to, one for each take at most, and how many of its takes were due by then.
    /// Those that were still waiting when the search ended say nothing against it.
    fn hits(&self, visited: &[Search], explained: &HashSet<Hit>) -> (Vec<Hit>, usize) {
        let mut hits = Vec::new();
        let mut due = 0;
        for (lesson, (search, takes)) in visited.iter().zip(&self.takes).enumerate() {
            let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
            let (mut queued, mut last_hit) = (0, 0);
            let is_a_recursion = search.visits.iter().any(|visit| visit.caller.is_some());
            for (id, visit) in search.visits.iter().enumerate() {
                if is_a_recursion {
                    // A call follows its take at once.
                    waiting.clear();
                }
                while let Some(take) = takes
                    .get(queued)
                    .filter(|take| take.time <= visit.span.start)
                {
                    queued += 1;
                    waiting
                        .entry((take.to, is_a_recursion.then_some(take.visit)))
                        .or_default()
                        .push_back(queued);
                }
                if !explained.contains(&(lesson, id))
                    && let Some(cell) = visit.cell
                    && let Some(numbers) = waiting.get_mut(&(cell, visit.caller))
                    && let Some(number) = numbers.pop_front()
                {
                    last_hit = last_hit.max(number);
                    hits.push((lesson, id));
                }
            }
            due += if explained.is_empty() {
                last_hit
            } else {
                takes.len()
            };
        }
        (hits, due)
    }
}
