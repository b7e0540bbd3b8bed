use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::{self, BoundsArgs, DialectArgs, Jobs, Seed};
use super::failure::{Failure, Status};
use super::{console, interrupt};
use crate::bugs::Bug;
use crate::disk;
use crate::generate::load::Strain;
use crate::generate::{Case, Goal, Request};
use crate::messages::say;
use crate::plan::{Batch, Recipe, Refused};
use crate::puzzle::Dialect;
use crate::testset::{answer_json, parse_goal};

const EXAMPLES: &str = "\
Without --cols and --rows a grid is 100×100; with --trap each side ranges over 1..100.

Examples:
  devilcity gen --answer 1000 --seed 1
  devilcity gen --cols 30 --rows 20 --answer never --out never.in
  devilcity gen --cols 10..100 --rows 10..100 --answer 50..500 --count 20 --out tests
  devilcity gen --answer longest --effort 4
  devilcity gen --trap mark-by-cell --cols 1..6 --rows 1..6";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    bounds: BoundsArgs,
    /// any, reachable, never, longest, a number or a range
    #[arg(long, value_name = "A", default_value = "any", value_parser = parse_goal)]
    answer: Goal,
    /// Make grids that this bug gets wrong (see `devilcity bugs`)
    #[arg(
        long,
        value_name = "BUG",
        ignore_case = true,
        hide_possible_values = true
    )]
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(Bug::all().iter().map(Bug::name)))]
    trap: Option<String>,
    /// Load a search: the most states before the exit, the longest queue, or the longest route
    #[arg(long, value_name = "L", value_parser = Strain::ALL.map(Strain::name), conflicts_with_all = ["trap", "answer"])]
    load: Option<String>,
    #[command(flatten)]
    seed: Seed,
    /// How many grids to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = args::whole::<1, 1_000_000_000>)]
    count: u64,
    /// The number of the first case; a case is the same in any batch
    #[arg(long, value_name = "I", default_value_t = 1, value_parser = args::whole::<0, { u64::MAX / 2 }>)]
    first: u64,
    /// NAME.in for one grid, or a folder for grids, answers and a manifest
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Multiplies the work that a search may do
    #[arg(long, value_name = "E", default_value = "1", value_parser = args::decimal::<1000>)]
    effort: f64,
    #[command(flatten)]
    jobs: Jobs,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
    /// Print one JSON object a line, with each grid and its answer
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dialect: DialectArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let target = Target::of(args)?;
    let batch = Batch {
        recipe: recipe(args),
        seed: args.seed.or_fresh(),
        numbers: args.first..args.first + args.count,
        jobs: args.jobs.count(),
    };
    let output = Output {
        args,
        dialect: args.dialect.dialect(),
        bar: console::progress(say!("doing-gen"), args.count),
    };
    let refused = match target {
        Target::File(path) => output.to_file(&batch, path)?,
        Target::Folder(folder) => output.to_folder(&batch, folder)?,
        Target::StandardOutput => batch.for_each(
            |number, case| Ok(output.printed(number, &case)),
            |text| output.print(&text),
        )?,
    };
    match refused {
        Some(Refused { number, error }) if args.count > 1 => {
            Err(Failure::refused(&error).about(say!("case-number", number)))
        }
        Some(Refused { error, .. }) => Err(Failure::refused(&error)),
        None => Ok(Status::Done),
    }
}

fn recipe(args: &Args) -> Recipe {
    let trap = args.trap.as_deref().and_then(Bug::named);
    let load = Strain::ALL
        .into_iter()
        .find(|strain| args.load.as_deref() == Some(strain.name()));
    let usual = if trap.is_some() {
        Request::contest()
    } else {
        Request::default()
    };
    let request = Request::any_within(&args.bounds.over(usual.bounds))
        .goal(args.answer.clone())
        .effort(args.effort);
    Recipe {
        request,
        trap,
        load,
    }
}

/// Where the grids go.
enum Target<'a> {
    StandardOutput,
    File(&'a Path),
    Folder(&'a Path),
}

impl<'a> Target<'a> {
    /// Names that are surely not meant as a new folder's.
    const OTHER_FILES: [&'static str; 4] = ["zip", "txt", "out", "ans"];

    fn of(args: &'a Args) -> Result<Self, Failure> {
        let Some(path) = args.out.as_deref() else {
            return Ok(Self::StandardOutput);
        };
        if path.is_dir() {
            return Ok(Self::Folder(path));
        }
        if path == Path::new("-")
            || Self::OTHER_FILES
                .iter()
                .any(|ending| disk::ends_with(path, ending))
        {
            return Err(Failure::new(say!("gen-bad-out", path = path.display())));
        }
        if !disk::ends_with(path, "in") {
            return Ok(Self::Folder(path));
        }
        if args.count > 1 {
            return Err(Failure::new(say!("gen-one-file")));
        }
        Ok(Self::File(path))
    }
}

struct Output<'a> {
    args: &'a Args,
    dialect: Dialect,
    bar: indicatif::ProgressBar,
}

impl Output<'_> {
    /// What goes to standard output for one case.
    fn printed(&self, number: u64, Case { grid, answer }: &Case) -> Vec<u8> {
        if self.args.json {
            let input = self.dialect.input_text(grid);
            let object = json!({ "case": number, "cols": grid.cols(), "rows": grid.rows(), "answer": answer_json(*answer), "input": input });
            format!("{object}\n").into()
        } else if self.args.out.is_none() {
            self.dialect.input(grid)
        } else {
            Vec::new()
        }
    }

    fn print(&self, text: &[u8]) -> Result<(), Failure> {
        self.bar.inc(1);
        // Hiding the bar is slow, and only needed while grids are printed beside it.
        let shares_terminal =
            !text.is_empty() && !self.bar.is_hidden() && std::io::stdout().is_terminal();
        let printed = if shares_terminal {
            self.bar.suspend(|| console::print_bytes(text))
        } else {
            console::print_bytes(text)
        };
        match printed {
            // A reader that has gone must not cost the files.
            Err(failure) if failure.is_closed_pipe() && self.args.out.is_some() => Ok(()),
            other => other,
        }
    }

    fn to_file(&self, batch: &Batch, path: &Path) -> Result<Option<Refused>, Failure> {
        disk::ensure_free(path, self.args.force)?;
        interrupt::arm();
        batch.for_each(
            |number, case| Ok((number, case)),
            |(number, case)| {
                disk::write_file(path, &self.dialect.input(&case.grid), self.args.force)?;
                let answer_files = [path.with_extension("out"), path.with_extension("ans")];
                if let Some(answer) = answer_files.iter().find(|path| path.exists()) {
                    self.bar.suspend(|| {
                        console::note(say!("gen-stale-answer", path = answer.display()))
                    });
                }
                self.print(&self.printed(number, &case))
            },
        )
    }

    fn to_folder(&self, batch: &Batch, folder: &Path) -> Result<Option<Refused>, Failure> {
        interrupt::arm();
        let written = disk::write_batch(
            batch,
            &self.dialect,
            folder,
            self.args.force,
            |number, case| self.print(&self.printed(number, case)),
        )?;
        self.bar.finish_and_clear();
        if written.cases > 0 {
            console::tell(say!(
                "gen-wrote",
                count = written.cases,
                manifest = written.manifest,
                folder = folder.display()
            ));
            if let Some(first) = written.leftover {
                console::note(say!("gen-leftover", first));
            }
        }
        Ok(written.refused)
    }
}
