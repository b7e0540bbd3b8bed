//! Directions in which no jump is ever tried.

use std::collections::HashSet;
use std::io;

use crate::Direction;
use crate::observe::best_routes::BestRoutes;
use crate::observe::finding::{Departure, Finding};
use crate::observe::place::Place;
use crate::observe::roles::Roles;
use crate::observe::search::{Point, Step};
use crate::observe::study::{Meant, Sample, Sighting, Study};
use crate::syntax::{Kind, Node};

/// A table that lacks more directions than this was meant to be short.
const MOST_LOST_BY_A_SLIP: usize = 2;

#[derive(PartialEq)]
enum Tables {
    Short,
    MayBeWhole,
}

/// From then on, the program is held against the best routes that do without these directions.
pub(super) fn allow_for_missing(study: &mut Study<'_>) -> io::Result<Option<Finding>> {
    let Some(roles) = &study.roles else {
        return Ok(None);
    };
    let mut used = HashSet::new();
    for sample in &study.training {
        let taken = sample.search.takes.iter().map(|take| take.step);
        let tried = main_landing(roles)
            .into_iter()
            .flat_map(|place| tries(place, sample));
        used.extend(taken.chain(tried).filter_map(Step::direction));
    }
    let (tried, missing): (Vec<_>, Vec<_>) = Direction::ALL
        .into_iter()
        .partition(|direction| used.contains(direction));
    if missing.is_empty() || tried.len() < 2 {
        return Ok(None);
    }
    let (lines, tables) = lines(study, roles, &missing);
    let sighting = |sample| {
        let step = first_needed(sample, &missing)?;
        Some(Sighting {
            sample,
            departure: Departure::NeverTried(missing.clone()),
            step: Some(step),
            lines: lines.clone(),
        })
    };
    // It is confirmed where a right search without these directions gives the program's wrong answer.
    let is_explained = |sample: &&Sample| {
        let without_them = BestRoutes::new(sample.grid(), &tried).answer();
        without_them != sample.case.answer.jumps()
            && study.meant(sample) == Meant::answer(without_them)
    };
    let sightings = Vec::from_iter(
        study
            .samples
            .iter()
            .filter(is_explained)
            .filter_map(sighting),
    );
    if sightings.len() < super::LEAST_SIGHTINGS {
        return Ok(None);
    }
    // A graph lacks its edges before the search begins, so no line of the search is at fault.
    let finding = if roles.is_on_a_graph() {
        None
    } else {
        study.conclude(sightings)?
    };
    study.allowances.directions = tried;
    Ok(finding.map(|finding| Finding {
        may_be_a_slip: tables == Tables::MayBeWhole || missing.len() <= MOST_LOST_BY_A_SLIP,
        ..finding.confirmed()
    }))
}

pub(super) fn tries_one_twice(study: &Study<'_>) -> bool {
    let landing = study.roles.as_ref().and_then(main_landing);
    landing.is_some_and(|place| has_a_stray_entry(study, place))
}

fn main_landing(roles: &Roles) -> Option<Place> {
    roles
        .takers
        .first()
        .map(|taker| taker.place)
        .or(roles.landings.first().copied())
}

fn tries(place: Place, sample: &Sample) -> Vec<Step> {
    let search = &sample.search;
    let step = |(time, to): (usize, Point)| {
        Some(Step {
            from: search.visits[search.owners.at(time)?].cell?,
            to,
        })
    };
    place
        .firings(&sample.trace, sample.grid())
        .into_iter()
        .filter_map(step)
        .collect()
}

/// The first jump of a best route that goes one of these ways.
fn first_needed(sample: &Sample, missing: &[Direction]) -> Option<Step> {
    let is_missing = |step: &Step| {
        step.direction()
            .is_some_and(|direction| missing.contains(&direction))
    };
    Step::on_the_shown_route(sample.grid())
        .into_iter()
        .find(is_missing)
}

