//! What users stored with a release, or wrote scripts against. The files in `tests/released/` are as that release wrote them, and never change.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{Desk, HABITS, SAMPLE, project_file};

const VERSION_1: &str = include_str!("../released/files/manifest-1.json");

/// Answers every test with the answer of the one test in the first subtask.
const FIRST_ANSWER: [&str; 3] = [env!("CARGO_BIN_EXE_devilcity"), "solve", "s/01.in"];

#[test]
fn a_manifest_of_version_1_remakes_and_scores_its_tests() {
    let desk = Desk::new();
    desk.write("s/manifest.json", VERSION_1);
    for case in serde_json::from_str::<Value>(VERSION_1).unwrap()["cases"]
        .as_array()
        .unwrap()
    {
        let remake = |command| {
            let words = shell_words::split(command).unwrap();
            desk.run_with(
                "",
                &words[1..].iter().map(String::as_str).collect::<Vec<_>>(),
            )
            .exits(0)
            .out
        };
        let input = case["command"].as_str().map_or(SAMPLE.into(), remake);
        assert_eq!(
            case["sha256"],
            Sha256::digest(&input)
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect::<String>()
        );
        desk.write(&format!("s/{}", case["input"].as_str().unwrap()), input);
        desk.write(
            &format!("s/{}", case["output"].as_str().unwrap()),
            case["answer"].to_string(),
        );
    }
    desk.run_with("judge s --", &FIRST_ANSWER)
        .exits(1)
        .says("30 / 100");
    desk.write("s/01.in", SAMPLE);
    desk.run("audit s")
        .exits(1)
        .says("01.in: its shape (5×4) or a value is outside cols=1..4");
}

#[test]
fn a_manifest_of_a_later_version_is_not_guessed_at() {
    let desk = Desk::new();
    desk.write("s/01.in", SAMPLE);
    desk.write(
        "s/manifest.json",
        r#"{"manifest_version": 2, "bounds": "cols=1", "cases": []}"#,
    );
    desk.run_with("judge s --", &FIRST_ANSWER)
        .exits(2)
        .says("manifest.json: its version is 2");
    desk.run("audit s --cols 5 --rows 4")
        .exits(1)
        .says("its version is 2")
        .says("1 test, 1 error");
}

#[test]
fn every_released_flag_is_still_taken() {
    let desk = Desk::new();
    let lists = [
        include_str!("../released/flags.txt"),
        include_str!("../released/8fe3496/flags.txt"),
    ];
    for line in lists.iter().flat_map(|list| list.lines().skip(1)) {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = desk.run(&format!("{command} --help")).exits(0).out;
        let listed: Vec<Vec<&str>> = help
            .lines()
            .map(|line| {
                line.trim_start()
                    .trim_start_matches("-h, ")
                    .split(' ')
                    .collect()
            })
            .collect();
        for flag in flags.split(' ') {
            let words = listed
                .iter()
                // A wrapped sentence may begin with a flag too.
                .rfind(|words| {
                    words[0] == flag.trim_end_matches('=')
                        && words
                            .get(1)
                            .is_none_or(|word| word.is_empty() || word.starts_with('<'))
                })
                .unwrap_or_else(|| panic!("{command} {flag}"));
            assert_eq!(
                words.get(1).is_some_and(|word| word.starts_with('<')),
                flag.ends_with('='),
                "{command} {flag}"
            );
        }
    }
}

/// Asserts that `now` has all that `then` had. Where values are not `exact`, only their types count.
#[track_caller]
fn assert_covers(now: &Value, then: &Value, exact: bool, place: &str) {
    // Text for people, measurements, and what a later release may do better.
    const MAY_CHANGE: &str = "explanation message seconds time_ms memory_kb solver replay covered missed lacking \
                              nearby detail cases_per_second kept blocks";
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields.iter().filter(|_| !place.ends_with("kinds")) {
                let now = now
                    .get(name)
                    .unwrap_or_else(|| panic!("{place}: {name} is gone"));
                let is_command = name == "name"
                    && then
                        .as_str()
                        .is_some_and(|it| it.starts_with("devilcity solve"));
                let is_prose = is_command || name == "got" && then.is_string() && then != "NEVER";
                assert_covers(
                    now,
                    then,
                    exact && !is_prose && !MAY_CHANGE.split(' ').any(|it| it == name),
                    &format!("{place}.{name}"),
                );
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert!(
                now.len() >= if exact { then.len() } else { then.len().min(1) },
                "{place}"
            );
            now.iter()
                .zip(then)
                .for_each(|(now, then)| assert_covers(now, then, exact, place));
        }
        // They were recorded on Linux, and Windows puts its own separator in a path.
        (Value::String(now), Value::String(then)) if exact => assert_eq!(
            now.replace(std::path::MAIN_SEPARATOR, "/"),
            *then,
            "{place}"
        ),
        _ if exact => assert_eq!(now, then, "{place}"),
        // A null, or NEVER, may stand where another run has a value.
        _ => assert!(
            [now, then].iter().any(|it| it.is_null() || *it == "NEVER")
                || std::mem::discriminant(now) == std::mem::discriminant(then),
            "{place}"
        ),
    }
}

