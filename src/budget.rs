//! How long work may go on: by the clock, or in tests by a count of the solver's runs.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

/// What a counted run stands for: about the start of a small compiled program.
const COUNTED_RUN: Duration = Duration::from_millis(1);

pub(crate) enum Clock {
    Wall(Instant),
    /// Time passes only when the solver runs, so results do not depend on the machine.
    Counted(AtomicU32),
}

impl Clock {
    pub fn start(counts_runs: bool) -> Self {
        if counts_runs {
            Self::Counted(AtomicU32::new(0))
        } else {
            Self::Wall(Instant::now())
        }
    }

    pub fn now(&self) -> Duration {
        match self {
            Self::Wall(start) => start.elapsed(),
            Self::Counted(runs) => COUNTED_RUN * runs.load(Ordering::Relaxed),
        }
    }

    pub fn count_run(&self) {
        if let Self::Counted(runs) = self {
            runs.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn after(&self, time: Duration) -> Deadline<'_> {
        Deadline {
            clock: self,
            at: self.now().saturating_add(time),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    clock: &'a Clock,
    at: Duration,
}

impl Deadline<'_> {
    pub fn has_passed(self) -> bool {
        self.clock.now() >= self.at
    }

    /// This deadline, or `time` from now if that is sooner.
    pub fn within(self, time: Duration) -> Self {
        Self {
            at: self.at.min(self.clock.after(time).at),
            ..self
        }
    }

    pub fn extended(self, time: Duration) -> Self {
        Self {
            at: self.at.saturating_add(time),
            ..self
        }
    }
}
