//! A C or C++ solver, built so that each run reports what it did.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
#[cfg(target_os = "linux")]
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::program::Program;
#[cfg(target_os = "linux")]
use super::server::Server;
use super::tool::{run_tool, words};
use super::trace::{Site, Stop, read_sites};
use crate::Grid;
use crate::generate::Case;
#[cfg(target_os = "linux")]
use crate::parallel::lock;
use crate::stress::Outcome;

/// Optimising less keeps the source's comparisons apart.
const TRACING: [&str; 3] = ["-O1", "-w", "-fsanitize-coverage=trace-pc,trace-cmp"];
const UNDEFINED: &str = "-fsanitize=bounds,shift,signed-integer-overflow";

/// The ways to trace indices: GCC's, Clang's, and none.
const INDICES: [&[&str]; 3] = [
    &[
        "-fsanitize=kernel-address",
        "--param=asan-instrumentation-with-call-threshold=0",
        "--param=asan-instrument-reads=0",
        "--param=asan-globals=0",
        "--param=asan-stack=0",
    ],
    &["-fsanitize-coverage=trace-gep"],
    &[],
];

const TRACE_FILE: &str = "devilcity.trace";

pub(crate) struct Traced {
    program: Program,
    is_served: AtomicBool,
    #[cfg(target_os = "linux")]
    idle_servers: Mutex<Vec<Server>>,
}

pub(crate) struct TracedRun {
    /// Whether it printed the right answer. Nothing else is trusted, as this is not the program that a judge runs.
    pub is_right: bool,
    pub sites: Vec<Site>,
}

impl Traced {
    /// `None` for other languages, and for a compiler without these hooks.
    pub fn build(original: &Program) -> Option<Self> {
        let (compiler, mut program) = (original.compiler()?, original.sibling().ok()?);
        let [source, hooks, object] =
            ["hooks.c", "hooks.o", "solver.o"].map(|name| program.folder().join(name));
        fs::write(&source, include_str!("hooks.c")).ok()?;
        let tool = |more: Vec<OsString>| {
            run_tool(
                &[words![compiler.program()], more].concat(),
                program.folder(),
            )
            .ok()
        };
        let is_clang = compiler.is_clang();
        let with_indices = |flags: &&&[&str]| {
            let flags = TRACING
                .iter()
                .chain(**flags)
                .chain(&[UNDEFINED])
                .map(OsString::from);
            compiler
                .run(
                    &compiler.source,
                    &flags.chain(words!["-c", "-o", object]).collect::<Vec<_>>(),
                )
                .is_ok()
        };
        INDICES[usize::from(is_clang || !cfg!(target_os = "linux"))..]
            .iter()
            .find(with_indices)?;
        let link = |define: &str, flags: &[OsString]| {
            tool(words![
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
            ])?;
            compiler
                .link_objects(&[&object, &hooks], &program.binary(), flags)
                .ok()
        };
        let is_served = cfg!(target_os = "linux")
            && link(
                "-DDEVILCITY_SERVER",
                &words!["-static", "-Wl,--wrap=main,--wrap=_exit"],
            )
            .is_some();
        if !is_served {
            link("-UDEVILCITY_SERVER", &words!["-static"])
                .or_else(|| link("-UDEVILCITY_SERVER", &[]))?;
        }
        program.invocation.command = words![program.binary()];
        let traced = Self {
            program,
            is_served: is_served.into(),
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
            if !self.run(&case, Stop::default())?.is_right
                && original.run(&case.grid)?.outcome == Outcome::Answer(case.answer)
            {
                self.stop_serving();
            }
        }
        Ok(())
    }

    /// Whether runs share a process.
    pub fn is_served(&self) -> bool {
        self.is_served.load(Ordering::Relaxed)
    }

    pub fn stop_serving(&self) {
        self.is_served.store(false, Ordering::Relaxed);
    }

    /// A run that crashes or takes too long has no sites.
    pub fn run(&self, case: &Case, stop: Stop) -> io::Result<TracedRun> {
        let (program, _) = (&self.program, stop);
        let input = program.settings.dialect.input(&case.grid);
        let is_right =
            |ending| program.outcome(&ending, &case.grid) == Outcome::Answer(case.answer);
        #[cfg(target_os = "linux")]
        if self.is_served() {
            let idle = lock(&self.idle_servers).pop();
            let mut server = idle.map_or_else(|| Server::start(program), Ok)?;
            let Ok((ending, sites)) = server.run(program, &input, stop) else {
                return Ok(TracedRun {
                    is_right: false,
                    sites: Vec::new(),
                });
            };
            lock(&self.idle_servers).push(server);
            return Ok(TracedRun {
                is_right: is_right(ending),
                sites,
            });
        }
        program.in_workspace(|workspace| {
            let (ending, _) = workspace.run(&input, &program.serving, program.settings.limits)?;
            let path = workspace.folder.join(TRACE_FILE);
            let sites = File::open(&path).and_then(read_sites).unwrap_or_default();
            let _ = fs::remove_file(path);
            Ok(TracedRun {
                is_right: is_right(ending),
                sites,
            })
        })
    }
}
