//! What all systems share.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

/// How a program is to be started. A `Starter` does so any number of times.
pub(crate) struct Launch<'a> {
    /// The program and its arguments.
    pub words: &'a [OsString],
    /// Its standard input, output and error.
    pub streams: [File; 3],
    pub folder: Option<&'a Path>,
    /// Variables and their values, for where the user has not set them.
    pub variables: &'a [(&'static str, String)],
}

impl Launch<'_> {
    pub(super) fn environment(&self) -> Vec<(OsString, OsString)> {
        let unset = self
            .variables
            .iter()
            .filter(|(name, _)| std::env::var_os(name).is_none());
        std::env::vars_os()
            .chain(unset.map(|(name, value)| (name.into(), value.into())))
            .chain([mark()])
            .collect()
    }
}

/// A variable that every solver and its descendants inherit, by which their orphans are told from other processes.
pub(super) fn mark() -> (OsString, OsString) {
    (
        "DEVILCITY_PARENT".into(),
        std::process::id().to_string().into(),
    )
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Usage {
    pub(super) fn at_least(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
        }
    }
}

/// How a process failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each system has only some of these")]
pub(crate) enum Exit {
    Code(u32),
    Signal(i32),
    Exception(u32),
    /// These hold the system's name for it.
    BadAccess(&'static str),
    DivisionByZero(&'static str),
    IllegalInstruction(&'static str),
    Abort,
    StackOverflow,
}

pub(crate) struct Finished {
    pub usage: Usage,
    /// Of the first process.
    pub failure: Option<Exit>,
}
