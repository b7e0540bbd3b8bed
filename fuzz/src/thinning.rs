//! The mutation that lengthens routes. Single changes cannot: a wide search always finds a way around them.
//!
//! It replays the search and, for a stretch of levels, gives each cell the value that opens the fewest others. After
//! that, the first cell in line with the exit is aimed at it. It has no target and never backs up, so long answers come
//! from the fuzzer keeping and building on each gain.

use std::collections::VecDeque;

use devilcity::solve::bfs;
use devilcity::{Direction, Grid};

use crate::mutator::Dice;

const UNTOUCHED: u8 = 0xff;

/// A level that enters at most this many new cells is thin.
const THIN: usize = 6;

/// The last thin level before the exit by which the search has used at most `most_cells`. The last levels of a flood are
/// thin too, but leave no room.
fn last_thin_level(grid: &Grid, most_cells: usize) -> Option<usize> {
    let distances = bfs::distances(grid);
    let depth = distances.last()?.or(distances.iter().copied().max()?)?;
    let mut widths = vec![0; depth as usize + 1];
    distances.into_iter().flatten().filter(|&level| level <= depth).for_each(|level| widths[level as usize] += 1);
    let mut used = 0;
    let roomy = widths.iter().take_while(|&width| {
        used += width;
        used <= most_cells
    });
    roomy.enumerate().filter(|&(_, &width)| width <= THIN).map(|(level, _)| level).last()
}

pub(crate) fn thinned(grid: &Grid, dice: &mut Dice) -> Option<Grid> {
    let (cols, rows) = (grid.cols(), grid.rows());
    let landings = move |cell: usize, value: u8, ways: u8| {
        let (row, col) = (cell / cols, cell % cols);
        Direction::ALL.into_iter().filter(move |&way| ways >> way as u8 & 1 == 1).filter_map(move |way| {
            let row = row.checked_add_signed(way.step().0 * isize::from(value)).filter(|&row| row < rows)?;
            let col = col.checked_add_signed(way.step().1 * isize::from(value)).filter(|&col| col < cols)?;
            Some((row * cols + col, 1_u8 << way as u8))
        })
    };
    // The length of the jump from a cell to the exit, if it is in line with it.
    let aim = move |cell: usize| {
        let (down, right) = (rows - 1 - cell / cols, cols - 1 - cell % cols);
        let in_line = down == right || down.min(right) == 0;
        u8::try_from(down.max(right)).ok().filter(|&length| in_line && length <= Grid::CONTEST_VALUE)
    };
    let last = last_thin_level(grid, cols * rows * (4 + dice.below(4)) / 8)?;
    let (back, span, spares) = (2 << dice.below(5), 8 << dice.below(8), 1 + dice.below(2));
    let levels = last.saturating_sub(1 + dice.below(back))..last + 1 + dice.below(span);

    let mut values = grid.values().to_vec();
    let mut owed = vec![UNTOUCHED; values.len()];
    owed[0] = 0;
    let mut queue = VecDeque::from([(0, UNTOUCHED, 0)]);
    while let Some((cell, ways, level)) = queue.pop_front().filter(|_| owed.last() == Some(&UNTOUCHED)) {
        if levels.contains(&level) && !ways.is_power_of_two() {
            let is_needed = queue.iter().filter(|(_, ways, _)| !ways.is_power_of_two()).nth(spares).is_none();
            values[cell] = (1..=Grid::CONTEST_VALUE).min_by_key(|&value| {
                // Cells in line with the exit cost more, as the route will need one.
                let fresh = landings(cell, value, ways).filter(|&(to, _)| owed[to] == UNTOUCHED);
                let opened: usize = fresh.map(|(to, _)| if aim(to).is_some() { 3 } else { 1 }).sum();
                let exits = landings(cell, value, UNTOUCHED).any(|(to, _)| to + 1 == owed.len());
                let goes_on = landings(cell, value, ways).any(|(to, way)| owed[to] & !way != 0);
                // In a single line a second entry keeps the search alive as well as a first.
                let dies = is_needed && opened == 0 && !(goes_on && cols.min(rows) == 1);
                (exits, dies, opened.max(is_needed.into()), dice.below(16))
            })?;
        } else if level >= levels.end && !ways.is_power_of_two() {
            values[cell] = aim(cell).unwrap_or(values[cell]);
        }
        for (to, way) in landings(cell, values[cell], ways) {
            let gained = owed[to] & !way;
            owed[to] ^= gained;
            queue.extend((gained != 0).then_some((to, gained, level + 1)));
        }
    }
    Grid::new(cols, rows, values).ok()
}
