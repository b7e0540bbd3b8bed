//! Picking one problem's source out of a folder that holds a whole contest.
//!
//! CCF's contests want it at `CONTESTANT/PROBLEM/PROBLEM.cpp`, in exactly that letter case.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::class::{Class, Entry, Misplaced, NotASource};

/// How nearly a file is the problem's source. The fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_its_name: bool,
    is_in_its_folder: bool,
    has_its_letter_case: bool,
    shallowness: std::cmp::Reverse<usize>,
}

impl Class {
    /// Whether this name is no chance: somebody has a folder for it, or most have a source of that name.
    pub fn has_a_problem_named(&self, name: &str) -> bool {
        let is_in_place =
            |path: &Path| stem(path).eq_ignore_ascii_case(name) && lies_in(path, name);
        let named = self
            .entries
            .iter()
            .filter(|entry| entry.has_a_source_named(name));
        2 * named.clone().count() >= self.entries.len()
            || named.flat_map(Entry::own_paths).any(is_in_place)
    }

    /// Keeps to the first of these problems that somebody has named a source after, and returns that. If there is
    /// none, all stays as it is.
    pub fn keep_to_problem<'a>(&mut self, names: &'a [String]) -> Option<&'a str> {
        let is_handed_in = |name: &&String| {
            self.entries
                .iter()
                .any(|entry| entry.has_a_source_named(name))
        };
        let name = names.iter().find(is_handed_in)?;
        let problem = Problem {
            name,
            others: other_problems(&self.entries, name),
        };
        for entry in &mut self.entries {
            problem.narrow(entry);
        }
        Some(name)
    }
}

impl Entry {
    fn has_a_source_named(&self, problem: &str) -> bool {
        self.own_paths()
            .any(|path| stem(path).eq_ignore_ascii_case(problem))
    }

    /// The sources in its folder, from there. A loose file is named after its contestant, and so says nothing.
    fn own_paths(&self) -> impl Iterator<Item = &Path> {
        self.sources
            .iter()
            .filter_map(|path| path.strip_prefix(self.folder.as_ref()?).ok())
    }
}

/// In lower case: what lies in a folder of its own name, or outside our problem's folder where ours is handed in too.
fn other_problems(entries: &[Entry], ours: &str) -> BTreeSet<String> {
    /// Editors give this name to any program.
    const USUAL_NAME: &str = "main";

    let mut others = BTreeSet::new();
    for entry in entries {
        let has_ours = entry.has_a_source_named(ours);
        let is_a_problems =
            |path: &&Path| has_ours && !lies_in(path, ours) || lies_in(path, &stem(path));
        others.extend(
            entry
                .own_paths()
                .filter(is_a_problems)
                .map(|path| stem(path).to_lowercase()),
        );
    }
    others.remove(&ours.to_lowercase());
    others.remove(USUAL_NAME);
    others
}

struct Problem<'a> {
    name: &'a str,
    others: BTreeSet<String>,
}

