//! One job's private folder and streams.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::capture::Capture;
use super::platform::{Launch, Starter, Usage, Variable};
use super::sandbox::{Refusal, Sandbox};
use super::settings::Limits;
use super::watch::{Watched, run_watched};
use crate::stress::Ending;
use crate::testset::FileNames;

/// How often a running program is measured. It can pass a limit by what it does in this time.
pub(super) const TICK: Duration = Duration::from_millis(5);

pub(super) const OUTPUT_LIMIT: u64 = 1 << 20;

/// The limits on what else it writes: in one file, in all files, and their number.
pub(super) const LARGEST_FILE: u64 = 64 << 20;
const FOLDER_BYTES: u64 = 128 << 20;
const FOLDER_FILES: usize = 5000;

/// Standard error is emptied whenever it has grown past this size.
const ERRORS_KEPT: u64 = 4 << 20;

/// So much of its end is read.
const ERRORS_READ: u64 = 16_000;

/// Where a program gets its input and leaves its answer.
#[derive(Clone, Default)]
pub(super) struct Serving {
    pub files: FileNames,
    /// Whether a file replaces its stream. Otherwise both are served, as a program may fall back on the stream.
    pub is_strict: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StartIn {
    Workspace,
    /// A command that the user typed starts where it was typed.
    CurrentFolder,
}

/// How a program is started.
#[derive(Clone)]
pub(super) struct Invocation {
    pub command: Vec<OsString>,
    pub variables: Vec<Variable>,
    pub start_in: StartIn,
    pub sandbox: Sandbox,
}

/// All that one run gave.
pub(super) struct RawRun {
    pub ending: Ending,
    /// The whole output, if it exited well.
    pub output: Vec<u8>,
    /// The end of its standard error, if it crashed.
    pub errors: String,
    pub usage: Usage,
    pub refusal: Option<Refusal>,
}

impl RawRun {
    /// Of a run that exited well.
    pub fn of_output(output: Vec<u8>) -> Self {
        if output.len() as u64 > OUTPUT_LIMIT {
            return Self::new(Ending::OverOutput);
        }
        let ending = Ending::of_output(&output);
        Self {
            output,
            ..Self::new(ending)
        }
    }

    pub fn new(ending: Ending) -> Self {
        Self {
            ending,
            output: Vec::new(),
            errors: String::new(),
            usage: Usage::default(),
            refusal: None,
        }
    }

    /// Whether it ended by itself with nothing to judge, as a program does that cannot write.
    pub fn gave_no_output(&self) -> bool {
        match &self.ending {
            Ending::Crash { .. } | Ending::NoOutputFile => true,
            Ending::Printed(output) => output.is_empty(),
            _ => false,
        }
    }
}

pub(super) struct Workspace {
    pub files: RunFiles,
    pub starter: Starter,
}

/// A run's folder and standard streams.
pub(super) struct RunFiles {
    pub folder: PathBuf,
    input: Capture,
    output: Capture,
    errors: Capture,
}

impl Workspace {
    /// Makes `folder`, which must lie directly in the program's scratch folder.
    pub fn new(invocation: &Invocation, folder: PathBuf) -> io::Result<Self> {
        Self::with_errors_to(None, invocation, folder)
    }

    /// With another standard error than its own, if one is given.
    pub fn with_errors_to(
        errors: Option<File>,
        invocation: &Invocation,
        folder: PathBuf,
    ) -> io::Result<Self> {
        fs::create_dir(&folder)?;
        let scratch = folder.parent().unwrap_or(&folder).to_owned();
        let files = RunFiles {
            folder,
            input: Capture::new(&scratch)?,
            output: Capture::new(&scratch)?,
            errors: Capture::new(&scratch)?,
        };
        let errors = errors.map_or_else(|| files.errors.for_child(), Ok)?;
        let starter = Starter::new(Launch {
            words: &invocation.command,
            streams: [files.input.for_child()?, files.output.for_child()?, errors],
            folder: (invocation.start_in == StartIn::Workspace).then_some(&files.folder),
            variables: &invocation.variables,
            rights: invocation.sandbox.for_running(&scratch, &files.folder),
            largest_file: LARGEST_FILE,
        })?;
        Ok(Self { files, starter })
    }

