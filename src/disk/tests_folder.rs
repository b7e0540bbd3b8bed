//! Reading a test set from a folder, a zip, or one input.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::error::{Action, DiskError};
use super::read::{ends_with, read_file, read_limited};
use crate::puzzle::text;
use crate::testset::{self, Files, Manifest, ReadError, TestSet, Variant};

pub(crate) fn read_tests(path: &Path) -> Result<TestSet, DiskError> {
    let files = if path.is_dir() {
        list_folder(path)?
    } else {
        let file = File::open(path).map_err(Action::Read.on(path))?;
        if ends_with(path, "in") {
            Ok(one_test(path))
        } else {
            testset::unzip(BufReader::new(file))
        }
    };
    let manifest = beside(path, Manifest::NAME).and_then(|path| read_file(&path).ok());
    let set = files
        .and_then(|files| TestSet::read(&files, manifest.as_deref()))
        .map_err(|cause| DiskError::Tests {
            path: path.into(),
            cause,
        })?;
    Ok(if path.is_file() && ends_with(path, "in") {
        TestSet {
            // The manifest knows the file by another path.
            variant: Variant {
                hashes: Default::default(),
                ..variant_of_file(path)
            },
            ..set
        }
    } else {
        set
    })
}

/// No package keeps a test deeper below its manifest than this.
const TEST_DEPTH: usize = 4;

/// The variant in the manifest that lists this one file, or else Luogu's.
pub(crate) fn variant_of_file(file: &Path) -> Variant {
    let in_folder = |folder: &Path| {
        let inside = fs::read_dir(folder.join("."))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let manifests = inside
            .filter(|path| Manifest::is_name(&name_of(path)))
            .chain(beside(folder, Manifest::NAME));
        manifests
            .filter_map(|path| Manifest::parse(&read_file(&path).ok()?).ok()?)
            .find(|manifest| manifest.files().any(|name| folder.join(name) == file))?
            .variant("")
            .ok()
    };
    file.ancestors()
        .skip(1)
        .take(TEST_DEPTH)
        .find_map(in_folder)
        .unwrap_or_default()
}

/// Every place where the answers to the tests at `path` may stand.
pub(crate) fn places_of_answers(path: &Path) -> Vec<PathBuf> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut places = vec![path.with_extension("out"), path.with_extension("ans")];
    for folder in path.ancestors().take(TEST_DEPTH) {
        places.push(folder.join(Manifest::NAME));
        places.extend(beside(folder, Manifest::NAME));
    }
    places.push(path);
    places.retain(|place| place.exists());
    places
}

/// Where a file goes that belongs to a package and has no place in it: `tests.zip` has `tests.NAME`.
pub(super) fn beside(package: &Path, name: &str) -> Option<PathBuf> {
    let package = if package.file_name().is_some() {
        package.into()
    } else {
        package.canonicalize().ok()?
    };
    let mut full_name = if ends_with(&package, "zip") {
        package.file_stem()
    } else {
        package.file_name()
    }?
    .to_owned();
    full_name.push(format!(".{name}"));
    Some(package.with_file_name(full_name))
}

fn name_of(path: &Path) -> String {
    text::decode(path.file_name().unwrap_or_default().as_encoded_bytes()).into()
}

/// Links are followed, but for one to a folder that the walk is already in.
fn list_folder(root: &Path) -> Result<Result<Files, ReadError>, DiskError> {
    let mut paths = HashMap::new();
    let mut folders: Vec<(PathBuf, String, Vec<PathBuf>)> =
        vec![(root.into(), String::new(), Vec::new())];
    while let Some((folder, prefix, mut entered)) = folders.pop() {
        let real = folder.canonicalize().unwrap_or_else(|_| folder.clone());
        if entered.iter().any(|outer| outer.starts_with(&real)) {
            continue;
        }
        entered.push(real);
        for entry in fs::read_dir(&folder).map_err(Action::Read.on(&folder))? {
            let path = entry.map_err(Action::Read.on(&folder))?.path();
            let name = name_of(&path);
            match path.metadata() {
                _ if Files::is_litter(&name) => {}
                Ok(found) if found.is_dir() => {
                    folders.push((path, format!("{prefix}{name}/"), entered.clone()))
                }
                // Reading a pipe would wait for ever. A broken link is listed, and is an error if it is needed.
                Ok(found) if !found.is_file() => {}
                _ => drop(paths.insert(format!("{prefix}{name}"), path)),
            }
        }
        if paths.len() + folders.len() > Files::MOST {
            return Ok(Err(ReadError::TooManyFiles));
        }
    }
    Ok(Ok(files_at(paths)))
}

fn one_test(input: &Path) -> Files {
    let answers = ["ans", "ANS", "out", "OUT"].map(|ending| input.with_extension(ending));
    let paths = [input.into()]
        .into_iter()
        .chain(answers.into_iter().find(|path| path.is_file()));
    files_at(paths.map(|path: PathBuf| (name_of(&path), path)).collect())
}

fn files_at(paths: HashMap<String, PathBuf>) -> Files {
    let size = |path: &PathBuf| path.metadata().map_or(0, |found| found.len());
    let sizes: BTreeMap<String, u64> = paths
        .iter()
        .map(|(name, path)| (name.clone(), size(path)))
        .collect();
    Files::new(sizes, move |name| {
        let file = paths
            .get(name)
            .ok_or(io::ErrorKind::NotFound.into())
            .and_then(File::open);
        file.and_then(read_limited)
            .map_err(|cause| ReadError::Unreadable {
                file: name.into(),
                cause: cause.to_string(),
            })
    })
}
