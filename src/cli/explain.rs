//! What follows a fault's grid: the line if there is evidence for one, and what is guessed.

use std::path::Path;

use serde_json::Value;

use super::console;
use super::failure::Failure;
use super::report::{self, labelled};
use super::{args, quote};
use crate::disk;
use crate::locate::{self, Change, Contrast, Evidence, Located, Location};
use crate::messages::say;
use crate::puzzle::Bounds;
use crate::runner::Program;
use crate::stress::Fault;

#[derive(clap::Args)]
pub(super) struct LocateArgs {
    /// Do not look for the line at fault
    #[arg(long)]
    pub no_locate: bool,
}

/// One fault, which may stand for several findings.
pub(super) struct Explanation {
    /// The place of the finding that shows it.
    pub finding: usize,
    pub text: String,
    pub json: Value,
}

pub(super) struct Explainer<'a> {
    pub program: &'a Program,
    /// The solver as the user named it.
    pub name: String,
    pub bounds: &'a Bounds,
    /// Where a mended copy is saved.
    pub folder: &'a Path,
    pub jobs: usize,
}

impl Explainer<'_> {
    pub fn explain(
        &self,
        findings: &[Fault],
        args: &LocateArgs,
    ) -> Result<Vec<Explanation>, Failure> {
        let location = if args.no_locate || findings.is_empty() {
            Location {
                faults: (0..findings.len())
                    .map(|place| Located {
                        findings: vec![place],
                        evidence: None,
                    })
                    .collect(),
                mended: None,
            }
        } else {
            let _bar = console::timed_progress(say!("doing-locate"), locate::USUAL_TIME);
            locate::locate(self.program, findings, self.bounds, self.jobs)?
        };
        let fixed = location.mended.as_ref().and_then(|text| self.save(text));
        let changes: Vec<&Change> = location
            .faults
            .iter()
            .filter_map(|fault| {
                if let Some(Evidence::Edit(change)) = &fault.evidence {
                    Some(change)
                } else {
                    None
                }
            })
            .collect();
        let mut explanations: Vec<Explanation> = Vec::new();
        for located in &location.faults {
            match (located.findings.is_empty(), explanations.last_mut()) {
                // The exam found this mistake, and no grid of the hunt did.
                (true, Some(last)) => last.text += &self.line(located, changes.len(), None),
                _ => explanations.push(self.one(
                    findings,
                    located,
                    changes.len(),
                    fixed.as_deref(),
                )?),
            }
        }
        Ok(explanations)
    }

    /// A folder that cannot be written must not cost the report.
    fn save(&self, mended: &str) -> Option<String> {
        let source = &self.program.source.as_ref()?.path;
        let (base, ending) = (
            format!("{}-fixed", source.file_stem()?.to_string_lossy()),
            source.extension()?.to_string_lossy(),
        );
        let saved = disk::save_as_new(self.folder, &base, &[(&ending, mended.as_bytes())]);
        saved
            .inspect_err(|error| console::error(&error.to_string()))
            .ok()
            .map(|path| path.display().to_string())
    }

    pub fn line(
        &self,
        Located { findings, evidence }: &Located,
        edits: usize,
        fixed: Option<&str>,
    ) -> String {
        let mut text = match evidence {
            Some(Evidence::Edit(change)) => {
                quote::change(&self.name, change)
                    + &if edits > 1 {
                        say!("edit-passes-both")
                    } else {
                        say!("edit-passes")
                    }
            }
            Some(Evidence::Report(pointer)) => format!(
                "{}{pointer}",
                quote::pointer(
                    &self.name,
                    self.program
                        .source
                        .as_ref()
                        .map_or("", |source| &source.text),
                    pointer
                )
            ),
            None => return String::new(),
        };
        if findings.len() > 1 {
            text += &format!("\n{}", say!("edit-merged", count = findings.len() - 1));
        }
        labelled(&say!("report-line"), &text)
            + &fixed
                .map(|path| labelled(&say!("report-fixed"), &args::shown(path.as_ref())))
                .unwrap_or_default()
    }

    fn one(
        &self,
        findings: &[Fault],
        located: &Located,
        edits: usize,
        fixed: Option<&str>,
    ) -> Result<Explanation, Failure> {
        let finding = located.findings.first().copied().unwrap_or(0);
        let mut fault = findings[finding].clone();
        // One slip that looks like several known bugs is none of them.
        fault.bug.take_if(|_| located.findings.len() > 1);
        let (mut text, mut json) = (
            self.line(located, edits, fixed),
            report::json(&fault, &self.program.settings.dialect),
        );
        if fault.bug.is_some() || located.evidence.is_none() {
            text += &report::guessed(&fault);
        }
        if fault.bug.is_none()
            && located.evidence.is_none()
            && fault.other_outcome.is_none()
            && !fault.outcome.is_exhausted()
        {
            let contrast = Contrast::of(self.program, &fault, self.bounds)?.to_string();
            text += &labelled(&say!("report-nearby"), &contrast);
            json["nearby"] = contrast.into();
        }
        add_evidence(&mut json, located.evidence.as_ref(), fixed);
        Ok(Explanation {
            finding,
            text,
            json,
        })
    }
}

pub(super) fn add_evidence(json: &mut Value, evidence: Option<&Evidence>, fixed: Option<&str>) {
    let (line, kind, detail) = match evidence {
        Some(Evidence::Edit(change)) => (
            Some(change.line),
            Some("edit"),
            Some(change.after.trim().to_owned()),
        ),
        Some(Evidence::Report(pointer)) => (
            Some(pointer.line),
            Some(pointer.witness.name()),
            Some(pointer.to_string()),
        ),
        None => (None, None, None),
    };
    (
        json["line"],
        json["evidence"],
        json["fixed"],
        json["detail"],
    ) = (line.into(), kind.into(), fixed.into(), detail.into());
}
