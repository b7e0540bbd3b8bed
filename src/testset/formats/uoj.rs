//! UOJ: tests numbered without padding, the sample as an extra test, and `problem.conf`.

use std::collections::HashMap;
use std::fmt::Write;

use super::{Files, Package, Scheme, add_case, file};
use crate::testset::statement;

/// More than any package has. It bounds what a damaged file can make the reader list.
const MOST_TESTS: usize = 10_000;

pub(super) fn prefix<'a>(package: &Package<'a>) -> &'a str {
    package.name.unwrap_or("city")
}

pub(super) fn files(package: &Package<'_>) -> Files {
    let name = prefix(package);
    // The checker compares words, since the answer may be NEVER.
    let mut conf = format!(
        "use_builtin_judger on\nuse_builtin_checker wcmp\nn_tests {}\nn_ex_tests 1\nn_sample_tests 1\n\
         input_pre {name}\ninput_suf in\noutput_pre {name}\noutput_suf out\ntime_limit {}\nmemory_limit {}\n",
        package.tests.len(),
        package.time_ms as f64 / 1000.0,
        package.memory_mb,
    );
    if !package.subtasks.is_empty() {
        let _ = writeln!(conf, "n_subtasks {}", package.subtasks.len());
    }
    for (number, (score, tests)) in (1..).zip(package.groups()) {
        let end = tests.last().map_or(0, |last| last + 1);
        let _ = match package.subtasks {
            [] => writeln!(conf, "point_score_{number} {score}"),
            _ => writeln!(conf, "subtask_end_{number} {end}\nsubtask_score_{number} {score}"),
        };
    }
    // The solution and the validator serve UOJ's hacks.
    let mut files = Files::from([
        file("problem.conf", conf),
        file("std.cpp", statement::SOLUTION),
        file("val.cpp", statement::validator(package.limits, 0, 1)),
    ]);
    add_case(&mut files, ["in", "out"].map(|ending| format!("ex_{name}1.{ending}")), &package.sample());
    files
}

pub(super) fn read(text: &str) -> Result<Scheme, String> {
    let settings: HashMap<&str, &str> =
        text.split(['\n', '\r']).filter_map(|line| line.trim().split_once(char::is_whitespace)).collect();
    let word = |key: &str| settings.get(key).map(|word| word.trim());
    let number = |key: &str| word(key).and_then(|word| word.parse::<f64>().ok());
    let count = |key: &str| {
        word(key)
            .and_then(|word| word.parse().ok())
            .filter(|&count| count <= MOST_TESTS)
            .ok_or(format!("{key} is missing, or is not a count of tests"))
    };
    let input =
        |test: usize| format!("{}{test}.{}", word("input_pre").unwrap_or("input"), word("input_suf").unwrap_or("txt"));
    let (tests, subtasks) = (count("n_tests")?, count("n_subtasks").unwrap_or(0));
    let (kind, groups) = if subtasks > 0 { ("subtask", subtasks) } else { ("point", tests) };
    let mut scheme = Scheme {
        groups: Vec::new(),
        time_ms: number("time_limit").map(|seconds| (seconds * 1000.0) as u64),
        memory_mb: number("memory_limit").map(|megabytes| megabytes as u64),
    };
    let mut first = 1;
    for group in 1..=groups {
        let last = if subtasks > 0 { count(&format!("subtask_end_{group}"))? } else { group };
        let score = number(&format!("{kind}_score_{group}")).unwrap_or(100.0 / groups as f64);
        scheme.groups.push((score, (first..=last).map(input).collect()));
        first = first.max(last + 1);
    }
    if first != tests + 1 {
        return Err(format!("n_tests is {tests}, but the last subtask ends at {}", first - 1));
    }
    Ok(scheme)
}
