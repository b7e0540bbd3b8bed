//! The grids that are kept, and whose turn it is.
//!
//! Each signal has one holder, the best grid for it so far, and a grid is kept while it holds any. Turns go by what
//! has been *spent* on a holder, not by count: a large grid takes a thousand times as long as a small one.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::signals::{Key, Order, Signal, Subject};
use crate::generate::Case;
use crate::runner::{Site, SiteKind};

/// An equality that was never met gets this many times the share of a bound that was met and never passed.
const UNMET_WEIGHT: u64 = 8;

/// A block that few runs reach gets up to this many times the share of one that all do.
const RARE_WEIGHT: u64 = 200;

/// A number in so many kept grids is a constant. Lower answers are met anyway, and higher ones take seconds each.
const CONSTANT_SIGHTINGS: u32 = 25;
const CONSTANTS: Range<i64> = 101..12_000;

/// A comparison that is made no more often than this in a run is a decision about the whole grid.
const DECISION_HITS: u64 = 3;

/// Coming nearer by one part in this many counts as progress, and halves what was spent.
const PROGRESS_PART: i64 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pursuit {
    Features,
    Loads,
    Targets,
    /// Decisions that are made about the whole grid, to be climbed toward from other starts than their holders.
    Restarts,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Novelty {
    None,
    /// A little better at something.
    Slight,
    New,
}

#[derive(Clone)]
pub(super) struct Holding {
    pub key: Key,
    pub case: Arc<Case>,
    pub site: Option<Site>,
    pub score: i64,
    /// The runs that have had this signal.
    runs: u64,
    spent: u64,
}

#[derive(Default)]
pub(super) struct Corpus {
    holdings: Vec<Holding>,
    places: FxHashMap<Key, usize>,
    /// The places of the holdings for each pursuit.
    rotas: [Vec<usize>; 4],
    blocks: HashSet<u32>,
    runs: u64,
    /// How many kept grids had each number as an operand.
    operands: FxHashMap<i64, u32>,
    /// The operands that many had, so that they belong to the program. Each is to be tried as an answer.
    pub constants: Vec<i64>,
}

impl Corpus {
    pub fn signals(&self) -> usize {
        self.holdings.len()
    }

    pub fn blocks(&self) -> usize {
        self.blocks.len()
    }

    /// Each grid once, those that first showed a feature first.
    pub fn cases(&self) -> Vec<Arc<Case>> {
        let mut seen = HashSet::new();
        let all = self
            .rotas
            .iter()
            .flatten()
            .map(|&place| &self.holdings[place].case);
        all.filter(|&case| seen.insert(Arc::as_ptr(case)))
            .cloned()
            .collect()
    }

    pub fn add(&mut self, case: &Arc<Case>, signals: Vec<(Signal, Option<&Site>)>) -> Novelty {
        self.runs += 1;
        let novelty = signals
            .iter()
            .map(|&(signal, site)| self.offer(case, signal, site))
            .max()
            .unwrap_or(Novelty::None);
        if novelty == Novelty::New {
            let operands = signals
                .iter()
                .filter_map(|&(_, site)| site)
                .flat_map(|site| site.near.into_iter().chain(site.last));
            for operand in operands
                .filter(|operand| CONSTANTS.contains(operand))
                .collect::<BTreeSet<_>>()
            {
                let count = self.operands.entry(operand).or_default();
                *count += 1;
                self.constants.extend(
                    [operand - 1, operand + 1, operand]
                        .into_iter()
                        .filter(|_| *count == CONSTANT_SIGHTINGS),
                );
            }
        }
        novelty
    }

    fn offer(
        &mut self,
        case: &Arc<Case>,
        Signal { key, score }: Signal,
        site: Option<&Site>,
    ) -> Novelty {
        let Some(&place) = self.places.get(&key) else {
            let pursuit = match key {
                Key::Feature(..) => Pursuit::Features,
                Key::Load(_) => Pursuit::Loads,
                Key::Target(..) => Pursuit::Targets,
            };
            self.places.insert(key, self.holdings.len());
            self.rotas[pursuit as usize].push(self.holdings.len());
            if matches!(key, Key::Target(_, Order::Equal))
                && site.is_some_and(|site| site.hits <= DECISION_HITS)
            {
                self.rotas[Pursuit::Restarts as usize].push(self.holdings.len());
            }
            self.holdings.push(Holding {
                key,
                case: Arc::clone(case),
                site: site.copied(),
                score,
                runs: 1,
                spent: 0,
            });
            self.blocks.extend(
                site.filter(|site| site.kind == SiteKind::Block)
                    .map(|site| site.place),
            );
            return Novelty::New;
        };
        let holding = &mut self.holdings[place];
        holding.runs += 1;
        let is_open_target = matches!(key, Key::Target(..)) && holding.score < 0;
        // A target's holder gives way to an equal that is no larger, so that it drifts over a plateau.
        let drifts = is_open_target
            && score == holding.score
            && case.grid.cells()
                <= holding.case.grid.cells() + usize::from(holding.runs.is_multiple_of(64)) * 100;
        if score <= holding.score && !drifts {
            return Novelty::None;
        }
        let gain = score.saturating_sub(holding.score);
        let is_progress = !matches!(key, Key::Feature(..))
            && gain > holding.score.saturating_abs() / PROGRESS_PART;
        (holding.case, holding.site, holding.score) = (Arc::clone(case), site.copied(), score);
        holding.spent /= if is_progress { 2 } else { 1 };
        match key {
            Key::Target(..) if score == 0 => Novelty::New,
            Key::Load(_) if is_progress => Novelty::New,
            Key::Load(_) => Novelty::Slight,
            _ => Novelty::None,
        }
    }

    /// The holding on which least has been spent for its weight.
    pub fn next(&self, pursuit: Pursuit) -> Option<Holding> {
        let weighed = self.rotas[pursuit as usize].iter().filter_map(|&place| {
            let holding = &self.holdings[place];
            let weight = match pursuit {
                Pursuit::Restarts => holding
                    .site
                    .filter(|site| site.hits <= DECISION_HITS)
                    .map(|_| 1.0),
                _ => self.weight(holding),
            };
            Some((holding.spent as f32 / weight?, place))
        });
        weighed
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, place)| self.holdings[place].clone())
    }

    fn weight(&self, holding: &Holding) -> Option<f32> {
        Some(match holding.key {
            Key::Target(..) if holding.score == 0 => return None,
            Key::Target(_, Order::Equal) => UNMET_WEIGHT,
            // With a gap of 1 the operands have been equal, and most such bounds are loops that cannot be passed.
            Key::Target(..) => {
                if holding.score < -1 {
                    UNMET_WEIGHT / 2
                } else {
                    1
                }
            }
            // A block's load is signalled whenever it is reached, so that tells how rare it is.
            Key::Feature(subject @ Subject::Place(_), _) => {
                let reached = self
                    .places
                    .get(&Key::Load(subject))
                    .map_or(self.runs, |&place| self.holdings[place].runs);
                (self.runs / reached).isqrt().min(RARE_WEIGHT)
            }
            Key::Feature(..) | Key::Load(Subject::Place(_)) => 1,
            Key::Load(_) => UNMET_WEIGHT,
        } as f32)
    }

    /// Charges a holding, and returns it as it is now.
    pub fn spend(&mut self, key: Key, cost: u64) -> Option<&Holding> {
        let holding = &mut self.holdings[*self.places.get(&key)?];
        holding.spent += cost;
        Some(holding)
    }
}
