//! Polygon: `problem.xml`, and `tests/01` with `tests/01.a`. Its packages are only read.

use roxmltree::{Document, Node};

use super::judge::{Judge, Unpacked};
use crate::testset::config::{Config, FileNames, Group, Listed, Rule, StatedLimits};
use crate::testset::files::{join, split};
use crate::testset::problems::{ConfigCause, ReadError};

/// The standard checkers that compare one word as this program does.
const WORD_CHECKERS: [&str; 3] = ["std::wcmp.cpp", "std::lcmp.cpp", "std::fcmp.cpp"];

pub(super) struct Polygon;

fn all<'a>(node: Node<'a, 'a>, name: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants()
        .filter(move |node| node.has_tag_name(name))
}

fn text<'a>(node: Node<'a, 'a>, name: &'static str) -> Option<&'a str> {
    all(node, name).next()?.text().map(str::trim)
}

/// A pattern such as `tests/%02d.a`, for one test.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (before, rest) = pattern.split_once('%')?;
    let (width, after) = rest.split_once('d')?;
    Some(format!(
        "{before}{number:0width$}{after}",
        width = width.parse::<u8>().unwrap_or(0).into()
    ))
}

impl Judge for Polygon {
    fn name(&self) -> &'static str {
        "polygon"
    }

    fn read(&self, &Unpacked { files, .. }: &Unpacked<'_>) -> Result<Option<Config>, ReadError> {
        let Some(path) = files.only("problem.xml") else {
            return Ok(None);
        };
        let source = files.text(path)?;
        let document = Document::parse(&source)
            .map_err(|error| ConfigCause::Syntax(error.to_string()).of(path))?;
        let Some(judging) = all(document.root(), "judging").next() else {
            return Ok(None);
        };
        let Some(set) = all(judging, "testset").find(|set| set.attribute("name") == Some("tests"))
        else {
            return Ok(None);
        };

        let mut config = Config {
            lists_all_tests: true,
            ..Config::from_file(path)
        };
        let number = |name| text(set, name).and_then(|text| text.parse::<u64>().ok());
        config.limits = StatedLimits {
            time_ms: number("time-limit"),
            memory_mb: number("memory-limit").map(|bytes| bytes >> 20),
        };
        let file = |name| {
            judging
                .attribute(name)
                .filter(|file| !["", "stdin", "stdout"].contains(file))
                .map(Into::into)
        };
        config.use_files(FileNames {
            input: file("input-file"),
            output: file("output-file"),
        });
        for checker in all(document.root(), "checker")
            .map(|checker| checker.attribute("name").unwrap_or_default())
        {
            if !WORD_CHECKERS.contains(&checker) {
                config.not_understood(format!("checker {checker}").trim_end());
            }
        }
        if all(document.root(), "interactor").next().is_some() {
            config.not_understood("interactor");
        }

        let points = |node: Node<'_, '_>| {
            node.attribute("points")?
                .parse::<f64>()
                .ok()
                .filter(|points| points.is_finite())
        };
        let file = |name, usual, number| {
            Some(join(
                split(path).0,
                &numbered(text(set, name).unwrap_or(usual), number)?,
            ))
        };
        let mut tests: Vec<(Option<&str>, Listed)> = Vec::new();
        for (number, test) in (1..).zip(all(set, "test")) {
            let input = file("input-path-pattern", "tests/%02d", number)
                .ok_or_else(|| ConfigCause::BadValue("input-path-pattern".into()).of(path))?;
            let (answer, score) = (
                file("answer-path-pattern", "tests/%02d.a", number),
                points(test).unwrap_or(0.0),
            );
            tests.push((
                test.attribute("group"),
                Listed {
                    input,
                    answer,
                    score,
                    ..Listed::default()
                },
            ));
        }
        let groups: Vec<Node<'_, '_>> = all(set, "group").collect();
        if tests.iter().all(|(_, test)| test.score == 0.0)
            && groups.iter().all(|&group| points(group).is_none())
        {
            // Without points, a solution is accepted or it is not.
            config.groups.push(Group::all_or_nothing(
                100.0,
                tests.into_iter().map(|(_, test)| test),
            ));
            return Ok(Some(config));
        }
        let summed = |tests: Vec<Listed>| Group {
            score: tests.iter().map(|test| test.score).sum(),
            rule: Rule::Sum,
            tests,
            needs: Vec::new(),
        };
        for &group in &groups {
            let members = summed(
                tests
                    .extract_if(.., |(name, _)| *name == group.attribute("name"))
                    .map(|(_, test)| test)
                    .collect(),
            );
            let place = |need: Node<'_, '_>| {
                groups
                    .iter()
                    .position(|other| other.attribute("name") == need.attribute("group"))
            };
            let needs = all(group, "dependency").filter_map(place).collect();
            config.groups.push(match group.attribute("points-policy") {
                Some("complete-group") => Group {
                    needs,
                    ..Group::all_or_nothing(points(group).unwrap_or(members.score), members.tests)
                },
                _ => Group { needs, ..members },
            });
        }
        config.groups.extend(
            (!tests.is_empty()).then(|| summed(tests.into_iter().map(|(_, test)| test).collect())),
        );
        Ok(Some(config))
    }
}
