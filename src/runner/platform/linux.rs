use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use libc::pid_t;

use super::Usage;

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
        let mut event = libc::pollfd { fd: self.0.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: one valid `pollfd`.
        unsafe { libc::poll(&raw mut event, 1, timeout.as_millis() as i32) > 0 }
    }
}

pub(super) fn limit_cpu(process: pid_t, seconds: u64) {
    let limit = libc::rlimit { rlim_cur: seconds as _, rlim_max: seconds as _ };
    // SAFETY: a valid `rlimit`, and no old one is asked for.
    unsafe { libc::prlimit(process, libc::RLIMIT_CPU, &raw const limit, std::ptr::null_mut()) };
}

fn children(process: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists: String = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// The usage of a running process and its descendants.
pub(super) fn usage(leader: pid_t) -> Usage {
    let mut total = Usage::default();
    let mut pending = vec![leader];
    while let Some(process) = pending.pop() {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        // After the name come eleven fields, then the process's and its reaped children's user and system ticks.
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
        total.cpu += Duration::from_millis(10 * fields.filter_map(|ticks| ticks.parse::<u64>().ok()).sum::<u64>());
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
        let peak =
            status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok());
        total.memory += 1024 * peak.unwrap_or(0);
        pending.extend(children(process));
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

/// Makes this process the parent of descendants whose own parent exits, so that those that left the group are found.
pub(super) fn adopt_orphans() {
    // SAFETY: this option takes one number.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
}

/// Looking takes as long as a short run, so it is done after long ones and now and then.
pub(super) fn may_have_orphans(ran_long: bool) -> bool {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    ran_long || RUNS.fetch_add(1, Ordering::Relaxed).is_multiple_of(64)
}

/// Ends this process's children that belong to no live group and not to its own.
pub(super) fn end_orphans(live_groups: &[pid_t]) {
    // SAFETY: only this process's unreaped children are signalled, so their numbers are still theirs.
    unsafe {
        let is_stray = |&child: &pid_t| {
            let group = libc::getpgid(child);
            group > 0 && group != libc::getpgrp() && !live_groups.contains(&group)
        };
        // Ending one hands its children to this process.
        for _ in 0..100 {
            let strays: Vec<pid_t> = children(libc::getpid()).into_iter().filter(is_stray).collect();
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
