use std::path::PathBuf;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::args;
use super::console::{self, GOOD, styled};
use super::failure::{Failure, Status};
use super::hunt::{HuntArgs, HuntCommand, OwnWords};
use crate::fuzz::{Campaign, Feedback, FuzzReport, Fuzzer, Stored};
use crate::messages::say;
use crate::observe::ComparisonLogger;
use crate::puzzle::text::{printable, printable_path};
use crate::runner::{Family, Program, Unreached};
use crate::stress::{Event, Stress};

const EXAMPLES: &str = "\
It keeps the grids that make the program do something new, and builds on them. C, C++ and Python are watched from the inside.
The solver runs with your rights. The copies that are edited to find the line can change none of your files.

Examples:
  devilcity fuzz sol.cpp
  devilcity fuzz sol.cpp --seconds 600 --corpus grids
  devilcity fuzz sol.py --seed 1 --count 5000 --jobs 1";

/// CPU time for each job.
const USUAL_BUDGET: Duration = Duration::from_secs(60);

/// The progress line is made anew after this many cases.
const PROGRESS_CASES: u64 = 32;

/// Of a corpus's files that are not run, this many are named.
const NAMED_FILES: usize = 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "devilcity fuzz [OPTIONS] <SOLVER | -- COMMAND...>")]
pub(super) struct Args {
    /// Stop after this long [default: 60 s of CPU time for each job, unless --count is given]
    #[arg(long, value_name = "S", value_parser = args::decimal::<1_000_000>)]
    seconds: Option<f64>,
    /// Stop after this many cases
    #[arg(long, value_name = "K", value_parser = args::whole::<1, 1_000_000_000_000>)]
    count: Option<u64>,
    /// Start from the grids in this folder, and add those that are kept
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    #[command(flatten)]
    hunt: HuntArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let command = HuntCommand::start(&args.hunt)?;
    command.bar.set_message(say!("doing-compile"));
    let campaign = Campaign::new(command.bed(), &command.seed, args.corpus.as_deref());
    let fuzzer = &campaign.fuzzer;
    let stored = campaign.resume()?;
    command
        .bar
        .suspend(|| show_start(&stored, fuzzer.feedback(), &command.program));

    let start = Instant::now();
    let result = campaign.run(&limited(command.stress(), args), &|event| match event {
        Event::Ran => show_progress(&command, fuzzer, start),
        other => command.on_event(other),
    })?;
    if let Some(undefined) = &result.undefined {
        command.on_event(Event::Found(&undefined.fault));
    }
    let own = OwnWords {
        if_passed: passed_text(&result, fuzzer, &command.program),
        json_fields: json_fields(&result, fuzzer),
    };
    let status = command.finish(&result.report, result.undefined.as_ref(), own)?;
    campaign.save()?;
    Ok(status)
}

fn limited(stress: Stress, args: &Args) -> Stress {
    let time = args.seconds.map_or(Duration::MAX, Duration::from_secs_f64);
    match (args.count, args.seconds) {
        (Some(count), _) => stress.count(count).time(time),
        (None, Some(_)) => stress.endless().time(time),
        (None, None) => stress.endless().budget(USUAL_BUDGET),
    }
}

fn show_start(stored: &Stored, feedback: Feedback, program: &Program) {
    if !stored.grids.is_empty() || !stored.unused.is_empty() {
        console::note(say!(
            "fuzz-resumed",
            count = stored.grids.len(),
            unused = stored.unused.len()
        ));
    }
    for (path, cause) in stored.unused.iter().take(NAMED_FILES) {
        console::note(say!("corpus-not-run", path = printable_path(path), cause));
    }
    if feedback == Feedback::OwnSearch {
        console::note(if program.family().is_some_and(ComparisonLogger::serves) {
            say!("fuzz-no-copy")
        } else {
            say!("fuzz-own-search")
        });
    }
}

fn show_progress(command: &HuntCommand<'_>, fuzzer: &Fuzzer<'_>, start: Instant) {
    let bar = &command.bar;
    bar.inc(1);
    let count = bar.position();
    if !bar.is_hidden() && count.is_multiple_of(PROGRESS_CASES) {
        let rate = per_second(count, start.elapsed());
        bar.set_message(say!(
            "doing-fuzz",
            count,
            rate,
            blocks = fuzzer.blocks(),
            signals = fuzzer.behaviours()
        ));
    }
}

fn per_second(cases: u64, time: Duration) -> u64 {
    (cases as f64 / time.as_secs_f64()) as u64
}

fn passed_text(result: &FuzzReport, fuzzer: &Fuzzer<'_>, program: &Program) -> String {
    let is_c = program.family() == Some(Family::C);
    let count = result.report.cases;
    let mut lines = vec![say!(
        "fuzz-passed",
        word = styled(GOOD, say!("passed")),
        count,
        seconds = format!("{:.1}", result.hunt_time.as_secs_f64()),
        rate = per_second(count, result.hunt_time),
        kept = fuzzer.kept().len()
    )];
    match &result.unreached {
        Some(unreached) => lines.extend(unreached_text(unreached, program.source_text())),
        None if is_c && fuzzer.blocks() > 0 && result.report.cut_short.is_empty() => {
            lines.push(say!("fuzz-no-gcov", blocks = fuzzer.blocks()))
        }
        None => {}
    }
    lines.join("\n")
}

fn unreached_text(unreached: &Unreached, source: &str) -> Vec<String> {
    let source: Vec<&str> = source.lines().collect();
    let mut text = Vec::new();
    for (heading, numbers) in [
        (say!("fuzz-unreached"), &unreached.lines),
        (say!("fuzz-untaken"), &unreached.branches),
    ] {
        if !numbers.is_empty() {
            text.push(heading);
        }
        for number in numbers {
            let line = source.get(number.saturating_sub(1)).unwrap_or(&"");
            text.push(format!("{number:5} | {}", printable(line.trim())));
        }
    }
    if text.is_empty() {
        text.push(say!("fuzz-all-reached"));
    }
    text
}

fn json_fields(result: &FuzzReport, fuzzer: &Fuzzer<'_>) -> Vec<(&'static str, Value)> {
    let feedback = match fuzzer.feedback() {
        Feedback::OwnSearch => "own-search",
        Feedback::SharedProcess | Feedback::ProcessPerRun => "program",
    };
    let unreached = result.unreached.as_ref();
    vec![
        ("feedback", json!(feedback)),
        (
            "in_process",
            json!(fuzzer.feedback() == Feedback::SharedProcess),
        ),
        (
            "cases_per_second",
            json!(per_second(result.report.cases, result.hunt_time)),
        ),
        ("kept", json!(fuzzer.kept().len())),
        ("blocks", json!(fuzzer.blocks())),
        (
            "unreached_lines",
            json!(unreached.map(|unreached| &unreached.lines)),
        ),
        (
            "untaken_branches",
            json!(unreached.map(|unreached| &unreached.branches)),
        ),
    ]
}
