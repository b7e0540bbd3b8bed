use std::path::{Path, PathBuf};
use std::time::Duration;

use super::args::{self, DialectArgs, Input};
use super::explain::{Explainer, Explanation, LocateArgs};
use super::failure::{Failure, Status};
use super::solver::{self, OneSolver, RunArgs};
use super::{console, report};
use crate::generate::{Case, Request};
use crate::messages::say;
use crate::puzzle::Bounds;
use crate::stress::{Stress, Verdict};
use crate::{disk, judge};

/// A grid that is still larger than this is hard to follow by hand.
const LARGE_CELLS: usize = 100;

const EXAMPLES: &str = "\
The smallest grid found goes to standard output, and the report to standard error.
A mended copy of the source is saved beside --out, or else in failures/.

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
    dialect: DialectArgs,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    locate: LocateArgs,
    /// Print the report as JSON, which holds the grid
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    solver::ensure_not_source(&args.file)?;
    let (input, variant) = (Input::read(&args.file)?, disk::variant_of_file(&args.file));
    let dialect = &args.dialect.over(variant.dialect);
    let case = Case::solved(
        dialect
            .parse(&input.bytes)
            .map_err(|error| Failure::from(error).about(&input.name))?,
    );
    args.out
        .as_deref()
        .map_or(Ok(()), |path| disk::ensure_free(path, args.force))?;
    let program = solver::prepare(&args.solver.solver(), &args.run.settings(dialect.clone())?)?;
    let bounds = variant
        .bounds
        .filter(|bounds| bounds.admits(&case.grid))
        .unwrap_or_else(|| Bounds::contest_with(&case.grid));
    let bar = console::progress(say!("doing-shrink"), 1);
    let stress = Stress::new("")
        .limits(Request::any_within(&bounds))
        .time(Duration::from_secs_f64(args.seconds));
    let fault = stress.shrink_on(&program, &case.grid)?;
    bar.finish_and_clear();
    let Some(fault) = fault else {
        let difference = judge::raw_difference(
            &program,
            &case,
            &input.bytes,
            program.settings.limits,
            Verdict::Accepted,
        )?;
        return Err(Failure::new(match difference {
            Some(difference) => say!("about", subject = input.name, message = difference),
            None => say!("shrink-is-right", answer = dialect.word(case.answer)),
        }));
    };
    if !args.json {
        let origin = report::labelled(&say!("report-shrunk-from"), &case.grid.shape_text());
        console::tell((report::observed(&fault, dialect) + &origin).trim_end());
    }
    match &args.out {
        Some(path) => disk::write_file(path, &dialect.input(&fault.grid), args.force)?,
        None if args.json => {}
        None => console::print_bytes(&dialect.input(&fault.grid))?,
    }
    let is_large = fault.grid.cells() == case.grid.cells() && fault.grid.cells() > LARGE_CELLS;
    let folder = args
        .out
        .as_deref()
        .and_then(Path::parent)
        .unwrap_or(Path::new("failures"));
    let jobs = args.jobs.count();
    let explainer = Explainer {
        program: &program,
        name: solver::name(&args.solver.solver()),
        bounds: &bounds,
        folder,
        jobs,
    };
    for Explanation { text, json, .. } in explainer.explain(&[fault], &args.locate)? {
        if args.json {
            console::print_json(&json)?
        } else {
            console::tell(text)
        }
    }
    if is_large {
        console::note(say!("shrink-no-smaller"));
    }
    Ok(Status::Done)
}
