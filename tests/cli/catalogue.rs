//! Each bug as a real program, so that no model is tested only against itself.

use std::fs;

use devilcity::bugs::Bug;

use crate::{Desk, RIGHT, programs};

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

#[test]
#[ignore = "needs gcc and g++"]
fn sweep_a_real_program_with_each_bug_fails_that_bugs_traps() {
    let (desk, files) = (Desk::new(), programs("wrong"));
    for bug in Bug::all().iter().map(Bug::name) {
        let source = files
            .iter()
            .find(|(name, _)| name == bug)
            .map(|(_, path)| path.clone())
            .unwrap_or_else(|| {
                let edit = |text: String, (old, new): (&str, String)| {
                    assert!(text.contains(old), "{bug}: {old}");
                    text.replace(old, &new)
                };
                desk.write(
                    "edited.cpp",
                    replacements(bug)
                        .into_iter()
                        .fold(fs::read_to_string(RIGHT).unwrap(), edit),
                );
                "edited.cpp".into()
            });
        desk.run(&format!("gen --trap {bug} --seed 1 --count 2 --out {bug}"))
            .exits(0);
        let result = desk
            .run_with(&format!("judge {bug} --time-limit 0.2 --json"), &[&source])
            .exits(1)
            .json();
        assert_eq!(result["solvers"][0]["score"], 0.0, "{bug}");
    }
}
