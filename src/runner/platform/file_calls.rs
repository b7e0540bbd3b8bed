//! Watching a contestant's calls that take a path.
//!
//! Landlock refuses in silence, and a coach should learn who tried to read the answers. So a seccomp filter holds each
//! such call until we have looked at its path. Reading and writing we only note, and Landlock decides. What Landlock
//! does not cover is refused here: sockets, and changing a file's mode, owner, times or attributes.

use std::ffi::OsStr;
use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use libc::{c_long, seccomp_notif, sock_filter};

use crate::runner::sandbox::{Refusal, Rights};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    /// The argument after the path holds the flags, which tell reading from writing.
    Open,
    Change,
    /// A change that Landlock would let through.
    ChangeMetadata,
}

/// Where a call has its path.
#[derive(Clone, Copy)]
enum PathArgument {
    First,
    /// The first is the folder that it starts from.
    Second,
}

use Intent::{Change, ChangeMetadata, Open};
use PathArgument::{First, Second};

/// These have the same numbers on all processors, and are too new for the `libc` crate.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;

const WATCHED: &[(c_long, Intent, PathArgument)] = &[
    (libc::SYS_openat, Open, Second),
    (libc::SYS_unlinkat, Change, Second),
    (libc::SYS_mkdirat, Change, Second),
    (libc::SYS_renameat2, Change, Second),
    (libc::SYS_truncate, Change, First),
    (libc::SYS_fchmodat, ChangeMetadata, Second),
    (libc::SYS_fchownat, ChangeMetadata, Second),
    (libc::SYS_utimensat, ChangeMetadata, Second),
    (FCHMODAT2, ChangeMetadata, Second),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, Open, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_creat, Change, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_unlink, Change, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rmdir, Change, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_mkdir, Change, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rename, Change, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_renameat, Change, Second),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_chmod, ChangeMetadata, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_chown, ChangeMetadata, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_lchown, ChangeMetadata, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_utime, ChangeMetadata, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_utimes, ChangeMetadata, First),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_futimesat, ChangeMetadata, Second),
];

/// Refused without a word, since right programs' runtimes try some of these, and do without.
const FORBIDDEN: &[c_long] = &[
    // A child that left its group would outlive a devilcity that is killed.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_fchmod,
    libc::SYS_fchown,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SETXATTRAT,
    REMOVEXATTRAT,
];

/// The kernel's number for this processor's set of calls, from `linux/audit.h`.
const ARCHITECTURE: Option<u32> = match std::env::consts::ARCH.as_bytes() {
    b"x86_64" => Some(0xc000_003e),
    b"aarch64" => Some(0xc000_00b7),
    _ => None,
};

/// Runtimes look about in these as they start, which is nothing that a contestant did.
const SYSTEM_FOLDERS: [&str; 3] = ["/proc", "/sys", "/dev"];

/// The filter, if this system can install it. That is tried on a thread that then ends.
pub(super) static FILTER: LazyLock<Option<Vec<sock_filter>>> = LazyLock::new(|| {
    let filter = filter(ARCHITECTURE?);
    let trial = std::thread::scope(|scope| {
        scope
            .spawn(|| {
                // SAFETY: the descriptor is new, and the thread makes none of the watched calls before it ends.
                let listener = unsafe { OwnedFd::from_raw_fd(install(&filter)?) };
                drop(listener);
                stop_sharing_descriptors().then_some(())
            })
            .join()
    });
    trial.ok().flatten().map(|()| filter)
});

fn filter(architecture: u32) -> Vec<sock_filter> {
    let statement = |code: u32, k: u32| sock_filter {
        code: code as u16,
        jt: 0,
        jf: 0,
        k,
    };
    let load = |offset: usize| statement(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32);
    let equals = |number: u32| statement(libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K, number);
    let give = |action: u32| statement(libc::BPF_RET | libc::BPF_K, action);

    // A 32-bit program has other numbers, and is left to Landlock alone.
    let mut program = vec![
        load(std::mem::offset_of!(libc::seccomp_data, arch)),
        sock_filter {
            jt: 1,
            ..equals(architecture)
        },
        give(libc::SECCOMP_RET_ALLOW),
        load(std::mem::offset_of!(libc::seccomp_data, nr)),
    ];
    let watched = WATCHED
        .iter()
        .map(|&(call, ..)| (call, libc::SECCOMP_RET_USER_NOTIF));
    let forbidden = FORBIDDEN
        .iter()
        .map(|&call| (call, libc::SECCOMP_RET_ERRNO | libc::EACCES as u32));
    for (call, action) in watched.chain(forbidden) {
        program.push(sock_filter {
            jf: 1,
            ..equals(call as u32)
        });
        program.push(give(action));
    }
    program.push(give(libc::SECCOMP_RET_ALLOW));
    program
}

