use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use libc::pid_t;

use super::launch::{Activity, Usage};
use crate::runner::sandbox::Refusal;

/// The inherited limit stops at 64 MB, so the linker sets the stack's size. It takes 512 MB at most.
pub(crate) fn stack_flags(bytes: u64) -> Vec<String> {
    vec![format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20))]
}

pub(crate) fn capture_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

/// Nothing wakes us here, so exits are polled for.
pub(super) struct Events;

impl Events {
    pub fn wait(&mut self, _timeout: Duration) -> Option<bool> {
        None
    }

    pub fn refusal(self) -> Option<Refusal> {
        None
    }
}

/// The usage of all running processes in a group.
pub(super) fn measure(group: pid_t) -> (Usage, Activity) {
    const PROC_PGRP_ONLY: u32 = 2;
    let mut members: [pid_t; 256] = [0; 256];
    let mut total = Usage::default();
    // SAFETY: each call is given a buffer of its own type with that buffer's size, and all-zero values are valid.
    #[allow(deprecated, reason = "the replacement is a whole crate for one ratio")]
    unsafe {
        libc::proc_listpids(
            PROC_PGRP_ONLY,
            group as u32,
            members.as_mut_ptr().cast(),
            size_of_val(&members) as i32,
        );
        let mut tick: libc::mach_timebase_info = std::mem::zeroed();
        libc::mach_timebase_info(&raw mut tick);
        for member in members.into_iter().filter(|&member| member != 0) {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            libc::proc_pidinfo(
                member,
                libc::PROC_PIDTASKINFO,
                0,
                (&raw mut task).cast(),
                size_of_val(&task) as i32,
            );
            let ticks = task.pti_total_user + task.pti_total_system;
            total.cpu +=
                Duration::from_nanos(ticks * u64::from(tick.numer) / u64::from(tick.denom.max(1)));
            total.memory += task.pti_resident_size;
        }
    }
    (total, Activity::Unknown)
}

pub(super) fn peak_memory(used: &libc::rusage, _watched: bool) -> u64 {
    used.ru_maxrss as u64
}

// macOS can neither limit another process nor adopt orphans, so one that leaves its group is not found.

pub(super) fn limit_cpu(_process: pid_t, _seconds: u64) {}

pub(super) fn adopt_orphans() {}

pub(super) fn may_have_orphans(_ran_long: bool) -> bool {
    false
}

pub(super) fn end_orphans(_live_groups: &[pid_t]) {}
