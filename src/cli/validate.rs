use std::path::PathBuf;

use super::args;
use super::console::{self, BAD, GOOD};
use super::failure::{Failure, Status};
use crate::Grid;

const EXAMPLES: &str = "\
Examples:
  devilcity validate tests/*.in
  devilcity gen | devilcity validate";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The inputs; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (mut invalid, mut unread) = (false, None);
    for path in &args.files {
        match args::read_input(path).map(|(name, bytes)| (name, Grid::validate(&bytes))) {
            Ok((name, Ok(grid))) => {
                console::print(format_args!("{name}: {GOOD}valid{GOOD:#} ({})", grid.shape_text()))?
            }
            Ok((name, Err(error))) => {
                invalid = true;
                console::print(format_args!("{name}: {BAD}invalid{BAD:#}: {error}"))?;
            }
            Err(failure) => unread = Some(failure.report()),
        }
    }
    Ok(unread.unwrap_or(Status::fault_if(invalid)))
}
