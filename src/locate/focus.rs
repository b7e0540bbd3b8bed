//! The lines on which an edit is worth trying, once the program's own search has pointed at some.

use crate::syntax::{Kind, Node, Syntax};

/// Where an edit may start.
pub(crate) enum Focus {
    Anywhere,
    /// These lines, and those that feed them. The others are tried only if no edit here mends or helps.
    Around(Vec<usize>),
    /// Those of a shortcut, or of a result that is overwritten. An edit to what they read would only hide their mistake.
    On(Vec<usize>),
}

impl Focus {
    /// Whether watching has pointed at this line, or at none.
    pub(super) fn suspects(&self, line: usize) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Around(lines) | Self::On(lines) => lines.contains(&line),
        }
    }
    /// `None` for all.
    pub(super) fn lines(&self, syntax: &Syntax<'_>) -> Option<Vec<usize>> {
        match self {
            Self::Anywhere => None,
            Self::Around(lines) => Some(around(syntax, lines)),
            Self::On(lines) => Some(with_their_tests(syntax, lines)),
        }
    }
}

/// The lines, and the innermost `if` around each of them.
fn with_their_tests(syntax: &Syntax<'_>, lines: &[usize]) -> Vec<usize> {
    let on_them = syntax
        .nodes_of(Kind::Name)
        .filter(|name| lines.contains(&name.line()));
    let tests = on_them.filter_map(|name| name.ancestors().find(|outer| outer.is(Kind::If)));
    let mut all = Vec::from_iter(tests.map(Node::line));
    all.extend(lines);
    all.sort_unstable();
    all.dedup();
    all
}

/// The `suspected` lines with the loops that they are in, and those that give a value to a variable which they use, or
/// that call their function or are called by them.
fn around(syntax: &Syntax<'_>, suspected: &[usize]) -> Vec<usize> {
    let on_a_suspected_line = |name: &Node<'_>| suspected.contains(&name.line());
    let names = Vec::from_iter(
        syntax
            .nodes_of(Kind::Name)
            .filter(on_a_suspected_line)
            .map(Node::text),
    );
    let is_fed = |target: Node<'_>| {
        target
            .below()
            .any(|inner| inner.is(Kind::Name) && names.contains(&inner.text()))
    };
    let is_a_method_of_one = |call: Node<'_>| {
        call.is(Kind::Call)
            && call
                .parts()
                .first()
                .is_some_and(|&it| it.is(Kind::Member) && is_fed(it))
    };
    let suspected_functions = syntax
        .nodes_of(Kind::Name)
        .filter(on_a_suspected_line)
        .filter_map(Node::function);
    let functions = Vec::from_iter(suspected_functions.filter_map(Node::function_name));
    let gives_arguments = |call: Node<'_>| {
        call.callee()
            .is_some_and(|callee| functions.contains(&callee))
    };
    let assigns_one = |node: Node<'_>| node.target().map(Node::array).is_some_and(is_fed);
    let feeding = syntax
        .nodes()
        .filter(|&node| assigns_one(node) || is_a_method_of_one(node) || gives_arguments(node));
    let mut lines = Vec::from_iter(feeding.flat_map(|node| node.line()..=node.last_line()));
    lines.extend(suspected);
    let beside_it = syntax
        .nodes_of(Kind::Name)
        .filter(on_a_suspected_line)
        .filter_map(|name| name.ancestors().find(|outer| outer.kind().is_loop()));
    // Such a function is called by a heap or a set, to compare its items.
    let is_never_called = |function: &Node<'_>| {
        let name = function.function_name();
        name != Some("main")
            && !syntax
                .nodes()
                .any(|call| call.is(Kind::Call) && call.callee() == name)
    };
    let is_called_there = |function: &Node<'_>| {
        function
            .function_name()
            .is_some_and(|name| names.contains(&name))
    };
    let helpers = syntax
        .nodes_of(Kind::Function)
        .filter(|function| is_never_called(function) || is_called_there(function));
    lines.extend(
        beside_it
            .chain(helpers)
            .flat_map(|node| node.line()..=node.last_line()),
    );
    lines.sort_unstable();
    lines.dedup();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::PYTHON;

    #[test]
    fn a_narrow_focus_has_the_test_above_its_line() {
        let syntax = Syntax::parse("v = 1\nif v > b:\n  b = v\nprint(b)\n", &PYTHON).unwrap();
        assert_eq!(Focus::On(vec![3]).lines(&syntax), Some(vec![2, 3]));
    }

    #[test]
    fn a_line_that_feeds_a_suspected_one_is_in_focus() {
        let syntax =
            Syntax::parse("a = 1\nb = 2\ns.add(b)\nif a in s:\n  c = 3\n", &PYTHON).unwrap();
        assert_eq!(around(&syntax, &[4]), [1, 3, 4]);
    }
}
