use std::path::{Path, PathBuf};

use super::args::{self, Bounds, Jobs, Seed};
use super::console::{self, BAD};
use super::failure::{self, Failure, Status};
use super::solver::{self, RunArgs};
use super::{bugs, shell};
use crate::Grid;
use crate::bugs::Bug;
use crate::disk::{self, DiskError, Staging};
use crate::generate::Request;
use crate::runner::Solver;
use crate::stress::Subject;
use crate::suite::{Builder, Subtask, Suite};
use crate::testset::formats::{self, Format, Package, Packed};
use crate::testset::{self, TestSet};

const EXAMPLES: &str = "\
The time and memory limits go into the package.

Examples:
  devilcity suite --format luogu --seed 2027 --out p1301.zip
  devilcity suite --subtask 30:cols=1..10,rows=1..10 --subtask 70 --out tests
  devilcity suite --include mine.in --kill wrong.cpp --name jump --out tests
  devilcity suite --format kattis --owner 'Our Club' --license cc-by-sa --out devilcity";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder, or a name that ends in .zip
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The judge
    #[arg(long, value_name = "F", default_value = "plain", ignore_case = true)]
    format: Format,
    /// How many tests
    #[arg(long, value_name = "K", default_value_t = 20, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
    #[command(flatten)]
    seed: Seed,
    /// A score and its bounds, such as 30:cols=1..10,rows=1..10; the scores must sum to 100
    #[arg(long, value_name = "SPEC", value_parser = subtask)]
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
    /// Who holds the rights (kattis)
    #[arg(long, value_name = "TEXT")]
    owner: Option<String>,
    /// cc0, cc-by, cc-by-sa, public-domain, educational or permission (kattis)
    #[arg(long, value_name = "NAME", value_parser = formats::license)]
    license: Option<&'static str>,
    #[command(flatten)]
    bounds: Bounds,
    #[command(flatten)]
    jobs: Jobs,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    run: RunArgs,
}

fn subtask(spec: &str) -> Result<Subtask, String> {
    let (score, bounds) = spec.split_once(':').unwrap_or((spec, ""));
    let score = score
        .trim()
        .parse()
        .ok()
        .filter(|score| (1..=100).contains(score))
        .ok_or("it must start with a score from 1 to 100")?;
    Ok(Subtask { score, limits: args::contest_bounds(bounds)? })
}

impl Args {
    fn subtasks(&self, limits: &Request) -> Result<Vec<Subtask>, Failure> {
        let sum: u32 = self.subtask.iter().map(|task| task.score).sum();
        if sum != 100 && !self.subtask.is_empty() {
            let hint = if sum < 100 { format!("; add `--subtask {}` for the rest", 100 - sum) } else { String::new() };
            return Err(Failure::new(format!("the subtasks' scores sum to {sum}, not 100{hint}")));
        }
        let narrowed = |task: &Subtask| match task.limits.within(limits) {
            Some(limits) => Ok(Subtask { score: task.score, limits }),
            None => Err(Failure::new(format!(
                "the subtask {} lies outside --cols, --rows and --values",
                task.limits.bounds_text()
            ))),
        };
        self.subtask.iter().map(narrowed).collect()
    }

    fn is_zip(&self) -> bool {
        disk::ends_with(&self.out, "zip")
    }

    fn manifest_beside(&self) -> Result<PathBuf, Failure> {
        testset::manifest::beside(&self.out).ok_or_else(|| Failure::new("--out needs a name"))
    }

    /// Refuses early what would be refused after the work.
    fn check_destination(&self) -> Result<(), Failure> {
        if self.is_zip() {
            disk::ensure_free(&self.out, self.force)?;
        } else if !self.force && self.out.join("manifest.json").exists() {
            return Err(DiskError::Exists(self.out.join("manifest.json")).into());
        }
        if self.format == Format::Luogu {
            disk::ensure_free(&self.manifest_beside()?, self.force)?;
        }
        Ok(())
    }

    fn format_notes(&self, time_ms: u64) -> Vec<&'static str> {
        let is_kattis = self.format == Format::Kattis;
        let name = if self.is_zip() { self.out.file_stem() } else { self.out.file_name() }.unwrap_or_default();
        let is_short_name =
            name.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let lacks_rights = self.license.is_none() || (self.owner.is_none() && self.license != Some("public domain"));
        let notes = [
            (self.format == Format::Uoj && !time_ms.is_multiple_of(1000), "some UOJ sites take only whole seconds"),
            (is_kattis && !is_short_name, "Kattis wants a package's name to be lower-case letters and digits"),
            (is_kattis && lacks_rights, "verifyproblem will warn until both --owner and --license are given"),
            (
                !is_kattis && (self.owner.is_some() || self.license.is_some()),
                "only the kattis format has a place for --owner and --license",
            ),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
    }
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let limits = args::within_contest(args.bounds.over(Request::contest())).map_err(Failure::new)?;
    let (subtasks, settings, count) = (args.subtasks(&limits)?, args.run.settings(None)?, usize::from(args.count));
    let package = Package {
        format: args.format,
        zipped: args.is_zip(),
        tests: &[],
        subtasks: &subtasks,
        limits: &limits,
        seed: "",
        name: args.name.as_deref(),
        time_ms: settings.time.as_millis() as u64,
        memory_mb: settings.memory >> 20,
        owner: args.owner.as_deref(),
        license: args.license,
    };
    package.check(count)?;
    args.check_destination()?;
    let included = args
        .include
        .iter()
        .map(|path| Ok((file_name(path), args::read_grid(path)?)))
        .collect::<Result<Vec<(String, Grid)>, Failure>>()?;
    for (place, (name, grid)) in included.iter().enumerate() {
        if let Some((twin, _)) = included[..place].iter().find(|(_, other)| other == grid) {
            console::note(format_args!("{name} is the same grid as {twin}, so it is included once"));
        }
    }
    let programs = args
        .kill
        .iter()
        .map(|path| solver::prepare(&Solver::File(path.clone()), &settings))
        .collect::<Result<Vec<_>, _>>()?;
    let victims: Vec<(String, &dyn Subject)> =
        args.kill.iter().zip(&programs).map(|(path, program)| (file_name(path), program as _)).collect();

