//! What is said of the grids that earlier runs have saved.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::console::{BAD, GOOD, styled};
use crate::failures::Replay;
use crate::messages::{first_few, say};
use crate::puzzle::text::printable_path;

/// Empty if no grid was replayed.
pub(super) fn text(replay: &Replay) -> String {
    let mut lines = Vec::new();
    if !replay.passed.is_empty() {
        let subject = styled(GOOD, say!("replay-passes", count = replay.passed.len()));
        lines.push(say!("about", subject, message = names(&replay.passed)));
    }
    if !replay.failed.is_empty() {
        let subject = styled(BAD, say!("replay-fails", count = replay.failed.len()));
        lines.push(say!("about", subject, message = names(&replay.failed)));
    }
    lines.join("\n")
}

fn names(paths: &[PathBuf]) -> String {
    first_few(paths.iter().map(|path| printable_path(path)))
}

pub(super) fn json(replay: &Replay) -> Value {
    let list =
        |paths: &[PathBuf]| Value::from_iter(paths.iter().map(|path| path.display().to_string()));
    json!({ "passed": list(&replay.passed), "failed": list(&replay.failed) })
}
