//! A guess at what is wrong with a program. Diagnosis asks only this, and the traps never do, so it is free to improve.

use crate::Grid;
use crate::puzzle::Case;
use crate::traps::{self, Mistake, Prediction};

/// A grid is only called harmless if it is in this many orders of the directions.
const ORDERS: usize = 8;

/// A program with all of these mistakes, and no others.
#[derive(Clone, Debug, Default)]
pub(crate) struct Model(Vec<Mistake>);

impl FromIterator<Mistake> for Model {
    fn from_iter<T: IntoIterator<Item = Mistake>>(mistakes: T) -> Self {
        Self(mistakes.into_iter().collect())
    }
}

impl Model {
    pub fn of(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }

    pub fn with(&self, mistake: Mistake) -> Self {
        Self([&[mistake], &self.0[..]].concat())
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Only the mistakes that waste time or memory.
    pub fn slow_mistakes(&self) -> Self {
        self.0
            .iter()
            .copied()
            .filter(|mistake| mistake.is_slow())
            .collect()
    }

    /// Only those that lead to a wrong answer or a crash.
    pub fn wrong_mistakes(&self) -> Self {
        self.0
            .iter()
            .copied()
            .filter(|mistake| !mistake.is_slow())
            .collect()
    }

    /// What it does in each of the first `orders` orders of the directions, or in one if they cannot differ.
    pub fn predictions(&self, grid: &Grid, orders: usize) -> impl Iterator<Item = Prediction> {
        traps::predictions(&self.0, grid, orders)
    }

    /// Whether it is surely right on this grid.
    pub fn passes(&self, case: &Case) -> bool {
        self.predictions(&case.grid, ORDERS)
            .all(|prediction| prediction == Prediction::Prints(case.answer))
    }
}
