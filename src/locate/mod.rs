//! Finding the line at fault, with evidence.
//!
//! The best evidence is an *edit*: a small change after which the program is right. Thousands are read off the syntax
//! tree, a *sieve* runs them all cheaply, and the few that are left must pass an *exam* as ordinary programs. Failing
//! that, a sanitizer, a traceback or a compiler's warning may name a line. With no evidence, no line is given.

mod contrast;
mod edit;
mod exam;
mod expressions;
mod hosts;
mod idioms;
mod literals;
mod mending;
mod names;
mod python_sieve;
mod reports;
mod sieve;
mod sizes;
mod statements;
mod switch;
mod syntax;

use std::io;
use std::time::{Duration, Instant};

pub(crate) use contrast::{Contrast, Neighbour};
pub(crate) use edit::Change;
pub(crate) use reports::{Meaning, Pointer, Witness};

use crate::generate::Case;
use crate::puzzle::Bounds;
use crate::runner::Program;
use crate::stress::Fault;

/// After this no further edit is taken up. What is under way is finished, and the sanitizers may follow.
const EDIT_TIME: Duration = Duration::from_secs(11);

/// A search takes about this many compiles in a row, so a slow compiler gets longer, up to a limit.
const COMPILES: u32 = 8;
const LONGEST_EDIT_TIME: Duration = Duration::from_secs(40);

/// What the whole search takes at most for a typical solution.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(15);

pub(crate) enum Evidence {
    Edit(Change),
    Report(Pointer),
}

/// One fault after the search.
pub(crate) struct Located {
    /// The places among the findings of those that are this one fault, the first one first.
    pub findings: Vec<usize>,
    pub evidence: Option<Evidence>,
}

pub(crate) struct Location {
    pub faults: Vec<Located>,
    /// The source with all the edits, which has passed the exam.
    pub mended: Option<String>,
}

pub(crate) fn locate(
    program: &Program,
    findings: &[Fault],
    bounds: &Bounds,
    jobs: usize,
) -> io::Result<Location> {
    let cases: Vec<Case> = findings
        .iter()
        .map(|fault| Case::solved(fault.grid.clone()))
        .collect();
    let deadline =
        Instant::now() + (COMPILES * program.build_time).clamp(EDIT_TIME, LONGEST_EDIT_TIME);
    let mending = mending::mend(program, &cases, bounds, deadline, jobs)?;
    let Some(mending::Mending { text, steps }) = mending else {
        let mut faults: Vec<Located> = Vec::new();
        for (place, pointer) in reports::pointers(program, findings)?
            .into_iter()
            .enumerate()
        {
            let is_same = |fault: &&mut Located| matches!((&fault.evidence, &pointer), (Some(Evidence::Report(a)), Some(b)) if a.line == b.line && a.witness == b.witness && !b.may_be_harmless);
            match faults.iter_mut().find(is_same) {
                Some(fault) => fault.findings.push(place),
                None => faults.push(Located {
                    findings: vec![place],
                    evidence: pointer.map(Evidence::Report),
                }),
            }
        }
        return Ok(Location {
            faults,
            mended: None,
        });
    };
    let mut faults: Vec<Located> = steps
        .into_iter()
        .map(|(change, findings)| Located {
            findings,
            evidence: Some(Evidence::Edit(change)),
        })
        .collect();
    faults.sort_by_key(|fault| fault.findings.first().copied().unwrap_or(usize::MAX));
    Ok(Location {
        faults,
        mended: Some(text),
    })
}
