//! The lines of a C or C++ source that some grids never reach, as the compiler's own `gcov` tells them.

use std::path::{Path, PathBuf};

use super::program::Program;
use super::tool::{run_tool, words};
use crate::Grid;

/// `None` if the compiler has no coverage tool.
pub(crate) fn unreached_lines<'a>(
    original: &Program,
    grids: impl Iterator<Item = &'a Grid>,
) -> Option<Vec<usize>> {
    let (compiler, mut program) = (original.compiler()?, original.sibling().ok()?);
    let object = program.folder().join("counted.o");
    compiler
        .run(
            &compiler.source,
            &words!["-O0", "-w", "--coverage", "-c", "-o", object],
        )
        .ok()?;
    compiler
        .link_objects(&[&object], &program.binary(), &words!["--coverage"])
        .ok()?;
    program.invocation.command = words![program.binary()];
    // It is not optimised, and a run that is cut off counts nothing.
    program.settings.limits.time *= 10;
    for grid in grids {
        program.run(grid).ok()?;
    }
    let name = Path::new(compiler.program()).file_name()?.to_string_lossy();
    let beside = |names: [&str; 2], tool: &str| -> PathBuf {
        Path::new(compiler.program())
            .with_file_name(name.replace(names[0], tool).replace(names[1], tool))
    };
    let tools = [
        words![beside(["g++", "gcc"], "gcov")],
        words![beside(["clang++", "clang"], "llvm-cov"), "gcov"],
        words!["gcov"],
    ];
    let is_another_program = |tool: &Vec<_>| tool[0] != compiler.program();
    let source = compiler.source.file_name()?.to_string_lossy();
    tools
        .into_iter()
        .filter(is_another_program)
        .find_map(|tool| {
            let listing = run_tool(
                &[
                    tool,
                    words!["-t", "-r", "-s", compiler.source.parent()?, object],
                ]
                .concat(),
                program.folder(),
            )
            .ok()?;
            lines_without_a_count(&listing, &source)
        })
}

/// A listing's lines are `COUNT:NUMBER:TEXT`. A template's lines come again for each instance, after their totals.
fn lines_without_a_count(listing: &str, source: &str) -> Option<Vec<usize>> {
    let own = listing.split(":Source:").skip(1).find(|part| {
        part.lines()
            .next()
            .is_some_and(|path| path.trim_end().ends_with(source))
    })?;
    let (mut unreached, mut last, mut has_counts) = (Vec::new(), 0, false);
    for line in own.lines() {
        let mut fields = line.splitn(3, ':').map(str::trim);
        let (Some(count), Some(Ok(number))) =
            (fields.next(), fields.next().map(str::parse::<usize>))
        else {
            continue;
        };
        has_counts |= count.starts_with(|c: char| c.is_ascii_digit());
        unreached.extend((number > last && count == "#####").then_some(number));
        last = last.max(number);
    }
    has_counts.then_some(unreached)
}
