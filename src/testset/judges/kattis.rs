//! The legacy Kattis problem package, which DOMjudge imports too. It is pass-fail, unless there are subtasks.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::judge::{Judge, Unpacked};
use super::yaml::{self, as_text};
use crate::testset::config::{Config, Group, Listed, Rule, StatedLimits};
use crate::testset::files::{Contents, Files, split};
use crate::testset::package::{Package, paths};
use crate::testset::problems::{PackError, ReadError, Remark};
use crate::testset::statement;

pub const LICENSES: [&str; 7] = [
    "cc0",
    "cc by",
    "cc by-sa",
    "public domain",
    "educational",
    "permission",
    "unknown",
];

/// What a validator exits with.
const VALID: u8 = 42;
const INVALID: u8 = 43;

/// The format's default.
const USUAL_MEGABYTES: u64 = 2048;

/// The format's spelling of a licence, which may be given as in `CC-BY-SA-4.0`.
pub fn license(name: &str) -> Option<&'static str> {
    let letters = |name: &str| {
        name.to_ascii_lowercase()
            .replace(|c: char| !c.is_ascii_alphabetic(), "")
    };
    LICENSES
        .into_iter()
        .find(|known| letters(known) == letters(name))
}

const CASE_SENSITIVE: &str = "case_sensitive";

pub(super) struct Kattis;

