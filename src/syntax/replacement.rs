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
