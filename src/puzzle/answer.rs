use std::fmt;
use std::str::FromStr;

use super::text::quoted;

/// The fewest jumps to the exit. `Never` sorts after every number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Answer {
    /// The exit is this many jumps away.
    Jumps(u32),
    /// No route reaches the exit.
    Never,
}

impl Answer {
    /// The number of jumps, unless the answer is `NEVER`.
    pub fn jumps(self) -> Option<u32> {
        match self {
            Self::Jumps(jumps) => Some(jumps),
            Self::Never => None,
        }
    }
}

impl From<Option<u32>> for Answer {
    fn from(jumps: Option<u32>) -> Self {
        jumps.map_or(Self::Never, Self::Jumps)
    }
}

/// Text that is neither a count of jumps nor `NEVER`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number or NEVER, found {0}")]
pub struct ParseAnswerError(String);

/// Reads an answer file or a program's output as a judge does: spelt exactly, with any white space around it.
///
/// ```
/// use devilcity::Answer;
///
/// assert_eq!("4\r\n".parse(), Ok(Answer::Jumps(4)));
/// assert_eq!("NEVER".parse(), Ok(Answer::Never));
/// assert!("never".parse::<Answer>().is_err() && "+4".parse::<Answer>().is_err());
/// ```
impl FromStr for Answer {
    type Err = ParseAnswerError;

    fn from_str(text: &str) -> Result<Self, ParseAnswerError> {
        let word = text.trim_start_matches('\u{feff}').trim_ascii();
        let answer = Self::from(word.parse::<u32>().ok());
        if answer.to_string() == word {
            Ok(answer)
        } else {
            Err(ParseAnswerError(quoted(word.as_bytes())))
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jumps(jumps) => jumps.fmt(f),
            Self::Never => f.pad("NEVER"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn never_has_no_jumps() {
        assert_eq!(Answer::Jumps(7).jumps(), Some(7));
        assert_eq!(Answer::Never.jumps(), None);
    }
}
