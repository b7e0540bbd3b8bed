//! What each fuzz target checks, here so that `cargo test` replays the corpus through the same code. A failure panics with
//! its grid in the judge's format.

use std::io::{Cursor, Write};

use crate::generate::{GenerateError, Generator, Goal, Random, Request};
use crate::mutate::Mutator;
use crate::puzzle::Bounds;
use crate::solve::{bfs, dijkstra};
use crate::stress::{Outcome, Subject};
use crate::testset::{ReadError, TestSet, unzip};
use crate::{Answer, Cell, Grid, Route};
use arbitrary::{Arbitrary, Unstructured};

/// The grid that a fuzzer's bytes stand for.
pub fn decode(bytes: &[u8]) -> Grid {
    Grid::arbitrary(&mut Unstructured::new(bytes)).expect("any bytes are a grid")
}

/// Grids up to this size run in a tenth of a millisecond.
const QUICK_CELLS: usize = 24;

/// Rewrites a fuzzer's input by the mutator of `devilcity fuzz`, and returns its new size.
///
/// libFuzzer gives each kept input the same number of turns, and a large grid takes a thousand times as long as a small
/// one. So a turn works on a grid of some size with a chance that falls with its cells, and else on a small piece.
pub fn mutate(bytes: &mut [u8], size: usize, max_size: usize, seed: u32) -> Option<usize> {
    let mut random = Random::new("", "", seed.into());
    let most_cells = QUICK_CELLS * (1 << 16) / (1 + random.below(1 << 16));
    let side = most_cells
        .isqrt()
        .max(random.within(1..=2 * most_cells.isqrt()));
    let [cols, rows] = if random.below(2) == 0 {
        [side, most_cells / side]
    } else {
        [most_cells / side, side]
    };
    let bounds = Bounds {
        cols: 1..=cols.min(Grid::CONTEST_SIDE),
        rows: 1..=rows.min(Grid::CONTEST_SIDE),
        ..Bounds::CONTEST
    };
    let grid = Grid::from_fuzz_corner(&bytes[..size], *bounds.cols.end(), *bounds.rows.end());
    let mut mutator = Mutator::new(bounds, random);
    let grid = if mutator.random.below(4) == 0 {
        mutator.with_shape(&grid, cols, rows)
    } else {
        grid
    };
    let encoded = mutator
        .mutate(&grid)
        .to_fuzz_bytes()
        .filter(|encoded| encoded.len() <= max_size)?;
    bytes[..encoded.len()].copy_from_slice(&encoded);
    Some(encoded.len())
}

/// `solver` agrees with Dijkstra, and both routes replay. Returns the cells of a best route.
pub fn differential(grid: &Grid, solver: &impl Subject) -> Vec<Cell> {
    let replay = |route: Option<Route>| {
        route.map(|route| {
            route
                .replay(grid)
                .unwrap_or_else(|error| panic!("{error} on\n{grid}"))
        })
    };
    let (oracle, tuned) = (replay(dijkstra::route(grid)), replay(bfs::route(grid)));
    let [expected, of_route] = [&oracle, &tuned]
        .map(|cells| Answer::from(cells.as_ref().map(|cells| cells.len() as u32 - 1)));
    assert_eq!(
        solver.run(grid).ok(),
        Some(Outcome::Answer(expected)),
        "the solvers disagree on\n{grid}"
    );
    assert_eq!(
        of_route, expected,
        "the BFS's route is not a best one on\n{grid}"
    );
    tuned.unwrap_or_default()
}

/// Transposing, and changing the exit or the unreached cells, keep the answer.
pub fn invariants(bytes: &[u8]) {
    let grid = decode(bytes);
    let (answer, distances) = (bfs::answer(&grid), bfs::distances(&grid));
    assert_eq!(
        bfs::answer(&grid.transposed()),
        answer,
        "transposing changes the answer of\n{grid}"
    );
    assert_eq!(
        distances.last(),
        Some(&answer.jumps()),
        "the exit's distance is not the answer of\n{grid}"
    );

    let shift = bytes.last().map_or(1, |byte| byte % 200 + 1);
    let mut values = grid.values().to_vec();
    let exit = values.len() - 1;
    for (cell, value) in values.iter_mut().enumerate() {
        if cell == exit || distances[cell].is_none() {
            *value += shift;
        }
    }
    let changed = Grid::new(grid.cols(), grid.rows(), values).expect("the shape is the same");
    assert_eq!(
        bfs::answer(&changed),
        answer,
        "cells that cannot matter change the answer of\n{grid}to that of\n{changed}"
    );
}

/// Any bytes give a grid that round-trips, or an error with a place. What is strictly valid is written the same.
pub fn parse(bytes: &[u8]) {
    let parsed = Grid::parse(bytes);
    match &parsed {
        Ok(grid) => assert_eq!(
            grid.to_string().parse().as_ref(),
            Ok(grid),
            "no round trip for\n{grid}"
        ),
        Err(error) => assert!(
            error.line() >= 1 && error.line() + error.column() <= bytes.len() + 2,
            "{error}"
        ),
    }
    if let Ok(grid) = Grid::validate(bytes) {
        assert_eq!(
            grid.to_string().as_bytes(),
            bytes,
            "the validator took another spelling of\n{grid}"
        );
        assert_eq!(parsed, Ok(grid));
    }
}

