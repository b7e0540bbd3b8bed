//! The loop: pick a way to make a grid, run it, and learn from the run.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::corpus::{Corpus, Novelty, Pursuit};
use super::job::{Job, SHARES, Way};
use super::signals::{Key, signals_of};
use super::store;
use crate::Grid;
use crate::disk::DiskError;
use crate::generate::{Case, Context, Random, Request};
use crate::mutate::Mutator;
use crate::parallel::lock;
use crate::plan::{Family, Numbers, Plan};
use crate::puzzle::Bounds;
use crate::runner::{self, Program, Sanitized, SanitizerReport, Site, Stop, Traced};
use crate::stress::{Draw, Executor, Fault, Outcome, Seen, Source, Stress, StressError};

/// The plan's first round comes before all else.
const OPENING_CASES: u64 = 100;

/// The longest answer takes seconds to make, so it waits until this many cases of the plan have found nothing.
const LONGEST_CASE: u64 = 250;

// Costs are in microseconds, and are counted instead of timed, so that a seed repeats.
const SERVED_RUN: u64 = 60;
const STARTED_RUN: u64 = 700;
const HOOKS_PER_MICROSECOND: u64 = 200;
const CELLS_PER_MICROSECOND: u64 = 4;
const LOST_RUN: u64 = 100_000;

/// A holder gets this much work in a row, so that choosing one costs little beside a run.
const TURN: u64 = 2000;

/// Of the grids that are only slightly better, one in this many goes to the slower builds.
const SLIGHT_CHECKED: usize = 8;

/// After this many wrong results that the ordinary build does not share, each run gets a new process.
const DISAGREEMENTS: u32 = 20;

/// On a larger grid the traced build may simply have been too slow, which is no disagreement.
const QUICK_CELLS: usize = 2000;

const SHRINK_TIME: Duration = Duration::from_secs(4);
const LINES_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feedback {
    /// The program's own, with many runs in one process or a process for each.
    Served,
    Started,
    OwnSearch,
}

pub(crate) struct Fuzzer<'a> {
    program: &'a Program,
    traced: Option<Traced>,
    sanitized: Option<Sanitized>,
    bounds: &'a Bounds,
    plan: Plan<'a>,
    numbers: Numbers,
    state: Mutex<State>,
    /// The first grid with a right output and a sanitizer's report.
    undefined: OnceLock<Grid>,
}

struct State {
    corpus: Corpus,
    random: Random,
    stored: Vec<Grid>,
    /// For each of the shares.
    spent: [u64; SHARES.len()],
    planned: u64,
    disagreements: u32,
    idle_jobs: Vec<Job>,
}

impl<'a> Fuzzer<'a> {
    /// Compiles the further builds, where the language has them.
    pub fn new(program: &'a Program, bounds: &'a Bounds, seed: &'a str, sanitizes: bool) -> Self {
        let (traced, sanitized) = std::thread::scope(|scope| {
            let sanitized = scope.spawn(|| sanitizes.then(|| Sanitized::build(program))?);
            (Traced::build(program), sanitized.join().ok().flatten())
        });
        let (numbers, random) = (program.numbers(), Random::new("fuzz", seed, 0));
        let state = State {
            corpus: Corpus::default(),
            random,
            stored: Vec::new(),
            spent: [0; _],
            planned: 0,
            disagreements: 0,
            idle_jobs: Vec::new(),
        };
        Self {
            program,
            traced,
            sanitized,
            bounds,
            plan: Plan::new(bounds, seed, &numbers),
            numbers,
            state: Mutex::new(state),
            undefined: OnceLock::new(),
        }
    }

    pub fn feedback(&self) -> Feedback {
        self.traced.as_ref().map_or(Feedback::OwnSearch, |traced| {
            if traced.is_served() {
                Feedback::Served
            } else {
                Feedback::Started
            }
        })
    }

    /// Starts from a folder's grids, and tells how many of its inputs are used and how many are not.
    pub fn resume(&self, folder: &Path) -> Result<(usize, usize), DiskError> {
        let (grids, unread) = store::read(folder, &self.program.settings.dialect)?;
        let (usable, outside): (Vec<_>, Vec<_>) =
            grids.into_iter().partition(|grid| self.bounds.admits(grid));
        let counts = (usable.len(), unread + outside.len());
        lock(&self.state).stored = usable;
        Ok(counts)
    }

    pub fn save(&self, folder: &Path) -> Result<(), DiskError> {
        store::write(
            folder,
            &self.program.settings.dialect,
            self.kept().iter().map(|case| &case.grid),
        )
    }

