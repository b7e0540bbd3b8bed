//! What one run leaves for the next.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::{Desk, SOLVE, finish, solver_text, wait_until, with_slips};

fn saved_grids(desk: &Desk) -> Vec<String> {
    let mut files = desk.list("failures");
    files.retain(|name| name.ends_with(".in"));
    files
}

fn saved(name: &str) -> String {
    std::path::Path::new("failures")
        .join(name)
        .display()
        .to_string()
}

#[test]
fn saved_grids_are_run_first_and_not_counted() {
    let desk = Desk::new();
    desk.write("failures/old.in", crate::SAMPLE);
    desk.write("failures/notes.in", "no grid");
    desk.write(
        "failures/too-wide.in",
        format!("101 1\n{}\n", "1 ".repeat(101)),
    );
    let run = |flags: &str| {
        desk.run_with(&format!("stress --seed 1 --count 5 {flags} --"), &SOLVE)
            .exits(0)
    };
    let report = run("--json").json();
    assert_eq!(
        report["replayed"],
        json!({ "passed": [saved("old.in")], "failed": [] })
    );
    assert_eq!(report["cases"], 5);
    assert_eq!(
        run("--json --no-replay").json()["replayed"],
        json!({ "passed": [], "failed": [] })
    );
    assert!(run("").says("1 saved grid now passes").out.lines().count() <= 3);
}

#[test]
#[ignore = "needs g++"]
fn a_saved_grid_fails_a_program_that_the_plan_would_pass() {
    let desk = Desk::new();
    desk.write("sol.c", solver_text("faults/total-modulo-500.c"));
    desk.write(
        "failures/rare.in",
        solver_text("faults/total-modulo-500.in"),
    );
    desk.run("stress sol.c --seed 1 --count 3 --no-replay")
        .exits(0);
    for command in ["stress", "fuzz"] {
        let report = desk
            .run(&format!(
                "{command} sol.c --seed 1 --count 3 --no-locate --json"
            ))
            .exits(1)
            .json();
        assert!(
            report["replayed"]["failed"]
                .as_array()
                .unwrap()
                .contains(&json!(saved("rare.in")))
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn sweep_running_again_saves_nothing_twice_and_tells_when_it_is_mended() {
    let desk = Desk::new();
    desk.write("sol.cpp", solver_text("pupils/marks-cells.cpp"));
    desk.run("stress sol.cpp --seed 1").exits(1);
    let first = desk.list("failures");
    for seed in 2..=3 {
        desk.run(&format!("stress sol.cpp --seed {seed}"))
            .exits(1)
            .says("1 saved grid still fails");
        assert_eq!(desk.list("failures"), first);
    }
    let ledger: serde_json::Value =
        serde_json::from_str(&desk.read("failures/devilcity-sources.json")).unwrap();
    assert_eq!(
        ledger["solvers"]["sol.cpp"]["grids"],
        json!(saved_grids(&desk))
    );

    fs::copy(desk.path("failures/sol-fixed.cpp"), desk.path("sol.cpp")).unwrap();
    desk.run("stress sol.cpp --seed 1 --count 50")
        .exits(0)
        .says("1 saved grid now passes");
}

#[test]
#[ignore = "needs g++"]
fn undefined_behaviour_that_is_still_there_does_not_pass() {
    let desk = Desk::new();
    desk.write(
        "sol.cpp",
        with_slips(&[(
            "int main() {",
            "int main() { volatile int big = 2147483647; big = big + 1;",
        )]),
    );
    desk.write("failures/undefined-behaviour.in", "1 1\n1\n");
    desk.run("stress sol.cpp --seed 1 --count 5")
        .exits(1)
        .says("still fails")
        .says("Undefined behaviour");
}

#[test]
#[ignore = "needs g++"]
fn the_programs_own_standard_error_is_shown() {
    let desk = Desk::new();
    desk.write(
        "sol.c",
        "#include <stdio.h>\nint main() { fprintf(stderr, \"got <here>\\n\"); puts(\"7\"); }\n",
    );
    desk.run("stress sol.c --seed 1 --no-locate --count 20")
        .exits(1)
        .says("got <here>");
    let fault = &desk.faults("--no-locate --count 20", "sol.c")[0];
    assert_eq!(fault["stderr"].as_str().unwrap().trim(), "got <here>");
    assert!(
        desk.read(fault["page"].as_str().unwrap())
            .contains("got &lt;here&gt;")
    );
}

#[test]
#[ignore = "needs g++ and Python"]
fn sweep_a_mended_copy_keeps_its_bytes_and_builds_where_it_lies() {
    let desk = Desk::new();
    let crlf = |text: &str| {
        text.replace("\r\n", "\n")
            .replace('\n', "\r\n")
            .into_bytes()
    };
    let start = b"// d\xe9j\xe0 vu\r\n#include \"mine.h\"\r\n";
    desk.write("work/mine.h", "// nothing\n");
    desk.write(
        "work/sol.cpp",
        [&start[..], &crlf(&solver_text("pupils/marks-cells.cpp"))].concat(),
    );
    let python = solver_text("right/sol.py").replacen("NEVER", "never", 1);
    let python_start = b"# coding: gbk\r\n# \xc4\xa7\xb9\xed\r\n";
    desk.write("work/sol.py", [&python_start[..], &crlf(&python)].concat());

    for (source, start) in [("work/sol.cpp", &start[..]), ("work/sol.py", python_start)] {
        let faults = desk.faults("", source);
        let copy = faults[0]["fixed"].as_str().unwrap();
        let bytes = fs::read(desk.path(copy)).unwrap();
        assert!(bytes.starts_with(start), "{source}");
        assert!(
            bytes
                .windows(2)
                .all(|pair| pair[1] != b'\n' || pair[0] == b'\r')
        );
        desk.run_with("judge failures", &[copy]).exits(0);
    }
    let java = solver_text("right/sol.java").replacen("NEVER", "never", 1);
    desk.write("Main.java", java);
    let faults = desk.faults("", "Main.java");
    finish(
        desk.command("javac")
            .arg(faults[0]["fixed"].as_str().unwrap()),
        "",
    )
    .exits(0);
}

#[test]
#[ignore = "needs g++"]
fn watching_runs_again_at_each_save_and_leaves_nothing_running() {
    let desk = Desk::new();
    desk.write("sol.cpp", solver_text("pupils/marks-cells.cpp"));
    fs::create_dir(desk.path("scratch")).unwrap();
    let mut command = desk.devilcity("stress sol.cpp --watch --seed 1 --seconds 600", &[]);
    let mut watcher = command
        .env("TMPDIR", desk.path("scratch"))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.contains("WA on a grid")));

    // The first run is far from its end, and is cut off.
    desk.write("sol.cpp", solver_text("right/sol.cpp"));
    assert!(lines.any(|line| line.contains("now pass")));

    watcher.kill().unwrap();
    watcher.wait().unwrap();
    wait_until(|| desk.list("scratch").is_empty());
}
