//! Watching a program at its first failure. That is far quicker than a hunt, which shrinks and names each failure.

use std::io;

use super::attribution::Part;
use crate::Grid;
use crate::generate::Case;
use crate::locate::{self, Exam};
use crate::observe::{self, Failing, Finding, Observation};

pub(crate) struct FirstLook(pub(super) Observation);

impl FirstLook {
    /// `None` if the hunt is still needed: nothing is seen, or what is seen may not be all and cannot be mended.
    pub fn at(exam: &Exam<'_>, failing: &Grid) -> io::Result<Option<Self>> {
        let bed = exam.bed;
        let case = Case::solved(failing.clone());
        let Ok(text) = locate::text_that_is_safe_to_change(bed, exam, &[case])? else {
            return Ok(None);
        };
        let observation = observe::observe(bed, &text, Failing::AsFound(failing))?;
        let part = |finding: &Finding| Part::of_departure(&finding.departure);
        let wrong = Vec::from_iter(
            observation
                .findings
                .iter()
                .filter(|finding| part(finding) != Part::Speed),
        );
        let is_enough = wrong.iter().any(|finding| part(finding) == Part::Search)
            || wrong.iter().all(|finding| finding.remedy.is_some());
        Ok((!wrong.is_empty() && is_enough).then_some(Self(observation)))
    }
}
