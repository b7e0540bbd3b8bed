//! Starting a program by `clone`, in the parent's memory.
//!
//! `posix_spawn`, which the standard library uses, maps a stack and resets every signal for each start. It also lets a
//! Ctrl-Z stop the child just after that has left the terminal's group, and then the parent waits for it for ever.

use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_void};
use std::fs::File;
use std::io::{PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, io, ptr};

use super::file_calls::{self, FILTER, Listener};
use super::kernel::Events;
use super::landlock;
use super::launch::Launch;
use crate::runner::sandbox::{Confinement, Rights};

/// Ample for a few system calls and a signal handler.
const STACK_BYTES: usize = 64 << 10;

/// The child holds its lifeline under this number. `hooks.c` leaves it open.
const LIFELINE: RawFd = 3;

/// The exit code of a child that could not become the program, as in a shell.
const CANNOT_RUN: c_int = 127;

pub(crate) fn confinement() -> Confinement {
    match landlock::version() {
        None => Confinement::Absent,
        Some(version) if version >= landlock::WHOLE_VERSION && FILTER.is_some() => {
            Confinement::Whole
        }
        Some(_) => Confinement::Partial,
    }
}

/// It, or else its lifeline, must outlive the programs that it starts.
pub(in crate::runner) struct Starter {
    program: CString,
    words: Vec<CString>,
    variables: Vec<CString>,
    folder: Option<CString>,
    streams: [File; 3],
    stack: Vec<u128>,
    lifeline: Lifeline,
    largest_file: u64,
    landlock_rules: Option<OwnedFd>,
    /// The rights against which its calls are held, if they are watched.
    watched_rights: Option<Arc<Rights>>,
}

/// A pipe that nobody writes to. When our end closes, as it does even on SIGKILL, the kernel kills the group that owns
/// the other end. `PR_SET_PDEATHSIG` would spare the grandchildren, and strike when the starting thread ends.
pub(in crate::runner) struct Lifeline {
    theirs: PipeReader,
    _ours: PipeWriter,
}

impl Lifeline {
    fn new() -> io::Result<Self> {
        const F_SETSIG: c_int = 10;
        let (theirs, ours) = io::pipe()?;
        // SAFETY: the descriptor is open, and both commands take a number.
        unsafe {
            libc::fcntl(theirs.as_raw_fd(), F_SETSIG, libc::SIGKILL);
            libc::fcntl(theirs.as_raw_fd(), libc::F_SETFL, libc::O_ASYNC);
        }
        Ok(Self {
            theirs,
            _ours: ours,
        })
    }
}

/// All that the child needs, since it must not allocate, and what it leaves for the parent.
struct Handover<'a> {
    starter: &'a Starter,
    words: Vec<*const c_char>,
    variables: Vec<*const c_char>,
    filter: Option<&'a [libc::sock_filter]>,
    blocked_before: libc::sigset_t,
    listener: Option<RawFd>,
    error: Option<io::Error>,
}

