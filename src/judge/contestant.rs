//! One contestant's program and result.

use std::path::PathBuf;

use super::class::{Entry, Misplaced, NotASource};
use super::marking::{Marked, Scorecard};
use super::prepared::{PreparedTest, PreparedTests};

use crate::budget::{CutShort, Stage};
use crate::bugs::Bug;
use crate::explain::{ExplainedFault, Explanation, MistakeKind};
use crate::runner::{CompileError, Note, Program, Refusal, Solver, SourceFile, StartError};
use crate::stress::Verdict;

/// Setters, and our own Lemon package, give this name to the reference solution.
const REFERENCE: &str = "std";

/// Why a contestant has no program to run.
pub(crate) enum Absence {
    NoSource {
        problem: Option<String>,
    },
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
    /// The stages that ran out of their budgets while its mistakes were looked for.
    pub cut_short: CutShort,
    /// Only if feedback is asked for.
    pub explanation: Option<Explanation>,
    pub misplaced: Option<Misplaced>,
    /// Whether it is the setter's solution, which has no rank.
    pub is_reference: bool,
}

/// Why a contestant lost points, as far as it can be told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loss {
    NoSource,
    /// Such as an archive, or a source in a language that is not marked.
    Unusable,
    SeveralSources,
    DoesNotCompile,
    NotMarked,
    OtherFiles,
    Bug(&'static Bug),
    /// One that has been explained, and is none of the known bugs.
    Mistake(MistakeKind),
    Unknown(Verdict),
    /// A known bug may fit, but the budget for trying them ran out.
    Unnamed(Verdict),
}

impl From<MistakeKind> for Loss {
    fn from(kind: MistakeKind) -> Self {
        match kind {
            MistakeKind::Bug(bug) => Self::Bug(bug),
            other => Self::Mistake(other),
        }
    }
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
            cut_short: CutShort::new(),
            explanation: None,
            misplaced: None,
            is_reference: false,
        }
    }

    pub(super) fn in_class(
        entry: &Entry,
        solver: Option<Solver>,
        program: Result<Program, Absence>,
    ) -> Self {
        Self {
            misplaced: entry.misplaced.clone(),
            is_reference: entry.name.eq_ignore_ascii_case(REFERENCE),
            ..Self::new(&entry.name, solver, program)
        }
    }

    pub fn source(&self) -> Option<&SourceFile> {
        self.program.as_ref().ok()?.source.as_ref()
    }

    /// Equal scores share a rank. `None` for the reference, and for one that a 0 would blame for what this machine lacks.
    pub fn rank(&self, all: &[Self]) -> Option<usize> {
        let ahead = all
            .iter()
            .filter(|other| !other.is_reference && other.score() > self.score());
        (!self.is_reference && self.loss() != Some(Loss::NotMarked)).then(|| ahead.count() + 1)
    }

    /// Without those of a program that never saw the grids, as they tell nothing of its search.
    pub(super) fn failed_tests<'a>(
        &'a self,
        tests: &'a PreparedTests,
    ) -> impl Iterator<Item = (&'a PreparedTest, &'a Marked)> {
        let card = match self.note_on_other_files() {
            // Its failures say nothing of its search.
            Some(_) => None,
            None => self.card.as_ref(),
        };
        let results = card
            .into_iter()
            .flat_map(|card| tests.tests.iter().zip(&card.tests));
        results.filter(|(_, marked)| marked.verdict != Verdict::Accepted)
    }

    pub(super) fn crashes_on_every_test(&self) -> bool {
        let is_a_crash = |marked: &Marked| marked.verdict == Verdict::RuntimeError;
        self.card
            .as_ref()
            .is_some_and(|card| card.tests.iter().all(is_a_crash))
    }

    /// Empty unless it has been explained.
    pub fn mistakes(&self) -> &[ExplainedFault] {
        self.explanation
            .as_ref()
            .map_or(&[], |explanation| &explanation.faults)
    }

    /// Each of its mistakes, or else the one reason that is known.
    pub fn losses(&self) -> Vec<Loss> {
        let mut losses = Vec::new();
        for mistake in self.mistakes() {
            let loss = mistake.kind().into();
            if !losses.contains(&loss) {
                losses.push(loss);
            }
        }
        if losses.is_empty() {
            Vec::from_iter(self.loss())
        } else {
            losses
        }
    }

    pub fn score(&self) -> f64 {
        self.card.as_ref().map_or(0.0, |card| card.score)
    }

    /// `None` if it passed every test.
    pub fn loss(&self) -> Option<Loss> {
        match &self.program {
            Err(Absence::NoSource { .. } | Absence::Unusable(_, NotASource::Unknown)) => {
                return Some(Loss::NoSource);
            }
            Err(Absence::Unusable(..)) => return Some(Loss::Unusable),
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
        Some(match self.bug {
            Some(bug) => Loss::Bug(bug),
            None if self.cut_short.contains(&Stage::Naming) => Loss::Unnamed(failed.verdict),
            None => Loss::Unknown(failed.verdict),
        })
    }

    /// There is one if it reads or writes other files than the task's.
    pub fn note_on_other_files(&self) -> Option<&Note> {
        let notes = self.program.as_ref().ok()?.notes();
        notes
            .iter()
            .find(|note| matches!(note, Note::OtherFiles { .. }))
    }

    /// The first file that the sandbox kept it from reading, or else from changing.
    pub fn refusal(&self) -> Option<Refusal> {
        let notes = match &self.program {
            Ok(program) => program.later_notes(),
            Err(Absence::DoesNotCompile(error)) => return error.refusal(),
            Err(_) => return None,
        };
        notes.into_iter().find_map(|note| match note {
            Note::Refused(refusal) => Some(refusal),
            _ => None,
        })
    }
}

/// Each reason with those who lost points by it, the commonest first.
pub(crate) fn commonest_losses(all: &[Contestant]) -> Vec<(Loss, Vec<&Contestant>)> {
    let mut groups: Vec<(Loss, Vec<&Contestant>)> = Vec::new();
    for contestant in all.iter().filter(|contestant| !contestant.is_reference) {
        for loss in contestant.losses() {
            match groups.iter_mut().find(|(known, _)| *known == loss) {
                Some((_, members)) => members.push(contestant),
                None => groups.push((loss, vec![contestant])),
            }
        }
    }
    groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    groups
}
