//! Finding each contestant's source in a class's folder.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::disk::{self, Action, DiskError};
use crate::puzzle::text;
use crate::runner::is_source;
use crate::testset::Files;

/// Sources are looked for this deep in a contestant's folder.
const DEPTH: usize = 12;

const ARCHIVES: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "xz"];
const OTHER_LANGUAGES: [&str; 14] = [
    "kt", "go", "js", "ts", "cs", "rb", "php", "swift", "hs", "lua", "scala", "pl", "ml", "vb",
];
const HEADERS: [&str; 2] = ["h", "hpp"];

#[derive(Default)]
pub(crate) struct Class {
    /// By name.
    pub entries: Vec<Entry>,
    /// The headers that lie among loose sources, any of which may include them.
    pub headers: Vec<PathBuf>,
    /// The loose files that are taken for nobody's.
    pub left_out: Vec<PathBuf>,
}

/// What one contestant has handed in.
#[derive(Default)]
pub(crate) struct Entry {
    pub name: String,
    /// `None` for a loose file.
    pub folder: Option<PathBuf>,
    /// One, unless it is missing or doubled.
    pub sources: Vec<PathBuf>,
    pub other_files: Vec<(PathBuf, NotASource)>,
    /// A part of its folder, which may hold the source.
    pub unreadable: Option<PathBuf>,
    /// The problem that its files have been narrowed to.
    pub problem: Option<String>,
    pub misplaced: Option<Misplaced>,
}

/// A source that counts here, and would get no points under CCF's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misplaced {
    /// Both are within the contestant's folder.
    pub found: PathBuf,
    pub wanted: PathBuf,
}

/// Why a file cannot be marked. Those that are most likely meant as a source come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NotASource {
    /// Such as `a.cpp.txt`, which Notepad makes and Windows shows as `a.cpp`.
    SecondEnding,
    /// A link to another's source, or to the tests.
    LinkToASecret,
    OtherLanguage,
    Archive,
    Unknown,
}

impl NotASource {
    fn of(path: &Path) -> Self {
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| disk::ends_with(path, ending));
        if ends_in(&ARCHIVES) {
            Self::Archive
        } else if ends_in(&OTHER_LANGUAGES) {
            Self::OtherLanguage
        } else if is_source(&path.with_extension("")) {
            Self::SecondEnding
        } else {
            Self::Unknown
        }
    }
}

impl Class {
    /// One entry for each folder, and for each loose file that looks handed in.
    pub fn read(folder: &Path) -> Result<Self, DiskError> {
        let mut class = Self::default();
        let mut by_name: BTreeMap<String, Entry> = BTreeMap::new();
        class.left_out = hidden_sources(folder).map_err(Action::Read.on(folder))?;
        for found in walk(WalkDir::new(folder).max_depth(1)) {
            let path = found
                .map_err(|error| Action::Read.on(folder)(error.into()))?
                .into_path();
            if let Some(name) = owner_of(&path) {
                by_name
                    .entry(text::decode(name.as_encoded_bytes()).into())
                    .or_default()
                    .add(&path);
            } else if HEADERS.iter().any(|ending| disk::ends_with(&path, ending)) {
                class.headers.push(path);
            } else {
                class.left_out.push(path);
            }
        }
        for (name, mut entry) in by_name {
            if !entry.sources.is_empty() {
                let loose_files = entry
                    .other_files
                    .iter()
                    .filter(|(path, _)| path.parent() == Some(folder));
                class
                    .left_out
                    .extend(loose_files.map(|(path, _)| path.clone()));
            }
            entry.other_files.sort_by_key(|&(_, cause)| cause);
            class.entries.push(Entry { name, ..entry });
        }
        Ok(class)
    }
}

impl Entry {
    fn add(&mut self, path: &Path) {
        if !path.is_dir() {
            return self.add_file(path.into());
        }
        self.folder = Some(path.into());
        for found in walk(WalkDir::new(path).max_depth(DEPTH).follow_links(true)) {
            match found {
                Ok(found) if found.file_type().is_file() => self.add_file(found.into_path()),
                Ok(_) => {}
                Err(error) => {
                    // Other errors are links that lead nowhere, or in a circle.
                    if error
                        .io_error()
                        .is_some_and(|cause| cause.kind() == std::io::ErrorKind::PermissionDenied)
                    {
                        self.unreadable = error.path().map(Into::into);
                    }
                }
            }
        }
    }

    fn add_file(&mut self, path: PathBuf) {
        if is_source(&path) && path.is_file() {
            self.sources.push(path);
        } else {
            let cause = NotASource::of(&path);
            self.other_files.push((path, cause));
        }
    }
}

/// The contestant whom a folder or a loose file is named after.
fn owner_of(path: &Path) -> Option<&OsStr> {
    if path.is_dir() {
        return path.file_name();
    }
    if is_source(path) {
        return path.file_stem();
    }
    match NotASource::of(path) {
        NotASource::SecondEnding => Path::new(path.file_stem()?).file_stem(),
        NotASource::OtherLanguage | NotASource::Archive => path.file_stem(),
        NotASource::LinkToASecret | NotASource::Unknown => None,
    }
}

/// The loose sources whose names start with a dot. Such a file is mostly a tool's copy, but the coach should know of it.
fn hidden_sources(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut hidden = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') && !Files::is_litter(&name) && is_source(&path) {
            hidden.push(path);
        }
    }
    hidden.sort();
    Ok(hidden)
}

/// What lies below a folder, by name, without what systems and editors leave there.
fn walk(walker: WalkDir) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    walker
        .min_depth(1)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && !Files::is_litter(&name)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class_of(files: &[&str], task: Option<&str>) -> (Vec<String>, Vec<String>) {
        let desk = tempfile::tempdir().unwrap();
        for path in files.iter().map(|name| desk.path().join(name)) {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "").unwrap();
        }
        let mut class = Class::read(desk.path()).unwrap();
        class.keep_to_problem(&Vec::from_iter(task.map(String::from)));
        let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
        let describe = |entry: &Entry| match entry.other_files.first() {
            Some((_, cause)) if entry.sources.is_empty() => format!("{}: {cause:?}", entry.name),
            _ => format!(
                "{}: {}",
                entry.name,
                Vec::from_iter(entry.sources.iter().map(name)).join(" ")
            ),
        };
        (
            class.entries.iter().map(describe).collect(),
            class.left_out.iter().map(name).collect(),
        )
    }

    #[test]
    fn no_file_is_passed_over_in_silence() {
        let files = [
            "Wang.c.txt",
            "Li.zip",
            "Zhao/a.in",
            "Zhao/a.kt",
            "Sun.py",
            "Sun.py.bak",
            "list.csv",
            ".DS_Store",
            "._Sun.py",
            ".Qian.cpp",
        ];
        let (entries, left_out) = class_of(&files, None);
        assert_eq!(
            entries,
            [
                "Li: Archive",
                "Sun: Sun.py",
                "Wang: SecondEnding",
                "Zhao: OtherLanguage"
            ]
        );
        assert_eq!(left_out, [".Qian.cpp", "list.csv", "Sun.py.bak"]);
    }

    #[test]
    fn the_tasks_name_chooses_among_sources() {
        let (entries, _) = class_of(
            &["a/x/CITY.cpp", "a/old.cpp", "b/one.c", "b/two.c"],
            Some("city"),
        );
        assert_eq!(entries, ["a: CITY.cpp", "b: one.c two.c"]);
    }
}