    failure::clean_up_on_interrupt();
    let (seed, jobs) = (&args.seed.or_fresh(), args.jobs.count());
    let bar = console::progress("choosing tests", 1);
    let suite = Builder {
        seed,
        count,
        limits: &limits,
        subtasks: &subtasks,
        included: &included,
        victims: &victims,
        sums_scores: args.format == Format::Luogu,
        jobs,
        quote: shell::posix,
    }
    .build()?;
    bar.finish_and_clear();
    let packed = Package { tests: &suite.tests, seed, ..package }.pack()?;
    write(args, &packed)?;

    console::print(table(&suite, &packed, !subtasks.is_empty()))?;
    console::print(verdict(&suite, &args.out))?;
    suite.notes.iter().map(String::as_str).chain(args.format_notes(package.time_ms)).for_each(console::note);
    leftovers(args, &packed).into_iter().for_each(console::note);
    Ok(Status::fault_if(!suite.missed.is_empty() || !suite.survivors.is_empty()))
}

fn file_name(path: &Path) -> String {
    crate::puzzle::text::printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn write(args: &Args, packed: &Packed) -> Result<(), Failure> {
    if args.is_zip() {
        disk::write_file(&args.out, &testset::zip(&packed.files)?, args.force)?;
    } else {
        let staging = Staging::new(&args.out, args.force)?;
        packed.files.iter().try_for_each(|(name, bytes)| staging.write(name, bytes))?;
        staging.commit()?;
    }
    if let Some(manifest) = &packed.beside {
        disk::write_file(&args.manifest_beside()?, manifest, args.force)?;
    }
    Ok(())
}

/// A warning if the folder holds other tests, which a judge would take for part of the suite.
fn leftovers(args: &Args, packed: &Packed) -> Option<String> {
    let tests = args.out.is_dir().then(|| TestSet::read(&args.out))?.ok()?.tests;
    let others: Vec<&String> =
        tests.iter().map(|test| &test.name).filter(|&name| !packed.files.contains_key(name)).collect();
    let (folder, count) = (args.out.display(), console::counted(others.len(), "other test"));
    Some(format!(
        "{folder} also holds {count}, such as {:?}; remove them, or write to an empty folder",
        others.first()?
    ))
}

/// Each test with the bugs that it catches, the rarest first, as far as the line has room.
fn table(suite: &Suite, packed: &Packed, has_subtasks: bool) -> String {
    let catchers = |name: &String| suite.tests.iter().filter(|test| test.catches.contains(name)).count();
    let mut rows = vec![console::heading(&["test", "subtask", "score", "shape", "answer", "purpose", "catches"])];
    for (test, input) in suite.tests.iter().zip(&packed.inputs) {
        let mut catches = test.catches.clone();
        catches.sort_by_key(|name| (Bug::named(name).is_some(), catchers(name)));
        let more = catches.drain(catches.len().min(2)..).count();
        let catches = catches.join(", ") + &if more > 0 { format!(" +{more}") } else { String::new() };
        let (name, case) = (input.rsplit('/').next().unwrap_or(input), &test.case);
        let numbers = [test.subtask as u32 + 1, test.score].map(|number| number.to_string());
        rows.push(
            [
                &[name.into()],
                &numbers[..],
                &[case.grid.shape_text(), case.answer.to_string(), test.purpose.clone(), catches],
            ]
            .concat(),
        );
    }
    if !has_subtasks {
        rows.iter_mut().for_each(|row| drop(row.remove(1)));
    }
    console::table(if has_subtasks { "lrrrr" } else { "lrrr" }, &rows)
}

fn verdict(suite: &Suite, out: &Path) -> String {
    let mut text = format!(
        "\nwrote {} to {}; they catch {} (the manifest lists them test by test)",
        console::counted(suite.tests.len(), "test"),
        out.display(),
        bugs::tally(suite.missed.len(), suite.ruled_out.len()),
    );
    text.extend(bugs::ruled_out_line(&suite.ruled_out).map(|line| format!("\n{line}")));
    if !suite.missed.is_empty() {
        text += &format!("\n{BAD}not caught{BAD:#} within this count and these bounds: {}", bugs::names(&suite.missed));
    }
    text.extend(suite.survivors.iter().map(|name| {
        format!("\n{BAD}could not break {name}{BAD:#}: it passed the suite and a stress test, so it may be right")
    }));
    text
}
