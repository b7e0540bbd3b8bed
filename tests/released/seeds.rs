//! The same bytes from the same seed, for good: users remake stored tests from their seeds.

use std::ops::RangeInclusive;
use std::str::FromStr;

use devilcity::bugs::Bug;
use devilcity::generate::{Generator, Goal, Request};
use sha2::{Digest, Sha256};

fn range<T: FromStr>(text: &str) -> Option<RangeInclusive<T>> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    Some(low.parse().ok()?..=high.parse().ok()?)
}

fn holds(line: &str, jobs: usize) -> Option<bool> {
    let [hash, cols, rows, values, answer, effort, trap, number, seed] =
        line.splitn(9, ' ').collect::<Vec<_>>().try_into().ok()?;
    let named = [Goal::Any, Goal::Reachable, Goal::Never, Goal::Longest]
        .into_iter()
        .find(|goal| goal.to_string() == answer);
    let request = Request::default()
        .cols(range(cols)?)
        .rows(range(rows)?)
        .values(range(values)?);
    let request = request
        .goal(named.or_else(|| range(answer).map(Goal::Jumps))?)
        .effort(effort.parse().ok()?);
    let (seed, number) = (
        seed.trim_matches('"').replace("\\n", "\n"),
        number.parse().ok()?,
    );
    let case = match trap {
        "-" => Generator::new(request, &seed).ok()?.jobs(jobs).case(number),
        name => Bug::named(name)?.trap(&request, &seed, number),
    };
    let digest = Sha256::digest(case.ok()?.grid.to_string());
    Some(
        digest[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
            == hash,
    )
}

/// The lines of `seeds.txt` whose requests give another grid now, or none.
pub fn moved(jobs: usize) -> Vec<&'static str> {
    let lines: Vec<&str> = include_str!("seeds.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    assert!(lines.len() >= 650);
    lines
        .into_iter()
        .filter(|line| holds(line, jobs) != Some(true))
        .collect()
}
