//! Grading a test set: are its files right, and which wrong solutions would pass?

use std::collections::HashMap;

use super::score;
use crate::bugs::{Bug, trap};
use crate::generate::{self, Case, Random, Request};
use crate::plan::{ADVISED_SEED, Family, Recipe};
use crate::puzzle::text;
use crate::solve::dijkstra;
use crate::testset::{Test, TestSet};
use crate::{Answer, Grid, parallel};

pub(crate) struct Finding {
    pub test: String,
    /// One of the words that docs/setters.md lists.
    pub kind: &'static str,
    pub is_error: bool,
    pub message: String,
}

impl Finding {
    fn error(test: &str, kind: &'static str, message: impl Into<String>) -> Self {
        Self { test: test.into(), kind, is_error: true, message: message.into() }
    }

    fn warning(test: &str, kind: &'static str, message: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(test, kind, message) }
    }
}

pub(crate) struct Audit {
    /// Each test's grid and right answer, if it can be read.
    pub cases: Vec<Option<Case>>,
    pub findings: Vec<Finding>,
    /// The bugs that pass every test: those with a trap that would stop them, and those with none within the bounds.
    pub missed: Vec<(&'static Bug, Recipe)>,
    pub ruled_out: Vec<&'static Bug>,
    /// Kinds of hard test that the set lacks, each with a recipe for one.
    pub lacking: Vec<(&'static str, Recipe)>,
}

/// `subtask_limits` holds the bounds of each test that is in a subtask, by its name.
pub(crate) fn audit(set: &TestSet, limits: &Request, subtask_limits: &HashMap<&str, Request>, jobs: usize) -> Audit {
    let bounds = |test: &Test| [limits, subtask_limits.get(test.name.as_str()).unwrap_or(limits)];
    let checked = parallel::map(jobs, &set.tests, |test| check(test, bounds(test)));
    let mut first_of: HashMap<&Grid, &str> = HashMap::new();
    let mut duplicates = Vec::new();
    for (test, (case, _)) in set.tests.iter().zip(&checked) {
        let Some(case) = case else { continue };
        let first = *first_of.entry(&case.grid).or_insert(&test.name);
        if first != test.name && is_extra(first) == is_extra(&test.name) {
            duplicates.push(Finding::warning(&test.name, "duplicate", format!("the same grid as {first}")));
        }
    }
    let (cases, findings): (Vec<Option<Case>>, Vec<Vec<Finding>>) = checked.into_iter().unzip();

    let (scored, unscored) = check_scores(set);
    let usable: Vec<&Case> =
        cases.iter().zip(scored).filter_map(|(case, scored)| case.as_ref().filter(|_| scored)).collect();
    let bugs: Vec<&'static Bug> = Bug::all().iter().collect();
    let hole = |&bug: &&'static Bug| {
        let passes = !usable.iter().any(|case| trap::catches(bug.quirk(), case));
        passes.then(|| (bug, Recipe::advised_trap(bug, limits)))
    };
    let (mut missed, mut ruled_out) = (Vec::new(), Vec::new());
    for (bug, trap) in parallel::map(jobs, &bugs, hole).into_iter().flatten() {
        match trap {
            Some(recipe) => missed.push((bug, recipe)),
            None => ruled_out.push(bug),
        }
    }
    let orphans = set.orphans.iter().map(|name| Finding::warning(name, "missing-input", "no .in file belongs to it"));
    let findings = findings.into_iter().flatten().chain(orphans).chain(duplicates).chain(unscored).collect();
    Audit { lacking: lacking(&usable, limits), cases, findings, missed, ruled_out }
}

/// Whether failing each test costs points, and what is wrong with the package's configuration.
fn check_scores(set: &TestSet) -> (Vec<bool>, Vec<Finding>) {
    let mut findings = Vec::new();
    let groups = set.scheme().map(|scheme| scheme.unwrap_or_default().groups).unwrap_or_else(|error| {
        findings.push(Finding::error("the package", "configuration", error.to_string()));
        Vec::new()
    });
    let total = score::sum(groups.iter().map(|(score, _)| *score));
    if total != 100.0 && !groups.is_empty() {
        findings.push(Finding::warning("the package", "configuration", format!("its scores sum to {total}, not 100")));
    }
    let scores: HashMap<&String, f64> =
        groups.iter().flat_map(|(score, names)| names.iter().map(move |name| (name, *score))).collect();
    let mut scored = Vec::new();
    for test in &set.tests {
        let score = scores.get(&test.name);
        if score.is_none() && !groups.is_empty() && !is_extra(&test.name) {
            let message = "the package gives it no score, so it stops no solution";
            findings.push(Finding::warning(&test.name, "unscored", message));
        }
        scored.push(groups.is_empty() || score.is_some_and(|&score| score > 0.0));
    }
    (scored, findings)
}

/// UOJ keeps the sample a second time, as an extra test, and Kattis keeps it apart.
fn is_extra(name: &str) -> bool {
    name.contains("data/sample/") || name.rsplit('/').next().is_some_and(|name| name.starts_with("ex_"))
}

/// The answer that a test's answer file holds: `Err` with its quoted text if that is none.
pub(crate) fn stored_answer(test: &Test) -> Option<Result<Answer, String>> {
    let text = text::decode(test.answer.as_deref()?);
    Some(Answer::from_output(&text).ok_or_else(|| text::quoted(text.trim_ascii().as_bytes())))
}

fn check(test: &Test, bounds: [&Request; 2]) -> (Option<Case>, Vec<Finding>) {
    let name = &test.name;
    let mut findings = Vec::new();
    let parsed = Grid::parse(&test.input);
    if let Err(strict) = Grid::validate(&test.input) {
        let with_lf = String::from_utf8_lossy(&test.input).replace("\r\n", "\n");
        findings.push(match Grid::validate(with_lf.as_bytes()) {
            Ok(_) => Finding::warning(name, "line-ends", "CRLF line ends, which a strict validator rejects"),
            Err(other) => {
                let cause =
                    parsed.as_ref().err().unwrap_or(if with_lf.len() < test.input.len() { &other } else { &strict });
                Finding::error(name, "invalid-input", cause.to_string())
            }
        });
    }
    let case = parsed.ok().map(Case::solved);
    let Some(Case { grid, answer }) = &case else { return (None, findings) };
    if let Some(limits) = bounds.into_iter().find(|limits| !limits.admits(grid))
        && !findings.iter().any(|finding| finding.is_error)
    {
        let message = format!("its shape ({}) or a value is outside {}", grid.shape_text(), limits.bounds_text());
        findings.push(Finding::error(name, "invalid-input", message));
    }
    findings.extend(match stored_answer(test).zip(test.answer_name.as_ref()) {
        None => Some(Finding::warning(name, "missing-answer", format!("no .out or .ans file; the answer is {answer}"))),
        Some((Ok(stored), _)) if stored == *answer || stored == dijkstra::answer(grid) => None,
        Some((stored, file)) => {
            let stored = stored.map_or_else(|text| text, |answer| answer.to_string());
            Some(Finding::error(name, "wrong-answer", format!("{file} holds {stored}, but the answer is {answer}")))
        }
    });
    (case, findings)
}

fn lacking(cases: &[&Case], limits: &Request) -> Vec<(&'static str, Recipe)> {
    let largest = limits.largest_frame();
    let lowest = generate::lower_bound(largest);
    let shows = |family, Case { grid, answer }: &Case| match family {
        Family::Row => grid.rows() == 1 && grid.cols() > 1,
        Family::Column => grid.cols() == 1 && grid.rows() > 1,
        Family::Wide => grid.cols() > grid.rows() && grid.rows() > 1 && *answer != Answer::Never,
        Family::Tall => grid.rows() > grid.cols() && grid.cols() > 1 && *answer != Answer::Never,
        Family::Lowest => grid.cells() == largest.cells() && answer.jumps() == lowest,
        Family::VeryLong => answer.jumps().is_some_and(|jumps| jumps as usize >= largest.cells() / 2),
        _ => *answer == Answer::Never && grid.cells() >= largest.cells() / 2,
    };
    let families =
        [Family::Row, Family::Column, Family::Wide, Family::Tall, Family::Lowest, Family::VeryLong, Family::Never];
    let absent = families.into_iter().filter(|&family| !cases.iter().any(|case| shows(family, case)));
    // The bounds may leave a kind no room, so each recipe is tried before it is advised.
    let advice = |family: Family| {
        let recipe = family.recipe(0, limits, &mut Random::new("audit", "", 0))?;
        recipe.case(ADVISED_SEED, 1).is_ok_and(|case| shows(family, &case)).then(|| (family.purpose(), recipe))
    };
    absent.filter_map(advice).collect()
}
