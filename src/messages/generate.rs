use std::collections::HashMap;
use std::sync::LazyLock;

use super::catalog::{in_english, say, sentence};
use crate::bugs::{Bug, TrapRefusal};
use crate::generate::{Frame, GenerateError, Invalid, Proof, Refusal, RuledOut};
use crate::plan::Family;
use crate::puzzle::bounds::range_text;
use crate::traps::{Need, NoTrap};

impl std::error::Error for GenerateError {}

sentence!(GenerateError, |error| match error {
    Self::Invalid(reason) => reason.clone(),
    Self::Impossible(proof) => say!("gen-impossible", proof),
    Self::NotFound { nearest: None } => say!("gen-not-found"),
    Self::NotFound {
        nearest: Some(nearest),
    } => say!("gen-not-found-nearest", nearest),
});

impl From<Refusal> for GenerateError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Invalid(invalid) => Self::Invalid(invalid.to_string()),
            Refusal::OneShape(ruled_out) => Self::Impossible(ruled_out.to_string()),
            Refusal::EveryShape { bounds, example } => {
                let all = say!(
                    "proof-every-shape",
                    cols = range_text(&bounds.cols),
                    rows = range_text(&bounds.rows)
                );
                Self::Impossible(example.map_or_else(
                    || all.clone(),
                    |example| say!("proof-for-one", all, example),
                ))
            }
            Refusal::NotFound { nearest } => Self::NotFound { nearest },
        }
    }
}

sentence!(Invalid, |invalid| match invalid {
    Self::Range { part, range, most } =>
        say!("gen-bad-range", part, most, range = range_text(range)),
    Self::NoAnswers(range) => say!("gen-no-answers", range = range_text(range)),
    Self::Effort => say!("gen-bad-effort"),
});

sentence!(RuledOut, |RuledOut { frame, proof }| {
    let Frame {
        cols,
        rows,
        lowest,
        highest,
    } = *frame;
    let shape = format!("{cols}×{rows}");
    let values = if lowest == highest {
        say!("one-value", lowest)
    } else {
        say!("some-values", lowest, highest)
    };
    match proof {
        Proof::TooFar => say!("proof-too-far", shape, values),
        Proof::TooLow(bound) => say!("proof-too-low", shape, values, bound),
        Proof::TooHigh(bound) => say!("proof-too-high", shape, bound),
        Proof::EvenOnALine => say!("proof-even"),
        Proof::TwoOnASquare => say!("proof-two"),
        Proof::NoRoute => say!("proof-no-route", shape, values),
        Proof::NoWalk => say!("proof-line", values, cells = frame.cells()),
        Proof::SingleCell => say!("proof-one-cell"),
        Proof::SingleGrid(answer) => say!("proof-one-grid", shape, values, answer),
        Proof::Enumerated(answers) => {
            let answers: Vec<String> = answers.iter().map(ToString::to_string).collect();
            say!(
                "proof-enumerated",
                shape,
                values,
                answers = answers.join(", ")
            )
        }
    }
});

sentence!(Need, |need| match need {
    Self::OneCell => say!("need-one-cell"),
    Self::MostColumns => say!("need-most-columns"),
    Self::MostRows => say!("need-most-rows"),
    Self::ManyStates => say!("need-many-states"),
    Self::ManyCells => say!("need-many-cells"),
    Self::NotSquare => say!("need-not-square"),
    Self::Wide => say!("need-wide"),
    Self::Tall => say!("need-tall"),
    Self::TwoDigits => say!("need-two-digits"),
    Self::RoomToJump => say!("need-room"),
    Self::Reachable => say!("need-reachable"),
    Self::Never => say!("need-answer", answer = "NEVER"),
    Self::Answers(answers) if answers.start() == answers.end() =>
        say!("need-answer", answer = answers.start()),
    Self::Answers(answers) => say!("need-answer-from", answer = answers.start()),
});

sentence!(Family, |family| say!(&format!("family-{}", family.key())));

impl Bug {
    /// The mistake in one English sentence.
    pub fn explanation(&self) -> &'static str {
        static ALL: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
            in_english(|| {
                Bug::all()
                    .iter()
                    .map(|bug| (bug.name(), bug.sentence()))
                    .collect()
            })
        });
        ALL.get(self.name()).map_or("", String::as_str)
    }

    /// The explanation in the language in use.
    pub(crate) fn sentence(&self) -> String {
        say!(&format!("bug-{}", self.name()))
    }
}

impl From<TrapRefusal<'_>> for GenerateError {
    fn from(TrapRefusal { bug, cause }: TrapRefusal<'_>) -> Self {
        let (has_other_forms, bug) = (bug.forms().count() > 1, bug.name());
        match cause {
            NoTrap::Refused(refusal) => refusal.into(),
            NoTrap::Needs(need) if has_other_forms => {
                GenerateError::Impossible(say!("trap-form-needs", bug, need))
            }
            NoTrap::Needs(need) => GenerateError::Impossible(say!("trap-needs", bug, need)),
        }
    }
}
