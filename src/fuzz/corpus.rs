//! The grids that are kept, and which of them is changed next.
//!
//! For each key there is one best grid, and a grid is kept while it is the best at anything. Turns go by the work that
//! has been spent on a key, and not by their number: a large grid takes a thousand times as long as a small one.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::signals::{Key, MET, Measure, Order, Signal, SignalKind};
use crate::generate::Case;
use crate::runner::{Site, SiteKind};

// A key gets work in proportion to its weight.
const USUAL_WEIGHT: u64 = 1;
const UNMET_EQUALITY_WEIGHT: u64 = 8;
const DISTANT_BOUND_WEIGHT: u64 = 4;
const OWN_SEARCH_WEIGHT: u64 = 8;
const RAREST_BLOCK_WEIGHT: u64 = 200;

/// An operand that so many kept grids have had is a constant of the program, and is tried as an answer.
const CONSTANT_SIGHTINGS: u32 = 25;

/// Lower answers are met anyway, and higher ones take seconds each.
const ANSWERS_WORTH_TRYING: Range<i64> = 101..12_000;

/// A comparison that is made no more often than this in a run is a *decision* about the whole grid.
const DECISION_HITS: u64 = 3;

/// Getting better by one part in this many is progress, which earns a key more work.
const PROGRESS_PART: i64 = 16;

/// In one of this many runs that have its key, a grid that only ties may be so many cells larger than the one that it replaces.
const GROWTH_PERIOD: u64 = 64;
const GROWTH_CELLS: usize = 100;

/// What a run has added to the corpus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Novelty {
    /// Nothing that is worth confirming, though the grid may be kept because it is cheaper or nearer to a target.
    Nothing,
    /// A load that is a little higher.
    Slight,
    /// A new key, a target that is met, or a load that is much higher.
    New,
}

/// The best grid for one key.
#[derive(Clone)]
pub(super) struct Best {
    pub key: Key,
    pub case: Arc<Case>,
    /// What the key's place in the program did on that grid.
    pub site: Option<Site>,
    score: i64,
    /// How many runs have had this key.
    runs: u64,
    spent: u64,
}

#[derive(Default)]
pub(super) struct Corpus {
    bests: Vec<Best>,
    /// Where each key is in `bests`.
    index_of_key: FxHashMap<Key, usize>,
    blocks: HashSet<u32>,
    runs: u64,
    /// How many kept grids had each number as an operand.
    sightings: FxHashMap<i64, u32>,
    /// The program's constants and their neighbours, until they have been tried.
    pub answers_to_try: Vec<i64>,
}

impl Corpus {
    pub fn keys(&self) -> usize {
        self.bests.len()
    }

    pub fn blocks(&self) -> usize {
        self.blocks.len()
    }

    /// Each kept grid once.
    pub fn cases(&self) -> Vec<Arc<Case>> {
        let mut seen = HashSet::new();
        let all = self.bests.iter().map(|best| &best.case);
        all.filter(|&case| seen.insert(Arc::as_ptr(case)))
            .cloned()
            .collect()
    }

