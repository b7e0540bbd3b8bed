//! The places in the source that a finding points at: the header, the exit test, the direction test and their like.

use super::place::Place;
use super::probes::{self, ProbeId, ProbeKind};
use super::roles::{Order, Taker};
use super::search::Take;
use super::study::{Sample, Study};
use super::trace::Time;
use crate::Grid;
use crate::syntax::{Field, Kind, Node};

/// The test that keeps a jump from going the way of the last one.
#[derive(Clone, Copy)]
pub(super) struct DirectionTest {
    pub probe: ProbeId,
    /// The operand that changes within a visit.
    pub tried: ProbeId,
    /// The one that stays.
    pub carried: ProbeId,
}

impl<'a> Study<'a> {
    pub fn probes_of(&self, kind: ProbeKind) -> impl DoubleEndedIterator<Item = ProbeId> {
        (0..self.lab.probes.len()).filter(move |&probe| self.lab.probes[probe].kind == kind)
    }

    pub fn is(&self, probe: ProbeId, kind: ProbeKind) -> bool {
        self.lab.probes[probe].kind == kind
    }

    /// The probes of this kind that fire in a run, each time.
    pub fn fired<'s>(
        &'s self,
        sample: &'s Sample,
        kind: ProbeKind,
    ) -> impl DoubleEndedIterator<Item = (Time, ProbeId)> {
        let probes = sample
            .trace
            .events
            .iter()
            .map(|event| event.probe())
            .enumerate();
        probes.filter(move |&(_, probe)| self.is(probe, kind))
    }

    pub fn operands(&self, test: ProbeId) -> Vec<ProbeId> {
        let node = self.node(test);
        let parts = if node.is_comparison() {
            node.parts()
        } else {
            Vec::new()
        };
        let items = |part: Node<'a>| {
            if part.is(Kind::Tuple) {
                part.parts()
            } else {
                vec![part]
            }
        };
        parts
            .into_iter()
            .flat_map(items)
            .filter_map(|part| probes::at(&self.lab.probes, part))
            .collect()
    }

    /// Whether a probe always logs this measure of the grid, and has done so on grids that differ in it.
    fn always_is(&self, probe: ProbeId, measure: impl Fn(&Grid) -> usize, offset: i64) -> bool {
        let mut measures = Vec::new();
        for sample in self
            .all_samples()
            .filter(|sample| sample.trace.count(probe) > 0)
        {
            let wanted = measure(sample.grid()) as i64 + offset;
            if sample
                .trace
                .values(probe)
                .any(|value| i64::from(value) != wanted)
            {
                return false;
            }
            measures.push(wanted);
        }
        measures.iter().any(|&other| other != measures[0])
    }

    /// The variables that hold the number of columns and the number of rows, where each is read.
    pub fn header(&self) -> Option<[Node<'a>; 2]> {
        let place_of = |measure: fn(&Grid) -> usize| {
            let name_in = |probe: ProbeId| {
                let (variable, offset) = variable_and_offset(self.node(probe))?;
                self.always_is(probe, measure, offset)
                    .then(|| variable.text())
            };
            let names = Vec::from_iter(self.probes_of(ProbeKind::Value).filter_map(name_in));
            let places = self.lab.syntax.nodes_of(Kind::Name);
            let places = places
                .filter(|&name| names.contains(&name.text()) && gets_a_value_from_outside(name));
            // A row that comes out of the queue equals a side too, where it is only logged at the exit.
            places.min_by_key(|&name| is_in_a_loops_body(name))
        };
        Some([place_of(Grid::cols)?, place_of(Grid::rows)?])
    }

    /// The tests for being equal to a side, or to the number of cells.
    pub fn exit_tests(&self) -> Vec<ProbeId> {
        let measures: [fn(&Grid) -> usize; 3] = [Grid::cols, Grid::rows, Grid::cells];
        let is_a_measure = |&operand: &ProbeId| {
            measures
                .iter()
                .any(|&measure| (-1..=1).any(|offset| self.always_is(operand, measure, offset)))
        };
        let equalities = self
            .probes_of(ProbeKind::Decision)
            .filter(|&test| self.node(test).is_equality());
        equalities
            .filter(|&test| self.operands(test).iter().any(is_a_measure))
            .collect()
    }

    /// An equality in the search, between something that changes within a visit and something that does not.
    pub fn direction_test(&self) -> Option<DirectionTest> {
        let exit_tests = self.exit_tests();
        let mut equalities = self
            .probes_of(ProbeKind::Decision)
            .filter(|&test| self.node(test).is_equality());
        equalities.find_map(|probe| {
            let [first, second] = self.operands(probe)[..] else {
                return None;
            };
            if exit_tests.contains(&probe)
                || [first, second]
                    .iter()
                    .any(|&it| self.is(it, ProbeKind::Literal))
            {
                return None;
            }
            match [first, second].map(|operand| self.changes_within_a_visit(operand)) {
                [true, false] => Some(DirectionTest {
                    probe,
                    tried: first,
                    carried: second,
                }),
                [false, true] => Some(DirectionTest {
                    probe,
                    tried: second,
                    carried: first,
                }),
                _ => None,
            }
        })
    }

    fn changes_within_a_visit(&self, probe: ProbeId) -> bool {
        self.training.iter().any(|sample| {
            let logged = |time: Time| {
                (
                    sample.search.owners.at(time),
                    sample.trace.events[time].value,
                )
            };
            let logged = Vec::from_iter(sample.trace.times(probe).map(logged));
            logged
                .windows(2)
                .any(|two| two[0].0.is_some() && two[0].0 == two[1].0 && two[0].1 != two[1].1)
        })
    }

    /// The element whose indices spell this place: `best[x][y][d]` for its `x` and its `y`.
    pub fn element_at(&self, place: Place) -> Option<Node<'a>> {
        let [by_row, by_col] = place
            .probes()
            .map(|index| self.node(index).indexed_element());
        if by_row == by_col { by_row } else { None }
    }

    pub fn taker_of(&self, take: &Take) -> Option<Taker> {
        self.roles.as_ref()?.takers.get(take.role).copied()
    }

    /// The push, or the recursive call.
    pub fn take_node(&self, taker: Taker) -> Node<'a> {
        let trigger = self.node(taker.trigger);
        if !trigger.is(Kind::Function) {
            return trigger;
        }
        let is_itself =
            |call: &Node<'_>| call.is(Kind::Call) && call.callee() == trigger.function_name();
        trigger.below().find(is_itself).unwrap_or(trigger)
    }

    pub fn main_take(&self) -> Option<Node<'a>> {
        Some(self.take_node(*self.roles.as_ref()?.takers.first()?))
    }

    /// The loops around a node that lie within a visit, the innermost first.
    pub fn loops_in_a_visit(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let anchor = self.roles.as_ref().map(|roles| self.node(roles.anchor));
        let within = node.ancestors().take_while(|&outer| Some(outer) != anchor);
        within.filter(|outer| outer.kind().is_loop()).collect()
    }

    /// The expression whose value a variable last got before this time, or else the node itself.
    pub fn origin(&self, sample: &Sample, probe: ProbeId, time: Time) -> Node<'a> {
        let variable = self.node(probe);
        let gives_it = |&(_, value): &(Time, ProbeId)| {
            receiver(self.node(value)).is_some_and(|it| it.text() == variable.text())
        };
        let before = sample.trace.events[..time]
            .iter()
            .map(|event| event.probe())
            .enumerate();
        let mut values = before
            .rev()
            .filter(|&(_, value)| self.lab.probes[value].holds_a_value());
        values
            .find(gives_it)
            .map_or(variable, |(_, value)| self.node(value))
    }

    /// The statement that prints last.
    pub fn printing(&self, sample: &Sample) -> Option<Node<'a>> {
        let statements = self
            .fired(sample, ProbeKind::Statement)
            .map(|(_, probe)| self.node(probe));
        statements
            .rev()
            .find(|statement| statement.below().any(Node::is_printing))
    }

    /// The assignments to a variable or an array, in the order of the text.
    pub fn assignments_to(&self, name: &str) -> Vec<Node<'a>> {
        let assigns_it = |node: &Node<'_>| {
            !node.is(Kind::Initialised) && node.target().is_some_and(|it| it.array().text() == name)
        };
        self.lab.syntax.nodes().filter(assigns_it).collect()
    }

    pub fn order(&self) -> Option<Order> {
        Some(self.roles.as_ref()?.order)
    }
}

