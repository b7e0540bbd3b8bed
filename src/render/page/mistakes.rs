//! The story of each of a program's mistakes: what it printed, where its search goes wrong, the line, and the edit.

use maud::{Markup, html};

use super::player::Player;
use super::{listing, paragraphs, with_players};
use crate::Grid;
use crate::explain::{Evidence, ExplainedFault, Explanation};
use crate::messages::{
    Got, diagnosis, edits_on_lines, listed, proof_of_edits, reason_for_more_room, say,
};
use crate::puzzle::Dialect;
use crate::puzzle::text::last_lines;

/// A larger input stays folded.
const MOST_OPEN_CELLS: usize = 400;
const ERROR_LINES: usize = 40;

pub(crate) struct Story<'a> {
    pub explanation: &'a Explanation,
    pub dialect: &'a Dialect,
    /// Empty if the solver has none.
    pub source: &'a str,
}

impl Story<'_> {
    /// `name` is the solver as the user named it.
    pub fn page(&self, name: &str) -> String {
        let title = say!("page-mistakes", name, count = self.explanation.faults.len());
        let body = html! {
            h1 { (title) }
            (self.markup())
        };
        with_players(&title, &body)
    }

    pub(super) fn markup(&self) -> Markup {
        let faults = &self.explanation.faults;
        let all_lines = Vec::from_iter(faults.iter().flat_map(marked_lines));
        html! {
            @if faults.len() > 1 {
                ol.contents {
                    @for (number, explained) in (1..).zip(faults) {
                        li { a href={ "#mistake-" (number) } { (explained.kind()) } }
                    }
                }
            }
            @for (number, explained) in (1_usize..).zip(faults) {
                section id={ "mistake-" (number) } {
                    h2 { (say!("page-mistake", number, title = explained.kind())) }
                    (self.outputs(explained))
                    (self.account(explained))
                    (self.search(explained))
                    (self.lines(explained))
                    (self.edits(explained))
                }
            }
            @if !self.source.is_empty() {
                section {
                    h2 { (say!("page-source")) }
                    (listing::whole(self.source, &all_lines))
                }
            }
        }
    }

    fn outputs(&self, explained: &ExplainedFault) -> Markup {
        let fault = &explained.fault;
        html! {
            div.outputs {
                div.got { b { (say!("page-printed")) } pre { (Got::in_fault(fault).text(self.dialect)) } }
                @if let Some(other) = Got::in_other_run(fault) {
                    div.got { b { (say!("page-other-run")) } pre { (other.text(self.dialect)) } }
                }
                div.expected { b { (say!("page-right-answer")) } pre { (self.dialect.word(fault.expected)) } }
                (self.input(&fault.grid))
                @if !explained.standard_error.trim().is_empty() {
                    div { b { (say!("page-errors")) } pre { (last_lines(&explained.standard_error, ERROR_LINES)) } }
                }
            }
        }
    }

    fn input(&self, grid: &Grid) -> Markup {
        html! {
            details open[grid.cells() <= MOST_OPEN_CELLS] {
                summary { (say!("page-input", cols = grid.cols(), rows = grid.rows())) }
                pre { (self.dialect.input_text(grid)) }
            }
        }
    }

    fn account(&self, explained: &ExplainedFault) -> Markup {
        let mut sentences = Vec::from_iter(explained.finding.as_ref().map(ToString::to_string));
        match &explained.evidence {
            Some(Evidence::Report(pointer)) => sentences.push(pointer.to_string()),
            Some(Evidence::EditsOnLine(_)) => sentences.push(say!("edits-on-line")),
            Some(Evidence::EditsOnLines(lines)) => sentences.push(edits_on_lines(lines)),
            Some(Evidence::Edit(change) | Evidence::Remedy(change)) => {
                sentences.extend(reason_for_more_room(change))
            }
            None => {}
        }
        sentences.extend(
            explained
                .cleared_line()
                .map(|line| say!("edit-clears", line)),
        );
        if explained.finding.is_none() && explained.has_a_cause_to_tell() {
            sentences.extend(diagnosis(&explained.fault, self.dialect));
        }
        if sentences.is_empty() {
            sentences.push(say!("page-only-an-edit", lines = listed(explained.lines())));
        }
        if explained.lines().is_empty() && self.has_an_unmended_finding() {
            sentences.push(say!("page-mend-others-first"));
        }
        sentences.extend(explained.nearby.as_ref().map(ToString::to_string));
        if explained.is_behind_others {
            sentences.push(say!("report-behind"));
        }
        html! { div.account { (paragraphs(&sentences.join("\n"))) } }
    }

    fn has_an_unmended_finding(&self) -> bool {
        self.explanation
            .faults
            .iter()
            .any(|other| other.finding.is_some() && other.edits().next().is_none())
    }

    fn search(&self, explained: &ExplainedFault) -> Markup {
        let grid = &explained.fault.grid;
        let watched = explained
            .finding
            .as_ref()
            .and_then(|finding| Some((Player::of_finding(finding)?, &finding.grid)));
        html! {
            @match watched {
                Some((player, watched_on)) => {
                    @if watched_on != grid { p { (say!("page-smaller-grid")) } }
                    (player.markup())
                },
                // The finding has said all that there is to say of one cell.
                None if grid.cells() == 1 && explained.finding.is_some() => {},
                None => (Player::of_grid(grid).markup()),
            }
        }
    }

    fn lines(&self, explained: &ExplainedFault) -> Markup {
        let lines = marked_lines(explained);
        html! {
            @if !lines.is_empty() {
                h3 { (say!("page-lines", lines = listed(&lines))) }
                (listing::around(self.source, &lines))
            }
        }
    }

    /// They stay folded, so that the reader can think first.
    fn edits(&self, explained: &ExplainedFault) -> Markup {
        html! {
            @if explained.edits().next().is_some() {
                details.edit {
                    summary { (say!("page-show-edit")) }
                    @for change in explained.edits() { (listing::edit(change)) }
                    p { (proof_of_edits(self.explanation)) }
                }
            }
        }
    }
}

fn marked_lines(explained: &ExplainedFault) -> Vec<usize> {
    let mut lines = match &explained.evidence {
        Some(Evidence::EditsOnLines(lines)) if explained.finding.is_none() => lines.clone(),
        _ => explained.lines(),
    };
    lines.sort_unstable();
    lines
}
