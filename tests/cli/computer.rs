//! The computer that a pupil really has. `.ci/full` runs these under Wine too, and with other compilers.

use std::path::Path;

use serde_json::Value;

use crate::{Desk, HABITS, solver_text, with_slips};

fn doctor(desk: &Desk, language: &str) -> Value {
    let report = desk.run("doctor --json").exits(0).json();
    let languages = report["languages"].as_array().unwrap();
    languages
        .iter()
        .find(|found| found["language"] == language)
        .unwrap()
        .clone()
}

#[test]
fn a_source_alone_means_stress_and_a_mistyped_command_does_not() {
    let desk = Desk::new();
    for line in [
        "missing.cpp",
        "--lang en missing.cpp --seed 1",
        "--seed 1 missing.py",
    ] {
        desk.run(line).exits(2).says("cannot read missing.");
    }
    desk.run("stres sol.cpp")
        .exits(2)
        .says("unrecognized subcommand");
}

#[test]
fn the_chinese_help_has_chinese_colons() {
    let help = Desk::new().run("stress --help --lang zh").exits(0).out;
    assert!(
        help.contains("选项：") && !help.lines().any(|line| line.ends_with(':')),
        "{help}"
    );
}

#[cfg(unix)]
#[test]
fn without_compilers_the_doctor_says_what_to_install() {
    let desk = Desk::new();
    let run = |line| crate::finish(desk.devilcity(line, &[]).env("PATH", desk.path("")), "");
    run("doctor")
        .exits(0)
        .says("C++: not found")
        .says("install Python 3");
    let report = run("doctor --json").json();
    assert!(
        report["languages"]
            .as_array()
            .unwrap()
            .iter()
            .all(|found| found["works"]["verdicts"] == false && found["advice"].is_string())
    );
    desk.write("sol.cpp", "int main() {}");
    run("sol.cpp").exits(2).says("devilcity doctor");
}

#[cfg(unix)]
#[test]
fn without_a_temporary_folder_the_doctor_asks_for_no_compiler() {
    let desk = Desk::new();
    let mut doctor = desk.devilcity("doctor --json", &[]);
    let report = crate::finish(doctor.env("TMPDIR", desk.path("missing")), "").json();
    let first = &report["languages"][0];
    assert!(first["error"].as_str().unwrap().contains("missing"));
    assert!(first["advice"].is_null(), "{first}");
}

