//! Learning from a program's values which of its probes play which part in the search.
//!
//! 1. The `reads` of the grid are the elements that always equal the input's. They tell which cell is expanded.
//! 2. The `anchor` is the loop or the function in each turn of which only one cell is read. A turn is a *visit*.
//! 3. The `landings` are the pairs of numbers that lie on a ray from the visit's cell.
//! 4. The `takes` are the places that a landing passes if, and as nearly as can be only if, it is visited later.
//! 5. The `cargo` is what goes with a jump into the queue, and tells which of several jumps a visit comes from.

mod anchor;
mod cargo;
mod landings;
mod reads;
mod takes;
#[cfg(test)]
mod tests;
mod waves;

pub(super) use anchor::visits;
pub(super) use cargo::Cargo;
pub(super) use reads::Read;
pub(super) use takes::Taker;

use super::place::Place;
use super::probes::{Probe, ProbeId, ProbeKind};
use super::search::{Point, Search, Step, Take};
use super::trace::Trace;
use crate::Grid;
use crate::syntax::{Field, Kind, Node};

/// Of a sweep's steps from one cell to another, at least this share goes on in reading order.
const SWEEP_SHARE: f64 = 0.85;

/// One run that is learned from.
#[derive(Clone, Copy)]
pub(super) struct Lesson<'a> {
    pub grid: &'a Grid,
    pub trace: &'a Trace,
}

/// What decides which cell is expanded next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// First in, first out.
    Queue,
    /// Last in, first out.
    Stack,
    /// A heap, or the states that a scan of the grid finds in each wave.
    OtherContainer,
    Recursion,
    /// Loops over the rows and columns, which fill a table or build a graph.
    Sweep,
}

pub(super) struct Roles {
    pub reads: Vec<Read>,
    pub anchor: ProbeId,
    pub order: Order,
    /// In the order of the text.
    pub landings: Vec<Place>,
    pub takers: Vec<Taker>,
    pub cargo: Vec<Cargo>,
}

impl Roles {
    /// `None` if no search can be made out.
    pub fn learn(probes: &[Probe<'_>], numbers: &[i64], lessons: &[Lesson<'_>]) -> Option<Self> {
        let groups = reads::groups(probes, numbers, lessons);
        let on_the_grid = groups
            .into_iter()
            .find_map(|reads| Self::around(reads, probes, lessons));
        if on_the_grid
            .as_ref()
            .is_some_and(|roles| roles.order != Order::Sweep)
        {
            return on_the_grid;
        }
        // A sweep may only build the graph that is then searched.
        let mut on_graphs = reads::nodes(probes, numbers, lessons)
            .into_iter()
            .filter_map(|reads| Self::around(reads, probes, lessons));
        on_graphs
            .find(|roles| roles.order != Order::Sweep && roles.takes_real_jumps(probes, lessons))
            .or(on_the_grid)
    }

    pub fn is_on_a_graph(&self) -> bool {
        self.reads
            .iter()
            .all(|read| read.gives == reads::Gives::ANodesNumber)
    }

    /// Without a read of the grid, only this shows that the numbers are cells. One of two halves may go backward.
    fn takes_real_jumps(&self, probes: &[Probe<'_>], lessons: &[Lesson<'_>]) -> bool {
        lessons.iter().all(|&lesson| {
            let takes = self.takes(lesson, &visits(probes, self.anchor, &self.reads, lesson));
            takes.iter().all(|take| {
                let backward = Step {
                    from: take.step.to,
                    to: take.step.from,
                };
                take.step.is_real(lesson.grid) || backward.is_real(lesson.grid)
            })
        })
    }

    fn around(reads: Vec<Read>, probes: &[Probe<'_>], lessons: &[Lesson<'_>]) -> Option<Self> {
        let anchors = anchor::candidates(probes, &reads, lessons);
        let with = |&anchor: &ProbeId| Self::with_anchor(anchor, reads.clone(), probes, lessons);
        let (likeliest, others) = anchors.split_first()?;
        let roles = with(likeliest)?;
        if roles.order != Order::Sweep {
            return Some(roles);
        }
        // Where a cell has several states in one wave, only an inner loop or call has a turn for each.
        let by_waves = others
            .iter()
            .filter_map(with)
            .find(|inner| inner.goes_wave_by_wave(probes, lessons));
        by_waves.or(Some(roles))
    }

