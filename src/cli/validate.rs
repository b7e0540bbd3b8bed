use std::path::{Path, PathBuf};

use super::args::{BoundsArgs, DialectArgs, Input};
use super::console::{self, BAD, GOOD, styled};
use super::failure::{Failure, Status};
use crate::disk;
use crate::messages::say;
use crate::puzzle::Bounds;
use crate::puzzle::text::printable_path;
use crate::testset::Variant;

const EXAMPLES: &str = "\
The bounds are those given, else those in a suite's manifest, else the contest's.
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
    #[command(flatten)]
    bounds: BoundsArgs,
    #[command(flatten)]
    dialect: DialectArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let mut checked = 0;
    let mut invalid = 0;
    // A path that cannot be read does not keep the others from being checked.
    let mut status_of_unread = None;
    for path in &args.files {
        let (inputs, variant) = match read_inputs(path) {
            Ok(read) => read,
            Err(failure) => {
                status_of_unread = Some(console::report(failure));
                continue;
            }
        };
        let bounds = args.bounds.over(variant.bounds.unwrap_or(Bounds::CONTEST));
        let dialect = args.dialect.over(variant.dialect);
        for Input { name, bytes } in inputs {
            checked += 1;
            let line = match dialect.validate(&bytes, &bounds) {
                Ok(grid) => say!(
                    "validate-good",
                    name,
                    word = styled(GOOD, say!("valid")),
                    shape = grid.shape_text()
                ),
                Err(error) => {
                    invalid += 1;
                    say!(
                        "validate-bad",
                        name,
                        word = styled(BAD, say!("invalid")),
                        error
                    )
                }
            };
            console::print(line)?;
        }
    }
    if checked > 1 {
        console::tell(say!("validate-total", checked, invalid));
    }
    Ok(status_of_unread.unwrap_or(Status::fault_if(invalid > 0)))
}

/// Shells on Windows do not expand `*.in`, so a folder stands for its inputs.
fn read_inputs(path: &Path) -> Result<(Vec<Input>, Variant), Failure> {
    if !path.is_dir() && !disk::ends_with(path, "zip") {
        return Ok((vec![Input::read(path)?], disk::variant_of_file(path)));
    }
    let set = disk::read_tests(path)?;
    let inputs = set.tests.into_iter().map(|test| Input {
        name: printable_path(&path.join(test.name.trim_start_matches('/'))),
        bytes: test.input,
    });
    Ok((inputs.collect(), set.variant))
}
