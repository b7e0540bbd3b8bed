use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::args::{self, BoundsArgs, DialectArgs, Effort, Jobs};
use super::failure::{Failure, Status};
use super::feedback::Feedback;
use super::solver::{self, RunArgs};
use super::{class, console, interrupt, results, spreadsheet};

use crate::disk;
use crate::judge::{
    Absence, Builder, Class, Contestant, Input, LANGUAGE_NAMES, Loss, Marker, MistakeFinder,
    PreparedTests, TimeFactors,
};
use crate::messages::{compile_messages, listed, say};
use crate::puzzle::Bounds;
use crate::puzzle::text::{printable, printable_path};
use crate::render::page::ClassPages;
use crate::runner::{self, Confinement, Family, LuoguRules, Secrets, Settings, Solver};

const EXAMPLES: &str = "\
A package's own scores and limits are used, unless a limit is given here.

Examples:
  devilcity judge p1301.zip sol.cpp
  devilcity judge tests std.cpp brute.py wrong.java
  devilcity judge contest --class source --csv scores.csv
  devilcity judge city.zip --class source --problem city --time-factor python=10 --feedback pages
  devilcity judge failures/mark-by-cell.in -- node sol.js";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder or a zip of .in files, or one .in file
    tests: PathBuf,
    /// Source files or executables
    #[arg(value_name = "SOLVER", required_unless_present_any = ["command", "class"])]
    solvers: Vec<PathBuf>,
    /// One more solver, as a command to run
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Mark a class: a folder with one source file, or one folder, for each contestant
    #[arg(long, value_name = "DIR", conflicts_with_all = ["solvers", "command"])]
    class: Option<PathBuf>,
    /// Where folders hold several problems, the name of this one [default: the package's]
    #[arg(long, value_name = "NAME", requires = "class")]
    problem: Option<String>,
    /// Write a page for each contestant with their mistakes, and an index for the coach
    #[arg(long, value_name = "DIR", requires = "class")]
    feedback: Option<PathBuf>,
    /// Give a language more time, such as python=10 [default: as the package's judge does]
    #[arg(long, value_name = "LANGUAGE=FACTOR", value_parser = time_factor)]
    time_factor: Vec<(Family, f64)>,
    /// Run a class's programs with your own rights, so that they can read the answers and change your files
    #[arg(long, requires = "class")]
    no_sandbox: bool,
    /// Also write the ranking as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
    /// Hand over each test's own bytes, as a judge does, instead of the strict format
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    bounds: BoundsArgs,
    #[command(flatten)]
    dialect: DialectArgs,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    effort: Effort,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

fn time_factor(text: &str) -> Result<(Family, f64), String> {
    const MOST: u32 = 100;

    let expected = || {
        say!(
            "factor-expected",
            languages = listed(LANGUAGE_NAMES.map(|(name, _)| name))
        )
    };
    let (language, factor) = text.split_once('=').ok_or_else(expected)?;
    let known = LANGUAGE_NAMES
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(language.trim()));
    Ok((
        known.ok_or_else(expected)?.1,
        args::decimal::<MOST>(factor)?,
    ))
}

