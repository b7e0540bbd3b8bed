//! The fewest jumps to the exit if each jump may have any allowed length: a bound that no grid can beat.
//!
//! The search runs backward from the exit, one level at a time, on sets of cells kept as bits. All lengths of one
//! direction are then a few shifts, however many lengths there are.

use super::board::Board;
use super::frame::Frame;
use crate::Direction;
use crate::puzzle::ALL_WAYS;

const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Distance {
    best: u16,
    /// The bit of a way by which a route of `best` jumps starts.
    best_way: u8,
    /// The fewest jumps of a route that starts another way.
    second: u16,
}

pub(super) struct FreeDistances {
    distances: Vec<Distance>,
    start: usize,
}

/// The search's sets, for 64 cells.
#[derive(Clone, Copy, Default)]
struct Sets {
    /// Cells with no route yet, and those with only one way to start.
    unreached: u64,
    half_reached: u64,
    /// Cells that got their first, or second, way in the level before this one, and in this one.
    before: [u64; 2],
    now: [u64; 2],
}

impl FreeDistances {
    pub fn new(board: &Board) -> Self {
        let mut distances = vec![
            Distance {
                best: UNREACHED,
                best_way: 0,
                second: UNREACHED
            };
            board.owed.len()
        ];
        distances[board.exit] = Distance {
            best: 0,
            best_way: ALL_WAYS,
            second: 0,
        };
        let inside = |cells: &[u8]| {
            cells
                .iter()
                .rfold(0, |bits, &owed| bits << 1 | u64::from(owed == ALL_WAYS))
        };
        let mut sets: Vec<Sets> = board
            .owed
            .chunks(64)
            .map(|cells| Sets {
                unreached: inside(cells),
                ..Sets::default()
            })
            .collect();
        sets[board.start / 64].unreached |= 1 << (board.start % 64);
        sets[board.exit / 64].unreached &= !(1 << (board.exit % 64));
        sets[board.exit / 64].now[0] = 1 << (board.exit % 64);

        let mut best_ways = [(); 8].map(|()| vec![0_u64; sets.len()]);
        let (mut cells, mut spare) = (vec![0; sets.len()], vec![0; sets.len()]);
        let (mut jumps, reach) = (0, board.start.div_ceil(64));
        while let Some(top) = sets.iter().position(|sets| sets.now != [0; 2]) {
            jumps = (jumps + 1).min(UNREACHED - 1);
            // Nothing happens further above the last level than the longest jump, which is as long as the border.
            let top = top.saturating_sub(reach);
            let (sets, cells, spare) = (&mut sets[top..], &mut cells[top..], &mut spare[top..]);
            for word in sets.iter_mut() {
                word.before = std::mem::take(&mut word.now);
            }
            for (direction, best_way) in Direction::ALL.into_iter().zip(&mut best_ways) {
                let best_way = &mut best_way[top..];
                // A jump may land on a cell whose own route starts another way.
                for ((cells, sets), &best) in cells.iter_mut().zip(&*sets).zip(&*best_way) {
                    *cells = sets.before[0] & !best | sets.before[1] & best;
                }
                let landings = jump_all(board, direction.opposite(), cells, spare);
                for (word, ((&cells, sets), best)) in
                    (top..).zip(landings.iter().zip(&mut *sets).zip(best_way))
                {
                    let (first, second) =
                        (cells & sets.unreached, cells & sets.half_reached & !*best);
                    if first | second == 0 {
                        continue;
                    }
                    *best |= first;
                    sets.unreached ^= first;
                    sets.half_reached ^= first | second;
                    sets.now = [sets.now[0] | first, sets.now[1] | second];
                    for bit in bits(first) {
                        let distance = &mut distances[word * 64 + bit];
                        (distance.best, distance.best_way) = (jumps, 1 << direction as u8);
                    }
                    for bit in bits(second) {
                        distances[word * 64 + bit].second = jumps;
                    }
                }
            }
        }
        Self {
            distances,
            start: board.start,
        }
    }

    /// No route that leaves `cell` by one of `ways` is shorter than this.
    pub fn leaving(&self, cell: usize, ways: u8) -> Option<u32> {
        let Distance {
            best,
            best_way,
            second,
        } = self.distances[cell];
        Some(if ways & best_way == 0 { second } else { best })
            .filter(|&jumps| jumps != UNREACHED)
            .map(u32::from)
    }

    pub fn lower_bound(&self) -> Option<u32> {
        self.leaving(self.start, ALL_WAYS)
    }
}

/// The lowest answer that the shape and the values allow.
pub(crate) fn lowest_answer(frame: Frame) -> Option<u32> {
    FreeDistances::new(&Board::new(frame)).lower_bound()
}

fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(bit)
    })
}

/// The landings of `cells` in one direction for all allowed lengths, found by doubling the lengths covered.
fn jump_all<'a>(
    board: &Board,
    direction: Direction,
    cells: &'a mut [u64],
    spare: &'a mut [u64],
) -> &'a [u64] {
    let offset = |length: u8| {
        board.landing(board.start, direction as usize, length) as isize - board.start as isize
    };
    spare.fill(0);
    add_shifted(spare, cells, offset(board.frame.lowest));
    let (cells, spare) = (spare, cells);
    let lengths = board.frame.highest_distinct() - board.frame.lowest + 1;
    let mut covered = 1;
    while covered < lengths {
        let more = covered.min(lengths - covered);
        spare.copy_from_slice(cells);
        add_shifted(cells, spare, offset(more));
        covered += more;
    }
    cells
}

fn add_shifted(into: &mut [u64], from: &[u64], offset: isize) {
    let (words, shift) = (offset.div_euclid(64), offset.rem_euclid(64) as u32);
    add_moved(into, from, words, |word| word << shift);
    add_moved(into, from, words + 1, |word| word >> 1 >> (63 - shift));
}

fn add_moved(into: &mut [u64], from: &[u64], words: isize, part: impl Fn(u64) -> u64) {
    let skipped = words.unsigned_abs().min(from.len());
    let (into, from) = if words < 0 {
        (into, &from[skipped..])
    } else {
        (&mut into[skipped..], from)
    };
    for (into, &from) in into.iter_mut().zip(from) {
        *into |= part(from);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;

    fn plain_lower_bound(frame: Frame) -> Option<u32> {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(0, 0, None, 0)]);
        while let Some((row, col, last, jumps)) = queue.pop_front() {
            if (row + 1, col + 1) == (frame.rows as isize, frame.cols as isize) {
                return Some(jumps);
            }
            for direction in Direction::ALL
                .into_iter()
                .filter(|&direction| Some(direction) != last)
            {
                for length in isize::from(frame.lowest)..=frame.highest.into() {
                    let (row, col) = (
                        row + direction.step().0 * length,
                        col + direction.step().1 * length,
                    );
                    let inside = (0..frame.rows as isize).contains(&row)
                        && (0..frame.cols as isize).contains(&col);
                    if inside && seen.insert((row, col, direction)) {
                        queue.push_back((row, col, Some(direction), jumps + 1));
                    }
                }
            }
        }
        None
    }

    #[test]
    fn lower_bounds_of_known_shapes() {
        for (cols, rows, bound) in [
            (100, 100, 11),
            (100, 1, 17),
            (100, 10, 10),
            (50, 50, 5),
            (14, 14, 1),
            (15, 15, 3),
        ] {
            assert_eq!(
                lowest_answer(Frame {
                    cols,
                    rows,
                    lowest: 1,
                    highest: 13
                }),
                Some(bound),
                "{cols}×{rows}"
            );
        }
    }

    #[test]
    fn a_forbidden_way_costs_a_detour() {
        let board = Board::new(Frame {
            cols: 3,
            rows: 3,
            lowest: 1,
            highest: 2,
        });
        let distances = FreeDistances::new(&board);
        let (middle, diagonal) = (
            board.index(crate::Cell { row: 1, col: 1 }),
            1 << Direction::DownRight as u8,
        );
        assert_eq!(
            [diagonal, !diagonal].map(|ways| distances.leaving(middle, ways)),
            [Some(1), Some(2)]
        );
    }

    #[test]
    fn the_lower_bound_is_that_of_a_plain_search() {
        compare_with_plain_search(&[1, 2, 3, 6, 15], &[1, 2, 3, 7]);
    }

    #[test]
    fn the_lower_bound_holds_on_many_shapes() {
        compare_with_plain_search(&Vec::from_iter(1..=22), &[1, 2, 3, 7, 16, 45]);
    }

    fn compare_with_plain_search(cols: &[usize], rows: &[usize]) {
        for (lowest, highest) in [
            (1, 1),
            (1, 2),
            (2, 3),
            (3, 3),
            (5, 9),
            (1, 5),
            (1, 13),
            (12, 13),
        ] {
            for (cols, rows) in cols
                .iter()
                .flat_map(|&cols| rows.iter().map(move |&rows| (cols, rows)))
            {
                let frame = Frame {
                    cols,
                    rows,
                    lowest,
                    highest,
                };
                assert_eq!(lowest_answer(frame), plain_lower_bound(frame), "{frame:?}");
            }
        }
    }
}
