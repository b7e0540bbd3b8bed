//! How long work may go on.
//!
//! A budget on the wall clock would let a busy machine change the report. So the command line's budgets count CPU
//! time, and the wall clock only ends what the user asked to be ended by it.

use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// What a counted run stands for: about the start of a small compiled program.
const COUNTED_RUN: Duration = Duration::from_millis(1);

/// Asking the system for CPU time is slow, so a reading serves for this long.
const READING_LIFE: Duration = Duration::from_micros(500);

/// What a clock counts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Meter {
    /// For a closure, whose CPU time cannot be told from that of the program around it.
    Wall,
    /// The function gives the CPU time that has been used so far.
    #[cfg_attr(
        not(any(test, feature = "cli")),
        expect(dead_code, reason = "for programs")
    )]
    Cpu(fn() -> Duration),
    /// Time passes only when the solver runs, so that a test repeats exactly.
    #[cfg_attr(not(test), expect(dead_code, reason = "for tests"))]
    Runs,
}

/// A part of the work that has a budget of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "the later stages need a source")
)]
pub(crate) enum Stage {
    /// The cases that show each kind of grid once.
    FirstRound,
    Shrinking,
    Naming,
    /// The search for an edit.
    Line,
    /// Trying the grids that are like a failing one.
    Nearby,
    /// Listing the lines that were never reached.
    Coverage,
}

/// The stages that ran out of their budgets.
pub(crate) type CutShort = BTreeSet<Stage>;

pub(crate) struct Clock {
    meter: Meter,
    /// Every budget is multiplied by this.
    effort: f64,
    start: Instant,
    runs: AtomicU32,
    /// The last reading of the CPU time, and how long after the start it was taken, in nanoseconds.
    reading: AtomicU64,
    read_at: AtomicU64,
    wall_limit: Duration,
    /// What this clock showed when the wall limit was first seen to have passed.
    overtime_start: OnceLock<Duration>,
}

impl Clock {
    pub fn start(meter: Meter, effort: f64) -> Self {
        let first_reading = match meter {
            Meter::Cpu(read) => read(),
            Meter::Wall | Meter::Runs => Duration::ZERO,
        };
        Self {
            meter,
            effort,
            start: Instant::now(),
            runs: AtomicU32::new(0),
            reading: AtomicU64::new(first_reading.as_nanos() as u64),
            read_at: AtomicU64::new(0),
            wall_limit: Duration::MAX,
            overtime_start: OnceLock::new(),
        }
    }

    /// Makes every deadline pass once this much real time has gone by, unless it allows overtime.
    pub fn with_wall_limit(self, wall_limit: Duration) -> Self {
        Self { wall_limit, ..self }
    }

    pub fn count_run(&self) {
        self.runs.fetch_add(1, Ordering::Relaxed);
    }

    pub fn after(&self, budget: Duration) -> Deadline<'_> {
        Deadline {
            clock: self,
            at: self.now().saturating_add(self.scaled(budget)),
            overtime: Duration::ZERO,
        }
    }

    fn scaled(&self, budget: Duration) -> Duration {
        Duration::try_from_secs_f64(budget.as_secs_f64() * self.effort).unwrap_or(Duration::MAX)
    }

    fn elapsed(&self) -> Duration {
        match self.meter {
            Meter::Runs => COUNTED_RUN * self.runs.load(Ordering::Relaxed),
            Meter::Wall | Meter::Cpu(_) => self.start.elapsed(),
        }
    }

    fn now(&self) -> Duration {
        let elapsed = self.elapsed();
        let Meter::Cpu(read) = self.meter else {
            return elapsed;
        };
        let read_at = Duration::from_nanos(self.read_at.load(Ordering::Relaxed));
        if elapsed > read_at + READING_LIFE {
            self.read_at
                .store(elapsed.as_nanos() as u64, Ordering::Relaxed);
            self.reading
                .fetch_max(read().as_nanos() as u64, Ordering::Relaxed);
        }
        Duration::from_nanos(self.reading.load(Ordering::Relaxed))
    }

    /// The work that has been done since the wall limit, if that has passed.
    fn overtime(&self) -> Option<Duration> {
        if self.wall_limit == Duration::MAX || self.elapsed() < self.wall_limit {
            return None;
        }
        let now = self.now();
        Some(now.saturating_sub(*self.overtime_start.get_or_init(|| now)))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    clock: &'a Clock,
    at: Duration,
    /// The work that is allowed after the clock's wall limit.
    overtime: Duration,
}

impl Deadline<'_> {
    pub fn has_passed(self) -> bool {
        self.clock.now() >= self.at
            || self
                .clock
                .overtime()
                .is_some_and(|done| done >= self.overtime)
    }

    /// This deadline, or `budget` from now if that is sooner.
    pub fn within(self, budget: Duration) -> Self {
        Self {
            at: self.at.min(self.clock.after(budget).at),
            ..self
        }
    }

    /// This deadline, or `budget` from now if that is later. The wall limit still holds.
    pub fn at_least(self, budget: Duration) -> Self {
        Self {
            at: self.at.max(self.clock.after(budget).at),
            ..self
        }
    }

    /// A later deadline, which also allows so much work after the wall limit.
    pub fn extended(self, budget: Duration) -> Self {
        let more = self.clock.scaled(budget);
        Self {
            clock: self.clock,
            at: self.at.saturating_add(more),
            overtime: self.overtime.saturating_add(more),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(clock: &Clock, runs: usize) {
        for _ in 0..runs {
            clock.count_run();
        }
    }

    #[test]
    fn a_budget_of_cpu_time_is_not_used_up_by_waiting() {
        let clock = Clock::start(Meter::Cpu(|| Duration::from_secs(7)), 1.0);
        let deadline = clock.after(Duration::from_nanos(1));
        std::thread::sleep(4 * READING_LIFE);
        assert!(!deadline.has_passed());
    }

    #[test]
    fn effort_multiplies_every_budget() {
        let clock = Clock::start(Meter::Runs, 2.0);
        let deadline = clock.after(Duration::MAX).within(4 * COUNTED_RUN);
        run(&clock, 7);
        assert!(!deadline.has_passed());
        run(&clock, 1);
        assert!(deadline.has_passed());
        assert!(!deadline.at_least(COUNTED_RUN).has_passed());
    }

    #[test]
    fn only_an_extended_deadline_outlasts_the_wall_limit() {
        let clock = Clock::start(Meter::Runs, 1.0).with_wall_limit(5 * COUNTED_RUN);
        let plain = clock.after(Duration::MAX);
        let extended = plain.extended(3 * COUNTED_RUN);
        run(&clock, 5);
        assert!(plain.has_passed() && plain.at_least(Duration::MAX).has_passed());
        assert!(!extended.has_passed());
        run(&clock, 3);
        assert!(extended.has_passed());
    }
}
