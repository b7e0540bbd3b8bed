use std::io;

use crate::generate::Case;

/// A cheap way to run many edits of one source. Its word is never final, as it does not run ordinary programs.
pub(super) trait Sieve {
    /// Those of the edits, by their places, that get all the cases right.
    fn passing(&self, edits: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>>;
}
