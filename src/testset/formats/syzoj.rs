//! SYZOJ: flat files and `data.yml`, in which `#` stands for a case.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Files, Number, PackError, Package, Scheme, from_yaml, subtask_groups, yaml};

pub(super) fn files(package: &Package<'_>) -> Result<Files, PackError> {
    let subtask = |(score, tests): (u32, Vec<usize>)| json!({ "score": score, "type": "min", "cases": tests.iter().map(|index| index + 1).collect::<Vec<_>>() });
    let name = package.name.unwrap_or_default();
    let subtasks: Vec<Value> = package.groups().into_iter().map(subtask).collect();
    let data =
        json!({ "inputFile": format!("{name}#.in"), "outputFile": format!("{name}#.out"), "subtasks": subtasks });
    Ok([yaml("data.yml", &data)?].into())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    input_file: String,
    subtasks: Vec<Subtask>,
}

#[derive(Deserialize)]
struct Subtask {
    score: Number,
    #[serde(rename = "type")]
    kind: Option<String>,
    cases: Vec<Value>,
}

pub(super) fn read(text: &str) -> Result<Scheme, String> {
    let data: Data = from_yaml(text)?;
    let input =
        |case: &Value| data.input_file.replacen('#', &case.as_str().map_or_else(|| case.to_string(), Into::into), 1);
    let groups =
        |task: &Subtask| subtask_groups(task.score.0, task.kind.as_deref(), task.cases.iter().map(input).collect());
    Ok(Scheme { groups: data.subtasks.iter().flat_map(groups).collect(), ..Scheme::default() })
}