    pub fn add(&mut self, case: &Arc<Case>, signals: &[Signal<'_>]) -> Novelty {
        self.runs += 1;
        let mut novelty = Novelty::Nothing;
        for signal in signals {
            novelty = novelty.max(self.offer(case, signal));
        }
        if novelty == Novelty::New {
            self.look_for_constants(signals);
        }
        novelty
    }

    fn offer(&mut self, case: &Arc<Case>, signal: &Signal<'_>) -> Novelty {
        if let Some(&index) = self.index_of_key.get(&signal.key) {
            return self.bests[index].challenge(case, signal);
        }
        self.index_of_key.insert(signal.key, self.bests.len());
        self.bests.push(Best {
            key: signal.key,
            case: Arc::clone(case),
            site: signal.site.copied(),
            score: signal.score,
            runs: 1,
            spent: 0,
        });
        if let Some(block) = signal.site.filter(|site| site.kind == SiteKind::Block) {
            self.blocks.insert(block.place);
        }
        Novelty::New
    }

    fn look_for_constants(&mut self, signals: &[Signal<'_>]) {
        let sites = signals.iter().filter_map(|signal| signal.site);
        let operands = sites.flat_map(|site| site.nearest.into_iter().chain(site.last));
        let operands: BTreeSet<i64> = operands
            .filter(|operand| ANSWERS_WORTH_TRYING.contains(operand))
            .collect();
        for operand in operands {
            let sightings = self.sightings.entry(operand).or_default();
            *sightings += 1;
            if *sightings == CONSTANT_SIGHTINGS {
                self.answers_to_try
                    .extend([operand - 1, operand + 1, operand]);
            }
        }
    }

    /// Of the keys of one kind, the one that has had the least work for its weight.
    pub fn most_neglected(&self, kind: SignalKind) -> Option<Best> {
        let open = self
            .bests
            .iter()
            .filter(|best| best.key.kind() == kind && !best.is_met_target());
        let shares = open.map(|best| (best.spent as f32 / self.weight(best) as f32, best));
        let (_, best) = shares.min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        Some(best.clone())
    }

    /// The place in the program of the decision that has had the least work, by climbs and by changes of its best grid.
    ///
    /// One that has been met counts too: the program may be right where it was met by a grid of ones, and wrong where it
    /// is met by another. It is even chosen more often than an unmet one, as climbs are then all the work that it gets.
    pub fn most_neglected_decision(&self) -> Option<u32> {
        let decisions = self
            .bests
            .iter()
            .filter_map(|best| match (best.key, best.site) {
                (Key::Target(place, Order::Equal), Some(site)) if site.hits <= DECISION_HITS => {
                    Some((best.spent, place))
                }
                _ => None,
            });
        decisions
            .min_by_key(|&(spent, _)| spent)
            .map(|(_, place)| place)
    }

    fn weight(&self, best: &Best) -> u64 {
        match best.key {
            Key::Target(_, Order::Equal) => UNMET_EQUALITY_WEIGHT,
            Key::Target(..) if best.score < MET - 1 => DISTANT_BOUND_WEIGHT,
            // With a gap of 1 the operands have been equal. Most such bounds end a loop, and cannot be passed.
            Key::Target(..) => USUAL_WEIGHT,
            Key::Feature(block @ Measure::At(_), _) => {
                self.rarity(block).isqrt().min(RAREST_BLOCK_WEIGHT)
            }
            Key::Feature(..) | Key::Load(Measure::At(_)) => USUAL_WEIGHT,
            Key::Load(_) => OWN_SEARCH_WEIGHT,
        }
    }

    /// One run in this many reaches a block. Every full run that does so signals the block's `Load` key, so that key's `runs`
    /// counts them. Stopped runs make all blocks seem a little rarer alike.
    fn rarity(&self, block: Measure) -> u64 {
        self.index_of_key
            .get(&Key::Load(block))
            .map_or(1, |&index| self.runs / self.bests[index].runs)
    }

    /// Counts work for a key, and returns its best grid as it is now.
    pub fn spend(&mut self, key: Key, work: u64) -> Option<&Best> {
        let best = &mut self.bests[*self.index_of_key.get(&key)?];
        best.spent += work;
        Some(best)
    }
}

impl Best {
    fn is_met_target(&self) -> bool {
        self.key.kind() == SignalKind::Target && self.score == MET
    }

    /// Lets another grid take this one's place if it is better.
    fn challenge(&mut self, case: &Arc<Case>, signal: &Signal<'_>) -> Novelty {
        self.runs += 1;
        let wins =
            signal.score > self.score || signal.score == self.score && self.yields_on_a_tie(case);
        if !wins {
            return Novelty::Nothing;
        }
        let kind = self.key.kind();
        let gain = signal.score.saturating_sub(self.score);
        let is_progress =
            kind != SignalKind::Feature && gain > self.score.saturating_abs() / PROGRESS_PART;
        if is_progress {
            self.spent /= 2;
        }
        self.case = Arc::clone(case);
        self.site = signal.site.copied();
        self.score = signal.score;
        match kind {
            SignalKind::Target if self.score == MET => Novelty::New,
            SignalKind::Load if is_progress => Novelty::New,
            SignalKind::Load => Novelty::Slight,
            SignalKind::Target | SignalKind::Feature => Novelty::Nothing,
        }
    }

    /// A target may need several changes before its gap moves, so its grid keeps changing while the gap stays.
    fn yields_on_a_tie(&self, case: &Case) -> bool {
        if self.key.kind() != SignalKind::Target || self.score == MET {
            return false;
        }
        let growth = if self.runs.is_multiple_of(GROWTH_PERIOD) {
            GROWTH_CELLS
        } else {
            0
        };
        case.grid.cells() <= self.case.grid.cells() + growth
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    fn offer(corpus: &mut Corpus, cols: usize, key: Key, score: i64) -> Novelty {
        let case = Arc::new(Case::solved(Grid::from_fn(cols, 1, |_| 1)));
        corpus.add(
            &case,
            &[Signal {
                key,
                score,
                site: None,
            }],
        )
    }

    #[test]
    fn only_the_best_grid_for_a_load_is_kept() {
        let mut corpus = Corpus::default();
        let novelties = [(1, 100), (2, 99), (3, 101), (4, 200)]
            .map(|(cols, score)| offer(&mut corpus, cols, Key::Load(Measure::States), score));
        assert_eq!(
            novelties,
            [
                Novelty::New,
                Novelty::Nothing,
                Novelty::Slight,
                Novelty::New
            ]
        );
        assert_eq!(
            Vec::from_iter(corpus.cases().iter().map(|case| case.grid.cols())),
            [4]
        );
    }

    #[test]
    fn work_goes_to_the_neglected_target_until_it_is_met() {
        let mut corpus = Corpus::default();
        let [first, second] = [1, 2].map(|place| Key::Target(place, Order::Equal));
        offer(&mut corpus, 1, first, -5);
        offer(&mut corpus, 2, second, -5);
        corpus.spend(first, 100);
        let next = |corpus: &Corpus| {
            corpus
                .most_neglected(SignalKind::Target)
                .map(|best| best.key)
        };
        assert_eq!(next(&corpus), Some(second));
        assert_eq!(offer(&mut corpus, 3, second, MET), Novelty::New);
        assert_eq!(next(&corpus), Some(first));
    }
}
