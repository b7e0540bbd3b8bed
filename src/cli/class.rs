//! A class's results, as a ranking and as a spreadsheet.

use super::console::{self, BAD, BOLD, GOOD, styled};
use crate::judge::{Contestant, Loss, Paper};
use crate::messages::say;
use crate::puzzle::text::printable;
use crate::runner::Note;

/// Without this mark, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel shows a longer run of digits as a rounded number.
const EXCELS_DIGITS: usize = 11;

pub(super) fn verdict(contestant: &Contestant, test: usize) -> String {
    match &contestant.card {
        Some(card) => card.tests[test].verdict.to_string(),
        None if contestant.loss() == Some(Loss::DoesNotCompile) => "CE".into(),
        None => "-".into(),
    }
}

pub(super) fn subtask_scores(contestant: &Contestant, paper: &Paper) -> Vec<f64> {
    let count = if paper.config.has_subtasks() {
        paper.config.groups.len()
    } else {
        0
    };
    (0..count)
        .map(|group| {
            contestant
                .card
                .as_ref()
                .map_or(0.0, |card| card.group_scores[group])
        })
        .collect()
}

pub(super) fn explanation(contestant: &Contestant) -> Option<String> {
    let loss = contestant.loss()?;
    Some(match &contestant.program {
        Err(absence) => absence.to_string(),
        Ok(program) => program
            .notes()
            .iter()
            .find(|note| matches!(note, Note::OtherFiles { .. }))
            .map_or_else(|| loss.to_string(), Note::to_string),
    })
}

/// Rank, name, score and each subtask's score. Equal scores share a rank.
fn standing(contestant: &Contestant, all: &[Contestant], paper: &Paper) -> Vec<String> {
    let rank = 1 + all
        .iter()
        .filter(|other| other.score() > contestant.score())
        .count();
    let scores = [contestant.score()]
        .into_iter()
        .chain(subtask_scores(contestant, paper));
    [rank.to_string(), printable(&contestant.name)]
        .into_iter()
        .chain(scores.map(|score| score.to_string()))
        .collect()
}

fn standing_heads(all: &[Contestant], paper: &Paper) -> Vec<String> {
    let subtasks = 1..=all
        .first()
        .map_or(0, |first| subtask_scores(first, paper).len());
    [say!("head-rank"), say!("head-name"), say!("head-score")]
        .into_iter()
        .chain(subtasks.map(|number| say!("head-subtask-number", number)))
        .collect()
}

pub(super) fn ranking(all: &[Contestant], paper: &Paper) -> String {
    let heads = standing_heads(all, paper);
    let alignments = format!("rl{}", "r".repeat(heads.len() - 2));
    let mut rows = vec![console::heading(
        heads
            .into_iter()
            .chain([say!("head-tests"), say!("head-cause")]),
    )];
    for contestant in all {
        let letter = |test| {
            let verdict = verdict(contestant, test);
            styled(if verdict == "AC" { GOOD } else { BAD }, &verdict[..1])
        };
        let cause = contestant
            .bug
            .map(|bug| bug.name().into())
            .or_else(|| explanation(contestant))
            .unwrap_or_default();
        rows.push(
            [
                standing(contestant, all, paper),
                vec![
                    (0..paper.questions.len()).map(letter).collect(),
                    printable(&cause),
                ],
            ]
            .concat(),
        );
    }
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

/// A cell that a spreadsheet takes neither for a formula nor for a number to be tidied.
fn as_text(text: &str) -> String {
    let is_number = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
    let would_change = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || is_number && (text.starts_with('0') || text.len() > EXCELS_DIGITS);
    format!("{}{}", if would_change { "'" } else { "" }, printable(text))
}

pub(super) fn spreadsheet(all: &[Contestant], paper: &Paper) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    let tests = paper
        .questions
        .iter()
        .map(|question| as_text(&question.name));
    writer.write_record(
        standing_heads(all, paper)
            .into_iter()
            .chain(tests)
            .chain([say!("head-cause")]),
    )?;
    for contestant in all {
        let mut row = standing(contestant, all, paper);
        row[1] = as_text(&contestant.name);
        row.extend(
            (0..paper.questions.len()).map(|test| verdict(contestant, test).replace('-', "")),
        );
        row.push(as_text(&explanation(contestant).unwrap_or_default()));
        writer.write_record(row)?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}
