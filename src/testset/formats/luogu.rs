//! Luogu: flat files and `config.yml`, with nothing else. By default it adds up the scores of a subtask's tests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Files, PackError, Package, Scheme, from_yaml, yaml};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Setting<Score> {
    /// In milliseconds.
    time_limit: Option<u64>,
    /// In kilobytes.
    memory_limit: Option<u64>,
    score: Option<Score>,
    subtask_id: Option<usize>,
}

pub(super) fn files(package: &Package<'_>) -> Result<Files, PackError> {
    let settings = package.tests.iter().enumerate().map(|(index, test)| {
        let setting = Setting {
            time_limit: Some(package.time_ms),
            memory_limit: Some(package.memory_mb * 1024),
            score: Some(test.score),
            subtask_id: Some(test.subtask + usize::from(!package.subtasks.is_empty())),
        };
        (format!("{}.in", package.stem(index)), setting)
    });
    Ok([yaml("config.yml", &settings.collect::<BTreeMap<_, _>>())?].into())
}

pub(super) fn read(text: &str) -> Result<Scheme, String> {
    let settings: BTreeMap<String, Setting<f64>> = from_yaml(text)?;
    let input = |name: &str| format!("{}.in", name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    Ok(Scheme {
        groups: settings.iter().filter_map(|(name, setting)| Some((setting.score?, vec![input(name)]))).collect(),
        time_ms: settings.values().filter_map(|setting| setting.time_limit).max(),
        memory_mb: settings.values().filter_map(|setting| setting.memory_limit).max().map(|kilobytes| kilobytes / 1024),
    })
}
