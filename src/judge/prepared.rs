//! A test set made ready for judging: each test solved, and given its limits.

use super::spelling::Spelling;
use crate::generate::Case;
use crate::puzzle::Dialect;
use crate::runner::Limits;
use crate::solve::Disagreement;
use crate::stress::StressError;
use crate::testset::{Config, ReadError, Remark, StatedLimits, Test, TestSet};
use crate::{ParseError, parallel};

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

/// What the user should know about the tests.
pub(crate) enum TestsNote {
    NoAnswerFile { test: String, right: String },
    WrongAnswerFile { test: String, right: String },
    Remark(Remark),
}

pub(crate) struct PreparedTest {
    pub name: String,
    pub case: Case,
    pub limits: Limits,
    /// The file's own bytes, where they are not the strict format.
    pub own_bytes: Option<Vec<u8>>,
}

pub(crate) struct PreparedTests {
    pub tests: Vec<PreparedTest>,
    pub config: Config,
    pub notes: Vec<TestsNote>,
}

impl PreparedTests {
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
        let mut notes: Vec<TestsNote> = set
            .config
            .remarks
            .iter()
            .cloned()
            .map(TestsNote::Remark)
            .collect();
        // One file alone is not expected to come with an answer.
        let expects_answers = set.tests.len() > 1;
        let mut tests = Vec::new();
        for (test, case) in set.tests.into_iter().zip(solved) {
            let case = case.map_err(|cause| JudgeError::BadInput {
                test: test.name.clone(),
                cause,
            })?;
            if expects_answers || test.answer.is_some() {
                notes.extend(note_on_answer(&test, &case, dialect)?);
            }
            let is_strict = Spelling::of(&test.input, &case.grid, dialect).is_none();
            tests.push(PreparedTest {
                name: test.name,
                case,
                limits: Limits::from_stated(given.or(test.limits)),
                own_bytes: (!is_strict).then_some(test.input),
            });
        }
        Ok(Self {
            tests,
            config: set.config,
            notes,
        })
    }

    pub fn highest_limits(&self) -> Limits {
        let all = || self.tests.iter().map(|test| test.limits);
        Limits {
            time: all().map(|limits| limits.time).max().unwrap_or_default(),
            memory: all().map(|limits| limits.memory).max().unwrap_or(0),
        }
    }

    /// The `city` of `city1.in`, `city2.in` and so on.
    pub fn name_of_all_tests(&self) -> Option<String> {
        let stem = |name: &str| {
            let file = name.rsplit('/').next().unwrap_or(name);
            let stem = file.split('.').next().unwrap_or(file);
            stem.trim_end_matches(|c: char| c.is_ascii_digit() || "-_".contains(c))
                .to_owned()
        };
        let mut stems = Vec::from_iter(self.tests.iter().map(|test| stem(&test.name)));
        stems.dedup();
        stems
            .pop()
            .filter(|last| stems.is_empty() && !last.is_empty())
    }

    pub fn full_score(&self) -> f64 {
        self.config.score(|_| true)
    }

    pub fn subtask_count(&self) -> usize {
        if self.config.has_subtasks() {
            self.config.groups.len()
        } else {
            0
        }
    }
}

/// Our answer counts wherever the stored one is missing or wrong, once both of our solvers agree on it.
fn note_on_answer(
    test: &Test,
    case: &Case,
    dialect: &Dialect,
) -> Result<Option<TestsNote>, Disagreement> {
    let stored = test.stored_answer(dialect, case.answer);
    if stored == Some(Ok(case.answer)) {
        return Ok(None);
    }
    case.cross_check()?;
    let test = test.name.clone();
    let right = dialect.word(case.answer);
    Ok(Some(match stored {
        Some(_) => TestsNote::WrongAnswerFile { test, right },
        None => TestsNote::NoAnswerFile { test, right },
    }))
}
