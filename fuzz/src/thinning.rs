//! The mutation that lengthens routes. Single changes cannot: a wide search always finds a way around them.
//!
//! It replays the search and, for a stretch of levels, gives each cell the value that opens the fewest others; after
//! that, the first cell in line with the exit is aimed at it. It has no target and never backs up, so long answers come from the fuzzer keeping and building on each gain.

use std::collections::VecDeque;

use devilcity::solve::bfs;
use devilcity::{Direction, Grid};

use crate::mutator::Dice;

const UNTOUCHED: u8 = 0xff;

pub(crate) fn thinned(grid: &Grid, dice: &mut Dice) -> Option<Grid> {
    let (cols, rows) = (grid.cols(), grid.rows());
    let landings = move |cell: usize, value: u8, ways: u8| {
        Direction::ALL.into_iter().filter(move |&way| ways >> way as u8 & 1 == 1).filter_map(move |way| {
            let row = (cell / cols).checked_add_signed(way.step().0 * isize::from(value)).filter(|&row| row < rows)?;
            let col = (cell % cols).checked_add_signed(way.step().1 * isize::from(value)).filter(|&col| col < cols)?;
            Some((row * cols + col, 1_u8 << way as u8))
        })
    };
    // The search widens over its last levels, so the thinning starts before those.
    let distances = bfs::distances(grid);
    let depth = distances.last()?.or(distances.iter().copied().max()?)? as usize;
    let (back, span) = (4 << dice.below(5), 8 << dice.below(8));
    let first = depth.saturating_sub(1 + dice.below(back));
    let levels = first..depth + dice.below(span);

    let spares = 1 + dice.below(4);

    let mut values = grid.values().to_vec();
    let mut owed = vec![UNTOUCHED; values.len()];
    owed[0] = 0;
    let mut queue = VecDeque::from([(0, UNTOUCHED, 0)]);
    while let Some((cell, ways, level)) = queue.pop_front().filter(|_| owed.last() == Some(&UNTOUCHED)) {
        if levels.contains(&level) && !ways.is_power_of_two() {
            let is_needed = queue.iter().filter(|(_, ways, _)| !ways.is_power_of_two()).nth(spares).is_none();
            values[cell] = (1..=Grid::CONTEST_VALUE).min_by_key(|&value| {
                let opened = landings(cell, value, ways).filter(|&(to, _)| owed[to] == UNTOUCHED).count();
                let exits = landings(cell, value, UNTOUCHED).any(|(to, _)| to + 1 == owed.len());
                let goes_on = landings(cell, value, ways).any(|(to, way)| owed[to] & !way != 0);
                // In a single line a second entry keeps the search alive as well as a first.
                let dies = is_needed && opened == 0 && !(goes_on && cols.min(rows) == 1);
                (exits, dies, opened.max(is_needed.into()), dice.below(16))
            })?;
        } else if level >= levels.end && !ways.is_power_of_two() {
            let exits = |&value: &u8| landings(cell, value, ways).any(|(to, _)| to + 1 == owed.len());
            values[cell] = (1..=Grid::CONTEST_VALUE).find(exits).unwrap_or(values[cell]);
        }
        for (to, way) in landings(cell, values[cell], ways) {
            let gained = owed[to] & !way;
            owed[to] ^= gained;
            queue.extend((gained != 0).then_some((to, gained, level + 1)));
        }
    }
    Grid::new(cols, rows, values).ok()
}
