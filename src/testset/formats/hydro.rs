//! Hydro: `problem.yaml`, the statements, and `testdata/` with `config.yaml`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Files, Number, PackError, Package, Scheme, file, from_yaml, subtask_groups, yaml};
use crate::testset::statement;

pub(super) fn files(package: &Package<'_>) -> Result<Files, PackError> {
    let case = |&index: &usize| json!({ "input": package.stem(index) + ".in", "output": package.stem(index) + ".out" });
    let subtasks: Vec<Value> = (1..)
        .zip(package.groups())
        .map(|(id, (score, tests))| json!({ "id": id, "score": score, "type": "min", "cases": tests.iter().map(case).collect::<Vec<_>>() }))
        .collect();
    let time = if package.time_ms.is_multiple_of(1000) {
        format!("{}s", package.time_ms / 1000)
    } else {
        format!("{}ms", package.time_ms)
    };
    let config =
        json!({ "type": "default", "time": time, "memory": format!("{}m", package.memory_mb), "subtasks": subtasks });
    Ok([
        yaml("problem.yaml", &json!({ "title": "魔鬼之城" }))?,
        yaml("testdata/config.yaml", &config)?,
        file("problem.md", statement::chinese(package)),
        file("problem_zh.md", statement::chinese(package)),
        file("problem_en.md", statement::english(package)),
        file("std/std.cpp", statement::SOLUTION),
    ]
    .into())
}

#[derive(Deserialize)]
struct Config {
    time: Option<Value>,
    memory: Option<Value>,
    #[serde(default)]
    subtasks: Vec<Subtask>,
}

#[derive(Deserialize)]
struct Subtask {
    score: Option<Number>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(default)]
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    input: String,
}

/// A quantity such as `1s`, `500ms` or `128m`, given the worth of each unit's first letter.
fn quantity(value: &Value, units: &[(char, f64)]) -> Option<u64> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_ascii_lowercase);
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let worth = units.iter().find(|(letter, _)| unit.starts_with(*letter)).map_or(1.0, |&(_, worth)| worth);
    Some((number.trim().parse::<f64>().ok()? * worth) as u64)
}

pub(super) fn read(text: &str) -> Result<Scheme, String> {
    let config: Config = from_yaml(text)?;
    // Subtasks whose score is unset, or 0, share what the others leave.
    let given = |task: &Subtask| task.score.map(|score| score.0).filter(|&score| score > 0.0);
    let unset = config.subtasks.iter().filter(|task| given(task).is_none()).count();
    let share = (100.0 - config.subtasks.iter().filter_map(given).sum::<f64>()).max(0.0) / unset.max(1) as f64;
    let groups = config.subtasks.iter().flat_map(|task| {
        let inputs = task.cases.iter().map(|case| case.input.clone()).collect();
        subtask_groups(given(task).unwrap_or(share), task.kind.as_deref(), inputs)
    });
    Ok(Scheme {
        groups: groups.collect(),
        time_ms: config.time.as_ref().and_then(|time| quantity(time, &[('s', 1000.0)])),
        memory_mb: config.memory.as_ref().and_then(|memory| quantity(memory, &[('k', 1.0 / 1024.0), ('g', 1024.0)])),
    })
}
