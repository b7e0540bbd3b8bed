//! A coach's whole job, in a variant of the puzzle and in Chinese.

use serde_json::Value;

use crate::{Desk, SOLVE};

const VARIANT: &str = "--cols 1..110 --rows 1..7 --values 1..15 --header rows-cols --never-word=-1";
const SUBTASKS: &str = "--subtask 20:answer=never --subtask 30:rows=1,answer=1..50 --subtask 50";

fn package(desk: &Desk, format: &str) -> Value {
    desk.run(&format!(
        "suite --seed 1 --count 10 --format {format} --name city --samples 2 {VARIANT} {SUBTASKS} --out contest"
    ))
    .says("wrote 10 tests");
    serde_json::from_str(&desk.read("contest/manifest.json")).unwrap()
}

#[test]
fn a_variants_manifest_spares_the_flags_and_remakes_its_files() {
    let desk = Desk::new();
    for case in package(&desk, "plain")["cases"].as_array().unwrap() {
        let input = format!("contest/{}", case["input"].as_str().unwrap());
        assert!(
            desk.read(&input)
                .starts_with(&format!("{} {}\n", case["rows"], case["cols"]))
        );
        assert_eq!(
            desk.run(
                case["command"]
                    .as_str()
                    .unwrap()
                    .strip_prefix("devilcity")
                    .unwrap()
            )
            .out,
            desk.read(&input)
        );
        assert_eq!(
            desk.run(&format!("solve {input}")).out,
            desk.read(&input.replace(".in", ".out"))
        );
        assert!(case["subtask"] != 1 || desk.read(&input.replace(".in", ".out")) == "-1\n");
        assert!(
            case["subtask"] != 2
                || case["rows"] == 1 && case["answer"].as_u64().is_some_and(|answer| answer <= 50)
        );
    }
    desk.run("validate contest").exits(0).says("12 inputs");
    desk.run_with(
        "judge contest --",
        &[SOLVE[0], SOLVE[1], "--header=rows-cols", "--never-word=-1"],
    )
    .exits(0);
    desk.write("contest/city01.in", "1 2\n1 1\n");
    desk.run("audit contest")
        .exits(1)
        .says("its answer is 1, and its subtask is");
}

#[test]
#[ignore = "needs g++"]
fn a_class_of_right_wrong_and_broken_entries_is_marked() {
    let desk = Desk::new();
    package(&desk, "lemon");
    assert!(desk.read("contest/problem.md").contains("保证无解"));
    assert_eq!(
        desk.run("audit contest --json").json()["findings"],
        serde_json::json!([])
    );
    let right = desk.read("contest/source/std/city.cpp");
    for (path, source) in [
        ("张三/city/city.cpp", right.clone()),
        ("张三/other/tree.cpp", "another task".into()),
        ("=A1.cpp", right.replace("way == from.last || ", "")),
        (
            "李四/city.cpp",
            right.replace("\"city.in\"", "\"City.txt\""),
        ),
        (
            "broken/city.cpp",
            "int main() { return undeclared; }".into(),
        ),
        (
            "endless/city.cpp",
            "int main() { for (volatile int i = 1; i;); }".into(),
        ),
        ("doubled/city.cpp", right.clone()),
        ("doubled/city.py", String::new()),
        ("absent/notes.txt", String::new()),
    ] {
        desk.write(&format!("contest/source/{path}"), source);
    }
    desk.run("judge contest --class contest/source --csv scores.csv --time-limit 0.1")
        .exits(1)
        .says("The commonest causes");
    let sheet = desk.read("scores.csv");
    let rows: Vec<_> = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes())
        .records()
        .map(Result::unwrap)
        .collect();
    let row = |name: &str| {
        rows.iter()
            .find(|row| &row[1] == name)
            .unwrap()
            .iter()
            .collect::<Vec<_>>()
            .join(",")
    };
    assert!(
        rows.len() == 8
            && row("张三").starts_with("1,张三,100,20,30,50,AC,")
            && row("std").starts_with(",std,100")
    );
    for (name, cause) in [
        ("'=A1", "no-direction-rule"),
        ("李四", "city.in"),
        ("broken", "undeclared"),
        ("endless", "TLE"),
        ("doubled", "more than one"),
        ("absent", "no source"),
    ] {
        assert!(
            row(name).contains(cause) && !row(name).contains(",100,"),
            "{}",
            row(name)
        );
    }
}

