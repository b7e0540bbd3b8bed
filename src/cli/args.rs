//! Arguments that several commands share.

use std::io::IsTerminal;
use std::ops::RangeInclusive;
use std::path::Path;

use super::failure::Failure;
use super::{console, shell};
use crate::generate::{Goal, Request};
use crate::{Grid, disk};

/// `7`, `1..13`, `1..=13` or `1-13`, within `allowed`.
fn range(text: &str, allowed: RangeInclusive<u64>) -> Result<RangeInclusive<u64>, String> {
    let (low, high) =
        ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between)).unwrap_or((text, text));
    let number = |digits: &str| match digits.trim() {
        digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err("expected a number or a range, such as 7 or 1..13".to_owned())
        }
        digits => digits
            .parse()
            .ok()
            .filter(|number| allowed.contains(number))
            .ok_or_else(|| format!("{digits} is outside the limits {}..{}", allowed.start(), allowed.end())),
    };
    let (low, high) = (number(low)?, number(high)?);
    if low > high { Err(format!("the range is empty; did you mean {high}..{low}?")) } else { Ok(low..=high) }
}

pub(super) fn sides(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, 1..=Grid::MAX_SIDE as u64).map(|range| *range.start() as usize..=*range.end() as usize)
}

pub(super) fn values(text: &str) -> Result<RangeInclusive<u8>, String> {
    range(text, 1..=u8::MAX.into()).map(|range| *range.start() as u8..=*range.end() as u8)
}

/// Bounds such as `cols=1..10,rows=1..10`, within the contest's limits.
pub(super) fn contest_bounds(text: &str) -> Result<Request, String> {
    let mut limits = Request::contest();
    for bound in text.split(',').filter(|bound| !bound.trim().is_empty()) {
        match bound.split_once('=').map(|(name, range)| (name.trim(), range)) {
            Some(("cols", range)) => limits.cols = sides(range)?,
            Some(("rows", range)) => limits.rows = sides(range)?,
            Some(("values", range)) => limits.values = values(range)?,
            _ => return Err(format!("expected cols=R, rows=R or values=R, not `{bound}`")),
        }
    }
    within_contest(limits)
}

pub(super) fn within_contest(limits: Request) -> Result<Request, String> {
    let refusal = "a test set keeps to the contest's limits: sides up to 100 and values up to 13";
    if limits.is_within(&Request::contest()) { Ok(limits) } else { Err(refusal.into()) }
}

pub(super) fn goal(text: &str) -> Result<Goal, String> {
    let words = [Goal::Any, Goal::Reachable, Goal::Never, Goal::Longest];
    match words.into_iter().find(|goal| goal.to_string().eq_ignore_ascii_case(text.trim())) {
        Some(goal) => Ok(goal),
        None if text.contains(char::is_alphabetic) => {
            Err("expected any, reachable, never, longest, a number or a range".into())
        }
        None => range(text, 0..=u32::MAX.into()).map(|range| Goal::Jumps(*range.start() as u32..=*range.end() as u32)),
    }
}

/// A number from 0.001 to `MOST`.
pub(super) fn decimal<const MOST: u32>(text: &str) -> Result<f64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| (0.001..=MOST.into()).contains(number))
        .ok_or(format!("expected a number from 0.001 to {MOST}"))
}

#[derive(clap::Args)]
pub(super) struct Bounds {
    /// Columns: a number, or a range such as 1..100
    #[arg(long, value_name = "R", value_parser = sides)]
    cols: Option<RangeInclusive<usize>>,
    /// Rows: a number or a range
    #[arg(long, value_name = "R", value_parser = sides)]
    rows: Option<RangeInclusive<usize>>,
    /// The cells' values: a number or a range [default: 1..13]
    #[arg(long, value_name = "R", value_parser = values)]
    values: Option<RangeInclusive<u8>>,
}

impl Bounds {
    /// `usual`, with the ranges that were given.
    pub fn over(&self, usual: Request) -> Request {
        Request {
            cols: self.cols.clone().unwrap_or(usual.cols),
            rows: self.rows.clone().unwrap_or(usual.rows),
            values: self.values.clone().unwrap_or(usual.values),
            ..usual
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Seed {
    /// Any text; the same seed gives the same grids [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
}

impl Seed {
    /// The given seed, or a fresh one after printing the command that repeats the run.
    pub fn or_fresh(&self) -> String {
        self.seed.clone().unwrap_or_else(|| {
            let seed = format!("{:012x}", rand::random::<u64>() >> 16);
            let mut words: Vec<_> = std::env::args_os().skip(1).collect();
            let place = words.iter().position(|word| word == "--").unwrap_or(words.len());
            words.splice(place..place, ["--seed".into(), seed.clone().into()]);
            console::note(format_args!("to repeat this run: devilcity {}", shell::native(words)));
            seed
        })
    }
}

#[derive(clap::Args)]
pub(super) struct Jobs {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, Into::into), Into::into)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Language {
    /// English
    En,
    /// 中文
    Zh,
}

#[derive(clap::Args)]
pub(super) struct Lang {
    /// The language of explanations [default: the locale's]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

impl Lang {
    pub fn language(&self) -> Language {
        let from_variable = |name| std::env::var(name).ok().filter(|locale| !locale.is_empty());
        let locale = || {
            ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"]
                .into_iter()
                .find_map(from_variable)
                .or_else(sys_locale::get_locale)
        };
        self.lang.unwrap_or_else(|| {
            if locale().is_some_and(|locale| locale.starts_with("zh")) { Language::Zh } else { Language::En }
        })
    }
}

/// The name to show for a file, and its bytes. `-` is standard input.
pub(super) fn read_input(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    if path != Path::new("-") {
        return Ok((crate::puzzle::text::printable(&path.display().to_string()), disk::read_file(path)?));
    }
    if std::io::stdin().is_terminal() {
        console::note(format_args!(
            "type a grid, then press {}",
            if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" }
        ));
    }
    let name = "standard input";
    Ok((name.into(), disk::read_limited(std::io::stdin()).map_err(|error| Failure::from(error).about(name))?))
}

pub(super) fn read_grid(path: &Path) -> Result<Grid, Failure> {
    let (name, bytes) = read_input(path)?;
    Grid::parse(&bytes).map_err(|error| Failure::from(error).about(name))
}
