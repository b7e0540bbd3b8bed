use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::{self, BoundsArgs, DialectArgs, Jobs, Seed};
use super::console::{self, BAD, styled};
use super::failure::{Failure, Status};
use super::solver::{self, RunArgs};
use super::{bugs, interrupt};
use crate::Grid;
use crate::bugs::Bug;
use crate::disk::{self, Destination};
use crate::judge::SettersSolution;
use crate::messages::say;
use crate::puzzle::Bounds;
use crate::puzzle::text::printable_path;
use crate::render::page;
use crate::runner::{Settings, Solver};
use crate::suite::{self, Builder, Suite, SuiteTest, WrongSolution};
use crate::testset::{self, FORMATS, Judge, LICENSES, Package, PackageTest, Packed, Subtask};

const EXAMPLES: &str = "\
The time and memory limits go into the package.

Examples:
  devilcity suite --format luogu --seed 2027 --out p1301.zip
  devilcity suite --subtask 30:cols=1..10,rows=1..10 --subtask 70 --out tests
  devilcity suite --include mine.in --kill wrong.cpp --name jump --out tests
  devilcity suite --format lemon --name city --samples 2 --subtask 20:answer=never --subtask 80 --out contest
  devilcity suite --format lemon --name city --handout city.html --out contest
  devilcity suite --cols 1..240 --rows 1..170 --header rows-cols --never-word=-1 --out tests
  devilcity suite --format kattis --owner 'Our Club' --license cc-by-sa --out devilcity";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder, or a name that ends in .zip
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The judge
    #[arg(long, value_name = "F", default_value = "plain", ignore_case = true, value_parser = format())]
    format: &'static dyn Judge,
    /// How many tests
    #[arg(long, value_name = "K", default_value_t = 20, value_parser = args::whole::<1, 100>)]
    count: u64,
    /// How many small samples to add, apart from the tests
    #[arg(long, value_name = "K", value_parser = args::whole::<0, 20>)]
    samples: Option<u64>,
    #[command(flatten)]
    seed: Seed,
    /// A score and its bounds, such as 30:cols=1..10,rows=1..10 or 20:answer=never; the scores must sum to 100
    #[arg(long, value_name = "SPEC")]
    subtask: Vec<Subtask>,
    /// What the tests' file names start with
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// A test of your own
    #[arg(long, value_name = "FILE")]
    include: Vec<PathBuf>,
    /// A wrong solution of your own, which must fail
    #[arg(long, value_name = "SOURCE")]
    kill: Vec<PathBuf>,
    /// Also write the statement as a page to print
    #[arg(long, value_name = "FILE.html")]
    handout: Option<PathBuf>,
    /// Who holds the rights (kattis)
    #[arg(long, value_name = "TEXT")]
    owner: Option<String>,
    /// cc0, cc-by, cc-by-sa, public-domain, educational or permission (kattis)
    #[arg(long, value_name = "NAME", value_parser = license)]
    license: Option<&'static str>,
    #[command(flatten)]
    bounds: BoundsArgs,
    #[command(flatten)]
    dialect: DialectArgs,
    #[command(flatten)]
    jobs: Jobs,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    run: RunArgs,
}

fn format() -> impl TypedValueParser<Value = &'static dyn Judge> {
    let judge = |name: String| {
        FORMATS
            .into_iter()
            .find(|judge| judge.name().eq_ignore_ascii_case(&name))
            .unwrap_or(FORMATS[0])
    };
    PossibleValuesParser::new(FORMATS.map(Judge::name)).map(judge)
}

