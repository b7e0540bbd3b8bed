//! How a copy of the puzzle spells its inputs and answers. The grids and the rules are the same in all.

#[cfg(feature = "testset")]
use super::{answer::Answer, grid::Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// Whether the header gives the rows before the columns.
    pub rows_first: bool,
    /// What is printed when no route exists.
    pub never_word: String,
}

/// Luogu's.
impl Default for Dialect {
    fn default() -> Self {
        Self {
            rows_first: false,
            never_word: "NEVER".into(),
        }
    }
}

#[cfg(feature = "testset")]
impl Dialect {
    /// The orders of the header as flags and manifests spell them, by whether the rows come first.
    pub const HEADERS: [&str; 2] = ["cols-rows", "rows-cols"];

    pub fn header(&self) -> &'static str {
        Self::HEADERS[usize::from(self.rows_first)]
    }

    /// Whether a program can print this as one line, and a checker find it there.
    pub fn is_word(word: &str) -> bool {
        (1..=100).contains(&word.len()) && word.trim() == word && !word.contains(char::is_control)
    }

    pub fn input(&self, grid: &Grid) -> Vec<u8> {
        grid.to_bytes_with(self.rows_first)
    }

    pub fn input_text(&self, grid: &Grid) -> String {
        String::from_utf8_lossy(&self.input(grid)).into()
    }

    pub fn word(&self, answer: Answer) -> String {
        answer
            .jumps()
            .map_or_else(|| self.never_word.clone(), |jumps| jumps.to_string())
    }

    pub fn answer_file(&self, answer: Answer) -> Vec<u8> {
        (self.word(answer) + "\n").into_bytes()
    }

    /// Reads an answer that is spelt exactly, with any ASCII white space around it. The word for NEVER may be a
    /// number such as 0, and then `is_never` tells which of the two is meant.
    pub fn read_answer(&self, text: &str, is_never: impl FnOnce() -> bool) -> Option<Answer> {
        let word = text.trim_ascii();
        let number = word
            .parse::<u32>()
            .ok()
            .filter(|number| number.to_string() == word);
        if word == self.never_word && (number.is_none() || is_never()) {
            Some(Answer::Never)
        } else {
            number.map(Answer::Jumps)
        }
    }
}

#[cfg(all(test, feature = "testset"))]
mod tests {
    use super::*;

    #[test]
    fn only_the_judges_spelling_is_an_answer() {
        let read = |text| Dialect::default().read_answer(text, || false);
        for text in ["4", "4\r\n", "4 \n", "\n4"] {
            assert_eq!(read(text), Some(Answer::Jumps(4)));
        }
        assert_eq!(read("NEVER\n"), Some(Answer::Never));
        for text in ["", "4 4", "never", "04", "+4", "-1", "4.0"] {
            assert_eq!(read(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_number_for_never_means_what_the_grid_needs() {
        let zero = Dialect {
            never_word: "0".into(),
            ..Dialect::default()
        };
        assert_eq!(
            [true, false].map(|never| zero.read_answer("0", || never)),
            [Some(Answer::Never), Some(Answer::Jumps(0))]
        );
        assert_eq!(zero.read_answer("NEVER", || true), None);
    }
}
