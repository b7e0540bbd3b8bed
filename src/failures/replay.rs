//! Running a program on the grids that earlier runs have saved, whichever solver failed them. A file's name tells
//! whether one run is enough: some faults show only now and then, or only under the sanitizers.

use std::io;
use std::path::PathBuf;

use super::folder::{FailureFolder, SavedGrid, UNDEFINED_BEHAVIOUR, UNSTABLE, file_name};
use crate::budget::CutShort;
use crate::fuzz::UndefinedBehaviour;
use crate::parallel;
use crate::runner::{Program, Sanitized, TestBed};
use crate::stress::{Fault, Verdict};

/// A program that failed only now and then has passed once it has passed so many runs in a row.
const RUNS_IF_UNSTABLE: usize = 30;

#[derive(Default)]
pub(crate) struct Replay {
    pub passed: Vec<PathBuf>,
    pub failed: Vec<PathBuf>,
    /// What it did on those that it got wrong, the smallest grid first.
    pub faults: Vec<Fault>,
    /// The first on which its output is right, and the sanitizers still report.
    pub undefined: Option<UndefinedBehaviour>,
}

impl Replay {
    /// A grid outside the bounds is not run, as no program need get it right.
    pub fn of(folder: &FailureFolder, bed: TestBed<'_>) -> io::Result<Self> {
        let program = bed.program;
        let mut grids = folder.grids(&program.settings.dialect);
        grids.retain(|saved| bed.bounds.admits(&saved.grid));

        let showed_undefined_behaviour =
            |saved: &SavedGrid| file_name(&saved.path).starts_with(UNDEFINED_BEHAVIOUR);
        let sanitized = grids
            .iter()
            .any(showed_undefined_behaviour)
            .then(|| Sanitized::build(program))
            .flatten();

        let mut replay = Self::default();
        let runs = parallel::map(bed.jobs, &grids, |saved| worst_run(program, saved));
        for (saved, run) in grids.into_iter().zip(runs) {
            let mut fault = run?;
            // A time-out beside other runs may be the machine's fault.
            if fault.verdict() == Verdict::TimeLimit {
                fault = worst_run(program, &saved)?;
            }
            if fault.verdict() != Verdict::Accepted {
                replay.faults.push(fault);
                replay.failed.push(saved.path);
            } else if showed_undefined_behaviour(&saved)
                && let Some(sanitized) = &sanitized
                && let Some(report) = sanitized.report(&saved.grid)?
            {
                replay.undefined.get_or_insert(UndefinedBehaviour {
                    fault,
                    report,
                    cut_short: CutShort::new(),
                });
                replay.failed.push(saved.path);
            } else {
                replay.passed.push(saved.path);
            }
        }
        replay.faults.sort_by_key(|fault| fault.grid.cells());
        Ok(replay)
    }

    pub fn count(&self) -> usize {
        self.passed.len() + self.failed.len()
    }
}

fn worst_run(program: &Program, saved: &SavedGrid) -> io::Result<Fault> {
    let runs = if file_name(&saved.path).starts_with(UNSTABLE) {
        RUNS_IF_UNSTABLE
    } else {
        1
    };
    let mut fault = program.fault_on(&saved.grid)?;
    for _ in 1..runs {
        if fault.verdict() == Verdict::Accepted {
            fault = program.fault_on(&saved.grid)?;
        }
    }
    Ok(fault)
}
