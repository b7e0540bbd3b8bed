//! Hydro: `problem.yaml`, the statements, and `testdata/` with `config.yaml`.
//!
//! Reading follows its `cases.ts`, `subtask.ts` and `flow.ts`, in which a score or a limit of 0 counts as unset.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::judge::{Judge, Unpacked};
use super::luogu::is_luogus;
use super::yaml::{self, Number, OtherKeys, as_text};
use crate::testset::config::{Config, FileNames, Group, JudgesFactors, Listed, Rule, StatedLimits};
use crate::testset::files::{Contents, join, split};
use crate::testset::package::{Package, ScoredTests, paths};
use crate::testset::pairing::Pair;
use crate::testset::problems::{ConfigCause, PackError, ReadError, Remark};
use crate::testset::statement;

/// What a site allows by default: 100 files, which are 49 tests and the configuration, and these limits.
const MOST_TESTS: usize = 49;
const MOST_SECONDS_IN_ALL: u64 = 60;
const MOST_MEGABYTES: u64 = 512;

const DEFAULT_LIMITS: StatedLimits = StatedLimits {
    time_ms: Some(1000),
    memory_mb: Some(256),
};

/// Settings that change no verdict.
const HARMLESS: [&str; 5] = ["detail", "langs", "validator", "key", "id"];

/// From the `time_limit_rate` of its languages.
const TIME_FACTORS: JudgesFactors = JudgesFactors {
    judge: "Hydro",
    python: 1.0,
    java: 2.0,
};

pub(super) struct Hydro;

#[derive(Deserialize, Default)]
#[serde(default)]
struct Problem {
    #[serde(rename = "type")]
    kind: Option<String>,
    checker_type: Option<String>,
    filename: Option<String>,
    time: Option<Value>,
    memory: Option<Value>,
    cases: Option<Vec<Case>>,
    subtasks: Option<Vec<Subtask>>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Subtask {
    id: Option<Number>,
    score: Option<Number>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(rename = "if")]
    needs: Option<Vec<Number>>,
    time: Option<Value>,
    memory: Option<Value>,
    cases: Option<Vec<Case>>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Case {
    input: String,
    output: Option<String>,
    score: Option<Number>,
    time: Option<Value>,
    memory: Option<Value>,
    #[serde(flatten)]
    others: OtherKeys,
}

impl Judge for Hydro {
    fn name(&self) -> &'static str {
        "hydro"
    }

    fn check(&self, package: &Package<'_>, count: usize) -> Result<(), PackError> {
        let judge = "Hydro";
        if count > MOST_TESTS {
            Err(PackError::TooManyTests {
                judge,
                most: MOST_TESTS,
            })
        } else if count as u64 * package.time_ms > 1000 * MOST_SECONDS_IN_ALL {
            Err(PackError::TooMuchTime {
                judge,
                seconds: MOST_SECONDS_IN_ALL,
            })
        } else if package.memory_mb > MOST_MEGABYTES {
            Err(PackError::TooMuchMemory {
                judge,
                megabytes: MOST_MEGABYTES,
            })
        } else {
            Ok(())
        }
    }

    fn test_paths(&self, package: &Package<'_>, place: usize) -> [String; 2] {
        paths(
            &format!("testdata/{}{}", package.name.unwrap_or_default(), place + 1),
            "out",
        )
    }

    fn other_files(&self, package: &Package<'_>) -> Result<Contents, PackError> {
        let case = |&place: &usize| {
            let [input, output] = self.test_paths(package, place);
            json!({ "input": split(&input).1, "output": split(&output).1 })
        };
        let subtask = |(id, ScoredTests { score, places }): (u32, _)| json!({ "id": id, "score": score, "type": "min", "cases": places.iter().map(case).collect::<Value>() });
        let time = match package.time_ms {
            whole if whole.is_multiple_of(1000) => format!("{}s", whole / 1000),
            other => format!("{other}ms"),
        };
        let (memory, subtasks) = (
            format!("{}m", package.memory_mb),
            (1..).zip(package.groups()).map(subtask).collect::<Value>(),
        );
        Ok([
            yaml::write("problem.yaml", &json!({ "title": "魔鬼之城" }))?,
            yaml::write(
                "testdata/config.yaml",
                &json!({ "type": "default", "time": time, "memory": memory, "subtasks": subtasks }),
            )?,
            // A `problem.md` would hide both of these.
            ("problem_zh.md".into(), statement::chinese(package).into()),
            ("problem_en.md".into(), statement::english(package).into()),
            ("std/std.cpp".into(), statement::solution(package).into()),
        ]
        .into())
    }

