//! The loop: take a turn, make a grid, run it, and learn from the run. `draw` is one pass through it.

use std::io;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use super::climb::Progress;
use super::confirm::{Confirmer, UndefinedBehaviour};
use super::corpus::{Corpus, Novelty};
use super::cost;
use super::inside::{Inside, InsideRun, TracedResult};
use super::job::{Job, Task, Turn, change_of};
use super::schedule::{Schedule, Strategy};
use super::signals::{self, SignalKind};
use crate::Grid;
use crate::generate::{Case, Context, Random};
use crate::mutate::Mutator;
use crate::parallel::{self, lock};
use crate::plan::{Family, Numbers, Plan};
use crate::runner::{EarlyStop, Sanitized, Site, TestBed};
use crate::stress::{CaseSource, Draw, Seen, StressError};

/// The longest answer takes seconds to make, so it waits until the plan has been asked for this many grids.
const DRAW_OF_THE_LONGEST: u64 = 250;

/// Of the grids that are only slightly better, one in this many is confirmed on the other builds.
const SLIGHT_PERIOD: usize = 8;

/// One stopped run in this many is made again in full. A stopped run gives the hunt no case, and after many draws in a
/// row without one (`MOST_IDLE_STEPS` in `stress/hunt.rs`) the hunt would end, thinking that the bounds leave no grid.
const FULL_RUN_PERIOD: usize = 100;

/// After this many wrong results that the ordinary build does not share, each traced run gets a new process.
const MOST_FALSE_ALARMS: u32 = 20;

/// Only a grid of up to this many cells counts as a false alarm. On a larger one, the tracing alone may take the run past
/// its time limit, which says nothing against a shared process.
const QUICK_CELLS: usize = 2000;

/// Where the signals come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feedback {
    /// From inside the program, which makes run after run in one process.
    SharedProcess,
    /// From inside the program, which is started for each run.
    ProcessPerRun,
    /// Only from our own search of each grid.
    OwnSearch,
}

/// Whether undefined behaviour with a right output is looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sanitizers {
    On,
    Off,
}

pub(crate) struct Fuzzer<'a> {
    bed: TestBed<'a>,
    inside: Inside<'a>,
    confirmer: Confirmer<'a>,
    plan: Plan<'a>,
    numbers: Numbers,
    false_alarms: AtomicU32,
    shared: Mutex<Shared>,
}

/// What the jobs share.
struct Shared {
    corpus: Corpus,
    schedule: Schedule,
    /// Each new job forks its own from this.
    random: Random,
    /// Grids from an earlier campaign that have not been run yet.
    stored: Vec<Grid>,
    plan_draws: u64,
    /// The hunt's threads keep nothing between two cases, so a job waits here until one of them takes it up again.
    idle_jobs: Vec<Job>,
}

/// A grid that is about to be run.
struct Candidate {
    family: Family,
    case: Arc<Case>,
    stop: Option<EarlyStop>,
}

impl Candidate {
    fn new(family: Family, case: Case) -> Self {
        Self {
            family,
            case: Arc::new(case),
            stop: None,
        }
    }

    /// A grid that is not of the plan: a changed, a fresh or a stored one.
    fn unplanned(grid: Grid, stop: Option<EarlyStop>) -> Self {
        Self {
            stop,
            ..Self::new(Family::Mutated, Case::solved(grid))
        }
    }
}

/// What the traced build did with a grid.
struct Trace {
    result: TracedResult,
    sites: Vec<Site>,
    novelty: Novelty,
}

impl<'a> Fuzzer<'a> {
    /// Compiles the further builds, where the language has them.
    pub fn new(bed: TestBed<'a>, seed: &'a str, sanitizers: Sanitizers) -> Self {
        let build_sanitized = || match sanitizers {
            Sanitizers::On => Sanitized::build(bed.program),
            Sanitizers::Off => None,
        };
        let (inside, sanitized) = parallel::join(|| Inside::build(bed), build_sanitized);
        let numbers = bed.program.numbers();
        let shared = Shared {
            corpus: Corpus::default(),
            schedule: Schedule::default(),
            random: Random::new("fuzz", seed, 0),
            stored: Vec::new(),
            plan_draws: 0,
            idle_jobs: Vec::new(),
        };
        Self {
            bed,
            inside,
            confirmer: Confirmer::new(bed, sanitized),
            plan: Plan::new(bed.bounds, seed, &numbers),
            numbers,
            false_alarms: AtomicU32::new(0),
            shared: Mutex::new(shared),
        }
    }

    /// These grids are run before all others.
    pub fn start_from(&self, grids: Vec<Grid>) {
        lock(&self.shared).stored = grids;
    }

