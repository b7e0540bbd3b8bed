//! A grid that could become a test, with what it would catch.

use std::sync::LazyLock;

use super::bug_set::BugSet;
use super::result::Purpose;
use crate::bugs::Bug;
use crate::generate::Case;
use crate::puzzle::Dialect;
use crate::traps::{self, Mistake, Pace, Slow};

/// The bugs that should fail on two tests: all that more than one shape or answer can show.
pub(super) static WANTED_TWICE: LazyLock<BugSet> = LazyLock::new(|| {
    BugSet::of(|bug| {
        !matches!(
            bug.mistake(),
            Mistake::ExitAfterJump | Mistake::SpecialCase { .. }
        )
    })
});

#[derive(Clone)]
pub(super) struct Candidate {
    pub case: Case,
    pub purpose: Purpose,
    pub command: Option<String>,
    /// The place of the role that it plays, among the roles in `drafts`.
    pub role: Option<usize>,
    pub bugs: BugSet,
    pub other_forms: BugSet,
    /// How a search over all routes fares on it.
    pub brute_force: Pace,
    /// The subtask that it was made for, if only that one will do.
    pub meant_for: Option<usize>,
    /// The subtask that the pool has placed it in.
    pub subtask: Option<usize>,
    /// Whether failing it is sure to cost points.
    pub earns: bool,
    /// Whether it comes first where a subtask has fewer points than tests.
    pub must_score: bool,
}

impl Candidate {
    pub fn new(case: Case, purpose: Purpose, dialect: &Dialect) -> Self {
        let catches = |mistake| traps::catches_in(dialect, mistake, &case);
        let other_forms = Bug::all().iter().flat_map(|bug| bug.forms().skip(1));
        Self {
            bugs: BugSet::of(|bug| catches(bug.mistake())),
            other_forms: BugSet::from_flags(other_forms.map(catches)),
            brute_force: traps::pace(Slow::AllRoutes, &case.grid),
            case,
            purpose,
            command: None,
            role: None,
            meant_for: None,
            subtask: None,
            earns: true,
            must_score: false,
        }
    }
}

/// The bugs that lose points on some tests.
#[derive(Clone, Copy, Default)]
pub(super) struct Caught {
    pub once: BugSet,
    pub twice: BugSet,
}

impl Caught {
    pub fn by<'a>(tests: impl IntoIterator<Item = &'a Candidate>) -> Self {
        let add = |so_far: Self, test: &Candidate| Self {
            once: so_far.once | test.bugs,
            twice: so_far.twice | so_far.once & test.bugs,
        };
        tests
            .into_iter()
            .filter(|test| test.earns)
            .fold(Self::default(), add)
    }
}
