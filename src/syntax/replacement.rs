//! A change of some bytes in a source.

use std::ops::Range;

use super::Node;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Replacement {
    pub bytes: Range<usize>,
    pub new: String,
}

impl Replacement {
    pub fn of(node: Node<'_>, new: impl Into<String>) -> Self {
        Self {
            bytes: node.range(),
            new: new.into(),
        }
    }

    pub fn insertion(byte: usize, new: impl Into<String>) -> Self {
        Self {
            bytes: byte..byte,
            new: new.into(),
        }
    }

    /// The shortest one that turns `old` into `new`.
    pub fn between(old: &str, new: &str) -> Self {
        fn shared_bytes(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b)
                .take_while(|(a, b)| a == b)
                .map(|(same, _)| same.len_utf8())
                .sum()
        }
        let start = shared_bytes(old.chars(), new.chars());
        let end = shared_bytes(old[start..].chars().rev(), new[start..].chars().rev());
        Self {
            bytes: start..old.len() - end,
            new: new[start..new.len() - end].into(),
        }
    }

    /// They must be in the order of the text, and not overlap.
    pub fn apply(all: &[Self], text: &str) -> String {
        let mut result = String::new();
        let mut done = 0;
        for Self { bytes, new } in all {
            result += &text[done..bytes.start];
            result += new;
            done = bytes.end;
        }
        result + &text[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_replaced() {
        let change = Replacement::between("好 w + h;", "好 w * h*8;");
        assert_eq!((change.bytes, change.new.as_str()), (6..9, "* h*8"));
        assert_eq!(
            Replacement::between("aa", "aaa"),
            Replacement::insertion(2, "a")
        );
    }
}
