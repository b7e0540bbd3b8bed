//! A solver that is ready to run, on any number of threads.

use std::ffi::OsString;
use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::languages::{self, Built, Compiler, Family, SourceFile};
use super::platform::{Usage, Variable};
use super::pool::Pool;
use super::problems::{MachineFault, Note, StartError};
use super::resident::Residents;
use super::settings::{Limits, LuoguRules, Settings};
use super::workspace::{Invocation, RawRun, RunFiles, Serving, StartIn, Workspace};
use super::{tool, toolchain};
use crate::disk::Scratch;
use crate::generate::Case;
use crate::parallel::lock;
use crate::plan::Numbers;
use crate::puzzle::text;
use crate::stress::{Ending, Execution, Executor, Fault, Outcome, Timing};
use crate::testset::FileNames;
use crate::{Answer, Grid};

/// The sanitizers slow a program down by up to this factor.
const SANITIZER_TIME_FACTOR: u32 = 15;

/// They take this many times its memory, and so many bytes more.
const SANITIZER_MEMORY_FACTOR: u64 = 3;
const SANITIZER_BYTES: u64 = 256 << 20;

/// A machine under load stretches CPU time by less than this factor.
const LOAD_FACTOR: u32 = 4;

/// No solution needs to leave so much in its folder.
const BYTES_OF_A_HEAVY_WRITER: u64 = 2 << 20;

/// How interpreters say that the script they were given is not there.
const NO_SUCH_SCRIPT: [&str; 3] = [
    "can't open file",
    "Cannot find module",
    "Could not find or load main class",
];

/// What is kept of one run. It is small, whatever the program printed.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub outcome: Outcome,
    pub usage: Usage,
}

pub(crate) struct Program {
    pub settings: Settings,
    /// If it was built from one.
    pub source: Option<SourceFile>,
    /// The CPU time that building it took, which tells how slow this machine's compiler is.
    pub build_time: Duration,
    /// What was built in its place, if its name might trouble the compiler.
    pub(super) plainly_named: Option<SourceFile>,
    pub(super) built: Built,
    pub(super) invocation: Invocation,
    pub(super) serving: Serving,
    /// If many of its runs can share a process.
    pub(super) residents: Option<Residents>,
    /// `resident.cpp`, compiled once for all its copies. `None` inside if that has failed.
    pub(super) resident_object: OnceLock<Option<PathBuf>>,
    pub(super) is_stopped_by_the_sandbox: OnceLock<bool>,
    later_notes: Mutex<Vec<Note>>,
    /// It comes before the scratch folder, so that its files are closed before that is removed.
    pool: Pool,
    folders_made: AtomicUsize,
    scratch: Scratch,
}

impl Program {
    /// One that has a scratch folder, and no command yet.
    pub(super) fn unbuilt(mut settings: Settings) -> Result<Self, StartError> {
        let scratch = Scratch::temporary()?;
        // Its siblings and copies get these settings, and may be built from a source in this folder.
        settings.sandbox.open_up(scratch.path());
        let mut variables: Vec<Variable> = vec![
            // Contest programs never free their memory. The library's failed checks abort, and should say where.
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ];
        if cfg!(windows) {
            // What g++ builds needs the libraries that lie beside it.
            let compiler = toolchain::program("g++", settings.compiler.as_deref());
            variables.extend(tool::path_for(&compiler));
        }
        let mut prescribed_files = settings.file_names.clone();
        if settings.luogu == LuoguRules::Followed {
            variables.push(("ONLINE_JUDGE", "luogu".into()));
            prescribed_files.get_or_insert_default();
        }
        Ok(Self {
            serving: Serving {
                is_strict: prescribed_files.is_some(),
                files: prescribed_files.unwrap_or_default(),
            },
            invocation: Invocation {
                command: Vec::new(),
                variables,
                start_in: StartIn::Workspace,
                sandbox: settings.sandbox.clone(),
            },
            settings,
            source: None,
            plainly_named: None,
            residents: None,
            resident_object: OnceLock::new(),
            is_stopped_by_the_sandbox: OnceLock::new(),
            build_time: Duration::ZERO,
            built: Built::default(),
            later_notes: Mutex::default(),
            pool: Pool::new(),
            folders_made: AtomicUsize::new(0),
            scratch,
        })
    }

    /// Room for another build of the same solver, which is served the same files.
    pub(super) fn sibling(&self) -> Result<Self, StartError> {
        Ok(Self {
            serving: self.serving.clone(),
            ..Self::unbuilt(self.settings.clone())?
        })
    }

    pub(super) fn adopt(&mut self, built: Built) {
        self.invocation.command = built.command.clone();
        self.built = built;
    }

    /// The source as the compiler got it.
    pub(super) fn source_as_built(&self) -> Option<&SourceFile> {
        self.plainly_named.as_ref().or(self.source.as_ref())
    }