impl Problem<'_> {
    fn narrow(&self, entry: &mut Entry) {
        let Some(folder) = entry.folder.clone() else {
            return;
        };
        let within = |path: &'_ Path| {
            path.strip_prefix(&folder)
                .map_or_else(|_| path.into(), PathBuf::from)
        };
        entry.problem = Some(self.name.into());
        entry
            .sources
            .retain(|path| !self.is_anothers(&within(path)));
        entry
            .other_files
            .retain(|(path, _)| !self.is_anothers(&within(&path.with_extension(""))));

        let best = entry
            .sources
            .iter()
            .map(|path| self.fit(&within(path)))
            .max();
        entry
            .sources
            .retain(|path| Some(self.fit(&within(path))) == best);

        // `city.cpp.txt` is surely what was meant, so no stray source is marked in its place.
        let is_misnamed = |(path, cause): &(PathBuf, NotASource)| {
            *cause == NotASource::SecondEnding && self.fit(&path.with_extension("")).has_its_name
        };
        if !best.is_some_and(|fit| fit.has_its_name) && entry.other_files.iter().any(is_misnamed) {
            entry.sources.clear();
            entry.other_files.retain(is_misnamed);
        }
        if let [source] = &entry.sources[..] {
            entry.misplaced = self.misplacement(within(source));
        }
    }

    fn is_anothers(&self, path: &Path) -> bool {
        let fit = self.fit(path);
        let names_it =
            |other: &String| stem(path).eq_ignore_ascii_case(other) || lies_in(path, other);
        !fit.has_its_name && !fit.is_in_its_folder && self.others.iter().any(names_it)
    }

    fn fit(&self, path: &Path) -> Fit {
        Fit {
            has_its_name: stem(path).eq_ignore_ascii_case(self.name),
            is_in_its_folder: lies_in(path, self.name),
            has_its_letter_case: stem(path) == self.name,
            shallowness: std::cmp::Reverse(path.components().count()),
        }
    }

    fn misplacement(&self, found: PathBuf) -> Option<Misplaced> {
        let file = format!(
            "{}.{}",
            self.name,
            found.extension()?.to_string_lossy().to_lowercase()
        );
        let wanted = Path::new(self.name).join(&file);
        // Some contests, and LemonLime by default, have no folder for each problem.
        let is_in_place = found == wanted || found == Path::new(&file);
        (!is_in_place).then_some(Misplaced { found, wanted })
    }
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn lies_in(path: &Path, folder: &str) -> bool {
    path.parent()
        .is_some_and(|parent| parent.iter().any(|part| part.eq_ignore_ascii_case(folder)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// What counts of these files, beside a contestant who has done all as told.
    fn picked(files: &[&str]) -> (Vec<PathBuf>, bool) {
        let desk = tempfile::tempdir().unwrap();
        let own = files.iter().map(|file| format!("li/{file}"));
        for file in own.chain([
            "wang/city/city.cpp".into(),
            "wang/apple/apple.cpp".into(),
            "wang/city/sol.cpp".into(),
        ]) {
            fs::create_dir_all(desk.path().join(&file).parent().unwrap()).unwrap();
            fs::write(desk.path().join(file), "").unwrap();
        }
        let mut class = Class::read(desk.path()).unwrap();
        assert_eq!(
            class.keep_to_problem(&["tests".into(), "city".into()]),
            Some("city")
        );
        let entry = &class.entries[0];
        (
            entry.own_paths().map(Into::into).collect(),
            entry.misplaced.is_some(),
        )
    }

    #[test]
    fn the_source_in_its_place_counts_without_a_warning() {
        for beside in [
            "apple/apple.cpp",
            "city/old/city.cpp",
            "city/test.cpp",
            "city/city.old.cpp",
            "city.cpp",
            "city/city.cpp.txt",
        ] {
            assert_eq!(
                picked(&["city/city.cpp", beside]),
                (vec!["city/city.cpp".into()], false),
                "{beside}"
            );
        }
        assert_eq!(
            picked(&["city.cpp", "apple.cpp"]),
            (vec!["city.cpp".into()], false)
        );
    }

    #[test]
    fn a_source_elsewhere_counts_with_a_warning() {
        for file in [
            "road/city.cpp",
            "apple/city.cpp",
            "city/City.cpp",
            "City.cpp",
            "city/city.CPP",
            "main.cpp",
            "city/main.cpp",
            "sol.cpp",
        ] {
            assert_eq!(
                picked(&[file, "apple/apple.cpp"]),
                (vec![file.into()], true),
                "{file}"
            );
        }
    }

    #[test]
    fn another_problems_source_never_counts() {
        for files in [
            &["apple/apple.cpp"][..],
            &["apple.cpp"],
            &["apple/main.cpp"],
            &["tree/tree.py"],
            &["city/city.cpp.txt", "a.cpp"],
        ] {
            assert_eq!(picked(files), (Vec::new(), false), "{files:?}");
        }
    }
}
