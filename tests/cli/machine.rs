//! A fault of the machine or of the user's environment is never laid on a contestant.

use std::os::unix::fs::PermissionsExt;

use crate::{Desk, Ran, finish, solver_text, with_slips};

fn class_of_right_programs(count: usize) -> Desk {
    let desk = Desk::new();
    desk.write_tests(4);
    for number in 0..count {
        desk.write(&format!("class/{number}.c"), solver_text("right/sol.c"));
    }
    desk
}

fn write_script(desk: &Desk, name: &str, script: &str) {
    desk.write(name, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

#[track_caller]
fn assert_no_score(desk: &Desk, ran: Ran, cause: &str) {
    let ran = ran.exits(2).says(cause);
    assert!(
        ran.out.is_empty() && !desk.path("scores.csv").exists(),
        "{ran:?}"
    );
}

#[test]
fn a_class_needs_few_open_files() {
    class_of_right_programs(40)
        .shell("ulimit -n 1024; devilcity judge tests --class class --jobs 8")
        .exits(0);
}

#[test]
fn a_compiler_that_is_killed_or_cannot_write_gives_no_score() {
    let desk = class_of_right_programs(2);
    for (script, cause) in [
        ("kill -KILL $$", "was killed"),
        (
            "echo 'gcc: fatal error: Killed signal terminated program cc1' >&2; exit 1",
            "this machine has failed",
        ),
        (
            "echo 'fatal error: error writing to a.s: No space left on device' >&2; exit 1",
            "No space left",
        ),
    ] {
        write_script(&desk, "cc", script);
        assert_no_score(
            &desk,
            desk.run("judge tests --class class --compiler ./cc --csv scores.csv"),
            cause,
        );
    }
}

#[test]
#[ignore = "needs Free Pascal"]
fn pascals_linker_that_is_killed_once_costs_no_points() {
    let desk = Desk::new();
    desk.write_tests(4);
    desk.write("sol.pas", solver_text("right/pascal.pas"));
    let fails_once = "echo \"sol.pas(26,1) Error: Can't call the linker\"; touch killed; exit 1";
    write_script(
        &desk,
        "fpc",
        &format!("[ -e killed ] && exec fpc \"$@\"\n{fails_once}"),
    );
    desk.run("judge tests sol.pas --compiler ./fpc").exits(0);
    assert!(desk.path("killed").exists());
}

#[test]
fn a_temporary_folder_that_takes_nothing_gives_no_score() {
    let desk = class_of_right_programs(2);
    // No file can grow past one block, as on a full disk.
    let ran = desk
        .shell("trap '' XFSZ; ulimit -f 1; devilcity judge tests --class class --csv scores.csv");
    assert_no_score(&desk, ran, "this machine has failed");
}

#[test]
#[ignore = "needs the sanitizers"]
fn a_sanitizer_that_cannot_start_gives_no_score() {
    let desk = class_of_right_programs(1);
    let ran = desk.shell(
        "ulimit -v 4000000; devilcity judge tests --class class --sanitize --csv scores.csv",
    );
    assert_no_score(&desk, ran, "the sanitizers cannot start");
}

#[test]
fn a_language_that_is_not_installed_leaves_the_score_blank() {
    let desk = class_of_right_programs(1);
    desk.run("judge tests --class class --compiler no-such-gcc --csv scores.csv")
        .exits(2);
    assert!(desk.read("scores.csv").contains("\r\n,0,,,,,,\"not marked"));
}

#[test]
#[ignore = "needs Python"]
fn nothing_that_a_contestant_prints_stops_the_class() {
    let desk = class_of_right_programs(1);
    desk.write(
        "class/quits.py",
        "import sys\nsys.exit(f\"{sys.argv[0]}: can't open file city.in\")\n",
    );
    let result = desk.run("judge tests --class class --json").exits(1).json();
    assert!(
        result["solvers"][0]["score"] == 100.0
            && result["solvers"][1]["tests"][0]["verdict"] == "RE"
    );
}

#[test]
#[ignore = "needs g++ and Python"]
fn sources_as_editors_save_them_are_accepted() {
    let desk = class_of_right_programs(0);
    desk.write("marked/sol.py", "\u{feff}import helper\n");
    desk.write("marked/helper.py", solver_text("right/sol.py"));
    desk.run("judge tests marked/sol.py").exits(0);
    for name in ["sol.c", "sol.cpp", "sol.py"] {
        desk.write(name, solver_text(&format!("right/{name}")) + "\x1a");
        desk.run_with("judge tests", &[name]).exits(0);
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp17_is_accepted_by_a_compiler_whose_default_is_older() {
    let desk = class_of_right_programs(0);
    // As g++ 9.3 does.
    write_script(
        &desk,
        "old-g++",
        "case \"$*\" in *++20*|*++23*) exit 1;; esac\nexec g++ -std=gnu++14 \"$@\"",
    );
    desk.write(
        "sol.cpp",
        with_slips(&[(
            "<queue>",
            "<queue>\n#include <optional>\nstd::optional<int> unused;",
        )]),
    );
    desk.run("judge tests sol.cpp --compiler ./old-g++")
        .exits(0)
        .says("gnu++17");
}

#[test]
#[ignore = "needs g++"]
fn sweep_the_users_variables_change_no_verdict_and_no_line() {
    let desk = Desk::new();
    desk.write("freed.c", "#include <stdlib.h>\nint main(void) {\n  int *volatile p = malloc(4); free(p);\n  return *p == 12345;\n}\n");
    desk.write("panics.rs", "fn main() { panic!(\"no\") }");
    let results = |variables: &[(&str, &str)]| {
        let run = |line: &str| {
            finish(
                desk.devilcity(line, &[]).envs(variables.iter().copied()),
                "",
            )
            .json()
        };
        let fault = &run("stress freed.c --sanitize --seed 1 --count 1 --json")["faults"][0];
        let test = &run("judge sample.in panics.rs --json")["solvers"][0]["tests"][0];
        [&fault["verdict"], &fault["line"], &test["verdict"]].map(Clone::clone)
    };
    let clean = results(&[]);
    assert_eq!(clean, [serde_json::json!("RE"), 4.into(), "RE".into()]);
    assert_eq!(
        results(&[
            ("ASAN_OPTIONS", "symbolize=0:log_path=log:exitcode=0"),
            ("RUST_BACKTRACE", "full")
        ]),
        clean
    );
}

#[test]
#[ignore = "needs Python, and the right to mount a disk"]
fn sweep_a_disk_that_fills_during_a_run_gives_no_score() {
    let desk = class_of_right_programs(1);
    let logging = "open('log.txt', 'w').write('x' * (20 << 20))\n";
    desk.write(
        "class/logger.py",
        logging.to_owned() + &crate::solver_text("right/sol.py"),
    );
    let on_a_small_disk = "mount -t tmpfs -o size=12m small small && TMPDIR=$PWD/small devilcity judge tests --class class --csv scores.csv";
    let ran = desk.shell(&format!(
        "mkdir small; unshare -rm sh -c '{on_a_small_disk}'"
    ));
    assert_no_score(&desk, ran.says("logger.py had written"), "No space left");
}