/// A small request gives a grid that meets it by Dijkstra, or a refusal, which no known grid contradicts.
pub fn generate(bytes: &[u8]) {
    let Some((&[cols, rows, lowest, spread, kind, low, width, seed], rest)) =
        bytes.split_first_chunk()
    else {
        return;
    };
    let sides = |byte: u8| usize::from(byte % 16)..=usize::from(byte % 16 + byte / 64);
    let values = lowest % 16..=(lowest % 16).saturating_add(spread);
    let jumps = Goal::Jumps(low.into()..=u32::from(low) + u32::from(width % 4).pow(3));
    let goal = [Goal::Any, Goal::Reachable, Goal::Never, Goal::Longest]
        .get(usize::from(kind % 8))
        .cloned()
        .unwrap_or(jumps);
    let request = Request::default()
        .cols(sides(cols))
        .rows(sides(rows))
        .values(values)
        .goal(goal.clone())
        .effort(0.001);
    let case_of = |request: &Request| Generator::new(request.clone(), &seed.to_string())?.case(1);
    match case_of(&request) {
        Ok(case) => {
            assert_eq!(
                dijkstra::answer(&case.grid),
                case.answer,
                "a wrong answer is claimed for\n{}",
                case.grid
            );
            assert!(
                request.admits(&case.grid) && goal.accepts(case.answer),
                "{request:?} is not met by\n{}",
                case.grid
            );
        }
        Err(GenerateError::Invalid(reason)) => {
            assert!(
                [cols, rows, lowest].iter().any(|byte| byte % 16 == 0),
                "{reason}"
            )
        }
        Err(_) => {}
    }

    let witness = Grid::from_fuzz_corner(rest, 12, 12);
    let (least, most) = witness
        .values()
        .iter()
        .fold((u8::MAX, 1), |(least, most), &value| {
            (least.min(value), most.max(value))
        });
    let its_answer = dijkstra::answer(&witness)
        .jumps()
        .map_or(Goal::Never, Goal::exactly);
    let like_it = Request::default()
        .shape(witness.cols(), witness.rows())
        .values(least..=most)
        .goal(its_answer)
        .effort(0.001);
    if let Err(GenerateError::Impossible(proof)) = case_of(&like_it) {
        panic!("the proof that {proof} is refuted by\n{witness}");
    }
}

/// A shrunk grid has the property, is no larger, and cannot have one of its values lowered.
pub fn shrink(bytes: &[u8]) {
    let Some((&kind, rest)) = bytes.split_first() else {
        return;
    };
    let grid = Grid::from_fuzz_corner(rest, 7, 7);
    let answer = bfs::answer(&grid);
    let keeps = |other: &Grid| match kind % 3 {
        0 => bfs::answer(other) == answer,
        1 => bfs::answer(other) >= answer && other.rows() >= grid.rows() / 2,
        _ => {
            other.values().iter().max() == grid.values().iter().max()
                && bfs::answer(other) <= answer
        }
    };
    let smallest = crate::shrink::shrink(&grid, keeps)
        .unwrap_or_else(|| panic!("the property was lost at once on\n{grid}"));
    assert!(
        keeps(&smallest) && smallest.values().len() <= grid.values().len(),
        "shrinking\n{grid}gave\n{smallest}"
    );
    for cell in (0..smallest.values().len()).filter(|&cell| smallest.values()[cell] > 1) {
        let mut values = smallest.values().to_vec();
        values[cell] -= 1;
        let lower =
            Grid::new(smallest.cols(), smallest.rows(), values).expect("the shape is the same");
        assert!(!keeps(&lower), "shrinking\n{grid}stopped before\n{lower}");
    }
}

fn read_zip(bytes: &[u8]) -> Result<TestSet, ReadError> {
    TestSet::read(&unzip(Cursor::new(bytes.to_vec()))?, None)
}

/// Any bytes are read as a zip or refused. Split at each 0 into names and contents, and zipped, they read back.
pub fn testset(bytes: &[u8]) {
    if let Ok(set) = read_zip(bytes) {
        assert!(!set.tests.is_empty() && set.config.score(|_| true).is_finite());
    }
    let parts: Vec<&[u8]> = bytes.split(|&byte| byte == 0).collect();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for [name, content] in parts
        .as_chunks()
        .0
        .iter()
        .chain([&[b"known/known.in".as_slice(), b"1 1\n1\n"]])
    {
        if writer
            .start_file(String::from_utf8_lossy(name), stored)
            .is_ok()
        {
            writer.write_all(content).expect("memory takes it");
        }
    }
    let set = read_zip(&writer.finish().expect("memory takes it").into_inner())
        .expect("a sound zip with a test");
    let was_written = |content: &[u8]| content == b"1 1\n1\n" || parts.contains(&content);
    assert!(
        set.config.lists_all_tests || set.tests.iter().any(|test| test.name == "known/known.in")
    );
    assert!(
        set.tests
            .iter()
            .all(|test| was_written(&test.input) && test.answer.as_deref().is_none_or(was_written))
    );
}
