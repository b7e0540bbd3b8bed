//! A test as it stood at one moment, in the program's own words and with its values.

use super::finding::Test;
use super::probes;
use super::study::{Sample, Study};
use super::trace::{NO_NUMBER, Time};
use crate::syntax::{Kind, Node, Replacement};

impl Study<'_> {
    pub fn test_at(&self, sample: &Sample, time: Time) -> Test {
        let event = sample.trace.events[time];
        let test = self.node(event.probe());
        let value_of = |node: Node<'_>| {
            let probe = probes::at(&self.lab.probes, node)?;
            sample
                .trace
                .latest(probe, time)
                .filter(|&value| value != NO_NUMBER)
        };
        let operands = if test.is_comparison() {
            test.parts()
        } else {
            Vec::new()
        };
        let variables = operands
            .into_iter()
            .filter(|operand| operand.text().parse::<i64>().is_err());
        let with_value = |operand| Some((with_indices(operand, &value_of), value_of(operand)?));
        Test {
            text: with_indices(test, &value_of),
            line: test.line(),
            holds: event.value != 0,
            values: variables.filter_map(with_value).collect(),
        }
    }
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
    fn only_the_outermost_indices_become_numbers() {
        let syntax = Syntax::parse("bool b = vis[q[h]][y + 1] <\n t;", &C_FAMILY).unwrap();
        let test = syntax.nodes_of(Kind::Binary).next().unwrap();
        assert_eq!(
            with_indices(test, &|index| Some(index.text().len() as i32)),
            "vis[4][5] < t"
        );
    }
}
