//! What `stress` and `fuzz` share: their arguments, their progress line, and how they save and show faults.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use serde_json::{Map, Value, json};

use super::args::{BoundsArgs, DialectArgs, Jobs, Seed};
use super::console::{self, BAD, styled};
use super::failure::{Failure, Status};
use super::solver::{self, OneSolver, RunArgs};
use super::{interrupt, report};
use crate::disk;
use crate::generate::Request;
use crate::messages::say;
use crate::parallel::lock;
use crate::puzzle::Bounds;
use crate::runner::{Program, SanitizerReport};
use crate::stress::{Coverage, Event, Fault, Report, Stress};

#[derive(clap::Args)]
pub(super) struct HuntArgs {
    #[command(flatten)]
    solver: OneSolver,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    bounds: BoundsArgs,
    #[command(flatten)]
    dialect: DialectArgs,
    /// Where the failing grids are saved
    #[arg(long, value_name = "DIR", default_value = "failures")]
    out: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(super) struct Hunter<'a> {
    args: &'a HuntArgs,
    pub program: Program,
    pub seed: String,
    pub bounds: Bounds,
    pub bar: indicatif::ProgressBar,
    start: Instant,
    has_failed: Arc<AtomicBool>,
    shown: Mutex<Vec<Result<Value, Failure>>>,
}

impl<'a> Hunter<'a> {
    pub fn new(args: &'a HuntArgs) -> Result<Self, Failure> {
        let program = solver::prepare(&args.solver.solver(), &args.run.settings(args.dialect.dialect())?)?;
        let (seed, bounds) = (args.seed.or_fresh(), args.bounds.over(Bounds::CONTEST));
        if !bounds.is_within(&Bounds::CONTEST) {
            console::note(say!("hunt-wide-bounds"));
        }
        let (bar, has_failed) =
            (console::progress(say!("doing-stress", count = 0), 1), Arc::new(AtomicBool::new(false)));
        let (progress, failed) = (bar.clone(), Arc::clone(&has_failed));
        interrupt::set_last_words(move || {
            let count = progress.position();
            progress.finish_and_clear();
            if failed.load(Ordering::Relaxed) {
                say!("interrupted-failed", count)
            } else {
                say!("interrupted-clean", count)
            }
        });
        Ok(Self { args, program, seed, bounds, bar, start: Instant::now(), has_failed, shown: Mutex::default() })
    }

    pub fn stress(&self) -> Stress {
        Stress::new(&self.seed).limits(Request::any_within(&self.bounds)).jobs(self.args.jobs.count())
    }

    pub fn on_event(&self, event: Event<'_>) {
        match event {
            Event::Ran => {
                self.bar.inc(1);
                if !self.bar.is_hidden() {
                    self.bar.set_message(say!("doing-stress", count = self.bar.position()));
                }
            }
            Event::Examining => {
                self.has_failed.store(true, Ordering::Relaxed);
                self.bar.set_message(say!("doing-shrink"));
            }
            Event::Found(fault) => lock(&self.shown).push(self.bar.suspend(|| self.show(fault))),
        }
    }

    pub fn found_undefined(&self, fault: Fault, report: SanitizerReport) {
        console::tell(format!("UB {report:?}"));
        self.on_event(Event::Found(&fault));
    }

    pub fn has_faults(&self) -> bool {
        !lock(&self.shown).is_empty()
    }

    /// This command line with another command's name.
    pub fn command(&self, name: &str) -> String {
        self.args.run.command(
            [name.into()].into_iter().chain(self.args.bounds.words()),
            &self.args.dialect,
            &self.args.solver.solver(),
        )
    }

    /// Saves a fault and prints it, unless it goes into the JSON that this returns.
    fn show(&self, fault: &Fault) -> Result<Value, Failure> {
        let (args, dialect) = (self.args, &self.program.settings.dialect);
        let (mut value, mut text) =
            (report::json(fault, dialect), report::observed(fault, dialect) + &report::guessed(fault));
        // A folder that cannot be written must not cost the report.
        match disk::save_fault(fault, dialect, &args.out) {
            Ok(path) => {
                let (file, replay) = (
                    path.display().to_string(),
                    args.run.command(["judge".into(), path.into()], &args.dialect, &args.solver.solver()),
                );
                text += &(report::labelled(&say!("report-saved"), &file)
                    + &report::labelled(&say!("report-replay"), &replay));
                (value["file"], value["replay"]) = (file.into(), replay.into());
            }
            Err(error) => console::error(&error.to_string()),
        }
        if !args.json {
            console::print(text)?;
        }
        Ok(value)
    }

    /// Prints the result. `more` is added to the JSON, and `passed` gives the text for a pass that took so many seconds.
    pub fn finish(&self, report: &Report, more: Value, passed: impl FnOnce(&str) -> String) -> Result<Status, Failure> {
        self.bar.finish_and_clear();
        let faults: Vec<Value> = std::mem::take(&mut *lock(&self.shown)).into_iter().collect::<Result<_, _>>()?;
        let (count, seconds) = (faults.len(), self.start.elapsed().as_secs_f64());
        if self.args.json {
            let Coverage { families, shapes, answers, never } = &report.coverage;
            let kinds: Map<_, _> = families.iter().map(|(family, &cases)| (family.to_string(), cases.into())).collect();
            let covered = json!({ "shapes": shapes.len(), "answers": answers.len(), "longest": answers.last(), "never": never, "kinds": kinds });
            let mut result = json!({ "passed": count == 0, "seed": self.seed, "cases": report.cases, "seconds": seconds, "covered": covered, "faults": faults });
            more.as_object().into_iter().flatten().for_each(|(name, value)| result[name] = value.clone());
            console::print_json(&result)?;
        } else if count == 0 {
            console::print(passed(&format!("{seconds:.1}")))?;
        } else {
            let faults = styled(BAD, say!("count-faults", count));
            console::print(say!("hunt-failed", faults, count = report.cases, seconds = format!("{seconds:.1}")))?;
        }
        self.program.later_note().into_iter().for_each(console::note);
        if count == 0 && report.excused_time_outs > 0 {
            console::note(say!("hunt-excused", count = report.excused_time_outs));
        }
        Ok(Status::fault_if(count > 0))
    }
}
