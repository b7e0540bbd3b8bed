//! How one run ended, before it is held against an answer.

use std::time::Duration;

use super::platform::Exit;
use crate::puzzle::text;

/// What languages print when they are refused memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "bad_alloc",
    "OutOfMemoryError",
    "MemoryError",
    "memory allocation of",
    "heap out of memory",
];

/// What marks the line of standard error that says most about a crash.
const CAUSES: [&str; 5] = [
    "SUMMARY:",
    "runtime error",
    "Exception in",
    "panicked at",
    "Assertion",
];

const QUOTED_CHARACTERS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Printed(Vec<u8>),
    NoOutputFile,
    /// With the end of its standard error.
    Crash {
        exit: Exit,
        errors: String,
    },
    OverTime(Duration),
    Idle {
        wall: Duration,
        cpu: Duration,
    },
    OverMemory,
    OverOutput,
}

impl Ending {
    pub(super) fn of_failure(exit: Exit, errors: String) -> Self {
        if OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) {
            Self::OverMemory
        } else {
            Self::Crash { exit, errors }
        }
    }

    /// The lines of a crash's standard error that give its cause and its place.
    pub fn telling_lines(errors: &str) -> Vec<String> {
        let lines = || {
            errors
                .lines()
                .map(str::trim)
                .filter(|line| !line.is_empty())
        };
        let cause = lines()
            .find(|line| CAUSES.iter().any(|sign| line.contains(sign)))
            .or(lines().next_back());
        let in_python = lines().rfind(|line| line.starts_with("File \""));
        let in_java =
            || lines().find(|line| line.starts_with("at ") && !line.starts_with("at java."));
        let place = in_python
            .or_else(in_java)
            .filter(|&place| Some(place) != cause);
        cause
            .into_iter()
            .chain(place)
            .map(|line| text::printable(&line.chars().take(QUOTED_CHARACTERS).collect::<String>()))
            .collect()
    }
}
