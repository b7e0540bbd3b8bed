use super::answer::Answer;
use super::grid::Grid;

/// A grid with the answer that solving it gave.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The input.
    pub grid: Grid,
    /// Its answer.
    pub answer: Answer,
}
