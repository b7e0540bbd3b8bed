//! Watching a program's own search, and finding where it departs from a right one.
//!
//! 1. `probes` picks the places in the source that are worth logging, and `rewrite` makes a copy that logs them.
//! 2. The `lab` runs that copy on a `pool` of tiny grids. Each run gives a `trace`.
//! 3. `roles` learns from the values which probes hold a cell, a jump and so on. Names play no part in that.
//! 4. `recover` turns a trace into a `search`: the visits, and the jumps that each of them takes.
//! 5. `findings` holds each failing search against the best routes, and confirms what it sees by experiments. The
//!    `landmarks` give its lines, and some kinds have `remedies`.

mod best_routes;
mod comparisons;
mod finding;
mod findings;
mod lab;
mod landmarks;
mod macros;
mod owners;
mod place;
mod playback;
mod pool;
mod probes;
mod recover;
mod remedies;
mod rewrite;
mod roles;
mod search;
mod snapshot;
mod study;
mod trace;

use std::io;

pub(crate) use comparisons::ComparisonLogger;
pub(crate) use finding::{Cause, Departure, DepartureKind, Finding, Method, Remedy, Test};
pub(crate) use playback::PlayedJump;
pub(crate) use pool::{Failing, MOST_CELLS};
pub(crate) use remedies::START_DIRECTION_RULE;
pub(crate) use rewrite::grammar_of;
pub(crate) use search::{Breach, Point, Step};

use crate::generate::Case;
use crate::parallel;
use crate::runner::TestBed;
use crate::syntax::Syntax;

/// All that watching a program has shown.
#[derive(Default)]
pub(crate) struct Observation {
    pub findings: Vec<Finding>,
    /// The tiny grids that it was run on.
    pub pool: Vec<Case>,
    /// Whether the search was made out, and expands no state again and again.
    pub does_no_needless_work: bool,
    /// Whether it goes on from cells below or to the right of the grid. That is harmless until its arrays end there too.
    pub overruns_the_sides: bool,
    /// Whether the source has a risky call that it never makes. Then no finding has a remedy.
    pub has_traps: bool,
}

/// Watches `text`, which is the bed's source with its unused risky calls disarmed, on the `failing` grids and on many tiny ones.
/// Nothing is found if a copy that logs cannot be built, or behaves otherwise than the bed's program.
pub(crate) fn observe(
    bed: TestBed<'_>,
    text: &str,
    failing: Failing<'_>,
) -> io::Result<Observation> {
    let Some(spelling) = bed.program.family().and_then(rewrite::spelling_of) else {
        return Ok(Observation::default());
    };
    let has_traps = text != bed.program.source_text();
    let text = macros::expanded(bed.program, text);
    let Some(syntax) = Syntax::parse(&text, spelling.grammar) else {
        return Ok(Observation::default());
    };
    let (lab, pool) = parallel::join(
        || lab::Lab::build(bed, &syntax, spelling),
        || pool::around(failing, bed.bounds),
    );
    let Some(lab) = lab? else {
        return Ok(Observation::default());
    };
    let findings::Seen {
        mut findings,
        is_search_known,
        overruns_the_sides,
    } = findings::find(&lab, &pool)?;

    for finding in &mut findings {
        finding.remedy = match finding.remedy.take() {
            Some(remedy) if !has_traps => remedy.moved(&text, bed.program.source_text()),
            // A mended copy is saved for the user, so its calls cannot be disarmed, and then it must not be run.
            _ => None,
        };
    }
    let repeats = findings
        .iter()
        .any(|finding| matches!(finding.departure, Departure::Repeats { .. }));
    Ok(Observation {
        does_no_needless_work: is_search_known && !repeats,
        findings,
        overruns_the_sides,
        pool: pool.cases,
        has_traps,
    })
}
