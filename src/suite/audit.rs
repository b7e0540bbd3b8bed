//! Grading a test set: are its files right, and which wrong solutions would pass?

use std::collections::HashMap;

use crate::bugs::{Bug, trap};
use crate::generate::{self, Case, Random, Request};
use crate::plan::{Family, Recipe};
use crate::puzzle::text;
use crate::solve::dijkstra;
use crate::testset::{Test, TestSet};
use crate::{Answer, Grid, parallel};

pub(crate) struct Finding {
    pub test: String,
    /// `invalid-input`, `wrong-answer`, `line-ends`, `missing-answer`, `duplicate`, `configuration` or `unscored`.
    pub kind: &'static str,
    pub is_error: bool,
    pub message: String,
}

pub(crate) struct Audit {
    /// Each test's grid and right answer, if it can be read.
    pub cases: Vec<Option<Case>>,
    pub findings: Vec<Finding>,
    /// The bugs that pass every test.
    pub missed: Vec<&'static Bug>,
    /// Kinds of hard test that the set lacks, each with a recipe for one.
    pub lacking: Vec<(&'static str, Recipe)>,
}

pub(crate) fn audit(set: &TestSet, jobs: usize) -> Audit {
    let checked = parallel::map(jobs, &set.tests, check);
    let mut first_of: HashMap<&Grid, &str> = HashMap::new();
    let mut duplicates = Vec::new();
    for (test, (case, _)) in set.tests.iter().zip(&checked) {
        let Some(case) = case else { continue };
        let first = *first_of.entry(&case.grid).or_insert(&test.name);
        if first != test.name && is_extra(first) == is_extra(&test.name) {
            duplicates.push(Finding {
                test: test.name.clone(),
                kind: "duplicate",
                is_error: false,
                message: format!("the same grid as {first}"),
            });
        }
    }
    let (cases, findings): (Vec<Option<Case>>, Vec<Vec<Finding>>) = checked.into_iter().unzip();

    let (scored, unscored) = check_scores(set);
    let usable: Vec<&Case> =
        cases.iter().zip(scored).filter_map(|(case, scored)| case.as_ref().filter(|_| scored)).collect();
    let bugs: Vec<&'static Bug> = Bug::all().iter().collect();
    let passes = |bug: &&'static Bug| (!usable.iter().any(|case| trap::catches(bug.quirk(), case))).then_some(*bug);
    let missed = parallel::map(jobs, &bugs, passes).into_iter().flatten().collect();
    let lacking = lacking(&usable);
    Audit {
        cases,
        findings: findings.into_iter().flatten().chain(duplicates).chain(unscored).collect(),
        missed,
        lacking,
    }
}

/// Whether failing each test costs points, and what is wrong with the package's configuration.
fn check_scores(set: &TestSet) -> (Vec<bool>, Vec<Finding>) {
    let mut findings = Vec::new();
    let groups = set.scheme().map(|scheme| scheme.unwrap_or_default().groups).unwrap_or_else(|error| {
        findings.push(Finding {
            test: "the package".into(),
            kind: "configuration",
            is_error: true,
            message: error.to_string(),
        });
        Vec::new()
    });
    let scores: HashMap<&String, f64> =
        groups.iter().flat_map(|(score, names)| names.iter().map(move |name| (name, *score))).collect();
    let mut scored = Vec::new();
    for test in &set.tests {
        let score = scores.get(&test.name);
        if score.is_none() && !groups.is_empty() && !is_extra(&test.name) {
            let message = "the package gives it no score, so it stops no solution".into();
            findings.push(Finding { test: test.name.clone(), kind: "unscored", is_error: false, message });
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

fn check(test: &Test) -> (Option<Case>, Vec<Finding>) {
    let mut findings = Vec::new();
    let mut note =
        |kind, is_error, message| findings.push(Finding { test: test.name.clone(), kind, is_error, message });
    let parsed = Grid::parse(&test.input);
    if let Err(strict) = Grid::validate(&test.input) {
        let with_lf = String::from_utf8_lossy(&test.input).replace("\r\n", "\n");
        match Grid::validate(with_lf.as_bytes()) {
            Ok(_) => note("line-ends", false, "CRLF line ends, which a strict validator rejects".into()),
            Err(other) => {
                let cause =
                    parsed.as_ref().err().unwrap_or(if with_lf.len() < test.input.len() { &other } else { &strict });
                note("invalid-input", true, cause.to_string());
            }
        }
    }
    let case = parsed.ok().map(Case::solved);
    if let Some(Case { grid, answer }) = &case {
        match stored_answer(test) {
            None => note("missing-answer", false, format!("no .out or .ans file; the answer is {answer}")),
            Some(Ok(stored)) if stored == *answer || stored == dijkstra::answer(grid) => {}
            Some(stored) => {
                let stored = stored.map_or_else(|text| text, |answer| answer.to_string());
                note("wrong-answer", true, format!("the stored answer is {stored}, but the right one is {answer}"));
            }
        }
    }
    (case, findings)
}

fn lacking(cases: &[&Case]) -> Vec<(&'static str, Recipe)> {
    let side = Grid::CONTEST_SIDE;
    let lowest = generate::lower_bound(Request::default().largest_frame());
    let shows = |family, Case { grid, answer }: &Case| match family {
        Family::Row => grid.rows() == 1 && grid.cols() > 1,
        Family::Column => grid.cols() == 1 && grid.rows() > 1,
        Family::Lowest => (grid.cols(), grid.rows()) == (side, side) && answer.jumps() == lowest,
        Family::VeryLong => answer.jumps().is_some_and(|jumps| jumps >= 5000),
        _ => *answer == Answer::Never && grid.cells() >= side * side / 2,
    };
    let families = [Family::Row, Family::Column, Family::Lowest, Family::VeryLong, Family::Never];
    let absent = families.into_iter().filter(|&family| !cases.iter().any(|case| shows(family, case)));
    absent
        .filter_map(|family| {
            Some((family.purpose(), family.recipe(0, &Request::contest(), &mut Random::new("audit", "", 0))?))
        })
        .collect()
}
