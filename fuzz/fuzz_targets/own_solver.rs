//! A template for fuzzing your own solver: replace `my_solver`, and run `cargo fuzz run -s none own_solver`.
#![no_main]

use std::collections::{HashSet, VecDeque};

use devilcity::solve::dijkstra;
use devilcity::{Answer, Cell, Direction, Grid};

fn my_solver(grid: &Grid) -> Answer {
    let mut queue = VecDeque::from([(Cell { row: 0, col: 0 }, None, 0)]);
    let mut seen = HashSet::new();
    while let Some((cell, last, jumps)) = queue.pop_front() {
        let Some(length) = grid.get(cell).map(isize::from) else {
            continue;
        };
        if cell == grid.exit() {
            return Answer::Jumps(jumps);
        }
        for direction in Direction::ALL
            .into_iter()
            .filter(|&direction| Some(direction) != last)
        {
            let (down, right) = direction.step();
            let to = Cell {
                row: cell.row.wrapping_add_signed(down * length),
                col: cell.col.wrapping_add_signed(right * length),
            };
            if seen.insert((to, direction)) {
                queue.push_back((to, Some(direction), jumps + 1));
            }
        }
    }
    Answer::Never
}

libfuzzer_sys::fuzz_target!(|grid: Grid| assert_eq!(
    my_solver(&grid),
    dijkstra::answer(&grid),
    "on\n{grid}"
));
