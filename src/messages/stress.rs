use super::catalog::{say, sentence};
use super::explain::listed;
use super::puzzle::direction_name;
use crate::Direction;
use crate::budget::Stage;
use crate::puzzle::Dialect;
use crate::stress::{Ending, Fault, Outcome};
use crate::traps::Mistake;

/// Nobody works through a larger grid on paper.
const MOST_CELLS_BY_HAND: usize = 100;

sentence!(Stage, |stage| match stage {
    Self::FirstRound => say!("stage-first-round"),
    Self::Shrinking => say!("stage-shrinking"),
    Self::Naming => say!("stage-naming"),
    Self::Line => say!("stage-line"),
    Self::Nearby => say!("stage-nearby"),
    Self::Coverage => say!("stage-coverage"),
});

/// The likely mistake, in sentences.
pub(crate) fn diagnosis(fault: &Fault, dialect: &Dialect) -> Vec<String> {
    if let Some(bug) = fault.bug {
        let mut sentences = vec![bug.sentence()];
        sentences.extend(fault.mistakes.first().copied().and_then(detail));
        return sentences;
    }
    let mut sentences = vec![without_a_name(fault)];
    if let (Outcome::Malformed(_), Some(Ending::Printed(printed))) =
        (&fault.outcome, &fault.details.ending)
    {
        sentences.extend(advice_on_output(&String::from_utf8_lossy(printed), dialect));
    }
    sentences
}

fn without_a_name(fault: &Fault) -> String {
    let lost = lost_directions(&fault.mistakes);
    match (&fault.other_outcome, &fault.outcome) {
        (None, Outcome::Answer(answer)) if *answer == fault.expected => say!("cause-undefined"),
        _ if fault.mistakes == [Mistake::AlwaysNever] => say!("cause-never-arrives"),
        _ if !lost.is_empty() => say!("cause-lost-directions", ways = listed(&lost)),
        (Some(_), Outcome::TimeLimit(_)) => say!("cause-hangs"),
        (Some(_), _) => say!("cause-unstable"),
        (None, _) if fault.grid.cells() > MOST_CELLS_BY_HAND => say!("cause-unknown-large"),
        (None, _) => say!("cause-unknown"),
    }
}

fn lost_directions(mistakes: &[Mistake]) -> Vec<String> {
    let is_lost = |direction: &Direction| {
        let (down, right) = direction.step();
        let is_diagonal = down != 0 && right != 0;
        mistakes.contains(&Mistake::Missing(*direction))
            || is_diagonal && mistakes.contains(&Mistake::NoDiagonals)
    };
    Direction::ALL
        .into_iter()
        .filter(is_lost)
        .map(direction_name)
        .collect()
}

/// For an output that is no answer.
fn advice_on_output(printed: &str, dialect: &Dialect) -> Option<String> {
    let printed = printed.trim();
    let is_answer = |word: &str| word == dialect.never_word || word.parse::<u32>().is_ok();
    let is_one_line = printed.lines().count() == 1;
    if is_one_line
        && (printed == "-1"
            || !printed.contains(|c: char| c.is_ascii_digit())
                && !printed.contains(&dialect.never_word))
    {
        return Some(say!("cause-own-word", word = dialect.never_word));
    }
    let words: Vec<&str> = printed
        .split(|c: char| c.is_whitespace() || "=:".contains(c))
        .collect();
    (words.len() > 1 && words.into_iter().any(is_answer)).then(|| say!("cause-malformed"))
}

/// What the evidence says beyond the bug's name.
fn detail(mistake: Mistake) -> Option<String> {
    Some(match mistake {
        Mistake::ColumnBound(way) => say!("detail-column-bound", way = direction_name(way)),
        Mistake::RowBound(way) => say!("detail-row-bound", way = direction_name(way)),
        Mistake::SpecialCase { found, printed } => say!("detail-special-case", found, printed),
        Mistake::Infinity { limit, .. } => say!("detail-infinity", limit),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_of_its_own_is_told_apart_from_debugging_text() {
        let advice = |printed| advice_on_output(printed, &Dialect::default()).unwrap_or_default();
        for printed in ["NO\n", "No Solution", "-1\n", "never", "无解"] {
            assert!(advice(printed).contains("print NEVER"), "{printed}");
        }
        for printed in ["1 1\n0\n", "ans=3", "start\nNEVER\n"] {
            assert!(advice(printed).contains("debugging"), "{printed}");
        }
        assert_eq!([advice(""), advice("-2147483648"), advice("3.0")], [""; 3]);
    }
}
