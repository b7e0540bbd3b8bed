//! `suite`, `audit` and `judge` on whole test sets.

use std::io::{Cursor, Write};

use devilcity::Grid;
use devilcity::bugs::Bug;
use serde_json::Value;

use crate::{Desk, SAMPLE};

fn cases(desk: &Desk, folder: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(&desk.read(&format!("{folder}/manifest.json"))).unwrap()["cases"]
        .as_array()
        .unwrap()
        .clone()
}

fn catchers(cases: &[Value], bug: &Bug) -> Vec<String> {
    let catching = cases.iter().filter(|case| {
        case["catches"]
            .as_array()
            .unwrap()
            .contains(&bug.name().into())
    });
    catching
        .map(|case| case["input"].as_str().unwrap().into())
        .collect()
}

fn check_default_suite(seed: u32) -> Desk {
    let desk = Desk::new();
    desk.run(&format!("suite --seed {seed} --out s")).exits(0);
    let cases = cases(&desk, "s");
    for bug in Bug::all() {
        let needed = if ["start-is-exit", "special-cased-answer"].contains(&bug.name()) {
            1
        } else {
            2
        };
        assert!(
            catchers(&cases, bug).len() >= needed,
            "{} on seed {seed}",
            bug.name()
        );
    }
    let number = |case: &Value, key: &str| case[key].as_u64().unwrap_or(0);
    let cells = |case: &Value| number(case, "cols") * number(case, "rows");
    assert!(cases.iter().any(|case| case["answer"] == 1), "seed {seed}");
    assert!(cases.len() == 20 && cases.iter().map(cells).is_sorted());
    assert_eq!(
        cases.iter().map(|case| number(case, "score")).sum::<u64>(),
        100
    );
    assert!(cases.iter().all(|case| {
        cases
            .iter()
            .filter(|other| other["answer"] == case["answer"])
            .count()
            <= 3
    }));
    assert!(
        cases.iter().any(|case| number(case, "answer") > 110 * 110),
        "on seed {seed}"
    );
    for purpose in [
        "the sample",
        "a single row",
        "a single column",
        "the lowest answer",
        "an answer above the cell count",
        "the heaviest load",
    ] {
        assert!(
            cases.iter().any(|case| case["purpose"] == purpose),
            "{purpose} on seed {seed}"
        );
    }
    desk
}

#[test]
fn the_default_suite_catches_every_bug_twice_and_can_be_remade() {
    let desk = check_default_suite(1);
    let audit = desk.run("audit s --json").exits(0).json();
    let loads = ["states", "queue"].map(|load| audit["loads"][load]["in_set"].as_u64().unwrap());
    assert!(
        loads[0] >= 78_000 && loads[1] >= 13_000 && audit["findings"] == serde_json::json!([]),
        "{audit}"
    );
    for case in cases(&desk, "s")
        .iter()
        .filter(|case| case["purpose"] != "the sample")
    {
        let remade = desk.run(
            case["command"]
                .as_str()
                .unwrap()
                .strip_prefix("devilcity")
                .unwrap(),
        );
        assert_eq!(
            remade.out,
            desk.read(&format!("s/{}", case["input"].as_str().unwrap()))
        );
    }
}

#[test]
#[ignore = "slow"]
fn sweep_the_default_suite_holds_on_twenty_seeds() {
    (1..=20).for_each(|seed| drop(check_default_suite(seed)));
}

