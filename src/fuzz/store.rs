//! A corpus on disk: one input for each grid, named by its content.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::Grid;
use crate::disk::{self, Action, DiskError, Staging};
use crate::puzzle::Dialect;

/// The folder's grids in the order of their names, and how many inputs could not be read as grids.
pub(super) fn read(folder: &Path, dialect: &Dialect) -> Result<(Vec<Grid>, usize), DiskError> {
    if !folder.exists() {
        return Ok(Default::default());
    }
    let entries = fs::read_dir(folder)
        .map_err(Action::Read.on(folder))?
        .flatten()
        .map(|entry| entry.path());
    let mut paths: Vec<_> = entries
        .filter(|path| disk::ends_with(path, "in") && path.is_file())
        .collect();
    paths.sort();
    let grids: Vec<Grid> = paths
        .iter()
        .filter_map(|path| dialect.parse(&disk::read_file(path).ok()?).ok())
        .collect();
    let unread = paths.len() - grids.len();
    Ok((grids, unread))
}

/// Adds the grids that are not there yet. Nothing is removed.
pub(super) fn write<'a>(
    folder: &Path,
    dialect: &Dialect,
    grids: impl Iterator<Item = &'a Grid>,
) -> Result<(), DiskError> {
    let staging = Staging::new(folder, true)?;
    for input in grids.map(|grid| dialect.input(grid)) {
        let name = format!("{:.16}.in", format!("{:x}", Sha256::digest(&input)));
        if !folder.join(&name).exists() {
            staging.write(name, &input)?;
        }
    }
    staging.commit()
}
