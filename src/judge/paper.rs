//! A test set made ready for judging: each test solved, and given its limits.

use crate::generate::Case;
use crate::puzzle::Dialect;
use crate::runner::Limits;
use crate::solve::Disagreement;
use crate::stress::StressError;
use crate::testset::{Config, ReadError, Remark, StatedLimits, TestSet};
use crate::{Grid, ParseError, parallel};

#[derive(Debug)]
pub(crate) enum JudgeError {
    Config(ReadError),
    BadInput { test: String, cause: ParseError },
    Stress(StressError),
}

impl From<Disagreement> for JudgeError {
    fn from(disagreement: Disagreement) -> Self {
        Self::Stress(disagreement.into())
    }
}

pub(crate) enum PaperNote {
    NoAnswerFile { test: String, right: String },
    WrongAnswerFile { test: String, right: String },
    Remark(Remark),
}

/// How a file differs from the strict format.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spelling {
    /// UTF-16 or a byte-order mark, which no program is expected to read.
    Encoding,
    CrLf,
    NoFinalNewline,
    Other,
}

impl Spelling {
    /// `None` if the bytes are the strict spelling of the grid.
    pub fn of(bytes: &[u8], grid: &Grid, dialect: &Dialect) -> Option<Self> {
        let strict = dialect.input(grid);
        match bytes {
            _ if bytes == strict => None,
            _ if bytes.contains(&0) || bytes.starts_with("\u{feff}".as_bytes()) => {
                Some(Self::Encoding)
            }
            _ if bytes.contains(&b'\r') => Some(Self::CrLf),
            _ if bytes == strict.trim_ascii_end() => Some(Self::NoFinalNewline),
            _ => Some(Self::Other),
        }
    }
}

pub(crate) struct Question {
    pub name: String,
    pub case: Case,
    pub limits: Limits,
    /// The file's own bytes, where they are not the strict format.
    pub own_bytes: Option<(Spelling, Vec<u8>)>,
}

pub(crate) struct Paper {
    pub questions: Vec<Question>,
    pub config: Config,
    pub notes: Vec<PaperNote>,
}

impl Paper {
    /// The `given` limits count before the package's.
    pub fn new(
        set: TestSet,
        dialect: &Dialect,
        given: StatedLimits,
        jobs: usize,
    ) -> Result<Self, JudgeError> {
        if let Some(error) = set.config_error {
            return Err(JudgeError::Config(error));
        }
        let solved = parallel::map(jobs, &set.tests, |test| {
            dialect.parse(&test.input).map(Case::solved)
        });
        let mut notes: Vec<PaperNote> = set
            .config
            .remarks
            .iter()
            .cloned()
            .map(PaperNote::Remark)
            .collect();
        let (mut questions, is_alone) = (Vec::new(), set.tests.len() == 1);
        for (test, case) in set.tests.into_iter().zip(solved) {
            let case = case.map_err(|cause| JudgeError::BadInput {
                test: test.name.clone(),
                cause,
            })?;
            let stored = test.stored_answer(dialect, case.answer);
            if stored != Some(Ok(case.answer)) {
                case.cross_check()?;
                let (test, right) = (test.name.clone(), dialect.word(case.answer));
                match stored {
                    Some(_) => notes.push(PaperNote::WrongAnswerFile { test, right }),
                    None if !is_alone => notes.push(PaperNote::NoAnswerFile { test, right }),
                    None => {}
                }
            }
            let own_bytes = Spelling::of(&test.input, &case.grid, dialect)
                .map(|spelling| (spelling, test.input));
            questions.push(Question {
                name: test.name,
                case,
                limits: Limits::from_stated(given.or(test.limits)),
                own_bytes,
            });
        }
        Ok(Self {
            questions,
            config: set.config,
            notes,
        })
    }

    /// The highest limits of any test.
    pub fn limits(&self) -> Limits {
        let all = || self.questions.iter().map(|question| question.limits);
        Limits {
            time: all().map(|limits| limits.time).max().unwrap_or_default(),
            memory: all().map(|limits| limits.memory).max().unwrap_or(0),
        }
    }

    pub fn full_score(&self) -> f64 {
        self.config.score(|_| true)
    }
}
