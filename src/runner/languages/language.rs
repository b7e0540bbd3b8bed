use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use crate::disk::{self, Action, DiskError};
use crate::puzzle::text;
use crate::runner::problems::{Note, StartError};
use crate::runner::settings::Settings;

pub(crate) trait Language: Sync {
    fn endings(&self) -> &'static [&'static str];

    /// Compiles the source. What it makes goes into `folder`.
    fn build(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Built, StartError>;
}

#[derive(Clone)]
pub(crate) struct Source {
    /// In full.
    pub path: PathBuf,
    pub text: String,
    is_utf8: bool,
    pub is_utf16: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, DiskError> {
        let bytes = disk::read_file(path)?;
        let text = text::decode(&bytes).into_owned();
        Ok(Self {
            path: std::path::absolute(path).map_err(Action::Read.on(path))?,
            is_utf8: text.as_bytes() == bytes,
            is_utf16: bytes.contains(&0) && !text.contains('\0'),
            text,
        })
    }

    /// The file itself if it is plain UTF-8, as compilers want, and else a copy that is.
    pub fn in_utf8(&self, folder: &Path) -> Result<PathBuf, DiskError> {
        if self.is_utf8 {
            Ok(self.path.clone())
        } else {
            self.copy_to(folder.join(self.path.file_name().unwrap_or_default()))
        }
    }

    pub fn copy_to(&self, copy: PathBuf) -> Result<PathBuf, DiskError> {
        std::fs::write(&copy, &self.text).map_err(Action::Write.on(&copy))?;
        Ok(copy)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Built {
    pub command: Vec<OsString>,
    /// The line to show its author.
    pub compile_line: Option<Vec<OsString>>,
    pub notes: Vec<Note>,
    pub is_sanitized: bool,
    pub compiler: Option<Compiler>,
    /// The memory that its runtime takes, which is not the solution's.
    pub spare_memory: u64,
}

impl Built {
    pub fn compiled(binary: PathBuf, line: Vec<OsString>) -> Self {
        Self {
            command: vec![binary.into()],
            compile_line: Some(line),
            ..Self::default()
        }
    }
}

pub(crate) fn binary_in(folder: &Path) -> PathBuf {
    folder.join(format!("solver{}", std::env::consts::EXE_SUFFIX))
}

pub(super) fn compiler(settings: &Settings, usual: &str) -> PathBuf {
    settings.compiler.clone().unwrap_or_else(|| usual.into())
}

pub(super) fn flags(settings: &Settings) -> Vec<OsString> {
    settings.flags.iter().map(Into::into).collect()
}

/// The note for a check under Luogu's rules that has failed.
pub(super) fn luogu_note<T>(check: Result<T, StartError>) -> Option<Note> {
    match check {
        Err(StartError::Compile(error)) => Some(Note::FailsOnLuogu(error)),
        _ => None,
    }
}
