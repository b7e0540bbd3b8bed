use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::Jobs;
use super::console::{self, BAD, BOLD, GOOD};
use super::failure::{Failure, Status};
use super::report;
use super::solver::{self, RunArgs};
use crate::generate::Case;
use crate::puzzle::text;
use crate::runner::{Run, Solver};
use crate::solve::dijkstra;
use crate::stress::{StressError, Verdict};
use crate::suite::{audit, score};
use crate::testset::TestSet;
use crate::testset::formats::Scheme;
use crate::testset::manifest::answer_json;
use crate::{Grid, parallel};

const EXAMPLES: &str = "\
A package's own scores and limits are used, unless a limit is given here.

Examples:
  devilcity judge p1301.zip sol.cpp
  devilcity judge tests std.cpp brute.py wrong.java
  devilcity judge failures/mark-by-cell.in -- node sol.js";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder or a zip of .in files, or one .in file
    tests: PathBuf,
    /// Source files or executables
    #[arg(value_name = "SOLVER", required_unless_present = "command")]
    solvers: Vec<PathBuf>,
    /// One more solver, as a command to run
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

struct Tests {
    names: Vec<String>,
    cases: Vec<Case>,
    scheme: Option<Scheme>,
}

struct Sheet {
    solver: String,
    runs: Vec<Run>,
    verdicts: Vec<Verdict>,
    score: f64,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    solver::ensure_not_source(&args.tests)?;
    let tests = load(&args.tests, args.jobs.count())?;
    let settings = args.run.settings(tests.scheme.as_ref())?;
    let command = Some(Solver::Command(args.command.clone())).filter(|_| !args.command.is_empty());
    let solvers: Vec<Solver> = args.solvers.iter().cloned().map(Solver::File).chain(command).collect();
    let programs = solvers.iter().map(|solver| solver::prepare(solver, &settings)).collect::<Result<Vec<_>, _>>()?;

    let groups = score::groups(tests.scheme.as_ref(), &tests.names.iter().map(String::as_str).collect::<Vec<_>>());
    let bar = console::progress("judging", (programs.len() * tests.cases.len()) as u64);
    let mut sheets = Vec::new();
    for (solver, program) in solvers.iter().zip(&programs) {
        let runs = score::run_all(program, &tests.cases, args.jobs.count(), &|| bar.inc(1))?;
        let verdicts: Vec<Verdict> =
            runs.iter().zip(&tests.cases).map(|(run, case)| run.outcome.verdict(case.answer)).collect();
        let score = score::total(&groups, |place| verdicts[place] == Verdict::Accepted);
        sheets.push(Sheet { solver: solver::name(solver), runs, verdicts, score });
    }
    bar.finish_and_clear();

    let full = score::total(&groups, |_| true);
    if args.json {
        console::print_json(
            &json!({ "full_score": full, "solvers": sheets.iter().map(|sheet| sheet_json(sheet, &tests)).collect::<Value>() }),
        )?;
    } else {
        console::print(table(&sheets, &tests, full))?;
    }
    Ok(Status::fault_if(sheets.iter().flat_map(|sheet| &sheet.verdicts).any(|&verdict| verdict != Verdict::Accepted)))
}

fn load(path: &Path, jobs: usize) -> Result<Tests, Failure> {
    let set = TestSet::read(path)?;
    let solved = parallel::map(jobs, &set.tests, |test| Grid::parse(&test.input).map(Case::solved));
    let mut cases = Vec::new();
    for (test, case) in set.tests.iter().zip(solved) {
        let name = text::printable(&test.name);
        let case = case.map_err(|error| Failure::from(error).about(&name))?;
        let stored = audit::stored_answer(test);
        if stored != Some(Ok(case.answer)) {
            if dijkstra::answer(&case.grid) != case.answer {
                return Err(StressError::SolversDisagree(case.grid).into());
            }
            let trouble = if stored.is_none() { "has no answer file" } else { "has a wrong stored answer" };
            if stored.is_some() || set.tests.len() > 1 {
                console::note(format_args!("{name} {trouble}; judging against {}", case.answer));
            }
        }
        cases.push(case);
    }
    Ok(Tests { scheme: set.scheme()?, names: set.tests.into_iter().map(|test| test.name).collect(), cases })
}

fn table(sheets: &[Sheet], tests: &Tests, full: f64) -> String {
    // A file's name alone heads its column, unless two are alike.
    let short = |sheet: &Sheet| {
        Path::new(&sheet.solver).file_name().filter(|_| Path::new(&sheet.solver).is_file()).map(ToOwned::to_owned)
    };
    let titles: Vec<String> = sheets
        .iter()
        .map(|sheet| match short(sheet) {
            Some(name) if sheets.iter().filter(|other| short(other).as_ref() == Some(&name)).count() == 1 => {
                name.to_string_lossy().into()
            }
            _ => sheet.solver.clone(),
        })
        .collect();
    let names = ["test", "answer"].into_iter().chain(titles.iter().map(String::as_str));
    let mut rows = vec![console::heading(&names.collect::<Vec<_>>())];
    for (place, (name, case)) in tests.names.iter().zip(&tests.cases).enumerate() {
        let cell = |sheet: &Sheet| {
            let (Run { outcome, usage }, verdict) = (&sheet.runs[place], sheet.verdicts[place]);
            let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
            let got = if verdict == Verdict::Accepted || sheets.len() > 1 {
                String::new()
            } else {
                format!("  got {outcome}")
            };
            format!(
                "{style}{verdict:3}{style:#} {:4} ms {:5.1} MB{got}",
                usage.cpu.as_millis(),
                usage.memory as f64 / f64::from(1 << 20)
            )
        };
        rows.push(
            [text::printable(name), case.answer.to_string()].into_iter().chain(sheets.iter().map(cell)).collect(),
        );
    }
    let scores = sheets.iter().map(|sheet| format!("{BOLD}{}{BOLD:#} / {full}", sheet.score));
    rows.push(console::heading(&["score", ""]).into_iter().chain(scores).collect());
    console::table("lr", &rows)
}

fn sheet_json(sheet: &Sheet, tests: &Tests) -> Value {
    let results = (0..tests.cases.len()).map(|place| {
        let Run { outcome, usage } = &sheet.runs[place];
        json!({
            "test": tests.names[place],
            "verdict": sheet.verdicts[place].to_string(),
            "expected": answer_json(tests.cases[place].answer),
            "got": report::outcome_json(outcome),
            "time_ms": usage.cpu.as_millis() as u64,
            "memory_kb": usage.memory >> 10,
        })
    });
    json!({ "solver": sheet.solver, "score": sheet.score, "tests": results.collect::<Value>() })
}
