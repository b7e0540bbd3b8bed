//! The sieve for C and C++. A compile takes a second and a run a thousandth of that, so all edits go into one program.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::edit::Edit;
use super::refused_edits::{refused_edits, with_the_same_names};
use super::risky_calls::Copier;
use super::sieve::{Allowance, Sieve, UNCHANGED};
use super::slots::slots;
use super::switch_text::{SWITCH_FILE, SwitchText};
use crate::budget::Deadline;
use crate::generate::Case;
use crate::runner::{CompileError, CopyJob, Limits, Program, Run, StartError};
use crate::stress::Outcome;
use crate::syntax::Syntax;
use crate::{Grid, parallel};

/// They make it quick to compile, and let C pass as C++.
const FLAGS: [&str; 6] = [
    "-O0",
    "-w",
    "-fpermissive",
    "-Wno-narrowing",
    "-fno-threadsafe-statics",
    "-Dregister=",
];

/// Every error is wanted, and at the line that uses a macro rather than at the one that defines it.
const GCC_FLAGS: [&str; 2] = ["-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0"];
const CLANG_FLAGS: [&str; 2] = ["-fno-caret-diagnostics", "-ferror-limit=0"];

/// It is compiled up to this often, each time without the edits that were refused.
const MOST_COMPILES: usize = 8;

/// After so many compiles, the edits that look like the refused ones are left out too.
const EXACT_COMPILES: usize = 2;

const ALLOWANCE: Allowance = Allowance {
    for_any_grid: Duration::from_millis(30),
    for_each_cell: Duration::from_micros(60),
};

pub(super) struct Switch<'a> {
    program: Program,
    /// The edits that do not compile.
    left_out: HashSet<usize>,
    allowance: Allowance,
    deadline: Deadline<'a>,
    jobs: usize,
}

impl<'a> Switch<'a> {
    /// Each edit must fit the source's slots. `None` if the program cannot be made to compile.
    pub fn build(
        copier: &Copier<'_>,
        syntax: &Syntax<'_>,
        edits: &[Edit],
        deadline: Deadline<'a>,
        jobs: usize,
    ) -> io::Result<Option<Self>> {
        let original = copier.original;
        let slots = slots(syntax);
        let flags = flags_for(original, syntax.text);
        let mut left_out = HashSet::new();
        for compiles_made in 0..MOST_COMPILES {
            let text = SwitchText::new(syntax.text, &slots, edits, &left_out);
            let messages = match original.compiled_as_cpp(&copier.with_traps(&text.text), &flags) {
                Ok(Some(program)) => {
                    let mut switch = Self {
                        program,
                        left_out,
                        allowance: ALLOWANCE,
                        deadline,
                        jobs,
                    };
                    let sample = Grid::sample();
                    let time = original.settings.limits.time;
                    switch.with_job(UNCHANGED, &sample, time, |job| {
                        switch.program.check_sharing(job)
                    })?;
                    let tiny_run = switch.run(UNCHANGED, &sample, time)?;
                    switch.allowance = ALLOWANCE.with_room_for(&tiny_run);
                    return Ok(Some(switch));
                }
                Err(StartError::Compile(CompileError::Rejected { messages, .. })) => messages,
                Ok(None) | Err(StartError::Compile(_)) => break,
                Err(other) => return Err(io::Error::other(other)),
            };
            let refused = refused_edits(&messages, &original.source_name(), &text, syntax);
            if refused.is_empty() || deadline.has_passed() {
                break;
            }
            if compiles_made >= EXACT_COMPILES {
                left_out.extend(with_the_same_names(&refused, edits, syntax.text));
            }
            left_out.extend(refused);
        }
        Ok(None)
    }

    fn run(&self, edit: usize, grid: &Grid, time: Duration) -> io::Result<Run> {
        self.with_job(edit, grid, time, |job| self.program.run_copy(job, grid))
    }

    fn with_job<T>(
        &self,
        edit: usize,
        grid: &Grid,
        time: Duration,
        work: impl FnOnce(&CopyJob<'_>) -> T,
    ) -> T {
        work(&CopyJob {
            input: &self.program.input_for(grid),
            orders: (SWITCH_FILE, &edit.to_string()),
            results: None,
            limits: Limits {
                time,
                ..self.program.settings.limits
            },
        })
    }

    fn passes(&self, edit: usize, cases: &[&Case]) -> io::Result<bool> {
        if self.left_out.contains(&edit) {
            return Ok(false);
        }
        for (cases_passed, case) in cases.iter().enumerate() {
            if self.deadline.has_passed() {
                return Ok(false);
            }
            let time = self.allowance.for_grid(&case.grid);
            let mut outcome = self.run(edit, &case.grid, time)?.outcome;
            // Few edits pass even one case, so those that have can be given a second chance against a slow moment.
            if cases_passed > 0 && matches!(outcome, Outcome::TimeLimit(_)) {
                outcome = self.run(edit, &case.grid, time)?.outcome;
            }
            if outcome != Outcome::Answer(case.answer) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn flags_for(original: &Program, source: &str) -> Vec<&'static str> {
    let mut flags = FLAGS.to_vec();
    flags.extend(if original.is_built_by_clang() {
        CLANG_FLAGS
    } else {
        GCC_FLAGS
    });
    if !source.contains("try") {
        flags.push("-fno-exceptions");
    }
    flags
}

impl Sieve for Switch<'_> {
    fn passing(&self, edits: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>> {
        let results = parallel::map(self.jobs, edits, |&edit| self.passes(edit, cases));
        let mut passing = Vec::new();
        for (&edit, passes) in edits.iter().zip(results) {
            if passes? {
                passing.push(edit);
            }
        }
        Ok(passing)
    }
}
