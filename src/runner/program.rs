//! A solver that is ready to run, on any number of threads.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::ending::Ending;
use super::file_use::Prober;
use super::languages::{self, Built, Compiler, Source};
use super::platform::{self, Usage};
use super::problems::{Note, StartError};
use super::settings::{Limits, Settings, Solver};
use super::tool::{anchored, cannot_start};
use super::workspace::{Invocation, Serving, Workspace};
use crate::disk::{self, Action, Scratch};
use crate::parallel::lock;
use crate::plan::Numbers;
use crate::puzzle::text;
use crate::stress::{Executor, Outcome, Timing};
use crate::testset::FileNames;
use crate::{Answer, Grid};

/// The stack may go this far past the limit, so that a runaway recursion is a memory verdict and not a crash.
const STACK_MARGIN: u64 = 16 << 20;

/// The sanitizers slow a program down and take memory, by about these factors and this much more.
const SANITIZER_TIME_FACTOR: u32 = 15;
const SANITIZER_FACTOR: u32 = 3;
const SANITIZER_BYTES: u64 = 256 << 20;

/// A machine under load stretches CPU time by less than this factor.
const AMPLE_FACTOR: u32 = 4;

/// How interpreters say that the script they were given is not there.
const NO_SUCH_SCRIPT: [&str; 3] = [
    "can't open file",
    "Cannot find module",
    "Could not find or load main class",
];

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub outcome: Outcome,
    pub usage: Usage,
}

pub(crate) struct Program {
    pub settings: Settings,
    /// If it was built from one.
    pub source: Option<Source>,
    /// How long that took, which tells how slow this machine's compiler is.
    pub build_time: Duration,
    pub(super) built: Built,
    pub(super) invocation: Invocation,
    pub(super) serving: Serving,
    has_printed_loose_spaces: AtomicBool,
    idle_workspaces: Mutex<Vec<Workspace>>,
    folders_made: AtomicUsize,
    scratch: Scratch,
}

impl Program {
    pub fn prepare(solver: &Solver, settings: &Settings) -> Result<Self, StartError> {
        platform::prepare_for_solvers(settings.limits.memory + STACK_MARGIN);
        let mut program = Self::empty(settings.clone())?;
        let start = Instant::now();
        let (built, text) = match solver {
            Solver::File(path) => program
                .build(path)
                .map(|(built, text)| (built, Some(text)))?,
            Solver::Command(words) if settings.file_names.is_some() => (
                Built {
                    command: with_full_paths(words),
                    ..Built::default()
                },
                None,
            ),
            Solver::Command(words) => (
                Built {
                    command: words.clone(),
                    ..Built::default()
                },
                None,
            ),
        };
        program.build_time = start.elapsed();
        program.invocation.starts_in_workspace = text.is_some() || settings.file_names.is_some();
        program.adopt(built);
        if settings.sanitize && !program.built.is_sanitized {
            program.built.notes.push(Note::CannotSanitize);
        }
        if let Some(text) = text {
            program.find_its_files(&text)?;
        }
        Ok(program)
    }

    /// One that has no command yet.
    fn empty(settings: Settings) -> Result<Self, StartError> {
        // Contest programs never free their memory. The library's failed checks abort, and should say where.
        let sanitizers = [
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
        ];
        let variables = sanitizers
            .into_iter()
            .chain(settings.as_luogu.then_some(("ONLINE_JUDGE", "luogu")));
        let variables = variables
            .map(|(name, value)| (name, value.into()))
            .collect();
        let required = settings
            .file_names
            .clone()
            .or(settings.as_luogu.then(FileNames::default));
        Ok(Self {
            serving: Serving {
                is_strict: required.is_some(),
                files: required.unwrap_or_default(),
            },
            settings,
            source: None,
            build_time: Duration::ZERO,
            built: Built::default(),
            invocation: Invocation {
                command: Vec::new(),
                variables,
                starts_in_workspace: true,
            },
            has_printed_loose_spaces: AtomicBool::new(false),
            idle_workspaces: Mutex::default(),
            folders_made: AtomicUsize::new(0),
            scratch: Scratch::temporary()?,
        })
    }

