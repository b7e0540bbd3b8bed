use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, RwLock, RwLockReadGuard};
use std::{fs, io};

use super::error::{Action, DiskError};
use crate::parallel::lock;

/// The variables that name folders in which any user of Windows may make their own.
const SHARED_FOLDERS: [&str; 2] = ["ProgramData", "PUBLIC"];

static LIVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static STEPS: RwLock<()> = RwLock::new(());

/// While this is held, an interrupt waits.
pub(super) fn uninterrupted() -> RwLockReadGuard<'static, ()> {
    STEPS
        .read()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Removes every scratch folder and blocks all further writing, for a process that is about to exit.
pub(crate) fn remove_all_scratch() {
    std::mem::forget(STEPS.write());
    for path in lock(&LIVE).drain(..) {
        let _ = fs::remove_dir_all(path);
    }
}

/// A folder that is removed when it is dropped or the process is interrupted.
pub(crate) struct Scratch(tempfile::TempDir);

impl Scratch {
    /// What every scratch folder's name starts with.
    pub const PREFIX: &str = ".devilcity-";

    pub fn inside(parent: &Path) -> io::Result<Self> {
        let _step = uninterrupted();
        let folder = tempfile::Builder::new()
            .prefix(Self::PREFIX)
            .tempdir_in(std::path::absolute(parent)?)?;
        lock(&LIVE).push(folder.path().into());
        Ok(Self(folder))
    }

    pub fn temporary() -> Result<Self, DiskError> {
        let parent = std::env::temp_dir();
        // MinGW cannot open every path, and the usual one holds the user's name.
        if cfg!(windows) && !parent.as_os_str().is_ascii() {
            let mut shared = SHARED_FOLDERS
                .iter()
                .filter_map(std::env::var_os)
                .filter(|folder| folder.is_ascii());
            if let Some(scratch) = shared.find_map(|folder| Self::inside(folder.as_ref()).ok()) {
                return Ok(scratch);
            }
        }
        Self::inside(&parent).map_err(Action::WriteIn.on(&parent))
    }

    /// A word of a command as it would be in the scratch folder that it names, if it names one.
    pub fn without_its_path(word: &OsStr) -> OsString {
        let text = word.to_string_lossy();
        let Some((before, after)) = text.split_once(Self::PREFIX) else {
            return word.into();
        };
        // Free Pascal joins a flag to its path.
        let flag = before
            .strip_prefix('-')
            .map_or("", |_| before.split(['/', '\\']).next().unwrap_or_default());
        let within = after
            .split_once(['/', '\\'])
            .map_or(".", |(_, within)| within);
        format!("{flag}{within}").into()
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Removed before it is forgotten, so that an interrupt in between leaves nothing.
        let _ = fs::remove_dir_all(self.path());
        lock(&LIVE).retain(|path| path != self.path());
    }
}
