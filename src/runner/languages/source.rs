use std::path::{Path, PathBuf};

use crate::disk::{self, Action, DiskError};
use crate::puzzle::text;

/// Old Windows editors and `copy con` end a file with this.
const CTRL_Z: char = '\x1a';

#[derive(Clone)]
pub(crate) struct SourceFile {
    /// In full.
    pub path: PathBuf,
    pub text: String,
    /// The folder of the user's own file, where its headers and modules lie.
    pub home: PathBuf,
    /// As the file holds them.
    pub bytes: Vec<u8>,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, DiskError> {
        let bytes = disk::read_file(path)?;
        let path = std::path::absolute(path).map_err(Action::Read.on(path))?;
        let text = without_end_mark(&text::decode(&bytes)).to_owned();
        Ok(Self {
            home: path.parent().unwrap_or(&path).into(),
            path,
            text,
            bytes,
        })
    }

    /// Writes a source of ours, which belongs with the files in `home`.
    pub fn create(path: PathBuf, text: &str, home: &Path) -> Result<Self, DiskError> {
        std::fs::write(&path, text).map_err(Action::Write.on(&path))?;
        Ok(Self {
            path,
            text: text.into(),
            home: home.into(),
            bytes: text.into(),
        })
    }

    /// The file itself if it is plain UTF-8, as compilers want, and else a copy in `folder` that is.
    pub fn in_utf8(&self, folder: &Path) -> Result<Self, DiskError> {
        if self.bytes == self.text.as_bytes() {
            return Ok(self.clone());
        }
        Self::create(
            folder.join(self.path.file_name().unwrap_or_default()),
            &self.text,
            &self.home,
        )
    }

    pub fn is_at_home(&self) -> bool {
        self.path.parent() == Some(&self.home)
    }
}

fn without_end_mark(text: &str) -> &str {
    match text.split_once(CTRL_Z) {
        Some((before, after)) if after.chars().all(|c| c == CTRL_Z || c.is_whitespace()) => before,
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_ctrl_z_at_the_end_is_dropped() {
        assert_eq!(without_end_mark("}\r\n\x1a\x1a\r\n"), "}\r\n");
        assert_eq!(without_end_mark("'\x1a';"), "'\x1a';");
    }
}
