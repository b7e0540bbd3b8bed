//! Starting, measuring and ending a process tree. Each system has a `Tree` with the same methods.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod kernel;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod kernel;
#[cfg_attr(target_os = "linux", path = "start_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "start_portable.rs")]
mod start;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

pub(crate) use start::Starter;
pub(crate) use system::{Tree, capture_file, end_all_trees, prepare_process, reserve_stack, stack_flags};

/// How a program is to be started. A [`Starter`] does so any number of times.
pub(crate) struct Launch<'a> {
    /// The program and its arguments.
    pub words: &'a [OsString],
    /// Its standard input, output and error.
    pub streams: [File; 3],
    pub folder: Option<&'a Path>,
    /// A variable and its value, for where the user has not set it.
    pub variable: Option<(&'static str, &'static str)>,
}

impl Launch<'_> {
    fn unset_variable(&self) -> Option<(&'static str, &'static str)> {
        self.variable.filter(|(name, _)| std::env::var_os(name).is_none())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Usage {
    fn at_least(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}
