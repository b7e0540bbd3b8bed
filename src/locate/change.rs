//! An edit as it is shown.

use crate::syntax::Replacement;

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub rule: &'static str,
    /// The first that it changes, counted from 1.
    pub line: usize,
    pub hunks: Vec<Hunk>,
}

/// Whole lines that are changed together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hunk {
    pub line: usize,
    pub old: String,
    /// Their bytes are counted within `old`.
    pub replacements: Vec<Replacement>,
}

impl Hunk {
    pub fn new_text(&self) -> String {
        Replacement::apply(&self.replacements, &self.old)
    }

    /// Empty if the edit leaves nothing of these lines but an empty statement.
    pub fn shown_new_text(&self) -> String {
        let text = self.new_text();
        if matches!(text.trim(), "" | ";" | "pass") {
            String::new()
        } else {
            text
        }
    }
}

impl Change {
    /// `replacements` are in the order of the text.
    pub fn new(rule: &'static str, text: &str, replacements: Vec<Replacement>) -> Self {
        let mut hunks: Vec<Hunk> = Vec::new();
        let (mut start, mut end) = (0, 0);
        for Replacement { bytes, new } in replacements {
            if hunks.is_empty() || bytes.start > end {
                start = text[..bytes.start]
                    .rfind('\n')
                    .map_or(0, |newline| newline + 1);
                hunks.push(Hunk {
                    line: text[..start].matches('\n').count() + 1,
                    old: String::new(),
                    replacements: Vec::new(),
                });
            }
            end = text[bytes.end..]
                .find(['\r', '\n'])
                .map_or(text.len(), |newline| bytes.end + newline);
            if let Some(hunk) = hunks.last_mut() {
                hunk.old = text[start..end].into();
                hunk.replacements.push(Replacement {
                    bytes: bytes.start - start..bytes.end - start,
                    new,
                });
            }
        }
        Self {
            rule,
            line: hunks.first().map_or(1, |first| first.line),
            hunks,
        }
    }

    /// For one that is made in a copy whose lines have moved.
    pub fn renumbered(mut self, original: impl Fn(usize) -> usize) -> Self {
        self.line = original(self.line);
        for hunk in &mut self.hunks {
            hunk.line = original(hunk.line);
        }
        self
    }

    pub fn lines(&self) -> Vec<usize> {
        self.hunks.iter().map(|hunk| hunk.line).collect()
    }

    /// The changed lines, as they are afterwards.
    pub fn new_lines(&self) -> String {
        Vec::from_iter(self.hunks.iter().map(Hunk::new_text)).join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replacements_on_one_line_are_one_hunk() {
        let parts =
            [(0, "1"), (2, "2"), (7, "3")].map(|(byte, new)| Replacement::insertion(byte, new));
        let change = Change::new("", "a b\nc\nd\n", parts.into());
        assert_eq!(
            (change.lines(), change.new_lines()),
            (vec![1, 3], "1a 2b\nd3".into())
        );
    }
}
