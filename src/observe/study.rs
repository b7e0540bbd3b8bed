//! All the runs of one program, and what is known so far of how to read them.

use std::io;

use super::best_routes::BestRoutes;
use super::finding::{Departure, Finding};
use super::lab::{Experiment, Force, Lab};
use super::owners::Owners;
use super::playback::Playback;
use super::probes::ProbeId;
use super::recover::recover;
use super::roles::{Lesson, Roles};
use super::search::{Search, Step};
use super::trace::{Time, Trace};
use crate::generate::Case;
use crate::puzzle::Dialect;
use crate::shrink::size;
use crate::syntax::Node;
use crate::{Direction, Grid};

/// Each mistake that is understood is allowed for from then on, so that it hides no other.
#[derive(Clone)]
pub(super) struct Allowances {
    /// The header's order and the word for no route, as the program takes them.
    pub dialect: Dialect,
    /// What it adds to each count.
    pub offset: i32,
    /// The directions that it tries.
    pub directions: Vec<Direction>,
}

/// What an output stands for, with the allowances made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meant {
    Jumps(i64),
    NoRoute,
    Nothing,
}

impl Meant {
    pub fn answer(jumps: Option<u32>) -> Self {
        jumps.map_or(Self::NoRoute, |jumps| Self::Jumps(jumps.into()))
    }
}

impl Allowances {
    pub fn meant(&self, trace: &Trace) -> Meant {
        if trace.printed() == Some(&self.dialect.never_word) {
            return Meant::NoRoute;
        }
        let jumps = |number: i32| Meant::Jumps(i64::from(number) - i64::from(self.offset));
        trace.printed_number().map_or(Meant::Nothing, jumps)
    }
}

/// One run.
pub(super) struct Sample {
    pub case: Case,
    pub trace: Trace,
    /// It has no visits if no roles are known.
    pub search: Search,
}

impl Sample {
    pub fn grid(&self) -> &Grid {
        &self.case.grid
    }

    pub fn lesson(&self) -> Lesson<'_> {
        Lesson {
            grid: self.grid(),
            trace: &self.trace,
        }
    }

    pub fn is_square(&self) -> bool {
        self.grid().cols() == self.grid().rows()
    }

    /// The force that takes the decision at this time the other way.
    pub fn flip(&self, time: Time) -> Force {
        let event = self.trace.events[time];
        Force {
            probe: event.probe(),
            occurrence: Some(self.trace.occurrence(event.probe(), time)),
            value: i32::from(event.value == 0),
        }
    }
}

/// A mistake as it shows in one run.
pub(super) struct Sighting<'s> {
    pub sample: &'s Sample,
    pub departure: Departure,
    pub step: Option<Step>,
    pub lines: Vec<usize>,
}

pub(super) struct Study<'a> {
    pub lab: &'a Lab<'a>,
    pub roles: Option<Roles>,
    pub allowances: Allowances,
    /// The runs on the grids that the roles were learned from, which may lie outside the bounds.
    pub training: Vec<Sample>,
    pub samples: Vec<Sample>,
    /// The shrunk grids that the program was known to fail.
    pub failing: Vec<Grid>,
}

