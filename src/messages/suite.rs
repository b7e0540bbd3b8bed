use super::catalog::{in_english, say, sentence};
use crate::audit::Flaw;
use crate::suite::{Purpose, SuiteError, SuiteNote, SuiteTest};
use crate::testset::PackageTest;

sentence!(Purpose, |purpose| match purpose {
    Self::Sample => say!("purpose-sample"),
    Self::Included(name) => say!("purpose-included", name),
    Self::Breaks(name) => say!("purpose-breaks", name),
    Self::Trap(bug) => say!("purpose-trap", bug = bug.name()),
    Self::Family(family) => family.to_string(),
    Self::ForSubtask => say!("purpose-subtask"),
});

impl From<&SuiteTest> for PackageTest {
    fn from(test: &SuiteTest) -> Self {
        Self {
            case: test.case.clone(),
            purpose: in_english(|| test.purpose.to_string()),
            command: test.command.clone(),
            catches: test.catches.clone(),
            subtask: test.subtask,
            score: test.score,
        }
    }
}

sentence!(SuiteNote, |note| match note {
    Self::BruteForcePasses { subtask } => say!("suite-brute-force", subtask),
    Self::BruteForcePassesOwnTests { subtask } => say!("suite-brute-force-own", subtask),
    Self::IncludedTwice { name, twin } => say!("suite-included-twice", name, twin),
});

impl std::error::Error for SuiteError {}

sentence!(SuiteError, |error| match error {
    Self::OutsideTheBounds { name, shape } => say!("suite-outside", name, shape),
    Self::TooManyRequired { required, count } => say!("suite-too-many-required", required, count),
    Self::TooFewDifferent(found) => say!("suite-too-few", found),
    Self::TooFewSamples(found) => say!("suite-too-few-samples", found),
    Self::EmptySubtask(subtask) => say!("suite-empty-subtask", subtask),
    Self::Stress(error) => error.to_string(),
});

sentence!(Flaw, |flaw| match flaw {
    Self::BadFormat(error) => error.to_string(),
    Self::OutsideTheBounds { shape, bounds } => say!("audit-outside", shape, bounds),
    Self::LacksTheProperty { answer, subtask } => say!("audit-property", answer, subtask),
    Self::WrongAnswer {
        file,
        stored,
        right,
    } => say!("audit-wrong-answer", file, stored, right),
    Self::BrokenConfig(error) => error.to_string(),
    Self::ScoresSumTo(total) => say!("audit-scores", total),
    Self::Remark(remark) => remark.to_string(),
    Self::NotTheManifests => say!("audit-not-the-manifests"),
    Self::CrLf => say!("audit-crlf"),
    Self::NoAnswer { right } => say!("audit-no-answer", right),
    Self::NoInput => say!("audit-no-input"),
    Self::SameAs(first) => say!("audit-duplicate", first),
    Self::Unscored => say!("audit-unscored"),
});
