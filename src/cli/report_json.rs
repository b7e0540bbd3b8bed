//! A fault as JSON, for `stress`, `fuzz` and `shrink`.

use serde_json::{Value, json};

use super::got::Got;
use super::report::{self, View};
use super::saved::Saved;
use super::solve::route_json;
use crate::budget::{CutShort, Stage};
use crate::bugs::Bug;
use crate::explain::{Evidence, ExplainedFault, Explanation};
use crate::locate::Witness;
use crate::messages::{diagnosis, say};
use crate::observe::{Departure, Finding, Point};
use crate::solve::bfs;
use crate::stress::Verdict;
use crate::testset::answer_json;

pub(super) fn fault(view: &View<'_>, explained: &ExplainedFault, saved: Option<&Saved>) -> Value {
    let fault = &explained.fault;
    let evidence = explained.evidence.as_ref();
    let finding = explained.finding.as_ref();
    let mended_copy = view.mended_copy.map(|path| path.display().to_string());
    let is_output_right = fault.verdict() == Verdict::Accepted;
    // Undefined behaviour with a right output is RE to a judge that runs the sanitizers.
    let verdict = if is_output_right {
        Verdict::RuntimeError
    } else {
        fault.verdict()
    };
    let mut json = json!({
        "verdict": verdict.to_string(),
        "output_right": is_output_right,
        "bug": fault.bug.map(Bug::name),
        "explanation": diagnosis(fault, view.dialect).join(" "),
        "unstable": fault.other_outcome.is_some(),
        "cols": fault.grid.cols(),
        "rows": fault.grid.rows(),
        "input": view.dialect.input_text(&fault.grid),
        "expected": answer_json(fault.expected),
        "got": Got::in_fault(fault).json(),
        "route": route_json(&fault.grid, bfs::route(&fault.grid).as_ref()),
        "found_by": fault.details.found_by,
        "line": explained.lines().first(),
        "lines": explained.lines(),
        "evidence": evidence.and_then(|evidence| kind_of(evidence, view.explanation)).or(finding.map(|_| "search")),
        "departure": finding.map(departure),
        "behind_others": explained.is_behind_others,
        "rules": Vec::from_iter(explained.edits().map(|change| change.rule)),
        "fixed": mended_copy.as_ref().filter(|_| view.explanation.is_wholly_mended()),
        "partly_fixed": mended_copy.as_ref().filter(|_| !view.explanation.is_wholly_mended()),
        "detail": evidence.map(detail_of).or(finding.map(ToString::to_string)),
    });
    if let Some(finding) = finding.filter(|_| fault.bug.is_none()) {
        json["explanation"] = finding.to_string().into();
    }

    if let Some(nearby) = &explained.nearby {
        json["nearby"] = nearby.to_string().into();
    }
    if let Some(saved) = saved {
        json["file"] = saved.input.display().to_string().into();
        json["page"] = saved.page().display().to_string().into();
        json["replay"] = saved.replay.as_str().into();
    }
    json
}

fn departure(finding: &Finding) -> Value {
    let kind = match finding.departure {
        Departure::SwappedSides => "swapped-sides",
        Departure::Misread { .. } => "misread",
        Departure::NoRouteWord { .. } => "no-route-word",
        Departure::OneCell => "one-cell",
        Departure::CountOffset(_) | Departure::WrongCount { .. } => "wrong-count",
        Departure::Illegal { .. } | Departure::Backward | Departure::WrongJoint => "illegal",
        Departure::NeverTried(_) => "never-tried",
        Departure::Dropped { .. } => "dropped",
        Departure::NeverSearches(_) => "never-searches",
        Departure::NeverExpanded | Departure::TooFewSweeps => "never-expanded",
        Departure::OutOfOrder { .. } => "out-of-order",
        Departure::KeptTooEarly => "kept-too-early",
        Departure::Overwritten { .. } | Departure::ResultLost { .. } => "result-lost",
        Departure::PassesTheExit { .. } | Departure::WrongExit => "wrong-exit",
        Departure::Repeats { .. } => "repeats",
    };
    // A repeat is seen on another grid than the fault's.
    let step = finding.step.filter(|_| kind != "repeats");
    let cell = |point: Point| json!({ "row": point.row + 1, "col": point.col + 1 });
    json!({
        "kind": kind,
        "from": step.map(|step| cell(step.from)),
        "to": step.map(|step| cell(step.to)),
        "text": finding.to_string(),
        "confirmed_on": finding.confirmed_on,
    })
}

/// `None` where it names no one line.
fn kind_of(evidence: &Evidence, explanation: &Explanation) -> Option<&'static str> {
    match evidence {
        // An `edit` promises a copy that passes everything.
        Evidence::Remedy(_) if !explanation.is_wholly_mended() => Some("search"),
        Evidence::Remedy(_) | Evidence::Edit(_) => Some("edit"),
        Evidence::EditsOnLine(_) => Some("edits"),
        Evidence::EditsOnLines(_) => None,
        Evidence::Report(pointer) => Some(match pointer.witness {
            Witness::Sanitizer => "sanitizer",
            Witness::Traceback => "traceback",
            Witness::Warning => "warning",
        }),
    }
}

fn detail_of(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Edit(change) | Evidence::Remedy(change) => change.new_lines().trim().into(),
        Evidence::EditsOnLine(_) => say!("edits-on-line"),
        Evidence::EditsOnLines(lines) => report::edits_on_lines(lines),
        Evidence::Report(pointer) => pointer.to_string(),
    }
}

pub(super) fn cut_short(stages: &CutShort) -> Value {
    let name = |stage: &Stage| match stage {
        Stage::FirstRound => "first-round",
        Stage::Shrinking => "shrinking",
        Stage::Naming => "naming",
        Stage::Line => "line",

        Stage::Nearby => "nearby",
        Stage::Coverage => "coverage",
    };
    stages.iter().map(name).collect()
}
