//! A fault's files: its grid, the right answer, and the page that steps through it.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::report::labelled;
use crate::disk::{self, DiskError};
use crate::messages::say;
use crate::puzzle::Dialect;
use crate::render::page;
use crate::stress::{Fault, Verdict};

const ENDINGS: [&str; 3] = ["in", "out", "html"];

#[derive(Clone)]
pub(super) struct Saved {
    input: PathBuf,
    replay: String,
}

impl Saved {
    /// `replay` gives the command that runs the solver on a file.
    pub fn new(
        fault: &Fault,
        dialect: &Dialect,
        folder: &Path,
        replay: impl Fn(&Path) -> String,
    ) -> Result<Self, DiskError> {
        let name = match (fault.bug, &fault.other_outcome) {
            _ if fault.verdict() == Verdict::Accepted => "undefined-behaviour".into(),
            (Some(bug), _) => bug.name().into(),
            (None, Some(_)) => "unstable".into(),
            (None, None) => format!("unknown-{}", fault.verdict()).to_lowercase(),
        };
        let title = say!(
            "show-answer",
            shape = fault.grid.shape_text(),
            answer = dialect.word(fault.expected)
        );
        let contents = [
            dialect.input(&fault.grid),
            dialect.answer_file(fault.expected),
            page::draw(&fault.grid, &title).into(),
        ];
        let files: Vec<_> = ENDINGS
            .into_iter()
            .zip(contents.iter().map(Vec::as_slice))
            .collect();
        let input = disk::save_as_new(folder, &name, &files)?;
        Ok(Self {
            replay: replay(&input),
            input,
        })
    }

    pub fn remove(&self) {
        ENDINGS
            .into_iter()
            .for_each(|ending| drop(std::fs::remove_file(self.input.with_extension(ending))));
    }

    /// Adds its lines to a fault's text, and its fields to the JSON.
    pub fn describe(&self, text: &mut String, json: &mut Value) {
        for (field, label, value) in [
            (
                "file",
                say!("report-saved"),
                self.input.display().to_string(),
            ),
            (
                "page",
                say!("report-page"),
                self.input.with_extension("html").display().to_string(),
            ),
            ("replay", say!("report-replay"), self.replay.clone()),
        ] {
            text.push_str(&labelled(&label, &value));
            json[field] = value.into();
        }
    }
}
