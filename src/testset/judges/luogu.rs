//! Luogu: flat files and `config.yml`, with nothing else.
//!
//! The file cannot say how a subtask is scored, since that is chosen on the site, where the default is the sum.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use super::judge::{Judge, Unpacked};
use super::yaml::{self, Number, OtherKeys};
use crate::testset::config::{Config, Group, Listed, Rule, StatedLimits};
use crate::testset::files::{Contents, join, split};
use crate::testset::package::Package;
use crate::testset::problems::{ConfigCause, PackError, ReadError, Remark};
use crate::testset::statement;

pub(super) struct Luogu;

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase")]
struct Setting {
    /// In milliseconds.
    time_limit: Option<Number>,
    /// In kilobytes.
    memory_limit: Option<Number>,
    score: Option<Number>,
    subtask_id: Option<Number>,
}

const KNOWN_KEYS: [&str; 5] = [
    "timeLimit",
    "memoryLimit",
    "score",
    "subtaskId",
    "isPretest",
];

/// Hydro reads a `config.yml` too, but Luogu's is keyed by file names.
pub(super) fn is_luogus(keys: &OtherKeys) -> bool {
    !keys.is_empty() && keys.keys().all(|key| key.contains('.'))
}

impl Judge for Luogu {
    fn name(&self) -> &'static str {
        "luogu"
    }

    fn check(&self, package: &Package<'_>, _count: usize) -> Result<(), PackError> {
        if package
            .name
            .is_some_and(|name| name.contains(|c: char| c.is_ascii_digit()))
        {
            Err(PackError::DigitInName)
        } else {
            Ok(())
        }
    }

    fn other_files(&self, package: &Package<'_>) -> Result<Contents, PackError> {
        let settings = package.tests.iter().enumerate().map(|(place, test)| {
            let setting = json!({
                "timeLimit": package.time_ms,
                "memoryLimit": package.memory_mb * 1024,
                "score": test.score,
                "subtaskId": test.subtask + usize::from(!package.subtasks.is_empty()),
            });
            (format!("{}.in", package.padded_stem(place)), setting)
        });
        Ok([yaml::write(
            "config.yml",
            &settings.collect::<BTreeMap<_, _>>(),
        )?]
        .into())
    }

    fn takes_only_tests(&self) -> bool {
        true
    }

    fn statement_beside(&self, package: &Package<'_>) -> Option<String> {
        Some(statement::chinese(package))
    }

    fn takes_manifest(&self) -> bool {
        false
    }

    fn sums_scores(&self) -> bool {
        true
    }

    fn read(
        &self,
        &Unpacked { files, pairs, .. }: &Unpacked<'_>,
    ) -> Result<Option<Config>, ReadError> {
        let Some(path) = files.only("config.yml") else {
            return Ok(None);
        };
        if !is_luogus(&yaml::read(files, path)?) {
            return Ok(None);
        }
        let mut config = Config::from_file(path);
        let mut settings: Vec<Setting> = pairs.iter().map(|_| Setting::default()).collect();
        for (name, setting) in yaml::read::<BTreeMap<String, Option<Setting>>>(files, path)? {
            // A test is named by either of its files.
            let file = files.find(&join(split(path).0, &name));
            let place = pairs.iter().position(|pair| {
                file.is_some() && [Some(&*pair.input), pair.answer.as_deref()].contains(&file)
            });
            settings[place.ok_or_else(|| ConfigCause::NoSuchFile(name).of(path))?] =
                setting.unwrap_or_default();
        }
        for keys in yaml::read::<BTreeMap<String, Option<OtherKeys>>>(files, path)?
            .into_values()
            .flatten()
        {
            for key in keys.into_keys() {
                if !KNOWN_KEYS.contains(&key.as_str()) {
                    config.not_understood(key);
                }
            }
        }

        let default_score = default_score(&settings, &mut config);
        let mut subtasks: BTreeMap<u64, Vec<Listed>> = BTreeMap::new();
        for (pair, setting) in pairs.iter().zip(&settings) {
            let limits = StatedLimits {
                time_ms: setting.time_limit.map(|time| time.0 as u64),
                memory_mb: setting.memory_limit.map(|memory| memory.0 as u64 / 1024),
            };
            let score = setting.score.map_or(default_score, |score| score.0);
            let test = Listed {
                input: pair.input.clone(),
                answer: None,
                score,
                limits,
            };
            subtasks
                .entry(setting.subtask_id.map_or(0, |id| id.0 as u64))
                .or_default()
                .push(test);
        }
        set_groups(&mut config, subtasks.into_values().collect());
        Ok(Some(config))
    }
}

/// The site fills in the scores that the file leaves out, and does not say how.
fn default_score(settings: &[Setting], config: &mut Config) -> f64 {
    let given: Vec<f64> = settings
        .iter()
        .filter_map(|setting| Some(setting.score?.0))
        .collect();
    let (tests, left) = (settings.len() - given.len(), 100.0 - Config::total(&given));
    let score = if left > 0.0 {
        left / tests.max(1) as f64
    } else {
        100.0 / settings.len() as f64
    };
    if tests > 0 && !given.is_empty() {
        config.remarks.push(Remark::AssumedScores {
            tests,
            score: Config::total(&[score]),
        });
    }
    score
}

/// Takes the sum, unless the scores only come to 100 when each subtask gives its lowest.
fn set_groups(config: &mut Config, subtasks: Vec<Vec<Listed>>) {
    let scored_by = |rule: Rule| {
        let group = |tests: &Vec<Listed>| {
            let scores = tests.iter().map(|test| test.score);
            let score = if rule == Rule::Sum {
                scores.sum()
            } else {
                scores.fold(f64::MAX, f64::min)
            };
            Group {
                score,
                rule,
                tests: tests.clone(),
                needs: Vec::new(),
            }
        };
        Config {
            groups: subtasks.iter().map(group).collect(),
            ..Config::default()
        }
    };
    let (summed, bundled) = (scored_by(Rule::Sum), scored_by(Rule::Min));
    let is_bundled = summed.score(|_| true) != 100.0 && bundled.score(|_| true) == 100.0;
    if is_bundled || summed.has_subtasks() {
        config.remarks.push(if is_bundled {
            Remark::AssumedAllOrNothing
        } else {
            Remark::AssumedSum
        });
    }
    config.groups = if is_bundled {
        bundled.groups
    } else {
        summed.groups
    };
}
