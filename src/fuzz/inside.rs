//! The build that shows what a program does inside.

use std::io;

use super::cost;
use crate::generate::Case;
use crate::observe::ComparisonLogger;
use crate::runner::{EarlyStop, Site, TestBed, Traced};

pub(super) enum Inside<'a> {
    /// Through the compiler's hooks, which is by far the faster.
    Hooked(Traced),
    /// Through a copy of the source that logs its comparisons.
    Logging(ComparisonLogger<'a>),
    Unseen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TracedResult {
    Right,
    /// A wrong output, a crash, or a run past a limit.
    Wrong,
    /// It got to the comparison that was asked about, and ended before its output. A hooked build is stopped there on
    /// purpose. A logging copy cannot be, and runs on until its log is full.
    Stopped,
    /// No output was seen, so the ordinary build must be run.
    NoOutput,
}

pub(super) struct InsideRun {
    pub result: TracedResult,
    pub sites: Vec<Site>,
    pub cost: u64,
}

impl<'a> Inside<'a> {
    pub fn build(bed: TestBed<'a>) -> Self {
        if let Some(traced) = Traced::build(bed.program) {
            return Self::Hooked(traced);
        }
        // An error of the machine comes again in the hunt, which reports it.
        ComparisonLogger::build(bed)
            .ok()
            .flatten()
            .map_or(Self::Unseen, Self::Logging)
    }

    pub fn shares_a_process(&self) -> bool {
        match self {
            Self::Hooked(traced) => traced.shares_a_process(),
            Self::Logging(logger) => logger.shares_a_process(),
            Self::Unseen => false,
        }
    }

    pub fn stop_sharing(&self) {
        match self {
            Self::Hooked(traced) => traced.stop_sharing(),
            Self::Logging(logger) => logger.stop_sharing(),
            Self::Unseen => {}
        }
    }

    pub fn run(&self, case: &Case, stop: Option<EarlyStop>) -> io::Result<InsideRun> {
        let has_reached = |stop: Option<EarlyStop>, sites: &[Site]| {
            stop.is_some_and(|stop| sites.iter().any(|site| site.place == stop.place))
        };
        let by_output = |is_right| {
            if is_right {
                TracedResult::Right
            } else {
                TracedResult::Wrong
            }
        };
        Ok(match self {
            Self::Hooked(traced) => {
                // Only a shared process can stop early.
                let stop = if traced.shares_a_process() {
                    stop
                } else {
                    None
                };
                let run = traced.run(case, stop)?;
                let start = if traced.shares_a_process() {
                    cost::SHARED_RUN
                } else {
                    cost::STARTED_RUN
                };
                InsideRun {
                    result: if has_reached(stop, &run.sites) {
                        TracedResult::Stopped
                    } else {
                        by_output(run.is_right)
                    },
                    cost: cost::of_traced_run(start, &case.grid, &run.sites),
                    sites: run.sites,
                }
            }
            Self::Logging(logger) => {
                let run = logger.run(case)?;
                let result = match run.is_right {
                    Some(is_right) => by_output(is_right),
                    None if has_reached(stop, &run.sites) => TracedResult::Stopped,
                    None => TracedResult::NoOutput,
                };
                InsideRun {
                    result,
                    cost: cost::of_logged_run(
                        &case.grid,
                        &run.sites,
                        result == TracedResult::NoOutput,
                    ),
                    sites: run.sites,
                }
            }
            Self::Unseen => InsideRun {
                result: TracedResult::NoOutput,
                sites: Vec::new(),
                cost: cost::of_plain_run(&case.grid),
            },
        })
    }
}
