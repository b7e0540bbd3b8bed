//! Lowering values.

use super::shrinker::Shrinker;

/// Above this many cells, only runs of cells are tried, not each lower value of each cell.
const CELL_BY_CELL: usize = 400;

impl Shrinker<'_> {
    /// Sets runs of cells to 1, from the longest runs down, then tries each cell alone. Tells whether any fell.
    pub fn lower_values(&mut self) -> bool {
        let before = self.best.clone();
        let cells = before.cells();
        let mut run = cells;
        while run > 0 {
            for start in (0..cells).step_by(run) {
                if self.is_over() {
                    break;
                }
                let mut grid = self.best.clone();
                for index in start..cells.min(start + run) {
                    grid.set(index, 1);
                }
                self.propose(grid);
            }
            run /= 2;
        }
        while cells <= CELL_BY_CELL
            && (0..cells).filter(|&index| self.lower_cell(index)).count() > 0
        {}
        self.best != before
    }

    fn lower_cell(&mut self, index: usize) -> bool {
        (1..self.best.values()[index]).any(|value| {
            let mut grid = self.best.clone();
            grid.set(index, value);
            self.propose(grid)
        })
    }
}
