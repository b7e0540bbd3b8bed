//! The work that budgets count: the CPU time of devilcity and of the programs that it has run.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::platform;
use crate::budget::Meter;

pub(super) const PROCESS_METER: Meter = Meter::Cpu(work_of_process);

/// For work that stays on one thread, while other threads do work of their own.
pub(crate) const THREAD_METER: Meter = Meter::Cpu(work_of_thread);

static CHARGED_NANOSECONDS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static CHARGED_TO_THREAD: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Counts the time that a program has taken.
pub(super) fn charge(time: Duration) {
    CHARGED_NANOSECONDS.fetch_add(time.as_nanos() as u64, Ordering::Relaxed);
    CHARGED_TO_THREAD.set(CHARGED_TO_THREAD.get() + time);
}

fn work_of_process() -> Duration {
    platform::process_cpu() + Duration::from_nanos(CHARGED_NANOSECONDS.load(Ordering::Relaxed))
}

pub(super) fn work_of_thread() -> Duration {
    platform::thread_cpu() + CHARGED_TO_THREAD.get()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_is_charged_only_for_its_own_programs() {
        let hour = Duration::from_secs(3600);
        let others = std::thread::spawn(move || {
            charge(hour);
            work_of_thread()
        });
        assert!(others.join().unwrap() >= hour);
        assert!(work_of_thread() < hour && work_of_process() >= hour);
    }
}
