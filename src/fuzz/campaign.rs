//! A whole run of `fuzz`: the hunt, the corpus on disk, and what is looked at when the hunt is over.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::confirm::UndefinedBehaviour;
use super::fuzzer::{Fuzzer, Sanitizers};
use super::store::{self, Stored};
use crate::budget::Stage;
use crate::disk::DiskError;
use crate::runner::{self, TestBed, Unreached};
use crate::stress::{Event, Report, Stress, StressError};

/// The corpus is saved this often, so that an interrupt loses little.
const SAVE_SECONDS: u64 = 5;

/// For running the kept grids on the build that counts lines.
const COVERAGE_BUDGET: Duration = Duration::from_secs(6);

pub(crate) struct Campaign<'a> {
    pub fuzzer: Fuzzer<'a>,
    bed: TestBed<'a>,
    corpus_folder: Option<&'a Path>,
}

pub(crate) struct FuzzReport {
    pub report: Report,
    /// On the wall clock, for the rate of cases.
    pub hunt_time: Duration,
    /// Only if no output was wrong, since a wrong one matters more and often has the same cause.
    pub undefined: Option<UndefinedBehaviour>,
    /// Only if nothing was found, and the compiler can tell.
    pub unreached: Option<Unreached>,
}

impl<'a> Campaign<'a> {
    pub fn new(bed: TestBed<'a>, seed: &'a str, corpus_folder: Option<&'a Path>) -> Self {
        Self {
            fuzzer: Fuzzer::new(bed, seed, Sanitizers::On),
            bed,
            corpus_folder,
        }
    }

    /// Takes up the grids in the corpus's folder, and tells what it holds.
    pub fn resume(&self) -> Result<Stored, DiskError> {
        let Some(folder) = self.corpus_folder else {
            return Ok(Stored::default());
        };
        let stored = store::read(folder, &self.bed.program.settings.dialect, self.bed.bounds)?;
        self.fuzzer.start_from(stored.grids.clone());
        // A folder that cannot be written should show now, and not after the hunt.
        self.save()?;
        Ok(stored)
    }

    pub fn save(&self) -> Result<(), DiskError> {
        let Some(folder) = self.corpus_folder else {
            return Ok(());
        };
        store::write(
            folder,
            &self.bed.program.settings.dialect,
            self.fuzzer.kept().iter().map(|case| &case.grid),
        )
    }

    pub fn run(
        &self,
        stress: &Stress,
        notify: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<FuzzReport, StressError> {
        let start = Instant::now();
        let saves_made = AtomicU64::new(0);
        let save_and_notify = |event: Event<'_>| {
            let saves_due = start.elapsed().as_secs() / SAVE_SECONDS;
            if saves_made.fetch_max(saves_due, Ordering::Relaxed) < saves_due {
                // An error here comes again at the last save, which reports it.
                let _ = self.save();
            }
            notify(event);
        };
        let mut report = stress.hunt(self.bed.program, &self.fuzzer, &save_and_notify)?;
        let hunt_time = start.elapsed();
        let undefined = if report.faults.is_empty() {
            self.fuzzer.undefined_behaviour()?
        } else {
            None
        };
        let has_passed = report.faults.is_empty() && undefined.is_none();
        let unreached = if has_passed {
            self.unreached(&mut report)
        } else {
            None
        };
        Ok(FuzzReport {
            report,
            hunt_time,
            undefined,
            unreached,
        })
    }

    /// The code that no kept grid reaches. If not all were run, that is not known.
    fn unreached(&self, report: &mut Report) -> Option<Unreached> {
        let kept = self.fuzzer.kept();
        let clock = self.bed.start_clock();
        // Compiling comes on top.
        let deadline = clock.after(COVERAGE_BUDGET + self.bed.program.build_time);
        let mut grids_run = 0;
        let grids = kept
            .iter()
            .take_while(|_| !deadline.has_passed())
            .inspect(|_| grids_run += 1);
        let unreached = runner::unreached(self.bed.program, grids.map(|case| &case.grid))?;
        let is_all_reached = unreached == Unreached::default();
        if grids_run < kept.len() && !is_all_reached {
            report.cut_short.insert(Stage::Coverage);
            return None;
        }
        Some(unreached)
    }
}
