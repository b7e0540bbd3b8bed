use serde_json::json;

use super::args::Lang;
use super::console::{self, BOLD};
use super::failure::{Failure, Status};
use super::report;
use crate::bugs::Bug;

const EXAMPLES: &str = "\
Examples:
  devilcity bugs
  devilcity bugs --lang zh";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    lang: Lang,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let language = args.lang.language();
    let bugs = Bug::all().iter().map(|bug| (bug.name(), report::explanation(bug, language)));
    if args.json {
        console::print_json(&bugs.map(|(name, text)| json!({ "name": name, "explanation": text })).collect())?;
    } else {
        let rows: Vec<_> = bugs.map(|(name, text)| vec![format!("{BOLD}{name}{BOLD:#}"), text.into()]).collect();
        console::print(console::table("", &rows))?;
    }
    Ok(Status::Done)
}
