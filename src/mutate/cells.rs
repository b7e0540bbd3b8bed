//! Changes of single cells.

use super::mutator::Mutator;
use crate::Grid;

const FEW_CELLS: usize = 3;

/// One change in this many takes up to a quarter of the cells.
const MANY_CELLS_PERIOD: usize = 4;

impl Mutator {
    pub(super) fn with_changed_cells(&mut self, grid: &Grid) -> Grid {
        let mut changed = grid.clone();
        for _ in 0..self.count_of_cells(grid) {
            let cell = self.cell(grid);
            changed.set(cell, self.value(self.frame(grid)));
        }
        changed
    }

    /// This keeps any sum or count that the program looks at.
    pub(super) fn with_swapped_cells(&mut self, grid: &Grid) -> Grid {
        let mut changed = grid.clone();
        for _ in 0..self.count_of_cells(grid) {
            let first = self.cell(grid);
            let second = self.cell(grid);
            let first_value = changed.values()[first];
            changed.set(first, changed.values()[second]);
            changed.set(second, first_value);
        }
        changed
    }

    fn count_of_cells(&mut self, grid: &Grid) -> usize {
        let most = if self.one_in(MANY_CELLS_PERIOD) {
            grid.cells() / 4
        } else {
            FEW_CELLS
        };
        self.of_any_magnitude(most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swapping_keeps_the_values() {
        let mut mutator = Mutator::within("cols=5,rows=4");
        let sorted = |grid: &Grid| {
            let mut values = grid.values().to_vec();
            values.sort_unstable();
            values
        };
        for _ in 0..50 {
            assert_eq!(
                sorted(&mutator.with_swapped_cells(&Grid::sample())),
                sorted(&Grid::sample())
            );
        }
    }
}
