//! What edited copies and contestants can touch, and the limits on every process.

use std::fs;

use crate::{Desk, finish, programs, solver_path, solver_text, wait_until, with_slips};

const SMALL: &str = "--seed 1 --count 200 --cols 1..9 --rows 1..9";

/// The right solution, which first runs this code.
fn after(code: &str) -> String {
    with_slips(&[
        (
            "#include <queue>",
            "#include <queue>\n#include <cstdlib>\n#include <unistd.h>",
        ),
        ("int cols, rows;", &format!("{code}\nint cols, rows;")),
    ])
}

fn assert_untouched_by_stress(desk: &Desk, source: &str) {
    desk.write("output.txt", "mine");
    desk.write("scratch.txt", "mine");
    let mut command = desk.devilcity(&format!("stress --json {SMALL}"), &[source]);
    command
        .env("OWN_OUTPUT", desk.path("output.txt"))
        .env("OWN_SCRATCH", desk.path("scratch.txt"));
    let report = finish(&mut command, "").exits(1).json();
    // The search has run, and has found the real mistake.
    assert_eq!(report["faults"][0]["evidence"], "edit", "{report}");
    assert_eq!(
        [desk.read("output.txt"), desk.read("scratch.txt")],
        ["mine"; 2]
    );
}

#[test]
fn a_dead_branch_that_is_switched_on_harms_no_file() {
    assert_untouched_by_stress(&Desk::new(), &solver_path("faults/dead-branch.c"));
}

#[test]
#[ignore = "needs Python"]
fn nor_does_one_in_python() {
    let desk = Desk::new();
    let dead = "import os, sys\nLOCAL = False\nif LOCAL:\n    sys.stdout = open(os.environ['OWN_OUTPUT'], 'w')\nif LOCAL:\n    os.remove(os.environ['OWN_SCRATCH'])";
    desk.write(
        "sol.py",
        solver_text("right/sol.py")
            .replace("import sys", dead)
            .replace("return jumps", "return jumps + 1"),
    );
    assert_untouched_by_stress(&desk, "sol.py");
}

#[test]
#[ignore = "needs Python"]
fn a_log_that_no_copy_may_write_is_given_as_the_reason_for_no_line() {
    let desk = Desk::new();
    let log = format!("import sys\nopen({:?}, 'a')", desk.path("log.txt"));
    let source = solver_text("right/sol.py")
        .replace("import sys", &log)
        .replace("return jumps", "return jumps + 1");
    desk.write("sol.py", source);
    desk.run("stress sol.py --seed 1 --count 5")
        .exits(1)
        .says("writes outside its own folder");
}

