//! Each judge's rules, checked on a package that is read back.

use std::collections::{BTreeMap, HashSet};
use std::io::Read;

use std::sync::LazyLock;

use devilcity::Grid;
use devilcity::generate::{Generator, Request};
use devilcity::testset::{self, FORMATS, Manifest, Package, PackageTest, Subtask};
use serde_json::{Value, json};

use crate::Desk;

const SUBTASKS: [&str; 2] = ["30:cols=1..6,rows=1..6", "70"];

/// One suite serves all formats. Small bounds keep it quick.
static SUITE: LazyLock<(Manifest, Vec<PackageTest>)> = LazyLock::new(|| {
    let desk = Desk::new();
    let [first, second] = SUBTASKS;
    let line = format!(
        "suite --seed 1 --count 12 --cols 1..9 --rows 1..9 --subtask {first} --subtask {second} --out s"
    );
    desk.run(&line).says("wrote 12 tests").says("not counted");
    let manifest = Manifest::parse(desk.read("s/manifest.json").as_bytes())
        .unwrap()
        .unwrap();
    let mut tests = Vec::new();
    for listed in &manifest.cases {
        // Only the library makes a `Case`, so any one is filled with this test.
        let mut case = Generator::new(Request::contest().shape(1, 1), "")
            .unwrap()
            .case(1)
            .unwrap();
        case.grid = desk.read(&format!("s/{}", listed.input)).parse().unwrap();
        case.answer = devilcity::solve(&case.grid);
        tests.push(PackageTest {
            case,
            purpose: listed.purpose.clone().unwrap(),
            command: listed.command.clone(),
            catches: listed.catches.clone().unwrap(),
            subtask: listed.subtask.unwrap() - 1,
            score: listed.score.unwrap(),
        });
    }
    (manifest, tests)
});

type Files = BTreeMap<String, String>;

#[derive(Default)]
struct Wishes<'a> {
    name: Option<&'a str>,
    owner: Option<&'a str>,
    license: Option<&'a str>,
}

fn package(format: &str) -> Files {
    package_with(format, Wishes::default())
}

/// The package's files, after the checks that hold for every format.
fn package_with(format: &str, wishes: Wishes) -> Files {
    let (manifest, tests) = &*SUITE;
    let variant = manifest.variant("").unwrap();
    let bounds = &variant.bounds.unwrap();
    let package = Package {
        title: "p",
        is_zip: true,
        tests,
        samples: &[],
        subtasks: &Subtask::fitted(&SUBTASKS.map(|text| text.parse().unwrap()), bounds).unwrap(),
        bounds,
        dialect: &variant.dialect,
        seed: "1",
        name: wishes.name,
        time_ms: 2000,
        memory_mb: 256,
        owner: wishes.owner,
        license: wishes.license.and_then(testset::license),
    };
    let judge = FORMATS
        .into_iter()
        .find(|judge| judge.name() == format)
        .unwrap();
    let packed = testset::pack(judge, &package).unwrap();
    let desk = Desk::new();
    desk.write("p.zip", testset::zip(&packed.files).unwrap());
    if let Some(manifest) = packed.manifest_beside {
        desk.write("p.manifest.json", manifest);
    }
    let mut archive =
        zip::ZipArchive::new(std::fs::File::open(desk.path("p.zip")).unwrap()).unwrap();
    let mut files = Files::new();
    for index in 0..archive.len() {
        let (mut entry, mut text) = (archive.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        assert!(text.ends_with('\n') && !text.contains(['\r', '\u{feff}', '@']));
        files.insert(String::from_utf8(entry.name_raw().into()).unwrap(), text);
    }
    for (stem, input) in files
        .iter()
        .filter_map(|(name, text)| Some((name.strip_suffix(".in")?, text)))
    {
        let answer = files
            .get(&format!("{stem}.out"))
            .or(files.get(&format!("{stem}.ans")))
            .unwrap();
        assert_eq!(
            *answer,
            format!(
                "{}\n",
                devilcity::solve(&Grid::validate(input.as_bytes()).unwrap())
            )
        );
    }
    assert_eq!(desk.path("p.manifest.json").exists(), format == "luogu");
    // devilcity itself stands in for a right solution.
    let result = desk
        .run_with(
            "judge p.zip --json --",
            &[env!("CARGO_BIN_EXE_devilcity"), "solve"],
        )
        .exits(0)
        .json();
    assert!(result["full_score"] == 100.0 && result["solvers"][0]["score"] == 100.0);
    files
}

fn yaml(text: &str) -> Value {
    serde_saphyr::from_str(text).unwrap()
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| &item[key])
        .collect()
}

#[test]
fn plain_is_tests_and_a_manifest() {
    let files = package_with(
        "plain",
        Wishes {
            name: Some("jump"),
            ..Wishes::default()
        },
    );
    assert!(
        files.len() == 25 && files.contains_key("jump01.in") && files.contains_key("jump12.out")
    );
    assert_eq!(
        each(&yaml(&files["manifest.json"])["subtasks"], "score"),
        [30, 70]
    );
}

