//! Files that appear whole or not at all, and scratch folders that do not outlive an interrupt.

mod scratch;
mod staging;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use scratch::{Scratch, remove_all_scratch};
pub(crate) use staging::{Staging, ensure_free, write_file};

use crate::Grid;

/// A failure to read or write, with the file it concerns.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DiskError {
    #[error("cannot {action} {}: {source}", path.display())]
    Io { action: &'static str, path: PathBuf, source: io::Error },
    #[error("{} is already there; add --force to replace it", .0.display())]
    Exists(PathBuf),
}

impl DiskError {
    pub fn on(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.into(), source }
    }
}

/// All of a reader's bytes, unless they are more than any grid takes.
pub(crate) fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(Grid::MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > Grid::MAX_TEXT_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, "it is over the limit of 64 MB")
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, DiskError> {
    let read = |file: File| {
        if file.metadata()?.len() > Grid::MAX_TEXT_BYTES as u64 { Err(too_large()) } else { read_limited(file) }
    };
    File::open(path).and_then(read).map_err(DiskError::on("read", path))
}

/// Whether a path has this ending, in any letter case.
pub(crate) fn ends_with(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
