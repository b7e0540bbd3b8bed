use devilcity::generate::{Generator, Goal, Request};
use devilcity::solve::{bfs, dijkstra};
use devilcity::{Answer, Grid};

use crate::{shape, stored};

fn both(grid: &Grid) -> Answer {
    let answer = bfs::answer(grid);
    assert_eq!(dijkstra::answer(grid), answer, "{grid}");
    for route in [bfs::route(grid), dijkstra::route(grid)] {
        assert_eq!(route.map(|route| route.replay(grid).unwrap().len() as u32 - 1), answer.jumps(), "{grid}");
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
