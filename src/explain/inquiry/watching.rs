//! Watching the current copy, and taking in what that shows.

use std::io;

use super::Inquiry;
use crate::explain::{ExplainedFault, attribution, naming, strain};
use crate::locate::{self, Sides};
use crate::observe::{self, Failing, Observation};

impl Inquiry<'_> {
    pub(super) fn watch(&mut self) -> io::Result<()> {
        let cases = self.unmended_cases();
        let text = match locate::text_that_is_safe_to_change(self.bed(), self.exam, &cases)? {
            Ok(text) => text,
            Err(obstacle) => {
                self.result.obstacle = Some(obstacle);
                return Ok(());
            }
        };
        let grids = Vec::from_iter(cases.into_iter().map(|case| case.grid));
        let observation = observe::observe(self.bed(), &text, Failing::Shrunk(&grids))?;
        self.take_in(observation)
    }

    pub(super) fn take_in(&mut self, mut observation: Observation) -> io::Result<()> {
        self.result.has_traps |= observation.has_traps;
        for finding in &mut observation.findings {
            finding.renumber(|line| self.lines.original(line));
        }
        let known_findings = Vec::from_iter(
            self.result
                .faults
                .iter()
                .filter_map(|known| known.finding.as_ref()),
        );
        observation.findings.retain(|finding| {
            !known_findings
                .iter()
                .any(|known| known.is_the_same_mistake_as(finding))
        });
        let known_count = known_findings.len();

        let mut faults = std::mem::take(&mut self.result.faults);
        naming::withdraw_refuted_slow_names(&observation, &mut faults);
        if observation.findings.iter().any(attribution::is_about_speed)
            && faults
                .iter()
                .all(|known| !known.fault.outcome.is_exhausted())
        {
            let breakdown =
                strain::first_breakdown(self.bed())?.filter(|fault| fault.outcome.is_exhausted());
            faults.extend(breakdown.map(ExplainedFault::new));
        }
        attribution::attribute(observation.findings, &mut faults, self.bed().program)?;
        if self.copy.is_some() {
            // The new findings' faults were added at the end.
            for new in faults
                .iter_mut()
                .filter(|known| known.finding.is_some())
                .skip(known_count)
            {
                self.mark_as_behind(new)?;
            }
        }
        self.result.faults = faults;
        self.pool = observation.pool;
        self.sides = if observation.overruns_the_sides {
            Sides::AreOverrun
        } else {
            Sides::MayBeTooShort
        };
        self.has_passed_the_pool = false;
        Ok(())
    }

    pub(super) fn name_the_watched(&mut self) -> io::Result<()> {
        let mut faults = std::mem::take(&mut self.result.faults);
        let cut_short = naming::name_the_watched(self.bed(), &mut faults)?;
        self.result.cut_short.extend(cut_short);
        self.result.faults = faults;
        Ok(())
    }
}
