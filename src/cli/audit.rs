use std::path::PathBuf;

use serde_json::{Value, json};

use super::args::{self, Bounds, Jobs};
use super::console::{self, BAD, BOLD, WARY};
use super::failure::{Failure, Status};
use super::{bugs, shell};
use crate::bugs::Bug;
use crate::plan::{ADVISED_SEED, Recipe};
use crate::puzzle::text;
use crate::suite::audit::{self, Audit, Finding};
use crate::testset::TestSet;
use crate::testset::manifest::answer_json;

const EXAMPLES: &str = "\
The exit code is 1 if an input is invalid, a stored answer is wrong, or a known bug passes every test.
The bounds are those given, else those in a suite's manifest, else the contest's.

Examples:
  devilcity audit tests
  devilcity audit p1301.zip --cols 2..100 --rows 2..100 --json";

/// Warnings of one kind beyond this many are only counted.
const LISTED_WARNINGS: usize = 5;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder or a zip of .in files, with .out or .ans beside them; or one .in file
    tests: PathBuf,
    #[command(flatten)]
    bounds: Bounds,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let set = TestSet::read(&args.tests)?;
    let stated = set.bounds.clone().unwrap_or_default();
    let parse = |bounds: &str| args::contest_bounds(bounds).map_err(|cause| Failure::new(cause).about("the manifest"));
    let limits = args::within_contest(args.bounds.over(parse(&stated.all)?)).map_err(Failure::new)?;
    let by_test = stated.by_test.iter().map(|(name, bounds)| Ok((name.as_str(), parse(bounds)?)));
    let subtask_limits = by_test.collect::<Result<_, Failure>>()?;
    let bar = console::progress("auditing", 1);
    let audit = audit::audit(&set, &limits, &subtask_limits, args.jobs.count());
    bar.finish_and_clear();
    let failed = !audit.missed.is_empty() || audit.findings.iter().any(|finding| finding.is_error);
    if args.json {
        console::print_json(&to_json(&set, &audit, failed))?;
    } else {
        console::print(to_text(&audit))?;
    }
    Ok(Status::fault_if(failed))
}

fn command(recipe: &Recipe) -> String {
    shell::posix(&recipe.command(ADVISED_SEED, 1))
}

/// The command that makes a test which this bug fails.
fn remedy((bug, trap): &(&Bug, Recipe)) -> String {
    format!("{} --out {}.in", command(trap), bug.name())
}

fn to_text(audit: &Audit) -> String {
    let mut lines = Vec::new();
    let mut listed = std::collections::BTreeMap::<&str, usize>::new();
    for Finding { test, kind, is_error, message } in &audit.findings {
        let count = listed.entry(kind).or_default();
        *count += usize::from(!is_error);
        let (style, level) = if *is_error { (BAD, "error") } else { (WARY, "warning") };
        lines.extend(
            (*count <= LISTED_WARNINGS)
                .then(|| format!("{style}{level}:{style:#} {}", text::printable(&format!("{test}: {message}")))),
        );
    }
    let unlisted = listed.into_iter().filter(|&(_, count)| count > LISTED_WARNINGS);
    lines.extend(unlisted.map(|(kind, count)| {
        format!("{WARY}warning:{WARY:#} and {} more of the kind {kind}", count - LISTED_WARNINGS)
    }));

    let holes: Vec<_> = audit.missed.iter().map(|hole| vec![format!("  {}", hole.0.name()), remedy(hole)]).collect();
    let lacking: Vec<_> =
        audit.lacking.iter().map(|(purpose, recipe)| vec![format!("  {purpose}"), command(recipe)]).collect();
    for (title, rows) in
        [("These bugs pass every test. To close each hole:", holes), ("These kinds of test would also help:", lacking)]
    {
        lines.extend((!rows.is_empty()).then(|| format!("{BOLD}{title}{BOLD:#}\n{}", console::table("", &rows))));
    }
    let errors = audit.findings.iter().filter(|finding| finding.is_error).count();
    lines.extend(bugs::ruled_out_line(&audit.ruled_out));
    lines.push(format!(
        "{}, {}, {}; {} caught",
        console::counted(audit.cases.len(), "test"),
        console::counted(errors, "error"),
        console::counted(audit.findings.len() - errors, "warning"),
        bugs::tally(audit.missed.len(), audit.ruled_out.len()),
    ));
    lines.join("\n")
}

fn to_json(set: &TestSet, audit: &Audit, failed: bool) -> Value {
    let tests = set.tests.iter().zip(&audit.cases).map(|(test, case)| {
        let (cols, rows) = case.as_ref().map(|case| (case.grid.cols(), case.grid.rows())).unzip();
        json!({ "test": test.name, "cols": cols, "rows": rows, "answer": case.as_ref().map(|case| answer_json(case.answer)) })
    });
    let findings = audit.findings.iter().map(|Finding { test, kind, is_error, message }| {
        json!({ "test": test, "kind": kind, "level": if *is_error { "error" } else { "warning" }, "message": message })
    });
    let is_caught = |bug: &&Bug| audit.missed.iter().all(|(missed, _)| missed != bug) && !audit.ruled_out.contains(bug);
    json!({
        "passed": !failed,
        "tests": tests.collect::<Value>(),
        "findings": findings.collect::<Value>(),
        "caught": Bug::all().iter().filter(is_caught).map(Bug::name).collect::<Value>(),
        "missed": audit.missed.iter().map(|hole| json!({ "bug": hole.0.name(), "command": remedy(hole) })).collect::<Value>(),
        "ruled_out": audit.ruled_out.iter().map(|bug| bug.name()).collect::<Value>(),
        "lacking": audit.lacking.iter().map(|(kind, recipe)| json!({ "kind": kind, "command": command(recipe) })).collect::<Value>(),
    })
}
