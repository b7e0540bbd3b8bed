//! What `stress` and `fuzz` share: their arguments, their progress line, and how they save and show faults.

use std::ffi::OsString;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use indicatif::ProgressBar;
use serde_json::{Map, Value, json};

use super::args::{BoundsArgs, DialectArgs, Effort, Jobs, Seed};
use super::console::{self, BAD, styled};
use super::explain::{self, LocateArgs};
use super::failure::{Failure, Status};
use super::report::{self, View};
use super::saved::{self, Saved, Saver};
use super::solver::{self, OneSolver, RunArgs};
use super::{interrupt, replay, report_json, window};
use crate::Grid;
use crate::budget::Stage;
use crate::explain::{Clues, ExplainedFault, Explanation, FirstLook, LineSearch};
use crate::failures::{FailureFolder, Replay, SavedGrid};
use crate::fuzz::UndefinedBehaviour;
use crate::locate;
use crate::locate::Exam;
use crate::messages::say;
use crate::parallel::lock;
use crate::puzzle::text::printable_path;
use crate::puzzle::{Bounds, Dialect};
use crate::render::page::Story;
use crate::runner::{Program, Solver, TestBed};
use crate::stress::{Coverage, Event, Fault, Report, Stress, Verdict};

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
    /// Where the failing grids are saved, and replayed from
    #[arg(long, value_name = "DIR", default_value = "failures")]
    out: PathBuf,
    /// Do not run the grids in --out first
    #[arg(long)]
    no_replay: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    locate: LocateArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

impl HuntArgs {
    pub fn solver(&self) -> Solver {
        self.solver.solver()
    }

    fn folder(&self) -> FailureFolder {
        match self.solver() {
            Solver::File(file) => FailureFolder::for_file(&self.out, &file),
            command => FailureFolder::for_command(&self.out, &solver::name(&command)),
        }
    }
}

/// What `stress` and `fuzz` each say in their own way.
pub(super) struct OwnWords {
    pub if_passed: String,
    pub json_fields: Vec<(&'static str, Value)>,
}

/// One run of `stress` or `fuzz`.
pub(super) struct HuntCommand<'a> {
    args: &'a HuntArgs,
    pub program: Program,
    pub seed: String,
    bounds: Bounds,
    pub bar: ProgressBar,
    start: Instant,
    has_failed: Arc<AtomicBool>,
    replay: Replay,
    saver: Mutex<Saver>,
    /// The first fault is shown at once. The others wait, as one edit may turn out to mend them all.
    shown: OnceLock<Grid>,
    /// So is what watching has shown of the first mistake. This is that mistake's grid.
    told: OnceLock<Grid>,
    /// What watching has shown, if that has ended the hunt.
    first_look: Mutex<Option<FirstLook>>,
}

impl<'a> HuntCommand<'a> {
    pub fn start(args: &'a HuntArgs) -> Result<Self, Failure> {
        let settings = args.run.settings(args.dialect.dialect())?;
        let program = solver::prepare(&args.solver(), &args.run, &settings)?;
        let seed = args.seed.or_fresh();
        let bounds = args.bounds.over(Bounds::CONTEST);
        if !bounds.is_within(&Bounds::CONTEST) {
            console::note(say!("hunt-wide-bounds"));
        }
        let mut command = Self {
            args,
            program,
            seed,
            bounds,
            bar: console::spinner(say!("doing-stress", count = 0)),
            start: Instant::now(),
            has_failed: Arc::default(),
            replay: Replay::default(),
            saver: Mutex::new(Saver::new(args.folder(), settings.dialect)),
            shown: OnceLock::new(),
            told: OnceLock::new(),
            first_look: Mutex::default(),
        };
        command.set_last_words();
        if !args.no_replay {
            command.replay = Replay::of(&args.folder(), command.bed())?;
        }
        if !args.json && command.replay.count() > 0 {
            command
                .bar
                .suspend(|| console::print(replay::text(&command.replay)))?;
        }
        Ok(command)
    }

    /// The hunt, which starts from the saved grids that still fail.
    pub fn stress(&self) -> Stress {
        self.bed()
            .stress(&self.seed)
            .starting_from(self.replay.faults.clone())
    }

    fn set_last_words(&self) {
        let bar = self.bar.clone();
        let has_failed = Arc::clone(&self.has_failed);
        let folder = printable_path(&self.args.out);
        interrupt::set_last_words(move || {
            let count = bar.position();
            bar.finish_and_clear();
            if has_failed.load(Ordering::Relaxed) {
                say!("interrupted-failed", count, folder)
            } else {
                say!("interrupted-clean", count)
            }
        });
    }

