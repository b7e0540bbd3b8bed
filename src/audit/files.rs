//! What is wrong with a set's files.

use std::collections::HashMap;

use super::finding::{Finding, Flaw};
use crate::generate::Case;
use crate::puzzle::{Bounds, Dialect};
use crate::solve::Disagreement;
use crate::testset::{Subtask, Test, TestSet};
use crate::{Grid, parallel};

/// Each test's case, if it can be read, and all the findings.
pub(super) fn check(
    set: &TestSet,
    bounds: &Bounds,
    dialect: &Dialect,
    jobs: usize,
) -> Result<(Vec<Option<Case>>, Vec<Finding>), Disagreement> {
    let about = |name: &str, flaw| Finding {
        test: Some(name.into()),
        flaw,
    };
    let checked = parallel::map(jobs, &set.tests, |test| {
        let case = dialect.parse(&test.input).ok().map(Case::solved);
        let of_input = check_input(
            test,
            case.as_ref(),
            bounds,
            set.variant.subtasks.get(&test.name),
            dialect,
        );
        let of_answer = case
            .as_ref()
            .map(|case| check_answer(test, case, dialect))
            .transpose()?
            .flatten();
        let is_replaced = |case: &Case| {
            set.variant
                .lists_another_input(&test.name, &dialect.input(&case.grid))
        };
        let of_manifest = case
            .as_ref()
            .is_some_and(is_replaced)
            .then_some(Flaw::NotTheManifests);
        Ok((case, [of_input, of_answer, of_manifest]))
    });
    let (mut cases, mut findings) = (Vec::new(), Vec::new());
    for (test, checked) in set.tests.iter().zip(checked) {
        let (case, flaws) = checked?;
        cases.push(case);
        findings.extend(
            flaws
                .into_iter()
                .flatten()
                .map(|flaw| about(&test.name, flaw)),
        );
    }
    findings.extend(set.orphans.iter().map(|name| about(name, Flaw::NoInput)));

    let mut first_with: HashMap<(&Grid, bool), &str> = HashMap::new();
    for (test, case) in set.tests.iter().zip(&cases) {
        let Some(case) = case else { continue };
        let first = *first_with
            .entry((&case.grid, test.is_sample()))
            .or_insert(&test.name);
        findings
            .extend((first != test.name).then(|| about(&test.name, Flaw::SameAs(first.into()))));
    }

    let total = set.config.stated_total();
    let warnings = set
        .config
        .remarks
        .iter()
        .filter(|remark| remark.is_warning())
        .cloned()
        .map(Flaw::Remark);
    let of_package = set
        .config_error
        .clone()
        .map(Flaw::BrokenConfig)
        .into_iter()
        .chain((total != 100.0).then_some(Flaw::ScoresSumTo(total)));
    findings.extend(
        of_package
            .chain(warnings)
            .map(|flaw| Finding { test: None, flaw }),
    );
    let unscored = set
        .tests
        .iter()
        .filter(|test| !test.is_listed && !test.is_sample());
    findings.extend(unscored.map(|test| about(&test.name, Flaw::Unscored)));
    Ok((cases, findings))
}

fn check_input(
    test: &Test,
    case: Option<&Case>,
    bounds: &Bounds,
    subtask: Option<&Subtask>,
    dialect: &Dialect,
) -> Option<Flaw> {
    // The forgiving reader names a mistake better, so it speaks first.
    let Some(case) = case else {
        return dialect.parse(&test.input).err().map(Flaw::BadFormat);
    };
    let all_bounds = [bounds].into_iter().chain(subtask.map(|task| &task.bounds));
    if let Some(bounds) = all_bounds
        .into_iter()
        .find(|bounds| !bounds.admits(&case.grid))
    {
        return Some(Flaw::OutsideTheBounds {
            shape: case.grid.shape_text(),
            bounds: bounds.clone(),
        });
    }
    if let Some(task) = subtask.filter(|task| !task.admits(case)) {
        return Some(Flaw::LacksTheProperty {
            answer: dialect.word(case.answer),
            subtask: task.clone(),
        });
    }
    dialect.validate(&test.input, bounds).err()?;
    let is_in_line_end = |place: usize| test.input[place..].starts_with(b"\r\n");
    let with_lf: Vec<u8> = (0..test.input.len())
        .filter(|&place| !is_in_line_end(place))
        .map(|place| test.input[place])
        .collect();
    Some(
        dialect
            .validate(&with_lf, bounds)
            .err()
            .map_or(Flaw::CrLf, Flaw::BadFormat),
    )
}

fn check_answer(test: &Test, case: &Case, dialect: &Dialect) -> Result<Option<Flaw>, Disagreement> {
    let right = dialect.word(case.answer);
    Ok(
        match test
            .stored_answer(dialect, case.answer)
            .zip(test.answer_name.clone())
        {
            None => Some(Flaw::NoAnswer { right }),
            Some((Ok(stored), _)) if stored == case.answer => None,
            Some((stored, file)) => {
                case.cross_check()?;
                Some(Flaw::WrongAnswer {
                    file,
                    stored: stored.map_or_else(|text| text, |answer| dialect.word(answer)),
                    right,
                })
            }
        },
    )
}
