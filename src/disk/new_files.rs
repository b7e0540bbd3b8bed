use std::path::{Path, PathBuf};

use super::error::DiskError;
use super::staging::Staging;

/// Writes one file for each ending, under a name that starts with `base` and is not yet taken for any of them. It returns
/// the first one's path.
pub(crate) fn save_as_new(
    folder: &Path,
    base: &str,
    files: &[(&str, &[u8])],
) -> Result<PathBuf, DiskError> {
    let is_free = |name: &String| {
        files.iter().all(|(ending, _)| {
            folder
                .join(format!("{name}.{ending}"))
                .symlink_metadata()
                .is_err()
        })
    };
    let numbered = (2_u64..).map(|number| format!("{base}-{number}"));
    let name = [base.into()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default();
    let staging = Staging::new(folder, false)?;
    files
        .iter()
        .try_for_each(|(ending, bytes)| staging.write(format!("{name}.{ending}"), bytes))?;
    staging.commit()?;
    Ok(folder.join(format!(
        "{name}.{}",
        files.first().map_or("", |(ending, _)| ending)
    )))
}
