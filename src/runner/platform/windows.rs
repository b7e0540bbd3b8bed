//! A tree is a job object, which ends with its last handle, and so with this process.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Child;
use std::sync::Mutex;
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, INVALID_HANDLE_VALUE, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, GetThreadTimes, OpenThread, ResumeThread, THREAD_QUERY_INFORMATION, THREAD_SUSPEND_RESUME,
    WaitForSingleObject,
};

use super::{Starter, Usage};
use crate::parallel::lock;

/// The handles of the running jobs, as numbers.
static LIVE_JOBS: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// Keeps a crashing child from opening a dialog; children inherit the mode.
pub(crate) fn prepare_process() {
    // SAFETY: takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// The stack's size is fixed by the linker, through `stack_flags`.
pub(crate) fn reserve_stack(_bytes: u64) {}

pub(crate) fn stack_flags(bytes: u64) -> Vec<String> {
    vec![format!("-Wl,--stack,{bytes}")]
}

pub(crate) fn capture_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

/// Ends every tree and starts no more, for a process that is about to exit.
pub(crate) fn end_all_trees() {
    let jobs = lock(&LIVE_JOBS);
    for &job in jobs.iter() {
        // SAFETY: a job leaves the list before its handle is closed.
        unsafe { TerminateJobObject(job as HANDLE, 1) };
    }
    std::mem::forget(jobs);
}

/// # Safety
/// `handle` must come straight from a call that opens one.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub(crate) struct Tree {
    job: OwnedHandle,
    child: Child,
    first_thread: OwnedHandle,
    watched: Usage,
}

impl Tree {
    pub fn start(Starter(command): &mut Starter) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the handles are open, and the limits are passed with their own class and size.
        unsafe {
            let job = owned(CreateJobObjectW(std::ptr::null(), std::ptr::null()))?;
            let size = size_of_val(&limits) as u32;
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            );
            // Suspended, so that it starts no child before it is in the job.
            let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
            let assigned = AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0;
            let resumed = if assigned { resume(child.id()) } else { Err(io::Error::last_os_error()) };
            let first_thread = resumed.or_else(|error| child.kill().and(Err(error)))?;
            lock(&LIVE_JOBS).push(job.as_raw_handle() as usize);
            Ok(Self { job, child, first_thread, watched: Usage::default() })
        }
    }

    /// Waits at most this long, and tells whether the first process has exited.
    pub fn wait(&self, timeout: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), timeout.as_millis() as u32) != WAIT_TIMEOUT }
    }

    /// What the tree has used so far: the job's totals. Wine keeps none, and gives any process the caller's times, so
    /// the first thread's time and the first process's memory count too.
    pub fn usage(&mut self, _cpu_limit: Duration) -> Usage {
        let time = |ticks: u64| Duration::from_nanos(100 * ticks);
        let ticks = |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handles are open, and each buffer is passed with its own class and size.
        let (accounts, limits) = unsafe {
            GetThreadTimes(
                self.first_thread.as_raw_handle(),
                &raw mut created,
                &raw mut exited,
                &raw mut kernel,
                &raw mut user,
            );
            K32GetProcessMemoryInfo(self.child.as_raw_handle(), &raw mut memory, size_of_val(&memory) as u32);
            (
                self.query::<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(JobObjectBasicAccountingInformation),
                self.query::<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>(JobObjectExtendedLimitInformation),
            )
        };
        let first = Usage { cpu: time(ticks(kernel) + ticks(user)), memory: memory.PeakWorkingSetSize as u64 };
        let all = Usage {
            cpu: time((accounts.TotalKernelTime + accounts.TotalUserTime) as u64),
            memory: limits.PeakJobMemoryUsed as u64,
        };
        self.watched = self.watched.at_least(first).at_least(all);
        self.watched
    }

    /// # Safety
    /// `T` must be the structure of `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut information = T::default();
        let (buffer, size) = ((&raw mut information).cast(), size_of::<T>() as u32);
        // SAFETY: the buffer has the type and the size that the class needs.
        unsafe { QueryInformationJobObject(self.job.as_raw_handle(), class, buffer, size, std::ptr::null_mut()) };
        information
    }

    /// Ends whatever still runs. It returns the usage, and how the first process failed if it did.
    pub fn finish(mut self) -> io::Result<(Usage, Option<String>)> {
        let usage = self.usage(Duration::ZERO);
        lock(&LIVE_JOBS).retain(|&job| job != self.job.as_raw_handle() as usize);
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let failure = match self.child.wait()?.code().unwrap_or(1) as u32 {
            0 => None,
            0xc000_0005 => Some("an access violation (a bad memory access)".into()),
            0xc000_00fd => Some("a stack overflow".into()),
            0xc000_0094 => Some("a division by zero".into()),
            code @ 0xc000_0000.. => Some(format!("exception {code:#x}")),
            code => Some(format!("exit code {code}")),
        };
        Ok((usage, failure))
    }
}

/// Lets a suspended process start, and returns its thread.
fn resume(process: u32) -> io::Result<OwnedHandle> {
    let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: the handles are open, and the entry states its size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut found = Thread32First(threads.as_raw_handle(), &raw mut entry);
        while found != 0 {
            if entry.th32OwnerProcessID == process {
                let thread =
                    owned(OpenThread(THREAD_SUSPEND_RESUME | THREAD_QUERY_INFORMATION, 0, entry.th32ThreadID))?;
                ResumeThread(thread.as_raw_handle());
                return Ok(thread);
            }
            found = Thread32Next(threads.as_raw_handle(), &raw mut entry);
        }
    }
    Err(io::Error::other("the new process has no thread"))
}
