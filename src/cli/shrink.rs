use std::path::PathBuf;
use std::time::Duration;

use super::args::{self, Lang};
use super::failure::{Failure, Status};
use super::solver::{self, OneSolver, RunArgs};
use super::{console, report};
use crate::generate::Request;
use crate::stress::Stress;
use crate::{Grid, disk};

const EXAMPLES: &str = "\
The smallest grid found goes to standard output, and the report to standard error.

Examples:
  devilcity shrink P1301_7.in sol.cpp
  devilcity shrink big.in --out small.in -- python3 sol.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "devilcity shrink [OPTIONS] <FILE> <SOLVER | -- COMMAND...>")]
pub(super) struct Args {
    /// A grid that the solver gets wrong; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    solver: OneSolver,
    /// Stop after this long
    #[arg(long, value_name = "S", default_value = "25", value_parser = args::decimal::<1_000_000>)]
    seconds: f64,
    /// Write the grid to this file instead
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    lang: Lang,
    /// Print the report as JSON, which holds the grid
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    solver::ensure_not_source(&args.file)?;
    let grid = args::read_grid(&args.file)?;
    args.out.as_deref().map_or(Ok(()), |path| disk::ensure_free(path, args.force))?;
    let program = solver::prepare(&args.solver.solver(), &args.run.settings(None)?)?;
    // The result keeps within the contest's limits, or within the grid's own where those are wider.
    let limits = Request::default()
        .cols(1..=grid.cols().max(Grid::CONTEST_SIDE))
        .rows(1..=grid.rows().max(Grid::CONTEST_SIDE))
        .values(1..=grid.largest_value().max(Grid::CONTEST_VALUE));
    let bar = console::progress("shrinking", 1);
    let fault = Stress::new("").limits(limits).time(Duration::from_secs_f64(args.seconds)).shrink(&program, &grid)?;
    bar.finish_and_clear();
    let fault = fault.ok_or_else(|| {
        Failure::new(format!(
            "the solver gets this grid right ({}), so there is nothing to shrink",
            crate::solve(&grid)
        ))
    })?;
    let language = args.lang.language();
    if args.json {
        console::print_json(&report::json(&fault, language))?;
    } else {
        console::tell(report::text(&fault, language, &[(language.pick("shrunk from", "原始尺寸"), grid.shape_text())]));
    }
    if fault.grid.cells() == grid.cells() && grid.cells() > 100 {
        console::note("no smaller shape was found to fail in the same way; more --seconds may find one");
    }
    match &args.out {
        Some(path) => disk::write_file(path, &fault.grid.to_bytes(), args.force)?,
        None if args.json => {}
        None => console::print_bytes(&fault.grid.to_bytes())?,
    }
    Ok(Status::Done)
}
