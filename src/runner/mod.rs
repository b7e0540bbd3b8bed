//! Compiling and running other people's programs under limits.
//!
//! A `Program` is built once by its language, and then run any number of times. Each run takes a `Workspace`, which is
//! an empty folder with three streams, and is held to its limits by a `Watch`. `sandbox` says what it may touch.

mod capture;
mod checkup;
mod copies;
mod copy_runs;
mod coverage;
mod file_use;
mod health;
mod input_names;
mod languages;
mod meter;
mod pitfall;
mod platform;
mod pool;
mod prepare;
mod problems;
mod program;
mod resident;
mod sandbox;
mod sanitized;
#[cfg(target_os = "linux")]
mod server;
mod settings;
mod test_bed;
mod tool;
mod toolchain;
mod trace;
mod traced;
mod watch;
mod workspace;

pub(crate) use checkup::{Checkup, Extras, check_all_languages};
pub(crate) use copies::Script;
pub(crate) use copy_runs::CopyJob;
pub(crate) use coverage::{Unreached, unreached};
pub(crate) use languages::{Family, SourceFile, family_of, is_source};
pub(crate) use meter::THREAD_METER;
pub(crate) use pitfall::Pitfall;
pub(crate) use platform::{
    confinement, end_all_trees, has_own_window, keeping_ignored_signals, prepare_process,
};
pub(crate) use problems::{CompileError, MachineFault, Note, StartError};
pub(crate) use program::{Program, Run};
pub(crate) use sandbox::{Confinement, Refusal, Sandbox, Secrets};
pub(crate) use sanitized::{Sanitized, SanitizerReport};
pub(crate) use settings::{Limits, LuoguRules, Settings, Solver};
pub(crate) use test_bed::TestBed;
pub(crate) use trace::{EarlyStop, Site, SiteKind};
pub(crate) use traced::Traced;
