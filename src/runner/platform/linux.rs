use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use libc::pid_t;

use super::file_calls::Listener;
use super::launch::{Activity, Usage, mark};
use crate::runner::sandbox::Refusal;

/// The unit of the times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// The kernel's counters of resident memory may be off by this many kilobytes.
const COUNTER_SLACK: libc::c_long = 4096;
const PAGE_KILOBYTES: libc::c_long = 4;

/// Orphans are looked for after one short run in this many.
const ORPHAN_PERIOD: u32 = 64;

/// Ending an orphan makes orphans of its children. So many generations are followed.
const ORPHAN_GENERATIONS: usize = 100;

/// The stack's size comes from the limit that a process inherits, not from the linker.
pub(crate) fn stack_flags(_bytes: u64) -> Vec<String> {
    Vec::new()
}

/// A file without a name. It is kept in memory, where it costs less than starting the program does.
pub(crate) fn capture_file(folder: &Path) -> io::Result<File> {
    // SAFETY: the name is a C string, and a descriptor that the call returns belongs to nobody else.
    unsafe {
        match libc::memfd_create(c"devilcity".as_ptr(), libc::MFD_CLOEXEC) {
            -1 => tempfile::tempfile_in(folder),
            descriptor => Ok(File::from_raw_fd(descriptor)),
        }
    }
}

/// What a running program may wake us for: its exit, and a call that is held for us to look at.
pub(super) struct Events {
    /// It becomes readable when the process exits. Kernels before 5.3 have none.
    exit: Option<OwnedFd>,
    listener: Option<Listener>,
}

impl Events {
    pub fn new(process: pid_t, listener: Option<Listener>) -> Self {
        // SAFETY: a descriptor that the call returns belongs to nobody else.
        let exit = unsafe {
            let descriptor = libc::syscall(libc::SYS_pidfd_open, process, 0);
            (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))
        };
        Self { exit, listener }
    }

    /// Waits at most this long, and tells whether the process has exited, or `None` if the caller must poll for that.
    pub fn wait(&mut self, timeout: Duration) -> Option<bool> {
        // `poll` passes over a negative number.
        let readable = |descriptor: Option<&OwnedFd>| libc::pollfd {
            fd: descriptor.map_or(-1, AsRawFd::as_raw_fd),
            events: libc::POLLIN,
            revents: 0,
        };
        let mut events = [
            readable(self.exit.as_ref()),
            readable(self.listener.as_ref().map(|listener| &listener.descriptor)),
        ];
        let timeout = if self.exit.is_some() {
            timeout
        } else {
            Duration::ZERO
        };
        let start = Instant::now();
        loop {
            // SAFETY: the list is passed with its length.
            let ready = unsafe {
                libc::poll(
                    events.as_mut_ptr(),
                    events.len() as _,
                    timeout.as_millis() as i32,
                )
            };
            let [exit, call] = &mut events;
            if ready <= 0 || exit.revents != 0 {
                return self.exit.as_ref().map(|_| ready > 0);
            }
            match &mut self.listener {
                Some(listener) if call.revents & libc::POLLIN != 0 => listener.answer(),
                // It has hung up, as the process is exiting.
                _ => call.fd = -1,
            }
            if start.elapsed() >= timeout {
                return self.exit.as_ref().map(|_| false);
            }
        }
    }

    pub fn refusal(self) -> Option<Refusal> {
        self.listener?.refusal
    }
}

pub(super) fn limit_cpu(process: pid_t, seconds: u64) {
    let limit = libc::rlimit {
        rlim_cur: seconds as _,
        rlim_max: seconds as _,
    };
    // SAFETY: a valid `rlimit`, and no old one is asked for.
    unsafe {
        libc::prlimit(
            process,
            libc::RLIMIT_CPU,
            &raw const limit,
            std::ptr::null_mut(),
        )
    };
}

/// One file of `/proc` for each of a process's threads.
fn thread_files(process: pid_t, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
}

fn children(process: pid_t) -> Vec<pid_t> {
    let lists: String = thread_files(process, "children").collect();
    lists
        .split_whitespace()
        .filter_map(|child| child.parse().ok())
        .collect()
}

fn with_descendants(leader: pid_t) -> Vec<pid_t> {
    let mut tree = vec![leader];
    let mut done = 0;
    while let Some(&process) = tree.get(done) {
        tree.extend(children(process));
        done += 1;
    }
    tree
}

/// The fields of a `stat` file that follow the name, which may hold spaces. The first is the state.
fn stat_fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')')
        .next()
        .unwrap_or_default()
        .split_whitespace()
}

