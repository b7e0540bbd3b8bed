//! Starting a program by `CreateProcessW`.
//!
//! It must be suspended until it is in its job. The standard library can start it so, but drops the thread's handle
//! that resumes it, and finding that again means listing every thread of the system.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::sync::Mutex;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{
    HANDLE, HANDLE_FLAG_INHERIT, INVALID_HANDLE_VALUE, SetHandleInformation,
};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, CREATE_UNICODE_ENVIRONMENT, CreateProcessW, PROCESS_INFORMATION,
    STARTF_USESTDHANDLES, STARTUPINFOW,
};

use super::launch::Launch;
use crate::parallel::lock;
use crate::runner::sandbox::Confinement;

/// A child inherits every inheritable handle, so one job's streams are inheritable only while it holds this.
static INHERITING: Mutex<()> = Mutex::new(());

pub(crate) fn confinement() -> Confinement {
    Confinement::Absent
}

pub(in crate::runner) struct Starter {
    command_line: Vec<u16>,
    environment: Vec<u16>,
    folder: Option<Vec<u16>>,
    streams: [File; 3],
}

pub(super) struct Suspended {
    pub process: OwnedHandle,
    pub thread: OwnedHandle,
}

/// # Safety
/// `handle` must come straight from a call that opens one.
pub(super) unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn ended(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

/// A word as the C runtime reads it back: in quotes, with the backslashes before a quote doubled.
fn quoted(word: &OsString) -> Vec<u16> {
    const QUOTE: u16 = b'"' as u16;
    const BACKSLASH: u16 = b'\\' as u16;
    let needs_quotes = |unit| [b' ', b'\t', b'"'].map(u16::from).contains(&unit);
    if !word.is_empty() && !word.encode_wide().any(needs_quotes) {
        return word.encode_wide().collect();
    }
    let mut text = vec![QUOTE];
    let mut backslashes = 0;
    for unit in word.encode_wide() {
        if unit == QUOTE {
            text.extend(std::iter::repeat_n(BACKSLASH, backslashes + 1));
        }
        backslashes = if unit == BACKSLASH {
            backslashes + 1
        } else {
            0
        };
        text.push(unit);
    }
    text.extend(std::iter::repeat_n(BACKSLASH, backslashes));
    text.push(QUOTE);
    text
}

/// Here the program's job object ends it with us, so this holds nothing.
pub(in crate::runner) struct Lifeline;

impl Starter {
    pub fn new(launch: Launch<'_>) -> io::Result<Self> {
        let mut variables = launch.environment();
        variables.sort_by_key(|(name, _)| name.to_ascii_uppercase());
        let assignments = variables
            .into_iter()
            .flat_map(|(name, value)| ended([name, value].join(OsStr::new("="))));
        let words: Vec<Vec<u16>> = launch.words.iter().map(quoted).collect();
        let mut command_line = words.join(&u16::from(b' '));
        command_line.push(0);
        Ok(Self {
            command_line,
            environment: assignments.chain([0]).collect(),
            folder: launch.folder.map(ended),
            streams: launch.streams,
        })
    }

    /// Closes our copies of the program's streams.
    pub fn into_lifeline(self) -> Lifeline {
        Lifeline
    }

    pub(super) fn start_suspended(&mut self) -> io::Result<Suspended> {
        let streams = self.streams.each_ref().map(AsRawHandle::as_raw_handle);
        let startup = STARTUPINFOW {
            cb: size_of::<STARTUPINFOW>() as u32,
            dwFlags: STARTF_USESTDHANDLES,
            hStdInput: streams[0],
            hStdOutput: streams[1],
            hStdError: streams[2],
            ..Default::default()
        };
        let mut made = PROCESS_INFORMATION::default();
        let mut command_line = self.command_line.clone();
        let _turn = lock(&INHERITING);
        // SAFETY: the handles are open, every text ends in 0, and the call may write to its own copy of the line.
        unsafe {
            let set_inheritable = |flags| {
                streams.map(|stream| SetHandleInformation(stream, HANDLE_FLAG_INHERIT, flags))
            };
            set_inheritable(HANDLE_FLAG_INHERIT);
            let started = CreateProcessW(
                ptr::null(),
                command_line.as_mut_ptr(),
                ptr::null(),
                ptr::null(),
                true.into(),
                CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT,
                self.environment.as_ptr().cast(),
                self.folder.as_ref().map_or(ptr::null(), Vec::as_ptr),
                &raw const startup,
                &raw mut made,
            );
            let error = io::Error::last_os_error();
            set_inheritable(0);
            if started == 0 {
                Err(error)
            } else {
                Ok(Suspended {
                    process: owned(made.hProcess)?,
                    thread: owned(made.hThread)?,
                })
            }
        }
    }
}
