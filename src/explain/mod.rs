//! All that is known of a program's faults, as one typed result. The terminal, the pages and the JSON only render it.
//!
//! The `inquiry` watches the program's own search, gives each finding its fault (`attribution`), mends what it can, and
//! looks again behind that. What is left goes to the search for an edit, and then to the sanitizers.

mod attribution;
mod first_look;
mod inquiry;
mod line_map;
mod merging;
mod naming;
mod strain;

use std::io;

pub(crate) use first_look::FirstLook;

use crate::budget::{CutShort, Stage};
use crate::bugs::Bug;
use crate::fuzz::UndefinedBehaviour;
use crate::generate::Case;
use crate::locate::{Change, Contrast, Exam, Meaning, Obstacle, Pointer};
use crate::observe::{DepartureKind, Finding};

use crate::stress::{Fault, Verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineSearch {
    Made,
    LeftOut,
}

/// What an explanation starts from.
pub(crate) enum Clues<'a> {
    /// Those of a whole hunt, shrunk and named.
    Faults(&'a [Fault]),
    Watched(FirstLook),
}

#[derive(Default)]
pub(crate) struct Explanation {
    pub faults: Vec<ExplainedFault>,
    pub mended: Option<Mended>,
    /// Whether lines were looked for.
    pub has_inquired: bool,
    /// Why no copy was run.
    pub obstacle: Option<Obstacle>,
    /// Whether the source has a risky call that it never makes. That rules out the edits which might switch it on.
    pub has_traps: bool,
    pub cut_short: CutShort,
}

impl Explanation {
    /// Whether the search for a fault's line has run to its end, and found none.
    pub fn has_searched_in_vain(&self) -> bool {
        let has_ended =
            self.has_inquired && self.obstacle.is_none() && !self.cut_short.contains(&Stage::Line);
        let is_unplaced =
            |known: &ExplainedFault| known.finding.is_none() && known.evidence.is_none();
        has_ended && self.faults.iter().any(is_unplaced)
    }

    /// Whether a fault may lack its edit only because the source has a risky call that it never makes.
    pub fn lacks_a_withheld_edit(&self) -> bool {
        self.has_traps && self.mended.is_none()
    }
}

/// The source with all the edits.
pub(crate) struct Mended {
    pub text: String,
    /// Whether it has passed the verification. If not, some mistakes are left in it.
    pub is_whole: bool,
}

/// One mistake.
#[derive(Clone)]
pub(crate) struct ExplainedFault {
    /// The first failure that it causes. It has a name only if the evidence leaves that standing.
    pub fault: Fault,
    /// How many other faults of the hunt it turned out to explain.
    pub also_explains: usize,
    /// What watching the program's own search has shown.
    pub finding: Option<Finding>,
    pub evidence: Option<Evidence>,
    /// The edit for a second mistake, which only the verification has shown, so that it has no grid of its own.
    pub further_edit: Option<Change>,
    /// Whether it was found in a copy in which other mistakes were mended.
    pub is_behind_others: bool,
    /// Only where nothing else is known.
    pub nearby: Option<Contrast>,
    /// The end of what the program itself wrote there on the fault's grid.
    pub standard_error: String,
}

/// What sort of mistake it is, as nearly as that is known. A class's mistakes are counted by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    Bug(&'static Bug),
    Watched(DepartureKind),
    Reported(Meaning),
    Unknown(Verdict),
}

#[derive(Clone)]
pub(crate) enum Evidence {
    /// The edit that the finding calls for.
    Remedy(Change),
    Edit(Change),
    /// Several edits on this line mend the program, and nothing tells which is meant.
    EditsOnLine(usize),
    /// An edit on any one of these lines mends the program.
    EditsOnLines(Vec<usize>),
    Report(Pointer),
}

impl ExplainedFault {
    pub fn new(fault: Fault) -> Self {
        Self {
            fault,
            also_explains: 0,
            finding: None,
            evidence: None,
            further_edit: None,
            is_behind_others: false,
            nearby: None,
            standard_error: String::new(),
        }
    }

    pub fn kind(&self) -> MistakeKind {
        match (self.fault.bug, &self.finding, &self.evidence) {
            (Some(bug), _, _) => MistakeKind::Bug(bug),
            (_, Some(finding), _) => MistakeKind::Watched(finding.departure.kind()),
            (
                _,
                _,
                Some(Evidence::Report(Pointer {
                    meaning: Some(meaning),
                    ..
                })),
            ) => MistakeKind::Reported(*meaning),
            _ => MistakeKind::Unknown(self.fault.verdict()),
        }
    }

