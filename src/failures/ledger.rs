//! The record of which solver each saved file comes from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::disk::{self, Action, DiskError};
use crate::testset::sha256;

const NAME: &str = "devilcity-sources.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Ledger {
    version: u32,
    /// By the path of the source, or by the command.
    pub solvers: BTreeMap<String, Entry>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Entry {
    /// The files of the grids that it has failed. They are there for the user, who wonders where a grid comes from.
    pub grids: BTreeSet<String>,
    /// Its pages and mended copies, each with the SHA-256 that it was written with.
    written: BTreeMap<String, String>,
}

impl Ledger {
    /// `None` if the file is damaged or of a later version. Then it is left as it is.
    pub fn read(folder: &Path) -> Option<Self> {
        let path = folder.join(NAME);
        if path.symlink_metadata().is_err() {
            return Some(Self {
                version: VERSION,
                solvers: BTreeMap::new(),
            });
        }
        let ledger: Self = serde_json::from_slice(&disk::read_file(&path).ok()?).ok()?;
        (ledger.version == VERSION).then_some(ledger)
    }

    pub fn write(&self, folder: &Path) -> Result<(), DiskError> {
        let path = folder.join(NAME);
        let text = serde_json::to_string_pretty(self)
            .map_err(|error| Action::Write.on(&path)(error.into()))?;
        disk::write_file(&path, (text + "\n").as_bytes(), true)
    }
}

impl Entry {
    pub fn note_written(&mut self, name: &str, bytes: &[u8]) {
        self.written.insert(name.into(), sha256(bytes));
    }

    /// Whether we wrote this file, and nobody has changed it since.
    pub fn is_untouched(&self, name: &str, bytes: &[u8]) -> bool {
        self.written.get(name) == Some(&sha256(bytes))
    }
}