impl<'a> Study<'a> {
    pub fn node(&self, probe: ProbeId) -> Node<'a> {
        self.lab.probes[probe].node
    }

    pub fn line(&self, probe: ProbeId) -> usize {
        self.node(probe).line()
    }

    pub fn all_samples(&self) -> impl Iterator<Item = &Sample> + Clone {
        self.samples.iter().chain(&self.training)
    }

    pub fn meant(&self, sample: &Sample) -> Meant {
        self.allowances.meant(&sample.trace)
    }

    pub fn best_routes<'s>(&self, sample: &'s Sample) -> BestRoutes<'s> {
        BestRoutes::new(sample.grid(), &self.allowances.directions)
    }

    /// Whether it is right but for the mistakes that are allowed for.
    pub fn is_right(&self, sample: &Sample) -> bool {
        self.meant(sample) == Meant::answer(self.best_routes(sample).answer())
    }

    /// Whether it prints fewer jumps than any legal route has.
    pub fn is_too_low(&self, sample: &Sample) -> bool {
        let Meant::Jumps(printed) = self.meant(sample) else {
            return false;
        };
        let right = sample.case.answer.jumps();
        right.is_none_or(|right| printed < right.into())
    }

    /// Runs each case, with its force if it has one.
    pub fn run(&self, runs: &[(&Case, Option<Force>)]) -> io::Result<Vec<Sample>> {
        let experiment = |&(case, force): &(&Case, Option<Force>)| {
            Experiment::new(self.allowances.dialect.input(&case.grid), &case.grid).forcing(force)
        };
        let traces = self.lab.run(&Vec::from_iter(runs.iter().map(experiment)))?;
        Ok(runs
            .iter()
            .zip(traces)
            .map(|(&(case, _), trace)| self.sample(case.clone(), trace))
            .collect())
    }

    pub fn run_plainly<'c>(
        &self,
        cases: impl IntoIterator<Item = &'c Case>,
    ) -> io::Result<Vec<Sample>> {
        self.run(&Vec::from_iter(cases.into_iter().map(|case| (case, None))))
    }

    pub fn sample(&self, case: Case, trace: Trace) -> Sample {
        let lesson = Lesson {
            grid: &case.grid,
            trace: &trace,
        };
        let search = self
            .roles
            .as_ref()
            .map(|roles| recover(&self.lab.probes, roles, lesson));
        let without_visits = || Search {
            owners: Owners::none(trace.events.len()),
            ..Search::default()
        };
        Sample {
            search: search.unwrap_or_else(without_visits),
            case,
            trace,
        }
    }

    /// The lower, the better a grid is for telling of a mistake: the user has seen it, and it is small.
    pub fn rank<'s>(&self, sample: &'s Sample) -> impl Ord + use<'s> {
        let is_read_otherwise = self.has_swapped_sides() && !sample.is_square();
        (
            is_read_otherwise,
            !self.failing.contains(sample.grid()),
            size(sample.grid()),
        )
    }

    fn has_swapped_sides(&self) -> bool {
        self.allowances.dialect.rows_first != self.lab.bed.program.settings.dialect.rows_first
    }

    /// Tells of a mistake on the best of its grids that the program itself fails. `None` if it fails none of the first
    /// few, or if it prints something else there than its logging copy.
    pub fn conclude(&self, mut sightings: Vec<Sighting<'_>>) -> io::Result<Option<Finding>> {
        const MOST_TRIED: usize = 8;
        sightings.sort_by_key(|sighting| self.rank(sighting.sample));
        let seen_on = Vec::from_iter(
            sightings
                .iter()
                .map(|sighting| sighting.sample.grid().clone()),
        );
        let program = self.lab.bed.program;
        let prints_the_answer = |sighting: &Sighting<'_>| {
            let Sample { case, trace, .. } = sighting.sample;
            trace.printed() == Some(&program.settings.dialect.word(case.answer))
        };
        sightings.retain(|sighting| !prints_the_answer(sighting) || self.has_swapped_sides());
        for sighting in sightings.into_iter().take(MOST_TRIED) {
            let sample = sighting.sample;
            let is_read_alike = !self.has_swapped_sides() || sample.is_square();
            let is_faithful =
                !is_read_alike || self.lab.is_faithful(sample.grid(), &sample.trace)?;
            if is_faithful && !program.passes(&sample.case)? {
                return Ok(Some(Finding::of(sighting, seen_on)));
            }
        }
        Ok(None)
    }
}

impl Finding {
    pub(super) fn of(sighting: Sighting<'_>, seen_on: Vec<Grid>) -> Self {
        let mut lines = Vec::new();
        for line in sighting.lines {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let playback = match sighting.departure {
            // It was watched with the header turned round, so that search is not the one that the user's input gets.
            Departure::SwappedSides => Playback::default(),
            _ => Playback::of(
                &sighting.sample.search,
                sighting.sample.grid(),
                &sighting.departure,
                sighting.step,
            ),
        };
        Self {
            may_be_a_slip: sighting.departure.may_be_a_slip(),
            playback,
            departure: sighting.departure,
            lines,
            grid: sighting.sample.grid().clone(),
            step: sighting.step,
            seen_on,
            confirmed_on: 0,
            remedy: None,
        }
    }

    /// For a finding all of whose sightings have passed an experiment.
    pub(super) fn confirmed(self) -> Self {
        Self {
            confirmed_on: self.seen_on.len(),
            ..self
        }
    }
}

/// The item that occurs most often, and how often. Of equals, the first.
pub(super) fn commonest<T: PartialEq + Clone>(items: &[T]) -> Option<(T, usize)> {
    let counted = items
        .iter()
        .map(|item| (item, items.iter().filter(|&other| other == item).count()));
    let (item, count) = counted.rev().max_by_key(|&(_, count)| count)?;
    Some((item.clone(), count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_equally_common_items_the_first_wins() {
        assert_eq!(commonest(&[3, 1, 1, 3, 2]), Some((3, 2)));
        assert_eq!(commonest::<u8>(&[]), None);
    }
}
