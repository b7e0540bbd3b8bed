//! Finding each contestant's source in a class's folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::disk::{Action, DiskError};
use crate::puzzle::text;
use crate::runner::is_source;
use crate::testset::Files;

/// Sources are looked for this deep, which also ends a circle of links.
const DEPTH: usize = 12;

pub(crate) struct Entry {
    pub name: String,
    /// One, unless it is missing or doubled.
    pub sources: Vec<PathBuf>,
}

/// One entry for each source file and each folder, by name. Where a folder holds several sources, those named after
/// the `task` count.
pub(crate) fn entries(class: &Path, task: Option<&str>) -> Result<Vec<Entry>, DiskError> {
    let mut by_name: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for path in children(class)? {
        let name = if path.is_dir() {
            path.file_name()
        } else {
            path.file_stem().filter(|_| is_source(&path))
        };
        if let Some(name) = name {
            by_name
                .entry(text::decode(name.as_encoded_bytes()).into())
                .or_default()
                .extend(sources_in(path.clone(), DEPTH));
        }
    }
    let is_for_task = |path: &PathBuf| {
        path.file_stem()
            .zip(task)
            .is_some_and(|(stem, task)| stem.eq_ignore_ascii_case(task))
    };
    let entry = |(name, mut sources): (String, Vec<PathBuf>)| {
        if sources.iter().any(is_for_task) {
            sources.retain(is_for_task);
        }
        Entry { name, sources }
    };
    Ok(by_name.into_iter().map(entry).collect())
}

fn children(folder: &Path) -> Result<Vec<PathBuf>, DiskError> {
    let is_meant = |name: &str| !name.starts_with('.') && !Files::is_litter(name);
    let found = fs::read_dir(folder)
        .map_err(Action::Read.on(folder))?
        .flatten();
    let mut paths: Vec<PathBuf> = found
        .filter(|entry| is_meant(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    Ok(paths)
}

fn sources_in(path: PathBuf, depth: usize) -> Vec<PathBuf> {
    if path.is_dir() && depth > 0 {
        children(&path)
            .unwrap_or_default()
            .into_iter()
            .flat_map(|child| sources_in(child, depth - 1))
            .collect()
    } else {
        Vec::from_iter((path.is_file() && is_source(&path)).then_some(path))
    }
}