/// The tables where they are short or wrong, and else the loop over them. Failing both, where a landing is worked out.
fn lines(study: &Study<'_>, roles: &Roles, missing: &[Direction]) -> (Vec<usize>, Tables) {
    let Some((place, origins)) =
        main_landing(roles).and_then(|place| Some((place, origins_of(study, place)?)))
    else {
        return (Vec::new(), Tables::MayBeWhole);
    };
    let direction_loop = study.loops_in_a_visit(origins[0]).first().copied();
    let mut tables = Vec::from_iter(origins.iter().filter_map(|&origin| table_in(study, origin)));
    if is_the_column_wrong(study, place, missing) {
        tables.reverse();
    }
    if tables.is_empty() {
        // As in `for dx, dy in MOVES`.
        tables.extend(direction_loop.and_then(|around| table_in(study, *around.parts().get(1)?)));
    }
    if tables.is_empty()
        && let Some(helper) = direction_loop.and_then(|around| helper_that_lists(study, around))
    {
        let places = [helper].into_iter().chain(direction_loop);
        return (places.map(Node::line).collect(), Tables::MayBeWhole);
    }
    let is_short = |table: &Node<'_>| table.parts().len() < Direction::ALL.len();
    let length = if tables.iter().any(is_short) {
        Tables::Short
    } else {
        Tables::MayBeWhole
    };
    let mut places = if length == Tables::Short {
        Vec::from_iter(tables.into_iter().chain(direction_loop))
    } else if has_a_stray_entry(study, place) {
        tables
            .into_iter()
            .map(|table| repeated_pair(table).unwrap_or(table))
            .collect()
    } else {
        Vec::from_iter(direction_loop.into_iter().chain(tables))
    };
    if places.is_empty() {
        places.push(origins[0]);
    }
    (places.into_iter().map(Node::line).collect(), length)
}

/// The program's own function in `for move in moves(x, y)`.
fn helper_that_lists<'a>(study: &Study<'a>, direction_loop: Node<'a>) -> Option<Node<'a>> {
    let name = direction_loop.parts().into_iter().find_map(Node::callee)?;
    let mut functions = study.lab.syntax.nodes_of(Kind::Function);
    functions.find(|function| function.function_name() == Some(name))
}

/// In a table of pairs, which may span lines, the later of two that are alike.
fn repeated_pair(table: Node<'_>) -> Option<Node<'_>> {
    let pairs = Vec::from_iter(
        table
            .parts()
            .into_iter()
            .filter(|entry| entry.parts().len() == 2),
    );
    let is_repeated = |pair: &&Node<'_>| {
        pairs
            .iter()
            .any(|other| other.start() < pair.start() && other.text() == pair.text())
    };
    pairs.iter().find(is_repeated).copied()
}

/// The expressions that give a landing its row and its column.
fn origins_of<'a>(study: &Study<'a>, place: Place) -> Option<[Node<'a>; 2]> {
    study.training.iter().find_map(|sample| {
        let &(time, _) = place.firings(&sample.trace, sample.grid()).last()?;
        Some(
            place
                .probes()
                .map(|probe| study.origin(sample, probe, time)),
        )
    })
}

/// The list that a constant table in this expression starts as.
fn table_in<'a>(study: &Study<'a>, expression: Node<'a>) -> Option<Node<'a>> {
    let is_a_list =
        |node: &Node<'_>| matches!(node.kind(), Kind::List | Kind::Tuple) && node.parts().len() > 2;
    let list_of = |name: Node<'a>| {
        let declared = study
            .lab
            .syntax
            .nodes_of(Kind::Name)
            .find(|other| other.text() == name.text())?;
        let mut declarations = declared
            .ancestors()
            .take(3)
            .filter(|outer| !outer.is(Kind::Function) && !outer.is(Kind::File));
        declarations.find_map(|outer| {
            outer
                .children()
                .map(without_its_equals_sign)
                .find(|part| is_a_list(part) && part.start() > declared.start())
        })
    };
    expression
        .below()
        .filter(|inner| inner.is(Kind::Name))
        .find_map(list_of)
}

/// Pascal's grammar makes one node of a constant's `=` and its value.
fn without_its_equals_sign(part: Node<'_>) -> Node<'_> {
    if part.text().starts_with('=') {
        part.children().last().unwrap_or(part)
    } else {
        part
    }
}

/// The signs of the jumps that one visit tries twice, or that go nowhere.
fn stray_entries(study: &Study<'_>, place: Place) -> Vec<(isize, isize)> {
    let mut strays = Vec::new();
    for sample in &study.training {
        let firings = place.firings(&sample.trace, sample.grid());
        let in_first_visit = firings
            .iter()
            .filter(|(time, _)| sample.search.owners.at(*time) == Some(0));
        let mut seen = HashSet::new();
        for &(_, to) in in_first_visit.filter(|&&(_, to)| !seen.insert(to) || to == Point::START) {
            strays.push((to.row.signum() as isize, to.col.signum() as isize));
        }
    }
    strays
}

fn has_a_stray_entry(study: &Study<'_>, place: Place) -> bool {
    stray_entries(study, place)
        .iter()
        .any(|&signs| signs != (0, 0))
}

fn is_the_column_wrong(study: &Study<'_>, place: Place, missing: &[Direction]) -> bool {
    let strays = stray_entries(study, place);
    missing
        .iter()
        .any(|direction| strays.iter().any(|&(down, _)| down == direction.step().0))
}
