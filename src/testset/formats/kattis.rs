//! The legacy Kattis problem package. It is pass-fail, unless there are subtasks.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Files, PackError, Package, add_case, file, yaml};
use crate::suite::SuiteTest;
use crate::testset::statement;

const LICENSES: [&str; 7] = ["cc0", "cc by", "cc by-sa", "public domain", "educational", "permission", "unknown"];

/// The format's spelling of a licence, which may be given as in `CC-BY-SA-4.0`.
pub(crate) fn license(name: &str) -> Result<&'static str, String> {
    let letters = |name: &str| name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    LICENSES
        .into_iter()
        .find(|known| letters(known) == letters(name))
        .ok_or_else(|| format!("expected one of: {}", LICENSES.join(", ")))
}

/// No two inputs may be alike, so the sample is not among the secret tests.
pub(super) fn folder(package: &Package<'_>, test: &SuiteTest) -> String {
    let has_company = package.tests.iter().filter(|other| other.subtask == test.subtask).count() > 1;
    match package.subtasks {
        _ if test.case == package.sample() && has_company => "data/sample/".into(),
        [] => "data/secret/".into(),
        _ => format!("data/secret/subtask{:02}/", test.subtask + 1),
    }
}

/// A UUID of version 8, made from the tests so that the package repeats.
fn uuid(package: &Package<'_>) -> String {
    let hash = package.tests.iter().fold(Sha256::new(), |hash, test| hash.chain_update(test.case.grid.to_bytes()));
    let hex: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}-{}-8{}-a{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}

pub(super) fn files(package: &Package<'_>) -> Result<Files, PackError> {
    let mut problem = json!({
        "problem_format_version": "legacy",
        "name": "The Devil's City",
        "uuid": uuid(package),
        "source": "Luogu P1301",
        "license": package.license.unwrap_or("unknown"),
        "limits": { "memory": package.memory_mb },
    });
    // The format forbids an owner of what is in the public domain.
    if let Some(owner) = package.owner.filter(|_| package.license != Some("public domain")) {
        problem["rights_owner"] = owner.into();
    }
    let seconds = package.time_ms as f64 / 1000.0;
    let mut files = Files::from([
        file("problem_statement/problem.en.tex", statement::tex(package)),
        file("input_validators/validate.cpp", statement::validator(package.limits, 42, 43)),
        file("submissions/accepted/bfs.cpp", statement::SOLUTION),
        file("domjudge-problem.ini", format!("timelimit={seconds}\n")),
    ]);
    if !package.tests.iter().any(|test| test.case == package.sample()) {
        add_case(&mut files, ["in", "ans"].map(|ending| format!("data/sample/sample.{ending}")), &package.sample());
    }
    if !package.subtasks.is_empty() {
        problem["type"] = "scoring".into();
        problem["grading"] = json!({ "show_test_data_groups": true });
        let sum = |flags: &str| json!({ "on_reject": "continue", "range": "0 100", "grader_flags": flags });
        let group = |score: u32| json!({ "on_reject": "break", "accept_score": score, "range": format!("0 {score}"), "grader_flags": "min" });
        files.extend([
            yaml("data/testdata.yaml", &sum("ignore_sample"))?,
            yaml("data/secret/testdata.yaml", &sum("first_error accept_if_any_accepted"))?,
            yaml("data/sample/testdata.yaml", &group(0))?,
        ]);
        for (number, task) in (1..).zip(package.subtasks) {
            files.extend([yaml(&format!("data/secret/subtask{number:02}/testdata.yaml"), &group(task.score))?]);
        }
    }
    files.extend([yaml("problem.yaml", &problem)?]);
    Ok(files)
}
