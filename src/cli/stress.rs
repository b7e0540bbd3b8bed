use std::time::Duration;

use super::console::{self, GOOD, styled};
use super::failure::{Failure, Status};
use super::hunt::{HuntArgs, HuntCommand, OwnWords};
use super::{args, watch};
use crate::Grid;
use crate::messages::say;
use crate::stress::Report;

const EXAMPLES: &str = "\
The solver runs with your rights. The copies that are edited to find the line can change none of your files.

Examples:
  devilcity stress sol.cpp
  devilcity stress sol.cpp --watch
  devilcity stress sol.py --cols 2..100 --seconds 120
  devilcity stress sol.c --sanitize --file-io jump
  devilcity stress -- node sol.js";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "devilcity stress [OPTIONS] <SOLVER | -- COMMAND...>")]
pub(super) struct Args {
    /// Stop after this long [default: 20 s of CPU time for each job, unless --count is given]
    #[arg(long, value_name = "S", value_parser = args::decimal::<1_000_000>)]
    seconds: Option<f64>,
    /// Stop after this many cases [default: 12000, unless --seconds is given]
    #[arg(long, value_name = "K", value_parser = args::whole::<1, 1_000_000_000>)]
    count: Option<u64>,
    /// Run again whenever the source is saved
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[command(flatten)]
    hunt: HuntArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    if args.watch
        && let Some(source) = args.hunt.solver().file()
    {
        return watch::run(source);
    }
    watch::heed_the_watcher();

    let command = HuntCommand::start(&args.hunt)?;
    let mut stress = command.stress();
    let has_a_length = args.seconds.is_some() || args.count.is_some();
    if has_a_length {
        let time = args.seconds.map_or(Duration::MAX, Duration::from_secs_f64);
        stress = stress.time(time).count(args.count.unwrap_or(u64::MAX));
    }
    let program = &command.program;
    // Whoever gives a length wants that many cases run.
    let shortcut = |grid: &Grid| !has_a_length && command.is_explained_by_watching(grid);
    let report = stress.run_with(&shortcut, program, &program.numbers(), &|event| {
        command.on_event(event)
    })?;
    let own = OwnWords {
        if_passed: passed_text(&report, command.seconds()),
        json_fields: Vec::new(),
    };
    let status = command.finish(&report, None, own)?;
    if status == Status::Done {
        console::note(say!("stress-next", command = command.command_line("fuzz")));
    }
    Ok(status)
}

fn passed_text(report: &Report, seconds: f64) -> String {
    let coverage = &report.coverage;
    say!(
        "stress-passed",
        word = styled(GOOD, say!("passed")),
        count = report.cases,
        seconds = format!("{seconds:.1}"),
        shapes = coverage.shapes.len(),
        answers = coverage.answers.len(),
        longest = coverage.answers.last().unwrap_or(&0),
        never = coverage.never
    )
}