impl Args {
    fn feedback(&self) -> Option<Feedback<'_>> {
        Some(Feedback {
            folder: self.feedback.as_deref()?,
            force: self.force,
        })
    }
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    solver::ensure_not_source(&args.tests)?;
    if let Some(path) = &args.csv {
        disk::ensure_free(path, args.force)?;
    }
    let set = disk::read_tests(&args.tests)?;
    let bounds = args
        .bounds
        .over(set.variant.bounds.clone().unwrap_or(Bounds::CONTEST));
    let settings = args
        .run
        .settings(args.dialect.over(set.variant.dialect.clone()))?;
    let tests = PreparedTests::new(set, &settings.dialect, args.run.limits(), args.jobs.count())?;
    for note in &tests.notes {
        console::note(note);
    }
    let settings = fitted_to(&tests, settings, args);

    interrupt::arm();
    let time_factors = &TimeFactors::new(&args.time_factor, tests.config.time_factors);
    let builder = Builder {
        settings: &settings,
        time_factors,
        jobs: args.jobs.count(),
    };
    let mut contestants = match &args.class {
        Some(folder) => build_class(args, folder, &tests, &builder)?,
        None => build_named(args, &builder)?,
    };
    for taken in time_factors
        .taken_from_the_judge(contestants.iter().flat_map(|contestant| &contestant.solver))
    {
        console::note(taken);
    }
    mark(args, &tests, &settings, &mut contestants)?;
    if args.class.is_some() {
        find_mistakes(args, &tests, &bounds, &mut contestants)?;
        contestants.sort_by(|a, b| {
            a.is_reference
                .cmp(&b.is_reference)
                .then(b.score().total_cmp(&a.score()))
        });
    }

    if args.json {
        console::print_json(&results::json(&contestants, &tests))?;
    } else if args.class.is_some() {
        console::print(class::ranking(&contestants, &tests))?;
    } else {
        console::print(results::table(&contestants, &tests, &settings.dialect))?;
    }
    if let Some(path) = &args.csv {
        disk::write_file(path, &spreadsheet::of(&contestants, &tests)?, args.force)?;
    }
    if let Some(feedback) = args.feedback() {
        feedback.write(&ClassPages {
            contestants: &contestants,
            tests: &tests,
            dialect: &settings.dialect,
        })?;
    }
    for contestant in &contestants {
        show_later_notes(contestant);
    }
    Ok(status(args, &contestants))
}

fn fitted_to(tests: &PreparedTests, mut settings: Settings, args: &Args) -> Settings {
    settings.limits = tests.highest_limits();
    settings.file_names = settings.file_names.or(tests.config.file_names.clone());
    let is_another_contest = args.class.is_some() || settings.file_names.is_some();
    if is_another_contest && settings.luogu == LuoguRules::Checked {
        settings.luogu = LuoguRules::Ignored;
    }
    settings
}

fn find_mistakes(
    args: &Args,
    tests: &PreparedTests,
    bounds: &Bounds,
    contestants: &mut [Contestant],
) -> Result<(), Failure> {
    let finder = MistakeFinder {
        tests,
        bounds,
        jobs: args.jobs.count(),
        effort: args.effort.factor,
    };
    if let Some(feedback) = args.feedback() {
        return feedback.explain(&finder, contestants);
    }
    let bar = console::progress(say!("doing-naming"), contestants.len() as u64);
    Ok(finder.name_all(contestants, &|| bar.inc(1))?)
}

/// The likeliest first.
fn problem_names(
    args: &Args,
    tests: &PreparedTests,
    settings: &Settings,
    class: &Class,
) -> Vec<String> {
    if let Some(name) = &args.problem {
        return vec![name.clone()];
    }
    let input_file = settings
        .file_names
        .as_ref()
        .and_then(|names| names.input.as_deref());
    let stem = |path: &Path| Some(path.file_prefix()?.to_string_lossy().into_owned());
    let mut names = Vec::from_iter(input_file.map(Path::new).and_then(stem));
    // Tests may be called `data`, as one pupil's generator is.
    let guesses = tests
        .name_of_all_tests()
        .into_iter()
        .chain(stem(&args.tests));
    names.extend(guesses.filter(|name| class.has_a_problem_named(name)));
    names
}

fn build_class(
    args: &Args,
    folder: &Path,
    tests: &PreparedTests,
    builder: &Builder<'_>,
) -> Result<Vec<Contestant>, Failure> {
    let mut class = Class::read(folder)?;
    if let Some(feedback) = args.feedback() {
        feedback.prepare(&mut class)?;
    }
    let secret_places = secret_places(args, folder);
    if args.no_sandbox {
        console::note(say!("sandbox-off"));
    } else {
        class.set_aside_links_to(&secret_places, folder);
    }
    let names = problem_names(args, tests, builder.settings, &class);
    if class.keep_to_problem(&names).is_none()
        && let Some(problem) = &args.problem
    {
        console::note(say!("class-no-such-problem", problem = printable(problem)));
    }
    if !class.left_out.is_empty() {
        let files = listed(class.left_out.iter().map(|path| printable_path(path)));
        console::note(say!("class-left-out", files));
    }
    if class.entries.is_empty() {
        return Err(Failure::new(say!("class-empty", path = folder.display())));
    }
    let secrets = (!args.no_sandbox).then(|| secrets(&secret_places));
    let bar = console::progress(say!("doing-compile"), class.entries.len() as u64);
    Ok(builder.build_class(&class, secrets.as_ref(), &|| bar.inc(1))?)
}

