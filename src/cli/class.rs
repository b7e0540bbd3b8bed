//! A class's ranking.

use super::console::{self, BAD, BOLD, GOOD, styled};
use crate::judge::{self, Contestant, Loss, PreparedTests};
use crate::messages::{bug_label, causes_of_loss, listed, say};
use crate::puzzle::text::printable;
use crate::stress::{Ending, Verdict};

/// `None` if there was no source to judge.
pub(super) fn verdict(contestant: &Contestant, test: usize) -> Option<String> {
    match &contestant.card {
        Some(card) => Some(card.tests[test].verdict.to_string()),
        None if contestant.loss() == Some(Loss::DoesNotCompile) => Some("CE".into()),
        None => None,
    }
}

pub(super) fn subtask_scores(contestant: &Contestant, tests: &PreparedTests) -> Vec<f64> {
    match &contestant.card {
        Some(card) => card.group_scores[..tests.subtask_count()].into(),
        None => vec![0.0; tests.subtask_count()],
    }
}

/// Why it lost points, what the sandbox refused it, and whether its source is misplaced.
pub(super) fn explanation(contestant: &Contestant) -> Option<String> {
    causes_of_loss(contestant, |loss| loss.to_string())
}

pub(super) fn standing_heads(tests: &PreparedTests) -> Vec<String> {
    let mut heads = vec![say!("head-rank"), say!("head-name"), say!("head-score")];
    heads.extend((1..=tests.subtask_count()).map(|number| say!("head-subtask-number", number)));
    heads
}

/// The cells under the `standing_heads`, with the name as it is to be shown.
pub(super) fn standing(
    contestant: &Contestant,
    name: String,
    all: &[Contestant],
    tests: &PreparedTests,
) -> Vec<String> {
    // A 0 would blame it for what this machine lacks.
    if contestant.loss() == Some(Loss::NotMarked) {
        let mut cells = vec![String::new(), name, String::new()];
        cells.extend(vec![String::new(); tests.subtask_count()]);
        return cells;
    }
    let rank = contestant.rank(all).map(|rank| rank.to_string());
    let mut cells = vec![
        rank.unwrap_or_default(),
        name,
        contestant.score().to_string(),
    ];
    cells.extend(subtask_scores(contestant, tests).iter().map(f64::to_string));
    cells
}

pub(super) fn ranking(all: &[Contestant], tests: &PreparedTests) -> String {
    let mut heads = standing_heads(tests);
    heads.extend([say!("head-tests"), say!("head-cause")]);
    let mut rows = vec![console::heading(heads)];
    for contestant in all.iter().filter(|contestant| !contestant.is_reference) {
        let mut row = standing(contestant, printable(&contestant.name), all, tests);
        row.push(
            (0..tests.tests.len())
                .map(|test| letter(contestant, test))
                .collect(),
        );
        row.push(printable(
            &short_explanation(contestant).unwrap_or_default(),
        ));
        rows.push(row);
    }
    let alignments = format!("rlr{}", "r".repeat(tests.subtask_count()));
    let mut text = format!(
        "{}\n{}",
        console::table(&alignments, &rows),
        say!("class-legend")
    );
    for reference in all.iter().filter(|contestant| contestant.is_reference) {
        let score = format!("{} / {}", reference.score(), tests.full_score());
        text += &format!(
            "\n{}",
            say!("class-reference", name = printable(&reference.name), score)
        );
        text.extend(short_explanation(reference).map(|cause| format!(" ({})", printable(&cause))));
    }

    let loss_row = |(loss, members): (Loss, Vec<&Contestant>)| {
        vec![format!("  {}", members.len()), loss.to_string()]
    };
    let losses = Vec::from_iter(judge::commonest_losses(all).into_iter().map(loss_row));
    if !losses.is_empty() {
        text += &format!(
            "\n\n{}\n{}",
            styled(BOLD, say!("class-commonest")),
            console::table("r", &losses)
        );
    }

    let alike = judge::alike_sources(all);
    if !alike.is_empty() {
        text += &format!("\n\n{}", say!("class-alike"));
    }
    text.extend(
        alike
            .iter()
            .map(|group| format!("\n  {}", printable(&listed(group)))),
    );
    text
}

fn letter(contestant: &Contestant, test: usize) -> String {
    match verdict(contestant, test).as_deref() {
        Some("AC") => styled(GOOD, "A"),
        Some(verdict) => styled(BAD, &verdict[..1]),
        None => styled(BAD, "-"),
    }
}

/// The cause that it has printed, or else how it has ended.
fn first_crash(contestant: &Contestant) -> Option<String> {
    let tests = &contestant.card.as_ref()?.tests;
    tests.iter().find_map(|test| match &test.ending {
        Ending::Crash {
            exit,
            telling_lines,
        } => {
            let cause = telling_lines
                .first()
                .cloned()
                .unwrap_or_else(|| exit.to_string());
            Some(say!("about", subject = test.verdict, message = cause))
        }
        _ => None,
    })
}

/// A bug's sentence stands once, below the table.
fn short_explanation(contestant: &Contestant) -> Option<String> {
    causes_of_loss(contestant, |loss| match loss {
        Loss::Bug(bug) => bug_label(bug),
        Loss::Unknown(Verdict::RuntimeError) | Loss::Unnamed(Verdict::RuntimeError) => {
            first_crash(contestant).unwrap_or_else(|| loss.to_string())
        }
        other => other.to_string(),
    })
}
