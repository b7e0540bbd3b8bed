//! The numbers in a solver's source, as shapes and answers. A special case shows only at the very number that it names.

use super::recipe::Recipe;
use crate::generate::{Goal, Request};
use crate::puzzle::Bounds;
use crate::puzzle::bounds::roomy_side;

/// Numbers up to this are met as sides and answers anyway, unless two must meet.
const COMMON: u32 = 13;

/// Only so many different numbers are used, and each is paired with so many that follow it.
const MOST_NUMBERS: usize = 64;
const NEIGHBOURS: usize = 3;

/// A longer answer takes a second or more to make.
const QUICK_ANSWER: u32 = 8500;

/// The whole numbers in a text, in their order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Numbers(pub Vec<u32>);

impl Numbers {
    #[cfg(any(test, feature = "cli"))]
    pub fn in_source(text: &str) -> Self {
        let number = |word: &str| match word.trim_end_matches(['u', 'U', 'l', 'L']) {
            digits if digits.starts_with("0x") => u32::from_str_radix(&digits[2..], 16).ok(),
            digits => digits.parse().ok(),
        };
        Self(
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .filter_map(number)
                .collect(),
        )
    }

    pub fn recipes(&self, bounds: &Bounds) -> Vec<Recipe> {
        let (mut shapes, mut answers) = (Vec::new(), Vec::new());
        for (place, &number) in self.0.iter().enumerate() {
            for &other in self.0[place..]
                .iter()
                .take(1 + NEIGHBOURS)
                .filter(|&&other| number.max(other) > COMMON)
            {
                shapes.extend([
                    (number as usize, other as usize),
                    (other as usize, number as usize),
                ]);
            }
            if (COMMON + 1..=QUICK_ANSWER.min(bounds.most_cells() as u32)).contains(&number) {
                answers.extend([number, number + 1]);
            }
        }
        shapes.retain(|(cols, rows)| bounds.cols.contains(cols) && bounds.rows.contains(rows));
        let any = || Request::any_within(bounds).effort(0.001);
        let with_shape = first_few(shapes)
            .into_iter()
            .map(|(cols, rows)| any().shape(cols, rows).goal(Goal::Reachable));
        let with_answer = first_few(answers).into_iter().map(|answer| {
            let frame = bounds
                .up_to_side(roomy_side(answer as usize))
                .largest_frame();
            any()
                .shape(frame.cols, frame.rows)
                .goal(Goal::exactly(answer))
        });
        with_shape.chain(with_answer).map(Recipe::from).collect()
    }
}

fn first_few<T: PartialEq>(items: Vec<T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() < MOST_NUMBERS && !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_become_shapes_and_answers() {
        let numbers = Numbers::in_source("int v2[0x10]; if (n==37&&m==53LL) x = 1e9;");
        assert_eq!(numbers.0, [16, 37, 53]);
        let recipes = numbers.recipes(&Bounds::CONTEST);
        assert!(
            recipes.iter().any(
                |it| it.request.bounds.cols == (53..=53) && it.request.bounds.rows == (37..=37)
            )
        );
        assert!(
            recipes
                .iter()
                .any(|it| it.request.goal == Goal::exactly(38))
        );
    }
}
