//! What one job is doing with its turn.

use super::aim;
use super::climb::Climb;
use super::corpus::{Best, Corpus};
use super::schedule::Strategy;
use super::signals::{Key, Order, SignalKind};
use crate::Grid;
use crate::mutate::Mutator;
use crate::plan::Numbers;
use crate::runner::EarlyStop;

/// A turn lasts for this much work, so that choosing it costs little beside its runs.
const TURN: u64 = 2000;

/// Of the changes of a grid that is kept for a comparison, one in this many is not aimed at it.
const BLIND_PERIOD: usize = 3;

/// What lasts from one case to the next. Any of the hunt's threads may borrow it.
pub(super) struct Job {
    pub mutator: Mutator,
    pub turn: Option<Turn>,
}

/// A stretch of work on one strategy.
pub(super) struct Turn {
    /// The strategy whose share pays for it.
    pub strategy: Strategy,
    pub task: Task,
    work_left: u64,
}

pub(super) enum Task {
    FollowThePlan,
    MakeFresh,
    Change(Best),
    /// It lasts until the climb ends, however much work that is.
    Climb(Climb),
}

impl Turn {
    pub fn begin(strategy: Strategy, corpus: &Corpus) -> Self {
        let change = |kind| corpus.most_neglected(kind).map(Task::Change);
        let task = match strategy {
            Strategy::Plan => Some(Task::FollowThePlan),
            Strategy::Fresh | Strategy::FreshUntraced => Some(Task::MakeFresh),
            Strategy::Change(kind) => change(kind),
            Strategy::Climb => corpus
                .most_neglected_decision()
                .map(Climb::toward)
                .map(Task::Climb),
        };
        // A solver that is not traced has no targets and no decisions, and at first nothing is kept at all.
        let task = task
            .or_else(|| change(SignalKind::Feature))
            .unwrap_or(Task::MakeFresh);
        Self {
            strategy,
            task,
            work_left: TURN,
        }
    }

    /// Counts work for the key that this turn serves, and tells whether the turn has work left. A climb always has: it
    /// ends when it arrives or gives up.
    pub fn spend(&mut self, work: u64, corpus: &mut Corpus) -> bool {
        self.work_left = self.work_left.saturating_sub(work);
        match &mut self.task {
            Task::Climb(climb) => {
                corpus.spend(Key::Target(climb.place, Order::Equal), work);
                return true;
            }
            Task::Change(best) => {
                // The last run may have found a better grid to go on from.
                if let Some(latest) = corpus.spend(best.key, work) {
                    *best = latest.clone();
                }
            }
            Task::FollowThePlan | Task::MakeFresh => {}
        }
        self.work_left > 0
    }
}

/// A change of a kept grid, and where its run may stop.
pub(super) fn change_of(
    best: &Best,
    mutator: &mut Mutator,
    numbers: &Numbers,
) -> (Grid, Option<EarlyStop>) {
    let comparison = best.site.filter(|site| site.is_comparison());
    let wanted = match best.key {
        Key::Target(_, order) => order,
        // A comparison that is kept for its load is often of a counter and its limit, and faults lie where the two meet.
        Key::Feature(..) | Key::Load(_) => Order::Equal,
    };
    let mut aimed = None;
    if let Some(site) = &comparison
        && !mutator.one_in(BLIND_PERIOD)
    {
        aimed = aim::aimed_change(mutator, &best.case, site, wanted);
    }
    let grid = aimed.unwrap_or_else(|| aim::blind_change(mutator, &best.case.grid, numbers));
    let stop = match (best.key, comparison) {
        (Key::Target(..), Some(site)) => aim::early_stop(&site, &grid),
        // A load or a feature is only known once the run is over.
        _ => None,
    };
    (grid, stop)
}
