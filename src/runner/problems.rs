//! Why a solver cannot be run, and what its author should know.

use std::ffi::OsString;
use std::io;

use crate::disk::DiskError;
use crate::testset::FileNames;

#[derive(Debug)]
pub(crate) enum StartError {
    Disk(DiskError),
    CannotStart {
        program: OsString,
        cause: io::Error,
    },
    /// An interpreter's own words for it.
    NoSuchScript(String),
    Compile(CompileError),
}

impl From<DiskError> for StartError {
    fn from(error: DiskError) -> Self {
        Self::Disk(error)
    }
}

impl From<CompileError> for StartError {
    fn from(error: CompileError) -> Self {
        Self::Compile(error)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum CompileError {
    /// The line is empty where it would mean nothing to the author.
    Rejected {
        line: Vec<OsString>,
        messages: String,
    },
    TooSlow,
    OptimizePragma,
    NoMainMethod,
    NoClassMain,
}

impl CompileError {
    /// The first line that reports an error, or else the last line, as in Python.
    pub fn first_error(&self) -> Option<&str> {
        let Self::Rejected { messages, .. } = self else {
            return None;
        };
        let signs = [
            "error:",
            "error[",
            "Error:",
            "Fatal:",
            "undefined reference",
            "错误",
        ];
        let mut lines = messages
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty());
        lines
            .clone()
            .find(|line| signs.iter().any(|sign| line.contains(sign)))
            .or_else(|| lines.next_back())
    }
}

#[derive(Clone, Debug)]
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
}
