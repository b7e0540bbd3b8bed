//! Finding tests by their files' names, as setters name them.

use std::collections::{HashMap, HashSet};

use super::files::{Files, split};

pub struct Pair {
    pub input: String,
    pub answer: Option<String>,
}

/// Folders of inputs that are wrong on purpose, or that test a validator or a checker.
const NOT_TESTS: [&str; 6] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_answer",
    "valid_output",
    "validator-tests",
];

/// Where the answer of the file with this lower-case path may be, best first; `None` if it is no input.
fn answer_paths(path: &str) -> Option<Vec<String>> {
    let (folder, name) = split(path);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let endings = |stem: &str, endings: &[&str]| {
        endings
            .iter()
            .map(|ending| format!("{stem}.{ending}"))
            .collect::<Vec<_>>()
    };
    let renamed = ["answer", "output", "ans", "out"].map(|word| match stem.strip_prefix("in") {
        Some(rest) if !stem.contains("input") => format!("{word}{rest}"),
        _ => stem.replace("input", word),
    });
    let names = match (ending, stem.strip_suffix(".in"), ending.strip_prefix("in")) {
        // `.ans` wins: beside it, `.out` is usually some solution's output.
        ("in", ..) => [stem]
            .into_iter()
            .chain(renamed.iter().map(String::as_str))
            .flat_map(|stem| endings(stem, &["ans", "out"]))
            .collect(),
        ("txt", Some(stem), _) => endings(stem, &["ans.txt", "out.txt"]),
        ("txt", ..) if renamed[0] != stem && stem.ends_with(|c: char| c.is_ascii_digit()) => {
            renamed.iter().map(|stem| format!("{stem}.txt")).collect()
        }
        ("", ..) if is_number(name) => endings(name, &["a"]),
        (_, _, Some(number)) if is_number(number) => ["ans", "out", "ou"]
            .map(|word| format!("{stem}.{word}{number}"))
            .into(),
        _ => return None,
    };
    Some(
        names
            .into_iter()
            .map(|name| format!("{folder}{name}"))
            .collect(),
    )
}

/// Every `.in` file, and every input of another pattern that has its answer.
pub(super) fn pairs(files: &Files) -> Vec<Pair> {
    let mut by_name: HashMap<String, Vec<&str>> = HashMap::new();
    for path in files.paths() {
        by_name
            .entry(split(path).1.to_lowercase())
            .or_default()
            .push(path);
    }
    let unique = |path: &str| {
        by_name
            .get(split(path).1)
            .filter(|all| all.len() == 1)
            .map(|all| all[0])
    };
    let pair = |input: &str| {
        let lower = input.to_lowercase();
        if lower.split('/').any(|part| NOT_TESTS.contains(&part)) {
            return None;
        }
        let wanted = answer_paths(&lower)?;
        // An answer in another folder, as in `input/1.in` and `output/1.out`, counts if both names are unique.
        let elsewhere = || unique(&lower).and(wanted.iter().find_map(|path| unique(path)));
        let answer = wanted
            .iter()
            .find_map(|path| files.find(path))
            .or_else(elsewhere);
        (answer.is_some() || lower.ends_with(".in")).then(|| Pair {
            input: input.into(),
            answer: answer.map(Into::into),
        })
    };
    let mut pairs: Vec<Pair> = files.paths().filter_map(pair).collect();
    pairs.sort_by_cached_key(|pair| natural_key(&pair.input));
    pairs
}

/// The answer files that belong to no input.
pub(super) fn orphans(files: &Files, pairs: &[Pair]) -> Vec<String> {
    let stem = |path: &str| {
        path.rsplit_once('.')
            .map_or(path, |(stem, _)| stem)
            .to_lowercase()
    };
    let taken: HashSet<String> = pairs
        .iter()
        .filter_map(|pair| pair.answer.as_deref())
        .map(stem)
        .collect();
    let is_orphan = |path: &&str| {
        let lower = path.to_lowercase();
        // `a.out` is what a compiler leaves behind.
        let is_answer =
            (lower.ends_with(".out") || lower.ends_with(".ans")) && split(path).1 != "a.out";
        is_answer
            && !taken.contains(&stem(path))
            && !lower.split('/').any(|part| NOT_TESTS.contains(&part))
    };
    let mut orphans: Vec<String> = files.paths().filter(is_orphan).map(Into::into).collect();
    orphans.sort_by_cached_key(|path| natural_key(path));
    orphans
}

/// A key by which runs of digits compare as numbers: each starts with its length, and so before any letter.
pub(super) fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name
        .to_lowercase()
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        let digits = &run[run.iter().take_while(|&&byte| byte == b'0').count()..];
        key.push(if run[0].is_ascii_digit() {
            digits.len().min(254) as u8
        } else {
            u8::MAX
        });
        key.extend(digits);
        key.push(0);
    }
    key
}
