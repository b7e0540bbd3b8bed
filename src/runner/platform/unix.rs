//! A tree is a process group. Limits are enforced by watching it, since a limit on address space stops Java and Node.

use std::io;
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use libc::pid_t;

use super::kernel;
pub(crate) use super::kernel::{capture_file, stack_flags};
use super::launch::{Activity, Finished, Usage};
use super::start::Starter;
use crate::parallel::lock;
use crate::stress::Exit;

/// How often an exit is polled for, where nothing signals it.
const POLL_INTERVAL: Duration = Duration::from_micros(100);

/// The kernel's own limit on CPU time is only a last resort, and lies this many seconds beyond ours.
const CPU_MARGIN_SECONDS: u64 = 2;

static LIVE_GROUPS: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());

/// Held for reading from a start until its group is listed, so that an interrupt misses none.
static STARTING: RwLock<()> = RwLock::new(());

/// Each job holds about ten, and macOS starts a process with room for only 256.
const OPEN_FILES: u64 = 4096;

/// Makes a file past the size limit an error that can be cleaned up after, not a fatal signal.
pub(crate) fn prepare_process() {
    // SAFETY: ignoring a signal installs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Runs code that sets handlers for the signals that end a program, and ignores those again that were ignored before,
/// as under `nohup`.
pub(crate) fn keeping_ignored_signals(set_handlers: impl FnOnce()) {
    // SAFETY: an all-zero `sigaction` is valid, and with no new action the call only reads.
    let is_ignored = |&signal: &libc::c_int| unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    };
    let ignored: Vec<libc::c_int> = [libc::SIGHUP, libc::SIGINT, libc::SIGTERM]
        .into_iter()
        .filter(is_ignored)
        .collect();
    set_handlers();
    for signal in ignored {
        // SAFETY: ignoring a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

/// Sets up what solvers inherit from this process.
pub(crate) fn prepare_for_solvers(stack_bytes: u64) {
    forbid_core_dumps();
    raise_soft_limit(libc::RLIMIT_STACK as _, stack_bytes);
    raise_soft_limit(libc::RLIMIT_NOFILE as _, OPEN_FILES);
    kernel::adopt_orphans();
}

fn forbid_core_dumps() {
    // SAFETY: a valid `rlimit`.
    unsafe {
        libc::setrlimit(
            libc::RLIMIT_CORE,
            &libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            },
        )
    };
}

fn raise_soft_limit(resource: libc::c_int, wanted: u64) {
    let mut limit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: each call gets a valid `rlimit`.
    unsafe {
        if libc::getrlimit(resource as _, &raw mut limit) == 0 {
            limit.rlim_cur = limit
                .rlim_cur
                .max(wanted as libc::rlim_t)
                .min(limit.rlim_max);
            libc::setrlimit(resource as _, &raw const limit);
        }
    }
}

/// Ends every tree and starts no more, for a process that is about to exit.
pub(crate) fn end_all_trees() {
    std::mem::forget(STARTING.write());
    let groups = lock(&LIVE_GROUPS);
    for &group in groups.iter() {
        end_group(group);
    }
    kernel::end_orphans(&[]);
    std::mem::forget(groups);
}

fn end_group(group: pid_t) {
    // SAFETY: the leader has not been reaped, so the group's number is still ours.
    unsafe { libc::kill(-group, libc::SIGKILL) };
}

fn read_clock(clock: libc::clockid_t) -> Duration {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: a valid `timespec`.
    unsafe { libc::clock_gettime(clock, &raw mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

pub(crate) fn as_tools_take_it(tool: &std::path::Path) -> std::path::PathBuf {
    tool.into()
}

pub(crate) fn as_file(pipe: impl Into<std::os::fd::OwnedFd>) -> std::fs::File {
    pipe.into().into()
}

pub(crate) fn process_cpu() -> Duration {
    read_clock(libc::CLOCK_PROCESS_CPUTIME_ID)
}

pub(crate) fn thread_cpu() -> Duration {
    read_clock(libc::CLOCK_THREAD_CPUTIME_ID)
}

pub(in crate::runner) struct Tree {
    leader: pid_t,
    events: kernel::Events,
    /// `None` for a run that ended before it was first measured.
    watched: Option<Usage>,
}

impl Tree {
    pub fn start(starter: &mut Starter) -> io::Result<Self> {
        let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
        let (leader, events) = starter.start_group()?;
        lock(&LIVE_GROUPS).push(leader);
        Ok(Self {
            leader,
            events,
            watched: None,
        })
    }

    /// Waits at most this long, and tells whether the first process has exited.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        if let Some(has_exited) = self.events.wait(timeout) {
            return has_exited;
        }
        let start = Instant::now();
        loop {
            // SAFETY: an all-zero `siginfo_t` is valid, and `WNOWAIT` leaves the child to be reaped later.
            let exited = unsafe {
                let mut info: libc::siginfo_t = std::mem::zeroed();
                let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
                libc::waitid(
                    libc::P_PID,
                    self.leader as libc::id_t,
                    &raw mut info,
                    options,
                ) != 0
                    || info.si_signo != 0
            };
            if exited || start.elapsed() >= timeout {
                return exited;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    /// Has the kernel end it soon after this much CPU time, even if nobody watches it any more.
    pub fn limit_cpu(&self, limit: Duration) {
        kernel::limit_cpu(self.leader, limit.as_secs() + CPU_MARGIN_SECONDS);
    }

    /// What the tree has used so far, and what it is doing.
    pub fn measure(&mut self) -> (Usage, Activity) {
        let (now, activity) = kernel::measure(self.leader);
        let usage = self.watched.unwrap_or_default().at_least(now);
        self.watched = Some(usage);
        (usage, activity)
    }

    /// The CPU time of the first process alone, which is exact and quick to read.
    #[cfg(target_os = "linux")]
    pub fn leader_cpu(&self) -> Duration {
        let mut clock = 0;
        // SAFETY: the pointer is to a live local.
        let has_clock = unsafe { libc::clock_getcpuclockid(self.leader, &raw mut clock) } == 0;
        if has_clock {
            read_clock(clock)
        } else {
            Duration::ZERO
        }
    }

    /// Ends whatever still runs.
    pub fn finish(self) -> io::Result<Finished> {
        end_group(self.leader);
        let mut status = 0;
        // SAFETY: an all-zero `rusage` is valid, and all pointers are to live locals or null.
        let used = unsafe {
            let mut used: libc::rusage = std::mem::zeroed();
            while libc::wait4(self.leader, &raw mut status, 0, &raw mut used) < 0 {
                let error = io::Error::last_os_error();
                if error.kind() != io::ErrorKind::Interrupted {
                    return Err(error);
                }
            }
            while libc::waitpid(-self.leader, std::ptr::null_mut(), 0) > 0 {}
            used
        };
        lock(&LIVE_GROUPS).retain(|&group| group != self.leader);
        if kernel::may_have_orphans(self.watched.is_some()) {
            let _no_starts = STARTING.write();
            kernel::end_orphans(&lock(&LIVE_GROUPS));
        }

        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let usage = Usage {
            cpu: time(used.ru_utime) + time(used.ru_stime),
            memory: kernel::peak_memory(
                &used,
                self.watched.is_some_and(|watched| watched.memory > 0),
            ),
        };
        Ok(Finished {
            usage: usage.at_least(self.watched.unwrap_or_default()),
            failure: failure(status),
            refusal: self.events.refusal(),
        })
    }
}

fn failure(status: libc::c_int) -> Option<Exit> {
    if libc::WIFEXITED(status) {
        return Some(libc::WEXITSTATUS(status) as u32)
            .filter(|&code| code != 0)
            .map(Exit::Code);
    }
    Some(match libc::WTERMSIG(status) {
        libc::SIGSEGV => Exit::BadAccess("SIGSEGV"),
        libc::SIGBUS => Exit::BadAccess("SIGBUS"),
        libc::SIGFPE => Exit::DivisionByZero("SIGFPE"),
        libc::SIGILL => Exit::IllegalInstruction("SIGILL"),
        libc::SIGABRT => Exit::Abort,
        signal => Exit::Signal(signal),
    })
}
