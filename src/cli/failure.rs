//! How a command ends: its exit code, and the error if there is one.

use crate::generate::GenerateError;
use crate::messages::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Done = 0,
    Fault = 1,
    CouldNotRun = 2,
    Impossible = 3,
    NotFound = 4,
    Interrupted = 130,
}

impl Status {
    pub fn fault_if(found: bool) -> Self {
        if found { Self::Fault } else { Self::Done }
    }
}

/// What ended a command early.
pub(super) struct Failure {
    pub status: Status,
    /// Empty when there is nothing to say.
    pub message: String,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}

impl Failure {
    pub fn new(message: String) -> Self {
        Self {
            status: Status::CouldNotRun,
            message,
        }
    }

    /// The reader of the output has gone, as `head` does.
    pub fn closed_pipe() -> Self {
        Self::already_told(Status::Done)
    }

    pub fn already_told(status: Status) -> Self {
        Self {
            status,
            message: String::new(),
        }
    }

    pub fn is_closed_pipe(&self) -> bool {
        self.status == Status::Done
    }

    pub fn refused(error: &GenerateError) -> Self {
        match error {
            GenerateError::Impossible(_) => Self {
                status: Status::Impossible,
                message: error.to_string(),
            },
            GenerateError::NotFound { .. } => Self {
                status: Status::NotFound,
                message: say!("gen-may-exist", error),
            },
            GenerateError::Invalid(_) => Self::new(error.to_string()),
        }
    }

    /// Puts what the failure concerns before its message.
    pub fn about(self, subject: impl std::fmt::Display) -> Self {
        Self {
            message: say!("about", subject, message = self.message),
            ..self
        }
    }
}
