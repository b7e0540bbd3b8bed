//! A fault as JSON, for `stress`, `fuzz` and `shrink`.

use serde_json::{Value, json};

use super::report::View;
use super::saved::Saved;
use super::solve::route_json;
use crate::budget::{CutShort, Stage};
use crate::bugs::Bug;
use crate::explain::{Evidence, ExplainedFault, Explanation};
use crate::locate::{Pointer, Witness};
use crate::messages::{Got, diagnosis, edits_on_lines, say};
use crate::observe::{DepartureKind, Finding, Point};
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
        "stderr": explained.standard_error,
        "found_by": fault.details.found_by,
        "line": explained.lines().first(),
        "lines": explained.lines(),
        "evidence": evidence.and_then(|evidence| kind_of(evidence, view.explanation)).or(finding.map(|_| "search")),
        "departure": finding.map(departure),
        "behind_others": explained.is_behind_others,
        "rules": Vec::from_iter(explained.edits().map(|change| change.rule)),
        "fixed": null,
        "partly_fixed": null,
        "detail": evidence.map(detail_of).or(finding.map(ToString::to_string)),
    });
    let copys_field = if view.explanation.is_wholly_mended() {
        "fixed"
    } else {
        "partly_fixed"
    };
    json[copys_field] = json!(mended_copy);
    if fault.bug.is_none()
        && let Some(finding) = finding
    {
        json["explanation"] = finding.to_string().into();
    }

    if let Some(nearby) = &explained.nearby {
        json["nearby"] = nearby.to_string().into();
    }
    if let Some(saved) = saved {
        json["file"] = saved.file.path.display().to_string().into();
        json["page"] = json!(view.page.map(|page| page.display().to_string()));
        json["replay"] = saved.replay.as_str().into();
    }
    json
}

pub(super) fn warning(warning: &Pointer) -> Value {
    json!({ "line": warning.line, "detail": warning.to_string() })
}

fn departure(finding: &Finding) -> Value {
    let kind = finding.departure.kind();
    let step = match kind {
        // A repeat is seen on another grid than the fault's.
        DepartureKind::Repeats => None,
        _ => finding.step,
    };
    let cell = |point: Point| json!({ "row": point.row + 1, "col": point.col + 1 });
    json!({
        "kind": departure_name(kind),
        "from": step.map(|step| cell(step.from)),
        "to": step.map(|step| cell(step.to)),
        "text": finding.to_string(),
        "confirmed_on": finding.confirmed_on,
    })
}

fn departure_name(kind: DepartureKind) -> &'static str {
    match kind {
        DepartureKind::SwappedSides => "swapped-sides",
        DepartureKind::Misread => "misread",
        DepartureKind::NoRouteWord => "no-route-word",
        DepartureKind::OneCell => "one-cell",
        DepartureKind::WrongCount => "wrong-count",
        DepartureKind::Illegal => "illegal",
        DepartureKind::NeverTried => "never-tried",
        DepartureKind::Dropped => "dropped",
        DepartureKind::NeverSearches => "never-searches",
        DepartureKind::NeverExpanded => "never-expanded",
        DepartureKind::OutOfOrder => "out-of-order",
        DepartureKind::KeptTooEarly => "kept-too-early",
        DepartureKind::ResultLost => "result-lost",
        DepartureKind::WrongExit => "wrong-exit",
        DepartureKind::Repeats => "repeats",
    }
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
        Evidence::EditsOnLines(lines) => edits_on_lines(lines),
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
