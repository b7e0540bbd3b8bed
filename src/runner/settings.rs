//! What to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::sandbox::Sandbox;
use crate::puzzle::Dialect;
use crate::testset::{FileNames, StatedLimits};

#[derive(Clone, Debug)]
pub(crate) enum Solver {
    /// A source file or an executable.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Solver {
    pub fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::File(path) => Some(path),
            Self::Command(_) => None,
        }
    }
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

    const CONTEST_MILLISECONDS: u64 = 1000;
    const CONTEST_MEGABYTES: u64 = 128;

    /// The stated ones, and else the contest's.
    pub fn from_stated(stated: StatedLimits) -> Self {
        let milliseconds = stated.time_ms.unwrap_or(Self::CONTEST_MILLISECONDS);
        let megabytes = stated.memory_mb.unwrap_or(Self::CONTEST_MEGABYTES);
        Self {
            time: Duration::from_millis(
                milliseconds.clamp(1, 1000 * u64::from(Self::MOST_SECONDS)),
            ),
            memory: megabytes.clamp(1, Self::MOST_MEGABYTES) << 20,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LuoguRules {
    /// It is compiled, run and compared as on Luogu.
    Followed,
    /// A second compile tells whether Luogu would refuse the source.
    Checked,
    Ignored,
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The highest that any run will have.
    pub limits: Limits,
    /// Its language may take this many times the time limit.
    pub time_factor: f64,
    /// The only files and streams that are served. Without it, a solver gets those that it turns out to use.
    pub file_names: Option<FileNames>,
    pub compiler: Option<PathBuf>,
    pub flags: Vec<String>,
    pub sanitize: bool,
    pub luogu: LuoguRules,
    pub sandbox: Sandbox,
    pub dialect: Dialect,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            limits: Limits::from_stated(StatedLimits::default()),
            time_factor: 1.0,
            file_names: None,
            compiler: None,
            flags: Vec::new(),
            sanitize: false,
            luogu: LuoguRules::Ignored,
            sandbox: Sandbox::Off,
            dialect: Dialect::default(),
        }
    }
}
