use std::io::IsTerminal;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::args::{self, Bounds, Jobs, Seed};
use super::failure::{self, Failure, Status};
use super::{console, shell};
use crate::bugs::Bug;
use crate::disk::{self, Staging};
use crate::generate::{Case, Generator, Goal, Request};
use crate::parallel;
use crate::plan::Recipe;
use crate::testset::manifest::{Entry, Manifest};

const EXAMPLES: &str = "\
Without --cols and --rows a grid is 100×100; with --trap each side ranges over 1..100.

Examples:
  devilcity gen --answer 1000 --seed 1
  devilcity gen --cols 30 --rows 20 --answer never --out never.in
  devilcity gen --cols 10..100 --rows 10..100 --answer 50..500 --count 20 --out tests
  devilcity gen --answer longest --effort 4
  devilcity gen --trap mark-by-cell --cols 1..6 --rows 1..6";

/// How far the threads may run ahead of a slow case, so that memory does not grow with the number of cases.
const CELLS_AHEAD: usize = 2_000_000;
const CASES_AHEAD: usize = 4096;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    bounds: Bounds,
    /// any, reachable, never, longest, a number or a range
    #[arg(long, value_name = "A", default_value = "any", value_parser = args::goal)]
    answer: Goal,
    /// Make grids that this bug gets wrong (see `devilcity bugs`)
    #[arg(long, value_name = "BUG", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(Bug::all().iter().map(Bug::name)))]
    trap: Option<String>,
    #[command(flatten)]
    seed: Seed,
    /// How many grids to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    count: u64,
    /// The number of the first case; a case is the same in any batch
    #[arg(long, value_name = "I", default_value_t = 1, value_parser = clap::value_parser!(u64).range(..=u64::MAX / 2))]
    first: u64,
    /// NAME.in for one grid, or a folder for grids, answers and a manifest
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Multiplies the work that a search may do
    #[arg(long, value_name = "E", default_value = "1", value_parser = args::decimal::<1000>)]
    effort: f64,
    #[command(flatten)]
    jobs: Jobs,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
}

struct Batch {
    recipe: Recipe,
    seed: String,
    numbers: Range<u64>,
    jobs: usize,
    to_files: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let trap = args.trap.as_deref().and_then(Bug::named);
    let usual = if trap.is_some() { Request::contest() } else { Request::default() };
    let request = args.bounds.over(usual).goal(args.answer.clone()).effort(args.effort);
    let single_file = args.out.as_deref().filter(|path| disk::ends_with(path, "in") && !path.is_dir());
    if single_file.is_some() && args.count > 1 {
        return Err(Failure::new("a .in file holds one grid; give --out a folder for --count above 1"));
    }
    let is_file_name = |path: &&Path| {
        *path == Path::new("-") || ["zip", "txt", "out", "ans"].iter().any(|ending| disk::ends_with(path, ending))
    };
    if let Some(path) = args.out.as_deref().filter(is_file_name).filter(|path| !path.is_dir()) {
        return Err(Failure::new(format!("--out takes NAME.in or a folder, not {}", path.display())));
    }
    let numbers = args.first..args.first + args.count;
    let batch = Batch {
        recipe: Recipe { request, trap },
        seed: args.seed.or_fresh(),
        numbers,
        jobs: args.jobs.count(),
        to_files: args.out.is_some(),
    };
    match (single_file, &args.out) {
        (Some(path), _) => {
            disk::ensure_free(path, args.force)?;
            failure::clean_up_on_interrupt();
            batch
                .for_each(|_, case| Ok(case.grid.to_bytes()), |text| Ok(disk::write_file(path, &text, args.force)?))?;
            if let Some(answer) =
                ["out", "ans"].map(|ending| path.with_extension(ending)).iter().find(|path| path.exists())
            {
                console::note(format_args!(
                    "{} was left as it is, and may not be this grid's answer",
                    answer.display()
                ));
            }
        }
        (None, Some(folder)) => batch.write_folder(folder, args.force)?,
        (None, None) => batch.for_each(|_, case| Ok(case.grid.to_bytes()), |text| console::print_bytes(&text))?,
    }
    Ok(Status::Done)
}

