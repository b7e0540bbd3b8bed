//! The edits within expressions: another operator or name, a part more or less, two parts swapped.

use tree_sitter::Node;

use super::edit::Edit;
use super::edit::Rank::{self, FarFetched, Likely, Possible, Usual};
use super::names::{Names, is_declaration, without_repeats};
use super::syntax::{Syntax, ancestors, below, is_field, is_one_of, number_in, parent_kind, parts};

/// Each word of a group may be meant for any other. Those side by side are the usual slips.
const CONFUSED: [&str; 9] = [
    "and or",
    "< <= == != >= >",
    "+ -",
    "* +",
    "= += -=",
    "|= = &= ^=",
    "| & ^",
    "/ %",
    "min max",
];
const CONFUSED_IN_C: [&str; 8] = [
    "&& ||",
    "++ --",
    "& &&",
    "true false",
    "first second",
    "front back",
    "push_back push_front",
    "pop_back pop_front",
];
const CONFUSED_IN_PYTHON: [&str; 6] = [
    "<< >>",
    "/ // %",
    "True False",
    "pop popleft",
    "append appendleft",
    "any all",
];

const BINARY: &str = "binary_expression binary_operator boolean_operator comparison_operator";
const LISTS: &str = "argument_list initializer_list tuple list pattern_list tuple_pattern expression_list parameters";
const PLACES: &str = "identifier field_expression subscript_expression attribute subscript";

/// How many names are tried in the place of one.
pub(super) const MOST_RIVALS: usize = 12;

