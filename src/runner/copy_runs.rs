//! Runs of a switched copy, which holds many edits (`locate/switch.rs`), or of a logging copy (`observe/lab`). There are
//! thousands, so on Windows they share a process, a resident. The fuzzer's server in `traced.rs` is another mechanism.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::languages::Compiler;
use super::problems::StartError;
use super::program::Program;
use super::resident::{Resident, Residents};
use super::settings::Limits;
use super::tool::words;
use super::workspace::{OUTPUT_LIMIT, RawRun, read_plain_file};
use crate::disk::Action;
use crate::stress::{Ending, Exit};

/// No file of results is read past this.
const LARGEST_RESULTS: u64 = 64 << 20;
/// What `resident.cpp` takes the place of.
const WRAPPING: &str = "-Wl,--wrap=__main,--wrap=atexit,--wrap=exit,--wrap=abort,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free";
/// A resident stops a run itself. It gets this much more for one that it cannot stop, and for a copy of its data.
const GRACE: Limits = Limits {
    time: Duration::from_secs(1),
    memory: 1 << 30,
};

/// The replies of `resident.cpp`. 1 and 2 are crashes, and `FIRST_EXIT_CODE + n` is the exit code `n`.
const EXITED: u8 = 0;
const OVER_TIME: u8 = 3;
const OVER_MEMORY: u8 = 4;
const FIRST_EXIT_CODE: u8 = 5;

/// One run of a copy.
pub(crate) struct CopyJob<'a> {
    pub input: &'a [u8],
    /// The name and the content of a small file that tells the copy what to do.
    pub orders: (&'a str, &'a str),
    /// The file in which it leaves results of its own, if it does.
    pub results: Option<&'a str>,
    pub limits: Limits,
}

impl Program {
    /// What lets the runs of a copy that this compiler builds share a process. `None` where they need not, or cannot.
    pub(super) fn flags_for_residents(&self, compiler: &Compiler) -> Option<Vec<OsString>> {
        if !cfg!(windows) {
            return None;
        }
        let object = self
            .resident_object
            .get_or_init(|| compile_resident(compiler, self.folder()).ok());
        Some(words!["-x", "none", object.as_ref()?, WRAPPING])
    }

    pub(super) fn keep_residents(&mut self) {
        let mut invocation = self.invocation.clone();
        invocation
            .variables
            .push(("DEVILCITY_RESIDENT", "1".into()));
        self.residents = Some(Residents::new(invocation));
    }

    /// `None` if it has no residents, or if `work` gives nothing.
    pub(super) fn with_resident<T>(
        &self,
        files: &[(&str, &str)],
        work: impl FnOnce(&mut Resident) -> io::Result<Option<T>>,
    ) -> io::Result<Option<T>> {
        match self
            .residents
            .as_ref()
            .filter(|residents| residents.are_in_use())
        {
            Some(residents) => residents.with_one(|| self.new_folder(), files, work),
            None => Ok(None),
        }
    }

    pub fn shares_a_process(&self) -> bool {
        self.residents.as_ref().is_some_and(Residents::are_in_use)
    }

    /// From now on each run gets a process of its own.
    pub fn stop_sharing(&self) {
        if let Some(residents) = &self.residents {
            residents.give_up();
        }
    }

    /// A program that keeps state outside its memory cannot share a process, and a second run shows that.
    pub fn check_sharing(&self, job: &CopyJob<'_>) -> io::Result<()> {
        if self.shares_a_process() {
            let ending = |run: (RawRun, Vec<u8>)| run.0.ending;
            let shared = [
                self.run_shared(job)?.map(ending),
                self.run_shared(job)?.map(ending),
            ];
            let alone = ending(self.run_alone(job)?);
            let has_failed = |ending: &Ending| !matches!(ending, Ending::Printed(_));
            let is_alike =
                |shared: &Ending| *shared == alone || has_failed(shared) && has_failed(&alone);
            if !shared
                .iter()
                .all(|shared| shared.as_ref().is_some_and(is_alike))
            {
                self.stop_sharing();
            }
        }
        Ok(())
    }

    /// It returns the file of results too, however the run ends.
    pub(super) fn run_job(&self, job: &CopyJob<'_>) -> io::Result<(RawRun, Vec<u8>)> {
        // An earlier run may be what has ended a resident, so this one is not blamed for that.
        self.run_shared(job)?
            .map_or_else(|| self.run_alone(job), Ok)
    }

    fn run_alone(&self, job: &CopyJob<'_>) -> io::Result<(RawRun, Vec<u8>)> {
        self.in_workspace(|workspace| {
            fs::write(workspace.files.folder.join(job.orders.0), job.orders.1)?;
            let run = workspace.run(job.input, &self.serving, job.limits)?;
            Ok((run, results_in(&workspace.files.folder, job.results)))
        })
    }

    fn run_shared(&self, job: &CopyJob<'_>) -> io::Result<Option<(RawRun, Vec<u8>)>> {
        self.with_resident(&[], |resident| self.run_in(resident, job))
    }

    fn run_in(
        &self,
        resident: &mut Resident,
        job: &CopyJob<'_>,
    ) -> io::Result<Option<(RawRun, Vec<u8>)>> {
        let folder = resident.folder().to_owned();
        let files = &self.serving.files;
        let answer_file = files.output.as_ref().map(|name| folder.join(name));
        if let Some(stale) = &answer_file {
            let _ = fs::remove_file(stale);
        }
        for name in files
            .input
            .as_deref()
            .into_iter()
            .chain(["devilcity-input"])
        {
            fs::write(folder.join(name), job.input)?;
        }
        fs::write(folder.join(job.orders.0), job.orders.1)?;

        let request = (job.limits.time.as_millis() as u32).to_le_bytes();
        let limits = Limits {
            time: job.limits.time + GRACE.time,
            memory: job.limits.memory + GRACE.memory,
        };
        let Some(reply) = resident.ask(&request, limits) else {
            return Ok(None);
        };
        let crash = |exit| {
            RawRun::new(Ending::Crash {
                exit,
                telling_lines: Vec::new(),
            })
        };
        let run = match reply {
            EXITED => {
                let path = answer_file
                    .filter(|path| path.exists())
                    .unwrap_or_else(|| folder.join("devilcity-output"));
                RawRun::of_output(read_plain_file(&path, OUTPUT_LIMIT + 1).unwrap_or_default())
            }
            OVER_TIME => RawRun::new(Ending::OverTime(job.limits.time)),
            OVER_MEMORY => RawRun::new(Ending::OverMemory),
            FIRST_EXIT_CODE.. => crash(Exit::Code((reply - FIRST_EXIT_CODE).into())),
            _ => crash(Exit::Abort),
        };
        Ok(Some((run, results_in(&folder, job.results))))
    }
}

fn compile_resident(compiler: &Compiler, folder: &Path) -> Result<PathBuf, StartError> {
    let (source, object) = (folder.join("resident.cpp"), folder.join("resident.o"));
    fs::write(&source, include_str!("resident.cpp")).map_err(Action::Write.on(&source))?;
    let line = words![
        compiler.program(),
        "-O1",
        "-w",
        "-fno-builtin",
        "-fno-exceptions",
        "-c",
        source,
        "-o",
        object
    ];
    compiler.in_folder(folder).tools.run(&line)?;
    Ok(object)
}

pub(super) fn results_in(folder: &Path, name: Option<&str>) -> Vec<u8> {
    name.and_then(|name| read_plain_file(&folder.join(name), LARGEST_RESULTS).ok())
        .unwrap_or_default()
}
