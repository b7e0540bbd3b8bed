use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use crate::bugs::Bug;

/// Each message's id, with the names of its variables.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    assert!(FluentResource::try_new(source.into()).is_ok());
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source
        .lines()
        .filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            assert!(
                all.insert(id, BTreeSet::new()).is_none(),
                "{id} is there twice"
            );
        }
        all.get_mut(id).unwrap().extend(
            line.split("{ $")
                .skip(1)
                .map(|rest| rest.split(' ').next().unwrap()),
        );
    }
    all
}

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| code_in(&entry.unwrap().path()))
            .collect(),
        Err(_)
            if path.extension().is_some_and(|ending| ending == "rs")
                && !path.ends_with("tests.rs") =>
        {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn every_message_is_in_both_languages_with_the_same_variables() {
    let (english, chinese) = (
        messages(include_str!("en.ftl")),
        messages(include_str!("zh.ftl")),
    );
    assert_eq!(
        english
            .iter()
            .filter(|&(id, names)| chinese.get(id) != Some(names))
            .collect::<Vec<_>>(),
        []
    );
    assert_eq!(english.len(), chinese.len());
}

/// The names of the arguments in a call of `say!`, given the text after its id.
fn argument_names(mut rest: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut depth = 0;
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        match next {
            '"' => rest = rest.split_once('"').unwrap().1,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names.extend(
                rest.trim_start()
                    .split([' ', ',', ')'])
                    .next()
                    .filter(|name| !name.is_empty()),
            ),
            _ => {}
        }
    }
    names
}

#[test]
fn each_call_gives_exactly_the_variables_of_its_message() {
    let english = messages(include_str!("en.ftl"));
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let lines: String = code
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("//"))
        .collect();
    let mut calls = 0;
    for (start, opening) in lines.match_indices("say!(\"") {
        let (id, rest) = lines[start + opening.len()..].split_once('"').unwrap();
        assert_eq!(english.get(id), Some(&argument_names(rest)), "{id}");
        calls += 1;
    }
    assert!(calls > 300);
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let (english, code) = (
        messages(include_str!("en.ftl")),
        code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")),
    );

    let families = crate::plan::families()
        .chain([crate::plan::Family::OneJump])
        .map(|family| format!("family-{}", family.key()));
    let bugs = Bug::all().iter().map(|bug| format!("bug-{}", bug.name()));
    let built: BTreeSet<String> = families
        .chain(bugs)
        .chain(Bug::all().iter().map(|bug| format!("title-{}", bug.name())))
        .chain(crate::Direction::ALL.map(|way| format!("way-{way}")))
        .collect();
    assert_eq!(
        built.iter().find(|id| !english.contains_key(id.as_str())),
        None
    );
    let is_used = |id: &str| built.contains(id) || code.contains(&format!("\"{id}\""));
    assert_eq!(
        english.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(),
        [&""; 0]
    );
}
