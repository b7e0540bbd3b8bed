//! The layers of docs/architecture.md run one way.

use std::fs;
use std::path::{Path, PathBuf};

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(
            path.extension()
                .is_some_and(|ending| ending == "rs")
                .then(|| path.into()),
        ),
    }
}

#[test]
fn each_module_uses_only_those_that_are_declared_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let page = include_str!("../../docs/architecture.md");
    let rows = page
        .split("| `src/` |")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let layers: Vec<&str> = rows
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .collect();
    let module = |layer: &str| {
        layer
            .trim_end_matches('/')
            .trim_end_matches(".rs")
            .to_owned()
    };
    assert_eq!(
        layers.len() + ["lib.rs", "main.rs"].len(),
        fs::read_dir(&source).unwrap().count()
    );
    for (place, layer) in layers.iter().enumerate() {
        for file in files_in(&source.join(layer)) {
            let text = fs::read_to_string(&file).unwrap();
            let groups: String = text
                .split("crate::{")
                .skip(1)
                .map(|rest| rest.split(';').next().unwrap().to_owned() + " ")
                .collect();
            let is_used = |name: &String| {
                text.contains(&format!("crate::{name}"))
                    || groups
                        .split([' ', ',', '}', ':', '\n'])
                        .any(|word| word == name)
            };
            assert_eq!(
                layers[place + 1..]
                    .iter()
                    .map(|later| module(later))
                    .find(is_used),
                None,
                "{}",
                file.display()
            );
        }
    }
}