    fn goes_wave_by_wave(&self, probes: &[Probe<'_>], lessons: &[Lesson<'_>]) -> bool {
        let does_so = |&lesson: &Lesson<'_>| {
            let search = visits(probes, self.anchor, &self.reads, lesson);
            waves::goes_wave_by_wave(&search.visits, &self.takes(lesson, &search))
        };
        !self.takers.is_empty() && lessons.iter().all(does_so)
    }

    fn with_anchor(
        anchor: ProbeId,
        reads: Vec<Read>,
        probes: &[Probe<'_>],
        lessons: &[Lesson<'_>],
    ) -> Option<Self> {
        let visited = Vec::from_iter(
            lessons
                .iter()
                .map(|&lesson| visits(probes, anchor, &reads, lesson)),
        );
        let landings = landings::find(probes, &reads, lessons, &visited);
        if landings.is_empty() {
            return None;
        }
        let order = order(probes[anchor], &visited);
        let takers = takes::choose(probes, anchor, &landings, lessons, &visited);
        let mut roles = Self {
            reads,
            anchor,
            order,
            landings,
            takers,
            cargo: Vec::new(),
        };
        roles.landings.retain(|&place| {
            roles.takers.iter().any(|taker| taker.place == place)
                || landings::goes_many_ways(place, lessons, &visited)
        });
        if order == Order::Sweep && roles.goes_wave_by_wave(probes, lessons) {
            roles.order = Order::OtherContainer;
        }
        if roles.order == Order::OtherContainer {
            let runs = || lessons.iter().zip(&visited);
            if runs().all(|(&lesson, search)| roles.visits_in_the_order_taken(lesson, search)) {
                roles.order = Order::Queue;
            } else if runs().all(|(&lesson, search)| roles.visits_the_newest_first(lesson, search))
            {
                roles.order = Order::Stack;
            }
            // Where the order alone tells each visit's jump, cargo could only mislead: a wrong program may overwrite it.
            if !runs().all(|(&lesson, search)| roles.visits_each_jump_in_turn(lesson, search)) {
                roles.cargo = cargo::learn(probes, &roles.takers, lessons, &visited);
            }
        }
        (order == Order::Sweep || !roles.takers.is_empty()).then_some(roles)
    }

    /// Whether it is a queue from which nothing is skipped.
    fn visits_each_jump_in_turn(&self, lesson: Lesson<'_>, search: &Search) -> bool {
        let is_no_exit = |cell: &Point| !cell.is_exit_of(lesson.grid);
        let takes = self.takes(lesson, search);
        let mut landings = takes.iter().map(|take| take.step.to).filter(is_no_exit);
        let cells = search.visits.iter().filter_map(|visit| visit.cell);
        cells
            .skip(1)
            .filter(is_no_exit)
            .all(|cell| landings.next() == Some(cell))
    }

    fn visits_in_the_order_taken(&self, lesson: Lesson<'_>, search: &Search) -> bool {
        let mut landings = self
            .takes(lesson, search)
            .into_iter()
            .map(|take| take.step.to);
        let cells = search.visits.iter().filter_map(|visit| visit.cell);
        cells
            .skip_while(|&cell| cell == Point::START)
            .all(|cell| landings.any(|landing| landing == cell))
    }

    /// Some jumps may be skipped, as where a state is marked only when it is taken out.
    fn visits_the_newest_first(&self, lesson: Lesson<'_>, search: &Search) -> bool {
        let mut takes = self.takes(lesson, search).into_iter().peekable();
        let mut waiting = vec![Point::START];
        search.visits.iter().all(|visit| {
            while let Some(take) = takes.next_if(|take| take.time <= visit.span.start) {
                waiting.push(take.step.to);
            }
            let mut newest_first = std::iter::from_fn(|| waiting.pop());
            visit
                .cell
                .is_none_or(|cell| newest_first.any(|landing| landing == cell))
        })
    }

    /// In the order of time. `search` need only have its visits.
    pub fn takes(&self, lesson: Lesson<'_>, search: &Search) -> Vec<Take> {
        let by_role = self
            .takers
            .iter()
            .enumerate()
            .flat_map(|(role, taker)| taker.takes(role, lesson, search));
        let mut takes = Vec::from_iter(by_role);
        takes.sort_by_key(|take| take.time);
        takes
    }
}

fn order(anchor: Probe<'_>, searches: &[Search]) -> Order {
    let all_visits = || searches.iter().flat_map(|search| &search.visits);
    if anchor.kind == ProbeKind::Frame && all_visits().any(|visit| visit.caller.is_some()) {
        return Order::Recursion;
    }
    // A heap gives out the cells of one count in reading order too.
    if matches!(anchor.node.kind(), Kind::While | Kind::DoWhile) {
        return Order::OtherContainer;
    }
    if walks_a_changing_list(anchor.node) {
        return Order::OtherContainer;
    }
    let mut moves = 0;
    let mut by_rows = 0;
    let mut by_columns = 0;
    let mut to_and_fro = 0;
    for search in searches {
        let cells = Vec::from_iter(search.visits.iter().filter_map(|visit| visit.cell));
        for (before, after) in cells
            .iter()
            .zip(cells.iter().skip(1))
            .filter(|(before, after)| before != after)
        {
            moves += 1;
            by_rows += usize::from(before < after);
            to_and_fro += usize::from(are_neighbours_in_reading(*before, *after));
            by_columns += usize::from((before.col, before.row) < (after.col, after.row));
        }
    }
    if is_share(by_rows.max(by_columns).max(to_and_fro), moves, SWEEP_SHARE) {
        Order::Sweep
    } else {
        Order::OtherContainer
    }
}

/// Whether a loop goes over a list that a loop around it also uses, as a search by levels does in refilling it. Its
/// order is then not fixed, even if it looks so because the program loses the jumps that go back.
fn walks_a_changing_list(a_loop: Node<'_>) -> bool {
    let list = a_loop.field(Field::Right).or(a_loop.field(Field::Value));
    let Some(list) = list.filter(|list| a_loop.is(Kind::ForEach) && list.is(Kind::Name)) else {
        return false;
    };
    let Some(outer) = a_loop.ancestors().find(|outer| outer.kind().is_loop()) else {
        return false;
    };
    let is_another_use = |name: Node<'_>| {
        let is_outside = !a_loop.holds(name);
        is_outside
            && name.is(Kind::Name)
            && name.text() == list.text()
            && !name.is_in(Kind::Element)
    };
    let body = outer.field(Field::Body);
    body.is_some_and(|body| body.below().any(is_another_use))
}

