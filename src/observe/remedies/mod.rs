//! The edits that findings call for. None is offered before a copy with it has been run.

mod marks;

pub(super) use marks::marks_with_directions;

use super::finding::Remedy;
use crate::runner::Family;
use crate::syntax::{Kind, Node, Replacement};

impl Remedy {
    fn new(rule: &'static str, mut replacements: Vec<Replacement>) -> Self {
        replacements.sort_by_key(|replacement| replacement.bytes.start);
        Self { rule, replacements }
    }

    /// From the text that was `watched`, in which macros are expanded, to the `source`. `None` if it touches a line
    /// that differs between them.
    pub(super) fn moved(self, watched: &str, source: &str) -> Option<Self> {
        let line_start = |text: &str, line: usize| {
            text.split_inclusive('\n')
                .take(line)
                .map(str::len)
                .sum::<usize>()
        };
        let moved = |Replacement { bytes, new }: Replacement| {
            let line = watched[..bytes.start].matches('\n').count();
            let is_unchanged = watched.lines().nth(line) == source.lines().nth(line)
                && !watched[bytes.clone()].contains('\n');
            let start = bytes.start - line_start(watched, line) + line_start(source, line);
            is_unchanged.then(|| Replacement {
                bytes: start..start + bytes.len(),
                new,
            })
        };
        let replacements = self
            .replacements
            .into_iter()
            .map(moved)
            .collect::<Option<_>>()?;
        Some(Self {
            rule: self.rule,
            replacements,
        })
    }
}

