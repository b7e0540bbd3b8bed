use std::path::PathBuf;

use serde_json::{Value, json};

use super::args::Jobs;
use super::console::{self, BAD, BOLD, GOOD, WARY};
use super::failure::{Failure, Status};
use super::shell;
use crate::bugs::Bug;
use crate::generate::Request;
use crate::plan::Recipe;
use crate::puzzle::text;
use crate::suite::audit::{self, Audit, Finding};
use crate::testset::TestSet;
use crate::testset::manifest::answer_json;

const EXAMPLES: &str = "\
The exit code is 1 if an input is invalid, a stored answer is wrong, or a known bug passes every test.

Examples:
  devilcity audit tests
  devilcity audit p1301.zip --json";

/// Warnings of one kind beyond this many are only counted.
const LISTED_WARNINGS: usize = 5;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder or a zip of .in files, with .out or .ans beside them
    tests: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let set = TestSet::read(&args.tests)?;
    let bar = console::progress("auditing", 1);
    let audit = audit::audit(&set, args.jobs.count());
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
    shell::posix(&recipe.command("1", 1))
}

/// The command that makes a test which this bug fails.
pub(super) fn remedy(bug: &'static Bug) -> String {
    format!("{} --out {}.in", command(&Recipe { request: Request::contest(), trap: Some(bug) }), bug.name())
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

    let holes: Vec<_> = audit.missed.iter().map(|&bug| vec![format!("  {}", bug.name()), remedy(bug)]).collect();
    let lacking: Vec<_> =
        audit.lacking.iter().map(|(purpose, recipe)| vec![format!("  {purpose}"), command(recipe)]).collect();
    for (title, rows) in
        [("These bugs pass every test. To close each hole:", holes), ("These kinds of test would also help:", lacking)]
    {
        lines.extend((!rows.is_empty()).then(|| format!("{BOLD}{title}{BOLD:#}\n{}", console::table("", &rows))));
    }
    let errors = audit.findings.iter().filter(|finding| finding.is_error).count();
    let style = if audit.missed.is_empty() { GOOD } else { BAD };
    lines.push(format!(
        "{}, {}, {}; {style}{} of {} known bugs caught{style:#}",
        console::counted(audit.cases.len(), "test"),
        console::counted(errors, "error"),
        console::counted(audit.findings.len() - errors, "warning"),
        Bug::all().len() - audit.missed.len(),
        Bug::all().len(),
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
    json!({
        "passed": !failed,
        "tests": tests.collect::<Value>(),
        "findings": findings.collect::<Value>(),
        "caught": Bug::all().iter().filter(|bug| !audit.missed.contains(bug)).map(Bug::name).collect::<Value>(),
        "missed": audit.missed.iter().map(|&bug| json!({ "bug": bug.name(), "command": remedy(bug) })).collect::<Value>(),
        "lacking": audit.lacking.iter().map(|(kind, recipe)| json!({ "kind": kind, "command": command(recipe) })).collect::<Value>(),
    })
}
