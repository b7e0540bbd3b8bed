//! What a judge's configuration says, in terms that fit every judge, and the score that follows from it.

use super::problems::Remark;

/// The limits that a package states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedLimits {
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
}

impl StatedLimits {
    /// These, with `wider` where they say nothing.
    pub fn or(self, wider: Self) -> Self {
        Self {
            time_ms: self.time_ms.or(wider.time_ms),
            memory_mb: self.memory_mb.or(wider.memory_mb),
        }
    }
}

/// The files that a solution reads and writes. `None` stands for the standard stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileNames {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl FileNames {
    pub fn with_stem(stem: &str) -> Self {
        Self {
            input: Some(format!("{stem}.in")),
            output: Some(format!("{stem}.out")),
        }
    }

    /// Whether a name stays inside the solution's own folder.
    pub fn is_bare(name: &str) -> bool {
        !matches!(name, "" | "." | "..") && !name.contains(['/', '\\', ':'])
    }
}

/// How many times the time limit a judge gives the slower languages, as it is installed.
#[derive(Clone, Copy, Debug)]
pub struct JudgesFactors {
    pub judge: &'static str,
    pub python: f64,
    pub java: f64,
}

/// A test as a configuration lists it.
#[derive(Clone, Debug, Default)]
pub struct Listed {
    /// Paths within the set.
    pub input: String,
    pub answer: Option<String>,
    /// What passing it brings to its group.
    pub score: f64,
    pub limits: StatedLimits,
}

/// How a group's score follows from those of its tests, where a failed test has 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Min,
    Max,
    Sum,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub score: f64,
    pub rule: Rule,
    pub tests: Vec<Listed>,
    /// The groups, by their places, that must pass whole for this one to count.
    pub needs: Vec<usize>,
}

impl Group {
    pub(super) fn all_or_nothing(score: f64, tests: impl IntoIterator<Item = Listed>) -> Self {
        let tests = tests
            .into_iter()
            .map(|test| Listed { score, ..test })
            .collect();
        Self {
            score,
            rule: Rule::Min,
            tests,
            needs: Vec::new(),
        }
    }

    pub(super) fn shared_equally(score: f64, tests: Vec<Listed>) -> Self {
        let share = score / tests.len() as f64;
        let tests = tests
            .into_iter()
            .map(|test| Listed {
                score: share,
                ..test
            })
            .collect();
        Self {
            score,
            rule: Rule::Sum,
            tests,
            needs: Vec::new(),
        }
    }

    fn earned(&self, passed: &impl Fn(&str) -> bool) -> f64 {
        let scores = self
            .tests
            .iter()
            .map(|test| if passed(&test.input) { test.score } else { 0.0 });
        match self.rule {
            Rule::Min => scores.fold(self.score, f64::min),
            Rule::Max => scores.fold(0.0, f64::max),
            Rule::Sum => scores.fold(0.0, |sum, score| sum + score),
        }
    }

    fn has_failed(&self, passed: &impl Fn(&str) -> bool) -> bool {
        // Under `max`, the tests after one that gives the whole score are not run.
        let settles_it = |test: &Listed| {
            self.rule == Rule::Max && test.score == self.score && passed(&test.input)
        };
        self.tests
            .iter()
            .take_while(|test| !settles_it(test))
            .any(|test| !passed(&test.input))
    }
}

/// What a solution that passes every scored test gets instead of the sum, as on UOJ.
#[derive(Clone, Debug)]
pub struct Bonus {
    pub score: f64,
    /// Failing any of these then costs the penalty.
    pub extra_tests: Vec<Listed>,
    pub penalty: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The file that it was read from.
    pub file: String,
    pub groups: Vec<Group>,
    pub bonus: Option<Bonus>,
    /// For tests that have none of their own.
    pub limits: StatedLimits,
    pub file_names: Option<FileNames>,
    pub time_factors: Option<JudgesFactors>,
    /// Whether the other inputs in the package belong to other problems.
    pub lists_all_tests: bool,
    pub remarks: Vec<Remark>,
}

impl Config {
    pub(super) fn from_file(file: &str) -> Self {
        Self {
            file: file.into(),
            ..Self::default()
        }
    }

    pub(super) fn not_understood(&mut self, setting: impl Into<String>) {
        let remark = Remark::NotUnderstood {
            file: self.file.clone(),
            setting: setting.into(),
        };
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub(super) fn use_files(&mut self, names: FileNames) {
        match names
            .input
            .iter()
            .chain(&names.output)
            .find(|name| !FileNames::is_bare(name))
        {
            Some(name) => self.not_understood(name),
            None => self.file_names = Some(names).filter(|names| *names != FileNames::default()),
        }
    }

    pub(super) fn listed_mut(&mut self) -> impl Iterator<Item = &mut Listed> {
        let extra = self
            .bonus
            .iter_mut()
            .flat_map(|bonus| &mut bonus.extra_tests);
        self.groups
            .iter_mut()
            .flat_map(|group| &mut group.tests)
            .chain(extra)
    }

    /// Whether some tests are scored together.
    pub fn has_subtasks(&self) -> bool {
        self.groups.len() > 1 && self.groups.iter().any(|group| group.tests.len() > 1)
    }

    /// Each group's score for a solution that passes the inputs for which `passed` holds.
    pub fn group_scores(&self, passed: impl Fn(&str) -> bool) -> Vec<f64> {
        let mut failed: Vec<bool> = self
            .groups
            .iter()
            .map(|group| group.has_failed(&passed))
            .collect();
        let mut scores = Vec::new();
        for (place, group) in self.groups.iter().enumerate() {
            let is_blocked = group
                .needs
                .iter()
                .any(|&need| failed.get(need) == Some(&true));
            failed[place] |= is_blocked;
            scores.push(if is_blocked {
                0.0
            } else {
                group.earned(&passed)
            });
        }
        scores
    }

    /// To two decimals.
    pub fn score(&self, passed: impl Fn(&str) -> bool) -> f64 {
        Self::total(&[self.exact_score(passed)])
    }

    pub fn exact_score(&self, passed: impl Fn(&str) -> bool) -> f64 {
        let passes_all = |tests: &[Listed]| tests.iter().all(|test| passed(&test.input));
        let passes_every_group = || self.groups.iter().all(|group| passes_all(&group.tests));
        match &self.bonus {
            Some(bonus) if passes_every_group() => {
                if passes_all(&bonus.extra_tests) {
                    bonus.score
                } else {
                    bonus.score - bonus.penalty
                }
            }
            _ => self.group_scores(passed).iter().sum(),
        }
    }

    /// What the groups' scores come to, whatever the bonus.
    pub fn stated_total(&self) -> f64 {
        Self::total(&self.group_scores(|_| true))
    }

    /// A sum of scores, to two decimals.
    pub fn total(scores: &[f64]) -> f64 {
        (scores.iter().fold(0.0, |sum, score| sum + score) * 100.0).round() / 100.0
    }
}