/// With that of the children that it has waited for.
fn cpu_of(process: pid_t) -> Duration {
    const FIRST_TIME_FIELD: usize = 11;
    const TIME_FIELDS: usize = 4;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let times = stat_fields(&stat).skip(FIRST_TIME_FIELD).take(TIME_FIELDS);
    CLOCK_TICK * times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum()
}

fn is_runnable(process: pid_t) -> bool {
    thread_files(process, "stat").any(|stat| stat_fields(&stat).next() == Some("R"))
}

/// A size that a file of `/proc` gives in kilobytes.
fn bytes_in(process: pid_t, file: &str, field: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    1024 * text
        .split_once(field)
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok())
        .unwrap_or(0)
}

/// The usage of a running process and its descendants, and what they are doing.
pub(super) fn measure(leader: pid_t) -> (Usage, Activity) {
    let tree = with_descendants(leader);
    let peaks = tree
        .iter()
        .map(|&process| bytes_in(process, "status", "VmHWM:"));
    let mut total = Usage {
        cpu: tree.iter().copied().map(cpu_of).sum(),
        memory: peaks.max().unwrap_or(0),
    };
    if tree.len() > 1 {
        // Pss gives each process its share of a page, so pages that a fork shares count once. A process that ends
        // between two readings hands its share on, so the lower of two sums is taken.
        let shares = || {
            tree.iter()
                .map(|&process| bytes_in(process, "smaps_rollup", "\nPss:"))
                .sum::<u64>()
        };
        total.memory = total.memory.max(shares().min(shares()));
    }
    let activity = if tree.into_iter().any(is_runnable) {
        Activity::Runnable
    } else {
        Activity::Asleep
    };
    (total, activity)
}

/// A child's recorded peak starts from its parent's, so it only tells something when it is above that. Otherwise
/// the peak is what was `watched`, or for a run too short to watch, the pages that it touched.
pub(super) fn peak_memory(used: &libc::rusage, watched: bool) -> u64 {
    // SAFETY: an all-zero `rusage` is valid.
    let own = unsafe {
        let mut own: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_THREAD, &raw mut own);
        own.ru_maxrss
    };
    let kilobytes = if used.ru_maxrss > own + COUNTER_SLACK {
        used.ru_maxrss
    } else if watched {
        0
    } else {
        used.ru_maxrss.min(PAGE_KILOBYTES * used.ru_minflt)
    };
    1024 * kilobytes as u64
}

/// Whether it had children before its first solver, as it does when a shell with jobs replaces itself by this program.
static HAS_OTHER_CHILDREN: OnceLock<bool> = OnceLock::new();

/// Among other children and their orphans, a solver's descendants are known by the variable that they inherit.
fn descends_from_a_solver(process: pid_t) -> bool {
    let has_mark = || {
        let (name, value) = mark();
        let mark = [name.as_encoded_bytes(), b"=", value.as_encoded_bytes()].concat();
        fs::read(format!("/proc/{process}/environ")).is_ok_and(|all| {
            all.split(|&byte| byte == 0)
                .any(|variable| variable == mark)
        })
    };
    HAS_OTHER_CHILDREN.get() == Some(&false) || has_mark()
}

/// Makes this process the parent of descendants whose own parent exits, so that those that left the group are found.
pub(super) fn adopt_orphans() {
    HAS_OTHER_CHILDREN.get_or_init(|| !children(std::process::id() as pid_t).is_empty());
    // SAFETY: this option takes one number.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
}

/// Looking takes as long as a short run, so it is done after long ones and now and then.
pub(super) fn may_have_orphans(ran_long: bool) -> bool {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    ran_long
        || RUNS
            .fetch_add(1, Ordering::Relaxed)
            .is_multiple_of(ORPHAN_PERIOD)
}

/// Ends the solvers' orphans that belong to no live group.
pub(super) fn end_orphans(live_groups: &[pid_t]) {
    // SAFETY: only this process's unreaped children are signalled, so their numbers are still theirs.
    unsafe {
        let is_stray = |&child: &pid_t| {
            let group = libc::getpgid(child);
            group > 0
                && group != libc::getpgrp()
                && !live_groups.contains(&group)
                && descends_from_a_solver(child)
        };
        for _ in 0..ORPHAN_GENERATIONS {
            let strays: Vec<pid_t> = children(libc::getpid())
                .into_iter()
                .filter(is_stray)
                .collect();
            if strays.is_empty() {
                return;
            }
            for stray in strays {
                libc::kill(stray, libc::SIGKILL);
                libc::waitpid(stray, std::ptr::null_mut(), 0);
            }
        }
    }
}
