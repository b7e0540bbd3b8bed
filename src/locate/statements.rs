//! The edits of whole statements and conditions, and the list of all edits.

use tree_sitter::Node;

use super::edit::Edit;
use super::edit::Rank::{FarFetched, Likely, Possible, Usual};
use super::expressions::Editor;
use super::names::{Names, without_repeats};
use super::syntax::{Syntax, ancestors, below, is_field, is_one_of, parent_kind, parts};

const SIMPLE: &str = "expression_statement return_statement break_statement continue_statement";

/// How many of a condition's operands, and of the other variables, go into a test that it may lack.
const OPERANDS: usize = 6;

/// The likeliest first.
pub(super) fn edits(syntax: &Syntax<'_>, never_word: &str) -> Vec<Edit> {
    let mut editor = Editor {
        syntax,
        names: Names::of(syntax),
        never_word,
        edits: Vec::new(),
    };
    for node in syntax.nodes() {
        editor.edit_expression(node);
        if is_one_of(node.kind(), SIMPLE) {
            editor.edit_statement(node);
        }
        if syntax.is_python
            && is_one_of(parent_kind(node), "block module")
            && node.is_named()
            && node.kind() != "comment"
        {
            editor.reindent(node);
        }
        if is_field(node, "condition") && node.kind() != "condition_clause"
            || parent_kind(node) == "condition_clause" && node.is_named()
        {
            editor.edit_condition(node);
        }
        if node.kind() == "if_statement" {
            editor.swap_with_the_next_test(node);
        }
        let is_element =
            node.kind().starts_with("subscript") && !parent_kind(node).starts_with("subscript");
        if is_element || node.kind() == "declaration" {
            editor.rename_throughout(node);
        }
    }
    editor.edits.sort_by_key(|edit| edit.rank);
    let mut seen = std::collections::HashSet::new();
    editor.edits.retain(|edit| seen.insert(edit.parts.clone()));
    editor.edits
}

