//! The numbers that go into the queue with a jump and come out at its visit, such as its direction and its count.

use super::{Lesson, Taker, are_in_step, value_probes};
use crate::observe::probes::{Probe, ProbeId};
use crate::observe::search::{Search, Take, Visit};
use crate::observe::trace::Trace;

/// Fewer agreements than this may be chance.
const LEAST_AGREEMENTS: usize = 8;

/// What `packed` logs at a take, `unpacked` logs first in the visit that follows from it.
#[derive(Clone, Copy, Debug)]
pub(in crate::observe) struct Cargo {
    pub taker: Taker,
    pub packed: ProbeId,
    pub unpacked: ProbeId,
}

impl Cargo {
    /// `None` where either value is missing.
    pub fn values(self, trace: &Trace, take: &Take, visit: &Visit) -> Option<[i32; 2]> {
        let occurrence = trace
            .occurrence(self.taker.trigger, take.time + 1)
            .checked_sub(1)?;
        let packed = trace.nth(self.packed, occurrence)?;
        Some([packed, trace.first_within(self.unpacked, &visit.span)?])
    }
}

/// It learns from the visits of cells to which only one jump had been taken.
pub(super) fn learn(
    probes: &[Probe<'_>],
    takers: &[Taker],
    lessons: &[Lesson<'_>],
    visited: &[Search],
) -> Vec<Cargo> {
    let values = value_probes(probes, lessons);
    let mut all = Vec::new();
    for &taker in takers {
        let examples = examples(taker, takers, lessons, visited);
        for &packed in values
            .iter()
            .filter(|&&packed| are_in_step(packed, taker.trigger, lessons))
        {
            let candidates = values.iter().map(|&unpacked| Cargo {
                taker,
                packed,
                unpacked,
            });
            all.extend(candidates.filter(|&cargo| always_agrees(cargo, &examples)));
        }
    }
    all
}

type Example<'a> = (&'a Trace, Take, &'a Visit);

fn examples<'a>(
    taker: Taker,
    all: &[Taker],
    lessons: &[Lesson<'a>],
    visited: &'a [Search],
) -> Vec<Example<'a>> {
    const MOST_VISITS: usize = 200;
    let mut examples = Vec::new();
    for (&lesson, search) in lessons.iter().zip(visited) {
        let by_role = all
            .iter()
            .enumerate()
            .flat_map(|(role, taker)| taker.takes(role, lesson, search));
        let takes = Vec::from_iter(by_role);
        for visit in search.visits.iter().take(MOST_VISITS) {
            let mut entries = takes
                .iter()
                .filter(|take| take.time < visit.span.start && Some(take.step.to) == visit.cell);
            if let (Some(only), None) = (entries.next(), entries.next())
                && all[only.role] == taker
            {
                examples.push((lesson.trace, only.clone(), visit));
            }
        }
    }
    examples
}

fn always_agrees(cargo: Cargo, examples: &[Example<'_>]) -> bool {
    let mut seen = Vec::new();
    for [packed, unpacked] in examples
        .iter()
        .filter_map(|(trace, take, visit)| cargo.values(trace, take, visit))
    {
        if packed != unpacked {
            return false;
        }
        seen.push(packed);
    }
    seen.len() >= LEAST_AGREEMENTS && seen.iter().any(|&value| value != seen[0])
}
