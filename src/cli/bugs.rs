use serde_json::json;

use super::console::{self, BAD, BOLD, GOOD};
use super::failure::{Failure, Status};
use crate::bugs::Bug;
use crate::messages::say;

const EXAMPLES: &str = "\
Examples:
  devilcity bugs
  devilcity bugs --lang zh";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let bugs = Bug::all().iter().map(|bug| (bug.name(), bug.sentence()));
    if args.json {
        let objects: Vec<_> = bugs
            .map(|(name, text)| json!({ "name": name, "explanation": text }))
            .collect();
        console::print_json(&objects)?;
    } else {
        let rows: Vec<_> = bugs
            .map(|(name, text)| vec![format!("{BOLD}{name}{BOLD:#}"), text])
            .collect();
        console::print(console::table("", &rows))?;
    }
    Ok(Status::Done)
}

pub(super) fn names(bugs: &[&Bug]) -> String {
    bugs.iter()
        .map(|bug| bug.name())
        .collect::<Vec<_>>()
        .join(", ")
}

/// How many a test set catches, of those that its bounds do not rule out.
pub(super) fn tally(missed: usize, ruled_out: usize) -> String {
    let possible = Bug::all().len() - ruled_out;
    let style = if missed == 0 { GOOD } else { BAD };
    console::styled(
        style,
        say!("bugs-tally", caught = possible - missed, possible),
    )
}

pub(super) fn ruled_out_line(bugs: &[&Bug]) -> Option<String> {
    (!bugs.is_empty()).then(|| say!("bugs-ruled-out", names = names(bugs)))
}