impl Editor<'_> {
    fn edit_statement(&mut self, node: Node<'_>) {
        let (nothing, end) = if self.syntax.is_python {
            ("pass", "")
        } else {
            (";", ";")
        };
        if self.text(node) == ";"
            && !is_one_of(parent_kind(node), "compound_statement translation_unit")
        {
            return self.replace(node, "", Usual);
        }
        self.replace(node, nothing, Likely);
        self.rename_throughout(node);
        let is_in_loop = ancestors(node).any(|outer| {
            is_one_of(
                outer.kind(),
                "for_statement while_statement for_range_loop do_statement",
            )
        });
        if node.kind() != "expression_statement" {
            let jumps = ["continue", "break"]
                .into_iter()
                .filter(|_| is_in_loop)
                .chain([if self.syntax.is_python {
                    "exit()"
                } else {
                    "exit(0)"
                }]);
            jumps.for_each(|jump| {
                self.replace(
                    node,
                    format!("{jump}{end}"),
                    if node.kind() == "return_statement" {
                        Likely
                    } else {
                        Usual
                    },
                )
            });
        } else if ["print", "cout", "puts", "std::cout"]
            .iter()
            .any(|start| self.text(node).starts_with(start))
        {
            let text = self.text(node);
            self.replace(
                node,
                if self.syntax.is_python {
                    format!("{text}; exit()")
                } else {
                    format!("{{ {text} exit(0); }}")
                },
                Possible,
            );
        }
        if is_in_loop {
            self.add_what_goes_with(node);
        }
        self.move_behind_the_next_test(node);
        if let Some(next) = node.next_named_sibling().filter(|next| {
            is_one_of(next.kind(), SIMPLE)
                && is_one_of(parent_kind(node), "compound_statement block module")
        }) {
            self.swap(node, next, Possible);
        }
    }

    /// Two statements that are often forgotten beside an assignment: skipping a state that is marked already, and
    /// emptying the list that has become the next level.
    fn add_what_goes_with(&mut self, node: Node<'_>) {
        let Some(assignment) = node
            .child(0)
            .filter(|inner| is_one_of(inner.kind(), "assignment assignment_expression"))
        else {
            return;
        };
        let [left, right] = parts(assignment)[..] else {
            return;
        };
        let (text, place, value) = (self.text(node), self.text(left), self.text(right));
        let is_mark = left.kind().starts_with("subscript") && is_one_of(value, "1 true True");
        let is_list = left.kind() == "identifier"
            && right.kind() == "identifier"
            && !self.names.is_number(value);
        let line_start = node.start_byte() - node.start_position().column;
        let indent = self
            .syntax
            .text
            .get(line_start..node.start_byte())
            .unwrap_or_default();
        match (is_mark, is_list, self.syntax.is_python) {
            (true, _, true) => {
                self.replace(node, format!("if {place}: continue\n{indent}{text}"), Usual)
            }
            (true, _, false) => {
                self.replace(node, format!("{{ if ({place}) continue; {text} }}"), Usual)
            }
            (_, true, true) => self.replace(node, format!("{text}; {value} = []"), Usual),
            (_, true, false) => self.replace(node, format!("{{ {text} {value}.clear(); }}"), Usual),
            _ => {}
        }
    }

    /// A statement that is done too early, such as marking a state before its direction is tested. It goes into the next
    /// `if`, or after one that skips.
    fn move_behind_the_next_test(&mut self, node: Node<'_>) {
        let Some(test) = node
            .next_named_sibling()
            .filter(|next| next.kind() == "if_statement")
        else {
            return;
        };
        let first = below(test)
            .into_iter()
            .find(|inner| is_one_of(inner.kind(), SIMPLE));
        let skips = first
            .is_some_and(|first| is_one_of(first.kind(), "continue_statement return_statement"));
        let target = if skips {
            test.next_named_sibling()
        } else {
            first
        };
        let Some(target) = target.filter(|target| is_one_of(target.kind(), SIMPLE)) else {
            return;
        };
        let (moved, kept) = (self.text(node), self.text(target));
        let (gap, both) = if self.syntax.is_python {
            ("pass", format!("{moved}; {kept}"))
        } else {
            (";", format!("{{ {moved} {kept} }}"))
        };
        self.edits.push(Edit {
            parts: vec![(node.byte_range(), gap.into()), (target.byte_range(), both)],
            rank: Likely,
        });
    }

    /// Two tests in the wrong order, such as that for the exit before that for the direction.
    fn swap_with_the_next_test(&mut self, node: Node<'_>) {
        // The condition and the statement are swapped apart, since each is a host of its own.
        fn pieces(test: Node<'_>) -> Option<[Node<'_>; 2]> {
            let [condition, body] = parts(test)[..] else {
                return None;
            };
            let inside = |outer, kinds| {
                if is_one_of(Node::kind(&outer), kinds) {
                    parts(outer)
                } else {
                    vec![outer]
                }
            };
            match (
                &inside(condition, "condition_clause")[..],
                &inside(body, "compound_statement block")[..],
            ) {
                (&[condition], &[statement]) if is_one_of(statement.kind(), SIMPLE) => {
                    Some([condition, statement])
                }
                _ => None,
            }
        }
        let next = node
            .next_named_sibling()
            .filter(|next| next.kind() == "if_statement");
        let Some((first, second)) = pieces(node).zip(next.and_then(pieces)) else {
            return;
        };
        let (old, new) = ([first, second].concat(), [second, first].concat());
        let parts = old
            .iter()
            .zip(new)
            .map(|(old, new)| (old.byte_range(), self.text(new).into()))
            .collect();
        self.edits.push(Edit {
            parts,
            rank: Likely,
        });
    }

    /// Moves a Python statement out of the block that it ends, or into the block before it.
    fn reindent(&mut self, node: Node<'_>) {
        let ends_its_block =
            node.next_named_sibling().is_none() && node.prev_named_sibling().is_some();
        let outer = node
            .parent()
            .and_then(|block| block.parent())
            .filter(|_| ends_its_block);
        let last_inside = |outer: Node<'_>| {
            below(outer)
                .into_iter()
                .rfind(|inner| inner.kind() == "block" && inner.parent() == Some(outer))
                .map(|block| block.start_position().column)
        };
        let columns = outer
            .map(|outer| outer.start_position().column)
            .into_iter()
            .chain(node.prev_named_sibling().and_then(last_inside));
        let own = node.start_position().column;
        let range = node.start_byte() - own..node.end_byte();
        let Some(lines) = self
            .syntax
            .text
            .get(range.clone())
            .filter(|lines| lines.is_char_boundary(own) && lines[..own].trim().is_empty())
        else {
            return;
        };
        let unit = if self.syntax.text.contains("\n\t") {
            "\t"
        } else {
            " "
        };
        for column in columns {
            let moved: Vec<String> = lines
                .split('\n')
                .map(|line| unit.repeat(column) + line.strip_prefix(&lines[..own]).unwrap_or(line))
                .collect();
            self.edits
                .push(Edit::new(range.clone(), moved.join("\n"), Likely));
        }
    }

    fn edit_condition(&mut self, node: Node<'_>) {
        let text = self.text(node);
        let [not, and, or, yes, no] = if self.syntax.is_python {
            ["not ", "and", "or", "True", "False"]
        } else {
            ["!", "&&", "||", "true", "false"]
        };
        self.rename_throughout(node);
        self.tell_zero_from_nothing(node);
        if parent_kind(node) == "do_statement" {
            return;
        }
        self.replace(node, format!("{not}({text})"), Likely);
        [yes, no]
            .into_iter()
            .for_each(|always| self.replace(node, always, FarFetched));
        let syntax = self.syntax;
        let is_joined = |inner: &Node<'_>| {
            inner
                .parent()
                .and_then(|outer| outer.child(1))
                .is_some_and(|sign| [and, or].contains(&syntax.of_node(sign)))
        };
        for operand in below(node).into_iter().filter(is_joined) {
            if operand.is_named() && parts(operand).len() != 2
                || operand.kind().starts_with("subscript")
            {
                self.replace(operand, format!("{not}{}", self.text(operand)), Likely);
            }
        }
        if !ancestors(node)
            .take(2)
            .any(|outer| outer.kind() == "if_statement")
        {
            return;
        }
        // A test that was forgotten: one more bound, or that the direction is not the last one.
        let is_operand = |inner: &Node<'_>| {
            is_one_of(inner.kind(), "identifier") && self.names.is_number(self.text(*inner))
                || inner.kind() == "field_expression" && !is_field(*inner, "function")
        };
        let own: Vec<&str> = without_repeats(
            below(node)
                .into_iter()
                .filter(is_operand)
                .map(|inner| self.text(inner)),
        );
        let members = own
            .iter()
            .filter_map(|operand| operand.split_once('.'))
            .take(1)
            .flat_map(|(object, member)| {
                self.names
                    .other_members(member)
                    .into_iter()
                    .map(move |other| format!("{object}.{other}"))
            });
        let others: Vec<String> = members
            .chain(
                self.names
                    .numbers(node.start_byte())
                    .into_iter()
                    .take(3 * OPERANDS)
                    .map(Into::into),
            )
            .collect();
        let skips = text.contains(or) && !text.contains(and);
        let mut tests: Vec<String> = Vec::new();
        for left in own.into_iter().take(OPERANDS) {
            tests.extend(
                if skips { ["<0", "<1"] } else { [">=0", ">=1"] }
                    .map(|bound| format!("{left}{bound}")),
            );
            let signs = if skips {
                ["==", ">", ">="]
            } else {
                ["!=", "<=", "<"]
            };
            let rivals = others
                .iter()
                .filter(|&right| right != left && text.len() > 3 * left.len() + 8);
            tests.extend(rivals.flat_map(|right| signs.map(|sign| format!("{left}{sign}{right}"))));
        }
        // It goes first, where it can guard a subscript.
        let joiner = if skips { or } else { and };
        self.edits.extend(tests.into_iter().map(|test| {
            Edit::new(
                node.start_byte()..node.start_byte(),
                format!("{test} {joiner} "),
                FarFetched,
            )
        }));
    }
}
