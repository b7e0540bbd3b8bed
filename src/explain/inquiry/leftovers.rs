//! What is tried on the faults that no remedy has mended.

use std::io;

use super::Inquiry;
use crate::budget::Stage;
use crate::explain::attribution::is_open;
use crate::explain::{Evidence, Mended, merging};
use crate::locate::{self, Focus, Mending, Step};
use crate::observe::Departure;

impl Inquiry<'_> {
    pub(super) fn search_for_edits(&mut self) -> io::Result<()> {
        let left = Vec::from_iter(self.unmended().cloned());
        let findings = Vec::from_iter(left.iter().filter_map(|known| known.finding.as_ref()));
        let is_hopeless = findings.iter().any(|finding| !finding.may_be_a_slip);
        if left.is_empty() || is_hopeless || self.result.obstacle.is_some() {
            return Ok(());
        }
        let suspected = findings
            .iter()
            .flat_map(|finding| &finding.lines)
            .map(|&line| self.lines.in_the_copy(line));
        let focus = match findings[..] {
            _ if findings.len() < left.len() => Focus::Anywhere,
            [only]
                if matches!(
                    only.departure,
                    Departure::NeverSearches(_) | Departure::Overwritten { .. }
                ) =>
            {
                Focus::On(suspected.collect())
            }
            _ => Focus::Around(suspected.collect()),
        };
        let has_an_offset = findings
            .iter()
            .any(|finding| matches!(finding.departure, Departure::CountOffset(_)));
        let faults = Vec::from_iter(left.iter().map(|known| known.fault.clone()));
        let original_line = |line| self.lines.original(line);
        let explained = match locate::mend(self.bed(), self.exam, &faults, &focus, self.sides)? {
            // That passes wherever the offset comes from, so it is no evidence.
            Mending::Mended { steps, .. } if has_an_offset && steps.iter().any(Step::adds_one) => {
                left
            }
            Mending::Mended { text, mut steps } => {
                for step in &mut steps {
                    step.change = step.change.clone().renumbered(original_line);
                }
                self.result.mended = Some(Mended {
                    text,
                    is_whole: true,
                });
                merging::by_edits(&left, steps)
            }
            Mending::Undecided(lines) => {
                let evidence = match Vec::from_iter(lines.into_iter().map(original_line)) {
                    lines if lines.len() == 1 => Evidence::EditsOnLine(lines[0]),
                    lines => Evidence::EditsOnLines(lines),
                };
                Vec::from_iter(merging::as_one(left, evidence))
            }
            Mending::OutOfBudget => {
                self.result.cut_short.insert(Stage::Line);
                left
            }
            Mending::NotFound => left,
        };
        self.result.faults.retain(|known| known.evidence.is_some());
        self.result.faults.extend(explained);
        Ok(())
    }

    /// The sanitizers, a traceback or a warning may have a line for what is still open.
    pub(super) fn ask_the_witnesses(&mut self) -> io::Result<()> {
        let open = Vec::from_iter(self.result.faults.extract_if(.., |known| is_open(known)));
        if open.is_empty() {
            return Ok(());
        }
        let faults = Vec::from_iter(open.iter().map(|known| known.fault.clone()));
        let mut pointers = locate::pointers(self.bed().program, &faults)?;
        for pointer in pointers.iter_mut().flatten() {
            pointer.line = self.lines.original(pointer.line);
            if self.copy.is_some() {
                // An edit on its line would have moved the column.
                pointer.column = None;
            }
        }
        self.result
            .faults
            .extend(merging::by_pointers(open, pointers));
        Ok(())
    }
}
