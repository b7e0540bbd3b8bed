//! Running programs on a paper, and adding up their scores.

use std::collections::HashSet;
use std::io;

use super::paper::{Paper, Question, Spelling};
use crate::generate::Case;
use crate::parallel;
use crate::runner::{Limits, Program, Run};
use crate::stress::Verdict;
use crate::testset::Config;

/// A program's time-outs are run again alone, from the smallest grid up, until this many in a row have recurred.
const RECURRENCES_TO_TRUST: usize = 2;

pub(crate) struct Marked {
    pub run: Run,
    pub verdict: Verdict,
}

pub(crate) struct Scorecard {
    /// One for each question.
    pub tests: Vec<Marked>,
    pub score: f64,
    pub group_scores: Vec<f64>,
    /// The first test whose own bytes would give another verdict, by its name.
    pub raw_difference: Option<(String, RawDifference)>,
}

/// The verdicts on a file as it is and in the strict format, which differ.
#[derive(Clone, Copy)]
pub(crate) struct RawDifference {
    pub spelling: Spelling,
    pub raw: Verdict,
    pub strict: Verdict,
}

/// Whether a file's own bytes give another verdict than the `strict` one.
pub(crate) fn raw_difference(
    program: &Program,
    case: &Case,
    bytes: &[u8],
    limits: Limits,
    strict: Verdict,
) -> io::Result<Option<RawDifference>> {
    let Some(spelling) = Spelling::of(bytes, &case.grid, &program.settings.dialect) else {
        return Ok(None);
    };
    let raw = program
        .run_on(bytes, &case.grid, limits)?
        .outcome
        .verdict(case.answer);
    Ok((raw != strict).then_some(RawDifference {
        spelling,
        raw,
        strict,
    }))
}

/// A scorecard for each program. With `raw`, they get each test's own bytes.
pub(crate) fn mark(
    paper: &Paper,
    programs: &[&Program],
    raw: bool,
    jobs: usize,
    on_run: &(dyn Fn() + Sync),
) -> io::Result<Vec<Scorecard>> {
    let all: Vec<(&Program, &Question)> = programs
        .iter()
        .flat_map(|&program| {
            paper
                .questions
                .iter()
                .map(move |question| (program, question))
        })
        .collect();
    let mut results = parallel::map(jobs, &all, |&(program, question)| {
        ask(program, question, raw).inspect(|_| on_run())
    })
    .into_iter();
    let mut cards = Vec::new();
    for program in programs {
        let mut tests: Vec<Marked> = results
            .by_ref()
            .take(paper.questions.len())
            .collect::<io::Result<_>>()?;
        if jobs > 1 {
            rerun_time_outs(program, paper, &mut tests, raw)?;
        }
        let raw_difference = if raw {
            None
        } else {
            first_raw_difference(program, paper, &tests)?
        };
        let failures = paper
            .questions
            .iter()
            .zip(&tests)
            .filter(|(_, test)| test.verdict != Verdict::Accepted);
        let failed: HashSet<&str> = failures
            .map(|(question, _)| question.name.as_str())
            .collect();
        let passed = |name: &str| !failed.contains(name);
        let group_scores = paper
            .config
            .group_scores(passed)
            .into_iter()
            .map(|score| Config::total(&[score]))
            .collect();
        cards.push(Scorecard {
            score: paper.config.score(passed),
            group_scores,
            tests,
            raw_difference,
        });
    }
    Ok(cards)
}

fn ask(
    program: &Program,
    Question {
        case,
        limits,
        own_bytes,
        ..
    }: &Question,
    raw: bool,
) -> io::Result<Marked> {
    let run = match own_bytes {
        Some((_, bytes)) if raw => program.run_on(bytes, &case.grid, *limits)?,
        _ => program.run_on(
            &program.settings.dialect.input(&case.grid),
            &case.grid,
            *limits,
        )?,
    };
    Ok(Marked {
        verdict: run.outcome.verdict(case.answer),
        run,
    })
}

/// A time-out beside other runs may be the machine's fault.
fn rerun_time_outs(
    program: &Program,
    paper: &Paper,
    tests: &mut [Marked],
    raw: bool,
) -> io::Result<()> {
    let mut time_outs: Vec<_> = paper
        .questions
        .iter()
        .zip(tests)
        .filter(|(_, test)| test.verdict == Verdict::TimeLimit)
        .collect();
    time_outs.sort_by_key(|(question, _)| question.case.grid.cells());
    let mut recurrences = 0;
    for (question, test) in time_outs {
        if recurrences < RECURRENCES_TO_TRUST {
            *test = ask(program, question, raw)?;
            recurrences = if test.verdict == Verdict::TimeLimit {
                recurrences + 1
            } else {
                0
            };
        }
    }
    Ok(())
}

/// Time-outs are left out, as each would take the whole limit again.
fn first_raw_difference(
    program: &Program,
    paper: &Paper,
    tests: &[Marked],
) -> io::Result<Option<(String, RawDifference)>> {
    for (question, test) in paper
        .questions
        .iter()
        .zip(tests)
        .filter(|(_, test)| test.verdict != Verdict::TimeLimit)
    {
        let Some((_, bytes)) = &question.own_bytes else {
            continue;
        };
        if let Some(difference) = raw_difference(
            program,
            &question.case,
            bytes,
            question.limits,
            test.verdict,
        )? {
            return Ok(Some((question.name.clone(), difference)));
        }
    }
    Ok(None)
}
