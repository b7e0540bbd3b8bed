//! Mutations that know a grid. A changed header byte would shear all rows; these keep the cells where they are.

use devilcity::solve::bfs;
use devilcity::{Cell, Grid};

use crate::{oracles, thinning};

/// On grids up to this size, two thousand solves take about as long as one run on a large grid.
const CLIMBED_CELLS: usize = 64;

/// A linear congruential generator, seeded by libFuzzer.
pub(crate) struct Dice(u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    fn value(&mut self, side: usize) -> u8 {
        1 + self.below(side.min(Grid::CONTEST_VALUE.into())) as u8
    }
}

/// Rewrites the input and returns its new size, or `None` to leave this turn to libFuzzer.
pub fn mutate(bytes: &mut [u8], size: usize, max_size: usize, seed: u32) -> Option<usize> {
    let mut dice = Dice(seed.into());
    if dice.below(5) == 0 {
        return None;
    }
    let mut grid = oracles::decode(&bytes[..size]);
    // A run costs far more than a mutation, so several are stacked.
    for _ in 0..1 << dice.below(3) {
        let mutant = match dice.below(8) {
            0 => resized(&grid, &mut dice),
            1 => Some(grid.transposed()),
            2 if grid.values().len() <= CLIMBED_CELLS => climbed(&grid, &mut dice),
            2 | 3 => rerouted(&grid, &mut dice),
            _ => thinning::thinned(&grid, &mut dice),
        };
        grid = mutant.unwrap_or(grid);
    }
    let encoded = grid.to_fuzz_bytes().filter(|encoded| encoded.len() <= max_size)?;
    bytes[..encoded.len()].copy_from_slice(&encoded);
    Some(encoded.len())
}

/// Crops or extends the grid on the right and at the bottom.
fn resized(grid: &Grid, dice: &mut Dice) -> Option<Grid> {
    // Long answers need room both ways, which two separate draws would seldom give.
    let widens = dice.below(4) == 0;
    let [cols, rows] = [grid.cols(), grid.rows()].map(|side| match dice.below(8) {
        _ if widens => side + dice.below(Grid::CONTEST_SIDE - side + 1),
        0 | 3 => side,
        1 => 1 + dice.below(2),
        2 => Grid::CONTEST_SIDE.min(1 + dice.below(Grid::CONTEST_SIDE * 5 / 4)),
        _ => (side + dice.below(7)).saturating_sub(3).clamp(1, Grid::CONTEST_SIDE),
    });
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell { row, col }));
    Grid::new(cols, rows, cells.map(|cell| grid.get(cell).unwrap_or_else(|| dice.value(cols.max(rows)))).collect()).ok()
}

/// Changes a cell on the best route, where a change matters the most.
fn rerouted(grid: &Grid, dice: &mut Dice) -> Option<Grid> {
    let route = bfs::route(grid)?.replay(grid).ok()?;
    let (cell, mut values) = (route[dice.below(route.len())], grid.values().to_vec());
    values[cell.row * grid.cols() + cell.col] = dice.value(grid.cols().max(grid.rows()));
    Grid::new(grid.cols(), grid.rows(), values).ok()
}

/// Changes one cell after another, and keeps each change that does not shorten the route.
fn climbed(grid: &Grid, dice: &mut Dice) -> Option<Grid> {
    let (mut best, mut jumps) = (grid.clone(), bfs::answer(grid).jumps());
    for _ in 0..2000 {
        let mut values = best.values().to_vec();
        for _ in 0..=dice.below(3) {
            values[dice.below(grid.values().len())] = dice.value(grid.cols().max(grid.rows()));
        }
        let changed = Grid::new(grid.cols(), grid.rows(), values).ok()?;
        let reached = bfs::answer(&changed).jumps();
        if reached >= jumps {
            (best, jumps) = (changed, reached);
        }
    }
    Some(best)
}