/// Whether one cell may come right after the other in reading order, as in sweeps that go forward and then back.
fn are_neighbours_in_reading(one: Point, other: Point) -> bool {
    let earlier = one.min(other);
    let later = one.max(other);
    let is_beside = later.row == earlier.row && later.col == earlier.col + 1;
    let begins_the_next_row = later.row == earlier.row + 1 && later.col == 0;
    is_beside || begins_the_next_row
}

/// Whether `part` is at least this share of a `whole` that is not empty.
pub(super) fn is_share(part: usize, whole: usize, share: f64) -> bool {
    whole > 0 && part as f64 >= share * whole as f64
}

/// Whether two probes fire equally often. A run that is cut off may end between them.
fn are_in_step(first: ProbeId, second: ProbeId, lessons: &[Lesson<'_>]) -> bool {
    let difference = |lesson: &Lesson<'_>| {
        lesson
            .trace
            .count(first)
            .abs_diff(lesson.trace.count(second))
    };
    let allowed = |lesson: &Lesson<'_>| usize::from(lesson.trace.printed().is_none());
    lessons
        .iter()
        .all(|lesson| difference(lesson) <= allowed(lesson))
}

fn firings(probe: ProbeId, lessons: &[Lesson<'_>]) -> usize {
    lessons.iter().map(|lesson| lesson.trace.count(probe)).sum()
}

/// The probes that log a value, and have done so.
fn value_probes(probes: &[Probe<'_>], lessons: &[Lesson<'_>]) -> Vec<ProbeId> {
    let has_values =
        |&probe: &ProbeId| probes[probe].holds_a_value() && firings(probe, lessons) > 0;
    (0..probes.len()).filter(has_values).collect()
}