#[test]
fn released_commands_give_the_same_exit_codes_json_and_scores() {
    replay(include_str!("../released/runs.jsonl"), |_| {});
}

#[test]
fn what_8fe3496_added_gives_the_same_exit_codes_json_and_scores() {
    replay(include_str!("../released/8fe3496/runs.jsonl"), |desk| {
        desk.copy_from(&project_file("tests/released/8fe3496/files"));
    });
}

#[test]
#[ignore = "needs gcc and g++"]
fn lines_feedback_and_classes_keep_their_json() {
    replay(include_str!("../released/8fe3496/compiled.jsonl"), |desk| {
        for (name, program) in [
            ("sol.cpp", "wrong/wrong-side-bound.cpp"),
            ("right.cpp", "right/sol.cpp"),
            ("undefined.cpp", "hidden/index-past-the-end.cpp"),
            ("swapped.c", "wrong/swapped-sides.c"),
            ("class/right.cpp", "right/sol.cpp"),
            ("class/wrong.cpp", "wrong/no-cell-twice.cpp"),
        ] {
            desk.write(name, crate::solver_text(program));
        }
    });
}

/// Runs each recorded command in a new folder that holds the files of 3e55d69, and what `add_files` writes.
fn replay(recorded: &str, add_files: impl Fn(&Desk)) {
    for line in recorded.lines() {
        let (run, desk): (Value, _) = (serde_json::from_str(line).unwrap(), Desk::new());
        desk.copy_from(&project_file("tests/released/files"));
        add_files(&desk);
        let command = run["command"].as_str().unwrap();
        let program = |word| match word {
            "devilcity" => env!("CARGO_BIN_EXE_devilcity"),
            "habits" => HABITS.as_str(),
            other => other,
        };
        let ran = desk.run_with("", &command.split(' ').map(program).collect::<Vec<_>>());
        assert_eq!(ran.code, run["exit"], "{command}: {ran:?}");
        if let Some(then) = run.get("json") {
            let now = run["file"].as_str().map_or_else(
                || ran.json(),
                |file| serde_json::from_str(&desk.read(file)).unwrap(),
            );
            // The choice of a suite's tests may improve, and so may the fuzzer's.
            let is_exact = !command.starts_with("suite") && !command.starts_with("fuzz");
            assert_covers(&now, then, is_exact, command);
        }
    }
}

/// Takes requests that `seeds.txt` has no room for, each with the start of its grid's SHA-256.
fn assert_pinned(pins: &[(&str, &str)]) {
    for (flags, hash) in pins {
        let grid = Desk::new()
            .run(&format!("gen --seed 1 {flags}"))
            .exits(0)
            .out;
        assert_eq!(format!("{:.16x}", Sha256::digest(grid)), *hash, "{flags}");
    }
}

#[test]
fn loads_and_last_resorts_keep_their_bytes() {
    assert_pinned(&[
        ("--load states", "7535770a842166fe"),
        ("--load queue", "efc98285f18ef5b2"),
        ("--load route --cols 40 --effort 0.01", "cd23d998feba5134"),
        (
            "--cols 3 --rows 11 --values 2..5 --answer 4",
            "ac120af738d10e9b",
        ),
        (
            "--cols 1 --rows 70 --values 1..3 --answer 69",
            "8ba1b7f73a6703b1",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn sweep_answers_past_110_squared_keep_their_bytes() {
    assert_pinned(&[("--answer 12101", "2fbfb11790a3e033")]);
}

#[test]
fn the_grids_that_8fe3496_added_keep_their_bytes() {
    let desk = Desk::new();
    for line in include_str!("../released/8fe3496/grids.txt")
        .lines()
        .skip(1)
    {
        let (hash, flags) = line.split_once(' ').unwrap();
        let grid = desk.run(&format!("gen {flags}")).exits(0).out;
        assert_eq!(format!("{:.16x}", Sha256::digest(grid)), hash, "{flags}");
    }
}
