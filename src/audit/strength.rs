//! Which wrong solutions would lose no points on a set, and which kinds of test it lacks.

use std::collections::{HashMap, HashSet};

use crate::bugs::Bug;
use crate::generate::load::{Load, Strain};
use crate::generate::{self, Case, Random, Request};
use crate::plan::Family;
use crate::puzzle::{Bounds, Dialect};
use crate::suite::{Advice, advised_trap};
use crate::testset::TestSet;
use crate::{Answer, parallel, traps};

/// A load that falls short of the attainable one by more than one part in this many is worth another test.
const LOAD_SLACK_PART: u32 = 5;

pub(crate) struct Strength {
    /// The bugs that get the full score: those with a trap that would stop them, and those with none in the bounds.
    pub missed: Vec<(&'static Bug, Advice)>,
    pub ruled_out: Vec<&'static Bug>,
    pub lacking: Vec<(Family, Advice)>,
    /// For each strain in turn.
    pub loads: Vec<HeaviestLoad>,
}

/// Of the scored tests that reach the exit, beside what `gen --load` gives within the bounds.
pub(crate) struct HeaviestLoad {
    pub strain: Strain,
    pub in_set: u32,
    pub attainable: u32,
}

impl Strength {
    pub(super) fn of(
        set: &TestSet,
        cases: &[Option<Case>],
        bounds: &Bounds,
        dialect: &Dialect,
        jobs: usize,
    ) -> Self {
        let listed = set
            .tests
            .iter()
            .zip(cases)
            .filter(|(test, _)| test.is_listed);
        let listed: Vec<(&str, &Case)> = listed
            .filter_map(|(test, case)| Some((test.name.as_str(), case.as_ref()?)))
            .collect();
        let bugs: Vec<&'static Bug> = Bug::all().iter().collect();
        let holes = parallel::map(jobs, &bugs, |&bug| {
            (!loses_points(bug, set, &listed, dialect))
                .then(|| (bug, advised_trap(bug, Request::any_within(bounds), dialect)))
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
        let scored: Vec<&Case> = listed
            .iter()
            .filter(|(name, _)| worths.get(name) > Some(&0.0))
            .map(|&(_, case)| case)
            .collect();
        let (mut lacking, mut loads) = (lacking(&scored, bounds, jobs), Vec::new());
        let measured = parallel::map(jobs, &scored, |case| Load::of(&case.grid));
        for (strain, family) in [
            (Strain::States, Family::Heavy),
            (Strain::Queue, Family::WideQueue),
        ] {
            let in_set = measured
                .iter()
                .map(|load| load.under(strain))
                .max()
                .unwrap_or(0);
            let advice = family
                .recipe(0, bounds, &mut Random::new("audit", "", 0))
                .and_then(Advice::tried);
            let attainable = advice
                .as_ref()
                .map_or(0, |advice| Load::of(&advice.case.grid).under(strain))
                .max(in_set);
            if let Some(advice) = advice
                && in_set < attainable - attainable / LOAD_SLACK_PART
            {
                lacking.push((family, advice));
            }
            loads.push(HeaviestLoad {
                strain,
                in_set,
                attainable,
            });
        }
        Self {
            missed,
            ruled_out,
            lacking,
            loads,
        }
    }
}

fn loses_points(bug: &Bug, set: &TestSet, tests: &[(&str, &Case)], dialect: &Dialect) -> bool {
    let (full, mut failed) = (set.config.exact_score(|_| true), HashSet::new());
    tests
        .iter()
        .filter(|(_, case)| traps::catches_in(dialect, bug.mistake(), case))
        .any(|&(name, _)| {
            failed.insert(name);
            set.config.exact_score(|input| !failed.contains(input)) < full
        })
}

fn lacking(cases: &[&Case], bounds: &Bounds, jobs: usize) -> Vec<(Family, Advice)> {
    use Family::*;
    let (most_cells, lowest) = (
        bounds.most_cells(),
        generate::lowest_answer(bounds.largest_frame()),
    );
    let shows = |family, Case { grid, answer }: &Case| match family {
        Row => grid.rows() == 1 && grid.cols() > 1,
        Column => grid.cols() == 1 && grid.rows() > 1,
        Wide => grid.cols() > grid.rows() && grid.rows() > 1 && *answer != Answer::Never,
        Tall => grid.rows() > grid.cols() && grid.cols() > 1 && *answer != Answer::Never,
        Lowest => grid.cells() == most_cells && answer.jumps() == lowest,
        VeryLong => answer
            .jumps()
            .is_some_and(|jumps| jumps as usize >= most_cells / 2),
        _ => *answer == Answer::Never && grid.cells() >= most_cells / 2,
    };
    // The bounds may leave a kind no room, so each recipe is tried before it is advised.
    let advice = |&family: &Family| {
        if cases.iter().any(|case| shows(family, case)) {
            return None;
        }
        let recipe = family.recipe(0, bounds, &mut Random::new("audit", "", 0))?;
        Advice::tried(recipe)
            .filter(|advice| shows(family, &advice.case))
            .map(|advice| (family, advice))
    };
    parallel::map(
        jobs,
        &[Row, Column, Wide, Tall, Lowest, VeryLong, Never],
        advice,
    )
    .into_iter()
    .flatten()
    .collect()
}
