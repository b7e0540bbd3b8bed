//! A class's ranking.

use super::console::{self, BAD, BOLD, GOOD, styled};
use crate::judge::{Contestant, Loss, PreparedTests};
use crate::messages::say;
use crate::puzzle::text::printable;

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

/// Why it lost points, and what the sandbox refused it.
pub(super) fn explanation(contestant: &Contestant) -> Option<String> {
    with_refusal(cause_of_loss(contestant), contestant)
}

fn cause_of_loss(contestant: &Contestant) -> Option<String> {
    let loss = contestant.loss()?;
    Some(
        match (&contestant.program, contestant.note_on_other_files()) {
            (Err(absence), _) => absence.to_string(),
            (Ok(_), Some(note)) => note.to_string(),
            (Ok(_), None) => loss.to_string(),
        },
    )
}

fn with_refusal(cause: Option<String>, contestant: &Contestant) -> Option<String> {
    let mut parts = Vec::from_iter(contestant.refusal().map(|refusal| refusal.to_string()));
    parts.extend(cause);
    (!parts.is_empty()).then(|| parts.join(&say!("list-separator")))
}

pub(super) fn standing_heads(tests: &PreparedTests) -> Vec<String> {
    let mut heads = vec![say!("head-rank"), say!("head-name"), say!("head-score")];
    heads.extend((1..=tests.subtask_count()).map(|number| say!("head-subtask-number", number)));
    heads
}

/// The cells under the `standing_heads`, with the name as it is to be shown. Equal scores share a rank.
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
    let ahead = all
        .iter()
        .filter(|other| other.score() > contestant.score())
        .count();
    let mut cells = vec![
        (ahead + 1).to_string(),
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
    for contestant in all {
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
    let losses = commonest_losses(all);
    if !losses.is_empty() {
        text += &format!(
            "\n\n{}\n{}",
            styled(BOLD, say!("class-commonest")),
            console::table("r", &losses)
        );
    }
    text
}

fn letter(contestant: &Contestant, test: usize) -> String {
    match verdict(contestant, test).as_deref() {
        Some("AC") => styled(GOOD, "A"),
        Some(verdict) => styled(BAD, &verdict[..1]),
        None => styled(BAD, "-"),
    }
}

/// A bug's sentence stands once, below the table.
fn short_explanation(contestant: &Contestant) -> Option<String> {
    match contestant.bug {
        Some(bug) => with_refusal(Some(bug.name().into()), contestant),
        None => explanation(contestant),
    }
}

fn commonest_losses(all: &[Contestant]) -> Vec<Vec<String>> {
    let mut counts: Vec<(Loss, usize)> = Vec::new();
    for loss in all.iter().filter_map(Contestant::loss) {
        match counts.iter_mut().find(|(known, _)| *known == loss) {
            Some((_, count)) => *count += 1,
            None => counts.push((loss, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
        .into_iter()
        .map(|(loss, count)| vec![format!("  {count}"), loss.to_string()])
        .collect()
}
