//! Compiling and running other people's programs under limits. This is a test harness, not a sandbox.

mod booth;
mod capture;
mod compile;
mod habits;
mod platform;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

pub(crate) use platform::{Usage, end_all_trees, prepare_process};

use crate::Grid;
use crate::disk::{DiskError, Scratch};
use crate::parallel::lock;
use crate::stress::{Outcome, Subject};
use booth::Booth;
use compile::{Built, Language};
use habits::FileIo;

#[derive(Clone, Debug)]
pub(crate) enum Solver {
    /// A source file or an executable.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// The name before `.in` and `.out`.
    pub file_io: Option<String>,
    pub compiler: Option<PathBuf>,
    pub flags: Vec<String>,
    pub sanitize: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error(transparent)]
    Disk(#[from] DiskError),
    #[error("cannot start `{}`: {cause}", program.display())]
    Missing { program: OsString, cause: String },
    #[error("the solver does not compile ({failure}):\n{messages}")]
    Compile { line: Vec<OsString>, failure: String, messages: String },
}

impl StartError {
    fn missing(program: &OsStr, cause: io::Error) -> Self {
        let cause = match cause.kind() {
            io::ErrorKind::NotFound => "no such program was found; install it, or give its path".into(),
            io::ErrorKind::Other => cause.to_string(),
            _ => format!(
                "{cause}; a source file must end in .c, .cpp, .rs, .py or .java, and any other must be executable"
            ),
        };
        Self::Missing { program: program.into(), cause }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub outcome: Outcome,
    pub usage: Usage,
}

/// A solver that is ready to run, on any number of threads.
pub(crate) struct Program {
    pub compile_line: Option<Vec<OsString>>,
    /// What its author should know about its habits.
    pub notes: Vec<String>,
    command: Vec<OsString>,
    file_io: Option<FileIo>,
    runs_in_booth: bool,
    sanitized: bool,
    time: Duration,
    memory: u64,
    idle_booths: Mutex<Vec<Booth>>,
    booths_made: AtomicUsize,
    scratch: Scratch,
}

impl Program {
    pub fn prepare(solver: &Solver, settings: &Settings) -> Result<Self, StartError> {
        let temporary = std::env::temp_dir();
        let scratch = Scratch::inside(&temporary).map_err(DiskError::on("write in", &temporary))?;
        let language = if let Solver::File(path) = solver { Language::of(path) } else { None };
        let mut built = match (solver, language) {
            (Solver::File(path), Some(language)) => compile::build(path, language, settings, scratch.path())?,
            (Solver::File(path), None) => {
                let executable =
                    path.metadata().and_then(|_| std::path::absolute(path)).map_err(DiskError::on("read", path))?;
                Built { command: vec![executable.into()], ..Built::default() }
            }
            (Solver::Command(words), _) if settings.file_io.is_some() => {
                Built { command: anchored(words), ..Built::default() }
            }
            (Solver::Command(words), _) => Built { command: words.clone(), ..Built::default() },
        };
        // A little over the limit, so that a runaway recursion is a memory verdict and not a crash.
        platform::reserve_stack(settings.memory + (16 << 20));

        if let Some(name) = &settings.file_io {
            built.file_io = Some(FileIo { input: format!("{name}.in"), output: format!("{name}.out"), guessed: false });
        } else if built.file_io.is_some() {
            built.notes.push("it opens files by name, so the input and the output are served through those too".into());
        }
        let sanitized = settings.sanitize && matches!(language, Some(Language::C | Language::Cpp));
        if settings.sanitize && !sanitized {
            built.notes.push("--sanitize only applies to C and C++ sources".into());
        }
        // The sanitizers and Java's machine take time and memory that are not the solution's.
        let (slowdown, overhead) = match language {
            _ if sanitized => (3, 2 * settings.memory + (256 << 20)),
            Some(Language::Java) => (1, 128 << 20),
            _ => (1, 0),
        };
        Ok(Self {
            // A command may name files relative to where it was typed.
            runs_in_booth: matches!(solver, Solver::File(_)) || built.file_io.is_some(),
            compile_line: built.compile_line,
            notes: built.notes,
            command: built.command,
            file_io: built.file_io,
            sanitized,
            time: settings.time * slowdown,
            memory: settings.memory + overhead,
            idle_booths: Mutex::default(),
            booths_made: AtomicUsize::new(0),
            scratch,
        })
    }

    /// Runs it on one grid. An error means that it could not be started.
    pub fn measure(&self, grid: &Grid) -> io::Result<Run> {
        let idle = lock(&self.idle_booths).pop();
        let folder = || self.scratch.path().join(format!("job{}", self.booths_made.fetch_add(1, Ordering::Relaxed)));
        let mut booth = idle.map_or_else(|| Booth::new(self, folder()), Ok)?;
        let run = booth
            .run(self, &grid.to_bytes())
            .map_err(|cause| io::Error::other(StartError::missing(&self.command[0], cause)));
        lock(&self.idle_booths).push(booth);
        run
    }
}

impl Subject for Program {
    fn run(&self, grid: &Grid) -> io::Result<Outcome> {
        Ok(self.measure(grid)?.outcome)
    }
}

pub(crate) fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && !path.is_dir()
}

/// A command that works from another folder: its program, and the arguments that name files, get full paths.
fn anchored(words: &[OsString]) -> Vec<OsString> {
    let anchor = |(place, word): (usize, &OsString)| match Path::new(word) {
        program if place == 0 => compile::anchored(program),
        file if file.exists() => std::path::absolute(file).unwrap_or_else(|_| file.into()),
        other => other.into(),
    };
    words.iter().enumerate().map(anchor).map(OsString::from).collect()
}