fn c_text(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

fn pointers(texts: &[CString]) -> Vec<*const c_char> {
    texts
        .iter()
        .map(|text| text.as_ptr())
        .chain([ptr::null()])
        .collect()
}

/// A bare name is looked up once. One that is nowhere becomes the empty path, which no start finds.
fn locate(program: &OsStr) -> io::Result<PathBuf> {
    const EXECUTABLE: u32 = 0o111;
    if program.as_bytes().contains(&b'/') {
        return Ok(program.into());
    }
    let folders = env::var_os("PATH").unwrap_or_else(|| "/bin:/usr/bin".into());
    let runs = |path: &PathBuf| {
        path.metadata()
            .is_ok_and(|file| file.is_file() && file.permissions().mode() & EXECUTABLE != 0)
    };
    let found = env::split_paths(&folders)
        .map(|folder| folder.join(program))
        .find(runs);
    found.map_or(Ok(PathBuf::new()), std::path::absolute)
}

impl Starter {
    pub fn new(launch: Launch<'_>) -> io::Result<Self> {
        let variables = launch.environment().into_iter();
        let assignment =
            |(name, value): (OsString, OsString)| c_text([name, value].join(OsStr::new("=")));
        let landlock_rules = launch
            .rights
            .as_ref()
            .map_or(Ok(None), landlock::rules_for)?;
        // Without Landlock nothing is refused, so there is nothing to name.
        let watched_rights = launch
            .rights
            .filter(|rights| rights.is_watched && landlock_rules.is_some());
        Ok(Self {
            program: c_text(locate(&launch.words[0])?)?,
            words: launch.words.iter().map(c_text).collect::<Result<_, _>>()?,
            variables: variables.map(assignment).collect::<Result<_, _>>()?,
            folder: launch.folder.map(c_text).transpose()?,
            streams: launch.streams,
            stack: vec![0; STACK_BYTES / size_of::<u128>()],
            lifeline: Lifeline::new()?,
            largest_file: launch.largest_file,
            landlock_rules,
            watched_rights: watched_rights.map(Arc::new),
        })
    }

    /// Closes our copies of the program's streams, and leaves what keeps it alive.
    pub fn into_lifeline(self) -> Lifeline {
        self.lifeline
    }

    /// Starts the program as the leader of a new group.
    pub(super) fn start_group(&mut self) -> io::Result<(libc::pid_t, Events)> {
        let stack_top = self.stack.as_mut_ptr_range().end;
        let mut handover = Handover {
            starter: self,
            words: pointers(&self.words),
            variables: pointers(&self.variables),
            filter: self.watched_rights.as_ref().and_then(|_| FILTER.as_deref()),
            // SAFETY: an all-zero `sigset_t` is valid.
            blocked_before: unsafe { std::mem::zeroed() },
            listener: None,
            error: None,
        };
        let mut flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        if handover.filter.is_some() {
            // The child makes the listener, which must land among our descriptors.
            flags |= libc::CLONE_FILES;
        }
        // SAFETY: `CLONE_VFORK` holds this thread until the child has no more use for the stack and the handover.
        let started = unsafe {
            let mut all = std::mem::zeroed();
            libc::sigfillset(&raw mut all);
            libc::pthread_sigmask(
                libc::SIG_SETMASK,
                &raw const all,
                &raw mut handover.blocked_before,
            );
            let child = libc::clone(
                become_program,
                stack_top.cast(),
                flags,
                (&raw mut handover).cast(),
            );
            let started = if child < 0 {
                Err(io::Error::last_os_error())
            } else {
                Ok(child)
            };
            libc::pthread_sigmask(
                libc::SIG_SETMASK,
                &raw const handover.blocked_before,
                ptr::null_mut(),
            );
            started
        };
        let child = started?;
        // SAFETY: the child has opened it, and nobody else knows of it.
        let descriptor = handover
            .listener
            .map(|number| unsafe { OwnedFd::from_raw_fd(number) });
        if let Some(error) = handover.error {
            // SAFETY: the status is not asked for.
            unsafe { libc::waitpid(child, ptr::null_mut(), 0) };
            return Err(error);
        }
        let listener = descriptor
            .zip(self.watched_rights.clone())
            .map(|(descriptor, rights)| Listener {
                descriptor,
                rights,
                refusal: None,
            });
        Ok((child, Events::new(child, listener)))
    }
}

/// The child. It returns only if the program cannot be run.
extern "C" fn become_program(handover: *mut c_void) -> c_int {
    // SAFETY: the parent is held, so the handover is the child's alone, and its lists end in null. The only handler
    // that a pending signal can run here is Ctrl-C's, which the parent gets too and which only wakes a thread.
    unsafe {
        let handover = &mut *handover.cast::<Handover<'_>>();
        let starter = handover.starter;
        // The filter forbids changing the group, so that comes first.
        let is_ready = starter.lead_a_group()
            && handover.install_filter()
            && starter.confine()
            && starter.take_streams_and_folder();
        // Ignoring a signal also drops one that came before the child left the group.
        for stop in [libc::SIGTSTP, libc::SIGTTIN, libc::SIGTTOU] {
            libc::signal(stop, libc::SIG_IGN);
        }
        // Rust ignores this one, and other programs do not expect that.
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::sigprocmask(
            libc::SIG_SETMASK,
            &raw const handover.blocked_before,
            ptr::null_mut(),
        );
        if is_ready {
            libc::execve(
                starter.program.as_ptr(),
                handover.words.as_ptr(),
                handover.variables.as_ptr(),
            );
        }
        handover.error = Some(io::Error::last_os_error());
    }
    CANNOT_RUN
}

// The child's steps. Each tells whether it succeeded.

impl Handover<'_> {
    fn install_filter(&mut self) -> bool {
        let Some(filter) = self.filter else {
            return true;
        };
        self.listener = file_calls::install(filter);
        self.listener.is_some() && file_calls::stop_sharing_descriptors()
    }
}

impl Starter {
    fn lead_a_group(&self) -> bool {
        // SAFETY: these calls take only numbers. A negative owner is a group.
        unsafe {
            libc::setpgid(0, 0) == 0
                && libc::fcntl(
                    self.lifeline.theirs.as_raw_fd(),
                    libc::F_SETOWN,
                    -libc::getpgrp(),
                ) == 0
        }
    }

    fn confine(&self) -> bool {
        let size = libc::rlimit {
            rlim_cur: self.largest_file as _,
            rlim_max: self.largest_file as _,
        };
        // SAFETY: a valid `rlimit`. This fails only if the user's own limit is lower, which will do.
        unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &raw const size) };
        let Some(rules) = &self.landlock_rules else {
            return true;
        };
        // SAFETY: these calls take only numbers.
        unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
                && libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) == 0
        }
    }

    fn take_streams_and_folder(&self) -> bool {
        // SAFETY: the descriptors are open, and the folder is a C string.
        unsafe {
            let has_streams = (0..)
                .zip(&self.streams)
                .all(|(number, stream)| libc::dup2(stream.as_raw_fd(), number) >= 0);
            // A descriptor that has the number already is not copied, and would still close on `exec`.
            let has_lifeline = libc::dup2(self.lifeline.theirs.as_raw_fd(), LIFELINE) >= 0
                && libc::fcntl(LIFELINE, libc::F_SETFD, 0) == 0;
            has_streams
                && has_lifeline
                && self
                    .folder
                    .as_ref()
                    .is_none_or(|folder| libc::chdir(folder.as_ptr()) == 0)
        }
    }
}