/// Puts this thread under the filter, and returns the descriptor on which its calls arrive. It allocates nothing.
pub(super) fn install(filter: &[sock_filter]) -> Option<RawFd> {
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut(),
    };
    // Without the second flag, older kernels slow a filtered program down to guard against speculation.
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the kernel only reads the program.
    let listener = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            flags,
            &raw const program,
        )
    };
    (listener >= 0).then_some(listener as RawFd)
}

/// Gives this thread a table of descriptors of its own. Containers forbid `unshare`, so an empty range is closed.
pub(super) fn stop_sharing_descriptors() -> bool {
    // SAFETY: no descriptor has this number.
    unsafe {
        libc::syscall(
            libc::SYS_close_range,
            u32::MAX,
            u32::MAX,
            libc::CLOSE_RANGE_UNSHARE,
        ) == 0
    }
}

/// Our end of one run's filter.
pub(super) struct Listener {
    pub descriptor: OwnedFd,
    pub rights: Arc<Rights>,
    /// The first of the gravest kind.
    pub refusal: Option<Refusal>,
}

impl Listener {
    /// Looks at the call that is waiting, and lets it go on.
    pub fn answer(&mut self) {
        // SAFETY: an all-zero request is valid, and is what the kernel asks for.
        let mut request: seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the buffer has the type that the request names. It fails if the caller has been killed.
        if unsafe {
            libc::ioctl(
                self.descriptor.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_RECV,
                &raw mut request,
            )
        } != 0
        {
            return;
        }
        let mut response = libc::seccomp_notif_resp {
            id: request.id,
            val: 0,
            error: 0,
            flags: libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
        };
        if let Some(&(_, intent, argument)) = WATCHED
            .iter()
            .find(|(call, ..)| *call == c_long::from(request.data.nr))
        {
            self.keep_refusal(&request, intent, argument);
            if intent == ChangeMetadata {
                response.flags = 0;
                response.error = -libc::EACCES;
            }
        }
        // SAFETY: as above.
        unsafe {
            libc::ioctl(
                self.descriptor.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_SEND,
                &raw mut response,
            )
        };
    }

    fn keep_refusal(&mut self, request: &seccomp_notif, intent: Intent, argument: PathArgument) {
        // Nothing is graver, so no further path need be read.
        if matches!(self.refusal, Some(Refusal::Reading(_))) {
            return;
        }
        let Some(new) = self.refusal_of(request, intent, argument) else {
            return;
        };
        if self
            .refusal
            .as_ref()
            .is_none_or(|known| new.is_graver_than(known))
        {
            self.refusal = Some(new);
        }
    }

    fn refusal_of(
        &self,
        request: &seccomp_notif,
        intent: Intent,
        argument: PathArgument,
    ) -> Option<Refusal> {
        let arguments = request.data.args;
        let (start, address, flags) = match argument {
            First => (libc::AT_FDCWD, arguments[0], arguments[1] as i32),
            Second => (arguments[0] as RawFd, arguments[1], arguments[2] as i32),
        };
        let path = real_path(request.pid, start, &read_path(request.pid, address)?)?;
        let is_within = |folder: &Path| path.starts_with(folder);
        if is_within(&self.rights.writable)
            || SYSTEM_FOLDERS.map(Path::new).into_iter().any(is_within)
        {
            return None;
        }
        let only_reads = intent == Open
            && flags & (libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC) == libc::O_RDONLY;
        if !only_reads {
            return Some(Refusal::Changing(path));
        }
        let is_readable = self
            .rights
            .readable
            .as_ref()?
            .iter()
            .any(|folder| is_within(folder));
        (!is_readable && path.is_file()).then_some(Refusal::Reading(path))
    }
}

/// The text at an address in another process.
fn read_path(process: u32, address: u64) -> Option<PathBuf> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    let length = File::open(format!("/proc/{process}/mem"))
        .ok()?
        .read_at(&mut bytes, address)
        .ok()?;
    let text = bytes[..length].split(|&byte| byte == 0).next()?;
    Some(OsStr::from_bytes(text).into())
}

/// Where a path leads for another process. `None` if not even its folder exists, as then nothing was refused.
fn real_path(process: u32, start: RawFd, path: &Path) -> Option<PathBuf> {
    // These lead to its own streams, and would lead us to ours.
    if ["/dev", "/proc/self"]
        .iter()
        .any(|folder| path.starts_with(folder))
    {
        return None;
    }
    let start = match start {
        libc::AT_FDCWD => format!("/proc/{process}/cwd"),
        descriptor => format!("/proc/{process}/fd/{descriptor}"),
    };
    let path = Path::new(&start).join(path);
    let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder)
}
