//! Luogu: flat files and `config.yml`, with nothing else. By default it adds up the scores of a subtask's tests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Files, Number, PackError, Package, Scheme, from_yaml, yaml};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Setting<N> {
    /// In milliseconds.
    time_limit: Option<N>,
    /// In kilobytes.
    memory_limit: Option<N>,
    score: Option<N>,
    subtask_id: Option<N>,
}

pub(super) fn files(package: &Package<'_>) -> Result<Files, PackError> {
    let settings = package.tests.iter().enumerate().map(|(index, test)| {
        let setting = Setting {
            time_limit: Some(package.time_ms),
            memory_limit: Some(package.memory_mb * 1024),
            score: Some(test.score.into()),
            subtask_id: Some(test.subtask as u64 + u64::from(!package.subtasks.is_empty())),
        };
        (format!("{}.in", package.stem(index)), setting)
    });
    Ok([yaml("config.yml", &settings.collect::<BTreeMap<_, _>>())?].into())
}

pub(super) fn read(text: &str) -> Result<Scheme, String> {
    let settings: BTreeMap<String, Setting<Number>> = from_yaml(text)?;
    let input = |name: &str| format!("{}.in", name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    Ok(Scheme {
        groups: settings.iter().filter_map(|(name, setting)| Some((setting.score?.0, vec![input(name)]))).collect(),
        time_ms: settings.values().filter_map(|setting| Some(setting.time_limit?.0 as u64)).max(),
        memory_mb: settings.values().filter_map(|setting| Some(setting.memory_limit?.0 as u64 / 1024)).max(),
    })
}