#[test]
fn chinese_reaches_errors_and_tables_and_never_json() {
    let desk = Desk::new();
    for (line, words) in [
        ("gen --colz 3", "你是不是想写 --cols"),
        ("gen --count x", "之间的整数"),
        ("nonsense", "没有“nonsense”这个命令"),
        ("judge", "缺少必需的参数"),
        ("gen --answer 10 --seed 1", "不存在"),
        ("solve absent.in", "错误：无法读取"),
        ("solve sample.in --route", "向右下跳 3 格"),
    ] {
        desk.run(&format!("--lang zh {line}")).says(words);
    }
    let table = desk
        .run_with("judge sample.in --lang=zh --", &SOLVE)
        .exits(0)
        .out;
    assert!(
        table.starts_with("测试点     答案  ") && table.contains("\nsample.in     4  AC"),
        "{table}"
    );
    assert_eq!(
        desk.run("bugs --json --lang zh").out,
        desk.run("bugs --json").out
    );
    let [english, chinese] = ["en", "zh"].map(|lang| {
        desk.run(&format!(
            "suite --seed 1 --count 3 --cols 1..4 --rows 1..4 --lang {lang} --out {lang}"
        ));
        desk.read(&format!("{lang}/manifest.json"))
    });
    assert_eq!(english, chinese);
}

#[test]
fn gen_prints_one_json_object_a_line() {
    let desk = Desk::new();
    let line = "gen --seed 1 --cols 3 --rows 2 --answer never --count 2 --first 5";
    let cases: Vec<Value> = desk
        .run(&format!("{line} --json"))
        .exits(0)
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        cases
            .iter()
            .map(|case| case["input"].as_str().unwrap())
            .collect::<String>(),
        desk.run(line).out
    );
    assert!(
        cases[1]["case"] == 6
            && cases[1]["cols"] == 3
            && cases[1]["rows"] == 2
            && cases[1]["answer"] == "NEVER"
    );
}

#[cfg(unix)]
#[test]
fn a_polygon_script_makes_its_tests() {
    let desk = Desk::new();
    desk.copy_from(&crate::project_file("examples/setters"));
    // Polygon numbers each `> $` itself.
    desk.shell("awk '{ sub(/> \\$$/, \"> \" NR \".in\"); print }' polygon-script.txt | sh -e && devilcity validate .")
        .exits(0)
        .says("5 inputs");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python with CYaRon"]
fn a_cyaron_script_makes_its_tests() {
    let desk = Desk::new();
    desk.copy_from(&crate::project_file("examples/setters"));
    let audit = desk
        .shell("rm sample.in && python3 with_cyaron.py && devilcity audit . --json")
        .json();
    assert!(
        audit["tests"].as_array().unwrap().len() == 6 && audit["findings"] == serde_json::json!([]),
        "{audit}"
    );
}

#[test]
fn a_later_batchs_manifest_gives_the_variant_too() {
    let desk = Desk::new();
    desk.run("gen --seed 1 --cols 3 --rows 2 --answer never --first 21 --header rows-cols --never-word=-1 --out d");
    desk.run("validate d").exits(0);
    assert_eq!(desk.run("solve d/000021.in").out, "-1\n");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_classes_flags_for_cpp_do_not_fail_its_python_however_that_is_saved() {
    let desk = Desk::new();
    let python =
        std::fs::read_to_string(crate::project_file("tests/solvers/right/sol.py")).unwrap();
    let utf16 = format!("\u{feff}# coding: gbk\n# 搜索\n{python}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    desk.write("class/a.py", utf16);
    desk.write("class/b.cpp", std::fs::read(crate::RIGHT).unwrap());
    desk.run("judge sample.in --class class --cflags=-std=c++14")
        .exits(0);
}

#[test]
fn a_test_in_utf16_is_called_so() {
    let desk = Desk::new();
    desk.write(
        "t/1.in",
        "\u{feff}1 1\r\n1\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    desk.write("t/1.out", "0\n");
    desk.run("audit t --cols 1 --rows 1").says("UTF-16");
}
