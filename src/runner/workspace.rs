//! One job's private folder and streams, and the watch over a run in it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::ending::Ending;
use super::platform::{Launch, Starter, Tree, Usage};
use super::settings::Limits;
use crate::testset::FileNames;

/// How often a running program is measured. It can pass a limit by what it does in this time.
const TICK: Duration = Duration::from_millis(5);

const OUTPUT_LIMIT: u64 = 1 << 20;

/// Standard error is emptied whenever it has grown past the first size. After a crash, the second is read.
const ERRORS_KEPT: u64 = 4 << 20;
const ERRORS_READ: u64 = 16_000;

/// A program that has had at least one part in this many of the time is not waiting, but crowded out by others.
const CROWDED_SHARE: u32 = 20;
const CROWDED_PATIENCE: u32 = 5;

/// Where a program gets its input and leaves its answer.
#[derive(Clone, Default)]
pub(super) struct Serving {
    pub files: FileNames,
    /// Whether a file replaces its stream. Otherwise both are served, as a program may fall back on the stream.
    pub is_strict: bool,
}

/// How a program is started.
#[derive(Clone)]
pub(super) struct Invocation {
    pub command: Vec<OsString>,
    pub variables: Vec<(&'static str, String)>,
    /// A command that the user typed starts where it was typed instead.
    pub starts_in_workspace: bool,
}

pub(super) struct Workspace {
    pub folder: PathBuf,
    input: Capture,
    output: Capture,
    errors: Capture,
    starter: Starter,
}

impl Workspace {
    pub fn new(invocation: &Invocation, folder: PathBuf) -> io::Result<Self> {
        fs::create_dir(&folder)?;
        let (input, output, errors) = (
            Capture::new(&folder)?,
            Capture::new(&folder)?,
            Capture::new(&folder)?,
        );
        let starter = Starter::new(Launch {
            words: &invocation.command,
            streams: [input.for_child()?, output.for_child()?, errors.for_child()?],
            folder: invocation.starts_in_workspace.then_some(&folder),
            variables: &invocation.variables,
        })?;
        Ok(Self {
            folder,
            input,
            output,
            errors,
            starter,
        })
    }

    fn file(&self, name: &Option<String>) -> Option<PathBuf> {
        Some(self.folder.join(name.as_ref()?))
    }

    /// Puts the input in place, and takes the last run's output away.
    pub fn serve(&self, input: &[u8], serving: &Serving) -> io::Result<()> {
        let input_file = self.file(&serving.files.input);
        self.input
            .reset(if serving.is_strict && input_file.is_some() {
                &[]
            } else {
                input
            })?;
        self.output.clear()?;
        let _ = self.file(&serving.files.output).map(fs::remove_file);
        input_file.map_or(Ok(()), |path| fs::write(path, input))
    }

    /// The ending of a run that exited well.
    pub fn printed(&self, serving: &Serving) -> io::Result<Ending> {
        Ok(
            match self
                .file(&serving.files.output)
                .map(|path| read_output(&path))
            {
                Some(Ok(printed)) => ending_with(printed),
                Some(Err(_)) if serving.is_strict => Ending::NoOutputFile,
                _ => ending_with(self.output.head(OUTPUT_LIMIT + 1)?),
            },
        )
    }

    pub fn run(
        &mut self,
        input: &[u8],
        serving: &Serving,
        limits: Limits,
    ) -> io::Result<(Ending, Usage)> {
        self.serve(input, serving)?;
        self.errors.clear()?;
        let mut tree = Tree::start(&mut self.starter)?;
        let stopped = self.watch(
            &mut tree,
            limits,
            self.file(&serving.files.output).as_deref(),
        );
        let finished = tree.finish()?;
        let ending = match (
            stopped?.or_else(|| exceeded(limits, finished.usage)),
            finished.failure,
        ) {
            (Some(ending), _) => ending,
            (None, Some(exit)) => Ending::of_failure(
                exit,
                String::from_utf8_lossy(&self.errors.tail(ERRORS_READ)?).into(),
            ),
            (None, None) => self.printed(serving)?,
        };
        Ok((ending, finished.usage))
    }

    /// Starts a program on this input and output, with another standard error, and leaves it running.
    #[cfg(target_os = "linux")]
    pub fn start_apart(&mut self, invocation: &Invocation, errors: File) -> io::Result<Tree> {
        let streams = [self.input.for_child()?, self.output.for_child()?, errors];
        Tree::start(&mut Starter::new(Launch {
            words: &invocation.command,
            streams,
            folder: Some(&self.folder),
            variables: &invocation.variables,
        })?)
    }

    /// Waits for the program to exit, or gives the limit that it passed.
    fn watch(
        &self,
        tree: &mut Tree,
        limits: Limits,
        output_file: Option<&Path>,
    ) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        // Generous, so that a busy machine fails no program that is within its CPU time.
        let wall_limit = 2 * limits.time + Duration::from_secs(1);
        while !tree.wait(TICK) {
            let usage = tree.usage(limits.time);
            let written = output_file
                .and_then(|file| file.metadata().ok())
                .map_or(0, |file| file.len());
            if written.max(self.output.size()?) > OUTPUT_LIMIT {
                return Ok(Some(Ending::OverOutput));
            }
            if let Some(ending) = exceeded(limits, usage) {
                return Ok(Some(ending));
            }
            let wall = start.elapsed();
            if wall
                > wall_limit
                    * if usage.cpu * CROWDED_SHARE > wall {
                        CROWDED_PATIENCE
                    } else {
                        1
                    }
            {
                return Ok(Some(Ending::Idle {
                    wall,
                    cpu: usage.cpu,
                }));
            }
            if self.errors.size()? > ERRORS_KEPT {
                self.errors.clear()?;
            }
        }
        Ok(None)
    }
}

pub(super) fn read_output(path: &Path) -> io::Result<Vec<u8>> {
    let mut printed = Vec::new();
    File::open(path)?
        .take(OUTPUT_LIMIT + 1)
        .read_to_end(&mut printed)?;
    Ok(printed)
}

fn ending_with(printed: Vec<u8>) -> Ending {
    if printed.len() as u64 > OUTPUT_LIMIT {
        Ending::OverOutput
    } else {
        Ending::Printed(printed)
    }
}

fn exceeded(limits: Limits, usage: Usage) -> Option<Ending> {
    if usage.memory > limits.memory {
        Some(Ending::OverMemory)
    } else {
        (usage.cpu > limits.time).then_some(Ending::OverTime(limits.time))
    }
}