/// What a class must not read, unless it runs without a sandbox.
fn secret_places(args: &Args, class_folder: &Path) -> Vec<PathBuf> {
    let mut paths = disk::places_of_answers(&args.tests);
    paths.push(class_folder.into());
    // An earlier run's pages hold everybody's code.
    paths.extend(args.feedback.clone().filter(|folder| folder.exists()));
    paths
}

/// It tells where the system cannot keep them.
fn secrets(places: &[PathBuf]) -> Arc<Secrets> {
    match runner::confinement() {
        Confinement::Whole => {}
        Confinement::Partial => console::note(say!("sandbox-partial")),
        Confinement::Absent => console::note(say!("sandbox-absent")),
    }
    Arc::new(Secrets::new(places))
}

fn build_named(args: &Args, builder: &Builder<'_>) -> Result<Vec<Contestant>, Failure> {
    let mut solvers: Vec<Solver> = args.solvers.iter().cloned().map(Solver::File).collect();
    if !args.command.is_empty() {
        solvers.push(Solver::Command(args.command.clone()));
    }
    let mut named = Vec::new();
    for solver in solvers {
        solver::check(&solver)?;
        named.push((solver::name(&solver), solver));
    }
    let contestants = builder.build_named(&named)?;
    for Contestant { name, program, .. } in &contestants {
        match program {
            Ok(program) => args.run.show_build(name, program),
            Err(Absence::DoesNotCompile(error)) => {
                args.run.show_failed_build(error);
                console::error(&say!(
                    "about",
                    subject = name,
                    message = compile_messages(error)
                ));
            }
            Err(_) => {}
        }
    }
    Ok(contestants)
}

fn mark(
    args: &Args,
    tests: &PreparedTests,
    settings: &Settings,
    contestants: &mut [Contestant],
) -> Result<(), Failure> {
    let input = if args.raw || settings.luogu == LuoguRules::Followed {
        Input::OwnBytes
    } else {
        Input::StrictFormat
    };
    let programs = contestants
        .iter()
        .filter(|contestant| contestant.program.is_ok())
        .count();
    let bar = console::progress(say!("doing-judge"), (programs * tests.tests.len()) as u64);
    let marker = Marker {
        tests,
        input,
        jobs: args.jobs.count(),
    };
    Ok(marker.mark_all(contestants, &|| bar.inc(1))?)
}

fn show_later_notes(contestant: &Contestant) {
    let (Ok(program), Some(card)) = (&contestant.program, &contestant.card) else {
        return;
    };
    let name = &printable(&contestant.name);
    for note in program.later_notes() {
        solver::note_about(name, note);
    }
    if let Some((test, difference)) = &card.raw_difference {
        solver::note_about(
            name,
            say!("about", subject = printable(test), message = difference),
        );
    }
    if !contestant.cut_short.is_empty() {
        let stage = listed(&contestant.cut_short);
        solver::note_about(name, say!("cut-short", stage, flag = "--effort"));
    }
}

fn status(args: &Args, contestants: &[Contestant]) -> Status {
    let losses: Vec<Loss> = contestants.iter().filter_map(Contestant::loss).collect();
    // In a class, a source that does not compile is only its author's loss.
    let is_own_source_broken = args.class.is_none() && losses.contains(&Loss::DoesNotCompile);
    if is_own_source_broken || losses.contains(&Loss::NotMarked) {
        return Status::CouldNotRun;
    }
    Status::fault_if(!losses.is_empty())
}
