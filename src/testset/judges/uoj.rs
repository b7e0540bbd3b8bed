//! UOJ: tests numbered without padding, the samples as extra tests, and `problem.conf`.
//!
//! Reading follows the built-in judger of its community edition.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::judge::{Judge, Unpacked};
use crate::testset::config::{Bonus, Config, Group, Listed, StatedLimits};
use crate::testset::files::{Contents, join, split};
use crate::testset::package::{Package, ScoredTests, paths};
use crate::testset::problems::{ConfigCause, PackError, ReadError, Remark};
use crate::testset::statement;

/// More than any package has. It bounds what a damaged file can make the reader list.
const MOST_TESTS: usize = 10_000;

/// What failing an extra test costs a solution that has passed all the others.
const EXTRA_TEST_PENALTY: f64 = 3.0;

/// The settings that are read or change no verdict, without the numbers at their ends.
const KNOWN: [&str; 19] = [
    "use_builtin_judger",
    "use_builtin_checker",
    "n_tests",
    "n_ex_tests",
    "n_sample_tests",
    "n_subtasks",
    "input_pre",
    "input_suf",
    "output_pre",
    "output_suf",
    "time_limit",
    "memory_limit",
    "output_limit",
    "point_score",
    "subtask_end",
    "subtask_score",
    "subtask_type",
    "subtask_dependence",
    "token",
];

/// The checkers that compare one word as this program does.
const WORD_CHECKERS: [&str; 3] = ["wcmp", "lcmp", "fcmp"];

pub(super) struct Uoj;

fn prefix<'a>(package: &Package<'a>) -> &'a str {
    package.name.unwrap_or("city")
}

impl Judge for Uoj {
    fn name(&self) -> &'static str {
        "uoj"
    }

    fn remarks(&self, package: &Package<'_>) -> Vec<Remark> {
        let rounded = Remark::RoundedTime {
            seconds: package.time_ms.div_ceil(1000),
        };
        Vec::from_iter((!package.time_ms.is_multiple_of(1000)).then_some(rounded))
    }

    fn test_paths(&self, package: &Package<'_>, place: usize) -> [String; 2] {
        paths(&format!("{}{}", prefix(package), place + 1), "out")
    }

    fn sample_paths(&self, package: &Package<'_>, number: usize) -> [String; 2] {
        paths(&format!("ex_{}{number}", prefix(package)), "out")
    }

    fn other_files(&self, package: &Package<'_>) -> Result<Contents, PackError> {
        let (name, samples) = (prefix(package), package.shown_samples());
        // The checker compares words, since the answer may be NEVER. The time is read as a whole number.
        let mut conf = format!(
            "use_builtin_judger on\nuse_builtin_checker wcmp\nn_tests {}\nn_ex_tests {count}\nn_sample_tests {count}\n\
             input_pre {name}\ninput_suf in\noutput_pre {name}\noutput_suf out\ntime_limit {}\nmemory_limit {}\n",
            package.tests.len(),
            package.time_ms.div_ceil(1000),
            package.memory_mb,
            count = samples.len(),
        );
        if !package.subtasks.is_empty() {
            let _ = writeln!(conf, "n_subtasks {}", package.subtasks.len());
        }
        for (number, ScoredTests { score, places }) in (1..).zip(package.groups()) {
            let end = places.last().map_or(0, |last| last + 1);
            let _ = match package.subtasks {
                [] => writeln!(conf, "point_score_{number} {score}"),
                _ => writeln!(
                    conf,
                    "subtask_end_{number} {end}\nsubtask_score_{number} {score}"
                ),
            };
        }
        // The solution and the validator serve UOJ's hacks.
        let mut files = Contents::from([
            ("problem.conf".into(), conf.into()),
            ("std.cpp".into(), statement::solution(package).into()),
            ("val.cpp".into(), statement::validator(package, 0, 1).into()),
        ]);
        for (number, sample) in (1..).zip(&samples) {
            package.add_case(&mut files, self.sample_paths(package, number), sample);
        }
        Ok(files)
    }

    fn read(&self, &Unpacked { files, .. }: &Unpacked<'_>) -> Result<Option<Config>, ReadError> {
        let Some(path) = files.only("problem.conf") else {
            return Ok(None);
        };
        let text = files.text(path)?;
        let lines = text
            .split(['\n', '\r'])
            .filter_map(|line| line.trim().split_once(char::is_whitespace));
        let conf = Conf {
            path,
            settings: lines.map(|(key, value)| (key, value.trim())).collect(),
        };
        conf.config().map(Some).map_err(|cause| cause.of(path))
    }
}

