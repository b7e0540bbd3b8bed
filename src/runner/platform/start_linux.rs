//! Starting a program by `clone`, in the parent's memory.
//!
//! `posix_spawn`, which the standard library uses, maps a stack and resets every signal for each start. It also lets a
//! Ctrl-Z stop the child just after that has left the terminal's group, and then the parent waits for it for ever.

use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_void};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::{env, io, ptr};

use super::launch::Launch;

/// Ample for a few system calls and a signal handler.
const STACK_BYTES: usize = 64 << 10;

pub(crate) struct Starter {
    program: CString,
    words: Vec<CString>,
    variables: Vec<CString>,
    folder: Option<CString>,
    streams: [File; 3],
    stack: Vec<u128>,
}

/// All that the child needs, since it must not allocate.
struct Handover<'a> {
    starter: &'a Starter,
    words: Vec<*const c_char>,
    variables: Vec<*const c_char>,
    blocked_before: libc::sigset_t,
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
    if program.as_bytes().contains(&b'/') {
        return Ok(program.into());
    }
    let folders = env::var_os("PATH").unwrap_or_else(|| "/bin:/usr/bin".into());
    let runs = |path: &PathBuf| {
        path.metadata()
            .is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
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
        Ok(Self {
            program: c_text(locate(&launch.words[0])?)?,
            words: launch.words.iter().map(c_text).collect::<Result<_, _>>()?,
            variables: variables.map(assignment).collect::<Result<_, _>>()?,
            folder: launch.folder.map(c_text).transpose()?,
            streams: launch.streams,
            stack: vec![0; STACK_BYTES / size_of::<u128>()],
        })
    }

    /// Starts the program as the leader of a new group.
    pub(super) fn start_group(&mut self) -> io::Result<libc::pid_t> {
        let stack_top = self.stack.as_mut_ptr_range().end;
        let (words, variables) = (pointers(&self.words), pointers(&self.variables));
        // SAFETY: an all-zero `sigset_t` is valid. `CLONE_VFORK` holds this thread until the child has no more use for
        // the stack and the handover.
        unsafe {
            let mut all = std::mem::zeroed();
            let mut handover = Handover {
                starter: self,
                words,
                variables,
                blocked_before: all,
                error: None,
            };
            libc::sigfillset(&raw mut all);
            libc::pthread_sigmask(
                libc::SIG_SETMASK,
                &raw const all,
                &raw mut handover.blocked_before,
            );
            let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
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
            let Some(error) = handover.error else {
                return started;
            };
            libc::waitpid(child, ptr::null_mut(), 0);
            Err(error)
        }
    }
}

/// The child. It returns only if the program cannot be run.
extern "C" fn become_program(handover: *mut c_void) -> c_int {
    // SAFETY: the parent is held, so the handover is the child's alone, and its lists end in null. The only handler
    // that a pending signal can run here is Ctrl-C's, which the parent gets too and which only wakes a thread.
    unsafe {
        let handover = &mut *handover.cast::<Handover<'_>>();
        let Starter {
            program,
            folder,
            streams,
            ..
        } = handover.starter;
        let is_ready = libc::setpgid(0, 0) == 0
            && (0..)
                .zip(streams)
                .all(|(number, stream)| libc::dup2(stream.as_raw_fd(), number) >= 0)
            && folder
                .as_ref()
                .is_none_or(|folder| libc::chdir(folder.as_ptr()) == 0);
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
                program.as_ptr(),
                handover.words.as_ptr(),
                handover.variables.as_ptr(),
            );
        }
        handover.error = Some(io::Error::last_os_error());
    }
    127
}
