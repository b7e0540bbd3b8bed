//! Guessing the name of the file that a program reads.

use std::collections::HashSet;

use crate::testset::FileNames;

const MOST_NAMES: usize = 1000;
const LONGEST_NAME: usize = 64;

/// The likeliest first.
const INPUT_ENDINGS: [&str; 6] = [".in", ".txt", ".dat", ".inp", ".IN", ".INP"];

/// The likeliest first: the partners of the files that it has `written`, what its `errors` name, and its own words.
pub(super) fn likely_inputs(text: &str, written: &[&str], errors: &str) -> Vec<String> {
    let words = || words_in(errors).chain(words_in(text));
    let has_ending = |word: &&str| INPUT_ENDINGS.iter().any(|ending| word.ends_with(ending));
    let mentioned_endings = INPUT_ENDINGS
        .into_iter()
        .filter(|ending| text.contains(&ending[1..]));
    let stems = || {
        quoted_in(text)
            .chain(words())
            .filter(|stem| !stem.contains('.'))
    };

    let partners = written.iter().flat_map(|name| partners_of(name));
    let whole_names = words()
        .filter(has_ending)
        .chain(quoted_in(text))
        .map(String::from);
    let joined_names =
        mentioned_endings.flat_map(|ending| stems().map(move |stem| format!("{stem}{ending}")));

    let mut seen = HashSet::new();
    let all = partners.chain(whole_names).chain(joined_names);
    let usable = all.filter(|name| is_file_name(name) && !written.contains(&name.as_str()));
    usable
        .filter(|name| seen.insert(name.clone()))
        .take(MOST_NAMES)
        .collect()
}

fn partners_of(output: &str) -> [String; 2] {
    let stem = output.split('.').next().unwrap_or_default();
    [
        output
            .replace("output", "input")
            .replace("out", "in")
            .replace("OUT", "IN"),
        format!("{stem}.in"),
    ]
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "._-".contains(c)
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_word(c))
        .filter(|word| !word.is_empty())
}

fn quoted_in(text: &str) -> impl Iterator<Item = &str> {
    // Every second piece lies between two quotes.
    text.lines().flat_map(|line| {
        ['"', '\'']
            .into_iter()
            .flat_map(move |quote| line.split(quote).skip(1).step_by(2))
    })
}

fn is_file_name(name: &str) -> bool {
    FileNames::is_bare(name)
        && name.len() <= LONGEST_NAME
        && !name.starts_with('.')
        && name.chars().all(|c| is_in_word(c) || c == ' ')
        && !is_device(name)
}

/// On Windows `con.in` is the console, and `nul.in` no file at all.
fn is_device(name: &str) -> bool {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    cfg!(windows)
        && DEVICES
            .iter()
            .any(|device| stem.eq_ignore_ascii_case(device))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_come_first_and_a_name_may_be_put_together() {
        let names = likely_inputs(
            r#"open(NAME ".in"); NAME = "jump"; "../x""#,
            &["city.out"],
            "no file a.txt",
        );
        assert_eq!(names[..3], ["city.in", "a.txt", "jump"]);
        assert!(names.contains(&"jump.in".into()) && names.iter().all(|name| !name.contains('/')));
    }
}
