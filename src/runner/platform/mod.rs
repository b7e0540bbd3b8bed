//! Starting, measuring and ending a process tree. Each system has a `Tree` with the same methods.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod kernel;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod kernel;
mod launch;
#[cfg_attr(target_os = "linux", path = "start_linux.rs")]
#[cfg_attr(target_os = "macos", path = "start_macos.rs")]
#[cfg_attr(windows, path = "start_windows.rs")]
mod start;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

pub(crate) use launch::{Exit, Launch, Usage};
pub(crate) use start::Starter;
pub(crate) use system::{
    Tree, capture_file, end_all_trees, keeping_ignored_signals, prepare_for_solvers,
    prepare_process, stack_flags,
};