fn manifest_name(first: u64) -> String {
    if first == 1 { "manifest.json".into() } else { format!("manifest-{first}.json") }
}

impl Batch {
    /// Passes each case through `work` on any thread, and the results through `take` in order.
    fn for_each<T: Send>(
        &self,
        work: impl Fn(u64, Case) -> Result<T, Failure> + Sync,
        mut take: impl FnMut(T) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let Recipe { request, trap } = &self.recipe;
        let count = self.numbers.end - self.numbers.start;
        let inner_jobs = (self.jobs as u64 / count).max(1) as usize;
        let generator = Generator::new(request.clone(), &self.seed)?.jobs(inner_jobs);
        let bar = console::progress("generating", count);
        let make = |number: u64| {
            let case = trap.map_or_else(
                || generator.case(number),
                |bug| bug.trap_with_jobs(request, &self.seed, number, inner_jobs),
            );
            let refused = |error| {
                if count > 1 {
                    Failure::refused(&error).about(format_args!("case {number}"))
                } else {
                    Failure::refused(&error)
                }
            };
            bar.inc(1);
            work(number, case.map_err(refused)?)
        };
        let window = (CELLS_AHEAD / request.largest_frame().cells()).clamp(2 * self.jobs, CASES_AHEAD);
        let jobs = count.min(self.jobs as u64) as usize;
        // Hiding the bar is slow, and only needed while grids are printed beside it.
        let shares_terminal = !self.to_files && std::io::stdout().is_terminal();
        parallel::stream(jobs, window, self.numbers.clone(), make, |made| match shares_terminal {
            true => bar.suspend(|| take(made?)),
            false => take(made?),
        })
    }

    fn write_folder(&self, folder: &Path, force: bool) -> Result<(), Failure> {
        let names = |number: u64| ["in", "out"].map(|ending| format!("{number:06}.{ending}"));
        let manifest = manifest_name(self.numbers.start);
        if folder.is_dir() {
            let mut all = self.numbers.clone().flat_map(names).chain([manifest.clone()]);
            all.try_for_each(|name| disk::ensure_free(&folder.join(name), force))?;
        }
        let replaces_batch = folder.join(&manifest).exists();
        failure::clean_up_on_interrupt();
        let staging = Staging::new(folder, force)?;
        let write = |number: u64, case: Case| {
            let (names, text) = (names(number), case.grid.to_bytes());
            staging.write(&names[0], &text)?;
            staging.write(&names[1], format!("{}\n", case.answer).as_bytes())?;
            Ok(Entry::new(names, &case, &text, Some(shell::posix(&self.recipe.command(&self.seed, number)))))
        };
        let mut entries = Vec::new();
        let result = self.for_each(write, |entry| {
            entries.push(entry);
            Ok(())
        });
        // One case that was not found must not cost the ones before it.
        let written = entries.len();
        if written > 0 && result.as_ref().err().is_none_or(Failure::is_refusal) {
            let next = self.numbers.start + written as u64;
            (next..self.numbers.end.min(next + CASES_AHEAD as u64))
                .flat_map(names)
                .for_each(|name| staging.discard(&name));
            staging.write(&manifest, &Manifest::new(&self.seed, entries).to_bytes()?)?;
            staging.commit()?;
            console::tell(format_args!(
                "wrote {} and {manifest} to {}",
                console::counted(written, "case"),
                folder.display()
            ));
            let [leftover, _] = names(next);
            if replaces_batch && folder.join(&leftover).exists() && !folder.join(manifest_name(next)).exists() {
                console::note(format_args!("the cases from {leftover} on are left from an earlier batch"));
            }
        }
        result
    }
}
