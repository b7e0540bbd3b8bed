//! What `stress` and `fuzz` share: their arguments, their progress line, and how they save and show faults.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use serde_json::{Map, Value, json};

use super::args::{BoundsArgs, DialectArgs, Jobs, Seed};
use super::console::{self, BAD, styled};
use super::explain::{self, Explainer, Explanation, LocateArgs};
use super::failure::{Failure, Status};
use super::saved::Saved;
use super::solver::{self, OneSolver, RunArgs};
use super::{interrupt, report};
use crate::generate::Request;
use crate::locate::{Evidence, Located, Pointer};
use crate::messages::say;
use crate::parallel::lock;
use crate::puzzle::Bounds;
use crate::runner::{Program, SanitizerReport};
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
    /// Where the failing grids are saved
    #[arg(long, value_name = "DIR", default_value = "failures")]
    out: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    locate: LocateArgs,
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
    findings: Mutex<Vec<Fault>>,
    /// The first finding is saved and shown at once. The others wait, as one edit may turn out to mend them all.
    first: OnceLock<Option<Saved>>,
    undefined: OnceLock<Option<Pointer>>,
}

impl<'a> Hunter<'a> {
    pub fn new(args: &'a HuntArgs) -> Result<Self, Failure> {
        let program = solver::prepare(
            &args.solver.solver(),
            &args.run.settings(args.dialect.dialect())?,
        )?;
        let (seed, bounds) = (args.seed.or_fresh(), args.bounds.over(Bounds::CONTEST));
        if !bounds.is_within(&Bounds::CONTEST) {
            console::note(say!("hunt-wide-bounds"));
        }
        let (bar, has_failed) = (
            console::progress(say!("doing-stress", count = 0), 1),
            Arc::new(AtomicBool::new(false)),
        );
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
        Ok(Self {
            args,
            program,
            seed,
            bounds,
            bar,
            start: Instant::now(),
            has_failed,
            findings: Mutex::default(),
            first: OnceLock::new(),
            undefined: OnceLock::new(),
        })
    }

    pub fn stress(&self) -> Stress {
        Stress::new(&self.seed)
            .limits(Request::any_within(&self.bounds))
            .jobs(self.args.jobs.count())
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
            Event::Found(fault) => {
                self.first
                    .get_or_init(|| self.bar.suspend(|| self.save_and_show(fault)));
                lock(&self.findings).push(fault.clone());
            }
        }
    }

    pub fn found_undefined(&self, fault: Fault, report: SanitizerReport) {
        let _ = self.undefined.set(Pointer::from_sanitizer(&report));
        self.on_event(Event::Found(&fault));
    }

    pub fn has_faults(&self) -> bool {
        self.first.get().is_some()
    }

    /// This command line with another command's name.
    pub fn command(&self, name: &str) -> String {
        self.args.run.command(
            [name.into()].into_iter().chain(self.args.bounds.words()),
            &self.args.dialect,
            &self.args.solver.solver(),
        )
    }

    fn save_and_show(&self, fault: &Fault) -> Option<Saved> {
        let (args, dialect) = (self.args, &self.program.settings.dialect);
        if !args.json {
            let _ = console::print(report::observed(fault, dialect).trim_end());
        }
        self.save(fault)
    }

    /// A folder that cannot be written must not cost the report, so this only tells of errors.
    fn save(&self, fault: &Fault) -> Option<Saved> {
        let (args, settings) = (self.args, &self.program.settings);
        let needs_sanitizer = fault.verdict() == Verdict::Accepted && !settings.sanitize;
        let replay = |file: &Path| {
            let words = ["judge".into(), file.into()]
                .into_iter()
                .chain(needs_sanitizer.then(|| "--sanitize".into()));
            args.run
                .command(words, &args.dialect, &args.solver.solver())
        };
        Saved::new(fault, &settings.dialect, &args.out, replay)
            .inspect_err(|error| console::error(&error.to_string()))
            .ok()
    }

    /// Looks for the lines, and prints the rest of each fault, unless it goes into the JSON that this returns.
    fn explain(&self) -> Result<Vec<Value>, Failure> {
        let (args, findings) = (self.args, lock(&self.findings));
        let explainer = Explainer {
            program: &self.program,
            name: solver::name(&args.solver.solver()),
            bounds: &self.bounds,
            folder: &args.out,
            jobs: args.jobs.count(),
        };
        let explanations = match self.undefined.get() {
            Some(pointer) => {
                let located = Located {
                    findings: vec![0],
                    evidence: pointer
                        .clone()
                        .filter(|_| !args.locate.no_locate)
                        .map(Evidence::Report),
                };
                let mut json = report::json(&findings[0], &self.program.settings.dialect);
                explain::add_evidence(&mut json, located.evidence.as_ref(), None);
                vec![Explanation {
                    finding: 0,
                    text: explainer.line(&located, 0, None) + &report::guessed(&findings[0]),
                    json,
                }]
            }
            None => explainer.explain(&findings, &args.locate)?,
        };
        let mut faults = Vec::new();
        for Explanation {
            finding,
            mut text,
            mut json,
        } in explanations
        {
            let mut fault = findings[finding].clone();
            // The edit may have refuted the bug after which the first files were named.
            let is_misnamed = fault.bug.take_if(|_| json["bug"].is_null()).is_some();
            let saved = match self.first.get().cloned().flatten().filter(|_| finding == 0) {
                Some(first) if is_misnamed => self
                    .save(&fault)
                    .inspect(|_| first.remove())
                    .or(Some(first)),
                None if finding > 0 => self.save_and_show(&fault),
                first => first,
            };
            saved
                .iter()
                .for_each(|saved| saved.describe(&mut text, &mut json));
            if !args.json {
                console::print(text)?;
            }
            faults.push(json);
        }
        Ok(faults)
    }

    /// Prints the result. `more` is added to the JSON, and `passed` gives the text for a pass that took so many seconds.
    pub fn finish(
        &self,
        report: &Report,
        more: Value,
        passed: impl FnOnce(&str) -> String,
    ) -> Result<Status, Failure> {
        self.bar.finish_and_clear();
        let seconds = self.start.elapsed().as_secs_f64();
        if report.cases == 0 && !self.has_faults() {
            return Err(Failure::new(say!("hunt-no-case")));
        }
        let faults = self.explain()?;
        let count = faults.len();
        if self.args.json {
            let Coverage {
                families,
                shapes,
                answers,
                never,
            } = &report.coverage;
            let kinds: Map<_, _> = families
                .iter()
                .map(|(family, &cases)| (family.to_string(), cases.into()))
                .collect();
            let covered = json!({ "shapes": shapes.len(), "answers": answers.len(), "longest": answers.last(), "never": never, "kinds": kinds });
            let mut result = json!({ "passed": count == 0, "seed": self.seed, "cases": report.cases, "seconds": seconds, "covered": covered, "faults": faults });
            more.as_object()
                .into_iter()
                .flatten()
                .for_each(|(name, value)| result[name] = value.clone());
            console::print_json(&result)?;
        } else if count == 0 {
            console::print(passed(&format!("{seconds:.1}")))?;
        } else {
            let faults = styled(BAD, say!("count-faults", count));
            console::print(say!(
                "hunt-failed",
                faults,
                count = report.cases,
                seconds = format!("{seconds:.1}")
            ))?;
        }
        self.program
            .later_note()
            .into_iter()
            .for_each(console::note);
        if count == 0 && report.excused_time_outs > 0 {
            console::note(say!("hunt-excused", count = report.excused_time_outs));
        }
        Ok(Status::fault_if(count > 0))
    }
}
