//! Starting, confining, measuring and ending a process tree. Each system has a `Tree` with the same methods.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod file_calls;
#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod kernel;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod kernel;
#[cfg(target_os = "linux")]
mod landlock;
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
#[cfg(windows)]
mod window;

pub(crate) use launch::Usage;
pub(super) use launch::{Activity, Finished, Launch, Variable};
pub(crate) use start::confinement;
pub(super) use start::{Lifeline, Starter};
pub(super) use system::{
    Tree, as_file, as_tools_take_it, capture_file, prepare_for_solvers, process_cpu, stack_flags,
    thread_cpu,
};
pub(crate) use system::{end_all_trees, keeping_ignored_signals, prepare_process};
#[cfg(windows)]
pub(crate) use window::has_own_window;

/// Only Windows opens a window for a program, and closes it when that ends.
#[cfg(not(windows))]
pub(crate) fn has_own_window() -> bool {
    false
}
