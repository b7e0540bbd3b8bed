use std::path::{Path, PathBuf};

use super::args::{self, BoundsArgs, DialectArgs, Input};
use super::console::{self, BAD, GOOD, styled};
use super::failure::{Failure, Status};
use crate::disk;
use crate::messages::say;
use crate::puzzle::Bounds;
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
    let (mut checked, mut invalid, mut unread) = (0, 0, None);
    for path in &args.files {
        let (inputs, variant) = read_inputs(path).unwrap_or_else(|failure| {
            unread = Some(console::report(failure));
            Default::default()
        });
        let (bounds, dialect) = (
            args.bounds.over(variant.bounds.unwrap_or(Bounds::CONTEST)),
            args.dialect.over(variant.dialect),
        );
        checked += inputs.len();
        for Input { name, bytes } in inputs {
            let result = dialect.validate(&bytes, &bounds);
            invalid += usize::from(result.is_err());
            console::print(match result {
                Ok(grid) => say!(
                    "validate-good",
                    name,
                    word = styled(GOOD, say!("valid")),
                    shape = grid.shape_text()
                ),
                Err(error) => say!(
                    "validate-bad",
                    name,
                    word = styled(BAD, say!("invalid")),
                    error
                ),
            })?;
        }
    }
    if checked > 1 {
        console::tell(say!("validate-total", checked, invalid));
    }
    Ok(unread.unwrap_or(Status::fault_if(invalid > 0)))
}

/// Shells on Windows do not expand `*.in`, so a folder stands for its inputs.
fn read_inputs(path: &Path) -> Result<(Vec<Input>, Variant), Failure> {
    if !path.is_dir() && !disk::ends_with(path, "zip") {
        return Ok((vec![Input::read(path)?], disk::variant_of_file(path)));
    }
    let set = disk::read_tests(path)?;
    let inputs = set.tests.into_iter().map(|test| Input {
        name: args::shown(&path.join(test.name.trim_start_matches('/'))),
        bytes: test.input,
    });
    Ok((inputs.collect(), set.variant))
}
