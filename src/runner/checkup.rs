//! Trying what each language's tools can do on this computer, with a program that does nothing.

use std::path::{Path, PathBuf};

use super::languages::{self, Family, Language};
use super::problems::{Note, StartError};
use super::program::Program;
use super::sanitized::Sanitized;
use super::settings::{Settings, Solver};
use super::tool::{Speaks, Tools, words};
use super::traced::Traced;
use super::{coverage, toolchain};
use crate::disk::{Action, Scratch};
use crate::{Grid, parallel};

pub(crate) struct Checkup {
    pub family: Family,
    /// Its sources' usual ending.
    pub ending: &'static str,
    /// `None` if none was found.
    pub tool: Option<PathBuf>,
    pub version: Option<String>,
    /// Why no program can be built and run.
    pub error: Option<StartError>,
    /// For a C or C++ compiler that works.
    pub extras: Option<Extras>,
}

#[derive(Clone, Copy)]
pub(crate) struct Extras {
    /// Switched and logging copies are compiled as C++, even those of a C source.
    pub builds_copies: bool,
    pub checks_undefined_behaviour: bool,
    pub checks_addresses: bool,
    pub has_fuzzing_hooks: bool,
    pub lists_unreached_lines: bool,
}

pub(crate) fn check_all_languages(settings: &Settings, jobs: usize) -> Vec<Checkup> {
    parallel::map(jobs, &languages::ALL, |&language| check(language, settings))
}

fn check(language: &dyn Language, settings: &Settings) -> Checkup {
    let built = empty_program(language, settings);
    let program = built.as_ref().ok().map(|(program, _)| program);
    let tool = match program.and_then(|program| program.built.interpreter.first()) {
        Some(interpreter) => interpreter.into(),
        None => toolchain::program(language.tool(), None),
    };
    let tool = toolchain::in_full(&tool);
    Checkup {
        family: language.family(),
        ending: language.endings()[0],
        version: tool
            .as_deref()
            .zip(program)
            .and_then(|(tool, program)| version(tool, language.family(), program)),
        tool,
        extras: program.and_then(extras),
        error: built.err(),
    }
}

/// With the folder of its source.
fn empty_program(
    language: &dyn Language,
    settings: &Settings,
) -> Result<(Program, Scratch), StartError> {
    let folder = Scratch::temporary()?;
    let path = folder
        .path()
        .join("Main")
        .with_extension(language.endings()[0]);
    std::fs::write(&path, language.empty_program()).map_err(Action::Write.on(&path))?;
    Ok((Program::prepare(&Solver::File(path), settings)?, folder))
}

fn version(tool: &Path, family: Family, program: &Program) -> Option<String> {
    let flag = match family {
        Family::Pascal => "-iV",
        Family::Java => "-version",
        Family::C | Family::Python | Family::Rust => "--version",
    };
    let tools = Tools {
        folder: program.folder().into(),
        sandbox: program.settings.sandbox.clone(),
        speaks: Speaks::ToUs,
    };
    Some(
        tools
            .run(&words![tool, flag])
            .ok()?
            .lines()
            .next()?
            .trim()
            .into(),
    )
}

fn extras(program: &Program) -> Option<Extras> {
    program.compiler()?;
    let sanitized = Sanitized::build(program);
    Some(Extras {
        builds_copies: matches!(
            program.compiled_as_cpp(program.source_text(), &[]),
            Ok(Some(_))
        ),
        checks_undefined_behaviour: sanitized.is_some(),
        checks_addresses: sanitized
            .is_some_and(|sanitized| !sanitized.notes().contains(&Note::NoAddressSanitizer)),
        has_fuzzing_hooks: Traced::build(program).is_some(),
        lists_unreached_lines: coverage::unreached(program, [Grid::sample()].iter()).is_some(),
    })
}
