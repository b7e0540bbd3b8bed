//! What is said of a contestant.

use super::catalog::{say, sentence};
use super::explain::{bug_label, listed};
use crate::judge::{Absence, AppliedFactor, Contestant, Loss, Misplaced, NotASource};
use crate::puzzle::text::{printable, printable_path};
use crate::stress::Verdict;

/// All its reasons for lost points, each as `word` puts it unless more is known, and what else the coach should see.
pub(crate) fn causes_of_loss(
    contestant: &Contestant,
    word: impl Fn(Loss) -> String,
) -> Option<String> {
    let mut parts = Vec::from_iter(contestant.refusal().map(|refusal| refusal.to_string()));
    match (&contestant.program, contestant.note_on_other_files()) {
        (Err(absence), _) => parts.push(absence.to_string()),
        (Ok(_), Some(note)) if contestant.loss().is_some() => parts.push(note.to_string()),
        (Ok(_), _) => parts.extend(contestant.losses().into_iter().map(word)),
    }
    parts.extend(contestant.misplaced.as_ref().map(ToString::to_string));
    (!parts.is_empty()).then(|| parts.join(&say!("list-separator")))
}

sentence!(Absence, |absence| match absence {
    Self::NoSource { problem: None } => say!("loss-no-source"),
    Self::NoSource {
        problem: Some(problem),
    } => say!("loss-no-source-for", problem = printable(problem)),
    Self::Unusable(path, cause) => {
        let file = printable_path(path.file_name().unwrap_or_default().as_ref());
        match cause {
            NotASource::SecondEnding => say!("unusable-ending", file),
            NotASource::LinkToASecret => say!("unusable-link", file),
            NotASource::OtherLanguage => say!("unusable-language", file),
            NotASource::Archive => say!("unusable-archive", file),
            NotASource::Unknown => say!("unusable-unknown", file),
        }
    }
    Self::SeveralSources(paths) => {
        say!(
            "about",
            subject = say!("loss-several"),
            message = listed(paths.iter().map(|path| printable_path(path)))
        )
    }
    Self::DoesNotCompile(error) => say!("about", subject = say!("loss-compile"), message = error),
    Self::NotMarked(error) => say!("about", subject = say!("loss-not-marked"), message = error),
});

sentence!(Loss, |loss| match loss {
    Self::NoSource => say!("loss-no-source"),
    Self::Unusable => say!("loss-unusable"),
    Self::SeveralSources => say!("loss-several"),
    Self::DoesNotCompile => say!("loss-compile"),
    Self::NotMarked => say!("loss-not-marked"),
    Self::OtherFiles => say!("loss-files"),
    Self::Bug(bug) => say!("about", subject = bug_label(bug), message = bug.sentence()),
    Self::Mistake(kind) => kind.to_string(),
    Self::Unknown(Verdict::TimeLimit) | Self::Unnamed(Verdict::TimeLimit) => say!("loss-slow"),
    Self::Unknown(verdict) => say!("loss-unknown", verdict),
    Self::Unnamed(verdict) => say!("loss-unnamed", verdict),
});

sentence!(Misplaced, |place| say!(
    "class-misplaced",
    found = printable_path(&place.found),
    wanted = printable_path(&place.wanted)
));

sentence!(AppliedFactor, |taken| say!(
    "judges-factor",
    judge = taken.judge,
    language = taken.language,
    factor = taken.factor
));
