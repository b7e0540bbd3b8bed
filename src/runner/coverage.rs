//! The code of a C or C++ source that some grids never reach, as the compiler's own `gcov` tells it.

use std::ffi::OsString;
use std::path::Path;

use super::program::Program;
use super::tool::words;
use crate::Grid;

/// The counting build is not optimised, and a run that is cut off counts nothing.
const TIME_FACTOR: u32 = 10;

/// Lines are counted from 1.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Unreached {
    pub lines: Vec<usize>,
    /// The lines that were reached, and hold a branch that was never taken.
    pub branches: Vec<usize>,
}

/// `None` if the compiler has no coverage tool.
pub(crate) fn unreached<'a>(
    original: &Program,
    grids: impl Iterator<Item = &'a Grid>,
) -> Option<Unreached> {
    let mut program = original.sibling().ok()?;
    let compiler = original.compiler()?.in_folder(program.folder());
    let object = program.folder().join("counted.o");
    compiler
        .run(&words!["-O0", "-w", "--coverage", "-c", "-o", object])
        .ok()?;
    compiler
        .link_objects(&[&object], &program.binary(), &["--coverage"])
        .ok()?;
    program.invocation.command = words![program.binary()];
    program.settings.limits.time *= TIME_FACTOR;
    for grid in grids {
        program.run(grid).ok()?;
    }
    let file_name = compiler.source.file_name()?.to_string_lossy();
    let arguments = words![
        "--stdout",
        "-b",
        "-c",
        "-r",
        "-s",
        compiler.source.parent()?,
        object
    ];
    coverage_tools(Path::new(compiler.program()))
        .into_iter()
        .find_map(|tool| {
            let listing = compiler
                .tools
                .run(&[tool, arguments.clone()].concat())
                .ok()?;
            read_listing(&listing, &file_name)
        })
}

/// The tool that lies beside the compiler and has its version, and then any.
fn coverage_tools(compiler: &Path) -> Vec<Vec<OsString>> {
    let name = compiler.file_name().unwrap_or_default().to_string_lossy();
    let mut tools = Vec::new();
    if let Some(own) = ["clang++", "clang"]
        .into_iter()
        .find(|own| name.contains(own))
    {
        tools.push(words![
            compiler.with_file_name(name.replace(own, "llvm-cov")),
            "gcov"
        ]);
    } else if let Some(own) = ["g++", "gcc"].into_iter().find(|own| name.contains(own)) {
        tools.push(words![compiler.with_file_name(name.replace(own, "gcov"))]);
    }
    tools.push(words!["gcov"]);
    tools
}

/// A listing's lines are `COUNT:NUMBER:TEXT`, each followed by its branches. A template's lines come again for each
/// instance, after their totals.
fn read_listing(listing: &str, file_name: &str) -> Option<Unreached> {
    let is_of_the_source = |part: &&str| {
        part.lines()
            .next()
            .is_some_and(|path| path.trim_end().ends_with(file_name))
    };
    let own_part = listing.split(":Source:").skip(1).find(is_of_the_source)?;
    let mut unreached = Unreached::default();
    let mut has_counts = false;
    let mut current = 0;
    let mut furthest = 0;
    for row in own_part.lines() {
        let words: Vec<&str> = row.split_whitespace().collect();
        // A branch that only an exception takes ends in `(throw)`, and is none that the author wrote.
        let is_untaken_branch = matches!(
            words[..],
            ["branch", _, "taken", "0"] | ["branch", _, "taken", "0", "(fallthrough)"]
        );
        if is_untaken_branch && !unreached.branches.contains(&current) {
            unreached.branches.push(current);
        }
        let mut fields = row.splitn(3, ':').map(str::trim);
        let (Some(count), Some(Ok(number))) = (fields.next(), fields.next().map(str::parse)) else {
            continue;
        };
        has_counts |= count.starts_with(|c: char| c.is_ascii_digit());
        if count == "#####" && number > furthest {
            unreached.lines.push(number);
        }
        current = number;
        furthest = furthest.max(number);
    }
    unreached
        .branches
        .retain(|number| !unreached.lines.contains(number));
    unreached.branches.sort_unstable();
    has_counts.then_some(unreached)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_that_shares_its_line_is_counted_and_an_exception_is_not() {
        let listing = "-: 0:Source:a.cpp\n 5*: 3:if (x) return;\nbranch  0 taken 0 (fallthrough)\nbranch  1 taken 5\n\
                       5: 4:f();\nbranch  0 taken 5 (fallthrough)\nbranch  1 taken 0 (throw)\n#####: 5:g();\n";
        assert_eq!(
            read_listing(listing, "a.cpp"),
            Some(Unreached {
                lines: vec![5],
                branches: vec![3]
            })
        );
    }
}