    pub fn run(&mut self, input: &[u8], serving: &Serving, limits: Limits) -> io::Result<RawRun> {
        let files = &self.files;
        files.serve(input, serving)?;
        files.errors.clear()?;
        let Watched {
            finished,
            passed_limit,
        } = run_watched(&mut self.starter, limits, TICK, || {
            files.hold_too_much(serving)
        })?;
        let run = match (passed_limit, finished.failure) {
            (Some(ending), _) => RawRun::new(ending),
            // Python and Java take a write past the limit as an error of their own, and crash of it.
            (None, Some(_)) if files.has_a_full_folder() => RawRun::new(Ending::OverOutput),
            (None, Some(exit)) => {
                let errors = files.last_errors()?;
                let ending = Ending::of_failure(exit, &errors);
                RawRun {
                    errors,
                    ..RawRun::new(ending)
                }
            }
            (None, None) => files.printed(serving)?,
        };
        Ok(RawRun {
            usage: finished.usage,
            refusal: finished.refusal,
            ..run
        })
    }
}

impl RunFiles {
    fn path_of(&self, name: &Option<String>) -> Option<PathBuf> {
        Some(self.folder.join(name.as_ref()?))
    }

    /// Puts the input in place, and takes the last run's output away.
    pub fn serve(&self, input: &[u8], serving: &Serving) -> io::Result<()> {
        self.output.clear()?;
        if let Some(path) = self.path_of(&serving.files.output) {
            let _ = fs::remove_file(path);
        }
        let Some(path) = self.path_of(&serving.files.input) else {
            return self.input.reset(input);
        };
        self.input
            .reset(if serving.is_strict { &[] } else { input })?;
        fs::write(path, input)
    }

    /// The end of the last run's standard error.
    pub fn last_errors(&self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.errors.tail(ERRORS_READ)?).into_owned())
    }

    /// The result of a run that exited well.
    pub fn printed(&self, serving: &Serving) -> io::Result<RawRun> {
        let output = match self
            .path_of(&serving.files.output)
            .map(|path| read_plain_file(&path, OUTPUT_LIMIT + 1))
        {
            Some(Ok(output)) => output,
            Some(Err(_)) if serving.is_strict => return Ok(RawRun::new(Ending::NoOutputFile)),
            _ => self.output.head(OUTPUT_LIMIT + 1)?,
        };
        Ok(RawRun::of_output(output))
    }

    /// Whether a running program has passed a limit on what it writes. Its standard error has none, and is cut instead.
    pub fn hold_too_much(&self, serving: &Serving) -> bool {
        if self.errors.size().is_ok_and(|size| size > ERRORS_KEPT) {
            let _ = self.errors.clear();
        }
        let output_file = self
            .path_of(&serving.files.output)
            .and_then(|path| path.metadata().ok());
        let printed = output_file
            .map_or(0, |file| file.len())
            .max(self.output.size().unwrap_or(0));
        printed > OUTPUT_LIMIT || self.has_a_full_folder()
    }

    pub fn bytes_in_folder(&self) -> u64 {
        self.sizes_of_files().iter().sum()
    }

    /// Of no more files than a folder may hold.
    fn sizes_of_files(&self) -> Vec<u64> {
        walkdir::WalkDir::new(&self.folder)
            .min_depth(1)
            .into_iter()
            .flatten()
            .take(FOLDER_FILES)
            .map(|file| file.metadata().map_or(0, |file| file.len()))
            .collect()
    }

    fn has_a_full_folder(&self) -> bool {
        let sizes = self.sizes_of_files();
        sizes.len() == FOLDER_FILES
            || sizes.iter().any(|&size| size >= LARGEST_FILE)
            || sizes.iter().sum::<u64>() > FOLDER_BYTES
    }

    /// Empties the folder, so that no run finds what the one before it left.
    pub fn clean(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl Drop for RunFiles {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Each has its name and its content.
pub(super) fn write_all(folder: &Path, files: &[(&str, &str)]) -> io::Result<()> {
    files
        .iter()
        .try_for_each(|(name, content)| fs::write(folder.join(name), content))
}

/// Only a plain file counts: a link could lead to the right answer, and a pipe would never end.
pub(super) fn read_plain_file(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    if !path.symlink_metadata()?.is_file() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let mut output = Vec::new();
    File::open(path)?
        .take(most_bytes)
        .read_to_end(&mut output)?;
    Ok(output)
}
