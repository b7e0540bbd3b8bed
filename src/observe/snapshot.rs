//! A test as it stood at one moment, in the program's own words and with its values.

use super::finding::Test;
use super::probes;
use super::study::{Sample, Study};
use super::trace::{NO_NUMBER, Time};
use crate::syntax::{Kind, Node, Replacement};

impl Study<'_> {
    pub fn test_at(&self, sample: &Sample, time: Time) -> Test {
        let event = sample.trace.events[time];
        let holds = event.value != 0;
        let test = with_what_agrees(self.node(event.probe()), holds);
        let value_of = |node: Node<'_>| {
            let probe = probes::at(&self.lab.probes, node)?;
            sample
                .trace
                .latest(probe, time)
                .filter(|&value| value != NO_NUMBER)
        };
        let is_a_part_of_it =
            |inner: &Node<'_>| *inner == test || inner.parent().is_some_and(Node::is_connective);
        let comparisons = test
            .below()
            .filter(|inner| inner.is_comparison())
            .filter(is_a_part_of_it);
        let variables = comparisons
            .flat_map(Node::parts)
            .filter(|operand| operand.text().parse::<i64>().is_err());
        let with_value = |operand| Some((with_indices(operand, &value_of), value_of(operand)?));
        Test {
            text: with_indices(test, &value_of),
            line: test.line(),
            holds,
            values: variables.filter_map(with_value).collect(),
        }
    }
}

/// The `b` of `a && b` decides nothing alone by holding, and the mistake may be in `a`. So then the whole is quoted.
fn with_what_agrees(test: Node<'_>, holds: bool) -> Node<'_> {
    let needs_both = if holds { ["&&", "and"] } else { ["||", "or"] };
    let ends_with_the_test =
        |outer: &Node<'_>| needs_both.contains(&outer.operator()) && outer.end() == test.end();
    test.ancestors()
        .take_while(ends_with_the_test)
        .last()
        .unwrap_or(test)
}

/// Its text, with a number for each index.
fn with_indices(node: Node<'_>, value_of: &dyn Fn(Node<'_>) -> Option<i32>) -> String {
    let mut indices = Vec::from_iter(
        node.below()
            .filter(|inner| inner.is(Kind::Element) && inner.is_whole_element())
            .flat_map(Node::indices),
    );
    indices.sort_by_key(|index| index.start());
    indices.dedup_by(|inner, outer| outer.holds(*inner));
    let number = |index: Node<'_>| {
        let bytes = index.start() - node.start()..index.end() - node.start();
        Some(Replacement {
            bytes,
            new: value_of(index)?.to_string(),
        })
    };
    let text = Replacement::apply(
        &Vec::from_iter(indices.into_iter().filter_map(number)),
        node.text(),
    );
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{C_FAMILY, Syntax};

    #[test]
    fn a_test_is_quoted_with_those_that_had_to_agree() {
        let syntax = Syntax::parse("bool b = z || x == 1 && y != 8;", &C_FAMILY).unwrap();
        let last = syntax.nodes_of(Kind::Binary).last().unwrap();
        assert_eq!(with_what_agrees(last, true).text(), "x == 1 && y != 8");
        assert_eq!(with_what_agrees(last, false).text(), "y != 8");
    }

    #[test]
    fn only_the_outermost_indices_become_numbers() {
        let syntax = Syntax::parse("bool b = vis[q[h]][y + 1] <\n t;", &C_FAMILY).unwrap();
        let test = syntax.nodes_of(Kind::Binary).next().unwrap();
        assert_eq!(
            with_indices(test, &|index| Some(index.text().len() as i32)),
            "vis[4][5] < t"
        );
    }
}
