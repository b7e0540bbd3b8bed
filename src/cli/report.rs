//! A fault as text, for `stress`, `fuzz` and `shrink`.

use std::path::Path;

use super::console::{self, BAD, BOLD, GOOD, styled};

use super::quote;
use super::saved::Saved;
use crate::Answer;
use crate::explain::{Evidence, ExplainedFault, Explanation};
use crate::locate::{Change, Pointer};
use crate::messages::{
    Got, bug_label, diagnosis, edits_on_lines, proof_of_edits, reason_for_more_room, say,
};
use crate::puzzle::Dialect;
use crate::puzzle::text::last_lines;
use crate::puzzle::text::printable_path;
use crate::render::terminal::{self, Window};
use crate::stress::{Ending, Fault, Verdict};

/// Inputs of up to this many cells and rows are printed in full.
const PRINTED_CELLS: usize = 150;
const PRINTED_ROWS: usize = 12;

/// The width that is assumed where the output goes to no terminal.
const USUAL_WIDTH: usize = 100;
const LABEL_WIDTH: usize = 16;
/// Of the program's standard error. The page shows more.
const ERROR_LINES: usize = 5;

/// Lines of text, with a label before the first. The labels of one language all take the same room.
pub(super) fn labelled(label: &str, text: &str) -> String {
    let room = console::width_of(&say!("report-cause"));
    let mut label = label;
    let mut lines = String::new();
    for line in text.lines() {
        let padding = " ".repeat(room.saturating_sub(console::width_of(label)));
        lines += format!("  {label}{padding}  {line}").trim_end();
        lines += "\n";
        label = "";
    }
    lines
}

/// What was seen: the grid, the right answer and the solver's.
pub(super) fn observed(fault: &Fault, dialect: &Dialect) -> String {
    let grid = &fault.grid;
    let mut text = title(fault) + "\n";
    let is_printed = grid.cells() <= PRINTED_CELLS && grid.rows() <= PRINTED_ROWS;
    if is_printed {
        text += &labelled(&say!("report-input"), &dialect.input_text(grid));
    }
    text += &labelled(
        &say!("report-expected"),
        &styled(GOOD, dialect.word(fault.expected)),
    );
    let style = if fault.verdict() == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    text += &labelled(
        &say!("report-got"),
        &styled(style, Got::in_fault(fault).text(dialect)),
    );
    if let Some(other) = Got::in_other_run(fault) {
        text += &labelled(&say!("report-then"), &other.text(dialect));
    }
    if is_printed && grid.cells() > 1 && fault.expected != Answer::Never {
        text += &labelled(&say!("report-route"), &best_route(fault));
    }
    text
}

fn title(fault: &Fault) -> String {
    let shape = fault.grid.shape_text();
    match fault.verdict() {
        Verdict::Accepted => say!(
            "report-title-undefined",
            verdict = styled(BAD, say!("undefined-behaviour")),
            shape
        ),
        verdict => say!("report-title", verdict = styled(BAD, verdict), shape),
    }
}

fn best_route(fault: &Fault) -> String {
    let width = console::width()
        .unwrap_or(USUAL_WIDTH)
        .saturating_sub(LABEL_WIDTH);
    let picture = terminal::draw(
        &fault.grid,
        Window {
            width,
            height: PRINTED_ROWS,
        },
    );
    // With its middle left out, a picture shows no route.
    let mut text = if picture.is_cropped {
        String::new()
    } else {
        picture.text
    };
    if let Some(steps) = terminal::spell_route(&fault.grid) {
        text += &say!("route-spelled", steps);
    }
    text
}

/// An explanation, with what its text and its JSON need besides.
pub(super) struct View<'a> {
    pub explanation: &'a Explanation,
    pub dialect: &'a Dialect,
    /// The solver as the user named it.
    pub name: &'a str,
    pub source: &'a str,
    /// Where the mended copy was saved.
    pub mended_copy: Option<&'a Path>,
    pub page: Option<&'a Path>,
}

/// What watching the program has shown, with its first line quoted. `name` is the solver as the user named it.
pub(super) fn watched(explained: &ExplainedFault, name: &str, source: &str) -> String {
    let Some(finding) = &explained.finding else {
        return String::new();
    };
    let place = finding
        .lines
        .first()
        .map(|&line| quote::place(name, source, line, None));
    let width = console::width()
        .unwrap_or(USUAL_WIDTH)
        .saturating_sub(LABEL_WIDTH);
    let mut lines = Vec::from_iter(place);
    lines.push(console::wrapped(&finding.to_string(), width));
    if finding.leaves_the_shown_route() {
        lines.push(console::wrapped(&say!("watch-other-route"), width));
    }
    labelled(&say!("report-watched"), &lines.join("\n"))
}

