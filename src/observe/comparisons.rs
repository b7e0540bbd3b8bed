//! Feedback for fuzzing from a logging copy, for Python and for compilers that have no hooks.

use std::io;

use super::lab::{Experiment, Recording};
use super::probes::{self, Probe, ProbeId, ProbeKind};
use super::trace::{End, NO_NUMBER, Trace};
use super::{macros, rewrite};
use crate::generate::Case;
use crate::runner::{Family, Site, SiteKind, TestBed};
use crate::syntax::Syntax;

/// Logging is slow, so of a long run only the start is seen. That is enough for reading any grid, and for a whole
/// search of a small one.
const EVENTS_FOR_ANY_GRID: usize = 30_000;
const EVENTS_FOR_EACH_CELL: usize = 12;

pub(crate) struct ComparisonLogger<'a> {
    bed: TestBed<'a>,
    recording: Recording<'a>,
    /// For each probe.
    parts: Vec<Part>,
}

pub(crate) struct Logged {
    /// Whether it printed the right answer. `None` if it was stopped before its end.
    pub is_right: Option<bool>,
    pub sites: Vec<Site>,
}

/// What a probe's events stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// It only counts for the comparison that follows, if at all.
    Operand,
    Turn,
    /// A decision that compares no two numbers.
    Branch,
    Comparison {
        left: ProbeId,
        right: ProbeId,
        kind: SiteKind,
    },
}

impl<'a> ComparisonLogger<'a> {
    /// `None` for other languages, and if no copy that logs can be built.
    pub fn build(bed: TestBed<'a>) -> io::Result<Option<Self>> {
        let Some(spelling) = bed
            .program
            .family()
            .filter(|&family| Self::serves(family))
            .and_then(rewrite::spelling_of)
        else {
            return Ok(None);
        };
        let text = macros::expanded(bed.program, bed.program.source_text());
        let Some(syntax) = Syntax::parse(&text, spelling.grammar) else {
            return Ok(None);
        };
        let probes = probes::probes(&syntax, spelling.code_stands);

        // No decision is forced, so the copy touches no file that the program does not.
        let Some(mut recording) = Recording::build(bed, &syntax, spelling, &probes, is_wanted)?
        else {
            return Ok(None);
        };
        if spelling.family == Family::Python {
            recording.copy.keep_interpreter(bed.program);
        }
        let parts = probes
            .iter()
            .map(|&probe| part_of(probe, &probes))
            .collect();
        let logger = Self {
            bed,
            recording,
            parts,
        };

        let sample = Case::solved(crate::Grid::sample());
        let is_faithful =
            logger.run(&sample)?.is_right != Some(false) || !bed.program.passes(&sample)?;
        Ok(is_faithful.then_some(logger))
    }

    /// Java and Pascal have no resident process, and without one a logging copy costs far more than the program.
    pub fn serves(family: Family) -> bool {
        matches!(family, Family::C | Family::Python)
    }

    pub fn shares_a_process(&self) -> bool {
        self.recording.copy.shares_a_process()
    }

    pub fn stop_sharing(&self) {
        self.recording.copy.stop_sharing();
    }

    pub fn run(&self, case: &Case) -> io::Result<Logged> {
        let program = self.bed.program;
        let experiment = Experiment::new(program.input_for(&case.grid), &case.grid)
            .stopping_after(EVENTS_FOR_ANY_GRID + EVENTS_FOR_EACH_CELL * case.grid.cells());
        let Some(trace) = self.recording.run(&[experiment])?.pop() else {
            return Ok(Logged {
                is_right: None,
                sites: Vec::new(),
            });
        };
        let is_right = trace.printed() == Some(&program.settings.dialect.word(case.answer));
        Ok(Logged {
            is_right: (trace.end != End::Endless).then_some(is_right),
            sites: sites(&trace, &self.parts),
        })
    }
}

fn is_wanted(probe: Probe<'_>) -> bool {
    match probe.kind {
        // A function's probe stops a recursion that has no loop.
        ProbeKind::Decision | ProbeKind::Turn | ProbeKind::Frame => true,
        ProbeKind::Value | ProbeKind::Literal => probe
            .node
            .parent()
            .is_some_and(|parent| parent.is_comparison()),
        ProbeKind::Statement => false,
    }
}

fn part_of(probe: Probe<'_>, all: &[Probe<'_>]) -> Part {
    if probe.holds_a_value() {
        return Part::Operand;
    }
    if probe.kind != ProbeKind::Decision {
        return Part::Turn;
    }
    let operands = Vec::from_iter(
        probe
            .node
            .parts()
            .into_iter()
            .map(|operand| probes::at(all, operand)),
    );
    let is_constant = |operand: ProbeId| all[operand].kind == ProbeKind::Literal;
    match operands[..] {
        _ if !probe.node.is_comparison() => Part::Branch,
        [.., Some(left), Some(right)] if is_constant(right) => Part::Comparison {
            left,
            right,
            kind: SiteKind::WithConstant,
        },
        [.., Some(left), Some(right)] if is_constant(left) => Part::Comparison {
            left: right,
            right: left,
            kind: SiteKind::WithConstant,
        },
        [.., Some(left), Some(right)] => Part::Comparison {
            left,
            right,
            kind: SiteKind::Comparison,
        },
        _ => Part::Branch,
    }
}

/// Each probe has three places: one for each way that it can go, and one for its comparison.
fn sites(trace: &Trace, parts: &[Part]) -> Vec<Site> {
    const PLACES: usize = 3;
    const COMPARISON: usize = 2;

    let mut sites: Vec<Option<Site>> = vec![None; PLACES * parts.len()];
    let mut latest = vec![NO_NUMBER; parts.len()];
    let mut visit = |place: usize, kind, operands| {
        sites[place]
            .get_or_insert(Site::new(place as u32, kind))
            .add_visit(operands)
    };
    for event in &trace.events {
        let probe = event.probe();
        latest[probe] = event.value;
        if parts[probe] != Part::Operand {
            visit(
                PLACES * probe + usize::from(event.value != 0),
                SiteKind::Block,
                [0, 0],
            );
        }
        if let Part::Comparison { left, right, kind } = parts[probe]
            && latest[left] != NO_NUMBER
            && latest[right] != NO_NUMBER
        {
            visit(
                PLACES * probe + COMPARISON,
                kind,
                [latest[left].into(), latest[right].into()],
            );
        }
    }
    sites.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::PYTHON;

    #[test]
    fn a_comparison_tells_how_near_it_came_with_its_constant_on_the_right() {
        let syntax = Syntax::parse("if 500 == total:\n    print(1)\n", &PYTHON).unwrap();
        let probes = probes::probes(&syntax, probes::CodeStands::Anywhere);
        let parts = Vec::from_iter(probes.iter().map(|&probe| part_of(probe, &probes)));
        assert_eq!(
            parts[0],
            Part::Comparison {
                left: 2,
                right: 1,
                kind: SiteKind::WithConstant
            }
        );

        let run = |total| [(1, 500), (2, total), (0, 0)];
        let trace = Trace::of(&[run(520), run(497), run(100)].concat(), parts.len());
        let [never_true, comparison] = sites(&trace, &parts)[..] else {
            panic!()
        };
        assert_eq!((never_true.kind, never_true.hits), (SiteKind::Block, 3));
        assert_eq!(
            (
                comparison.least,
                comparison.most,
                comparison.nearest,
                comparison.last
            ),
            (-400, 20, [497, 500], [100, 500])
        );
    }
}
