use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::args::{BoundsArgs, DialectArgs, Jobs};
use super::bugs;
use super::console::{self, BAD, BOLD, WARY, styled};
use super::failure::{Failure, Status};
use crate::audit::{Audit, Finding};
use crate::bugs::Bug;
use crate::disk;
use crate::messages::say;
use crate::puzzle::text::printable_path;
use crate::puzzle::{Bounds, Dialect, text};
use crate::stress::StressError;
use crate::suite::Advice;
use crate::testset::{TestSet, answer_json};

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
    bounds: BoundsArgs,
    #[command(flatten)]
    dialect: DialectArgs,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let set = disk::read_tests(&args.tests)?;
    let bounds = args
        .bounds
        .over(set.variant.bounds.clone().unwrap_or(Bounds::CONTEST));
    let dialect = args.dialect.over(set.variant.dialect.clone());
    let bar = console::spinner(say!("doing-audit"));
    let audit = Audit::of(&set, &bounds, &dialect, args.jobs.count()).map_err(StressError::from)?;
    bar.finish_and_clear();
    let package = if set.config.file.is_empty() {
        printable_path(&args.tests)
    } else {
        set.config.file.clone()
    };
    let view = View {
        audit: &audit,
        dialect,
        package,
    };
    if args.json {
        console::print_json(&view.json(&set))?;
    } else {
        console::print(view.text())?;
    }
    // The warnings are among the findings.
    for remark in set
        .config
        .remarks
        .iter()
        .filter(|remark| !remark.is_warning())
    {
        console::note(remark);
    }
    Ok(Status::fault_if(!audit.has_passed()))
}

struct View<'a> {
    audit: &'a Audit,
    dialect: Dialect,
    /// The name for findings that concern no one test.
    package: String,
}

impl View<'_> {
    /// The command that makes a test which this bug fails.
    fn remedy(&self, bug: &Bug, trap: &Advice) -> String {
        format!("{} --out {}.in", trap.command(&self.dialect), bug.name())
    }

    fn finding_lines(&self) -> Vec<String> {
        let error = styled(BAD, console::label("label-error"));
        let warning = styled(WARY, console::label("label-warning"));
        let mut lines = Vec::new();
        let mut warnings_by_kind: BTreeMap<&str, usize> = BTreeMap::new();
        for Finding { test, flaw } in &self.audit.findings {
            let message = match test {
                Some(subject) => text::printable(&say!("about", subject, message = flaw)),
                None => text::printable(&flaw.to_string()),
            };
            if flaw.is_error() {
                lines.push(format!("{error}{message}"));
                continue;
            }
            let count = warnings_by_kind.entry(flaw.kind()).or_default();
            *count += 1;
            if *count <= LISTED_WARNINGS {
                lines.push(format!("{warning}{message}"));
            }
        }
        for (kind, count) in warnings_by_kind {
            if count > LISTED_WARNINGS {
                let more = say!("audit-more", more = count - LISTED_WARNINGS, kind);
                lines.push(format!("{warning}{more}"));
            }
        }
        lines
    }

    fn text(&self) -> String {
        let audit = self.audit;
        let strength = &audit.strength;
        let mut lines = self.finding_lines();
        let mut add_list = |title: String, rows: Vec<Vec<String>>| {
            if !rows.is_empty() {
                lines.push(styled(BOLD, title));
                lines.push(console::table("", &rows));
            }
        };
        let holes = strength
            .missed
            .iter()
            .map(|(bug, trap)| vec![format!("  {}", bug.name()), self.remedy(bug, trap)]);
        add_list(say!("audit-holes"), holes.collect());
        let lacking = strength
            .lacking
            .iter()
            .map(|(family, advice)| vec![format!("  {family}"), advice.command(&self.dialect)]);
        add_list(say!("audit-lacking"), lacking.collect());
        if let [states, queue] = &strength.loads[..] {
            lines.push(say!(
                "audit-loads",
                states = states.in_set,
                most_states = states.attainable,
                width = queue.in_set,
                most_width = queue.attainable
            ));
        }
        lines.extend(bugs::ruled_out_line(&strength.ruled_out));
        lines.push(say!(
            "audit-total",
            tests = say!("count-tests", count = audit.cases.len()),
            errors = say!("count-errors", count = audit.errors()),
            warnings = say!(
                "count-warnings",
                count = audit.findings.len() - audit.errors()
            ),
            tally = bugs::tally(strength.missed.len(), strength.ruled_out.len()),
        ));
        lines.join("\n")
    }

    fn json(&self, set: &TestSet) -> Value {
        let audit = self.audit;
        let strength = &audit.strength;
        let tests = set.tests.iter().zip(&audit.cases).map(|(test, case)| {
            let case = case.as_ref();
            json!({
                "test": test.name,
                "cols": case.map(|case| case.grid.cols()),
                "rows": case.map(|case| case.grid.rows()),
                "answer": case.map(|case| answer_json(case.answer)),
            })
        });
        let findings = audit.findings.iter().map(|Finding { test, flaw }| {
            json!({
                "test": test.as_ref().unwrap_or(&self.package),
                "kind": flaw.kind(),
                "level": if flaw.is_error() { "error" } else { "warning" },
                "message": flaw.to_string(),
            })
        });
        let loads = strength.loads.iter().map(|load| {
            let counts = json!({ "in_set": load.in_set, "attainable": load.attainable });
            (load.strain.name(), counts)
        });
        let is_caught = |bug: &&Bug| {
            strength.missed.iter().all(|(missed, _)| missed != bug)
                && !strength.ruled_out.contains(bug)
        };
        let missed = strength
            .missed
            .iter()
            .map(|(bug, trap)| json!({ "bug": bug.name(), "command": self.remedy(bug, trap) }));
        let lacking = strength.lacking.iter().map(|(family, advice)| {
            let command = advice.command(&self.dialect);
            json!({ "kind": family.to_string(), "command": command })
        });
        json!({
            "passed": audit.has_passed(),
            "tests": tests.collect::<Value>(),
            "findings": findings.collect::<Value>(),
            "caught": Bug::all().iter().filter(is_caught).map(Bug::name).collect::<Value>(),
            "missed": missed.collect::<Value>(),
            "ruled_out": strength.ruled_out.iter().map(|bug| bug.name()).collect::<Value>(),
            "loads": loads.collect::<Value>(),
            "lacking": lacking.collect::<Value>(),
        })
    }
}
