//! A suite without a judge's configuration is scored by its manifest.

use super::Scheme;
use crate::testset::manifest::Manifest;

pub(super) fn read(text: &str) -> Result<Scheme, String> {
    let Some(manifest) = Manifest::parse(text)? else { return Ok(Scheme::default()) };
    let members = |number| {
        manifest.cases.iter().filter(|case| case.subtask == Some(number)).map(|case| case.input.clone()).collect()
    };
    let groups = match &manifest.subtasks[..] {
        [] => manifest.cases.iter().filter_map(|case| Some((case.score?.into(), vec![case.input.clone()]))).collect(),
        subtasks => (1..).zip(subtasks).map(|(number, task)| (task.score.into(), members(number))).collect(),
    };
    Ok(Scheme { groups, time_ms: manifest.time_limit_ms, memory_mb: manifest.memory_limit_mb })
}
