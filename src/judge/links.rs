//! Links among the files that are handed in. We read a source with our own rights, so the sandbox cannot refuse those.

use std::path::{Path, PathBuf};

use super::class::{Class, NotASource};

impl Class {
    /// Takes out each source, header and folder that leads into the `secrets`, and not to its owner's own files.
    /// A link to some other place may be the coach's way to gather the class, and stays.
    pub fn set_aside_links_to(&mut self, secrets: &[PathBuf], class_folder: &Path) {
        let secrets = Vec::from_iter(secrets.iter().flat_map(|path| path.canonicalize()));
        let leads_to_a_secret = |path: &mut PathBuf| {
            let (Ok(target), Some(own)) = (path.canonicalize(), own_place(path, class_folder))
            else {
                return false;
            };
            !target.starts_with(own) && secrets.iter().any(|secret| target.starts_with(secret))
        };

        self.left_out
            .extend(self.headers.extract_if(.., leads_to_a_secret));
        for entry in &mut self.entries {
            entry.folder.take_if(leads_to_a_secret);
            let links = entry.sources.extract_if(.., leads_to_a_secret);
            entry
                .other_files
                .extend(links.map(|path| (path, NotASource::LinkToASecret)));
            entry.other_files.sort_by_key(|&(_, cause)| cause);
        }
    }
}

/// In full, the loose file or the contestant's folder that `path` is or lies in. If that is a link, it is not followed.
fn own_place(path: &Path, class_folder: &Path) -> Option<PathBuf> {
    let name = path.strip_prefix(class_folder).ok()?.iter().next()?;
    Some(class_folder.canonicalize().ok()?.join(name))
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_links_to_secrets_are_set_aside() {
        let desk = tempfile::tempdir().unwrap();
        let at = |name: &str| desk.path().join(name);
        for file in [
            "class/li/a.c",
            "class/sun/a.txt",
            "tests/1.out",
            "post/zhou.c",
        ] {
            fs::create_dir_all(at(file).parent().unwrap()).unwrap();
            fs::write(at(file), "").unwrap();
        }
        for (link, target) in [
            ("class/sun/a.c", "class/sun/a.txt"),
            ("class/zhou.c", "post/zhou.c"),
            ("class/copier.c", "class/li/a.c"),
            ("class/peeker.py", "tests/1.out"),
            ("class/twin", "class/li"),
            ("class/all.h", "class/li/a.c"),
        ] {
            std::os::unix::fs::symlink(at(target), at(link)).unwrap();
        }
        let mut class = Class::read(&at("class")).unwrap();
        class.set_aside_links_to(&[at("class"), at("tests")], &at("class"));

        let keeps_something = class
            .entries
            .iter()
            .filter(|entry| !entry.sources.is_empty() || entry.folder.is_some());
        let names = Vec::from_iter(keeps_something.map(|entry| entry.name.as_str()));
        assert_eq!(names, ["li", "sun", "zhou"]);
        assert_eq!(class.left_out, [at("class/all.h")]);
    }
}
