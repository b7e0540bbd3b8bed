//! How a command ends: its exit code, an error, or an interrupt.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::console;
use crate::generate::GenerateError;
use crate::{disk, runner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Done = 0,
    Fault = 1,
    CouldNotRun = 2,
    Impossible = 3,
    NotFound = 4,
}

impl Status {
    pub fn fault_if(found: bool) -> Self {
        if found { Self::Fault } else { Self::Done }
    }
}

/// What ended a command early.
pub(super) struct Failure {
    status: Status,
    /// Empty when there is nothing to say.
    message: String,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self { status: Status::CouldNotRun, message: message.into() }
    }

    /// The reader of the output has gone, as `head` does.
    pub fn closed_pipe() -> Self {
        Self { status: Status::Done, message: String::new() }
    }

    pub fn refused(error: &GenerateError) -> Self {
        match error {
            GenerateError::Impossible(_) => Self { status: Status::Impossible, message: error.to_string() },
            GenerateError::NotFound { .. } => Self {
                status: Status::NotFound,
                message: format!("{error}. It may exist: try a higher --effort, or another --seed"),
            },
            GenerateError::Invalid(_) => Self::new(error.to_string()),
        }
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self.status, Status::Impossible | Status::NotFound)
    }

    /// Puts what the failure concerns before its message.
    pub fn about(self, subject: impl std::fmt::Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    pub fn report(self) -> Status {
        if !self.message.is_empty() {
            console::error(&self.message);
        }
        self.status
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LAST_WORDS: OnceLock<Box<dyn Fn() -> String + Send + Sync>> = OnceLock::new();

/// Sets what an interrupt says about the work done so far.
pub(super) fn say_on_interrupt(words: impl Fn() -> String + Send + Sync + 'static) {
    let _ = LAST_WORDS.set(Box::new(words));
}

/// From now on an interrupt ends the running solvers and removes what is half written.
pub(super) fn clean_up_on_interrupt() {
    // It fails only if a handler is set already.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::SeqCst);
        let last_words = LAST_WORDS.get().map(|words| words());
        runner::end_all_trees();
        disk::remove_all_scratch();
        last_words.into_iter().for_each(console::tell);
        std::process::exit(130);
    });
}

/// Keeps the errors that the clean-up causes from being reported before it exits.
pub(super) fn wait_if_interrupted() {
    while INTERRUPTED.load(Ordering::SeqCst) {
        std::thread::park();
    }
}