    pub fn feedback(&self) -> Feedback {
        match &self.inside {
            Inside::Unseen => Feedback::OwnSearch,
            inside if inside.shares_a_process() => Feedback::SharedProcess,
            _ => Feedback::ProcessPerRun,
        }
    }

    pub fn kept(&self) -> Vec<Arc<Case>> {
        lock(&self.shared).corpus.cases()
    }

    /// How many different things the runs have done.
    pub fn behaviours(&self) -> usize {
        lock(&self.shared).corpus.keys()
    }

    pub fn blocks(&self) -> usize {
        lock(&self.shared).corpus.blocks()
    }

    pub(super) fn undefined_behaviour(&self) -> Result<Option<UndefinedBehaviour>, StressError> {
        self.confirmer.undefined_behaviour()
    }

    /// A job's mutator, with the turn that it is in or else a new one.
    fn take_turn(&self) -> (Mutator, Turn) {
        // The stored grids and the plan's first round come before all else.
        let must_follow_the_plan = self.is_in_first_round();
        let mut shared = lock(&self.shared);
        let job = match shared.idle_jobs.pop() {
            Some(job) => job,
            None => Job {
                mutator: Mutator::new(self.bed.bounds.clone(), shared.random.fork()),
                turn: None,
            },
        };
        let turn = job.turn.unwrap_or_else(|| {
            let strategy = if must_follow_the_plan {
                Strategy::Plan
            } else {
                shared.schedule.next()
            };
            Turn::begin(strategy, &shared.corpus)
        });
        (job.mutator, turn)
    }

    /// Books the work that the job has done, and leaves it for the next case.
    fn put_back(&self, mut mutator: Mutator, mut turn: Turn, progress: Option<Progress>) {
        let work = std::mem::take(&mut mutator.work).max(cost::SHARED_RUN);
        let mut shared = lock(&self.shared);
        shared.schedule.spend(turn.strategy, work);
        let has_work_left = turn.spend(work, &mut shared.corpus);
        let is_climb_over = matches!(progress, Some(Progress::Arrived | Progress::GivenUp));
        let turn = (has_work_left && !is_climb_over).then_some(turn);
        shared.idle_jobs.push(Job { mutator, turn });
    }

    /// `None` if the bounds leave no such grid.
    fn make_candidate(
        &self,
        task: &Task,
        mutator: &mut Mutator,
        context: Context<'_>,
    ) -> Option<Candidate> {
        let (grid, stop) = match task {
            Task::FollowThePlan => return self.next_planned(mutator, context),
            Task::MakeFresh => (mutator.fresh()?, None),
            Task::Change(best) => change_of(best, mutator, &self.numbers),
            Task::Climb(climb) => {
                mutator.applied.push("climb");
                climb.next_grid(mutator, &self.numbers)
            }
        };
        Some(Candidate::unplanned(grid, stop))
    }

    /// The first of these that is due:
    ///
    /// 1. a stored grid of an earlier campaign;
    /// 2. the one grid with the longest answer;
    /// 3. a grid whose answer is a constant of the program, which may be its infinity or a special case;
    /// 4. the plan's own next grid.
    fn next_planned(&self, mutator: &mut Mutator, context: Context<'_>) -> Option<Candidate> {
        let mut shared = lock(&self.shared);
        if let Some(grid) = shared.stored.pop() {
            mutator.applied.push("stored");
            return Some(Candidate::unplanned(grid, None));
        }
        shared.plan_draws += 1;
        if shared.plan_draws == DRAW_OF_THE_LONGEST {
            drop(shared);
            // `stress` has no time for this one, and nothing that is kept could grow into it. Making it is not counted
            // as work, since those seconds would cost the plan all its turns for a long time.
            let recipe = Family::Longest.recipe(0, self.bed.bounds, &mut mutator.random)?;
            return Some(Candidate::new(
                Family::Longest,
                recipe
                    .case_in("fuzz", mutator.random.word(), context)
                    .ok()?,
            ));
        }
        let answer_to_try = shared.corpus.answers_to_try.pop();
        drop(shared);
        if let Some(answer) = answer_to_try {
            let any = mutator.uniform();
            return Some(Candidate::new(
                Family::SourceNumbers,
                Case::solved(mutator.with_answer(&any, answer as usize)?),
            ));
        }
        let (family, case) = self.plan.next(context)?;
        mutator.count_generating(case.grid.cells(), case.answer.jumps().unwrap_or(0));
        Some(Candidate::new(family, case))
    }

