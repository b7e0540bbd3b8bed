//! Other setters' packages. Each in `tests/packages` has six tests, of which only the first is 1×1.

use crate::{Desk, HABITS, Ran, SOLVE, project_file};

fn run(command: &str, package: &str, more: &[&str]) -> Ran {
    Desk::new().run_with(command, &[&[project_file(&format!("tests/packages/{package}")).as_str()], more].concat())
}

#[test]
fn a_solver_that_fails_only_the_first_test_gets_the_judges_own_score() {
    for (package, score) in [
        ("hydro-depends", 0.0),
        ("uoj-depends", 0.0),
        ("hydro-max", 100.0),
        ("hydro-case-scores", 50.0),
        ("hydro-yml", 84.0),
        ("hydro-txt-names", 84.0),
        ("polygon", 83.33),
        ("luogu-one-score", 80.0),
        ("lemon", 70.0),
    ] {
        let result = run("judge --json", package, &["--", &HABITS, "all-but-one-cell"]).exits(1).json();
        assert_eq!(
            (&result["solvers"][0]["score"], &result["full_score"]),
            (&score.into(), &100.0.into()),
            "{package}"
        );
        assert_eq!(result["solvers"][0]["tests"].as_array().unwrap().len(), 6);
    }
}

#[test]
fn a_subtasks_own_limits_apply() {
    run("judge", "hydro-subtask-limits", &["--", &HABITS, "hungry"]).exits(0);
    run("judge --memory-limit 128", "hydro-subtask-limits", &["--", &HABITS, "hungry"]).exits(1).says("MLE");
}

#[test]
fn the_answer_file_that_the_configuration_names_is_the_one_that_is_checked() {
    for package in ["uoj-named-answers", "syzoj-out-and-ans"] {
        let audit = run("audit --json --cols 1..9 --rows 1..9", package, &[]).exits(1).json();
        let wrong: Vec<_> =
            audit["findings"].as_array().unwrap().iter().filter(|it| it["kind"] == "wrong-answer").collect();
        assert!(
            matches!(wrong[..], [finding] if finding["test"].as_str().unwrap().contains('3')),
            "{package}: {wrong:?}"
        );
    }
}

#[test]
fn an_assumption_or_a_setting_that_is_not_understood_is_named() {
    run("judge", "luogu-subtasks", &["--", SOLVE[0], SOLVE[1]]).exits(0).says("this assumes").says("100 / 100");
    let desk = Desk::new();
    desk.write("config.yaml", "checker_type: testlib\nchecker: chk.cpp\n");
    desk.run_with("judge . --", &SOLVE).says("checker").says("may change the score");
}

#[cfg(unix)]
#[test]
fn tests_behind_symbolic_links_are_read() {
    let desk = Desk::new();
    desk.write("real/1.in", crate::SAMPLE);
    desk.shell(
        "mkdir s && ln -s ../real s/data && ln -s ../sample.in s/2.in && ln -s . s/loop && devilcity validate s",
    )
    .exits(0)
    .says("2 inputs");
}
