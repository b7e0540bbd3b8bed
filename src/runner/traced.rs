//! A C or C++ solver, built so that each run reports what it did.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
#[cfg(target_os = "linux")]
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::languages::Compiler;
use super::program::Program;
#[cfg(target_os = "linux")]
use super::server::Server;
use super::tool::words;
use super::trace::{EarlyStop, Site, read_sites};
use super::workspace::RawRun;
use crate::Grid;
use crate::generate::Case;
#[cfg(target_os = "linux")]
use crate::parallel::lock;
use crate::stress::Outcome;

/// Optimising less keeps the source's comparisons apart.
const TRACING: [&str; 4] = [
    "-O1",
    "-w",
    "-fsanitize-coverage=trace-pc,trace-cmp",
    "-fsanitize=bounds,shift,signed-integer-overflow",
];

/// GCC has no hook for indices, but can be made to tell the address of each store.
const GCC_INDICES: &[&str] = &[
    "-fsanitize=kernel-address",
    "--param=asan-instrumentation-with-call-threshold=0",
    "--param=asan-instrument-reads=0",
    "--param=asan-globals=0",
    "--param=asan-stack=0",
];
const CLANG_INDICES: &[&str] = &["-fsanitize-coverage=trace-gep"];
const NO_INDICES: &[&str] = &[];

/// Where a run that is a process of its own leaves its report.
const TRACE_FILE: &str = "devilcity.trace";

pub(crate) struct Traced {
    program: Program,
    /// Whether runs share a process, the server of `hooks.c`.
    shares_a_process: AtomicBool,
    #[cfg(target_os = "linux")]
    idle_servers: Mutex<Vec<Server>>,
}

pub(crate) struct TracedRun {
    /// Whether it printed the right answer. Nothing else is trusted, as this is not the program that a judge runs.
    pub is_right: bool,
    /// Empty if it crashed or passed a limit.
    pub sites: Vec<Site>,
}

impl Traced {
    /// `None` for other languages, and for a compiler without these hooks.
    pub fn build(original: &Program) -> Option<Self> {
        let mut program = original.sibling().ok()?;
        let compiler = original.compiler()?.in_folder(program.folder());
        let object = program.folder().join("solver.o");
        if !compile_with_hooks(&compiler, &object) {
            return None;
        }
        let link =
            |define, flags: &[&str]| link_with_hooks(&compiler, &object, &program, define, flags);
        let shares_a_process = cfg!(target_os = "linux")
            && link(
                "-DDEVILCITY_SERVER",
                &["-static", "-Wl,--wrap=main,--wrap=_exit"],
            );
        let is_linked = shares_a_process
            || link("-UDEVILCITY_SERVER", &["-static"])
            || link("-UDEVILCITY_SERVER", &[]);
        if !is_linked {
            return None;
        }
        program.invocation.command = words![program.binary()];
        let traced = Self {
            program,
            shares_a_process: shares_a_process.into(),
            #[cfg(target_os = "linux")]
            idle_servers: Mutex::default(),
        };
        traced.check_server(original).ok()?;
        Some(traced)
    }

    /// A program that reads before `main`, or keeps state outside its memory, needs a new process for each run.
    fn check_server(&self, original: &Program) -> io::Result<()> {
        for grid in [
            Grid::sample(),
            Grid::from_values(3, 2, vec![1; 6]),
            Grid::sample(),
        ] {
            let case = Case::solved(grid);
            if !self.run(&case, None)?.is_right && original.passes(&case)? {
                self.stop_sharing();
            }
        }
        Ok(())
    }

    pub fn shares_a_process(&self) -> bool {
        self.shares_a_process.load(Ordering::Relaxed)
    }

    pub fn stop_sharing(&self) {
        self.shares_a_process.store(false, Ordering::Relaxed);
    }

    /// Only a run in the shared process can stop early.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn run(&self, case: &Case, stop: Option<EarlyStop>) -> io::Result<TracedRun> {
        #[cfg(target_os = "linux")]
        if self.shares_a_process() {
            return self.run_in_server(case, stop.unwrap_or(EarlyStop::NEVER));
        }
        let program = &self.program;
        program.in_workspace(|workspace| {
            let run = workspace.run(
                &program.input_for(&case.grid),
                &program.serving,
                program.settings.limits,
            )?;
            let report = File::open(workspace.files.folder.join(TRACE_FILE));
            Ok(self.judged(case, &run, report.and_then(read_sites).unwrap_or_default()))
        })
    }

    #[cfg(target_os = "linux")]
    fn run_in_server(&self, case: &Case, stop: EarlyStop) -> io::Result<TracedRun> {
        let idle = lock(&self.idle_servers).pop();
        let mut server = idle.map_or_else(|| Server::start(&self.program), Ok)?;
        let Ok((run, sites)) = server.run(&self.program, &self.program.input_for(&case.grid), stop)
        else {
            return Ok(TracedRun {
                is_right: false,
                sites: Vec::new(),
            });
        };
        lock(&self.idle_servers).push(server);
        Ok(self.judged(case, &run, sites))
    }

    fn judged(&self, case: &Case, run: &RawRun, sites: Vec<Site>) -> TracedRun {
        TracedRun {
            is_right: self.program.outcome(run, &case.grid) == Outcome::Answer(case.answer),
            sites,
        }
    }
}

/// With the first way of tracing indices that the compiler takes.
fn compile_with_hooks(compiler: &Compiler, object: &Path) -> bool {
    let ways: &[&[&str]] = if cfg!(target_os = "linux") && !compiler.is_clang() {
        &[GCC_INDICES, CLANG_INDICES, NO_INDICES]
    } else {
        &[CLANG_INDICES, NO_INDICES]
    };
    ways.iter().any(|indices| {
        let mut flags: Vec<OsString> = TRACING.iter().chain(*indices).map(OsString::from).collect();
        flags.extend(words!["-c", "-o", object]);
        compiler.run(&flags).is_ok()
    })
}

fn link_with_hooks(
    compiler: &Compiler,
    object: &Path,
    program: &Program,
    define: &str,
    flags: &[&str],
) -> bool {
    let source = program.folder().join("hooks.c");
    let hooks = program.folder().join("hooks.o");
    let compile_hooks = words![
        compiler.program(),
        "-x",
        "c",
        "-O2",
        "-w",
        "-fno-omit-frame-pointer",
        define,
        "-c",
        source,
        "-o",
        hooks
    ];
    fs::write(&source, include_str!("hooks.c")).is_ok()
        && compiler.tools.run(&compile_hooks).is_ok()
        && compiler
            .link_objects(&[object, &hooks], &program.binary(), flags)
            .is_ok()
}
