use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::{BoundsArgs, DialectArgs, Jobs};
use super::console::{self, BAD, BOLD, GOOD, styled};
use super::failure::{Failure, Status};
use super::solver::{self, RunArgs};
use super::{class, interrupt, report};
use crate::judge::{self, Absence, Contestant, Marked, Paper};
use crate::messages::say;
use crate::puzzle::{Bounds, Dialect, text};
use crate::runner::{Settings, Solver, StartError, flag_family};
use crate::stress::Verdict;
use crate::testset::answer_json;
use crate::{disk, parallel};

const EXAMPLES: &str = "\
A package's own scores and limits are used, unless a limit is given here.

Examples:
  devilcity judge p1301.zip sol.cpp
  devilcity judge tests std.cpp brute.py wrong.java
  devilcity judge contest --class source --csv scores.csv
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
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    solver::ensure_not_source(&args.tests)?;
    args.csv
        .iter()
        .try_for_each(|path| disk::ensure_free(path, args.force))?;
    let (set, jobs) = (disk::read_tests(&args.tests)?, args.jobs.count());
    let bounds = args
        .bounds
        .over(set.variant.bounds.clone().unwrap_or(Bounds::CONTEST));
    let mut settings = args
        .run
        .settings(args.dialect.over(set.variant.dialect.clone()))?;
    let paper = Paper::new(set, &settings.dialect, args.run.limits(), jobs)?;
    paper.notes.iter().for_each(console::note);
    settings.limits = paper.limits();
    settings.file_names = settings.file_names.or(paper.config.file_names.clone());
    settings.checks_for_luogu = args.class.is_none() && settings.file_names.is_none();

    interrupt::arm();
    let mut contestants = match &args.class {
        Some(folder) => prepare_class(folder, &settings, jobs)?,
        None => prepare_named(args, &settings)?,
    };
    let runs = contestants
        .iter()
        .filter(|contestant| contestant.program.is_ok())
        .count()
        * paper.questions.len();
    let bar = console::progress(say!("doing-judge"), runs as u64);
    judge::mark_all(
        &paper,
        &mut contestants,
        args.raw || settings.as_luogu,
        jobs,
        &|| bar.inc(1),
    )?;
    bar.finish_and_clear();
    if args.class.is_some() {
        let bar = console::progress(say!("doing-naming"), contestants.len() as u64);
        judge::name_bugs(&paper, &mut contestants, &bounds, jobs, &|| bar.inc(1));
        contestants.sort_by(|a, b| b.score().total_cmp(&a.score()));
        bar.finish_and_clear();
    }

    if args.json {
        let solvers: Value = contestants
            .iter()
            .map(|contestant| contestant_json(contestant, &paper))
            .collect();
        console::print_json(&json!({ "full_score": paper.full_score(), "solvers": solvers }))?;
    } else if args.class.is_some() {
        console::print(class::ranking(&contestants, &paper))?;
    } else {
        console::print(table(&contestants, &paper, &settings.dialect))?;
    }
    if let Some(path) = &args.csv {
        disk::write_file(path, &class::spreadsheet(&contestants, &paper)?, args.force)?;
    }
    contestants.iter().for_each(show_later_notes);
    let stops_the_run = |contestant: &Contestant| {
        contestant
            .program
            .as_ref()
            .is_err_and(|absence| absence.is_ours() || args.class.is_none())
    };
    let has_fault = contestants
        .iter()
        .any(|contestant| contestant.loss().is_some());
    Ok(if contestants.iter().any(stops_the_run) {
        Status::CouldNotRun
    } else {
        Status::fault_if(has_fault)
    })
}

/// `--compiler` and `--cflags` are for one language, which is C and C++ if any source is. They would fail the others.
fn settings_by_source<'a>(
    settings: &'a Settings,
    sources: impl IntoIterator<Item = &'a PathBuf>,
) -> impl Fn(Option<&PathBuf>) -> Settings {
    let meant = sources
        .into_iter()
        .filter_map(|path| flag_family(path))
        .min();
    move |source| {
        if source.and_then(|path| flag_family(path)) == meant {
            settings.clone()
        } else {
            Settings {
                compiler: None,
                flags: Vec::new(),
                ..settings.clone()
            }
        }
    }
}

fn prepare_class(
    folder: &Path,
    settings: &Settings,
    jobs: usize,
) -> Result<Vec<Contestant>, Failure> {
    let task = settings
        .file_names
        .as_ref()
        .and_then(|names| names.input.as_deref()?.split('.').next());
    let entries = judge::entries(folder, task)?;
    if entries.is_empty() {
        return Err(Failure::new(say!("class-empty", path = folder.display())));
    }
    let settings_for =
        settings_by_source(settings, entries.iter().flat_map(|entry| &entry.sources));
    let bar = console::progress(say!("doing-compile"), entries.len() as u64);
    Ok(parallel::map(jobs, &entries, |entry| {
        let contestant = Contestant::from_sources(
            &entry.name,
            &entry.sources,
            &settings_for(entry.sources.first()),
        );
        bar.inc(1);
        contestant
    }))
}

