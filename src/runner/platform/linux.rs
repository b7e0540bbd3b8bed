use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use libc::pid_t;

use super::launch::{Usage, mark};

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

/// Becomes readable when a process exits.
pub(super) struct ExitSignal(OwnedFd);

impl ExitSignal {
    pub fn new(process: pid_t) -> Option<Self> {
        // SAFETY: a descriptor that the call returns belongs to nobody else.
        unsafe {
            let descriptor = libc::syscall(libc::SYS_pidfd_open, process, 0);
            (descriptor >= 0).then(|| Self(OwnedFd::from_raw_fd(descriptor as i32)))
        }
    }

    pub fn wait(&self, timeout: Duration) -> bool {
        let mut event = libc::pollfd {
            fd: self.0.as_raw_fd(),
            events: libc::POLLIN,
            revents: 0,
        };
        // SAFETY: one valid `pollfd`.
        unsafe { libc::poll(&raw mut event, 1, timeout.as_millis() as i32) > 0 }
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

fn children(process: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists
        .split_whitespace()
        .filter_map(|child| child.parse().ok())
        .collect()
}

/// A size that a file of `/proc` gives in kilobytes.
fn bytes_in(process: pid_t, file: &str, field: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    1024 * text
        .split_once(field)
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok())
        .unwrap_or(0)
}

/// The usage of a running process and its descendants.
pub(super) fn usage(leader: pid_t) -> Usage {
    let (mut total, mut tree, mut done) = (Usage::default(), vec![leader], 0);
    while let Some(&process) = tree.get(done) {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        // After the name come eleven fields, then the process's and its reaped children's user and system ticks.
        let fields = stat
            .rsplit(')')
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .skip(11)
            .take(4);
        total.cpu += Duration::from_millis(
            10 * fields
                .filter_map(|ticks| ticks.parse::<u64>().ok())
                .sum::<u64>(),
        );
        total.memory = total.memory.max(bytes_in(process, "status", "VmHWM:"));
        tree.extend(children(process));
        done += 1;
    }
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
    total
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
    let kilobytes = match () {
        // The margin covers the kernel's approximate counters.
        () if used.ru_maxrss > own + 4096 => used.ru_maxrss,
        () if watched => 0,
        () => used.ru_maxrss.min(4 * used.ru_minflt),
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
    ran_long || RUNS.fetch_add(1, Ordering::Relaxed).is_multiple_of(64)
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
        // Ending one hands its children to this process.
        for _ in 0..100 {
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
