//! What a program gave on one grid, as text and as JSON.

use serde_json::Value;

use crate::Answer;
use crate::judge::Marked;
use crate::puzzle::Dialect;
use crate::stress::{Ending, Fault, Outcome};
use crate::testset::answer_json;

pub(crate) enum Got {
    Answer(Answer),
    /// What happened instead, in the user's language.
    Other(String),
}

impl Got {
    pub fn in_fault(fault: &Fault) -> Self {
        Self::new(&fault.outcome, fault.details.ending.as_ref())
    }

    /// `None` unless the program is unstable.
    pub fn in_other_run(fault: &Fault) -> Option<Self> {
        Some(Self::new(
            fault.other_outcome.as_ref()?,
            fault.details.other_ending.as_ref(),
        ))
    }

    pub fn in_test(marked: &Marked) -> Self {
        match marked.answer {
            Some(answer) => Self::Answer(answer),
            None => Self::Other(marked.ending.to_string()),
        }
    }

    fn new(outcome: &Outcome, ending: Option<&Ending>) -> Self {
        match (outcome, ending) {
            (Outcome::Answer(answer), _) => Self::Answer(*answer),
            (_, Some(ending)) => Self::Other(ending.to_string()),
            (_, None) => Self::Other(outcome.to_string()),
        }
    }

    pub fn text(self, dialect: &Dialect) -> String {
        match self {
            Self::Answer(answer) => dialect.word(answer),
            Self::Other(words) => words,
        }
    }

    pub fn json(self) -> Value {
        match self {
            Self::Answer(answer) => answer_json(answer),
            Self::Other(words) => words.into(),
        }
    }
}
