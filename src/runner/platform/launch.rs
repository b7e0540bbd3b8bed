//! What all systems share.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use crate::runner::sandbox::{Refusal, Rights};
use crate::stress::Exit;

/// The user's variables whose names start so would change a verdict, a line or a time, so no program inherits them.
const DROPPED: [&str; 10] = [
    "ASAN_",
    "UBSAN_",
    "LSAN_",
    "RUST_",
    "MALLOC_",
    "GCC_COLORS",
    "PYTHON",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
];

/// These tell Python where its modules are.
const KEPT: [&str; 3] = ["PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"];

/// A name and its value.
pub(in crate::runner) type Variable = (&'static str, OsString);

/// How a program is to be started. A `Starter` does so any number of times.
pub(in crate::runner) struct Launch<'a> {
    /// The program and its arguments.
    pub words: &'a [OsString],
    /// Its standard input, output and error.
    pub streams: [File; 3],
    pub folder: Option<&'a Path>,
    /// These replace the user's own.
    pub variables: &'a [Variable],
    /// `None` for the user's own rights.
    #[cfg_attr(
        not(target_os = "linux"),
        expect(dead_code, reason = "only Linux confines")
    )]
    pub rights: Option<Rights>,
    /// A write past this many bytes of one file fails.
    #[cfg_attr(
        not(target_os = "linux"),
        expect(dead_code, reason = "the others only watch")
    )]
    pub largest_file: u64,
}

impl Launch<'_> {
    pub(super) fn environment(&self) -> Vec<(OsString, OsString)> {
        let is_replaced = |name: &OsString| {
            self.variables
                .iter()
                .any(|(own, _)| name.eq_ignore_ascii_case(own))
        };
        let inherited = std::env::vars_os()
            .filter(|(name, _)| is_inherited(&name.to_string_lossy()) && !is_replaced(name));
        let own = self
            .variables
            .iter()
            .map(|(name, value)| (name.into(), value.clone()));
        // Otherwise Python on Windows writes in the code page, which may lack a character of a path.
        let encoding = ("PYTHONIOENCODING".into(), "utf-8:surrogateescape".into());
        inherited.chain(own).chain([encoding, mark()]).collect()
    }
}

fn is_inherited(name: &str) -> bool {
    KEPT.contains(&name) || !DROPPED.iter().any(|start| name.starts_with(start))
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

/// What a tree is doing at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each system has only some of these")]
pub(in crate::runner) enum Activity {
    /// Some thread runs, or would if the processor were free.
    Runnable,
    Asleep,
    Unknown,
}

pub(in crate::runner) struct Finished {
    pub usage: Usage,
    /// Of the first process.
    pub failure: Option<Exit>,
    /// The first thing that it was not allowed.
    pub refusal: Option<Refusal>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_variables_that_change_a_verdict_are_dropped() {
        let names = [
            "ASAN_OPTIONS",
            "RUST_BACKTRACE",
            "PYTHONOPTIMIZE",
            "PYTHONPATH",
            "RUSTUP_HOME",
            "PATH",
        ];
        assert_eq!(
            names.map(is_inherited),
            [false, false, false, true, true, true]
        );
    }
}
