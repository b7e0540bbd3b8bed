//! The files of a folder or a zip. They are listed at once, and read only when a test or a configuration needs them.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use super::problems::ReadError;
use crate::Grid;
use crate::puzzle::text;

/// What is to be written: contents by their paths, with `/` between the parts.
pub type Contents = BTreeMap<String, Vec<u8>>;

type Reader = Box<dyn FnMut(&str) -> Result<Vec<u8>, ReadError>>;

pub struct Files {
    sizes: BTreeMap<String, u64>,
    by_lower_case: HashMap<String, String>,
    reader: RefCell<Reader>,
}

impl Files {
    pub const MOST: usize = 500_000;
    const MOST_BYTES: u64 = 512 << 20;

    pub fn new(
        mut sizes: BTreeMap<String, u64>,
        reader: impl FnMut(&str) -> Result<Vec<u8>, ReadError> + 'static,
    ) -> Self {
        sizes.retain(|path, _| !path.split('/').any(Self::is_litter));
        let by_lower_case = sizes
            .keys()
            .map(|path| (path.to_lowercase(), path.clone()))
            .collect();
        Self {
            sizes,
            by_lower_case,
            reader: RefCell::new(Box::new(reader)),
        }
    }

    /// Whether a file or folder of this name was left by a file manager or a tool.
    pub fn is_litter(name: &str) -> bool {
        ["__MACOSX", ".git"].contains(&name)
            || name.starts_with("._")
            || name.starts_with(".devilcity-")
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.sizes.keys().map(String::as_str)
    }

    /// The file with this path, in any letter case.
    pub(super) fn find(&self, path: &str) -> Option<&str> {
        let exact = self.sizes.get_key_value(path).map(|(path, _)| path);
        exact
            .or_else(|| self.by_lower_case.get(&path.to_lowercase()))
            .map(String::as_str)
    }

    /// The files with this name, at any depth.
    pub(super) fn named(&self, name: &str) -> Vec<&str> {
        self.paths()
            .filter(|path| split(path).1.eq_ignore_ascii_case(name))
            .collect()
    }

    /// The one file with this name. Two of them are several problems in one folder, and count as none.
    pub(super) fn only(&self, name: &str) -> Option<&str> {
        self.named(name)
            .try_into()
            .ok()
            .map(|[path]: [&str; 1]| path)
    }

    /// Refuses files that are past the limits, before any is read.
    pub(super) fn check_sizes<'p>(
        &self,
        paths: impl Iterator<Item = &'p str>,
    ) -> Result<(), ReadError> {
        let mut total = 0;
        for path in paths {
            let size = self.sizes.get(path).copied().unwrap_or(0);
            if size > Grid::MAX_TEXT_BYTES as u64 {
                return Err(ReadError::FileTooLarge(path.into()));
            }
            total += size;
        }
        if total > Self::MOST_BYTES {
            Err(ReadError::TooManyBytes)
        } else {
            Ok(())
        }
    }

    pub(super) fn read(&self, path: &str) -> Result<Vec<u8>, ReadError> {
        self.check_sizes([path].into_iter())?;
        self.reader.borrow_mut()(path)
    }

    pub(super) fn text(&self, path: &str) -> Result<String, ReadError> {
        Ok(text::decode(&self.read(path)?).into())
    }
}

/// A path's folder, with its last `/`, and its name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// `relative` as seen from `folder`, without `.` and `..`.
pub(super) fn join(folder: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = folder.split_terminator('/').collect();
    for part in relative.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