    /// Room for another build of the same solver, which is served the same files.
    pub(super) fn sibling(&self) -> Result<Self, StartError> {
        Ok(Self {
            serving: self.serving.clone(),
            ..Self::empty(self.settings.clone())?
        })
    }

    pub(super) fn adopt(&mut self, built: Built) {
        self.invocation.command = built.command.clone();
        self.built = built;
    }

    /// What runs a source or an executable, and the text in which to look for its files' names.
    fn build(&mut self, path: &Path) -> Result<(Built, String), StartError> {
        if let Some(language) = languages::of(path) {
            let source = self.source.insert(Source::read(path)?);
            return Ok((
                language.build(source, &self.settings, self.scratch.path())?,
                source.text.clone(),
            ));
        }
        let executable = path
            .metadata()
            .and_then(|_| std::path::absolute(path))
            .map_err(Action::Read.on(path))?;
        let text = String::from_utf8_lossy(&disk::read_file(path).unwrap_or_default()).into();
        Ok((
            Built {
                command: vec![executable.into()],
                ..Built::default()
            },
            text,
        ))
    }

    /// For C and C++.
    pub fn compiler(&self) -> Option<&Compiler> {
        self.built.compiler.as_ref()
    }

    pub(super) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub(super) fn binary(&self) -> PathBuf {
        languages::binary_in(self.folder())
    }

    pub fn numbers(&self) -> Numbers {
        self.source
            .as_ref()
            .map(|source| Numbers::in_source(&source.text))
            .unwrap_or_default()
    }

    /// Serves the files that it uses, or where the files are prescribed, notes that it uses others.
    fn find_its_files(&mut self, text: &str) -> Result<(), StartError> {
        let sample = Grid::sample();
        if self.serving.is_strict
            && self
                .try_run(
                    &self.settings.dialect.input(&sample),
                    &sample,
                    self.settings.limits,
                )?
                .outcome
                == Outcome::Answer(crate::solve(&sample))
        {
            return Ok(());
        }
        let limits = self.allowed(self.settings.limits);
        let prober = Prober {
            invocation: &self.invocation,
            limits,
            dialect: &self.settings.dialect,
            new_folder: &|| self.new_folder(),
        };
        let found = prober
            .discover(text)
            .map_err(|cause| cannot_start(&self.invocation.command[0], cause))?;
        self.built
            .notes
            .extend(found.logs.into_iter().next().map(Note::WritesLog));
        if found.names == self.serving.files {
            return Ok(());
        }
        if self.serving.is_strict {
            self.built.notes.push(Note::OtherFiles {
                used: found.names,
                served: self.serving.files.clone(),
            });
        } else {
            self.built.notes.push(Note::UsesFiles(found.names.clone()));
            self.serving.files = found.names;
        }
        Ok(())
    }

    pub fn compile_line(&self) -> Option<&[OsString]> {
        self.built.compile_line.as_deref()
    }

    /// What building it and finding its files brought to light.
    pub fn notes(&self) -> &[Note] {
        &self.built.notes
    }

    /// What its runs so far brought to light.
    pub fn later_note(&self) -> Option<Note> {
        self.has_printed_loose_spaces
            .load(Ordering::Relaxed)
            .then_some(Note::LooseSpaces)
    }

    pub(super) fn new_folder(&self) -> PathBuf {
        self.scratch.path().join(format!(
            "job{}",
            self.folders_made.fetch_add(1, Ordering::Relaxed)
        ))
    }

    /// The limits with room for what is not the solution's own.
    fn allowed(&self, Limits { time, memory }: Limits) -> Limits {
        if self.built.is_sanitized {
            Limits {
                time: time * SANITIZER_TIME_FACTOR,
                memory: memory * u64::from(SANITIZER_FACTOR) + SANITIZER_BYTES,
            }
        } else {
            Limits {
                time,
                memory: memory + self.built.spare_memory,
            }
        }
    }

    /// Runs it on one grid, in the strict format. An error means that it could not be started.
    pub fn run(&self, grid: &Grid) -> io::Result<Run> {
        self.run_on(
            &self.settings.dialect.input(grid),
            grid,
            self.settings.limits,
        )
    }