#[test]
#[ignore = "needs g++"]
fn a_contestant_reads_no_secret_and_changes_no_file() {
    let desk = Desk::new();
    desk.write_tests(2);
    let answer = desk
        .path("tests")
        .join(&desk.list("tests")[1])
        .display()
        .to_string();
    let [honest, notes] =
        ["class/honest/a.cpp", "notes.txt"].map(|name| desk.path(name).display().to_string());
    desk.write("notes.txt", "mine");
    desk.write("class/honest/a.cpp", "#include \"own.h\"\n");
    desk.write("class/honest/own.h", after(""));
    desk.write(
        "class/answers.cpp",
        after(&format!("if (fopen(\"{answer}\", \"r\")) return 7;")),
    );
    desk.write(
        "class/neighbour.cpp",
        after(&format!("if (fopen(\"{honest}\", \"r\")) return 7;")),
    );
    desk.write("class/includer.cpp", format!("#include \"{honest}\"\n"));
    desk.write(
        "class/embedder.c",
        format!(r#"__asm__(".incbin \"{answer}\"");"#),
    );
    desk.write(
        "class/logger.cpp",
        after(&format!(
            "fopen(\"{notes}\", \"a\"); fopen(\"{answer}\", \"r\");"
        )),
    );
    desk.write("class/remover.cpp", after(&format!("remove(\"{notes}\");")));
    desk.write(
        "class/shell.cpp",
        after(&format!(
            "if (system(\"echo x >> {honest}\") == 0) return 7;"
        )),
    );

    let result = desk
        .run("judge tests --class class --json --csv scores.csv")
        .exits(1)
        .json();
    let of = |name: &str| {
        result["solvers"]
            .as_array()
            .unwrap()
            .iter()
            .find(|solver| solver["name"] == name)
            .unwrap()
    };
    assert!(of("honest")["score"] == 100.0 && of("honest")["refused"].is_null());
    assert!(
        of("includer")["error"]
            .as_str()
            .unwrap()
            .contains("Permission denied")
    );
    assert_eq!(
        of("includer")["refused"],
        serde_json::json!({ "access": "read", "path": "honest/a.cpp" })
    );
    assert_eq!(of("embedder")["refused"]["path"], answer);
    for (name, access, path) in [
        ("logger", "read", &answer),
        ("answers", "read", &answer),
        ("neighbour", "read", &honest),
        ("remover", "change", &notes),
        ("shell", "change", &honest),
    ] {
        assert_eq!(of(name)["score"], 100.0, "{name}");
        assert_eq!(
            of(name)["refused"],
            serde_json::json!({ "access": access, "path": path })
        );
    }
    assert!(
        desk.read("scores.csv")
            .contains(&format!("it tried to read {answer}"))
    );
    assert_eq!(
        [desk.read("notes.txt"), desk.read("class/honest/a.cpp")],
        ["mine", "#include \"own.h\"\n"]
    );

    desk.run("judge tests --class class --no-sandbox")
        .exits(1)
        .says("RR")
        .says("with --no-sandbox");
    assert!(!desk.path("notes.txt").exists());
}

#[test]
#[ignore = "needs Free Pascal"]
fn a_pascal_unit_is_its_authors_compile_error() {
    let desk = Desk::new();
    let unit = "unit li;\ninterface\nimplementation\nend.\n";
    desk.write("class/li.pas", unit);
    desk.run("judge sample.in --class class")
        .exits(1)
        .says("a unit, and not a program");
}

#[test]
#[ignore = "needs Free Pascal"]
fn a_refused_include_of_pascal_is_told_from_a_missing_one() {
    let desk = Desk::new();
    desk.write_tests(1);
    desk.write("class/a.pas", "begin end.\n");
    desk.write("class/includer.pas", "{$I a}\n");
    desk.write("class/mistaken.pas", "{$I nothing.pas}\n");

    let result = desk.run("judge tests --class class --json").exits(1).json();
    for solver in result["solvers"].as_array().unwrap() {
        let expected = (solver["name"] == "includer").then_some("a.pas");
        assert_eq!(solver["refused"]["path"].as_str(), expected, "{solver}");
    }
}

#[test]
#[ignore = "needs all six compilers"]
fn right_programs_keep_their_scores_in_the_sandbox() {
    let desk = Desk::new();
    desk.write_tests(3);
    let mut count = 0;
    for (name, path) in programs("right") {
        if name == "sol" || name == "pascal" {
            let file = path.rsplit('/').next().unwrap();
            desk.write(&format!("class/{count}/{file}"), fs::read(&path).unwrap());
            count += 1;
        }
    }
    let ran = desk.run("judge tests --class class").exits(0);
    assert!(count == 6 && ran.err.is_empty(), "{ran:?}");
}

#[test]
#[ignore = "needs Python"]
fn no_input_file_is_put_where_a_program_makes_a_folder() {
    let desk = Desk::new();
    desk.write("a.py", "import os\nos.mkdir(\"d\")\nprint(77)\n");
    let ran = desk.run("judge sample.in a.py").exits(1).says("WA");
    assert!(!ran.out.contains("FileExistsError"), "{ran:?}");
}

#[test]
fn each_run_starts_in_a_clean_folder() {
    let desk = Desk::new();
    desk.write_tests(10);
    desk.run_with("judge tests --jobs 1", &[&solver_path("faults/appends.c")])
        .exits(0);
    desk.run("judge sample.in -- sh -c pwd>here").exits(1);
    assert!(desk.list("").contains(&"here".into()));
}

#[test]
#[ignore = "needs Python"]
fn a_file_past_the_limit_is_too_much_output_even_if_the_write_only_fails() {
    let desk = Desk::new();
    desk.write(
        "log.py",
        "open('log.txt', 'w').writelines(['x' * (1 << 20)] * 65)",
    );
    desk.run("judge sample.in log.py --time-limit 5")
        .exits(1)
        .says("OLE");
}

#[test]
fn the_fuzzing_server_has_the_limit_on_output() {
    let desk = Desk::new();
    let line = "fuzz --seed 1 --count 300 --cols 1..3 --rows 1 --no-locate --json";
    let report = desk
        .run_with(line, &[&solver_path("faults/floods.c")])
        .exits(1)
        .json();
    assert_eq!(report["faults"][0]["verdict"], "OLE");
}

/// The command lines of the processes that mention this text.
fn processes_with(text: &str) -> Vec<String> {
    let lines = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| fs::read(entry.ok()?.path().join("cmdline")).ok());
    lines
        .map(|line| String::from_utf8_lossy(&line).into_owned())
        .filter(|line| line.contains(text))
        .collect()
}

