//! Changes that know a grid, for `devilcity fuzz` and the cargo-fuzz targets alike.
//!
//! Changing bytes fails here: most results are no valid input, and a changed header shears all rows. And single cells
//! cannot lengthen a route, as a wide search finds a way around them. So these work on shapes, routes and levels, and
//! may ask the generator.

mod cells;
#[cfg(feature = "cli")]
mod fresh;
mod funnel;
mod mutator;
mod routes;
mod shapes;
#[cfg(feature = "cli")]
mod toward;

pub(crate) use mutator::Mutator;

use crate::Grid;

/// The most changes that are stacked is two to the power of this.
const STACKING: usize = 2;

impl Mutator {
    /// A few changes on top of each other, since a run costs far more than a change.
    pub fn mutate(&mut self, grid: &Grid) -> Grid {
        let mut grid = grid.clone();
        for _ in 0..1 << self.random.below(STACKING + 1) {
            let changed = match self.random.below(23) {
                0..3 => Some(self.resized(&grid)),
                3 => Some(grid.transposed()),
                4..8 => Some(self.with_changed_cells(&grid)),
                8 | 9 => Some(self.with_a_pattern(&grid)),
                10..13 => self.rerouted(&grid),
                13 => self.climbed(&grid),
                14..17 => self.thinned(&grid),
                17 | 18 => Some(self.with_exit_last(&grid)),
                19..22 => self.funnelled(&grid),
                _ => self.regenerated(&grid),
            };
            grid = changed
                .filter(|changed| self.bounds.admits(changed))
                .unwrap_or(grid);
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Random;

    #[test]
    fn mutants_keep_to_any_bounds_and_reach_many_answers() {
        for (bounds, fewest_answers) in [
            ("cols=1..14,rows=1..14", 25),
            ("cols=3..9,rows=1,values=2..200", 2),
            ("cols=1,rows=1,values=255", 1),
        ] {
            let mut mutator = Mutator::new(bounds.parse().unwrap(), Random::new("", "", 1));
            let mut grid = mutator.bounds.largest_frame().uniform(&mut mutator.random);
            let mut answers = std::collections::HashSet::new();
            for _ in 0..1500 {
                grid = mutator.mutate(&grid);
                assert!(mutator.bounds.admits(&grid), "{grid}");
                answers.insert(crate::solve(&grid));
            }
            assert!(answers.len() >= fewest_answers, "{bounds}: {answers:?}");
        }
    }
}
