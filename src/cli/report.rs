//! A fault as `stress`, `fuzz` and `shrink` show it.

use serde_json::{Value, json};

use super::console::{self, BAD, BOLD, GOOD, styled};
use super::solve::route_json;
use crate::Answer;
use crate::bugs::Bug;
use crate::messages::{diagnosis, say};
use crate::puzzle::Dialect;
use crate::render::terminal::{self, Window};
use crate::solve::bfs;
use crate::stress::{Fault, Outcome, Verdict};
use crate::testset::answer_json;

/// Inputs of up to this many cells and rows are printed in full.
const PRINTED_CELLS: usize = 150;
const PRINTED_ROWS: usize = 12;

/// Lines of text, with a label before the first. The labels of one language all take the same room.
pub(super) fn labelled(label: &str, text: &str) -> String {
    let room = console::width_of(&say!("report-cause"));
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    let line = |(label, line): (&str, &str)| {
        format!(
            "  {label}{}  {line}",
            " ".repeat(room.saturating_sub(console::width_of(label)))
        )
    };
    labels
        .zip(text.lines())
        .map(|pair| line(pair).trim_end().to_owned() + "\n")
        .collect()
}

pub(super) fn outcome_text(outcome: &Outcome, dialect: &Dialect) -> String {
    match outcome {
        Outcome::Answer(answer) => dialect.word(*answer),
        Outcome::MemoryLimit => say!("over-memory"),
        Outcome::OutputLimit => say!("over-output"),
        other => other.to_string(),
    }
}

/// What was seen: the grid, the right answer and the solver's.
pub(super) fn observed(fault: &Fault, dialect: &Dialect) -> String {
    let grid = &fault.grid;
    let (is_right, shape) = (fault.verdict() == Verdict::Accepted, grid.shape_text());
    let title = if is_right {
        say!(
            "report-title-undefined",
            verdict = styled(BAD, say!("undefined-behaviour")),
            shape
        )
    } else {
        say!(
            "report-title",
            verdict = styled(BAD, fault.verdict()),
            shape
        )
    };
    let mut text = title + "\n";
    if grid.cells() <= PRINTED_CELLS && grid.rows() <= PRINTED_ROWS {
        text += &labelled(&say!("report-input"), &dialect.input_text(grid));
    }
    text += &labelled(
        &say!("report-expected"),
        &styled(GOOD, dialect.word(fault.expected)),
    );
    text += &labelled(
        &say!("report-got"),
        &styled(
            if is_right { GOOD } else { BAD },
            outcome_text(&fault.outcome, dialect),
        ),
    );
    text.extend(
        fault
            .other_outcome
            .iter()
            .map(|other| labelled(&say!("report-then"), &outcome_text(other, dialect))),
    );
    if grid.cells() > 1 && fault.expected != Answer::Never {
        let window = Window {
            width: console::width().unwrap_or(100).saturating_sub(16),
            height: PRINTED_ROWS,
        };
        let spelled = terminal::spell_route(grid).map(|steps| say!("route-spelled", steps));
        text += &labelled(
            &say!("report-route"),
            &(terminal::draw(grid, window).text + &spelled.unwrap_or_default()),
        );
    }
    text
}

/// What is guessed from it.
pub(super) fn guessed(fault: &Fault) -> String {
    let bug = fault.bug.map(|bug| styled(BOLD, bug.name()));
    labelled(
        &say!("report-cause"),
        &bug.into_iter()
            .chain(diagnosis(fault))
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

/// An answer as in all JSON, or else the text that says what happened.
pub(super) fn outcome_json(outcome: &Outcome) -> Value {
    match outcome {
        Outcome::Answer(answer) => answer_json(*answer),
        other => other.to_string().into(),
    }
}

pub(super) fn json(fault: &Fault, dialect: &Dialect) -> Value {
    // Undefined behaviour with a right output is RE to a judge that runs the sanitizers.
    let is_right = fault.verdict() == Verdict::Accepted;
    json!({
        "verdict": if is_right { Verdict::RuntimeError } else { fault.verdict() }.to_string(),
        "output_right": is_right,
        "bug": fault.bug.map(Bug::name),
        "explanation": diagnosis(fault).join(" "),
        "unstable": fault.other_outcome.is_some(),
        "cols": fault.grid.cols(),
        "rows": fault.grid.rows(),
        "input": dialect.input_text(&fault.grid),
        "expected": answer_json(fault.expected),
        "got": outcome_json(&fault.outcome),
        "route": route_json(&fault.grid, bfs::route(&fault.grid).as_ref()),
    })
}
