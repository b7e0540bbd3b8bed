//! A coach's whole job on a real contest's folders.

use serde_json::{Value, json};

use crate::{Desk, solver_text};

const FILES: &str = "freopen(\"city.in\",\"r\",stdin);freopen(\"city.out\",\"w\",stdout);";

/// A program under `tests/solvers`, made to use the contest's files and signed by its author.
fn handed_in(program: &str, author: &str) -> String {
    let text = solver_text(program);
    let body = text
        .find("main(")
        .map(|main| main + text[main..].find('{').unwrap() + 1)
        .unwrap();
    format!(
        "#include <cstdio> // code of {author}\n{}{FILES}{}",
        &text[..body],
        &text[body..]
    )
}

/// Each pupil, where their source for `city` lies, and what it is.
const PUPILS: [(&str, &str, &str); 9] = [
    ("安娜", "city/city.cpp", "right/sol.cpp"),
    ("bo<b>", "city/city.cpp", "pupils/marks-cells.cpp"),
    ("陈晨", "city/city.cpp", "pupils/three-mistakes.cpp"),
    ("1E5", "road/city.cpp", "right/plain.cpp"),
    ("3-1", "city/City.cpp", "pupils/marks-cells.cpp"),
    ("丁一", "city/city.cpp.txt", "right/sol.cpp"),
    ("emil", "apple/old.cpp", "right/sol.cpp"),
    ("方芳", "city/city.cpp", "right/sol.cpp"),
    ("高歌", "city/city.cpp", "right/sol.cpp"),
];

fn write_class(desk: &Desk, folder: &str) {
    for (name, path, program) in PUPILS {
        let name = if cfg!(windows) {
            name.replace(['<', '>'], "")
        } else {
            name.into()
        };
        desk.write(
            &format!("{folder}/{name}/{path}"),
            handed_in(program, &name),
        );
        for other in ["apple", "bus", "tree"] {
            desk.write(
                &format!("{folder}/{name}/{other}/{other}.cpp"),
                "#include <cstdio>\nint main() { puts(\"NEVER\"); }\n",
            );
        }
    }
    desk.write(
        &format!("{folder}/安娜/city/old/city.cpp"),
        "int main() {}\n",
    );
    desk.write(
        &format!("{folder}/方芳/city/city.cpp"),
        "// code of 方芳\nint main() { return 0； }\n",
    );
    // Spelt in escapes, so that the name stands on its page only if the refusal is quoted there.
    let anothers = desk
        .path(format!("{folder}/安娜/city/city.cpp"))
        .display()
        .to_string();
    let escaped: String = anothers.bytes().map(|byte| format!("\\{byte:o}")).collect();
    let peeking = format!(
        "#include <cstdio>\nint main() {{ fopen(\"{escaped}\", \"r\"); {FILES} puts(\"0\"); }}\n"
    );
    desk.write(&format!("{folder}/高歌/city/city.cpp"), peeking);
}

