use sha2::{Digest, Sha256};

use crate::{Desk, SAMPLE, finish};

#[test]
fn gen_then_solve_and_validate() {
    let desk = Desk::new();
    let grid = desk.run("gen --answer 1000 --seed 1").exits(0);
    assert_eq!(grid.err, "");
    assert_eq!(
        finish(
            &mut desk.devilcity("solve --algorithm both", &[]),
            &grid.out
        )
        .out,
        "1000\n"
    );
    finish(&mut desk.devilcity("validate", &[]), &grid.out).exits(0);
}

#[test]
fn solve_prints_routes_and_json() {
    let desk = Desk::new();
    for algorithm in ["bfs", "dijkstra"] {
        let ran = desk
            .run(&format!("solve sample.in --route --algorithm {algorithm}"))
            .exits(0);
        assert!(
            ran.out.starts_with("4\nrow 1, column 1: 3 ")
                && ran.out.ends_with("to row 4, column 5\n")
                && ran.out.lines().count() == 5
        );
    }
    let json = desk.run("solve sample.in --route --json").json();
    assert!(json["answer"] == 4 && json["route"][4]["col"] == 5);
    desk.write("never.in", "2 1\n2 1\n");
    assert_eq!(desk.run("solve never.in --json").json()["answer"], "NEVER");
}

#[test]
fn exit_codes_tell_the_kinds_of_failure_apart() {
    let desk = Desk::new();
    desk.write("crlf.in", SAMPLE.replace('\n', "\r\n"));
    desk.write("short.in", "2 2\n1 1\n1\n");
    for (line, code, text) in [
        (
            "validate sample.in crlf.in",
            1,
            "crlf.in: invalid: line 1, column 4",
        ),
        ("validate absent.in sample.in", 2, "cannot read absent.in"),
        ("solve short.in", 2, "short.in: line 3, column 2"),
        ("stress python3 sol.py", 2, "after `--`"),
        ("judge sample.in python3 sol.py", 2, "after `--`"),
        ("gen --cols 2001", 2, "outside the limits 1..2000"),
        ("gen --values 9..3", 2, "did you mean 3..9"),
        ("gen --trap mark-by-cel", 2, "mark-by-cell"),
        ("gen --count 2 --out a.in", 2, "one grid"),
        ("gen --out a.zip", 2, "NAME.in or a folder"),
        ("gen --trap missing-up --rows 1", 3, "room for a jump"),
        ("gen --answer 10", 3, "needs 11 or more jumps"),
        (
            "gen --cols 9 --rows 9 --answer 150 --effort 0.01",
            4,
            "--effort",
        ),
    ] {
        let ran = desk.run(line).exits(code).says(text);
        assert!(line.starts_with("validate") || ran.out.is_empty());
    }
}

#[test]
fn all_spellings_of_a_range_are_one_request() {
    let desk = Desk::new();
    let grid = |range| {
        desk.run(&format!("gen --seed 1 --cols {range} --answer NeVeR"))
            .exits(0)
            .out
    };
    assert!(grid("3..9") == grid("3..=9") && grid("3..9") == grid("3-9"));
}

#[test]
fn a_case_is_the_same_alone_in_a_batch_and_with_any_jobs() {
    let desk = Desk::new();
    let request = "gen --cols 20..60 --rows 30 --answer 50..900 --seed s";
    desk.run(&format!("{request} --count 9 --jobs 1 --out one"))
        .exits(0);
    desk.run(&format!("{request} --count 9 --jobs 2 --out two"))
        .exits(0);
    desk.run(&format!("{request} --first 7 --out alone"))
        .exits(0);
    assert_eq!(
        desk.read("one/manifest.json"),
        desk.read("two/manifest.json")
    );
    assert_eq!(
        desk.list("alone"),
        ["000007.in", "000007.out", "manifest-7.json"]
    );
    let seventh = desk.read("alone/000007.in");
    assert_eq!(seventh, desk.read("two/000007.in"));

    let entry = &serde_json::from_str::<serde_json::Value>(&desk.read("one/manifest.json"))
        .unwrap()["cases"][6];
    assert_eq!(entry["sha256"], format!("{:x}", Sha256::digest(&seventh)));
    assert_eq!(
        format!("{}\n", entry["answer"]),
        desk.read("one/000007.out")
    );
    assert_eq!(
        desk.run(
            entry["command"]
                .as_str()
                .unwrap()
                .strip_prefix("devilcity")
                .unwrap()
        )
        .out,
        seventh
    );
}