#[test]
fn a_python_that_is_none_costs_the_pupil_nothing() {
    let desk = Desk::new();
    desk.write("class/li.py", solver_text("right/sol.py"));
    desk.run_with("judge sample.in --class class --compiler", &[&HABITS])
        .exits(2)
        .says("not marked")
        .says("Microsoft Store");
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_compiler_is_found_and_can_be_named_by_its_file_or_its_folder() {
    let desk = Desk::new();
    assert_eq!(doctor(&desk, "Python")["works"]["edits"], true);
    let found = doctor(&desk, "C++");
    for ability in ["verdicts", "search", "edits", "fuzz_feedback"] {
        assert_eq!(found["works"][ability], true, "{found}");
    }
    desk.write("sol.cpp", solver_text("right/sol.cpp"));
    for chosen in Path::new(found["path"].as_str().unwrap())
        .ancestors()
        .take(2)
    {
        desk.run_with(
            "judge sample.in sol.cpp --sanitize --compiler",
            &[chosen.to_str().unwrap()],
        )
        .exits(0);
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn sweep_no_name_changes_a_result() {
    let desk = Desk::new();
    for (program, name) in [
        ("wrong/no-direction-rule.c", "魔鬼 (1).c"),
        ("faults/misspelt-name.py", "魔鬼𠮷.py"),
    ] {
        let plain = format!("plain.{}", program.rsplit('.').next().unwrap());
        let odd = format!("𠮷田/{name}");
        desk.write(&plain, solver_text(program));
        desk.write(&odd, solver_text(program));
        let lines = |source| {
            Vec::from_iter(
                desk.faults("--no-replay", source)
                    .iter()
                    .map(|fault| fault["lines"].clone()),
            )
        };
        let expected = lines(&plain);
        assert!(expected[0][0].is_number());
        assert_eq!(lines(&odd), expected);
    }
    desk.write("𠮷田/mine.h", "int twice;\n");
    desk.write(
        "𠮷田/错.cpp",
        "#include \"mine.h\"\nint main() { return twice + missing; }\n",
    );
    let mut command = desk.devilcity("stress 𠮷田/错.cpp", &[]);
    let ran = crate::finish(
        command.envs(["TMP", "TMPDIR"].map(|name| (name, desk.path("𠮷田")))),
        "",
    );
    assert!(
        !ran.exits(2)
            .says("错.cpp:2:")
            .says("missing")
            .err
            .contains("devilcity_source")
    );
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_pause_costs_nothing_and_gets_a_note() {
    let desk = Desk::new();
    desk.write(
        "sol.cpp",
        format!(
            "#include <cstdlib>\n{}",
            with_slips(&[("int main() {", "int main() { std::system(\"PAUSE\");")])
        ),
    );
    desk.write(
        "sol.py",
        format!(
            "import os\nos.system('pause')\n{}",
            solver_text("right/sol.py")
        ),
    );
    for source in ["sol.cpp", "sol.py"] {
        desk.run(&format!("judge sample.in {source}"))
            .exits(0)
            .says("system(\"pause\")");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_warning_of_undefined_behaviour_is_shown_on_a_pass() {
    let desk = Desk::new();
    desk.write(
        "sol.cpp",
        format!(
            "int unused(int x) {{\n  x++;\n}}\n{}",
            solver_text("right/sol.cpp")
        ),
    );
    desk.run("sol.cpp --seed 1 --count 5")
        .exits(0)
        .says("may fail on a judge")
        .says("sol.cpp:3");
    assert_eq!(
        desk.run("sol.cpp --seed 1 --count 5 --json").json()["warnings"][0]["line"],
        3
    );
}

/// Flags that name a compiler without hooks and sanitizers. On Windows the usual one is such.
fn with_an_old_compiler(desk: &Desk) -> &'static str {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        desk.write("old/g++", "#!/bin/sh\ncase \"$*\" in *-fsanitize*) echo 'error: unrecognized option'; exit 1;; esac\nexec g++ \"$@\"\n");
        std::fs::set_permissions(desk.path("old/g++"), std::fs::Permissions::from_mode(0o755))
            .unwrap();
    }
    if desk.path("old").exists() {
        "--compiler old"
    } else {
        ""
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_compilers_lack_of_sanitizers_is_not_the_pupils_error() {
    let desk = Desk::new();
    desk.write("sol.cpp", solver_text("right/sol.cpp"));
    desk.run(&format!(
        "judge sample.in sol.cpp --sanitize {}",
        with_an_old_compiler(&desk)
    ))
    .exits(0)
    .says("sanitizers do not build");
}

#[test]
#[ignore = "needs g++ and Python"]
fn sweep_without_hooks_fuzzing_gets_its_feedback_from_the_source() {
    let desk = Desk::new();
    desk.write("sol.cpp", solver_text("hidden/one-total.cpp"));
    desk.write("sol.py", solver_text("faults/one-total.py"));
    let for_python = "--cols 1..30 --rows 1..30 --time-limit 10";
    for (source, flags, total) in [
        ("sol.cpp", with_an_old_compiler(&desk), 20270),
        ("sol.py", for_python, 2027),
    ] {
        let report = desk
            .run(&format!(
                "fuzz {source} --seed 1 --no-locate --no-replay --effort 3 --json {flags}"
            ))
            .exits(1)
            .json();
        assert_eq!(report["feedback"], "program");
        let numbers = report["faults"][0]["input"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .skip(2);
        assert_eq!(
            numbers
                .map(|number| number.parse::<u32>().unwrap())
                .sum::<u32>(),
            total,
            "{source}"
        );
    }
}
