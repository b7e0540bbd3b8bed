//! What to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::puzzle::Dialect;
use crate::testset::{FileNames, StatedLimits};

#[derive(Clone, Debug)]
pub(crate) enum Solver {
    /// A source file or an executable.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    pub const MOST_SECONDS: u32 = 3600;
    pub const MOST_MEGABYTES: u64 = 1 << 20;

    /// The stated ones, and else the contest's.
    pub fn from_stated(StatedLimits { time_ms, memory_mb }: StatedLimits) -> Self {
        Self {
            time: Duration::from_millis(
                time_ms
                    .unwrap_or(1000)
                    .clamp(1, 1000 * u64::from(Self::MOST_SECONDS)),
            ),
            memory: memory_mb.unwrap_or(128).clamp(1, Self::MOST_MEGABYTES) << 20,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The highest that any run will have.
    pub limits: Limits,
    /// The only files and streams that are served. Without it, a solver gets those that it turns out to use.
    pub file_names: Option<FileNames>,
    pub compiler: Option<PathBuf>,
    pub flags: Vec<String>,
    pub sanitize: bool,
    /// Whether to compile, run and compare as Luogu does.
    pub as_luogu: bool,
    /// Whether it is worth a second compile to tell if Luogu would refuse the source.
    pub checks_for_luogu: bool,
    pub dialect: Dialect,
}