fn license(name: &str) -> Result<&'static str, String> {
    testset::license(name).ok_or_else(|| say!("clap-values", values = LICENSES.join(", ")))
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let bounds = &args.bounds.over(Bounds::CONTEST);
    let settings = args.run.settings(args.dialect.dialect())?;
    let dialect = &settings.dialect;
    let subtasks = &Subtask::fitted(&args.subtask, bounds)?;
    let count = args.count as usize;
    let samples = args.samples.unwrap_or(0) as usize;
    let destination = Destination {
        path: &args.out,
        force: args.force,
    };
    // It has no tests yet, so that what the judge would refuse is refused before they are made.
    let package = Package {
        title: &destination.title(),
        is_zip: destination.is_zip(),
        tests: &[],
        samples: &[],
        subtasks,
        bounds,
        dialect,
        seed: "",
        name: args.name.as_deref(),
        time_ms: settings.limits.time.as_millis() as u64,
        memory_mb: settings.limits.memory >> 20,
        owner: args.owner.as_deref(),
        license: args.license,
    };
    testset::check(args.format, &package, count)?;
    destination.check(args.format)?;
    if let Some(path) = &args.handout {
        disk::ensure_free(path, args.force)?;
    }
    let included = &read_included(args)?;
    let solutions = prepare_wrong_solutions(args, &settings)?;
    let wrong_solutions: &Vec<&dyn WrongSolution> =
        &solutions.iter().map(|solution| solution as _).collect();

    interrupt::arm();
    let seed = &args.seed.or_fresh();
    let bar = console::spinner(say!("doing-suite"));
    let suite = Builder {
        seed,
        count,
        bounds,
        dialect,
        subtasks,
        included,
        wrong_solutions,
        has_sample: samples == 0,
        sums_scores: args.format.sums_scores(),
        jobs: args.jobs.count(),
    }
    .build()?;
    let tests: Vec<PackageTest> = suite.tests.iter().map(Into::into).collect();
    let package = Package {
        tests: &tests,
        samples: &suite::samples(samples, bounds, seed, &suite.tests)?,
        seed,
        ..package
    };
    bar.finish_and_clear();
    let packed = testset::pack(args.format, &package)?;
    let others = destination.write(&packed)?;
    if let Some(path) = &args.handout {
        disk::write_file(
            path,
            page::handout(args.format, &package).as_bytes(),
            args.force,
        )?;
    }

    console::print(table(&suite, &packed, &package))?;
    console::print(verdict(&suite, &args.out))?;
    if !packed.samples_beside.is_empty() {
        console::note(say!(
            "suite-samples-beside",
            folder = destination.samples_folder()?.display()
        ));
    }
    if packed.statement_beside.is_some() {
        console::note(say!(
            "suite-statement-beside",
            path = destination.statement_path()?.display()
        ));
    }
    for note in &suite.notes {
        console::note(note);
    }
    for remark in testset::remarks(args.format, &package) {
        console::note(remark);
    }
    if let Some(first) = others.first() {
        console::note(say!(
            "suite-other-tests",
            folder = args.out.display(),
            count = others.len(),
            first = format!("{first:?}")
        ));
    }
    Ok(Status::fault_if(
        !suite.missed.is_empty() || !suite.survivors.is_empty(),
    ))
}

fn read_included(args: &Args) -> Result<Vec<(String, Grid)>, Failure> {
    let mut included = Vec::new();
    for path in &args.include {
        let (grid, _) = args.dialect.read_grid(path)?;
        included.push((file_name(path), grid));
    }
    Ok(included)
}

fn prepare_wrong_solutions(
    args: &Args,
    settings: &Settings,
) -> Result<Vec<SettersSolution>, Failure> {
    let mut solutions = Vec::new();
    for path in &args.kill {
        let program = solver::prepare(&Solver::File(path.clone()), &args.run, settings)?;
        solutions.push(SettersSolution {
            name: file_name(path),
            program,
            jobs: args.jobs.count(),
        });
    }
    Ok(solutions)
}

fn file_name(path: &Path) -> String {
    printable_path(path.file_name().map_or(path, Path::new))
}

fn table(suite: &Suite, packed: &Packed, package: &Package<'_>) -> String {
    const SUBTASK_COLUMN: usize = 1;
    let mut rows = vec![console::heading([
        say!("head-test"),
        say!("head-subtask"),
        say!("head-score"),
        say!("head-shape"),
        say!("head-answer"),
        say!("head-purpose"),
        say!("head-catches"),
    ])];
    for (test, path) in suite.tests.iter().zip(&packed.inputs) {
        rows.push(vec![
            file_name(Path::new(path)),
            (test.subtask + 1).to_string(),
            test.score.to_string(),
            test.case.grid.shape_text(),
            package.dialect.word(test.case.answer),
            test.purpose.to_string(),
            catches_text(test, suite),
        ]);
    }
    if !package.subtasks.is_empty() {
        return console::table("lrrrr", &rows);
    }
    for row in &mut rows {
        row.remove(SUBTASK_COLUMN);
    }
    console::table("lrrr", &rows)
}

/// What a test catches, as far as a line has room: the setter's own solutions first, then the rarest bugs.
fn catches_text(test: &SuiteTest, suite: &Suite) -> String {
    const NAMED: usize = 2;
    let catchers = |name: &String| {
        suite
            .tests
            .iter()
            .filter(|test| test.catches.contains(name))
            .count()
    };
    let mut names = test.catches.clone();
    names.sort_by_key(|name| (Bug::named(name).is_some(), catchers(name)));
    if names.len() <= NAMED {
        return names.join(", ");
    }
    format!("{} +{}", names[..NAMED].join(", "), names.len() - NAMED)
}

fn verdict(suite: &Suite, out: &Path) -> String {
    let tally = bugs::tally(suite.missed.len(), suite.ruled_out.len());
    let mut lines = vec![
        String::new(),
        say!(
            "suite-wrote",
            count = suite.tests.len(),
            path = out.display(),
            tally
        ),
    ];
    lines.extend(bugs::ruled_out_line(&suite.ruled_out));
    if !suite.missed.is_empty() {
        lines.push(styled(
            BAD,
            say!("suite-missed", names = bugs::names(&suite.missed)),
        ));
    }
    lines.extend(
        suite
            .survivors
            .iter()
            .map(|name| styled(BAD, say!("suite-survivor", name))),
    );
    lines.join("\n")
}
