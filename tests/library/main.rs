//! The library through its public interface.

mod api;
#[cfg(feature = "cli")]
mod corpus;
mod generating;
mod layers;
mod reach;
#[path = "../released/seeds.rs"]
mod seeds;
mod solving;
mod stressing;

use std::fs;

use devilcity::generate::{Case, GenerateError, Generator, Goal, Request};
use devilcity::solve::dijkstra;
use devilcity::{Answer, Grid};

/// Each grid in a folder under `tests/grids`, with its name and its stored answer.
fn stored(folder: &str) -> Vec<(String, Grid, String)> {
    let paths = fs::read_dir(format!(
        "{}/tests/grids/{folder}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
    .map(|entry| entry.unwrap().path());
    let grids: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "in"))
        .map(|path| {
            let (name, answer) = (
                path.file_stem().unwrap().to_str().unwrap().into(),
                fs::read_to_string(path.with_extension("ans")).unwrap(),
            );
            (
                name,
                Grid::validate(&fs::read(&path).unwrap()).unwrap(),
                answer.trim().into(),
            )
        })
        .collect();
    assert_eq!(grids.len(), 9);
    grids
}

/// The first case of a request, after Dijkstra has confirmed it.
fn confirmed(request: &Request, goal: Goal, seed: impl ToString) -> Result<Case, GenerateError> {
    let case = Generator::new(request.clone().goal(goal.clone()), &seed.to_string())?
        .jobs(2)
        .case(1)?;
    assert_eq!(dijkstra::answer(&case.grid), case.answer);
    assert!(request.admits(&case.grid) && goal.accepts(case.answer));
    Ok(case)
}

fn shape(cols: usize, rows: usize) -> Request {
    Request::default().shape(cols, rows)
}

/// Asserts that each answer is met, but for 2 on a square and the even ones in a single line.
fn meets(
    cols: usize,
    rows: usize,
    request: &Request,
    answers: impl Iterator<Item = u32>,
    seed: u32,
) {
    for answer in answers
        .filter(|answer| !(cols == rows && *answer == 2) && (cols.min(rows) > 1 || answer % 2 == 1))
    {
        let found = confirmed(request, Goal::exactly(answer), seed).map(|case| case.answer);
        assert_eq!(found, Ok(Answer::Jumps(answer)), "{request:?}, seed {seed}");
    }
}

/// The first answer that is not refused as impossible.
fn lowest_answer(request: &Request) -> u32 {
    (0..)
        .find(|&answer| {
            !matches!(
                confirmed(request, Goal::exactly(answer), 0),
                Err(GenerateError::Impossible(_))
            )
        })
        .unwrap()
}

#[test]
fn seeds_give_the_released_grids() {
    assert_eq!(seeds::moved(1), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn sweep_seeds_give_the_released_grids_with_two_jobs() {
    assert_eq!(seeds::moved(2), [""; 0]);
}
