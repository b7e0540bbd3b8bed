use std::io;
use std::path::{Path, PathBuf};

use crate::testset::ReadError;

/// A failure to read or write, with the file it concerns.
#[derive(Debug)]
pub(crate) enum DiskError {
    Io {
        action: Action,
        path: PathBuf,
        cause: io::Error,
    },
    Exists(PathBuf),
    Tests {
        path: PathBuf,
        cause: ReadError,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Read,
    Write,
    WriteIn,
}

impl Action {
    pub fn is_writing(self) -> bool {
        matches!(self, Self::Write | Self::WriteIn)
    }

    /// The error for when this fails on `path`.
    pub fn on(self, path: &Path) -> impl FnOnce(io::Error) -> DiskError {
        move |cause| DiskError::Io {
            action: self,
            path: path.into(),
            cause,
        }
    }
}
