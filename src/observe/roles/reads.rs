//! Where the program reads a cell of the grid.

use super::{Lesson, firings, is_share, value_probes};
use crate::observe::place::{Layout, Place};
use crate::observe::probes::{self, Probe, ProbeId};
use crate::observe::search::Point;
use crate::observe::trace::Time;
use crate::syntax::Kind;

/// Fewer reads than this could equal the input by chance.
const LEAST_READS: usize = 12;

/// A wrong program may read outside the grid, but most of its reads lie within.
const INSIDE_SHARE: f64 = 0.25;

const MOST_NODE_CANDIDATES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::observe) enum Gives {
    TheCellsValue,
    /// The grid has been turned into a graph, and this is the number of the node that is expanded.
    ANodesNumber,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::observe) struct Read {
    pub element: ProbeId,
    pub place: Place,
    pub gives: Gives,
}

impl Read {
    /// Each cell that is read, with the time and the value.
    pub fn cells(self, lesson: Lesson<'_>) -> impl Iterator<Item = (Time, Point, i64)> {
        let Lesson { grid, trace } = lesson;
        let cell_at = move |time| {
            Some((
                time,
                self.place.latest(trace, grid, time)?,
                trace.events[time].value.into(),
            ))
        };
        trace.times(self.element).filter_map(cell_at)
    }

    /// Whether each cell within the grid gives the input's value.
    pub fn is_true_in(self, lesson: Lesson<'_>) -> bool {
        self.gives == Gives::ANodesNumber
            || self.cells(lesson).all(|(_, cell, value)| {
                cell.value_in(lesson.grid)
                    .is_none_or(|right| right == value)
            })
    }

    fn fits(self, lessons: &[Lesson<'_>]) -> bool {
        if !lessons.iter().all(|&lesson| self.is_true_in(lesson)) {
            return false;
        }
        let is_inside = |lesson: &Lesson<'_>, cell: Point| cell.cell_in(lesson.grid).is_some();
        let inside_in = |lesson: &Lesson<'_>| {
            self.cells(*lesson)
                .filter(|&(_, cell, _)| is_inside(lesson, cell))
                .count()
        };
        let inside = lessons.iter().map(inside_in).sum();
        inside >= LEAST_READS && is_share(inside, firings(self.element, lessons), INSIDE_SHARE)
    }
}

/// Reads that are written alike in one function are of one cell, and form a group. The busiest group comes first.
pub(super) fn groups(
    probes: &[Probe<'_>],
    numbers: &[i64],
    lessons: &[Lesson<'_>],
) -> Vec<Vec<Read>> {
    let layouts = Layout::all(numbers);
    let mut groups: Vec<Vec<Read>> = Vec::new();
    for element in value_probes(probes, lessons) {
        let mut reads = places(probes, element, &layouts)
            .into_iter()
            .map(|place| Read {
                element,
                place,
                gives: Gives::TheCellsValue,
            });
        let Some(read) = reads.find(|read| read.fits(lessons)) else {
            continue;
        };
        let node = probes[element].node;
        let is_alike = |group: &&mut Vec<Read>| {
            let known = probes[group[0].element].node;
            known.text() == node.text() && known.function() == node.function()
        };
        match groups.iter_mut().find(is_alike) {
            Some(group) => group.push(read),
            None => groups.push(vec![read]),
        }
    }
    let busyness = |group: &Vec<Read>| {
        group
            .iter()
            .map(|read| firings(read.element, lessons))
            .sum::<usize>()
    };
    groups.sort_by_key(|group| std::cmp::Reverse(busyness(group)));
    groups
}

/// The indices that may be a graph's nodes: they begin at the start, stay within the grid, and do not just count up.
pub(super) fn nodes(
    probes: &[Probe<'_>],
    numbers: &[i64],
    lessons: &[Lesson<'_>],
) -> Vec<Vec<Read>> {
    let layouts = Vec::from_iter(Layout::all(numbers).into_iter().flat_map(Layout::for_nodes));
    let is_an_index = |&probe: &ProbeId| {
        matches!(
            probes[probe].node.parent_kind(),
            Kind::Subscript | Kind::Element | Kind::Arguments
        )
    };
    let fits = |read: &Read| {
        let is_plausible = |&lesson: &Lesson<'_>| {
            let mut cells = read.cells(lesson).map(|(_, cell, _)| cell).peekable();
            cells.peek().is_none_or(|&first| first == Point::START)
                && cells.all(|cell| cell.cell_in(lesson.grid).is_some())
        };
        let wanders =
            |&lesson: &Lesson<'_>| !read.cells(lesson).map(|(_, cell, _)| cell).is_sorted();
        let comes_far = |&lesson: &Lesson<'_>| {
            read.cells(lesson)
                .any(|(_, cell, _)| cell.row == lesson.grid.rows() as i64 - 1)
        };
        lessons.iter().all(is_plausible)
            && lessons.iter().any(wanders)
            && lessons.iter().any(comes_far)
    };
    let reads_by = |element| {
        layouts.iter().map(move |&layout| Read {
            element,
            place: Place::Flat {
                index: element,
                layout,
            },
            gives: Gives::ANodesNumber,
        })
    };
    let reads = value_probes(probes, lessons)
        .into_iter()
        .filter(is_an_index)
        .flat_map(reads_by);
    reads
        .filter(fits)
        .take(MOST_NODE_CANDIDATES)
        .map(|read| vec![read])
        .collect()
}

/// The cells that an element's indices might spell.
fn places(probes: &[Probe<'_>], element: ProbeId, layouts: &[Layout]) -> Vec<Place> {
    let indices = probes[element].node.without_members().indices().into_iter();
    let indices: Option<Vec<ProbeId>> = indices.map(|index| probes::at(probes, index)).collect();
    match indices.as_deref() {
        Some(&[first, second]) => Place::pairs(first, second).collect(),
        Some(&[index]) => layouts
            .iter()
            .map(|&layout| Place::Flat { index, layout })
            .collect(),
        _ => Vec::new(),
    }
}