#[test]
#[ignore = "needs g++"]
fn sweep_from_the_handout_to_the_pupils_pages_in_both_languages() {
    let expected = [
        (
            "en",
            [
                "Time limit",
                "One best route",
                "CCF's rules",
                "no source for city",
                "second ending",
                "Marks have no direction",
                "Mistake 3",
                "input method",
                "has no rank",
            ],
        ),
        (
            "zh",
            [
                "时间限制",
                "一条最优路线",
                "CCF 的规则",
                "没有 city 这道题",
                "扩展名",
                "访问标记缺少方向",
                "错误 3",
                "输入法",
                "不参与排名",
            ],
        ),
    ];
    for (
        language,
        [
            limit,
            worked,
            ccf,
            no_source,
            ending,
            marks,
            third,
            pitfall,
            apart,
        ],
    ) in expected
    {
        let desk = Desk::new();
        let run = |line: &str| desk.run(&format!("{line} --lang {language}"));
        run("suite --format lemon --name city --seed 1 --subtask 30:cols=1..10,rows=1..10 --subtask 70 --handout city.html --out contest").exits(0);
        let handout = desk.read("city.html");
        for part in [
            limit,
            worked,
            "city.in",
            "128 MB",
            "1 ≤ X ≤ 13",
            "<td>70</td>",
            "<svg",
        ] {
            assert!(handout.contains(part), "{part}");
        }
        assert!(!handout.contains('$') && !desk.read("contest/problem.md").contains('$'));

        write_class(&desk, "contest/source");
        let ran =
            run("judge contest --class contest/source --csv scores.csv --feedback pages").exits(1);
        ran.says(ccf).says(no_source).says(ending).says(apart);

        let csv = desk.read("scores.csv");
        let row = |name: &str| csv.lines().find(|row| row.contains(name)).unwrap();
        assert!(
            row("安娜").starts_with("1,安娜,100")
                && row("1E5").starts_with("1,'1E5,100")
                && row("std").starts_with(",std,100")
        );
        assert!(row("3-1").contains("'3-1") && row("emil").contains(",emil,0,"));
        assert!(!row("方芳").contains("contest"));

        let pages = desk.list("pages");
        assert_eq!(pages.len(), PUPILS.len() + 2);
        let page = |name: &str| desk.read(&format!("pages/{name}.html"));
        assert!(page("3-1").contains(marks) && page("3-1").contains(ccf));
        assert!(page("陈晨").contains(third) && page("方芳").contains(pitfall));
        for file in pages.iter().filter(|file| *file != "index.html") {
            let text = desk.read(&format!("pages/{file}"));
            for other in [
                "安娜",
                "陈晨",
                "丁一",
                "emil",
                "方芳",
                "高歌",
                "code of 3-1",
            ] {
                assert!(
                    !text.contains(other) || file.contains(other.trim_start_matches("code of ")),
                    "{other} is in {file}"
                );
            }
        }
        let index = page("index");
        assert!(
            index.contains(marks)
                && index.contains("<svg")
                && index.contains("href=\"3-1.html\"")
                && !index.contains("bo<b>")
        );

        run("judge contest --class contest/source --feedback pages")
            .exits(2)
            .says("--force");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_problem_is_named_by_the_flag_or_by_the_tests() {
    let desk = Desk::new();
    desk.write("named/city1.in", crate::SAMPLE);
    desk.write_tests(3);
    for name in ["li", "wang"] {
        desk.write(
            &format!("class/{name}/city/city.cpp"),
            solver_text("right/sol.cpp").replace("rows", name),
        );
        desk.write(&format!("class/{name}/apple/apple.cpp"), "int main() {}\n");
    }
    for tests in ["named", "tests --problem city"] {
        let report = desk
            .run(&format!("judge {tests} --class class --json"))
            .exits(0)
            .json();
        assert_eq!(report["alike"], json!([["li", "wang"]]));
    }
    desk.run("judge tests --class class --problem road")
        .exits(1)
        .says("nobody has a source named road")
        .says("more than one source");
}

#[test]
#[ignore = "needs Python"]
fn a_language_gets_more_time_from_the_flag_or_from_the_packages_judge() {
    let desk = Desk::new();
    let busy = "import time\nwhile time.process_time() < 0.4: pass\n";
    desk.write("slow.py", format!("{busy}{}", solver_text("right/sol.py")));
    let verdict = |flags: &str| -> Value {
        desk.run(&format!(
            "judge sample.in slow.py --time-limit 0.2 --json {flags}"
        ))
        .json()["solvers"][0]["tests"][0]["verdict"]
            .clone()
    };
    assert_eq!(
        [
            verdict(""),
            verdict("--time-factor java=9"),
            verdict("--time-factor Python=9")
        ],
        ["TLE", "TLE", "AC"]
    );
    desk.run("judge sample.in slow.py --time-factor 10")
        .exits(2)
        .says("python=10");

    desk.write("contest/data/city/1.in", crate::SAMPLE);
    let case = json!({ "fullScore": 100, "timeLimit": 200, "inputFiles": ["city/1.in"] });
    let task =
        json!({ "inputFileName": "city.in", "outputFileName": "city.out", "testCases": [case] });
    desk.write("contest/city.cdf", json!({ "tasks": [task] }).to_string());
    let files = "import sys\nsys.stdin = open('city.in')\nsys.stdout = open('city.out', 'w')\n";
    desk.write("slow.py", format!("{files}{}", desk.read("slow.py")));
    desk.run("judge contest slow.py")
        .exits(0)
        .says("LemonLime gives python 10 times");
    desk.run("judge contest slow.py --time-factor python=1")
        .exits(1);
}

#[test]
fn a_handout_replaces_no_file() {
    let desk = Desk::new();
    desk.write("mine.html", "mine");
    desk.run("suite --handout mine.html --out tests")
        .exits(2)
        .says("--force");
    assert_eq!(desk.list("."), ["mine.html", "sample.in"]);
}

#[test]
fn a_binary_contest_and_an_empty_configuration_are_named() {
    let desk = Desk::new();
    desk.write_tests(2);
    desk.write("tests/config.yaml", "");
    desk.run_with("judge tests --", &crate::SOLVE)
        .exits(0)
        .says("config.yaml is empty");
    desk.write("lemon/data/city/1.in", crate::SAMPLE);
    desk.write("lemon/old.cdf", [0x20, 0x11, 0x11, 0x27, 0, 9]);
    desk.run_with("judge lemon --", &crate::SOLVE)
        .exits(2)
        .says("older, binary form");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_source_with_a_chinese_name_cannot_include_anothers() {
    let desk = Desk::new();
    desk.write("class/wang.cpp", solver_text("right/sol.cpp"));
    desk.write("class/李.cpp", "#include \"wang.cpp\"\n");
    let report = desk
        .run("judge sample.in --class class --json")
        .exits(1)
        .json();
    assert_eq!(report["solvers"][1]["tests"][0]["verdict"], "CE");
    assert_eq!(report["solvers"][1]["refused"]["path"], "wang.cpp");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_before_the_output_is_opened_is_not_put_down_to_the_files() {
    let desk = Desk::new();
    desk.write(
        "class/li.py",
        "numbers = open('city.in').read().split()\nprint(missing, file=open('city.out', 'w'))\n",
    );
    assert!(
        !desk
            .run("judge sample.in --class class --file-io city")
            .exits(1)
            .says("RE")
            .out
            .contains("a solution here")
    );
}