    /// Hydro imports each folder of a zip as one problem.
    fn folder_in_zip(&self, package: &Package<'_>) -> Option<String> {
        Some(package.name.unwrap_or("devilcity").into())
    }

    fn read(
        &self,
        &Unpacked { files, pairs, .. }: &Unpacked<'_>,
    ) -> Result<Option<Config>, ReadError> {
        let (path, problem) = match (
            files.only("config.yaml").or(files.only("config.yml")),
            files.only("config.ini"),
        ) {
            (Some(path), _) if is_luogus(&yaml::read(files, path)?) => return Ok(None),
            (Some(path), _) => (path, yaml::read(files, path)?),
            (None, Some(path)) => (
                path,
                read_ini(&files.text(path)?).map_err(|cause| cause.of(path))?,
            ),
            (None, None) => return Ok(None),
        };
        let mut config = read_problem(problem, path, pairs).map_err(|cause| cause.of(path))?;
        config.time_factors = Some(TIME_FACTORS);
        if files.text(path)?.trim().is_empty() {
            config.remarks.push(Remark::EmptyConfig(path.into()));
        }
        Ok(Some(config))
    }
}

fn read_problem(problem: Problem, path: &str, pairs: &[Pair]) -> Result<Config, ConfigCause> {
    let (mut config, folder) = (Config::from_file(path), split(path).0);
    config.limits = limits(&problem.time, &problem.memory)?.or(DEFAULT_LIMITS);
    config.use_files(
        problem
            .filename
            .as_deref()
            .filter(|name| !name.is_empty())
            .map(FileNames::with_stem)
            .unwrap_or_default(),
    );
    note_others(&mut config, &problem.others);
    for (key, value) in [
        ("type", &problem.kind),
        ("checker_type", &problem.checker_type),
    ] {
        if let Some(value) = value
            && value != "default"
        {
            config.not_understood(format!("{key}: {value}"));
        }
    }

    let mut subtasks = problem.subtasks.unwrap_or_default();
    if problem
        .cases
        .as_ref()
        .is_some_and(|cases| !cases.is_empty())
    {
        subtasks = vec![Subtask {
            kind: Some("sum".into()),
            cases: problem.cases,
            ..Subtask::default()
        }];
    } else if subtasks
        .iter()
        .all(|task| task.cases.as_ref().is_none_or(Vec::is_empty))
    {
        subtasks = subtasks_by_name(subtasks, pairs, folder);
    }
    if subtasks.iter().all(|task| task.id.is_some()) {
        subtasks.sort_by_key(|task| task.id.map(|id| id.0 as u64));
    }
    let ids: Vec<f64> = (1..)
        .zip(&subtasks)
        .map(|(number, task)| task.id.map_or(number.into(), |id| id.0))
        .collect();
    let scores = shared_out(100.0, subtasks.iter().map(|task| task.score));
    for (task, score) in subtasks.into_iter().zip(scores) {
        note_others(&mut config, &task.others);
        let rule = match task.kind.as_deref() {
            None | Some("min") => Rule::Min,
            Some("max") => Rule::Max,
            Some("sum") => Rule::Sum,
            Some(other) => return Err(ConfigCause::BadValue(format!("type: {other}"))),
        };
        let (cases, task_limits) = (
            task.cases.unwrap_or_default(),
            limits(&task.time, &task.memory)?,
        );
        let shares = shared_out(score, cases.iter().map(|case| case.score));
        let mut tests = Vec::new();
        for (case, share) in cases.iter().zip(shares) {
            note_others(&mut config, &case.others);
            tests.push(Listed {
                input: join(folder, &case.input),
                answer: case.output.as_deref().map(|name| join(folder, name)),
                score: if rule == Rule::Sum {
                    share
                } else {
                    set(case.score).unwrap_or(score)
                },
                limits: limits(&case.time, &case.memory)?.or(task_limits),
            });
        }
        let needs = task
            .needs
            .iter()
            .flatten()
            .filter_map(|need| ids.iter().position(|&id| id == need.0))
            .collect();
        config.groups.push(Group {
            score,
            rule,
            tests,
            needs,
        });
    }
    Ok(config)
}

fn note_others(config: &mut Config, others: &OtherKeys) {
    for key in others.keys() {
        if !HARMLESS.contains(&key.as_str()) {
            config.not_understood(key);
        }
    }
}

fn set(number: Option<Number>) -> Option<f64> {
    number.map(|number| number.0).filter(|&number| number > 0.0)
}