#[test]
fn a_fresh_seed_comes_with_the_command_that_repeats_it() {
    let desk = Desk::new();
    let first = desk.run("gen --cols 9");
    assert_eq!(
        desk.run(first.err.split_once("devilcity").unwrap().1).out,
        first.out
    );
    assert_ne!(desk.run("gen --cols 9").out, first.out);
}

#[test]
fn nothing_is_replaced_without_force() {
    let desk = Desk::new();
    desk.write("d/000002.out", "mine");
    for line in [
        "gen --out sample.in",
        "gen --count 3 --out d",
        "show sample.in --svg sample.in",
    ] {
        desk.run(line).exits(2).says("--force");
    }
    assert!(desk.read("sample.in") == SAMPLE && desk.list("d") == ["000002.out"]);
    desk.run("gen --count 3 --out d --force").exits(0);
    assert_ne!(desk.read("d/000002.out"), "mine");
    desk.run("gen --count 2 --out d --force")
        .exits(0)
        .says("from 000003.in on are left from an earlier batch");
}

#[test]
fn show_marks_the_route_and_crops_to_the_window() {
    let desk = Desk::new();
    let picture = desk.run("show sample.in").says("5×4, answer 4").out;
    assert_eq!(
        picture
            .lines()
            .take(5)
            .flat_map(str::chars)
            .filter(|c| "↑↗→↘↓↙←↖*".contains(*c))
            .count(),
        5
    );
    desk.run("gen --seed 1 --out big.in").exits(0);
    let cropped = finish(desk.devilcity("show big.in", &[]).env("COLUMNS", "60"), "").out;
    assert!(
        cropped
            .lines()
            .take(101)
            .all(|line| line.chars().count() <= 60 && line.contains('…'))
    );
    desk.run("show sample.in --svg a.svg").exits(0);
    assert_eq!(desk.read("a.svg").matches("marker-end").count(), 4);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    let ran = Desk::new()
        .shell("set -o pipefail; devilcity gen --seed 1 --count 100000 | head -1")
        .exits(0);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("100 100\n", ""));
}

#[cfg(unix)]
#[test]
fn a_failed_write_or_an_interrupt_leaves_nothing() {
    let desk = Desk::new();
    for out in ["a.in", "folder"] {
        desk.shell(&format!("ulimit -f 8; devilcity gen --seed 1 --out {out}"))
            .exits(2)
            .says("cannot write");
    }
    let child = crate::spawn_interruptible(&mut desk.devilcity(
        "gen --seed 1 --count 10000000 --answer 5000 --out folder",
        &[],
    ));
    crate::wait_until(|| {
        desk.list("")
            .first()
            .is_some_and(|scratch| desk.path(scratch).join("files/000002.out").exists())
    });
    assert_eq!(crate::interrupt(child).code, 130);
    assert_eq!(desk.list(""), ["sample.in"]);
}

#[cfg(unix)]
#[test]
fn a_manifests_command_keeps_any_seed_as_text() {
    let desk = Desk::new();
    desk.run_with(
        "gen --cols 9 --out d",
        &["--seed=-it's $(touch x) \"种子\"\n"],
    )
    .exits(0);
    let manifest: serde_json::Value = serde_json::from_str(&desk.read("d/manifest.json")).unwrap();
    let in_plain_sh = format!(
        "sh -c {}",
        shell_words::quote(manifest["cases"][0]["command"].as_str().unwrap())
    );
    assert_eq!(desk.shell(&in_plain_sh).out, desk.read("d/000001.in"));
    assert_eq!(
        desk.run("gen --seed -5").exits(0).out,
        desk.run("gen --seed=-5").out
    );
    assert_eq!(desk.list(""), ["d", "sample.in"]);
}
