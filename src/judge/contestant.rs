//! One contestant's program and result.

use std::path::PathBuf;

use super::class::NotASource;
use super::marking::Scorecard;
use crate::bugs::Bug;
use crate::runner::{CompileError, Note, Program, Refusal, Solver, StartError};
use crate::stress::Verdict;

/// Why a contestant has no program to run.
pub(crate) enum Absence {
    NoSource,
    Unusable(PathBuf, NotASource),
    SeveralSources(Vec<PathBuf>),
    DoesNotCompile(CompileError),
    /// Through no fault of its own, as when its language is not installed.
    NotMarked(StartError),
}

pub(crate) struct Contestant {
    pub name: String,
    pub solver: Option<Solver>,
    pub program: Result<Program, Absence>,
    /// Once it is marked, if it has a program.
    pub card: Option<Scorecard>,
    pub bug: Option<&'static Bug>,
    pub is_naming_cut_short: bool,
}

/// Why a contestant lost points, as far as it can be told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loss {
    NoSource,
    SeveralSources,
    DoesNotCompile,
    NotMarked,
    OtherFiles,
    Bug(&'static Bug),
    Unknown(Verdict),
}

impl Contestant {
    pub(super) fn new(
        name: &str,
        solver: Option<Solver>,
        program: Result<Program, Absence>,
    ) -> Self {
        Self {
            name: name.into(),
            solver,
            program,
            card: None,
            bug: None,
            is_naming_cut_short: false,
        }
    }

    pub fn score(&self) -> f64 {
        self.card.as_ref().map_or(0.0, |card| card.score)
    }

    /// `None` if it passed every test.
    pub fn loss(&self) -> Option<Loss> {
        match &self.program {
            Err(Absence::NoSource | Absence::Unusable(..)) => return Some(Loss::NoSource),
            Err(Absence::SeveralSources(_)) => return Some(Loss::SeveralSources),
            Err(Absence::DoesNotCompile(_)) => return Some(Loss::DoesNotCompile),
            Err(Absence::NotMarked(_)) => return Some(Loss::NotMarked),
            Ok(_) => {}
        }
        let tests = &self.card.as_ref()?.tests;
        let failed = tests
            .iter()
            .find(|test| test.verdict != Verdict::Accepted)?;
        if self.note_on_other_files().is_some() {
            return Some(Loss::OtherFiles);
        }
        Some(self.bug.map_or(Loss::Unknown(failed.verdict), Loss::Bug))
    }

    /// There is one if it reads or writes other files than the task's.
    pub fn note_on_other_files(&self) -> Option<&Note> {
        let notes = self.program.as_ref().ok()?.notes();
        notes
            .iter()
            .find(|note| matches!(note, Note::OtherFiles { .. }))
    }

    /// The first thing that the sandbox kept it from doing.
    pub fn refusal(&self) -> Option<Refusal> {
        let notes = self.program.as_ref().ok()?.later_notes();
        notes.into_iter().find_map(|note| match note {
            Note::Refused(refusal) => Some(refusal),
            _ => None,
        })
    }
}
