//! Laying a package out for one judge.

use super::files::{Contents, split};
use super::judges::{CONFIG_NAMES, Judge};
use super::manifest::{Manifest, ManifestCase};
use super::package::Package;
use super::problems::{PackError, Remark};

const LONGEST_NAME: usize = 40;

pub struct Packed {
    pub files: Contents,
    /// Each test's input file.
    pub inputs: Vec<String>,
    /// What the judge has no room for goes beside the package: the manifest, the statement, and a folder of samples.
    pub manifest_beside: Option<Vec<u8>>,
    pub statement_beside: Option<String>,
    pub samples_beside: Contents,
}

/// Refuses what the judge would, before any of the `count` tests is made.
pub fn check(judge: &dyn Judge, package: &Package<'_>, count: usize) -> Result<(), PackError> {
    let is_plain = |name: &str| {
        name.len() <= LONGEST_NAME
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
    };
    if package.name.is_none_or(is_plain) {
        judge.check(package, count)
    } else {
        Err(PackError::BadName)
    }
}

pub fn remarks(judge: &dyn Judge, package: &Package<'_>) -> Vec<Remark> {
    let has_unused_rights =
        !judge.records_rights() && (package.owner.is_some() || package.license.is_some());
    judge
        .remarks(package)
        .into_iter()
        .chain(has_unused_rights.then_some(Remark::NoPlaceForRights))
        .collect()
}

pub fn pack(judge: &dyn Judge, package: &Package<'_>) -> Result<Packed, PackError> {
    let (mut files, mut samples) = (judge.other_files(package)?, Contents::new());
    let config_files = files
        .keys()
        .filter(|name| CONFIG_NAMES.contains(&name.as_str()))
        .cloned()
        .collect();
    let mut cases = Vec::new();
    for (place, test) in package.tests.iter().enumerate() {
        let paths = judge.test_paths(package, place);
        package.add_case(&mut files, paths.clone(), &test.case);
        cases.push(ManifestCase {
            score: Some(test.score),
            subtask: (!package.subtasks.is_empty()).then_some(test.subtask + 1),
            purpose: Some(test.purpose.clone()),
            catches: Some(test.catches.clone()),
            ..ManifestCase::new(
                paths.clone(),
                &test.case,
                &files[&paths[0]],
                test.command.clone(),
            )
        });
    }
    let (mut sample_files, mut samples_apart) = (Vec::new(), Vec::new());
    for (number, sample) in (1..).zip(package.samples) {
        let paths = judge.sample_paths(package, number);
        if judge.takes_only_tests() {
            let names = paths.map(|path| split(&path).1.to_owned());
            package.add_case(&mut samples, names.clone(), sample);
            samples_apart.push(ManifestCase::new(
                names.clone(),
                sample,
                &samples[&names[0]],
                None,
            ));
        } else {
            sample_files.extend(paths.clone());
            package.add_case(&mut files, paths, sample);
        }
    }
    let to_bytes = |manifest: Manifest| {
        manifest
            .to_bytes()
            .map_err(|error| PackError::Unwritable(error.to_string()))
    };
    let bounds = Some(package.bounds.to_string());
    if !samples.is_empty() {
        let manifest = Manifest {
            bounds: bounds.clone(),
            ..Manifest::new(package.seed, package.dialect, samples_apart)
        };
        samples.insert(Manifest::NAME.into(), to_bytes(manifest)?);
    }
    let inputs = cases.iter().map(|case| case.input.clone()).collect();
    let manifest = Manifest {
        bounds,
        time_limit_ms: Some(package.time_ms),
        memory_limit_mb: Some(package.memory_mb),
        subtasks: package.subtasks.iter().map(Into::into).collect(),
        sample_files,
        config_files,
        ..Manifest::new(package.seed, package.dialect, cases)
    };
    let mut manifest_beside = Some(to_bytes(manifest)?);
    files.extend(
        manifest_beside
            .take_if(|_| judge.takes_manifest())
            .map(|bytes| (Manifest::NAME.into(), bytes)),
    );
    if package.is_zip
        && let Some(folder) = judge.folder_in_zip(package)
    {
        files = files
            .into_iter()
            .map(|(path, bytes)| (format!("{folder}/{path}"), bytes))
            .collect();
    }
    Ok(Packed {
        files,
        inputs,
        manifest_beside,
        statement_beside: judge.statement_beside(package),
        samples_beside: samples,
    })
}
