//! Arguments that several commands share.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::ops::RangeInclusive;
use std::path::Path;

use super::failure::Failure;
use super::{console, shell};
use crate::messages::{io_cause, say};
use crate::puzzle::bounds::range_text;
use crate::puzzle::{Bounds, Dialect, text};
use crate::{Grid, disk};

/// A number from 0.001 to `MOST`.
pub(super) fn decimal<const MOST: u32>(text: &str) -> Result<f64, String> {
    match text.trim().parse() {
        Ok(number) if (0.001..=MOST.into()).contains(&number) => Ok(number),
        _ => Err(say!("decimal-expected", most = MOST)),
    }
}

/// A whole number from `LEAST` to `MOST`.
pub(super) fn whole<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, String> {
    match text.trim().parse() {
        Ok(number) if (LEAST..=MOST).contains(&number) => Ok(number),
        _ => Err(say!("whole-expected", least = LEAST, most = MOST)),
    }
}

#[derive(clap::Args)]
pub(super) struct BoundsArgs {
    /// Columns: a number, or a range such as 1..100
    #[arg(long, value_name = "R", value_parser = Bounds::parse_sides)]
    cols: Option<RangeInclusive<usize>>,
    /// Rows: a number or a range
    #[arg(long, value_name = "R", value_parser = Bounds::parse_sides)]
    rows: Option<RangeInclusive<usize>>,
    /// The cells' values: a number or a range [default: 1..13]
    #[arg(long, value_name = "R", value_parser = Bounds::parse_values)]
    values: Option<RangeInclusive<u8>>,
}

impl BoundsArgs {
    /// The flags that were given, to repeat them in a printed command.
    pub fn words(&self) -> impl Iterator<Item = OsString> {
        let ranges = [
            ("--cols", self.cols.as_ref().map(range_text)),
            ("--rows", self.rows.as_ref().map(range_text)),
            ("--values", self.values.as_ref().map(range_text)),
        ];
        ranges
            .into_iter()
            .filter_map(|(flag, range)| Some([flag.into(), range?.into()]))
            .flatten()
    }

    /// `usual`, with the ranges that were given.
    pub fn over(&self, usual: Bounds) -> Bounds {
        Bounds {
            cols: self.cols.clone().unwrap_or(usual.cols),
            rows: self.rows.clone().unwrap_or(usual.rows),
            values: self.values.clone().unwrap_or(usual.values),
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
        if let Some(seed) = &self.seed {
            return seed.clone();
        }
        let seed = format!("{:012x}", rand::random::<u64>() >> 16);
        let mut words: Vec<_> = std::env::args_os().skip(1).collect();
        // What follows `--` belongs to the solver.
        let end = words
            .iter()
            .position(|word| word == "--")
            .unwrap_or(words.len());
        words.splice(end..end, ["--seed".into(), seed.clone().into()]);
        console::note(say!("fresh-seed", words = shell::native(words)));
        seed
    }
}

#[derive(clap::Args)]
pub(super) struct Jobs {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "J", value_parser = whole::<1, 1024>)]
    jobs: Option<u64>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        match self.jobs {
            Some(jobs) => jobs as usize,
            None => std::thread::available_parallelism().map_or(1, Into::into),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Effort {
    /// Multiplies the CPU time that each stage may take
    #[arg(id = "budget_factor", long = "effort", value_name = "E", default_value = "1", value_parser = decimal::<1000>)]
    pub factor: f64,
}

#[derive(clap::Args)]
pub(super) struct DialectArgs {
    /// The order of the first line [default: cols-rows]
    #[arg(long, value_name = "ORDER", value_parser = Dialect::HEADERS, ignore_case = true)]
    header: Option<String>,
    /// What is printed when no route exists, as in --never-word=-1 [default: NEVER]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true, value_parser = never_word)]
    never_word: Option<String>,
}

fn never_word(text: &str) -> Result<String, String> {
    if Dialect::is_word(text) {
        Ok(text.into())
    } else {
        Err(say!("word-expected"))
    }
}

impl DialectArgs {
    /// `stated`, with what was given.
    pub fn over(&self, stated: Dialect) -> Dialect {
        Dialect {
            rows_first: self.header.as_ref().map_or(stated.rows_first, |header| {
                header.eq_ignore_ascii_case(Dialect::HEADERS[1])
            }),
            never_word: self.never_word.clone().unwrap_or(stated.never_word),
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.over(Dialect::default())
    }

    /// A grid, and the dialect that it was read in: the given one, or else that of a manifest which lists the file.
    pub fn read_grid(&self, path: &Path) -> Result<(Grid, Dialect), Failure> {
        let input = Input::read(path)?;
        let dialect = self.over(disk::variant_of_file(path).dialect);
        Ok((input.grid(&dialect)?, dialect))
    }

    /// The flags that were given, to repeat them in a printed command.
    pub fn words(&self) -> impl Iterator<Item = OsString> {
        [
            ("--header", &self.header),
            ("--never-word", &self.never_word),
        ]
        .into_iter()
        .filter_map(|(flag, value)| Some(format!("{flag}={}", value.as_ref()?).into()))
    }
}

pub(super) struct Input {
    /// As it is shown.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        if path != Path::new("-") {
            return Ok(Self {
                name: text::printable_path(path),
                bytes: disk::read_file(path)?,
            });
        }
        if std::io::stdin().is_terminal() {
            console::note(if cfg!(windows) {
                say!("type-a-grid-windows")
            } else {
                say!("type-a-grid")
            });
        }
        let name = say!("standard-input");
        let bytes = disk::read_limited(std::io::stdin())
            .map_err(|error| Failure::new(io_cause(&error)).about(&name))?;
        Ok(Self { name, bytes })
    }

    pub fn grid(&self, dialect: &Dialect) -> Result<Grid, Failure> {
        dialect
            .parse(&self.bytes)
            .map_err(|error| Failure::from(error).about(&self.name))
    }
}
