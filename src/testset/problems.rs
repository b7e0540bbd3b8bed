//! What can go wrong in reading or writing a test set, and what is worth a remark.

/// Why a test set could not be read.
#[derive(Clone, Debug)]
pub enum ReadError {
    /// These hold the zip reader's or the system's own words.
    NotAZip(String),
    Unreadable {
        file: String,
        cause: String,
    },
    Damaged(String),
    FileTooLarge(String),
    TooManyBytes,
    TooManyFiles,
    NoTests,
    Config {
        file: String,
        cause: ConfigCause,
    },
}

/// What is wrong in a judge's configuration or a manifest.
#[derive(Clone, Debug)]
pub enum ConfigCause {
    /// The parser's own words.
    Syntax(String),
    BadValue(String),
    NoSuchFile(String),
    LastSubtaskEnds {
        tests: usize,
        end: usize,
    },
    LaterVersion {
        found: String,
        readable: u32,
    },
    /// This many of a contest's tasks have grids as inputs, and one should.
    TaskCount(usize),
    /// As Lemon, and LemonLime before its JSON, saved a contest.
    BinaryContest,
}

impl ConfigCause {
    pub fn of(self, file: &str) -> ReadError {
        ReadError::Config {
            file: file.into(),
            cause: self,
        }
    }
}

/// Why a judge would refuse a package.
#[derive(Clone, Debug)]
pub enum PackError {
    BadName,
    DigitInName,
    TooManyTests {
        judge: &'static str,
        most: usize,
    },
    TooMuchTime {
        judge: &'static str,
        seconds: u64,
    },
    TooMuchMemory {
        judge: &'static str,
        megabytes: u64,
    },
    /// The serialiser's own words.
    Unwritable(String),
}

/// What a setter should know about a package.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// It may change the score, and was left out of account.
    NotUnderstood {
        file: String,
        setting: String,
    },
    SeveralProblems(String),
    EmptyConfig(String),
    AssumedSum,
    AssumedAllOrNothing,
    AssumedScores {
        tests: usize,
        score: f64,
    },
    RoundedTime {
        seconds: u64,
    },
    KattisName,
    KattisRights,
    GroupsIgnoredByDomjudge,
    NoPlaceForRights,
}

impl Remark {
    /// Whether scores may be wrong, and not only rest on a stated assumption.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NotUnderstood { .. } | Self::SeveralProblems(_))
    }
}
