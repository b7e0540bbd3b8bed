//! From failures to distinct faults: confirm, shrink, diagnose, and drop what has been seen.

use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use super::diagnosis::{Doctor, Suspect, Trial};
use super::reduce::Reducer;
use super::subject::{Outcome, Subject, Symptom};
use super::{Fault, StressError};
use crate::bugs::{Quirk, trap};
use crate::generate::{Case, Request};
use crate::solve::dijkstra;

/// The time for one stage of shrinking: at first, and once a failure of that verdict is known and has no name.
const SHRINK_TIME: Duration = Duration::from_millis(2500);
const REPEAT_TIME: Duration = Duration::from_millis(400);

/// How long a failure without a name is held back, since a mistake that is named next may still explain it.
const HOLD_TIME: Duration = Duration::from_secs(2);

/// Failures that look alike are shrunk until this many have brought nothing new.
const PATIENCE: u32 = 2;

/// A failure's symptom, and the orders of magnitude of its cells and its answer.
type Look = (Symptom, u32, Option<u32>);

/// What is known so far, to pass over repeats without shrinking them.
#[derive(Clone, Default)]
pub(super) struct Sieve {
    model: Vec<Quirk>,
    repeats: HashMap<Look, u32>,
    /// Grids with this many cells or more are not run, as they keep running out of time.
    pub too_many_cells: Option<usize>,
}

fn look(trial: &Trial) -> Option<Look> {
    let magnitude = |number: u32| number.max(1).ilog(6);
    Some((trial.symptom()?, magnitude(trial.case.grid.cells() as u32), trial.case.answer.jumps().map(magnitude)))
}

impl Sieve {
    pub fn is_news(&self, trial: &Trial) -> bool {
        let Some(look) = look(trial) else { return false };
        if self.model.is_empty() || trap::spares(&self.model, &trial.case) {
            return self.repeats.get(&look).is_none_or(|&repeats| repeats < PATIENCE);
        }
        self.repeats.get(&look).is_none_or(|&repeats| repeats < PATIENCE) && !trial.may_fit(&self.model)
    }

    /// Whether a known slow mistake would only waste the time limit on this case.
    pub fn skips(&self, case: &Case) -> bool {
        let slow: Vec<Quirk> = self.model.iter().copied().filter(|quirk| quirk.is_slow()).collect();
        if slow.is_empty() {
            self.too_many_cells.is_some_and(|cells| case.grid.cells() >= cells)
        } else {
            !trap::spares(&slow, case)
        }
    }
}

pub(super) struct Triage<'a> {
    subject: &'a dyn Subject,
    limits: &'a Request,
    doctor: Doctor<'a>,
    deadline: Instant,
    pub sieve: Sieve,
    pub faults: Vec<Fault>,
    /// Shrunk failures without a name: those held back until `release_time`, and those among the faults.
    unnamed: Vec<Trial>,
    released: Vec<Trial>,
    pub release_time: Option<Instant>,
    pub shrink_time: Duration,
}

impl<'a> Triage<'a> {
    pub fn new(subject: &'a dyn Subject, limits: &'a Request, deadline: Instant) -> Self {
        let doctor = Doctor::new(subject, limits);
        Self {
            subject,
            limits,
            doctor,
            deadline,
            sieve: Sieve::default(),
            faults: Vec::new(),
            unnamed: Vec::new(),
            released: Vec::new(),
            release_time: None,
            shrink_time: SHRINK_TIME,
        }
    }

    pub fn is_unstable(&self) -> bool {
        self.faults.iter().any(|fault| fault.other_outcome.is_some())
    }

    pub fn distinct(&self) -> usize {
        self.faults.len() + self.unnamed.len()
    }

    /// Looks into one failure, while nothing else runs. Its own fault, if new and named, comes last in `faults`.
    pub fn examine(&mut self, failure: &Trial) -> Result<(), StressError> {
        if dijkstra::answer(&failure.case.grid) != failure.case.answer {
            return Err(StressError::SolversDisagree(failure.case.grid.clone()));
        }
        let is_news = self.sieve.is_news(failure) && !failure.is_explained_by(&self.sieve.model);
        if !is_news || !self.is_repeatable(failure)? {
            return Ok(());
        }
        let before = self.distinct();
        loop {
            let model = self.doctor.model();
            let is_familiar = self.nameless().any(|known| known.verdict() == failure.verdict());
            let (start, time) = (Instant::now(), if is_familiar { REPEAT_TIME } else { self.shrink_time });
            let small = self.reduce(failure, &model, None, false, time)?;
            // One that is still large only because the time ran out proves no second fault, unless it gets a name.
            let is_doubtful =
                is_familiar && (start.elapsed() >= time || self.nameless().any(|known| is_alike(known, &small)));
            let Some(suspect) = self.name(&small)? else {
                if !is_doubtful {
                    self.keep_unnamed(&small)?;
                }
                break;
            };
            // If the named mistake does no harm to the original, the shrinking slid, and now it cannot again.
            if !trap::spares(&[suspect.quirk], &failure.case) || failure.may_fit(&self.doctor.model()) {
                break;
            }
        }
        for trial in std::mem::take(&mut self.unnamed) {
            let retry = self.sieve.model.len() < self.doctor.known.len();
            if !retry || (!trial.may_fit(&self.doctor.model()) && self.name(&trial)?.is_none()) {
                self.unnamed.push(trial);
            }
        }
        self.sieve.model = self.doctor.model();
        if let Some(look) = look(failure).filter(|_| self.distinct() == before) {
            *self.sieve.repeats.entry(look).or_default() += 1;
        }
        if failure.outcome.is_exhausted() {
            self.sieve.too_many_cells = Some(failure.case.grid.cells());
        }
        Ok(())
    }

