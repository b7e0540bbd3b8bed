//! Making the edits that the findings call for, in a copy.

use std::io;

use super::Inquiry;
use crate::Grid;
use crate::explain::attribution::is_open;
use crate::explain::{Evidence, ExplainedFault, Mended};
use crate::generate::Case;
use crate::locate::{self, Change};
use crate::observe::{Finding, Remedy, START_DIRECTION_RULE};
use crate::runner::Program;
use crate::syntax::Replacement;

impl Inquiry<'_> {
    /// Makes all the remedies at once. One is kept if the copy then passes some grid that its mistake was seen on.
    /// It tells whether any was kept. None is ever tried again.
    pub(super) fn try_remedies(&mut self) -> io::Result<bool> {
        let take_remedy = |(place, known): (usize, &mut ExplainedFault)| {
            Some((place, known.finding.as_mut()?.remedy.take()?))
        };
        let mut remedies: Vec<(usize, Remedy)> = self
            .result
            .faults
            .iter_mut()
            .enumerate()
            .filter_map(take_remedy)
            .collect();
        while !remedies.is_empty() {
            let mut replacements = Vec::from_iter(
                remedies
                    .iter()
                    .flat_map(|(_, remedy)| remedy.replacements.clone()),
            );
            replacements.sort_by_key(|replacement| replacement.bytes.start);
            let Some(copy) = self.exam.copy_with(self.bed().program, &replacements)? else {
                // Of those that do not compile together, the largest is the likeliest cause.
                remedies.sort_by_key(|(_, remedy)| remedy.replacements.len());
                remedies.pop();
                continue;
            };
            let mut helpful = Vec::new();
            for (place, remedy) in &remedies {
                let finding = self.result.faults[*place].finding.as_ref();
                if self.helps(&copy, finding)? && !self.leaves_an_array(&copy, remedy, finding)? {
                    helpful.push((*place, remedy.clone()));
                }
            }
            if helpful.len() < remedies.len() {
                remedies = helpful;
                continue;
            }
            // Beside an unmended mistake, some grids pass only because two mistakes cancel.
            if remedies.len() == self.unmended().filter(|known| !is_open(known)).count() {
                match self
                    .exam
                    .first_failure(&copy, self.exam.few_of(&self.pool))?
                {
                    Some(broken) if self.bed().program.passes(&broken)? => return Ok(false),
                    failure => self.has_passed_the_pool = failure.is_none(),
                }
            }
            for (place, remedy) in remedies {
                let change = self.change(remedy.rule, remedy.replacements);
                self.result.faults[place].evidence = Some(Evidence::Remedy(change));
            }
            self.go_on_with(copy, &replacements);
            return Ok(true);
        }
        Ok(false)
    }

    fn helps(&self, copy: &Program, finding: Option<&Finding>) -> io::Result<bool> {
        const MOST_TRIED: usize = 12;
        for grid in finding
            .into_iter()
            .flat_map(|finding| &finding.seen_on)
            .take(MOST_TRIED)
        {
            if copy.passes(&Case::solved(grid.clone()))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The start's new direction may index a table that has no room for it.
    fn leaves_an_array(
        &self,
        copy: &Program,
        remedy: &Remedy,
        finding: Option<&Finding>,
    ) -> io::Result<bool> {
        match finding {
            Some(finding) if remedy.rule == START_DIRECTION_RULE => {
                let grids = [finding.grid.clone(), Grid::sample()];
                locate::adds_a_bad_access(self.bed().program, copy, &grids)
            }
            _ => Ok(false),
        }
    }

    /// A fault that no tiny grid shows is mostly a number that is too small.
    pub(super) fn try_more_room(&mut self) -> io::Result<bool> {
        let needs_room = |known: &ExplainedFault| {
            is_open(known)
                && !known.fault.outcome.is_exhausted()
                && locate::may_need_room(&known.fault)
        };
        let Some(place) = self.result.faults.iter().position(needs_room) else {
            return Ok(false);
        };
        let case = Case::solved(self.result.faults[place].fault.grid.clone());
        let Some((remedy, copy)) = locate::more_room(self.bed(), self.exam, &case, self.sides)?
        else {
            return Ok(false);
        };
        let change = self.change(remedy.rule, remedy.replacements.clone());
        self.result.faults[place].evidence = Some(Evidence::Edit(change));
        self.go_on_with(copy, &remedy.replacements);
        Ok(true)
    }

    fn change(&self, rule: &'static str, replacements: Vec<Replacement>) -> Change {
        Change::new(rule, self.bed().program.source_text(), replacements)
            .renumbered(|line| self.lines.original(line))
    }

    fn go_on_with(&mut self, copy: Program, replacements: &[Replacement]) {
        let text = self.bed().program.source_text().to_owned();
        self.lines.add_step(&text, replacements);
        self.result.mended = Some(Mended {
            text: copy.source_text().into(),
            is_whole: false,
        });
        self.copy = Some(copy);
    }
}
