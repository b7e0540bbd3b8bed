//! Going behind each mistake: watch, mend, and look again at the mended copy.

mod behind;
mod leftovers;
mod remedying;
mod watching;

use std::io;

use super::attribution::is_open;
use super::line_map::LineMap;
use super::{ExplainedFault, Explanation};
use crate::generate::Case;
use crate::locate::{Exam, Sides};
use crate::observe::{self, Departure, Observation};
use crate::parallel;
use crate::runner::{Program, TestBed};

/// Each round mends all the mistakes that it can see.
const MOST_ROUNDS: usize = 5;

struct Inquiry<'a> {
    original: TestBed<'a>,
    exam: &'a Exam<'a>,
    /// With all the edits so far.
    copy: Option<Program>,
    lines: LineMap,
    /// The tiny grids of the last watching.
    pool: Vec<Case>,
    has_passed_the_pool: bool,
    /// By the last watching.
    sides: Sides,
    result: Explanation,
}

pub(super) fn inquire(
    exam: &Exam<'_>,
    faults: Vec<ExplainedFault>,
    first_look: Option<Observation>,
    tell_early: &dyn Fn(&ExplainedFault),
) -> io::Result<Explanation> {
    let first_grid = faults.first().map(|first| first.fault.grid.clone());
    let has_hunted = first_look.is_none();
    let mut inquiry = Inquiry {
        original: exam.bed,
        exam,
        copy: None,
        lines: LineMap::default(),
        pool: Vec::new(),
        has_passed_the_pool: false,
        sides: Sides::MayBeTooShort,
        result: Explanation {
            has_inquired: true,
            faults,
            ..Explanation::default()
        },
    };
    match first_look {
        Some(observation) => inquiry.take_in(observation)?,
        None => inquiry.watch()?,
    }
    let faults = &mut inquiry.result.faults;
    faults.sort_by_key(|known| {
        (
            known.finding.is_none(),
            Some(&known.fault.grid) != first_grid.as_ref(),
        )
    });
    let told_early = faults
        .first()
        .filter(|first| first.finding.is_some())
        .inspect(|first| tell_early(first));
    let first_grid = told_early
        .map(|first| first.fault.grid.clone())
        .or(first_grid);
    // Compiling a copy leaves the other cores idle, so the suite is made meanwhile if a copy may get as far as that.
    let needs_the_suite = inquiry.unmended().all(|known| {
        known
            .finding
            .as_ref()
            .is_none_or(|finding| finding.may_be_a_slip)
    });
    let has_a_remedy = inquiry.unmended().any(|known| {
        known
            .finding
            .as_ref()
            .is_some_and(|finding| finding.remedy.is_some())
    });
    let (mending, _) = parallel::join(
        || {
            inquiry
                .name_the_watched()
                .and_then(|()| inquiry.mend_in_rounds())
        },
        || (needs_the_suite && has_a_remedy).then(|| exam.suite()),
    );
    mending?;
    if !has_hunted && !inquiry.result.is_wholly_mended() && inquiry.find_a_breakdown()? {
        inquiry.mend_in_rounds()?;
    }
    if !inquiry.result.is_wholly_mended() {
        inquiry.search_for_edits()?;
    }
    if !inquiry.result.is_wholly_mended() {
        inquiry.ask_the_witnesses()?;
    }
    inquiry.result.faults.sort_by_key(|known| {
        (
            Some(&known.fault.grid) != first_grid.as_ref(),
            known.is_behind_others,
        )
    });
    Ok(inquiry.result)
}

impl Inquiry<'_> {
    fn bed(&self) -> TestBed<'_> {
        TestBed {
            program: self.copy.as_ref().unwrap_or(self.original.program),
            ..self.original
        }
    }

    fn unmended(&self) -> impl Iterator<Item = &ExplainedFault> {
        self.result
            .faults
            .iter()
            .filter(|known| known.evidence.is_none())
    }

    fn unmended_cases(&self) -> Vec<Case> {
        self.unmended()
            .map(|known| Case::solved(known.fault.grid.clone()))
            .collect()
    }

    fn mend_in_rounds(&mut self) -> io::Result<()> {
        if self.result.obstacle.is_some() {
            return Ok(());
        }
        for _ in 0..MOST_ROUNDS {
            let changes_the_search = |known: &ExplainedFault| {
                let finding = known
                    .finding
                    .as_ref()
                    .filter(|finding| finding.remedy.is_some());
                finding
                    .is_some_and(|finding| matches!(finding.departure, Departure::Dropped { .. }))
            };
            let may_uncover_more = self.unmended().any(changes_the_search);
            let has_remedied = self.try_remedies()?;
            if !has_remedied && !self.try_more_room()? {
                break;
            }
            self.drop_what_the_copy_passes()?;
            if self.unmended().next().is_none() && !self.find_a_fault_behind()? {
                break;
            }
            let has_a_small_open_fault = self
                .unmended()
                .any(|known| is_open(known) && known.fault.grid.cells() <= observe::MOST_CELLS);
            if has_a_small_open_fault
                || may_uncover_more && self.unmended().any(|known| !is_open(known))
            {
                self.watch()?;
                self.name_the_watched()?;
            }
        }
        Ok(())
    }
}
