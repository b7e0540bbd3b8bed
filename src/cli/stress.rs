use std::time::Duration;

use super::args;
use super::console::{self, GOOD, styled};
use super::failure::{Failure, Status};
use super::hunt::{HuntArgs, Hunter};
use crate::messages::say;
use crate::stress::Coverage;

const EXAMPLES: &str = "\
The solver runs with your rights: this is a test harness, not a sandbox.

Examples:
  devilcity stress sol.cpp
  devilcity stress sol.py --cols 2..100 --seconds 120
  devilcity stress sol.c --sanitize --file-io jump
  devilcity stress -- node sol.js";

/// The plan's first round, which shows each kind of grid once, is about this long.
const FEW_CASES: u64 = 100;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "devilcity stress [OPTIONS] <SOLVER | -- COMMAND...>")]
pub(super) struct Args {
    /// Stop after this long [default: 20, unless --count is given]
    #[arg(long, value_name = "S", value_parser = args::decimal::<1_000_000>)]
    seconds: Option<f64>,
    /// Stop after this many cases [default: 12000, unless --seconds is given]
    #[arg(long, value_name = "K", value_parser = args::whole::<1, 1_000_000_000>)]
    count: Option<u64>,
    #[command(flatten)]
    hunt: HuntArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let hunter = Hunter::new(&args.hunt)?;
    let mut stress = hunter.stress();
    if args.seconds.is_some() || args.count.is_some() {
        stress = stress
            .time(args.seconds.map_or(Duration::MAX, Duration::from_secs_f64))
            .count(args.count.unwrap_or(u64::MAX));
    }
    let report = stress.run_on(&hunter.program, &hunter.program.numbers(), &|event| {
        hunter.on_event(event)
    })?;
    let status = hunter.finish(&report, serde_json::Value::Null, |seconds| {
        let Coverage {
            families,
            shapes,
            answers,
            never,
        } = &report.coverage;
        let kinds: Vec<_> = families
            .iter()
            .map(|(family, cases)| vec![format!("  {cases}"), family.to_string()])
            .collect();
        let (shapes, longest, answers) = (
            shapes.len(),
            answers.last().copied().unwrap_or(0),
            answers.len(),
        );
        let total = say!(
            "stress-passed",
            word = styled(GOOD, say!("passed")),
            count = report.cases,
            seconds,
            shapes,
            answers,
            longest,
            never
        );
        format!("{total}\n{}", console::table("r", &kinds))
    })?;
    if status == Status::Done && report.cases < FEW_CASES {
        console::note(say!("stress-few-cases"));
    }
    if status == Status::Done {
        console::note(say!("stress-next", command = hunter.command("fuzz")));
    }
    Ok(status)
}