fn is_in_a_loops_body(node: Node<'_>) -> bool {
    let is_a_body = |outer: Node<'_>| outer.is_field(Field::Body) && outer.parent_kind().is_loop();
    node.ancestors().any(is_a_body)
}

/// `n` and 0 for `n`, and `n` and -1 for `n - 1`.
fn variable_and_offset(expression: Node<'_>) -> Option<(Node<'_>, i64)> {
    let (variable, offset) = match (expression.operator(), &expression.parts()[..]) {
        ("+", &[variable, number]) => (variable, number.number()?),
        ("-", &[variable, number]) => (variable, -number.number()?),
        _ => (expression, 0),
    };
    variable.is(Kind::Name).then_some((variable, offset))
}

/// What an expression's value is given to, also in `x, y = a, b`.
fn receiver(value: Node<'_>) -> Option<Node<'_>> {
    let parent = value.parent()?;
    if value.is_field(Field::Right) || value.is_field(Field::Value) {
        return parent.target();
    }
    if !parent.is(Kind::Tuple) {
        return None;
    }
    let position = parent.parts().iter().position(|&part| part == value)?;
    let targets = parent.parent()?.target()?;
    targets.parts().get(position).copied()
}

/// As in `cin >> n`, `scanf("%d", &n)`, `read(n)` and `n = next()`.
pub(super) fn gets_a_value_from_outside(variable: Node<'_>) -> bool {
    let Some(parent) = variable.parent() else {
        return false;
    };
    let is_from_a_call = |assignment: Node<'_>| {
        let is_target = assignment
            .target()
            .is_some_and(|target| target.holds(variable));
        let has_a_source = assignment.below().any(|inner| {
            matches!(inner.kind(), Kind::Call | Kind::Element) && !inner.holds(variable)
        });
        let is_a_size = ["size(", "len(", "length"]
            .iter()
            .any(|word| assignment.text().contains(word));
        is_target && has_a_source && !is_a_size
    };
    match parent.kind() {
        Kind::Pointer => parent.operator() == "&",
        Kind::Binary => parent.operator() == ">>",
        Kind::Arguments => parent
            .parent()
            .and_then(Node::callee)
            .is_some_and(|name| name.to_lowercase().starts_with("read")),
        Kind::Pattern | Kind::Tuple => parent.parent().is_some_and(is_from_a_call),
        _ => is_from_a_call(parent),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{C_FAMILY, JAVA, PASCAL, PYTHON, Syntax};

    #[test]
    fn a_variable_is_seen_to_be_read_in_each_language() {
        for (text, grammar) in [
            (
                "void f() { int k = 3; cin >> n; scanf(\"%d\", &m); g(k); }",
                &C_FAMILY,
            ),
            ("k = 3\nn, m = map(int, x)\n", &PYTHON),
            (
                "class A { void f() { int k = 3, n = s.next(); m = s.next(); } }",
                &JAVA,
            ),
            ("begin k := 3; readln(n, m); end.", &PASCAL),
        ] {
            let syntax = Syntax::parse(text, grammar).unwrap();
            let read = syntax
                .nodes_of(Kind::Name)
                .filter(|&name| gets_a_value_from_outside(name));
            assert_eq!(
                Vec::from_iter(read.map(Node::text).filter(|&name| name != "cin")),
                ["n", "m"],
                "{text}"
            );
        }
    }
}
