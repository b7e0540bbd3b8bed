//! The roles are learned from a run that is acted out here, so that no compiler is needed.

use std::collections::{HashSet, VecDeque};

use super::*;
use crate::Direction;
use crate::observe::pool::{self, Failing};
use crate::observe::probes::{self, CodeStands};
use crate::observe::recover::recover;
use crate::puzzle::Bounds;
use crate::syntax::{C_FAMILY, Syntax};

/// It counts from 1, and its array is transposed.
const SOURCE: &str = "void f() { while (busy) { int k = g[x][y]; for (;;) {
    int a = x + dx * k, b = y + dy * k;
    tried(a);
    push(b); } } }";

#[test]
fn a_list_that_is_refilled_between_its_walks_is_no_sweep() {
    let is_changing = |code: &str| {
        let text = format!("void f() {{ while (busy) {{ {code} }} }}");
        let syntax = Syntax::parse(&text, &C_FAMILY).unwrap();
        syntax.nodes().any(walks_a_changing_list)
    };
    assert!(is_changing("for (auto s : level) g(s); swap(level, next);"));
    assert!(!is_changing("for (auto s : cells) g(s); h(cells[0]);"));
}

fn acted_out(grid: &Grid, probes: &[Probe<'_>], order: Order) -> Trace {
    let id = |start: &str| {
        probes
            .iter()
            .position(|probe| probe.node.text().starts_with(start))
            .unwrap() as i32
    };
    let [x, y] = [1, 2].map(|later| id("g[x]") + later);
    let mut events = Vec::new();
    let mut waiting = VecDeque::from([(grid.cell(0), None)]);
    let mut marks = HashSet::new();
    while let Some((cell, last)) = if order == Order::Queue {
        waiting.pop_front()
    } else {
        waiting.pop_back()
    } {
        let (row, col, length) = (
            cell.row as i32 + 1,
            cell.col as i32 + 1,
            i32::from(grid.at(cell)),
        );
        events.extend([(id("while"), 0), (x, col), (y, row), (id("g[x]"), length)]);
        for way in Direction::ALL.into_iter().filter(|&way| Some(way) != last) {
            let (down, right) = way.step();
            events.extend([
                (id("for"), 0),
                (id("x + dx"), col + right as i32 * length),
                (id("y + dy"), row + down as i32 * length),
                (id("tried"), 0),
            ]);
            if let Some(landing) = grid
                .landing(cell, way)
                .filter(|&landing| marks.insert((landing, way)))
            {
                events.push((id("push"), 0));
                waiting.push_back((landing, Some(way)));
            }
        }
    }
    Trace::of(&events, probes.len())
}

#[test]
fn a_transposed_search_is_recovered_with_its_order_and_its_counts() {
    let syntax = Syntax::parse(SOURCE, &C_FAMILY).unwrap();
    let probes = probes::probes(&syntax, CodeStands::InBlocks);
    let cases = pool::around(Failing::Shrunk(&[]), &Bounds::CONTEST).training;
    for order in [Order::Queue, Order::Stack] {
        let traces = Vec::from_iter(
            cases
                .iter()
                .map(|case| acted_out(&case.grid, &probes, order)),
        );
        let lessons = Vec::from_iter(cases.iter().zip(&traces).map(|(case, trace)| Lesson {
            grid: &case.grid,
            trace,
        }));
        let roles = Roles::learn(&probes, &[], &lessons).unwrap();
        let triggers = Vec::from_iter(
            roles
                .takers
                .iter()
                .map(|taker| probes[taker.trigger].node.text()),
        );
        assert_eq!((roles.order, triggers), (order, vec!["push(b);"]));
        assert!(probes[roles.anchor].node.text().starts_with("while"));
        for (case, &lesson) in cases.iter().zip(&lessons) {
            let search = recover(&probes, &roles, lesson);
            if order == Order::Queue {
                let first_arrival = search.arrivals().next();
                assert_eq!(
                    first_arrival.and_then(|take| search.depth_of(take)),
                    case.answer.jumps()
                );
            }
            assert!(
                search
                    .takes
                    .iter()
                    .all(|take| search.first_breach(take, &case.grid).is_none())
            );
        }
    }
}
