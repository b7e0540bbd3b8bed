//! The step from faults to their explanation, which `stress`, `fuzz` and `shrink` share.

use std::collections::BTreeMap;

use super::console;
use super::failure::Failure;
use crate::budget::{CutShort, Stage};
use crate::explain::{Clues, ExplainedFault, Explanation, LineSearch};
use crate::locate::Exam;
use crate::messages::{listed, say};
use crate::runner::{Family, Program, TestBed};

#[derive(clap::Args)]
pub(super) struct LocateArgs {
    /// Do not look for the line at fault
    #[arg(long)]
    no_locate: bool,
}

impl LocateArgs {
    pub fn line_search(&self) -> LineSearch {
        if self.no_locate {
            LineSearch::LeftOut
        } else {
            LineSearch::Made
        }
    }

    /// `tell_early` prints the first mistake while the others are still looked for.
    pub fn explain(
        &self,
        bed: TestBed<'_>,
        clues: Clues<'_>,
        tell_early: &dyn Fn(&ExplainedFault),
    ) -> Result<Explanation, Failure> {
        let spinner = console::spinner(say!("doing-locate"));
        let tell_early = |first: &ExplainedFault| spinner.suspend(|| tell_early(first));
        Ok(Explanation::of(
            &Exam::new(bed),
            clues,
            self.line_search(),
            &tell_early,
        )?)
    }
}

/// Tells of all that was left undone. `flag_for` gives the flag that lets a stage go on for longer.
pub(super) fn show_notes(
    explanation: &Explanation,
    program: &Program,
    cut_short: &CutShort,
    flag_for: fn(Stage) -> &'static str,
) {
    for note in program.later_notes() {
        console::note(note);
    }
    if let Some(obstacle) = explanation.obstacle {
        console::note(obstacle);
    }
    if explanation.has_searched_in_vain()
        && let Some(family) = program.family()
    {
        console::note(match family {
            Family::C | Family::Python => say!("no-line"),
            Family::Java | Family::Pascal => say!("no-line-without-edits"),
            Family::Rust => say!("no-line-in-rust"),
        });
    }
    if explanation.lacks_a_withheld_edit() {
        console::note(say!("edit-withheld"));
    }
    let mut stages_by_flag: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for &stage in cut_short {
        stages_by_flag
            .entry(flag_for(stage))
            .or_default()
            .push(stage.to_string());
    }
    for (flag, stages) in stages_by_flag {
        console::note(say!("cut-short", stage = listed(stages), flag));
    }
}
