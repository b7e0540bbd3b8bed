//! The arguments that name a solver and say how to run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::failure::{self, Failure};
use super::{args, console, shell};
use crate::disk;
use crate::runner::{Program, Settings, Solver, StartError};
use crate::testset::formats::Scheme;

pub(super) const COMMAND_TIP: &str = "a command goes at the end, after `--`, as in `-- python3 sol.py`";

fn file_stem(text: &str) -> Result<String, String> {
    let stem = text.strip_suffix(".in").unwrap_or(text);
    let is_name = !stem.is_empty() && !stem.contains(['/', '\\', ':']);
    if is_name { Ok(stem.into()) } else { Err("expected a bare name, such as `jump` for jump.in and jump.out".into()) }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Running solutions")]
pub(super) struct RunArgs {
    /// CPU time for one run [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = args::decimal::<3600>)]
    time_limit: Option<f64>,
    /// Memory for one run, the stack included [default: 128]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// The solution reads NAME.in and writes NAME.out
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    file_io: Option<String>,
    /// The compiler or interpreter [default: gcc, g++, rustc, python3 or javac]
    #[arg(long, value_name = "PATH")]
    compiler: Option<PathBuf>,
    /// More flags for the compiler, such as "-std=c++14"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    cflags: Option<String>,
    /// Compile C and C++ with checks for bad memory use and undefined behaviour
    #[arg(long)]
    sanitize: bool,
}

impl RunArgs {
    /// The limits are those given, else the package's, else the contest's.
    pub fn settings(&self, package: Option<&Scheme>) -> Result<Settings, Failure> {
        let packaged_time =
            package.and_then(|scheme| scheme.time_ms).map(|time| Duration::from_millis(time.clamp(1, 3_600_000)));
        let packaged_memory = package.and_then(|scheme| scheme.memory_mb).map(|memory| memory.clamp(1, 1 << 20));
        // A backslash in a Windows path is no escape.
        let flags = self.cflags.as_deref().unwrap_or_default().replace('\\', if cfg!(windows) { "\\\\" } else { "\\" });
        Ok(Settings {
            time: self.time_limit.map(Duration::from_secs_f64).or(packaged_time).unwrap_or(Duration::from_secs(1)),
            memory: self.memory_limit.or(packaged_memory).unwrap_or(128) << 20,
            file_io: self.file_io.clone(),
            compiler: self.compiler.clone(),
            flags: shell_words::split(&flags).map_err(|error| Failure::from(error).about("--cflags"))?,
            sanitize: self.sanitize,
        })
    }

    /// The flags that were given, to repeat them in a printed command.
    pub fn words(&self) -> Vec<OsString> {
        let flags: [(&str, Option<OsString>); 5] = [
            ("--time-limit", self.time_limit.map(|seconds| seconds.to_string().into())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string().into())),
            ("--file-io", self.file_io.clone().map(Into::into)),
            ("--compiler", self.compiler.clone().map(Into::into)),
            ("--cflags", self.cflags.clone().map(Into::into)),
        ];
        let given = flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        given.flatten().chain(self.sanitize.then(|| "--sanitize".into())).collect()
    }
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct OneSolver {
    /// A .c, .cpp, .rs, .py or .java file, or an executable
    solver: Option<PathBuf>,
    /// Instead of SOLVER, a command to run
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl OneSolver {
    pub fn solver(&self) -> Solver {
        self.solver.clone().map_or_else(|| Solver::Command(self.command.clone()), Solver::File)
    }
}

/// Refuses a source file where tests belong, which means that the arguments are swapped.
pub(super) fn ensure_not_source(path: &Path) -> Result<(), Failure> {
    let swapped =
        || Failure::new(format!("{} is a source file; give the tests first, then the solver", path.display()));
    if crate::runner::is_source(path) { Err(swapped()) } else { Ok(()) }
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
        Solver::File(path) => crate::puzzle::text::printable(&path.display().to_string()),
        Solver::Command(words) => shell::native(words),
    }
}

/// Compiles a solver, and shows the compile line and any notes on its habits.
pub(super) fn prepare(solver: &Solver, settings: &Settings) -> Result<Program, Failure> {
    if let Solver::File(path) = solver
        && ["in", "zip"].iter().any(|ending| disk::ends_with(path, ending))
    {
        return Err(Failure::new(format!(
            "{} is test data, not a solver; the tests come first, as one file, folder or zip",
            path.display()
        )));
    }
    if let Solver::File(path) = solver
        && !path.exists()
        && path.extension().is_none()
    {
        return Err(Failure::new(format!("there is no file {}; {COMMAND_TIP}", path.display())));
    }
    failure::clean_up_on_interrupt();
    let show = |line: &[OsString]| console::tell(format_args!("$ {}", shell::native(line)));
    let program = Program::prepare(solver, settings).inspect_err(|error| {
        // Python's syntax check is no line that its author would recognise.
        if let StartError::Compile { line, .. } = error
            && line.get(1).is_none_or(|word| word != "-c")
        {
            show(line);
        }
    })?;
    program.compile_line.as_deref().map(show);
    for note in &program.notes {
        console::note(format_args!("{}: {note}", name(solver)));
    }
    Ok(program)
}
