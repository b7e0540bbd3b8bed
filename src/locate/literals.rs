//! The edits of a number or a string.

use tree_sitter::Node;

use super::edit::Rank::{FarFetched, Likely, Possible, Usual};
use super::edit::{INFINITY, ROOMY};
use super::expressions::{Editor, MOST_RIVALS};
use super::syntax::{ancestors, is_one_of, number_in};

impl Editor<'_> {
    pub fn other_numbers(&mut self, node: Node<'_>) {
        let Some(number) = number_in(self.text(node)) else {
            return;
        };
        let large = [(INFINITY, Usual), (ROOMY, Likely), (0x3f, Likely)]
            .into_iter()
            .filter(|&(large, _)| {
                number >= 9 && (large > number || number > 0x3f && large == 0x3f)
            });
        let near = [
            (number + 1, Usual),
            // `0 <= x` reads better than `-1 < x`.
            (number - 1, if number == 0 { Likely } else { Usual }),
            (-number, Usual),
            (0, Likely),
            (1, Likely),
            (-1, Likely),
            (8, Likely),
            (9, Possible),
            (number * 2, Possible),
            (number + 2, Possible),
            (number - 2, Possible),
            (number * 10, Possible),
            (number.max(1) * 100 + 1, FarFetched),
        ];
        let mut seen = vec![number];
        for (other, rank) in large.chain(near) {
            if !seen.contains(&other) {
                self.replace(node, other.to_string(), rank);
            }
            seen.push(other);
        }
        // An infinity that is not what `memset` leaves, or too large to add to.
        if number > INFINITY {
            self.replace(node, "0x3f3f3f3f", Usual);
        }
        let is_in_table = ancestors(node)
            .take(2)
            .any(|outer| is_one_of(outer.kind(), "initializer_list list"))
            && !ancestors(node).any(|outer| outer.kind() == "argument_list");
        let rivals = if is_in_table || node.kind() == "preproc_arg" {
            0
        } else {
            MOST_RIVALS
        };
        for name in self
            .names
            .numbers(node.start_byte())
            .into_iter()
            .take(rivals)
        {
            self.replace(node, name, FarFetched);
        }
        if number.abs() <= 1
            && ancestors(node).take(3).any(|outer| {
                ["print", "cout"]
                    .iter()
                    .any(|word| self.text(outer).starts_with(word))
            })
        {
            let printed = node
                .parent()
                .filter(|outer| outer.kind().starts_with("unary"))
                .unwrap_or(node);
            self.replace(printed, format!("{:?}", self.never_word), Usual);
        }
    }

    /// Only the strings that may be meant as the answer, and formats. A file's name or a command stays as it is.
    pub fn other_strings(&mut self, node: Node<'_>) {
        let (text, word) = (self.text(node), self.never_word);
        let inner = text.trim_matches(['"', '\'']).trim_end_matches("\\n");
        let is_printed = ancestors(node).take(5).any(|outer| {
            ["print", "cout", "std::", "puts", "return", "sys.stdout"]
                .iter()
                .any(|start| self.text(outer).starts_with(start))
        });
        if inner.contains("\\d") || inner.contains("9]") {
            self.replace(
                node,
                text.replace("\\d", "\\d+").replace("9]", "9]+"),
                Usual,
            );
        } else if inner.contains('%') {
            for (old, new) in [
                ("%c", "%d"),
                ("%1d", "%d"),
                ("%lld", "%d"),
                ("%d", "%lld"),
                ("%f", "%d"),
                ("%d,", "%d "),
                ("%o", "%d"),
                ("%x", "%d"),
            ] {
                self.replace(node, text.replace(old, new), Usual);
            }
        } else if !inner.is_empty() && (is_printed || inner.eq_ignore_ascii_case(word)) {
            self.replace(node, format!("{word:?}"), Usual);
        }
    }
}
