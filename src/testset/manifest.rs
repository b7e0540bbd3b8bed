//! `manifest.json`: what each case is, and how to make it again.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::generate::Case;
use crate::puzzle::text;
use crate::{Answer, disk};

/// Raised only with a migration; fields may be added without it.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub(crate) struct Manifest {
    pub manifest_version: u32,
    pub seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory_limit_mb: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subtasks: Vec<SubtaskEntry>,
    pub cases: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SubtaskEntry {
    pub score: u32,
    pub bounds: String,
}

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub(crate) struct Entry {
    pub input: String,
    pub output: String,
    pub cols: usize,
    pub rows: usize,
    pub answer: serde_json::Value,
    /// Of the input file.
    pub sha256: String,
    /// `None` for the sample and for the setter's own tests.
    pub command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtask: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purpose: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub catches: Option<Vec<String>>,
}

/// An answer in all JSON: a number, or the string `NEVER`.
pub(crate) fn answer_json(answer: Answer) -> serde_json::Value {
    answer.jumps().map_or_else(|| answer.to_string().into(), Into::into)
}

/// What a suite's manifest says that its tests keep to, as `--subtask` takes it.
#[derive(Clone, Debug, Default)]
pub(crate) struct StatedBounds {
    pub all: String,
    /// The names of the tests that are in subtasks, with those subtasks' bounds.
    pub by_test: Vec<(String, String)>,
}

impl StatedBounds {
    /// From a manifest whose tests are in `folder`.
    pub(super) fn read(bytes: &[u8], folder: &str) -> Option<Self> {
        let Manifest { bounds, subtasks, cases, .. } = Manifest::parse(&text::decode(bytes)).ok()??;
        let of_test = |case: &Entry| {
            Some((format!("{folder}{}", case.input), subtasks.get(case.subtask?.checked_sub(1)?)?.bounds.clone()))
        };
        Some(Self { all: bounds?, by_test: cases.iter().filter_map(of_test).collect() })
    }
}

/// Where the manifest of a folder or a zip goes if the judge allows none inside.
pub(crate) fn beside(package: &Path) -> Option<PathBuf> {
    let package = if package.file_name().is_some() { package.into() } else { package.canonicalize().ok()? };
    let mut name = if disk::ends_with(&package, "zip") { package.file_stem() } else { package.file_name() }?.to_owned();
    name.push(".manifest.json");
    Some(package.with_file_name(name))
}

impl Entry {
    /// `text` is the case's input file.
    pub fn new([input, output]: [String; 2], case: &Case, text: &[u8], command: Option<String>) -> Self {
        let hex = |nibble: u8| char::from(b"0123456789abcdef"[usize::from(nibble)]);
        let sha256 = Sha256::digest(text).iter().flat_map(|byte| [hex(byte >> 4), hex(byte & 15)]).collect();
        let (cols, rows, answer) = (case.grid.cols(), case.grid.rows(), answer_json(case.answer));
        Self { input, output, cols, rows, answer, sha256, command, ..Self::default() }
    }
}

impl Manifest {
    pub fn new(seed: &str, cases: Vec<Entry>) -> Self {
        Self { manifest_version: VERSION, seed: seed.into(), cases, ..Self::default() }
    }

    /// `None` for some other tool's file of the same name.
    pub(super) fn parse(text: &str) -> Result<Option<Self>, String> {
        let value: serde_json::Value = serde_json::from_str(text).map_err(|error| error.to_string())?;
        match value.get("manifest_version") {
            None => Ok(None),
            Some(version) if version.as_u64() > Some(VERSION.into()) => {
                Err(format!("its version is {version}, and this devilcity reads up to {VERSION}; install a later one"))
            }
            Some(_) => serde_json::from_value(value).map_err(|error| error.to_string()),
        }
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}