    pub fn bed(&self) -> TestBed<'_> {
        TestBed {
            program: &self.program,
            bounds: &self.bounds,
            jobs: self.args.jobs.count(),
            effort: self.args.effort.factor,
        }
    }

    fn dialect(&self) -> &Dialect {
        &self.program.settings.dialect
    }

    pub fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    /// This command line with another command's name.
    pub fn command_line(&self, name: &str) -> String {
        let mut words = vec![OsString::from(name)];
        words.extend(self.args.bounds.words());
        self.args
            .run
            .command(words, &self.args.dialect, &self.args.solver.solver())
    }

    /// Watches the program, and tells whether that leaves the hunt nothing to do.
    pub fn is_explained_by_watching(&self, failing: &Grid) -> bool {
        if self.args.locate.line_search() == LineSearch::LeftOut {
            return false;
        }
        self.bar.set_message(say!("doing-locate"));
        let mut first_look = lock(&self.first_look);
        // After an error the hunt goes on, so that the failure is shown and saved before the error recurs.
        *first_look = FirstLook::at(&Exam::new(self.bed()), failing)
            .ok()
            .flatten();
        first_look.is_some()
    }

    pub fn on_event(&self, event: Event<'_>) {
        match event {
            Event::Ran => {
                self.bar.inc(1);
                if !self.bar.is_hidden() {
                    self.bar
                        .set_message(say!("doing-stress", count = self.bar.position()));
                }
            }
            Event::Examining => {
                self.has_failed.store(true, Ordering::Relaxed);
                self.bar.set_message(say!("doing-shrink"));
            }
            Event::Found(fault) => self.bar.suspend(|| {
                lock(&self.saver).save(fault);
                if self.shown.set(fault.grid.clone()).is_ok() && !self.args.json {
                    // The rest of the report goes the same way, and tells of the error.
                    let _ = console::print(report::observed(fault, self.dialect()).trim_end());
                }
            }),
        }
    }

    fn with_replay_command(&self, fault: &Fault, file: SavedGrid) -> Saved {
        let args = self.args;
        let mut words: Vec<OsString> = vec!["judge".into(), file.path.clone().into()];
        let is_output_right = fault.verdict() == Verdict::Accepted;
        if is_output_right && !self.program.settings.sanitize {
            words.push("--sanitize".into());
        }
        Saved {
            file,
            replay: args.run.command(words, &args.dialect, &args.solver()),
        }
    }

    fn explain(
        &self,
        report: &Report,
        undefined: Option<&UndefinedBehaviour>,
    ) -> Result<Explanation, Failure> {
        // A saved grid that has failed must not end in a pass, even if the hunt could not make it fail again.
        let faults = if report.faults.is_empty() {
            &self.replay.faults
        } else {
            &report.faults
        };
        if faults.is_empty()
            && let Some(found) = undefined.or(self.replay.undefined.as_ref())
        {
            return Ok(Explanation::of_undefined_behaviour(
                found,
                self.args.locate.line_search(),
            ));
        }
        let clues = match lock(&self.first_look).take() {
            Some(first_look) => Clues::Watched(first_look),
            None => Clues::Faults(faults),
        };
        self.args
            .locate
            .explain(self.bed(), clues, &|first| self.tell_early(first))
    }

    /// Explains the faults, saves their files, and prints the result.
    pub fn finish(
        &self,
        report: &Report,
        undefined: Option<&UndefinedBehaviour>,
        own: OwnWords,
    ) -> Result<Status, Failure> {
        self.bar.finish_and_clear();
        let seconds = self.seconds();
        let explanation = self.explain(report, undefined)?;
        let has_passed = explanation.faults.is_empty();
        if has_passed && report.cases == 0 {
            return Err(Failure::new(say!("hunt-no-case")));
        }
        let mut cut_short = &report.cut_short | &explanation.cut_short;

        let warning = has_passed
            .then(|| locate::grave_warning(&self.program))
            .flatten();
        let name = solver::name(&self.args.solver());
        let source = self.program.source_text();
        let mut saver = lock(&self.saver);
        let grids = saver.settle(&explanation);
        let page = saver.save_page(
            &Story {
                explanation: &explanation,
                dialect: self.dialect(),
                source,
            },
            &name,
            &grids,
        );
        if let Some(page) = &page {
            window::offer_later(page);
        }
        let mended_copy = saved::save_mended_copy(&explanation, &self.program, &saver.folder);
        let saved: Vec<Option<Saved>> = explanation
            .faults
            .iter()
            .zip(grids)
            .map(|(explained, file)| Some(self.with_replay_command(&explained.fault, file?)))
            .collect();
        let view = View {
            explanation: &explanation,
            dialect: self.dialect(),
            name: &name,
            source,
            mended_copy: mended_copy.as_deref(),
            page: page.as_deref(),
        };

        if self.args.json {
            let faults = explanation
                .faults
                .iter()
                .zip(&saved)
                .map(|(fault, saved)| report_json::fault(&view, fault, saved.as_ref()));
            let mut json = json!({
                "version": env!("CARGO_PKG_VERSION"),
                "passed": has_passed,
                "seed": self.seed,
                "cases": report.cases,
                "seconds": seconds,
                "replayed": replay::json(&self.replay),
                "covered": coverage_json(&report.coverage),
                "faults": Value::from_iter(faults),
                "warnings": Value::from_iter(warning.iter().map(report_json::warning)),
                "cut_short": report_json::cut_short(&cut_short),
            });
            for (name, value) in own.json_fields {
                json[name] = value;
            }
            console::print_json(&json)?;
        } else if has_passed {
            console::print(own.if_passed)?;
            if let Some(warning) = &warning {
                console::note(view.warning(warning));
            }
        } else {
            self.print_faults(&view, &saved)?;
            let faults = styled(BAD, say!("count-faults", count = explanation.faults.len()));
            let count = report.cases + self.replay.count() as u64;
            let total = say!(
                "hunt-failed",
                faults,
                count,
                seconds = format!("{:.1}", self.seconds())
            );
            console::print(format!("{total}\n{}", view.files()).trim_end())?;
        }

        if cut_short.remove(&Stage::FirstRound) {
            console::note(say!("stress-few-cases", stage = Stage::FirstRound));
        }
        explain::show_notes(&explanation, &self.program, &cut_short, |_| "--effort");
        if has_passed && report.excused_time_outs > 0 {
            console::note(say!("hunt-excused", count = report.excused_time_outs));
        }
        Ok(Status::fault_if(!has_passed))
    }

    fn tell_early(&self, first: &ExplainedFault) {
        lock(&self.saver).save(&first.fault);
        if !self.args.json && self.told.set(first.fault.grid.clone()).is_ok() {
            // The rest of the report goes the same way, and tells of the error.
            let _ = self.print_beginning(first, self.shown.get());
        }
    }

    /// The grid, unless it is the one that was `shown` last, and what watching has shown.
    fn print_beginning(
        &self,
        explained: &ExplainedFault,
        shown: Option<&Grid>,
    ) -> Result<(), Failure> {
        let mut text = String::new();
        if shown != Some(&explained.fault.grid) {
            if shown.is_some() {
                text += &format!("\n{}\n\n", say!("hunt-other-grids"));
            }
            text += &report::observed(&explained.fault, self.dialect());
        }
        text += &report::watched(
            explained,
            &solver::name(&self.args.solver.solver()),
            self.program.source_text(),
        );
        if !text.is_empty() {
            console::print(text.trim_end())?;
        }
        Ok(())
    }

    fn print_faults(&self, view: &View<'_>, saved: &[Option<Saved>]) -> Result<(), Failure> {
        for (place, (explained, saved)) in view.explanation.faults.iter().zip(saved).enumerate() {
            let is_first = place == 0;
            if !is_first || self.told.get() != Some(&explained.fault.grid) {
                let follows_the_shown_grid = is_first && self.told.get().is_none();
                let shown = if follows_the_shown_grid {
                    self.shown.get()
                } else {
                    None
                };
                self.print_beginning(explained, shown)?;
            }
            console::print(view.text(explained, saved.as_ref()))?;
        }
        Ok(())
    }
}

fn coverage_json(coverage: &Coverage) -> Value {
    let kinds: Map<String, Value> = coverage
        .families
        .iter()
        .map(|(family, &cases)| (family.to_string(), cases.into()))
        .collect();
    json!({
        "shapes": coverage.shapes.len(),
        "answers": coverage.answers.len(),
        "longest": coverage.answers.last(),
        "never": coverage.never,
        "kinds": kinds,
    })
}
