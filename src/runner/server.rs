//! One process that runs a traced solver again and again. `hooks.c` is its other half.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use zerocopy::IntoBytes;

use super::meter;
use super::platform::{Tree, Usage};
use super::program::Program;
use super::settings::Limits;
use super::trace::{EarlyStop, Site, read_sites};
use super::watch::Watch;
use super::workspace::{RawRun, RunFiles, Serving, TICK, Workspace};

/// It needs room for a copy of the program's data, beside the data itself.
const MEMORY_FACTOR: u64 = 4;

/// Arrays that are never touched count against its address space, so that is at least this large.
const LEAST_ADDRESS_MEGABYTES: u64 = 2048;

const REPORT_BUFFER: usize = 1 << 16;

/// Cleaning the folder and reading the server's CPU time cost a sixth of a small run, so they are done after one run
/// in this many. A run that is misled by a stale file blames nobody, as all that fails here is tried again.
const UPKEEP_PERIOD: u64 = 32;

pub(super) struct Server {
    workspace: Workspace,
    control: BufReader<UnixStream>,
    /// `None` only while it is dropped.
    tree: Option<Tree>,
    runs: u64,
    charged: Duration,
}

impl Server {
    pub fn start(program: &Program) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(TICK))?;
        let megabytes =
            (MEMORY_FACTOR * (program.settings.limits.memory >> 20)).max(LEAST_ADDRESS_MEGABYTES);
        let mut invocation = program.invocation.clone();
        invocation
            .variables
            .push(("DEVILCITY_SERVE", megabytes.to_string().into()));
        let socket = OwnedFd::from(theirs).into();
        let mut workspace =
            Workspace::with_errors_to(Some(socket), &invocation, program.new_folder())?;
        let tree = Tree::start(&mut workspace.starter)?;
        Ok(Self {
            workspace,
            control: BufReader::with_capacity(REPORT_BUFFER, ours),
            tree: Some(tree),
            runs: 0,
            charged: Duration::ZERO,
        })
    }

    /// An error means that the program crashed or passed a limit, and this server is of no more use.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        stop: EarlyStop,
    ) -> io::Result<(RawRun, Vec<Site>)> {
        let tree = self.tree.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        let files = &self.workspace.files;
        self.runs += 1;
        if self.runs.is_multiple_of(UPKEEP_PERIOD) {
            files.clean()?;
            let used = tree.leader_cpu();
            meter::charge(used.saturating_sub(self.charged));
            self.charged = used;
        }
        files.serve(input, &program.serving)?;
        self.control.get_ref().write_all(stop.as_bytes())?;
        let Limits { time, memory } = program.settings.limits;
        let limits = Limits {
            time,
            memory: MEMORY_FACTOR * memory,
        };
        let sites = read_sites(Reply {
            control: &mut self.control,
            tree,
            files,
            serving: &program.serving,
            limits,
            watch: None,
        })?;
        Ok((files.printed(&program.serving)?, sites))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(Ok(finished)) = self.tree.take().map(Tree::finish) {
            meter::charge(finished.usage.cpu.saturating_sub(self.charged));
        }
    }
}

/// The reply to one request. While that is awaited, the run is held to its limits.
struct Reply<'a> {
    control: &'a mut BufReader<UnixStream>,
    tree: &'a mut Tree,
    files: &'a RunFiles,
    serving: &'a Serving,
    limits: Limits,
    /// From the first tick on, with the CPU time that the server had used by then.
    watch: Option<(Watch, Duration)>,
}

impl Reply<'_> {
    fn may_go_on(&mut self) -> bool {
        // The starter holds a copy of the server's end, so the socket does not close when the server dies.
        if self.tree.wait(Duration::ZERO) {
            return false;
        }
        let (total, activity) = self.tree.measure();
        let (watch, cpu_before) = self
            .watch
            .get_or_insert_with(|| (Watch::start(self.limits), total.cpu));
        let usage = Usage {
            cpu: total.cpu - *cpu_before,
            ..total
        };
        let asleep_before = watch.asleep;
        let passed_limit = watch.look(usage, activity, Instant::now());
        meter::charge(watch.asleep - asleep_before);
        passed_limit.is_none() && !self.files.hold_too_much(self.serving)
    }
}

impl Read for Reply<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.control.read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock && self.may_go_on() => {}
                result => return result,
            }
        }
    }
}
