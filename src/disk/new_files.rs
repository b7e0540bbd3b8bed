//! Files that must replace none.

use std::path::{Path, PathBuf};

use super::error::DiskError;
use super::staging::Staging;

/// `base`, `base-2`, `base-3` and so on, without end.
pub(crate) fn numbered_names(base: &str) -> impl Iterator<Item = String> {
    let numbered = (2_u64..).map(move |number| format!("{base}-{number}"));
    std::iter::once(base.into()).chain(numbered)
}

/// Writes one file for each ending, under a name that starts with `base` and is not yet taken for any of them. It returns
/// the first one's path.
pub(crate) fn save_as_new(
    folder: &Path,
    base: &str,
    files: &[(&str, &[u8])],
) -> Result<PathBuf, DiskError> {
    let path_of = |name: &str, ending: &str| folder.join(format!("{name}.{ending}"));
    let is_free = |name: &String| {
        files
            .iter()
            .all(|(ending, _)| path_of(name, ending).symlink_metadata().is_err())
    };
    let name = numbered_names(base).find(is_free).unwrap_or_default();
    let staging = Staging::new(folder, false)?;
    for (ending, bytes) in files {
        staging.write(format!("{name}.{ending}"), bytes)?;
    }
    staging.commit()?;
    Ok(path_of(
        &name,
        files.first().map_or("", |(ending, _)| ending),
    ))
}
