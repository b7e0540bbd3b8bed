//! Whether a copy is right only by the luck of what lies behind an array.

use std::io;

use crate::Grid;
use crate::runner::{Program, Sanitized};

/// Whether its checks stop the `copy` on one of these grids, and the `original` on none.
pub(crate) fn adds_a_bad_access(
    original: &Program,
    copy: &Program,
    grids: &[Grid],
) -> io::Result<bool> {
    Ok(fails_its_checks(copy, grids)? && !fails_its_checks(original, grids)?)
}

/// The other languages check their indices in the ordinary build.
fn fails_its_checks(program: &Program, grids: &[Grid]) -> io::Result<bool> {
    if let Some(sanitized) = Sanitized::build(program) {
        for grid in grids {
            if sanitized.report(grid)?.is_some() {
                return Ok(true);
            }
        }
    } else if let Some(checked) = program.with_pascals_checks() {
        for grid in grids {
            if checked.crash_on(grid)?.is_some() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
