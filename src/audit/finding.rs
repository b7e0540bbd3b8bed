use crate::ParseError;
use crate::puzzle::Bounds;
use crate::testset::{ReadError, Remark, Subtask};

pub(crate) struct Finding {
    /// `None` for the package as a whole.
    pub test: Option<String>,
    pub flaw: Flaw,
}

/// Answers are held as the set's dialect spells them.
pub(crate) enum Flaw {
    BadFormat(ParseError),
    OutsideTheBounds {
        shape: String,
        bounds: Bounds,
    },
    LacksTheProperty {
        answer: String,
        subtask: Subtask,
    },
    WrongAnswer {
        file: String,
        stored: String,
        right: String,
    },
    /// Such as a file that an interrupted `suite --force` has not yet replaced.
    NotTheManifests,
    BrokenConfig(ReadError),
    ScoresSumTo(f64),
    Remark(Remark),
    CrLf,
    NoAnswer {
        right: String,
    },
    NoInput,
    SameAs(String),
    Unscored,
}

impl Flaw {
    /// The word that JSON gives for it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::BadFormat(_) | Self::OutsideTheBounds { .. } | Self::LacksTheProperty { .. } => {
                "invalid-input"
            }
            Self::WrongAnswer { .. } => "wrong-answer",
            Self::BrokenConfig(_) | Self::ScoresSumTo(_) | Self::Remark(_) => "configuration",
            Self::NotTheManifests => "manifest",
            Self::CrLf => "line-ends",
            Self::NoAnswer { .. } => "missing-answer",
            Self::NoInput => "missing-input",
            Self::SameAs(_) => "duplicate",
            Self::Unscored => "unscored",
        }
    }

    pub fn is_error(&self) -> bool {
        use Flaw::*;
        matches!(
            self,
            BadFormat(_)
                | OutsideTheBounds { .. }
                | LacksTheProperty { .. }
                | WrongAnswer { .. }
                | NotTheManifests
                | BrokenConfig(_)
        )
    }
}
