//! `judge --feedback`.

use std::path::Path;

use super::failure::Failure;
use super::{console, solver};
use crate::disk::{self, Staging};
use crate::judge::{Class, Contestant, MistakeFinder};
use crate::messages::say;
use crate::puzzle::text::{printable, printable_path};
use crate::render::page::ClassPages;

pub(super) struct Feedback<'a> {
    pub folder: &'a Path,
    pub force: bool,
}

impl Feedback<'_> {
    /// Refuses now what would be refused after the work. If the pages' folder lies among the contestants', it is none of them.
    pub fn prepare(&self, class: &mut Class) -> Result<(), Failure> {
        if let Ok(ours) = self.folder.canonicalize() {
            let is_ours = |folder: &Path| folder.canonicalize().is_ok_and(|folder| folder == ours);
            class.entries.retain(|entry| {
                !entry.sources.is_empty() || !entry.folder.as_deref().is_some_and(is_ours)
            });
        }
        for file in ClassPages::file_names(class.entries.iter().map(|entry| entry.name.as_str())) {
            disk::ensure_free(&self.folder.join(file), self.force)?;
        }
        Staging::new(self.folder, self.force)?;
        Ok(())
    }

    pub fn explain(
        &self,
        finder: &MistakeFinder<'_>,
        contestants: &mut [Contestant],
    ) -> Result<(), Failure> {
        let bar = console::progress(say!("doing-feedback"), contestants.len() as u64);
        finder.explain_all(contestants, &|| bar.inc(1))?;
        bar.finish_and_clear();
        for contestant in contestants {
            let Some(explanation) = &contestant.explanation else {
                continue;
            };
            let name = printable(&contestant.name);
            if let Some(obstacle) = explanation.obstacle {
                solver::note_about(&name, obstacle);
            }
            if explanation.lacks_a_withheld_edit() {
                solver::note_about(&name, say!("edit-withheld"));
            }
        }
        Ok(())
    }

    pub fn write(&self, pages: &ClassPages<'_>) -> Result<(), Failure> {
        let staging = Staging::new(self.folder, self.force)?;
        let pages = pages.all();
        for (file, page) in &pages {
            staging.write(file, page.as_bytes())?;
        }
        staging.commit()?;
        console::note(say!(
            "feedback-wrote",
            count = pages.len() - 1,
            index = printable_path(&self.folder.join(&pages[0].0))
        ));
        Ok(())
    }
}
