//! A C or C++ solver under the sanitizers, and what their reports say.

use std::io;

use super::ending::Ending;
use super::platform::Exit;
use super::program::Program;
use crate::Grid;
use crate::stress::{Executor, Outcome, Timing};

/// What starts the telling part of a report: of undefined behaviour, of a bad address, of the C++ library's checks.
const SIGNS: [&str; 3] = [
    "runtime error: ",
    "ERROR: AddressSanitizer: ",
    "Assertion '",
];

/// The sanitizers' own needs cause these in right programs too.
const NOT_THE_PROGRAMS: [&str; 4] = [
    "stack-overflow",
    "failed to allocate",
    "out of memory",
    "allocation-size-too-big",
];

pub(crate) struct Sanitized(Program);

#[derive(Clone, Debug)]
pub(crate) struct SanitizerReport {
    /// Empty where the compiler can only stop the program.
    pub words: String,
    /// In the solver's own source, counted from 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Sanitized {
    pub fn build(original: &Program) -> Option<Self> {
        let mut program = original.sibling().ok()?;
        program.adopt(
            original
                .compiler()?
                .in_folder(program.folder())
                .build(true)
                .ok()?,
        );
        Some(Self(program))
    }

    pub fn report(&self, grid: &Grid) -> io::Result<Option<SanitizerReport>> {
        let Ending::Crash { exit, errors } = self.0.run(grid)?.ending else {
            return Ok(None);
        };
        let Some(start) = SIGNS.iter().filter_map(|sign| errors.find(sign)).min() else {
            return Ok(
                matches!(exit, Exit::IllegalInstruction(_)).then(|| SanitizerReport {
                    words: String::new(),
                    line: None,
                    column: None,
                }),
            );
        };
        let first = errors[start..].lines().next().unwrap_or_default();
        // Addresses change from run to run.
        let words = first
            .trim_start_matches(SIGNS[0])
            .trim_start_matches(SIGNS[1])
            .split(" on address")
            .next()
            .unwrap_or_default();
        let words = words
            .split(" on unknown address")
            .next()
            .unwrap_or_default()
            .split(" 0x")
            .next()
            .unwrap_or_default();
        let name = self
            .0
            .compiler()
            .and_then(|compiler| compiler.source.file_name())
            .unwrap_or_default()
            .to_string_lossy();
        let place = errors
            .split(&format!("{name}:"))
            .skip(1)
            .find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let mut numbers = place
            .into_iter()
            .flat_map(|rest| rest.split([':', '\n', ' ']))
            .map_while(|word| word.parse().ok());
        let report = SanitizerReport {
            words: words.into(),
            line: numbers.next(),
            column: numbers.next(),
        };
        Ok(Some(report).filter(|_| !NOT_THE_PROGRAMS.iter().any(|sign| first.contains(sign))))
    }
}

/// A report is a crash, and any other run counts as right, so that shrinking follows the report alone.
impl Executor for Sanitized {
    fn execute(&self, grid: &Grid) -> io::Result<(Outcome, Timing)> {
        let outcome = self.report(grid)?.map_or_else(
            || Outcome::Answer(crate::solve(grid)),
            |report| Outcome::Crash(report.words),
        );
        Ok((outcome, Timing::Ample))
    }
}