#[test]
fn luogu_is_flat_with_a_setting_for_each_test() {
    let files = package("luogu");
    let config = yaml(&files["config.yml"]);
    let mut scores = [0; 3];
    for number in 1..=12 {
        assert!(files.contains_key(&format!("{number:02}.out")));
        let setting = &config[format!("{number:02}.in")];
        assert!(setting["timeLimit"] == 2000 && setting["memoryLimit"] == 262_144);
        scores[setting["subtaskId"].as_u64().unwrap() as usize] +=
            setting["score"].as_u64().unwrap();
    }
    assert_eq!((files.len(), scores), (25, [0, 30, 70]));
    Desk::new()
        .run("suite --format luogu --name p1301_ --out a.zip")
        .exits(2)
        .says("one run of digits");
}

#[test]
fn hydro_is_one_problem_folder() {
    let files = package("hydro");
    assert!(files.keys().all(|name| name.starts_with("devilcity/")));
    assert_eq!(yaml(&files["devilcity/problem.yaml"])["title"], "魔鬼之城");
    assert!(files["devilcity/problem_zh.md"].contains("| 1 | 30 | $1 \\le N \\le 6$"));
    let config = yaml(&files["devilcity/testdata/config.yaml"]);
    assert_eq!(
        [&config["type"], &config["time"], &config["memory"]],
        ["default", "2s", "256m"]
    );
    assert!(
        each(&config["subtasks"], "score") == [30, 70]
            && each(&config["subtasks"], "type") == ["min", "min"]
    );
    let cases = each(&config["subtasks"], "cases")
        .into_iter()
        .flat_map(|cases| cases.as_array().unwrap().clone());
    assert!(cases.eq((1..=12).map(
        |number| json!({ "input": format!("{number}.in"), "output": format!("{number}.out") })
    )));
    Desk::new()
        .run("suite --format hydro --count 50 --out a")
        .exits(2)
        .says("49");
    Desk::new()
        .run("suite --format hydro --time-limit 4 --out a")
        .exits(2)
        .says("60 s");
}

#[test]
fn uoj_has_consecutive_subtasks_and_a_word_checker() {
    let files = package("uoj");
    let conf: BTreeMap<&str, &str> = files["problem.conf"]
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    let expected = "use_builtin_judger=on use_builtin_checker=wcmp n_tests=12 n_ex_tests=1 n_sample_tests=1 input_pre=city \
                    output_suf=out time_limit=2 memory_limit=256 n_subtasks=2 subtask_end_2=12 subtask_score_1=30";
    for (key, value) in expected
        .split(' ')
        .map(|setting| setting.split_once('=').unwrap())
    {
        assert_eq!(conf[key], value);
    }
    let is_small = |number: usize| {
        files[&format!("city{number}.in")]
            .split_whitespace()
            .take(2)
            .all(|side| side.parse::<u8>().unwrap() <= 6)
    };
    assert!((1..=conf["subtask_end_1"].parse().unwrap()).all(is_small));
    assert_eq!(files["ex_city1.in"], crate::SAMPLE);
}

#[test]
fn syzoj_lists_its_cases_by_pattern() {
    let files = package("syzoj");
    let data = yaml(&files["data.yml"]);
    assert_eq!([&data["inputFile"], &data["outputFile"]], ["#.in", "#.out"]);
    assert_eq!(each(&data["subtasks"], "score"), [30, 70]);
    let cases: Vec<Value> = each(&data["subtasks"], "cases")
        .into_iter()
        .flat_map(|cases| cases.as_array().unwrap().clone())
        .collect();
    assert!(
        cases.len() == 12
            && cases
                .iter()
                .all(|case| files.contains_key(&format!("{case}.in")))
    );
}

#[test]
fn kattis_keeps_the_owner_as_text_and_no_input_twice() {
    let owner = "O'Neil: #1 [club]\nlicense: cc0";
    let files = package_with(
        "kattis",
        Wishes {
            name: None,
            owner: Some(owner),
            license: Some("CC-BY-SA"),
        },
    );
    let problem = yaml(&files["problem.yaml"]);
    assert!(
        problem["rights_owner"] == owner
            && problem["license"] == "cc by-sa"
            && problem["limits"]["memory"] == 256
    );
    assert_eq!(problem["validator_flags"], "case_sensitive");
    let inputs: Vec<&String> = files
        .iter()
        .filter(|(name, _)| name.ends_with(".in"))
        .map(|(_, text)| text)
        .collect();
    assert_eq!(
        (inputs.len(), inputs.iter().collect::<HashSet<_>>().len()),
        (12, 12)
    );
    assert!(
        files
            .iter()
            .any(|(name, text)| name.starts_with("data/sample/") && text == crate::SAMPLE)
    );
}