pub(super) struct Editor<'a> {
    pub syntax: &'a Syntax<'a>,
    pub names: Names<'a>,
    pub never_word: &'a str,
    pub edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn text(&self, node: Node<'_>) -> &'a str {
        self.syntax.of_node(node)
    }

    pub fn replace(&mut self, node: Node<'_>, new: impl Into<String>, rank: Rank) {
        let edit = Edit::new(node.byte_range(), new, rank);
        if edit.parts[0].1 != self.text(node) {
            self.edits.push(edit);
        }
    }

    pub fn swap(&mut self, a: Node<'_>, b: Node<'_>, rank: Rank) {
        if self.text(a) != self.text(b)
            && a.kind().starts_with("string") == b.kind().starts_with("string")
        {
            self.edits.push(Edit {
                parts: vec![
                    (a.byte_range(), self.text(b).into()),
                    (b.byte_range(), self.text(a).into()),
                ],
                rank,
            });
        }
    }

    pub fn edit_expression(&mut self, node: Node<'_>) {
        match node.kind() {
            "number_literal" | "integer" | "preproc_arg" => self.other_numbers(node),
            "string_literal" | "string" => self.other_strings(node),
            "unary_expression" | "unary_operator" | "not_operator" => parts(node)
                .into_iter()
                .for_each(|inner| self.replace(node, self.text(inner), Likely)),
            "call_expression" | "call" => self.edit_call(node),
            "update_expression" => self.swap_children(node),
            "conditional_expression" => {
                for part in parts(node) {
                    self.replace(node, self.text(part), Possible);
                    if part.prev_sibling().is_some_and(|word| word.kind() == "if") {
                        self.tell_zero_from_nothing(part);
                    }
                }
            }
            "assignment" => self.use_a_set(node),
            kind if is_one_of(kind, BINARY) => self.edit_binary(node),
            kind if is_one_of(kind, LISTS) => self.edit_list(node),
            _ if node.child_count() == 0 => self.other_words(node),
            _ => {}
        }
        if is_one_of(node.kind(), PLACES) {
            self.edit_place(node);
        }
    }

    fn swap_children(&mut self, node: Node<'_>) {
        node.child(0)
            .zip(node.child(1))
            .into_iter()
            .for_each(|(a, b)| self.swap(a, b, Likely));
    }

    fn other_words(&mut self, node: Node<'_>) {
        let (word, outer) = (self.text(node), parent_kind(node));
        let is_variable = node.kind() == "identifier"
            && !is_field(node, "attribute")
            && !is_field(node, "function")
            && outer != "qualified_identifier";
        let is_in_expression = outer.ends_with("expression")
            || outer.ends_with("operator")
            || outer == "augmented_assignment"
            || node.is_named();
        for group in CONFUSED
            .iter()
            .chain(if self.syntax.is_python {
                &CONFUSED_IN_PYTHON[..]
            } else {
                &CONFUSED_IN_C
            })
            .filter(|_| is_in_expression && !outer.starts_with("pointer") && !is_variable)
            .map(|group| group.split(' ').collect::<Vec<_>>())
        {
            let Some(own) = group.iter().position(|&it| it == word) else {
                continue;
            };
            for (place, other) in group.iter().enumerate() {
                self.replace(
                    node,
                    *other,
                    if place.abs_diff(own) == 1 {
                        Usual
                    } else {
                        Likely
                    },
                );
            }
        }
        match word {
            "=" if is_one_of(outer, "assignment_expression") => self.replace(node, "==", Usual),
            "=" if outer == "assignment" => ["|=", "+="]
                .into_iter()
                .for_each(|other| self.replace(node, other, Possible)),
            "==" if ancestors(node)
                .nth(1)
                .is_some_and(|outer| outer.kind() == "expression_statement") =>
            {
                self.replace(node, "=", Usual)
            }
            "is" => self.replace(node, "==", Usual),
            "in" if outer == "comparison_operator" => self.replace(node, "not in", Likely),
            "+" if is_in_expression => self.replace(node, "*", Likely),
            _ => {}
        }
        if node.kind() == "field_identifier" || is_field(node, "attribute") {
            self.names
                .other_members(word)
                .into_iter()
                .for_each(|other| self.replace(node, other, Usual));
        } else if node.kind() == "identifier" && (self.syntax.is_python || !is_declaration(node)) {
            for (other, is_partner) in self
                .names
                .rivals(word, node.start_byte())
                .into_iter()
                .take(MOST_RIVALS)
            {
                self.replace(node, other, if is_partner { Usual } else { Possible });
            }
            let members = self
                .names
                .through_objects(word, node.start_byte())
                .into_iter()
                .filter(|_| !is_declaration(node) && outer != "field_expression");
            members.for_each(|member| self.replace(node, member, Possible));
            for (object, member) in self
                .names
                .members_in_use(node.start_byte())
                .into_iter()
                .filter(|_| self.names.is_number(word))
                .take(MOST_RIVALS)
                .collect::<Vec<_>>()
            {
                self.replace(node, self.names.spelt(object, member), FarFetched);
            }
        }
    }

    /// A variable, a member or an element: one more or less, and its subscripts swapped.
    fn edit_place(&mut self, node: Node<'_>) {
        let (text, outer) = (self.text(node), parent_kind(node));
        let is_base = node.prev_sibling().is_none()
            && is_one_of(
                outer,
                "subscript_expression subscript field_expression attribute call_expression call",
            );
        let is_written = is_declaration(node)
            || is_field(node, "left") && outer.contains("assignment")
            || is_one_of(
                outer,
                "update_expression pointer_expression sizeof_expression",
            );
        let is_stream = outer == "binary_expression"
            && node
                .prev_sibling()
                .or(node.next_sibling())
                .is_some_and(|sign| self.text(sign) == ">>");
        let is_number = node.kind() != "identifier"
            || self.names.is_number(text)
                && !is_field(node, "attribute")
                && !is_one_of(text, "cout cin endl");
        if is_number && !is_base && !is_written && !is_stream {
            let binds_tighter = node
                .prev_sibling()
                .into_iter()
                .chain(node.next_sibling())
                .any(|sign| is_one_of(self.text(sign), "* / // % - !"));
            for step in ["+1", "-1"] {
                self.replace(
                    node,
                    if binds_tighter {
                        format!("({text}{step})")
                    } else {
                        format!("{text}{step}")
                    },
                    Likely,
                );
            }
            self.replace(node, format!("-{text}"), FarFetched);
            for variable in self.names.numbers(node.start_byte()).into_iter().take(
                if is_one_of(node.kind(), "field_expression attribute") {
                    MOST_RIVALS
                } else {
                    0
                },
            ) {
                self.replace(node, variable, Possible);
            }
            if node.kind() != "identifier" || self.syntax.is_python {
                let factors = self
                    .names
                    .numbers(node.start_byte())
                    .into_iter()
                    .filter(|_| {
                        node.prev_sibling()
                            .is_some_and(|sign| self.text(sign) == "+")
                    });
                factors
                    .take(MOST_RIVALS)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|factor| self.replace(node, format!("{text}*{factor}"), FarFetched));
            }
        }
        let index = |node: Node<'a>| {
            parts(node)
                .pop()
                .filter(|_| node.kind().starts_with("subscript"))
        };
        let Some(own) = self
            .syntax
            .root()
            .descendant_for_byte_range(node.start_byte(), node.end_byte())
        else {
            return;
        };
        if let Some((inner, outer)) = own.child(0).and_then(index).zip(index(own)) {
            self.swap(inner, outer, Usual);
        }
    }

    fn edit_call(&mut self, node: Node<'_>) {
        let [function, arguments] = parts(node)[..] else {
            return;
        };
        if is_one_of(
            self.text(function).trim_start_matches("std::"),
            "min max abs",
        ) {
            parts(arguments)
                .into_iter()
                .for_each(|argument| self.replace(node, self.text(argument), Usual));
        }
        // A count of elements for a count of bytes.
        if let ("memset", [array, _, size]) = (
            self.text(function).trim_start_matches("std::"),
            &parts(arguments)[..],
        ) {
            self.replace(*size, format!("sizeof({})", self.text(*array)), Usual);
            self.replace(
                *size,
                format!("({}) * sizeof(*{})", self.text(*size), self.text(*array)),
                Usual,
            );
        }
        if self.text(function).ends_with(".pop") && self.syntax.is_python {
            self.replace(arguments, "(0)", Likely);
        }
        if self.text(function).ends_with("size") || self.text(function) == "len" {
            ["+1", "-1"].into_iter().for_each(|step| {
                self.replace(node, format!("{}{step}", self.text(node)), Possible)
            });
        }
    }

    fn edit_list(&mut self, node: Node<'_>) {
        let items = parts(node);
        let is_short = items.len() <= 5;
        for (place, &item) in items.iter().enumerate() {
            for (distance, &other) in
                items[place + 1..]
                    .iter()
                    .enumerate()
                    .take(if is_short { 4 } else { 1 })
            {
                self.swap(
                    item,
                    other,
                    if distance == 0 && is_short {
                        Usual
                    } else {
                        Possible
                    },
                );
            }
            // `1-1` for `1,-1`.
            if let (true, [left, right]) = (is_one_of(item.kind(), BINARY), &parts(item)[..])
                && item
                    .child(1)
                    .is_some_and(|sign| is_one_of(self.text(sign), "+ -"))
                && number_in(self.text(*left).trim_start_matches('-'))
                    .and(number_in(self.text(*right)))
                    .is_some()
            {
                self.edits
                    .push(Edit::new(left.end_byte()..left.end_byte(), ",", Usual));
            }
        }
    }

    fn edit_binary(&mut self, node: Node<'_>) {
        let [left, right] = parts(node)[..] else {
            return;
        };
        let sign = self.syntax.text[left.end_byte()..right.start_byte()].trim();
        if is_one_of(sign, "<< >>")
            && ["cin", "cout", "std::"]
                .iter()
                .any(|stream| self.text(node).starts_with(stream))
        {
            return parts(left)
                .get(1)
                .into_iter()
                .for_each(|&before| self.swap(before, right, Usual));
        }
        if sign == "*" && left.kind() == "list" {
            // `[[0] * m] * n` is one row n times over.
            let row = self.text(left);
            return self.replace(
                node,
                format!(
                    "[{} for _ in range({})]",
                    &row[1..row.len() - 1],
                    self.text(right)
                ),
                Usual,
            );
        }
        if is_one_of(sign, "< <= == != >= >") {
            self.compare_another_member(node, [self.text(left), sign, self.text(right)]);
        } else {
            [left, right]
                .into_iter()
                .for_each(|kept| self.replace(node, self.text(kept), Likely));
        }
        // Half of `(x << 3) + (x << 1)`, in a reader of digits.
        if sign == "<<" && number_in(self.text(right)).is_some() {
            self.replace(node, format!("{}*10", self.text(left)), Possible);
        }
        // The cells for the states.
        if sign == "*" && left.kind() == "identifier" && right.kind() == "identifier" {
            self.replace(node, format!("{}*8", self.text(node)), Likely);
        }
        // `a % 4 == b % 4` for `a == b`.
        if let ([a, _], [b, _]) = (&parts(left)[..], &parts(right)[..])
            && is_one_of(left.kind(), BINARY)
            && left.kind() == right.kind()
            && is_one_of(sign, "== !=")
        {
            self.replace(
                node,
                format!("{} {sign} {}", self.text(*a), self.text(*b)),
                Possible,
            );
        }
        if is_one_of(sign, "- << / // %") {
            self.swap(left, right, Possible);
        }
        // The other way to read `a & b == c` or `a || b && c`.
        if let (true, [middle, _]) = (is_one_of(right.kind(), BINARY), &parts(right)[..]) {
            self.wrap(left, *middle);
        }
        if let (true, [_, middle]) = (is_one_of(left.kind(), BINARY), &parts(left)[..])
            && left.child(1).map(|inner| self.text(inner)) != Some(sign)
        {
            self.wrap(*middle, right);
        }
    }

    fn wrap(&mut self, first: Node<'_>, last: Node<'_>) {
        let range = first.start_byte()..last.end_byte();
        self.edits.push(Edit::new(
            range.clone(),
            format!("({})", &self.syntax.text[range]),
            Possible,
        ));
    }

    /// Within one statement or condition: two partners swapped throughout, or one put for the other throughout.
    pub fn rename_throughout(&mut self, node: Node<'_>) {
        for kind in ["identifier", "field_identifier"] {
            let uses: Vec<Node<'_>> = below(node)
                .into_iter()
                .filter(|inner| inner.kind() == kind && !is_declaration(*inner))
                .collect();
            for name in without_repeats(uses.iter().map(|&it| self.text(it))) {
                let variables = self
                    .names
                    .rivals(name, node.start_byte())
                    .into_iter()
                    .map(|(other, _)| other)
                    .take(MOST_RIVALS)
                    .collect();
                for other in if kind == "identifier" {
                    variables
                } else {
                    self.names.other_members(name)
                } {
                    self.rename(&uses, name, other);
                }
            }
        }
    }

    fn rename(&mut self, uses: &[Node<'_>], name: &str, other: &str) {
        let renamed = |it: &Node<'_>| {
            [(name, other), (other, name)]
                .into_iter()
                .find(|&(old, _)| self.text(*it) == old)
                .map(|(_, new)| (it.byte_range(), new.to_owned()))
        };
        let swapped: Vec<_> = uses.iter().filter_map(renamed).collect();
        let one_way: Vec<_> = swapped
            .iter()
            .filter(|(_, new)| new == other)
            .cloned()
            .collect();
        self.edits.extend(
            (name < other && swapped.len() > one_way.len()).then_some(Edit {
                parts: swapped,
                rank: Likely,
            }),
        );
        self.edits.extend((one_way.len() > 1).then_some(Edit {
            parts: one_way,
            rank: Possible,
        }));
    }
}