impl View<'_> {
    /// What follows the parts that were `observed` and `watched`.
    pub fn text(&self, explained: &ExplainedFault, saved: Option<&Saved>) -> String {
        let mut text = labelled(&say!("report-errors"), &untold_errors(explained));
        if explained.is_behind_others {
            text += &labelled("", &say!("report-behind"));
        }
        let label = if explained.finding.is_some() {
            say!("report-edit")
        } else {
            say!("report-line")
        };
        if let Some(evidence) = &explained.evidence {
            let mut lines = self.evidence(evidence);
            if let Some(line) = explained.cleared_line() {
                lines = format!("{lines}\n{}", say!("edit-clears", line));
            }
            if explained.also_explains > 0 {
                lines = format!(
                    "{lines}\n{}",
                    say!("edit-merged", count = explained.also_explains)
                );
            }
            text += &labelled(&label, &lines);
        }
        if let Some(change) = &explained.further_edit {
            text += &labelled(&label, &self.edit(change));
        }

        if explained.has_a_cause_to_tell() {
            text += &labelled(&say!("report-cause"), &self.cause(explained));
        }

        if let Some(saved) = saved {
            text += &labelled(&say!("report-saved"), &printable_path(&saved.file.path));
            text += &labelled(&say!("report-replay"), &saved.replay);
        }
        text
    }

    /// For a program that has passed.
    pub fn warning(&self, warning: &Pointer) -> String {
        let place = quote::place(self.name, self.source, warning.line, warning.column);
        format!(
            "{}\n{}",
            say!("passed-with-warning"),
            labelled(&say!("report-line"), &format!("{place}\n{warning}")).trim_end()
        )
    }

    /// The files that belong to all the faults together.
    pub fn files(&self) -> String {
        let mut text = String::new();
        if let Some(path) = self.mended_copy {
            let label = if self.explanation.is_wholly_mended() {
                say!("report-fixed")
            } else {
                say!("report-partly-fixed")
            };
            text += &labelled(
                &label,
                &format!(
                    "{}\n{}",
                    printable_path(path),
                    proof_of_edits(self.explanation)
                ),
            );
        }
        // A single cell leaves nothing to step through.
        let has_a_search = self
            .explanation
            .faults
            .iter()
            .any(|explained| explained.fault.grid.cells() > 1);
        if has_a_search && let Some(path) = self.page {
            text += &labelled(&say!("report-page"), &printable_path(path));
        }
        text
    }

    fn evidence(&self, evidence: &Evidence) -> String {
        match evidence {
            Evidence::Edit(change) | Evidence::Remedy(change) => self.edit(change),
            Evidence::EditsOnLine(line) => format!(
                "{}\n{}",
                quote::place(self.name, self.source, *line, None),
                say!("edits-on-line")
            ),
            Evidence::EditsOnLines(lines) => edits_on_lines(lines),
            Evidence::Report(pointer) => format!(
                "{}\n{pointer}",
                quote::place(self.name, self.source, pointer.line, pointer.column)
            ),
        }
    }

    fn edit(&self, change: &Change) -> String {
        let mut lines = vec![quote::change(self.name, change)];
        lines.extend(reason_for_more_room(change));
        lines.join("\n")
    }

    /// Where the search was watched, the catalogue's general words would only say the same again.
    fn cause(&self, explained: &ExplainedFault) -> String {
        let fault = &explained.fault;
        let mut lines = Vec::from_iter(fault.bug.map(|bug| styled(BOLD, bug_label(bug))));
        if explained.finding.is_none() {
            lines.extend(diagnosis(fault, self.dialect));
        }
        lines.join("\n")
    }
}

/// The program's own standard error, unless the words on its crash have told all of it.
fn untold_errors(explained: &ExplainedFault) -> String {
    let errors = &explained.standard_error;
    match &explained.fault.details.ending {
        Some(Ending::Crash { telling_lines, .. })
            if telling_lines.len() >= errors.trim().lines().count() =>
        {
            String::new()
        }
        _ => last_lines(errors, ERROR_LINES),
    }
}
