//! Compiling and running other people's programs under limits. This is a test harness, not a sandbox.

mod capture;
mod copies;
mod ending;
mod file_use;
mod languages;
mod platform;
mod problems;
mod program;
mod sanitized;
#[cfg(target_os = "linux")]
mod server;
mod settings;
mod tool;
mod trace;
mod traced;
mod unreached;
mod workspace;

pub(crate) use ending::Ending;
pub(crate) use languages::{flag_family, is_source};
pub(crate) use platform::{Exit, end_all_trees, keeping_ignored_signals, prepare_process};
pub(crate) use problems::{CompileError, Note, StartError};
pub(crate) use program::{Program, Run};
pub(crate) use sanitized::{Sanitized, SanitizerReport};
pub(crate) use settings::{Limits, Settings, Solver};
pub(crate) use trace::{Site, SiteKind, Stop};
pub(crate) use traced::Traced;
pub(crate) use unreached::unreached_lines;
