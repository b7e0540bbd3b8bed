//! Other setters' packages. Each in `tests/packages` has six tests, of which only the first is 1×1.

use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::{Desk, HABITS, Ran, SOLVE, project_file};

fn run(command: &str, package: &str, more: &[&str]) -> Ran {
    Desk::new().run_with(
        command,
        &[
            &[project_file(&format!("tests/packages/{package}")).as_str()],
            more,
        ]
        .concat(),
    )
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
        ("luogu-one-score", 84.0),
        ("lemon", 70.0),
    ] {
        let result = run(
            "judge --json",
            package,
            &["--", &HABITS, "all-but-one-cell"],
        )
        .exits(1)
        .json();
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
    run(
        "judge --memory-limit 128",
        "hydro-subtask-limits",
        &["--", &HABITS, "hungry"],
    )
    .exits(1)
    .says("MLE");
}

#[test]
fn the_answer_file_that_the_configuration_names_is_the_one_that_is_checked() {
    for package in ["uoj-named-answers", "syzoj-out-and-ans"] {
        let audit = run("audit --json --cols 1..9 --rows 1..9", package, &[])
            .exits(1)
            .json();
        let wrong: Vec<_> = audit["findings"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["kind"] == "wrong-answer")
            .collect();
        assert!(
            matches!(wrong[..], [finding] if finding["test"].as_str().unwrap().contains('3')),
            "{package}: {wrong:?}"
        );
    }
}

#[test]
fn an_assumption_or_a_setting_that_is_not_understood_is_named() {
    run("judge", "luogu-subtasks", &["--", SOLVE[0], SOLVE[1]])
        .exits(0)
        .says("this assumes")
        .says("100 / 100");
    let desk = Desk::new();
    desk.write("config.yaml", "checker_type: testlib\nchecker: chk.cpp\n");
    desk.run_with("judge . --", &SOLVE)
        .says("checker")
        .says("may change the score");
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

#[test]
#[ignore = "needs Node with Hydro's utils and TypeScript"]
fn random_configurations_score_as_by_hydros_own_code() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut configuration = |_| {
        let mut subtasks: Vec<Value> = (1..=1 + below(3)).map(|id| json!({ "id": id, "type": (["min", "max", "sum"][below(3)]), "score": below(3) * below(30), "cases": [] })).collect();
        let (count, first) = (subtasks.len(), below(6));
        for place in 0..6 {
            let (number, subtask) = (
                1 + (first + place) % 6,
                if place < count { place } else { below(count) },
            );
            let test = json!({ "input": format!("{number}.in"), "output": format!("{number}.out"), "score": below(4) / 3 * below(20) });
            subtasks[subtask]["cases"]
                .as_array_mut()
                .unwrap()
                .push(test);
        }
        json!({ "subtasks": subtasks })
    };
    let (desk, configurations) = (
        Desk::new(),
        (0..200).map(&mut configuration).collect::<Value>(),
    );
    let hydros = crate::finish(
        desk.command("node")
            .arg(project_file("tests/cli/hydro_scores.js")),
        &configurations.to_string(),
    )
    .exits(0)
    .json();
    desk.copy_from(&project_file("tests/packages/hydro-max"));
    for (configuration, hydro) in configurations
        .as_array()
        .unwrap()
        .iter()
        .zip(hydros.as_array().unwrap())
    {
        desk.write("config.yaml", configuration.to_string());
        let ours = desk
            .run_with("judge . --json --", &[&HABITS, "all-but-one-cell"])
            .json();
        assert_eq!(
            ours["solvers"][0]["score"].as_f64(),
            hydro.as_f64(),
            "{configuration}"
        );
    }
}
