//! The arguments that name a solver and say how to run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::args::{self, DialectArgs};
use super::failure::Failure;
use super::{console, interrupt, shell};
use crate::disk;
use crate::messages::say;
use crate::puzzle::Dialect;
use crate::runner::{CompileError, Limits, Program, Settings, Solver, StartError};
use crate::testset::{FileNames, StatedLimits};

fn file_stem(text: &str) -> Result<String, String> {
    let stem = text.strip_suffix(".in").unwrap_or(text);
    if FileNames::is_bare(stem) {
        Ok(stem.into())
    } else {
        Err(say!("stem-expected"))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Running solutions")]
pub(super) struct RunArgs {
    /// CPU time for one run [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = args::decimal::<{ Limits::MOST_SECONDS }>)]
    time_limit: Option<f64>,
    /// Memory for one run, the stack included [default: 128]
    #[arg(long, value_name = "MB", value_parser = args::whole::<1, { Limits::MOST_MEGABYTES }>)]
    memory_limit: Option<u64>,
    /// The solution reads NAME.in and writes NAME.out
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    file_io: Option<String>,
    /// The compiler or interpreter [default: gcc, g++, rustc, python3, javac or fpc]
    #[arg(long, value_name = "PATH")]
    compiler: Option<PathBuf>,
    /// More flags for the compiler, such as "-std=c++14"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    cflags: Option<String>,
    /// Compile C and C++ with checks for bad memory use and undefined behaviour
    #[arg(long)]
    sanitize: bool,
    /// Compile, run and compare as this judge does
    #[arg(long, value_name = "JUDGE", value_parser = ["luogu"], ignore_case = true)]
    judge: Option<String>,
}

impl RunArgs {
    pub fn limits(&self) -> StatedLimits {
        StatedLimits {
            time_ms: self
                .time_limit
                .map(|seconds| (seconds * 1000.0).round() as u64),
            memory_mb: self.memory_limit,
        }
    }

    pub fn settings(&self, dialect: Dialect) -> Result<Settings, Failure> {
        // A backslash in a Windows path is no escape.
        let flags = self
            .cflags
            .as_deref()
            .unwrap_or_default()
            .replace('\\', if cfg!(windows) { "\\\\" } else { "\\" });
        Ok(Settings {
            limits: Limits::from_stated(self.limits()),
            file_names: self.file_io.as_deref().map(FileNames::with_stem),
            compiler: self.compiler.clone(),
            flags: shell_words::split(&flags)
                .map_err(|_| Failure::new(say!("unclosed-quote")).about("--cflags"))?,
            sanitize: self.sanitize,
            as_luogu: self.judge.is_some(),
            checks_for_luogu: true,
            dialect,
        })
    }

    /// A command that begins with these words, and runs the solver in the same way.
    pub fn command(
        &self,
        start: impl IntoIterator<Item = OsString>,
        dialect: &DialectArgs,
        solver: &Solver,
    ) -> String {
        shell::native(
            ["devilcity".into()]
                .into_iter()
                .chain(start)
                .chain(dialect.words())
                .chain(self.words())
                .chain(words(solver)),
        )
    }

    /// The flags that were given, to repeat them in a printed command.
    pub fn words(&self) -> Vec<OsString> {
        let flags: [(&str, Option<OsString>); 6] = [
            (
                "--time-limit",
                self.time_limit.map(|seconds| seconds.to_string().into()),
            ),
            (
                "--memory-limit",
                self.memory_limit
                    .map(|megabytes| megabytes.to_string().into()),
            ),
            ("--file-io", self.file_io.clone().map(Into::into)),
            ("--compiler", self.compiler.clone().map(Into::into)),
            ("--cflags", self.cflags.clone().map(Into::into)),
            ("--judge", self.judge.clone().map(Into::into)),
        ];
        let given = flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.into(), value?]));
        given
            .flatten()
            .chain(self.sanitize.then(|| "--sanitize".into()))
            .collect()
    }
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct OneSolver {
    /// A .c, .cpp, .rs, .py, .java or .pas file, or an executable
    solver: Option<PathBuf>,
    /// Instead of SOLVER, a command to run
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl OneSolver {
    pub fn solver(&self) -> Solver {
        self.solver
            .clone()
            .map_or_else(|| Solver::Command(self.command.clone()), Solver::File)
    }
}

/// Refuses a source file where tests belong, which means that the arguments are swapped.
pub(super) fn ensure_not_source(path: &Path) -> Result<(), Failure> {
    let swapped = || Failure::new(say!("source-for-tests", path = path.display()));
    if crate::runner::is_source(path) {
        Err(swapped())
    } else {
        Ok(())
    }
}

/// The words that name a solver at the end of a command line.
pub(super) fn words(solver: &Solver) -> Vec<OsString> {
    match solver {
        Solver::File(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
            vec![Path::new(".").join(path).into()]
        }
        Solver::File(path) => vec![path.into()],
        Solver::Command(words) => [&["--".into()], &words[..]].concat(),
    }
}

pub(super) fn name(solver: &Solver) -> String {
    match solver {
        Solver::File(path) => args::shown(path),
        Solver::Command(words) => shell::native(words),
    }
}

/// Refuses what is plainly no solver.
pub(super) fn check(solver: &Solver) -> Result<(), Failure> {
    match solver {
        Solver::File(path)
            if ["in", "zip"]
                .iter()
                .any(|ending| disk::ends_with(path, ending)) =>
        {
            Err(Failure::new(say!(
                "tests-for-solver",
                path = path.display()
            )))
        }
        Solver::File(path) if !path.exists() && path.extension().is_none() => {
            Err(Failure::new(say!(
                "no-such-solver",
                path = path.display(),
                tip = say!("command-tip")
            )))
        }
        _ => Ok(()),
    }
}

/// Compiles a solver, and shows the compile line and any notes on its habits.
pub(super) fn prepare(solver: &Solver, settings: &Settings) -> Result<Program, Failure> {
    check(solver)?;
    interrupt::arm();
    let prepared = Program::prepare(solver, settings);
    show_preparation(&name(solver), prepared.as_ref());
    Ok(prepared?)
}

pub(super) fn show_preparation(name: &str, prepared: Result<&Program, &StartError>) {
    let line = match prepared {
        Ok(program) => program.compile_line(),
        Err(StartError::Compile(CompileError::Rejected { line, .. })) => Some(&line[..]),
        Err(_) => None,
    };
    if let Some(line) = line.filter(|line| !line.is_empty()) {
        console::tell(format_args!("$ {}", shell::native(line)));
    }
    prepared
        .iter()
        .flat_map(|program| program.notes())
        .for_each(|note| note_about(name, note));
}

pub(super) fn note_about(subject: &str, message: impl std::fmt::Display) {
    console::note(say!("about", subject, message));
}