fn prepare_named(args: &Args, settings: &Settings) -> Result<Vec<Contestant>, Failure> {
    let command = Some(Solver::Command(args.command.clone())).filter(|_| !args.command.is_empty());
    let solvers: Vec<Solver> = args
        .solvers
        .iter()
        .cloned()
        .map(Solver::File)
        .chain(command)
        .collect();
    solvers.iter().try_for_each(solver::check)?;
    let settings_for = settings_by_source(settings, &args.solvers);
    let contestants = parallel::map(args.jobs.count(), &solvers, |solver| {
        let source = if let Solver::File(path) = solver {
            Some(path)
        } else {
            None
        };
        Contestant::prepare(&solver::name(solver), solver, &settings_for(source))
    });
    for Contestant { name, program, .. } in &contestants {
        match program {
            Ok(program) => solver::show_preparation(name, Ok(program)),
            Err(Absence::Start(error @ StartError::Compile(_))) => {
                solver::show_preparation(name, Err(error));
                console::error(&say!("about", subject = name, message = error));
            }
            // A mistyped name is no contestant's result.
            Err(Absence::Start(error)) => return Err(Failure::new(error.to_string())),
            Err(_) => {}
        }
    }
    Ok(contestants)
}

fn show_later_notes(
    Contestant {
        name,
        program,
        card,
        ..
    }: &Contestant,
) {
    let name = &text::printable(name);
    program
        .iter()
        .filter_map(|program| program.later_note())
        .for_each(|note| solver::note_about(name, note));
    if let Some((test, difference)) = card.as_ref().and_then(|card| card.raw_difference.as_ref()) {
        solver::note_about(
            name,
            say!(
                "about",
                subject = text::printable(test),
                message = difference
            ),
        );
    }
}

fn table(contestants: &[Contestant], paper: &Paper, dialect: &Dialect) -> String {
    // A file's name alone heads its column, unless two are alike.
    let short = |contestant: &Contestant| match &contestant.solver {
        Some(Solver::File(path)) => path
            .file_name()
            .map(|name| text::printable(&name.to_string_lossy())),
        _ => None,
    };
    let is_unique = |name: &String| {
        contestants
            .iter()
            .filter(|other| short(other).as_ref() == Some(name))
            .count()
            == 1
    };
    let titles = contestants.iter().map(|contestant| {
        short(contestant)
            .filter(is_unique)
            .unwrap_or_else(|| contestant.name.clone())
    });
    let mut rows = vec![console::heading(
        [say!("head-test"), say!("head-answer")]
            .into_iter()
            .chain(titles),
    )];
    for (place, question) in paper.questions.iter().enumerate() {
        let cell = |contestant: &Contestant| {
            let Some(Marked { run, verdict }) =
                contestant.card.as_ref().map(|card| &card.tests[place])
            else {
                return styled(BAD, "CE");
            };
            let (is_right, megabytes) = (
                *verdict == Verdict::Accepted,
                run.usage.memory as f64 / f64::from(1 << 20),
            );
            let got = if is_right || contestants.len() > 1 {
                String::new()
            } else {
                say!(
                    "judge-got",
                    got = report::outcome_text(&run.outcome, dialect)
                )
            };
            let verdict = styled(if is_right { GOOD } else { BAD }, format!("{verdict:3}"));
            format!(
                "{verdict} {:4} ms {megabytes:5.1} MB  {got}",
                run.usage.cpu.as_millis()
            )
            .trim_end()
            .into()
        };
        rows.push(
            [
                text::printable(&question.name),
                dialect.word(question.case.answer),
            ]
            .into_iter()
            .chain(contestants.iter().map(cell))
            .collect(),
        );
    }
    let scores = contestants.iter().map(|contestant| {
        format!(
            "{} / {}",
            styled(BOLD, contestant.score()),
            paper.full_score()
        )
    });
    rows.push(
        console::heading([say!("head-score"), String::new()])
            .into_iter()
            .chain(scores)
            .collect(),
    );
    console::table("lr", &rows)
}

fn contestant_json(contestant: &Contestant, paper: &Paper) -> Value {
    let absence = contestant.program.as_ref().err().map(ToString::to_string);
    let tests = paper.questions.iter().enumerate().map(|(place, question)| {
        let run = contestant.card.as_ref().map(|card| &card.tests[place].run);
        json!({
            "test": question.name,
            "verdict": class::verdict(contestant, place),
            "expected": answer_json(question.case.answer),
            "got": run.map_or_else(|| absence.clone().into(), |run| report::outcome_json(&run.outcome)),
            "time_ms": run.map_or(0, |run| run.usage.cpu.as_millis() as u64),
            "memory_kb": run.map_or(0, |run| run.usage.memory >> 10),
        })
    });
    json!({
        "solver": contestant.solver.as_ref().map_or_else(|| contestant.name.clone(), solver::name),
        "name": contestant.name,
        "score": contestant.score(),
        "subtasks": class::subtask_scores(contestant, paper),
        "bug": contestant.bug.map(|bug| bug.name()),
        "explanation": class::explanation(contestant),
        "error": absence,
        "tests": tests.collect::<Value>(),
    })
}