    pub fn kept(&self) -> Vec<Arc<Case>> {
        lock(&self.state).corpus.cases()
    }

    pub fn signals(&self) -> usize {
        lock(&self.state).corpus.signals()
    }

    pub fn blocks(&self) -> usize {
        lock(&self.state).corpus.blocks()
    }

    /// The lines that no kept grid reaches, if the compiler can tell.
    pub fn unreached_lines(&self) -> Option<Vec<usize>> {
        let (mut kept, start) = (self.kept(), OnceLock::new());
        kept.sort_by_key(|case| case.grid.cells());
        let in_time = |_: &&Arc<Case>| start.get_or_init(Instant::now).elapsed() < LINES_TIME;
        let mut grids = kept.iter().take_while(in_time).map(|case| &case.grid);
        runner::unreached_lines(self.program, &mut grids)
    }

    /// The undefined behaviour that was found, on the smallest grid that shows it.
    pub fn undefined_behaviour(&self) -> Result<Option<(Fault, SanitizerReport)>, StressError> {
        let Some((sanitized, grid)) = self.sanitized.as_ref().zip(self.undefined.get()) else {
            return Ok(None);
        };
        let Some(fault) = Stress::new("")
            .limits(Request::any_within(self.bounds))
            .time(SHRINK_TIME)
            .reduce_on(sanitized, grid)?
        else {
            return Ok(None);
        };
        let outcome = self.program.run(&fault.grid)?.outcome;
        Ok(sanitized
            .report(&fault.grid)?
            .map(|report| (Fault { outcome, ..fault }, report)))
    }

    fn take_job(&self) -> Job {
        let mut state = lock(&self.state);
        let idle = state.idle_jobs.pop();
        let mut job = idle.unwrap_or_else(|| Job {
            mutator: Mutator::new(self.bounds.clone(), state.random.fork()),
            share: 0,
            holding: None,
            work_left: 0,
            patience: 0,
            keeps_shape: false,
        });
        if job.work_left > 0 || job.patience > 0 {
            return job;
        }
        let is_open = |&share: &usize| {
            SHARES[share].0 == Way::Planned
                || state.planned >= OPENING_CASES && state.stored.is_empty()
        };
        job.share = (0..SHARES.len())
            .filter(is_open)
            .min_by_key(|&share| state.spent[share] / SHARES[share].1)
            .unwrap_or(0);
        (job.holding, job.work_left) = (None, TURN);
        if let Way::Changed(pursuit) = job.way() {
            job.holding = state.corpus.next(pursuit);
            if pursuit == Pursuit::Restarts && job.holding.is_some() {
                job.restart();
            }
            job.holding = job.holding.or_else(|| state.corpus.next(Pursuit::Features));
        }
        job
    }

    fn make(&self, job: &mut Job, context: Context<'_>) -> Option<(Family, Case, Stop)> {
        let (grid, stop) = match job.way() {
            Way::Planned => {
                return self
                    .planned(&mut job.mutator, context)
                    .map(|(family, case)| (family, case, Stop::default()));
            }
            Way::Fresh | Way::Unwatched => (job.mutator.fresh()?, Stop::default()),
            Way::Changed(_) => job.changed(&self.numbers)?,
        };
        Some((
            Family::Mutated,
            Case::solved(grid),
            if self.feedback() == Feedback::Served {
                stop
            } else {
                Stop::default()
            },
        ))
    }

    fn planned(&self, mutator: &mut Mutator, context: Context<'_>) -> Option<(Family, Case)> {
        let mut state = lock(&self.state);
        if let Some(grid) = state.stored.pop() {
            return Some((Family::Mutated, Case::solved(grid)));
        }
        state.planned += 1;
        let (is_time_for_longest, constant) =
            (state.planned == LONGEST_CASE, state.corpus.constants.pop());
        drop(state);
        if is_time_for_longest {
            // The plan has no time for this one, and nothing that is kept could grow into it.
            let recipe = Family::Longest.recipe(0, self.bounds, &mut mutator.random)?;
            return Some((
                Family::Longest,
                recipe
                    .case_in("fuzz", mutator.random.word(), context)
                    .ok()?,
            ));
        }
        if let Some(constant) = constant {
            let any = mutator.uniform();
            return Some((
                Family::SourceNumbers,
                Case::solved(mutator.with_answer(&any, constant as usize)?),
            ));
        }
        self.plan.next(context).inspect(|(_, case)| {
            mutator.count_generating(case.grid.cells(), case.answer.jumps().unwrap_or(0))
        })
    }

