use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::error::{Action, DiskError};
use crate::Grid;

/// All of a reader's bytes, unless they are more than any grid takes.
pub(crate) fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .take(Grid::MAX_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > Grid::MAX_TEXT_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

fn too_large() -> io::Error {
    io::ErrorKind::FileTooLarge.into()
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, DiskError> {
    let read = |file: File| {
        if file.metadata()?.len() > Grid::MAX_TEXT_BYTES as u64 {
            Err(too_large())
        } else {
            read_limited(file)
        }
    };
    File::open(path)
        .and_then(read)
        .map_err(Action::Read.on(path))
}

/// Whether a path has this ending, in any letter case.
pub(crate) fn ends_with(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
