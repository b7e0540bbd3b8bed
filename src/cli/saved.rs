//! The files that one run of `stress` or `fuzz` leaves. A folder that cannot be written must not cost the report, so
//! errors are only told.

use std::path::PathBuf;

use super::console;
use crate::disk::DiskError;
use crate::explain::Explanation;
use crate::failures::{FailureFolder, SavedGrid};
use crate::puzzle::Dialect;
use crate::render::page::Story;
use crate::runner::Program;
use crate::stress::Fault;

/// A fault's grid, with the command that runs the solver on it.
pub(super) struct Saved {
    pub file: SavedGrid,
    pub replay: String,
}

/// Each grid is saved when it is found, so that an interrupt loses none.
pub(super) struct Saver {
    pub folder: FailureFolder,
    dialect: Dialect,
    so_far: Vec<SavedGrid>,
}

impl Saver {
    pub fn new(folder: FailureFolder, dialect: Dialect) -> Self {
        Self {
            folder,
            dialect,
            so_far: Vec::new(),
        }
    }

    pub fn save(&mut self, fault: &Fault) {
        if self.so_far.iter().all(|saved| saved.grid != fault.grid) {
            self.so_far
                .extend(telling_errors(self.folder.save_grid(fault, &self.dialect)));
        }
    }

    /// Leaves one grid for each mistake, under its true name, and returns them in the order of the mistakes.
    pub fn settle(&mut self, explanation: &Explanation) -> Vec<Option<SavedGrid>> {
        let faults = Vec::from_iter(explanation.faults.iter().map(|explained| &explained.fault));
        let mut kept = Vec::new();
        for saved in std::mem::take(&mut self.so_far) {
            match faults.iter().find(|fault| fault.grid == saved.grid) {
                Some(fault) if !saved.is_misnamed(fault) => kept.push(saved),
                _ => self.folder.withdraw(saved),
            }
        }
        let file_of = |fault: &Fault| match kept.iter().position(|saved| saved.grid == fault.grid) {
            Some(place) => Some(kept.remove(place)),
            None => telling_errors(self.folder.save_grid(fault, &self.dialect)),
        };
        faults.into_iter().map(file_of).collect()
    }

    /// One page holds all the mistakes. It is named after the first one's grid.
    pub fn save_page(
        &self,
        story: &Story<'_>,
        name: &str,
        grids: &[Option<SavedGrid>],
    ) -> Option<PathBuf> {
        let first = grids.iter().flatten().next()?;
        telling_errors(self.folder.save_page(first, &story.page(name)))
    }
}

pub(super) fn save_mended_copy(
    explanation: &Explanation,
    program: &Program,
    folder: &FailureFolder,
) -> Option<PathBuf> {
    telling_errors(folder.save_mended_copy(program.source.as_ref()?, explanation.mended.as_ref()?))
}

fn telling_errors<T>(result: Result<T, DiskError>) -> Option<T> {
    result
        .inspect_err(|error| console::error(&error.to_string()))
        .ok()
}