/// `header` has the two variables where they are read.
pub(super) fn swap_sides([first, second]: [Node<'_>; 2]) -> Option<Remedy> {
    let swapped = vec![
        Replacement::of(first, second.text()),
        Replacement::of(second, first.text()),
    ];
    (first.text() != second.text()).then(|| Remedy::new("header-order", swapped))
}

/// `literal` is a string that holds the `wrong` word, or a number that is printed as it.
pub(super) fn word(literal: Node<'_>, wrong: &str, right: &str, family: Family) -> Option<Remedy> {
    // Any other character might end the string, or mean something in it.
    let stays_text = right
        .chars()
        .all(|c| c.is_alphanumeric() || "-_.! ".contains(c));
    if !stays_text {
        return None;
    }
    let start = literal.start() + literal.text().find(wrong)?;
    let replacement = Replacement {
        bytes: start..start + wrong.len(),
        new: match family {
            _ if literal.is(Kind::Text) => right.into(),
            Family::Pascal => format!("'{right}'"),
            _ => format!("\"{right}\""),
        },
    };
    Some(Remedy::new("no-route-word", vec![replacement]))
}

pub(crate) const START_DIRECTION_RULE: &str = "start-direction";

pub(super) fn number(rule: &'static str, literal: Node<'_>, value: i32) -> Remedy {
    let sum = literal
        .parent()
        .filter(|outer| outer.is(Kind::Binary) && ["+", "-"].contains(&outer.operator()));
    let replacement = match (sum, literal.previous_part()) {
        // Nobody would write `count + 0`.
        (Some(sum), Some(rest)) if value == 0 => Replacement::of(sum, rest.text()),
        _ => Replacement::of(literal, value.to_string()),
    };
    Remedy::new(rule, vec![replacement])
}

pub(super) fn count_the_last_jump(count: Node<'_>) -> Remedy {
    Remedy::new(
        "last-jump",
        vec![Replacement::insertion(count.end(), " + 1")],
    )
}

pub(super) fn other_element(rule: &'static str, wrong: Node<'_>, right: Node<'_>) -> Remedy {
    Remedy::new(rule, vec![Replacement::of(wrong, right.text())])
}

/// Gives the queue's first `slot` a value, after the statement that fills the others.
pub(super) fn set_start(seeding: Node<'_>, slot: &str, value: i32, family: Family) -> Remedy {
    let (end, statement) = match family {
        Family::Pascal => (end_without_semicolon(seeding), format!("; {slot}:={value}")),
        Family::Python => (seeding.end(), format!("; {slot} = {value}")),
        _ => (seeding.end(), format!(" {slot}={value};")),
    };
    Remedy::new(
        START_DIRECTION_RULE,
        vec![Replacement::insertion(end, statement)],
    )
}

fn end_without_semicolon(statement: Node<'_>) -> usize {
    statement.start() + statement.text().trim_end_matches(';').len()
}

/// Answers a 1×1 grid right after the `header` is read.
pub(super) fn one_cell(header: [Node<'_>; 2], family: Family) -> Option<Remedy> {
    let later = header.into_iter().max_by_key(|variable| variable.start())?;
    let reading = later
        .ancestors()
        .find(|outer| outer.is_in(Kind::Block) || outer.is_in(Kind::File))?;
    let [one, other] = header.map(Node::text);
    let before = reading.text_before();
    let indent = &before[..before.len() - before.trim_start().len()];
    let (end, statement) = match family {
        Family::Python => (
            reading.end(),
            format!("\n{indent}if {one} == 1 and {other} == 1: print(0); raise SystemExit"),
        ),
        Family::Java => (
            reading.end(),
            format!(
                "\n{indent}if ({one} == 1 && {other} == 1) {{ System.out.println(0); return; }}"
            ),
        ),
        Family::Pascal => (
            end_without_semicolon(reading),
            format!(";\n{indent}if ({one}=1) and ({other}=1) then begin writeln(0); halt end"),
        ),
        Family::C | Family::Rust => {
            let printing = if reading.text().contains(">>") {
                "std::cout << 0 << std::endl"
            } else {
                "puts(\"0\")"
            };
            (
                reading.end(),
                format!("\n{indent}if ({one} == 1 && {other} == 1) {{ {printing}; return 0; }}"),
            )
        }
    };
    Some(Remedy::new(
        "one-cell",
        vec![Replacement::insertion(end, statement)],
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{C_FAMILY, PASCAL, PYTHON, Syntax};

    fn header<'a>(syntax: &'a Syntax<'a>) -> [Node<'a>; 2] {
        ["n", "m"].map(|name| {
            syntax
                .nodes_of(Kind::Name)
                .find(|node| node.text() == name)
                .unwrap()
        })
    }

    #[test]
    fn the_case_of_one_cell_follows_the_header_in_each_language() {
        for (text, grammar, family, wanted) in [
            (
                "def f():\n  n, m = g()\n  h()\n",
                &PYTHON,
                Family::Python,
                "g()\n  if n == 1 and m == 1: print(0); raise SystemExit\n  h()",
            ),
            (
                "begin\n read(n, m);\n h;\nend.",
                &PASCAL,
                Family::Pascal,
                "m);\n if (n=1) and (m=1) then begin writeln(0); halt end;\n h;",
            ),
        ] {
            let syntax = Syntax::parse(text, grammar).unwrap();
            let mended = Replacement::apply(
                &one_cell(header(&syntax), family).unwrap().replacements,
                text,
            );
            assert!(mended.contains(wanted), "{mended}");
        }
    }

    #[test]
    fn a_remedy_moves_back_past_an_expanded_macro_but_not_into_one() {
        let at = |byte| {
            Remedy::new("", vec![Replacement::insertion(byte, "!")])
                .moved("for(;;)\nab\n", "F\r\nab\r\n")
        };
        assert_eq!(
            at(9).unwrap().replacements,
            [Replacement::insertion(4, "!")]
        );
        assert!(at(1).is_none());
    }

    #[test]
    fn a_word_that_would_not_stay_text_is_not_put_in() {
        let text = "void f() { cin >> n >> m; puts(\"NO\\n\"); }";
        let syntax = Syntax::parse(text, &C_FAMILY).unwrap();
        let literal = syntax.nodes_of(Kind::Text).next().unwrap();
        assert!(
            Replacement::apply(
                &word(literal, "NO", "NEVER", Family::C)
                    .unwrap()
                    .replacements,
                text
            )
            .contains("\"NEVER\\n\"")
        );
        assert!(word(literal, "NO", "\");x(\"", Family::C).is_none());
        assert!(
            Replacement::apply(&swap_sides(header(&syntax)).unwrap().replacements, text)
                .contains("m >> n")
        );
    }
}
