use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::args::{self, Bounds, Jobs, Lang, Language, Seed};
use super::console::{self, BAD, GOOD};
use super::failure::{self, Failure, Status};
use super::solver::{self, OneSolver, RunArgs};
use super::{report, shell};
use crate::disk::Staging;
use crate::generate::Request;
use crate::parallel::lock;
use crate::stress::{Coverage, Event, Fault, Report, Stress};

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
    #[command(flatten)]
    solver: OneSolver,
    #[command(flatten)]
    seed: Seed,
    /// Stop after this long [default: 20, unless --count is given]
    #[arg(long, value_name = "S", value_parser = args::decimal::<1_000_000>)]
    seconds: Option<f64>,
    /// Stop after this many cases [default: 12000, unless --seconds is given]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    count: Option<u64>,
    #[command(flatten)]
    bounds: Bounds,
    /// Where the failing grids are saved
    #[arg(long, value_name = "DIR", default_value = "failures")]
    out: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    lang: Lang,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let program = solver::prepare(&args.solver.solver(), &args.run.settings(None)?)?;
    let seed = args.seed.or_fresh();
    let limits = args.bounds.over(Request::contest());
    if !limits.is_within(&Request::contest()) {
        console::note("these bounds go past the contest's, so a solution that is right for the contest may fail");
    }
    let mut stress = Stress::new(&seed).limits(limits).jobs(args.jobs.count());
    if args.seconds.is_some() || args.count.is_some() {
        stress = stress
            .time(args.seconds.map_or(Duration::MAX, Duration::from_secs_f64))
            .count(args.count.unwrap_or(u64::MAX));
    }

    let (language, start) = (args.lang.language(), Instant::now());
    let bar = console::progress("testing", 1);
    let failures_seen = Arc::new(AtomicBool::new(false));
    let (progress, failed) = (bar.clone(), Arc::clone(&failures_seen));
    failure::say_on_interrupt(move || {
        let cases = progress.position();
        progress.finish_and_clear();
        interruption(cases, failed.load(Ordering::Relaxed), language)
    });
    let shown = Mutex::new(Vec::new());
    let report = stress.hunt(&program, &|event| match event {
        Event::Ran if bar.is_hidden() => bar.inc(1),
        Event::Ran => {
            bar.inc(1);
            bar.set_message(format!("testing, {} cases so far", bar.position()));
        }
        Event::Examining => {
            failures_seen.store(true, Ordering::Relaxed);
            bar.set_message("shrinking a failure");
        }
        Event::Found(fault) => lock(&shown).push(bar.suspend(|| show(args, fault, language))),
    })?;
    bar.finish_and_clear();
    let faults: Vec<Value> = std::mem::take(&mut *lock(&shown)).into_iter().collect::<Result<_, _>>()?;

    let seconds = start.elapsed().as_secs_f64();
    if args.json {
        let Coverage { families, shapes, answers, never } = &report.coverage;
        let families: serde_json::Map<_, _> =
            families.iter().map(|(family, &cases)| (family.purpose().into(), cases.into())).collect();
        let covered = json!({ "shapes": shapes.len(), "answers": answers.len(), "longest": answers.last(), "never": never, "kinds": families });
        console::print_json(&json!({
            "passed": faults.is_empty(), "seed": seed, "cases": report.cases, "seconds": seconds, "covered": covered, "faults": faults,
        }))?;
    } else {
        console::print(summary(&report, seconds, language))?;
    }
    if report.faults.is_empty() && report.cases < FEW_CASES {
        console::note("so few cases leave out most large grids and long answers; allow more --seconds or --count");
    }
    Ok(Status::fault_if(!report.faults.is_empty()))
}

/// Saves a fault and prints it, unless it goes into the JSON that this returns.
fn show(args: &Args, fault: &Fault, language: Language) -> Result<Value, Failure> {
    let mut value = report::json(fault, language);
    let mut extra = Vec::new();
    // A folder that cannot be written must not cost the report.
    match save(fault, &args.out) {
        Ok(path) => {
            let command: [OsString; 3] = ["devilcity".into(), "judge".into(), path.clone().into()];
            let replay =
                shell::native(command.into_iter().chain(args.run.words()).chain(solver::words(&args.solver.solver())));
            (value["file"], value["replay"]) = (path.display().to_string().into(), replay.clone().into());
            extra = vec![
                (language.pick("saved as", "已保存到"), path.display().to_string()),
                (language.pick("replay", "重新运行"), replay),
            ];
        }
        Err(failure) => drop(failure.report()),
    }
    if !args.json {
        console::print(report::text(fault, language, &extra))?;
    }
    Ok(value)
}

/// Writes `NAME.in` and `NAME.out` under a name not yet taken, and returns the input's path.
fn save(fault: &Fault, folder: &Path) -> Result<PathBuf, Failure> {
    let base = report::name(fault);
    let is_free = |name: &String| {
        ["in", "out"].iter().all(|ending| folder.join(format!("{name}.{ending}")).symlink_metadata().is_err())
    };
    let name = [base.clone()]
        .into_iter()
        .chain((2_u64..).map(|number| format!("{base}-{number}")))
        .find(is_free)
        .unwrap_or_default();
    let staging = Staging::new(folder, false)?;
    staging.write(format!("{name}.in"), &fault.grid.to_bytes())?;
    staging.write(format!("{name}.out"), format!("{}\n", fault.expected).as_bytes())?;
    staging.commit()?;
    Ok(folder.join(name + ".in"))
}

fn interruption(cases: u64, failed: bool, language: Language) -> String {
    let (english, chinese) =
        if failed { ("with a failure", "其中有错误") } else { ("with no failure", "未发现错误") };
    language.pick(
        format!("interrupted after {}, {english}", console::counted(cases as usize, "case")),
        format!("已中断：运行了 {cases} 组数据，{chinese}"),
    )
}

fn summary(report: &Report, seconds: f64, language: Language) -> String {
    let (cases, faults) = (report.cases, report.faults.len());
    if faults > 0 {
        let english = format!(
            "{BAD}{}{BAD:#} in {} ({seconds:.1} s)",
            console::counted(faults, "distinct fault"),
            console::counted(cases as usize, "case")
        );
        return language
            .pick(english, format!("{cases} 组数据中{BAD}发现 {faults} 处不同的错误{BAD:#}（{seconds:.1} 秒）"));
    }
    let Coverage { families, shapes, answers, never } = &report.coverage;
    let (shapes, longest, answers) = (shapes.len(), answers.last().copied().unwrap_or(0), answers.len());
    let kinds: Vec<_> =
        families.iter().map(|(family, cases)| vec![format!("  {cases}"), family.purpose().into()]).collect();
    language.pick(
        format!(
            "{GOOD}passed{GOOD:#} {} in {seconds:.1} s: {shapes} shapes, {answers} different answers up to {longest}, {never} NEVER\n{}",
            console::counted(cases as usize, "case"),
            console::table("r", &kinds),
        ),
        format!("{GOOD}全部通过{GOOD:#}：{cases} 组数据（{seconds:.1} 秒），涵盖 {shapes} 种尺寸、{answers} 种答案（最大 {longest}）和 {never} 组 NEVER"),
    )
}