    /// A time-out that does not recur was the machine's. Any other change of outcome is a fault of its own.
    fn is_repeatable(&mut self, failure: &Trial) -> io::Result<bool> {
        for _ in 0..if failure.outcome.is_exhausted() { 1 } else { 6 } {
            let again = self.subject.run(&failure.case.grid)?;
            if failure.outcome.is_exhausted() || again.is_exhausted() {
                return Ok(failure.outcome.is_exhausted() == again.is_exhausted());
            }
            let both_crash = matches!((&again, &failure.outcome), (Outcome::Crash(_), Outcome::Crash(_)));
            if again != failure.outcome && !both_crash {
                self.faults.push(Fault { other_outcome: Some(again), ..Fault::new(failure.clone(), None) });
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn reduce(
        &self,
        failure: &Trial,
        others: &[Quirk],
        culprit: Option<Quirk>,
        polish: bool,
        time: Duration,
    ) -> io::Result<Trial> {
        let deadline = self.deadline.min(Instant::now() + time);
        Reducer { subject: self.subject, limits: self.limits, others, culprit, deadline }.reduce(failure, polish)
    }

    /// Diagnoses a shrunk failure, and records it if its bug is new.
    fn name(&mut self, small: &Trial) -> io::Result<Option<Suspect>> {
        let others = self.doctor.model();
        let Some(suspect) = self.doctor.diagnose(small, self.deadline)? else { return Ok(None) };
        if !self.faults.iter().any(|fault| fault.bug == Some(suspect.bug)) {
            let smallest = self.reduce(small, &others, Some(suspect.quirk), true, self.shrink_time)?;
            if self.is_sound(&smallest)? {
                self.faults.push(Fault { quirk: Some(suspect.quirk), ..Fault::new(smallest, Some(suspect.bug)) });
            }
        }
        Ok(Some(suspect))
    }

    fn keep_unnamed(&mut self, small: &Trial) -> io::Result<()> {
        let model = self.doctor.model();
        // The known mistakes may act here in an order or a way that their model lacks.
        let tainted = |trial: &Trial| {
            let is_slow = trial.outcome.is_exhausted();
            let relevant: Vec<Quirk> = model.iter().copied().filter(|quirk| quirk.is_slow() == is_slow).collect();
            !trap::spares(&relevant, &trial.case) || trial.is_explained_by(&model)
        };
        if tainted(small) {
            return Ok(());
        }
        let smallest = self.reduce(small, &model, None, true, self.shrink_time)?;
        let polished = smallest.case != small.case;
        if tainted(&smallest) || (polished && self.name(&smallest)?.is_some()) || !self.is_sound(&smallest)? {
            return Ok(());
        }
        match self.unnamed.iter_mut().find(|known| is_alike(known, &smallest)) {
            Some(known) if known.case.grid.cells() > smallest.case.grid.cells() => *known = smallest,
            Some(_) => {}
            None if self.released.iter().any(|known| is_alike(known, &smallest)) => {}
            None => self.unnamed.push(smallest),
        }
        self.release_time.get_or_insert_with(|| Instant::now() + HOLD_TIME);
        Ok(())
    }

    /// The checks before a shrunk grid is shown. A time-out during shrinking already happened alone.
    fn is_sound(&mut self, trial: &Trial) -> io::Result<bool> {
        let confirmed = dijkstra::answer(&trial.case.grid) == trial.case.answer;
        Ok(confirmed && (trial.outcome.is_exhausted() || self.is_repeatable(trial)?))
    }

    /// Gives up on naming those that are held back.
    pub fn release(&mut self) {
        self.faults.extend(self.unnamed.iter().map(|trial| Fault::new(trial.clone(), None)));
        self.released.append(&mut self.unnamed);
        self.release_time = None;
    }

    fn nameless(&self) -> impl Iterator<Item = &Trial> {
        self.unnamed.iter().chain(&self.released)
    }
}

/// Unnamed failures count as one unless their verdicts, or their smallest grids, clearly differ.
fn is_alike(a: &Trial, b: &Trial) -> bool {
    let near = |a: usize, b: usize| a.max(b) <= 4 * a.min(b) + 4;
    let jumps = a.case.answer.jumps().zip(b.case.answer.jumps());
    let (first, second) = (&a.case.grid, &b.case.grid);
    a.verdict() == b.verdict()
        && near(first.cells(), second.cells())
        && jumps.is_none_or(|(a, b)| near(a as usize + 1, b as usize + 1))
}
