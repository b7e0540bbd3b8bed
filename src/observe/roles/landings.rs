//! Where the program spells the cell that a jump lands on.

use std::collections::HashSet;

use super::{Lesson, Read, are_in_step, is_share, value_probes};
use crate::observe::place::Place;
use crate::observe::probes::{Probe, ProbeKind};
use crate::observe::search::{Search, Step};

/// A row and its column are at most this many value probes apart.
const MOST_APART: usize = 14;

/// At least this share of a landing's cells lie on a ray from the cell that is expanded.
const RAY_SHARE: f64 = 0.6;

/// A row with a number that is no column lies on a ray too, but on few.
pub(super) const MANY_WAYS: usize = 3;

pub(super) fn find(
    probes: &[Probe<'_>],
    reads: &[Read],
    lessons: &[Lesson<'_>],
    visited: &[Search],
) -> Vec<Place> {
    let mut values = value_probes(probes, lessons);
    values.retain(|&probe| probes[probe].kind == ProbeKind::Value);
    let mut candidates = Vec::new();
    for (position, &first) in values.iter().enumerate() {
        for &second in values[position + 1..].iter().take(MOST_APART) {
            if are_in_step(first, second, lessons) {
                candidates.push(Vec::from_iter(Place::pairs(first, second)));
            }
        }
        if let Place::Flat { layout, .. } = reads[0].place {
            candidates.push(vec![Place::Flat {
                index: first,
                layout,
            }]);
        }
    }
    let best_spelling = |spellings: Vec<Place>| {
        let rated = spellings
            .into_iter()
            .filter_map(|place| Some((rating(place, lessons, visited)?, place)));
        rated
            .max_by_key(|&(rating, _)| rating)
            .map(|(_, place)| place)
    };
    candidates.into_iter().filter_map(best_spelling).collect()
}

/// How many of its jumps are straight, and how many also have their cell's length. `None` if too few are straight.
fn rating(place: Place, lessons: &[Lesson<'_>], visited: &[Search]) -> Option<(usize, usize)> {
    let (mut all, mut straight, mut exact) = (0, 0, 0);
    for (lesson, search) in lessons.iter().zip(visited) {
        for step in steps(place, *lesson, search) {
            all += 1;
            if step.direction().is_some() {
                straight += 1;
                exact += usize::from(step.has_its_cells_length(lesson.grid));
            }
        }
    }
    is_share(straight, all, RAY_SHARE).then_some((straight, exact))
}

pub(super) fn goes_many_ways(place: Place, lessons: &[Lesson<'_>], visited: &[Search]) -> bool {
    let mut directions = HashSet::new();
    for (lesson, search) in lessons.iter().zip(visited) {
        let exact =
            steps(place, *lesson, search).filter(|step| step.has_its_cells_length(lesson.grid));
        directions.extend(exact.filter_map(Step::direction));
    }
    directions.len() >= MANY_WAYS
}

fn steps(place: Place, lesson: Lesson<'_>, search: &Search) -> impl Iterator<Item = Step> {
    let step = |(time, to): (usize, _)| {
        Some(Step {
            from: search.visits[search.owners.at(time)?].cell?,
            to,
        })
    };
    place
        .firings(lesson.trace, lesson.grid)
        .into_iter()
        .filter_map(step)
}