    /// For C and C++.
    pub(super) fn compiler(&self) -> Option<&Compiler> {
        self.built.compiler.as_ref()
    }

    pub(super) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub(super) fn binary(&self) -> PathBuf {
        languages::binary_in(self.folder())
    }

    pub(super) fn new_folder(&self) -> PathBuf {
        let number = self.folders_made.fetch_add(1, Ordering::Relaxed);
        self.folder().join(format!("job{number}"))
    }

    /// `None` if it was not built from a source.
    pub fn family(&self) -> Option<Family> {
        languages::family_of(&self.source.as_ref()?.path)
    }

    /// Empty if it was not built from a source.
    pub fn source_text(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.text)
    }

    pub fn numbers(&self) -> Numbers {
        Numbers::in_source(self.source_text())
    }

    /// The files that it is served.
    pub fn file_names(&self) -> &FileNames {
        &self.serving.files
    }

    pub fn compile_line(&self) -> Option<&[OsString]> {
        self.built.compile_line.as_deref()
    }

    /// What building it and finding its files brought to light.
    pub fn notes(&self) -> &[Note] {
        &self.built.notes
    }

    /// What has come to light since, the first of each kind.
    pub fn later_notes(&self) -> Vec<Note> {
        lock(&self.later_notes).clone()
    }

    pub(super) fn add_later_note(&self, note: Note) {
        let mut notes = lock(&self.later_notes);
        if let Note::Refused(refusal) = &note {
            notes.retain(
                |known| !matches!(known, Note::Refused(earlier) if refusal.is_graver_than(earlier)),
            );
        }
        if notes
            .iter()
            .all(|known| discriminant(known) != discriminant(&note))
        {
            notes.push(note);
        }
    }

    /// The limits, with room for what is not the solution's own.
    pub(super) fn allowed(&self, Limits { time, memory }: Limits) -> Limits {
        let time = time.mul_f64(self.settings.time_factor);
        if self.built.is_sanitized {
            return Limits {
                time: time * SANITIZER_TIME_FACTOR,
                memory: memory * SANITIZER_MEMORY_FACTOR + SANITIZER_BYTES,
            };
        }
        Limits {
            time,
            memory: memory + self.built.spare_memory,
        }
    }

    /// A grid in the strict format.
    pub fn input_for(&self, grid: &Grid) -> Vec<u8> {
        self.settings.dialect.input(grid)
    }

    pub fn passes(&self, case: &Case) -> io::Result<bool> {
        Ok(self.run(&case.grid)?.outcome == Outcome::Answer(case.answer))
    }

    /// What it does on a grid, as a fault with no name.
    pub fn fault_on(&self, grid: &Grid) -> io::Result<Fault> {
        let run = self.run(grid)?;
        Ok(Fault::unnamed(grid.clone(), run.outcome, Some(run.ending)))
    }

    /// Runs it on one grid. An error is no fault of the program.
    pub fn run(&self, grid: &Grid) -> io::Result<Run> {
        self.run_on(&self.input_for(grid), grid, self.settings.limits)
    }

    /// Runs it on these bytes, which spell `grid`.
    pub fn run_on(&self, input: &[u8], grid: &Grid, limits: Limits) -> io::Result<Run> {
        let run = self.run_raw(input, limits).map_err(io::Error::other)?;
        let outcome = self.outcome(&run, grid);
        if matches!(outcome, Outcome::Malformed(_)) && !run.gave_no_output() {
            // It may only have been unable to write all of its output.
            self.ensure_room_to_run()
                .map_err(|fault| io::Error::other(StartError::from(fault)))?;
        }
        Ok(Run {
            outcome,
            ending: run.ending,
            usage: run.usage,
        })
    }

    /// The end of its standard error, if it crashes on this grid.
    pub fn crash_on(&self, grid: &Grid) -> io::Result<Option<(Ending, String)>> {
        let run = self
            .run_raw(&self.input_for(grid), self.settings.limits)
            .map_err(io::Error::other)?;
        Ok(matches!(run.ending, Ending::Crash { .. }).then_some((run.ending, run.errors)))
    }

    /// The end of its standard error on this grid, however the run ends.
    pub fn standard_error_on(&self, grid: &Grid) -> io::Result<String> {
        self.in_workspace(|workspace| {
            workspace.run(
                &self.input_for(grid),
                &self.serving,
                self.allowed(self.settings.limits),
            )?;
            workspace.files.last_errors()
        })
    }

    pub(super) fn run_raw(&self, input: &[u8], limits: Limits) -> Result<RawRun, StartError> {
        let run_and_room = self.in_workspace(|workspace| {
            let run = workspace.run(input, &self.serving, self.allowed(limits))?;
            // Its own files may have filled the disk, which shows only until its folder is emptied.
            let room = run
                .gave_no_output()
                .then(|| self.ensure_room_beside(&workspace.files));
            Ok((run, room))
        });
        let (run, room) = run_and_room.map_err(|cause| self.start_error(cause))?;
        room.transpose()?;
        if let Some(refusal) = &run.refusal {
            self.add_later_note(Note::Refused(refusal.clone()));
        }
        match self.missing_script(&run.errors) {
            Some(words) => Err(StartError::NoSuchScript(words)),
            None => Ok(run),
        }
    }

    fn ensure_room_to_run(&self) -> Result<(), MachineFault> {
        super::health::ensure_room(self.folder(), super::health::ROOM_TO_RUN)
    }

    /// Names the source, if the files that its run has left are a likely reason for a full disk.
    fn ensure_room_beside(&self, files: &RunFiles) -> Result<(), MachineFault> {
        self.ensure_room_to_run().map_err(|fault| {
            let bytes = files.bytes_in_folder();
            match &self.source {
                Some(source) if bytes >= BYTES_OF_A_HEAVY_WRITER => MachineFault::Filled {
                    writer: source.path.clone(),
                    bytes,
                    fault: Box::new(fault),
                },
                _ => fault,
            }
        })
    }

    pub(super) fn start_error(&self, cause: io::Error) -> StartError {
        StartError::of_start(&self.invocation.command[0], cause)
    }

    /// Lends out a workspace whose folder is empty.
    pub(super) fn in_workspace<T>(
        &self,
        work: impl FnOnce(&mut Workspace) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut workspace = match self.pool.take() {
            Some(idle) => idle,
            None => Workspace::new(&self.invocation, self.new_folder())?,
        };
        let result = work(&mut workspace);
        let is_clean =
            self.invocation.start_in == StartIn::CurrentFolder || workspace.files.clean().is_ok();
        if is_clean {
            self.pool.give_back(workspace);
        }
        result
    }

    /// An interpreter that cannot find the script in the user's command has run no solver, so that is no verdict.
    fn missing_script(&self, errors: &str) -> Option<String> {
        // A source is known to be there, and these words would be its own.
        if self.source.is_some() {
            return None;
        }
        let arguments = &self.invocation.command[1..];
        let names_an_argument = |line: &str| {
            arguments
                .iter()
                .any(|word| line.contains(&*word.to_string_lossy()))
        };
        let is_the_complaint = |line: &&str| {
            NO_SUCH_SCRIPT.iter().any(|sign| line.contains(sign)) && names_an_argument(line)
        };
        errors
            .lines()
            .find(is_the_complaint)
            .map(|line| text::printable(line.trim()))
    }

    /// Its texts only quote the program. The sentences are made from the `Ending`, in the user's language.
    pub(super) fn outcome(&self, run: &RawRun, grid: &Grid) -> Outcome {
        match &run.ending {
            Ending::Printed(start) => match self.answer_in(&run.output, grid) {
                Some(answer) => Outcome::Answer(answer),
                None => Outcome::Malformed(text::quoted(start.trim_ascii())),
            },
            Ending::NoOutputFile => Outcome::Malformed(String::new()),
            Ending::Crash { telling_lines, .. } => Outcome::Crash(telling_lines.join("; ")),
            Ending::OverTime(_) | Ending::Idle { .. } => Outcome::TimeLimit(String::new()),
            Ending::OverMemory => Outcome::MemoryLimit,
            Ending::OverOutput => Outcome::OutputLimit,
        }
    }

    fn answer_in(&self, output: &[u8], grid: &Grid) -> Option<Answer> {
        let text = str::from_utf8(output).ok()?;
        let answer = self
            .settings
            .dialect
            .read_answer(text, || crate::solve(grid) == Answer::Never)?;
        // Luogu forgives only spaces and line ends, and only after the answer.
        let suits_luogu = text.trim_end_matches([' ', '\r', '\n']) == text.trim_ascii();
        if !suits_luogu {
            if self.settings.luogu == LuoguRules::Followed {
                return None;
            }
            self.add_later_note(Note::LooseSpaces);
        }
        Some(answer)
    }
}

impl Executor for Program {
    fn execute(&self, grid: &Grid) -> io::Result<Execution> {
        let Run {
            ending,
            outcome,
            usage,
        } = self.run(grid)?;
        let is_near_the_limit = usage.cpu * LOAD_FACTOR > self.allowed(self.settings.limits).time;
        let timing = match ending {
            Ending::OverTime(_) => Timing::OverOnCpu,
            Ending::Idle { .. } => Timing::Doubtful,
            _ if is_near_the_limit => Timing::Doubtful,
            _ => Timing::Ample,
        };
        Ok(Execution {
            outcome,
            timing,
            ending: Some(ending),
        })
    }
}
