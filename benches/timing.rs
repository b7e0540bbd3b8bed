//! Times the solver and the generator within one process. `scripts/bench.py` runs it beside the peers.
//!
//! With files of grids as arguments it prints the nanoseconds for one solve in each. With none it generates every
//! answer from 11 to 2,500 on 100×100 and confirms it with Dijkstra.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use devilcity::generate::{Generator, Goal, Request};
use devilcity::solve::dijkstra;
use devilcity::{Answer, Grid};

fn main() -> Result<(), Box<dyn Error>> {
    let files: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if files.is_empty() {
        time_generating()
    } else {
        files.iter().try_for_each(|file| time_solving(file))
    }
}

fn time_solving(file: &str) -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(file)?;
    let mut numbers = text
        .split_whitespace()
        .map_while(|word| word.parse::<u8>().ok());
    let mut grids = Vec::new();
    while let Some((cols, rows)) = numbers
        .next()
        .map(usize::from)
        .zip(numbers.next().map(usize::from))
    {
        grids.push(Grid::new(
            cols,
            rows,
            numbers.by_ref().take(cols * rows).collect(),
        )?);
    }
    let (mut best, mut checksum) = (Duration::MAX, 0);
    for _ in 0..9 {
        let start = Instant::now();
        checksum = grids
            .iter()
            .map(|grid| {
                devilcity::solve(black_box(grid))
                    .jumps()
                    .map_or(-1, i64::from)
            })
            .sum();
        best = best.min(start.elapsed());
    }
    println!("{} {checksum}", best.as_nanos() / grids.len() as u128);
    Ok(())
}

fn time_generating() -> Result<(), Box<dyn Error>> {
    let mut times = Vec::new();
    for answer in 11..=2500 {
        let start = Instant::now();
        let case = Generator::new(
            Request::default().goal(Goal::exactly(answer)),
            &answer.to_string(),
        )?
        .case(1)?;
        times.push(start.elapsed());
        assert_eq!(dijkstra::answer(&case.grid), Answer::Jumps(answer));
    }
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "median {:.2?}, mean {mean:.2?}, slowest {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
