//! Two solvers that share nothing but the grid: a tuned [`bfs`], and a plain [`dijkstra`] that checks it.

pub mod bfs;
mod check;
#[cfg(feature = "cli")]
mod dead_end;
pub mod dijkstra;

pub(crate) use check::Disagreement;
#[cfg(feature = "cli")]
pub(crate) use dead_end::DeadEnd;

use crate::{Answer, Grid};

/// The fewest jumps from the top-left cell to the bottom-right one.
///
/// ```
/// let grid = "5 4\n3 3 6 7 11\n3 2 1 1 3\n3 2 2 1 1\n2 1 2 2 1\n".parse()?;
/// assert_eq!(devilcity::solve(&grid), devilcity::Answer::Jumps(4));
/// # Ok::<(), devilcity::ParseError>(())
/// ```
pub fn solve(grid: &Grid) -> Answer {
    bfs::answer(grid)
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_solvers_agree_through_thin_levels_and_wide_ones() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut within =
            |low: usize, high: usize| low + random.next_u32() as usize % (high - low + 1);
        for (side, highest, count) in [(4, 3, 300), (12, 5, 40), (40, 13, 8), (30, 2, 3)] {
            for _ in 0..count {
                let (cols, rows) = (within(1, side), within(side / 4, side));
                let grid = Grid::from_fn(cols, rows, |_| within(1, highest) as u8);
                let case = crate::puzzle::Case::solved(grid.clone());
                assert!(
                    case.cross_check().is_ok()
                        && crate::puzzle::Case {
                            answer: Answer::Jumps(9999),
                            ..case
                        }
                        .cross_check()
                        .is_err()
                );
                let answer = dijkstra::answer(&grid);
                assert_eq!(
                    (solve(&grid), bfs::distances(&grid).pop()),
                    (answer, Some(answer.jumps())),
                    "{grid}"
                );
                for route in [bfs::route(&grid), dijkstra::route(&grid)] {
                    assert_eq!(
                        route.map(|route| route.replay(&grid).unwrap().len() as u32 - 1),
                        answer.jumps(),
                        "{grid}"
                    );
                }
            }
        }
    }

    #[test]
    fn distances_cover_each_cell_and_go_on_past_the_exit() {
        let grid: Grid = "4 2\n3 9 9 1\n9 9 9 2\n".parse().unwrap();
        assert_eq!(
            bfs::distances(&grid),
            [
                Some(0),
                None,
                Some(2),
                Some(1),
                None,
                Some(3),
                Some(2),
                Some(2)
            ]
        );
    }
}