    /// Runs a grid on the traced build, and offers it to the corpus. The run's cost is added to `work`.
    fn trace(
        &self,
        case: &Arc<Case>,
        stop: Option<EarlyStop>,
        work: &mut u64,
    ) -> io::Result<Trace> {
        let InsideRun {
            result,
            sites,
            cost,
        } = self.inside.run(case, stop)?;
        *work += cost;
        let mut signals = signals::of_program(&sites, cost);
        if result == TracedResult::Stopped {
            // Its counts and its cost are those of half a run, and would win unfairly.
            signals.retain(|signal| signal.key.kind() == SignalKind::Target);
        } else {
            signals.extend(signals::of_own_search(&case.grid, cost));
        }
        let novelty = lock(&self.shared).corpus.add(case, &signals);
        Ok(Trace {
            result,
            sites,
            novelty,
        })
    }

    /// What the hunt is told of a traced grid. `None` for a run that was stopped, which is no case.
    fn confirm_if_needed(
        &self,
        case: &Case,
        trace: &Trace,
        mutator: &mut Mutator,
    ) -> io::Result<Option<Seen>> {
        let is_worth_confirming = match trace.novelty {
            Novelty::New => true,
            Novelty::Slight => mutator.one_in(SLIGHT_PERIOD),
            Novelty::Nothing => false,
        };
        Ok(Some(match trace.result {
            TracedResult::Stopped => return Ok(None),
            // The hunt will run it on the ordinary build.
            TracedResult::NoOutput if !is_worth_confirming => Seen::NotRun,
            TracedResult::Right if !is_worth_confirming => Seen::Right,
            TracedResult::NoOutput | TracedResult::Right => {
                self.confirmer.check(case, &mutator.applied)?
            }
            TracedResult::Wrong => {
                let seen = self.confirmer.check(case, &mutator.applied)?;
                if matches!(seen, Seen::Right) && case.grid.cells() <= QUICK_CELLS {
                    self.count_false_alarm();
                }
                seen
            }
        }))
    }

    /// Many of these mean that the program keeps state which a shared process does not put back.
    fn count_false_alarm(&self) {
        let so_far = self.false_alarms.fetch_add(1, Ordering::Relaxed) + 1;
        if so_far >= MOST_FALSE_ALARMS {
            self.inside.stop_sharing();
        }
    }

    /// Runs a candidate as its turn asks, and returns what was seen of the solver and how a climb has fared.
    fn try_candidate(
        &self,
        candidate: &Candidate,
        turn: &mut Turn,
        mutator: &mut Mutator,
    ) -> io::Result<(Option<Seen>, Option<Progress>)> {
        let Candidate { case, stop, .. } = candidate;
        if turn.strategy == Strategy::FreshUntraced {
            // The hunt will run it on the ordinary build.
            mutator.work += cost::of_plain_run(&case.grid);
            return Ok((Some(Seen::NotRun), None));
        }
        let mut trace = self.trace(case, *stop, &mut mutator.work)?;
        let progress = match &mut turn.task {
            Task::Climb(climb) => Some(climb.advance(case, &trace.sites)),
            _ => None,
        };
        // If the grid is new, or the comparison has come out equal, the rest of the run matters.
        let rest_matters = trace.novelty == Novelty::New || progress == Some(Progress::Arrived);
        if trace.result == TracedResult::Stopped
            && (rest_matters || mutator.one_in(FULL_RUN_PERIOD))
        {
            let full = self.trace(case, None, &mut mutator.work)?;
            // The corpus has seen the first half already, and would not call it new again.
            trace = Trace {
                novelty: full.novelty.max(trace.novelty),
                ..full
            };
        }
        Ok((self.confirm_if_needed(case, &trace, mutator)?, progress))
    }
}

impl CaseSource for Fuzzer<'_> {
    fn draw(&self, context: Context<'_>) -> io::Result<Option<Draw>> {
        let (mut mutator, mut turn) = self.take_turn();
        mutator.applied.clear();
        let Some(candidate) = self.make_candidate(&turn.task, &mut mutator, context) else {
            self.put_back(mutator, turn, None);
            return Ok(None);
        };
        let (seen, progress) = self.try_candidate(&candidate, &mut turn, &mut mutator)?;
        let mutations = std::mem::take(&mut mutator.applied);
        self.put_back(mutator, turn, progress);
        let Candidate { family, case, .. } = candidate;
        Ok(seen.map(|seen| Draw {
            family,
            case: Arc::unwrap_or_clone(case),
            seen,
            mutations,
        }))
    }

    fn is_in_first_round(&self) -> bool {
        self.plan.is_in_first_round() || !lock(&self.shared).stored.is_empty()
    }

    fn has_found_a_fault(&self) -> bool {
        self.confirmer.has_found_undefined_behaviour()
    }
}
