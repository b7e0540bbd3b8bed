//! Real programs, compiled and judged. `DEVILCITY_SEEDS=10` repeats the seeded tests on ten seeds.

use std::fs;

use serde_json::Value;

use crate::{Desk, RIGHT, programs, project_file};

fn seeds() -> std::ops::RangeInclusive<u32> {
    1..=std::env::var("DEVILCITY_SEEDS").map_or(1, |count| count.parse().unwrap())
}

fn faults(path: &str, seed: u32) -> Vec<Value> {
    let report = Desk::new()
        .run_with(
            &format!("stress --json --no-locate --count 1500 --seed {seed}"),
            &[path],
        )
        .exits(1)
        .json();
    report["faults"].as_array().unwrap().clone()
}

#[test]
#[ignore = "needs gcc and g++"]
fn sweep_wrong_programs_are_caught_and_rightly_named() {
    for (name, path) in programs("wrong") {
        for seed in seeds() {
            let faults = faults(&path, seed);
            let mut named: Vec<&str> = faults
                .iter()
                .map(|fault| fault["bug"].as_str().unwrap_or("unknown"))
                .collect();
            named.sort_unstable();
            let expected = if name == "three-mistakes" {
                vec!["mark-by-cell", "special-cased-answer", "start-is-exit"]
            } else {
                vec![name.as_str()]
            };
            assert_eq!(named, expected, "seed {seed}");
            assert!(
                name != "wrong-side-bound" || (faults[0]["cols"] == 4 && faults[0]["rows"] == 2)
            );
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn sweep_novel_programs_are_caught_and_given_no_wrong_name() {
    for (name, path) in programs("novel") {
        // This one's mistake has joined the catalogue.
        let bug = (name == "two-entries-any-direction").then_some("mark-by-count");
        let faults = faults(&path, 1);
        assert!(
            !faults.is_empty() && faults.iter().all(|fault| fault["bug"].as_str() == bug),
            "{name}: {faults:?}"
        );
    }
}

#[test]
#[ignore = "needs gcc, g++, Python, Java and Free Pascal"]
fn sweep_right_programs_pass_while_every_core_is_busy() {
    let done = std::sync::atomic::AtomicBool::new(false);
    let paths = programs("right").into_iter().map(|(_, path)| path);
    let runs: Vec<_> = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(std::sync::atomic::Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let runs = paths
            .map(|path| Desk::new().run_with("stress --seed 1 --count 120", &[&path]))
            .collect();
        done.store(true, std::sync::atomic::Ordering::Relaxed);
        runs
    });
    runs.into_iter()
        .for_each(|run| drop(run.exits(0).says("passed 120 cases")));
}

#[test]
#[ignore = "needs g++"]
fn a_large_failing_test_shrinks_to_the_minimum() {
    let desk = Desk::new();
    desk.run("gen --trap wrong-side-bound --cols 100 --rows 60 --seed 1 --out big.in")
        .exits(0);
    let ran = desk
        .run_with(
            "shrink --no-locate big.in",
            &[&project_file("tests/solvers/wrong/wrong-side-bound.cpp")],
        )
        .exits(0);
    assert!(
        ran.says("The jump up compares the column")
            .out
            .starts_with("4 2\n")
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn sweep_the_suite_fails_the_wrong_programs_and_passes_the_right_one() {
    let desk = Desk::new();
    desk.run("suite --seed 1 --format luogu --out s.zip")
        .exits(0);
    let paths: Vec<String> = [RIGHT.into()]
        .into_iter()
        .chain(
            programs("wrong")
                .into_iter()
                .chain(programs("novel"))
                .map(|(_, path)| path),
        )
        .collect();
    let result = desk
        .run_with(
            "judge s.zip --json",
            &paths.iter().map(String::as_str).collect::<Vec<_>>(),
        )
        .exits(1)
        .json();
    let full: Vec<&Value> = result["solvers"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|sheet| sheet["score"] == 100.0)
        .map(|sheet| &sheet["solver"])
        .collect();
    assert_eq!(full, [RIGHT]);
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_brute_force_earns_the_small_subtask_and_no_more() {
    let desk = Desk::new();
    for format in ["luogu", "syzoj"] {
        desk.run(&format!(
            "suite --seed 1 --format {format} --subtask 30:cols=1..10,rows=1..10 --subtask 70 --out {format}"
        ))
        .exits(0);
        let brute = project_file("tests/solvers/wrong/exponential-search.cpp");
        assert_eq!(
            desk.run_with(&format!("judge {format} --json"), &[&brute])
                .json()["solvers"][0]["score"],
            30.0
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn sweep_kill_adds_a_test_or_says_that_it_cannot() {
    let desk = Desk::new();
    let right = fs::read_to_string(RIGHT).unwrap();
    desk.write("right.cpp", &right);
    desk.write(
        "rare.cpp",
        right.replace("from.jumps);", "from.jumps + (from.jumps == 37));"),
    );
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
    desk.run("judge sample.in files.c")
        .exits(0)
        .says("reads jump.in and writes jump.out");
    desk.write(
        "pause.cpp",
        "#include <cstdio>\n#include <cstdlib>\nint main(){puts(\"4\");system(\"pause\");}",
    );
    desk.run("judge sample.in pause.cpp")
        .exits(0)
        .says("system(\"pause\")");
    desk.write(
        "void.c",
        "#include <stdio.h>\nvoid main(){printf(\"4\\n\");}",
    );
    desk.run("judge sample.in void.c")
        .says("main returns without a value");
    desk.write("broken.cpp", "int main() { return undeclared; }");
    desk.run("stress broken.cpp")
        .exits(2)
        .says("does not compile")
        .says("undeclared");
    desk.write(
        "over.cpp",
        "#include <cstdio>\nint a[5];int main(){int n;scanf(\"%d\",&n);a[n]=4;printf(\"%d\",a[n]);}",
    );
    desk.run("judge sample.in over.cpp --sanitize")
        .exits(1)
        .says("RE")
        .says("over.cpp:2");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++, Python and Node"]
fn odd_paths_and_encodings_run_and_the_replay_pastes() {
    let desk = Desk::new();
    // In GBK the comment ends in a backslash, which would swallow the next line.
    desk.write(
        "选手 1/Σ it's.cpp",
        b"#include <cstdio>\n// \xc4\xa7\xd5\x5c\nint main(){puts(\"NEVER\");}",
    );
    let report = desk
        .run_with(
            "stress --no-locate --seed 1 --count 9 --json",
            &["选手 1/Σ it's.cpp"],
        )
        .exits(1)
        .json();
    desk.shell(report["faults"][0]["replay"].as_str().unwrap())
        .exits(1)
        .says("got NEVER");
    desk.run("stress -- python3 absent.py")
        .exits(2)
        .says("absent.py");
    desk.write("crash.py", "x = 1\nprint([][x])\n");
    desk.run("judge sample.in crash.py")
        .exits(1)
        .says("IndexError")
        .says("line 2");
    desk.write("gbk.py", b"# \xc4\xa7\xb9\xed\nprint(4)\n");
    desk.run("judge sample.in gbk.py -- node -e console.log(4)")
        .exits(0);
}

#[test]
#[ignore = "needs gcc, g++, Python, Java and Free Pascal"]
fn right_programs_score_100_whatever_their_habits() {
    let paths: Vec<String> = programs("right")
        .into_iter()
        .map(|(_, path)| path)
        .collect();
    let package = project_file("tests/released/files/luogu.zip");
    let ran = Desk::new().run_with(
        "judge",
        &[&package]
            .into_iter()
            .chain(&paths)
            .map(String::as_str)
            .collect::<Vec<_>>(),
    );
    assert_eq!(
        ran.exits(0)
            .says("reads pils.in and writes pils.out")
            .out
            .matches("100 / 100")
            .count(),
        paths.len()
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_luogus_verdict_is_given_with_its_flag_and_noted_without() {
    let desk = Desk::new();
    desk.write("crlf.in", crate::SAMPLE.replace('\n', "\r\n"));
    for (name, test, verdict, note) in [
        ("global-named-data", "sample.in", "AC", "-std=gnu++14"),
        ("leading-space", "sample.in", "WA", "is WA on Luogu"),
        (
            "pragma",
            "sample.in",
            "CE",
            "Luogu refuses `#pragma GCC optimize`",
        ),
        (
            "leftover-freopen",
            "sample.in",
            "WA RE",
            "it would fail there",
        ),
        (
            "reader-needs-lf",
            "crlf.in",
            "TLE",
            "That changed the verdict",
        ),
    ] {
        let source = project_file(&format!("tests/solvers/luogu/{name}.cpp"));
        desk.run_with(&format!("judge {test}"), &[&source])
            .exits(0)
            .says(note);
        let result = desk
            .run_with(&format!("judge {test} --judge luogu --json"), &[&source])
            .json();
        assert!(
            verdict
                .split(' ')
                .any(|it| result["solvers"][0]["tests"][0]["verdict"] == it),
            "{name}: {result}"
        );
    }
    let reader = project_file("tests/solvers/luogu/reader-needs-lf.cpp");
    desk.run_with("judge crlf.in --raw", &[&reader])
        .exits(1)
        .says("TLE");
    desk.run_with("shrink crlf.in", &[&reader])
        .exits(2)
        .says("CRLF line ends");
}

#[test]
#[ignore = "needs g++"]
fn one_bad_source_stops_no_other() {
    let desk = Desk::new();
    desk.write("broken.cpp", "int main() { return undeclared; }");
    let result = desk
        .run_with("judge sample.in --json broken.cpp", &[RIGHT])
        .exits(2)
        .json();
    let [broken, right] = [0, 1].map(|place| &result["solvers"][place]);
    assert!(
        broken["score"] == 0.0 && broken["tests"][0]["verdict"] == "CE" && right["score"] == 100.0
    );
    assert!(broken["error"].as_str().unwrap().contains("undeclared"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc and Java"]
fn shared_memory_counts_once_and_javas_heap_holds_the_limit() {
    let desk = Desk::new();
    let touch = "static volatile char a[70<<20];for(int i=0;i<70<<20;i+=512)a[i]=1;";
    desk.write("fork.c", format!("#include <stdio.h>\n#include <unistd.h>\nint main(){{{touch}int p=fork();usleep(200000);if(p)puts(\"4\");}}"));
    desk.write("Big.java", "class Big{public static void main(String[] x){byte[] a=new byte[88<<20];java.util.Arrays.fill(a,(byte)4);System.out.println(a[9]);}}");
    desk.run("judge sample.in fork.c Big.java --time-limit 3")
        .exits(0);
}

#[test]
#[ignore = "needs g++"]
fn a_solver_that_sometimes_hangs_is_unstable() {
    let source = project_file("tests/solvers/hidden/sometimes-hangs.cpp");
    let report = Desk::new()
        .run_with(
            "stress --no-locate --seed 1 --count 1500 --time-limit 0.1 --cols 1..9 --rows 1..9 --json",
            &[&source],
        )
        .exits(1)
        .json();
    assert!(report["faults"][0]["verdict"] == "TLE" && report["faults"][0]["unstable"] == true);
}
