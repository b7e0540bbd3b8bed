//! The files of each fault: its grid, the right answer, and the page that steps through it.

use std::path::{Path, PathBuf};

use crate::Grid;
use crate::disk::{self, DiskError};
use crate::messages::say;
use crate::puzzle::Dialect;
use crate::render::page;
use crate::stress::{Fault, Verdict};

const INPUT: &str = "in";
const ANSWER: &str = "out";
const PAGE: &str = "html";

pub(super) struct Saved {
    pub grid: Grid,
    /// Without the number that keeps it from replacing an earlier file.
    name: String,
    pub input: PathBuf,
    /// The command that runs the solver on it.
    pub replay: String,
}

impl Saved {
    /// `replay` gives the command that runs the solver on a file.
    pub fn new(
        fault: &Fault,
        dialect: &Dialect,
        folder: &Path,
        replay: impl Fn(&Path) -> String,
    ) -> Result<Self, DiskError> {
        let title = say!(
            "show-answer",
            shape = fault.grid.shape_text(),
            answer = dialect.word(fault.expected)
        );
        let grid = dialect.input(&fault.grid);
        let answer = dialect.answer_file(fault.expected);
        let page = page::draw(&fault.grid, &title);
        let name = name_for(fault);
        let input = disk::save_as_new(
            folder,
            &name,
            &[(INPUT, &grid), (ANSWER, &answer), (PAGE, page.as_bytes())],
        )?;
        Ok(Self {
            grid: fault.grid.clone(),
            name,
            replay: replay(&input),
            input,
        })
    }

    pub fn page(&self) -> PathBuf {
        self.input.with_extension(PAGE)
    }

    /// The evidence may have refuted the bug after which the files were named.
    pub fn is_named_for(&self, fault: &Fault) -> bool {
        self.name == name_for(fault)
    }

    pub fn remove(self) {
        for ending in [INPUT, ANSWER, PAGE] {
            // A file that stays is one failing grid more, which harms nobody.
            let _ = std::fs::remove_file(self.input.with_extension(ending));
        }
    }
}

fn name_for(fault: &Fault) -> String {
    match fault.bug {
        _ if fault.verdict() == Verdict::Accepted => "undefined-behaviour".into(),
        Some(bug) => bug.name().into(),
        None if fault.other_outcome.is_some() => "unstable".into(),
        None => format!("unknown-{}", fault.verdict()).to_lowercase(),
    }
}
