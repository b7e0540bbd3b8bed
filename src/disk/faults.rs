use std::path::{Path, PathBuf};

use super::error::DiskError;
use super::staging::Staging;
use crate::puzzle::Dialect;
use crate::stress::Fault;

/// Writes the fault's grid and answer under a name not yet taken, and returns the input's path.
pub(crate) fn save_fault(fault: &Fault, dialect: &Dialect, folder: &Path) -> Result<PathBuf, DiskError> {
    let base = match (fault.bug, &fault.other_outcome) {
        (Some(bug), _) => bug.name().into(),
        (None, Some(_)) => "unstable".into(),
        (None, None) => format!("unknown-{}", fault.verdict()).to_lowercase(),
    };
    let is_free = |name: &String| {
        ["in", "out"].iter().all(|ending| folder.join(format!("{name}.{ending}")).symlink_metadata().is_err())
    };
    let numbered = (2_u64..).map(|number| format!("{base}-{number}"));
    let name = [base.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
    let staging = Staging::new(folder, false)?;
    staging.write(format!("{name}.in"), &dialect.input(&fault.grid))?;
    staging.write(format!("{name}.out"), &dialect.answer_file(fault.expected))?;
    staging.commit()?;
    Ok(folder.join(name + ".in"))
}
