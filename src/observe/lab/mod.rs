//! The logging copy of a program, and the experiments that are run on it.

mod batch;
mod building;
mod recording;

use std::io;
use std::time::Duration;

pub(super) use recording::Recording;

use super::probes::{Probe, ProbeId};
use super::trace::{End, Trace};
use crate::Grid;
use crate::runner::{Family, Limits, TestBed};
use crate::stress::{Ending, Exit};
use crate::syntax::Syntax;

/// A right search logs about half of this, so only one that repeats its work is stopped.
const EVENTS_FOR_EACH_CELL: usize = 2500;
const EVENTS_FOR_ANY_GRID: usize = 3000;

/// Runs end by their events. These limits are for one that hangs where nothing is logged.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(2),
    memory: 1 << 30,
};

/// A decision or a literal that is given another value than its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Force {
    pub probe: ProbeId,
    /// `None` for every time.
    pub occurrence: Option<usize>,
    pub value: i32,
}

#[derive(Clone)]
pub(super) struct Experiment {
    input: Vec<u8>,
    most_events: usize,
    force: Option<Force>,
}

impl Experiment {
    /// `input` spells the grid.
    pub fn new(input: Vec<u8>, grid: &Grid) -> Self {
        Self {
            input,
            most_events: EVENTS_FOR_ANY_GRID + EVENTS_FOR_EACH_CELL * grid.cells(),
            force: None,
        }
    }

    /// For a right search that goes over the whole grid many times.
    pub fn with_more_events(self) -> Self {
        const SWEEPS: usize = 10;
        Self {
            most_events: SWEEPS * self.most_events,
            ..self
        }
    }

    pub fn stopping_after(self, most_events: usize) -> Self {
        Self {
            most_events,
            ..self
        }
    }

    pub fn forcing(self, force: Option<Force>) -> Self {
        Self { force, ..self }
    }

    /// The four numbers that a recorder reads.
    fn plan(&self) -> [i32; 4] {
        const NONE: i32 = -1;
        let most_events = self.most_events as i32;
        let Some(force) = self.force else {
            return [most_events, NONE, NONE, NONE];
        };
        let occurrence = force
            .occurrence
            .map_or(NONE, |occurrence| occurrence as i32);
        [most_events, force.probe as i32, occurrence, force.value]
    }
}

pub(super) struct Lab<'a> {
    pub bed: TestBed<'a>,
    pub syntax: &'a Syntax<'a>,
    /// All of the source's. Some may be left out of the copy, and those never fire.
    pub probes: Vec<Probe<'a>>,
    pub family: Family,
    recording: Recording<'a>,
}

impl Lab<'_> {
    pub fn runs_in_batches(&self) -> bool {
        self.recording.runs_in_batches()
    }

    /// One trace for each experiment.
    pub fn run(&self, experiments: &[Experiment]) -> io::Result<Vec<Trace>> {
        self.recording.run(experiments)
    }

    /// Whether the program itself ends on this grid as its logging copy did.
    pub fn is_faithful(&self, grid: &Grid, trace: &Trace) -> io::Result<bool> {
        Ok(end_of(self.bed.program.run(grid)?.ending) == trace.end)
    }
}

fn end_of(ending: Ending) -> End {
    /// The exit code of a compiled copy that has used up its events.
    const ENDLESS: u32 = 77;

    match ending {
        Ending::Printed(output) => printed(&output),
        Ending::NoOutputFile => printed(&[]),
        Ending::Crash { exit, .. } if exit != Exit::Code(ENDLESS) => End::Crashed,
        _ => End::Endless,
    }
}

fn printed(output: &[u8]) -> End {
    End::Printed(String::from_utf8_lossy(output).trim().into())
}
