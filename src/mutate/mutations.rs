//! The mutations by name, and how one is picked.

use super::mutator::Mutator;
use crate::Grid;

/// So many mutations are put on top of each other, since a run costs far more than a change.
const STACK_HEIGHTS: [usize; 3] = [1, 2, 4];

#[derive(Clone, Copy)]
pub(super) struct Mutation {
    /// As a find is credited to it.
    pub name: &'static str,
    /// `None` if it does not suit the grid.
    pub apply: fn(&mut Mutator, &Grid) -> Option<Grid>,
}

const fn mutation(name: &'static str, apply: fn(&mut Mutator, &Grid) -> Option<Grid>) -> Mutation {
    Mutation { name, apply }
}

/// Each with its weight.
const MUTATIONS: [(usize, Mutation); 11] = [
    (
        3,
        mutation("resize", |mutator, grid| Some(mutator.resized(grid))),
    ),
    (1, mutation("transpose", |_, grid| Some(grid.transposed()))),
    (
        3,
        mutation("change-cells", |mutator, grid| {
            Some(mutator.with_changed_cells(grid))
        }),
    ),
    (
        1,
        mutation("swap-cells", |mutator, grid| {
            Some(mutator.with_swapped_cells(grid))
        }),
    ),
    (
        2,
        mutation("pattern", |mutator, grid| {
            Some(mutator.with_a_pattern(grid))
        }),
    ),
    (3, mutation("change-the-route", Mutator::rerouted)),
    (
        1,
        mutation("lengthen-by-cells", Mutator::lengthened_by_cells),
    ),
    (
        3,
        mutation("lengthen-by-levels", Mutator::lengthened_by_levels),
    ),
    (
        2,
        mutation("exit-last", |mutator, grid| {
            Some(mutator.with_exit_last(grid))
        }),
    ),
    (3, mutation("funnel", Mutator::funnelled)),
    (1, mutation("regenerate", Mutator::regenerated)),
];

impl Mutator {
    /// The grid after a few mutations. It stays within the bounds.
    pub fn mutate(&mut self, original: &Grid) -> Grid {
        let mut grid = original.clone();
        for _ in 0..self.pick(&STACK_HEIGHTS) {
            let Mutation { name, apply } = self.pick_weighted(&MUTATIONS);
            if let Some(changed) = apply(self, &grid).filter(|changed| self.bounds.admits(changed))
            {
                grid = changed;
                self.applied.push(name);
            }
        }
        if self.one_in(2)
            && let Some(symmetric) = self.with_symmetry_of(original, &grid)
        {
            self.applied.push("keep-the-symmetry");
            return symmetric;
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_mutation_keeps_to_the_bounds_by_itself_and_changes_something() {
        // Both sides have the same range, so that a transpose keeps to them too.
        let mut mutator = Mutator::within("cols=3..8,rows=3..8,values=2..4");
        for (_, Mutation { name, apply }) in MUTATIONS {
            let mut changes = 0;
            for _ in 0..200 {
                let grid = mutator.bounds.frame(7, 7).uniform(&mut mutator.random);
                let Some(changed) = apply(&mut mutator, &grid) else {
                    continue;
                };
                assert!(mutator.bounds.admits(&changed), "{name}: {changed}");
                changes += usize::from(changed != grid);
            }
            assert!(changes >= 10, "{name}: {changes}");
        }
    }

    #[test]
    fn mutants_reach_many_answers_within_any_bounds_and_are_credited() {
        for (bounds, fewest_answers) in [
            ("cols=1..14,rows=1..14", 25),
            ("cols=3..9,rows=1,values=2..200", 2),
            ("cols=1,rows=1,values=255", 1),
        ] {
            let mut mutator = Mutator::within(bounds);
            let mut grid = mutator.bounds.largest_frame().uniform(&mut mutator.random);
            let mut answers = HashSet::new();
            for _ in 0..1500 {
                let mutant = mutator.mutate(&grid);
                assert!(mutant == grid || !mutator.applied.is_empty());
                mutator.applied.clear();
                grid = mutant;
                answers.insert(crate::solve(&grid));
            }
            assert!(answers.len() >= fewest_answers, "{bounds}: {answers:?}");
        }
    }
}
