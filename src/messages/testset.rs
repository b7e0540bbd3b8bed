use super::catalog::{say, sentence};
use crate::puzzle::text::printable;
use crate::testset::{ConfigCause, PackError, ReadError, Remark, Subtask, SubtaskError};

impl std::error::Error for ReadError {}
impl std::error::Error for PackError {}
impl std::error::Error for SubtaskError {}

sentence!(ReadError, |error| printable(&match error {
    Self::NotAZip(cause) => say!("set-not-a-zip", cause),
    Self::Unreadable { file, cause } => say!("about", subject = file, message = cause),
    Self::Damaged(file) => say!("set-damaged", file),
    Self::FileTooLarge(file) => say!("about", subject = file, message = say!("file-too-large")),
    Self::TooManyBytes => say!("set-too-large"),
    Self::TooManyFiles => say!("set-too-many-files"),
    Self::NoTests => say!("set-empty"),
    Self::Config { file, cause } => say!("about", subject = file, message = cause),
}));

sentence!(ConfigCause, |cause| match cause {
    Self::Syntax(words) => words.clone(),
    Self::BadValue(setting) => say!("config-bad-value", setting),
    Self::NoSuchFile(file) => say!("config-no-file", file),
    Self::LastSubtaskEnds { tests, end } => say!("config-last-subtask", tests, end),
    Self::LaterVersion { found, readable } => say!("config-later-version", found, readable),
    Self::BinaryContest => say!("config-binary"),
    Self::TaskCount(tasks) => say!("config-task-count", tasks),
});

sentence!(PackError, |error| match error {
    Self::BadName => say!("pack-bad-name"),
    Self::DigitInName => say!("pack-digit-in-name"),
    Self::TooManyTests { judge, most } => say!("pack-too-many", judge, most),
    Self::TooMuchTime { judge, seconds } => say!("pack-too-much-time", judge, seconds),
    Self::TooMuchMemory { judge, megabytes } => say!("pack-too-much-memory", judge, megabytes),
    Self::Unwritable(words) => words.clone(),
});

sentence!(Remark, |remark| printable(&match remark {
    Self::NotUnderstood { file, setting } => say!("remark-not-understood", file, setting),
    Self::SeveralProblems(name) => say!("remark-several", name),
    Self::EmptyConfig(file) => say!("remark-empty-config", file),
    Self::AssumedSum => say!("remark-sum"),
    Self::AssumedAllOrNothing => say!("remark-all-or-nothing"),
    Self::AssumedScores { tests, score } => say!("remark-scores", count = tests, score),
    Self::RoundedTime { seconds } => say!("remark-rounded-time", seconds),
    Self::KattisName => say!("remark-kattis-name"),
    Self::KattisRights => say!("remark-kattis-rights"),
    Self::GroupsIgnoredByDomjudge => say!("remark-domjudge"),
    Self::NoPlaceForRights => say!("remark-no-rights"),
}));

sentence!(SubtaskError, |error| match error {
    Self::Score => say!("subtask-score"),
    Self::Bounds(cause) => cause.to_string(),
    Self::Goal => say!("goal-expected"),
    Self::LongestIsNoProperty => say!("subtask-longest"),
    Self::ScoresSumTo(sum) if *sum < Subtask::FULL_SCORE =>
        say!("subtask-sum-low", sum, rest = Subtask::FULL_SCORE - sum),
    Self::ScoresSumTo(sum) => say!("subtask-sum", sum),
    Self::OutsideTheSuite(bounds) => say!("subtask-outside", bounds),
});
