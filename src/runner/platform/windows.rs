//! A tree is a job object, which ends with its last handle, and so with this process.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, MAX_PATH, WAIT_TIMEOUT};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, GetCurrentThread, GetExitCodeProcess, GetProcessTimes, GetThreadTimes,
    INFINITE, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, ResumeThread, TerminateProcess,
    WaitForSingleObject,
};

use super::launch::{Activity, Finished, Usage};
use super::start::{Starter, Suspended, owned};
use crate::parallel::lock;
use crate::stress::Exit;

/// The handles of the running jobs, as numbers.
static LIVE_JOBS: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// Keeps a crashing child from opening a dialog; children inherit the mode.
pub(crate) fn prepare_process() {
    // SAFETY: takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Windows itself keeps an ignored Ctrl-C from the handlers.
pub(crate) fn keeping_ignored_signals(set_handlers: impl FnOnce()) {
    set_handlers();
}

/// The stack's size is fixed by the linker, through `stack_flags`.
pub(crate) fn prepare_for_solvers(_stack_bytes: u64) {}

pub(crate) fn stack_flags(bytes: u64) -> Vec<String> {
    vec![format!("-Wl,--stack,{bytes}")]
}

/// Some builds of GCC cannot link if their own path has a space, as `Program Files` has, or leaves the code page. So
/// such a tool is started by its folder's short name, where the disk keeps one.
pub(crate) fn as_tools_take_it(tool: &Path) -> PathBuf {
    let is_plain = |path: &Path| {
        path.as_os_str()
            .as_encoded_bytes()
            .iter()
            .all(u8::is_ascii_graphic)
    };
    let Some(in_full) = which::which(tool).ok().filter(|in_full| !is_plain(in_full)) else {
        return tool.into();
    };
    match (in_full.parent().and_then(short_name), in_full.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => tool.into(),
    }
}

fn short_name(path: &Path) -> Option<PathBuf> {
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: the path ends in 0, and the buffer is passed with its length.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short = short
        .get(..length as usize)
        .filter(|short| !short.is_empty())?;
    Some(OsString::from_wide(short).into())
}

pub(crate) fn as_file(pipe: impl Into<OwnedHandle>) -> File {
    pipe.into().into()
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

/// `GetProcessTimes` or `GetThreadTimes`.
type TimesCall = unsafe extern "system" fn(
    HANDLE,
    *mut FILETIME,
    *mut FILETIME,
    *mut FILETIME,
    *mut FILETIME,
) -> i32;

/// Windows counts time in steps of 100 ns.
fn duration_of(steps: u64) -> Duration {
    Duration::from_nanos(100 * steps)
}

/// # Safety
/// `handle` must be open, and of the kind that `call` takes.
unsafe fn cpu_of(handle: HANDLE, call: TimesCall) -> Duration {
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: all four pointers are to live locals.
    unsafe {
        call(
            handle,
            &raw mut created,
            &raw mut exited,
            &raw mut kernel,
            &raw mut user,
        )
    };
    let steps =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    duration_of(steps(kernel) + steps(user))
}

pub(crate) fn process_cpu() -> Duration {
    // SAFETY: a process's own handle is always open.
    unsafe { cpu_of(GetCurrentProcess(), GetProcessTimes) }
}

pub(crate) fn thread_cpu() -> Duration {
    // SAFETY: a thread's own handle is always open.
    unsafe { cpu_of(GetCurrentThread(), GetThreadTimes) }
}

pub(in crate::runner) struct Tree {
    job: OwnedHandle,
    child: OwnedHandle,
    first_thread: OwnedHandle,
    watched: Usage,
}

impl Tree {
    pub fn start(starter: &mut Starter) -> io::Result<Self> {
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
            let Suspended { process, thread } = starter.start_suspended()?;
            if AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) == 0 {
                let error = io::Error::last_os_error();
                TerminateProcess(process.as_raw_handle(), 1);
                return Err(error);
            }
            lock(&LIVE_JOBS).push(job.as_raw_handle() as usize);
            ResumeThread(thread.as_raw_handle());
            Ok(Self {
                job,
                child: process,
                first_thread: thread,
                watched: Usage::default(),
            })
        }
    }

    /// Waits at most this long, and tells whether the first process has exited.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.child.as_raw_handle(), timeout.as_millis() as u32)
                != WAIT_TIMEOUT
        }
    }

    /// Nothing is needed, as the job ends with this process.
    pub fn limit_cpu(&self, _limit: Duration) {}

    /// What the tree has used so far.
    pub fn measure(&mut self) -> (Usage, Activity) {
        let now = Usage {
            cpu: self.cpu(),
            memory: self.memory(),
        };
        self.watched = self.watched.at_least(now);
        (self.watched, Activity::Unknown)
    }

    /// Wine keeps no totals for a job, and gives any process the caller's times, so the first thread's time counts too.
    fn cpu(&self) -> Duration {
        // SAFETY: the handle is open, and the structure is that of its class.
        unsafe {
            let job: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
                self.query(JobObjectBasicAccountingInformation);
            let of_job = duration_of((job.TotalKernelTime + job.TotalUserTime) as u64);
            of_job.max(cpu_of(self.first_thread.as_raw_handle(), GetThreadTimes))
        }
    }

    /// By the working sets. The job's own peak is of committed memory, which counts an array that is never touched.
    fn memory(&self) -> u64 {
        // SAFETY: the structure is that of its class.
        let members: ProcessList = unsafe { self.query(JobObjectBasicProcessIdList) };
        // SAFETY: each handle comes straight from the call that opens it.
        let open = |&id: &usize| unsafe {
            owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)).ok()
        };
        let mut highest_peak = memory_of(&self.child).PeakWorkingSetSize;
        let mut in_use = 0;
        for process in members
            .ids
            .iter()
            .take(members.listed as usize)
            .filter_map(open)
        {
            let used = memory_of(&process);
            highest_peak = highest_peak.max(used.PeakWorkingSetSize);
            in_use += used.WorkingSetSize;
        }
        highest_peak.max(in_use) as u64
    }

    /// # Safety
    /// `T` must be the structure of `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut information = T::default();
        let (buffer, size) = ((&raw mut information).cast(), size_of::<T>() as u32);
        // SAFETY: the buffer has the type and the size that the class needs.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                buffer,
                size,
                std::ptr::null_mut(),
            )
        };
        information
    }

    /// Ends whatever still runs.
    pub fn finish(mut self) -> io::Result<Finished> {
        let (usage, _) = self.measure();
        lock(&LIVE_JOBS).retain(|&job| job != self.job.as_raw_handle() as usize);
        let mut code = 0;
        // SAFETY: the handles are open.
        unsafe {
            TerminateJobObject(self.job.as_raw_handle(), 1);
            WaitForSingleObject(self.child.as_raw_handle(), INFINITE);
            if GetExitCodeProcess(self.child.as_raw_handle(), &raw mut code) == 0 {
                return Err(io::Error::last_os_error());
            }
        }
        let failure = match code {
            0 => None,
            0xc000_0005 => Some(Exit::BadAccess("0xC0000005")),
            0xc000_001d => Some(Exit::IllegalInstruction("0xC000001D")),
            0xc000_0094 => Some(Exit::DivisionByZero("0xC0000094")),
            0xc000_00fd => Some(Exit::StackOverflow),
            0xc000_0000.. => Some(Exit::Exception(code)),
            _ => Some(Exit::Code(code)),
        };
        Ok(Finished {
            usage,
            failure,
            refusal: None,
        })
    }
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for as many processes as a solver may fairly have.
#[repr(C)]
#[derive(Default)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

fn memory_of(process: &OwnedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the buffer is passed with its size.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &raw mut memory,
            size_of_val(&memory) as u32,
        )
    };
    memory
}
