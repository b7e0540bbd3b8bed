//! Laying a package out for one judge.

use super::files::Contents;
use super::judges::Judge;
use super::manifest::{Manifest, ManifestCase};
use super::package::Package;
use super::problems::{PackError, Remark};

const LONGEST_NAME: usize = 40;

pub struct Packed {
    pub files: Contents,
    /// Each test's input file.
    pub inputs: Vec<String>,
    /// What the judge has no room for, by what follows the package's own name and a dot.
    pub beside: Contents,
}

/// Refuses what the judge would, before any of the `count` tests is made.
pub fn check(judge: &dyn Judge, package: &Package<'_>, count: usize) -> Result<(), PackError> {
    let is_plain = |name: &str| {
        name.len() <= LONGEST_NAME
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
    };
    if package.name.is_none_or(is_plain) { judge.check(package, count) } else { Err(PackError::BadName) }
}

pub fn remarks(judge: &dyn Judge, package: &Package<'_>) -> Vec<Remark> {
    let has_unused_rights = !judge.records_rights() && (package.owner.is_some() || package.license.is_some());
    judge.remarks(package).into_iter().chain(has_unused_rights.then_some(Remark::NoPlaceForRights)).collect()
}

pub fn pack(judge: &dyn Judge, package: &Package<'_>) -> Result<Packed, PackError> {
    let (mut files, mut beside) = (judge.other_files(package)?, Contents::new());
    let mut cases = Vec::new();
    for (place, test) in package.tests.iter().enumerate() {
        let paths = judge.test_paths(package, place);
        package.add_case(&mut files, paths.clone(), &test.case);
        cases.push(ManifestCase {
            score: Some(test.score),
            subtask: Some(test.subtask + 1).filter(|_| !package.subtasks.is_empty()),
            purpose: Some(test.purpose.clone()),
            catches: Some(test.catches.clone()),
            ..ManifestCase::new(paths.clone(), &test.case, &files[&paths[0]], test.command.clone())
        });
    }
    let mut sample_files = Vec::new();
    for (number, sample) in (1..).zip(package.samples) {
        let paths = judge.sample_paths(package, number);
        if judge.takes_only_tests() {
            package.add_case(&mut beside, paths, sample);
        } else {
            sample_files.extend(paths.clone());
            package.add_case(&mut files, paths, sample);
        }
    }
    let inputs = cases.iter().map(|case| case.input.clone()).collect();
    let manifest = Manifest {
        bounds: Some(package.bounds.to_string()),
        time_limit_ms: Some(package.time_ms),
        memory_limit_mb: Some(package.memory_mb),
        subtasks: package.subtasks.iter().map(Into::into).collect(),
        sample_files,
        ..Manifest::new(package.seed, package.dialect, cases)
    };
    let manifest = manifest.to_bytes().map_err(|error| PackError::Unwritable(error.to_string()))?;
    (if judge.takes_manifest() { &mut files } else { &mut beside }).insert(Manifest::NAME.into(), manifest);
    if let Some(folder) = judge.folder_in_zip(package).filter(|_| package.is_zip) {
        files = files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();
    }
    Ok(Packed { files, inputs, beside })
}
