//! What an expression or a statement does, in any of the languages.

use super::kind::{Field, Kind};
use super::node::Node;

const EQUALITIES: [&str; 3] = ["==", "!=", "<>"];
const OTHER_COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "in", "not in", "is", "is not"];
const CONNECTIVES: [&str; 6] = ["&&", "||", "!", "and", "or", "not"];

/// What a statement that prints starts with, after any `std::`.
const PRINTING: [&str; 9] = [
    "print",
    "puts",
    "fprintf",
    "cout",
    "fout",
    "write",
    "system.out",
    "sys.stdout",
    "out.",
];

impl<'a> Node<'a> {
    fn has_operator(self, operators: &[&str]) -> bool {
        let is_it = |operator: &&str| operator.eq_ignore_ascii_case(self.operator());
        matches!(self.kind(), Kind::Binary | Kind::Unary) && operators.iter().any(is_it)
    }

    /// Whether it tests for being equal or unequal. Pascal's `=` does, and an assignment is of another kind.
    pub fn is_equality(self) -> bool {
        self.has_operator(&EQUALITIES) || self.has_operator(&["="])
    }

    pub fn is_comparison(self) -> bool {
        self.is_equality() || self.has_operator(&OTHER_COMPARISONS)
    }

    /// "And", "or" or "not".
    pub fn is_connective(self) -> bool {
        self.has_operator(&CONNECTIVES)
    }

    pub fn is_printing(self) -> bool {
        let text = self.text().trim_start_matches("std::").to_lowercase();
        PRINTING.iter().any(|start| text.starts_with(start)) || text.contains(".print")
    }

    /// The `i` and the `j` of `a[i][j]` or `a[i, j]`.
    pub fn indices(self) -> Vec<Self> {
        let mut indices = Vec::new();
        let mut element = self;
        while element.is(Kind::Element) {
            let parts = element.parts();
            let Some((&array, own)) = parts.split_first() else {
                break;
            };
            let own = own.iter().flat_map(|&index| match index.kind() {
                Kind::Subscript | Kind::Arguments => index.parts(),
                _ => vec![index],
            });
            indices.splice(0..0, own);
            element = array;
        }
        indices
    }

    /// The element of which it is an index, with all its indices: `a[i][j]` for `i`.
    pub fn indexed_element(self) -> Option<Self> {
        let mut around = self.ancestors();
        around.find(|outer| outer.is_whole_element() && outer.indices().contains(&self))
    }

    /// The `a[i][j]` of `a[i][j].value`, or the node itself if it is no member.
    pub fn without_members(self) -> Self {
        let mut whole = self;
        while whole.is(Kind::Member)
            && let Some(&inner) = whole.parts().first()
        {
            whole = inner;
        }
        whole
    }

    /// The `a` of `a[i][j]`, or the node itself if it has no index.
    pub fn array(self) -> Self {
        let mut array = self;
        while array.is(Kind::Element)
            && let Some(&inner) = array.parts().first()
        {
            array = inner;
        }
        array
    }

    /// Whether it is a whole element, and not the `a[i]` of `a[i][j]`.
    pub fn is_whole_element(self) -> bool {
        let is_indexed = self.is_in(Kind::Element) && self.previous().is_none();
        self.is(Kind::Element) && !is_indexed
    }

    /// What an assignment, an increment or a declarator gives a value to.
    pub fn target(self) -> Option<Self> {
        match self.kind() {
            Kind::Assignment => self.field(Field::Left),
            Kind::Increment | Kind::Initialised => self.parts().first().copied(),
            Kind::Call => {
                let name = self.field(Field::Function)?.text();
                let arguments = self.parts().pop()?.parts();
                let is_pascals_increment = name.eq_ignore_ascii_case("inc");
                if is_pascals_increment {
                    arguments.first().copied()
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    /// The name of the function that a call calls.
    pub fn callee(self) -> Option<&'a str> {
        if !self.is(Kind::Call) {
            return None;
        }
        let function = self
            .field(Field::Function)
            .or_else(|| self.field(Field::Name))?;
        Some(function.text())
    }

    /// The name that a function is defined under.
    pub fn function_name(self) -> Option<&'a str> {
        let is_the_name = |inner: &Self| {
            let is_declared = inner.is_field(Field::Name) || inner.is_in(Kind::FunctionDeclarator);
            is_declared && !matches!(inner.kind(), Kind::Token | Kind::TypedParameters)
        };
        self.below().find(is_the_name).map(Self::text)
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|outer| outer.is(Kind::Function))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{C_FAMILY, JAVA, PASCAL, PYTHON, Syntax};
    use super::*;

    #[test]
    fn an_element_is_read_alike_in_all_languages() {
        for (text, grammar) in [
            ("void f() { if (k == 1) a[i][j] = 2; }", &C_FAMILY),
            ("if k == 1: a[i][j] = 2\n", &PYTHON),
            ("class A { void f() { if (k == 1) a[i][j] = 2; } }", &JAVA),
            ("begin if k = 1 then a[i, j] := 2; end.", &PASCAL),
        ] {
            let syntax = Syntax::parse(text, grammar).unwrap();
            let element = syntax.nodes().find_map(Node::target).unwrap();
            let indices: Vec<&str> = element.indices().into_iter().map(Node::text).collect();
            assert_eq!((element.array().text(), indices), ("a", vec!["i", "j"]));
            assert_eq!(syntax.nodes().filter(|node| node.is_equality()).count(), 1);
        }
    }
}
