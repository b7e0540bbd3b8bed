//! Running a compiler.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::capture::Capture;
use super::platform::{Launch, Starter, Tree};
use super::problems::{CompileError, StartError};
use crate::puzzle::text;

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// The search for the line needs each of hundreds of errors, and GCC follows every one with pages of candidates.
const KEPT_BYTES: u64 = 16 << 20;

/// A list of the words of a command, from any mix of texts and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from(&$word)),*]) };
}
pub(crate) use words;

/// Runs a compiler, and returns what it printed. `folder` is only for its streams.
pub(crate) fn run_tool(line: &[OsString], folder: &Path) -> Result<String, StartError> {
    let run = || -> io::Result<_> {
        let messages = Capture::new(folder)?;
        let streams = [
            Capture::new(folder)?.for_child()?,
            messages.for_child()?,
            messages.for_child()?,
        ];
        let tree = Tree::start(&mut Starter::new(Launch {
            words: line,
            streams,
            folder: None,
            variables: &[],
        })?)?;
        let in_time = tree.wait(COMPILE_TIME);
        Ok((in_time, tree.finish()?.failure, messages.head(KEPT_BYTES)?))
    };
    let (in_time, failure, printed) = run().map_err(|cause| cannot_start(&line[0], cause))?;
    let printed = text::decode(&printed);
    if failure.is_none() {
        return Ok(printed.into());
    }
    let shown: Vec<String> = printed
        .lines()
        .map(|line| text::printable(&line.replace('\t', "    ")))
        .collect();
    Err(if in_time {
        CompileError::Rejected {
            line: line.into(),
            messages: shown.join("\n"),
        }
    } else {
        CompileError::TooSlow
    }
    .into())
}

pub(super) fn cannot_start(program: &OsStr, cause: io::Error) -> StartError {
    StartError::CannotStart {
        program: program.into(),
        cause,
    }
}

/// A program's path as it must be given from another folder. A bare name is left to the search path.
pub(super) fn anchored(program: &Path) -> PathBuf {
    let is_bare = program.components().count() == 1;
    std::path::absolute(program)
        .ok()
        .filter(|_| !is_bare)
        .unwrap_or_else(|| program.into())
}
