//! Numbered tests, scored by their manifest.

use super::judge::{Judge, Unpacked};
use crate::testset::config::{Config, Group, Listed, StatedLimits};
use crate::testset::files::{join, split};
use crate::testset::manifest::ManifestCase;
use crate::testset::problems::ReadError;

pub(super) struct Plain;

impl Judge for Plain {
    fn name(&self) -> &'static str {
        "plain"
    }

    fn read(&self, found: &Unpacked<'_>) -> Result<Option<Config>, ReadError> {
        let Some((path, manifest)) = found.manifest else {
            return Ok(None);
        };
        let listed = |case: &ManifestCase| Listed {
            input: join(split(path).0, &case.input),
            ..Listed::default()
        };
        let members = |number| {
            manifest
                .cases
                .iter()
                .filter(move |case| case.subtask == Some(number))
                .map(listed)
        };
        let groups = match &manifest.subtasks[..] {
            [] => manifest
                .cases
                .iter()
                .filter_map(|case| Some(Group::all_or_nothing(case.score?.into(), [listed(case)])))
                .collect(),
            tasks => (1..)
                .zip(tasks)
                .map(|(number, task)| Group::all_or_nothing(task.score.into(), members(number)))
                .collect(),
        };
        let limits = StatedLimits {
            time_ms: manifest.time_limit_ms,
            memory_mb: manifest.memory_limit_mb,
        };
        Ok(Some(Config {
            groups,
            limits,
            ..Config::from_file(path)
        }))
    }
}
