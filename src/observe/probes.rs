//! The places in a source at which a run is logged.

use crate::syntax::{Field, Kind, Node, Syntax};

/// Their arguments are variables that get a value, or types.
const TAKING_NO_VALUES: [&str; 12] = [
    "read",
    "readln",
    "inc",
    "dec",
    "fillchar",
    "filldword",
    "new",
    "dispose",
    "sizeof",
    "setlength",
    "assign",
    "close",
];

/// What may follow `cout <<` and is no value.
const STREAM_WORDS: [&str; 3] = ["endl", "flush", "ends"];

/// A probe's place in the list of a source's probes.
pub(super) type ProbeId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProbeKind {
    /// An expression's value.
    Value,
    /// A number in the source. An experiment can put another in its place.
    Literal,
    /// One test within a condition. An experiment can take it the other way.
    Decision,
    /// A simple statement begins.
    Statement,
    /// A loop begins a turn.
    Turn,
    /// A function is entered or left.
    Frame,
}

#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub kind: ProbeKind,
    pub node: Node<'a>,
}

impl Probe<'_> {
    pub fn holds_a_value(self) -> bool {
        matches!(self.kind, ProbeKind::Value | ProbeKind::Literal)
    }
}

/// Where a language lets code stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeStands {
    InBlocks,
    Anywhere,
}

/// In the order of the text, and an outer one before those within it.
pub(super) fn probes<'a>(syntax: &'a Syntax<'a>, code_stands: CodeStands) -> Vec<Probe<'a>> {
    let is_code = |node: &Node<'_>| {
        let is_in_block = node.ancestors().any(|outer| outer.is(Kind::Block));
        let may_run = code_stands == CodeStands::Anywhere || is_in_block || node.is(Kind::Function);
        // What the grammar cannot read is left alone, but a loop or a function around it can still be marked.
        let is_readable = !node.has_error() || node.kind().is_loop() || node.is(Kind::Function);
        may_run && is_readable && !node.ancestors().any(is_fixed_when_compiled)
    };
    let probe = |node| {
        Some(Probe {
            kind: kind_of(node)
                .or_else(|| moves_a_value(node, code_stands).then_some(ProbeKind::Value))?,
            node,
        })
    };
    syntax.nodes().filter(is_code).filter_map(probe).collect()
}

/// The probe on this very node.
pub(super) fn at(probes: &[Probe<'_>], node: Node<'_>) -> Option<ProbeId> {
    probes.iter().position(|probe| probe.node == node)
}

fn is_fixed_when_compiled(node: Node<'_>) -> bool {
    let starts_with = |word: &str| node.text().split_whitespace().next() == Some(word);
    match node.kind() {
        Kind::Text | Kind::SizeOf | Kind::TemplateArguments | Kind::ArrayDeclarator => true,
        Kind::Function => starts_with("constexpr"),
        Kind::Declaration => {
            let may_be_a_size =
                starts_with("const") && !node.ancestors().any(|outer| outer.kind().is_loop());
            may_be_a_size || starts_with("static") || starts_with("constexpr")
        }
        _ => false,
    }
}

fn kind_of(node: Node<'_>) -> Option<ProbeKind> {
    if node.is(Kind::Function) {
        return (!is_fixed_when_compiled(node)).then_some(ProbeKind::Frame);
    }
    if node.kind().is_loop() {
        return Some(ProbeKind::Turn);
    }
    if is_simple_statement(node) {
        return Some(ProbeKind::Statement);
    }
    if node.is_comparison() || is_test_in_a_condition(node) {
        return Some(ProbeKind::Decision);
    }
    if !is_used_as_a_value(node) {
        return None;
    }
    if is_literal(node) {
        // A lone argument may be the null pointer of `cin.tie(0)`.
        let is_lone_argument =
            node.is_in(Kind::Arguments) && node.previous_part().or(node.next_part()).is_none();
        return (!is_lone_argument).then_some(ProbeKind::Literal);
    }
    (is_plain_expression(node) && !node.is_connective()).then_some(ProbeKind::Value)
}

/// As `next.x += step` does, where that is an expression. Nothing else may ever spell the sum.
fn moves_a_value(node: Node<'_>, code_stands: CodeStands) -> bool {
    code_stands == CodeStands::InBlocks
        && node.is(Kind::Assignment)
        && ["+=", "-="].contains(&node.operator())
        && !node.is_in(Kind::Block)
}

fn is_simple_statement(node: Node<'_>) -> bool {
    let is_pascals_assignment = node.is(Kind::Assignment) && node.operator().starts_with(':');
    let is_start_of_a_loop = node.is_in(Kind::For) && !node.is_field(Field::Body);
    (node.kind().is_simple_statement() || is_pascals_assignment) && !is_start_of_a_loop
}

fn is_literal(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::Number | Kind::Unary) && node.text().parse::<i32>().is_ok()
}

