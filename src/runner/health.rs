//! Telling the machine's faults from a program's.
//!
//! A message cannot tell them apart, since a program can print any. So when a program does not build or crashes at
//! once, the machine is tested: with a write to the disk, and with a program that cannot be wrong.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::languages::{BuildJob, Language, SourceFile};
use super::problems::{MachineFault, StartError};
use super::program::Program;
use super::settings::{Limits, LuoguRules, Settings};
use super::workspace::Serving;
use crate::stress::Ending;

/// More than a static program and its compiler's temporary files take.
pub(super) const ROOM_TO_BUILD: usize = 8 << 20;

/// More than a run's input and output take.
pub(super) const ROOM_TO_RUN: usize = 256 << 10;

/// The user's limits may be too tight even for an empty program, which is no fault of the machine.
const AMPLE_LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    memory: 1 << 30,
};

/// Writes so many bytes to a file that has no name. Asking for the free space would miss quotas and limits.
pub(super) fn ensure_room(folder: &Path, bytes: usize) -> Result<(), MachineFault> {
    let written =
        tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&vec![1; bytes]));
    written.map_err(|cause| MachineFault::NoRoom {
        folder: folder.parent().unwrap_or(folder).into(),
        cause,
    })
}

/// Builds and runs a program that does nothing, in the same way as the one that failed.
pub(super) fn ensure_language_works(
    language: &dyn Language,
    settings: &Settings,
) -> Result<(), StartError> {
    let settings = Settings {
        luogu: LuoguRules::Ignored,
        ..settings.clone()
    };
    let mut program = Program::unbuilt(settings)?;
    ensure_room(program.folder(), ROOM_TO_BUILD)?;
    let path = program
        .folder()
        .join(format!("Main.{}", language.endings()[0]));
    let source = SourceFile::create(path, language.empty_program(), program.folder())?;
    let built = language.build(&BuildJob::new(&source, &program.settings, program.folder()));
    program.adopt(built.map_err(|error| match error {
        StartError::Compile(cause) => MachineFault::CannotBuild(cause).into(),
        other => other,
    })?);
    let run =
        program.in_workspace(|workspace| workspace.run(&[], &Serving::default(), AMPLE_LIMITS));
    match run.map_err(|cause| program.start_error(cause))?.ending {
        Ending::Printed(_) => Ok(()),
        ending => Err(MachineFault::CannotRun {
            ending,
            is_sanitized: program.built.is_sanitized,
        }
        .into()),
    }
}
