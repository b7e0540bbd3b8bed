//! From sources to results, where one bad source stops no other.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::marking::{Scorecard, mark};
use super::paper::Paper;
use crate::bugs::Bug;
use crate::generate::Request;
use crate::parallel;
use crate::puzzle::Bounds;
use crate::runner::{Note, Program, Settings, Solver, StartError};
use crate::stress::{Stress, Verdict};

/// The time for naming one contestant's mistake.
const NAMING_TIME: Duration = Duration::from_secs(2);

/// Why a contestant has no program to run.
pub(crate) enum Absence {
    NoSource,
    SeveralSources(Vec<PathBuf>),
    Start(StartError),
}

impl Absence {
    /// Whether it is the fault of this machine, and not of the contestant.
    pub fn is_ours(&self) -> bool {
        matches!(self, Self::Start(error) if !matches!(error, StartError::Compile(_)))
    }
}

pub(crate) struct Contestant {
    pub name: String,
    pub solver: Option<Solver>,
    pub program: Result<Program, Absence>,
    /// Once it is marked, if it has a program.
    pub card: Option<Scorecard>,
    pub bug: Option<&'static Bug>,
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
    pub fn prepare(name: &str, solver: &Solver, settings: &Settings) -> Self {
        let program = Program::prepare(solver, settings).map_err(Absence::Start);
        Self {
            name: name.into(),
            solver: Some(solver.clone()),
            program,
            card: None,
            bug: None,
        }
    }

    pub fn from_sources(name: &str, sources: &[PathBuf], settings: &Settings) -> Self {
        let absence = match sources {
            [source] => return Self::prepare(name, &Solver::File(source.clone()), settings),
            [] => Absence::NoSource,
            several => Absence::SeveralSources(several.into()),
        };
        Self {
            name: name.into(),
            solver: None,
            program: Err(absence),
            card: None,
            bug: None,
        }
    }

    pub fn score(&self) -> f64 {
        self.card.as_ref().map_or(0.0, |card| card.score)
    }

    pub fn loss(&self) -> Option<Loss> {
        let program = match &self.program {
            Ok(program) => program,
            Err(Absence::NoSource) => return Some(Loss::NoSource),
            Err(Absence::SeveralSources(_)) => return Some(Loss::SeveralSources),
            Err(absence) => {
                return Some(if absence.is_ours() {
                    Loss::NotMarked
                } else {
                    Loss::DoesNotCompile
                });
            }
        };
        let failed = self
            .card
            .as_ref()?
            .tests
            .iter()
            .find(|test| test.verdict != Verdict::Accepted)?;
        let uses_other_files = program
            .notes()
            .iter()
            .any(|note| matches!(note, Note::OtherFiles { .. }));
        Some(if uses_other_files {
            Loss::OtherFiles
        } else {
            self.bug.map_or(Loss::Unknown(failed.verdict), Loss::Bug)
        })
    }

    /// Diagnoses the smallest test that it got wrong. Time-outs are left out, as each further run would take the limit.
    pub fn likely_bug(&self, paper: &Paper, bounds: &Bounds) -> Option<&'static Bug> {
        let (program, card) = self
            .program
            .as_ref()
            .ok()
            .zip(self.card.as_ref())
            .filter(|_| self.loss() != Some(Loss::OtherFiles))?;
        let wrong = paper.questions.iter().zip(&card.tests).filter(|(_, test)| {
            test.verdict != Verdict::Accepted && !test.run.outcome.is_exhausted()
        });
        let grid = wrong
            .map(|(question, _)| &question.case.grid)
            .min_by_key(|grid| grid.cells())?;
        Stress::new("")
            .limits(Request::any_within(bounds))
            .time(NAMING_TIME)
            .name_on(program, grid)
            .ok()?
    }
}

/// Gives each contestant that has a program its scorecard.
pub(crate) fn mark_all(
    paper: &Paper,
    contestants: &mut [Contestant],
    raw: bool,
    jobs: usize,
    on_run: &(dyn Fn() + Sync),
) -> io::Result<()> {
    let programs: Vec<&Program> = contestants
        .iter()
        .filter_map(|contestant| contestant.program.as_ref().ok())
        .collect();
    let cards = mark(paper, &programs, raw, jobs, on_run)?;
    for (contestant, card) in contestants
        .iter_mut()
        .filter(|contestant| contestant.program.is_ok())
        .zip(cards)
    {
        contestant.card = Some(card);
    }
    Ok(())
}

pub(crate) fn name_bugs(
    paper: &Paper,
    contestants: &mut [Contestant],
    bounds: &Bounds,
    jobs: usize,
    on_done: &(dyn Fn() + Sync),
) {
    let bugs = parallel::map(jobs, contestants, |contestant| {
        let bug = contestant.likely_bug(paper, bounds);
        on_done();
        bug
    });
    contestants
        .iter_mut()
        .zip(bugs)
        .for_each(|(contestant, bug)| contestant.bug = bug);
}
