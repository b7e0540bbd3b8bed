//! From what the user named to a program that is built, and is served the files that it uses.

use std::ffi::OsString;
use std::path::Path;

use super::file_use::Prober;
use super::languages::{self, BuildJob, Built, Family, Language, SourceFile};
use super::problems::{Note, StartError};
use super::program::Program;
use super::settings::{Settings, Solver};
use super::tool::anchored;
use super::workspace::StartIn;
use super::{health, meter, platform};
use crate::Grid;
use crate::disk::{self, Action};
use crate::stress::{Ending, Outcome};

/// The stack may go this far past the limit, so that a runaway recursion is a memory verdict and not a crash.
const STACK_MARGIN: u64 = 16 << 20;

impl Program {
    pub fn prepare(solver: &Solver, settings: &Settings) -> Result<Self, StartError> {
        platform::prepare_for_solvers(settings.limits.memory + STACK_MARGIN);
        let mut program = Self::unbuilt(settings.clone())?;
        match solver {
            Solver::Command(words) => program.take_command(words),
            Solver::File(path) => match languages::of(path) {
                Some(language) => program.take_source(path, language)?,
                None => program.take_executable(path)?,
            },
        }
        if settings.sanitize && program.compiler().is_none() {
            program.built.notes.push(Note::CannotSanitize);
        }
        Ok(program)
    }

    fn take_command(&mut self, words: &[OsString]) {
        // Its files must go into a folder of ours.
        if self.settings.file_names.is_some() {
            return self.adopt(Built::ready(with_full_paths(words)));
        }
        self.invocation.start_in = StartIn::CurrentFolder;
        self.adopt(Built::ready(words.into()));
    }

    fn take_executable(&mut self, path: &Path) -> Result<(), StartError> {
        path.metadata().map_err(Action::Read.on(path))?;
        let executable = std::path::absolute(path).map_err(Action::Read.on(path))?;
        self.adopt(Built::ready(vec![executable.into()]));
        let bytes = disk::read_file(path).unwrap_or_default();
        self.find_its_files(&String::from_utf8_lossy(&bytes))?;
        Ok(())
    }

    fn take_source(&mut self, path: &Path, language: &dyn Language) -> Result<(), StartError> {
        let source = SourceFile::read(path)?;
        let work_before = meter::work_of_thread();
        let built = self.build_under_some_name(&source, language);
        self.build_time = meter::work_of_thread().saturating_sub(work_before);
        if matches!(built, Err(StartError::Compile(_))) {
            health::ensure_language_works(language, &self.settings)?;
        }
        self.adopt(built?);
        self.source = Some(source.clone());
        let ending = self.find_its_files(&source.text)?;
        if matches!(ending, Ending::Crash { .. } | Ending::OverMemory) {
            health::ensure_language_works(language, &self.settings)?;
        }
        Ok(())
    }

    fn build_under_some_name(
        &mut self,
        source: &SourceFile,
        language: &dyn Language,
    ) -> Result<Built, StartError> {
        // Python opens any path, and a script may look for files beside itself.
        if source.has_a_plain_name() || language.family() == Family::Python {
            return language.build(&BuildJob::new(source, &self.settings, self.folder()));
        }
        let copy = source.copy_under_a_plain_name(self.folder(), &self.settings.sandbox)?;
        let mut built = language.build(&BuildJob::new(&copy, &self.settings, self.folder()));
        match &mut built {
            Err(StartError::Compile(error)) => {
                source.restore_name(&copy, error);
                source.add_withheld_neighbour(&self.settings.sandbox, error);
            }
            Err(_) => {}
            Ok(built) => {
                for note in &mut built.notes {
                    if let Note::FailsOnLuogu(error) = note {
                        source.restore_name(&copy, error);
                    }
                }
            }
        }
        self.plainly_named = Some(copy);
        built
    }

    /// Serves the files that it uses, or where the files are prescribed, notes that it uses others. It returns how its
    /// run on a small grid ended.
    fn find_its_files(&mut self, text: &str) -> Result<Ending, StartError> {
        if self.serving.is_strict {
            let sample = Grid::sample();
            let run = self.run_raw(&self.input_for(&sample), self.settings.limits)?;
            if self.outcome(&run, &sample) == Outcome::Answer(crate::solve(&sample)) {
                return Ok(run.ending);
            }
        }
        let found = Prober(self)
            .discover(text)
            .map_err(|cause| self.start_error(cause))?;
        let notes = &mut self.built.notes;
        notes.extend(found.first_log.map(Note::WritesLog));
        if found.names == self.serving.files {
            return Ok(found.ending);
        }
        if self.serving.is_strict {
            let served = &self.serving.files;

            // It may have crashed before it got to its files.
            let may_be_right = matches!(found.ending, Ending::Crash { .. })
                && (found.names.input.is_none() || found.names.input == served.input)
                && found.names.output.is_none();
            if !may_be_right {
                notes.push(Note::OtherFiles {
                    used: found.names,
                    served: served.clone(),
                });
            }
        } else {
            notes.push(Note::UsesFiles(found.names.clone()));
            self.serving.files = found.names;
        }
        Ok(found.ending)
    }
}

/// A command that works from another folder: its program, and the arguments that name files, get full paths.
fn with_full_paths(words: &[OsString]) -> Vec<OsString> {
    let Some((program, arguments)) = words.split_first() else {
        return Vec::new();
    };
    let in_full = |word: &OsString| match std::path::absolute(word) {
        Ok(path) if path.exists() => path.into(),
        _ => word.clone(),
    };
    let mut command = vec![anchored(Path::new(program)).into()];
    command.extend(arguments.iter().map(in_full));
    command
}
