//! `manifest.json`: what each case is, and how to make it again.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::problems::ConfigCause;
use super::subtask::{Subtask, parse_goal};
use crate::Answer;
use crate::generate::{Case, Goal};
use crate::puzzle::{Bounds, Dialect, text};

/// Raised only with a migration; fields may be added without it.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub struct Manifest {
    pub manifest_version: u32,
    pub seed: String,
    /// These two only where they are not Luogu's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub never_word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory_limit_mb: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subtasks: Vec<ManifestSubtask>,
    pub cases: Vec<ManifestCase>,
    /// The files of the samples that `--samples` added inside the package.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sample_files: Vec<String>,
    /// The judge's configuration, which must not outlive these tests.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub config_files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ManifestSubtask {
    pub score: u32,
    pub bounds: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub struct ManifestCase {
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
pub fn answer_json(answer: Answer) -> serde_json::Value {
    answer
        .jumps()
        .map_or_else(|| answer.to_string().into(), Into::into)
}

/// The copy of the puzzle that a manifest's tests are for.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    pub dialect: Dialect,
    pub bounds: Option<Bounds>,
    /// By the paths of the inputs that are in subtasks.
    pub subtasks: HashMap<String, Subtask>,
    /// The SHA-256 of each input, by its path.
    pub hashes: HashMap<String, String>,
}

impl Variant {
    /// Whether the manifest has a test at this path, with another text than this one in the strict format.
    pub fn lists_another_input(&self, path: &str, text: &[u8]) -> bool {
        self.hashes
            .get(path)
            .is_some_and(|hash| *hash != sha256(text))
    }
}

/// The SHA-256 of these bytes, in small letters.
pub(crate) fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

impl ManifestCase {
    /// `text` is the case's input file.
    pub fn new(
        [input, output]: [String; 2],
        case: &Case,
        text: &[u8],
        command: Option<String>,
    ) -> Self {
        let (cols, rows, answer) = (case.grid.cols(), case.grid.rows(), answer_json(case.answer));
        Self {
            input,
            output,
            cols,
            rows,
            answer,
            sha256: sha256(text),
            command,
            ..Self::default()
        }
    }

    /// Whether this is its input as it was written.
    pub fn has_input(&self, text: &[u8]) -> bool {
        self.sha256 == sha256(text)
    }
}

impl From<&Subtask> for ManifestSubtask {
    fn from(task: &Subtask) -> Self {
        let answer = (task.answers != Goal::Any).then(|| task.answers.to_string());
        Self {
            score: task.score,
            bounds: task.bounds.to_string(),
            answer,
        }
    }
}

impl Manifest {
    pub const NAME: &str = "manifest.json";

    pub fn new(seed: &str, dialect: &Dialect, cases: Vec<ManifestCase>) -> Self {
        Self {
            manifest_version: VERSION,
            seed: seed.into(),
            header: dialect.rows_first.then(|| dialect.header().into()),
            never_word: Some(dialect.never_word.clone())
                .filter(|word| *word != Dialect::default().never_word),
            cases,
            ..Self::default()
        }
    }

    /// `None` for some other tool's file of the same name.
    pub fn parse(bytes: &[u8]) -> Result<Option<Self>, ConfigCause> {
        let syntax = |error: serde_json::Error| ConfigCause::Syntax(error.to_string());
        let value: serde_json::Value =
            serde_json::from_str(&text::decode(bytes)).map_err(syntax)?;
        match value.get("manifest_version") {
            None => Ok(None),
            Some(found) if found.as_u64() > Some(VERSION.into()) => {
                Err(ConfigCause::LaterVersion {
                    found: found.to_string(),
                    readable: VERSION,
                })
            }
            Some(_) => serde_json::from_value(value).map_err(syntax),
        }
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }

    /// `manifest.json`, or that of a batch which starts at a later case.
    pub fn is_name(name: &str) -> bool {
        let number = name
            .strip_prefix("manifest-")
            .and_then(|rest| rest.strip_suffix(".json"));
        name == Self::NAME || number.is_some_and(|number| number.parse::<u64>().is_ok())
    }

    /// The paths of its tests and samples.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.cases
            .iter()
            .flat_map(|case| [&case.input, &case.output])
            .chain(&self.sample_files)
    }

    /// What it says of its tests, which lie in `folder`.
    pub fn variant(&self, folder: &str) -> Result<Variant, ConfigCause> {
        let bad = |field: &str| ConfigCause::BadValue(field.into());
        let mut dialect = Dialect::default();
        if let Some(header) = &self.header {
            dialect.rows_first = Dialect::HEADERS
                .iter()
                .position(|known| known == header)
                .ok_or_else(|| bad("header"))?
                == 1;
        }
        if let Some(word) = &self.never_word {
            dialect.never_word = Some(word.clone())
                .filter(|word| Dialect::is_word(word))
                .ok_or_else(|| bad("never_word"))?;
        }
        let mut subtasks = HashMap::new();
        for case in &self.cases {
            let Some(task) = case
                .subtask
                .and_then(|number| self.subtasks.get(number.checked_sub(1)?))
            else {
                continue;
            };
            let bounds = task.bounds.parse().map_err(|_| bad("bounds"))?;
            let answers = task
                .answer
                .as_deref()
                .map_or(Ok(Goal::Any), parse_goal)
                .map_err(|_| bad("answer"))?;
            subtasks.insert(
                format!("{folder}{}", case.input),
                Subtask {
                    score: task.score,
                    bounds,
                    answers,
                },
            );
        }
        let bounds = self
            .bounds
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(|_| bad("bounds"))?;
        let hashed = self.cases.iter().filter(|case| !case.sha256.is_empty());
        let hashes = hashed
            .map(|case| (format!("{folder}{}", case.input), case.sha256.clone()))
            .collect();
        Ok(Variant {
            dialect,
            bounds,
            subtasks,
            hashes,
        })
    }
}