    /// Runs a case and learns from it. There is nothing to tell of a run that was stopped before its output.
    fn learn(&self, job: &mut Job, case: &Arc<Case>, stop: Stop) -> io::Result<Option<Seen>> {
        let run = self
            .traced
            .as_ref()
            .map(|traced| traced.run(case, stop))
            .transpose()?;
        let sites = run.as_ref().map_or(&[][..], |run| &run.sites);
        let has_stopped = stop.hits > 0 && sites.iter().any(|site| site.place == stop.place);
        let cost = self.cost(&case.grid, sites);
        job.mutator.work += cost;
        let mut signals = signals_of(case, sites, cost);
        signals.retain(|(signal, _)| !has_stopped || matches!(signal.key, Key::Target(..)));
        let novelty = lock(&self.state).corpus.add(case, signals);
        let has_arrived = job.climb(case, sites);
        if has_stopped {
            return if novelty == Novelty::New || has_arrived {
                self.learn(job, case, Stop::default())
            } else {
                Ok(None)
            };
        }
        let is_wrong = run.is_some_and(|run| !run.is_right);
        let is_checked = is_wrong
            || novelty == Novelty::New
            || novelty == Novelty::Slight && job.mutator.random.below(SLIGHT_CHECKED) == 0;
        if is_checked {
            self.check(case, is_wrong).map(Some)
        } else {
            Ok(Some(if self.traced.is_some() {
                Seen::Right
            } else {
                Seen::Nothing
            }))
        }
    }

    /// Runs the ordinary build, and where that is right, the sanitizers, whose report must repeat.
    fn check(&self, case: &Case, was_wrong: bool) -> io::Result<Seen> {
        let (outcome, timing) = self.program.execute(&case.grid)?;
        if outcome != Outcome::Answer(case.answer) {
            return Ok(Seen::Failure(outcome, timing));
        }
        if let Some(sanitized) = self
            .sanitized
            .as_ref()
            .filter(|_| !self.has_found_a_fault())
            && sanitized.report(&case.grid)?.is_some()
            && sanitized.report(&case.grid)?.is_some()
        {
            let _ = self.undefined.set(case.grid.clone());
        }
        let mut state = lock(&self.state);
        state.disagreements += u32::from(was_wrong && case.grid.cells() <= QUICK_CELLS);
        self.traced
            .iter()
            .filter(|_| state.disagreements > DISAGREEMENTS)
            .for_each(Traced::stop_serving);
        Ok(Seen::Right)
    }

    fn cost(&self, grid: &Grid, sites: &[Site]) -> u64 {
        let start = match self.feedback() {
            Feedback::Served | Feedback::Started if sites.is_empty() => LOST_RUN,
            Feedback::Served => SERVED_RUN,
            Feedback::Started | Feedback::OwnSearch => STARTED_RUN,
        };
        let hooks = sites
            .iter()
            .fold(0_u64, |sum, site| sum.saturating_add(site.hits));
        start
            + grid.cells() as u64 / CELLS_PER_MICROSECOND
            + (hooks / HOOKS_PER_MICROSECOND).min(10 * LOST_RUN)
    }
}

impl Source for Fuzzer<'_> {
    fn draw(&self, context: Context<'_>) -> io::Result<Option<Draw>> {
        let mut job = self.take_job();
        let (mut draw, made) = (None, self.make(&mut job, context));
        job.patience -= u32::from(made.is_none() && job.patience > 0);
        if let Some((family, case, stop)) = made {
            let case = Arc::new(case);
            let seen = if job.way() == Way::Unwatched {
                job.mutator.work += STARTED_RUN + case.grid.cells() as u64 / CELLS_PER_MICROSECOND;
                Some(Seen::Nothing)
            } else {
                self.learn(&mut job, &case, stop)?
            };
            draw = seen.map(|seen| Draw {
                family,
                case: Arc::unwrap_or_clone(case),
                seen,
            });
        }
        let (mut state, cost) = (
            lock(&self.state),
            std::mem::take(&mut job.mutator.work).max(SERVED_RUN),
        );
        state.spent[job.share] += cost;
        let latest = job
            .holding
            .as_ref()
            .and_then(|holding| state.corpus.spend(holding.key, cost))
            .cloned();
        if job.patience == 0 {
            job.holding = latest;
        }
        job.work_left = job.work_left.saturating_sub(cost);
        state.idle_jobs.push(job);
        Ok(draw)
    }

    fn has_found_a_fault(&self) -> bool {
        self.undefined.get().is_some()
    }
}