fn is_plain_expression(node: Node<'_>) -> bool {
    let follows_a_pointer = node.is(Kind::Pointer) && node.operator() == "*";
    follows_a_pointer
        || matches!(
            node.kind(),
            Kind::Name
                | Kind::Member
                | Kind::Element
                | Kind::Binary
                | Kind::Unary
                | Kind::Call
                | Kind::Increment
                | Kind::Choice
                | Kind::Parenthesized
        )
}

/// The whole condition of which a test is a part.
pub(super) fn whole_condition(test: Node<'_>) -> Node<'_> {
    let joins = |outer: &Node<'_>| {
        outer.is_connective() || matches!(outer.kind(), Kind::Parenthesized | Kind::ConditionClause)
    };
    test.ancestors().take_while(joins).last().unwrap_or(test)
}

fn is_test_in_a_condition(node: Node<'_>) -> bool {
    let is_a_single_test =
        is_plain_expression(node) && !node.is(Kind::Parenthesized) && !node.is_connective();
    let condition = whole_condition(node);
    // Python's `a if test else b` names none of its parts.
    let is_a_choices_test = condition.is_in(Kind::Choice)
        && condition.previous().is_some_and(|word| word.text() == "if");
    let decides =
        condition.is_field(Field::Condition) && !condition.is_in(Kind::Switch) || is_a_choices_test;
    is_a_single_test && decides
}

fn is_used_as_a_value(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    match parent.kind() {
        Kind::Subscript | Kind::List | Kind::Tuple => !is_assigned_to(parent),
        Kind::Element => node.previous().is_some() && !node.is(Kind::Arguments),
        Kind::Arguments => parent.is_in(Kind::Element) || takes_values(parent),
        Kind::Assignment => node.is_field(Field::Right),
        Kind::Initialised => node.is_field(Field::Value),
        Kind::Return => !node.is(Kind::Call),
        Kind::Choice => is_literal(node),
        Kind::Binary => match parent.operator() {
            _ if parent.is_comparison() => true,
            ">>" => false,
            "<<" => {
                parent.is_printing()
                    && node.is_field(Field::Right)
                    && !STREAM_WORDS.contains(&node.text())
            }
            _ => node.without_members().is(Kind::Element) && !parent.is_connective(),
        },
        Kind::Parenthesized => node.without_members().is(Kind::Element),
        _ => false,
    }
}

fn is_assigned_to(list: Node<'_>) -> bool {
    list.is_field(Field::Left) && !list.is_in(Kind::Binary)
}

fn takes_values(arguments: Node<'_>) -> bool {
    let function = arguments
        .parent()
        .and_then(|call| call.field(Field::Function));
    let name = function.map(Node::text).unwrap_or_default();
    !TAKING_NO_VALUES.contains(&name.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{C_FAMILY, Grammar, PASCAL};

    fn texts(text: &str, grammar: &Grammar, kind: ProbeKind) -> Vec<String> {
        let syntax = Syntax::parse(text, grammar).unwrap();
        let all = probes(&syntax, CodeStands::InBlocks);
        let of_kind = all.iter().filter(|probe| probe.kind == kind);
        of_kind.map(|probe| probe.node.text().into()).collect()
    }

    #[test]
    fn each_test_of_a_condition_is_a_decision() {
        let text = "void f() { if (x < n && !(v[x] || g())) h(); }";
        assert_eq!(
            texts(text, &C_FAMILY, ProbeKind::Decision),
            ["x < n", "v[x]", "g()"]
        );
    }

    #[test]
    fn what_gets_a_value_or_is_fixed_when_compiled_is_left_alone() {
        let text =
            "int d[N] = {a}; void f() { const int M = k; cin >> g[i]; cin.tie(0); q[t] = b; }";
        assert_eq!(texts(text, &C_FAMILY, ProbeKind::Value), ["i", "t", "b"]);
        assert!(texts(text, &C_FAMILY, ProbeKind::Literal).is_empty());
        let text = "begin read(g[i, j]); inc(t); x := y; end.";
        assert_eq!(texts(text, &PASCAL, ProbeKind::Value), ["i", "j", "y"]);
    }
}
