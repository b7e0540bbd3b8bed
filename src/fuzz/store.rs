//! A corpus on disk: one input for each grid, named by its content.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::disk::{self, Action, DiskError, Staging};
use crate::puzzle::{Bounds, Dialect};
use crate::testset::{Files, sha256};
use crate::{Grid, ParseError};

/// The files that lie beside the inputs of a test set or of saved faults, and are not meant as grids.
const COMPANIONS: [&str; 4] = ["out", "ans", "html", "json"];

#[derive(Default)]
pub(crate) struct Stored {
    pub grids: Vec<Grid>,
    pub unused: Vec<(PathBuf, Unused)>,
}

/// Why a file is not run.
pub(crate) enum Unused {
    Unreadable(DiskError),
    NoGrid(ParseError),
    OutsideTheBounds,
}

/// Every file in the folder and below it, whatever its name, in the order of the names.
pub(super) fn read(folder: &Path, dialect: &Dialect, bounds: &Bounds) -> Result<Stored, DiskError> {
    let mut stored = Stored::default();
    if !folder.exists() {
        return Ok(stored);
    }
    folder.read_dir().map_err(Action::Read.on(folder))?;
    let is_meant = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !Files::is_litter(&name)
    };
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_meant)
    {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(_) => continue,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let cause = Action::Read.on(&path)(error.into());
                stored.unused.push((path, Unused::Unreadable(cause)));
                continue;
            }
        };
        match read_grid(&path, dialect, bounds) {
            Ok(grid) => stored.grids.push(grid),
            Err(_)
                if COMPANIONS
                    .iter()
                    .any(|ending| disk::ends_with(&path, ending)) => {}
            Err(cause) => stored.unused.push((path, cause)),
        }
    }
    Ok(stored)
}

fn read_grid(path: &Path, dialect: &Dialect, bounds: &Bounds) -> Result<Grid, Unused> {
    let bytes = disk::read_file(path).map_err(Unused::Unreadable)?;
    let grid = dialect.parse(&bytes).map_err(Unused::NoGrid)?;
    if bounds.admits(&grid) {
        Ok(grid)
    } else {
        Err(Unused::OutsideTheBounds)
    }
}

/// Adds the grids that are not there yet. Nothing is removed.
pub(super) fn write<'a>(
    folder: &Path,
    dialect: &Dialect,
    grids: impl Iterator<Item = &'a Grid>,
) -> Result<(), DiskError> {
    let staging = Staging::new(folder, true)?;
    for input in grids.map(|grid| dialect.input(grid)) {
        let hash = sha256(&input);
        let name = format!("{hash:.16}.in");
        if !folder.join(&name).exists() {
            staging.write(name, &input)?;
        }
    }
    staging.commit()
}