    /// Runs it on these bytes, which spell `grid`.
    pub fn run_on(&self, input: &[u8], grid: &Grid, limits: Limits) -> io::Result<Run> {
        self.try_run(input, grid, limits).map_err(io::Error::other)
    }

    fn try_run(&self, input: &[u8], grid: &Grid, limits: Limits) -> Result<Run, StartError> {
        let run = self
            .in_workspace(|workspace| workspace.run(input, &self.serving, self.allowed(limits)));
        let (ending, usage) =
            run.map_err(|cause| cannot_start(&self.invocation.command[0], cause))?;
        self.refuse_missing_script(&ending)?;
        Ok(Run {
            outcome: self.outcome(&ending, grid),
            ending,
            usage,
        })
    }

    pub(super) fn in_workspace<T>(
        &self,
        work: impl FnOnce(&mut Workspace) -> io::Result<T>,
    ) -> io::Result<T> {
        let idle = lock(&self.idle_workspaces).pop();
        let mut workspace =
            idle.map_or_else(|| Workspace::new(&self.invocation, self.new_folder()), Ok)?;
        let result = work(&mut workspace);
        lock(&self.idle_workspaces).push(workspace);
        result
    }

    /// An interpreter that cannot find its script has not run a solver, so that is no verdict.
    fn refuse_missing_script(&self, ending: &Ending) -> Result<(), StartError> {
        let Ending::Crash { errors, .. } = ending else {
            return Ok(());
        };
        let names_an_argument = |line: &str| {
            self.invocation.command[1..]
                .iter()
                .any(|word| line.contains(&*word.to_string_lossy()))
        };
        let line = errors.lines().find(|line| {
            NO_SUCH_SCRIPT.iter().any(|sign| line.contains(sign)) && names_an_argument(line)
        });
        line.map_or(Ok(()), |line| {
            Err(StartError::NoSuchScript(text::printable(line.trim())))
        })
    }

    pub(super) fn outcome(&self, ending: &Ending, grid: &Grid) -> Outcome {
        match ending {
            Ending::Printed(printed) => self
                .answer_in(printed, grid)
                .map_or_else(|| Outcome::Malformed(ending.to_string()), Outcome::Answer),
            Ending::NoOutputFile => Outcome::Malformed(ending.to_string()),
            Ending::Crash { .. } => Outcome::Crash(ending.to_string()),
            Ending::OverTime(_) | Ending::Idle { .. } => Outcome::TimeLimit(ending.to_string()),
            Ending::OverMemory => Outcome::MemoryLimit,
            Ending::OverOutput => Outcome::OutputLimit,
        }
    }

    fn answer_in(&self, printed: &[u8], grid: &Grid) -> Option<Answer> {
        let text = str::from_utf8(printed).ok()?;
        let answer = self
            .settings
            .dialect
            .read_answer(text, || crate::solve(grid) == Answer::Never)?;
        // Luogu forgives only spaces and line ends, and only after the answer.
        if text.trim_end_matches([' ', '\r', '\n']) != text.trim_ascii() {
            if self.settings.as_luogu {
                return None;
            }
            self.has_printed_loose_spaces.store(true, Ordering::Relaxed);
        }
        Some(answer)
    }
}

impl Executor for Program {
    fn execute(&self, grid: &Grid) -> io::Result<(Outcome, Timing)> {
        let Run {
            ending,
            outcome,
            usage,
        } = self.run(grid)?;
        let timing = match ending {
            Ending::OverTime(_) => Timing::OverOnCpu,
            Ending::Idle { .. } => Timing::Doubtful,
            _ if usage.cpu * AMPLE_FACTOR > self.allowed(self.settings.limits).time => {
                Timing::Doubtful
            }
            _ => Timing::Ample,
        };
        Ok((outcome, timing))
    }
}

/// A command that works from another folder: its program, and the arguments that name files, get full paths.
fn with_full_paths(words: &[OsString]) -> Vec<OsString> {
    let anchor = |(place, word): (usize, &OsString)| match Path::new(word) {
        program if place == 0 => anchored(program),
        file if file.exists() => std::path::absolute(file).unwrap_or_else(|_| file.into()),
        other => other.into(),
    };
    words
        .iter()
        .enumerate()
        .map(anchor)
        .map(OsString::from)
        .collect()
}
