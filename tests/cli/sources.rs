//! Real programs, compiled and judged. `DEVILCITY_SEEDS=10` repeats the seeded tests on ten seeds.

use std::fs;

use serde_json::Value;

use crate::{Desk, project_file};

const RIGHT: &str = "src/testset/assets/solution.cpp";

fn seeds() -> std::ops::RangeInclusive<u32> {
    1..=std::env::var("DEVILCITY_SEEDS").map_or(1, |count| count.parse().unwrap())
}

/// The names and paths of the programs in a folder under `tests/solvers`.
fn programs(folder: &str) -> Vec<(String, String)> {
    let paths =
        fs::read_dir(project_file(&format!("tests/solvers/{folder}"))).unwrap().map(|entry| entry.unwrap().path());
    let mut programs: Vec<_> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), path.to_str().unwrap().into())).collect();
    programs.sort();
    programs
}

fn faults(path: &str, seed: u32) -> Vec<Value> {
    let report = Desk::new().run_with(&format!("stress --json --seed {seed}"), &[path]).exits(1).json();
    report["faults"].as_array().unwrap().clone()
}

#[test]
#[ignore = "needs gcc and g++"]
fn wrong_programs_are_caught_and_rightly_named() {
    for (name, path) in programs("wrong") {
        for seed in seeds() {
            let faults = faults(&path, seed);
            let mut named: Vec<&str> = faults.iter().map(|fault| fault["bug"].as_str().unwrap_or("unknown")).collect();
            named.sort_unstable();
            let expected = if name == "three-mistakes" {
                vec!["mark-by-cell", "special-cased-answer", "start-is-exit"]
            } else {
                vec![name.as_str()]
            };
            assert_eq!(named, expected, "seed {seed}");
            assert!(name != "wrong-side-bound" || (faults[0]["cols"] == 4 && faults[0]["rows"] == 2));
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn novel_programs_are_caught_and_given_no_wrong_name() {
    for (name, path) in programs("novel") {
        // This one's mistake has joined the catalogue.
        let bug = (name == "two-entries-any-direction").then_some("mark-by-count");
        let faults = faults(&path, 1);
        assert!(!faults.is_empty() && faults.iter().all(|fault| fault["bug"].as_str() == bug), "{name}: {faults:?}");
    }
}

#[test]
#[ignore = "needs gcc, g++, Python and Java"]
fn right_programs_pass_while_every_core_is_busy() {
    let done = std::sync::atomic::AtomicBool::new(false);
    let paths = programs("right").into_iter().map(|(_, path)| path).chain([project_file(RIGHT)]);
    let runs: Vec<_> = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(std::sync::atomic::Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let runs = paths.map(|path| Desk::new().run_with("stress --seed 1 --count 120", &[&path])).collect();
        done.store(true, std::sync::atomic::Ordering::Relaxed);
        runs
    });
    runs.into_iter().for_each(|run| drop(run.exits(0).says("passed 120 cases")));
}

#[test]
#[ignore = "needs g++"]
fn a_large_failing_test_shrinks_to_the_minimum() {
    let desk = Desk::new();
    desk.run("gen --trap wrong-side-bound --cols 100 --rows 60 --seed 1 --out big.in").exits(0);
    let ran = desk.run_with("shrink big.in", &[&project_file("tests/solvers/wrong/wrong-side-bound.cpp")]).exits(0);
    assert!(ran.says("The jump up compares the column").out.starts_with("4 2\n"));
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_suite_fails_the_wrong_programs_and_passes_the_right_one() {
    let desk = Desk::new();
    desk.run("suite --seed 1 --format luogu --out s.zip").exits(0);
    let paths: Vec<String> = [project_file(RIGHT)]
        .into_iter()
        .chain(programs("wrong").into_iter().chain(programs("novel")).map(|(_, path)| path))
        .collect();
    let result =
        desk.run_with("judge s.zip --json", &paths.iter().map(String::as_str).collect::<Vec<_>>()).exits(1).json();
    let full: Vec<&Value> = result["solvers"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|sheet| sheet["score"] == 100.0)
        .map(|sheet| &sheet["solver"])
        .collect();
    assert_eq!(full, [&project_file(RIGHT)]);
}

#[test]
#[ignore = "needs g++"]
fn a_brute_force_earns_the_small_subtask_and_no_more() {
    let desk = Desk::new();
    for format in ["luogu", "syzoj"] {
        desk.run(&format!(
            "suite --seed 1 --format {format} --subtask 30:cols=1..10,rows=1..10 --subtask 70 --out {format}"
        ))
        .exits(0);
        let brute = project_file("tests/solvers/wrong/exponential-search.cpp");
        assert_eq!(desk.run_with(&format!("judge {format} --json"), &[&brute]).json()["solvers"][0]["score"], 30.0);
    }
}

#[test]
#[ignore = "needs g++"]
fn kill_adds_a_test_or_says_that_it_cannot() {
    let desk = Desk::new();
    let right = fs::read_to_string(project_file(RIGHT)).unwrap();
    desk.write("right.cpp", &right);
    desk.write("rare.cpp", right.replace("from.jumps);", "from.jumps + (from.jumps == 37));"));
    desk.run("suite --seed 1 --kill rare.cpp --kill right.cpp --out s")
        .exits(1)
        .says("breaks rare.cpp")
        .says("could not break right.cpp");
    desk.run("judge s rare.cpp").exits(1).says("95 / 100");
}

#[test]
#[ignore = "needs gcc and g++"]
fn habits_in_a_source_are_noticed() {
    let desk = Desk::new();
    desk.write("files.c", "#include <stdio.h>\nint main(){freopen(\"jump.in\",\"r\",stdin);freopen(\"jump.out\",\"w\",stdout);int n,m;scanf(\"%d%d\",&n,&m);printf(\"%d\",m);}");
    desk.run("judge sample.in files.c").exits(0).says("opens files by name").says("$ gcc -O2");
    desk.write("pause.cpp", "#include <cstdio>\n#include <cstdlib>\nint main(){puts(\"4\");system(\"pause\");}");
    desk.run("judge sample.in pause.cpp").exits(0).says("system(\"pause\")");
    desk.write("void.c", "#include <stdio.h>\nvoid main(){printf(\"4\\n\");}");
    desk.run("judge sample.in void.c").says("main returns without a value");
    desk.write("broken.cpp", "int main() { return undeclared; }");
    desk.run("stress broken.cpp").exits(2).says("does not compile").says("undeclared");
    desk.write(
        "over.cpp",
        "#include <cstdio>\nint a[5];int main(){int n;scanf(\"%d\",&n);a[n]=4;printf(\"%d\",a[n]);}",
    );
    desk.run("judge sample.in over.cpp --sanitize").exits(1).says("RE").says("over.cpp:2");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++, Python and Node"]
fn odd_paths_and_encodings_run_and_the_replay_pastes() {
    let desk = Desk::new();
    // In GBK the comment ends in a backslash, which would swallow the next line.
    desk.write("选手 1/Σ it's.cpp", b"#include <cstdio>\n// \xc4\xa7\xd5\x5c\nint main(){puts(\"NEVER\");}");
    let report = desk.run_with("stress --seed 1 --count 9 --json", &["选手 1/Σ it's.cpp"]).exits(1).json();
    desk.shell(report["faults"][0]["replay"].as_str().unwrap()).exits(1).says("got NEVER");
    desk.run("stress -- python3 absent.py").exits(2).says("absent.py");
    desk.write("crash.py", "x = 1\nprint([][x])\n");
    desk.run("judge sample.in crash.py").exits(1).says("IndexError").says("line 2");
    desk.write("gbk.py", b"# \xc4\xa7\xb9\xed\nprint(4)\n");
    desk.run("judge sample.in gbk.py -- node -e console.log(4)").exits(0);
}
