//! SYZOJ: flat files and `data.yml`, in which `#` stands for a case. The limits are set on the site.

use serde::Deserialize;
use serde_json::{Value, json};

use super::judge::{Judge, Unpacked};
use super::yaml::{self, Number, OtherKeys, as_text};
use crate::testset::config::{Config, Group, Listed};
use crate::testset::files::{Contents, join, split};
use crate::testset::package::{Package, ScoredTests, paths};
use crate::testset::problems::{ConfigCause, PackError, ReadError};

/// A site allows 100 files by default: these tests, `data.yml` and the manifest.
const MOST_TESTS: usize = 49;

pub(super) struct Syzoj;

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase")]
struct Data {
    input_file: String,
    output_file: Option<String>,
    subtasks: Vec<Subtask>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Deserialize)]
struct Subtask {
    score: Number,
    #[serde(rename = "type")]
    kind: Option<String>,
    cases: Vec<Value>,
    #[serde(flatten)]
    others: OtherKeys,
}

impl Judge for Syzoj {
    fn name(&self) -> &'static str {
        "syzoj"
    }

    fn check(&self, _package: &Package<'_>, count: usize) -> Result<(), PackError> {
        if count > MOST_TESTS {
            Err(PackError::TooManyTests {
                judge: "SYZOJ",
                most: MOST_TESTS,
            })
        } else {
            Ok(())
        }
    }

    fn test_paths(&self, package: &Package<'_>, place: usize) -> [String; 2] {
        paths(
            &format!("{}{}", package.name.unwrap_or_default(), place + 1),
            "out",
        )
    }

    fn other_files(&self, package: &Package<'_>) -> Result<Contents, PackError> {
        let subtask = |ScoredTests { score, places }| json!({ "score": score, "type": "min", "cases": places.iter().map(|place| place + 1).collect::<Value>() });
        let [input, output] = paths(&format!("{}#", package.name.unwrap_or_default()), "out");
        let subtasks: Value = package.groups().into_iter().map(subtask).collect();
        Ok([yaml::write(
            "data.yml",
            &json!({ "inputFile": input, "outputFile": output, "subtasks": subtasks }),
        )?]
        .into())
    }

    fn takes_only_tests(&self) -> bool {
        true
    }

    fn read(&self, &Unpacked { files, .. }: &Unpacked<'_>) -> Result<Option<Config>, ReadError> {
        let Some(path) = files.only("data.yml") else {
            return Ok(None);
        };
        let (data, mut config): (Data, _) = (yaml::read(files, path)?, Config::from_file(path));
        let file = |pattern: &str, case: &Value| {
            join(split(path).0, &pattern.replacen('#', &as_text(case), 1))
        };
        let listed = |case: &Value| Listed {
            input: file(&data.input_file, case),
            answer: data
                .output_file
                .as_deref()
                .map(|pattern| file(pattern, case)),
            ..Listed::default()
        };
        let keys_of_subtasks = data.subtasks.iter().flat_map(|task| task.others.keys());
        for key in data.others.keys().chain(keys_of_subtasks) {
            config.not_understood(key);
        }
        for task in &data.subtasks {
            let tests = task.cases.iter().map(listed);
            config.groups.push(match task.kind.as_deref() {
                Some("sum") => Group::shared_equally(task.score.0, tests.collect()),
                // Where each test is right or wrong, the product is the lowest.
                None | Some("min" | "mul") => Group::all_or_nothing(task.score.0, tests),
                Some(other) => return Err(ConfigCause::BadValue(format!("type: {other}")).of(path)),
            });
        }
        Ok(Some(config))
    }
}
