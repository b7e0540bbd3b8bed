//! Picking among a request's shapes one that can meet its goal, or proving that none can.

use super::board::Frame;
use super::bounds::{self, Proof};
use super::method::{Attempt, DistanceCache, Refusal, miss};
use super::random::Random;
use super::request::{Effort, Goal, Request, range_text};
use super::{Case, GenerateError};

/// Random shapes get this much effort at most, since another shape is often the quicker way.
const GLANCE: Effort = Effort(20);

/// How many shapes may fail at the whole effort, and how many cells may be searched for proofs.
const FULL_TRIES: usize = 2;
const PROOF_CELLS: u64 = 40_000_000;

pub(super) struct Picker<'a> {
    pub request: &'a Request,
    pub jobs: usize,
    pub cache: &'a DistanceCache,
    pub random: Random,
}

impl Picker<'_> {
    pub fn case(&mut self) -> Result<Case, GenerateError> {
        let Request { cols, rows, goal, effort, .. } = self.request;
        if cols.start() == cols.end() && rows.start() == rows.end() {
            let frame = self.request.largest_frame();
            return self.attempt(frame, goal, *effort).map_err(|refusal| match refusal {
                Refusal::Proved(proof) => GenerateError::Impossible(proof.sentence(frame)),
                Refusal::Missed(nearest) => GenerateError::NotFound { nearest },
            });
        }
        self.among_random_shapes().map_or_else(|| self.among_all_shapes(), Ok)
    }

    fn attempt(&mut self, frame: Frame, goal: &Goal, effort: Effort) -> Result<Case, Refusal> {
        Attempt { frame, effort, jobs: self.jobs, cache: self.cache, random: &mut self.random }.meet(goal)
    }

    fn among_random_shapes(&mut self) -> Option<Case> {
        let request = self.request;
        let effort = if request.goal == Goal::Longest { request.effort } else { request.effort.min(GLANCE) };
        let mut goal = self.narrowed_goal();
        let (most_cells, mut failures) = (request.largest_frame().cells(), 0);
        for draw in 1..=4000 {
            let frame =
                request.frame(self.random.within(request.cols.clone()), self.random.within(request.rows.clone()));
            let promising = match &goal {
                // Only the largest shape is worth trying for an answer above the cell count.
                Goal::Jumps(range) => {
                    bounds::clip(frame, range).is_ok() && most_cells.min(*range.start() as usize) <= frame.cells()
                }
                _ => true,
            };
            if promising {
                match self.attempt(frame, &goal, effort) {
                    Ok(case) => return Some(case),
                    Err(Refusal::Proved(_)) => failures += 1 + frame.cells() / 50_000,
                    Err(Refusal::Missed(_)) => failures += 40 + frame.cells() / 2_000,
                }
            }
            if failures > 400 {
                break;
            }
            if draw % 500 == 0 || (promising && failures > 100) {
                goal = self.narrowed_goal();
            }
        }
        None
    }

    /// The answer is drawn before the shape, or the many small shapes would pull a range to its low end.
    fn narrowed_goal(&mut self) -> Goal {
        let Goal::Jumps(range) = &self.request.goal else { return self.request.goal.clone() };
        // Few shapes give more than five jumps for four cells.
        let high = (self.request.largest_frame().cells() * 5 / 4).min(*range.end() as usize);
        let low = *range.start() as usize;
        Goal::exactly(self.random.within(low..=high.max(low)) as u32)
    }

    /// Goes through the shapes from the largest down, which finds the rare ones and refutes the rest.
    fn among_all_shapes(&mut self) -> Result<Case, GenerateError> {
        let request = self.request;
        let mut frames: Vec<(u16, u16)> = Vec::new();
        for cols in request.cols.clone() {
            let survives = |&rows: &usize| match &request.goal {
                Goal::Jumps(range) => bounds::clip(request.frame(cols, rows), range).is_ok(),
                _ => true,
            };
            frames.extend(request.rows.clone().filter(survives).map(|rows| (cols as u16, rows as u16)));
        }
        frames.sort_by_key(|&(cols, rows)| std::cmp::Reverse(u32::from(cols) * u32::from(rows)));

        let target = if let Goal::Jumps(range) = &request.goal { *range.start() } else { 0 };
        let (mut misses, mut cells, mut nearest) = (0, 0, None);
        for (cols, rows) in frames {
            let frame = request.frame(cols.into(), rows.into());
            cells += frame.cells() as u64;
            if misses == FULL_TRIES || cells > request.effort.max(Effort::DEFAULT).scale(PROOF_CELLS) {
                return Err(GenerateError::NotFound { nearest });
            }
            match self.attempt(frame, &request.goal, request.effort) {
                Ok(case) => return Ok(case),
                Err(Refusal::Proved(_)) => {}
                Err(Refusal::Missed(found)) => {
                    misses += 1;
                    nearest = nearest.into_iter().chain(found).min_by_key(|&answer| miss(answer, target));
                }
            }
        }
        if misses > 0 { Err(GenerateError::NotFound { nearest }) } else { Err(self.refutation()) }
    }

    fn refutation(&mut self) -> GenerateError {
        let request = self.request;
        let smallest = request.frame(*request.cols.start(), *request.rows.start());
        let mut example = |frame| match self.attempt(frame, &request.goal, request.effort) {
            Err(Refusal::Proved(proof)) => Some((frame, proof)),
            _ => None,
        };
        let example = match example(request.largest_frame()) {
            Some((_, Proof::TooLow(_))) => example(smallest),
            largest => largest,
        };
        let shapes = format!("{} columns and {} rows", range_text(&request.cols), range_text(&request.rows));
        let example = example.map(|(frame, proof)| format!("; for one, {}", proof.sentence(frame))).unwrap_or_default();
        GenerateError::Impossible(format!("each shape of {shapes} is ruled out{example}"))
    }
}