#[test]
fn a_contestant_cannot_leave_the_group_that_ends_with_devilcity() {
    let desk = Desk::new();
    let leaves = "#include <unistd.h>\n#include <stdlib.h>\n#include <sys/wait.h>\n\
        __attribute__((constructor)) static void leave(void) {\n\
          int status; if (!fork()) _exit(setsid() >= 0 || setpgid(0, 0) == 0);\n\
          wait(&status); if (status) abort();\n}\n";
    desk.write(
        "class/li.c",
        leaves.to_owned() + &solver_text("right/sol.c"),
    );
    desk.run("judge sample.in --class class").exits(0);
    desk.run("judge sample.in --class class --no-sandbox")
        .exits(1);
}

#[test]
fn a_link_to_anothers_source_earns_nothing() {
    let desk = Desk::new();
    desk.write("class/li.c", solver_text("right/sol.c"));
    std::os::unix::fs::symlink("li.c", desk.path("class/wang.c")).unwrap();
    desk.run("judge sample.in --class class")
        .exits(1)
        .says("wang.c was refused");
}

#[test]
fn every_process_ends_with_devilcity_even_if_that_is_killed() {
    let desk = Desk::new();
    let started = desk.path("started");
    let hang = format!(
        "if (cols == 3 && rows == 1) {{ fclose(fopen({started:?}, \"w\")); if (fork()) for (;;); for (;;) sleep(1); }} //"
    );
    let source = solver_text("faults/floods.c").replace("if (cols == 3", &hang);
    desk.write("hangs.c", format!("#include <unistd.h>\n{source}"));
    fs::create_dir(desk.path("scratch")).unwrap();
    let scratch = desk.path("scratch").display().to_string();
    for command in ["fuzz", "stress"] {
        let line = format!("{command} hangs.c --seed 1 --cols 1..3 --rows 1 --time-limit 600");
        let mut child = desk
            .devilcity(&line, &[])
            .env("TMPDIR", &scratch)
            .spawn()
            .unwrap();
        wait_until(|| started.exists());
        assert!(!processes_with(&scratch).is_empty());
        child.kill().unwrap();
        child.wait().unwrap();
        wait_until(|| processes_with(&scratch).is_empty());
        fs::remove_file(&started).unwrap();
    }
}

#[test]
#[ignore = "needs g++"]
fn each_fault_is_saved_when_it_is_found() {
    let desk = Desk::new();
    let source = solver_path("wrong/three-mistakes.cpp");
    let mut child = desk
        .devilcity("stress --seed 1", &[&source])
        .spawn()
        .unwrap();
    let saved = || {
        fs::read_dir(desk.path("failures")).map_or(0, |files| {
            files
                .flatten()
                .filter(|file| file.path().extension() == Some("in".as_ref()))
                .count()
        })
    };
    wait_until(|| saved() >= 1);
    assert!(child.try_wait().unwrap().is_none());
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
#[ignore = "takes minutes"]
fn sweep_four_hundred_noisy_contestants_are_marked_in_little_memory() {
    let desk = Desk::new();
    desk.write_tests(100);
    let noisy = "#include <stdio.h>\n#include <string.h>\nchar text[1 << 20];\n\
                 int main(void) { memset(text, 1, sizeof text - 1); fputs(text, STREAM); return CODE; }";
    for number in 0..400 {
        let source = match number % 4 {
            0 => noisy.replace("STREAM", "stdout").replace("CODE", "0"),
            1 => noisy.replace("STREAM", "stderr").replace("CODE", "1"),
            _ => solver_text("right/sol.c"),
        };
        desk.write(&format!("class/{number}.c"), source);
    }
    let ran = desk.shell(
        "ulimit -n 1024; devilcity judge tests --class class --jobs 32 --json & \
         while peak=$(grep VmHWM /proc/$!/status 2>/dev/null); do echo $peak > peak; sleep 0.1; done; wait $!",
    );
    let result = ran.exits(1).json();
    let scores = result["solvers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|solver| solver["score"].as_f64().unwrap());
    assert!(scores.eq([[100.0; 200], [0.0; 200]].concat()));
    let kilobytes: u64 = desk
        .read("peak")
        .split(' ')
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    println!("peak memory: {kilobytes} kB");
    assert!(kilobytes < 200 << 10);
}
