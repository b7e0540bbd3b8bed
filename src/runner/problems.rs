//! Why a solver cannot be run, and what its author should know.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::sandbox::Refusal;
use crate::disk::DiskError;
use crate::stress::Ending;
use crate::testset::FileNames;

/// The system's numbers for "this file is no program".
const NOT_A_PROGRAM: &[i32] = if cfg!(windows) { &[193, 216] } else { &[8] };

#[derive(Debug)]
pub(crate) enum StartError {
    Disk(DiskError),
    /// The program is missing, or is none.
    CannotStart {
        program: OsString,
        cause: io::Error,
    },
    /// It starts, and cannot run one line of Python 3.
    NoPython {
        program: OsString,
        cause: CompileError,
    },
    /// An interpreter's own words for it.
    NoSuchScript(String),
    Compile(CompileError),
    Machine(MachineFault),
}

/// What would fail any program, so that no verdict may be given.
#[derive(Debug)]
pub(crate) enum MachineFault {
    NoRoom {
        folder: PathBuf,
        cause: io::Error,
    },
    /// The disk was found full after a run of this source had written so many bytes to it.
    Filled {
        writer: PathBuf,
        bytes: u64,
        fault: Box<Self>,
    },
    /// Such as too many open files.
    Refused(io::Error),
    ToolKilled(OsString),
    /// Not even an empty program builds.
    CannotBuild(CompileError),
    /// Not even an empty program runs.
    CannotRun {
        ending: Ending,
        is_sanitized: bool,
    },
}

impl StartError {
    pub(super) fn of_start(program: &OsStr, cause: io::Error) -> Self {
        let is_about_the_program = matches!(
            cause.kind(),
            ErrorKind::NotFound
                | ErrorKind::PermissionDenied
                | ErrorKind::NotADirectory
                | ErrorKind::InvalidInput
        ) || cause
            .raw_os_error()
            .is_some_and(|number| NOT_A_PROGRAM.contains(&number));
        if is_about_the_program {
            Self::CannotStart {
                program: program.into(),
                cause,
            }
        } else {
            MachineFault::Refused(cause).into()
        }
    }
}

impl From<DiskError> for StartError {
    fn from(error: DiskError) -> Self {
        match error {
            // Only scratch files are written.
            DiskError::Io {
                action,
                path,
                cause,
            } if action.is_writing() => MachineFault::NoRoom {
                folder: path,
                cause,
            }
            .into(),
            other => Self::Disk(other),
        }
    }
}

impl From<CompileError> for StartError {
    fn from(error: CompileError) -> Self {
        Self::Compile(error)
    }
}

impl From<MachineFault> for StartError {
    fn from(fault: MachineFault) -> Self {
        Self::Machine(fault)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CompileError {
    /// The line is empty where it would mean nothing to the author.
    Rejected {
        line: Vec<OsString>,
        messages: String,
    },
    TooSlow,
    TooLarge,
    OptimizePragma,
    NoMainMethod,
    NoClassMain,
    /// Pascal compiles a unit, and makes nothing that can be run.
    NoProgram,
}

impl CompileError {
    /// The first line that reports an error, or else the last line, as in Python.
    pub fn first_error(&self) -> Option<&str> {
        const SIGNS: [&str; 6] = [
            "error:",
            "error[",
            "Error:",
            "Fatal:",
            "undefined reference",
            "错误",
        ];
        let Self::Rejected { messages, .. } = self else {
            return None;
        };
        let lines = || {
            messages
                .lines()
                .map(str::trim)
                .filter(|line| !line.is_empty())
        };
        let marked = lines().find(|line| SIGNS.iter().any(|sign| line.contains(sign)));
        marked.or_else(|| lines().next_back())
    }

    /// For a compiler that does not say so itself. The words are GCC's.
    pub(super) fn add_refusal(&mut self, path: &Path) {
        if let Self::Rejected { messages, .. } = self {
            messages.push_str(&format!("\nerror: {}: Permission denied", path.display()));
        }
    }

    /// The file that the compiler was not allowed to read for the source, as with an `#include` of another's. Like all paths in
    /// the messages, it is given from the source's folder if it lies below that.
    pub fn refusal(&self) -> Option<Refusal> {
        let Self::Rejected { messages, .. } = self else {
            return None;
        };
        let path = messages.lines().find_map(denied_path)?;
        Some(Refusal::Reading(path.into()))
    }
}

/// GCC writes `error: PATH: Permission denied`. Clang and rustc put words before the path, and quote it. The assembler
/// writes `can't open PATH for reading`.
fn denied_path(message: &str) -> Option<&str> {
    if let Some(start) = message.strip_suffix(" for reading: Permission denied") {
        return Some(start.split_once("can't open ")?.1);
    }
    let (_, complaint) = message.split_once("error: ")?;
    let (subject, _) = complaint.split_once(": Permission denied")?;
    let quoted_by = |quote: char| Some(subject.strip_suffix(quote)?.split_once(quote)?.1);
    Some(quoted_by('\'').or(quoted_by('`')).unwrap_or(subject))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// It uses these files, and gets them.
    UsesFiles(FileNames),
    /// It uses these files, and only the second ones are served.
    OtherFiles {
        used: FileNames,
        served: FileNames,
    },
    WritesLog(String),
    CallsPause,
    MainReturnsNothing,
    /// It only compiles with this flag.
    NeedsStandard(String),
    FailsOnLuogu(CompileError),
    LooseSpaces,
    CannotSanitize,
    NoAddressSanitizer,
    /// They were wanted, and do not build or start here.
    SanitizersSkipped,
    Refused(Refusal),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_denied_path_is_read_from_each_compilers_words() {
        for message in [
            "a.cpp:1:10: fatal error: /class/li's.cpp: Permission denied",
            "a.s:4: Error: can't open /class/li's.cpp for reading: Permission denied",
            "a.cpp:1:10: fatal error: cannot open file '/class/li's.cpp': Permission denied",
        ] {
            assert_eq!(denied_path(message), Some("/class/li's.cpp"));
        }
        let of_rustc = "error: couldn't read `/class/li.rs`: Permission denied (os error 13)";
        assert_eq!(denied_path(of_rustc), Some("/class/li.rs"));
        assert_eq!(denied_path("a.cpp:1:1: error: expected ';'"), None);
    }
}
