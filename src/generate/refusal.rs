//! Why a request gave no grid: as data for this crate, and as the public error.

use super::frame::Frame;
use super::proof::Proof;
use super::request::Invalid;
use crate::Answer;
use crate::puzzle::Bounds;

/// Why a request gave no grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request has an empty range or is past a limit.
    Invalid(String),
    /// No such grid exists; the text is the proof.
    Impossible(String),
    /// Such a grid may exist, but the effort ran out.
    #[non_exhaustive]
    NotFound {
        /// The answer of the grid that came closest.
        nearest: Option<Answer>,
    },
}

/// A proof, with the frame that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuledOut {
    pub frame: Frame,
    pub proof: Proof,
}

/// [`GenerateError`] before it is put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Invalid(Invalid),
    OneShape(RuledOut),
    EveryShape {
        bounds: Bounds,
        example: Option<RuledOut>,
    },
    NotFound {
        nearest: Option<Answer>,
    },
}

impl Refusal {
    pub fn is_proof(&self) -> bool {
        matches!(self, Self::OneShape(_) | Self::EveryShape { .. })
    }
}
