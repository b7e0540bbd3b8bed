//! Saving in the folder. Nothing is saved twice, and no file is replaced but an untouched one of our own.

use std::fs;
use std::path::{Path, PathBuf};

use super::ledger::{Entry, Ledger};
use crate::Grid;
use crate::disk::{self, DiskError, Staging};
use crate::puzzle::Dialect;
use crate::stress::{Fault, Verdict};

const INPUT: &str = "in";
const ANSWER: &str = "out";
pub(super) const UNDEFINED_BEHAVIOUR: &str = "undefined-behaviour";
pub(super) const UNSTABLE: &str = "unstable";

/// A name within the folder, and the file's content.
pub(super) type NewFile = (String, Vec<u8>);

pub(crate) struct FailureFolder {
    pub path: PathBuf,
    /// Its name in the ledger. Without one, no ledger is kept.
    solver: Option<String>,
}

pub(crate) struct SavedGrid {
    pub grid: Grid,
    pub path: PathBuf,
    /// If this run has written it: its name without the number that keeps it from replacing another file.
    name_if_written_now: Option<String>,
}

impl SavedGrid {
    /// The evidence may have refuted the bug after which it was named. An earlier run's file keeps its name.
    pub fn is_misnamed(&self, fault: &Fault) -> bool {
        self.name_if_written_now
            .as_ref()
            .is_some_and(|name| *name != name_for(fault))
    }
}

impl FailureFolder {
    pub fn for_command(path: &Path, command: &str) -> Self {
        Self {
            path: path.into(),
            solver: Some(command.into()),
        }
    }

