use std::path::{Path, PathBuf};
use std::time::Duration;

use super::args::{self, DialectArgs, Input};
use super::explain::{self, LocateArgs};
use super::failure::{Failure, Status};
use super::report::{self, View};
use super::solver::{self, OneSolver, RunArgs};
use super::{console, report_json, saved};
use crate::budget::{CutShort, Stage};
use crate::explain::{Clues, ExplainedFault};
use crate::failures::FailureFolder;
use crate::generate::Case;
use crate::messages::say;
use crate::puzzle::Bounds;
use crate::runner::{Program, TestBed};
use crate::stress::{Fault, Verdict};
use crate::{disk, judge};

/// In CPU time.
const USUAL_BUDGET: Duration = Duration::from_secs(25);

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
    /// Stop shrinking after this long [default: 25 s of CPU time]
    #[arg(long, value_name = "S", value_parser = args::decimal::<1_000_000>)]
    seconds: Option<f64>,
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
    effort: args::Effort,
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
    let input = Input::read(&args.file)?;
    let variant = disk::variant_of_file(&args.file);
    let dialect = &args.dialect.over(variant.dialect);
    let case = Case::solved(input.grid(dialect)?);
    if let Some(path) = &args.out {
        disk::ensure_free(path, args.force)?;
    }
    let program = solver::prepare(
        &args.solver.solver(),
        &args.run,
        &args.run.settings(dialect.clone())?,
    )?;
    let bounds = match variant.bounds {
        Some(bounds) if bounds.admits(&case.grid) => bounds,
        _ => Bounds::contest_with(&case.grid),
    };
    let bed = TestBed {
        program: &program,
        bounds: &bounds,
        jobs: args.jobs.count(),
        effort: args.effort.factor,
    };
    let stress = match args.seconds {
        Some(seconds) => bed.stress("").time(Duration::from_secs_f64(seconds)),
        None => bed.stress("").budget(USUAL_BUDGET),
    };
    let spinner = console::spinner(say!("doing-shrink"));
    let (fault, cut_short) = stress.shrink_on(&program, &case.grid)?;
    spinner.finish_and_clear();
    let Some(fault) = fault else {
        return Err(Failure::new(why_nothing_fails(&program, &case, &input)?));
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
    explain_fault(args, bed, fault, cut_short)?;
    Ok(Status::Done)
}

/// The user has seen it fail, so the cause may be how the file is saved.
fn why_nothing_fails(program: &Program, case: &Case, input: &Input) -> Result<String, Failure> {
    let settings = &program.settings;
    Ok(
        match judge::raw_difference(
            program,
            case,
            &input.bytes,
            settings.limits,
            Verdict::Accepted,
        )? {
            Some(difference) => say!("about", subject = input.name, message = difference),
            None => say!(
                "shrink-is-right",
                answer = settings.dialect.word(case.answer)
            ),
        },
    )
}

fn explain_fault(
    args: &Args,
    bed: TestBed<'_>,
    fault: Fault,
    mut cut_short: CutShort,
) -> Result<(), Failure> {
    let mut explanation =
        args.locate
            .explain(bed, Clues::Faults(std::slice::from_ref(&fault)), &|_| {})?;
    // The grid that was asked about comes first, even if it only shows other mistakes together.
    if explanation
        .faults
        .first()
        .is_none_or(|first| first.fault.grid != fault.grid)
    {
        explanation.faults.insert(0, ExplainedFault::new(fault));
    }
    cut_short.extend(&explanation.cut_short);
    let folder = args
        .out
        .as_deref()
        .and_then(Path::parent)
        .unwrap_or(Path::new("failures"));
    let mended_copy = saved::save_mended_copy(
        &explanation,
        bed.program,
        &FailureFolder::without_ledger(folder),
    );
    let view = View {
        explanation: &explanation,
        dialect: &bed.program.settings.dialect,
        name: &solver::name(&args.solver.solver()),
        source: bed.program.source_text(),
        mended_copy: mended_copy.as_deref(),
        page: None,
    };
    if args.json {
        let mut faults = explanation
            .faults
            .iter()
            .map(|explained| report_json::fault(&view, explained, None));
        let mut json = faults.next().unwrap_or_default();
        json["other_faults"] = faults.collect();
        json["cut_short"] = report_json::cut_short(&cut_short);
        console::print_json(&json)?;
    } else {
        for (place, explained) in explanation.faults.iter().enumerate() {
            let observed = if place == 0 {
                String::new()
            } else {
                report::observed(&explained.fault, view.dialect)
            };
            console::tell(
                observed
                    + &report::watched(explained, view.name, view.source)
                    + &view.text(explained, None),
            );
        }
        if mended_copy.is_some() {
            console::tell(view.files().trim_end());
        }
    }
    let flag_for = |stage| {
        if stage == Stage::Shrinking {
            "--seconds"
        } else {
            "--effort"
        }
    };
    explain::show_notes(&explanation, bed.program, &cut_short, flag_for);
    Ok(())
}
