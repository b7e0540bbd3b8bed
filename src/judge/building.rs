//! From sources to contestants. A bad source stops no other, and a fault of the machine stops all.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::class::{Class, Entry};
use super::contestant::{Absence, Contestant};
use crate::disk::Action;
use crate::parallel;
use crate::runner::{
    CompileError, Family, Program, Sandbox, Secrets, Settings, Solver, StartError, family_of,
};

/// Without `secrets`, the contestants run with the user's own rights.
pub(crate) fn build_class(
    class: &Class,
    settings: &Settings,
    secrets: Option<&Arc<Secrets>>,
    jobs: usize,
    on_done: &(dyn Fn() + Sync),
) -> Result<Vec<Contestant>, StartError> {
    let flagged = flagged_family(class.entries.iter().flat_map(|entry| &entry.sources));
    let build_entry = |entry: &Entry| {
        let [source] = &entry.sources[..] else {
            return Ok(Contestant::new(&entry.name, None, Err(why_absent(entry))));
        };
        let solver = Solver::File(source.clone());
        let mut settings = settings_for(&solver, settings, flagged);
        if let Some(secrets) = secrets {
            settings.sandbox = Sandbox::Contestant {
                secrets: Arc::clone(secrets),
                own: own_paths(class, entry, source),
            };
        }
        let program = match Program::prepare(&solver, &settings) {
            Ok(program) => Ok(program),
            Err(error @ StartError::Machine(_)) => return Err(error),
            Err(StartError::Compile(error)) => Err(Absence::DoesNotCompile(in_brief(error))),
            Err(error) => Err(Absence::NotMarked(error)),
        };
        Ok(Contestant::new(&entry.name, Some(solver), program))
    };
    let built = parallel::map(jobs, &class.entries, |entry| {
        build_entry(entry).inspect(|_| on_done())
    });
    built.into_iter().collect()
}

/// The solvers that the user has named. A mistyped name is nobody's result, so it is an error.
pub(crate) fn build_named(
    solvers: &[(String, Solver)],
    settings: &Settings,
    jobs: usize,
) -> Result<Vec<Contestant>, StartError> {
    let flagged = flagged_family(solvers.iter().filter_map(|(_, solver)| solver.file()));
    let built = parallel::map(jobs, solvers, |(name, solver)| {
        let program = match Program::prepare(solver, &settings_for(solver, settings, flagged)) {
            Ok(program) => Ok(program),
            Err(StartError::Compile(error)) => Err(Absence::DoesNotCompile(error)),
            Err(error) => return Err(error),
        };
        Ok(Contestant::new(name, Some(solver.clone()), program))
    });
    built.into_iter().collect()
}

/// `--compiler` and `--cflags` are for one language, which is C and C++ if any source is. They would fail the others.
fn flagged_family<'a>(sources: impl Iterator<Item = &'a PathBuf>) -> Option<Family> {
    sources.filter_map(|path| family_of(path)).min()
}

fn settings_for(solver: &Solver, settings: &Settings, flagged: Option<Family>) -> Settings {
    if solver.file().and_then(|path| family_of(path)) == flagged {
        settings.clone()
    } else {
        Settings {
            compiler: None,
            flags: Vec::new(),
            ..settings.clone()
        }
    }
}

fn why_absent(entry: &Entry) -> Absence {
    if !entry.sources.is_empty() {
        return Absence::SeveralSources(entry.sources.clone());
    }
    if let Some(path) = &entry.unreadable {
        return Absence::NotMarked(
            Action::Read.on(path)(ErrorKind::PermissionDenied.into()).into(),
        );
    }
    match entry.other_files.first() {
        Some((path, cause)) => Absence::Unusable(path.clone(), *cause),
        None => Absence::NoSource,
    }
}

fn own_paths(class: &Class, entry: &Entry, source: &Path) -> Vec<PathBuf> {
    let mut own = class.headers.clone();
    own.extend(entry.folder.clone());
    own.push(source.into());
    own
}

/// A class's result shows only the first error, and all the messages of hundreds of sources would fill the memory.
fn in_brief(error: CompileError) -> CompileError {
    const KEPT_CHARACTERS: usize = 1000;
    let Some(first) = error.first_error() else {
        return error;
    };
    CompileError::Rejected {
        line: Vec::new(),
        messages: first.chars().take(KEPT_CHARACTERS).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_are_for_c_wherever_there_is_any() {
        let flagged =
            |names: &[&str]| flagged_family(Vec::from_iter(names.iter().map(PathBuf::from)).iter());
        assert_eq!(flagged(&["a.py", "b.cpp", "c.java"]), Some(Family::C));
        assert_eq!(flagged(&["a.py", "b.exe"]), Some(Family::Python));
        assert_eq!(flagged(&["b.exe"]), None);
    }

    #[test]
    fn only_the_first_error_is_kept() {
        let messages = format!(
            "In function main:\na.c:3: error: no x\n{}",
            "a.c:4: error: no y\n".repeat(9999)
        );
        let brief = in_brief(CompileError::Rejected {
            line: vec!["gcc".into()],
            messages,
        });
        assert_eq!(
            brief,
            CompileError::Rejected {
                line: Vec::new(),
                messages: "a.c:3: error: no x".into()
            }
        );
    }
}
