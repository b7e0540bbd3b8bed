//! A C or C++ solver under the sanitizers, and what their reports say.

use std::io;

use super::problems::Note;
use super::program::Program;
use super::settings::Settings;
use super::{health, languages};
use crate::Grid;
use crate::stress::{Ending, Execution, Executor, Exit, Outcome};

const UNDEFINED_BEHAVIOUR: &str = "runtime error: ";
const BAD_ADDRESS: &str = "ERROR: AddressSanitizer: ";
const FAILED_LIBRARY_CHECK: &str = "Assertion '";

/// The sanitizers' own needs cause these in right programs too.
const NOT_THE_PROGRAMS: [&str; 4] = [
    "stack-overflow",
    "failed to allocate",
    "out of memory",
    "allocation-size-too-big",
];

/// Addresses change from run to run, so a report is cut off before any of these.
const BEFORE_AN_ADDRESS: [&str; 3] = [" on address", " on unknown address", " 0x"];

pub(crate) struct Sanitized {
    program: Program,
    file_name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SanitizerReport {
    /// Empty where the compiler can only stop the program.
    pub words: String,
    /// In the solver's own source, counted from 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Sanitized {
    /// `None` for other languages. Where the sanitizers do not build or start, the original gets a note too.
    pub fn build(original: &Program) -> Option<Self> {
        original.compiler()?;
        let sanitized = Self::try_build(original);
        if sanitized.is_none() {
            original.add_later_note(Note::SanitizersSkipped);
        }
        sanitized
    }

    fn try_build(original: &Program) -> Option<Self> {
        let mut program = original.sibling().ok()?;
        let compiler = original.compiler()?.in_folder(program.folder());
        program.adopt(compiler.build_sanitized().ok()?);
        let sanitized = Self {
            program,
            file_name: compiler.source.file_name()?.to_string_lossy().into(),
        };
        let sample = Grid::sample();
        let crashes_without_a_report = sanitized.program.crash_on(&sample).ok()?.is_some()
            && sanitized.report(&sample).ok()?.is_none();
        if crashes_without_a_report {
            let settings = Settings {
                sanitize: true,
                ..original.settings.clone()
            };
            health::ensure_language_works(languages::of(&compiler.source)?, &settings).ok()?;
        }
        Some(sanitized)
    }

    pub(super) fn notes(&self) -> &[Note] {
        self.program.notes()
    }

    pub fn report(&self, grid: &Grid) -> io::Result<Option<SanitizerReport>> {
        let Some((ending, errors)) = self.program.crash_on(grid)? else {
            return Ok(None);
        };
        let has_trapped = matches!(
            ending,
            Ending::Crash {
                exit: Exit::IllegalInstruction(_),
                ..
            }
        );
        Ok(read_report(&errors, &self.file_name).or(has_trapped.then(SanitizerReport::default)))
    }

    /// It is not optimised, so it may do otherwise than the ordinary build where behaviour is undefined.
    pub fn outcome(&self, grid: &Grid) -> io::Result<Outcome> {
        Ok(self.program.run(grid)?.outcome)
    }
}

fn read_report(errors: &str, file_name: &str) -> Option<SanitizerReport> {
    let starts =
        [UNDEFINED_BEHAVIOUR, BAD_ADDRESS, FAILED_LIBRARY_CHECK].map(|sign| errors.find(sign));
    let headline = errors[starts.into_iter().flatten().min()?..]
        .lines()
        .next()?;
    if NOT_THE_PROGRAMS.iter().any(|sign| headline.contains(sign)) {
        return None;
    }
    let mut words = headline
        .trim_start_matches(UNDEFINED_BEHAVIOUR)
        .trim_start_matches(BAD_ADDRESS);
    for sign in BEFORE_AN_ADDRESS {
        words = words.split(sign).next()?;
    }
    let mark = format!("{file_name}:");
    let place = errors
        .split(&mark)
        .skip(1)
        .find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let mut numbers = place
        .unwrap_or_default()
        .split([':', '\n', ' '])
        .map_while(|word| word.parse().ok());
    let line = numbers.next();
    let column = line.and_then(|_| numbers.next());
    Some(SanitizerReport {
        words: words.into(),
        line,
        column,
    })
}

/// A report is a crash, and any other run counts as right, so that shrinking follows the report alone.
impl Executor for Sanitized {
    fn execute(&self, grid: &Grid) -> io::Result<Execution> {
        Ok(Execution::untimed(match self.report(grid)? {
            Some(report) => Outcome::Crash(report.words),
            None => Outcome::Answer(crate::solve(grid)),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_its_words_without_addresses_and_the_solvers_own_line() {
        let errors = "==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x55\n #0 in f /usr/x.h:9\n #1 in main /t/a.cpp:12\n";
        let expected = SanitizerReport {
            words: "global-buffer-overflow".into(),
            line: Some(12),
            column: None,
        };
        assert_eq!(read_report(errors, "a.cpp"), Some(expected));
        assert_eq!(
            read_report(
                "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7",
                "a.cpp"
            ),
            None
        );
    }
}
