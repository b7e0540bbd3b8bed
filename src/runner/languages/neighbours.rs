//! The user's own files that a source needs: its headers, modules and units.

use std::path::{Component, Path, PathBuf};

use super::source::SourceFile;
use crate::disk;
use crate::puzzle::text;

/// A line that names another file starts with one of these words, in one language or another.
const NAMING_WORDS: [&str; 5] = ["include", "import", "from", "uses", "mod"];
/// A solution has one or two. More would be a library that merely lies beside it.
const MOST_FILES: usize = 100;

impl SourceFile {
    /// In full, with those that they need in turn.
    pub fn neighbours(&self) -> Vec<PathBuf> {
        let mut found = vec![tidied(&self.path)];
        let mut next = 0;
        while next < found.len().min(MOST_FILES) {
            let text = match next {
                0 => self.text.clone(),
                _ => text::decode(&disk::read_file(&found[next]).unwrap_or_default()).into(),
            };
            for path in files_named_in(&text, &found[next]) {
                if !found.contains(&path) {
                    found.push(path);
                }
            }
            next += 1;
        }
        found.split_off(1)
    }

    /// The innermost folder that holds it and all its `neighbours`, and its own path from there.
    pub fn place_among(&self, neighbours: &[PathBuf]) -> (PathBuf, PathBuf) {
        let path = tidied(&self.path);
        let holds_all = |folder: &&Path| {
            neighbours
                .iter()
                .all(|neighbour| neighbour.starts_with(folder))
        };
        let root = path
            .ancestors()
            .skip(1)
            .find(holds_all)
            .unwrap_or(&self.home);
        (root.into(), path.strip_prefix(root).unwrap_or(&path).into())
    }
}

/// Each word of such a line is tried as a path, as a module and as a package, and counts if that file is there.
fn files_named_in(text: &str, file: &Path) -> Vec<PathBuf> {
    let folder = file.parent().unwrap_or(file);
    let ending = file.extension().unwrap_or_default();
    let is_in_name = |c: char| c.is_alphanumeric() || "_-./\\".contains(c);

    let mut files = Vec::new();
    for line in text.lines() {
        let mut words = line
            .split(|c| !is_in_name(c))
            .filter(|word| !word.is_empty());
        if !words
            .next()
            .is_some_and(|first| NAMING_WORDS.contains(&&*first.to_lowercase()))
        {
            continue;
        }
        // `#include <queue>` does not mean the `queue.cpp` beside it.
        if line.contains('<') && !line.contains('"') {
            continue;
        }
        for word in words.chain(line.split('"').nth(1)) {
            let module = folder.join(word.trim_start_matches('.').replace('.', "/"));
            let guesses = [
                folder.join(word),
                module.with_extension(ending),
                module.join("__init__.py"),
            ];
            // A file without an ending would be a compiled program that has a header's name.
            files.extend(
                guesses
                    .iter()
                    .filter(|path| path.extension().is_some() && path.is_file())
                    .map(|path| tidied(path)),
            );
        }
    }
    files
}

/// Without `..`, so that one file has one path.
fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn headers_and_modules_are_followed_and_nothing_else() {
        let desk = tempfile::tempdir().unwrap();
        let files = [
            (
                "li/sol.cpp",
                "#include <queue>\n# include \"my grid.h\"\nvector<common> all; // other.cpp",
            ),
            (
                "li/my grid.h",
                "#include \"../common.h\"\n#include \"my grid.h\"",
            ),
            ("common.h", ""),
            ("li/other.cpp", ""),
            ("li/queue.cpp", ""),
            (
                "li/sol.py",
                "import sys, helper\nfrom tools.grid import read\nprint(other)",
            ),
            ("li/helper.py", ""),
            ("li/other.py", ""),
            ("li/tools/grid.py", ""),
        ];
        for (name, text) in files {
            fs::create_dir_all(desk.path().join(name).parent().unwrap()).unwrap();
            fs::write(desk.path().join(name), text).unwrap();
        }
        let at = |name: &str| desk.path().join(name);
        let of = |name: &str| SourceFile::read(&at(name)).unwrap().neighbours();
        assert_eq!(of("li/sol.cpp"), [at("li/my grid.h"), at("common.h")]);
        assert_eq!(
            of("li/sol.py"),
            [at("li/helper.py"), at("li/tools/grid.py")]
        );
        let place = SourceFile::read(&at("li/sol.cpp"))
            .unwrap()
            .place_among(&of("li/sol.cpp"));
        assert_eq!(place, (desk.path().into(), "li/sol.cpp".into()));
    }
}