struct Conf<'a> {
    path: &'a str,
    settings: BTreeMap<&'a str, &'a str>,
}

impl Conf<'_> {
    fn word(&self, key: &str) -> Option<&str> {
        self.settings.get(key).copied()
    }

    /// The setting for one test or subtask, or else the one for all.
    fn word_for(&self, key: &str, number: usize) -> Option<&str> {
        self.word(&format!("{key}_{number}")).or(self.word(key))
    }

    fn number_for(&self, key: &str, number: usize) -> Option<f64> {
        self.word_for(key, number)?
            .parse()
            .ok()
            .filter(|number| (0.0..f64::INFINITY).contains(number))
    }

    fn count(&self, key: &str, default: usize) -> Result<usize, ConfigCause> {
        let count = self
            .word(key)
            .map_or(Some(default), |word| word.parse().ok());
        count
            .filter(|&count| count <= MOST_TESTS)
            .ok_or_else(|| ConfigCause::BadValue(key.into()))
    }

    fn test(&self, start: &str, number: usize) -> Listed {
        let file = |kind: &str| {
            let (name, ending) = (
                self.word(&format!("{kind}_pre")),
                self.word(&format!("{kind}_suf")),
            );
            join(
                split(self.path).0,
                &format!(
                    "{start}{}{number}.{}",
                    name.unwrap_or(kind),
                    ending.unwrap_or("txt")
                ),
            )
        };
        // An extra test has no limits of its own.
        let own = if start.is_empty() { number } else { 0 };
        let limits = StatedLimits {
            time_ms: Some((1000.0 * self.number_for("time_limit", own).unwrap_or(1.0)) as u64),
            memory_mb: Some(self.number_for("memory_limit", own).unwrap_or(256.0) as u64),
        };
        Listed {
            input: file("input"),
            answer: Some(file("output")),
            score: 0.0,
            limits,
        }
    }

    fn config(&self) -> Result<Config, ConfigCause> {
        let mut config = Config::from_file(self.path);
        for (&key, &value) in &self.settings {
            let name = key.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
            let is_understood = match name {
                "use_builtin_judger" => value == "on",
                "use_builtin_checker" => WORD_CHECKERS.contains(&value),
                "subtask_type" => ["packed", "min"].contains(&value),
                // The community edition drops a fraction, and other sites keep it.
                "time_limit" | "memory_limit" | "point_score" | "subtask_score" => {
                    value.parse::<u32>().is_ok()
                }
                _ => KNOWN.contains(&name),
            };
            if !is_understood {
                config.not_understood(format!("{key} {value}"));
            }
        }
        let (tests, subtasks) = (self.count("n_tests", 10)?, self.count("n_subtasks", 0)?);
        let range = |first: usize, last: usize| (first..=last).map(|number| self.test("", number));
        if subtasks == 0 {
            let score = |number| {
                self.number_for("point_score", number)
                    .unwrap_or((100 / tests) as f64)
            };
            config.groups.extend(
                (1..=tests)
                    .map(|number| Group::all_or_nothing(score(number), range(number, number))),
            );
        } else if subtasks == 1 && self.word_for("subtask_type", 1) != Some("min") {
            config
                .groups
                .push(Group::all_or_nothing(100.0, range(1, tests)));
        } else {
            let mut end = 0;
            for number in 1..=subtasks {
                let first = end + 1;
                end = self.count(&format!("subtask_end_{number}"), 0)?.max(end);
                let score = self
                    .number_for("subtask_score", number)
                    .unwrap_or((100 / subtasks) as f64);
                config.groups.push(Group {
                    needs: self.needs(number),
                    ..Group::all_or_nothing(score, range(first, end))
                });
            }
            if end != tests {
                return Err(ConfigCause::LastSubtaskEnds { tests, end });
            }
        }
        let extra_tests = (1..=self.count("n_ex_tests", 0)?)
            .map(|number| self.test("ex_", number))
            .collect();
        config.bonus = Some(Bonus {
            score: 100.0,
            extra_tests,
            penalty: EXTRA_TEST_PENALTY,
        });
        Ok(config)
    }

    fn needs(&self, subtask: usize) -> Vec<usize> {
        let place = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
        match self.word_for("subtask_dependence", subtask) {
            Some("many") => (1..)
                .map_while(|nth| place(self.word(&format!("subtask_dependence_{subtask}_{nth}"))?))
                .collect(),
            one => one.and_then(place).into_iter().collect(),
        }
    }
}
