use std::path::{Path, PathBuf};

use super::args;
use super::console::{self, BAD, GOOD};
use super::failure::{Failure, Status};
use crate::puzzle::text;
use crate::testset::TestSet;
use crate::{Grid, disk};

const EXAMPLES: &str = "\
`devilcity audit` also checks the answers, and what the tests catch.

Examples:
  devilcity validate 01.in 02.in
  devilcity validate tests
  devilcity gen | devilcity validate";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Inputs, or folders and zips of .in files; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (mut checked, mut invalid, mut unread) = (0, 0, None);
    for path in &args.files {
        let inputs = read_inputs(path).unwrap_or_else(|failure| {
            unread = Some(failure.report());
            Vec::new()
        });
        checked += inputs.len();
        for (name, bytes) in inputs {
            match Grid::validate(&bytes) {
                Ok(grid) => console::print(format_args!("{name}: {GOOD}valid{GOOD:#} ({})", grid.shape_text()))?,
                Err(error) => {
                    invalid += 1;
                    console::print(format_args!("{name}: {BAD}invalid{BAD:#}: {error}"))?;
                }
            }
        }
    }
    if checked > 1 {
        console::tell(format_args!("{checked} inputs, {invalid} invalid"));
    }
    Ok(unread.unwrap_or(Status::fault_if(invalid > 0)))
}

/// Shells on Windows do not expand `*.in`, so a folder stands for its inputs.
fn read_inputs(path: &Path) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    if !path.is_dir() && !disk::ends_with(path, "zip") {
        return Ok(vec![args::read_input(path)?]);
    }
    let shown = |name: &str| text::printable(&path.join(name.trim_start_matches('/')).display().to_string());
    Ok(TestSet::read(path)?.tests.into_iter().map(|test| (shown(&test.name), test.input)).collect())
}
