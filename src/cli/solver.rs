//! The arguments that name a solver and say how to run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::args::{self, DialectArgs};
use super::failure::Failure;
use super::{console, interrupt, shell};
use crate::disk::{self, Scratch};
use crate::messages::say;
use crate::puzzle::Dialect;
use crate::puzzle::text::printable_path;
use crate::runner::{
    CompileError, Limits, LuoguRules, Program, Sandbox, Settings, Solver, StartError,
};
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
    /// The compiler or interpreter, or its folder [default: the one that `doctor` finds]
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
        let mut flags = self.cflags.clone().unwrap_or_default();
        if cfg!(windows) {
            // A backslash in a path is no escape.
            flags = flags.replace('\\', "\\\\");
        }
        Ok(Settings {
            limits: Limits::from_stated(self.limits()),
            time_factor: 1.0,
            file_names: self.file_io.as_deref().map(FileNames::with_stem),
            compiler: self.compiler.clone(),
            flags: shell_words::split(&flags)
                .map_err(|_| Failure::new(say!("unclosed-quote")).about("--cflags"))?,
            sanitize: self.sanitize,
            luogu: if self.judge.is_some() {
                LuoguRules::Followed
            } else {
                LuoguRules::Checked
            },
            sandbox: Sandbox::Off,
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
        let mut line = vec![OsString::from("devilcity")];
        line.extend(start);
        line.extend(dialect.words());
        line.extend(self.words());
        line.extend(words(solver));
        shell::native(line)
    }

    /// The flags that were given, to repeat them in a printed command.
    fn words(&self) -> Vec<OsString> {
        let mut words: Vec<OsString> = Vec::new();
        let mut add = |flag: &str, value: Option<OsString>| {
            if let Some(value) = value {
                words.extend([flag.into(), value]);
            }
        };
        add(
            "--time-limit",
            self.time_limit.map(|seconds| seconds.to_string().into()),
        );
        add(
            "--memory-limit",
            self.memory_limit.map(|size| size.to_string().into()),
        );
        add("--file-io", self.file_io.clone().map(Into::into));
        add("--compiler", self.compiler.clone().map(Into::into));
        add("--cflags", self.cflags.clone().map(Into::into));
        add("--judge", self.judge.clone().map(Into::into));
        if self.sanitize {
            words.push("--sanitize".into());
        }
        words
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
        match &self.solver {
            Some(path) => Solver::File(path.clone()),
            None => Solver::Command(self.command.clone()),
        }
    }
}

/// Refuses a source file where tests belong, which means that the arguments are swapped.
pub(super) fn ensure_not_source(path: &Path) -> Result<(), Failure> {
    if crate::runner::is_source(path) {
        return Err(Failure::new(say!(
            "source-for-tests",
            path = path.display()
        )));
    }
    Ok(())
}

/// The words that name a solver at the end of a command line.
fn words(solver: &Solver) -> Vec<OsString> {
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
        Solver::File(path) => printable_path(path),
        Solver::Command(words) => shell::native(words),
    }
}

/// Refuses what is plainly no solver.
pub(super) fn check(solver: &Solver) -> Result<(), Failure> {
    let Some(file) = solver.file() else {
        return Ok(());
    };
    let path = file.display();
    if disk::ends_with(file, "in") || disk::ends_with(file, "zip") {
        return Err(Failure::new(say!("tests-for-solver", path)));
    }
    if !file.exists() && file.extension().is_none() {
        return Err(Failure::new(say!(
            "no-such-solver",
            path,
            tip = say!("command-tip")
        )));
    }
    Ok(())
}

/// Compiles a solver, and shows any notes on its habits.
pub(super) fn prepare(
    solver: &Solver,
    run: &RunArgs,
    settings: &Settings,
) -> Result<Program, Failure> {
    check(solver)?;
    interrupt::arm();
    let prepared = Program::prepare(solver, settings);
    match &prepared {
        Ok(program) => run.show_build(&name(solver), program),
        Err(StartError::Compile(error)) => run.show_failed_build(error),
        Err(_) => {}
    }
    Ok(prepared?)
}

impl RunArgs {
    pub fn show_build(&self, name: &str, program: &Program) {
        self.show_compile_line(program.compile_line().unwrap_or_default());
        for note in program.notes() {
            note_about(name, note);
        }
    }

    pub fn show_failed_build(&self, error: &CompileError) {
        if let CompileError::Rejected { line, .. } = error {
            self.show_compile_line(line);
        }
    }

    /// Only whoever has changed the line wants to see it. The path of our own output is left out.
    fn show_compile_line(&self, line: &[OsString]) {
        let is_changed = self.compiler.is_some()
            || self.cflags.is_some()
            || self.judge.is_some()
            || self.sanitize;
        if is_changed && !line.is_empty() {
            let words = line.iter().map(|word| Scratch::without_its_path(word));
            console::tell(format_args!("$ {}", shell::native(words)));
        }
    }
}

pub(super) fn note_about(subject: &str, message: impl std::fmt::Display) {
    console::note(say!("about", subject, message));
}
