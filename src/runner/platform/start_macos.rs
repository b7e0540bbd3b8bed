//! Starting a program through the standard library.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::kernel::Events;
use super::launch::Launch;
use crate::runner::sandbox::Confinement;

pub(crate) fn confinement() -> Confinement {
    Confinement::Absent
}

pub(in crate::runner) struct Starter(Command);

/// Here a program lives on without one.
pub(in crate::runner) struct Lifeline;

impl Starter {
    pub fn new(launch: Launch<'_>) -> io::Result<Self> {
        let mut command = Command::new(&launch.words[0]);
        command
            .args(&launch.words[1..])
            .env_clear()
            .envs(launch.environment());
        if let Some(folder) = launch.folder {
            command.current_dir(folder);
        }
        let [input, output, errors] = launch.streams;
        command.stdin(input).stdout(output).stderr(errors);
        Ok(Self(command))
    }

    /// Closes our copies of the program's streams.
    pub fn into_lifeline(self) -> Lifeline {
        Lifeline
    }

    /// Starts the program as the leader of a new group.
    pub(super) fn start_group(&mut self) -> io::Result<(libc::pid_t, Events)> {
        let child = self.0.process_group(0).spawn()?;
        Ok((child.id() as libc::pid_t, Events))
    }
}
