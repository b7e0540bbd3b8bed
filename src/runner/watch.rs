//! Holding a running program to its limits.

use std::io;
use std::time::{Duration, Instant};

use super::meter;
use super::platform::{Activity, Finished, Starter, Tree, Usage};
use super::settings::Limits;
use crate::stress::Ending;

/// A program may sleep for this many times its limit, and this much longer.
const SLEEP_FACTOR: u32 = 2;
const SLEEP_MARGIN: Duration = Duration::from_secs(1);

/// Where the system does not tell who is runnable, a program that has had one part in this many of the time is taken
/// to be crowded out by others, and not asleep.
const CROWDED_SHARE: u32 = 50;

/// What is known of one run.
///
/// Time on the wall clock says nothing on a busy machine. So a program is held to its CPU time, and to the time for
/// which it did not even want the processor.
pub(super) struct Watch {
    limits: Limits,
    start: Instant,
    last_look: Instant,
    pub asleep: Duration,
}

impl Watch {
    pub fn start(limits: Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            start: now,
            last_look: now,
            asleep: Duration::ZERO,
        }
    }

    /// Takes one measurement, and gives the limit that the program has passed, if any.
    pub fn look(&mut self, usage: Usage, activity: Activity, now: Instant) -> Option<Ending> {
        let is_asleep = match activity {
            Activity::Runnable => false,
            Activity::Asleep => true,
            Activity::Unknown => usage.cpu * CROWDED_SHARE < now - self.start,
        };
        if is_asleep {
            self.asleep += now - self.last_look;
        }
        self.last_look = now;
        self.passed_limit(usage)
    }

    fn passed_limit(&self, usage: Usage) -> Option<Ending> {
        if usage.memory > self.limits.memory {
            Some(Ending::OverMemory)
        } else if usage.cpu > self.limits.time {
            Some(Ending::OverTime(self.limits.time))
        } else if self.asleep > SLEEP_FACTOR * self.limits.time + SLEEP_MARGIN {
            Some(Ending::Idle {
                asleep: self.asleep,
                cpu: usage.cpu,
            })
        } else {
            None
        }
    }
}

pub(super) struct Watched {
    pub finished: Finished,
    pub passed_limit: Option<Ending>,
}

/// Runs a program until it exits or passes a limit, and charges its time. It is measured once every `tick`, and then
/// `has_written_too_much` is asked too.
pub(super) fn run_watched(
    starter: &mut Starter,
    limits: Limits,
    tick: Duration,
    has_written_too_much: impl Fn() -> bool,
) -> io::Result<Watched> {
    let mut tree = Tree::start(starter)?;
    let mut watch = Watch::start(limits);
    let mut passed_limit = None;
    while passed_limit.is_none() && !tree.wait(tick) {
        tree.limit_cpu(limits.time);
        let (usage, activity) = tree.measure();
        passed_limit = if has_written_too_much() {
            Some(Ending::OverOutput)
        } else {
            watch.look(usage, activity, Instant::now())
        };
    }
    let finished = tree.finish()?;
    // Sleep counts too, or no budget would end the tests of a program that sleeps.
    meter::charge(finished.usage.cpu + watch.asleep);
    let passed_limit = passed_limit.or_else(|| watch.passed_limit(finished.usage));
    Ok(Watched {
        finished,
        passed_limit,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(seconds: u64, cpu_milliseconds: u64, activity: Activity) -> Option<Ending> {
        let mut watch = Watch::start(Limits {
            time: Duration::from_secs(1),
            memory: 1,
        });
        let usage = Usage {
            cpu: Duration::from_millis(cpu_milliseconds),
            memory: 0,
        };
        watch.look(usage, activity, watch.start + Duration::from_secs(seconds))
    }

    #[test]
    fn waiting_for_the_processor_is_free_and_sleeping_is_not() {
        assert_eq!(after(1000, 1, Activity::Runnable), None);
        assert_eq!(after(20, 900, Activity::Unknown), None);
        assert_eq!(after(2, 1, Activity::Asleep), None);
        assert!(matches!(
            after(4, 900, Activity::Asleep),
            Some(Ending::Idle { .. })
        ));
        assert!(matches!(
            after(4, 1, Activity::Unknown),
            Some(Ending::Idle { .. })
        ));
        assert!(matches!(
            after(2, 1001, Activity::Runnable),
            Some(Ending::OverTime(_))
        ));
    }
}