#[test]
fn a_short_suite_catches_what_it_says_and_names_the_rest() {
    for count in [10, 3] {
        let desk = Desk::new();
        let ran = desk.run(&format!(
            "suite --seed 2 --cols 1..9 --rows 1..9 --count {count} --out s"
        ));
        let (cases, missed) = (
            cases(&desk, "s"),
            ran.out
                .split_once("not caught")
                .map_or("", |(_, names)| names),
        );
        assert_eq!(ran.code, i32::from(!missed.is_empty()));
        for bug in Bug::all() {
            let catchers = catchers(&cases, bug);
            let unmet = ran.out.split_once("\nnot c").map_or("", |(_, names)| names);
            assert_eq!(
                catchers.is_empty(),
                unmet.split([' ', ',', '\n']).any(|name| name == bug.name())
            );
            assert!(catchers.iter().all(|name| {
                bug.is_caught_by(&desk.read(&format!("s/{name}")).parse::<Grid>().unwrap())
            }));
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_zip_with_a_setters_test_in_it() {
    let desk = Desk::new();
    desk.write("mine.in", "\u{feff}3,1\r\n7,7,7");
    let zips = [1, 2].map(|jobs| {
        desk.run(&format!(
            "suite --seed 3 --cols 1..9 --rows 1..9 --include mine.in --include mine.in --jobs {jobs} --out {jobs}.zip"
        ))
        .says("included once")
        .says("the setter's mine.in");
        std::fs::read(desk.path(format!("{jobs}.zip"))).unwrap()
    });
    assert!(zips[0] == zips[1]);
    desk.run("validate 1.zip").exits(0).says("valid (3×1)");
    desk.run("suite --out 1.zip").exits(2).says("--force");
}

#[test]
fn impossible_wishes_are_refused_and_nothing_is_written() {
    let desk = Desk::new();
    for (flags, cause) in [
        ("--subtask 30:cols=1..10", "sum to 30"),
        ("--subtask 100:n=1..10", "expected cols=R"),
        ("--cols 2001", "outside the limits"),
        ("--name ../a", "--name"),
        ("--cols 1 --rows 1", "lower --count"),
        ("--cols 9 --include sample.in", "outside the bounds"),
    ] {
        desk.run(&format!("suite --seed 1 --out s {flags}"))
            .exits(2)
            .says(cause);
    }
    assert_eq!(desk.list(""), ["sample.in"]);
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn audit_reads_sets_as_setters_keep_them() {
    let desk = Desk::new();
    let crlf = SAMPLE.replace('\n', "\r\n");
    let files: [(&str, &[u8]); 13] = [
        ("data\\2.IN", crlf.as_bytes()),
        ("data\\2.Ans", b"4\r\n"),
        ("data/10.in", SAMPLE.as_bytes()),
        ("data/10.out", b"5\n"),
        ("data/11.in", b"1 1\n1\n"),
        ("data/12.in", b"2 2\n1 1\n"),
        ("data/13.out", b"1\n"),
        ("build/a.out", b"\x7fELF"),
        ("input/b.in", b"2 1\n2 1\n"),
        ("output/b.out", b"NEVER"),
        ("__MACOSX/data/._2.in", b"\0\x05"),
        ("../../outside.in", b"2 1\n1 1\n"),
        ("../../outside.out", b"1\n"),
    ];
    desk.write("deep/er/set.zip", zipped(&files));
    let audit = desk
        .run("audit deep/er/set.zip --cols 1..5 --rows 1..4 --json")
        .exits(1)
        .json();
    let findings = audit["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| format!("{} {}", finding["test"], finding["kind"]).replace('"', ""));
    let expected = [
        "data/2.IN line-ends",
        "data/10.in wrong-answer",
        "data/11.in missing-answer",
        "data/12.in invalid-input",
        "data/13.out missing-input",
        "data/10.in duplicate",
    ];
    assert_eq!(findings.collect::<Vec<_>>(), expected);
    assert_eq!(
        audit["findings"][1]["message"],
        "data/10.out holds 5, but the answer is 4"
    );
    desk.run("validate deep/er/set.zip")
        .exits(1)
        .says("10.in: valid (5×4)")
        .says("12.in: invalid: line 2");
    assert_eq!(
        (
            audit["tests"].as_array().unwrap().len(),
            desk.list("").len()
        ),
        (6, 2)
    );
}

#[test]
fn one_input_is_a_set_with_its_answer() {
    let desk = Desk::new();
    desk.write("sample.ans", "5");
    desk.write("other.in", "not read");
    desk.run("audit sample.in --cols 5 --rows 4")
        .exits(1)
        .says("sample.ans holds 5")
        .says("1 test, 1 error, 0 warnings");
}

#[test]
fn a_bug_that_the_bounds_rule_out_is_no_hole() {
    let desk = Desk::new();
    let unfit = "no trap was found within these bounds: start-is-exit\n";
    desk.run("suite --seed 1 --cols 2..100 --rows 2..100 --out s")
        .exits(0)
        .says(unfit);
    desk.run("audit s").exits(0).says(unfit);
    desk.run("audit s --cols 1..100 --rows 1..100")
        .exits(1)
        .says("--trap start-is-exit");
    desk.run("audit s --cols 2..50")
        .exits(1)
        .says("is outside cols=2..50,rows=2..100");
    let advice = desk
        .run("audit sample.in --rows 2..9")
        .exits(1)
        .says("--rows 2..9 --trap no-cell-twice")
        .out;
    assert!(
        !advice.contains("a single row") && advice.contains("a single column"),
        "{advice}"
    );
}

#[test]
fn suite_and_audit_agree_on_what_narrow_bounds_allow() {
    let desk = Desk::new();
    let suite = desk
        .run("suite --seed 1 --format luogu --cols 2..30 --rows 2..30 --out s.zip")
        .exits(0)
        .out;
    let uncounted = suite
        .lines()
        .find(|line| line.starts_with("not counted"))
        .unwrap();
    assert!(
        uncounted.contains("depth-first-relaxation") && !uncounted.contains("small-infinity"),
        "{uncounted}"
    );
    desk.run("audit s.zip").exits(0).says(uncounted);
}

#[test]
fn audit_notices_edits_that_break_a_package() {
    let desk = Desk::new();
    desk.run(
        "suite --seed 1 --format uoj --cols 1..6 --rows 1..6 --subtask 30:cols=1..4,rows=1..4 --subtask 70 --out s",
    )
    .exits(0);
    desk.run("gen --seed 1 --cols 6 --rows 6 --out s/city2.in --force")
        .exits(0);
    desk.run("audit s")
        .exits(1)
        .says("city2.in: its shape (6×6) or a value is outside cols=1..4");
    let conf = desk.read("s/problem.conf");
    desk.write("s/problem.conf", conf.replace("n_tests 20", "n_tests 22"));
    desk.run("audit s")
        .says("n_tests is 22, but the last subtask ends at 20");
    desk.write(
        "s/problem.conf",
        conf.replace("subtask_score_1 30", "subtask_score_1 50"),
    );
    desk.run("audit s").says("its scores sum to 120");
}

#[test]
fn a_setters_test_carries_points_where_scores_add_up() {
    let desk = Desk::new();
    desk.write("mine.in", format!("23 37\n{}", "13 ".repeat(23 * 37)));
    desk.run("suite --seed 1 --format luogu --cols 1..40 --rows 1..40 --subtask 30:cols=1..10,rows=1..10 --subtask 70 --include mine.in --out s")
        .says("a brute force may earn the points of your own tests");
    let manifest: Value = serde_json::from_str(&desk.read("s.manifest.json")).unwrap();
    let mine = manifest["cases"]
        .as_array()
        .unwrap()
        .iter()
        .find(|case| case["cols"] == 23 && case["rows"] == 37);
    assert!(mine.unwrap()["score"].as_u64().unwrap() > 0);
}

#[test]
fn only_tests_that_carry_points_catch_a_bug() {
    let desk = Desk::new();
    desk.write("one.in", "1 1\n1\n");
    let missed = |config: &str| {
        desk.write("config.yml", config);
        desk.run("audit . --cols 1..5 --rows 1..4")
            .out
            .contains("start-is-exit")
    };
    assert!(!missed("one.in: {score: 1}\nsample.in: {score: 99}\n"));
    assert!(missed("one.in: {score: 0}\nsample.in: {score: 100}\n"));
    desk.write("config.yml", "gone.in: {score: 100}\n");
    desk.run("audit . --cols 1 --rows 1")
        .says("it names gone.in, which is not there");

    desk.run(
        "suite --seed 1 --format luogu --subtask 30:cols=1..10,rows=1..10 --subtask 70 --out s.zip",
    )
    .exits(0);
    desk.run("audit s.zip").exits(0);
}

#[test]
fn a_suite_that_was_only_half_replaced_fails_its_audit() {
    let desk = Desk::new();
    for seed in ["old", "new"] {
        desk.run(&format!(
            "suite --seed {seed} --cols 1..3 --rows 1..3 --count 6 --out {seed}"
        ));
    }
    let audit = || desk.run("audit old --json").json()["findings"].clone();
    assert_eq!(audit(), serde_json::json!([]));
    let other = desk
        .list("new")
        .into_iter()
        .find(|name| desk.read(&format!("new/{name}")) != desk.read(&format!("old/{name}")))
        .unwrap();
    for name in [other.clone(), other.replace(".in", ".out")] {
        desk.write(&format!("old/{name}"), desk.read(&format!("new/{name}")));
    }
    let finding = &audit()[0];
    assert!(
        finding["test"] == other.as_str()
            && finding["kind"] == "manifest"
            && finding["level"] == "error",
        "{finding}"
    );
}

#[test]
fn a_bug_that_prints_the_right_word_is_ruled_out() {
    let desk = Desk::new();
    let suite = desk.run("suite --seed 1 --cols 1..3 --rows 1..3 --count 8 --never-word=0 --out s");
    assert!(
        suite
            .out
            .lines()
            .any(|line| line.starts_with("not counted") && line.contains("start-is-exit")),
        "{suite:?}"
    );
    assert!(!desk.read("s/manifest.json").contains("start-is-exit"));
    assert_eq!(
        desk.run("audit s --json").json()["ruled_out"][0],
        "start-is-exit"
    );
}

#[test]
fn configurations_are_read_as_people_edit_them() {
    for (name, config) in [
        (
            "config.yml",
            "\u{feff}t1.in:\r\n  score: '30'\r\n  timeLimit: \"2000\"\r\n",
        ),
        (
            "config.yaml",
            "subtasks:\n  - {score: '30', cases: [{input: t1.in}]}",
        ),
        (
            "data.yml",
            "inputFile: t#.in\nsubtasks:\n  - {score: '30', cases: [1]}",
        ),
        (
            "problem.conf",
            "n_tests 1\rinput_pre t\rinput_suf in\rpoint_score_1\t30\r",
        ),
    ] {
        let desk = Desk::new();
        desk.write("s/t1.in", SAMPLE);
        desk.write(&format!("s/{name}"), config);
        desk.run("audit s --cols 1 --rows 1")
            .says("its scores sum to 30");
    }
    let desk = Desk::new();
    desk.write("config.yml", "sample.in:\n  score: many\n");
    desk.run("audit . --cols 1 --rows 1")
        .says("config.yml: line 2")
        .says("expected a number from 0 up, found \"many\"");
}

#[test]
fn audits_commands_close_its_holes() {
    let desk = Desk::new();
    let audit = desk.run("audit . --json").exits(1).json();
    for hole in audit["missed"]
        .as_array()
        .unwrap()
        .iter()
        .chain(audit["lacking"].as_array().unwrap())
    {
        desk.run(
            hole["command"]
                .as_str()
                .unwrap()
                .strip_prefix("devilcity")
                .unwrap(),
        )
        .exits(0);
    }
    desk.run("audit .").exits(0);
}

#[test]
fn broken_and_oversized_zips_are_refused() {
    let desk = Desk::new();
    let sound = zipped(&[("1.in", SAMPLE.as_bytes())]);
    let mut damaged = sound.clone();
    damaged[45] ^= 0x55;
    for (bytes, cause) in [
        (sound[..sound.len() / 2].to_vec(), "nor a sound zip"),
        (damaged, "1.in: it is damaged"),
        (
            zipped(&[("1.in", &vec![b' '; 65 << 20])]),
            "over the limit of 64 MB",
        ),
        (zipped(&[("notes.txt", b"")]), "no .in file"),
    ] {
        desk.write("bad.zip", bytes);
        desk.run("audit bad.zip").exits(2).says(cause);
    }
}

#[test]
fn bounds_with_one_value_still_give_twenty_different_tests() {
    Desk::new()
        .run("suite --seed 1 --values 13 --cols 1..40 --rows 1..40 --out s")
        .says("wrote 20 tests");
}