    /// Every line that its evidence names, counted from 1. The one that holds the mistake comes first.
    pub fn lines(&self) -> Vec<usize> {
        let watched = self
            .finding
            .as_ref()
            .map_or(&[][..], |finding| &finding.lines);
        let (before, after) = match &self.evidence {
            Some(Evidence::Remedy(change)) => (Vec::new(), change.lines()),
            Some(Evidence::Edit(change)) => (change.lines(), Vec::new()),
            Some(Evidence::EditsOnLine(line)) => (vec![*line], Vec::new()),
            Some(Evidence::Report(pointer)) => (vec![pointer.line], Vec::new()),
            Some(Evidence::EditsOnLines(_)) | None => (Vec::new(), Vec::new()),
        };
        let further = self.further_edit.as_ref().map(|change| change.line);
        let mut lines = Vec::new();
        for line in before
            .into_iter()
            .chain(watched.iter().copied())
            .chain(after)
            .chain(further)
        {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    pub fn edits(&self) -> impl Iterator<Item = &Change> {
        let own = match &self.evidence {
            Some(Evidence::Edit(change) | Evidence::Remedy(change)) => Some(change),
            _ => None,
        };
        own.into_iter().chain(&self.further_edit)
    }

    /// The line that watching has named, if an edit elsewhere has since shown that it can stay as it is.
    pub fn cleared_line(&self) -> Option<usize> {
        let Some(Evidence::Edit(_)) = &self.evidence else {
            return None;
        };
        let &watched = self.finding.as_ref()?.lines.first()?;
        let is_edited = self.edits().any(|change| change.lines().contains(&watched));
        (!is_edited).then_some(watched)
    }

    /// Beside a line, "it matches none of the known bugs" would only be noise.
    pub fn has_a_cause_to_tell(&self) -> bool {
        let is_output_right = self.fault.verdict() == Verdict::Accepted;
        self.fault.bug.is_some() || is_output_right || self.lines().is_empty()
    }

    /// Running an unstable or a slow program on further grids would tell nothing, or take too long.
    fn is_a_mystery(&self) -> bool {
        let fault = &self.fault;
        let is_explained = fault.bug.is_some() || self.finding.is_some() || self.evidence.is_some();
        !is_explained && fault.other_outcome.is_none() && !fault.outcome.is_exhausted()
    }

    /// One slip that looks like several known bugs is none of them.
    fn take_in_another_fault(&mut self) {
        self.also_explains += 1;
        self.fault.withdraw_name();
    }
}

impl Explanation {
    /// `tell_early` is given the first mistake as soon as its line is known, if that is before the end.
    pub fn of(
        exam: &Exam<'_>,
        clues: Clues<'_>,
        search: LineSearch,
        tell_early: &dyn Fn(&ExplainedFault),
    ) -> io::Result<Self> {
        let bed = exam.bed;
        let (mut faults, observation) = match clues {
            Clues::Faults(faults) => (
                Vec::from_iter(faults.iter().cloned().map(ExplainedFault::new)),
                None,
            ),
            Clues::Watched(FirstLook(observation)) => (Vec::new(), Some(observation)),
        };
        let has_passed = faults.is_empty() && observation.is_none();
        let mut explanation =
            if search == LineSearch::LeftOut || has_passed || bed.program.source.is_none() {
                naming::check_slow_names(exam, &mut faults)?;
                Self {
                    faults,
                    ..Self::default()
                }
            } else {
                inquiry::inquire(exam, faults, observation, tell_early)?
            };
        merging::join_a_scatter_of_faults(&mut explanation.faults);
        for mystery in explanation
            .faults
            .iter_mut()
            .filter(|explained| explained.is_a_mystery())
        {
            let nearby = Contrast::of(bed, &Case::solved(mystery.fault.grid.clone()))?;
            explanation
                .cut_short
                .extend(nearby.is_cut_short.then_some(Stage::Nearby));
            mystery.nearby = Some(nearby);
        }
        for explained in &mut explanation.faults {
            // A time-out would take the whole limit again.
            if !explained.fault.outcome.is_exhausted() {
                explained.standard_error = bed.program.standard_error_on(&explained.fault.grid)?;
            }
        }
        Ok(explanation)
    }

    /// The output is right, so no edit could be told from the original. The sanitizer's line is all there is.
    pub fn of_undefined_behaviour(found: &UndefinedBehaviour, search: LineSearch) -> Self {
        let evidence = match search {
            LineSearch::Made => Pointer::from_sanitizer(&found.report).map(Evidence::Report),
            LineSearch::LeftOut => None,
        };
        Self {
            faults: vec![ExplainedFault {
                evidence,
                ..ExplainedFault::new(found.fault.clone())
            }],
            cut_short: found.cut_short.clone(),
            ..Self::default()
        }
    }

    /// How many edits the mended source has.
    pub fn edits(&self) -> usize {
        self.faults.iter().flat_map(ExplainedFault::edits).count()
    }

    pub fn is_wholly_mended(&self) -> bool {
        self.mended.as_ref().is_some_and(|mended| mended.is_whole)
    }
}
