use devilcity::generate::{Generator, Goal, Request};
use devilcity::solve::{bfs, dijkstra};
use devilcity::{Answer, Grid};

use crate::{shape, stored};

fn both(grid: &Grid) -> Answer {
    let answer = bfs::answer(grid);
    assert_eq!(dijkstra::answer(grid), answer, "{grid}");
    for route in [bfs::route(grid), dijkstra::route(grid)] {
        assert_eq!(
            route.map(|route| route.replay(grid).unwrap().len() as u32 - 1),
            answer.jumps(),
            "{grid}"
        );
    }
    assert_eq!(bfs::distances(grid).last(), Some(&answer.jumps()), "{grid}");
    answer
}

#[test]
fn both_solvers_give_the_stored_answers() {
    for (name, grid, answer) in stored("long").into_iter().chain(stored("faults")) {
        assert_eq!(both(&grid).to_string(), answer, "{name}");
        assert_eq!(both(&grid.transposed()).to_string(), answer, "{name}");
    }
}

#[test]
fn the_solvers_agree_on_all_kinds_of_grid() {
    let small = Request::default().cols(1..=6).rows(1..=6);
    let requests = [
        (small.clone().values(1..=3), 3000),
        (small.values(1..=255), 200),
        (Request::contest(), 60),
        (Request::contest().values(1..=2).goal(Goal::Reachable), 30),
        (Request::contest().goal(Goal::Never), 20),
        (shape(300, 260).values(1..=255), 2),
    ];
    for (request, count) in requests {
        let generator = Generator::new(request, "solvers").unwrap();
        for case in (1..=count).map(|number| generator.case(number).unwrap()) {
            assert_eq!(both(&case.grid), case.answer);
        }
    }
}

/// The first cell that a walker can reach and that has no value yet.
fn first_open_cell(cols: usize, values: &[u8]) -> Option<usize> {
    let (rows, mut seen, mut waiting) = (values.len() / cols, [0_u16; 12], vec![(0, 4)]);
    while let Some((cell, last)) = waiting.pop() {
        if cell == values.len() - 1 {
            continue;
        }
        let length = match values[cell] {
            0 => return Some(cell),
            length => usize::from(length),
        };
        for way in (0..9).filter(|&way| way != 4 && way != last) {
            let [row, col] = [(cell / cols, way / 3), (cell % cols, way % 3)]
                .map(|(at, step)| (at + step * length).wrapping_sub(length));
            if row < rows && col < cols && seen[row * cols + col] >> way & 1 == 0 {
                seen[row * cols + col] |= 1 << way;
                waiting.push((row * cols + col, way));
            }
        }
    }
    None
}

/// Checks every way to fill in the cells that can be reached, and counts them. The exit's value and those of cells out
/// of reach cannot matter, and all values that leave the grid from a cell act as the lowest of them.
fn check_all(cols: usize, values: &mut [u8]) -> u64 {
    let rows = values.len() / cols;
    let Some(cell) = first_open_cell(cols, values) else {
        let grid = Grid::new(
            cols,
            rows,
            values.iter().map(|&value| value.max(1)).collect(),
        )
        .unwrap();
        assert_eq!(bfs::answer(&grid), dijkstra::answer(&grid), "{grid}");
        return 1;
    };
    let furthest = (cell / cols)
        .max(rows - 1 - cell / cols)
        .max(cell % cols)
        .max(cols - 1 - cell % cols);
    let mut count = 0;
    for value in 1..=furthest as u8 + 1 {
        values[cell] = value;
        count += check_all(cols, values);
    }
    values[cell] = 0;
    count
}

fn check_all_up_to(cells: usize) -> u64 {
    (1..=cells)
        .flat_map(|cols| {
            (1..=cells / cols).map(move |rows| check_all(cols, &mut vec![0; cols * rows]))
        })
        .sum()
}

#[test]
fn the_solvers_agree_on_every_grid_of_up_to_9_cells() {
    assert!(check_all_up_to(9) > 10_000);
}

#[test]
#[ignore = "slow"]
fn sweep_the_solvers_agree_on_every_grid_of_up_to_12_cells() {
    let count = check_all_up_to(12);
    println!("{count} grids");
    assert!(count > 1_000_000);
}