    /// The file is known by its path from beside the folder, so that the two can be moved together.
    pub fn for_file(path: &Path, file: &Path) -> Self {
        let in_full = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.into());
        let folder = in_full(path);
        let file = in_full(file);
        let nearby = folder
            .parent()
            .and_then(|parent| file.strip_prefix(parent).ok());
        Self::for_command(path, &nearby.unwrap_or(&file).to_string_lossy())
    }

    /// For a folder that is the user's own, which a ledger would litter.
    pub fn without_ledger(path: &Path) -> Self {
        Self {
            path: path.into(),
            solver: None,
        }
    }

    /// By name. Files that hold no grid are left out.
    pub fn grids(&self, dialect: &Dialect) -> Vec<SavedGrid> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
        paths.retain(|path| disk::ends_with(path, INPUT) && path.is_file());
        paths.sort();
        let read = |path: PathBuf| {
            let grid = dialect.parse(&disk::read_file(&path).ok()?).ok()?;
            Some(SavedGrid {
                grid,
                path,
                name_if_written_now: None,
            })
        };
        paths.into_iter().filter_map(read).collect()
    }

    /// Saves the grid with its right answer, unless the folder has it already.
    pub fn save_grid(&self, fault: &Fault, dialect: &Dialect) -> Result<SavedGrid, DiskError> {
        let known = self
            .grids(dialect)
            .into_iter()
            .find(|known| known.grid == fault.grid);
        let saved = match known {
            Some(known) => known,
            None => {
                let name = name_for(fault);
                let input = dialect.input(&fault.grid);
                let answer = dialect.answer_file(fault.expected);
                let path =
                    disk::save_as_new(&self.path, &name, &[(INPUT, &input), (ANSWER, &answer)])?;
                SavedGrid {
                    grid: fault.grid.clone(),
                    path,
                    name_if_written_now: Some(name),
                }
            }
        };
        self.record(|entry| {
            entry.grids.insert(file_name(&saved.path));
        })?;
        Ok(saved)
    }

    /// Takes back a grid that this run has saved. One that was there before stays.
    pub fn withdraw(&self, saved: SavedGrid) {
        if saved.name_if_written_now.is_none() {
            return;
        }
        // What stays after an error is one failing grid more, which harms nobody.
        for ending in [INPUT, ANSWER] {
            let _ = fs::remove_file(saved.path.with_extension(ending));
        }
        let _ = self.record(|entry| {
            entry.grids.remove(&file_name(&saved.path));
        });
    }

    /// The page is named after a grid.
    pub fn save_page(&self, grid: &SavedGrid, page: &str) -> Result<PathBuf, DiskError> {
        let stem = grid.path.file_stem().unwrap_or_default().to_string_lossy();
        self.save_files(&stem, |name| vec![(format!("{name}.html"), page.into())])
    }

    /// Saves `files` under the first of `base`, `base-2` and so on that is free for them. It returns the first one's path.
    pub(super) fn save_files(
        &self,
        base: &str,
        files: impl Fn(&str) -> Vec<NewFile>,
    ) -> Result<PathBuf, DiskError> {
        let entry = self.entry();
        let may_be_written = |(name, new): &NewFile| {
            let path = self.path.join(name);
            let is_dispensable = |old: Vec<u8>| old == *new || entry.is_untouched(name, &old);
            match path.symlink_metadata() {
                Ok(found) => found.is_file() && disk::read_file(&path).is_ok_and(is_dispensable),
                Err(_) => true,
            }
        };
        let files = disk::numbered_names(base)
            .map(|name| files(&name))
            .find(|files| files.iter().all(may_be_written))
            .unwrap_or_default();

        let replaces_some = files.iter().any(|(name, _)| self.path.join(name).exists());
        let staging = Staging::new(&self.path, replaces_some)?;
        for (name, bytes) in &files {
            staging.write(name, bytes)?;
        }
        staging.commit()?;
        self.record(|entry| {
            for (name, bytes) in &files {
                entry.note_written(name, bytes);
            }
        })?;
        Ok(self.path.join(files.first().map_or("", |(name, _)| name)))
    }

    fn entry(&self) -> Entry {
        let known = self
            .solver
            .as_ref()
            .and_then(|solver| Ledger::read(&self.path)?.solvers.remove(solver));
        known.unwrap_or_default()
    }

    fn record(&self, change: impl FnOnce(&mut Entry)) -> Result<(), DiskError> {
        let (Some(solver), Some(mut ledger)) = (&self.solver, Ledger::read(&self.path)) else {
            return Ok(());
        };
        change(ledger.solvers.entry(solver.clone()).or_default());
        ledger.write(&self.path)
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn name_for(fault: &Fault) -> String {
    match fault.bug {
        _ if fault.verdict() == Verdict::Accepted => UNDEFINED_BEHAVIOUR.into(),
        Some(bug) => bug.name().into(),
        None if fault.other_outcome.is_some() => UNSTABLE.into(),
        None => format!("unknown-{}", fault.verdict()).to_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Answer;
    use crate::stress::Outcome;

    fn fault(value: u8) -> Fault {
        Fault::unnamed(
            Grid::from_values(1, 1, vec![value]),
            Outcome::Answer(Answer::Never),
            None,
        )
    }

    #[test]
    fn a_grid_is_saved_once_and_only_its_own_run_takes_it_back() {
        let desk = tempfile::tempdir().unwrap();
        let dialect = Dialect::default();
        let save = |solver, value| {
            FailureFolder::for_command(desk.path(), solver)
                .save_grid(&fault(value), &dialect)
                .unwrap()
        };
        let (first, again, other) = (save("a", 1), save("b", 1), save("a", 2));
        assert_eq!(
            [&first, &again, &other].map(|saved| file_name(&saved.path)),
            ["unknown-wa.in", "unknown-wa.in", "unknown-wa-2.in"]
        );

        let folder = FailureFolder::for_command(desk.path(), "a");
        folder.withdraw(again);
        folder.withdraw(other);
        assert_eq!(
            Vec::from_iter(folder.grids(&dialect).into_iter().map(|saved| saved.path)),
            [first.path]
        );
        let ledger = Ledger::read(desk.path()).unwrap();
        assert!(
            ledger
                .solvers
                .values()
                .all(|entry| Vec::from_iter(&entry.grids) == ["unknown-wa.in"])
        );
    }

    #[test]
    fn only_an_untouched_file_of_the_same_solver_is_replaced() {
        let desk = tempfile::tempdir().unwrap();
        let save = |solver, text: &str| {
            let folder = FailureFolder::for_command(desk.path(), solver);
            file_name(
                &folder
                    .save_files("page", |name| vec![(format!("{name}.html"), text.into())])
                    .unwrap(),
            )
        };
        assert_eq!(
            [save("a", "first"), save("a", "second"), save("b", "other")],
            ["page.html", "page.html", "page-2.html"]
        );
        fs::write(desk.path().join("page.html"), "my notes").unwrap();
        assert_eq!(save("a", "third"), "page-3.html");
        assert_eq!(
            fs::read_to_string(desk.path().join("page.html")).unwrap(),
            "my notes"
        );
    }

    #[test]
    fn a_ledger_that_cannot_be_read_is_left_alone() {
        let desk = tempfile::tempdir().unwrap();
        let ledger = desk.path().join("devilcity-sources.json");
        fs::write(&ledger, "{\"version\":2,\"solvers\":{}}").unwrap();
        FailureFolder::for_command(desk.path(), "a")
            .save_grid(&fault(1), &Dialect::default())
            .unwrap();
        assert_eq!(
            fs::read_to_string(ledger).unwrap(),
            "{\"version\":2,\"solvers\":{}}"
        );
    }
}
