//! More time for the slower languages.

use std::collections::BTreeMap;

use crate::runner::{self, Family, Solver};
use crate::testset::JudgesFactors;

/// As `--time-factor` takes them.
pub(crate) const LANGUAGE_NAMES: [(&str, Family); 8] = [
    ("python", Family::Python),
    ("java", Family::Java),
    ("pascal", Family::Pascal),
    ("rust", Family::Rust),
    ("c++", Family::C),
    ("cpp", Family::C),
    ("c", Family::C),
    ("py", Family::Python),
];

pub(crate) struct TimeFactors {
    given: BTreeMap<Family, f64>,
    judges: Option<JudgesFactors>,
}

/// A factor that applies because the package's judge has it.
pub(crate) struct AppliedFactor {
    pub judge: &'static str,
    pub language: &'static str,
    pub factor: f64,
}

impl TimeFactors {
    /// The `given` ones count before the judge's.
    pub fn new(given: &[(Family, f64)], judges: Option<JudgesFactors>) -> Self {
        Self {
            given: given.iter().copied().collect(),
            judges,
        }
    }

    pub fn of(&self, solver: &Solver) -> f64 {
        let Some(family) = family_of(solver) else {
            return 1.0;
        };
        let judges = || self.judges_for(family).map_or(1.0, |judges| judges.factor);
        self.given.get(&family).copied().unwrap_or_else(judges)
    }

    /// Those of the judge that apply to some of these solvers.
    pub fn taken_from_the_judge<'a>(
        &self,
        solvers: impl Iterator<Item = &'a Solver>,
    ) -> Vec<AppliedFactor> {
        let mut families = Vec::from_iter(solvers.filter_map(family_of));
        families.sort();
        families.dedup();
        families.retain(|family| !self.given.contains_key(family));
        families
            .into_iter()
            .filter_map(|family| self.judges_for(family))
            .collect()
    }

    fn judges_for(&self, family: Family) -> Option<AppliedFactor> {
        let JudgesFactors {
            judge,
            python,
            java,
        } = self.judges?;
        let (language, factor) = match family {
            Family::Python => ("python", python),
            Family::Java => ("java", java),
            _ => return None,
        };
        (factor != 1.0).then_some(AppliedFactor {
            judge,
            language,
            factor,
        })
    }
}

fn family_of(solver: &Solver) -> Option<Family> {
    runner::family_of(solver.file()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_factor_counts_before_the_judges() {
        let judges = JudgesFactors {
            judge: "LemonLime",
            python: 10.0,
            java: 5.0,
        };
        let factors = TimeFactors::new(&[(Family::Java, 2.0)], Some(judges));
        let solvers = ["a.py", "b.py", "a.java", "a.cpp"].map(|name| Solver::File(name.into()));
        assert_eq!(
            solvers.each_ref().map(|solver| factors.of(solver)),
            [10.0, 10.0, 2.0, 1.0]
        );
        let taken = factors.taken_from_the_judge(solvers.iter());
        assert_eq!(
            Vec::from_iter(taken.iter().map(|taken| taken.language)),
            ["python"]
        );
    }
}
