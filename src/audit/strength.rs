//! Which wrong solutions would lose no points on a set, and which kinds of test it lacks.

use std::collections::{HashMap, HashSet};

use crate::bugs::Bug;
use crate::generate::{self, Case, Random, Request};
use crate::plan::Family;
use crate::puzzle::Bounds;
use crate::suite::{Advice, advised_trap};
use crate::testset::TestSet;
use crate::{Answer, parallel, traps};

pub(crate) struct Strength {
    /// The bugs that get the full score: those with a trap that would stop them, and those with none in the bounds.
    pub missed: Vec<(&'static Bug, Advice)>,
    pub ruled_out: Vec<&'static Bug>,
    pub lacking: Vec<(Family, Advice)>,
}

impl Strength {
    pub(super) fn of(set: &TestSet, cases: &[Option<Case>], bounds: &Bounds, jobs: usize) -> Self {
        let listed = set.tests.iter().zip(cases).filter(|(test, _)| test.is_listed);
        let listed: Vec<(&str, &Case)> =
            listed.filter_map(|(test, case)| Some((test.name.as_str(), case.as_ref()?))).collect();
        let bugs: Vec<&'static Bug> = Bug::all().iter().collect();
        let holes = parallel::map(jobs, &bugs, |&bug| {
            (!loses_points(bug, set, &listed)).then(|| (bug, advised_trap(bug, Request::any_within(bounds))))
        });
        let (mut missed, mut ruled_out) = (Vec::new(), Vec::new());
        for (bug, trap) in holes.into_iter().flatten() {
            match trap {
                Some(advice) => missed.push((bug, advice)),
                None => ruled_out.push(bug),
            }
        }
        let worths: HashMap<&str, f64> = set
            .config
            .groups
            .iter()
            .flat_map(|group| &group.tests)
            .map(|test| (test.input.as_str(), test.score))
            .collect();
        let scored: Vec<&Case> =
            listed.iter().filter(|(name, _)| worths.get(name) > Some(&0.0)).map(|&(_, case)| case).collect();
        Self { missed, ruled_out, lacking: lacking(&scored, bounds, jobs) }
    }
}

fn loses_points(bug: &Bug, set: &TestSet, tests: &[(&str, &Case)]) -> bool {
    let (full, mut failed) = (set.config.exact_score(|_| true), HashSet::new());
    tests.iter().filter(|(_, case)| traps::catches(bug.mistake(), case)).any(|&(name, _)| {
        failed.insert(name);
        set.config.exact_score(|input| !failed.contains(input)) < full
    })
}

fn lacking(cases: &[&Case], bounds: &Bounds, jobs: usize) -> Vec<(Family, Advice)> {
    use Family::*;
    let (most_cells, lowest) = (bounds.most_cells(), generate::lowest_answer(bounds.largest_frame()));
    let shows = |family, Case { grid, answer }: &Case| match family {
        Row => grid.rows() == 1 && grid.cols() > 1,
        Column => grid.cols() == 1 && grid.rows() > 1,
        Wide => grid.cols() > grid.rows() && grid.rows() > 1 && *answer != Answer::Never,
        Tall => grid.rows() > grid.cols() && grid.cols() > 1 && *answer != Answer::Never,
        Lowest => grid.cells() == most_cells && answer.jumps() == lowest,
        VeryLong => answer.jumps().is_some_and(|jumps| jumps as usize >= most_cells / 2),
        _ => *answer == Answer::Never && grid.cells() >= most_cells / 2,
    };
    // The bounds may leave a kind no room, so each recipe is tried before it is advised.
    let advice = |&family: &Family| {
        let recipe = family
            .recipe(0, bounds, &mut Random::new("audit", "", 0))
            .filter(|_| !cases.iter().any(|case| shows(family, case)))?;
        Advice::tried(recipe).filter(|advice| shows(family, &advice.case)).map(|advice| (family, advice))
    };
    parallel::map(jobs, &[Row, Column, Wide, Tall, Lowest, VeryLong, Never], advice).into_iter().flatten().collect()
}
