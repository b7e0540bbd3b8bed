//! Finding what a copy still fails, once some mistakes are mended.

use std::io;

use super::Inquiry;
use crate::budget::Stage;
use crate::explain::attribution::is_open;
use crate::explain::{ExplainedFault, strain};
use crate::generate::Case;
use crate::locate;
use crate::stress::Verdict;

impl Inquiry<'_> {
    /// Behind a mistake that cannot be mended, any wrong answer may be its doing. A time-out is not, nor is a crash unless it
    /// jumps out of the grid.
    pub(super) fn find_a_breakdown(&mut self) -> io::Result<bool> {
        let is_known = self
            .unmended()
            .any(|known| is_open(known) || known.fault.verdict() != Verdict::WrongAnswer);
        if is_known {
            return Ok(false);
        }
        let Some(fault) = strain::first_breakdown(self.bed())? else {
            return Ok(false);
        };
        let leaves_the_grid = self
            .unmended()
            .filter_map(|known| known.finding.as_ref())
            .any(|finding| finding.departure.leaves_the_grid());
        if leaves_the_grid && fault.verdict() == Verdict::RuntimeError {
            return Ok(false);
        }
        let mut explained = ExplainedFault::new(fault);
        if self.copy.is_some() {
            self.mark_as_behind(&mut explained)?;
        }
        self.result.faults.push(explained);
        Ok(true)
    }

    /// The user will replay the grid on their own source, so its outcome is shown wherever that fails too.
    pub(super) fn mark_as_behind(&self, explained: &mut ExplainedFault) -> io::Result<()> {
        explained.is_behind_others = true;
        let own = self.original.program.fault_on(&explained.fault.grid)?;
        if own.verdict() != Verdict::Accepted {
            explained.fault.outcome = own.outcome;
            explained.fault.details.ending = own.details.ending;
        }
        Ok(())
    }

    /// Such a fault, or such a finding, came from a mistake that is mended now.
    pub(super) fn drop_what_the_copy_passes(&mut self) -> io::Result<()> {
        let mut kept = Vec::new();
        for known in std::mem::take(&mut self.result.faults) {
            let others = known.finding.iter().flat_map(|finding| &finding.seen_on);
            let cases = [&known.fault.grid]
                .into_iter()
                .chain(others)
                .map(|grid| Case::solved(grid.clone()));
            let cases = Vec::from_iter(cases).into_iter();
            if known.evidence.is_some()
                || self
                    .exam
                    .first_failure(self.bed().program, cases)?
                    .is_some()
            {
                kept.push(known);
            }
        }
        self.result.faults = kept;
        Ok(())
    }

    /// Verifies the copy. If it fails, that is shrunk to a new fault.
    pub(super) fn find_a_fault_behind(&mut self) -> io::Result<bool> {
        let bed = self.bed();
        let untried = if self.has_passed_the_pool {
            &[][..]
        } else {
            &self.pool
        };
        let own_grids = self
            .result
            .faults
            .iter()
            .map(|known| Case::solved(known.fault.grid.clone()));
        let case = match self
            .exam
            .first_failure(bed.program, own_grids.chain(self.exam.few_of(untried)))?
        {
            Some(case) => Some(case),
            None => self.exam.fails_suite_or_stress(bed.program)?,
        };
        let Some(case) = case else {
            let is_whole = self.exam.suite().is_some();
            if let Some(mended) = &mut self.result.mended {
                mended.is_whole = is_whole;
            }
            if !is_whole {
                self.result.cut_short.insert(Stage::Line);
            }
            return Ok(false);
        };
        let shrinking = bed.stress("behind").budget(locate::SHRINKING_BUDGET);
        let (fault, cut_short) = shrinking
            .shrink_on(bed.program, &case.grid)
            .map_err(io::Error::other)?;
        let fault = match fault {
            Some(fault) => fault,
            None => bed.program.fault_on(&case.grid)?,
        };
        // What the user's own program gets right is no mistake of theirs that they could replay.
        if fault.verdict() == Verdict::Accepted
            || self
                .original
                .program
                .passes(&Case::solved(fault.grid.clone()))?
        {
            return Ok(false);
        }
        let mut explained = ExplainedFault::new(fault);
        self.mark_as_behind(&mut explained)?;
        self.result.faults.push(explained);
        self.result.cut_short.extend(cut_short);
        Ok(true)
    }
}