/// The scores that are set, and for the others whole shares of what is left of `total`, the last ones one more.
fn shared_out(total: f64, scores: impl Iterator<Item = Option<Number>>) -> Vec<f64> {
    let scores: Vec<Option<f64>> = scores.map(set).collect();
    let left = (total - scores.iter().flatten().sum::<f64>()).max(0.0);
    let count = scores.iter().filter(|score| score.is_none()).count() as f64;
    let mut shares = (0..)
        .map(|place| (left / count).floor() + f64::from(f64::from(place) >= count - left % count));
    scores
        .into_iter()
        .filter_map(|score| score.or_else(|| shares.next()))
        .collect()
}

/// Where no case is listed, `2-7.in` is in subtask 2, which is all or nothing, and `7.in` in subtask 1, which is a sum.
fn subtasks_by_name(listed: Vec<Subtask>, pairs: &[Pair], folder: &str) -> Vec<Subtask> {
    let mut subtasks: BTreeMap<u64, Subtask> = listed
        .into_iter()
        .filter_map(|task| Some((set(task.id)? as u64, task)))
        .collect();
    for Pair { input, answer } in pairs {
        let Some((input, answer)) = input
            .strip_prefix(folder)
            .zip(answer.as_deref().and_then(|path| path.strip_prefix(folder)))
        else {
            continue;
        };
        let is_digit = |c: char| c.is_ascii_digit();
        let stem = input.trim_end_matches(|c: char| !is_digit(c));
        let before = stem
            .trim_end_matches(is_digit)
            .strip_suffix(['-', '_'])
            .unwrap_or_default();
        let number: Option<u64> = before[before.trim_end_matches(is_digit).len()..]
            .parse()
            .ok();
        let (id, kind) = number.map_or((1, "sum"), |id| (id, "min"));
        let task = subtasks.entry(id).or_insert_with(|| Subtask {
            id: Some(Number(id as f64)),
            kind: Some(kind.into()),
            ..Subtask::default()
        });
        task.cases.get_or_insert_default().push(Case {
            input: input.into(),
            output: Some(answer.into()),
            ..Case::default()
        });
    }
    subtasks.into_values().collect()
}

/// A count, then for each test `input|output|seconds|score|kilobytes`.
fn read_ini(text: &str) -> Result<Problem, ConfigCause> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.next().unwrap_or_default();
    let count: usize = first
        .parse()
        .map_err(|_| ConfigCause::BadValue(first.into()))?;
    let subtask = |_| {
        let line = lines.next().unwrap_or_default();
        let [input, output, seconds, score, ref rest @ ..] =
            line.split('|').collect::<Vec<_>>()[..]
        else {
            return Err(ConfigCause::BadValue(line.into()));
        };
        Ok(Subtask {
            score: score.parse().ok().map(|score: u32| Number(score.into())),
            time: Some(format!("{seconds}s").into()),
            memory: rest
                .first()
                .and_then(|kilobytes| kilobytes.parse().ok())
                .map(|kilobytes: u64| (kilobytes / 1024).into()),
            cases: Some(vec![Case {
                input: input.into(),
                output: Some(output.into()),
                ..Case::default()
            }]),
            ..Subtask::default()
        })
    };
    Ok(Problem {
        subtasks: Some((0..count).map(subtask).collect::<Result<_, _>>()?),
        ..Problem::default()
    })
}

fn limits(time: &Option<Value>, memory: &Option<Value>) -> Result<StatedLimits, ConfigCause> {
    let quantity = |value: &Option<Value>, worth: fn(&str, bool) -> Option<f64>| {
        let Some(text) = value
            .as_ref()
            .map(|value| as_text(value).to_ascii_lowercase())
        else {
            return Ok(None);
        };
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let is_decimal_text = value.as_ref().is_some_and(Value::is_string) && number.contains('.');
        let amount = number
            .trim()
            .parse::<f64>()
            .ok()
            .zip(worth(unit, is_decimal_text));
        let (number, worth) = amount.ok_or_else(|| ConfigCause::BadValue(text.clone()))?;
        Ok(Some(number * worth).filter(|&amount| amount > 0.0))
    };
    let milliseconds = quantity(time, |unit, is_decimal_text| match unit {
        "s" => Some(1000.0),
        "" if is_decimal_text => Some(1000.0),
        "" | "m" | "ms" => Some(1.0),
        "u" | "us" => Some(0.001),
        _ => None,
    })?;
    let megabytes = quantity(memory, |unit, _| match unit.trim_end_matches('b') {
        "k" => Some(1.0 / 1024.0),
        "" | "m" => Some(1.0),
        "g" => Some(1024.0),
        _ => None,
    })?;
    Ok(StatedLimits {
        time_ms: milliseconds.map(|time| time as u64),
        memory_mb: megabytes.map(|memory| memory.ceil() as u64),
    })
}
