//! How one run of a process ended, before it is held against an answer.
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the command line runs processes")
)]

use std::time::Duration;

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

/// No report shows more of an output.
const KEPT_BYTES: usize = 100;

/// A class's results hold two lines of errors for each run, so those must be short too.
const KEPT_LINE_BYTES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It exited well. This is the start of its output, or nothing if that was only white space.
    Printed(Vec<u8>),
    NoOutputFile,
    Crash {
        exit: Exit,
        /// The lines of its standard error that give the cause and the place.
        telling_lines: Vec<String>,
    },
    OverTime(Duration),
    /// It waited for this long without wanting the processor.
    Idle {
        asleep: Duration,
        cpu: Duration,
    },
    OverMemory,
    OverOutput,
}

/// How a process failed. Those with a text hold the system's own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each system has only some of these")]
pub(crate) enum Exit {
    Code(u32),
    Signal(i32),
    Exception(u32),
    BadAccess(&'static str),
    DivisionByZero(&'static str),
    IllegalInstruction(&'static str),
    Abort,
    StackOverflow,
}

impl Ending {
    pub fn of_output(output: &[u8]) -> Self {
        let kept = if output.trim_ascii().is_empty() {
            0
        } else {
            output.len().min(KEPT_BYTES)
        };
        Self::Printed(output[..kept].into())
    }

    pub fn of_failure(exit: Exit, errors: &str) -> Self {
        if OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) {
            return Self::OverMemory;
        }
        Self::Crash {
            exit,
            telling_lines: telling_lines(errors),
        }
    }
}

fn telling_lines(errors: &str) -> Vec<String> {
    let lines = || {
        errors
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
    };
    let marked = lines().find(|line| CAUSES.iter().any(|sign| line.contains(sign)));
    let cause = marked.or(lines().next_back());
    let python_frame = lines().rfind(|line| line.starts_with("File \""));
    let java_frame = lines().find(|line| line.starts_with("at ") && !line.starts_with("at java."));
    let place = python_frame
        .or(java_frame)
        .filter(|&place| Some(place) != cause);
    cause
        .into_iter()
        .chain(place)
        .map(short_and_printable)
        .collect()
}

fn short_and_printable(line: &str) -> String {
    let escaped = text::printable(line);
    escaped[..escaped.floor_char_boundary(KEPT_LINE_BYTES)].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_is_small_whatever_was_printed() {
        assert_eq!(
            Ending::of_output(&[b'7'; 100_000]),
            Ending::Printed(vec![b'7'; KEPT_BYTES])
        );
        assert_eq!(Ending::of_output(b" \n"), Ending::Printed(Vec::new()));
        let errors = format!("Traceback\n  File \"s.py\", line 2\n{}", "x".repeat(5000));
        assert_eq!(
            telling_lines(&errors),
            ["x".repeat(KEPT_LINE_BYTES), "File \"s.py\", line 2".into()]
        );
    }
}