impl Judge for Kattis {
    fn name(&self) -> &'static str {
        "kattis"
    }

    fn remarks(&self, package: &Package<'_>) -> Vec<Remark> {
        let is_short_name = package
            .title
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let lacks_rights = package.license.is_none()
            || package.owner.is_none() && package.license != Some("public domain");
        let remarks = [
            (!is_short_name, Remark::KattisName),
            (lacks_rights, Remark::KattisRights),
            (
                !package.subtasks.is_empty(),
                Remark::GroupsIgnoredByDomjudge,
            ),
        ];
        remarks
            .into_iter()
            .filter_map(|(applies, remark)| applies.then_some(remark))
            .collect()
    }

    fn records_rights(&self) -> bool {
        true
    }

    /// No two inputs may be alike, so a test that is the sample is not among the secret ones.
    fn test_paths(&self, package: &Package<'_>, place: usize) -> [String; 2] {
        let test = &package.tests[place];
        let has_company = package
            .tests
            .iter()
            .filter(|other| other.subtask == test.subtask)
            .count()
            > 1;
        let folder = match package.subtasks {
            _ if has_company && package.shown_samples().contains(&test.case) => "sample".into(),
            [] => "secret".into(),
            _ => format!("secret/subtask{:02}", test.subtask + 1),
        };
        paths(
            &format!("data/{folder}/{}", package.padded_stem(place)),
            "ans",
        )
    }

    fn sample_paths(&self, _package: &Package<'_>, number: usize) -> [String; 2] {
        paths(&format!("data/sample/sample{number}"), "ans")
    }

    fn other_files(&self, package: &Package<'_>) -> Result<Contents, PackError> {
        let mut problem = json!({
            "problem_format_version": "legacy",
            "name": "The Devil's City",
            "uuid": uuid(package),
            "source": "Luogu P1301",
            "license": package.license.unwrap_or("unknown"),
            "limits": { "memory": package.memory_mb },
            // The usual checker would take `Never`.
            "validator_flags": CASE_SENSITIVE,
        });
        // The format forbids an owner of what is in the public domain.
        if let Some(owner) = package.owner
            && package.license != Some("public domain")
        {
            problem["rights_owner"] = owner.into();
        }
        let mut files = Contents::from([
            (
                "problem_statement/problem.en.tex".into(),
                statement::tex(package).into(),
            ),
            // DOMjudge does not read TeX.
            ("problem.html".into(), statement::html(package).into()),
            (
                "input_validators/validate.cpp".into(),
                statement::validator(package, VALID, INVALID).into(),
            ),
            (
                "submissions/accepted/bfs.cpp".into(),
                statement::solution(package).into(),
            ),
            (
                "domjudge-problem.ini".into(),
                format!("timelimit={}\n", package.time_ms as f64 / 1000.0).into(),
            ),
        ]);
        if let ([], [usual]) = (package.samples, &package.shown_samples()[..])
            && package.tests.iter().all(|test| test.case != *usual)
        {
            package.add_case(&mut files, paths("data/sample/sample", "ans"), usual);
        }
        if !package.subtasks.is_empty() {
            problem["type"] = "scoring".into();
            problem["grading"] = json!({ "show_test_data_groups": true });
            let sum = |flags: &str| json!({ "on_reject": "continue", "range": "0 100", "grader_flags": flags });
            let group = |score: u32| json!({ "on_reject": "break", "accept_score": score, "range": format!("0 {score}"), "grader_flags": "min" });
            files.extend([
                yaml::write("data/testdata.yaml", &sum("ignore_sample"))?,
                yaml::write(
                    "data/secret/testdata.yaml",
                    &sum("first_error accept_if_any_accepted"),
                )?,
                yaml::write("data/sample/testdata.yaml", &group(0))?,
            ]);
            for (number, task) in (1..).zip(package.subtasks) {
                files.extend([yaml::write(
                    &format!("data/secret/subtask{number:02}/testdata.yaml"),
                    &group(task.score),
                )?]);
            }
        }
        files.extend([yaml::write("problem.yaml", &problem)?]);
        Ok(files)
    }

    fn read(
        &self,
        &Unpacked {
            files,
            pairs,
            manifest,
            ..
        }: &Unpacked<'_>,
    ) -> Result<Option<Config>, ReadError> {
        let Some(path) = files.only("problem.yaml") else {
            return Ok(None);
        };
        let (root, mut config) = (split(path).0, Config::from_file(path));
        let secret = format!("{root}data/secret/");
        let mut folders: BTreeMap<&str, Vec<Listed>> = BTreeMap::new();
        for pair in pairs.iter().filter(|pair| pair.input.starts_with(&secret)) {
            folders
                .entry(split(&pair.input).0)
                .or_default()
                .push(Listed {
                    input: pair.input.clone(),
                    ..Listed::default()
                });
        }
        if folders.is_empty() {
            return Ok(None);
        }
        let problem: Value = yaml::read(files, path)?;
        let is_scored = as_text(&problem["type"]).contains("scoring");
        if !is_scored && manifest.is_some() {
            // A suite's manifest gives each test a share, which says more than pass or fail.
            return Ok(None);
        }
        let memory_mb = problem["limits"]["memory"]
            .as_u64()
            .or(Some(USUAL_MEGABYTES));
        let seconds = problem["limits"]["time_limit"]
            .as_f64()
            .or_else(|| stated_seconds(files, root));
        config.limits = StatedLimits {
            time_ms: seconds.map(|seconds| (1000.0 * seconds) as u64),
            memory_mb,
        };
        for key in ["validation", "validator_flags"]
            .into_iter()
            .filter(|&key| {
                !problem[key].is_null()
                    && problem[key] != "default"
                    && problem[key] != CASE_SENSITIVE
            })
        {
            config.not_understood(format!("{key}: {}", as_text(&problem[key])));
        }
        if is_scored {
            read_groups(&mut config, files, &secret, folders)?;
        } else {
            let all = pairs
                .iter()
                .filter(|pair| pair.input.starts_with(&format!("{root}data/")));
            config.groups.push(Group::all_or_nothing(
                100.0,
                all.map(|pair| Listed {
                    input: pair.input.clone(),
                    ..Listed::default()
                }),
            ));
        }
        Ok(Some(config))
    }
}

/// A UUID of version 8, made from the tests so that the package repeats.
fn uuid(package: &Package<'_>) -> String {
    let hash = package.tests.iter().fold(Sha256::new(), |hash, test| {
        hash.chain_update(package.dialect.input(&test.case.grid))
    });
    let hex = format!("{:x}", hash.finalize());
    format!(
        "{}-{}-8{}-a{}-{}",
        &hex[..8],
        &hex[8..12],
        &hex[12..15],
        &hex[15..18],
        &hex[18..30]
    )
}

