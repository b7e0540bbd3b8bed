//! What users stored with a release. The files in `tests/stored/` are as that release wrote them, and never change.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{Desk, SAMPLE};

const VERSION_1: &str = include_str!("../stored/manifest-1.json");

/// Answers every test with the answer of the one test in the first subtask.
const FIRST_ANSWER: [&str; 3] = [env!("CARGO_BIN_EXE_devilcity"), "solve", "s/01.in"];

#[test]
fn a_manifest_of_version_1_remakes_and_scores_its_tests() {
    let desk = Desk::new();
    desk.write("s/manifest.json", VERSION_1);
    for case in serde_json::from_str::<Value>(VERSION_1).unwrap()["cases"].as_array().unwrap() {
        let remake = |command| {
            let words = shell_words::split(command).unwrap();
            desk.run_with("", &words[1..].iter().map(String::as_str).collect::<Vec<_>>()).exits(0).out
        };
        let input = case["command"].as_str().map_or(SAMPLE.into(), remake);
        assert_eq!(case["sha256"], Sha256::digest(&input).iter().map(|byte| format!("{byte:02x}")).collect::<String>());
        desk.write(&format!("s/{}", case["input"].as_str().unwrap()), input);
        desk.write(&format!("s/{}", case["output"].as_str().unwrap()), case["answer"].to_string());
    }
    desk.run_with("judge s --", &FIRST_ANSWER).exits(1).says("30 / 100");
    desk.write("s/01.in", SAMPLE);
    desk.run("audit s").exits(1).says("01.in: its shape (5×4) or a value is outside cols=1..4");
}

#[test]
fn a_manifest_of_a_later_version_is_not_guessed_at() {
    let desk = Desk::new();
    desk.write("s/01.in", SAMPLE);
    desk.write("s/manifest.json", r#"{"manifest_version": 2, "bounds": "cols=1", "cases": []}"#);
    desk.run_with("judge s --", &FIRST_ANSWER).exits(2).says("manifest.json: its version is 2");
    desk.run("audit s").exits(1).says("its version is 2").says("1 test, 1 error");
}
