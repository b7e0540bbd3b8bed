//! YAML as the judges' configurations use it.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::testset::files::Files;
use crate::testset::problems::{ConfigCause, PackError, ReadError};

/// The keys that a reader has no field for.
pub(super) type OtherKeys = BTreeMap<String, IgnoredAny>;

/// Through a serialiser, so that a setter's text stays text.
pub(super) fn write(path: &str, value: &impl Serialize) -> Result<(String, Vec<u8>), PackError> {
    let text =
        serde_saphyr::to_string(value).map_err(|error| PackError::Unwritable(error.to_string()))?;
    Ok((path.into(), text.into()))
}

/// An empty file gives the default.
pub(super) fn read<T: DeserializeOwned + Default>(
    files: &Files,
    path: &str,
) -> Result<T, ReadError> {
    let first_line = |error: String| {
        error
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ")
            .into()
    };
    let value: Result<Option<T>, _> = serde_saphyr::from_str(&files.text(path)?);
    value
        .map(Option::unwrap_or_default)
        .map_err(|error| ConfigCause::Syntax(first_line(error.to_string())).of(path))
}

/// A number in a configuration, where people sometimes put it in quotes.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub(super) struct Number(pub f64);

impl TryFrom<serde_json::Value> for Number {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let number = value
            .as_f64()
            .or_else(|| value.as_str()?.trim().parse().ok());
        let number = number.filter(|number| (0.0..f64::INFINITY).contains(number));
        number
            .map(Self)
            .ok_or_else(|| format!("expected a number from 0 up, found {value}"))
    }
}

/// A number or a word, as it was written.
pub(super) fn as_text(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}
