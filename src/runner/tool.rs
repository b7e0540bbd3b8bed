//! Running a compiler, or another tool of a language.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::capture::Capture;
use super::platform::{self, Launch, Starter, Variable};
use super::problems::{CompileError, MachineFault, StartError};
use super::sandbox::Sandbox;
use super::settings::Limits;
use super::watch::{Watched, run_watched};
use crate::puzzle::text;
use crate::stress::{Ending, Exit};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 2 << 30,
};
const LARGEST_FILE: u64 = 512 << 20;
const TICK: Duration = Duration::from_millis(50);

/// A compiler that has printed this much is stopped. The search for the line needs each of hundreds of errors, and
/// GCC follows every one with pages of candidates.
const MOST_PRINTED: u64 = 16 << 20;

/// So much is read for a contestant, of whom hundreds may be compiled at once.
const READ_FOR_CONTESTANT: u64 = 64 << 10;

/// What a compiler's driver says when the system has ended one of its parts.
const KILLED_SIGNS: [&str; 4] = [
    "Killed signal terminated",
    "Terminated signal terminated",
    "terminated with signal 9",
    "command: Killed",
];

/// A list of the words of a command, from any mix of texts and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from(&$word)),*]) };
}
pub(super) use words;

/// Where tools may write, and what they may read. They start in the current folder, as the user's flags may name files.
#[derive(Clone)]
pub(super) struct Tools {
    pub folder: PathBuf,
    pub sandbox: Sandbox,
    pub speaks: Speaks,
}

/// Who reads a tool's messages. Those that we read must be in English.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Speaks {
    ToTheUser,
    ToUs,
}

impl Tools {
    /// Runs a tool, and returns what it printed.
    pub fn run(&self, line: &[OsString]) -> Result<String, StartError> {
        let (watched, printed) = self
            .run_to_its_end(line)
            .map_err(|cause| StartError::of_start(&line[0], cause))?;
        let printed = text::decode(&printed);
        let killed = || MachineFault::ToolKilled(line[0].clone()).into();
        match (watched.passed_limit, watched.finished.failure) {
            (None, None) => Ok(printed.into()),
            (Some(Ending::OverTime(_) | Ending::Idle { .. }), _) => {
                Err(CompileError::TooSlow.into())
            }
            (Some(Ending::OverMemory), _) => Err(CompileError::TooLarge.into()),
            (None, Some(Exit::Signal(_))) => Err(killed()),
            (None, Some(_)) if says_a_part_was_killed(&printed) => Err(killed()),
            (None, Some(_)) if says_pascals_compiler_was_killed(&printed) => Err(killed()),
            _ => {
                // A copy in our own folder has its source's name, and the user knows only that.
                let own_folder = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
                let shown: Vec<String> = printed
                    .replace(&own_folder, "")
                    .lines()
                    .map(|line| text::printable(&line.replace('\t', "    ")))
                    .collect();
                let mut error = CompileError::Rejected {
                    line: line.into(),
                    messages: shown.join("\n"),
                };
                self.add_unspoken_refusal(&mut error);
                Err(error.into())
            }
        }
    }

    /// An assembler calls a file that it may not read missing. This adds that it was refused.
    fn add_unspoken_refusal(&self, error: &mut CompileError) {
        if error.refusal().is_some() {
            return;
        }
        let is_withheld = |path: &&Path| path.is_file() && !self.sandbox.lets_read(path);
        let withheld = error
            .first_error()
            .and_then(path_at_the_end)
            .filter(is_withheld);
        if let Some(path) = withheld.map(Path::to_owned) {
            error.add_refusal(&path);
        }
    }

    fn variables(&self, tool: &Path) -> Vec<Variable> {
        // Its temporary files go with the scratch folder. A cache of objects would lie outside that.
        let mut variables =
            Vec::from(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.clone().into())));
        variables.push(("CCACHE_DISABLE", "1".into()));
        variables.extend(path_for(tool));
        if self.speaks == Speaks::ToUs {
            variables.push(("LANGUAGE", "en".into()));
        }
        variables
    }

    fn run_to_its_end(&self, line: &[OsString]) -> io::Result<(Watched, Vec<u8>)> {
        let no_input = Capture::new(&self.folder)?;
        let messages = Capture::new(&self.folder)?;
        let rights = self.sandbox.for_building(&self.folder);
        let most_read = if rights.is_some() {
            READ_FOR_CONTESTANT
        } else {
            MOST_PRINTED
        };
        let words = [
            &words![platform::as_tools_take_it(Path::new(&line[0]))],
            &line[1..],
        ]
        .concat();
        let mut starter = Starter::new(Launch {
            words: &words,
            streams: [
                no_input.for_child()?,
                messages.for_child()?,
                messages.for_child()?,
            ],
            folder: None,
            variables: &self.variables(Path::new(&line[0])),
            rights,
            largest_file: LARGEST_FILE,
        })?;
        let watched = run_watched(&mut starter, LIMITS, TICK, || {
            messages.size().is_ok_and(|size| size > MOST_PRINTED)
        })?;
        Ok((watched, messages.head(most_read)?))
    }
}

