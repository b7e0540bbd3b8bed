//! The results of `judge` test by test, as a table and as JSON.

use serde_json::{Value, json};

use super::console::{self, BAD, BOLD, GOOD, styled};

use super::{class, report_json, solver};
use crate::explain::ExplainedFault;
use crate::judge::{self, Contestant, Marked, PreparedTests};
use crate::messages::{Got, say};
use crate::puzzle::Dialect;
use crate::puzzle::text::printable;
use crate::runner::Refusal;
use crate::stress::Verdict;
use crate::testset::answer_json;

const KILOBYTE: u64 = 1 << 10;
const MEGABYTE: u64 = 1 << 20;

/// A row for each test, and a column for each solver.
pub(super) fn table(
    contestants: &[Contestant],
    tests: &PreparedTests,
    dialect: &Dialect,
) -> String {
    let mut heads = vec![say!("head-test"), say!("head-answer")];
    heads.extend(
        contestants
            .iter()
            .map(|contestant| title(contestant, contestants)),
    );
    let mut rows = vec![console::heading(heads)];
    for (place, test) in tests.tests.iter().enumerate() {
        let mut row = vec![printable(&test.name), dialect.word(test.case.answer)];
        for contestant in contestants {
            let Some(card) = &contestant.card else {
                row.push(styled(BAD, "CE"));
                continue;
            };
            let marked = &card.tests[place];
            let mut cell = verdict_and_usage(marked);
            let has_room = contestants.len() == 1;
            if has_room && marked.verdict != Verdict::Accepted {
                cell = format!(
                    "{cell}  {}",
                    say!("judge-got", got = Got::in_test(marked).text(dialect))
                );
            }
            row.push(cell);
        }
        rows.push(row);
    }
    let mut scores = console::heading([say!("head-score"), String::new()]);
    for contestant in contestants {
        scores.push(format!(
            "{} / {}",
            styled(BOLD, contestant.score()),
            tests.full_score()
        ));
    }
    rows.push(scores);
    console::table("lr", &rows)
}

/// A file's name alone heads its column, unless two are alike.
fn title(contestant: &Contestant, all: &[Contestant]) -> String {
    let file_name =
        |contestant: &Contestant| Some(contestant.solver.as_ref()?.file()?.file_name()?.to_owned());
    let own = file_name(contestant);
    let namesakes = all.iter().filter(|other| file_name(other) == own).count();
    match own {
        Some(name) if namesakes == 1 => printable(&name.to_string_lossy()),
        _ => contestant.name.clone(),
    }
}

fn verdict_and_usage(marked: &Marked) -> String {
    let style = if marked.verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    let verdict = styled(style, format!("{:3}", marked.verdict));
    let megabytes = marked.memory as f64 / MEGABYTE as f64;
    format!(
        "{verdict} {:4} ms {megabytes:5.1} MB",
        marked.cpu.as_millis()
    )
}

/// Each solver is turned into JSON only when it is written, as a whole class at once would fill the memory.
pub(super) fn json<'a>(
    contestants: &'a [Contestant],
    tests: &'a PreparedTests,
) -> impl serde::Serialize {
    #[derive(serde::Serialize)]
    struct Results<'a> {
        full_score: f64,
        solvers: Vec<Entry<'a>>,
        alike: Vec<Vec<&'a str>>,
    }
    struct Entry<'a>(&'a Contestant, &'a PreparedTests);
    impl serde::Serialize for Entry<'_> {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            contestant_json(self.0, self.1).serialize(serializer)
        }
    }
    Results {
        full_score: tests.full_score(),
        alike: judge::alike_sources(contestants),
        solvers: contestants
            .iter()
            .map(|contestant| Entry(contestant, tests))
            .collect(),
    }
}

fn contestant_json(contestant: &Contestant, tests: &PreparedTests) -> Value {
    let absence = contestant.program.as_ref().err().map(ToString::to_string);
    let mut results = Vec::new();
    for (place, test) in tests.tests.iter().enumerate() {
        let marked = contestant.card.as_ref().map(|card| &card.tests[place]);
        results.push(json!({
            "test": test.name,
            "verdict": class::verdict(contestant, place).unwrap_or("-".into()),
            "expected": answer_json(test.case.answer),
            "got": marked.map_or_else(|| json!(absence), |marked| Got::in_test(marked).json()),
            "time_ms": marked.map_or(0, |marked| marked.cpu.as_millis() as u64),
            "memory_kb": marked.map_or(0, |marked| marked.memory / KILOBYTE),
        }));
    }
    json!({
        "solver": contestant.solver.as_ref().map_or_else(|| contestant.name.clone(), solver::name),
        "name": contestant.name,
        "score": contestant.score(),
        "subtasks": class::subtask_scores(contestant, tests),
        "bug": contestant.bug.map(|bug| bug.name()),
        "explanation": class::explanation(contestant),
        "mistakes": Value::from_iter(contestant.mistakes().iter().map(mistake_json)),
        "warning": contestant.misplaced.as_ref().map(ToString::to_string),
        "reference": contestant.is_reference,
        "error": absence,
        "refused": contestant.refusal().map(refusal_json),
        "cut_short": report_json::cut_short(&contestant.cut_short),
        "tests": results,
    })
}

fn mistake_json(explained: &ExplainedFault) -> Value {
    json!({
        "title": explained.kind().to_string(),
        "bug": explained.fault.bug.map(|bug| bug.name()),
        "lines": explained.lines(),
    })
}

fn refusal_json(refusal: Refusal) -> Value {
    let (access, path) = match refusal {
        Refusal::Reading(path) => ("read", path),
        Refusal::Changing(path) => ("change", path),
    };
    json!({ "access": access, "path": path.display().to_string() })
}
