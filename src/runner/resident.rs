//! Processes that stay, and make one run after another. Starting one is slow on Windows, and for Python anywhere.
//!
//! A resident reads each request from its standard input, and answers with one byte on its standard output. All else
//! goes through files in its folder. Runs can leave traces in it, so only copies run so, and whoever uses their results
//! confirms them on an ordinary build.

use std::fs::{self, File};
use std::io::{self, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::meter;
use super::platform::{self, Launch, Lifeline, Starter, Tree, Usage};
use super::settings::Limits;
use super::watch::Watch;
use super::workspace::{Invocation, LARGEST_FILE, TICK, write_all};
use crate::parallel::lock;

/// Each run may leak something, of which a process has only so much.
const MOST_RUNS: usize = 400;
/// A resident's CPU time is read after one run in so many.
const CHARGE_PERIOD: usize = 16;

/// The idle residents of one program.
pub(super) struct Residents {
    invocation: Invocation,
    idle: Mutex<Vec<Resident>>,
    is_given_up: AtomicBool,
}

impl Residents {
    pub fn new(invocation: Invocation) -> Self {
        Self {
            invocation,
            idle: Mutex::default(),
            is_given_up: AtomicBool::new(false),
        }
    }

    pub fn are_in_use(&self) -> bool {
        !self.is_given_up.load(Ordering::Relaxed)
    }

    pub fn give_up(&self) {
        self.is_given_up.store(true, Ordering::Relaxed);
        lock(&self.idle).clear();
    }

    /// Lends one out, and keeps it only if `work` gives something. A new one finds these `files` in its folder.
    pub fn with_one<T>(
        &self,
        new_folder: impl FnOnce() -> PathBuf,
        files: &[(&str, &str)],
        work: impl FnOnce(&mut Resident) -> io::Result<Option<T>>,
    ) -> io::Result<Option<T>> {
        let idle = lock(&self.idle).pop();
        let mut resident = idle.map_or_else(
            || Resident::start(&self.invocation, new_folder(), files),
            Ok,
        )?;
        let result = work(&mut resident)?;
        if result.is_some() && resident.runs < MOST_RUNS {
            lock(&self.idle).push(resident);
        }
        Ok(result)
    }
}

pub(super) struct Resident {
    folder: PathBuf,
    /// `None` only while it is dropped.
    tree: Option<Tree>,
    _lifeline: Lifeline,
    requests: PipeWriter,
    replies: Receiver<u8>,
    runs: usize,
    charged: Duration,
}

impl Resident {
    fn start(invocation: &Invocation, folder: PathBuf, files: &[(&str, &str)]) -> io::Result<Self> {
        fs::create_dir(&folder)?;
        write_all(&folder, files)?;
        let scratch = folder.parent().unwrap_or(&folder);
        let (their_input, requests) = io::pipe()?;
        let (mut their_replies, their_output) = io::pipe()?;
        let streams: [File; 3] = [
            platform::as_file(their_input),
            platform::as_file(their_output),
            Capture::new(scratch)?.for_child()?,
        ];
        let mut starter = Starter::new(Launch {
            words: &invocation.command,
            streams,
            folder: Some(&folder),
            variables: &invocation.variables,
            rights: invocation.sandbox.for_running(scratch, &folder),
            largest_file: LARGEST_FILE,
        })?;
        let tree = Tree::start(&mut starter)?;

        // A pipe cannot be read with a time limit on all systems, and a channel can.
        let (sender, replies) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let mut reply = [0];
            while their_replies.read_exact(&mut reply).is_ok() && sender.send(reply[0]).is_ok() {}
        })?;
        Ok(Self {
            folder,
            tree: Some(tree),
            _lifeline: starter.into_lifeline(),
            requests,
            replies,
            runs: 0,
            charged: Duration::ZERO,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `None` if it has ended, or has passed the limits. A request must be small enough never to fill the pipe.
    pub fn ask(&mut self, request: &[u8], limits: Limits) -> Option<u8> {
        let tree = self.tree.as_mut()?;
        self.requests.write_all(request).ok()?;
        self.runs += 1;

        // From the first tick on, with the CPU time that it had used by then.
        let mut watch: Option<(Watch, Duration)> = None;
        let reply = loop {
            match self.replies.recv_timeout(TICK) {
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Timeout) if !tree.wait(Duration::ZERO) => {}
                Err(_) => return None,
            }
            let (total, activity) = tree.measure();
            let (watch, cpu_before) =
                watch.get_or_insert_with(|| (Watch::start(limits), total.cpu));
            if watch
                .look(
                    Usage {
                        cpu: total.cpu - *cpu_before,
                        ..total
                    },
                    activity,
                    Instant::now(),
                )
                .is_some()
            {
                return None;
            }
        };
        if watch.is_some() || self.runs.is_multiple_of(CHARGE_PERIOD) {
            let used = tree.measure().0.cpu;
            self.charge_up_to(used);
        }
        Some(reply)
    }

    fn charge_up_to(&mut self, used: Duration) {
        meter::charge(used.saturating_sub(self.charged));
        self.charged = self.charged.max(used);
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        if let Some(Ok(finished)) = self.tree.take().map(Tree::finish) {
            self.charge_up_to(finished.usage.cpu);
        }
        let _ = fs::remove_dir_all(&self.folder);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::runner::sandbox::Sandbox;
    use crate::runner::workspace::StartIn;

    #[test]
    fn a_resident_answers_until_it_ends() {
        let scratch = tempfile::tempdir().unwrap();
        let echo_twice = "for run in 1 2; do dd bs=1 count=1; done";
        let invocation = Invocation {
            command: ["sh", "-c", echo_twice].map(Into::into).into(),
            variables: Vec::new(),
            start_in: StartIn::Workspace,
            sandbox: Sandbox::Off,
        };
        let limits = Limits {
            time: Duration::from_secs(20),
            memory: 1 << 30,
        };
        let mut resident = Resident::start(&invocation, scratch.path().join("job"), &[]).unwrap();
        let replies = [b"a", b"b", b"c"].map(|request| resident.ask(request, limits));
        assert_eq!(replies, [Some(b'a'), Some(b'b'), None]);
    }
}
