//! Running a solution on a test set, and adding up its score.

use std::io;

use crate::generate::Case;
use crate::parallel;
use crate::runner::{Program, Run};
use crate::stress::Outcome;
use crate::testset::formats::Scheme;

/// One run for each case. A time-out that may be the machine's fault is run again, alone.
pub(crate) fn run_all(
    program: &Program,
    cases: &[Case],
    jobs: usize,
    on_run: &(dyn Fn() + Sync),
) -> io::Result<Vec<Run>> {
    let measure = |case: &Case| program.measure(&case.grid).inspect(|_| on_run());
    let mut runs: Vec<Run> = parallel::map(jobs, cases, measure).into_iter().collect::<io::Result<_>>()?;
    for (run, case) in runs.iter_mut().zip(cases).filter(|_| jobs > 1) {
        if matches!(run.outcome, Outcome::TimeLimit(_)) {
            *run = program.measure(&case.grid)?;
        }
    }
    Ok(runs)
}

/// The scheme's groups, or 100 points in equal shares where it has none.
pub(crate) fn groups(scheme: Option<&Scheme>, tests: &[&str]) -> Vec<(f64, Vec<usize>)> {
    let places =
        |names: &[String]| names.iter().filter_map(|name| tests.iter().position(|test| test == name)).collect();
    match scheme.filter(|scheme| !scheme.groups.is_empty()) {
        Some(scheme) => scheme.groups.iter().map(|(score, names)| (*score, places(names))).collect(),
        None => (0..tests.len()).map(|place| (100.0 / tests.len() as f64, vec![place])).collect(),
    }
}

/// The score, to two decimals, when the tests at the places for which `passed` holds are accepted.
pub(crate) fn total(groups: &[(f64, Vec<usize>)], passed: impl Fn(usize) -> bool) -> f64 {
    let earned = groups.iter().filter(|(_, places)| places.iter().all(|&place| passed(place)));
    sum(earned.map(|(score, _)| *score))
}

pub(super) fn sum(scores: impl Iterator<Item = f64>) -> f64 {
    (scores.fold(0.0, |sum, score| sum + score) * 100.0).round() / 100.0
}
