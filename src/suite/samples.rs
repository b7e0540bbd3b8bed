//! Samples for the statement: small enough to follow by hand, and each showing something else.

use super::result::{SuiteError, SuiteTest};
use crate::Grid;
use crate::generate::{self, Case, Context, Goal, Random, Request};
use crate::puzzle::Bounds;

/// The longest side of a sample, where the bounds allow one so small.
const SIDE: usize = 6;

const DRAWS_PER_SAMPLE: u64 = 30;

/// `count` different samples that are none of the tests. Every third has no route.
pub(crate) fn samples(
    count: usize,
    bounds: &Bounds,
    seed: &str,
    tests: &[SuiteTest],
) -> Result<Vec<Case>, SuiteError> {
    let sides = |all: &std::ops::RangeInclusive<usize>| {
        *all.start().max(all.end().min(&3))..=*all.start().max(all.end().min(&SIDE))
    };
    let highest = *bounds
        .values
        .start()
        .max(bounds.values.end().min(&(SIDE as u8)));
    let small = Request::default()
        .cols(sides(&bounds.cols))
        .rows(sides(&bounds.rows))
        .values(*bounds.values.start()..=highest)
        .effort(0.001);
    let mut samples: Vec<Case> = Vec::new();
    for draw in 0..DRAWS_PER_SAMPLE * count as u64 {
        if samples.len() == count {
            break;
        }
        let wanted = if samples.len() % 3 == 1 {
            Goal::Never
        } else {
            Goal::Jumps(3..=7)
        };
        // Where the bounds rule the wanted answer out, any will do.
        let goal = if draw % DRAWS_PER_SAMPLE < 10 {
            wanted
        } else {
            Goal::Any
        };
        let usual = Some(Case::solved(Grid::sample()))
            .filter(|usual| draw == 0 && bounds.admits(&usual.grid));
        let case = usual.or_else(|| {
            generate::case(
                &small.clone().goal(goal),
                Random::new("sample", seed, draw),
                Context::ALONE,
            )
            .ok()
        });
        if let Some(case) = case
            .filter(|case| !samples.contains(case) && tests.iter().all(|test| test.case != *case))
        {
            case.cross_check()?;
            samples.push(case);
        }
    }
    if samples.len() < count {
        Err(SuiteError::TooFewSamples(samples.len()))
    } else {
        Ok(samples)
    }
}
