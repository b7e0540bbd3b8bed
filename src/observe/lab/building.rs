//! Building the logging copy, without the probes that do not compile or that only make noise.

use std::io;

use super::{Experiment, Lab, Recording};
use crate::Grid;
use crate::observe::probes::{self, Probe, ProbeId, ProbeKind};
use crate::observe::rewrite::{Rewritten, Spelling};
use crate::observe::trace::End;
use crate::runner::{CompileError, Family, Program, StartError, TestBed};
use crate::syntax::Syntax;

/// Each build drops the probes that the one before it was refused for.
const MOST_BUILDS: usize = 4;

/// A probe that fires this often on a grid of four cells only fills a large array.
const NOISY_EVENTS: usize = 1000;
const EVENTS_FOR_FINDING_NOISE: usize = 4_000_000;

/// A probe makes a constant a variable, which C++ then refuses to narrow.
const LENIENT_FLAGS: [&str; 4] = ["-O0", "-w", "-fpermissive", "-Wno-narrowing"];

type Chosen<'a> = Vec<(ProbeId, Probe<'a>)>;

impl<'a> Lab<'a> {
    /// `None` if no such copy compiles.
    pub fn build(
        bed: TestBed<'a>,
        syntax: &'a Syntax<'a>,
        spelling: &Spelling,
    ) -> io::Result<Option<Self>> {
        let probes = probes::probes(syntax, spelling.code_stands);
        let recording = Recording::build(bed, syntax, spelling, &probes, |_| true)?;
        Ok(recording.map(|recording| Self {
            bed,
            syntax,
            probes,
            family: spelling.family,
            recording,
        }))
    }
}

impl<'a> Recording<'a> {
    /// Of the source's `probes`, the copy logs those that are wanted. `None` if no such copy compiles.
    pub fn build(
        bed: TestBed<'a>,
        syntax: &Syntax<'_>,
        spelling: &Spelling,
        probes: &[Probe<'_>],
        is_wanted: impl Fn(Probe<'_>) -> bool,
    ) -> io::Result<Option<Self>> {
        let mut chosen: Chosen<'_> = probes
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, probe)| is_wanted(probe))
            .collect();
        let build = |chosen: &mut Chosen<'_>| -> io::Result<Option<Self>> {
            let Some(copy) = build_some(bed.program, syntax, spelling, chosen)? else {
                return Ok(None);
            };
            let recording = Self {
                bed,
                family: spelling.family,
                copy,
                probe_count: probes.len(),
            };
            recording.check_sharing(&recording.on_a_tiny_grid())?;
            Ok(Some(recording))
        };
        let Some(recording) = build(&mut chosen)? else {
            return Ok(None);
        };
        let noisy = recording.noisy_probes()?;
        if noisy.is_empty() {
            return Ok(Some(recording));
        }
        chosen.retain(|(id, _)| !noisy.contains(id));
        build(&mut chosen)
    }

    fn on_a_tiny_grid(&self) -> Experiment {
        let grid = Grid::from_values(2, 2, vec![1; 4]);
        Experiment::new(self.bed.program.input_for(&grid), &grid)
    }

    fn noisy_probes(&self) -> io::Result<Vec<ProbeId>> {
        let traces = self.run(&[self
            .on_a_tiny_grid()
            .stopping_after(EVENTS_FOR_FINDING_NOISE)])?;
        let Some(trace) = traces.first().filter(|trace| trace.end != End::Endless) else {
            return Ok(Vec::new());
        };
        Ok((0..self.probe_count)
            .filter(|&probe| trace.count(probe) > NOISY_EVENTS)
            .collect())
    }
}

fn build_some(
    original: &Program,
    syntax: &Syntax<'_>,
    spelling: &Spelling,
    chosen: &mut Chosen<'_>,
) -> io::Result<Option<Program>> {
    for _ in 0..MOST_BUILDS {
        let rewritten = spelling.rewrite(syntax, chosen);
        let built = match spelling.family {
            Family::C => original.compiled_as_cpp(&rewritten.text, &flags_for(original)),
            Family::Python => original.with_text(&rewritten.text).map(Some),
            _ => original.edited(&rewritten.text).map(Some),
        };
        let messages = match built {
            Ok(copy) => return Ok(copy),
            Err(StartError::Compile(CompileError::Rejected { messages, .. })) => messages,
            Err(StartError::Compile(_)) => break,
            Err(other) => return Err(io::Error::other(other)),
        };
        let refused = refused_probes(&rewritten, &error_lines(&messages), chosen);
        if refused.is_empty() {
            break;
        }
        chosen.retain(|(id, _)| !refused.contains(id));
    }
    Ok(None)
}

/// A C compiler links no C++ library, which exceptions would need. Clang would name only 20 of the refused probes.
fn flags_for(original: &Program) -> Vec<&'static str> {
    let is_c = original.source_name().to_lowercase().ends_with(".c");
    LENIENT_FLAGS
        .into_iter()
        .chain(is_c.then_some("-fno-exceptions"))
        .chain(original.is_built_by_clang().then_some("-ferror-limit=0"))
        .collect()
}

/// The innermost probe at each line. Where none is an expression's, the complaint is about one in that statement.
fn refused_probes(rewritten: &Rewritten, lines: &[usize], chosen: &Chosen<'_>) -> Vec<ProbeId> {
    let mut refused = Vec::new();
    for line in lines {
        let innermost = rewritten
            .lines
            .iter()
            .rfind(|(_, span)| span.contains(line));
        let Some(&(id, probe)) =
            innermost.and_then(|(id, _)| chosen.iter().find(|(known, _)| known == id))
        else {
            continue;
        };
        let within = chosen
            .iter()
            .filter(|(_, inner)| inner.holds_a_value() && probe.node.holds(inner.node));
        let mut values = Vec::from_iter(within.map(|&(inner, _)| inner));
        if probe.holds_a_value() || values.is_empty() {
            refused.push(id);
        } else if matches!(probe.kind, ProbeKind::Statement | ProbeKind::Decision) {
            refused.append(&mut values);
        } else {
            // A declaration has no probe of its own, so the value before the complaint is the best guess.
            let before = rewritten
                .lines
                .iter()
                .rfind(|(_, span)| span.start <= *line);
            refused.extend(before.map(|&(last, _)| last));
        }
    }
    refused
}

/// The lines that a compiler names, as `a.cpp:12:5: error`, `A.java:12: error` or `a.pas(12,5) Error`.
fn error_lines(messages: &str) -> Vec<usize> {
    let line_in = |message: &str| {
        message
            .split([':', '(', ',', ')'])
            .find_map(|word| word.parse().ok())
    };
    let is_an_error = |message: &&str| {
        let message = message.to_lowercase();
        ["error", "fatal", "错误", "required from here"]
            .iter()
            .any(|sign| message.contains(sign))
    };
    messages
        .lines()
        .filter(is_an_error)
        .filter_map(line_in)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_errors_give_their_lines() {
        let messages = "C:\\t\\a.cpp:12:5: error: no\na.cpp:3:1: note: here\nA.java:7: 错误: x\na.pas(40,5) Error: y";
        assert_eq!(error_lines(messages), [12, 7, 40]);
    }
}
