use std::fmt;
use std::str::FromStr;

use crate::generate::{Case, Goal};
use crate::puzzle::Bounds;
use crate::puzzle::bounds::BoundsError;

/// Tests of one kind, which give their score only if all pass.
#[derive(Clone, Debug)]
pub struct Subtask {
    pub score: u32,
    pub bounds: Bounds,
    /// What all of its answers are.
    pub answers: Goal,
}

#[derive(Clone, Debug)]
pub enum SubtaskError {
    Score,
    Bounds(BoundsError),
    Goal,
    LongestIsNoProperty,
    ScoresSumTo(u32),
    OutsideTheSuite(Bounds),
}

impl Subtask {
    pub const FULL_SCORE: u32 = 100;

    pub fn admits(&self, case: &Case) -> bool {
        self.bounds.admits(&case.grid) && self.answers.accepts(case.answer)
    }

    /// The subtasks as they are within a suite's bounds.
    pub fn fitted(subtasks: &[Self], bounds: &Bounds) -> Result<Vec<Self>, SubtaskError> {
        let sum: u32 = subtasks.iter().map(|task| task.score).sum();
        if sum != Self::FULL_SCORE && !subtasks.is_empty() {
            return Err(SubtaskError::ScoresSumTo(sum));
        }
        let fit = |task: &Self| match task.bounds.overlap(bounds) {
            Some(bounds) => Ok(Self {
                bounds,
                ..task.clone()
            }),
            None => Err(SubtaskError::OutsideTheSuite(task.bounds.clone())),
        };
        subtasks.iter().map(fit).collect()
    }
}

/// `30:rows=1,answer=1..50`, or a bare score. What is left out has no bound.
impl FromStr for Subtask {
    type Err = SubtaskError;

    fn from_str(text: &str) -> Result<Self, SubtaskError> {
        let (score, parts) = text.split_once(':').unwrap_or((text, ""));
        let score = score
            .trim()
            .parse()
            .ok()
            .filter(|score| (1..=Self::FULL_SCORE).contains(score));
        let mut task = Self {
            score: score.ok_or(SubtaskError::Score)?,
            bounds: Bounds::WIDEST,
            answers: Goal::Any,
        };
        for part in parts.split(',') {
            match part
                .split_once('=')
                .filter(|(name, _)| name.trim() == "answer")
            {
                Some((_, goal)) => task.answers = parse_goal(goal)?,
                None => task.bounds.set(part).map_err(SubtaskError::Bounds)?,
            }
        }
        if task.answers == Goal::Longest {
            Err(SubtaskError::LongestIsNoProperty)
        } else {
            Ok(task)
        }
    }
}

/// Without the score.
impl fmt::Display for Subtask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.answers {
            Goal::Any => self.bounds.fmt(f),
            goal => write!(f, "{},answer={goal}", self.bounds),
        }
    }
}

/// A goal as `--answer` takes it.
pub fn parse_goal(text: &str) -> Result<Goal, SubtaskError> {
    let words = [Goal::Any, Goal::Reachable, Goal::Never, Goal::Longest];
    match words
        .into_iter()
        .find(|goal| goal.to_string().eq_ignore_ascii_case(text.trim()))
    {
        Some(goal) => Ok(goal),
        None if text.contains(char::is_alphabetic) => Err(SubtaskError::Goal),
        None => Bounds::parse_answers(text)
            .map(Goal::Jumps)
            .map_err(SubtaskError::Bounds),
    }
}