/// As in `file not found: tests/1.out` and `Could not find file 'tests/1.out'`. A bare word may be any name in the source.
fn path_at_the_end(complaint: &str) -> Option<&Path> {
    let (_, last) = match complaint.strip_suffix('\'') {
        Some(rest) => rest.split_once('\''),
        None => complaint.rsplit_once(": "),
    }?;
    last.contains('/').then(|| Path::new(last))
}

/// A source can make a compiler print any words. But the driver's own come last, and name no line of the source.
fn says_a_part_was_killed(printed: &str) -> bool {
    const LAST_LINES: usize = 2;
    let names_a_line = |line: &str| {
        line.split(':')
            .any(|field| field.trim().parse::<u32>().is_ok())
    };
    let is_the_drivers =
        |line: &&str| !line.starts_with(' ') && !line.contains('|') && !names_a_line(line);
    let mut last_lines = printed
        .lines()
        .rev()
        .take(LAST_LINES)
        .filter(is_the_drivers);
    last_lines.any(|line| KILLED_SIGNS.iter().any(|sign| line.contains(sign)))
        && !printed
            .lines()
            .any(|line| names_a_line(line) && line.contains("error"))
}

/// Free Pascal's driver gives the signal as a negative code. Whatever a source makes it print starts with a place.
fn says_pascals_compiler_was_killed(printed: &str) -> bool {
    const ENDED_FROM_OUTSIDE: [&str; 2] = ["error code: -9", "error code: -15"];
    let printed = printed.trim();
    printed.starts_with("Error: ")
        && ENDED_FROM_OUTSIDE
            .iter()
            .any(|code| printed.ends_with(code))
}

/// On Windows the parts of a compiler, and what it builds, find their DLLs only by the PATH.
pub(super) fn path_for(compiler: &Path) -> Option<Variable> {
    let has_a_folder = compiler.components().count() > 1;
    if !cfg!(windows) || !has_a_folder {
        return None;
    }
    let folder = std::path::absolute(compiler.parent()?).ok()?;
    let inherited: OsString = std::env::var_os("PATH").unwrap_or_default();
    let folders = [folder]
        .into_iter()
        .chain(std::env::split_paths(&inherited));
    Some(("PATH", std::env::join_paths(folders).ok()?))
}

/// A program's path as it must be given from another folder. A bare name is left to the search path.
pub(super) fn anchored(program: &Path) -> PathBuf {
    let is_bare = program.components().count() == 1;
    if is_bare {
        return program.into();
    }
    std::path::absolute(program).unwrap_or_else(|_| program.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_at_the_end_of_a_complaint_is_taken_for_a_file() {
        for complaint in [
            "a.s:4: Error: file not found: ../my tests/1.out",
            "a.c:1:10: error: Could not find incbin file '../my tests/1.out'",
        ] {
            assert_eq!(
                path_at_the_end(complaint),
                Some(Path::new("../my tests/1.out"))
            );
        }
        assert_eq!(path_at_the_end("a.c:1:1: error: unknown name 'li'"), None);
    }

    #[test]
    fn only_pascals_driver_can_say_that_its_compiler_was_killed() {
        let killed = "Error: /usr/bin/ppcx64 can't be executed, error message: Failed to execute, error code: -9\n";
        assert!(says_pascals_compiler_was_killed(killed));
        assert!(!says_pascals_compiler_was_killed(&format!(
            "a.pas(1,2) Error: User defined: \n{killed}"
        )));
    }

    #[test]
    fn a_source_cannot_pretend_that_its_compiler_was_killed() {
        let killed = "g++: fatal error: Killed signal terminated program cc1plus";
        assert!(says_a_part_was_killed(&format!(
            "a.cpp:3:1: warning: x\n{killed}\ncompilation terminated."
        )));
        assert!(!says_a_part_was_killed(&format!(
            "a.cpp:1:2: error: #error {killed}\n    1 | #error {killed}"
        )));
        assert!(!says_a_part_was_killed(&format!(
            "a.cpp:1:2: error: static assertion failed:\n{killed}"
        )));
    }
}
