//! Grading a test set: are its files right, and which wrong solutions would pass?

mod files;
mod finding;
mod strength;

pub(crate) use finding::{Finding, Flaw};
pub(crate) use strength::Strength;

use crate::generate::Case;
use crate::puzzle::{Bounds, Dialect};
use crate::solve::Disagreement;
use crate::testset::TestSet;

pub(crate) struct Audit {
    /// Each test's grid and right answer, if it can be read.
    pub cases: Vec<Option<Case>>,
    pub findings: Vec<Finding>,
    pub strength: Strength,
}

impl Audit {
    pub fn of(
        set: &TestSet,
        bounds: &Bounds,
        dialect: &Dialect,
        jobs: usize,
    ) -> Result<Self, Disagreement> {
        let (cases, findings) = files::check(set, bounds, dialect, jobs)?;
        Ok(Self {
            strength: Strength::of(set, &cases, bounds, dialect, jobs),
            cases,
            findings,
        })
    }

    pub fn errors(&self) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.flaw.is_error())
            .count()
    }

    pub fn has_passed(&self) -> bool {
        self.strength.missed.is_empty() && self.errors() == 0
    }
}