/// The time limit in either of DOMjudge's files.
fn stated_seconds(files: &Files, root: &str) -> Option<f64> {
    let text = |name: &str| files.text(files.find(&format!("{root}{name}"))?).ok();
    let in_ini = || {
        Some(
            text("domjudge-problem.ini")?
                .lines()
                .find_map(|line| line.trim().strip_prefix("timelimit"))?
                .to_owned(),
        )
    };
    text(".timelimit")
        .or_else(in_ini)?
        .trim_matches(|c: char| c.is_whitespace() || "='\"".contains(c))
        .parse()
        .ok()
}

/// How one folder is graded. It inherits what its own `testdata.yaml` does not say.
struct Grading {
    settings: BTreeMap<String, Value>,
}

impl Grading {
    fn of(files: &Files, folder: &str) -> Result<Self, ReadError> {
        let mut settings = BTreeMap::new();
        for (slash, _) in folder.match_indices('/') {
            if let Some(path) = files.find(&format!("{}/testdata.yaml", &folder[..slash])) {
                settings.append(&mut yaml::read(files, path)?);
            }
        }
        Ok(Self { settings })
    }

    fn word(&self, key: &str) -> Option<String> {
        self.settings.get(key).map(as_text)
    }

    fn has_flag(&self, flag: &str) -> bool {
        self.word("grader_flags")
            .is_some_and(|flags| flags.split_whitespace().any(|given| given == flag))
    }

    fn stops_at_a_failure(&self) -> bool {
        self.word("on_reject").as_deref() != Some("continue")
    }
}

fn read_groups(
    config: &mut Config,
    files: &Files,
    secret: &str,
    folders: BTreeMap<&str, Vec<Listed>>,
) -> Result<(), ReadError> {
    let top = Grading::of(files, secret)?;
    if folders.len() > 1 {
        let others = ["min", "max", "avg"]
            .into_iter()
            .filter(|flag| top.has_flag(flag));
        for flag in others {
            config.not_understood(format!("{secret}testdata.yaml: grader_flags: {flag}"));
        }
    }
    for (folder, tests) in folders {
        let grading = Grading::of(files, folder)?;
        let mut unknown =
            |setting: &str| config.not_understood(format!("{folder}testdata.yaml: {setting}"));
        for (key, usual) in [
            ("grading", "default"),
            ("reject_score", "0"),
            ("output_validator_flags", ""),
        ] {
            if let Some(value) = grading.word(key)
                && value != usual
            {
                unknown(&format!("{key}: {value}"));
            }
        }
        if folder[secret.len()..].matches('/').count() > 1 {
            unknown(folder);
        }
        let each = grading
            .word("accept_score")
            .and_then(|score| score.parse().ok())
            .unwrap_or(1.0);
        let sum = each * tests.len() as f64;
        // A group that is rejected brings nothing, so its tests only score apart where a failure does not reject it.
        let scores_apart =
            grading.has_flag("accept_if_any_accepted") || grading.has_flag("always_accept");
        let score = if ["min", "max", "avg"]
            .iter()
            .any(|flag| grading.has_flag(flag))
        {
            each
        } else {
            sum
        };
        let mut group = Group::all_or_nothing(score, tests);
        if scores_apart && !grading.has_flag("min") {
            group = if grading.has_flag("max") {
                Group {
                    rule: Rule::Max,
                    ..group
                }
            } else {
                Group::shared_equally(score, group.tests)
            };
            if grading.stops_at_a_failure() {
                unknown("on_reject: break");
            }
        }
        if top.stops_at_a_failure() {
            let previous_group = config.groups.len().checked_sub(1);
            group.needs.extend(previous_group);
        }
        config.groups.push(group);
    }
    Ok(())
}
