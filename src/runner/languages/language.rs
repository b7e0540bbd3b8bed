use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use super::source::SourceFile;
use crate::runner::problems::{Note, StartError};
use crate::runner::settings::Settings;
use crate::runner::tool::{Speaks, Tools};
use crate::runner::toolchain;

/// Languages whose compilers take the same flags. Among sources of several, the user's flags are for the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    C,
    Rust,
    Python,
    Java,
    Pascal,
}

pub(in crate::runner) trait Language: Sync {
    fn family(&self) -> Family;

    fn endings(&self) -> &'static [&'static str];

    /// The name of its compiler or interpreter.
    fn tool(&self) -> &'static str;

    /// A source that does nothing. If that fails, the machine is at fault.
    fn empty_program(&self) -> &'static str;

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError>;
}

/// One source to build.
pub(in crate::runner) struct BuildJob<'a> {
    pub source: &'a SourceFile,
    pub settings: &'a Settings,
    /// What is built goes into their folder.
    pub tools: Tools,
}

impl<'a> BuildJob<'a> {
    pub fn new(source: &'a SourceFile, settings: &'a Settings, folder: &Path) -> Self {
        Self {
            source,
            settings,
            tools: Tools {
                folder: folder.into(),
                sandbox: settings.sandbox.clone(),
                speaks: Speaks::ToTheUser,
            },
        }
    }

    pub fn folder(&self) -> &Path {
        &self.tools.folder
    }

    /// The one that the user named, or else the usual one.
    pub fn compiler(&self, usual: &str) -> PathBuf {
        toolchain::program(usual, self.settings.compiler.as_deref())
    }

    pub fn users_flags(&self) -> Vec<OsString> {
        self.settings.flags.iter().map(Into::into).collect()
    }

    pub fn has_flag(&self, start: &str) -> bool {
        self.settings
            .flags
            .iter()
            .any(|flag| flag.starts_with(start))
    }
}

#[derive(Clone, Default)]
pub(in crate::runner) struct Built {
    pub command: Vec<OsString>,
    /// The line to show its author.
    pub compile_line: Option<Vec<OsString>>,
    pub notes: Vec<Note>,
    pub is_sanitized: bool,
    /// For C and C++.
    pub compiler: Option<Compiler>,
    /// For Python: the command that runs a script, without the script.
    pub interpreter: Vec<OsString>,
    /// The memory that its runtime takes, which is not the solution's.
    pub spare_memory: u64,
}

impl Built {
    /// What needs no building.
    pub fn ready(command: Vec<OsString>) -> Self {
        Self {
            command,
            ..Self::default()
        }
    }

    pub fn compiled(binary: PathBuf, line: Vec<OsString>) -> Self {
        Self {
            compile_line: Some(line),
            ..Self::ready(vec![binary.into()])
        }
    }

    pub fn with_note(mut self, note: Note) -> Self {
        self.notes.push(note);
        self
    }

    /// Adds a note if a check under Luogu's rules has failed.
    pub fn checked_for_luogu<T>(self, check: Result<T, StartError>) -> Self {
        match check {
            Err(StartError::Compile(error)) => self.with_note(Note::FailsOnLuogu(error)),
            _ => self,
        }
    }
}

pub(in crate::runner) fn binary_in(folder: &Path) -> PathBuf {
    folder.join(format!("solver{}", std::env::consts::EXE_SUFFIX))
}
