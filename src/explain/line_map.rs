//! From the lines of a mended copy back to those of the user's source.

use crate::syntax::Replacement;

/// Edits only add lines.
#[derive(Default)]
pub(super) struct LineMap {
    /// For each step of mending, the line of its own text after which each new line stands.
    steps: Vec<Vec<usize>>,
}

impl LineMap {
    /// Notes that these replacements, in the order of the text, are made in `text`.
    pub fn add_step(&mut self, text: &str, replacements: &[Replacement]) {
        let mut added_after = Vec::new();
        for Replacement { bytes, new } in replacements {
            let line = text[..bytes.start].matches('\n').count() + 1;
            added_after.extend(new.matches('\n').map(|_| line));
        }
        self.steps.push(added_after);
    }

    /// A new line counts as the one that it follows.
    pub fn original(&self, line: usize) -> usize {
        let undo = |line: usize, added_after: &Vec<usize>| {
            added_after
                .iter()
                .fold(line, |line, &after| line - usize::from(line > after))
        };
        self.steps.iter().rev().fold(line, undo)
    }

    pub fn in_the_copy(&self, line: usize) -> usize {
        let redo = |line: usize, added_after: &Vec<usize>| {
            line + added_after.iter().filter(|&&after| after < line).count()
        };
        self.steps.iter().fold(line, redo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_below_an_added_one_keep_their_numbers() {
        let mut map = LineMap::default();
        map.add_step(
            "a\nb\nc\n",
            &[
                Replacement::insertion(1, "\nx"),
                Replacement::insertion(3, "\ny"),
            ],
        );
        assert_eq!(
            [1, 2, 3, 4, 5].map(|line| map.original(line)),
            [1, 1, 2, 2, 3]
        );
        assert_eq!([1, 2, 3].map(|line| map.in_the_copy(line)), [1, 3, 5]);
    }
}
