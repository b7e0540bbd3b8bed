//! A single row or column, where the walker has no choice: it goes forward and back in turn.
//!
//! So a grid's answer is the length of one walk, and a depth-first search that gives each cell a value when the walk
//! first leaves it either finds a grid or, by ending, proves that there is none.

use std::ops::RangeInclusive;

use super::frame::Frame;
use super::random::Random;
use crate::Grid;

pub(super) enum Walked {
    Found(Grid),
    Exhausted,
    OutOfWork,
}

/// One jump of the walk, with the values that are still to be tried for it.
struct Jump {
    cell: usize,
    untried: Vec<u8>,
    /// Whether this jump gave the cell its value.
    is_first: bool,
}

/// `frame` is one line of two cells or more.
pub(super) fn walk(
    frame: Frame,
    wanted: &RangeInclusive<u32>,
    work: u64,
    random: &mut Random,
) -> Walked {
    let (exit, gain) = (frame.cells() - 1, usize::from(frame.highest - frame.lowest));
    let (mut values, mut is_left) = (vec![0_u8; frame.cells()], vec![[false; 2]; frame.cells()]);
    let (mut walk, mut arrived_at) = (Vec::<Jump>::new(), Some(0));
    for _ in 0..work {
        if let Some(cell) = arrived_at.take() {
            let (is_first, jumps_left) = (
                values[cell] == 0,
                (*wanted.end() as usize).saturating_sub(walk.len()),
            );
            // Two jumps gain no more than the values differ, and a walk that repeats a jump goes round for ever.
            let is_in_reach = jumps_left > 0
                && cell + usize::from(frame.highest) + (jumps_left / 2).min(exit) * gain >= exit;
            if is_in_reach && !std::mem::replace(&mut is_left[cell][walk.len() % 2], true) {
                let mut untried = if is_first {
                    Vec::from_iter(frame.lowest..=frame.highest_distinct())
                } else {
                    vec![values[cell]]
                };
                random.shuffle(&mut untried);
                walk.push(Jump {
                    cell,
                    untried,
                    is_first,
                });
            }
        }
        let jumps = walk.len();
        let Some(jump) = walk.last_mut() else {
            return Walked::Exhausted;
        };
        let Some(value) = jump.untried.pop() else {
            is_left[jump.cell][(jumps - 1) % 2] = false;
            values[jump.cell] *= u8::from(!jump.is_first);
            walk.pop();
            continue;
        };
        values[jump.cell] = value;
        let to = if jumps % 2 == 1 {
            Some(jump.cell + usize::from(value))
        } else {
            jump.cell.checked_sub(value.into())
        };
        if to == Some(exit) && wanted.contains(&(jumps as u32)) {
            let filled = values.iter().map(|&value| {
                if value == 0 {
                    random.value(frame.lowest, frame.highest)
                } else {
                    value
                }
            });
            return Walked::Found(Grid::from_values(frame.cols, frame.rows, filled.collect()));
        }
        arrived_at = to.filter(|&to| to < exit);
    }
    Walked::OutOfWork
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_exactly_the_answers_that_some_line_has() {
        let frame = Frame {
            cols: 1,
            rows: 9,
            lowest: 1,
            highest: 3,
        };
        let line = |number: u32| {
            Grid::from_fn(1, 9, |cell| {
                1 + (number / 3_u32.pow(cell.row as u32) % 3) as u8
            })
        };
        let possible: Vec<_> = (0..3_u32.pow(8))
            .filter_map(|number| crate::solve(&line(number)).jumps())
            .collect();
        for answer in 0..18 {
            match walk(
                frame,
                &(answer..=answer),
                1 << 20,
                &mut Random::new("", "", 1),
            ) {
                Walked::Found(grid) => assert_eq!(crate::solve(&grid).jumps(), Some(answer)),
                Walked::Exhausted => assert!(!possible.contains(&answer), "{answer}"),
                Walked::OutOfWork => panic!("{answer}"),
            }
        }
    }
}
