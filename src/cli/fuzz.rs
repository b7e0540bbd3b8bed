use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;

use super::args;
use super::console::{self, GOOD, styled};
use super::failure::{Failure, Status};
use super::hunt::{HuntArgs, Hunter};
use crate::fuzz::{Feedback, Fuzzer};
use crate::messages::say;
use crate::puzzle::text::printable;
use crate::stress::Event;

const EXAMPLES: &str = "\
It keeps the grids that make the program do something new, and builds on them. C and C++ are watched from the inside.
The solver runs with your rights: this is a test harness, not a sandbox.

Examples:
  devilcity fuzz sol.cpp
  devilcity fuzz sol.cpp --seconds 600 --corpus grids
  devilcity fuzz sol.py --seed 1 --count 5000 --jobs 1";

const USUAL_SECONDS: f64 = 60.0;

/// The corpus is saved this often, so that an interrupt loses little. The progress line is made after so many cases.
const SAVE_SECONDS: u64 = 5;
const PROGRESS_CASES: u64 = 32;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "devilcity fuzz [OPTIONS] <SOLVER | -- COMMAND...>")]
pub(super) struct Args {
    /// Stop after this long [default: 60, unless --count is given]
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
    let hunter = Hunter::new(&args.hunt)?;
    hunter.bar.set_message(say!("doing-compile"));
    let fuzzer = Fuzzer::new(&hunter.program, &hunter.bounds, &hunter.seed, true);
    let save = || {
        args.corpus
            .iter()
            .try_for_each(|folder| fuzzer.save(folder))
    };
    if let Some(folder) = &args.corpus {
        let (used, unused) = fuzzer.resume(folder)?;
        save()?;
        if used + unused > 0 {
            hunter
                .bar
                .suspend(|| console::note(say!("fuzz-resumed", count = used, unused)));
        }
    }
    if fuzzer.feedback() == Feedback::OwnSearch {
        hunter
            .bar
            .suspend(|| console::note(say!("fuzz-own-search")));
    }
    let seconds = args
        .seconds
        .or(args.count.is_none().then_some(USUAL_SECONDS));
    let stress = hunter
        .stress()
        .endless()
        .time(seconds.map_or(Duration::MAX, Duration::from_secs_f64));
    let stress = args
        .count
        .into_iter()
        .fold(stress, |stress, count| stress.count(count));

    let (start, saves) = (Instant::now(), AtomicU64::new(0));
    let report = stress.hunt(&hunter.program, &fuzzer, &|event| {
        let Event::Ran = event else {
            return hunter.on_event(event);
        };
        hunter.bar.inc(1);
        let (count, elapsed) = (hunter.bar.position(), start.elapsed());
        if !hunter.bar.is_hidden() && count.is_multiple_of(PROGRESS_CASES) {
            let rate = (count as f64 / elapsed.as_secs_f64()) as u64;
            hunter.bar.set_message(say!(
                "doing-fuzz",
                count,
                rate,
                blocks = fuzzer.blocks(),
                signals = fuzzer.signals()
            ));
        }
        let due = elapsed.as_secs() / SAVE_SECONDS;
        if saves.fetch_max(due, Ordering::Relaxed) < due {
            // A folder that cannot be written is reported by the last save.
            let _ = save();
        }
    })?;
    let seconds = start.elapsed().as_secs_f64();
    let rate = (report.cases as f64 / seconds) as u64;
    if report.faults.is_empty()
        && let Some((fault, sanitizer)) = fuzzer.undefined_behaviour()?
    {
        hunter.found_undefined(fault, sanitizer);
    }
    let unreached = (!hunter.has_faults())
        .then(|| fuzzer.unreached_lines())
        .flatten();
    let (kept, blocks) = (fuzzer.kept().len(), fuzzer.blocks());
    let feedback = if fuzzer.feedback() == Feedback::OwnSearch {
        "own-search"
    } else {
        "program"
    };
    let more = json!({
        "feedback": feedback, "in_process": fuzzer.feedback() == Feedback::Served, "cases_per_second": rate,
        "kept": kept, "blocks": blocks, "unreached_lines": unreached,
    });
    let status = hunter.finish(&report, more, |_| {
        // Compiling is left out here, so that the rate adds up.
        let seconds = format!("{seconds:.1}");
        let mut lines = vec![say!(
            "fuzz-passed",
            word = styled(GOOD, say!("passed")),
            count = report.cases,
            seconds,
            rate,
            kept
        )];
        let source: Vec<&str> = hunter
            .program
            .source
            .iter()
            .flat_map(|source| source.text.lines())
            .collect();
        match unreached.as_deref() {
            Some([]) => lines.push(say!("fuzz-all-reached")),
            Some(numbers) => {
                let quote = |&number: &usize| {
                    format!(
                        "{number:5} | {}",
                        printable(source.get(number - 1).unwrap_or(&"").trim())
                    )
                };
                lines.extend(
                    [say!("fuzz-unreached")]
                        .into_iter()
                        .chain(numbers.iter().map(quote)),
                );
            }
            None if blocks > 0 => lines.push(say!("fuzz-no-gcov", blocks)),
            None => {}
        }
        lines.join("\n")
    })?;
    save()?;
    Ok(status)
}
