//! From sources to contestants. A bad source stops no other, and a fault of the machine stops all.

use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::class::{Class, Entry};
use super::contestant::{Absence, Contestant};
use super::time_factors::TimeFactors;
use crate::disk::Action;
use crate::parallel;
use crate::runner::{
    CompileError, Family, Program, Sandbox, Secrets, Settings, Solver, StartError, family_of,
};

pub(crate) struct Builder<'a> {
    pub settings: &'a Settings,
    pub time_factors: &'a TimeFactors,
    pub jobs: usize,
}

impl Builder<'_> {
    /// Without `secrets`, the contestants run with the user's own rights.
    pub fn build_class(
        &self,
        class: &Class,
        secrets: Option<&Arc<Secrets>>,
        on_done: &(dyn Fn() + Sync),
    ) -> Result<Vec<Contestant>, StartError> {
        let flagged = flagged_family(class.entries.iter().flat_map(|entry| &entry.sources));
        let build_entry = |entry: &Entry| {
            let [source] = &entry.sources[..] else {
                return Ok(Contestant::in_class(entry, None, Err(why_absent(entry))));
            };
            let solver = Solver::File(source.clone());
            let mut settings = self.settings_for(&solver, flagged);
            if let Some(secrets) = secrets {
                settings.sandbox = Sandbox::Contestant {
                    secrets: Arc::clone(secrets),
                    own: own_paths(class, entry, source),
                };
            }
            let program = match Program::prepare(&solver, &settings) {
                Ok(program) => Ok(program),
                Err(error @ StartError::Machine(_)) => return Err(error),
                Err(StartError::Compile(error)) => {
                    Err(Absence::DoesNotCompile(in_brief(error, source)))
                }
                Err(error) => Err(Absence::NotMarked(error)),
            };
            Ok(Contestant::in_class(entry, Some(solver), program))
        };
        let built = parallel::map(self.jobs, &class.entries, |entry| {
            build_entry(entry).inspect(|_| on_done())
        });
        built.into_iter().collect()
    }

    /// The solvers that the user has named. A mistyped name is nobody's result, so it is an error.
    pub fn build_named(&self, solvers: &[(String, Solver)]) -> Result<Vec<Contestant>, StartError> {
        let flagged = flagged_family(solvers.iter().filter_map(|(_, solver)| solver.file()));
        let built = parallel::map(self.jobs, solvers, |(name, solver)| {
            let program = match Program::prepare(solver, &self.settings_for(solver, flagged)) {
                Ok(program) => Ok(program),
                Err(StartError::Compile(error)) => Err(Absence::DoesNotCompile(error)),
                Err(error) => return Err(error),
            };
            Ok(Contestant::new(name, Some(solver.clone()), program))
        });
        built.into_iter().collect()
    }

    fn settings_for(&self, solver: &Solver, flagged: Option<Family>) -> Settings {
        let mut settings = Settings {
            time_factor: self.time_factors.of(solver),
            ..self.settings.clone()
        };
        if solver.file().and_then(|path| family_of(path)) != flagged {
            settings.compiler = None;
            settings.flags.clear();
        }
        settings
    }
}

/// `--compiler` and `--cflags` are for one language, which is C and C++ if any source is. They would fail the others.
fn flagged_family<'a>(sources: impl Iterator<Item = &'a PathBuf>) -> Option<Family> {
    // Families are ordered by this preference.
    sources.filter_map(|path| family_of(path)).min()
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
        None => Absence::NoSource {
            problem: entry.problem.clone(),
        },
    }
}

fn own_paths(class: &Class, entry: &Entry, source: &Path) -> Vec<PathBuf> {
    let mut own = class.headers.clone();
    own.extend(entry.folder.clone());
    own.push(source.into());
    own
}

/// All the messages of hundreds of sources would fill the memory, and the coach's folders mean nothing to a pupil.
fn in_brief(error: CompileError, source: &Path) -> CompileError {
    const KEPT_CHARACTERS: usize = 1000;

    let (CompileError::Rejected { messages, .. }, Some(first)) = (&error, error.first_error())
    else {
        return error;
    };
    let is_short = messages.len() <= KEPT_CHARACTERS;
    let start = if is_short {
        0
    } else {
        messages.find(first).unwrap_or(0)
    };
    let source = std::path::absolute(source).unwrap_or_else(|_| source.into());
    let folder = format!(
        "{}{MAIN_SEPARATOR}",
        source.parent().unwrap_or(&source).display()
    );
    let kept = messages[start..].replace(&folder, "");
    CompileError::Rejected {
        line: Vec::new(),
        messages: kept.chars().take(KEPT_CHARACTERS).collect(),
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
    fn long_messages_are_kept_from_the_first_error_on_and_without_the_folder() {
        let source = std::path::absolute("class/li/a.c").unwrap();
        let messages = format!(
            "In function main:\n{}:3: error: no x\n{}",
            source.display(),
            "a.c:4: error: no y\n".repeat(9999)
        );
        let CompileError::Rejected { messages, .. } = in_brief(
            CompileError::Rejected {
                line: vec!["gcc".into()],
                messages,
            },
            &source,
        ) else {
            panic!()
        };
        assert!(messages.starts_with("a.c:3: error: no x\n") && messages.len() == 1000);
    }
}
