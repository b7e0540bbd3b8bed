//! Each bug as a real program, so that no model is tested only against itself.

use devilcity::bugs::Bug;

use crate::{Desk, programs, solver_text};

/// The replacements in the right solution that make the bugs which have no file in `tests/solvers/wrong`.
fn replacements(bug: &str) -> Vec<(&'static str, String)> {
    let skip = |condition: &str| {
        vec![(
            "if (way == from.last ||",
            format!("if (({condition}) || way == from.last ||"),
        )]
    };
    let one = |old, new: &str| vec![(old, new.to_owned())];
    let way = |name| {
        [
            "up",
            "up-right",
            "right",
            "down-right",
            "down",
            "down-left",
            "left",
            "up-left",
        ]
        .iter()
        .position(|&it| it == name)
        .unwrap()
    };
    let lost = |side: &str| skip(&format!("{side} && !(row == rows - 1 && col == cols - 1)"));
    let before_the_check = |code: &str| {
        vec![
            ("const int row", "int row".into()),
            ("const int col", "int col".into()),
            (
                "if (way == from.last ||",
                format!("{code} if (way == from.last ||"),
            ),
        ]
    };
    match bug {
        _ if bug.starts_with("missing-") => skip(&format!("way == {}", way(&bug[8..]))),
        _ if bug.starts_with("start-bans-") => {
            one("0, 0, -1, 0}", &format!("0, 0, {}, 0}}", way(&bug[11..])))
        }
        "no-diagonals" => skip("way % 2"),
        "no-going-back" => skip("way == (from.last ^ 4)"),
        "lost-first-row" => lost("row == 0"),
        "lost-first-column" => lost("col == 0"),
        "lost-last-row" => lost("row == rows - 1"),
        "lost-last-column" => lost("col == cols - 1"),
        "mark-by-distance" => one(
            "seen[row][col][way] = true;",
            "static int d[100][100] = {{1}}; if (d[row][col] && d[row][col] < from.jumps + 2) continue; d[row][col] = from.jumps + 2; seen[row][col][way] = true;",
        ),
        "mark-by-count" => one(
            "seen[row][col][way] = true;",
            "static int entries[100][100]; if (++entries[row][col] > 2) continue;",
        ),
        "wraps-rows" => before_the_check(
            "int at = row * cols + col; if (at < 0) continue; row = at / cols; col = at % cols;",
        ),
        "overshoots-exit" => before_the_check(
            "if (row >= rows - 1 && col >= cols - 1) row = rows - 1, col = cols - 1;",
        ),
        "short-jumps" => vec![
            (
                "way++) {",
                "way++) for (int k = 1; k <= value[from.row][from.col]; k++) {".into(),
            ),
            ("* value[from.row][from.col]", "* k".into()),
        ],
        "one-digit-values" => one("\"%d\", &value", "\"%1d\", &value"),
        "counts-cells" => one("0, 0, -1, 0}", "0, 0, -1, 1}"),
        "cells-as-infinity" => skip("from.jumps + 1 >= rows * cols"),
        "byte-distances" => one("last, jumps;", "last; unsigned char jumps;"),
        "wrong-never-word" => one("NEVER", "Never"),
        "always-never" => one("printf(\"%d\\n\", from.jumps)", "puts(\"NEVER\")"),
        "small-queue" => {
            vec![(
                "queue.push(State{row,",
                "static int tail; if (++tail == 10000) return 1; queue.push(State{row,".into(),
            )]
        }
        "small-arrays" => one(
            "seen[row][col][way])",
            "row + 1 >= 100 || seen[row][col][way])",
        ),
        other => panic!("{other} has no program"),
    }
}

fn edited(replacements: Vec<(&str, String)>) -> String {
    let mut text = solver_text("right/sol.cpp");
    for (old, new) in replacements {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, &new);
    }
    text
}

/// The path of a program with this bug.
fn program_with(desk: &Desk, bug: &str) -> String {
    if let Some((_, path)) = programs("wrong").into_iter().find(|(name, _)| name == bug) {
        return path;
    }
    desk.write("edited.cpp", edited(replacements(bug)));
    "edited.cpp".into()
}

/// The bugs' other forms, as `src/bugs/forms.rs` lists them.
fn other_forms() -> Vec<(&'static str, String)> {
    let check = "if (way == from.last ||";
    let skip = |condition: &str| {
        edited(vec![(
            check,
            format!("if (({condition}) || way == from.last ||"),
        )])
    };
    let mut forms = vec![
        ("lost-first-row", skip("row == 0")),
        ("lost-first-column", skip("col == 0")),
        (
            "byte-distances",
            edited(vec![
                ("last, jumps;", "last; signed char jumps;".into()),
                ("from.jumps + 1", "(signed char) (from.jumps + 1)".into()),
            ]),
        ),
        ("small-arrays", skip("col + 1 >= 100")),
        ("small-arrays", skip("col + 1 >= 100 || row + 1 >= 100")),
        (
            "small-infinity",
            edited(vec![(
                "\", from.jumps)",
                "\", from.jumps < 1000 ? from.jumps : 1000)".into(),
            )]),
        ),
    ];
    for limit in [100, 500, 2000, 5000, 10_000] {
        forms.push((
            "small-infinity",
            skip(&format!("from.jumps + 1 >= {limit}")),
        ));
    }
    for room in [20_000, 40_000] {
        let push =
            format!("static int tail; if (++tail == {room}) return 1; queue.push(State{{row,");
        forms.push(("small-queue", edited(vec![("queue.push(State{row,", push)])));
    }
    for way in 0..8 {
        forms.push((
            "wrong-side-bound",
            skip(&format!("way == {way} && col >= rows")),
        ));
        forms.push((
            "wrong-side-bound",
            skip(&format!("way == {way} && row >= cols")),
        ));
    }
    forms
}

#[test]
#[ignore = "needs gcc and g++"]
fn sweep_a_real_program_with_each_bug_fails_that_bugs_traps() {
    let desk = Desk::new();
    for bug in Bug::all().iter().map(Bug::name) {
        let source = program_with(&desk, bug);
        desk.run(&format!("gen --trap {bug} --seed 1 --count 2 --out {bug}"))
            .exits(0);
        let result = desk
            .run_with(&format!("judge {bug} --time-limit 0.2 --json"), &[&source])
            .exits(1)
            .json();
        assert_eq!(result["solvers"][0]["score"], 0.0, "{bug}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn sweep_each_form_of_each_bug_is_reported_once_and_by_its_own_name() {
    let desk = Desk::new();
    let mut misnamed = Vec::new();
    let mut check = |bug: &str, source: &str, form: usize| {
        let faults = desk.faults("--no-locate --time-limit 0.3", source);
        let names: Vec<_> = faults.iter().map(|fault| fault["bug"].as_str()).collect();
        if names != [Some(bug)] {
            misnamed.push(format!("{bug}, form {form}: {names:?}"));
        }
    };
    for bug in Bug::all().iter().map(Bug::name) {
        check(bug, &program_with(&desk, bug), 0);
    }
    for (form, (bug, source)) in (1..).zip(other_forms()) {
        desk.write("form.cpp", source);
        check(bug, "form.cpp", form);
    }
    assert_eq!(misnamed, [""; 0]);
}
